//! Draws a drill.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;

use super::attempt::Showing;
use super::{DrillScreen, Mode};
use crate::game::{Colour, Walk};
use crate::learn::drill::{ClaimKind, Task};
use crate::step::{Frame, Role};
use crate::store::Settings;
use crate::tui::board::{BoardView, Filter};
use crate::tui::prose;
use crate::tui::screen::Canvas;
use crate::tui::theme::PLAYER_COLOUR_NAMES;
use crate::tui::widgets::{self, meter, paragraph, split_top};

impl DrillScreen {
    pub(super) fn draw_drill(&mut self, area: Rect, canvas: &mut Canvas) {
        let (mut pane, mut text) = (std::mem::take(&mut self.pane), std::mem::take(&mut self.text));
        let page = self.page();
        let view = self.board_view(&page.frame, canvas.settings);
        let side = pane.draw(&view, area, canvas);
        let marks = if pane.shows_all_marks() { Vec::new() } else { view.mark_spans(self.cursor.cell, canvas.theme) };
        let rest = self.draw_status(marks, side, canvas);
        page.draw(&view.rules, &mut text, rest, canvas);
        (self.pane, self.text) = (pane, text);
    }

    fn board_view<'a>(&self, frame: &'a Frame, settings: &Settings) -> BoardView<'a> {
        let walk = self.marked().and_then(|marked| marked.walk_on_show());
        let mut view = BoardView::from_position(walk.map_or(&self.drill.position, Walk::position));
        (view.frame, view.notation) = (Some(frame), settings.notation);
        view.highlight_peers = settings.highlight_peers;
        view.highlight_same = settings.highlight_same_digit && self.cursor_moved;
        if matches!(self.attempt.showing, Showing::Marked(_) | Showing::Summary) {
            return BoardView { cursor: self.takes_edits().then_some(self.cursor.cell), ..view };
        }
        let workings = &self.attempt.pad.now;
        let shade = |colour: &Colour| colour.index() as u8;
        workings.cell_colours.iter().for_each(|(cell, colour)| view.cells[cell.index()].colour = Some(shade(colour)));
        let role = |claim| if claim == ClaimKind::Strike { Role::Remove } else { Role::Place };
        BoardView {
            mark_colours: workings.mark_colours.iter().map(|(&mark, colour)| (mark, shade(colour))).collect(),
            claims: workings.answer.claims().map(|(candidate, claim)| (candidate, role(claim))).collect(),
            cursor: Some(self.cursor.cell),
            selection: self.cursor.selection.clone(),
            filter: self.filter,
            ..view
        }
    }

    /// Draws the top of the panel and gives the room under it. `marks` are the cursor's, if the board cannot show them.
    fn draw_status(&self, marks: Vec<Span>, area: Rect, canvas: &mut Canvas) -> Rect {
        let theme = canvas.theme;
        let (name, progress) = self.heading();
        let mut lines = paragraph(&name, theme.title, area.width);
        let summary = matches!(self.attempt.showing, Showing::Summary);
        if let (Task::Named(technique), true) = (self.drill.task, self.run.counts() && !summary) {
            let width = usize::from(area.width.min(30)).saturating_sub(13);
            let bar = meter::mastery(&self.standing.progress.record(technique), width, theme);
            lines.push([Span::styled("mastery ", theme.dim)].into_iter().chain(bar).collect());
        }
        let row = Rect { y: area.y + widgets::height(&lines), height: 1, ..area };
        lines.push(match self.mode() {
            Mode::Colour => {
                let colour = self.colour.index();
                let words = format!(" {} {} ", theme.player_cue(colour as u8), PLAYER_COLOUR_NAMES[colour]);
                Span::styled(words, theme.player(colour as u8)).into()
            }
            Mode::Answer(_) => Line::styled(progress, theme.dim),
        });
        lines.extend(prose::wrap(marks, area.width));
        let (top, rest) = split_top(area, widgets::height(&lines) + 1);
        canvas.put(Paragraph::new(lines), top);
        let focus = match self.filter {
            _ if summary || self.marked().is_some() => Line::default(),
            Filter::Digit(digit) => Line::styled(format!("only {digit}"), theme.accent),
            Filter::Pairs => Line::styled("pairs", theme.accent),
            Filter::None => Line::styled(
                self.drill.position.rules().cell_name(self.cursor.cell, canvas.settings.notation),
                theme.dim,
            ),
        };
        let width = widgets::cells(focus.width()).min(row.width);
        canvas.put(focus, Rect { x: row.right() - width, width, ..row });
        rest
    }
}
