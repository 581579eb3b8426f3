//! Steps walked frame by frame: the answer to a "why", or the whole solution.

use crate::logic;
use crate::step::{Level, Step, Techniques, Text};
use crate::tui::facts::{self, Spacing};
use crate::tui::prelude::*;
use crate::tui::viewer::Viewer;
use crate::tui::widgets::{Bar, BoardPane, Timeline};

/// What the keys under a page take, with the gap above them.
const KEY_ROWS: u16 = 3;

pub struct WalkScreen {
    heading: Text,
    viewer: Viewer,
    /// `None` where the steps are all there from the start.
    rest: Option<Rest>,
    on_apply: Option<Reply<Vec<Step>>>,
    pane: BoardPane,
    timeline: Timeline,
    key_steps: Menu,
    /// The step that each row of that list stands for, since a long name takes two.
    listed: Vec<usize>,
    /// The argument left no room for the keys under it, when it was last drawn.
    is_crowded: bool,
}

/// How far the search for the rest of the solution has come. The first steps are read meanwhile.
enum Rest {
    Unsought(Techniques),
    Seeking { _job: Job },
    Solved,
    Stuck,
    Stopped,
}

impl WalkScreen {
    pub fn new(heading: Text, viewer: Viewer, rest: Option<Techniques>, on_apply: Option<Reply<Vec<Step>>>) -> Self {
        let (pane, timeline, key_steps, listed, is_crowded) = Default::default();
        Self {
            heading,
            viewer,
            rest: rest.map(Rest::Unsought),
            on_apply,
            pane,
            timeline,
            key_steps,
            listed,
            is_crowded,
        }
    }

    /// Finds the quick steps that come next, or else the rest of a short path, or one slow step of the simplest.
    fn seek(&mut self, allowed: Techniques, simplest: bool, cx: &mut Context<Self>) {
        let position = self.viewer.end().clone();
        if position.is_solved() {
            self.rest = Some(Rest::Solved);
            return;
        }
        let work = move |budget: &Budget| -> Result<Vec<Step>, Stopped> {
            let quick = Techniques::up_to(if simplest { Level::Medium } else { Level::Easy });
            Ok(match logic::path(&position, allowed & quick, budget)?.steps {
                steps if !steps.is_empty() => steps,
                _ if simplest => Vec::from_iter(logic::next_step(&position, allowed, budget)?),
                _ => logic::short_path(&position, allowed, budget)?.steps,
            })
        };
        let job = cx.spawn(Budget::LOGIC, work, move |screen, found, cx| match found {
            Ok(steps) if steps.is_empty() => screen.rest = Some(Rest::Stuck),
            Ok(steps) => {
                screen.viewer.extend(steps);
                screen.seek(allowed, simplest, cx);
            }
            Err(Stopped::OutOfBudget) if !simplest => screen.seek(allowed, true, cx),
            Err(_) => screen.rest = Some(Rest::Stopped),
        });
        self.rest = Some(Rest::Seeking { _job: job });
    }

    /// The places of the steps above medium, or if there are none, of those above the singles.
    fn key_steps(&self) -> Vec<usize> {
        let level = |index: usize| self.viewer.steps()[index].technique.level();
        let above = |floor| (0..self.viewer.steps().len()).filter(|&index| level(index) > floor).collect::<Vec<_>>();
        Some(above(Level::Medium)).filter(|steps| !steps.is_empty()).unwrap_or_else(|| above(Level::Easy))
    }

    fn next_key_step(&self, command: Command) -> Option<usize> {
        let (mut places, here) = (self.key_steps().into_iter(), self.viewer.index());
        if command.direction() > 0 { places.find(|&place| place > here) } else { places.rfind(|&place| place < here) }
    }

    /// Points at the key step on show, or at the one to come. Gives the room under the list.
    fn draw_key_steps(&mut self, area: Rect, most: u16, canvas: &mut Canvas) -> Rect {
        let (theme, places) = (canvas.theme, if self.rest.is_some() { self.key_steps() } else { Vec::new() });
        let name = |place: usize| {
            let technique = self.viewer.steps()[place].technique;
            let lines = paragraph(technique.name(), theme.level(technique.level()), area.width.saturating_sub(3));
            lines.into_iter().map(move |line| (place, line))
        };
        let (listed, lines): (Vec<_>, Vec<_>) = places.into_iter().flat_map(name).unzip();
        // One row alone could hold half a name.
        let (list, rest) = split_top(area, if most < 2 { 0 } else { height(&lines).min(most) });
        let coming = listed.iter().find(|&&place| place >= self.viewer.index()).or(listed.last());
        self.key_steps.set_len(lines.len());
        self.key_steps.choose(listed.iter().rposition(|place| Some(place) == coming).unwrap_or(0));
        self.key_steps.show_row_above();
        self.key_steps.draw(list, canvas, |row| lines[row].clone());
        self.listed = listed;
        if list.is_empty() { rest } else { after_gap(rest) }
    }

