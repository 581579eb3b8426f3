//! The save format. It has structs of its own, so that no change to the game's types can change it by accident.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::FileFault;
use super::json::{Format, without_preamble};
use super::sketches::SketchRecord;
use crate::board::{Candidate, Cell, ClueId, Digit, Digits, Position, Rules, Shape};
use crate::formats::{Entry, Fault, Setter, printable, puzzle_line};
use crate::game::{Action, Colour, Game, HintRequest, Move, Stage, TakenBack};
use crate::step::{Claim, Level, Technique};

pub(super) const FORMAT: Format = Format { name: "pencilmark-save", version: 4 };

/// How much of a file [`says_solved`] needs.
pub(super) const HEAD_BYTES: usize = 96;

/// Row and column, counted from 1.
type CellRecord = [usize; 2];
type Cells = Vec<CellRecord>;
/// Row, column and digit, counted from 1.
type CandidateRecord = [usize; 3];
type Marks = Vec<CandidateRecord>;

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
    setter: Option<SetterRecord>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    drawings: Vec<SketchRecord>,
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
struct SetterRecord {
    #[serde(skip_serializing_if = "Option::is_none")]
    author: Option<String>,
    prose: Option<String>,
    solution: Option<String>,
    #[serde(default)]
    left_out: Vec<String>,
    #[serde(default)]
    changes_rules: bool,
}

impl SetterRecord {
    fn of(setter: &Setter) -> Self {
        let Setter { author, prose, left_out, changes_rules, .. } = setter.clone();
        Self { author, prose, solution: setter.solution_line(), left_out, changes_rules }
    }

