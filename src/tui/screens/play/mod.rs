//! The play screen.

mod answers;
mod clues;
mod ending;
mod fill;
#[cfg(test)]
mod hint_tests;
mod idea;
mod note;
mod pages;
mod player;
mod questions;
mod session;
mod side;
#[cfg(test)]
mod tests;
mod tips;
mod tutor;
mod view;

use self::clues::{CluePanel, Strike};
use self::ending::Ending;
use self::note::Note;
use self::questions::Question;
use self::session::Session;
use crate::game::{self, Game, Intent, Stage};
use crate::learn::first_puzzle;
use crate::store::{Opened, SaveSlot, Settings};
use crate::tui::asking::{FindRequest, FindResult};
use crate::tui::board::Filter;
use crate::tui::editor::{Edit, Editor, Mode, Prompt};
use crate::tui::prelude::*;
use crate::tui::standings::Standings;

const FORKED: &str = "This game is open in another window, so what you play here is saved as a game of its own.";

pub struct Play {
    session: Session,
    editor: Editor,
    clues: CluePanel,
    note: Option<Note>,
    /// Any change to the board drops it.
    waiting: Option<Waiting>,
    /// Kept afterwards, so that it is done once.
    survey: Option<Job>,
    player: player::Player,
    /// Looking for a practice puzzle's moment. `None` once that has been announced.
    watching: Option<Option<Job>>,
    ending: Ending,
    tutor: tutor::Tutor,
    /// What was asked for before the game opened.
    first: Vec<Command>,
}

impl Play {
    fn with(game: Game, slot: SaveSlot, kept: bool, note: Option<Note>) -> Self {
        Self {
            editor: Editor::new(game.rules()),
            clues: CluePanel::default(),
            session: Session { game, slot, kept },
            note,
            waiting: None,
            survey: None,
            player: Default::default(),
            watching: Some(None),
            ending: Ending::default(),
            tutor: Default::default(),
            first: Vec::new(),
        }
    }

    pub fn begin(mut game: Game, slot: SaveSlot, settings: &Settings) -> Self {
        if settings.fill_marks_at_start {
            game.act(Intent::Fill);
        }
        Self::with(game, slot, true, None)
    }

    /// A game that was typed in, to be asked about.
    pub fn asking(game: Game, slot: SaveSlot, first: Vec<Command>) -> Self {
        Self { first, ..Self::with(game, slot, true, None) }
    }

    pub fn resume(Opened { game, slot, forked }: Opened) -> Self {
        Self::with(game, slot, !forked, forked.then(|| Note::words(Tone::Warning, "A copy", FORKED)))
    }

    pub fn copy(game: Game, slot: SaveSlot) -> Self {
        Self::with(game, slot, false, None)
    }

    /// The game, if it is meant to be on disk.
    #[cfg(test)]
    pub fn kept_game(&self) -> Option<&Game> {
        self.session.kept.then_some(&self.session.game)
    }

    /// Every change goes through here, so that no hint outlives the position that it was for.
    /// `excuse`, unless it is empty, is said when nothing changed.
    fn change(&mut self, change: impl FnOnce(&mut Game) -> bool, excuse: &str, cx: &mut Context<Self>) {
        if self.session.change(change, cx) {
            self.put_note_away();
            self.watch_for_the_moment(cx);
            self.look_for_a_tool(cx);
            self.read_ending(cx);
            self.clues.chosen.take_if(|_| self.session.game.is_solved());
        } else if !excuse.is_empty() {
            cx.advise(excuse);
        }
    }

    fn intend(&mut self, intent: Intent, excuse: &str, cx: &mut Context<Self>) {
        self.change(|game| game.act(intent), excuse, cx);
    }

    fn strike(&mut self, (cage, sets): Strike, cx: &mut Context<Self>) {
        self.intend(Intent::ToggleCombinations { cage, sets: &sets }, "No combination has that digit.", cx);
    }

    /// Begins to choose among the combinations of the cursor's cage.
    fn choose_combination(&mut self, cx: &mut Context<Self>) {
        let sheet = self.session.game.sheet();
        let Some((cage, ..)) = game::cage_at(sheet.rules(), self.editor.cursor.cell) else {
            return cx.advise("This cell is in no cage with a sum.");
        };
        self.clues.chosen = sheet.combinations(cage).iter().position(|it| it.fits && !it.struck).or(Some(0));
        self.editor.cursor.deselect();
        self.put_note_away();
    }

