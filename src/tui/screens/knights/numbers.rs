//! The chart against k, the table against n, and the formula.

use num_bigint::BigInt;

use super::Knights;
use super::text::{self, marked};
use crate::knights::{Board, ByPieces, Formula, Pieces, Question, grouped, log10};
use crate::tui::prelude::*;
use crate::tui::widgets::{Bar, cells, height, paragraph, split_bottom, split_top};

/// The rows of the table.
pub fn sides() -> Vec<u64> {
    (1..=30).chain([50, 100, 1000, 1_000_000, 1_000_000_000]).collect()
}

/// The chart's k for this question, unless it has armies of different sizes or every k.
pub fn charted(pieces: &Pieces) -> Option<usize> {
    let sizes = pieces.sizes();
    sizes.first().filter(|&first| sizes.iter().all(|size| size == first)).map(|&size| size as usize)
}

impl Knights {
    pub(super) fn draw_chart(&mut self, area: Rect, canvas: &mut Canvas) {
        let theme = canvas.theme;
        let (top, rest) = split_top(area, 2);
        let each = if self.armies() > 1 { " in each army" } else { "" };
        let scale = if self.linear_scale { "linear" } else { "logarithmic" };
        let title = format!("{{Placements against k}}, the number of pieces{each}, on a {scale} scale");
        canvas.put(Paragraph::new(marked(&title, theme, top.width)), top);
        let Some(ByPieces { counts, complete }) = self.chart.value().filter(|chart| !chart.counts.is_empty()) else {
            return canvas.put(self.chart.waiting(self.slow, theme), rest);
        };
        let (last, chosen) = (counts.len() - 1, charted(&self.question.pieces));
        let peak = (0..=last).rev().max_by_key(|&k| &counts[k]).unwrap_or(0);
        let note = if *complete {
            let (fullest, most) = (text::number(&counts[last], 30), text::number(&counts[peak], 40));
            let ways = if fullest == "1" { "way" } else { "ways" };
            format!("At most {{{last}}} fit{each}, in {fullest} {ways}. The peak is at k = {{{peak}}}, with {most}.")
        } else {
            format!("The chart stops at k = {last}: more would take long to count on this board.")
        };
        let note = marked(&note, theme, area.width);
        let (plot, bottom) = split_bottom(rest, height(&note) + 1);
        canvas.put(Paragraph::new(note), split_top(bottom, 1).1);

        let highest = log10(&counts[peak]);
        let level = |log: f64| if self.linear_scale { 10_f64.powf(log - highest) } else { log / highest.max(1.0) };
        let margin = 9;
        let room = usize::from(plot.width.saturating_sub(margin + 2));
        let pitch = (room / counts.len()).min(6);
        // Where there is room, a gap follows each bar: a bar of no height, which draws the base line.
        let gap = Bar { weight: 1.0, height: 0.0, style: theme.faint(), flag: None };
        self.bars_to_k = if pitch >= 2 { 2 } else { 1 };
        let bar = |(k, count): (usize, &BigInt)| {
            let style = if Some(k) == chosen { theme.key } else { theme.accent };
            [Bar { weight: pitch.max(2) as f64 - 1.0, height: level(log10(count)), style, flag: None }, gap]
        };
        let bars: Vec<Bar> =
            counts.iter().enumerate().flat_map(|each| bar(each).into_iter().take(self.bars_to_k)).collect();
        let width = cells(if pitch == 0 { room } else { pitch * counts.len() });
        let plot = Rect { x: plot.x + margin, width, ..plot };
        self.timeline.draw(&bars, chosen.map_or(usize::MAX, |k| k.saturating_mul(self.bars_to_k)), plot, canvas);

        let rows = plot.height.saturating_sub(1);
        for row in (0..rows).step_by(3) {
            let share = f64::from(rows - row) / f64::from(rows);
            let log = if self.linear_scale { highest + share.log10() } else { highest.max(1.0) * share };
            let label = match log {
                ..5.0 => grouped(&10_f64.powf(log).round()),
                _ => format!("{:.1}e{}", 10_f64.powf(log.fract()), log.floor()),
            };
            canvas.put(Line::styled(label, theme.dim).right_aligned(), Rect::new(area.x, plot.y + row, margin - 1, 1));
        }
        let spaced = |every: &usize| every * usize::from(width) / counts.len() > last.to_string().len();
        let every = [1, 2, 5, 10, 20, 50, 100, 200, 500].into_iter().find(spaced).unwrap_or(counts.len());
        for k in (0..=last).step_by(every) {
            let indent = pitch.saturating_sub(1 + k.to_string().len()) / 2;
            let x = plot.x + cells(k * usize::from(width) / counts.len() + indent);
            let style = if Some(k) == chosen { theme.key } else { theme.dim };
            canvas.put(Span::styled(k.to_string(), style), Rect::new(x, bottom.y, 6, 1));
        }
    }

