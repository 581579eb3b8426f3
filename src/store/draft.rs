//! The puzzle that is being typed on a board, with its earlier states for undo, and those that the player is setting.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::record::Writer;
use super::sketches::SketchRecord;
use crate::board::{Candidate, Digit, Position, Rules, Shape};
use crate::budget::Budget;
use crate::formats::{Fault, Setter, puzzle_line, title_by};
use crate::game::{self, Game};

/// The file is written after every key, so it keeps only this many boards.
const MOST_BOARDS: usize = 200;

/// All that has been typed. Unlike a position, it may hold clashes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Typed {
    pub rules: Arc<Rules>,
    pub givens: Vec<Option<Digit>>,
    /// The entries, the centre marks and the corner marks.
    pub notes: [Vec<Candidate>; 3],
    /// On the setter's bench.
    pub setting: Option<Setting>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Setting {
    pub title: String,
    pub author: String,
    /// The rules in the setter's own words.
    pub prose: String,
    /// What the puzzle's own pencil marks rule out.
    pub barred: Vec<Candidate>,
}

impl Setting {
    /// "Tea by Ann"
    pub fn credit(&self) -> Option<String> {
        title_by(&self.title, &self.author)
    }

    pub fn game(&self, puzzle: Position, solution: Option<&[Digit]>) -> Game {
        let setter = Setter {
            author: Setter::name(&self.author),
            prose: Setter::tidy(&self.prose),
            solution: solution.map(|grid| grid.iter().copied().map(Some).collect()),
            ..Setter::default()
        };
        let mut game = Game::new(puzzle);
        (game.title, game.setter) = (self.credit(), Some(Arc::new(setter)));
        game
    }
}

impl Typed {
    pub fn blank(rules: Arc<Rules>) -> Self {
        Self { givens: vec![None; rules.cell_count()], rules, notes: Default::default(), setting: None }
    }