    fn put_note_away(&mut self) -> bool {
        self.note.take().is_some() | self.waiting.take().is_some()
    }

    fn edit(&mut self, edit: Edit, cx: &mut Context<Self>) {
        if let Edit::Pick(candidate) = edit {
            self.ask(Question::Why(candidate), cx);
        } else if let Some((intent, excuse)) = edit.intent(self.session.game.sheet(), cx.settings()) {
            self.intend(intent, &excuse, cx);
        }
    }

    /// Leads the player to the hint's pattern. They are told its name and its digits, which is as much as the third stage.
    fn find_it(&mut self, cx: &mut Context<Self>) {
        let Some(Note::Hint(hint)) = &self.note else { return };
        let (position, step) = (hint.viewer.position().clone(), hint.viewer.step().clone());
        let on_found = cx.reply(|play, FindResult { step, time, .. }, cx| {
            play.session.game.tick(time);
            play.apply(&[step], false, cx);
        });
        self.log(Some(step.technique), Stage::Pattern, cx);
        cx.open(Route::Find(FindRequest { position, step, done: "apply it", on_found, subtitle: None, on_left: None }));
    }

    fn name_drawings(&mut self, cx: &mut Context<Self>) {
        if self.session.game.nameable().is_empty() {
            return cx.advise("No rule that pencilmark knows is drawn like these.");
        }
        let on_named = cx.reply(|play, start, cx| {
            play.change(|game| game.take_clues_of(start), "", cx);
            let cell = play.editor.cursor.cell;
            (play.editor, play.clues) = (Editor::new(play.session.game.rules()), CluePanel::default());
            (play.editor.cursor.cell, play.survey) = (cell, None);
            play.shown(cx);
        });
        cx.open(Route::Drawings(self.session.game.clone(), on_named));
    }

    fn open_lesson(&mut self, cx: &mut Context<Self>) {
        let Some(Note::Hint(hint)) = &mut self.note else { return cx.open(Route::Course) };
        if hint.tells_idea() {
            return cx.open(hint.viewer.lesson());
        }
        // That gives the name away, so that much of the hint counts as seen.
        if hint.viewer.stage() == Stage::Where {
            hint.viewer.act(Command::Hint);
        }
        hint.shows_idea = true;
        self.log_note(cx);
    }
}

/// The commands that turn a hint's pages.
fn turns(command: Command) -> bool {
    use Command::*;
    matches!(command, ReadOn | NextPart | PreviousPart | Unfold | First | Last)
}

impl Screen for Play {
    const KEYS: &Layer = layers::PLAY;
    const ABOUT: &[&str] = &[
        "Fill the board so that every row, column and box holds each digit once.",
        crate::tui::editor::ABOUT_THE_MOUSE,
    ];

