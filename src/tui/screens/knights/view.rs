//! The views of the knights screen, and their tabs.

use super::board::BoardTab;
use super::chart::Chart;
use super::formula::FormulaView;
use super::squares::Shading;
use super::table::Table;
use super::why::Why;
use super::*;
use Command::*;

/// The commands that only some views offer.
#[rustfmt::skip]
pub const COMMANDS: &[Command] = &[
    Left, Right, Up, Down, PageUp, PageDown, Scale, OtherBoards, CopyPlain, CopyLatex, PutIn, ReadOn,
    PlacePiece, Army, NextPlacement, PreviousPlacement, RandomPlacement, ClearPieces, HeatMap, UseMap, RemoveSquare,
    Challenge, First, Last,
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

/// Each with its command, and its name in the stored settings.
const TABS: [(Command, &str); 5] =
    [(ShowBoard, "board"), (ShowChart, "chart"), (ShowTable, "table"), (ShowFormula, "formula"), (ShowWhy, "why")];

pub fn tab_of(command: Command) -> Option<usize> {
    TABS.iter().position(|tab| tab.0 == command)
}

#[derive(Default)]
pub struct Views {
    /// Its place among [`TABS`].
    pub tab: usize,
    pub board: BoardTab,
    chart: Chart,
    table: Table,
    formula: FormulaView,
    why: Why,
}

impl Views {
    pub fn new(stored: &KnightsSettings) -> Self {
        let tab = TABS.iter().position(|tab| tab.1 == stored.view).unwrap_or(0);
        let mut views = Self { tab, ..Self::default() };
        views.board.shading = stored.heat_map.then_some(Shading::Moves).or(stored.use_map.then_some(Shading::Uses));
        views.chart.linear = stored.linear_scale;
        views
    }

    pub fn remember(&self, stored: &mut KnightsSettings) {
        (stored.view, stored.linear_scale) = (TABS[self.tab].1.to_owned(), self.chart.linear);
        [stored.heat_map, stored.use_map] =
            [Shading::Moves, Shading::Uses].map(|shading| self.board.shading == Some(shading));
    }

    pub fn shown(&self) -> &dyn View {
        [&self.board as &dyn View, &self.chart, &self.table, &self.formula, &self.why][self.tab]
    }

    pub fn shown_mut(&mut self) -> &mut dyn View {
        [&mut self.board as &mut dyn View, &mut self.chart, &mut self.table, &mut self.formula, &mut self.why][self.tab]
    }

    pub fn draw(&mut self, inquiry: &Inquiry, area: Rect, canvas: &mut Canvas) {
        let (theme, (row, below)) = (canvas.theme, split_top(area, 1));
        canvas.put(Span::styled(theme.glyph("─", "-").repeat(row.width.into()), theme.border), row);
        let mut x = row.x + 1;
        for (tab, (command, id)) in TABS.into_iter().enumerate() {
            // A key that is the name's first letter is marked there. Any other stands before the name.
            let (key, name) = (canvas.keys.name(command), capitalised(id));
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
