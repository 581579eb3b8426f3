//! An empty board to copy a puzzle on to: the givens and the clues, counted after every key, and then the player's own
//! progress. It is kept as a draft until it is played. The same board is the setter's [`bench`].

mod bench;
mod clues;
mod draft;
mod scanned;
#[cfg(test)]
mod tests;
mod view;

use std::sync::Arc;

use self::bench::Findings;
use self::clues::ClueEditor;
use self::scanned::Scanned;
use crate::board::{ALL_SIZES, Candidate, Cell, Clash, Clue, Digit, Position, Rule, Rules, Shape, Site};
use crate::game::{Game, Intent};
use crate::logic;
use crate::scan::Scan;
use crate::search::Verdict;
use crate::store::{Draft, Setting, Typed};
use crate::tui::editor::{Edit, Editor, Mode};
use crate::tui::prelude::*;
use crate::tui::widgets::cycle;

const GIVENS_CLASH: &str = "A given clashes. Mend that first.";
const BRING_BACK: &str = "Press {undo} to bring back what you last typed.";

pub struct TypeIn {
    rules: Arc<Rules>,
    givens: Vec<Option<Digit>>,
    /// The player's entries and marks, once the givens are in.
    progress: Option<Game>,
    is_on_givens: bool,
    /// While it is clues that are typed, and not the givens.
    drawing: Option<ClueEditor>,
    /// A picture that waits for the draft to be read.
    arriving: Option<Arc<Scan>>,
    /// While it is a picture's reading that is corrected.
    scanned: Option<Scanned>,
    /// On the bench.
    setting: Option<Setting>,
    findings: Findings,
    /// The board that the bench is about to show.
    opening: Option<Typed>,
    editor: Editor,
    /// `None` while it is being worked out.
    verdict: Option<Result<Verdict, Stopped>>,
    counting: Option<Job>,
    /// On the bench, it is only for undo, and begins with the board that was opened.
    draft: Draft,
    /// For redo.
    undone: Vec<Typed>,
    /// Until the draft has been read, the commands that wait for it.
    typed_ahead: Option<Vec<Command>>,
}

impl TypeIn {
    pub fn new() -> Self {
        Self {
            rules: Rules::classic(),
            givens: vec![None; 81],
            editor: Editor::new(&Rules::classic()),
            progress: None,
            is_on_givens: true,
            drawing: None,
            arriving: None,
            scanned: None,
            setting: None,
            findings: Findings::default(),
            opening: None,
            verdict: None,
            counting: None,
            draft: Draft::default(),
            undone: Vec::new(),
            typed_ahead: Some(Vec::new()),
        }
    }

    fn puzzle(&self) -> Result<Position, Clash> {
        let mut puzzle = Position::new(Arc::clone(&self.rules), &self.givens)?;
        self.setting.iter().flat_map(|it| &it.barred).for_each(|&candidate| puzzle.remove(candidate));
        Ok(puzzle)
    }

    fn given_count(&self) -> usize {
        self.givens.iter().flatten().count()
    }

    fn is_blank(&self) -> bool {
        self.given_count() == 0 && self.rules.shape().clues.is_empty()
    }

    fn count(&mut self, cx: &mut Context<Self>) {
        (self.verdict, self.findings) = Default::default();
        self.counting = self.puzzle().ok().map(|puzzle| {
            let work = move |budget: &_| logic::verdict(&puzzle, budget);
            cx.spawn(Budget::SEARCH, work, |screen, verdict, cx| {
                screen.verdict = Some(verdict);
                screen.appraise(cx);
            })
        });
    }

    /// The variants that the size cannot have are dropped.
    fn take_next_size(&mut self) {
        let size = cycle(&ALL_SIZES, self.rules.size(), 1);
        let variants = self.rules.shape().variants.iter().copied().filter(|it| it.sizes.contains(&size)).collect();
        self.rules = Rules::new(Shape { variants, ..Shape::to_reshape(size) }).unwrap_or_else(|_| Rules::classic());
        (self.givens, self.editor, self.progress) =
            (vec![None; self.rules.cell_count()], Editor::new(&self.rules), None);
        self.setting.iter_mut().for_each(|setting| setting.barred.clear());
    }

