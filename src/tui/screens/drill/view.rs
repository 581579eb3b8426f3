//! Draws a drill.

use super::DrillScreen;
use super::attempt::{Attempt, Showing};
use crate::game::Colour;
use crate::learn::drill::Task;
use crate::learn::exam::Exam;
use crate::learn::run::{Round, Source};
use crate::step::{Claim, Frame, Role, Technique};
use crate::store::Settings;
use crate::tui::board::{BoardView, DigitOrigin, Filter};
use crate::tui::editor::{Editor, draw_digits};
use crate::tui::prelude::*;
use crate::tui::viewer::Viewer;
use crate::tui::widgets::{clock, meter};

pub fn board<'a>(attempt: &Attempt, editor: &Editor, frame: &'a Frame, settings: &Settings) -> BoardView<'a> {
    let reasons = attempt.marked().and_then(|marked| marked.reasons.as_ref());
    let position = reasons.map_or(&attempt.drill.position, Viewer::position);
    let mut view = BoardView { frame: Some(frame), ..BoardView::from_position(position) };
    if !attempt.drill.technique().into_iter().chain(attempt.technique_on_show()).any(Technique::rests_on_entries) {
        view.settle_entries(&attempt.drill.position);
    }
    if !attempt.drill.shows_marks {
        view.hide_marks(frame.lone_digit());
    }
    if matches!(attempt.showing, Showing::Marked(_) | Showing::Summary) {
        return BoardView { cursor: attempt.takes_edits().then_some(editor.cursor.cell), ..view };
    }
    let workings = &attempt.pad.now;
    let shade = |colour: &Colour| colour.index() as u8;
    workings.cell_colours.iter().for_each(|&(cell, colour)| view.cells[cell.index()].colours.set(colour, true));
    let own = workings.answer.claims().into_iter().map(Claim::candidate).chain(workings.mark_colours.keys().copied());
    own.for_each(|mark| view.cells[mark.cell.index()].marks.insert(mark.digit));
    // An entry is only a proposal until it is submitted, so it has no tick.
    let [placed, struck] = Claim::split(&workings.answer.claims());
    for entry in placed {
        let cell = &mut view.cells[entry.cell.index()];
        (cell.value, cell.kind) = (cell.value.or(Some(entry.digit)), DigitOrigin::WhatIf);
    }
    if matches!(attempt.showing, Showing::Task) {
        // What a rung points to leaves the rest to be searched, and gives way to the learner's own tools.
        let has_colours = !workings.cell_colours.is_empty() || !workings.mark_colours.is_empty();
        let uses_tools = has_colours || editor.filter != Filter::None || !editor.cursor.selection.is_empty();
        (view.frame, view.recede) = (view.frame.filter(|_| !uses_tools), false);
    }
    BoardView {
        mark_colours: workings.mark_colours.iter().map(|(&mark, colour)| (mark, shade(colour))).collect(),
        claims: struck.into_iter().map(|mark| (mark, Role::Remove)).collect(),
        ..editor.dress(view, settings)
    }
}

/// Draws the top of the panel: the drill's name, and how far the run has got. Gives the room under it.
pub fn draw_status(screen: &DrillScreen, view: &BoardView, area: Rect, canvas: &mut Canvas) -> Rect {
    let (theme, DrillScreen { run, attempt, editor, standing, .. }) = (canvas.theme, screen);
    if matches!(attempt.showing, Showing::Summary) {
        let title = run.exam().map_or(run.round().map_or("Practice", |_| "Timed round").to_owned(), Exam::title);
        return widgets::after_gap(widgets::write(&title, theme.title, area, canvas));
    }
    let name = match (attempt.drill.task, &run.source) {
        (Task::Named(technique), _) => technique.name().to_owned(),
        (_, Source::Endless(Round::Mixed(level, _)) | Source::Timed(Round::Mixed(level, _))) => {
            format!("{}, mixed", level.name())
        }
        (_, Source::Exam(exam)) => exam.title(),
        _ => "Drill".to_owned(),
    };
    let mut rest = widgets::write(&name, theme.title, area, canvas);
    if let (Task::Named(technique), true) = (attempt.drill.task, run.counts() && attempt.drill.given.is_none()) {
        let width = usize::from(area.width.min(30)).saturating_sub(13);
        let bar = meter::mastery(&standing.progress.record(technique), width, theme);
        let line = [Span::styled("mastery ", theme.dim)].into_iter().chain(bar).collect();
        rest = widgets::heading(vec![line], rest, canvas);
    }
    let terms = run.exam().map(Exam::pass_mark).or(attempt.drill.rung.map(|rung| rung.name().to_owned()));
    if let Some(terms) = terms.filter(|_| attempt.marked().is_none()) {
        rest = widgets::write(&terms, theme.dim, rest, canvas);
    }
    if let Some((round, left)) = run.round().zip(run.time_left) {
        let (left, best) = (clock(left + Duration::from_millis(999)), standing.progress.best_score(round));
        let best = Span::styled(if best > 0 { format!("  best {best}") } else { String::new() }, theme.dim);
        rest =
            widgets::heading(vec![vec![Span::styled(format!("{left} left"), theme.accent), best].into()], rest, canvas);
    }
    if attempt.marked().is_none() {
        canvas.put(editor.focus(canvas).right_aligned(), rest);
    }
    if attempt.argument().is_some() {
        return widgets::after_gap(rest);
    }
    if editor.colouring {
        editor.draw_palette(rest, canvas);
    }
    let mut lines = vec![Line::styled(if editor.colouring { String::new() } else { run.progress() }, theme.dim)];
    lines.extend(prose::wrap(editor.hidden_marks(view, theme).unwrap_or_default(), area.width));
    rest = widgets::heading(lines, rest, canvas);
    // With no marks to click, the mouse needs digits of its own.
    if !attempt.drill.shows_marks && attempt.marked().is_none() {
        let row;
        (row, rest) = split_top(rest, 1);
        draw_digits(view.rules.digits(), theme.dim, row, 0, canvas);
    }
    widgets::after_gap(rest)
}
