//! Reads shards back, checks that they make one whole run, and replays it.

use std::io;
use std::path::{Path, PathBuf};

use super::shard::{SHARD_COLUMNS, SHARD_VERSION, ShardPlan, check, plan_id};
use crate::experiment::{Event, Extensions, Plan, PositionCache, PositionSet, Shard, Sink, Trial};
use crate::input::{self, InputError, refuse};
use crate::platform;
use crate::scenario::Scenario;

const LARGEST_SHARD_MB: u64 = 2048;

/// One shard's file, reduced to what merging needs.
struct Part {
    path: PathBuf,
    shard: Shard,
    plan_id: String,
    plan: String,
    /// Each row's line, check and record.
    rows: Vec<(u64, Box<str>, Box<str>)>,
}

/// A complete, checked set of shards.
pub(crate) struct Merged {
    pub plan: Plan,
    parts: Vec<Part>,
}

/// What the shards of one run have in common, if the file starts like a shard.
pub(super) fn run_of(path: &Path) -> Option<(String, String)> {
    let start = platform::read::start(path).ok()?;
    let sheet = input::Sheet::find(&start, |heading| heading == "plan-id")?;
    let (_, row) = sheet.rows().next()?.ok()?;
    let cell = |column| Some(row.get(sheet.column(column)?)?.to_lowercase());
    Some((cell("plan_id")?, cell("shards")?))
}

impl Part {
    fn read(path: &Path) -> Result<Self, InputError> {
        let text = platform::read::text(path, LARGEST_SHARD_MB)?;
        Self::parse(path, &text).map_err(|error| error.at(path.display()))
    }

    fn parse(path: &Path, text: &str) -> Result<Self, InputError> {
        let Some(sheet) = input::Sheet::find(text, |heading| heading == "plan-id") else {
            refuse!(
                "is not a shard, or is cut off in its heading; write shards with `plylab run --shard I/N`"
            )
        };
        let place = |name: &str| {
            sheet.column(name).ok_or_else(|| {
                InputError::new(format!("has no `{name}` column; it is cut off or edited"))
            })
        };
        let [shard, shards, id, _, record, plan, check] = SHARD_COLUMNS.map(place);
        let [shard, shards, id, record, plan, check] =
            [shard?, shards?, id?, record?, plan?, check?];
        let mut part: Option<Self> = None;
        for row in sheet.rows() {
            let (line, row) = row?;
            let field = |index: usize| row.get(index).unwrap_or_default();
            if field(check).is_empty() {
                refuse!("line {line}: the shard is cut off in this row; run that shard again");
            }
            let number = |index| {
                input::whole(field(index), 1..=u64::MAX)
                    .map_err(|error| error.at(format_args!("line {line}")))
            };
            let shard = Shard { index: number(shard)?, count: number(shards)? };
            let (plan_id, plan) = (field(id).to_lowercase(), field(plan).into());
            let part = part.get_or_insert(Self {
                path: path.into(),
                shard,
                plan_id: plan_id.clone(),
                plan,
                rows: Vec::new(),
            });
            if (shard, plan_id) != (part.shard, part.plan_id.clone()) || shard.index > shard.count {
                refuse!(
                    "line {line}: this row is from another shard; give each shard as a file of its own"
                );
            }
            if !field(record).is_empty() {
                part.rows.push((line, field(check).to_lowercase().into(), field(record).into()));
            }
        }
        part.ok_or_else(|| {
            InputError::new("the shard is cut off: it has no rows; run that shard again")
        })
    }

    fn rebuild_plan(&self) -> Result<Plan, InputError> {
        let Ok(described) = serde_json::from_str::<ShardPlan>(&self.plan) else {
            refuse!(
                "its first row, which holds the plan, is missing or damaged; keep a shard's rows in their order"
            )
        };
        if described.version > SHARD_VERSION {
            refuse!(
                "it is of version {}, and this release reads version {SHARD_VERSION}; upgrade plylab",
                described.version
            );
        }
        let set = |(name, count, fingerprint)| PositionSet {
            name,
            count,
            fingerprint,
            ..PositionSet::default()
        };
        let mut positions = PositionCache::described(described.positions.into_iter().map(set));
        let plan = Scenario::from_toml("plan", &described.scenario)?
            .plan_from(&Extensions::default(), &mut positions)?;
        if plan_id(&plan) != self.plan_id {
            refuse!("its plan does not match its `plan_id`; it has been edited");
        }
        Ok(Plan { command: described.command, as_written: described.as_written, ..plan })
    }

