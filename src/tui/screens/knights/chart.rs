//! The chart of the count against k.

use num_bigint::BigInt;

use super::*;
use crate::knights::{self, ByPieces, Pieces, grouped, log10};
use crate::tui::widgets::{Bar, Timeline};

#[derive(Default)]
pub struct Chart {
    pub linear: bool,
    counts: Work<ByPieces>,
    timeline: Timeline,
    /// How many of the timeline's bars make one k.
    bars_to_k: usize,
}

/// The chart's k for this question, unless it has armies of different sizes or every k.
fn charted(pieces: &Pieces) -> Option<usize> {
    let sizes = pieces.sizes();
    sizes.first().filter(|&first| sizes.iter().all(|size| size == first)).map(|&size| size as usize)
}

/// Round numbers up to 10 to the power `highest`, no more than `most` of them, each with its logarithm.
fn ticks(highest: f64, linear: bool, most: u16) -> Vec<(f64, String)> {
    let write = |digits: u64, power: u64| match power + u64::from(digits.ilog10()) {
        ..6 => grouped(&(digits * 10_u64.pow(power as u32))),
        whole => format!("{}e{whole}", digits as f64 / 10_f64.powi(digits.ilog10() as i32)),
    };
    // Counted in powers of ten, or on a linear scale in units of which the tallest bar has under 100.
    let unit = if linear { (highest.floor() - 1.0).max(0.0) } else { 0.0 };
    let top = (if linear { 10_f64.powf(highest - unit) } else { highest } + 1e-9) as u64;
    let mut steps = (0..18).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u64.pow(power)));
    let step = steps.find(|step| top / step <= most.max(1).into()).unwrap_or(1);
    let tick =
        |at: u64| if linear { (unit + (at as f64).log10(), write(at, unit as u64)) } else { (at as f64, write(1, at)) };
    (u64::from(linear)..=top / step).map(|turn| tick(turn * step)).collect()
}

impl View for Chart {
    fn act(&mut self, command: Command, Inquiry { question, .. }: &mut Inquiry, _: &mut Context<Knights>) {
        self.linear ^= command == Command::Scale;
        if let (Command::Left | Command::Right, Some(ByPieces { counts, .. })) = (command, self.counts.value()) {
            let from = question.pieces.sizes().first().map_or(0, |&size| size as usize);
            let k = from.saturating_add_signed(command.direction());
            *question = question.with_each(k.min(counts.len().saturating_sub(1)) as u64);
        }
    }

    fn mouse(&mut self, mouse: Mouse, question: &mut Question) {
        if let Some(bar) = self.counts.value().and(self.timeline.mouse(mouse)) {
            *question = question.with_each((bar / self.bars_to_k) as u64);
        }
    }

    fn offers(&self, command: Command, _: &Question) -> bool {
        command == Command::Scale || matches!(command, Command::Left | Command::Right) && self.counts.value().is_some()
    }

    fn bar(&self) -> Vec<Button> {
        buttons![NextGroup = "setting", Left, Right, Scale]
    }

    fn prepare(&mut self, inquiry: &mut Inquiry, cx: &mut Context<Knights>) {
        self.counts.ask(inquiry.question.with_each(0), knights::by_pieces, &mut inquiry.jobs, cx);
    }

    fn draw(&mut self, Inquiry { question, jobs, .. }: &Inquiry, area: Rect, canvas: &mut Canvas) {
        let (theme, (top, rest)) = (canvas.theme, split_top(area, 2));
        let each = if question.pieces.is_armies() { " in each army" } else { "" };
        let scale = if self.linear { "linear" } else { "logarithmic" };
        let title = format!("{{Placements against k}}, the number of pieces{each}, on a {scale} scale");
        canvas.put(Paragraph::new(marked(&title, theme, top.width)), top);
        let Some(ByPieces { counts, complete }) = self.counts.value().filter(|chart| !chart.counts.is_empty()) else {
            return canvas.put(self.counts.waiting(jobs, canvas), rest);
        };
        let (last, chosen) = (counts.len() - 1, charted(&question.pieces));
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
        canvas.put(Paragraph::new(note), after_gap(bottom));

        let highest = log10(&counts[peak]);
        let level = |log: f64| if self.linear { 10_f64.powf(log - highest) } else { log / highest.max(1e-9) };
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
        for (log, label) in ticks(highest, self.linear, rows / 2) {
            let up = (level(log) * f64::from(rows) - 0.01).ceil().clamp(1.0, f64::from(rows).max(1.0)) as u16;
            let place = Rect::new(area.x, plot.y + rows.saturating_sub(up), margin - 1, 1);
            canvas.put(Line::styled(label, theme.dim).right_aligned(), place);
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
}