    /// A game's puzzle, for the bench.
    pub fn to_edit(game: &Game) -> Self {
        const QUICK_SEARCH: u64 = 1_000_000;
        let (start, credits) = (game.start(), game.credits());
        let posed = (!start.struck_out().is_empty()).then(|| game::posed(start, &Budget::new(QUICK_SEARCH)));
        let setting = Setting {
            title: credits.bare_title().unwrap_or_default().to_owned(),
            author: credits.author().unwrap_or_default().to_owned(),
            prose: credits.setter.and_then(|it| it.own_words(start.rules().shape())).unwrap_or_default().to_owned(),
            barred: posed.and_then(Result::ok).map(|(puzzle, _)| puzzle.struck_out()).unwrap_or_default(),
        };
        Self { givens: start.givens().collect(), setting: Some(setting), ..Self::blank(start.rules().clone()) }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Draft {
    /// Oldest first. Before them all comes an empty ordinary board.
    boards: Vec<Record>,
    /// The setter's drafts as they now stand, the last changed last.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    set: Vec<Record>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Record {
    puzzle: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    entries: Vec<[usize; 3]>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    marks: Vec<[usize; 3]>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    corners: Vec<[usize; 3]>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    drawings: Vec<SketchRecord>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    setting: Option<SettingRecord>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
struct SettingRecord {
    title: String,
    author: String,
    prose: String,
    barred: Vec<[usize; 3]>,
}

impl Draft {
    pub fn is_empty(&self) -> bool {
        self.boards.is_empty()
    }

    pub fn len(&self) -> usize {
        self.boards.len()
    }

    pub fn latest(&self) -> Result<Typed, Fault> {
        self.boards.last().map_or(Ok(Typed::blank(Rules::classic())), Record::read)
    }

    pub fn push(&mut self, board: &Typed) {
        self.boards.push(Record::of(board));
    }

    pub fn pop(&mut self) {
        self.boards.pop();
    }

    /// Makes `board` the latest in the file, after taking back `undone`. What another running copy has typed meanwhile
    /// stays beneath it, where undo finds it.
    pub fn follow(&mut self, undone: Option<&Typed>, board: &Typed) {
        self.boards.pop_if(|last| undone.is_some_and(|undone| *last == Record::of(undone)));
        if self.latest().ok().as_ref() != Some(board) {
            self.push(board);
        }
        self.boards.drain(..self.boards.len().saturating_sub(MOST_BOARDS));
    }

    /// The last changed first.
    pub fn being_set(&self) -> Vec<Result<Typed, Fault>> {
        self.set.iter().rev().map(Record::read).collect()
    }

    /// Changes or deletes a setter's draft. If another running copy has changed it meanwhile, both are kept.
    pub fn reset(&mut self, old: &Typed, new: Option<&Typed>) {
        let old = Record::of(old);
        if let Some(place) = self.set.iter().rposition(|record| *record == old) {
            self.set.remove(place);
        }
        self.set.extend(new.map(Record::of));
    }
}

impl Record {
    fn of(Typed { rules, givens, notes, setting }: &Typed) -> Self {
        let writer = Writer(rules);
        let [entries, marks, corners] = notes.each_ref().map(|notes| writer.candidates(notes));
        let puzzle = puzzle_line::write_cells(givens.iter().copied()) + &puzzle_line::write_rules(rules);
        let drawings = rules.shape().sketches.iter().map(|sketch| SketchRecord::of(sketch, rules.size())).collect();
        let setting = setting.clone().map(|Setting { title, author, prose, barred }| SettingRecord {
            title,
            author,
            prose,
            barred: writer.candidates(&barred),
        });
        Self { puzzle, entries, marks, corners, drawings, setting }
    }

    fn read(&self) -> Result<Typed, Fault> {
        let mut words = self.puzzle.split_ascii_whitespace();
        let symbols: Vec<char> = words.next().unwrap_or_default().chars().collect();
        let size = symbols.len().isqrt();
        if size * size != symbols.len() {
            return Err(Fault::CellCount(symbols.len()));
        }
        let mut rules = puzzle_line::read_rules(size, words)?;
        if !self.drawings.is_empty() {
            let sketches = self.drawings.iter().map(|it| it.clone().into_sketch(size).map_err(Fault::Other));
            rules = Rules::new(Shape { sketches: sketches.collect::<Result<_, _>>()?, ..rules.shape().clone() })?;
        }
        let fits = |digit: &Digit| rules.digits().contains(*digit);
        let given = |&symbol: &char| match symbol {
            '.' => Ok(None),
            _ => Digit::from_symbol(symbol).filter(fits).map(Some).ok_or(Fault::Symbol(symbol)),
        };
        let note = |&[row, column, digit]: &[usize; 3]| {
            let cell = rules.cell_at(row.wrapping_sub(1), column.wrapping_sub(1));
            let note = cell.zip(Digit::new(digit).filter(fits)).map(|(cell, digit)| cell.with(digit));
            note.ok_or_else(|| Fault::Other(format!("there is no {digit} in r{row}c{column} on this board")))
        };
        let [entries, marks, corners] =
            [&self.entries, &self.marks, &self.corners].map(|notes| notes.iter().map(note).collect::<Result<_, _>>());
        let givens = symbols.iter().map(given).collect::<Result<_, _>>()?;
        let setting = self.setting.clone().map(|SettingRecord { title, author, prose, barred }| {
            Ok::<_, Fault>(Setting { title, author, prose, barred: barred.iter().map(note).collect::<Result<_, _>>()? })
        });
        Ok(Typed { givens, notes: [entries?, marks?, corners?], setting: setting.transpose()?, rules })
    }
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;
    use crate::board::Cell;
    use crate::store::Store;

    fn with_given(cell: usize) -> Typed {
        let mut board = Typed::blank(Rules::classic());
        board.givens[cell % 81] = Digit::new(cell / 81 + 1);
        board
    }

    #[test]
    fn the_example_opens() {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("saves/draft");
        let mut draft: Draft = Store::open(Some(folder)).unwrap().load().unwrap();
        let Typed { rules, givens, notes, .. } = draft.latest().unwrap();
        assert_eq!(puzzle_line::write_cells(givens), "1...............");
        assert_eq!(puzzle_line::write_rules(&rules), " variant=diagonal cage=7:r1c2,r1c3");
        let note = |cell, digit| vec![Cell::new(cell).with(Digit::new(digit).unwrap())];
        assert_eq!(notes, [note(1, 3), note(2, 4), note(3, 2)]);
        draft.pop();
        assert_eq!(draft.latest().unwrap().notes, [note(1, 3), note(2, 4), Vec::new()]);
    }

    #[test]
    fn an_undo_takes_nothing_from_another_copy_and_the_file_stays_small() {
        let (mut draft, [first, second, other]) = (Draft::default(), [0, 1, 2].map(with_given));
        [&first, &second, &other].into_iter().for_each(|board| draft.follow(None, board));
        draft.follow(Some(&second), &first);
        assert_eq!(draft.boards, [&first, &second, &other, &first].map(Record::of));
        (0..300).for_each(|cell| draft.follow(None, &with_given(cell)));
        assert_eq!((draft.boards.len(), draft.latest().unwrap()), (MOST_BOARDS, with_given(299)));
    }

    #[test]
    fn a_setter_s_draft_that_two_copies_change_is_kept_twice() {
        let (mut draft, [first, mine, theirs]) = (Draft::default(), [0, 1, 2].map(with_given));
        draft.reset(&Typed::blank(Rules::classic()), Some(&first));
        [&theirs, &mine].into_iter().for_each(|board| draft.reset(&first, Some(board)));
        assert_eq!(draft.being_set(), [Ok(mine.clone()), Ok(theirs.clone())]);
        draft.reset(&theirs, None);
        assert_eq!(draft.being_set(), [Ok(mine)]);
    }

    #[test]
    fn a_board_that_cannot_be_says_why() {
        let fault = |board: &str| serde_json::from_str::<Record>(board).unwrap().read().unwrap_err();
        assert_eq!(fault(r#"{"puzzle": "....."}"#), Fault::CellCount(5));
        assert_eq!(fault(r#"{"puzzle": "5..............."}"#), Fault::Symbol('5'));
        let off_board = fault(r#"{"puzzle": "................", "marks": [[5, 1, 1]]}"#);
        assert_eq!(off_board.to_string(), "there is no 1 in r5c1 on this board");
    }
}
