//! The course map: every lesson in order, with how the learner stands in each. Nothing is locked.

use crate::learn::course::{CHAPTERS, Topic};
use crate::learn::exam::Exam;
use crate::learn::guide::Assignment;
use crate::learn::progress::{Progress, Standing};
use crate::learn::run::Source;
use crate::tui::prelude::*;
use crate::tui::route::Origin;
use crate::tui::standings::Standings;
use crate::tui::typeset::spans;

const CONTENTS_WIDTH: u16 = 26;
const COLUMN_WIDTH: u16 = 50;
const GAP: u16 = 2;

#[derive(Default)]
pub struct CourseMap {
    chosen: Topic,
    progress: Progress,
    /// Where the course has got to.
    here: Option<Topic>,
    /// The learner has chosen a lesson, so the map must not choose one for them.
    touched: bool,
    contents: Menu,
    /// The first chapter on show.
    first: usize,
    /// Where each lesson was last drawn.
    rows: Vec<(Rect, Topic)>,
}

/// As many whole chapters as fit from `first` on, down each column in turn, and their places.
fn flow(first: usize, area: Rect) -> Vec<(usize, Rect)> {
    let (mut x, mut y, mut placed) = (area.x, area.y, Vec::new());
    for chapter in first..CHAPTERS.len() {
        let height = cells(Topic::in_chapter(chapter).len()) + 1;
        if y + height > area.bottom() && y > area.y {
            (x, y) = (x + COLUMN_WIDTH + GAP, area.y);
        }
        if x + COLUMN_WIDTH > area.right() && x > area.x {
            break;
        }
        placed.push((chapter, Rect::new(x, y, COLUMN_WIDTH, height).intersection(area)));
        y += height + 1;
    }
    placed
}

/// What leads to a lesson, and what it leads to.
fn ties_of(topic: Topic) -> String {
    let list = |lead: &str, topics: Vec<Topic>| {
        let more = if topics.len() > 2 { format!(" and {} more", topics.len() - 2) } else { String::new() };
        let titles: Vec<_> = topics.iter().take(2).map(|topic| topic.title()).collect();
        if titles.is_empty() { String::new() } else { format!("{lead} {}{more}. ", titles.join(", ")) }
    };
    list("After", topic.builds_on().collect()) + &list("Leads to", topic.leads_to().collect())
}

impl CourseMap {
    fn read(&self, topics: impl Iterator<Item = Topic>) -> usize {
        topics.filter(|topic| topic.is_read(&self.progress)).count()
    }

    fn choose_chapter(&mut self, chapter: usize) {
        self.chosen = Topic::in_chapter(chapter).next().unwrap_or(self.chosen);
    }

    fn lesson_row(&self, topic: Topic, theme: &Theme) -> Line<'static> {
        let pointer = if topic == self.chosen { theme.glyph("▸ ", "> ") } else { "  " };
        let tick = match topic.is_read(&self.progress) {
            _ if self.here == Some(topic) => theme.glyph("● ", "@ "),
            true => theme.glyph("✓ ", "* "),
            false => "  ",
        };
        let style = if topic.is_on_main_road() { theme.title } else { theme.dim };
        let title = Span::styled(format!("{:28}", topic.title()), style);
        let mut spans = vec![Span::raw(pointer), Span::styled(tick, theme.good), title];
        if let Some(technique) = topic.technique() {
            let (level, standing) = (technique.level(), self.progress.standing(technique));
            spans.push(Span::styled(format!("{:9}", level.name()), theme.level(level)));
            let style = widgets::meter::standing_style(standing, theme);
            spans.extend((standing != Standing::New).then(|| Span::styled(standing.name(), style)));
        }
        spans.into()
    }

    fn draw_contents(&mut self, area: Rect, canvas: &mut Canvas) {
        let theme = canvas.theme;
        let row = |chapter: usize| {
            let (read, all) = (self.read(Topic::in_chapter(chapter)), Topic::in_chapter(chapter).len());
            let style = if read == all { theme.good } else { theme.dim };
            let count = Span::styled(format!("{:>5}", format!("{read}/{all}")), style);
            Line::from(vec![Span::styled(format!("{:18}", CHAPTERS[chapter].name), theme.text), count])
        };
        let rows: Vec<_> = (0..CHAPTERS.len()).map(row).collect();
        self.contents.set_len(rows.len());
        self.contents.choose(self.chosen.chapter());
        self.contents.draw(area, canvas, |chapter| rows[chapter].clone());
    }

    fn draw_chapters(&mut self, area: Rect, canvas: &mut Canvas) {
        let (theme, wanted) = (canvas.theme, self.chosen.chapter());
        let shows = |first, chapter| flow(first, area).iter().any(|&(placed, _)| placed == chapter);
        let least = |chapter| (0..=chapter).find(|&first| shows(first, chapter)).unwrap_or(chapter);
        self.first = self.first.min(least(CHAPTERS.len() - 1)).max(least(wanted)).min(wanted);
        self.rows.clear();
        let mut placed = flow(self.first, area);
        // The next chapter fills what is left of the last column, and trails off.
        if let Some(&(last, above)) = placed.last().filter(|&&(last, _)| last + 1 < CHAPTERS.len()) {
            let left =
                Rect { y: above.bottom() + 1, height: area.bottom().saturating_sub(above.bottom() + 1), ..above };
            let (start, trail) = split_bottom(left, 1);
            if start.height > 1 {
                placed.push((last + 1, start));
                canvas.put(Span::styled("    ...", theme.dim), trail);
            }
        }
        for (chapter, place) in placed {
            let (heading, list) = split_top(place, 1);
            canvas.put(Span::styled(CHAPTERS[chapter].name, theme.title), heading);
            self.rows.extend(list.rows().zip(Topic::in_chapter(chapter)));
        }
        for &(row, topic) in &self.rows {
            canvas.put(self.lesson_row(topic, theme), row);
            if topic == self.chosen {
                canvas.buffer.set_style(row, theme.selected);
                canvas.rest_caret(row);
            }
        }
    }
}

