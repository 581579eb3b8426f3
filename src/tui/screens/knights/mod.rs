//! The knights screen: a question, its count, and five views of it.

mod board;
mod chessboard;
mod header;
mod lesson;
mod numbers;
mod settings;
#[cfg(test)]
mod tests;
mod text;
mod view;
mod why;
mod work;

use std::time::Duration;

use num_bigint::BigInt;

use self::chessboard::Chessboard;
use self::lesson::Page;
use self::settings::SettingsRow;
use self::view::View;
use self::work::Work;
use crate::budget::Budget;
use crate::knights::{self, Answer, Board, ByPieces, Error, Formula, Pieces, Placed, Question, Square};
use crate::store::{self, KnightsSettings};
use crate::tui::prelude::*;
use crate::tui::widgets::{Menu, TextPanel, Timeline, height, split_top};

/// Work shows its progress once it has taken this long, and as often.
const SLOW: Duration = Duration::from_millis(150);

/// Where a piece of work keeps its result.
type Slot<T> = fn(&mut Knights) -> &mut Work<T>;

pub struct Knights {
    question: Question,
    /// What `a` goes back to.
    before_all: Pieces,
    settings: SettingsRow,
    view: View,
    heat_map: bool,
    linear_scale: bool,
    /// Why the stored settings could not be read, until that has been said.
    unread: Option<store::Error>,

    answer: Work<Answer>,
    completions: Work<BigInt>,
    finding: Work<()>,
    chart: Work<ByPieces>,
    table: Work<Vec<BigInt>>,
    formula: Work<Formula>,
    began: Duration,
    slow: bool,
    /// Esc has stopped the work, which waits to be asked for again.
    cancelled: bool,

    placed: Vec<Placed>,
    cursor: Square,
    /// Whose piece is placed next.
    army: usize,
    chessboard: Chessboard,
    timeline: Timeline,
    /// How many of the timeline's bars make one k.
    bars_to_k: usize,
    menu: Menu,
    page: usize,
    contents: Rect,
    scroll: TextPanel,
}

impl Knights {
    pub fn new(stored: Result<KnightsSettings, store::Error>) -> Self {
        let (unread, stored) = (stored.clone().err(), stored.unwrap_or_default());
        let mut screen = Self {
            question: stored.question(),
            before_all: Question::default().pieces,
            settings: SettingsRow::new(),
            view: View::ALL.into_iter().find(|view| view.id() == stored.view).unwrap_or_default(),
            heat_map: stored.heat_map,
            linear_scale: stored.linear_scale,
            unread,
            answer: Work::Idle,
            completions: Work::Idle,
            finding: Work::Idle,
            chart: Work::Idle,
            table: Work::Idle,
            formula: Work::Idle,
            began: Duration::ZERO,
            slow: false,
            cancelled: false,
            placed: Vec::new(),
            cursor: Square::default(),
            army: 0,
            chessboard: Chessboard::default(),
            timeline: Timeline::default(),
            bars_to_k: 1,
            menu: Menu::default(),
            page: 0,
            contents: Rect::default(),
            scroll: TextPanel::default(),
        };
        screen.find_in_table();
        screen
    }

    /// Makes a change, and then forgets what it has made stale, stores it, and starts the work that it needs.
    fn change(&mut self, cx: &mut Context<Self>, change: impl FnOnce(&mut Self, &mut Context<Self>)) {
        let (asked, shown) = (self.question.clone(), (self.view, self.heat_map, self.linear_scale));
        change(self, cx);
        let (question, (view, heat_map, linear_scale)) =
            (self.question.clone(), (self.view, self.heat_map, self.linear_scale));
        if question != asked {
            self.forget(&asked);
        }
        if view != shown.0 {
            self.scroll = TextPanel::default();
            self.cancelled &= self.answer.is_idle();
            self.cancel_views();
        }
        if question != asked || (view, heat_map, linear_scale) != shown {
            cx.update_document(move |stored: &mut KnightsSettings| {
                stored.set_question(&question);
                (stored.view, stored.heat_map, stored.linear_scale) = (view.id().to_owned(), heat_map, linear_scale);
            });
        }
        self.start_work(cx);
    }

    fn forget(&mut self, asked: &Question) {
        (self.answer, self.cancelled) = (Work::Idle, false);
        if asked.with_board(self.question.board) != self.question {
            (self.table, self.formula) = (Work::Idle, Work::Idle);
        }
        if asked.with_pieces(self.question.pieces.clone()) != self.question
            || asked.pieces.sizes().len().max(1) != self.armies()
        {
            self.chart = Work::Idle;
        }
        self.fit_to_question();
        self.placement_changed();
        self.find_in_table();
    }

    fn find_in_table(&mut self) {
        let sides = numbers::sides();
        self.menu.set_len(sides.len());
        self.menu.choose(sides.partition_point(|&side| side < self.question.board.rows));
    }

    /// Only the view on show has work under way, so that the counts held in memory are few.
    fn cancel_views(&mut self) {
        self.completions.cancel();
        self.finding.cancel();
        self.chart.cancel();
        self.table.cancel();
        self.formula.cancel();
    }