    /// A variant is turned on or off, and any other rule becomes the kind of clue that is typed.
    fn take_rule(&mut self, rule: Rule, cx: &mut Context<Self>) {
        if rule.site != Site::Board {
            self.drawing = Some(ClueEditor::new(rule));
            return;
        }
        let old = self.rules.shape();
        let is_on = |word: &str| old.variants.iter().any(|it| it.word == word) != (word == rule.word);
        match Rules::new(Shape { variants: Vec::new(), ..old.clone() }.with_variants(is_on)) {
            Ok(rules) => self.edit(cx, |screen, _| screen.rules = rules),
            Err(error) => cx.toast(format!("That cannot be: {error}.")),
        }
        self.count(cx);
    }

    /// The givens, and what has been typed over them as one move.
    fn game(&self) -> Result<Game, Clash> {
        Ok(with_notes(self.puzzle()?, self.typed().notes))
    }

    /// `first` is what to ask of the game as it opens.
    fn play(&mut self, first: Vec<Command>, cx: &mut Context<Self>) {
        // The draft stays on the bench, which the game leads back to.
        if let Some(setting) = &self.setting {
            return match self.as_set(setting).filter(|_| self.verdict != Some(Ok(Verdict::NoSolution))) {
                Some(game) => cx.open(Route::PlayCopy(game)),
                None => cx.toast("This puzzle has no solution."),
            };
        }
        // A key typed while a picture was read can come before the count, which for a classic 9x9 is instant.
        if self.scanned.is_some() && self.verdict.is_none() {
            self.verdict = self.puzzle().ok().map(|puzzle| logic::verdict(&puzzle, &Budget::new(Budget::SEARCH)));
        }
        let route = |game: Game| {
            if first.is_empty() && !game.is_copied() { Route::Play(game) } else { Route::PlayAndAsk(game, first) }
        };
        match (self.game().map(route), &self.verdict) {
            (Err(_), _) | (_, Some(Ok(Verdict::NoSolution))) => {
                cx.toast("This puzzle has no solution: look for a slip.")
            }
            (Ok(game), Some(Ok(Verdict::Unique(_)))) if self.doubts().is_empty() => self.hand_over(game, cx),
            (Ok(game), _) => {
                let question = match self.doubts().len() {
                    0 => "It is not known to have exactly one solution. Play it all the same?".to_owned(),
                    doubts => format!("{} may be misread. Play it all the same?", widgets::count(doubts, "cell")),
                };
                cx.confirm("Play", question, |screen, cx| screen.hand_over(game, cx));
            }
        }
    }

    /// The game is saved from here on, so the board is left empty for the next puzzle.
    fn hand_over(&mut self, game: Route, cx: &mut Context<Self>) {
        self.edit(cx, |screen, cx| screen.clear(Rules::classic(), cx));
        cx.switch_to(game);
    }

    fn change_stage(&mut self, cx: &mut Context<Self>) {
        let Ok(game) = self.game() else { return cx.toast(GIVENS_CLASH) };
        self.drawing = None;
        (self.progress, self.is_on_givens, self.editor) = (Some(game), !self.is_on_givens, Editor::new(&self.rules));
        if self.is_passed_over(self.editor.cursor.cell) {
            self.advance(1);
        }
    }

    fn is_passed_over(&self, cell: Cell) -> bool {
        !self.is_on_givens && self.givens[cell.index()].is_some()
    }

    fn is_filled(&self, cell: Cell) -> bool {
        self.givens[cell.index()].is_some()
            || self.progress.as_ref().is_some_and(|game| !self.is_on_givens && game.sheet()[cell].value.is_some())
    }

    fn erase(&mut self) {
        let cell = self.editor.cursor.cell;
        match self.progress.as_mut().filter(|_| !self.is_on_givens) {
            Some(game) => _ = game.act(Intent::Erase { cells: &[cell] }),
            None => self.givens[cell.index()] = None,
        }
        self.setting.iter_mut().for_each(|setting| setting.barred.retain(|candidate| candidate.cell != cell));
    }

    fn write(&mut self, edit: &Edit, cx: &mut Context<Self>) {
        match (edit, self.progress.as_mut().filter(|_| !self.is_on_givens)) {
            // Marks are copied as they stand on the paper, so an entry must not tidy them.
            (&Edit::Enter(ref cells, digit), Some(game)) => {
                _ = game.act(Intent::Enter { cells, digit, clear_peers: false })
            }
            (_, Some(game)) => _ = edit.intent(game.sheet(), cx.settings()).map(|(intent, _)| game.act(intent)),
            (&Edit::Enter(_, digit), None) => self.givens[self.editor.cursor.cell.index()] = Some(digit),
            _ => {}
        }
        // A setter tries one digit after another in a cell.
        if matches!(edit, Edit::Enter(..)) && self.setting.is_none() {
            self.advance(1);
        }
    }

