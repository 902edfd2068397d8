//! "Which child is selected?" and "What are the counts after this playout?"

use super::shelves::{MOST_LINES, line};
use super::state::Moment;
use crate::input::{self, InputError, quote, refuse};
use crate::lesson::game::memory::Shelf;
use crate::lesson::game::number::number;
use crate::lesson::game::trace::GameTrace;
use crate::lesson::quiz::Reply;
use crate::mcts::{Policy, Rival};
use crate::recording::{Credit, Phase};
use crate::tree::Number;

/// A mean is right if it has two decimals right, whether it was rounded or cut short.
const TOLERANCE: f64 = 0.0101;
/// Scores that are closer than this cannot be told apart from the rounded numbers that are shown.
const CLEAR_LEAD: f64 = 0.005;
const MOST_OF_A_KIND: usize = 6;

impl GameTrace {
    /// The steps to ask about: selections and back-ups by turns, for as long as both are to be had.
    pub(in crate::lesson::game) fn playout_questions(&self) -> Vec<usize> {
        let (mut selections, mut counts): (Vec<usize>, Vec<usize>) = Default::default();
        for moment in (1..self.steps.len()).filter_map(|index| self.moment(index)) {
            let has_more_selections = selections.len() > counts.len();
            if moment.has_a_clear_choice() && selections.len() < MOST_OF_A_KIND {
                selections.push(moment.index);
            } else if let Some(credit) = moment.credit_in_question() {
                // A node's first mean needs no arithmetic, so it is asked only once.
                let is_due = counts.len() < 2 || has_more_selections;
                if is_due && (credit.before.visits > 0 || counts.is_empty()) {
                    counts.push(moment.index);
                }
            }
        }
        let mut questions = [selections, counts].concat();
        questions.sort_unstable();
        questions
    }
}

/// The visits and the mean in `2 0.75`, `n=2, Q=3/4` or `2×0,75`.
fn read_counts(typed: &str) -> Option<(f64, f64)> {
    let is_of_a_number = |c: char| c.is_ascii_digit() || ".,/-".contains(c);
    let words = typed.split(|c| !is_of_a_number(c)).map(|word| word.trim_end_matches([',', '.']));
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    let (visits, mean) = match words[..] {
        [visits, mean] => (visits, mean),
        [both] => both.split_once(',').filter(|(visits, _)| *visits != "0")?,
        _ => return None,
    };
    let mean = Number::parse(&mean.replace(',', ".")).ok()?.roughly();
    let mean = if typed.contains('%') { mean / 100.0 } else { mean };
    Some((visits.parse::<u32>().ok()?.into(), mean))
}

