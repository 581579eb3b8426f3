//! Steps walked frame by frame: the answer to a "why", or the whole solution.

use ratatui::layout::{Rect, Size};
use ratatui::widgets::Paragraph;

use crate::board::Candidate;
use crate::budget::{Budget, Stopped};
use crate::game::{Stride, Walk};
use crate::learn::course::Topic;
use crate::logic;
use crate::step::{Level, Step, Techniques, Text, say};
use crate::tui::board::BoardView;
use crate::tui::context::{Context, Reply};
use crate::tui::keys::{KeyTable, bind};
use crate::tui::message::{Job, Mouse};
use crate::tui::screen::{Canvas, Screen};
use crate::tui::screens::lesson::LessonScreen;
use crate::tui::widgets::{self, Bar, BoardPane, Movement, Page, TextPanel, Timeline, paragraph, split_top};

pub struct WalkScreen {
    heading: Text,
    walk: Walk,
    /// `None` where the steps are all there from the start.
    path: Option<Path>,
    on_apply: Option<Reply<Vec<Step>>>,
    pane: BoardPane,
    text: TextPanel,
    timeline: Timeline,
}

/// How far the search for the rest of the solution has come. The first steps are read meanwhile.
enum Path {
    Unsought(Techniques),
    Seeking { _job: Job },
    Solved,
    Stuck,
    Stopped,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Go(Stride),
    /// To the next or the previous step that is not a single.
    Skip {
        forwards: bool,
    },
    Scroll(Movement),
    Lesson,
    Zoom,
    Apply,
}

impl WalkScreen {
    pub fn why(target: Candidate, walk: Walk, on_apply: Reply<Vec<Step>>) -> Self {
        let is_true = walk.end().value(target.cell) == Some(target.digit);
        let heading = say!("Why {} {} {}", target.cell, if is_true { "is" } else { "is not" }, target.digit);
        Self { on_apply: Some(on_apply), ..Self::new(heading, walk) }
    }

    /// `walk` holds the first step, and the rest are found in the background.
    pub fn path(walk: Walk, allowed: Techniques, on_apply: Option<Reply<Vec<Step>>>) -> Self {
        Self { path: Some(Path::Unsought(allowed)), on_apply, ..Self::new(say!("Solution path"), walk) }
    }

    /// Steps that are only to be read.
    pub fn new(heading: Text, walk: Walk) -> Self {
        let (pane, text, timeline) = Default::default();
        let mut screen = Self { heading, walk, path: None, on_apply: None, pane, text, timeline };
        screen.turn_page();
        screen
    }

    fn turn_page(&mut self) {
        self.text = TextPanel::default();
        self.pane.reveal_frame(self.walk.frame(), self.walk.position().rules());
    }

    /// Finds the quick steps that come next, or else one slow one.
    fn seek(&mut self, allowed: Techniques, cx: &mut Context<Self>) {
        let position = self.walk.end().clone();
        if position.is_solved() {
            self.path = Some(Path::Solved);
            return;
        }
        let work = move |budget: &Budget| -> Result<Vec<Step>, Stopped> {
            let quick = logic::path(&position, allowed & Techniques::up_to(Level::Medium), budget)?.steps;
            Ok(if quick.is_empty() { Vec::from_iter(logic::next_step(&position, allowed, budget)?) } else { quick })
        };
        let job = cx.spawn(Budget::LOGIC, work, move |screen, found, cx| match found {
            Ok(steps) if steps.is_empty() => screen.path = Some(Path::Stuck),
            Ok(steps) => {
                screen.walk.extend(steps);
                screen.seek(allowed, cx);
            }
            Err(_) => screen.path = Some(Path::Stopped),
        });
        self.path = Some(Path::Seeking { _job: job });
    }

    fn beyond_singles(&self, forwards: bool) -> Option<usize> {
        let (steps, (here, _)) = (self.walk.steps(), self.walk.place());
        let is_beyond = |&index: &usize| steps[index].technique.level() > Level::Easy;
        if forwards { (here + 1..steps.len()).find(is_beyond) } else { (0..here).rfind(is_beyond) }
    }

    fn progress(&self) -> String {
        let (step, steps) = (self.walk.place().0 + 1, self.walk.steps().len());
        let rest = match self.path {
            None if steps == 1 => return String::new(),
            None | Some(Path::Solved) => "",
            Some(Path::Unsought(_) | Path::Seeking { .. }) => " so far",
            Some(Path::Stuck) => ", and then no technique in use applies",
            Some(Path::Stopped) => ", and then the search reached its limit",
        };
        format!("step {step} of {steps}{rest}")
    }
}

impl Screen for WalkScreen {
    type Action = Action;