    fn start_work(&mut self, cx: &mut Context<Self>) {
        if self.cancelled {
            return;
        }
        self.begin(|screen| &mut screen.answer, knights::count, cx);
        match self.view {
            View::Board if !self.placed.is_empty() => self.count_completions(cx),
            View::Chart => {
                self.begin(|screen| &mut screen.chart, |question, budget| Ok(knights::by_pieces(question, budget)?), cx)
            }
            View::Table => {
                let table =
                    |question: &Question, budget: &Budget| Ok(knights::by_side(question, &numbers::sides(), budget)?);
                self.begin(|screen| &mut screen.table, table, cx);
            }
            View::Formula => self.begin(|screen| &mut screen.formula, knights::formula, cx),
            View::Board | View::Why => {}
        }
    }

    /// Unless it is under way or done.
    fn begin<T: Send + 'static>(
        &mut self,
        slot: Slot<T>,
        work: impl FnOnce(&Question, &Budget) -> Result<T, Error> + Send + 'static,
        cx: &mut Context<Self>,
    ) {
        if slot(self).is_idle() {
            if !self.is_busy() {
                (self.began, self.slow) = (cx.now(), false);
            }
            let question = self.question.clone();
            let done = move |screen: &mut Self, result: Result<T, Error>, _: &mut Context<Self>| {
                *slot(screen) = result.map_or_else(Work::Failed, Work::Done);
            };
            *slot(self) = Work::Running(cx.spawn(u64::MAX, move |budget| work(&question, budget), done));
        }
    }

    fn is_busy(&self) -> bool {
        let Self { answer, completions, finding, chart, table, formula, .. } = self;
        let board = completions.is_running() || finding.is_running();
        board || answer.is_running() || chart.is_running() || table.is_running() || formula.is_running()
    }

    fn nearest(&self) -> Option<&Question> {
        self.formula.error().filter(|_| self.view == View::Formula).or(self.answer.error())?.nearest().first()
    }

    fn ask_for_k(&mut self, k: usize) {
        self.question.pieces = Pieces::of_sizes(vec![k as u64; self.armies()]);
    }

    fn ask_for_row(&mut self) {
        self.question.board = Board::square(numbers::sides()[self.menu.chosen()]);
    }

    fn turn_to(&mut self, page: usize) {
        (self.page, self.scroll) = (page % Page::ALL.len(), TextPanel::default());
    }

    fn perform(&mut self, command: Command, cx: &mut Context<Self>) {
        use Command::*;
        let by = command.direction();
        match (command, self.view) {
            (NextGroup | PreviousGroup, _) => self.settings.move_focus(by),
            (More | Less, _) => self.settings.focus.change(&mut self.question, by),
            (Figure(_) | DeleteBack, _) => {
                let symbol = if let Figure(symbol) = command { Some(symbol) } else { None };
                if let Err(fault) = self.settings.type_in(symbol, &mut self.question) {
                    cx.toast(text::capitalised(&fault));
                }
            }
            (EveryCount, _) if self.question.pieces == Pieces::All => self.question.pieces = self.before_all.clone(),
            (EveryCount, _) => self.before_all = std::mem::replace(&mut self.question.pieces, Pieces::All),
            (Distinct, _) => self.question.distinct ^= true,

            (Accept, _) if self.nearest().is_some() => self.question = self.nearest().unwrap_or(&self.question).clone(),
            (Accept, _) => self.cancelled = false,
            (Left | Right, View::Board) => self.move_cursor(0, by as i64),
            (Left | Right, View::Chart) => {
                let last = self.chart.value().map_or(0, |chart| chart.counts.len().saturating_sub(1));
                let from = self.question.pieces.sizes().first().map_or(0, |&size| size as usize);
                self.ask_for_k(from.saturating_add_signed(by).min(last));
            }
            (Left | Right, _) => self.turn_to((self.page + Page::ALL.len()).saturating_add_signed(by)),
            (Up | Down, View::Board) => self.move_cursor(by as i64, 0),
            (PageUp | PageDown, View::Board) => self.move_cursor(by as i64 * 10, 0),
            (Up | Down | PageUp | PageDown, View::Table) => {
                self.menu.go(command);
                self.ask_for_row();
            }
            (Up | Down | PageUp | PageDown, _) => self.scroll.go(command),
            (PlacePiece, _) => self.place_or_lift(),
            (Army, _) => self.army = (self.army + 1) % self.armies(),
            (NextPlacement | PreviousPlacement, _) => self.find_placement(Some(by > 0), cx),
            (RandomPlacement, _) => self.find_placement(None, cx),
            (ClearPieces, _) => self.show_placement(Vec::new()),
            (HeatMap, _) => self.heat_map ^= true,
            (Scale, _) => self.linear_scale ^= true,
            _ => self.view = View::ALL.into_iter().find(|view| view.command() == command).unwrap_or(self.view),
        }
    }

    fn point(&mut self, mouse: Mouse) {
        if let Some(by) = self.settings.mouse(mouse) {
            self.settings.stop_typing();
            if by != 0 {
                self.settings.focus.change(&mut self.question, by);
            }
            return;
        }
        match (self.view, mouse.gesture) {
            (View::Board, Gesture::Scroll(turns)) => self.move_cursor(turns as i64, 0),
            (View::Board, Gesture::Click) => {
                if let Some(square) = self.chessboard.square_at(mouse.at) {
                    self.cursor = square;
                    self.place_or_lift();
                }
            }
            (View::Chart, _) if self.chart.value().is_some() => {
                if let Some(bar) = self.timeline.mouse(mouse) {
                    self.ask_for_k(bar / self.bars_to_k);
                }
            }
            (View::Table, gesture) if self.table.value().is_some() => {
                if self.menu.mouse(mouse) || matches!(gesture, Gesture::Scroll(_)) {
                    self.ask_for_row();
                }
            }
            (View::Why, Gesture::Click) if self.contents.contains(mouse.at) => {
                self.turn_to((mouse.at.y - self.contents.y).into())
            }
            _ => self.scroll.mouse(mouse),
        }
    }
}