    fn into_setter(self, size: usize) -> Checked<Setter> {
        let read = |line: String| Setter::read_solution(line.chars().map(Digit::from_symbol), size);
        let solution = self.solution.map(|line| read(line).ok_or("its setter's solution does not fit the board"));
        Ok(Setter {
            author: self.author.as_deref().and_then(Setter::name),
            prose: self.prose.as_deref().and_then(Setter::tidy),
            solution: solution.transpose()?,
            left_out: self.left_out.iter().take(20).map(|what| printable(what, 100)).collect(),
            changes_rules: self.changes_rules,
        })
    }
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

/// A row is a record, its fields, and the action that it stands for. A field goes through the method of [`Writer`] and
/// [`Reader`] that is named after `as`, and is left out of the file when it passes the test after `|`.
macro_rules! actions {
    ($(
        $name:ident($($field:ident: $type:ty $(as $method:ident)? $(| $is_usual:literal)?),*)
        = $action:ident $({ $flag:ident: $value:literal })?;
    )*) => {
        #[derive(Serialize, Deserialize)]
        #[serde(tag = "do", rename_all = "kebab-case")]
        enum ActionRecord {
            $($name { $($(#[serde(default, skip_serializing_if = $is_usual)])? $field: $type),* },)*
        }

        impl ActionRecord {
            fn of(action: &Action, writer: &Writer) -> Self {
                match action.clone() {$(
                    Action::$action { $($field,)* $($flag: $value)? } => {
                        $($(let $field = writer.$method(&$field);)?)*
                        Self::$name { $($field),* }
                    }
                )*}
            }

            fn into_action(self, reader: &Reader) -> Checked<Action> {
                match self {$(
                    Self::$name { $($field),* } => {
                        $($(let $field = reader.$method($field)?;)?)*
                        Ok(Action::$action { $($field,)* $($flag: $value)? })
                    }
                )*}
            }
        }
    };
}

actions! {
    Enter(cells: Cells as cells, digit: usize as digit, clear_peers: bool) = Enter;
    Erase(cells: Cells as cells) = Erase;
    Mark(cells: Cells as cells, digit: usize as digit) = Mark;
    Unmark(cells: Cells as cells, digit: usize as digit) = Unmark { always_strikes: true };
    TakeMark(cells: Cells as cells, digit: usize as digit) = Unmark { always_strikes: false };
    Corners(add: Marks as candidates | "Vec::is_empty", remove: Marks as candidates | "Vec::is_empty") = Corners;
    Copy(entries: Marks as candidates, marks: Marks as candidates, corners: Marks as candidates) = Copy;
    Fill() = Fill;
    Narrow(remove: Marks as candidates | "Vec::is_empty", for_now: Marks as candidates | "Vec::is_empty") = Narrow;
    Combinations(cage: usize as clue, sets: Vec<Vec<usize>> as sets, struck: bool) = Combinations;
    AddColour(cells: Cells as cells, colour: usize as one_colour) = WearColour { worn: true };
    TakeColour(cells: Cells as cells, colour: usize as one_colour) = WearColour { worn: false };
    ColourCells(cells: Cells as cells, colour: Option<usize> as colour) = ColourCells;
    ColourMarks(cells: Cells as cells, digit: usize as digit, colour: Option<usize> as colour) = ColourMarks;
    ClearColours() = ClearColours;
    Hint(
        technique: Technique,
        fill: Cells as cells | "Vec::is_empty",
        remove: Marks as candidates | "Vec::is_empty",
        place: Marks as candidates | "Vec::is_empty",
        clear_peers: bool,
        own: bool | "std::ops::Not::not"
    ) = Hint;
    Restart() = Restart;
    BeginWhatIf() = BeginWhatIf;
    KeepWhatIf() = KeepWhatIf;
    DiscardWhatIf() = DiscardWhatIf;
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

/// Whether the text sets out to be a save, or another of our stored documents.
pub fn is_ours(text: &[u8]) -> bool {
    without_preamble(text).starts_with(b"{") && contains(text, "\"pencilmark-")
}

/// Reads the text of a save, and checks the whole of it.
pub fn read_save(text: &[u8]) -> Result<Game, FileFault> {
    FORMAT.parse::<GameRecord>(text)?.into_game().map_err(FileFault::Damaged)
}

/// The game that an entry of some input stands for. One of our own saves comes with all its moves.
pub fn game_of(mut entry: Entry) -> Result<Game, Fault> {
    let preface = entry.preface.take().unwrap_or_default();
    match &preface.save {
        Some(text) => {
            read_save(text.as_bytes()).map_err(|fault| Fault::Other(printable(&format!("this save {fault}"), 500)))
        }
        None => Ok(Game::imported(entry.into_position()?, *preface)),
    }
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
        let (start, shape, writer) = (game.start(), game.rules().shape(), Writer(game.rules()));
        let entries = Vec::from_iter(start.entries());
        let (entries, struck_out) = (writer.candidates(&entries), writer.candidates(&start.struck_out()));
        let ms = |time: Duration| u64::try_from(time.as_millis()).unwrap_or(u64::MAX);
        let made = |made: &Move| MoveRecord { ms: ms(made.at), action: ActionRecord::of(&made.action, &writer) };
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
            placed: claim.places(),
        };
        Self {
            solved: game.is_solved(),
            title: game.title.clone(),
            level: game.level,
            practises: game.practises,
            puzzle: puzzle_line::write(start),
            setter: game.setter.as_deref().map(SetterRecord::of),
            drawings: shape.sketches.iter().map(|sketch| SketchRecord::of(sketch, shape.size)).collect(),
            start: (entries.len() + struck_out.len() > 0).then_some(StartRecord { entries, struck_out }),
            elapsed_ms: ms(game.elapsed()),
            played: game.played(),
            moves: game.moves().map(made).collect(),
            hints: game.hint_requests().iter().map(hint).collect(),
            taken_back: game.played_over().iter().map(taken_back).collect(),
        }
    }

    fn into_game(self) -> Checked<Game> {
        let puzzle = puzzle_line::read(&self.puzzle).map_err(|fault| format!("in its puzzle, {fault}"))?;
        let puzzle = with_drawings(puzzle, self.drawings)?;
        let rules = puzzle.rules().clone();
        let reader = Reader(&rules);
        let start = reader.start(puzzle, self.start).map_err(|fault| format!("in its start, {fault}"))?;
        let count = self.moves.len();
        if self.played > count {
            return Err(format!("it says that {} moves were played, but lists {count}", self.played));
        }
        let moves = read_each("move", self.moves, |made| {
            Ok(Move { at: Duration::from_millis(made.ms), action: made.action.into_action(&reader)? })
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
        game.setter = self.setter.map(|setter| setter.into_setter(rules.size())).transpose()?.map(Arc::new);
        game.level = self.level;
        game.practises = self.practises;
        // A title is printed, and must not carry commands for the terminal.
        game.title = self.title.map(|title| title.replace(char::is_control, " "));
        Ok(game)
    }
}

fn with_drawings(puzzle: Position, drawings: Vec<SketchRecord>) -> Checked<Position> {
    if drawings.is_empty() {
        return Ok(puzzle);
    }
    let sketches = read_each("drawing", drawings, |drawing| drawing.into_sketch(puzzle.rules().size()))?;
    let rules = Rules::new(Shape { sketches, ..puzzle.rules().shape().clone() }).map_err(|fault| fault.to_string())?;
    puzzle.under(rules).map_err(|clash| clash.to_string())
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

pub(super) struct Writer<'a>(pub &'a Rules);

impl Writer<'_> {
    fn cell(&self, cell: Cell) -> CellRecord {
        [self.0.row_of(cell) + 1, self.0.column_of(cell) + 1]
    }

    fn cells(&self, cells: &[Cell]) -> Vec<CellRecord> {
        cells.iter().map(|&cell| self.cell(cell)).collect()
    }

    pub fn candidates(&self, candidates: &[Candidate]) -> Vec<CandidateRecord> {
        let write = |candidate: &Candidate| {
            let [row, column] = self.cell(candidate.cell);
            [row, column, candidate.digit.value()]
        };
        candidates.iter().map(write).collect()
    }

    fn digit(&self, digit: &Digit) -> usize {
        digit.value()
    }

    fn clue(&self, id: &ClueId) -> usize {
        id.index() + 1
    }

    fn sets(&self, sets: &[Digits]) -> Vec<Vec<usize>> {
        sets.iter().map(|set| set.iter().map(Digit::value).collect()).collect()
    }

    fn one_colour(&self, colour: &Colour) -> usize {
        colour.index() + 1
    }

    fn colour(&self, colour: &Option<Colour>) -> Option<usize> {
        colour.map(|colour| self.one_colour(&colour))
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

    fn clue(&self, number: usize) -> Checked<ClueId> {
        numbered("clue", &self.0.clues().map(|(id, _)| id).collect::<Vec<_>>(), number)
    }

    fn sets(&self, sets: Vec<Vec<usize>>) -> Checked<Vec<Digits>> {
        sets.into_iter().map(|set| set.into_iter().map(|value| self.digit(value)).collect()).collect()
    }

    fn one_colour(&self, number: usize) -> Checked<Colour> {
        numbered("colour", &Colour::ALL, number)
    }

    fn colour(&self, number: Option<usize>) -> Checked<Option<Colour>> {
        number.map(|number| self.one_colour(number)).transpose()
    }
}