    fn apply(&self) -> Vec<Button> {
        buttons![Apply = if self.rest.is_some() { "play up to here" } else { "apply" }]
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

impl Screen for WalkScreen {
    const KEYS: &Layer = layers::WALK;

    fn act(&mut self, command: Command, cx: &mut Context<Self>) {
        match command {
            Command::NextGroup | Command::PreviousGroup => {
                self.next_key_step(command).into_iter().for_each(|step| self.viewer.go_to(step));
            }
            Command::Export => cx.open(self.viewer.share()),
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
            Command::NextGroup | Command::PreviousGroup => self.next_key_step(command).is_some(),
            Command::Apply => self.on_apply.is_some(),
            _ => self.viewer.offers(command) && self.pane.offers(command),
        }
    }

    fn bar(&self) -> Vec<Button> {
        let whole = if self.viewer.shows_all() { buttons![Unfold] } else { Vec::new() };
        let apply = if self.is_crowded { self.apply() } else { Vec::new() };
        let rest = buttons![NextGroup = "key step", PageUp = "earlier", PreviousPart, Zoom, Last, First, Lesson];
        [buttons![PageDown = "scroll", Down = "next step"], whole, apply, rest].concat()
    }

    fn least_size(&self) -> Size {
        self.pane.least_size(self.viewer.position().rules())
    }

    fn shown(&mut self, cx: &mut Context<Self>) {
        if let Some(Rest::Unsought(allowed)) = self.rest {
            self.seek(allowed, cx.settings().simplest_hints, cx);
        }
    }

    fn mouse(&mut self, mouse: Mouse, _: &mut Context<Self>) {
        let is_click = mouse.gesture == Gesture::Click;
        let listed = (is_click && self.key_steps.mouse(mouse)).then(|| self.listed[self.key_steps.chosen()]);
        match self.timeline.mouse(mouse).or(listed) {
            Some(step) => self.viewer.go_to(step),
            None => self.pane.wheel(mouse),
        }
    }

    fn draw(&mut self, area: Rect, canvas: &mut Canvas) {
        let (theme, notation, mut page) = (canvas.theme, canvas.settings.notation, self.viewer.page());
        let rules = self.viewer.position().rules().clone();
        let side = self.pane.draw(&mut self.viewer.board(&page), area, canvas);
        // The argument comes first. The heading, the keys, the chart and the key steps take what it leaves, in that order.
        let parts = facts::parts(&page.frame.text, &rules, notation, theme);
        let facts = facts::set(&parts, theme.text, side.width, Spacing::Tight).concat();
        let needed = height(&paragraph(page.title, theme.title, side.width)) + height(&facts);
        let spare = |rest: Rect| rest.height.saturating_sub(needed);
        let (heading, progress) = (self.heading.in_numbers(theme.numbers).plain(&rules, notation), self.progress());
        let has_heading = spare(side) > 1 || progress.is_empty();
        let rest = widgets::write(if has_heading { &heading } else { "" }, theme.title, side, canvas);
        let rest = widgets::write(&progress, theme.dim, rest, canvas);
        self.is_crowded = self.viewer.shows_all() && spare(rest) < KEY_ROWS;
        if !self.is_crowded {
            page = page.with([buttons![ReadOn = "read on"], self.apply()].concat()).offered(self);
        }
        let spare = |rest: Rect| spare(rest).saturating_sub(KEY_ROWS);
        let chart = if self.rest.is_some() { Timeline::rows_in(side) } else { 0 };
        let (strip, rest) = split_top(rest, if chart <= spare(rest) { chart } else { 0 });
        let bars: Vec<_> = self.viewer.steps().iter().map(|step| Bar::of(step.technique, theme)).collect();
        self.timeline.draw(&bars, self.viewer.index(), strip, canvas);
        let rest = self.draw_key_steps(rest, spare(rest).saturating_sub(1).min(rest.height / 5), canvas);
        let gap = strip.is_empty() && spare(rest) > 0;
        self.pane.draw_page(&page, &rules, split_top(rest, gap.into()).1, canvas);
    }
}