    fn act(&mut self, command: Command, cx: &mut Context<Self>) {
        use Command::*;
        // What needs the answer waits for it, and so does all that follows a command which will change the board.
        let needs_answer = turns(command) || matches!(command, Hint | Apply | Check | PlayOn | Lesson);
        if let Some(waiting) = self.waiting.as_mut().filter(|waiting| needs_answer || waiting.queue.contains(&Apply)) {
            return waiting.queue.push(command);
        }
        if self.clues.takes(command) {
            let strike = self.clues.act(command, self.session.game.sheet(), self.editor.cursor.cell);
            return strike.into_iter().for_each(|strike| self.strike(strike, cx));
        }
        let was_choosing = self.clues.chosen.take_if(|_| !matches!(command, Undo | Redo)).is_some();
        let (prompt, filter) = (self.editor.prompt, self.editor.filter);
        if let Some(edit) = self.editor.act(command, cx.settings()) {
            return self.edit(edit, cx);
        }
        self.note_tools(cx);
        let (game, cell) = (&self.session.game, self.editor.cursor.cell);
        if ![filter, Filter::None].contains(&self.editor.filter) && !tips::has_marks(game.sheet()) {
            cx.advise("There are no pencil marks to pick out yet. Press {fill} to fill them in.");
        }
        match command {
            Colour | ColourMode | NextMode if self.editor.colouring => _ = self.put_note_away(),
            Fill => self.fill(cx),
            FillCorners => self.intend(Intent::FillCorners, "No other digit has just two places in a box.", cx),
            Combinations if !was_choosing => self.choose_combination(cx),
            DigitFirst => cx.change_settings(|settings| settings.digit_first = self.editor.digit_first),
            Undo => self.change(Game::undo, "Nothing to undo.", cx),
            Redo => self.change(Game::redo, "Nothing to redo.", cx),
            _ if command == Hint || turns(command) => self.turn_or_ask(command, Question::Hint, cx),
            HelpMenu => cx.open(Route::HelpMenu(Self::KEYS.commands().filter(|&it| self.offers(it)).collect())),
            Check => self.turn_or_ask(command, Question::Check, cx),
            Apply | Rewind => self.accept(cx),
            Lesson => self.open_lesson(cx),
            FindIt => self.find_it(cx),
            // It asks which candidate, unless the cell leaves no choice.
            Why if prompt != Some(Prompt::Candidate) => {
                match game.sheet()[cell].value.or(game.sheet()[cell].marks().single()) {
                    Some(digit) => self.ask(Question::Why(cell.with(digit)), cx),
                    None => self.editor.prompt = Some(Prompt::Candidate),
                }
            }
            Rules if matches!(&self.note, Some(Note::Words(page)) if page.title == pages::RULES) => self.note = None,
            Rules => self.note = Some(Note::Words(pages::rules(game))),
            NameDrawings => self.name_drawings(cx),
            TryIdea => self.try_idea(None, cx),
            AllSteps => self.ask(Question::AllSteps, cx),
            Path => self.show_path(cx),
            PlayOn => self.play_on(cx),
            WhatIf if game.sheet().in_what_if() => self.intend(Intent::DiscardWhatIf, "", cx),
            WhatIf => self.intend(Intent::BeginWhatIf, "", cx),
            Keep => self.intend(Intent::KeepWhatIf, "", cx),
            Pause => {
                self.waiting = None;
                self.session.game.set_paused(!game.is_paused());
                self.session.save(cx);
            }
            Restart => {
                cx.advise("Restarted. Press {undo} to bring your game back.");
                self.intend(Intent::Restart, "This is already the start.", cx);
            }
            Next => Standings::open_next(cx),
            Copy => self.copy_result(cx),
            Review => {
                self.tutor.meet(tutor::Tool::Review, cx);
                cx.open(Route::Review(game.clone()));
            }
            NewGame => cx.open(Route::NewGame),
            Import => cx.open(Route::Import),
            EditPuzzle => cx.open(Route::Bench(crate::store::Typed::to_edit(game))),
            Export => {
                // A hint that is only part shown is not given away.
                let told = match &self.note {
                    Some(Note::Hint(hint)) if hint.viewer.stage() == Stage::Conclusion => {
                        Some((hint.viewer.position().clone(), hint.viewer.step().into()))
                    }
                    _ => None,
                };
                cx.open(Route::Export(game.clone(), told));
            }
            Settings => cx.open(Route::Settings),
            _ => {}
        }
    }

    fn offers(&self, command: Command) -> bool {
        use Command::*;
        let game = &self.session.game;
        match command {
            _ if game.is_paused() => matches!(command, Pause | NewGame | Import | Settings),
            _ if turns(command) || command == Apply => {
                self.waiting.is_some() || matches!(self.note, Some(Note::Hint(_)))
            }
            // Its key reads on.
            Pause | NextMode if self.offers(ReadOn) => false,
            Combinations => !game.is_solved() && game::cages(game.rules()).next().is_some(),
            FindIt => matches!(&self.note, Some(Note::Hint(hint)) if hint.can_be_found()),
            StrikeCombination => self.clues.chosen.is_some(),
            NameDrawings => !game.is_solved() && game.has_drawings_to_name(),
            Rewind => matches!(self.note, Some(Note::Mistake { .. })),
            WhatIf => game.sheet().in_what_if() || !game.is_solved(),
            Next => game.is_solved() && game.practises.is_some(),
            Put if game.is_solved() => false,
            Keep => game.sheet().in_what_if(),
            Copy => game.is_solved() && self.ending.is_daily(),
            Pause | Hint | Check | Fill | FillCorners | Why | TryIdea | AllSteps | PlayOn => !game.is_solved(),
            _ => self.editor.offers(command),
        }
    }

