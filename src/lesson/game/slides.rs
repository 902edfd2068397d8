//! The picture of a step as SVG for a screen or a slide, and a build of them as a Beamer frame.

use minijinja::context;

use super::cards::{Cards, Room};
use super::picture::{Group, LINE, Part, Picture, Role};
use super::timeline::Timeline;
use super::trace::GameTrace;
use crate::game::Pieces;
use crate::lesson::Status;
use crate::lesson::figure::geometry::MARGIN;
use crate::lesson::figure::{beamer, svg};
use crate::output::escape::latex;
use crate::output::template;

const STYLE: &str = "<style>\
.tree .move{font-size:17px;font-weight:bold}.tree .window,.tree .entry,.tree .man{font-size:16px}\
.tree .entry,.tree .heading{text-anchor:start}.tree .heading{font-size:17px;font-weight:bold}\
.tree .man{font-size:18px}.tree .rule{stroke:#999}.tree .mark{stroke:#000;stroke-width:2;fill:none}\
.tree .dark{fill:#d5d0c4}.tree .touched{fill:#ffb94f}.tree .first{fill:#b3300b}.tree .second{fill:#fff;stroke:#0b3d91;stroke-width:2}\
.tree .pruned .mark,.tree .pruned circle,.tree .pruned .touched,.tree .unseen .touched{opacity:.4}\
</style>";
const CHESSMEN: [(&str, &str); 2] = [("KQRBNP", "♔♕♖♗♘♙"), ("kqrbnp", "♚♛♜♝♞♟")];

/// The room for the cards of one of so many searches side by side.
pub(crate) fn room(traces: &[GameTrace], hides_the_order: bool) -> Room {
    let (across, whole) = match (traces.len(), traces[0].pieces) {
        (1, Some(Pieces::Chessmen)) => (5, 6),
        (1, Some(Pieces::Marks)) => (9, 12),
        (1, Some(Pieces::Discs) | None) => (7, 9),
        (_, Some(Pieces::Marks)) => (4, 0),
        _ if traces[0].playouts.is_some() => (5, 0),
        _ => (3, 0),
    };
    match hides_the_order && traces[0].playouts.is_none() {
        true => Room { across: across.max(9), whole: 0, hides_the_order },
        false => Room { across, whole, hides_the_order },
    }
}

/// The trees side by side, each with its `cards` at its own one of the `steps`.
fn trees(traces: &[GameTrace], cards: &[Cards], steps: &[usize]) -> Picture {
    let mut picture = Picture::default();
    for ((trace, cards), &step) in traces.iter().zip(cards).zip(steps) {
        let unit = if trace.playouts.is_some() { "playouts" } else { "leaves" };
        let heading = format!("{}: {unit} {}", trace.name, trace.steps[step].leaves);
        picture.add_tree(trace, cards, if traces.len() > 1 { &heading } else { "" });
    }
    picture
}

/// The trees at their `steps`, and beside a single one what its search remembers.
fn with_memory(traces: &[GameTrace], steps: &[usize]) -> Picture {
    let cards = |(own, &step): (&GameTrace, &usize)| own.cards(step, room(traces, false));
    let cards: Vec<Cards> = traces.iter().zip(steps).map(cards).collect();
    let mut picture = trees(traces, &cards, steps);
    if let [only] = traces {
        picture.add_memory(&only.memory(steps[0]));
    }
    picture
}

fn chessman(letter: &str) -> String {
    let glyph = |(letters, glyphs): (&str, &str)| glyphs.chars().nth(letters.find(letter)?);
    // The second character keeps a phone from drawing a pawn as an emoji.
    CHESSMEN.into_iter().find_map(glyph).map_or(letter.into(), |glyph| format!("{glyph}\u{fe0e}"))
}

