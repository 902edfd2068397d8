//! The lesson: the tree, the step's sentence, its line of pseudocode and the counters.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::lesson::figure::Scene;
use crate::lesson::figure::grid::{Grid, Role};
use crate::lesson::quiz::Reply;
use crate::lesson::{Notation, Pseudocode, Status};
use crate::state::Action;
use crate::state::Lesson;
use crate::state::Session;
use crate::tui::field;
use crate::tui::look::{ACCENT, BAD, FAINT, GOOD, PLAIN, SELECTED, STRONG};
use crate::tui::widgets::{Screen, bottom, clipped, top};

/// The rule, the sentence, the line of code and the counters.
const PANEL_HEIGHT: u16 = 6;

pub(super) fn draw(session: &Session, screen: &mut Screen, area: Rect) {
    let (lesson, trace) = (&session.lesson, &session.lesson.trace);
    let notation = if screen.ascii { Notation::Ascii } else { Notation::Symbols };

    let scene = Scene { notation, ..lesson.scene() };
    let mut grid = Grid::new(&scene, area.width.into(), &lesson.folded);

    let (conventions, area) = top(area, 1);
    let horizon = if trace.tree.has_horizon {
        format!("horizon {}, ", trace.tree.depth())
    } else {
        String::new()
    };
    let rules =
        trace.conventions.line_within(usize::from(area.width).saturating_sub(horizon.len()));
    screen.put(conventions, (0, 0), &clipped(&(horizon + &rules), area.width.into()), FAINT);
    let panel_height = PANEL_HEIGHT + if lesson.quiz.is_some() { 2 } else { 0 };
    let code_height = Pseudocode::MOST_LINES as u16 + 1;
    let roomy = usize::from(area.height) >= grid.height() + usize::from(panel_height + code_height);
    let (area, code) = bottom(area, if roomy { code_height } else { 0 });
    let (drawing, panel) = bottom(area, panel_height);
    grid.stretch(usize::from(drawing.height).saturating_sub(1));
    let spare = usize::from(drawing.height).saturating_sub(grid.height() + 2) as u16;
    let (drawing, history) = bottom(drawing, if spare >= 6 { spare } else { 0 });
    draw_history(lesson, screen, history);
    draw_tree(lesson, screen, drawing, &scene, &grid);
    draw_panel(lesson, screen, panel, roomy);
    draw_code(lesson, screen, code);
}

/// Where a drawing of `size` starts, so that `focus` is within `room`. Negative centres it.
fn offset(focus: usize, size: usize, room: u16) -> isize {
    let (focus, size, room) = (focus as isize, size as isize, room as isize);
    if size <= room { (size - room) / 2 } else { (focus - room / 2).clamp(0, size - room) }
}

fn draw_tree(lesson: &Lesson, screen: &mut Screen, area: Rect, scene: &Scene, grid: &Grid) {
    let focus = lesson.focus();
    let left = offset(grid.centre(focus), grid.width, area.width);
    let up = offset(grid.row(lesson.trace.tree.nodes[focus].ply) + 1, grid.height(), area.height);
    let columns = left.max(0) as usize..(left + area.width as isize) as usize;
    for piece in grid.pieces(scene, columns.clone()) {
        let Some(y) = piece.y.checked_add_signed(-up) else { continue };
        let style = match (piece.role, piece.status) {
            (Role::Label, _) if piece.node == focus => SELECTED,
            (Role::Note, Status::Pruned) => BAD,
            (_, Status::Pruned) | (Role::Branch, Status::Unseen | Status::Done) => FAINT,
            (Role::Label | Role::Note, Status::Open) => ACCENT,
            (Role::Label, Status::Done) => STRONG,
            (Role::Note, _) if lesson.trace.tree.nodes[piece.node].leaf.is_some() => GOOD,
            _ => PLAIN,
        };
        // A label cut by the edge could be misread, so it is left out.
        let whole = |&x: &usize| x + piece.text.width() <= area.width.into();
        if let Some(x) = piece.x.checked_add_signed(-left).filter(whole) {
            let taken = screen.put(area, (x, y), &piece.text, style);
            screen
                .targets
                .extend((piece.role == Role::Label).then_some((taken, Action::Select(piece.node))));
        }
    }
    screen.put(area, (0, 0), if left > 0 { "◀ more" } else { "" }, STRONG);
    screen.put_right(area, 0, if columns.end < grid.width { "more ▶ " } else { "" }, STRONG);
    screen.more_marks(area, up > 0, up + (area.height as isize) < grid.height() as isize);
}

