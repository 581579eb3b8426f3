//! The save format. It has structs of its own, so that no change to the game's types can change it by accident.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::FileFault;
use super::json::{Format, without_preamble};
use crate::board::{Candidate, Cell, Digit, Position, Rules};
use crate::formats::puzzle_line;
use crate::game::{Action, Claim, Colour, Game, HintRequest, Move, Stage, TakenBack};
use crate::step::{Level, Technique};

pub(super) const FORMAT: Format = Format { name: "pencilmark-save", version: 2 };

/// How much of a file [`says_solved`] needs.
pub(super) const HEAD_BYTES: usize = 96;

/// Row and column, counted from 1.
type CellRecord = [usize; 2];
/// Row, column and digit, counted from 1.
type CandidateRecord = [usize; 3];

#[derive(Serialize, Deserialize)]
pub(super) struct GameRecord {
    /// The moves decide this. It is written first so that finished games can be passed over unread.
    #[serde(default)]
    solved: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    title: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    level: Option<Level>,
    #[serde(skip_serializing_if = "Option::is_none")]
    practises: Option<Technique>,
    puzzle: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<StartRecord>,
    elapsed_ms: u64,
    played: usize,
    moves: Vec<MoveRecord>,
    #[serde(default)]
    hints: Vec<HintRecord>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    taken_back: Vec<TakenBackRecord>,
}

#[derive(Serialize, Deserialize)]
struct TakenBackRecord {
    ms: u64,
    after: usize,
    candidate: CandidateRecord,
    placed: bool,
}

#[derive(Serialize, Deserialize)]
struct StartRecord {
    entries: Vec<CandidateRecord>,
    struck_out: Vec<CandidateRecord>,
}

#[derive(Serialize, Deserialize)]
struct MoveRecord {
    ms: u64,
    #[serde(flatten)]
    action: ActionRecord,
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "do", rename_all = "kebab-case")]
enum ActionRecord {
    Enter {
        cells: Vec<CellRecord>,
        digit: usize,
        clear_peers: bool,
    },
    Erase {
        cells: Vec<CellRecord>,
    },
    Mark {
        cells: Vec<CellRecord>,
        digit: usize,
    },
    Unmark {
        cells: Vec<CellRecord>,
        digit: usize,
    },
    TakeMark {
        cells: Vec<CellRecord>,
        digit: usize,
    },
    Corners {
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        add: Vec<CandidateRecord>,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        remove: Vec<CandidateRecord>,
    },
    Copy {
        entries: Vec<CandidateRecord>,
        marks: Vec<CandidateRecord>,
        corners: Vec<CandidateRecord>,
    },
    Fill,
    ColourCells {
        cells: Vec<CellRecord>,
        colour: Option<usize>,
    },
    ColourMarks {
        cells: Vec<CellRecord>,
        digit: usize,
        colour: Option<usize>,
    },
    ClearColours,
    Hint {
        technique: Technique,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        fill: Vec<CellRecord>,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        remove: Vec<CandidateRecord>,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        place: Vec<CandidateRecord>,
        clear_peers: bool,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        own: bool,
    },
    Restart,
    BeginWhatIf,
    KeepWhatIf,
    DiscardWhatIf,
}

#[derive(Serialize, Deserialize)]
struct HintRecord {
    ms: u64,
    after: usize,
    technique: Option<Technique>,
    stage: usize,
}

/// Whether the text sets out to be a save, as against a puzzle. A damaged or newer save is still a save.
pub fn is_save(text: &[u8]) -> bool {
    without_preamble(text).starts_with(b"{") && contains(text, FORMAT.name)
}

/// Reads the text of a save, and checks the whole of it.
pub fn read_save(text: &[u8]) -> Result<Game, FileFault> {
    FORMAT.parse::<GameRecord>(text)?.into_game().map_err(FileFault::Damaged)
}

pub fn print_save(game: &Game) -> std::io::Result<Vec<u8>> {
    FORMAT.print(&GameRecord::of(game))
}

/// From a save's first [`HEAD_BYTES`]. `false` settles nothing, since the file may have been reformatted.
pub(super) fn says_solved(head: &[u8]) -> bool {
    contains(head, "\"solved\": true")
}

fn contains(text: &[u8], word: &str) -> bool {
    text.windows(word.len()).any(|window| window == word.as_bytes())
}