    pub(super) fn draw_table(&mut self, area: Rect, canvas: &mut Canvas) {
        let theme = canvas.theme;
        let (top, rest) = split_top(area, 1);
        let Some(counts) = self.table.value() else { return canvas.put(self.table.waiting(self.slow, theme), rest) };
        let sides = sides();
        let share =
            |row: usize| self.question.with_board(Board::square(sides[row])).share(&counts[row]).unwrap_or_default();
        let room = area.width.saturating_sub(37);
        let numbers: Vec<String> = counts.iter().map(|count| text::number(count, room)).collect();
        let width = numbers.iter().map(String::len).max().unwrap_or(0).max(19);
        let (on, peaceful) =
            (text::plain("placements on n × n", theme), if self.question.distinct { "" } else { "peaceful" });
        canvas.put(Line::styled(format!("  {:>13}  {on:>width$}  {peaceful:>16}", "n"), theme.dim), top);
        let (list, note) = split_bottom(rest, u16::from(counts.len() < sides.len()));
        canvas.put(Line::styled("  Larger boards would take long to count, so they are left out.", theme.dim), note);
        self.menu.set_len(counts.len());
        let row = |row: usize| {
            Line::from(vec![
                Span::styled(format!("{:>13}  ", grouped(&sides[row])), theme.dim),
                Span::styled(format!("{:>width$}", numbers[row]), theme.text),
                Span::styled(format!("  {:>16}", share(row)), theme.dim),
            ])
        };
        let list = Rect { width: list.width.min(cells(width + 37)), ..list };
        self.menu.draw(list, canvas, row);
    }

    pub(super) fn draw_formula(&mut self, area: Rect, canvas: &mut Canvas) {
        let (theme, area) = (canvas.theme, split_top(area, 1).1);
        let lines = |width, _: &Canvas| match (self.formula.value(), self.formula.error()) {
            (Some(formula), _) => typeset(formula, &self.question, theme, width),
            (_, Some(error)) => {
                let mut lines = paragraph(&text::sentence(error), theme.warning, width);
                let offer = |nearest: &Question| {
                    format!("\n{{Enter}} shows the formula for {}.", nearest.pieces.describe(nearest.piece))
                };
                lines.extend(marked(&error.nearest().first().map(offer).unwrap_or_default(), theme, width));
                lines
            }
            _ => vec![self.formula.waiting(self.slow, theme)],
        };
        self.scroll.draw(area, canvas, lines);
    }
}

fn typeset(formula: &Formula, question: &Question, theme: &Theme, width: u16) -> Vec<Line<'static>> {
    let (pieces, from) = (question.pieces.describe(question.piece), formula.valid_from());
    let mut lines = marked(
        &format!("On an n × n board with {{n ≥ {from}}}, the number of ways to place {pieces} is"),
        theme,
        width,
    );
    lines.push(Line::default());
    let numerator =
        marked(&format!("[{}]", text::sum(&formula.terms(text::script(theme)))), theme, width.saturating_sub(4));
    let length = numerator.iter().map(Line::width).max().unwrap_or(0) + 2;
    let indent = |line: Line<'static>| Line::from_iter([Span::raw("  ")].into_iter().chain(line.spans));
    lines.extend(numerator.into_iter().map(indent));
    if formula.denominator != BigInt::from(1) {
        lines.push(Line::styled(format!(" {}", theme.glyph("─", "-").repeat(length)), theme.text));
        let denominator = text::number_lines(&formula.denominator, cells(length.max(8)), usize::MAX);
        lines.extend(denominator.iter().map(|part| Line::styled(format!(" {part:^length$}"), theme.palette.teal.ink)));
    }
    let Board { rows, cols } = question.board;
    let mut words = String::new();
    if rows == cols && rows >= from {
        words += &format!("\nPut n = {rows}, and it gives {{{}}}.\n", text::number(&formula.count(rows), 200));
    }
    if from > 1 {
        let counts: Vec<String> =
            formula.exceptions.iter().zip(1..).map(|(count, n)| format!("n = {n}: {{{}}}", grouped(count))).collect();
        let counts = text::sum(&counts).replace(' ', "   ");
        words += &format!(
            "\nSmaller boards are too cramped for every cluster of attacks to fit. Their counts are:\n{counts}\n"
        );
    }
    let degree = formula.numerator.len() - 1;
    words += &format!(
        "\nThe polynomial has degree {degree}, two for each piece, so exact counts on {} of enough size fix it.",
        text::counted(degree + 1, "board")
    );
    lines.extend(marked(&words, theme, width));
    lines
}