    fn bar(&self) -> Vec<Button> {
        let game = &self.session.game;
        let own = match self.editor.mode() {
            _ if game.is_paused() => buttons![NewGame, Settings],
            _ if game.is_solved() => buttons![HelpMenu, Undo],
            Mode::Colour => buttons![Hint, HelpMenu, ClearColours],
            Mode::Digit if first_puzzle::is(game) => buttons![HelpMenu, Zoom],
            Mode::Corner => buttons![Hint, HelpMenu, CornerMarks = "digits", Zoom],
            mode => buttons![Hint, HelpMenu, Pencil = if mode == Mode::Pencil { "digits" } else { "pencil" }, Zoom],
        };
        match &self.note {
            Some(Note::Hint(hint)) if hint.viewer.shows_all() && !game.is_paused() => {
                [buttons![PageDown = "scroll"], hint.buttons()].concat()
            }
            _ => [buttons![PageDown = "scroll", PageUp = "earlier", Put = "put"], own].concat(),
        }
    }

    fn badge(&self) -> Option<&'static str> {
        match self.editor.mode() {
            Mode::Digit => self.session.game.sheet().in_what_if().then_some("WHAT-IF"),
            Mode::Pencil => Some("PENCIL"),
            Mode::Corner => Some("CORNER"),
            Mode::Colour => Some("COLOUR"),
        }
    }

    fn least_size(&self) -> Size {
        self.editor.least_size()
    }

    fn shown(&mut self, cx: &mut Context<Self>) {
        if self.editor.digit_first != cx.settings().digit_first {
            self.editor.act(Command::DigitFirst, cx.settings());
        }
        player::read(cx);
        if self.survey.is_some() {
            return;
        }
        let game = self.session.game.clone();
        let survey = move |budget: &Budget| questions::survey(&game, budget);
        self.survey = Some(cx.spawn(Budget::LOGIC, survey, |play, (level, warning), cx| {
            if play.note.is_none() && !play.session.game.is_solved() {
                play.note = warning;
            }
            if level.is_some() {
                play.session.game.level = level;
                play.session.save(cx);
            }
        }));
        self.session.save(cx);
        self.read_ending(cx);
        let first = std::mem::take(&mut self.first);
        self.catch_up(first, cx);
    }

    fn hidden(&mut self, cx: &mut Context<Self>) {
        if self.session.clock_runs() {
            self.session.save(cx);
        }
    }

    /// Puts away one thing at a time, and leaves only when there is none.
    fn back(&mut self, cx: &mut Context<Self>) {
        if self.clues.chosen.take().is_some() {
            return;
        }
        let is_paused = self.session.game.is_paused();
        if is_paused || !(self.editor.prompt.is_none() && self.put_note_away() || self.editor.back()) {
            cx.close();
        }
    }

    fn mouse(&mut self, mouse: Mouse, cx: &mut Context<Self>) {
        if let Some(strike) = self.clues.click(mouse) {
            return self.strike(strike, cx);
        }
        self.clues.chosen.take_if(|_| self.editor.pane.hit(mouse).is_some());
        if !self.session.game.is_paused()
            && let Some(edit) = self.editor.mouse(mouse)
        {
            self.edit(edit, cx);
        }
    }

    fn paste(&mut self, text: &str, cx: &mut Context<Self>) {
        self.take_paste(text, cx);
    }

    fn next_tick(&self) -> Option<Duration> {
        let into_second = Duration::from_nanos(self.session.game.elapsed().subsec_nanos().into());
        self.session.clock_runs().then(|| Duration::from_secs(1) - into_second)
    }

    fn tick(&mut self, passed: Duration, cx: &mut Context<Self>) {
        self.note_tools(cx);
        let second = self.session.game.elapsed().as_secs();
        self.session.game.tick(passed);
        if self.session.game.elapsed().as_secs() != second {
            self.session.save(cx);
        }
    }

    fn draw(&mut self, area: Rect, canvas: &mut Canvas) {
        let (game, note) = (&self.session.game, self.note.as_ref());
        let page = self.clues.page().or_else(|| {
            let is_waiting = self.waiting.is_some();
            pages::most_pressing(game, &self.editor, note, is_waiting, &self.ending, &mut self.tutor, canvas.settings)
        });
        let page = page.map(|page| page.offered(self));
        self.draw_board(page, area, canvas);
    }
}