impl Screen for CourseMap {
    const KEYS: &Layer = layers::COURSE;
    const BAR: &[Button] = &bar![Open = "read", Drill, Placement, Right = "next chapter", Left = "previous chapter"];
    const ABOUT: &[&str] =
        &["The lessons are in the order in which they build on one another, and you may open any of them. \
           A tick marks those that you have read to the end. The word beside a technique comes from your drills \
           and games: learning, practised or mastered."];

    fn act(&mut self, command: Command, cx: &mut Context<Self>) {
        self.touched = true;
        match command {
            Command::Up => self.chosen = self.chosen.previous().unwrap_or(self.chosen),
            Command::Down => self.chosen = self.chosen.next().unwrap_or(self.chosen),
            Command::Open => {
                cx.open(Route::Lesson(self.chosen, Origin::Map(cx.reply(|map, topic, _| map.chosen = topic))))
            }
            Command::Drill => self.chosen.drill().into_iter().for_each(|technique| cx.open(Route::drill(technique))),
            Command::First => self.chosen = Topic::default(),
            Command::Last => self.chosen = Topic::all().next_back().unwrap_or_default(),
            Command::Placement => cx.open(Route::Drill(Source::Exam(Exam::placement()))),
            _ => self.choose_chapter(self.chosen.chapter().saturating_add_signed(command.direction())),
        }
    }

    fn offers(&self, command: Command) -> bool {
        command != Command::Drill || self.chosen.drill().is_some()
    }

    fn mouse(&mut self, mouse: Mouse, cx: &mut Context<Self>) {
        let under = self.rows.iter().find(|(row, _)| row.contains(mouse.at)).map(|&(_, topic)| topic);
        match (mouse.gesture, under) {
            (Gesture::Scroll(turns), _) => self.act(if turns < 0 { Command::Up } else { Command::Down }, cx),
            (Gesture::Click, Some(topic)) => {
                self.chosen = topic;
                self.act(Command::Open, cx);
            }
            _ if self.contents.mouse(mouse) => {
                self.touched = true;
                self.choose_chapter(self.contents.chosen());
            }
            _ => {}
        }
    }

    fn least_size(&self) -> Size {
        let longest = (0..CHAPTERS.len()).map(|chapter| Topic::in_chapter(chapter).len()).max().unwrap_or(0);
        Size::new(COLUMN_WIDTH + 2, cells(longest) + 8)
    }

    fn shown(&mut self, cx: &mut Context<Self>) {
        Standings::read(cx, |map, standings, cx| {
            map.progress = standings.progress;
            map.here = Assignment::on_the_road(&map.progress, cx.settings().techniques()).topic();
            if !map.touched {
                map.chosen = map.here.unwrap_or_default();
            }
        });
    }

    fn draw(&mut self, area: Rect, canvas: &mut Canvas) {
        let (theme, area) = (canvas.theme, area.inner(Margin::new(1, 0)));
        let contents = if area.width >= CONTENTS_WIDTH + GAP + COLUMN_WIDTH { CONTENTS_WIDTH + GAP } else { 0 };
        let columns = ((area.width - contents + GAP) / (COLUMN_WIDTH + GAP)).clamp(1, 3);
        let area = centred(area, contents + columns * (COLUMN_WIDTH + GAP) - GAP, u16::MAX);
        let (heading, rest) = split_top(area, 2);
        let (body, foot) = split_bottom(rest, 4);
        let tally = format!("{} of {} lessons read", self.read(Topic::all()), Topic::all().count());
        canvas.put(Line::styled(tally, theme.dim).right_aligned(), heading);
        let key = format!("   {} you are here; the main road is bold", theme.glyph('●', '@'));
        let key = if area.width >= 76 { key } else { String::new() };
        canvas.put(Line::from(vec![Span::styled("Learn", theme.accent), Span::styled(key, theme.dim)]), heading);
        self.draw_contents(Rect { width: contents.saturating_sub(GAP), ..body }, canvas);
        self.draw_chapters(Rect { x: body.x + contents, width: body.width - contents, ..body }, canvas);
        let summary = self.chosen.lesson().map(|lesson| lesson.summary).unwrap_or_default();
        let summary = prose::wrap(spans(&summary, canvas), foot.width);
        let (about, ties) = split_bottom(widgets::after_gap(foot), 1);
        canvas.put(Paragraph::new(summary), about);
        canvas.put(Line::styled(ties_of(self.chosen), theme.dim), ties);
    }
}
