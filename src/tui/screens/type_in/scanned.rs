//! What was read from a picture, to be looked over: givens, entries and marks on one board, with the doubts marked.

use std::sync::Arc;

use super::{BRING_BACK, TypeIn, with_notes};
use crate::board::{Candidate, Cell, Digit, Position, Rules};
use crate::game;
use crate::scan::{Picture, Scan};
use crate::search::Verdict;
use crate::step::phrases::{and, or};
use crate::step::{Frame, Phrase, Role, Target, say};
use crate::store::Typed;
use crate::tui::board::{BoardView, CellView, DigitOrigin};
use crate::tui::editor::{Edit, Editor};
use crate::tui::prelude::*;
use crate::tui::widgets::count;

const DOUBT: Role = Role::Pivot;
/// Past this many, the doubts are counted and not named.
const MOST_NAMED: usize = 6;

pub struct Scanned {
    scan: Arc<Scan>,
    picture: Arc<Picture>,
    /// In reading order.
    doubts: Vec<Cell>,
    /// The draft's boards, with the picture's own. Undoing that one leaves the picture behind.
    depth: usize,
}

impl TypeIn {
    pub fn scanned(scan: Arc<Scan>) -> Self {
        Self { arriving: Some(scan), ..Self::new() }
    }

    /// Lays what was read over the draft, as one step for undo.
    pub(super) fn take_in(&mut self, scan: Arc<Scan>, cx: &mut Context<Self>) {
        let notes = [scan.entries().collect(), scan.marks().collect(), Vec::new()];
        let board = Typed { rules: Rules::classic(), givens: scan.givens().collect(), notes, setting: None };
        let earlier = (!self.is_blank()).then(|| self.typed());
        self.edit(cx, |screen, cx| screen.put(board, cx));
        if earlier.is_some_and(|earlier| earlier != self.typed()) {
            cx.advise(BRING_BACK);
        }
        // A mark that was missed matters once the marks rule digits out.
        let position = self.progress.as_ref().and_then(|game| game.sheet().position());
        let marks_count = position.is_some_and(|position| !position.struck_out().is_empty());
        let doubts = scan.readings().filter(|(_, it)| it.is_doubtful || marks_count && it.has_unread_marks);
        let doubts: Vec<_> = doubts.map(|(cell, _)| cell).collect();
        (self.drawing, self.editor) = (None, Editor::new(&self.rules));
        self.editor.cursor.jump(doubts.first().copied().unwrap_or_default());
        self.scanned = Some(Scanned { picture: Arc::new(scan.picture.clone()), scan, doubts, depth: self.draft.len() });
    }

    /// Unlike `show`, it leaves the cursor and the pen alone.
    pub(super) fn put(&mut self, board: Typed, cx: &mut Context<Self>) {
        (self.rules, self.givens, self.is_on_givens) = (Arc::clone(&board.rules), board.givens, false);
        self.progress = Some(with_notes(self.puzzle().unwrap_or_else(|_| Position::empty(board.rules)), board.notes));
        self.count(cx);
    }

    pub(super) fn leave_picture_if_undone(&mut self) {
        self.scanned.take_if(|scanned| self.draft.len() < scanned.depth);
    }

    pub(super) fn doubts(&self) -> &[Cell] {
        self.scanned.as_ref().map_or(&[], |scanned| &scanned.doubts)
    }

    fn go_to_doubt(&mut self) {
        let (here, doubts) = (self.editor.cursor.cell, self.doubts());
        let next = doubts.iter().find(|&&cell| cell > here).or(doubts.first()).copied();
        self.editor.cursor.jump(next.unwrap_or(here));
    }

    pub(super) fn correct(&mut self, command: Command, cx: &mut Context<Self>) {
        match (self.editor.act(command, cx.settings()), command) {
            (_, Command::Blank | Command::DeleteBack | Command::DeleteAhead) => self.settle(None, cx),
            (Some(edit), _) => self.correct_by(&edit, cx),
            (_, Command::NextGroup) => self.go_to_doubt(),
            _ => {}
        }
    }

    pub(super) fn correct_by(&mut self, edit: &Edit, cx: &mut Context<Self>) {
        if let &Edit::Enter(_, digit) = edit {
            return self.settle(Some(digit), cx);
        }
        self.write(edit, cx);
        let here = self.editor.cursor.cell;
        self.scanned.iter_mut().for_each(|scanned| scanned.doubts.retain(|&cell| cell != here));
    }

    /// Says what the cursor's cell holds. Its own digit again changes a given to an entry, or back.
    fn settle(&mut self, digit: Option<Digit>, cx: &mut Context<Self>) {
        let (here, mut board) = (self.editor.cursor.cell, self.typed());
        let lacks_givens = matches!(self.verdict, Some(Ok(Verdict::Several)));
        let Some(Scanned { scan, doubts, .. }) = &mut self.scanned else { return };
        let was_doubtful = doubts.contains(&here);
        doubts.retain(|&cell| cell != here);

        let [entries, marks, corners] = &mut board.notes;
        let given = board.givens[here.index()].take();
        let old = given.or(entries.iter().find(|entry| entry.cell == here).map(|entry| entry.digit));
        let is_given = match old {
            Some(_) => given.is_some() != (old == digit && !was_doubtful),
            None if scan.reading(here).digit.is_some() => scan.reading(here).is_given,
            None => lacks_givens || entries.is_empty(),
        };
        entries.retain(|entry| entry.cell != here);
        match digit {
            Some(_) if is_given => board.givens[here.index()] = digit,
            Some(digit) => entries.push(here.with(digit)),
            None => {}
        }
        // To say that a doubtful cell has no digit is not to rub out its marks.
        if digit.is_some() || old.is_none() && !was_doubtful {
            [marks, corners].into_iter().for_each(|marks| marks.retain(|mark| mark.cell != here));
        }
        self.put(board, cx);
        if was_doubtful {
            self.go_to_doubt();
        }
    }

