//! A lesson or an exercise on a game, as HTML.

use minijinja::{Value, context};

use super::controls::{self, Marks, menu};
use super::examples;
use super::exercise::{self, MODES};
use super::game::{self, GAMES, GameTab};
use super::memory::Memory;
use super::wording::worded;
use crate::game::Pieces;
use crate::lesson::Status;
use crate::lesson::game::cards::Cards;
use crate::lesson::game::memory::{Line, Shelf};
use crate::lesson::game::quiz::GameQuiz;
use crate::lesson::game::{GameTrace, slides};
use crate::lesson::quiz::Reply;
use crate::mcts::Policy;
use crate::order::Term;
use crate::output::template::{self, markup};
use crate::recording::{Playouts, as_typed};
use crate::search::{TableCutoffs, algorithms};

/// The trees, and beside them what each ordering remembers.
fn stage(tab: &GameTab, cards: &[Cards]) -> Value {
    let lesson = &tab.lesson;
    let followed = cards[0].all.iter().position(|card| card.is_here).unwrap_or(0);
    let marks = Marks { followed, step: lesson.cursor, picked: lesson.picked, ..Marks::default() };
    let drawing = slides::screen_drawing(&lesson.traces, cards, &lesson.timeline.at(lesson.cursor));
    let line = |line: Line| {
        let entries =
            line.entries.into_iter().map(|(text, is_marked)| context! { text, is_marked });
        context! { label => line.label, entries => entries.collect::<Vec<_>>() }
    };
    let mut shelves = Vec::new();
    // Two trees of Monte Carlo search need the whole width, and their cards hold the same numbers.
    let has_room = lesson.traces.len() == 1 || !lesson.has_playouts();
    for (trace, step) in lesson.searches().filter(|_| has_room) {
        let whose =
            if lesson.traces.len() > 1 { format!("{}: ", trace.name) } else { String::new() };
        shelves.extend(lesson.shelves(trace, step).into_iter().map(|Shelf { title, lines }| {
            context! { title => format!("{whose}{title}"), lines => lines.into_iter().map(line).collect::<Vec<_>>() }
        }));
    }
    context! {
        figure => controls::framed(drawing, format!("{:?}", lesson.request), marks),
        memory => markup(template::html(include_str!("html/memory.html"), context! { shelves, has_scores => lesson.has_playouts() && lesson.quiz.is_none() && has_room })),
    }
}

/// The settings that are typed, each with what is in force if it is left empty.
fn fields(tab: &GameTab) -> Vec<Value> {
    let trace = &tab.lesson.traces[0];
    let mut fields = vec![("order", "Ordering, or two as a,b", trace.ordering.to_string())];
    if let Some(Playouts { config, .. }) = &trace.playouts {
        fields.extend([
            ("visits", "Playouts", config.visits.to_string()),
            ("widening", "Widening, such as none", config.schedule.to_string()),
            ("exploration", "Exploration c", config.exploration.to_string()),
        ]);
    }
    let is_typed = tab.lesson.request.is_of_a_typed_tree();
    fields.extend((!is_typed).then(|| ("depth", "Depth", "the usual".into())));
    match trace.pieces {
        None if is_typed => {
            fields.extend([("tree", "Tree", "a seeded one".into()), ("seed", "Seed", "1".into())])
        }
        None => fields.extend(
            [("branching", "Branching", "10"), ("trial", "Trial", "0"), ("seed", "Seed", "1")]
                .map(|(name, label, usual)| (name, label, usual.into())),
        ),
        Some(Pieces::Marks) => {
            fields.push(("position", "Position, as xo..x...o", "the start".into()))
        }
        Some(Pieces::Discs) => fields.push(("position", "Position, as 4453", "the start".into())),
        Some(Pieces::Chessmen) => fields.push(("position", "Position, as FEN", "the start".into())),
    }
    let field = |(name, label, usual): (&str, &str, String)| {
        context! { name, label, usual, value => tab.address.get(name).unwrap_or_default() }
    };
    fields.into_iter().map(field).collect()
}

fn menus(tab: &GameTab) -> Vec<Value> {
    let (address, rules) = (&tab.address, tab.lesson.traces[0].rules);
    let as_named = |name: &'static str| (name, name);
    let switch = |name: &str, label: &str, is_on: bool| {
        let in_force = if is_on { "on" } else { "off" };
        menu(name, label, ["off", "on"].map(as_named), address.get(name).unwrap_or(in_force))
    };
    let is_typed = tab.lesson.request.is_of_a_typed_tree();
    let mut algorithms: Vec<&str> = algorithms::ALL.iter().map(|own| own.name).collect();
    algorithms.retain(|name| !is_typed || ["minimax", "alpha-beta"].contains(name));
    let game = address.get("game").unwrap_or(if is_typed { "a typed tree" } else { "tree" });
    let mut menus = vec![
        menu("game", "Game", GAMES.map(|(name, title, _)| (name, title)), game),
        menu(
            "algorithm",
            "Algorithm",
            algorithms.into_iter().chain(["mcts"]).map(as_named),
            address.get("algorithm").unwrap_or(rules.algorithm.name),
        ),
    ];
    menus.extend(match &tab.lesson.traces[0].playouts {
        Some(Playouts { config, .. }) => {
            let policy = if config.policy == Policy::Uct { "uct" } else { "puct" };
            let leaf_value = if config.rollouts { "rollout" } else { "eval" };
            [
                menu("policy", "Policy", ["uct", "puct"].map(as_named), policy),
                menu(
                    "leaf-value",
                    "Value a new node by",
                    ["rollout", "eval"].map(as_named),
                    leaf_value,
                ),
            ]
        }
        None => [
            switch("deepening", "Deepening", rules.deepening),
            switch("table-cutoffs", "Table cutoffs", rules.table_cutoffs != TableCutoffs::Off),
        ],
    });
    menus
}

