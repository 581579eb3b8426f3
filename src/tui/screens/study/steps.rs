//! Every step that is available now, grouped by technique.

use std::borrow::Cow;
use std::ops::Range;

use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;

use crate::budget::Budget;
use crate::game::SoundPosition;
use crate::learn::course::Topic;
use crate::logic;
use crate::step::{Frame, Level, Step, Technique, Techniques};
use crate::tui::board::BoardView;
use crate::tui::context::{Context, Reply};
use crate::tui::keys::{KeyTable, bind};
use crate::tui::message::{Gesture, Job, Mouse};
use crate::tui::screen::{Canvas, Screen};
use crate::tui::screens::lesson::LessonScreen;
use crate::tui::widgets::{self, BoardPane, Menu, Movement, Page, TextPanel, Tone, cells, paragraph, split_top};

/// The search goes up the ladder in stages, so that the simple steps show at once.
fn stages() -> Vec<Techniques> {
    let as_far_as = |last| Techniques::ALL.iter().filter(|&technique| technique <= last).collect();
    let levels = [Level::Easy, Level::Medium, Level::Hard, Level::Expert].map(Techniques::up_to);
    let rest = [Technique::Template, Technique::ForcingChain, Technique::ForcingNet, Technique::NestedNet];
    levels.into_iter().chain(rest.map(as_far_as)).collect()
}

/// Later stages are slow and find a way to almost anything, so they wait to be asked unless nothing else applies.
const STAGES_UNASKED: usize = 4;

pub struct StepsScreen {
    sound: SoundPosition,
    /// Simplest first, so a later stage only adds to the end.
    steps: Vec<Step>,
    chosen: usize,
    /// The frame on show, or `None` for the whole step at a glance.
    frame: Option<usize>,
    stages_done: usize,
    search: Option<Job>,
    /// A stage reached its work limit.
    stopped: bool,
    on_apply: Option<Reply<Vec<Step>>>,
    menu: Menu,
    list_area: Rect,
    pane: BoardPane,
    text: TextPanel,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Choose(isize),
    Technique(isize),
    Frame(Movement),
    More,
    Scroll(Movement),
    Lesson,
    Zoom,
    Apply,
}

/// A row of the list. Only the chosen technique has its steps listed.
enum Row {
    Technique(Range<usize>),
    Step(usize),
}

impl StepsScreen {
    pub fn new(sound: SoundPosition, on_apply: Reply<Vec<Step>>) -> Self {
        Self {
            sound,
            steps: Vec::new(),
            chosen: 0,
            frame: None,
            stages_done: 0,
            search: None,
            stopped: false,
            on_apply: Some(on_apply),
            menu: Menu::default(),
            list_area: Rect::ZERO,
            pane: BoardPane::default(),
            text: TextPanel::default(),
        }
    }

    fn search(&mut self, cx: &mut Context<Self>) {
        let Some(&stage) = stages().get(self.stages_done) else { return };
        let (position, allowed, known) = (self.sound.position.clone(), self.sound.allowed & stage, self.steps.len());
        let work = move |budget: &Budget| logic::all_steps(&position, allowed, budget);
        self.search = Some(cx.spawn(Budget::LOGIC, work, move |screen, found, cx| {
            screen.search = None;
            let Ok(steps) = found else {
                screen.stopped = true;
                return;
            };
            (screen.steps, screen.stages_done) = (steps, screen.stages_done + 1);
            if known == 0 {
                screen.choose(0);
            }
            let asked_in_vain = screen.stages_done > STAGES_UNASKED && screen.steps.len() == known;
            if screen.stages_done < STAGES_UNASKED || screen.steps.is_empty() || asked_in_vain {
                screen.search(cx);
            }
        }));
    }

    fn groups(&self) -> Vec<Range<usize>> {
        let mut end = 0;
        let group = |steps: &[Step]| {
            end += steps.len();
            end - steps.len()..end
        };
        self.steps.chunk_by(|a, b| a.technique == b.technique).map(group).collect()
    }

    fn rows(&self) -> Vec<Row> {
        let rows = |group: Range<usize>| {
            let listed = if group.contains(&self.chosen) { group.clone() } else { 0..0 };
            [Row::Technique(group)].into_iter().chain(listed.map(Row::Step))
        };
        self.groups().into_iter().flat_map(rows).collect()
    }

    fn choose(&mut self, index: usize) {
        self.chosen = index;
        self.show(None);
    }

