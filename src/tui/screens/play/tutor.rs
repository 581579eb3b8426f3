//! What a game teaches unasked: each of the board's tools once, when a puzzle first calls for it, and a practice
//! puzzle's moment. It only ever speaks in the side panel.

use super::note::Note;
use super::{Play, tips};
use crate::board::{Digit, Position};
use crate::game::{self, Action, Game};
use crate::learn::progress::Progress;
use crate::logic;
use crate::step::{Level, Techniques};
use crate::tui::board::Filter;
use crate::tui::editor::{Editor, Mode};
use crate::tui::prelude::*;

/// Once seen, a tool's page stays for this many moves, so that a quick typist does not sweep it away.
const MOVES_ON_SHOW: usize = 4;
/// One mark made in this many cells in turn calls for a selection.
const REPEATS: usize = 3;
/// For finding the next step, after each move.
const WORK: u64 = 2_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Corners,
    Filter,
    Selection,
    Review,
}

impl Tool {
    const ALL: [Self; 4] = [Self::Corners, Self::Filter, Self::Selection, Self::Review];

    /// What it is called in the player's progress, once it is taught or used.
    fn milestone(self) -> String {
        format!("hint:{}", ["corner-marks", "filter", "selection", "review"][self as usize])
    }

    pub fn is_new_to(self, progress: &Progress) -> bool {
        !progress.has_passed(&self.milestone()) && progress.hardest_solved() < Some(Level::Hard)
    }

    pub fn words(self) -> &'static str {
        match self {
            Self::Corners => "No single is left, so make notes. Where a digit has two places in a box, mark both.",
            Self::Filter => "The next step is about one digit. It shows best with the other marks out of the way.",
            Self::Selection => "Select several cells, and one key marks them all.",
            Self::Review => "A review replays the game, and shows what you found and missed.",
        }
    }

    fn page(self) -> Page {
        let (title, buttons) = match self {
            Self::Corners => ("Corner marks", buttons![CornerMarks = "then a digit"]),
            Self::Filter => {
                ("One digit at a time", buttons![NextDigit = "each digit in turn", ShowDigit = "then a digit"])
            }
            Self::Selection => ("Selecting", buttons![Select = "add this cell", SelectRight = "sweep"]),
            Self::Review => ("Review", buttons![Review]),
        };
        Page::new(Tone::Plain, title, self.words()).with(buttons)
    }

    fn is_in_use(self, game: &Game, editor: &Editor) -> bool {
        match self {
            Self::Corners => editor.mode() == Mode::Corner || game.sheet().corner_marks().next().is_some(),
            Self::Filter => matches!(editor.filter, Filter::Digit(_)),
            Self::Selection => !editor.cursor.selection.is_empty(),
            Self::Review => false,
        }
    }

    /// The review is called for by the end of a first game, whose page tells of it.
    fn is_called_for(self, game: &Game, budget: &Budget) -> bool {
        let sheet = game.sheet();
        let has_marks = tips::has_marks(sheet);
        let stuck = || sheet.position().filter(|it| it.rules().has_only_houses() && !tips::has_single(it));
        let is_about_one_digit = |position: Position| {
            let step = logic::next_step(&position, Techniques::up_to(Level::Hard), budget);
            step.ok().flatten().is_some_and(|step| step.nudge.lone_digit().is_some())
        };
        match self {
            Self::Corners => !has_marks && stuck().is_some_and(|position| tips::has_two_in_a_box(&position)),
            Self::Filter => has_marks && stuck().is_some_and(is_about_one_digit),
            Self::Selection => {
                let last: Vec<_> = game.played_moves().rev().take(REPEATS).map(|it| lone_mark(&it.action)).collect();
                last.len() == REPEATS && last.iter().all(|digit| digit.is_some() && *digit == last[0])
            }
            Self::Review => false,
        }
    }
}

/// The digit of a move that marks one cell.
fn lone_mark(action: &Action) -> Option<Digit> {
    match action {
        Action::Mark { cells, digit } if cells.len() == 1 => Some(*digit),
        Action::Corners { add, .. } if add.len() == 1 => Some(add[0].digit),
        _ => None,
    }
}

#[derive(Default)]
pub struct Tutor {
    /// Those that the player has yet to meet.
    new: Vec<Tool>,
    teaching: Option<Tool>,
    /// How many moves had been played when its page was first on show.
    seen_at: Option<usize>,
    looking: Option<Job>,
}

impl Tutor {
    pub fn read(&mut self, progress: &Progress) {
        self.new = Tool::ALL.into_iter().filter(|tool| tool.is_new_to(progress)).collect();
    }

