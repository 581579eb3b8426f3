//! The help page of each screen that has too many keys for a sentence apiece: the chief ones, by purpose, in a few words.

use super::Command::{self, *};
use super::{DIGITS, FIGURES, Layer, layers};

pub struct Purpose {
    pub title: &'static str,
    pub lines: &'static [(&'static [Command], &'static str)],
}

macro_rules! purpose {
    ($title:literal: $([$($command:ident)+] $words:literal),+ $(,)?) => {
        Purpose { title: $title, lines: &[$((&[$($command),+], $words)),+] }
    };
}

const MOVE: Purpose = purpose!("Move":
    [Left Down Up Right] "a cell", [BoxLeft BoxDown BoxUp BoxRight] "a box", [NextEmpty] "next empty", [GoTo] "go to",
    [ReadRow] "read the row", [ReadColumn] "read the column", [ReadBox] "read the box");
const SELECT: Purpose = purpose!("Select":
    [Select] "this cell", [SelectLeft SelectDown SelectUp SelectRight] "more", [SelectCage] "a cage");
const LOOK: Purpose = purpose!("Look at":
    [ShowDigit] "one digit", [Pairs] "pairs", [Combinations] "combinations", [Zoom] "zoom");
const READ: Purpose = purpose!("Read the step":
    [ReadOn] "read on", [PreviousPart NextPart] "part by part", [First Last] "either end", [Unfold] "step by step",
    [FindIt] "let me find it", [Apply] "apply it");