impl GameRecord {
    pub fn of(game: &Game) -> Self {
        let (start, writer) = (game.start(), Writer(game.rules()));
        let entered = game.rules().cells().filter(|&cell| !start.is_given(cell));
        let entries: Vec<_> = entered.filter_map(|cell| Some(cell.with(start.value(cell)?))).collect();
        let (entries, struck_out) = (writer.candidates(&entries), writer.candidates(&start.struck_out()));
        let ms = |time: Duration| u64::try_from(time.as_millis()).unwrap_or(u64::MAX);
        let hint = |request: &HintRequest| HintRecord {
            ms: ms(request.at),
            after: request.after,
            technique: request.technique,
            stage: request.stage.number(),
        };
        let taken_back = |&TakenBack { at, after, claim }: &TakenBack| TakenBackRecord {
            ms: ms(at),
            after,
            candidate: writer.candidates(&[claim.candidate()])[0],
            placed: matches!(claim, Claim::Place(_)),
        };
        Self {
            solved: game.is_solved(),
            title: game.title.clone(),
            level: game.level,
            practises: game.practises,
            puzzle: puzzle_line::write(start),
            start: (entries.len() + struck_out.len() > 0).then_some(StartRecord { entries, struck_out }),
            elapsed_ms: ms(game.elapsed()),
            played: game.played(),
            moves: game
                .moves()
                .map(|made| MoveRecord { ms: ms(made.at), action: writer.action(&made.action) })
                .collect(),
            hints: game.hint_requests().iter().map(hint).collect(),
            taken_back: game.played_over().iter().map(taken_back).collect(),
        }
    }

    fn into_game(self) -> Checked<Game> {
        let puzzle = puzzle_line::read(&self.puzzle).map_err(|fault| format!("in its puzzle, {fault}"))?;
        let rules = puzzle.rules().clone();
        let reader = Reader(&rules);
        let start = reader.start(puzzle, self.start).map_err(|fault| format!("in its start, {fault}"))?;
        let count = self.moves.len();
        if self.played > count {
            return Err(format!("it says that {} moves were played, but lists {count}", self.played));
        }
        let moves = read_each("move", self.moves, |made| {
            Ok(Move { at: Duration::from_millis(made.ms), action: reader.action(made.action)? })
        })?;
        let hints = read_each("hint", self.hints, |HintRecord { ms, after, technique, stage }| {
            if after > count {
                return Err(format!("there is no move {after}"));
            }
            let at = Duration::from_millis(ms);
            Ok(HintRequest { at, after, technique, stage: numbered("stage", &Stage::ALL, stage)? })
        })?;
        let taken_back = read_each("move taken back", self.taken_back, |undone| {
            let candidate = reader.candidates(vec![undone.candidate])?[0];
            let claim = if undone.placed { Claim::Place(candidate) } else { Claim::Remove(candidate) };
            Ok(TakenBack { at: Duration::from_millis(undone.ms), after: undone.after, claim })
        })?;
        let mut game = Game::replay(start, moves, self.played, hints, Duration::from_millis(self.elapsed_ms))
            .map_err(|index| format!("move {} does not fit the board", index + 1))?
            .with_played_over(taken_back);
        game.level = self.level;
        game.practises = self.practises;
        // A title is printed, and must not carry commands for the terminal.
        game.title = self.title.map(|title| title.replace(char::is_control, " "));
        Ok(game)
    }
}

/// The error says what is wrong, in words for the player.
type Checked<T> = Result<T, String>;

fn read_each<R, T>(noun: &str, records: Vec<R>, read: impl Fn(R) -> Checked<T>) -> Checked<Vec<T>> {
    let read = |(record, number)| read(record).map_err(|fault| format!("in {noun} {number}, {fault}"));
    records.into_iter().zip(1_usize..).map(read).collect()
}

/// The item with a number counted from 1.
fn numbered<T: Copy>(noun: &str, items: &[T], number: usize) -> Checked<T> {
    items.get(number.wrapping_sub(1)).copied().ok_or_else(|| format!("there is no {noun} {number}"))
}

struct Writer<'a>(&'a Rules);

