//! Changes to the workings, by key and by mouse.

use super::workings::{self, Workings};
use super::{DrillScreen, Mode};
use crate::board::{Candidate, Digit};
use crate::learn::drill::ClaimKind;
use crate::tui::board::Hit;
use crate::tui::context::Context;
use crate::tui::message::{Gesture, Mouse};

impl DrillScreen {
    pub(super) fn change(&mut self, change: impl FnOnce(&mut Workings)) {
        self.back_to_work();
        self.attempt.pad.change(change);
    }

    pub(super) fn write_digit(&mut self, digit: Digit, mode: Mode, cx: &mut Context<Self>) {
        let named = self.cursor.targets().into_iter().map(|cell| cell.with(digit));
        let open: Vec<Candidate> = named.filter(|&candidate| self.drill.position.has(candidate)).collect();
        if open.is_empty() {
            return cx.toast(format!("There is no {digit} pencilled here."));
        }
        let colour = self.colour;
        self.change(|workings| match mode {
            Mode::Answer(claim) => workings.toggle(&open, claim),
            Mode::Colour => workings::paint(&mut workings.mark_colours, &open, colour),
        });
    }

    pub(super) fn erase(&mut self) {
        let (cells, digits, mode) = (self.cursor.targets(), self.drill.position.rules().digits(), self.mode());
        self.change(|workings| {
            for cell in cells {
                if mode == Mode::Colour {
                    workings.cell_colours.remove(&cell);
                    workings.mark_colours.retain(|mark, _| mark.cell != cell);
                } else {
                    digits.iter().for_each(|digit| workings.answer.withdraw(cell.with(digit)));
                }
            }
        });
    }

    pub(super) fn paint(&mut self) {
        let (cells, colour) = (self.cursor.targets(), self.colour);
        self.change(|workings| workings::paint(&mut workings.cell_colours, &cells, colour));
    }

    pub(super) fn point(&mut self, mouse: Mouse, hit: Option<Hit>, cx: &mut Context<Self>) {
        match (mouse.gesture, hit) {
            (Gesture::Scroll(_), _) => self.text.mouse(mouse),
            _ if !self.takes_edits() => {}
            (Gesture::Click, Some(hit)) if mouse.modified => self.cursor.pick(hit.cell),
            (Gesture::Click | Gesture::RightClick, Some(Hit { cell, digit })) => {
                self.cursor.jump(cell);
                self.cursor_moved = true;
                let mode = match (mouse.gesture, self.mode()) {
                    (Gesture::Click, mode) => mode,
                    (_, Mode::Answer(ClaimKind::Strike)) => Mode::Answer(ClaimKind::Place),
                    _ => Mode::Answer(ClaimKind::Strike),
                };
                match digit.filter(|&digit| self.drill.position.has(cell.with(digit))) {
                    Some(digit) => self.write_digit(digit, mode, cx),
                    None if mode == Mode::Colour => self.paint(),
                    None => {}
                }
            }
            _ => {}
        }
    }
}
