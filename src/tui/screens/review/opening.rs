//! A review's first page: a verdict, one moment to see and one thing to practise.

use super::{ReviewScreen, words};
use crate::game::review::{Label, Moment, Review, Worth};
use crate::learn::finished::hints_taken;
use crate::step::phrases::and;
use crate::step::{Text, say};
use crate::tui::prelude::*;
use crate::tui::widgets::{PANEL_FRAME, clock, count, key_bar};

const WIDTH: u16 = 76;

impl ReviewScreen {
    pub(super) fn draw_opening(&self, area: Rect, canvas: &mut Canvas) {
        let (theme, width) = (canvas.theme, WIDTH.min(area.width).saturating_sub(PANEL_FRAME.width));
        let plain = |text: Text| text.in_numbers(theme.numbers).plain(self.game.rules(), canvas.settings.notation);
        let mut parts = Vec::new();
        if let Some((review, moment)) = self.review().zip(self.moment()) {
            parts.push((plain(self.verdict(review)), theme.title, Vec::new()));
            let see = if moment.refutation.is_some() { "see why" } else { "see it" };
            parts.push((plain(highlight(moment)), theme.text, buttons![Open = see]));
            let keys = buttons![Drill = "drill it", Lesson = "read its lesson"];
            parts.extend(review.to_practise().and_then(advice).map(|advice| (advice, theme.text, keys)));
            parts.push((String::new(), theme.text, buttons![AllSteps = "all moves"]));
        } else {
            parts.push((self.excuse(), theme.dim, Vec::new()));
        }
        let set = |(words, style, mut keys): (String, Style, Vec<Button>)| {
            keys.retain(|key| self.offers(key.command));
            (paragraph(&words, style, width), keys)
        };
        let parts: Vec<_> = parts.into_iter().map(set).collect();
        let rows: u16 = parts.iter().map(|(lines, keys)| height(lines) + u16::from(!keys.is_empty()) + 1).sum();
        let mut rest = widgets::panel("Review", WIDTH, rows - 1 + PANEL_FRAME.height, area, canvas);
        for (lines, keys) in parts {
            let (row, below) = split_top(widgets::heading(lines, rest, canvas), u16::from(!keys.is_empty()));
            key_bar::row(&keys, row, canvas);
            rest = after_gap(below);
        }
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

    fn verdict(&self, review: &Review) -> Text {
        let counts = [
            (review.count(Label::Mistake), "mistake"),
            (review.count(Label::Leap), "leap"),
            (hints_taken(&self.game) as usize, "hint"),
        ];
        let blemishes: Vec<_> =
            counts.into_iter().filter(|it| it.0 > 0).map(|(number, noun)| count(number, noun)).collect();
        let how = if blemishes.is_empty() { say!("no mistakes and no hints") } else { and(blemishes) };
        let state = if self.game.is_solved() { "Solved in" } else { "Unfinished at" };
        say!("{} {}, with {}.", state, clock(self.game.elapsed()), how)
    }
}

fn highlight(moment: &Moment) -> Text {
    let what = match moment.worth() {
        Some(Worth::Mistake) => say!("A mistake"),
        Some(Worth::Help) => say!("You needed help"),
        Some(Worth::Leap) => say!("A leap, right but unproven,"),
        Some(Worth::Pause) => say!("A pause of {} ended", clock(moment.thought)),
        Some(Worth::Find) => say!("Your best find came"),
        None => return words::did(moment),
    };
    say!("{} at {}. {}", what, clock(moment.at), words::did(moment))
}

fn advice(moment: &Moment) -> Option<String> {
    let reason = match moment.worth()? {
        Worth::Mistake if moment.refutation.is_some() => "it shows why that was wrong",
        Worth::Mistake | Worth::Leap => "it was there to be found instead",
        Worth::Help => "you needed help with it",
        Worth::Pause => "it held you up",
        Worth::Find => "it is the hardest that you used",
    };
    Some(format!("Practise {}: {reason}.", moment.technique()?.name()))
}
