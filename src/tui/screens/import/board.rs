//! An empty board to copy a puzzle on to, which says after every key how many solutions there are.

use std::sync::Arc;

use ratatui::layout::{Rect, Size};
use ratatui::text::Line;
use ratatui::widgets::Paragraph;

use super::opening::new_game;
use crate::board::{Cell, Clash, Digit, Position, Rules, SIZES, Shape, VARIANTS};
use crate::budget::{Budget, Stopped};
use crate::logic;
use crate::search::Verdict;
use crate::tui::board::{BoardView, CellView, Kind};
use crate::tui::context::Context;
use crate::tui::keys::{Key, KeyTable, bind};
use crate::tui::message::{Gesture, Job, Mouse};
use crate::tui::screen::{Canvas, Screen};
use crate::tui::screens::play::{Cursor, DOWN, Direction, LEFT, RIGHT, UP};
use crate::tui::widgets::{self, BoardPane, Confirm, cycle};

const ORDINARY: &str = "ordinary";

pub struct TypeIn {
    rules: Arc<Rules>,
    variant: &'static str,
    givens: Vec<Option<Digit>>,
    cursor: Cursor,
    /// `None` while it is being worked out.
    verdict: Option<Result<Verdict, Stopped>>,
    counting: Option<Job>,
    pane: BoardPane,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Move(Direction),
    Type(Option<Digit>),
    Back,
    Erase,
    Size,
    Variant,
    Play,
}

impl TypeIn {
    pub fn new() -> Self {
        Self {
            rules: Rules::classic(),
            variant: ORDINARY,
            givens: vec![None; 81],
            cursor: Cursor::default(),
            verdict: None,
            counting: None,
            pane: BoardPane::default(),
        }
    }

    fn puzzle(&self) -> Result<Position, Clash> {
        Position::new(Arc::clone(&self.rules), &self.givens)
    }

    fn given_count(&self) -> usize {
        self.givens.iter().flatten().count()
    }

    fn count(&mut self, cx: &mut Context<Self>) {
        self.verdict = None;
        self.counting = self.puzzle().ok().map(|puzzle| {
            let work = move |budget: &_| logic::verdict(&puzzle, budget);
            cx.spawn(Budget::SEARCH, work, |screen, verdict, _| screen.verdict = Some(verdict))
        });
    }

    /// A variant that the size cannot have gives way to ordinary rules.
    fn set_rules(&mut self, size: usize, variant: &'static str) {
        match Rules::new(Shape::plain(size).with_variants(|word| word == variant)) {
            Ok(rules) => (self.rules, self.variant) = (rules, variant),
            Err(_) => return self.set_rules(size, ORDINARY),
        }
        if self.givens.len() != size * size {
            (self.givens, self.cursor) = (vec![None; size * size], Cursor::default());
        }
    }

    /// In reading order.
    fn advance(&mut self, by: isize) {
        self.cursor.jump(Cell::new(self.cursor.cell.index().saturating_add_signed(by).min(self.givens.len() - 1)));
    }

    fn clashes(&self, cell: Cell) -> bool {
        let value = |cell: Cell| self.givens[cell.index()];
        value(cell).is_some_and(|digit| self.rules.blocker(cell.with(digit), value).is_some())
    }
}

fn variants(size: usize) -> Vec<&'static str> {
    let fitting = VARIANTS.iter().filter(|variant| variant.sizes().contains(&size));
    [ORDINARY].into_iter().chain(fitting.map(|variant| variant.word())).collect()
}

impl Screen for TypeIn {
    type Action = Action;

    const KEYS: KeyTable<Action> = KeyTable {
        title: "Typing on a board",
        bindings: &[
            bind(Action::Move(LEFT), &["Left", "h"], "left", "Move"),
            bind(Action::Move(DOWN), &["Down", "j"], "down", ""),
            bind(Action::Move(UP), &["Up", "k"], "up", ""),
            bind(Action::Move(RIGHT), &["Right", "l"], "right", ""),
            bind(Action::Type(Some(Digit::from_index(0))), &["1-9", "A-P"], "given", "Enter a given, and go on"),
            bind(Action::Type(None), &["Space", "0", "."], "blank", "Leave the cell blank, and go on"),
            bind(Action::Back, &["Backspace"], "erase", "Erase the cell before, or this one"),
            bind(Action::Erase, &["Delete"], "erase", ""),
            bind(Action::Size, &["s"], "size", "Take another size, while the board is empty"),
            bind(Action::Variant, &["v"], "variant", "Take other rules"),
            bind(Action::Play, &["Enter"], "play", "Play the puzzle"),
        ],
    };

