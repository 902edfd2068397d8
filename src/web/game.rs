//! The Lesson or the Practice tab while it is on a game, on a trial of a model, or on Monte Carlo search.

use super::address::Address;
use super::{examples, exercise, lab_limits};
use crate::game::Pieces;
use crate::input::{self, InputError, refuse};
use crate::lesson::game::cards::Cards;
use crate::lesson::game::{examples as of_games, slides};
use crate::lesson::quiz::Reply;
use crate::seed;
use crate::state::game_request::{OF_A_TYPED_TREE, OF_THE_ROOT};
use crate::state::{Action, GameLesson, GameRequest, Teach};

type Settings = &'static [(&'static str, &'static str)];

/// The settings that change what is in view, and not the search.
const OF_THE_VIEW: [&str; 4] = ["step", "node", "answers", "mode"];
/// The search that each game starts with, when it is chosen from the menu.
pub(super) const GAMES: [(&str, &str, Settings); 4] = [
    ("tic-tac-toe", "Tic-tac-toe", &[]),
    ("connect4", "Connect 4", &[("depth", "3")]),
    ("chess", "Chess", &[("depth", "2")]),
    ("tree", "A tree of the lab", &[("model", "correlated"), ("branching", "3"), ("depth", "3")]),
];
const MOST_TABLE_MB: u64 = 64;

pub(super) struct GameTab {
    pub address: Address,
    pub lesson: GameLesson,
    /// In practice, each wrong answer: its number, its question, what was said and the reason.
    pub slips: Vec<(usize, [String; 3])>,
}

fn request(address: &Address) -> Result<GameRequest, InputError> {
    let settings = address.clone().without(&OF_THE_VIEW).settings;
    let request = GameRequest(settings);
    let of_the_tree: &[&str] = if request.is_of_a_typed_tree() { &OF_A_TYPED_TREE } else { &[] };
    let is_the_labs = |name: &str| !OF_THE_ROOT.contains(&name) && !of_the_tree.contains(&name);
    for (name, value) in request.0.iter().filter(|(name, _)| is_the_labs(name)) {
        if lab_limits::setting(name, value)?.name == "table-mb" {
            input::whole(value, 1..=MOST_TABLE_MB).map_err(|error| error.at("table-mb"))?;
        }
    }
    Ok(request)
}

pub(super) fn address_of(tab: &str, request: GameRequest) -> Address {
    Address { tab: tab.into(), settings: request.0 }
}

/// The address that a link to an example by its name stands for, or one to practice with no game.
pub(super) fn spelt_out(address: Address) -> Address {
    let usual = match address.get("mode") {
        Some("next") if address.get("game").is_none() => Some("killer"),
        Some("playouts") if address.get("algorithm").is_none() => Some("uct"),
        _ => None,
    };
    let name = address.get("tree").or(usual);
    let Some(example) = name.and_then(of_games::find) else { return address };
    let own = address_of(&address.tab, GameRequest::of_example(example));
    address.without(&["tree"]).settings.iter().fold(own, |own, (name, value)| own.with(name, value))
}

/// The exercise that a search has.
pub(super) fn mode(lesson: &GameLesson) -> &'static str {
    if lesson.has_playouts() { "playouts" } else { "next" }
}

impl GameTab {
    /// `earlier` saves searching again when only the view has changed.
    pub(super) fn open(address: Address, earlier: Option<&Self>) -> Result<Self, InputError> {
        let request = request(&address)?;
        let mut lesson = match earlier.filter(|tab| tab.lesson.request == request) {
            Some(tab) => tab.lesson.afresh(),
            None => GameLesson::new(request)?,
        };
        let mut slips = Vec::new();
        if address.tab == "practice" {
            let own = mode(&lesson);
            if address.get("mode").is_some_and(|mode| mode != own) {
                refuse!("this search has one exercise, which is mode={own}");
            }
            lesson.start_quiz()?;
            for typed in address.get("answers").into_iter().flat_map(|answers| answers.split(';')) {
                let asking = lesson.quiz.as_ref().filter(|_| lesson.is_asking());
                let Some(question) = asking.map(|quiz| quiz.prompt(&lesson.traces[0])) else {
                    refuse!("the link has more answers than the exercise has questions")
                };
                lesson.hand_in(typed).map_err(|error| error.at("Your answer"))?;
                if let Some(quiz) = &lesson.quiz
                    && let Some(Reply::Wrong(reason)) = &quiz.last_reply
                {
                    slips.push((quiz.answered, [question, typed.into(), reason.clone()]));
                }
            }
        } else if address.get("step") == Some("end") {
            lesson.cursor = lesson.steps() - 1;
        } else {
            lesson.cursor =
                address.whole("step", lesson.steps() as u64)?.unwrap_or(1).saturating_sub(1)
                    as usize;
        }
        let mut tab = Self { address, lesson, slips };
        let cards = tab.cards()[0].all.len();
        let picked = tab.address.whole("node", u32::MAX.into())?;
        tab.lesson.picked = picked.map(|card| card as usize).filter(|&card| card < cards);
        Ok(tab)
    }

