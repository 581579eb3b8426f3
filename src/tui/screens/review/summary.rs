//! A review's list of moves, with the timeline and the time by technique.

use ratatui::layout::{Constraint, Layout};

use super::{ReviewScreen, words};
use crate::game::review::{Label, Review};
use crate::tui::prelude::*;
use crate::tui::widgets::clock;

/// The columns of a move's row, and of a technique's, that are not its technique's name.
const MOVE_WIDTH: u16 = 25;
const TALLY_WIDTH: u16 = 12;
/// The longest word in a technique's name.
const WORD_WIDTH: u16 = 12;

impl ReviewScreen {
    pub(super) fn draw_summary(&mut self, area: Rect, canvas: &mut Canvas) {
        let (theme, notation) = (canvas.theme, canvas.settings.notation);
        let Some(Ok(review)) = &self.review else { return };
        let inside = widgets::panel("Review: all moves", 120, 44, area, canvas);
        let (chart, rest) = split_top(inside, (inside.height / 5 + 1).min(7));
        let bars: Vec<_> = review.moments.iter().map(|moment| words::bar(moment, theme)).collect();
        self.timeline.draw(&bars, self.menu.chosen(), chart, canvas);
        let (axis, rest) = split_top(rest, 2);
        let end = review.moments.last().map(|moment| clock(moment.at)).unwrap_or_default();
        let key = if axis.width >= 50 { "the larger the bar, the longer it took" } else { "" };
        for line in [Line::raw(key).centered(), Line::raw("0:00"), Line::raw(end).right_aligned()] {
            canvas.put(line.style(theme.dim), axis);
        }

        let names = review.moments.iter().map(|moment| cells(words::verdict(moment).1.len()));
        let spare = rest.width.saturating_sub(MOVE_WIDTH + names.max().unwrap_or(0) + 2);
        let beside = if spare >= TALLY_WIDTH + WORD_WIDTH { spare.min(TALLY_WIDTH + 2 * WORD_WIDTH) } else { 0 };
        let [list, side] = Layout::horizontal([Constraint::Fill(1), beside.into()]).spacing(2).areas(rest);
        canvas.put(Paragraph::new(tallies(review, side.width, theme)), side);
        let (heading, list) = split_top(list, 1);
        canvas.put(Span::styled(format!("  {:>5}   {:14}{}", "Took", "Move", "Reason"), theme.dim), heading);
        let rules = self.game.rules();
        self.menu.draw(list, canvas, |index| {
            let moment = &review.moments[index];
            let (flag, flag_style) = words::flag(moment, theme).unwrap_or((' ', theme.text));
            let style = match moment.label {
                Label::Justified(technique) => theme.level(technique.level()),
                _ => words::verdict(moment).0.style(theme),
            };
            let took = if moment.is_long_pause() { theme.title } else { theme.dim };
            let deed = words::deed(moment).in_numbers(theme.numbers).plain(rules, notation);
            Line::from(vec![
                Span::styled(format!("{:>5} ", clock(moment.thought)), took),
                Span::styled(format!("{flag} "), flag_style),
                Span::styled(format!("{deed:13} "), theme.text),
                Span::styled(words::verdict(moment).1, style),
            ])
        });
    }
}

/// The techniques that took longest come first.
fn tallies(review: &Review, width: u16, theme: &Theme) -> Vec<Line<'static>> {
    let mut tallies: Vec<_> = review.tallies().into_iter().collect();
    tallies.sort_by_key(|(_, tally)| std::cmp::Reverse(tally.time));
    let room = width.saturating_sub(TALLY_WIDTH).max(WORD_WIDTH);
    let rows = tallies.into_iter().flat_map(|(technique, tally)| {
        let unaided = format!("{}/{}", tally.found, tally.found + tally.helped + tally.missed);
        let mut lines = paragraph(technique.name(), theme.level(technique.level()), room);
        let gap = " ".repeat(usize::from(room).saturating_sub(lines[0].width()));
        lines[0].push_span(Span::styled(format!("{gap}{unaided:>6}{:>6}", clock(tally.time)), theme.text));
        lines
    });
    [Line::styled(format!("{:1$} Found  Time", "Technique", room.into()), theme.dim)].into_iter().chain(rows).collect()
}