    const KEYS: KeyTable<Action> = KeyTable {
        title: "Why, and the solution path",
        bindings: &[
            bind(Action::Go(Stride::Forward), &["Right", "l", "]", "t", "Space"], "on", "Read on"),
            bind(Action::Go(Stride::Back), &["Left", "h", "["], "back", "Go back"),
            bind(Action::Go(Stride::NextStep), &["Down", "j"], "next step", "The next or the previous step"),
            bind(Action::Go(Stride::PreviousStep), &["Up", "k"], "previous step", ""),
            bind(Action::Skip { forwards: true }, &["Tab"], "skip singles", "The same, passing over singles"),
            bind(Action::Skip { forwards: false }, &["Shift+Tab"], "skip back", ""),
            bind(
                Action::Go(Stride::First),
                &["Home"],
                "first",
                "The step's first or last part; again for the first or last step",
            ),
            bind(Action::Go(Stride::Last), &["End"], "last", ""),
            bind(Action::Scroll(Movement::PageUp), &["PageUp"], "up", "Scroll a long explanation"),
            bind(Action::Scroll(Movement::PageDown), &["PageDown"], "read on", ""),
            bind(Action::Lesson, &["e"], "lesson", "Read the technique's lesson"),
            bind(Action::Zoom, &["+"], "zoom", "On a large board, show every mark or every cell"),
            bind(Action::Apply, &["Enter"], "apply", "Apply the reasoning, or the path as far as this step"),
        ],
    };

    fn act(&mut self, action: Action, cx: &mut Context<Self>) {
        match action {
            Action::Go(stride) => _ = self.walk.go(stride),
            Action::Skip { forwards } => {
                self.beyond_singles(forwards).into_iter().for_each(|step| self.walk.go_to(step))
            }
            Action::Scroll(movement) => return self.text.go(movement),
            Action::Lesson => return LessonScreen::open(Topic::of(self.walk.step().technique), None, cx),
            Action::Zoom => self.pane.zoom(),
            Action::Apply => {
                let count = if self.path.is_some() { self.walk.place().0 + 1 } else { self.walk.steps().len() };
                cx.close();
                if let Some(reply) = self.on_apply.take() {
                    cx.answer(reply, self.walk.steps()[..count].to_vec());
                }
            }
        }
        self.turn_page();
    }

    fn offers(&self, action: Action) -> bool {
        match action {
            Action::Go(stride) => self.walk.reach(stride).is_some(),
            Action::Skip { forwards } => self.beyond_singles(forwards).is_some(),
            Action::Scroll(_) => self.text.overflows(),
            Action::Zoom => self.walk.position().rules().size() > 9,
            Action::Lesson => true,
            Action::Apply => self.on_apply.is_some(),
        }
    }

    fn bar(&self) -> Vec<Action> {
        let mut bar = vec![Action::Scroll(Movement::PageDown), Action::Go(Stride::Back), Action::Go(Stride::NextStep)];
        bar.extend([
            Action::Skip { forwards: true },
            Action::Zoom,
            Action::Go(Stride::Last),
            Action::Go(Stride::First),
            Action::Lesson,
        ]);
        bar
    }

    fn least_size(&self) -> Size {
        self.pane.least_size(self.walk.position().rules())
    }

    fn shown(&mut self, cx: &mut Context<Self>) {
        if let Some(Path::Unsought(allowed)) = self.path {
            self.seek(allowed, cx);
        }
    }

    fn mouse(&mut self, mouse: Mouse, _: &mut Context<Self>) {
        if let Some(step) = self.timeline.mouse(mouse) {
            self.walk.go_to(step);
            self.turn_page();
        } else if !self.pane.wheel(mouse) {
            self.text.mouse(mouse);
        }
    }

    fn draw(&mut self, area: Rect, canvas: &mut Canvas) {
        let (theme, notation, walk) = (canvas.theme, canvas.settings.notation, &self.walk);
        let view = BoardView { frame: Some(walk.frame()), notation, ..BoardView::from_position(walk.position()) };
        let side = self.pane.draw(&view, area, canvas);
        let mut heading = paragraph(&self.heading.plain(&view.rules, notation), theme.title, side.width);
        heading.extend(paragraph(&self.progress(), theme.dim, side.width));
        let (top, rest) = split_top(side, widgets::height(&heading));
        canvas.put(Paragraph::new(heading), top);

        let (strip, rest) = split_top(rest, if self.path.is_some() { 2 + side.height / 30 * 2 } else { 0 });
        let bars: Vec<_> = walk.steps().iter().map(|step| Bar::of(step.technique, theme)).collect();
        self.timeline.draw(&bars, walk.place().0, strip, canvas);

        let key = |action| Self::KEYS.button(action).filter(|_| self.offers(action));
        let page = Page::of_walk(walk)
            .button(key(Action::Go(Stride::Forward)), "read on")
            .button(
                key(Action::Go(Stride::Last)).filter(|_| walk.place().1 + 2 < walk.step().frames.len()),
                "last part",
            )
            .button(key(Action::Apply), if self.path.is_some() { "play up to here" } else { "apply" });
        page.draw(&view.rules, &mut self.text, split_top(rest, u16::from(strip.is_empty())).1, canvas);
    }
}
