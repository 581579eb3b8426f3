//! An empty board to copy a puzzle on to, which says after every key how many solutions there are.

use std::sync::Arc;

use crate::board::{Cell, Clash, Digit, Position, Rules, SIZES, Shape, VARIANTS};
use crate::budget::{Budget, Stopped};
use crate::game::Game;
use crate::logic;
use crate::search::Verdict;
use crate::tui::board::{BoardView, CellView, Kind};
use crate::tui::editor::{Edit, Editor};
use crate::tui::prelude::*;
use crate::tui::widgets::{self, cycle};

const ORDINARY: &str = "ordinary";

pub struct TypeIn {
    rules: Arc<Rules>,
    variant: &'static str,
    givens: Vec<Option<Digit>>,
    editor: Editor,
    /// `None` while it is being worked out.
    verdict: Option<Result<Verdict, Stopped>>,
    counting: Option<Job>,
}

impl TypeIn {
    pub fn new() -> Self {
        Self {
            rules: Rules::classic(),
            variant: ORDINARY,
            givens: vec![None; 81],
            editor: Editor::new(&Rules::classic()),
            verdict: None,
            counting: None,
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
            (self.givens, self.editor) = (vec![None; size * size], Editor::new(&self.rules));
        }
    }

    fn play(&self, cx: &mut Context<Self>) {
        match (self.puzzle().map(|puzzle| Route::Play(Game::new(puzzle))), &self.verdict) {
            (Err(_), _) | (_, Some(Ok(Verdict::NoSolution))) => cx.toast("This has no solution: look for a slip."),
            (Ok(game), Some(Ok(Verdict::Unique(_)))) => cx.switch_to(game),
            (Ok(game), _) => {
                let question = "It is not known to have exactly one solution. Play it all the same?".to_owned();
                cx.confirm("Play", question, |_, cx| cx.switch_to(game));
            }
        }
    }

    fn type_on(&mut self, given: Option<Digit>) {
        self.givens[self.editor.cursor.cell.index()] = given;
        self.advance(1);
    }

    /// In reading order.
    fn advance(&mut self, by: isize) {
        self.editor
            .cursor
            .jump(Cell::new(self.editor.cursor.cell.index().saturating_add_signed(by).min(self.givens.len() - 1)));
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
    const KEYS: &Layer = layers::TYPE_IN;

    fn act(&mut self, command: Command, cx: &mut Context<Self>) {
        let here = self.editor.cursor.cell.index();
        match (self.editor.act(command, cx.settings()), command) {
            (Some(Edit::Enter(_, digit)), _) => self.type_on(Some(digit)),
            (_, Command::Blank) => self.type_on(None),
            // In the last cell the cursor has had nowhere to go on to.
            (_, Command::DeleteBack) if here + 1 < self.givens.len() || self.givens[here].is_none() => {
                self.advance(-1);
                self.givens[self.editor.cursor.cell.index()] = None;
            }
            (_, Command::DeleteBack | Command::DeleteAhead) => self.givens[here] = None,
            (_, Command::NextSize) => self.set_rules(cycle(&SIZES, self.rules.size(), 1), self.variant),
            (_, Command::NextRules) => {
                self.set_rules(self.rules.size(), cycle(&variants(self.rules.size()), self.variant, 1))
            }
            (_, Command::Accept) => return self.play(cx),
            _ => return,
        }
        self.count(cx);
    }

    fn offers(&self, command: Command) -> bool {
        match command {
            Command::NextSize => self.given_count() == 0,
            Command::Accept => self.given_count() > 0,
            _ => self.editor.offers(command),
        }
    }

    fn back(&mut self, cx: &mut Context<Self>) {
        if self.given_count() == 0 {
            return cx.close();
        }
        cx.confirm("Leave", "Leave, and lose the digits that you have typed?".to_owned(), |_, cx| cx.close());
    }

    fn mouse(&mut self, mouse: Mouse, _: &mut Context<Self>) {
        self.editor.mouse(mouse);
    }

    fn bar(&self) -> Vec<Button> {
        buttons![Accept = "play", Blank, DeleteBack, NextSize, NextRules]
    }

    fn least_size(&self) -> Size {
        self.editor.least_size()
    }

    fn draw(&mut self, area: Rect, canvas: &mut Canvas) {
        let theme = canvas.theme;
        let cell_view = |cell: Cell| CellView {
            value: self.givens[cell.index()],
            kind: Kind::Given,
            clash: self.clashes(cell),
            ..CellView::default()
        };
        let view =
            BoardView { cells: self.rules.cells().map(cell_view).collect(), ..BoardView::new(Arc::clone(&self.rules)) };
        let side = self.editor.draw(&mut self.editor.dress(view, canvas.settings), area, canvas);
        let (verdict, style, advice) = match (self.puzzle(), &self.verdict) {
            (Err(clash), _) => ("No solution", theme.error, format!("{clash}.")),
            _ if self.given_count() == 0 => {
                ("", theme.text, canvas.keys.fill("Type the rows from left to right, with {blank} for a blank."))
            }
            (_, Some(Ok(Verdict::Unique(_)))) => {
                ("Exactly one solution", theme.good, canvas.keys.fill("Press {accept} to play."))
            }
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