fn lesson(tab: &GameTab, cards: &[Cards]) -> String {
    let (lesson, first) = (&tab.lesson, &tab.lesson.traces[0]);
    let said = |(trace, step): (&GameTrace, usize)| {
        context! {
            name => if lesson.traces.len() > 1 { trace.name.as_str() } else { "" },
            sentence => trace.sentence(step),
            counts => trace.counts(step),
            cost => trace.whole_cost(),
            about => trace.about.clone(),
        }
    };
    let mut moves: Vec<String> =
        first.positions.moves(&[]).into_iter().map(|own| as_typed(&own.name)).collect();
    moves.sort_by_key(|name| (name.parse::<u32>().ok(), name.clone()));
    let nodes =
        cards[0].all.iter().enumerate().skip(1).map(|(number, card)| {
            (number.to_string(), first.positions.names(&card.line).join(" "))
        });
    let nodes = [(String::new(), "the current one".to_owned())].into_iter().chain(nodes);
    let values = context! {
        stage => stage(tab, cards),
        has_playouts => lesson.has_playouts(),
        step => lesson.cursor + 1,
        steps => lesson.steps(),
        searches => lesson.searches().map(said).collect::<Vec<_>>(),
        course => examples::course(&tab.search()),
        moves,
        played => lesson.request.moves().join(" "),
        nodes => menu("node", "Node", nodes, &lesson.picked.map(|card| card.to_string()).unwrap_or_default()),
        can_be_the_root => lesson.rooted_at(&cards[0]).is_ok(),
        fields => fields(tab),
        menus => menus(tab),
        terms => Term::usable(&first.offers, !lesson.has_playouts()).iter().map(Term::to_string).collect::<Vec<_>>().join(", "),
        notes => lesson.notes.iter().map(|note| worded(note)).collect::<Vec<_>>(),
        legend => first.legend() + slides::key_to_the_pieces(first),
    };
    template::html(include_str!("html/game.html"), values)
}

fn practice(tab: &GameTab, quiz: &GameQuiz, cards: &[Cards], memory: &Memory) -> String {
    let (lesson, trace, all) = (&tab.lesson, &tab.lesson.traces[0], &cards[0].all);
    let is_a_candidate = |&card: &usize| {
        all[card].status == Status::Unseen
            && all[card].parent.is_some_and(|parent| all[parent].is_here)
    };
    let mut candidates: Vec<usize> = (0..all.len()).filter(is_a_candidate).collect();
    candidates.sort_by_key(|&card| &all[card].name);
    let chosen = lesson.picked.filter(is_a_candidate);
    let candidate = |card: usize| context! { card, name => all[card].name.clone(), is_chosen => Some(card) == chosen };
    let slip = |(number, [question, said, reason]): (usize, [String; 3])| context! { number, question, said, reason };
    let (verdict, tone) = match &quiz.last_reply {
        Some(Reply::Right) if !lesson.is_asking() && !tab.is_solved() => {
            ("The last answer was right.".into(), "")
        }
        Some(reply) => (reply.to_string(), if *reply == Reply::Right { "right" } else { "wrong" }),
        None => (String::new(), ""),
    };
    let name = exercise::name(&tab.address).unwrap_or_default();
    let ending = context! {
        is_over => !lesson.is_asking(),
        sentence => trace.sentence(lesson.cursor),
        slips => tab.slips.iter().cloned().map(slip).collect::<Vec<_>>(),
    };
    let values = context! {
        stage => stage(tab, cards),
        about => trace.about.clone(),
        instructions => GameQuiz::instructions(trace),
        has_playouts => lesson.has_playouts(),
        children => quiz.children(trace),
        legend => trace.legend(),
        name => name.clone(),
        is_over => !lesson.is_asking(),
        is_solved => tab.is_solved(),
        number => quiz.answered + 1,
        total => quiz.total(),
        prompt => quiz.prompt(trace),
        candidates => candidates.into_iter().map(candidate).collect::<Vec<_>>(),
        chosen => chosen.map_or("", |card| all[card].name.as_str()),
        reasons => trace.reasons(),
        verdict,
        tone,
        below => markup(template::html(include_str!("html/slips.html"), ending)),
        modes => menu("mode", "Exercise", MODES, game::mode(lesson)),
        orders => menu("order", "Ordering", ["killer", "history", "killer+history", "hash+killer", "killer+centre"].map(|name| (name, name)), &trace.ordering.to_string()),
        progress => memory.progress(&name),
    };
    template::html(include_str!("html/game_practice.html"), values)
}

pub(super) fn html(tab: &GameTab, memory: &Memory) -> String {
    let cards = tab.cards();
    match &tab.lesson.quiz {
        Some(quiz) => practice(tab, quiz, &cards, memory),
        None => lesson(tab, &cards),
    }
}
