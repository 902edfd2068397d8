//! A lesson or an exercise on a game, as HTML.

use minijinja::{Value, context};

use super::controls::{self, Marks, menu};
use super::examples;
use super::exercise::{self, MODES};
use super::game::{GAMES, GameTab};
use super::memory::Memory;
use super::wording::worded;
use crate::game::Pieces;
use crate::lesson::Status;
use crate::lesson::game::cards::Cards;
use crate::lesson::game::memory::{Line, Shelf};
use crate::lesson::game::quiz::MoveQuiz;
use crate::lesson::game::{GameTrace, slides};
use crate::lesson::quiz::Reply;
use crate::order::Term;
use crate::output::template::{self, markup};
use crate::search::{TableCutoffs, algorithms};

/// The trees, and beside them what each ordering remembers.
fn stage(tab: &GameTab, cards: &[Cards]) -> Value {
    let lesson = &tab.lesson;
    let followed = cards[0].all.iter().position(|card| card.is_here).unwrap_or(0);
    let marks = Marks { followed, step: lesson.cursor, picked: lesson.picked, ..Marks::default() };
    let drawing = slides::screen_drawing(&lesson.traces, cards, lesson.cursor);
    let line = |line: Line| {
        let entries =
            line.entries.into_iter().map(|(text, is_marked)| context! { text, is_marked });
        context! { label => line.label, entries => entries.collect::<Vec<_>>() }
    };
    let mut shelves = Vec::new();
    for trace in lesson.traces.iter() {
        let whose =
            if lesson.traces.len() > 1 { format!("{}: ", trace.name) } else { String::new() };
        shelves.extend(trace.memory(lesson.cursor).into_iter().map(|Shelf { title, lines }| {
            context! { title => format!("{whose}{title}"), lines => lines.into_iter().map(line).collect::<Vec<_>>() }
        }));
    }
    context! {
        figure => controls::framed(drawing, format!("{:?}", lesson.request), marks),
        memory => markup(template::html(include_str!("html/memory.html"), context! { shelves })),
    }
}

/// The settings that are typed, each with what is in force if it is left empty.
fn fields(tab: &GameTab) -> Vec<Value> {
    let trace = &tab.lesson.traces[0];
    let mut fields = vec![("order", "Ordering, or two as a,b", trace.ordering.to_string())];
    fields.push(("depth", "Depth", "the usual".into()));
    match trace.pieces {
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
    let algorithms = algorithms::ALL.iter().map(|algorithm| as_named(algorithm.name));
    vec![
        menu(
            "game",
            "Game",
            GAMES.map(|(name, title, _)| (name, title)),
            address.get("game").unwrap_or("tree"),
        ),
        menu(
            "algorithm",
            "Algorithm",
            algorithms,
            address.get("algorithm").unwrap_or(rules.algorithm.name),
        ),
        switch("deepening", "Deepening", rules.deepening),
        switch("table-cutoffs", "Table cutoffs", rules.table_cutoffs != TableCutoffs::Off),
    ]
}

fn lesson(tab: &GameTab, cards: &[Cards]) -> String {
    let (lesson, first) = (&tab.lesson, &tab.lesson.traces[0]);
    let said = |trace: &GameTrace| {
        context! {
            name => if lesson.traces.len() > 1 { trace.name.as_str() } else { "" },
            sentence => trace.sentence(lesson.cursor),
            counts => trace.counts(lesson.cursor),
            cost => trace.whole_cost(),
            about => trace.about.clone(),
        }
    };
    let mut moves: Vec<String> =
        first.positions.moves(&[]).into_iter().map(|own| own.name).collect();
    moves.sort_by_key(|name| (name.parse::<u32>().ok(), name.clone()));
    let nodes =
        cards[0].all.iter().enumerate().skip(1).map(|(number, card)| {
            (number.to_string(), first.positions.names(&card.line).join(" "))
        });
    let nodes = [(String::new(), "the current one".to_owned())].into_iter().chain(nodes);
    let values = context! {
        stage => stage(tab, cards),
        step => lesson.cursor + 1,
        steps => lesson.steps(),
        searches => lesson.traces.iter().map(said).collect::<Vec<_>>(),
        course => examples::course(&tab.search()),
        moves,
        played => lesson.request.moves().join(" "),
        nodes => menu("node", "Node", nodes, &lesson.picked.map(|card| card.to_string()).unwrap_or_default()),
        can_be_the_root => lesson.rooted_at(&cards[0]).is_ok(),
        fields => fields(tab),
        menus => menus(tab),
        terms => Term::usable(&first.offers, true).iter().map(Term::to_string).collect::<Vec<_>>().join(", "),
        notes => lesson.notes.iter().map(|note| worded(note)).collect::<Vec<_>>(),
        legend => first.legend() + slides::key_to_the_pieces(first),
    };
    template::html(include_str!("html/game.html"), values)
}

fn practice(tab: &GameTab, quiz: &MoveQuiz, cards: &[Cards], memory: &Memory) -> String {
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
    let ending = context! {
        is_over => !lesson.is_asking(),
        sentence => trace.sentence(lesson.cursor),
        slips => tab.slips.iter().cloned().map(slip).collect::<Vec<_>>(),
    };
    let values = context! {
        stage => stage(tab, cards),
        about => trace.about.clone(),
        instructions => quiz.instructions(),
        is_over => !lesson.is_asking(),
        is_solved => tab.is_solved(),
        number => quiz.answered + 1,
        total => quiz.total(),
        prompt => quiz.prompt(trace),
        candidates => candidates.into_iter().map(candidate).collect::<Vec<_>>(),
        chosen => chosen.map_or("", |card| all[card].name.as_str()),
        reasons => quiz.reasons.clone(),
        verdict,
        tone,
        below => markup(template::html(include_str!("html/slips.html"), ending)),
        modes => menu("mode", "Exercise", MODES, "next"),
        orders => menu("order", "Ordering", ["killer", "history", "killer+history", "hash+killer", "killer+centre"].map(|name| (name, name)), &trace.ordering.to_string()),
        progress => memory.progress(&exercise::name(&tab.address).unwrap_or_default()),
    };
    template::html(include_str!("html/game_practice.html"), values)
}

pub(super) fn html(tab: &GameTab, memory: &Memory) -> String {
    let cards: Vec<Cards> = tab.lesson.traces.iter().map(|trace| tab.cards(trace)).collect();
    match &tab.lesson.quiz {
        Some(quiz) => practice(tab, quiz, &cards, memory),
        None => lesson(tab, &cards),
    }
}