impl Screen for Knights {
    const KEYS: &Layer = layers::KNIGHTS;
    const ABOUT: &[&str] = &[
        "In how many ways can k pieces stand on a board with none attacking another? Change a setting, and the \
             count follows. With armies, only pieces of different armies must not attack.",
        "Camels leap 1 and 3 squares, zebras 2 and 3, wazirs one square straight, and ferses one diagonally. \
             Nothing blocks an attack. Going back cancels a long count.",
    ];

    fn act(&mut self, command: Command, cx: &mut Context<Self>) {
        if !matches!(command, Command::Figure(_) | Command::DeleteBack) {
            self.settings.stop_typing();
        }
        self.change(cx, |screen, cx| screen.perform(command, cx));
    }

    fn mouse(&mut self, mouse: Mouse, cx: &mut Context<Self>) {
        self.change(cx, |screen, _| screen.point(mouse));
    }

    fn offers(&self, command: Command) -> bool {
        use Command::*;
        match (command, self.view) {
            (Accept, _) => self.nearest().is_some() || self.cancelled,
            (Army, view) => view == View::Board && self.armies() > 1,
            (PlacePiece | NextPlacement | PreviousPlacement | RandomPlacement | ClearPieces | HeatMap, view) => {
                view == View::Board
            }
            (Scale, view) => view == View::Chart,
            (Left | Right, View::Chart) => self.chart.value().is_some(),
            (Left | Right, view) => matches!(view, View::Board | View::Why),
            (Up | Down | PageUp | PageDown, View::Table) => self.table.value().is_some(),
            (Up | Down | PageUp | PageDown, view) => {
                view == View::Board || view != View::Chart && self.scroll.overflows()
            }
            _ => true,
        }
    }

    fn bar(&self) -> Vec<Button> {
        let own = match self.view {
            View::Board => buttons![
                NextGroup = "setting",
                RandomPlacement,
                NextPlacement,
                HeatMap,
                ClearPieces,
                Army,
                PreviousPlacement,
                PlacePiece
            ],
            View::Chart => buttons![NextGroup = "setting", Left, Right, Scale],
            View::Table | View::Formula => buttons![NextGroup = "setting", Up, Down],
            View::Why => buttons![Left, Right, Down, NextGroup = "setting"],
        };
        let ask = buttons![Accept = if self.nearest().is_some() { "ask that" } else { "count again" }];
        [ask, own, buttons![More, Less, EveryCount]].concat()
    }

    fn least_size(&self) -> Size {
        Size::new(64, 20)
    }

    fn shown(&mut self, cx: &mut Context<Self>) {
        if let Some(error) = self.unread.take() {
            cx.toast(format!("Using the default question: {error}"));
        }
        self.start_work(cx);
    }

    fn back(&mut self, cx: &mut Context<Self>) {
        if self.is_busy() {
            self.cancelled = true;
            self.answer.cancel();
            self.cancel_views();
        } else if !self.settings.stop_typing() {
            cx.close();
        }
    }

    fn next_tick(&self) -> Option<Duration> {
        self.is_busy().then_some(SLOW)
    }

    fn tick(&mut self, _: Duration, cx: &mut Context<Self>) {
        self.slow = cx.now() >= self.began + SLOW;
    }

    fn draw(&mut self, area: Rect, canvas: &mut Canvas) {
        let area = area.inner(Margin::new(1, u16::from(area.height >= 30)));
        let (settings, rest) = split_top(area, 3);
        self.settings.draw(&self.question, settings, canvas);
        let count = self.count_lines(canvas, area.width, usize::from(area.height / 5));
        let (top, rest) = split_top(rest, height(&count).clamp(2, area.height / 2));
        canvas.put(Paragraph::new(count), top);
        let (tabs, view) = split_top(rest, 1);
        self.draw_tabs(tabs, canvas);
        match self.view {
            View::Board => self.draw_board(view, canvas),
            View::Chart => self.draw_chart(view, canvas),
            View::Table => self.draw_table(view, canvas),
            View::Formula => self.draw_formula(view, canvas),
            View::Why => self.draw_why(view, canvas),
        }
    }
}
