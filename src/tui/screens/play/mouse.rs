//! Clicks and drags on the board.

use super::{Mode, Play, Question};
use crate::tui::board::Hit;
use crate::tui::context::Context;
use crate::tui::message::{Gesture, Mouse};

/// The left button is down on the board.
#[derive(Clone, Copy)]
pub struct Press {
    hit: Hit,
    /// Letting go will act on what is under the pointer. A drag calls that off.
    armed: bool,
}

impl Play {
    pub(super) fn point(&mut self, mouse: Mouse, hit: Option<Hit>, cx: &mut Context<Self>) {
        if self.game.is_paused() || self.pane.wheel(mouse) {
            return;
        }
        match (mouse.gesture, hit) {
            (Gesture::Scroll(_), _) => self.note_text.mouse(mouse),
            (Gesture::Click, Some(Hit { cell, digit })) if self.question == Some(Question::Why) => {
                self.move_cursor(|cursor, _| cursor.jump(cell));
                let square = self.game.sheet()[cell];
                if let Some(digit) = square.value.or(digit.filter(|&digit| square.marks().contains(digit))) {
                    self.question = None;
                    self.why(digit, cx);
                }
            }
            (Gesture::Click, Some(hit)) if mouse.modified => {
                if self.cursor.selection.is_empty() && hit.cell != self.cursor.cell {
                    self.cursor.pick(self.cursor.cell);
                }
                self.cursor.pick(hit.cell);
                self.press = Some(Press { hit, armed: false });
            }
            (Gesture::Click, Some(hit)) => {
                let again = hit.cell == self.cursor.cell && self.cursor.selection.is_empty();
                self.press = Some(Press { hit, armed: again || self.mode == Mode::Colour });
                self.move_cursor(|cursor, _| cursor.jump(hit.cell));
            }
            (Gesture::Drag, Some(hit)) if hit.cell != self.cursor.cell => {
                if let Some(press) = &mut self.press {
                    press.armed = false;
                    self.cursor.extend_to(hit.cell);
                }
            }
            (Gesture::Release, _) => {
                if let Some(press) = self.press.take().filter(|press| press.armed) {
                    self.click(press.hit, cx);
                }
            }
            (Gesture::RightClick, Some(Hit { cell, digit })) => {
                self.cursor.jump(cell);
                if let Some(digit) = digit.filter(|_| self.game.sheet()[cell].value.is_none()) {
                    self.write_digit(digit, Mode::Pencil, cx);
                }
            }
            _ => {}
        }
    }

    fn click(&mut self, hit: Hit, cx: &mut Context<Self>) {
        let square = &self.game.sheet()[hit.cell];
        let takes = |&digit: &_| square.marks().contains(digit) || self.mode == Mode::Pencil && square.value.is_none();
        match hit.digit.filter(takes) {
            Some(digit) => self.write_digit(digit, self.mode, cx),
            None if self.mode == Mode::Colour => self.paint(cx),
            None => {}
        }
    }
}
