//! A lesson on a game: the line that is being searched, what the ordering remembers, and the step.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::lesson::game::cards::Cards;
use crate::lesson::game::grid::{self, Piece, Tone};
use crate::lesson::game::quiz::GameQuiz;
use crate::lesson::game::{GameTrace, memory};
use crate::lesson::quiz::Reply;
use crate::output::text;
use crate::state::GameLesson;
use crate::tui::field;
use crate::tui::look::{ACCENT, BAD, FAINT, GOOD, PLAIN, SELECTED, STRONG};
use crate::tui::widgets::{Screen, bottom, clipped, left, top};

const MEMORY_WIDTH: usize = 29;

pub(super) fn draw(lesson: &GameLesson, screen: &mut Screen, area: Rect) {
    let (first, others) = left(area, (area.width + 2) / lesson.traces.len() as u16 - 2);
    let pickings = [(first, lesson.picked), (others, None)];
    for ((search, cards), (area, picked)) in lesson.searches().zip(lesson.cards()).zip(pickings) {
        draw_search(lesson, search, (cards, picked), screen, area);
    }
}

fn draw_pieces(screen: &mut Screen, area: Rect, pieces: Vec<Piece>) {
    for Piece { x, y, text, tone } in pieces {
        let style = match tone {
            Tone::Plain => PLAIN,
            Tone::Faint => FAINT,
            Tone::Strong => ACCENT,
            Tone::Marked => SELECTED,
            Tone::Changed => STRONG.underlined(),
        };
        screen.put(area, (x, y), &text, style);
    }
}

/// The step's sentence, or the question with the verdict on the last answer.
fn words(lesson: &GameLesson, trace: &GameTrace, step: usize) -> Vec<Line<'static>> {
    let Some(quiz) = &lesson.quiz else {
        return vec![Line::styled(trace.sentence(step), STRONG)];
    };
    let verdict = quiz.last_reply.as_ref().map(|reply| {
        Line::styled(reply.to_string(), if *reply == Reply::Right { GOOD } else { BAD })
    });
    let mut lines = vec![verdict.unwrap_or_else(|| Line::raw(GameQuiz::instructions(trace)))];
    lines.push(Line::styled(quiz.prompt(trace), ACCENT));
    if lesson.is_asking() {
        let mut answer = field::line(&lesson.answer, 16);
        answer.spans.insert(0, Span::raw(format!("{}: ", quiz.form(trace))));
        lines.push(answer);
    }
    lines
}

fn draw_search(
    lesson: &GameLesson,
    (trace, step): (&GameTrace, usize),
    (mut cards, picked): (Cards, Option<usize>),
    screen: &mut Screen,
    area: Rect,
) {
    let (is_alone, width) = (lesson.traces.len() == 1, usize::from(area.width));
    let (about, area) = top(area, 1);
    let heading = if is_alone { &trace.about } else { &trace.name };
    screen.put(about, (0, 0), &clipped(heading, width), if is_alone { FAINT } else { STRONG });

    // The panel grows only for a sentence that needs it, so the boards seldom move.
    let words = words(lesson, trace, step);
    let lines: usize = words.iter().map(|line| text::lines(&line.to_string(), width).len()).sum();
    let (drawing, panel) = bottom(area, lines.max(if is_alone { 3 } else { 5 }) as u16 + 2);
    let shelves = lesson.shelves(trace, step);
    let is_beside = !shelves.is_empty() && (is_alone || width > 70);
    let beside = if is_beside { memory::width(&shelves, MEMORY_WIDTH) as u16 + 2 } else { 0 };
    let (drawing, mut memory) = left(drawing, drawing.width.saturating_sub(beside));
    let size = (drawing.width.into(), drawing.height.into());
    for card in cards.all.iter_mut().filter(|_| screen.ascii) {
        card.note = card.note.replace('≤', "<=").replace('≥', ">=").replace('∞', "inf");
    }
    let tree = grid::tree(trace, &cards, picked, size);
    if !is_beside {
        let used = tree.iter().map(|piece| piece.y + 2).max().unwrap_or(0);
        memory = top(drawing, used as u16).1;
    }
    draw_pieces(screen, drawing, tree);
    draw_pieces(screen, memory, grid::memory(&shelves, memory.width.into()));

    let title = match &lesson.quiz {
        Some(quiz) if lesson.is_asking() => {
            format!(
                "Question {} of {}, {} right so far",
                quiz.answered + 1,
                quiz.total(),
                quiz.right
            )
        }
        _ => format!("Step {} of {}", step + 1, trace.steps.len()),
    };
    let inner = screen.section(panel, &title);
    let key = match trace.playouts {
        Some(_) if is_alone => " visits×mean, for whoever moved there".into(),
        Some(_) => " visits×mean".into(),
        None => format!(" values for {}", trace.player(0)),
    };
    screen.put_right(panel, 0, &key, FAINT);
    let (said, counters) = bottom(inner, 1);
    screen.text(said, words);
    let so_far = trace.counts(step);
    let with_the_whole = format!("{so_far} {}", trace.whole_cost());
    let has_room = with_the_whole.len() <= width && !lesson.is_asking();
    screen.put(counters, (0, 0), if has_room { &with_the_whole } else { &so_far }, PLAIN);
}