impl Moment<'_> {
    fn has_a_clear_choice(&self) -> bool {
        let Phase::Select { chosen, rivals, .. } = self.phase else { return false };
        let is_close = |own: &&Rival| rivals[*chosen].score - own.score < CLEAR_LEAD;
        (2..=MOST_LINES).contains(&rivals.len()) && rivals.iter().filter(is_close).count() == 1
    }

    /// A node of a back-up whose new mean is neither its old one, nor what the other player's reward gives.
    fn credit_in_question(&self) -> Option<&Credit> {
        let Phase::BackUp(credits) = self.phase else { return None };
        let is_telling = |&&Credit { before, after, reward, .. }: &&Credit| {
            let for_the_other = (1.0 - 2.0 * reward).abs() / f64::from(after.visits);
            for_the_other.min((after.mean - before.mean).abs()) > 2.0 * TOLERANCE
        };
        // The deepest that has been visited before, so that both players' nodes come up.
        let seen_before = credits.iter().filter(|own| own.before.visits > 0).find(is_telling);
        seen_before.or(credits.iter().find(is_telling))
    }

    pub(in crate::lesson::game) fn instructions(&self) -> String {
        format!(
            "The child with the highest {} is selected, where N includes this visit. A mean is for the player who moved into the node; give it to two decimals.",
            self.formula()
        )
    }

    /// The children that a selection chooses from. A back-up has none.
    pub(in crate::lesson::game) fn candidates(&self) -> Vec<String> {
        let Phase::Select { rivals, .. } = self.phase else { return Vec::new() };
        self.lineup(self.node()).into_iter().take(rivals.len()).collect()
    }

    pub(in crate::lesson::game) fn prompt(&self) -> String {
        let (trace, playout) = (self.trace, self.playout());
        match self.credit_in_question() {
            None => format!(
                "Playout {playout} is at {}. Which child is selected?",
                trace.title(self.node())
            ),
            Some(credit) => format!(
                "Playout {playout} gives {}. What are the visits and the mean of {} after it?",
                self.rewards(),
                trace.title(credit.node)
            ),
        }
    }

    /// Every number that the answer is worked out from.
    pub(in crate::lesson::game) fn givens(&self) -> Shelf {
        let tally = |visits: u32, mean: f64| format!("n {visits}, Q {}", number(mean));
        let Phase::Select { visits, rivals, .. } = self.phase else {
            let before = |&Credit { node, before, .. }: &Credit| {
                let text = if before.visits == 0 {
                    "new".into()
                } else {
                    tally(before.visits, before.mean)
                };
                line(&self.trace.title(node), text, false)
            };
            let lines = self.credit_in_question().map(before).into_iter().collect();
            return Shelf { title: "Before the playout".into(), lines };
        };
        let given = |(rival, name): (&Rival, String)| {
            let more = match self.playouts.config.policy {
                Policy::Uct if rival.visits == 0 => ", scored as n 1".into(),
                Policy::Uct => String::new(),
                Policy::Puct { .. } => format!(", P {}", number(rival.prior)),
            };
            line(&name, tally(rival.visits, rival.mean) + &more, false)
        };
        let lines = rivals.iter().zip(self.candidates()).map(given).collect();
        Shelf { title: format!("N = {visits} in {}", self.formula()), lines }
    }

    /// Marks an answer. Something that is no answer is refused, and so costs nothing.
    pub(in crate::lesson::game) fn mark(&self, typed: &str) -> Result<Reply, InputError> {
        match (self.phase, self.credit_in_question()) {
            (Phase::Select { visits, chosen, rivals }, _) => {
                let said = self.read_child(typed)?;
                let names = self.candidates();
                let scored = |turn: usize| {
                    let name = self.trace.in_words(&names[turn]);
                    format!("{name} scored {}", self.arithmetic(*visits, &rivals[turn]))
                };
                let truth = || {
                    format!(
                        "In playout {}, {}, and {}.",
                        self.playout(),
                        scored(*chosen),
                        scored(said)
                    )
                };
                Ok(if said == *chosen { Reply::Right } else { Reply::Wrong(truth()) })
            }
            (_, Some(credit)) => self.mark_counts(credit, typed),
            (_, None) => refuse!("this step has no question"),
        }
    }

    fn read_child(&self, typed: &str) -> Result<usize, InputError> {
        let (names, typed) = (self.candidates(), typed.trim().trim_end_matches('.'));
        let is_meant = |name: &String| {
            [name, &self.trace.in_words(name)].iter().any(|own| own.eq_ignore_ascii_case(typed))
        };
        match names.iter().position(|name| name == typed).or(names.iter().position(is_meant)) {
            Some(turn) => Ok(turn),
            None => refuse!(
                "{} is not an open child there; choose {}",
                quote(typed),
                input::alternatives(names.iter().map(String::as_str))
            ),
        }
    }

    fn mark_counts(&self, credit: &Credit, typed: &str) -> Result<Reply, InputError> {
        let Some((visits, mean)) = read_counts(typed) else {
            refuse!("give the visits and then the mean, as in `3 0.25`")
        };
        let Credit { node, reward, before, after } = *credit;
        let is_near = |right: f64| (mean - right).abs() <= TOLERANCE;
        if visits == f64::from(after.visits) && is_near(after.mean) {
            return Ok(Reply::Right);
        }
        let for_the_other = before.mean + (1.0 - reward - before.mean) / f64::from(after.visits);
        let slip = if is_near(for_the_other) { " You took the other player's reward." } else { "" };
        Ok(Reply::Wrong(format!(
            "In playout {}, {} got {}'s reward, so n = {} and Q = {}.{slip}",
            self.playout(),
            self.trace.title(node),
            self.owner(node),
            after.visits,
            Self::new_mean(credit)
        )))
    }
}
