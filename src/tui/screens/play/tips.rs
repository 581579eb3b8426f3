//! What the side panel says when there is nothing pressing: the rules at first, and then a tip now and then.

use ratatui::layout::Rect;

use super::Play;
use super::actions::{Action, KEYS};
use super::note::Offer;
use crate::board::{Boxes, Shape};
use crate::tui::screen::Canvas;
use crate::tui::widgets::{Page, Tone, cells, key_bar, split_bottom};

/// A tip stays for this many moves, so that the panel does not draw the eye at every key.
const MOVES_PER_TIP: usize = 6;

const TIPS: &[(&str, Action, &str)] = &[
    ("Take one digit, and look for a row with one place left for it.", Action::Hint, "where to look"),
    ("A cell with two or three choices is worth a note.", Action::Pencil, "make notes"),
    ("Any digit of any cell can be explained.", Action::Why, "ask why"),
    ("Patterns are easier to see one digit at a time.", Action::FilterDigit, "pick out a digit"),
    ("An early slip is cheaper to find than a late one.", Action::Check, "check so far"),
    ("There is often more than one way forward.", Action::AllSteps, "list them all"),
    ("The routine steps can be played for you.", Action::PlayOn, "play on"),
    ("Cells with two candidates make wings and chains.", Action::FilterPairs, "pick them out"),
    ("A digit can be tried out, and taken back whole.", Action::WhatIf, "what-if"),
    ("See what justified each of your moves.", Action::Review, "review"),
];

impl Play {
    pub(super) fn opening_page(&self) -> Page<'_> {
        let shape = self.game.rules().shape();
        let mut sentences = extra_rules(shape);
        if sentences.is_empty() {
            sentences.push("Move with the arrows or the mouse, and type a digit.");
        }
        Page::new(Tone::Plain, "Your move", sentences.join(" "))
            .offer(Action::Pencil, "pencil marks")
            .offer(Action::Fill, "fill in all marks")
            .offer(Action::Hint, "a hint")
    }

    /// The keys that the key bar has no room for, at the foot of an idle panel. Gives the room above them.
    pub(super) fn draw_study_keys(&self, area: Rect, keep: u16, canvas: &mut Canvas) -> Rect {
        let actions = [Action::Why, Action::AllSteps, Action::Path, Action::PlayOn, Action::Review, Action::Lesson];
        let buttons: Vec<_> = actions.into_iter().filter_map(|action| KEYS.button(action)).collect();
        let rows = key_bar::pack(&buttons, area.width);
        let (above, foot) = split_bottom(area, cells(rows.len() + 1));
        if above.height < keep {
            return area;
        }
        rows.into_iter().zip(foot.rows()).for_each(|(buttons, row)| key_bar::row(buttons, row, canvas));
        above
    }

    pub(super) fn tip(&self) -> Page<'_> {
        let (text, action, label) = TIPS[self.game.played() / MOVES_PER_TIP % TIPS.len()];
        Page::new(Tone::Quiet, "Tip", text).offer(action, label)
    }
}

fn extra_rules(shape: &Shape) -> Vec<&'static str> {
    let rules = [
        (shape.size > 9, "Type capital letters for the digits after 9."),
        (matches!(shape.boxes, Boxes::Jigsaw(_)), "Outlined regions replace the boxes."),
    ];
    let of_the_board = rules.into_iter().filter_map(|(holds, words)| holds.then_some(words));
    of_the_board.chain(shape.constraints.iter().map(|constraint| constraint.rule())).collect()
}
