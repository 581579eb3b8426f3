//! Steps walked frame by frame: the answer to a "why", or the whole solution.

use crate::budget::{Budget, Stopped};
use crate::logic;
use crate::step::{Level, Step, Techniques, Text};
use crate::tui::prelude::*;
use crate::tui::viewer::Viewer;
use crate::tui::widgets::{self, Bar, BoardPane, Timeline, split_top};

pub struct Walk {
    heading: Text,
    viewer: Viewer,
    /// `None` where the steps are all there from the start.
    rest: Option<Rest>,
    on_apply: Option<Reply<Vec<Step>>>,
    pane: BoardPane,
    timeline: Timeline,
}

/// How far the search for the rest of the solution has come. The first steps are read meanwhile.
enum Rest {
    Unsought(Techniques),
    Seeking { _job: Job },
    Solved,
    Stuck,
    Stopped,
}

impl Walk {
    pub fn new(heading: Text, viewer: Viewer, rest: Option<Techniques>, on_apply: Option<Reply<Vec<Step>>>) -> Self {
        let (pane, timeline) = Default::default();
        Self { heading, viewer, rest: rest.map(Rest::Unsought), on_apply, pane, timeline }
    }

    /// Finds the quick steps that come next, or else one slow one.
    fn seek(&mut self, allowed: Techniques, cx: &mut Context<Self>) {
        let position = self.viewer.end().clone();
        if position.is_solved() {
            self.rest = Some(Rest::Solved);
            return;
        }
        let work = move |budget: &Budget| -> Result<Vec<Step>, Stopped> {
            let quick = logic::path(&position, allowed & Techniques::up_to(Level::Medium), budget)?.steps;
            Ok(if quick.is_empty() { Vec::from_iter(logic::next_step(&position, allowed, budget)?) } else { quick })
        };
        let job = cx.spawn(Budget::LOGIC, work, move |screen, found, cx| match found {
            Ok(steps) if steps.is_empty() => screen.rest = Some(Rest::Stuck),
            Ok(steps) => {
                screen.viewer.extend(steps);
                screen.seek(allowed, cx);
            }
            Err(_) => screen.rest = Some(Rest::Stopped),
        });
        self.rest = Some(Rest::Seeking { _job: job });
    }

    fn beyond_singles(&self, command: Command) -> Option<usize> {
        let steps = self.viewer.steps();
        widgets::seek(steps, self.viewer.index(), command, |step| step.technique.level() > Level::Easy)
    }

    fn progress(&self) -> String {
        let (step, steps) = (self.viewer.index() + 1, self.viewer.steps().len());
        let rest = match self.rest {
            None if steps == 1 => return String::new(),
            None | Some(Rest::Solved) => "",
            Some(Rest::Unsought(_) | Rest::Seeking { .. }) => " so far",
            Some(Rest::Stuck) => ", and then no technique in use applies",
            Some(Rest::Stopped) => ", and then the search reached its limit",
        };
        format!("step {step} of {steps}{rest}")
    }
}

impl Screen for Walk {
    const KEYS: &Layer = layers::WALK;

    fn act(&mut self, command: Command, cx: &mut Context<Self>) {
        match command {
            Command::NextGroup | Command::PreviousGroup => {
                self.beyond_singles(command).into_iter().for_each(|step| self.viewer.go_to(step));
            }
            Command::Lesson => cx.open(self.viewer.lesson()),
            Command::Apply => {
                let count = if self.rest.is_some() { self.viewer.index() + 1 } else { self.viewer.steps().len() };
                cx.finish(self.on_apply.take(), self.viewer.steps()[..count].to_vec());
            }
            _ if self.viewer.act(command) => {}
            _ => self.pane.act(command),
        }
    }

    fn offers(&self, command: Command) -> bool {
        match command {
            Command::NextGroup | Command::PreviousGroup => self.beyond_singles(command).is_some(),
            Command::Apply => self.on_apply.is_some(),
            _ => self.viewer.offers(command) && self.pane.offers(command),
        }
    }

    fn bar(&self) -> Vec<Button> {
        buttons![
            PageDown = "read on",
            Left = "back",
            Down = "next step",
            NextGroup = "skip singles",
            Zoom,
            Last,
            First,
            Lesson
        ]
    }

    fn least_size(&self) -> Size {
        self.pane.least_size(self.viewer.position().rules())
    }

    fn shown(&mut self, cx: &mut Context<Self>) {
        if let Some(Rest::Unsought(allowed)) = self.rest {
            self.seek(allowed, cx);
        }
    }

    fn mouse(&mut self, mouse: Mouse, _: &mut Context<Self>) {
        match self.timeline.mouse(mouse) {
            Some(step) => self.viewer.go_to(step),
            None => self.pane.wheel(mouse),
        }
    }

    fn draw(&mut self, area: Rect, canvas: &mut Canvas) {
        let (theme, viewer) = (canvas.theme, &self.viewer);
        let last = if viewer.parts_left() > 1 { buttons![Last = "last part"] } else { Vec::new() };
        let apply = buttons![Apply = if self.rest.is_some() { "play up to here" } else { "apply" }];
        let page = viewer.page().with([buttons![Right = "read on"], last, apply].concat()).offered(self);
        let (side, rules) = (self.pane.draw(&mut viewer.board(&page), area, canvas), viewer.position().rules());
        let rest = widgets::write(&self.heading.plain(rules, canvas.settings.notation), theme.title, side, canvas);
        let rest = widgets::write(&self.progress(), theme.dim, rest, canvas);
        let (strip, rest) = split_top(rest, if self.rest.is_some() { 2 + side.height / 30 * 2 } else { 0 });
        let bars: Vec<_> = viewer.steps().iter().map(|step| Bar::of(step.technique, theme)).collect();
        self.timeline.draw(&bars, viewer.index(), strip, canvas);
        self.pane.draw_page(&page, rules, split_top(rest, u16::from(strip.is_empty())).1, canvas);
    }
}
