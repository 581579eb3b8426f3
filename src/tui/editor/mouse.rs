//! Clicks and drags on the board.

use super::{Edit, Editor, Mode, Prompt};
use crate::tui::board::{CellView, Hit};
use crate::tui::commands::Command;
use crate::tui::message::{Gesture, Mouse};

pub const ABOUT_THE_MOUSE: &str = "With the mouse, click a cell to go there and drag to select several; \
    Ctrl or Alt with a click adds one. In the cell that you are on, a click on a mark is the same as typing its digit. \
    A right click toggles a mark in any cell. Every key on show can be clicked too.";

#[derive(Default)]
pub struct Pointer {
    /// The left button went down on the board.
    dragging: bool,
    /// What letting go will act on. A drag calls that off.
    armed: Option<Hit>,
}

impl Editor {
    pub fn mouse(&mut self, mouse: Mouse) -> Option<Edit> {
        self.pane.wheel(mouse);
        self.house = None;
        if mouse.gesture == Gesture::Release {
            if std::mem::take(&mut self.pointer.dragging) && self.offers(Command::Put) && !mouse.modified {
                self.pointer.armed = None;
                return self.put();
            }
            return self.pointer.armed.take().and_then(|hit| self.click(hit));
        }
        let hit @ Hit { cell, digit } = self.pane.hit(mouse)?;
        let CellView { value, marks, corners, .. } = self.drawn(cell);
        match mouse.gesture {
            Gesture::Click if self.prompt == Some(Prompt::Candidate) => {
                self.cursor.jump(cell);
                let digit = value.or(digit.filter(|&digit| (marks | corners).contains(digit)))?;
                self.prompt = None;
                return Some(Edit::Pick(cell.with(digit)));
            }
            Gesture::Click if mouse.modified => {
                if self.cursor.selection.is_empty() && cell != self.cursor.cell {
                    self.cursor.pick(self.cursor.cell);
                }
                self.cursor.pick(cell);
                self.pointer.dragging = true;
            }
            Gesture::Click => {
                let again = cell == self.cursor.cell && self.cursor.selection.is_empty();
                (self.pointer.dragging, self.pointer.armed) = (true, (again || self.colouring).then_some(hit));
                self.cursor.jump(cell);
            }
            Gesture::Drag if self.pointer.dragging && cell != self.cursor.cell => {
                self.pointer.armed = None;
                self.cursor.extend_to(cell);
            }
            Gesture::RightClick => {
                self.cursor.jump(cell);
                return self.in_hand.or(digit).filter(|_| value.is_none()).map(|digit| self.write(digit, self.marking));
            }
            _ => {}
        }
        None
    }

    fn click(&mut self, Hit { cell, digit }: Hit) -> Option<Edit> {
        let CellView { value, marks, corners, .. } = self.drawn(cell);
        let is_marking = matches!(self.mode(), Mode::Pencil | Mode::Corner);
        match digit.filter(|&digit| value.is_none() && ((marks | corners).contains(digit) || is_marking)) {
            Some(digit) => Some(self.write(digit, self.mode())),
            None => self.colouring.then(|| self.paint()),
        }
    }
}
