//! A lesson's prose as styled lines.

use crate::learn::lesson::{Block, TextRun, Voice, in_notation};
use crate::step::Role;
use crate::tui::prelude::*;

pub fn spans(runs: &[TextRun], canvas: &Canvas) -> Vec<Span<'static>> {
    let theme = canvas.theme;
    let span = |run: &TextRun| {
        let style = match run.voice {
            Voice::Literal => return Span::styled(canvas.keys.fill(&run.words), theme.key),
            Voice::Plain => theme.text,
            Voice::Term => theme.title,
            Voice::Stressed => theme.text.italic(),
            Voice::Role(role) => theme.role_text(role),
        };
        Span::styled(in_notation(&run.words, canvas.settings.notation), style)
    };
    runs.iter().map(span).collect()
}

pub fn lines(blocks: &[Block], canvas: &Canvas, width: u16) -> Vec<Line<'static>> {
    let theme = canvas.theme;
    let wrap = |runs, width| prose::wrap(spans(runs, canvas), width);
    let mut lines = Vec::new();
    for (index, block) in blocks.iter().enumerate() {
        match (index.checked_sub(1).map(|before| &blocks[before]), block) {
            (None | Some(Block::Heading(_)), _) | (Some(Block::Item(_)), Block::Item(_)) => {}
            _ => lines.push(Line::default()),
        }
        match block {
            Block::Heading(runs) => {
                lines.extend(prose::wrap(runs.iter().map(|run| Span::styled(&run.words, theme.title)), width));
            }
            Block::Paragraph(runs) => lines.extend(wrap(runs, width)),
            Block::Item(runs) => {
                for (row, mut line) in wrap(runs, width.saturating_sub(2)).into_iter().enumerate() {
                    line.spans
                        .insert(0, Span::styled(if row == 0 { theme.glyph("• ", "- ") } else { "  " }, theme.dim));
                    lines.push(line);
                }
            }
            Block::Sketch(sketch) => {
                lines.extend(sketch.lines().map(|row| sketch_row(row, theme)));
                if sketch.split_whitespace().any(|word| word == "x") {
                    lines.push(sketch_row(" x marks a removal", theme));
                }
            }
        }
    }
    lines
}

/// Candidates stand out, an `x` is a removal, and the grid recedes.
fn sketch_row(row: &str, theme: &Theme) -> Line<'static> {
    let piece = |word: &str| {
        let style = match word.trim_end() {
            "x" => theme.role_text(Role::Remove),
            digits if digits.bytes().all(|symbol| symbol.is_ascii_digit()) => theme.title,
            _ => theme.dim,
        };
        let is_rule = word.contains("--");
        let drawn = word.chars().map(|symbol| match symbol {
            '|' => theme.glyph('│', symbol),
            '.' if !word.contains(char::is_alphanumeric) => theme.glyph('·', symbol),
            '-' if is_rule => theme.glyph('─', symbol),
            '+' if is_rule => theme.glyph('┼', symbol),
            _ => symbol,
        });
        Span::styled(drawn.collect::<String>(), style)
    };
    row.split_inclusive(' ').map(piece).collect()
}
