//! The play screen.

mod actions;
mod cursor;
mod edit;
mod hints;
mod mouse;
mod note;
mod saving;
mod side;
mod study;
#[cfg(test)]
mod tests;
mod tips;
mod view;

use std::time::Duration;

use ratatui::layout::{Rect, Size};

use self::actions::Action;
pub use self::actions::{DOWN, Direction, LEFT, RIGHT, UP};
pub use self::cursor::Cursor;
use self::hints::Pending;
use self::note::Note;
use self::saving::Saving;
use super::export::Export;
use super::import::Import;
use super::new_game::NewGame;
use super::review::ReviewScreen;
use super::settings::SettingsScreen;
use crate::board::{Digit, Rules};
use crate::game::{Colour, Game, Hint, Intent};
use crate::tui::board::Filter;
use crate::tui::context::Context;
use crate::tui::keys::{Key, KeyTable};
use crate::tui::message::{Job, Mouse};
use crate::tui::screen::{Canvas, Screen};
use crate::tui::widgets::{BoardPane, Movement, TextPanel, cycle};

/// What a digit key does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Mode {
    Digit,
    Pencil,
    Colour,
}

/// What the next digit answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Question {
    Filter,
    Why,
}

pub struct Play {
    game: Game,
    saving: Saving,
    cursor: Cursor,
    mode: Mode,
    colour: Colour,
    filter: Filter,
    question: Option<Question>,
    /// What the side panel is saying.
    note: Option<Note>,
    note_text: TextPanel,
    /// A hint or a check that is being worked out.
    pending: Option<Pending>,
    /// Counting the puzzle's solutions and rating it. Kept afterwards, so that it is done once.
    survey: Option<Job>,
    /// When the clock was last moved on. `None` while another screen is on top.
    ticked: Option<Duration>,
    pane: BoardPane,
    press: Option<mouse::Press>,
}

impl Play {
    fn with(game: Game, saving: Saving) -> Self {
        Self {
            game,
            saving,
            cursor: Cursor::default(),
            mode: Mode::Digit,
            colour: Colour::ALL[0],
            filter: Filter::None,
            question: None,
            note: None,
            note_text: TextPanel::default(),
            pending: None,
            survey: None,
            ticked: None,
            pane: BoardPane::default(),
            press: None,
        }
    }

