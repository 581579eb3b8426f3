//! Draws a lesson: prose across the window, or beside a board where the page has one or there is room for both.

use super::reading::Reading;
use crate::board::Digits;
use crate::game::Contradiction;
use crate::generate::Goal;
use crate::learn::course::CHAPTERS;
use crate::learn::lesson::{Exhibit, QuestionResult};
use crate::step::{Frame, Phrase, Role, Target, say};
use crate::store::Settings;
use crate::tui::board::{self, BoardView, Filter, Scroll};
use crate::tui::editor::Editor;
use crate::tui::prelude::*;
use crate::tui::typeset;
use crate::tui::viewer::Viewer;
use crate::tui::widgets::{self, Page, Tone, cells, centred, key_bar, paragraph, split_bottom, split_top};

/// The longest line that is comfortable to read.
const MEASURE: u16 = 76;
/// The narrowest panel in which long prose, and its sketches, can stand beside a board.
pub(super) const LEAST_COLUMN: u16 = 36;

/// Says whether a board is on show. `is_behind` while keys wait for an example that is still being found.
pub fn draw(reading: &Reading, editor: &mut Editor, is_behind: bool, area: Rect, canvas: &mut Canvas) -> bool {
    let has_own = reading.own_exhibit().is_some();
    let has_room = |exhibit: &&Exhibit| {
        let split = board::split(area, exhibit.position.rules(), Scroll::default());
        has_own || split.is_ok_and(|split| split.side.width >= LEAST_COLUMN)
    };
    let Some(exhibit) = reading.exhibit().filter(has_room) else {
        draw_prose(reading, false, editor, centred(area.inner(Margin::new(2, 0)), MEASURE, u16::MAX), canvas);
        return false;
    };
    let waiting = is_behind.then(|| Page::new(Tone::Plain, reading.topic.title(), "Working it out..."));
    let remark = waiting.or_else(|| reading.walk().map(Viewer::page)).or_else(|| reply(reading, exhibit));
    let picture = remark.as_ref().map_or_else(|| picture(reading, exhibit, has_own), |page| &page.frame);
    let side = editor.draw(&mut board_view(reading, editor, exhibit, picture, canvas.settings), area, canvas);
    match &remark {
        Some(page) => editor.pane.draw_page(page, exhibit.position.rules(), side, canvas),
        None => draw_prose(reading, !has_own && exhibit.example.is_some(), editor, side, canvas),
    }
    true
}

/// An example's own page only says where to look. Pages about it show its pattern, unless it is a question.
fn picture<'a>(reading: &'a Reading, exhibit: &'a Exhibit, is_own: bool) -> &'a Frame {
    let step = reading.lesson.board_for(reading.page).and_then(|page| reading.viewer_of(page)).map(Viewer::step);
    match (step, exhibit.example) {
        (Some(step), Some(example)) if !example.is_question && exhibit.picture.marks.is_empty() => {
            step.frames.first().filter(|_| !is_own).unwrap_or(&step.nudge)
        }
        _ => &exhibit.picture,
    }
}

fn board_view<'a>(
    reading: &Reading,
    editor: &Editor,
    exhibit: &Exhibit,
    picture: &'a Frame,
    settings: &Settings,
) -> BoardView<'a> {
    // A picture of whole houses and cells only says where to look, and the reasons lie elsewhere on the board.
    let is_exact = picture.marks.iter().any(|(target, _)| matches!(target, Target::Candidate(_) | Target::Digit(_)));
    let mut view = BoardView {
        recede: is_exact || reading.walk().is_some(),
        cursor: reading.is_asking().then_some(editor.cursor.cell),
        frame: (editor.filter == Filter::None).then_some(picture),
        ..editor.dress(BoardView::from_position(&exhibit.position), settings)
    };
    if !exhibit.shows_marks {
        view.cells.iter_mut().for_each(|cell| cell.marks = Digits::NONE);
    }
    if let Some((entry, QuestionResult::Right | QuestionResult::ClashesWith(_))) = reading.attempt {
        view.cells[entry.cell.index()].value = Some(entry.digit);
    }
    view
}