fn draw_panel(lesson: &Lesson, screen: &mut Screen, area: Rect, code_is_shown: bool) {
    let (trace, step) = (&lesson.trace, &lesson.trace.steps[lesson.cursor]);
    let scene = lesson.scene();
    let under = match () {
        () if scene.true_values => "true values",
        () if scene.node_types => "node types",
        () if trace.conventions.prunes() => "[alpha,beta]",
        () => "values so far",
    };
    let chance = if trace.has_chance { " ● chance" } else { "" };
    let title = match &lesson.quiz {
        Some(quiz) if lesson.is_asking() => format!(
            "Question {} of {}, {} right so far",
            quiz.answered + 1,
            quiz.total(),
            quiz.right
        ),
        _ => format!(
            "Step {} of {}, {}",
            lesson.cursor + 1,
            trace.steps.len(),
            if lesson.playing { "playing" } else { "paused" }
        ),
    };
    let inner = screen.section(area, &title);
    screen.put_right(area, 0, &format!(" ▲ MAX ▼ MIN{chance}, {under}"), FAINT);
    let (words, counters) = bottom(inner, 2);
    let mut lines = vec![Line::styled(
        trace.sentence(lesson.cursor),
        if lesson.quiz.is_some() { PLAIN } else { STRONG },
    )];
    if let Some(quiz) = &lesson.quiz {
        let mut question =
            if lesson.is_asking() { field::line(&lesson.answer, 20) } else { Line::default() };
        question.spans.insert(0, Span::styled(quiz.prompt(trace) + " ", ACCENT));
        let feedback = quiz.last_reply.as_ref().map(|reply| {
            Line::styled(reply.to_string(), if *reply == Reply::Right { GOOD } else { BAD })
        });
        let (said, asked) = bottom(words, 1);
        screen.render(asked, question);
        screen.text(said, feedback.into_iter().chain(lines));
    } else {
        if !code_is_shown {
            let code = trace.pseudocode();
            let (function, line) = code.place(trace, lesson.cursor);
            lines.push(Line::styled(
                format!("▶ {}", code.functions()[function][line].trim()),
                ACCENT,
            ));
        }
        screen.text(words, lines);
    }
    let totals = step.totals;
    let span = match trace.conventions.deepening {
        true => format!("Pass {}", trace.pass_of(lesson.cursor).number),
        false => "So far".into(),
    };
    let so_far = match trace.conventions.prunes() {
        true => format!(
            "{span}: examined {}, pruned {}, cutoffs {}.",
            totals.examined,
            totals.pruned,
            totals.cutoffs_in_words()
        ),
        false => format!("{span}: examined {}.", totals.examined),
    };
    screen.put(counters, (0, 0), &so_far, PLAIN);
    if !lesson.is_asking() {
        let range = trace
            .unknown
            .as_ref()
            .map(|unknown| format!("{} x: next range.", trace.cases()[unknown.current()]));
        let whole = range.unwrap_or_else(|| trace.whole_cost());
        screen.put(counters, (0, 1), &clipped(&whole, counters.width.into()), PLAIN);
    }
}

fn draw_history(lesson: &Lesson, screen: &mut Screen, area: Rect) {
    let inner = screen.section(area, "Earlier steps");
    for (y, index) in (lesson.cursor.saturating_sub(inner.height.into())..lesson.cursor).enumerate()
    {
        let line = format!("{:>4}. {}", index + 1, lesson.trace.sentence(index));
        screen.put(inner, (0, y), &clipped(&line, inner.width.into()), FAINT);
    }
}

fn draw_code(lesson: &Lesson, screen: &mut Screen, area: Rect) {
    const COLUMN: usize = 56;
    let inner = screen.section(area, "Pseudocode");
    let code = lesson.trace.pseudocode();
    let (functions, current) = (code.functions(), code.place(&lesson.trace, lesson.cursor));
    // As many functions as fit stand side by side, and the one at work is always among them.
    let columns = (usize::from(area.width) / COLUMN).max(1);
    let first = (current.0 + 1).saturating_sub(columns);
    for (function, lines) in functions.iter().enumerate().skip(first).take(columns) {
        for (y, line) in lines.iter().enumerate() {
            let (mark, style) =
                if (function, y) == current { ('▶', ACCENT) } else { (' ', PLAIN) };
            screen.put(inner, ((function - first) * COLUMN, y), &format!("{mark} {line}"), style);
        }
    }
}