    fn perform(&mut self, action: Action, cx: &mut Context<Self>) {
        let question = self.question.take();
        if question == Some(Question::Why) && matches!(action, Action::Move(_)) {
            self.question = question;
        }
        match action {
            Action::Move(direction) => {
                let wrap = cx.settings().wrap_cursor;
                self.move_cursor(|cursor, rules| cursor.step(direction, wrap, rules));
            }
            Action::Extend(direction) => self.move_cursor(|cursor, rules| cursor.extend(direction, rules)),
            Action::Select => self.cursor.pick(self.cursor.cell),
            Action::Digit(digit) if question == Some(Question::Why) => self.why(digit, cx),
            Action::Digit(digit) if question == Some(Question::Filter) => self.set_filter(Filter::Digit(digit), cx),
            Action::Digit(digit) => self.write_digit(digit, self.mode, cx),
            Action::Erase => self.erase(cx),
            Action::Pencil | Action::Digits => self.toggle_mode(Mode::Pencil),
            Action::Fill => self.edit_or(Intent::Fill, "Every candidate is already filled in.", cx),
            Action::Undo => self.change_or(Game::undo, "Nothing to undo.", cx),
            Action::Redo => self.change_or(Game::redo, "Nothing to redo.", cx),
            Action::Hint | Action::HintForward => self.hint(cx),
            Action::HintBack => self.turn_hint(|hint| _ = hint.back(), cx),
            Action::HintFirst => self.turn_hint(Hint::first, cx),
            Action::HintLast => self.turn_hint(Hint::last, cx),
            Action::Apply | Action::Rewind => self.accept(cx),
            Action::Lesson => self.open_lesson(cx),
            Action::Scroll(movement) => self.note_text.go(movement),
            Action::Check => self.check(cx),
            Action::Why if question == Some(Question::Why) => {}
            Action::Why => self.ask_why(cx),
            Action::AllSteps => self.list_steps(cx),
            Action::Path => self.show_path(cx),
            Action::PlayOn => self.play_on(cx),
            Action::Review => cx.open(ReviewScreen::new(self.game.clone())),
            Action::FilterDigit if matches!(self.filter, Filter::Digit(_)) => self.set_filter(Filter::None, cx),
            Action::FilterDigit if question == Some(Question::Filter) => {}
            Action::FilterDigit => self.question = Some(Question::Filter),
            Action::StepFilter(by) => self.set_filter(self.filter.step(by, self.game.rules()), cx),
            Action::FilterPairs if self.filter == Filter::Pairs => self.set_filter(Filter::None, cx),
            Action::FilterPairs => self.set_filter(Filter::Pairs, cx),
            Action::Colour => self.toggle_mode(Mode::Colour),
            Action::StepColour(by) => self.colour = cycle(&Colour::ALL, self.colour, by),
            Action::Paint => self.paint(cx),
            Action::ClearColours => self.edit_or(Intent::ClearColours, "Nothing is coloured.", cx),
            Action::WhatIf => self.edit(Intent::BeginWhatIf, cx),
            Action::Discard => self.edit(Intent::DiscardWhatIf, cx),
            Action::Keep => self.edit(Intent::KeepWhatIf, cx),
            Action::Pause | Action::Resume => {
                self.pending = None;
                self.game.set_paused(action == Action::Pause);
                self.save(cx);
            }
            Action::Zoom => self.pane.zoom(),
            Action::Restart => {
                cx.toast("Restarted. Press u to bring your game back.");
                self.edit_or(Intent::Restart, "This is already the start.", cx);
            }
            Action::NewGame => cx.open(NewGame::new(cx.settings())),
            Action::Import => cx.open(Import::new()),
            Action::Export => cx.open(Export::new(&self.game)),
            Action::Settings => cx.open(SettingsScreen::new()),
        }
    }

    fn move_cursor(&mut self, change: impl FnOnce(&mut Cursor, &Rules)) {
        change(&mut self.cursor, self.game.rules());
        self.pane.reveal(vec![self.cursor.cell]);
    }

    fn toggle_mode(&mut self, mode: Mode) {
        self.mode = if self.mode == mode { Mode::Digit } else { mode };
        if self.mode == Mode::Colour {
            self.put_note_away();
        }
    }

    fn set_filter(&mut self, filter: Filter, cx: &mut Context<Self>) {
        self.filter = filter;
        if filter != Filter::None && self.game.sheet().marks().next().is_none() {
            cx.toast("There are no pencil marks to pick out yet. Press f to fill them in.");
        }
    }

    fn clock_runs(&self) -> bool {
        self.ticked.is_some() && !self.game.is_paused() && !self.game.is_solved()
    }
}

impl Screen for Play {
    type Action = Action;

    const KEYS: KeyTable<Action> = actions::KEYS;

    fn act(&mut self, action: Action, cx: &mut Context<Self>) {
        if !self.pending.as_mut().is_some_and(|pending| pending.holds(action)) {
            self.perform(action, cx);
        }
    }

    fn offers(&self, action: Action) -> bool {
        if self.game.is_paused() {
            return matches!(action, Action::Resume | Action::NewGame | Action::Import | Action::Settings);
        }
        let (what_if, solved) = (self.game.sheet().in_what_if(), self.game.is_solved());
        match action {
            Action::Apply => self.pending.is_some() || matches!(self.note, Some(Note::Hint(_))),
            Action::HintBack | Action::HintForward | Action::HintFirst | Action::HintLast => self.offers(Action::Apply),
            Action::Rewind => matches!(self.note, Some(Note::Mistake { .. })),
            Action::Scroll(_) => self.note_text.overflows(),
            Action::Paint | Action::StepColour(_) => self.mode == Mode::Colour,
            Action::StepFilter(_) => self.mode != Mode::Colour,
            Action::WhatIf => !what_if && !solved,
            Action::Discard | Action::Keep => what_if,
            Action::Pause | Action::Hint | Action::Check | Action::Fill => !solved,
            Action::Why | Action::AllSteps | Action::PlayOn => !solved,
            Action::Pencil => self.mode != Mode::Pencil,
            Action::Digits => self.mode == Mode::Pencil,
            Action::Resume => false,
            Action::Zoom => self.game.rules().size() > 9,
            _ => true,
        }
    }