fn part_as_svg(part: &Part) -> String {
    let line = |class: &str, (x, y), (to_x, to_y)| {
        format!("<path class=\"{class}\" d=\"M{x} {y}L{to_x} {to_y}\"/>")
    };
    let rectangle = |class: &str, (x, y), (width, height)| {
        format!(
            "<rect class=\"{class}\" x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\"/>"
        )
    };
    let circle = |class: &str, (x, y), radius| {
        format!("<circle class=\"{class}\" cx=\"{x}\" cy=\"{y}\" r=\"{radius}\"/>")
    };
    match *part {
        Part::Edge(from, to) => line("edge", from, to),
        Part::Rule(from, to) => line("rule", from, to),
        Part::Frame(corner, size) => rectangle("shape", corner, size),
        Part::Patch { corner, size, is_marked } => {
            rectangle(if is_marked { "touched" } else { "dark" }, corner, size)
        }
        Part::Cross((x, y), reach) => {
            line("mark", (x - reach, y - reach), (x + reach, y + reach))
                + &line("mark", (x + reach, y - reach), (x - reach, y + reach))
        }
        Part::Ring(middle, radius) => circle("mark", middle, radius),
        Part::Disc { middle, radius, side } => circle(["first", "second"][side], middle, radius),
        Part::Words(role, place, ref words) => match role {
            Role::Move => svg::text("move", place, words),
            Role::Window => svg::text("window", place, words),
            Role::Small => svg::text("note", place, words),
            Role::Chessman => svg::text("man", place, &chessman(words)),
            Role::Heading => svg::text("heading", place, words),
            Role::Entry => svg::text("entry", place, words),
        },
    }
}

fn as_svg(picture: &Picture) -> String {
    let group = |group: &Group| {
        let parts: String = group.parts.iter().map(part_as_svg).collect();
        let here = if group.is_here { " here" } else { "" };
        // Only a card is a group, so that a script can count them.
        group.status.map_or(parts.clone(), |status| {
            format!("<g class=\"{}{here}\">{parts}</g>\n", svg::class_of(status))
        })
    };
    STYLE.to_owned() + &picture.groups.iter().map(group).collect::<String>()
}

/// The trees alone for a screen, with the drawing's width and height.
#[cfg(any(test, feature = "web"))]
pub(crate) fn screen_drawing(
    traces: &[GameTrace],
    cards: &[Cards],
    steps: &[usize],
) -> (String, usize, usize) {
    let picture = trees(traces, cards, steps);
    (svg::enclosed(picture.width, picture.height, &as_svg(&picture)), picture.width, picture.height)
}

fn about(traces: &[GameTrace]) -> String {
    traces.iter().map(|trace| trace.about.as_str()).collect::<Vec<_>>().join(" ")
}

/// A sentence to add to the legend, where a picture does not show the players' letters.
pub(crate) fn key_to_the_pieces(trace: &GameTrace) -> &'static str {
    if trace.pieces == Some(Pieces::Discs) {
        " X has the solid discs, and O the rings."
    } else {
        ""
    }
}

/// What is said under the frame after so many steps are `taken`. The first frame sets the scene.
fn caption(traces: &[GameTrace], taken: usize) -> String {
    let Some(cursor) = taken.checked_sub(1) else { return traces[0].legend() };
    let timeline = Timeline::of(traces);
    let said = |(trace, step): (&GameTrace, usize)| match traces {
        [_] => trace.sentence(step),
        _ => format!("{}: {}", trace.name, trace.sentence(step)),
    };
    let said: Vec<String> = traces.iter().zip(timeline.at(cursor)).map(said).collect();
    format!("Step {taken} of {}. {}", timeline.steps(), said.join("\n"))
}

/// The picture after each number of steps `taken`, and a size that holds any of them.
fn frames(traces: &[GameTrace], taken: &[usize]) -> (Vec<Picture>, usize, usize) {
    let timeline = Timeline::of(traces);
    let picture = |taken: &usize| with_memory(traces, &timeline.at(taken.saturating_sub(1)));
    let pictures: Vec<Picture> = taken.iter().map(picture).collect();
    let width = pictures.iter().map(|picture| picture.width).max().unwrap_or(0);
    let height = pictures.iter().map(|picture| picture.height).max().unwrap_or(0);
    (pictures, width, height)
}

