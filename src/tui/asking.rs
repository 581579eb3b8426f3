//! A question that is answered on the board. Lessons, the drills' first rung and a game's hint all put it this way.

use super::board::{BoardView, DigitOrigin, Filter};
use super::commands::DIGITS;
use super::editor::{Edit, Editor};
use super::prelude::*;
use crate::board::Position;
use crate::learn::lesson::{Outcome, Question, Response, Workings};
use crate::step::{Frame, Role, Step, Target};
use crate::store::Settings;

/// What the screen for guided finding opens with.
pub struct FindRequest {
    pub position: Position,
    pub step: Step,
    /// What going on from the answer does.
    pub done: &'static str,
    pub on_found: Reply<FindResult>,
    /// What the question is part of.
    pub subtitle: Option<String>,
    /// For when the player leaves without finding it.
    pub on_left: Option<Reply<()>>,
}

/// What came of it.
pub struct FindResult {
    /// It may be another instance than the one that was set.
    pub step: Step,
    /// How many picks were made for the player.
    pub shown: usize,
    pub time: Duration,
}

pub struct Asking {
    pub question: Question,
    pub workings: Workings,
}

impl Asking {
    pub fn new(question: Question) -> Self {
        Self { question, workings: Workings::default() }
    }

    /// Whether it is waiting for an answer.
    pub fn is_open(&self) -> bool {
        !self.workings.is_settled()
    }

    /// Whether that is to be given with the cursor.
    pub fn is_on_board(&self) -> bool {
        self.is_open() && !self.question.is_yes_or_no()
    }

    /// `None` for a command that is not its own.
    pub fn offers(&self, command: Command, editor: &Editor) -> Option<bool> {
        Some(match command {
            Command::Digit(_) => (self.is_on_board() || editor.prompt.is_some()) && editor.offers(command),
            Command::GoTo => self.is_on_board(),
            Command::ReadRow | Command::ReadColumn | Command::ReadBox => self.is_on_board() && editor.offers(command),
            Command::PickCell => self.is_open() && self.question.takes_cells(&self.workings),
            Command::Yes | Command::No => self.is_open() && self.question.is_yes_or_no(),
            Command::ShowMe => self.is_open(),
            _ => return None,
        })
    }

    /// Says whether the command was its own.
    pub fn act(&mut self, command: Command, editor: &mut Editor, settings: &Settings) -> bool {
        use Command::*;
        match command {
            Left | Right | Up | Down | GoTo | Digit(_) if self.is_on_board() => {
                let edit = editor.act(command, settings);
                self.use_board(edit, editor);
            }
            ReadRow | ReadColumn | ReadBox => editor.pane.act(command),
            PickCell => self.respond(Response::Cell(editor.cursor.cell), editor),
            Yes | No => self.respond(Response::Holds(command == Yes), editor),
            ShowMe => {
                self.question.show(&mut self.workings);
                editor.back();
            }
            _ => return false,
        }
        true
    }

    /// A click on a mark is its digit, and any other picks the cell, where cells are picked.
    pub fn mouse(&mut self, mouse: Mouse, editor: &mut Editor) {
        let (before, position) = (editor.cursor.cell, &self.question.exhibit.position);
        if !self.is_on_board() {
            editor.pane.wheel(mouse);
        } else if self.question.takes_cells(&self.workings) {
            editor.pane.wheel(mouse);
            if let Some(hit) = editor.pane.hit(mouse).filter(|_| mouse.gesture == Gesture::Click) {
                let mark = hit.digit.map(|digit| hit.cell.with(digit)).filter(|&mark| position.has(mark));
                editor.cursor.jump(hit.cell);
                self.respond(mark.map_or(Response::Cell(hit.cell), Response::Digit), editor);
            }
        } else if let edit = editor.mouse(mouse)
            && (edit.is_some() || editor.cursor.cell != before)
        {
            self.use_board(edit, editor);
        }
    }

    /// Any use of the board puts the last remark away.
    fn use_board(&mut self, edit: Option<Edit>, editor: &mut Editor) {
        self.workings.remark = None;
        if let Some(Edit::Enter(_, digit) | Edit::Mark(_, digit)) = edit {
            self.respond(Response::Digit(editor.cursor.cell.with(digit)), editor);
        }
    }

    fn respond(&mut self, response: Response, editor: &mut Editor) {
        self.question.respond(response, &mut self.workings);
        // A filter would hide the picture that has just changed.
        editor.back();
    }

    /// What is said of the last response, in place of the question.
    pub fn reply(&self) -> Option<Page> {
        let remark = self.workings.remark.as_ref()?;
        let tone = match remark.outcome {
            Outcome::Right => Tone::Good,
            Outcome::Shown => Tone::Plain,
            Outcome::Aside => Tone::Warning,
            Outcome::Wrong => Tone::Bad,
        };
        let again = if self.is_on_board() { "move, and try again" } else { "answer again" };
        let (subtitle, page) =
            (self.is_open().then(|| again.to_owned()), Page::of_frame(tone, remark.title, remark.frame.clone()));
        Some(Page { subtitle, is_argument: !self.is_open(), ..page })
    }

    pub fn buttons(&self) -> Vec<Button> {
        let answer = Button { command: DIGITS, label: self.question.deed(&self.workings) };
        [vec![answer], buttons![Yes, No, ShowMe, GoTo = "go to", NextDigit = "one digit"]].concat()
    }

    /// The board under the prompt's picture, or the reply's.
    pub fn board<'a>(&self, picture: &'a Frame, editor: &Editor, settings: &Settings) -> BoardView<'a> {
        let (exhibit, workings) = (&self.question.exhibit, &self.workings);
        let mut view = BoardView {
            // A question is answered by searching the whole board.
            recede: !self.is_open(),
            cursor: self.is_on_board().then_some(editor.cursor.cell),
            claims: workings.struck.iter().map(|&mark| (mark, Role::Remove)).collect(),
            frame: (editor.filter == Filter::None).then_some(picture),
            ..editor.dress(BoardView::from_position(&exhibit.position), settings)
        };
        // A filter puts the picture out, but what has been found stays in view.
        for &(target, role) in picture.marks.iter().filter(|_| view.frame.is_none()) {
            if let Target::Candidate(candidate) = target {
                view.claims.push((candidate, role));
            }
        }
        // The cursor starts on any digit, whose marks would seem to be the ones asked about.
        view.highlight_same &= !exhibit.shows_marks;
        if !exhibit.shows_marks {
            view.hide_marks(None);
        }
        for entry in workings.entries.iter().chain(workings.remark.iter().flat_map(|remark| &remark.entry)) {
            let cell = &mut view.cells[entry.cell.index()];
            (cell.value, cell.kind) = (Some(entry.digit), DigitOrigin::Entry);
        }
        view
    }
}
