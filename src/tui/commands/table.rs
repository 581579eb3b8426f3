//! Every command: its id, its default keys, its word in the key bar and its help line.
//!
//! Settings and lessons name commands by id, so an id never changes. Commands may share a key where no screen offers
//! both at once, or where the order of a screen's [layers](super::layers) settles it.

use crate::board::Digit;

pub struct Row {
    pub id: &'static str,
    pub keys: &'static [&'static str],
    pub label: &'static str,
    pub help: &'static str,
}

const ALT_DIGIT: &str = "One mark of the kind last used; in colour mode, take that colour";

macro_rules! commands {
    ($($name:ident $id:literal [$($key:literal)*] $label:literal $help:literal;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Command {
            /// These are typed rather than bound, so their keys cannot be changed.
            Digit(Digit),
            /// A digit with Alt.
            AltDigit(Digit),
            /// A digit with Shift, and one with Ctrl.
            CornerDigit(Digit),
            CentreDigit(Digit),
            Letter(char),
            Figure(char),
            $($name,)*
        }

        impl Command {
            pub const ALL: &[Self] = &[$(Self::$name,)*];

            pub const fn row(self) -> Row {
                match self {
                    Self::Digit(_) => Row { id: "digit", keys: &["1-9", "A-P"], label: "enter", help: "Enter a digit" },
                    Self::AltDigit(_) => Row { id: "alt-digit", keys: &["Alt+1-9"], label: "mark", help: ALT_DIGIT },
                    Self::CornerDigit(_) => Row { id: "corner-digit", keys: &[], label: "corner", help: "One corner mark" },
                    Self::CentreDigit(_) => Row { id: "centre-digit", keys: &[], label: "centre", help: "One centre mark" },
                    Self::Letter(_) => Row { id: "letter", keys: &["Letters"], label: "type", help: "Type" },
                    Self::Figure(_) => Row { id: "figure", keys: &["0-9", ","], label: "type", help: "Type a number" },
                    $(Self::$name => Row { id: $id, keys: &[$($key),*], label: $label, help: $help },)*
                }
            }
        }
    };
}

commands! {
    Help "help" ["?" "F1"] "keys" "Show the keys of this screen";
    Palette "palette" ["Ctrl+P" "\\"] "find a command" "Find any command of this screen by typing";
    Glossary "glossary" ["g" "F3"] "glossary" "Explain the Sudoku terms on this screen, and all the others";
    Back "back" ["Esc"] "back" "Put away what is on show, or go back a screen";
    Quit "quit" ["q" "Ctrl+C"] "quit" "Quit; it asks first if anything is unsaved";
    Suspend "suspend" ["Ctrl+Z"] "suspend" "Suspend to the shell, with the clock stopped";
    Repaint "repaint" ["Ctrl+L"] "repaint" "Draw the window afresh";
    Pixels "pixels" ["Ctrl+G"] "graphics" "Switch between the board in pixels and the board of characters";

    Left "left" ["Left" "h"] "previous" "Move left";
    Down "down" ["Down" "j"] "down" "Move down";
    Up "up" ["Up" "k"] "up" "Move up";
    Right "right" ["Right" "l"] "next" "Move right";
    PageUp "page-up" ["PageUp"] "page up" "Go up a page";
    PageDown "page-down" ["PageDown"] "page down" "Go down a page";
    First "first" ["Home"] "first" "Go to the first";
    Last "last" ["End"] "last" "Go to the last";
    NextGroup "next-group" ["Tab"] "next" "Jump to the next technique, key moment, page or setting";
    PreviousGroup "previous-group" ["Shift+Tab"] "previous" "Jump to the previous one of those";
    Open "open" ["Enter" "Space"] "open" "Open what is chosen";
    Accept "accept" ["Enter"] "accept" "Go ahead with what is filled in";
    Yes "yes" ["y" "Y"] "yes" "Go ahead";
    No "no" ["n" "N"] "no" "Leave things as they are";

    Erase "erase" ["0" "Backspace" "Delete"] "erase" "Erase";
    Pencil "pencil" ["p"] "pencil" "Pencil mode, for centre marks, on or off";
    CornerMarks "corner-marks" [";"] "corner" "Corner marks on or off";
    DigitMode "digit-mode" [] "digits" "Change to digit mode";
    CornerMode "corner-mode" [] "corner" "Change to corner marks";
    CentreMode "centre-mode" [] "centre" "Change to centre marks";
    ColourMode "colour-mode" [] "colour" "Change to colour mode";
    NextMode "next-mode" [] "mode" "Change to the next mode";
    OneMark "one-mark" ["'"] "one mark" "Then a digit: toggle one centre mark, and stay in this mode";
    OneCorner "one-corner-mark" ["\""] "one corner" "Then a digit: toggle one corner mark, and stay in this mode";
    DigitFirst "digit-first" ["="] "digit first" "Digit first on or off: choose a digit, and then its cells";
    Put "put" ["Enter" "Space"] "put it here" "With digit first, put the chosen digit in this cell";
    BoxLeft "box-left" ["Ctrl+Left" "Alt+Left"] "box" "Jump to the box on the left";
    BoxDown "box-down" ["Ctrl+Down" "Alt+Down"] "box" "Jump to the box below";
    BoxUp "box-up" ["Ctrl+Up" "Alt+Up"] "box" "Jump to the box above";
    BoxRight "box-right" ["Ctrl+Right" "Alt+Right"] "box" "Jump to the box on the right";
    NextEmpty "next-empty" ["." ">"] "next empty" "Jump to the next empty cell";
    PreviousEmpty "previous-empty" ["<"] "previous empty" "Jump to the previous empty cell";
    GoTo "go-to" ["/"] "go to" "Then a row and a column: jump to that cell";
    ReadRow "read-row" ["Alt+r"] "read row" "For a screen reader, read out this row";
    ReadColumn "read-column" ["Alt+o"] "read column" "For a screen reader, read out this column";
    ReadBox "read-box" ["Alt+b"] "read box" "For a screen reader, read out this box";
    SelectAlike "select-alike" ["*"] "select alike" "Select all the cells with this colour or digit";
    SelectHouse "select-house" ["@"] "house" "Add this box to the selection; again for its row instead, then its column";
    SelectCage "select-cage" ["#"] "cage" "Add this cage to the selection, or complete the cages that it cuts";
    Undo "undo" ["u"] "undo" "Undo";
    Redo "redo" ["r"] "redo" "Redo";
    Select "select" ["s"] "select" "Add this cell to the selection, or take it out";
    SelectLeft "select-left" ["Shift+Left"] "select" "Select cells while moving left";
    SelectDown "select-down" ["Shift+Down"] "select" "Select cells while moving down";
    SelectUp "select-up" ["Shift+Up"] "select" "Select cells while moving up";
    SelectRight "select-right" ["Shift+Right"] "select" "Select cells while moving right";
    ShowDigit "show-digit" ["d"] "digit" "Then a digit: show its candidates; again to stop";
    NextDigit "next-digit" ["Tab"] "digit" "Show the next digit's candidates";
    PreviousDigit "previous-digit" ["Shift+Tab"] "previous digit" "Show the previous digit's candidates";
    Pairs "pairs" ["b"] "pairs" "Show the cells with two candidates";
    Colour "colour" ["m"] "colour" "Colour mode on or off; a digit colours its mark";
    Paint "paint" ["Enter"] "colour the cell" "In colour mode, colour the cell";
    NextColour "next-colour" ["Tab"] "next colour" "In colour mode, take the next colour";
    PreviousColour "previous-colour" ["Shift+Tab"] "previous colour" "In colour mode, take the previous colour";
    ClearColours "clear-colours" ["Ctrl+X"] "clear all" "Clear all your colours";
    Zoom "zoom" ["+"] "zoom" "On a large board, show every mark or every cell";

    Hint "hint" ["t"] "hint" "Hint; again for more";
    HelpMenu "help-menu" ["H" "F2"] "more help" "More help: a menu of the other ways to get unstuck";
    PreviousPart "previous-part" ["["] "go back" "Step back through an explanation";
    NextPart "next-part" ["]"] "more" "Step forwards through an explanation";
    Unfold "unfold" ["S" "|"] "step by step" "Walk the argument link by link; in a net, open the case on show or fold it again";
    ReadOn "read-on" ["Space"] "next" "Read on";
    ReadBack "read-back" ["Backspace"] "previous" "In a lesson, go back";
    Apply "apply" ["Enter"] "apply" "Apply the step on show";
    FindIt "find-it" ["F" "F4"] "let me find it" "Before a hint shows its pattern, build it yourself, with each pick judged";
    ShowMe "show-me" ["Enter"] "show me" "In a question, make the next pick for me, or show the answer";
    Lesson "lesson" ["e"] "lesson" "Why the technique on show works, and its lesson";
    SearchFurther "search-further" ["m"] "more" "Search the Extreme techniques too, a few at a time";

    Fill "fill" ["f"] "fill" "Fill in the candidates, except those struck out";
    FillCorners "fill-corners" [":"] "corner pairs" "Fill in corner marks for the digits with two places in a box";
    Combinations "combinations" ["-"] "combinations" "Choose among the cage's combinations, or stop doing so";
    StrikeCombination "strike-combination" ["Space" "Enter"] "strike" "Strike the chosen combination out, or restore it";
    Rewind "rewind" ["Enter"] "rewind" "Rewind to before the mistake on show";
    Check "check" ["c"] "check" "Check for mistakes; again to see where";
    Rules "rules" ["R"] "rules" "Show this puzzle's rules";
    NameDrawings "name-drawings" ["L"] "name the drawings" "Say what the setter's drawings mean";
    Why "why" ["y"] "why" "Ask why a digit or a mark can go in this cell, or cannot";
    AllSteps "all-steps" ["a"] "all steps" "List all the steps available now";
    Path "solution" ["o"] "solution" "Walk the whole solution path";
    PlayOn "play-on" ["z"] "play on" "Play on to the next interesting step";
    Review "review" ["v"] "review" "Review the game";
    WhatIf "what-if" ["w"] "what-if" "Begin a what-if; again to discard it";
    Keep "keep" ["W"] "keep" "Go on with the what-if: keep its entries";
    Pause "pause" ["Space"] "pause" "Pause or resume";
    Restart "restart" ["Ctrl+R"] "restart" "Restart the puzzle; undo brings the game back";
    NewGame "new-game" ["n"] "new game" "Start a new game: classic, killer or another kind";
    Import "import" ["i"] "import" "Import a puzzle; pasting one works anywhere";
    Export "export" ["x" "Ctrl+E"] "export" "Export, print or share this puzzle: as a PDF, a picture, a link or text";
    Settings "settings" [","] "settings" "Settings: change the theme, the keys and more";
    PlayFromHere "play-from-here" ["p"] "play from here" "Play from just before the move, in a copy of the game";
    DeleteGame "delete-game" ["d" "Delete"] "delete" "Delete the game, after a question";
    WholeLevel "whole-level" ["w"] "whole level" "Turn the technique's whole level on or off";
    AllOn "all-on" ["a"] "all on" "Turn every technique on";
    AddKey "add-key" ["a"] "add" "Give the command one more key";
    NoKey "no-key" ["Delete" "Backspace"] "no key" "Leave the command with no key";
    DefaultKeys "default-keys" ["d"] "default" "Put the command back on its default keys";
    AllDefaultKeys "all-default-keys" ["D"] "all default" "Put every command back on its default keys";

    TryIdea "try-idea" ["T"] "try my idea" "Try my idea: test whether your own reasoning holds";
    PickCells "pick-cells" ["f"] "cells" "Pick the cells of a pattern, with all the facts in them";
    PickRows "pick-rows" ["r"] "row" "Pick digits that must go somewhere in their row";
    PickColumns "pick-columns" ["c"] "column" "Pick digits that must go somewhere in their column";
    PickBoxes "pick-boxes" ["b"] "box" "Pick digits that must go somewhere in their box";
    PickOtherHouses "pick-other-houses" ["o"] "other" "Pick digits that must go somewhere in their extra house";
    PickSums "pick-sums" ["a"] "sum" "Pick cages and arrows, each of which must add up";
    AddHouses "add-houses" ["="] "rule of 45" "Begin a sum of houses, less the cages in them";
    DrawChain "draw-chain" ["n"] "chain" "Draw a chain, candidate by candidate";
    ColourLinks "colour-links" ["m"] "colour" "Colour marks along their strong links, in turn";
    MoreTools "more-tools" ["w"] "more tools" "Show or hide the other tools";
    PickDeadly "pick-deadly" ["z"] "deadly" "Pick the cells of a deadly pattern";
    ClaimFalse "claim-false" ["x"] "remove" "Pick the candidates that you say are false";
    ClaimTrue "claim-true" ["p"] "place" "Pick the candidate that you say is true";
    PickCell "pick-cell" ["Space"] "pick" "Pick this cell, or take it back";
    JudgeIdea "judge-idea" ["Enter"] "judge" "Get the verdict; with no conclusion, see what follows";
    UndoPick "undo-pick" ["u" "Backspace"] "undo" "Take back the last pick";
    ClearIdea "clear-idea" ["Ctrl+X"] "start again" "Clear the whole idea";
    TypeChain "type-chain" ["i"] "type a chain" "Type a chain in Eureka notation; pasting one works too";

    Next "next" ["Enter"] "next" "Go on to the next thing in the course";
    Placement "placement" ["p"] "placement test" "Take the placement test";
    SkipNext "skip-next" ["s"] "skip it" "Skip what the course has next";
    Drill "drill" ["d"] "drill" "Drill the technique";
    Practise "practise" ["p"] "practise" "Start today's practice";
    Submit "submit" ["Enter"] "submit" "Submit your answer";
    Retry "try-again" ["Enter"] "try again" "Try again after a wrong answer";
    GoOn "go-on" ["Enter"] "next" "Go on after a right answer";
    NoneHere "none-here" ["x"] "there is none" "Among near misses, answer that the technique is not there";
    TimedRound "timed-round" ["t"] "timed round" "Start a round against the clock";
    Skip "skip" ["n"] "next" "Go to the next position";
    PreviousLesson "previous-lesson" ["<"] "previous lesson" "Open the previous lesson";
    NextLesson "next-lesson" [">"] "next lesson" "Open the next lesson";

    DeleteBack "delete-back" ["Backspace"] "erase" "Erase what is before the caret";
    DeleteAhead "delete-ahead" ["Delete"] "erase" "Erase what is under the caret";
    DeleteWord "delete-word" ["Ctrl+W"] "erase word" "Erase the word before the caret";
    ClearText "clear-text" ["Ctrl+U"] "clear" "Erase all the text";
    Complete "complete" ["Tab"] "complete" "Take the chosen name";
    NewLine "new-line" ["Enter" "Ctrl+J"] "new line" "Start a new line";
    TypeTab "type-tab" ["Tab"] "tab" "Type a tab";
    ReadText "read-text" ["Ctrl+D" "F2"] "read it" "Read the puzzle in the text";
    Blank "blank" ["Space" "0" "."] "blank" "Leave the cell blank, and go on";
    NextSize "size" ["s"] "size" "Take another size, while the board is empty";
    NextRules "variant" ["v"] "rules" "Choose a kind of clue, or turn a rule of the whole board on or off";
    MakeRegion "make-region" ["o"] "region" "Make the selected cells a jigsaw region";
    NamePuzzle "name-puzzle" ["n"] "title" "Give the puzzle a title and an author, and rules in your own words";
    EditPuzzle "edit-puzzle" ["Alt+e"] "edit" "Edit a copy of this puzzle on the setter's bench";
    TypeClues "type-clues" ["#"] "cages" "Change between the givens and the cages or other clues";
    NextClue "next-clue" ["]"] "other clues" "Take the next kind of clue";
    PreviousClue "previous-clue" ["["] "previous clue" "Take the previous kind of clue";
    Copy "copy" ["c"] "copy" "Copy the text to the clipboard";
    SaveFile "save-file" ["s"] "save to a file" "Save to a file";

    More "more" ["+" "="] "more" "Raise the chosen setting";
    Less "less" ["-"] "less" "Lower the chosen setting";
    EveryCount "every-count" ["a"] "all" "Count every number of pieces at once, or stop doing so";
    MostPieces "most-pieces" ["M"] "most" "Count the placements of the most pieces that fit, or stop doing so";
    SmallerBoard "smaller-board" ["["] "smaller" "Take a row and a column from the board";
    LargerBoard "larger-board" ["]"] "larger" "Add a row and a column to the board";
    Force "force" ["F"] "count anyway" "Run a count that was refused as too long";
    Distinct "distinct" ["d"] "distinct" "Count turned and reflected placements as one, or apart";
    ShowBoard "show-board" ["b"] "board" "Show the board";
    ShowChart "show-chart" ["c"] "chart" "Show the chart";
    ShowTable "show-table" ["t"] "table" "Show the table";
    ShowFormula "show-formula" ["f"] "formula" "Show the formula";
    ShowWhy "show-why" ["w"] "why" "Show why the count is what it is";
    PlacePiece "place-piece" ["Space"] "place" "Place or lift a piece";
    Army "army" ["v"] "army" "Choose the army to place";
    NextPlacement "next-placement" ["n"] "next" "Show the next peaceful placement";
    PreviousPlacement "previous-placement" ["p"] "previous" "Show the previous peaceful placement";
    RandomPlacement "random-placement" ["r"] "random" "Draw a peaceful placement at random";
    ClearPieces "clear-pieces" ["x"] "clear" "Clear the pieces, and then the holes";
    HeatMap "heat-map" ["m"] "moves" "Show each square's number of moves as a heat map";
    UseMap "use-map" ["e"] "uses" "Show how often each square is used as a heat map";
    RemoveSquare "remove-square" ["o"] "hole" "Remove a square or put it back, as a right click does";
    Challenge "challenge" ["C"] "challenge" "Take the next challenge: fit the most pieces on a board with holes";
    OtherBoards "other-boards" ["s"] "other boards" "Give the formula for squares, strips or rectangles";
    CopyPlain "copy-plain" ["y"] "copy" "Copy the formula as text, or the table as an OEIS b-file";
    CopyLatex "copy-latex" ["Y"] "LaTeX" "Copy the formula as LaTeX";
    PutIn "put-in" ["n"] "put in n" "In the derivation, put in this board's size for n, or take it out";
    Scale "scale" ["s"] "scale" "Switch the chart between a logarithmic and a linear scale";
}