    /// In reading order, past the givens once they are in. Says whether there was a cell to go to.
    fn advance(&mut self, by: isize) -> bool {
        let here = self.editor.cursor.cell;
        let mut open = self.rules.cells().filter(|&cell| !self.is_passed_over(cell));
        let next = if by > 0 { open.find(|&cell| cell > here) } else { open.rfind(|&cell| cell < here) };
        next.map(|cell| self.editor.cursor.jump(cell)).is_some()
    }

    fn change(&mut self, command: Command, cx: &mut Context<Self>) {
        if self.scanned.is_some() && command != Command::ClearText {
            return self.correct(command, cx);
        }
        let is_for_the_puzzle = matches!(command, Command::TypeClues | Command::NextGroup | Command::ClearText);
        if self.drawing.is_some() && !is_for_the_puzzle {
            if self.act_on_clues(command, cx) {
                self.count(cx);
            }
            return;
        }
        let here = self.editor.cursor.cell;
        let is_filled = self.is_filled(here);
        match (self.editor.act(command, cx.settings()), command) {
            (Some(edit), _) => self.write(&edit, cx),
            (_, Command::Blank | Command::DeleteBack) if self.setting.is_some() => self.erase(),
            (_, Command::Blank) => {
                if self.editor.pen == Mode::Digit && is_filled {
                    self.erase();
                }
                self.advance(1);
            }
            (_, Command::DeleteBack) => {
                // In the last cell the cursor has had nowhere to go on to.
                let is_last = self.rules.cells().skip(here.index() + 1).all(|cell| self.is_passed_over(cell));
                if self.editor.pen == Mode::Digit && !(is_last && is_filled) {
                    self.advance(-1);
                }
                self.erase();
            }
            (_, Command::DeleteAhead) => self.erase(),
            (_, Command::ClearText) => {
                let shape = Shape { clues: Vec::new(), ..self.rules.shape().clone() };
                self.clear(Rules::new(shape).unwrap_or_else(|_| Rules::classic()), cx);
                return cx.advise("The board is cleared. Press {undo} to bring it back.");
            }
            (_, Command::NextSize) => self.take_next_size(),
            (_, Command::TypeClues) => {
                let latest = self.rules.shape().clues.last().map_or(Clue::CAGE, |clue| clue.rule);
                self.drawing = self.drawing.is_none().then(|| ClueEditor::new(latest));
                self.editor.cursor.jump(if self.setting.is_some() { here } else { Cell::default() });
                if self.drawing.is_some() {
                    self.go_to_uncaged(latest);
                }
                return;
            }
            (_, Command::NextGroup) => return self.change_stage(cx),
            _ => return,
        }
        if self.is_on_givens {
            self.count(cx);
        }
    }
}

fn with_notes(puzzle: Position, [entries, marks, corners]: [Vec<Candidate>; 3]) -> Game {
    Game::copied(puzzle, entries, marks, corners)
}

impl Screen for TypeIn {
    const KEYS: &Layer = layers::TYPE_IN;

    fn shown(&mut self, cx: &mut Context<Self>) {
        if let Some(board) = self.opening.take() {
            self.draft.push(&board);
            self.show(board, cx);
            self.drawing = None;
        } else if self.typed_ahead.is_some() {
            self.restore(cx);
        }
    }

    fn act(&mut self, command: Command, cx: &mut Context<Self>) {
        if let Some(waiting) = &mut self.typed_ahead {
            return waiting.push(command);
        }
        match command {
            Command::Back => self.back(cx),
            Command::Undo => self.undo(cx),
            Command::Redo => self.redo(cx),
            Command::Accept if !self.has_clue_in_hand() => self.play(Vec::new(), cx),
            Command::NextRules => {
                let on_chosen = cx.reply(Self::take_rule);
                cx.open(Route::RuleList(Arc::clone(&self.rules), on_chosen));
            }
            Command::NamePuzzle => self.ask_for_credits(cx),
            Command::EditPuzzle => {
                let (notes, setting) = (Default::default(), Some(Setting::default()));
                cx.open(Route::Bench(Typed { notes, setting, ..self.typed() }));
            }
            Command::Export => match self.as_set(&self.setting.clone().unwrap_or_default()) {
                Some(game) => cx.open(Route::Export(game, None)),
                None => cx.toast(GIVENS_CLASH),
            },
            Command::Hint => self.play(vec![command], cx),
            // The second check says where.
            Command::Check => self.play(vec![command; 2], cx),
            _ => self.edit(cx, |screen, cx| screen.change(command, cx)),
        }
    }

