//! A review's first page: the totals, the timeline, the moves and the time by technique.

use ratatui::layout::{Constraint, Layout};

use super::{ReviewScreen, words};
use crate::game::review::{Label, Review};
use crate::learn::finished::hints_taken;
use crate::tui::prelude::*;
use crate::tui::widgets::{clock, count};

const TALLY_WIDTH: u16 = 26;

impl ReviewScreen {
    pub(super) fn draw_summary(&mut self, area: Rect, canvas: &mut Canvas) {
        let (theme, notation) = (canvas.theme, canvas.settings.notation);
        let inside = widgets::panel("Review", 120, 44, area, canvas);
        let review = match &self.review {
            Some(Ok(review)) if !review.moments.is_empty() => review,
            _ => return canvas.put(Paragraph::new(paragraph(&self.excuse(), theme.dim, inside.width)), inside),
        };
        let totals = prose::wrap(self.totals(review, theme), inside.width);
        let rest = widgets::heading(totals, inside, canvas);

        let (chart, rest) = split_top(rest, (inside.height / 5 + 1).min(7));
        let bars: Vec<_> = review.moments.iter().map(|moment| words::bar(moment, theme)).collect();
        self.timeline.draw(&bars, self.menu.chosen(), chart, canvas);
        let (axis, rest) = split_top(rest, 2);
        let end = review.moments.last().map(|moment| clock(moment.at)).unwrap_or_default();
        let key = if axis.width >= 50 { "the larger the bar, the longer it took" } else { "" };
        for line in [Line::raw(key).centered(), Line::raw("0:00"), Line::raw(end).right_aligned()] {
            canvas.put(line.style(theme.dim), axis);
        }

        let beside = if rest.width >= 44 + TALLY_WIDTH { (rest.width / 3).max(TALLY_WIDTH) } else { 0 };
        let [list, side] = Layout::horizontal([Constraint::Fill(1), beside.into()]).spacing(2).areas(rest);
        canvas.put(Paragraph::new(tallies(review, side.width, theme)), side);
        let (heading, list) = split_top(list, 1);
        canvas.put(Span::styled(format!("  {:>5}   {:14}{}", "Took", "Move", "Reason"), theme.dim), heading);
        let rules = self.game.rules();
        self.menu.draw(list, canvas, |index| {
            let moment = &review.moments[index];
            let (flag, flag_style) = words::flag(moment, theme).unwrap_or((' ', theme.text));
            let style = match moment.label {
                Label::Justified(technique) => theme.chart(technique.level() as usize),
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

    fn excuse(&self) -> String {
        match (&self.review, &self.job) {
            (Some(Ok(review)), _) if review.lacks_a_rule => {
                "pencilmark cannot judge your moves, since this puzzle has a rule that it cannot read.".into()
            }
            (Some(Ok(_)), _) => {
                "There is nothing to review yet. Entries and struck-out marks will be listed here.".into()
            }
            (Some(Err(stopped)), _) => format!("The game could not be reviewed: {stopped}."),
            (None, job) => {
                format!("Going through the moves... {:.0}%", job.as_ref().map_or(0.0, |it| it.progress()) * 100.0)
            }
        }
    }

    fn totals(&self, review: &Review, theme: &Theme) -> Vec<Span<'static>> {
        let level = widgets::level_name(self.game.level);
        let state = if self.game.is_solved() { "solved in" } else { "unfinished at" };
        let mut spans = vec![Span::styled(format!("{level}, {state} {}", clock(self.game.elapsed())), theme.title)];
        for (flag, style, number, noun) in [
            ('!', theme.error, review.count(Label::Mistake), "mistake"),
            ('*', theme.warning, review.count(Label::Leap), "leap"),
            ('?', theme.accent, hints_taken(&self.game) as usize, "hint"),
        ] {
            spans.extend([Span::styled(format!("   {flag} "), style), Span::styled(count(number, noun), theme.text)]);
        }
        spans
    }
}

/// The techniques that took longest come first.
fn tallies(review: &Review, width: u16, theme: &Theme) -> Vec<Line<'static>> {
    let mut tallies: Vec<_> = review.tallies().into_iter().collect();
    tallies.sort_by_key(|(_, tally)| std::cmp::Reverse(tally.time));
    let room = usize::from(width).saturating_sub(12);
    let rows = tallies.into_iter().map(|(technique, tally)| {
        let unaided = format!("{}/{}", tally.found, tally.found + tally.helped + tally.missed);
        Line::from(vec![
            Span::styled(format!("{:room$.room$}", technique.name()), theme.chart(technique.level() as usize)),
            Span::styled(format!("{unaided:>6}{:>6}", clock(tally.time)), theme.text),
        ])
    });
    [Line::styled(format!("{:room$} Found  Time", "Technique"), theme.dim)].into_iter().chain(rows).collect()
}