    fn show(&mut self, frame: Option<usize>) {
        (self.frame, self.text) = (frame, TextPanel::default());
        if let Some(step) = self.steps.get(self.chosen) {
            self.pane.reveal_frame(&shown_frame(step, frame), self.sound.position.rules());
        }
    }

    fn status(&self) -> String {
        let count = self.steps.len();
        match (&self.search, self.stages_done) {
            (Some(_), _) => format!("{count} so far, looking..."),
            _ if self.stopped => format!("{count}, then the search reached its limit"),
            (_, STAGES_UNASKED) => format!("{count} up to Expert"),
            _ => format!("{count} found"),
        }
    }

    fn row(&self, row: &Row, width: usize, canvas: &Canvas) -> Line<'static> {
        let theme = canvas.theme;
        match row {
            Row::Technique(group) => {
                let (technique, count) = (self.steps[group.start].technique, format!(" {}", group.len()));
                let room = width.saturating_sub(count.len());
                let name =
                    Span::styled(format!("{:room$.room$}", technique.name()), theme.chart(technique.level() as usize));
                Line::from(vec![name, Span::styled(count, theme.dim)])
            }
            Row::Step(index) => {
                let Step { place, remove, .. } = &self.steps[*index];
                let signed = place.iter().map(|c| (c, "=")).chain(remove.iter().map(|c| (c, theme.glyph("≠", "<>"))));
                let name = |cell| self.sound.position.rules().cell_name(cell, canvas.settings.notation);
                let all: Vec<_> = signed.map(|(c, sign)| format!(" {}{sign}{}", name(c.cell), c.digit)).collect();
                let mut shown = all.len();
                while shown > 1 && all[..shown].concat().chars().count() + 3 * usize::from(shown < all.len()) > width {
                    shown -= 1;
                }
                let more = if shown < all.len() { format!(" +{}", all.len() - shown) } else { String::new() };
                Line::from(vec![Span::styled(all[..shown].concat(), theme.text), Span::styled(more, theme.dim)])
            }
        }
    }

    fn draw_list(&mut self, area: Rect, canvas: &mut Canvas) -> Rect {
        let rows = self.rows();
        let (list, rest) = split_top(area, cells(rows.len()).min(area.height / 3));
        let lines: Vec<_> =
            rows.iter().map(|row| self.row(row, usize::from(list.width).saturating_sub(4), canvas)).collect();
        let place = rows.iter().position(|row| matches!(row, Row::Step(index) if *index == self.chosen)).unwrap_or(0);
        self.menu.set_len(rows.len());
        self.menu.choose(place);
        self.menu.show_row_above();
        self.menu.draw(list, canvas, |index| lines[index].clone());
        self.list_area = list;
        split_top(rest, 1).1
    }
}

/// At a glance, a short step is its last picture under all of its words, and a long one is just its last frame.
fn shown_frame(step: &Step, frame: Option<usize>) -> Cow<'_, Frame> {
    match (frame, &step.frames[..]) {
        (None, [_, _, _, .., last]) => Cow::Borrowed(last),
        (None, [.., last]) => Cow::Owned(last.then(step.text())),
        _ => Cow::Borrowed(&step.frames[frame.unwrap_or(0)]),
    }
}

impl Screen for StepsScreen {
    type Action = Action;

    const KEYS: KeyTable<Action> = KeyTable {
        title: "All steps",
        bindings: &[
            bind(Action::Choose(-1), &["Up", "k"], "up", "Choose a step"),
            bind(Action::Choose(1), &["Down", "j"], "next", ""),
            bind(Action::Technique(1), &["Tab"], "technique", "The next or the previous technique"),
            bind(Action::Technique(-1), &["Shift+Tab"], "previous technique", ""),
            bind(Action::Frame(Movement::Down), &["Right", "l", "]", "t", "Space"], "walk", "Walk through the step"),
            bind(Action::Frame(Movement::Up), &["Left", "h", "["], "back", "Go back"),
            bind(Action::Frame(Movement::First), &["Home"], "first", "Its first or last part"),
            bind(Action::Frame(Movement::Last), &["End"], "last", ""),
            bind(Action::More, &["m"], "more", "Search the Extreme techniques too, a few at a time"),
            bind(Action::Scroll(Movement::PageUp), &["PageUp"], "up", "Scroll a long explanation"),
            bind(Action::Scroll(Movement::PageDown), &["PageDown"], "read on", ""),
            bind(Action::Lesson, &["e"], "lesson", "Read the technique's lesson"),
            bind(Action::Zoom, &["+"], "zoom", "On a large board, show every mark or every cell"),
            bind(Action::Apply, &["Enter"], "apply", "Apply the step"),
        ],
    };

