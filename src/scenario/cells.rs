//! One value of every setting into a cell: the defaults that depend on others, and the refusals.

use std::collections::BTreeMap;
use std::str::FromStr;
use std::sync::Arc;

use super::Positions;
use super::keys::{self, Scope};
use crate::experiment::{Cell, Extensions, GameSpec, Method, Model, PositionKind};
use crate::game::connect4::Connect4;
use crate::game::synthetic::{Shape, Weights};
use crate::input::{InputError, refuse};
use crate::mcts::{self, Policy, Schedule};
use crate::order::{Ordering, Term};
use crate::search::{Algorithm, Rules, TableCutoffs, algorithms};
use crate::solver::Solver;
use crate::theory;

const DEFAULT_TABLE_MB: u32 = 16;
const DEEPEST_CHESS: u32 = 64;
/// The most memory that one Monte Carlo search may need.
const MCTS_MEMORY_MB: u64 = 4096;

/// One checked value, in its canonical spelling, for each setting that was given.
#[derive(Debug, Clone, Default)]
pub(super) struct Choice<'a>(pub BTreeMap<&'static str, &'a str>);

impl Choice<'_> {
    fn given<T: FromStr>(&self, name: &str) -> Option<T> {
        self.0.get(name)?.parse().ok()
    }

    /// The value, or the table's default.
    fn text(&self, name: &str) -> &str {
        self.0.get(name).copied().unwrap_or_else(|| {
            keys::KEYS.iter().find(|key| key.name == name).map_or("", |key| key.default)
        })
    }

    fn number<T: FromStr + Default>(&self, name: &str) -> T {
        self.text(name).parse().unwrap_or_default()
    }

    fn is_on(&self, name: &str) -> bool {
        self.text(name) == "on"
    }

    fn is_mcts(&self) -> bool {
        self.text("algorithm") == "mcts"
    }

    fn is_correlated(&self) -> bool {
        self.0.get("model").map_or(self.is_mcts(), |model| *model == "correlated")
    }

    pub(super) fn covers(&self, scope: Scope) -> bool {
        let game = self.text("game");
        match scope {
            Scope::Any | Scope::Run => true,
            Scope::Trees => game == "tree",
            Scope::Correlated => game == "tree" && self.is_correlated(),
            Scope::RealGames => game != "tree",
            Scope::Connect4 => game == "connect4",
            Scope::Chess => game == "chess",
            Scope::AlphaBeta => !self.is_mcts(),
            Scope::Mcts => self.is_mcts(),
        }
    }

    pub(super) fn cell(
        &self,
        extensions: &Extensions,
        positions: &mut Positions,
    ) -> Result<Cell, InputError> {
        let depth = self.given("depth").or(match self.text("game") {
            "tree" if self.is_mcts() => Some(4),
            "tree" => Some(6),
            "chess" => Some(4),
            _ => None,
        });
        let game = self.game(depth.unwrap_or(0), extensions, positions)?;
        let asked = self.ordering(&game, extensions)?;
        let method = self.method(&game, depth, &asked, extensions)?;
        let (ordering, table_mb) = match &method {
            Method::Search(rules) if !rules.algorithm.prunes => {
                (Ordering::single(Term::Natural), None)
            }
            Method::Search(rules) => {
                let tabled = rules.table_cutoffs != TableCutoffs::Off || asked.has(&Term::Hash);
                (asked, tabled.then_some(DEFAULT_TABLE_MB))
            }
            Method::Solver => (Ordering::single(Term::Natural), Some(Solver::DEFAULT_TABLE_MB)),
            Method::Mcts(config) if config.policy == Policy::Uct => (asked, None),
            Method::Mcts(_) => (Ordering::single(Term::Eval), None),
        };
        let table_mb = table_mb.map(|default| self.given("table-mb").unwrap_or(default));
        let budget = (!self.is_on("full")).then(|| self.number("budget"));
        let mut cell = Cell {
            game,
            depth,
            method,
            ordering,
            table_mb,
            seed: self.number("seed"),
            trials: 0,
            budget,
        };
        check_size(&cell)?;
        cell.trials = match &cell.game {
            GameSpec::Tree(..) => self.given("trials").unwrap_or_else(|| cell.default_trials()),
            GameSpec::Connect4(_, set) | GameSpec::Chess(set) => set.count,
            GameSpec::Custom(game) => game.positions.min(self.given("limit").unwrap_or(u64::MAX)),
        };
        Ok(cell)
    }

    fn game(
        &self,
        depth: u32,
        extensions: &Extensions,
        positions: &mut Positions,
    ) -> Result<GameSpec, InputError> {
        let mut load = |kind, default| {
            positions.load(
                kind,
                self.0.get("positions").unwrap_or(&default),
                self.given("limit").unwrap_or(u64::MAX),
            )
        };
        Ok(match self.text("game") {
            "tree" => {
                let shape = Shape::new(self.number("branching"), depth);
                let shape = Shape {
                    values: self.given("values"),
                    eval_noise: self.number("eval-noise"),
                    ..shape
                };
                GameSpec::Tree(
                    if self.is_correlated() {
                        Model::Correlated(self.weights()?)
                    } else {
                        Model::Independent
                    },
                    shape,
                )
            }
            "connect4" => {
                let searching = !["mcts", "solver"].contains(&self.text("algorithm"));
                let (weak, symmetry) =
                    (self.is_on("weak") && !self.is_mcts(), self.is_on("symmetry"));
                let rules = Connect4 {
                    weak,
                    non_losing: self.is_on("non-losing") && searching,
                    symmetry,
                    centre_first: false,
                };
                if rules.non_losing && depth > 0 {
                    refuse!(
                        "`--non-losing on` looks past the horizon and would change the value; drop `--depth`"
                    );
                }
                GameSpec::Connect4(rules, load(PositionKind::Connect4, "built-in:end-easy")?)
            }
            "chess" if depth > DEEPEST_CHESS => {
                refuse!("depth {depth} passes chess's limit of {DEEPEST_CHESS}")
            }
            "chess" => GameSpec::Chess(load(PositionKind::Chess, "built-in:self-play")?),
            name => {
                match extensions.games.iter().find(|game| game.name == name && game.positions > 0) {
                    Some(_) if self.0.contains_key("positions") => {
                        refuse!("`{name}` brings its own positions")
                    }
                    Some(game) => GameSpec::Custom(Arc::clone(game)),
                    None => refuse!("`{name}` was registered with no positions"),
                }
            }
        })
    }

    fn weights(&self) -> Result<Weights, InputError> {
        let [side, sibling, reply, chance] =
            ["side-weight", "sibling-weight", "reply-weight", "chance-weight"]
                .map(|name| self.number::<f64>(name));
        if side + sibling + reply + chance < 1e-9 {
            refuse!("the four weights are all zero, so every move would be the same; raise one");
        }
        Ok(Weights { side, sibling, reply, chance })
    }

    fn ordering(&self, game: &GameSpec, extensions: &Extensions) -> Result<Ordering, InputError> {
        let default = match game {
            GameSpec::Tree(..) => "random",
            GameSpec::Connect4(..) => "centre",
            GameSpec::Chess(_) => "mvv-lva",
            GameSpec::Custom(_) => "natural",
        };
        let ordering = Ordering::parse(
            self.0.get("order").unwrap_or(&default),
            &extensions.heuristic_names(),
        )?;
        ordering.check(game.name(), &game.offers(), !self.is_mcts())?;
        let foreign =
            |term: &&Term| matches!(term, Term::Custom(name) if !extensions.serves(name, game));
        if let Some(term) = ordering.terms().find(foreign) {
            refuse!("`{term}` was written for another game or model");
        }
        Ok(ordering)
    }

    fn method(
        &self,
        game: &GameSpec,
        depth: Option<u32>,
        ordering: &Ordering,
        extensions: &Extensions,
    ) -> Result<Method, InputError> {
        let name = self.text("algorithm");
        if ["solver", "bisection"].contains(&name)
            && (depth.is_some() || !matches!(game, GameSpec::Connect4(..)))
        {
            refuse!("`{name}` needs whole-number scores: use `--game connect4` with no `--depth`");
        }
        match algorithms::ALL.iter().find(|known| known.name == name) {
            Some(&&algorithm) => self.rules(algorithm, game, depth, ordering).map(Method::Search),
            None if name == "solver" => Ok(Method::Solver),
            None if matches!(game, GameSpec::Chess(_)) => {
                refuse!(
                    "`mcts` is judged against true values, which chess lacks; use `--game tree` or `--game connect4`"
                )
            }
            None => Ok(Method::Mcts(mcts::Config {
                schedule: Schedule::parse(self.text("widening"), &extensions.schedules)?,
                visits: self.number("visits"),
                policy: match self.text("policy") {
                    "uct" => Policy::Uct,
                    _ => Policy::Puct {
                        noise: self.number("prior-noise"),
                        temperature: self.number("prior-temperature"),
                    },
                },
                exploration: self.number("exploration"),
                rollouts: self.text("leaf-value") == "rollout",
            })),
        }
    }

    fn rules(
        &self,
        algorithm: Algorithm,
        game: &GameSpec,
        depth: Option<u32>,
        ordering: &Ordering,
    ) -> Result<Rules, InputError> {
        let quiescence = matches!(game, GameSpec::Chess(_)) && self.is_on("quiescence");
        let plain = Rules { quiescence, ..Rules::plain(algorithm) };
        if !algorithm.prunes {
            return Ok(plain);
        }
        let (name, offers) = (self.text("algorithm"), game.offers());
        let (guesses, hashed) = (algorithm.needs_a_guess, ordering.has(&Term::Hash));
        let deepening = self.0.get("deepening").map_or(guesses || hashed, |on| *on == "on");
        let table_cutoffs = match self.text("table-cutoffs") {
            "deeper" => TableCutoffs::Deeper,
            "on" => TableCutoffs::On,
            "" if algorithm.needs_a_table => TableCutoffs::On,
            _ => TableCutoffs::Off,
        };
        let deep_cutoffs = self.is_on("deep-cutoffs");
        if guesses && !deepening {
            refuse!(
                "`{name}` starts from the last iteration's value, so it cannot run with `--deepening off`"
            );
        } else if hashed && !deepening && !offers.transpositions {
            refuse!(
                "`hash` takes its move from the last iteration, so it cannot run with `--deepening off`; try killer, history or eval"
            );
        } else if algorithm.needs_a_table && table_cutoffs == TableCutoffs::Off {
            refuse!(
                "`mtdf` repeats its search unless the table remembers it, so it cannot run with `--table-cutoffs off`"
            );
        } else if table_cutoffs != TableCutoffs::Off && !offers.keys {
            refuse!("table cutoffs need position keys, which `{}` does not offer", game.name());
        } else if !deep_cutoffs && algorithm.narrows_windows {
            refuse!(
                "`{name}` passes narrow windows all the way down, so `--deep-cutoffs off` needs `alpha-beta`"
            );
        } else if deepening && depth.is_none() && matches!(game, GameSpec::Custom(_)) {
            refuse!("iterative deepening needs a `depth` to stop at");
        }
        let aspiration = self.given("aspiration-window").unwrap_or(match game {
            GameSpec::Tree(_, Shape { values: Some(levels), .. }) => {
                (0.05 * f64::from(*levels)).ceil()
            }
            GameSpec::Tree(..) => 0.05,
            GameSpec::Connect4(..) => 0.1,
            GameSpec::Chess(_) => 50.0,
            GameSpec::Custom(_) => 1.0,
        });
        Ok(Rules { deepening, table_cutoffs, deep_cutoffs, aspiration, ..plain })
    }
}