    fn act(&mut self, action: Action, cx: &mut Context<Self>) {
        let here = self.cursor.cell.index();
        match action {
            Action::Move(direction) => self.cursor.step(direction, cx.settings().wrap_cursor, &self.rules),
            Action::Type(digit) => {
                self.givens[here] = digit;
                self.advance(1);
            }
            // In the last cell the cursor has had nowhere to go on to.
            Action::Back if here + 1 < self.givens.len() || self.givens[here].is_none() => {
                self.advance(-1);
                self.givens[self.cursor.cell.index()] = None;
            }
            Action::Back | Action::Erase => self.givens[here] = None,
            Action::Size => self.set_rules(cycle(&SIZES, self.rules.size(), 1), self.variant),
            Action::Variant => self.set_rules(self.rules.size(), cycle(&variants(self.rules.size()), self.variant, 1)),
            Action::Play => match (self.puzzle(), &self.verdict) {
                (Err(_), _) | (_, Some(Ok(Verdict::NoSolution))) => cx.toast("This has no solution: look for a slip."),
                (Ok(puzzle), Some(Ok(Verdict::Unique(_)))) => cx.switch_to(new_game(puzzle, cx)),
                (Ok(puzzle), _) => {
                    let question = "It is not known to have exactly one solution. Play it all the same?".to_owned();
                    cx.open(Confirm::new("Play", question, cx.reply(|_, (), cx| cx.switch_to(new_game(puzzle, cx)))));
                }
            },
        }
        self.pane.reveal(vec![self.cursor.cell]);
        if !matches!(action, Action::Move(_) | Action::Play) {
            self.count(cx);
        }
    }

    fn offers(&self, action: Action) -> bool {
        match action {
            Action::Size => self.given_count() == 0,
            Action::Play => self.given_count() > 0,
            _ => true,
        }
    }

    fn read_key(&self, key: &Key) -> Option<Action> {
        let digit = Digit::from_symbol(key.character()?).filter(|&digit| self.rules.digits().contains(digit))?;
        Some(Action::Type(Some(digit)))
    }

    fn back(&mut self, cx: &mut Context<Self>) {
        if self.given_count() == 0 {
            return cx.close();
        }
        let question = "Leave, and lose the digits that you have typed?".to_owned();
        cx.open(Confirm::new("Leave", question, cx.reply(|_, (), cx| cx.close())));
    }

    fn mouse(&mut self, mouse: Mouse, _: &mut Context<Self>) {
        if !self.pane.wheel(mouse)
            && let Some(hit) = self.pane.hit(mouse).filter(|_| mouse.gesture == Gesture::Click)
        {
            self.cursor.jump(hit.cell);
        }
    }

    fn bar(&self) -> Vec<Action> {
        vec![Action::Play, Action::Type(None), Action::Back, Action::Size, Action::Variant]
    }

    fn least_size(&self) -> Size {
        self.pane.least_size(&self.rules)
    }

    fn draw(&mut self, area: Rect, canvas: &mut Canvas) {
        let theme = canvas.theme;
        let cell_view = |cell: Cell| CellView {
            value: self.givens[cell.index()],
            kind: Kind::Given,
            clash: self.clashes(cell),
            ..CellView::default()
        };
        let view = BoardView {
            cells: self.rules.cells().map(cell_view).collect(),
            cursor: Some(self.cursor.cell),
            notation: canvas.settings.notation,
            ..BoardView::new(Arc::clone(&self.rules))
        };
        let side = self.pane.draw(&view, area, canvas);
        let (verdict, style, advice) = match (self.puzzle(), &self.verdict) {
            (Err(clash), _) => ("No solution", theme.error, format!("{clash}.")),
            _ if self.given_count() == 0 => {
                ("", theme.text, "Type the rows from left to right, with Space for a blank.".into())
            }
            (_, Some(Ok(Verdict::Unique(_)))) => ("Exactly one solution", theme.good, "Press Enter to play.".into()),
            (_, Some(Ok(Verdict::Several))) => {
                ("Several solutions", theme.warning, "Some givens are still missing.".into())
            }
            (_, Some(Ok(Verdict::NoSolution))) => {
                ("No solution", theme.error, "A given is wrong or out of place.".into())
            }
            (_, Some(Err(_))) => ("Not known yet", theme.warning, "There are too few givens to tell.".into()),
            (_, None) => ("Counting...", theme.dim, String::new()),
        };
        let size = self.rules.size();
        let mut lines = vec![Line::default(), Line::styled("Type in a puzzle", theme.title)];
        let about = format!("{size}x{size}, {}\nGivens: {}", self.variant, self.given_count());
        for (words, style) in [(about.as_str(), theme.dim), (verdict, style), (&advice, theme.text)] {
            lines.extend(widgets::paragraph(words, style, side.width));
            lines.push(Line::default());
        }
        canvas.put(Paragraph::new(lines), side);
    }
}
