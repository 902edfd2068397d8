//! A flag for every setting, made from the one table of keys.

use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches};

use crate::experiment::keys::KEYS;
use crate::experiment::presentation::{DETAIL, PRESENTING};
use crate::experiment::setting::{Key, Kind, POSITIONS, SHARD, Scope};
use crate::input::{self, InputError, refuse};
use crate::order::Ordering;
use crate::scenario::{Scenario, Settings};

#[derive(Default)]
pub(super) struct SettingArgs(Settings);

impl SettingArgs {
    pub(super) fn into_flags(self) -> Settings {
        self.0
    }

    pub(super) fn refuse_detail_of_trials(&self, raw: bool) -> Result<(), InputError> {
        if raw && self.0.text(&DETAIL).is_some() {
            refuse!("--detail: it takes the place of the summary, and so does `--raw`; give one");
        }
        Ok(())
    }

    /// The named scenario, or the default one, with these flags laid over it.
    pub(super) fn over(self, scenario: Option<&str>) -> Result<Scenario, InputError> {
        let Some(name) = scenario else { return Scenario::for_flags(self.0) };
        let mut scenario =
            Scenario::open(name).map_err(|error| match name.parse::<Ordering>() {
                Ok(_) => InputError::new(format!(
                    "{error}; as an ordering it goes in `--order`, with commas and no spaces"
                )),
                Err(_) => error,
            })?;
        scenario.overrides = self.0;
        Ok(scenario)
    }
}

/// Parses a flag that takes one whole number.
pub(super) fn whole(least: u64, most: u64) -> impl Fn(&str) -> Result<u64, InputError> + Clone {
    move |typed| input::whole(typed, least..=most)
}

/// The heading that leads the help.
pub(super) const MOST_USED: &str = "Most used";

fn is_common(key: &Key) -> bool {
    ["game", "depth", "branching", "order", "algorithm", "model", "trials", "seed"]
        .contains(&key.name)
}

pub(super) fn flag(key: &'static Key) -> Arg {
    let mut help = (key.help)();
    if let Some(default) = (key.default)()
        && !key.is_flag()
    {
        help += &format!(" [default: {default}]");
    }
    let flag = Arg::new(key.name)
        .long(key.name)
        .short(key.short)
        .action(ArgAction::Append)
        .allow_negative_numbers(true);
    let heading = if is_common(key) { MOST_USED } else { key.scope.heading() };
    let flag = flag.help(help).help_heading(heading);
    match key.kind {
        Kind::Flag => flag
            .num_args(0..=1)
            .require_equals(true)
            .default_missing_value("on")
            .value_name("on|off"),
        Kind::Switch => flag.value_name("on|off"),
        // A list such as -40,-20 would otherwise be taken for a flag.
        Kind::Decimal(least, _) if least < 0.0 => flag.allow_hyphen_values(true).value_name("LIST"),
        _ if key.is(&POSITIONS) => flag.value_name("FILE").value_hint(clap::ValueHint::FilePath),
        _ if key.is(&SHARD) => flag.value_name("I/N"),
        Kind::Game(_) | Kind::Text => flag.value_name("NAME"),
        _ if !key.takes_a_list && !key.choices().is_empty() => flag.value_name("NAME"),
        _ if !key.takes_a_list => flag.value_name("N"),
        _ => flag.value_name("LIST"),
    }
}

impl Args for SettingArgs {
    fn augment_args(command: Command) -> Command {
        command.args(KEYS.iter().copied().map(flag))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for SettingArgs {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut settings = Self::default();
        settings.update_from_arg_matches(matches)?;
        Ok(settings)
    }

    /// A repeated flag adds to its list. Where there can be no list, the last one counts.
    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        for key in KEYS.iter() {
            // A command that lacks this flag gives an error, and so no values.
            let values = matches.try_get_many::<String>(key.name).ok().flatten();
            let given: Vec<&str> = values.into_iter().flatten().map(String::as_str).collect();
            let single =
                matches!(key.kind, Kind::Text) || key.scope == Scope::Run && !key.takes_a_list;
            match given.last() {
                Some(last) if single => self.0.flag(key, last),
                Some(_) => self.0.flag(key, &given.join(",")),
                None => {}
            }
        }
        Ok(())
    }
}

/// Only the flags that choose how finished results are shown.
pub(super) struct PresentingArgs(pub SettingArgs);

impl Args for PresentingArgs {
    fn augment_args(command: Command) -> Command {
        command.args(PRESENTING.iter().copied().map(flag))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for PresentingArgs {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        SettingArgs::from_arg_matches(matches).map(Self)
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        self.0.update_from_arg_matches(matches)
    }
}
