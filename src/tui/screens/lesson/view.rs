//! Draws a lesson: prose across the window, or beside a board where the page has one or there is room for both.

use super::reading::Reading;
use crate::generate::Goal;
use crate::learn::course::{CHAPTERS, Topic};
use crate::learn::guide::Assignment;
use crate::learn::lesson::Exhibit;
use crate::step::{Frame, Target, Technique};
use crate::store::Settings;
use crate::tui::asking::Asking;
use crate::tui::board::{self, BoardView, Filter, Scroll};
use crate::tui::editor::Editor;
use crate::tui::prelude::*;
use crate::tui::typeset;
use crate::tui::viewer::Viewer;
use crate::tui::widgets::key_bar;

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
    let remark = waiting.or_else(|| editor.prompt_page()).or_else(|| walk(reading)).or_else(|| reply(reading));
    let prompt = reading.asking().map(|asking| asking.question.prompt(&asking.workings));
    let picture =
        remark.as_ref().map(|page| &page.frame).or(prompt.as_ref()).unwrap_or(picture(reading, exhibit, has_own));
    let mut view = match reading.asking() {
        Some(asking) => asking.board(picture, editor, canvas.settings),
        None => board_view(reading, editor, exhibit, picture, canvas.settings),
    };
    if !Technique::ALL.iter().any(|&it| it.rests_on_entries() && Topic::of(it) == reading.topic) {
        view.settle_entries(&exhibit.position);
    }
    let side = editor.draw(&mut view, area, canvas);
    match &remark {
        Some(page) => editor.pane.draw_page(page, exhibit.position.rules(), side, canvas),
        None => draw_prose(reading, !has_own && exhibit.example.is_some(), editor, side, canvas),
    }
    true
}

/// The last answer of a lesson leads on to what is next.
fn reply(reading: &Reading) -> Option<Page> {
    let mut page = reading.asking()?.reply()?;
    if let Some((next, _)) = reading.next.as_ref().filter(|_| reading.is_at_end()) {
        page.subtitle = Some(format!("Next: {}", next.title()));
    }
    Some(page)
}

/// A part of the example. It goes by the lesson's title if its technique is taught later.
fn walk(reading: &Reading) -> Option<Page> {
    let (viewer, topic) = (reading.walk()?, reading.topic);
    let page = viewer.page();
    Some(if Topic::of(viewer.step().technique) > topic { Page { title: topic.title(), ..page } } else { page })
}

/// An example's own page only says where to look. Pages about it show its pattern, unless it is a question.
fn picture<'a>(reading: &'a Reading, exhibit: &'a Exhibit, is_own: bool) -> &'a Frame {
    let step = reading.lesson.board_for(reading.page).and_then(|page| reading.viewer_of(page)).map(Viewer::step);
    match step {
        Some(step) if exhibit.picture.marks.is_empty() => {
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
        cursor: None,
        frame: (editor.filter == Filter::None).then_some(picture),
        ..editor.dress(BoardView::from_position(&exhibit.position), settings)
    };
    if !exhibit.shows_marks {
        view.hide_marks(None);
    }
    view
}

/// What a question adds to the page's own words.
fn question_lines(reading: &Reading, canvas: &Canvas, width: u16) -> Vec<Line<'static>> {
    let Some(Asking { question, workings }) = reading.asking() else {
        let is_waiting = !reading.is_ready() && reading.own_exhibit().is_none();
        return paragraph(if is_waiting { "Working it out..." } else { "" }, canvas.theme.dim, width);
    };
    let rules = question.exhibit.position.rules();
    prose::lines(&question.prompt(workings).text, rules, canvas.settings.notation, canvas.theme, width)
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

    let onward = match reading.asking() {
        Some(asking) if asking.question.is_yes_or_no() => buttons![Yes, No],
        None if reading.is_last_page() && !reading.asks() => onward(reading),
        _ => Vec::new(),
    };
    let rows: Vec<_> = onward.chunks(if area.width >= MEASURE { 3 } else { 1 }).collect();
    let lines = |width, canvas: &Canvas| {
        // Once a pattern is under way, the question needs the room.
        let has_begun = reading.asking().is_some_and(|asking| asking.workings.has_begun());
        let blocks = if has_begun { &[][..] } else { &reading.lesson.pages[reading.page].blocks };
        let (mut lines, asked) = (typeset::lines(blocks, canvas, width), question_lines(reading, canvas, width));
        lines.extend((blocks.len() > 1 && !asked.is_empty()).then(Line::default));
        lines.extend(asked);
        if let Some((_, words)) = reading.next.as_ref().filter(|_| reading.is_last_page() && !reading.asks()) {
            lines.push(Line::default());
            lines.extend(paragraph(words.trim_end(), canvas.theme.accent, width));
        }
        lines
    };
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
    // The lesson that follows on the map is not named beside something else that is next.
    let is_next = |&topic: &Topic| reading.next.as_ref().is_none_or(|(next, _)| *next == Assignment::Lesson(topic));
    let next =
        reading.topic.next().filter(is_next).map(|next| Button { command: Command::NextLesson, label: next.title() });
    let drill = reading.topic.drill().map(|_| buttons![Drill = "drill this"]).unwrap_or_default();
    let puzzle = buttons![NewGame = if needs { "play a puzzle that needs this" } else { "play a puzzle" }];
    drill.into_iter().chain(puzzle).chain(next).collect()
}