    fn offers(&self, command: Command) -> bool {
        use Command::*;
        if let Some(waiting) = &self.typed_ahead {
            // Among the clues, these commands' keys type sums and select.
            let is_on_clues = waiting.iter().filter(|&&earlier| earlier == TypeClues).count() % 2 == 1;
            return !(is_on_clues && matches!(command, Digit(_) | Blank));
        }
        let kind = self.drawing.as_ref().map(|drawing| drawing.kind);
        match command {
            Undo => self.draft.len() > usize::from(self.setting.is_some()),
            NamePuzzle | Export => self.setting.is_some(),
            EditPuzzle => self.setting.is_none() && !self.is_blank(),
            ClearText | NextGroup | Hint if self.setting.is_some() => false,
            MakeRegion => kind.is_some(),
            Redo => !self.undone.is_empty(),
            ClearText => !self.is_blank(),
            Digit(_) if kind.is_some() => self.editor.prompt.is_some() && self.editor.offers(command),
            Blank | NextSize if kind.is_some() => false,
            Figure(_) => kind.is_some_and(|rule| rule.value.noun().is_some()),
            SelectLeft | SelectDown | SelectUp | SelectRight | PickCell | NextClue | PreviousClue => kind.is_some(),
            TypeClues => self.is_on_givens && self.rules.size() <= 9,
            NextSize => self.is_blank() && self.scanned.is_none(),
            Accept if self.has_clue_in_hand() => true,
            NextGroup if self.scanned.is_some() => !self.doubts().is_empty(),
            Accept | NextGroup | Hint => !self.is_blank(),
            NextRules => self.is_on_givens,
            Pencil | CornerMarks | Check => !self.is_on_givens,
            _ => self.editor.offers(command),
        }
    }

    fn back(&mut self, cx: &mut Context<Self>) {
        if let Some(waiting) = self.typed_ahead.as_mut().filter(|waiting| !waiting.is_empty()) {
            return waiting.push(Command::Back);
        }
        if self.drawing.as_mut().is_some_and(ClueEditor::back) || self.editor.back() {
            return;
        }
        if !self.is_blank() && self.setting.is_none() {
            cx.toast("What you typed is kept, for when you next open the board.");
        }
        cx.close();
    }

    fn mouse(&mut self, mouse: Mouse, cx: &mut Context<Self>) {
        self.drawing.iter_mut().filter(|_| mouse.gesture == Gesture::Click).for_each(|drawing| _ = drawing.back());
        if let Some(edit) = self.editor.mouse(mouse).filter(|_| !self.is_on_givens) {
            let write = if self.scanned.is_some() { Self::correct_by } else { Self::write };
            self.edit(cx, |screen, cx| write(screen, &edit, cx));
        }
    }

    fn badge(&self) -> Option<&'static str> {
        Some(match self.editor.pen {
            _ if self.drawing.is_some() => "CLUES",
            _ if self.is_on_givens => "GIVENS",
            Mode::Pencil => "PENCIL",
            Mode::Corner => "CORNER",
            _ if self.scanned.is_some() => "PICTURE",
            _ => "ENTRIES",
        })
    }

    fn bar(&self) -> Vec<Button> {
        if self.typed_ahead.is_some() {
            return Vec::new();
        }
        let accept = if self.has_clue_in_hand() { "add it" } else { "play" };
        let other = if self.drawing.is_some() { "givens" } else { "cages" };
        if self.setting.is_some() {
            let other = if self.drawing.is_some() { "givens" } else { "clues" };
            return buttons![Accept = accept, NextRules, TypeClues = other, NextSize, Undo, NamePuzzle, Export];
        }
        buttons![
            Accept = accept,
            Blank,
            Pencil,
            CornerMarks,
            PickCell = "select",
            NextSize,
            NextRules,
            TypeClues = other,
            DeleteBack,
            Undo,
            ClearText
        ]
    }

    fn least_size(&self) -> Size {
        self.editor.least_size()
    }

    fn draw(&mut self, area: Rect, canvas: &mut Canvas) {
        self.draw_board_and_side(area, canvas);
    }
}