    fn read_key(&self, key: &Key) -> Option<Action> {
        let digit = Digit::from_symbol(key.character()?).filter(|&digit| self.game.rules().digits().contains(digit));
        digit.map(Action::Digit).filter(|&action| self.offers(action))
    }

    fn bar(&self) -> Vec<Action> {
        let mut bar = vec![Action::Resume, Action::Scroll(Movement::PageDown)];
        bar.extend_from_slice(match self.mode {
            _ if self.game.is_solved() || self.game.is_paused() => {
                &[Action::NewGame, Action::Review, Action::Path, Action::Undo, Action::Settings]
            }
            Mode::Colour => &[Action::Colour, Action::Undo, Action::ClearColours, Action::FilterDigit],
            Mode::Digit | Mode::Pencil => &[
                Action::Pencil,
                Action::Digits,
                Action::Fill,
                Action::Hint,
                Action::Undo,
                Action::Check,
                Action::Zoom,
                Action::Why,
                Action::AllSteps,
                Action::Redo,
                Action::FilterDigit,
                Action::Colour,
                Action::WhatIf,
                Action::Review,
                Action::Pause,
            ],
        });
        bar
    }

    fn badge(&self) -> Option<&'static str> {
        match self.mode {
            Mode::Digit => self.game.sheet().in_what_if().then_some("WHAT-IF"),
            Mode::Pencil => Some("PENCIL"),
            Mode::Colour => Some("COLOUR"),
        }
    }

    fn about(&self) -> &'static [&'static str] {
        actions::ABOUT
    }

    fn least_size(&self) -> Size {
        self.pane.least_size(self.game.rules())
    }

    fn shown(&mut self, cx: &mut Context<Self>) {
        self.ticked = Some(cx.now());
        if self.survey.is_none() {
            self.begin_survey(cx);
            self.save(cx);
        }
    }

    fn hidden(&mut self, cx: &mut Context<Self>) {
        if self.clock_runs() {
            self.save(cx);
        }
        self.ticked = None;
    }

    /// Puts away one thing at a time, and leaves only when there is none.
    fn back(&mut self, cx: &mut Context<Self>) {
        if self.game.is_paused() {
            cx.close();
        } else if self.question.is_some() {
            self.question = None;
        } else if self.note.is_some() || self.pending.is_some() {
            self.put_note_away();
        } else if !self.cursor.selection.is_empty() {
            self.cursor.jump(self.cursor.cell);
        } else if self.mode == Mode::Colour {
            self.mode = Mode::Digit;
        } else if self.filter != Filter::None {
            self.filter = Filter::None;
        } else {
            cx.close();
        }
    }

    fn mouse(&mut self, mouse: Mouse, cx: &mut Context<Self>) {
        self.point(mouse, self.pane.hit(mouse), cx);
    }

    fn next_tick(&self) -> Option<Duration> {
        let into_second = Duration::from_nanos(self.game.elapsed().subsec_nanos().into());
        self.clock_runs().then(|| Duration::from_secs(1) - into_second)
    }

    fn tick(&mut self, cx: &mut Context<Self>) {
        let second = self.game.elapsed().as_secs();
        if let Some(before) = self.ticked.replace(cx.now()) {
            self.game.tick(cx.now().saturating_sub(before));
        }
        if self.game.elapsed().as_secs() != second {
            self.save(cx);
        }
    }

    fn draw(&mut self, area: Rect, canvas: &mut Canvas) {
        self.draw_game(area, canvas);
    }
}