#[rustfmt::skip]
const SHEETS: &[(&Layer, &[Purpose])] = &[
    (layers::PLAY, &[
        MOVE,
        purpose!("Write":
            [DIGITS] "a digit", [Erase] "erase", [Pencil] "pencil marks", [CornerMarks] "corner marks",
            [DigitMode CornerMode CentreMode ColourMode] "modes", [NextMode] "next mode",
            [Fill] "fill in marks", [Colour] "colour", [Put Paint] "in this cell", [Undo Redo] "undo, redo"),
        purpose!("Get help":
            [Hint] "hint", [HelpMenu] "more help", [Check] "check", [Why] "why", [TryIdea] "try my idea",
            [Rewind] "rewind"),
        READ,
        SELECT,
        LOOK,
        purpose!("The game":
            [Pause] "pause", [Keep] "keep the what-if", [NewGame] "new game", [Export] "export, print",
            [Settings] "settings, keys"),
    ]),
    (layers::DRILL, &[
        MOVE,
        purpose!("Write":
            [DIGITS] "a digit", [Pencil] "strike or place", [Erase] "erase", [Colour] "colour", [Undo Redo] "undo, redo"),
        purpose!("Answer":
            [Submit] "submit", [Retry] "try again", [GoOn Next] "go on", [NoneHere] "there is none", [Skip SkipNext] "skip",
            [TimedRound] "another round", [Hint] "hint", [TryIdea] "try my idea", [Lesson] "the lesson"),
        READ,
        SELECT,
        LOOK,
    ]),
    (layers::IDEA, &[
        purpose!("Take a tool":
            [PickCells] "cells", [DrawChain] "chain", [PickRows] "row", [PickColumns] "column", [PickBoxes] "box",
            [PickOtherHouses] "other house", [PickSums] "sum", [AddHouses] "rule of 45", [PickDeadly] "deadly pattern",
            [ClaimFalse] "this goes", [ClaimTrue] "this is true", [TypeChain] "type a chain"),
        purpose!("Pick":
            [DIGITS] "a candidate", [PickCell] "this cell", [UndoPick] "undo", [ClearIdea] "start again"),
        purpose!("The verdict": [JudgeIdea] "judge", [Hint] "what is missing", [Lesson] "the lesson"),
        READ,
        MOVE,
        LOOK,
    ]),
    (layers::WALK, &[
        READ,
        purpose!("Other steps": [Up Down] "previous, next", [NextGroup] "next key step"),
        purpose!("Look at": [Lesson] "the lesson", [PageUp PageDown] "scroll", [Zoom] "zoom"),
    ]),
    (layers::STEPS, &[
        purpose!("Choose": [Up Down] "a step", [NextGroup] "a technique", [SearchFurther] "Extreme too"),
        READ,
        purpose!("Look at": [Lesson] "the lesson", [PageUp PageDown] "scroll", [Zoom] "zoom"),
    ]),
    (layers::REVIEW, &[
        purpose!("The moves":
            [Open] "board or list", [AllSteps] "list them", [ReadOn] "next", [PreviousPart NextPart] "move by move",
            [First Last] "either end", [NextGroup] "next key moment"),
        purpose!("Study":
            [Why] "the reasoning", [Hint] "what was there", [Lesson] "the lesson", [Drill] "drill it",
            [TryIdea] "try my idea", [PlayFromHere] "play from here", [Zoom] "zoom"),
    ]),
    (layers::FINDING, &[
        purpose!("Answer":
            [DIGITS] "a digit", [PickCell] "this cell", [Yes No] "yes, no", [ShowMe] "show me", [GoOn] "go on"),
        purpose!("Move":
            [Left Down Up Right] "a cell", [GoTo] "go to",
            [ReadRow] "read the row", [ReadColumn] "read the column", [ReadBox] "read the box"),
        purpose!("Look at":
            [NextDigit] "one digit", [Pairs] "pairs", [Lesson] "the lesson", [PageUp PageDown] "scroll", [Zoom] "zoom"),
    ]),
    (layers::LESSON, &[
        purpose!("Read":
            [ReadOn] "read on", [PreviousPart NextPart] "part by part", [First Last] "either end",
            [Unfold] "step by step", [PageUp PageDown] "page by page"),
        purpose!("Answer":
            [DIGITS] "a digit", [PickCell] "this cell", [Yes No] "yes, no", [GoTo] "go to a cell", [ShowMe] "show me"),
        purpose!("Look at": [NextDigit] "one digit", [Pairs] "pairs"),
        purpose!("Go on to":
            [Next] "what is next", [Drill] "the drills", [NewGame] "a puzzle", [TryIdea] "try my idea",
            [PreviousLesson NextLesson] "another lesson"),
    ]),
    (layers::TYPE_IN, &[
        MOVE,
        purpose!("Type":
            [DIGITS] "a digit", [Blank] "a blank", [DeleteBack] "erase", [Undo Redo] "undo, redo", [ClearText] "clear",
            [NextGroup] "givens or mine", [Pencil CornerMarks] "marks"),
        purpose!("The puzzle":
            [NextSize] "size", [NextRules] "rules", [TypeClues] "cages, clues", [PreviousClue NextClue] "kind of clue",
            [SelectLeft SelectDown SelectUp SelectRight] "its cells", [FIGURES] "its sum"),
        purpose!("Then": [Accept] "go ahead", [Hint] "hint", [Check] "check"),
    ]),
    (layers::KNIGHTS, &[
        purpose!("The question":
            [NextGroup] "next setting", [More Less] "change it", [FIGURES] "type it",
            [SmallerBoard LargerBoard] "board size", [EveryCount] "every count", [MostPieces] "most pieces",
            [Distinct] "distinct", [Accept] "go ahead", [Force] "count anyway"),
        purpose!("Show":
            [ShowBoard] "board", [ShowChart] "chart", [ShowTable] "table", [ShowFormula] "formula", [ShowWhy] "why"),
        purpose!("In this view":
            [Left Down Up Right] "move", [PlacePiece] "place a piece", [Army] "army", [RemoveSquare] "make a hole",
            [PreviousPlacement NextPlacement] "placements", [RandomPlacement] "at random", [ClearPieces] "clear",
            [HeatMap UseMap] "heat maps", [Challenge] "a challenge", [Scale] "scale", [OtherBoards] "other boards",
            [CopyPlain] "copy", [CopyLatex] "copy LaTeX", [ReadOn] "read on", [First Last] "either end",
            [PutIn] "put in n"),
    ]),
];

impl Layer {
    /// `None` where the layers' own lines fit.
    pub fn purposes(&self) -> Option<&'static [Purpose]> {
        SHEETS.iter().find(|(layer, _)| layer.title == self.title).map(|&(_, purposes)| purposes)
    }
}