/// What is said of the reader's answer, in place of the page's own words.
fn reply(reading: &Reading, exhibit: &Exhibit) -> Option<Page> {
    let (entry, answer) = reading.attempt?;
    let same_picture = |text| exhibit.picture.then(text);
    let (tone, title, frame) = match answer {
        QuestionResult::Right => {
            let frame = same_picture(say!("{}.", say!("{} is {}", entry.cell, entry.digit).role(Role::Place)));
            let page = Page::of_frame(Tone::Good, "Right", frame.mark(Role::Place, [entry.cell]));
            return Some(page.with(buttons![ReadOn = "the reasoning"]));
        }
        QuestionResult::CellIsFilled => {
            (Tone::Warning, "Not there", same_picture(say!("{} is already filled.", entry.cell)))
        }
        QuestionResult::ClashesWith(peer) => {
            let clash = Contradiction::Clash(entry, peer);
            (Tone::Bad, "That breaks a rule", clash.frame(exhibit.position.rules()))
        }
        QuestionResult::Other => {
            let text = say!("{} in {} clashes with nothing, but it is not what was asked.", entry.digit, entry.cell);
            (Tone::Warning, "Not that one", same_picture(text))
        }
    };
    let frame = frame.then(say!("{} Move to see the question again.", &frame.text));
    Some(Page::of_frame(tone, title, frame).with(buttons![ReadOn = "show me"]))
}

fn draw_prose(reading: &Reading, beside_example: bool, editor: &mut Editor, area: Rect, canvas: &mut Canvas) {
    let (theme, text) = (canvas.theme, &mut editor.pane.text);
    let mut place = format!("page {} of {}", reading.page + 1, reading.lesson.pages.len());
    match editor.filter {
        Filter::Digit(digit) => place += &format!(", only {digit}"),
        Filter::Pairs => place += ", pairs",
        Filter::None if beside_example => place += ", beside the example",
        Filter::None => {}
    }
    let mut heading = paragraph(reading.topic.title(), theme.accent, area.width);
    if area.width >= MEASURE {
        let place = format!("{}, {place}", CHAPTERS[reading.topic.chapter()].name);
        canvas.put(Line::styled(place, theme.dim).right_aligned(), area);
    } else {
        heading.push(Line::styled(place, theme.dim));
    }
    let rest = widgets::after_gap(widgets::heading(heading, area, canvas));

    let onward = if reading.is_last_page() { onward(reading) } else { Vec::new() };
    let rows: Vec<_> = onward.chunks(if area.width >= MEASURE { 3 } else { 1 }).collect();
    let lines = |width, canvas: &Canvas| typeset::lines(&reading.lesson.pages[reading.page].blocks, canvas, width);
    // A blank row keeps the words clear of the keys beneath.
    let room = split_bottom(rest, cells(rows.len()) + 1).0.height;
    let (words, below) = split_top(rest, widgets::height(&lines(rest.width, canvas)).min(room));
    text.draw(words, canvas, lines);
    for (buttons, row) in rows.into_iter().zip(below.rows().skip(1)) {
        key_bar::row(buttons, row, canvas);
    }
    if text.has_more() {
        canvas.put(Line::from(Span::styled("more", theme.dim)).right_aligned(), below);
    }
}

/// Where the reader may go from the last page.
fn onward(reading: &Reading) -> Vec<Button> {
    let needs = matches!(reading.lesson.puzzle().goal, Goal::Technique(_));
    let next = reading.topic.next().map(|next| Button { command: Command::NextLesson, label: next.title() });
    let drill = reading.topic.drill().map(|_| buttons![Drill = "drill this"]).unwrap_or_default();
    let puzzle = buttons![NewGame = if needs { "play a puzzle that needs this" } else { "play a puzzle" }];
    drill.into_iter().chain(puzzle).chain(next).collect()
}
