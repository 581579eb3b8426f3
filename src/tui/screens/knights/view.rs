//! The views of the knights screen, and their tabs.

use super::board::BoardView;
use super::chart::Chart;
use super::formula::FormulaView;
use super::squares::Shading;
use super::table::Table;
use super::why::Why;
use super::*;
use crate::tui::widgets::cells;
use Command::*;

/// The commands that only some views offer.
#[rustfmt::skip]
pub const COMMANDS: &[Command] = &[
    Left, Right, Up, Down, PageUp, PageDown, Scale, OtherBoards, CopyPlain, CopyLatex, PutIn, ReadOn,
    PlacePiece, Army, NextPlacement, PreviousPlacement, RandomPlacement, ClearPieces, HeatMap, UseMap, RemoveSquare,
    Challenge,
];

pub fn scrolls(command: Command) -> bool {
    matches!(command, Up | Down | PageUp | PageDown)
}

pub trait View {
    fn act(&mut self, command: Command, inquiry: &mut Inquiry, cx: &mut Context<Knights>);
    fn mouse(&mut self, mouse: Mouse, question: &mut Question);
    fn offers(&self, command: Command, question: &Question) -> bool;
    fn bar(&self) -> Vec<Button>;
    fn draw(&mut self, inquiry: &Inquiry, area: Rect, canvas: &mut Canvas);

    /// Asks for the work that it needs. Called after every change, and whenever work ends.
    fn prepare(&mut self, _inquiry: &mut Inquiry, _cx: &mut Context<Knights>) {}

    /// Why it has nothing to show.
    fn refusal(&self) -> Option<&Error> {
        None
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tab {
    #[default]
    Board,
    Chart,
    Table,
    Formula,
    Why,
}

/// Each with its command, and its name in the stored settings.
const TABS: [(Tab, Command, &str); 5] = [
    (Tab::Board, ShowBoard, "board"),
    (Tab::Chart, ShowChart, "chart"),
    (Tab::Table, ShowTable, "table"),
    (Tab::Formula, ShowFormula, "formula"),
    (Tab::Why, ShowWhy, "why"),
];

impl Tab {
    pub fn of(command: Command) -> Option<Self> {
        TABS.iter().find(|tab| tab.1 == command).map(|tab| tab.0)
    }
}

#[derive(Default)]
pub struct Views {
    pub tab: Tab,
    pub board: BoardView,
    chart: Chart,
    table: Table,
    formula: FormulaView,
    why: Why,
}

impl Views {
    pub fn new(stored: &KnightsSettings) -> Self {
        let tab = TABS.iter().find(|tab| tab.2 == stored.view).map_or(Tab::Board, |tab| tab.0);
        let mut views = Self { tab, ..Self::default() };
        views.board.shading = [(stored.heat_map, Shading::Moves), (stored.use_map, Shading::Uses)]
            .into_iter()
            .find_map(|(on, shading)| on.then_some(shading));
        views.chart.linear = stored.linear_scale;
        views
    }

    pub fn remember(&self, stored: &mut KnightsSettings) {
        (stored.view, stored.linear_scale) = (TABS[self.tab as usize].2.to_owned(), self.chart.linear);
        [stored.heat_map, stored.use_map] =
            [Shading::Moves, Shading::Uses].map(|shading| self.board.shading == Some(shading));
    }

    pub fn shown(&self) -> &dyn View {
        [&self.board as &dyn View, &self.chart, &self.table, &self.formula, &self.why][self.tab as usize]
    }

    pub fn shown_mut(&mut self) -> &mut dyn View {
        let Self { board, chart, table, formula, why, tab } = self;
        [board as &mut dyn View, chart, table, formula, why]
            .into_iter()
            .nth(*tab as usize)
            .expect("each tab has a view")
    }

    pub fn draw(&mut self, inquiry: &Inquiry, area: Rect, canvas: &mut Canvas) {
        let (theme, (row, below)) = (canvas.theme, split_top(area, 1));
        canvas.put(Span::styled(theme.glyph("─", "-").repeat(row.width.into()), theme.border), row);
        let mut x = row.x + 1;
        for (tab, command, id) in TABS {
            // A key that is the name's first letter is marked there. Any other stands before the name.
            let (key, name) = (canvas.keys.name(command), text::capitalised(id));
            let (key, name) =
                if key == &id[..1] { (&name[..1], name[1..].to_owned()) } else { (key, format!(" {name}")) };
            let (first, rest) = if tab == self.tab { (theme.selected, theme.selected) } else { (theme.key, theme.dim) };
            let label = Line::from(vec![Span::styled(format!(" {key}"), first), Span::styled(name + " ", rest)]);
            let place = Rect { x, width: cells(label.width()), ..row };
            canvas.put(label, place);
            canvas.clickable(place, command);
            x = place.right() + 1;
        }
        self.shown_mut().draw(inquiry, below, canvas);
    }
}