    pub(super) fn draw_scanned(&mut self, area: Rect, canvas: &mut Canvas) {
        let Some(scanned) = &self.scanned else { return };
        let Typed { rules, givens, notes: [entries, marks, corners], .. } = self.typed();
        let at = |notes: &[Candidate], cell: Cell| -> Vec<Digit> {
            notes.iter().filter(|note| note.cell == cell).map(|note| note.digit).collect()
        };
        let values: Vec<_> = rules.cells().map(|cell| givens[cell.index()].or(at(&entries, cell).pop())).collect();
        let cell_view = |cell: Cell| CellView {
            value: values[cell.index()],
            kind: if givens[cell.index()].is_some() { DigitOrigin::Given } else { DigitOrigin::Entry },
            marks: at(&marks, cell).into_iter().collect(),
            corners: at(&corners, cell).into_iter().collect(),
            clash: game::clashes(&rules, cell, |cell| values[cell.index()]),
            ..CellView::default()
        };
        let marks = scanned.doubts.iter().map(|&cell| (Target::Cell(cell), DOUBT)).collect();
        let frame = Frame { marks, ..Frame::default() };
        let view = BoardView {
            cells: rules.cells().map(cell_view).collect(),
            frame: Some(&frame),
            recede: false,
            original: Some(Arc::clone(&scanned.picture)),
            ..BoardView::new(Arc::clone(&rules))
        };
        let page = self.scanned_page(scanned, canvas).offered(self);
        let side = self.editor.draw(&mut self.editor.dress(view, canvas.settings), area, canvas);
        let (verdict, style, _) = self.standing(canvas);
        let rest = widgets::write("From your picture", canvas.theme.title, after_gap(side), canvas);
        let rest = widgets::write(verdict, style, rest, canvas);
        self.editor.pane.draw_page(&page, &rules, rest, canvas);
    }

    fn scanned_page(&self, Scanned { scan, doubts, .. }: &Scanned, canvas: &Canvas) -> Page {
        let here = self.editor.cursor.cell;
        let words = if doubts.is_empty() {
            let advice = match (self.puzzle(), &self.verdict) {
                (Err(_), _) | (_, Some(Ok(Verdict::NoSolution))) => {
                    "A given is misread, or is your own entry. Type over it: the same digit makes it yours."
                }
                (_, Some(Ok(Verdict::Several))) => {
                    "A given is missing, or is taken for your entry. Type it: the same digit makes it a given."
                }
                _ => "Type over anything that is misread.",
            };
            advice.into_text()
        } else {
            let which = match doubts.len() {
                ..=MOST_NAMED => and(doubts.iter().copied()),
                many => count(many, "cell").into_text(),
            };
            let reading = scan.reading(here);
            let guess = match doubts.contains(&here) && !reading.others.is_empty() {
                true => say!(" Is {} {}?", here, or(reading.digit.into_iter().chain(reading.others.iter()))),
                false => "".into_text(),
            };
            let how = canvas.keys.fill("Type the digit, or {blank} for none.");
            say!("In doubt: {}.{} {}", which.role(DOUBT), guess, how)
        };
        let keys = buttons![NextGroup = "next doubt", Hint = "a hint", Check = "what went wrong?", Accept = "play on"];
        Page::new(Tone::Plain, "", words).with(keys)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::puzzle_line;
    use crate::picture::{page, pixels};
    use crate::tui::Start;
    use crate::tui::harness::{EASY, Harness};
    use crate::tui::message::Message;

    /// Drops a picture of the puzzle, with these entries as cells and digits.
    fn drop_picture(ui: &mut Harness, entries: &[(usize, usize)]) {
        let mut position = puzzle_line::read(EASY).unwrap();
        entries.iter().for_each(|&(cell, digit)| position.place(Cell::new(cell).with(Digit::new(digit).unwrap())));
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, pixels::png(&page::position(&position, None), 9)).unwrap();
        ui.paste(&file.path().display().to_string()).shows("From your picture");
    }

    #[test]
    fn a_dropped_picture_leads_to_its_mistake() {
        let mut ui = Harness::new(Start::Home);
        drop_picture(&mut ui, &[(0, 3), (1, 4), (2, 6)]);
        ui.shows("Exactly one solution").press("c").lacks("From your picture").shows("r1c3");
    }

    #[test]
    fn a_picture_is_corrected_and_leaves_the_draft_beneath_it() {
        let mut ui = Harness::new(Start::Home);
        ui.app.open(Route::TypeIn);
        ui.send(Message::Tick).press("1 2");
        drop_picture(&mut ui, &[]);
        ui.press("1").shows("No solution").press("1").shows("Exactly one solution");
        ui.press("u").shows("No solution").press("u").shows("From your picture").press("u").shows("Givens: 2");
        drop_picture(&mut ui, &[]);
        ui.press("t t").shows("Single");
    }
}