    /// Checks that the rows are exactly those that the plan deals to this shard.
    fn check_rows(&self, plan: &Plan) -> Result<(), InputError> {
        let entries = plan.entries.iter().enumerate();
        let mut expected = entries.flat_map(|(number, entry)| {
            self.shard.trials(number, entry.rows()).map(move |trial| (number, trial))
        });
        let Shard { index, count } = self.shard;
        for (line, seal, record) in &self.rows {
            let Some((entry, trial)) = expected.next() else {
                refuse!(
                    "line {line}: shard {index}/{count} has a row too many; run that shard again"
                )
            };
            if **seal != check(entry, trial, record)
                || serde_json::from_str::<Trial>(record).is_err()
            {
                refuse!(
                    "line {line}: shard {index}/{count} is cut off or edited here, or a row is missing, repeated or out of order; run that shard again"
                );
            }
        }
        match expected.count() {
            0 => Ok(()),
            lost => refuse!(
                "shard {index}/{count} is cut off: it has {} of its {} rows; run that shard again",
                self.rows.len(),
                self.rows.len() + lost
            ),
        }
    }
}

impl Merged {
    pub(crate) fn read(paths: &[PathBuf]) -> Result<Self, InputError> {
        let mut parts = paths.iter().map(|path| Part::read(path)).collect::<Result<Vec<_>, _>>()?;
        parts.sort_by_key(|part| part.shard.index);
        // The run that most files belong to, so that the odd one out is the one named.
        let mut votes = std::collections::BTreeMap::new();
        for part in &parts {
            *votes.entry((&part.plan_id, part.shard.count)).or_insert(0) += 1;
        }
        let Some(lead) =
            parts.iter().rev().max_by_key(|part| votes[&(&part.plan_id, part.shard.count)])
        else {
            refuse!("no shards were given; name their files")
        };
        let (count, lead_name) = (lead.shard.count, lead.path.display());
        if let Some(odd) =
            parts.iter().find(|part| part.plan_id != lead.plan_id || part.shard.count != count)
        {
            let how = if odd.plan_id == lead.plan_id {
                format!("it is one of {} shards, not {count}", odd.shard.count)
            } else {
                "its settings differ".into()
            };
            refuse!(
                "{}: foreign shard, from another run than {lead_name}: {how}; leave it out, or run it again",
                odd.path.display()
            );
        }
        if let Some([first, second]) = parts.windows(2).find(|pair| pair[0].shard == pair[1].shard)
        {
            refuse!(
                "{}: shard {}/{count} is repeated; it is also {}",
                second.path.display(),
                second.shard.index,
                first.path.display()
            );
        }
        let absent =
            |index: &u64| parts.binary_search_by_key(index, |part| part.shard.index).is_err();
        let missing: Vec<String> =
            (1..=count).filter(absent).take(10).map(|index| format!("{index}/{count}")).collect();
        if !missing.is_empty() {
            refuse!(
                "missing shard {} ({} of {count} were given); run it, and merge them all",
                missing.join(", "),
                parts.len()
            );
        }
        let plan = lead.rebuild_plan().map_err(|error| error.at(&lead_name))?;
        parts.iter().try_for_each(|part| {
            part.check_rows(&plan).map_err(|error| error.at(part.path.display()))
        })?;
        Ok(Self { plan, parts })
    }

    /// Gives the events that the unsharded run would have given.
    pub(crate) fn replay(&self, sink: Sink) -> io::Result<()> {
        let mut rows: Vec<_> = self.parts.iter().map(|part| part.rows.iter()).collect();
        for (number, entry) in self.plan.entries.iter().enumerate() {
            for index in 0..entry.rows() {
                let owner = Shard::owner(self.parts.len() as u64, number, index);
                let record = rows[owner as usize - 1].next().map_or("", |(.., record)| record);
                let trial = &serde_json::from_str(record)?;
                sink(Event::Trial { entry: number, index, trial, seconds: 0.0 })?;
            }
            sink(Event::Finished(number))?;
        }
        Ok(())
    }
}