    fn act(&mut self, action: Action, cx: &mut Context<Self>) {
        let round = |place: usize, by: isize, len: usize| (place + len).saturating_add_signed(by) % len;
        match action {
            Action::Choose(by) => self.choose(round(self.chosen, by, self.steps.len())),
            Action::Technique(by) => {
                let groups = self.groups();
                let here = groups.iter().position(|group| group.contains(&self.chosen)).unwrap_or(0);
                self.choose(groups[round(here, by, groups.len())].start);
            }
            Action::Frame(movement) => {
                let last = self.steps[self.chosen].frames.len() - 1;
                self.show(match movement {
                    Movement::First => Some(0),
                    Movement::Last => Some(last),
                    Movement::Up => self.frame.and_then(|frame| frame.checked_sub(1)),
                    _ => Some(self.frame.map_or(0, |frame| last.min(frame + 1))),
                });
            }
            Action::More => self.search(cx),
            Action::Scroll(movement) => self.text.go(movement),
            Action::Lesson => LessonScreen::open(Topic::of(self.steps[self.chosen].technique), None, cx),
            Action::Zoom => self.pane.zoom(),
            Action::Apply => {
                cx.close();
                if let Some(reply) = self.on_apply.take() {
                    cx.answer(reply, vec![self.steps[self.chosen].clone()]);
                }
            }
        }
    }

    fn offers(&self, action: Action) -> bool {
        match action {
            Action::More => self.search.is_none() && !self.stopped && self.stages_done < stages().len(),
            Action::Scroll(_) => self.text.overflows(),
            Action::Zoom => self.sound.position.rules().size() > 9,
            _ => !self.steps.is_empty(),
        }
    }

    fn bar(&self) -> Vec<Action> {
        let mut bar = vec![Action::Apply, Action::Frame(Movement::Down), Action::Scroll(Movement::PageDown)];
        bar.extend(self.frame.map(|_| [Movement::Up, Movement::Last].map(Action::Frame)).into_iter().flatten());
        bar.extend([Action::Technique(1), Action::More, Action::Zoom, Action::Lesson]);
        bar
    }

    fn least_size(&self) -> Size {
        self.pane.least_size(self.sound.position.rules())
    }

    fn shown(&mut self, cx: &mut Context<Self>) {
        if self.stages_done == 0 && self.offers(Action::More) {
            self.search(cx);
        }
    }

    fn mouse(&mut self, mouse: Mouse, _: &mut Context<Self>) {
        match mouse.gesture {
            Gesture::Scroll(rows) if self.list_area.contains(mouse.at) => {
                self.choose(self.chosen.saturating_add_signed(rows).min(self.steps.len().saturating_sub(1)));
            }
            Gesture::Click if self.menu.mouse(mouse) => match self.rows().get(self.menu.chosen()) {
                Some(Row::Technique(Range { start: index, .. }) | Row::Step(index)) => self.choose(*index),
                None => {}
            },
            _ if self.pane.wheel(mouse) => {}
            _ => self.text.mouse(mouse),
        }
    }

    fn draw(&mut self, area: Rect, canvas: &mut Canvas) {
        let (theme, notation) = (canvas.theme, canvas.settings.notation);
        let frame = self.steps.get(self.chosen).map(|step| shown_frame(step, self.frame).into_owned());
        let view = BoardView { frame: frame.as_ref(), notation, ..BoardView::from_position(&self.sound.position) };
        let side = self.pane.draw(&view, area, canvas);
        let mut heading = vec![Line::styled("All steps", theme.title)];
        heading.extend(paragraph(&self.status(), theme.dim, side.width));
        let (top, rest) = split_top(side, widgets::height(&heading));
        canvas.put(Paragraph::new(heading), top);
        let rest = self.draw_list(rest, canvas);

        let page = match self.steps.get(self.chosen).zip(frame.as_ref()) {
            Some((step, frame)) => {
                let parts = step.frames.len();
                Page {
                    subtitle: self.frame.map(|part| format!("part {}/{parts}", part + 1)),
                    eureka: step.eureka.as_deref().filter(|_| self.frame.is_none_or(|part| part + 1 == parts)),
                    ..Page::of_frame(Tone::Plain, step.technique.name(), Cow::Borrowed(frame))
                }
            }
            None if self.search.is_some() || self.stopped => return,
            None => Page::new(Tone::Warning, "No step", "All is right so far, but no technique in use applies here."),
        };
        page.draw(&view.rules, &mut self.text, rest, canvas);
    }
}
