//! The way from a game to "Try my idea", and back with what came of it.

use super::Play;
use crate::game::{Intent, Stage};
use crate::judge::Painted;
use crate::judge::read::looks_like_a_chain;
use crate::tui::board::Filter;
use crate::tui::idea::{Opening, Outcome};
use crate::tui::prelude::*;

impl Play {
    pub(super) fn try_idea(&mut self, chain: Option<String>, cx: &mut Context<Self>) {
        let Some(position) = self.session.game.sheet().position() else {
            return cx.toast("A digit on the board clashes. Mend that first.");
        };
        let (cursor, on_close) = (self.editor.cursor.cell, Some(cx.reply(Self::take_idea)));
        let shown = if let Filter::Digit(digit) = self.editor.filter { Some(digit) } else { None };
        let painted = Painted::on(self.session.game.sheet(), &position, shown, cursor);
        self.put_note_away();
        cx.open(Route::Idea(Opening { position, cursor, chain, painted, can_apply: true, on_close }));
    }

    pub(super) fn take_paste(&mut self, text: &str, cx: &mut Context<Self>) {
        if self.offers(Command::TryIdea) && looks_like_a_chain(self.session.game.rules(), text) {
            self.try_idea(Some(text.to_owned()), cx);
        } else {
            cx.open(Route::ReadText(text.to_owned()));
        }
    }

    fn take_idea(&mut self, Outcome { step, helped, time, .. }: Outcome, cx: &mut Context<Self>) {
        self.session.game.tick(time);
        if helped {
            self.log(step.as_ref().map(|step| step.technique), Stage::Pattern, cx);
        }
        if let Some(step) = &step {
            self.intend(Intent::ApplyIdea { step, clear_peers: cx.settings().auto_clear_marks }, "", cx);
            cx.advise(&format!("Your {} is played. Press {{undo}} to take it back.", step.technique.name()));
        }
    }
}