impl Writer<'_> {
    fn cell(&self, cell: Cell) -> CellRecord {
        [self.0.row_of(cell) + 1, self.0.column_of(cell) + 1]
    }

    fn cells(&self, cells: &[Cell]) -> Vec<CellRecord> {
        cells.iter().map(|&cell| self.cell(cell)).collect()
    }

    fn candidates(&self, candidates: &[Candidate]) -> Vec<CandidateRecord> {
        let write = |candidate: &Candidate| {
            let [row, column] = self.cell(candidate.cell);
            [row, column, candidate.digit.value()]
        };
        candidates.iter().map(write).collect()
    }

    fn action(&self, action: &Action) -> ActionRecord {
        use ActionRecord as R;
        let number = |colour: &Option<Colour>| colour.map(|colour| colour.index() + 1);
        match action {
            Action::Enter { cells, digit, clear_peers } => {
                R::Enter { cells: self.cells(cells), digit: digit.value(), clear_peers: *clear_peers }
            }
            Action::Erase { cells } => R::Erase { cells: self.cells(cells) },
            Action::Mark { cells, digit } => R::Mark { cells: self.cells(cells), digit: digit.value() },
            Action::Unmark { cells, digit, always_strikes: true } => {
                R::Unmark { cells: self.cells(cells), digit: digit.value() }
            }
            Action::Unmark { cells, digit, .. } => R::TakeMark { cells: self.cells(cells), digit: digit.value() },
            Action::Corners { add, remove } => {
                R::Corners { add: self.candidates(add), remove: self.candidates(remove) }
            }
            Action::Copy { entries, marks, corners } => {
                let [entries, marks, corners] = [entries, marks, corners].map(|list| self.candidates(list));
                R::Copy { entries, marks, corners }
            }
            Action::Fill => R::Fill,
            Action::ColourCells { cells, colour } => {
                R::ColourCells { cells: self.cells(cells), colour: number(colour) }
            }
            Action::ColourMarks { cells, digit, colour } => {
                R::ColourMarks { cells: self.cells(cells), digit: digit.value(), colour: number(colour) }
            }
            Action::ClearColours => R::ClearColours,
            Action::Hint { technique, fill, remove, place, clear_peers, own } => R::Hint {
                own: *own,
                technique: *technique,
                fill: self.cells(fill),
                remove: self.candidates(remove),
                place: self.candidates(place),
                clear_peers: *clear_peers,
            },
            Action::Restart => R::Restart,
            Action::BeginWhatIf => R::BeginWhatIf,
            Action::KeepWhatIf => R::KeepWhatIf,
            Action::DiscardWhatIf => R::DiscardWhatIf,
        }
    }
}

struct Reader<'a>(&'a Rules);

impl Reader<'_> {
    fn cell(&self, [row, column]: CellRecord) -> Checked<Cell> {
        let cell = self.0.cell_at(row.wrapping_sub(1), column.wrapping_sub(1));
        cell.ok_or_else(|| format!("there is no cell r{row}c{column}"))
    }

    fn cells(&self, cells: Vec<CellRecord>) -> Checked<Vec<Cell>> {
        cells.into_iter().map(|cell| self.cell(cell)).collect()
    }

    fn digit(&self, value: usize) -> Checked<Digit> {
        Digit::new(value).filter(|_| value <= self.0.size()).ok_or_else(|| format!("there is no digit {value}"))
    }

    fn candidates(&self, candidates: Vec<CandidateRecord>) -> Checked<Vec<Candidate>> {
        let read = |[row, column, digit]: CandidateRecord| Ok(self.cell([row, column])?.with(self.digit(digit)?));
        candidates.into_iter().map(read).collect()
    }

    fn start(&self, mut position: Position, start: Option<StartRecord>) -> Checked<Position> {
        let Some(StartRecord { entries, struck_out }) = start else { return Ok(position) };
        for entry in self.candidates(entries)? {
            position.enter(entry).map_err(|clash| clash.to_string())?;
        }
        self.candidates(struck_out)?.into_iter().for_each(|candidate| position.remove(candidate));
        Ok(position)
    }

    fn action(&self, record: ActionRecord) -> Checked<Action> {
        use ActionRecord as R;
        let colour_of = |number: Option<usize>| number.map(|n| numbered("colour", &Colour::ALL, n)).transpose();
        let always_strikes = matches!(record, R::Unmark { .. });
        Ok(match record {
            R::Enter { cells, digit, clear_peers } => {
                Action::Enter { cells: self.cells(cells)?, digit: self.digit(digit)?, clear_peers }
            }
            R::Erase { cells } => Action::Erase { cells: self.cells(cells)? },
            R::Mark { cells, digit } => Action::Mark { cells: self.cells(cells)?, digit: self.digit(digit)? },
            R::Unmark { cells, digit } | R::TakeMark { cells, digit } => {
                Action::Unmark { cells: self.cells(cells)?, digit: self.digit(digit)?, always_strikes }
            }
            R::Corners { add, remove } => {
                Action::Corners { add: self.candidates(add)?, remove: self.candidates(remove)? }
            }
            R::Copy { entries, marks, corners } => Action::Copy {
                entries: self.candidates(entries)?,
                marks: self.candidates(marks)?,
                corners: self.candidates(corners)?,
            },
            R::Fill => Action::Fill,
            R::ColourCells { cells, colour } => {
                Action::ColourCells { cells: self.cells(cells)?, colour: colour_of(colour)? }
            }
            R::ColourMarks { cells, digit, colour } => {
                Action::ColourMarks { cells: self.cells(cells)?, digit: self.digit(digit)?, colour: colour_of(colour)? }
            }
            R::ClearColours => Action::ClearColours,
            R::Hint { technique, fill, remove, place, clear_peers, own } => Action::Hint {
                own,
                technique,
                fill: self.cells(fill)?,
                remove: self.candidates(remove)?,
                place: self.candidates(place)?,
                clear_peers,
            },
            R::Restart => Action::Restart,
            R::BeginWhatIf => Action::BeginWhatIf,
            R::KeepWhatIf => Action::KeepWhatIf,
            R::DiscardWhatIf => Action::DiscardWhatIf,
        })
    }
}