/// Refuses a cell that could not be counted, told apart or held in memory.
fn check_size(cell: &Cell) -> Result<(), InputError> {
    if let Some(config) = cell.mcts() {
        let nodes =
            cell.minimax_leaves().map_or(u128::MAX, |leaves| leaves.saturating_mul(2)).max(1000);
        let megabytes = (nodes.min(config.visits.into()) as u64 * mcts::BYTES_PER_VISIT) >> 20;
        if megabytes > MCTS_MEMORY_MB {
            let most = (MCTS_MEMORY_MB << 20) / mcts::BYTES_PER_VISIT;
            refuse!(
                "{} visits may need {megabytes} MB, past the memory limit of {MCTS_MEMORY_MB} MB a search; use at most {most}",
                config.visits
            );
        }
    }
    let GameSpec::Tree(model, Shape { branching, depth, .. }) = cell.game else { return Ok(()) };
    if cell.mcts().is_none() && cell.minimax_leaves().is_none() {
        refuse!(
            "a tree of {branching}^{depth} leaves is too large to count; the limit is 2^128, so lower `--depth` or `--branching`"
        );
    }
    let deepest = theory::deepest_distinct(branching);
    if model == Model::Independent && depth > deepest && !cell.is_formula() {
        refuse!(
            "64-bit floats cannot tell moves apart past depth {deepest} in an independent tree of branching {branching}; lower `--depth`"
        );
    }
    Ok(())
}