    /// Ask for it only when it will be shown.
    pub fn page(&mut self, game: &Game) -> Option<Page> {
        let tool = self.teaching?;
        self.seen_at.get_or_insert(game.played());
        Some(tool.page())
    }

    pub fn meet(&mut self, tool: Tool, cx: &mut Context<Play>) {
        if self.new.contains(&tool) {
            self.new.retain(|&other| other != tool);
            cx.update_document(move |progress: &mut Progress| progress.pass(tool.milestone()));
        }
    }
}

impl Play {
    /// In a practice puzzle, says so the first time that its technique is needed.
    pub(super) fn watch_for_the_moment(&mut self, cx: &mut Context<Self>) {
        let game = self.session.game.clone();
        let Some(technique) = game.practises.filter(|it| it.level() > Level::Easy && self.watching.is_some()) else {
            return;
        };
        let work = move |budget: &Budget| game::is_the_moment(&game, technique, budget) == Ok(true);
        self.watching = Some(Some(cx.spawn(Budget::LOGIC, work, move |play, has_come, _| {
            if has_come && play.note.is_none() && play.waiting.is_none() {
                (play.note, play.watching) = (Some(Note::moment(technique)), None);
            }
        })));
    }

    /// Remembers the tools that have been seen or used, and puts away a page that has done its work.
    pub(super) fn note_tools(&mut self, cx: &mut Context<Self>) {
        let (tutor, game) = (&mut self.tutor, &self.session.game);
        let is_used = |tool: &Tool| tool.is_in_use(game, &self.editor);
        let seen = tutor.teaching.filter(|_| tutor.seen_at.is_some());
        Tool::ALL.into_iter().filter(is_used).chain(seen).for_each(|tool| tutor.meet(tool, cx));
        let is_stale = tutor.seen_at.is_some_and(|at| game.played().abs_diff(at) >= MOVES_ON_SHOW);
        if tutor.teaching.take_if(|tool| is_stale || is_used(tool)).is_some() {
            tutor.seen_at = None;
        }
    }

    pub(super) fn look_for_a_tool(&mut self, cx: &mut Context<Self>) {
        self.note_tools(cx);
        if self.tutor.seen_at.is_some() {
            return;
        }
        (self.tutor.teaching, self.tutor.looking) = (None, None);
        if cx.settings().show_tips && self.tutor.new.iter().any(|&tool| tool != Tool::Review) {
            let (game, new) = (self.session.game.clone(), self.tutor.new.clone());
            let work = move |budget: &Budget| new.into_iter().find(|tool| tool.is_called_for(&game, budget));
            self.tutor.looking = Some(cx.spawn(WORK, work, |play, tool, _| {
                play.tutor.teaching = tool.filter(|tool| play.tutor.new.contains(tool));
            }));
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::learn::progress::{FinishedGame, Progress};
    use crate::tui::harness::{EASY, Harness};

    /// A game at the moment when it needs Pointing.
    fn stuck() -> Harness {
        let position = crate::generate::bank::position(crate::step::Technique::Pointing, 1, 0).unwrap();
        let line: String = position.values().map(|it| it.map_or(".".to_owned(), |digit| digit.to_string())).collect();
        let mut ui = Harness::playing(&line);
        ui.press("f u");
        ui
    }

    #[test]
    fn marks_and_then_the_filter_are_taught_when_the_singles_run_out() {
        let mut ui = stuck();
        ui.shows("One digit at a time").press("Tab Esc").lacks("One digit at").press("r u").shows("Corner marks");
        ui.press("; ;").lacks("Corner marks").press("r").lacks("One digit at").press("u").lacks("Corner marks");
        let progress = ui.store.load::<Progress>().unwrap();
        assert!(progress.has_passed("hint:filter") && progress.has_passed("hint:corner-marks"));
    }

    #[test]
    fn selecting_is_taught_once_and_typing_goes_on_under_it() {
        let mut ui = Harness::playing(EASY);
        ui.press("p 4 l 4").lacks("Selecting").press("l 4").shows("Selecting").press("l 4").shows("Selecting");
        ui.press("j 4 h 4 h 4").lacks("Selecting").press("h 4").lacks("Selecting");
    }

    #[test]
    fn nothing_is_taught_to_one_who_has_used_it_or_solves_hard_puzzles() {
        Harness::playing(EASY).press("s Esc p 4 l 4 l 4").lacks("Selecting");
        let (mut ui, hard) =
            (Harness::playing(EASY), FinishedGame { level: Some("hard".to_owned()), ..FinishedGame::default() });
        ui.store.update(|progress: &mut Progress| progress.add_game(hard, [])).unwrap();
        ui.press("? Esc p 4 l 4 l 4").lacks("Selecting");
    }
}