    /// Those of each search.
    pub(super) fn cards(&self) -> Vec<Cards> {
        let room = slides::room(&self.lesson.traces, self.lesson.is_asking());
        self.lesson.searches().map(|(trace, step)| trace.cards(step, room)).collect()
    }

    pub(super) fn search(&self) -> Address {
        self.address.clone().without(&OF_THE_VIEW)
    }

    pub(super) fn is_solved(&self) -> bool {
        self.lesson.quiz.as_ref().is_some_and(|quiz| quiz.right == quiz.total())
    }

    /// The same search of a position after three random moves, or of a tree with another seed.
    fn another(&self) -> Result<Address, InputError> {
        const MOST_TRIES: u64 = 50;
        let last_seed = self.address.whole("seed", u64::MAX)?.unwrap_or(1);
        if self.lesson.traces[0].pieces.is_none() {
            return Ok(self.search().with("seed", last_seed.wrapping_add(1)));
        }
        let start = self.search().without(&OF_THE_ROOT).without(&["positions"]);
        let is_connect4 = self.lesson.traces[0].pieces == Some(Pieces::Discs);
        let start = if is_connect4 && !start.is_mcts() { start.with("depth", 3) } else { start };
        let drawn = |tries: u64| {
            let seed = last_seed.wrapping_add(tries);
            let mut moves: Vec<usize> = (1..=if is_connect4 { 7 } else { 9 }).collect();
            seed::shuffle(seed::mix(seed), &mut moves);
            start
                .clone()
                .with("moves", format!("{},{},{}", moves[0], moves[1], moves[2]))
                .with("seed", seed)
        };
        let is_new = |own: &Address| own.get("moves") != self.address.get("moves");
        let found = (1..=MOST_TRIES)
            .map(drawn)
            .filter(is_new)
            .find(|own| Self::open(own.clone(), None).is_ok());
        Ok(found.unwrap_or(Address::of("practice").with("mode", mode(&self.lesson))))
    }

    /// The address that a control leads to.
    pub(super) fn act(&self, name: &str, value: &str) -> Result<Address, InputError> {
        let (lesson, address) = (&self.lesson, self.address.clone());
        let searching = |request: GameRequest| address_of(&self.address.tab, request);
        let moved = |action| self.search().with("step", lesson.destination(action) + 1);
        Ok(match name {
            "first" => moved(Action::JumpToStart),
            "last" => moved(Action::JumpToEnd),
            "back" => moved(Action::Move(0, -1)),
            "forward" => moved(Action::Move(0, 1)),
            "cut" => moved(Action::Lesson(Teach::NextCut)),
            "over" => moved(Action::Lesson(Teach::StepOver)),
            "playouts" => {
                let Ok(by) = value.parse() else { refuse!("playouts: give a whole number") };
                moved(Action::Lesson(Teach::Playouts(by)))
            }
            "algorithm" => searching(lesson.request.searched_by(value)),
            "tree" => {
                self.search().without(&OF_A_TYPED_TREE).without(&["moves"]).with(name, value.trim())
            }
            "node" => address.with(name, value),
            "play-move" => searching(lesson.request.after_playing(&[value.into()])),
            "make-root" => searching(lesson.rooted_at(&self.cards()[0])?),
            "take-back" => searching(lesson.request.taken_back()?),
            "example" => examples::address_of(value, self.search()).unwrap_or(address),
            "practise" => Address { tab: "practice".into(), ..self.search() },
            "game" => {
                let settings =
                    input::choose("game", value, &GAMES.map(|(name, _, own)| (name, own)))?;
                let algorithm = if lesson.has_playouts() && value != "chess" { "mcts" } else { "" };
                let start =
                    Address::of(&address.tab).with(name, value).with("algorithm", algorithm);
                settings.iter().fold(start, |start, (name, value)| start.with(name, value))
            }
            "position" => {
                self.search().without(&["moves", "trial", "positions"]).with(name, value.trim())
            }
            "answer" if value.trim().is_empty() => refuse!("type an answer first"),
            "answer" => {
                let earlier = address.get("answers").map(|answers| format!("{answers};"));
                self.search()
                    .with("answers", earlier.unwrap_or_default() + &value.replace(';', " "))
            }
            "again" => exercise::unanswered(&address),
            "next" => self.another()?,
            "mode" if value == mode(lesson) => address,
            "mode" => Address::of("practice").with(name, value),
            _ => self.search().with(name, value.trim()),
        })
    }

    pub(super) fn figure_file(&self) -> String {
        slides::slides(&self.lesson.traces, &[self.lesson.cursor + 1], true).concat()
    }
}
