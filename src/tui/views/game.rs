//! A lesson on a game: the line that is being searched, what the ordering remembers, and the step.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::lesson::game::GameTrace;
use crate::lesson::game::grid::{self, Piece, Tone};
use crate::lesson::quiz::Reply;
use crate::output::text;
use crate::state::GameLesson;
use crate::tui::field;
use crate::tui::look::{ACCENT, BAD, FAINT, GOOD, PLAIN, SELECTED, STRONG};
use crate::tui::widgets::{Screen, bottom, clipped, left, top};

const MEMORY_WIDTH: u16 = 29;

pub(super) fn draw(lesson: &GameLesson, screen: &mut Screen, area: Rect) {
    let (first, others) = left(area, (area.width + 2) / lesson.traces.len() as u16 - 2);
    for (number, (trace, area)) in lesson.traces.iter().zip([first, others]).enumerate() {
        draw_search(lesson, trace, lesson.picked.filter(|_| number == 0), screen, area);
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
fn words(lesson: &GameLesson, trace: &GameTrace) -> Vec<Line<'static>> {
    let Some(quiz) = &lesson.quiz else {
        return vec![Line::styled(trace.sentence(lesson.cursor), STRONG)];
    };
    let verdict = quiz.last_reply.as_ref().map(|reply| {
        Line::styled(reply.to_string(), if *reply == Reply::Right { GOOD } else { BAD })
    });
    let mut lines = vec![verdict.unwrap_or_else(|| Line::raw(quiz.instructions()))];
    lines.push(Line::styled(quiz.prompt(trace), ACCENT));
    if lesson.is_asking() {
        let mut answer = field::line(&lesson.answer, 16);
        answer.spans.insert(0, Span::raw(format!("A move, and {}: ", quiz.reasons.join(" or "))));
        lines.push(answer);
    }
    lines
}

fn draw_search(
    lesson: &GameLesson,
    trace: &GameTrace,
    picked: Option<usize>,
    screen: &mut Screen,
    area: Rect,
) {
    let (is_alone, width) = (lesson.traces.len() == 1, usize::from(area.width));
    let (about, area) = top(area, 1);
    let heading = if is_alone { &trace.about } else { &trace.name };
    screen.put(about, (0, 0), &clipped(heading, width), if is_alone { FAINT } else { STRONG });

    // The panel grows only for a sentence that needs it, so the boards seldom move.
    let words = words(lesson, trace);
    let lines: usize = words.iter().map(|line| text::lines(&line.to_string(), width).len()).sum();
    let (drawing, panel) = bottom(area, lines.max(if is_alone { 3 } else { 5 }) as u16 + 2);
    let shelves = if is_alone || width > 70 { trace.memory(lesson.cursor) } else { Vec::new() };
    let beside = if shelves.is_empty() { 0 } else { MEMORY_WIDTH + 2 };
    let (drawing, memory) = left(drawing, drawing.width.saturating_sub(beside));
    let size = (drawing.width.into(), drawing.height.into());
    let mut cards = lesson.cards(trace);
    for card in cards.all.iter_mut().filter(|_| screen.ascii) {
        card.note = card.note.replace('≤', "<=").replace('≥', ">=").replace('∞', "inf");
    }
    draw_pieces(screen, drawing, grid::tree(trace, &cards, picked, size));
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
        _ => format!("Step {} of {}", trace.steps.len().min(lesson.cursor + 1), trace.steps.len()),
    };
    let inner = screen.section(panel, &title);
    screen.put_right(panel, 0, &format!(" values for {}", trace.player(0)), FAINT);
    let (said, counters) = bottom(inner, 1);
    screen.text(said, words);
    let so_far = trace.counts(lesson.cursor);
    let with_the_whole = format!("{so_far} {}", trace.whole_cost());
    let has_room = with_the_whole.len() <= width && !lesson.is_asking();
    screen.put(counters, (0, 0), if has_room { &with_the_whole } else { &so_far }, PLAIN);
}
