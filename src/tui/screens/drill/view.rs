//! Draws a drill.

use super::DrillScreen;
use super::attempt::{Attempt, Showing};
use crate::game::Colour;
use crate::learn::drill::{ClaimKind, Task};
use crate::learn::exam::Exam;
use crate::learn::run::Source;
use crate::step::{Frame, Role};
use crate::store::Settings;
use crate::tui::board::BoardView;
use crate::tui::editor::Editor;
use crate::tui::prelude::*;
use crate::tui::prose;
use crate::tui::viewer::Viewer;
use crate::tui::widgets::{self, meter};

pub fn board<'a>(attempt: &Attempt, editor: &Editor, frame: &'a Frame, settings: &Settings) -> BoardView<'a> {
    let reasons = attempt.marked().and_then(|marked| marked.reasons.as_ref());
    let position = reasons.map_or(&attempt.drill.position, Viewer::position);
    let mut view = BoardView { frame: Some(frame), ..BoardView::from_position(position) };
    if matches!(attempt.showing, Showing::Marked(_) | Showing::Summary) {
        return BoardView { cursor: attempt.takes_edits().then_some(editor.cursor.cell), ..view };
    }
    let workings = &attempt.pad.now;
    let shade = |colour: &Colour| colour.index() as u8;
    workings.cell_colours.iter().for_each(|(cell, colour)| view.cells[cell.index()].colour = Some(shade(colour)));
    let role = |claim| if claim == ClaimKind::Strike { Role::Remove } else { Role::Place };
    BoardView {
        mark_colours: workings.mark_colours.iter().map(|(&mark, colour)| (mark, shade(colour))).collect(),
        claims: workings.answer.claims().map(|(candidate, claim)| (candidate, role(claim))).collect(),
        ..editor.dress(view, settings)
    }
}

/// Draws the top of the panel: the drill's name, and how far the run has got. Gives the room under it.
pub fn draw_status(screen: &DrillScreen, view: &BoardView, area: Rect, canvas: &mut Canvas) -> Rect {
    let (theme, DrillScreen { run, attempt, editor, standing, .. }) = (canvas.theme, screen);
    if matches!(attempt.showing, Showing::Summary) {
        return widgets::after_gap(widgets::write(
            &run.exam().map_or("Practice".to_owned(), Exam::title),
            theme.title,
            area,
            canvas,
        ));
    }
    let name = match (attempt.drill.task, &run.source) {
        (Task::Named(technique), _) => technique.name().to_owned(),
        (_, Source::Mixed(level, _)) => format!("{}, mixed", level.name()),
        (_, Source::Exam(exam)) => exam.title(),
        _ => "Drill".to_owned(),
    };
    let mut rest = widgets::write(&name, theme.title, area, canvas);
    if let (Task::Named(technique), true) = (attempt.drill.task, run.counts()) {
        let width = usize::from(area.width.min(30)).saturating_sub(13);
        let bar = meter::mastery(&standing.progress.record(technique), width, theme);
        rest = widgets::heading(
            vec![[Span::styled("mastery ", theme.dim)].into_iter().chain(bar).collect()],
            rest,
            canvas,
        );
    }
    if attempt.marked().is_none() {
        canvas.put(editor.focus(canvas).right_aligned(), rest);
    }
    if editor.colouring {
        editor.draw_palette(rest, canvas);
    }
    let mut lines = vec![Line::styled(if editor.colouring { String::new() } else { run.progress() }, theme.dim)];
    lines.extend(prose::wrap(editor.hidden_marks(view, theme).unwrap_or_default(), area.width));
    widgets::after_gap(widgets::heading(lines, rest, canvas))
}