/// A slide of 16 by 9 for each number of steps `taken`. All have one size.
pub(crate) fn slides(traces: &[GameTrace], taken: &[usize], has_caption: bool) -> Vec<String> {
    const PITCH: usize = 24;
    let (pictures, least_width, top) = frames(traces, taken);
    let small_print =
        format!("{} {}{}", about(traces), traces[0].legend(), key_to_the_pieces(&traces[0]));
    let captions = |width: usize| -> Vec<Vec<String>> {
        let lines = |&taken: &usize| {
            caption(traces, taken).lines().flat_map(|line| svg::lines(line, width, 18)).collect()
        };
        taken.iter().map(|taken| if has_caption { lines(taken) } else { Vec::new() }).collect()
    };
    let small_lines =
        |width: usize| if has_caption { svg::lines(&small_print, width, 13) } else { Vec::new() };
    let least_width = least_width.max(720);
    let most_lines = captions(least_width).iter().map(Vec::len).max().unwrap_or(0);
    let least_height = top + most_lines * PITCH + small_lines(least_width).len() * LINE + MARGIN;
    let width = least_width.max(least_height * 16 / 9 + 1).next_multiple_of(16);
    let height = width * 9 / 16;
    // A low picture and its caption stand in the middle.
    let down = (height - least_height) / 2;
    let slide = |(picture, caption): (&Picture, Vec<String>)| {
        let mut content = format!(
            "<svg x=\"{}\" y=\"{down}\" overflow=\"visible\">{}</svg>\n",
            (width - picture.width) / 2,
            as_svg(picture)
        );
        for (number, line) in caption.iter().enumerate() {
            content +=
                &svg::text("outcome", (MARGIN, down + top + PITCH / 2 + number * PITCH), line);
        }
        for (number, line) in small_lines(width).iter().rev().enumerate() {
            content += &svg::text("caption", (MARGIN, height - MARGIN - number * LINE), line);
        }
        svg::enclosed(width, height, &content)
    };
    pictures.iter().zip(captions(width)).map(slide).collect()
}

fn as_tikz(group: &Group) -> String {
    let (line, fill) = beamer::line_and_fill(group.status.unwrap_or(Status::Unseen));
    let ink = if group.status == Some(Status::Pruned) { "gray" } else { "black" };
    let here = if group.is_here { ", ultra thick" } else { "" };
    let command = |part: &Part| match *part {
        Part::Edge(from, to) => format!("\\draw[{line}] {from:?} -- {to:?};"),
        Part::Rule(from, to) => format!("\\draw[gray] {from:?} -- {to:?};"),
        Part::Frame(corner, size) => {
            format!("\\draw[{line}, fill={fill}{here}] {corner:?} rectangle +{size:?};")
        }
        Part::Patch { corner, size, is_marked } => {
            format!(
                "\\fill[{}] {corner:?} rectangle +{size:?};",
                if is_marked { "orange!60" } else { "black!15" }
            )
        }
        Part::Cross(middle, r) => format!(
            "\\draw[thick, {ink}] {middle:?} +(-{r},-{r}) -- +({r},{r}) +({r},-{r}) -- +(-{r},{r});"
        ),
        Part::Ring(middle, radius) => format!("\\draw[thick, {ink}] {middle:?} circle ({radius});"),
        Part::Disc { middle, radius, side } => {
            format!(
                "\\{} {middle:?} circle ({radius});",
                ["fill[red!70!black]", "draw[thick, blue!60!black]"][side]
            )
        }
        Part::Words(role, place, ref words) => {
            let style = match role {
                Role::Move => "font=\\footnotesize\\bfseries",
                Role::Window => "small, window",
                Role::Small | Role::Chessman => "small",
                Role::Heading => "anchor=west, font=\\footnotesize\\bfseries",
                Role::Entry => "small, anchor=west",
            };
            format!("\\node[text={ink}, {style}] at {place:?} {{{}}};", latex(words))
        }
    };
    // TeX reads a line at a time, and has a limit on its length.
    group.parts.iter().map(command).collect::<Vec<_>>().join("\n")
}

/// A whole document with one frame, which has an overlay for each number of steps `taken`.
pub(crate) fn beamer(traces: &[GameTrace], taken: &[usize], has_caption: bool) -> String {
    let (pictures, width, height) = frames(traces, taken);
    let share_of_height = if has_caption { 0.6 } else { 0.9 };
    let drawing = |picture: &Picture| picture.groups.iter().map(as_tikz).collect::<String>();
    let values = context! {
        has_other_scripts => false,
        has_caption,
        title => traces.iter().map(|trace| trace.name.as_str()).collect::<Vec<_>>().join(" beside "),
        width,
        height,
        in_text_heights => format!("{:.3}", share_of_height * width as f64 / height as f64),
        drawing => beamer::overlays(&pictures, drawing),
        captions => beamer::overlays(taken, |&taken| beamer::caption(&caption(traces, taken).replace('\n', " "))),
        about => about(traces),
    };
    template::latex(include_str!("../figure/beamer.tex"), values)
}
