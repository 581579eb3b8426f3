//! Grids and explanations for people to read on a terminal.

use crossterm::style::{Color, ContentStyle, Stylize};

use super::output::Style;
use crate::board::{Cell, Digit, Notation, Position, Rules};
use crate::scan::Scan;
use crate::step::{Frame, Role, Step, Target, Text, say};

/// The terminal's own palette, which suits its background whether dark or light.
fn role_style(role: Role) -> ContentStyle {
    let colour = match role {
        Role::Base | Role::ColourA => Color::DarkCyan,
        Role::Cover | Role::Focus | Role::ColourC => Color::Blue,
        Role::Fin | Role::Assumed | Role::On | Role::ColourD | Role::Violet => Color::Magenta,
        Role::Pivot | Role::ColourB | Role::Off | Role::Yellow => Color::DarkYellow,
        Role::Conflict | Role::Remove => Color::Red,
        Role::Either | Role::Place | Role::Green => Color::DarkGreen,
    };
    ContentStyle::new().with(colour).bold()
}

fn paint(text: impl ToString, style: ContentStyle, colour: bool) -> String {
    if colour { style.apply(text.to_string()).to_string() } else { text.to_string() }
}

/// Rules the boxes around cells that are `width` columns wide. `draw` gives a cell's text and its visible width.
fn grid(rules: &Rules, width: usize, draw: impl Fn(Cell) -> (String, usize)) -> String {
    let size = rules.size();
    let (tall, wide) = rules.shape().box_sides();
    let rule = |[left, middle, right]: [&str; 3]| {
        format!("{left}{}{right}\n", vec!["─".repeat(wide * (width + 1) + 1); size / wide].join(middle))
    };
    let mut text = rule(["┌", "┬", "┐"]);
    for cell in rules.cells() {
        let (row, column) = (rules.row_of(cell), rules.column_of(cell));
        if column == 0 && row > 0 && row % tall == 0 {
            text += &rule(["├", "┼", "┤"]);
        }
        let (content, used) = draw(cell);
        let (before, after) = (if column % wide == 0 { "│ " } else { "" }, if column + 1 == size { "│\n" } else { "" });
        text += &format!("{before}{content}{}{after}", " ".repeat(width + 1 - used));
    }
    text + &rule(["└", "┴", "┘"])
}

fn digit_style(is_given: bool) -> ContentStyle {
    if is_given { ContentStyle::new().bold() } else { ContentStyle::new().blue() }
}

fn value(position: &Position, cell: Cell, digit: Digit, colour: bool) -> String {
    paint(digit, digit_style(position.is_given(cell)), colour)
}

/// The large digits of a picture, with the doubtful cells reversed.
pub fn scan(scan: &Scan, rules: &Rules, colour: bool) -> String {
    grid(rules, 1, |cell| {
        let reading = scan.reading(cell);
        let style = reading.digit.map(|_| digit_style(reading.is_given)).unwrap_or_default();
        let style = if reading.is_doubtful { style.reverse() } else { style };
        (paint(reading.digit.map_or('·', Digit::symbol), style, colour), 1)
    })
}

pub fn puzzle(position: &Position, colour: bool) -> String {
    let draw = |cell| position.value(cell).map_or("·".to_owned(), |digit| value(position, cell, digit, colour));
    grid(position.rules(), 1, |cell| (draw(cell), 1))
}

pub fn solution(position: &Position, solution: &[Digit], colour: bool) -> String {
    grid(position.rules(), 1, |cell| (value(position, cell, solution[cell.index()], colour), 1))
}

/// Every candidate, with a frame's roles in colour. A filled cell is in brackets.
pub fn marks(position: &Position, frame: Option<&Frame>, colour: bool) -> String {
    let rules = position.rules();
    let role = |target: Target| frame?.role_of(target);
    let width = rules.cells().map(|cell| position.candidates(cell).len()).fold(3, usize::max);
    grid(rules, width, |cell| {
        if let Some(digit) = position.value(cell) {
            let style = role(cell.into()).map_or(ContentStyle::new().bold(), role_style);
            return (paint(format!("[{digit}]"), style, colour), 3);
        }
        let mark = |digit: Digit| match role(cell.with(digit).into()) {
            Some(role) => paint(digit, role_style(role).reverse(), colour),
            None => digit.to_string(),
        };
        (position.candidates(cell).iter().map(mark).collect(), position.candidates(cell).len())
    })
}

/// The technique's name and the whole explanation.
pub fn explanation(rules: &Rules, step: &Step, style: Style) -> String {
    let colour = style == Style::Terminal { colour: true };
    let mut text = paint(step.technique.name(), ContentStyle::new().bold(), colour) + ": ";
    let lines = step.frames.iter().map(|frame| say!("{}{}", "   ".repeat(frame.depth + 1), &frame.text));
    let told = if style == Style::Pipe { step.text() } else { say!("\n{}", Text::join(lines, "\n")) };
    for (words, role) in told.spans(rules, Notation::RowColumn) {
        text += &paint(words, role.map(role_style).unwrap_or_default(), colour);
    }
    if let Some(eureka) = &step.eureka {
        text += &format!("\n   {eureka}");
    }
    text
}
