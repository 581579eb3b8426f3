//! Turns a drawn screen into text for snapshot tests, styles and all.

use std::fmt::Write;

use ratatui::buffer::{Buffer, Cell};

/// The characters alone, a line for each row.
pub fn text(buffer: &Buffer) -> String {
    map(buffer, |cell| cell.symbol().to_owned())
}

/// The characters, then a map with a letter for each style, then what the letters mean.
/// The style of the top left corner is a space.
pub fn styled(buffer: &Buffer) -> String {
    let mut styles = Vec::new();
    let letters = || [' '].into_iter().chain('a'..='z').chain('A'..='Z').chain('À'..);
    let map = map(buffer, |cell| {
        // A blank's ink cannot be seen, unless an attribute shows it.
        let inked = cell.symbol() != " " || !cell.modifier.is_empty();
        let style = (inked.then_some(cell.fg), cell.bg, cell.modifier);
        if !styles.contains(&style) {
            styles.push(style);
        }
        letters().zip(&styles).filter(|&(_, other)| *other == style).map(|(letter, _)| letter).collect()
    });
    let mut out = format!("{}\n{map}\n", text(buffer));
    for (letter, (fg, bg, modifier)) in letters().zip(styles) {
        let ink = fg.map_or_else(|| "blank".to_owned(), |fg| fg.to_string());
        let attributes: String = modifier.iter_names().map(|(name, _)| format!(" {}", name.to_lowercase())).collect();
        writeln!(out, "'{letter}' {ink} on {bg}{attributes}").unwrap();
    }
    out
}

fn map(buffer: &Buffer, mut show: impl FnMut(&Cell) -> String) -> String {
    let rows = buffer.content.chunks(buffer.area.width.max(1).into());
    rows.map(|row| format!("{}\n", row.iter().map(&mut show).collect::<String>().trim_end())).collect()
}
