//! Styles that work on light and dark terminals, and the plain forms of a finished frame.

use ratatui::buffer::Buffer;
use ratatui::style::{Color, Style};

use crate::input::is_unprintable;

#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Look {
    pub ascii: bool,
    pub colour: bool,
    pub mouse: bool,
}

pub(super) const PLAIN: Style = Style::new();
pub(super) const STRONG: Style = Style::new().bold();
pub(super) const FAINT: Style = Style::new().dim();
pub(super) const ACCENT: Style = Style::new().fg(Color::Cyan).bold();
pub(super) const SELECTED: Style = Style::new().reversed().bold();
pub(super) const GOOD: Style = Style::new().fg(Color::Green);
pub(super) const CAUTION: Style = Style::new().fg(Color::Magenta);
pub(super) const BAD: Style = Style::new().fg(Color::Red).bold();

/// A series' colour. Its letter or its name always says the same.
pub(super) fn series(index: usize) -> Style {
    const COLOURS: [Color; 5] =
        [Color::Magenta, Color::Cyan, Color::Green, Color::Red, Color::Blue];
    Style::new().fg(COLOURS[index % COLOURS.len()])
}

fn ascii(symbol: char) -> char {
    match symbol {
        '─' => '-',
        '│' => '|',
        '┆' => ':',
        '\u{2500}'..='\u{257f}' | '✓' => '+',
        '±' => '~',
        '█' | '▉' | '▊' | '▋' | '▌' | '▇' | '▆' | '▅' | '▄' => '#',
        '▓' => '%',
        '▒' => '+',
        '\u{2580}'..='\u{259f}' => ':',
        '▲' | '↑' => '^',
        '▼' | '↓' => 'v',
        '←' | '◀' => '<',
        '→' | '▶' => '>',
        '−' => '-',
        '×' => '*',
        '÷' => '/',
        '●' => 'O',
        '\u{2800}' => ' ',
        '·' | '•' | '…' | '\u{2801}'..='\u{28ff}' => '.',
        _ => '?',
    }
}

impl Look {
    /// Takes out what this terminal must not be sent.
    pub(super) fn finish(self, buffer: &mut Buffer) {
        for cell in &mut buffer.content {
            if cell.symbol().contains(is_unprintable) {
                cell.set_char(' ');
            }
            if !self.colour {
                (cell.fg, cell.bg) = (Color::Reset, Color::Reset);
            }
            if let Some(symbol) =
                cell.symbol().chars().find(|symbol| self.ascii && !symbol.is_ascii())
            {
                cell.set_char(ascii(symbol));
            }
        }
    }
}
