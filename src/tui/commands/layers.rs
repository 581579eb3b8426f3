//! Which commands each screen takes. A screen's layer lies over shared ones, and a key goes to the first command in
//! that stack which the screen offers at the time.

use super::Command::{self, *};
use super::{ALT_DIGITS, CENTRE_DIGITS, CORNER_DIGITS, DIGITS, FIGURES, LETTERS};

pub struct Layer {
    pub title: &'static str,
    /// Commands with a line of help share it. Without one, each has its own.
    pub groups: &'static [(&'static [Command], Option<&'static str>)],
    pub over: &'static [&'static Layer],
}

impl Layer {
    /// This layer, and then all that lie beneath it.
    pub fn stack(&'static self) -> Vec<&'static Self> {
        [self].into_iter().chain(self.over.iter().flat_map(|layer| layer.stack())).collect()
    }

    pub fn commands(&'static self) -> impl Iterator<Item = Command> {
        self.stack().into_iter().flat_map(|layer| layer.groups).flat_map(|(commands, _)| *commands).copied()
    }

    pub fn has(&'static self, command: Command) -> bool {
        self.commands().any(|other| other == command)
    }

    /// This layer's own lines of help, each with its commands.
    pub fn lines(&self) -> impl Iterator<Item = (&'static [Command], &'static str)> {
        self.groups.iter().flat_map(|&(commands, help)| {
            let sharing = commands.chunks(if help.is_some() { commands.len() } else { 1 });
            sharing.map(move |commands| (commands, help.unwrap_or(commands[0].row().help)))
        })
    }
}

macro_rules! layers {
    ($($name:ident $title:literal $(over $($under:ident),+)? { $([$($command:ident)+] $($help:literal)?;)* })*) => {
        $(pub const $name: &Layer = &Layer {
            title: $title,
            groups: &[$((&[$($command),+], [$(Some($help),)? None][0])),*],
            over: &[$($($under),+)?],
        };)*
        pub const ALL: &[&Layer] = &[$($name),*];
    };
}

layers! {
    EVERYWHERE "Everywhere" { [Help Palette Glossary Back Quit Suspend Repaint Pixels]; }
    LIST "In a list" {
        [Up Down] "Choose";
        [PageUp PageDown First Last] "Move by a page, or to either end";
    }
    OPTIONS "Among options" {
        [Up Down] "Choose an option";
        [Left Right] "Change it";
    }
    FIELD "In a text field" {
        [LETTERS];
        [Left Right First Last] "Move the caret";
        [DeleteBack DeleteAhead DeleteWord ClearText];
    }
    BOARD "Beside a board" {
        [PageUp PageDown] "Scroll a long explanation";
        [Zoom];
    }
    CURSOR "On a board" {
        [Left Down Up Right] "Move";
        [BoxLeft BoxDown BoxUp BoxRight] "Jump by a box";
        [NextEmpty PreviousEmpty] "Jump to the next or the previous empty cell";
        [GoTo];
        [ReadRow ReadColumn ReadBox] "With the setting Screen reader, read out the row, the column or the box";
    }
    EDITOR "Writing on a board" over CURSOR {
        [DIGITS] "Enter a digit, or toggle its mark in pencil mode";
        [Erase Pencil OneMark ALT_DIGITS DigitFirst Put Undo Redo Select SelectAlike SelectHouse SelectCage];
        [SelectLeft SelectDown SelectUp SelectRight] "Select cells while moving";
        [Colour Paint];
        [NextColour PreviousColour] "In colour mode, take another colour";
        [ClearColours ShowDigit];
        [NextDigit PreviousDigit] "Show the next or the previous digit's candidates";
        [Pairs DigitMode CentreMode ColourMode];
    }
    VIEWER "Reading a step" over BOARD {
        [PreviousPart NextPart] "Step back or forwards through the explanation";
        [First Last] "Jump to its first or its last part";
        [Unfold Lesson];
        [ReadOn] "Read on";
    }

    HOME "Home" over LIST { [Open NewGame SkipNext]; }
    NEW_GAME "New game" over OPTIONS {
        [Accept] "Start the game";
        [Open] "Take the option's next value";
        [NextGroup] "Show more options, or fewer";
    }
    DAILY "Daily puzzle" {
        [Up Down] "Choose a level";
        [Left Right PageUp PageDown Last] "Choose another day, another month, or today";
        [Open] "Play the puzzle, or go on with it";
        [Copy] "Copy your result";
    }
    PLAY "Playing" over EDITOR, VIEWER {
        [Next CornerMarks OneCorner Fill FillCorners Combinations StrikeCombination Hint HelpMenu FindIt];
        [Apply Rewind] "Apply the hint, or rewind to before a mistake";
        [Rules TryIdea Check Why AllSteps Path PlayOn Review WhatIf Keep Pause Restart NewGame Import Export Settings];
        [Copy] "After a daily puzzle, copy your result";
        [CornerMode NextMode CORNER_DIGITS CENTRE_DIGITS NameDrawings EditPuzzle];
    }
    DRAWINGS "Naming drawings" {
        [Up Down First Last] "Choose";
        [Open] "Take these drawings, or give them this rule";
    }
    HELP_MENU "More help" {
        [Up Down First Last] "Choose";
        [Open] "Get that help";
        [Hint Check Why TryIdea WhatIf AllSteps PlayOn Path Review Rules NameDrawings];
        [HelpMenu] "Close the menu";
        [Palette] "Find any command of the game";
    }
    WALK "Why, and the solution path" over VIEWER {
        [ReadOn Right Hint] "Read on";
        [Left] "Go back";
        [Down Up] "The next or the previous step";
        [NextGroup PreviousGroup] "The next or the previous key step";
        [Apply] "Apply the reasoning, or the path as far as this step";
        [Export] "Share what is on show, as a picture or a post";
    }
    STEPS "All steps" over VIEWER {
        [Up Down] "Choose a step";
        [NextGroup PreviousGroup] "The next or the previous technique";
        [ReadOn Right Hint] "Read why the step holds, and read on";
        [Left] "Go back";
        [SearchFurther Apply];
        [Export] "Share what is on show, as a picture or a post";
    }
    IDEA "Try my idea" over CURSOR, VIEWER {
        [PickCells DrawChain ColourLinks MoreTools];
        [PickRows PickColumns PickBoxes PickOtherHouses PickSums AddHouses];
        [PickDeadly ClaimFalse ClaimTrue];
        [DIGITS] "Pick this candidate, or take it back";
        [PickCell Select];
        [SelectLeft SelectDown SelectUp SelectRight] "Select cells while moving, for a group";
        [JudgeIdea];
        [Hint] "Show the one fact that is missing, which counts as a hint";
        [Apply] "Apply a sound idea to the game";
        [UndoPick ClearIdea TypeChain ShowDigit];
        [NextDigit PreviousDigit] "Show the next or the previous digit's candidates";
        [Export] "Share what is on show, as a picture or a post";
    }
    CHAIN_ENTRY "Typing a chain" over FIELD { [Accept] "Judge the chain"; }
    REVIEW "Review" over BOARD {
        [Right Down] "The next move";
        [Left Up] "The previous move";
        [NextGroup PreviousGroup] "The next or previous mistake, leap, hint or long pause";
        [First Last] "The first or the last move";
        [AllSteps] "List all the moves";
        [Why] "Walk the reasoning behind the move, or against a mistake";
        [Hint] "Walk the simplest step that there was";
        [Drill] "Drill the technique to practise; at a move, turn its position into a drill";
        [TryIdea PlayFromHere Lesson];
        [ReadOn] "Read on, to the next move";
        [Open] "See the move on the board, or go from there to the list";
        [PreviousPart NextPart] "Step back or forwards through the moves";
        [Export] "Share what is on show, as a picture or a post";
    }
    SAVED_GAMES "Saved games" over LIST {
        [Open] "Resume the game";
        [Review DeleteGame];
    }
    SETTINGS "Settings" over OPTIONS {
        [Open] "Take the setting's next value";
        [NextGroup PreviousGroup] "The next or the previous group of settings";
    }
    KEYS "Changing keys" over LIST {
        [Open] "Replace the command's keys with the next one pressed";
        [AddKey NoKey DefaultKeys AllDefaultKeys];
        [NextGroup PreviousGroup] "The next or the previous group of commands";
    }
    TECHNIQUES "Techniques in use" over LIST {
        [Open] "Turn the technique on or off";
        [WholeLevel AllOn];
    }

    COURSE "Course map" {
        [Up Down] "Choose a lesson";
        [Left Right PageUp PageDown] "Choose a chapter";
        [First Last] "Go to the first or the last lesson";
        [Open] "Read the lesson";
        [Drill Placement];
    }
    QUESTION "Answering a question" {
        [DIGITS] "Place the digit, strike it out, pick it or colour it, whichever is asked";
        [PickCell] "Pick this cell";
        [Yes No] "Say whether it holds";
        [ShowMe GoTo];
        [ReadRow ReadColumn ReadBox] "With the setting Screen reader, read out the row, the column or the box";
        [NextDigit PreviousDigit] "Show the next or the previous digit's candidates";
        [Pairs];
    }
    FINDING "Finding a pattern" over QUESTION, BOARD {
        [Left Down Up Right] "Move";
        [GoOn Lesson];
    }
    LESSON "Lesson" over QUESTION {
        [Next];
        [ReadOn Open NextPart] "Go on: more text, the next part, page or lesson";
        [PreviousPart ReadBack] "Go back a part or a page";
        [Left Right Up Down] "Go back or on, and scroll; in a question, move";
        [PageUp PageDown] "Turn a whole page, skipping the example's parts";
        [Unfold TryIdea Drill];
        [NewGame] "Play a new puzzle that needs this";
        [PreviousLesson NextLesson] "Open the previous or the next lesson";
        [First Last] "Jump to either end of the example, and then of the lesson";
    }
    MAKING "Making a puzzle" { [No] "Cancel"; }
    GLOSSARY "Glossary" {
        [Up Down PageUp PageDown ReadOn First Last] "Scroll";
        [Glossary Accept] "Close the glossary";
    }
    DRILLS "Drills" over LIST { [Open] "Start the drill"; [TimedRound]; }
    DRILL "Drill" over EDITOR, VIEWER {
        [Next];
        [Submit Retry GoOn] "Submit your answer; then try again, or go on";
        [Hint] "Hint, which counts against mastery; again for more";
        [NoneHere TryIdea Skip];
        [SkipNext] "After a set, skip the drills or the test that the course has next";
        [TimedRound] "After a timed round, start another";
    }
    STATISTICS "Statistics" over LIST {
        [NextGroup Left Right] "Switch between mastery and times";
        [Open] "Drill the technique";
        [Practise NewGame];
    }

    IMPORT "Import" over LIST { [Open] "Bring a puzzle in that way"; }
    FILES "Open a file" over FIELD {
        [Up Down PageUp PageDown] "Choose among the names that start with what is typed";
        [Accept] "Open the file, or go into the folder";
        [Complete];
    }
    COLLECTION "A collection" over LIST { [Open] "Play the puzzle, or go on with it"; }
    TYPE_IN "Typing on a board" over CURSOR {
        [DIGITS] "Enter a digit, and go on; or toggle its mark";
        [Blank];
        [DeleteBack DeleteAhead] "Erase the cell before, or this one; or remove a clue";
        [NextSize NextRules Zoom];
        [NextGroup] "Change between the givens and your own entries and marks; from a picture, go to the next doubt";
        [Pencil CornerMarks];
        [Hint] "Play on from here, with a hint";
        [Check] "Where did I go wrong?";
        [TypeClues];
        [SelectLeft SelectDown SelectUp SelectRight PickCell] "Select the cells of a clue";
        [FIGURES] "Type the sum of the selected cells, or correct this cage's";
        [NextClue PreviousClue] "Take another kind of clue";
        [Undo Redo] "Take back the last change, or make it again";
        [ClearText] "Clear the board; undo brings it back";
        [Accept] "Play the puzzle; with cells selected, add the clue";
        [MakeRegion NamePuzzle EditPuzzle Export];
    }
    RULE_LIST "Rules and clues" over FIELD {
        [Up Down PageUp PageDown] "Choose among the rules that have the word typed";
        [Accept] "Take the rule";
    }
    DRAFTS "Set a puzzle" over LIST { [Open] "Begin a puzzle, or go on with a draft"; [DeleteGame] "Delete the draft, after a question"; }
    CREDITS "Title and author" over FIELD { [Up Down NextGroup PreviousGroup] "Go to another line"; [Accept] "Keep them"; }
    TEXT_ENTRY "The text field" over FIELD { [ReadText NewLine TypeTab]; }
    OPENING "Opening" { [Accept] "Close the message, or go on to the puzzle"; [Yes] "Put in the entries that came with it"; [Up Down PageUp PageDown] "Scroll a long message"; }
    EXPORT "Export" over OPTIONS {
        [PageUp PageDown] "Scroll the text";
        [Copy SaveFile];
    }
    SAVE_AS "Save to a file" over FIELD { [Accept] "Save; a file that is already there is replaced only if you agree"; }
    CONFIRM "A question" {
        [Yes No];
        [NextGroup Left Right] "Choose the other answer";
        [Open] "Give the chosen answer";
    }
    HELP "Help" {
        [Up Down PageUp PageDown First Last] "Scroll";
        [ReadOn] "Read about the screen, or see its keys again";
        [Help Accept] "Close the help";
        [Palette] "Find any command of the screen beneath";
    }
    PALETTE "Find a command" over FIELD {
        [Up Down PageUp PageDown] "Choose among the commands that have the words typed";
        [Accept] "Give the command";
        [Palette] "Close the list";
    }

    KNIGHTS "Knights" {
        [NextGroup PreviousGroup] "Choose a setting";
        [More Less] "Change it";
        [FIGURES DeleteBack] "Type a number, armies such as 3,2, or a leap such as 1,4";
        [SmallerBoard LargerBoard] "Make the board smaller or larger";
        [EveryCount MostPieces Distinct];
        [ShowBoard ShowChart ShowTable ShowFormula ShowWhy] "Show the board, the chart, the table, the formula, or why";
        [Left Right] "Move on the board, along the chart, or through the pages";
        [Up Down PageUp PageDown] "Move on the board or in the table, or scroll";
        [Accept] "Ask the nearest question that has an answer, or count again";
        [Force PlacePiece RemoveSquare Army];
        [NextPlacement PreviousPlacement] "Show the next or the previous peaceful placement";
        [RandomPlacement ClearPieces HeatMap UseMap Challenge Scale OtherBoards CopyPlain CopyLatex PutIn];
        [ReadOn] "In the derivation, read on, or show the answer";
        [First Last] "In the derivation, go to the first or the last page";
    }
}
