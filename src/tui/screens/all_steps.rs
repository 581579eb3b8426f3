//! Every step that is available now, grouped by technique.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;

use crate::board::Position;
use crate::game::SoundPosition;
use crate::logic;
use crate::step::{Family, Level, Step, Techniques, phrases};
use crate::tui::board::BoardView;
use crate::tui::prelude::*;
use crate::tui::viewer::{Lead, Viewer};
use crate::tui::widgets::{BoardPane, count};

/// The search goes up the ladder in stages, so that the simple steps show at once.
fn stages() -> Vec<Techniques> {
    let as_far_as = |last| Techniques::ALL.iter().filter(|&technique| technique <= last).collect();
    let levels = [Level::Easy, Level::Medium, Level::Hard, Level::Expert].map(Techniques::up_to);
    let rest = Techniques::ALL.filter(|technique| technique.properties().family == Family::LastResorts).iter();
    levels.into_iter().chain(rest.map(as_far_as)).collect()
}

/// Later stages are slow and find a way to almost anything, so they wait to be asked unless nothing else applies.
const STAGES_UNASKED: usize = 4;

/// A panel of this height holds the list and a whole argument together. A shorter one shows them in turn.
const TALL: u16 = 34;
/// Under the list in a short panel, for what the chosen step does.
const GIST_HEIGHT: u16 = 8;

pub struct AllSteps {
    sound: SoundPosition,
    /// Each with the number of cells that it opens up.
    steps: Vec<(Step, usize)>,
    chosen: usize,
    /// The chosen step.
    viewer: Option<Viewer>,
    /// Its argument has been asked for.
    is_reading: bool,
    /// As the panel was last drawn.
    is_tall: bool,
    stages_done: usize,
    search: Option<Job>,
    /// A stage reached its work limit.
    stopped: bool,
    on_apply: Option<Reply<Vec<Step>>>,
    menu: Menu,
    list_area: Rect,
    /// The step that a click on each row of the list chooses.
    targets: Vec<usize>,
    pane: BoardPane,
}

/// Every step and how many cells it opens up. The techniques that open most come first, and among equals the simplest.
fn ranked(position: &Position, allowed: Techniques, budget: &Budget) -> Result<Vec<(Step, usize)>, Stopped> {
    let (mut steps, mut best) = (Vec::new(), BTreeMap::new());
    for step in logic::all_steps(position, allowed, budget)? {
        let opens = logic::unlocks(position, &step, budget)? + step.place.len();
        let most = best.entry(step.technique).or_insert(0);
        *most = opens.max(*most);
        steps.push((step, opens));
    }
    steps.sort_by_key(|(step, opens)| (Reverse(best[&step.technique]), step.technique, Reverse(*opens)));
    Ok(steps)
}

impl AllSteps {
    pub fn new(sound: SoundPosition, on_apply: Reply<Vec<Step>>) -> Self {
        Self {
            sound,
            steps: Vec::new(),
            chosen: 0,
            viewer: None,
            is_reading: false,
            is_tall: false,
            stages_done: 0,
            search: None,
            stopped: false,
            on_apply: Some(on_apply),
            menu: Menu::default(),
            list_area: Rect::ZERO,
            targets: Vec::new(),
            pane: BoardPane::default(),
        }
    }

    fn search(&mut self, cx: &mut Context<Self>) {
        let Some(&stage) = stages().get(self.stages_done) else { return };
        let (position, allowed, known) = (self.sound.position.clone(), self.sound.allowed & stage, self.steps.len());
        let work = move |budget: &Budget| ranked(&position, allowed, budget);
        self.search = Some(cx.spawn(Budget::LOGIC, work, move |screen, found, cx| {
            screen.search = None;
            let Ok(steps) = found else {
                screen.stopped = true;
                return;
            };
            // What the reader has turned to stays on show while the list grows around it.
            let kept = screen.viewer.as_ref().filter(|_| screen.chosen > 0 || screen.is_reading);
            let kept = kept.and_then(|viewer| steps.iter().position(|(step, _)| step == viewer.step()));
            (screen.steps, screen.stages_done) = (steps, screen.stages_done + 1);
            match kept {
                Some(index) => screen.chosen = index,
                None => screen.choose(0),
            }
            let asked_in_vain = screen.stages_done > STAGES_UNASKED && screen.steps.len() == known;
            if screen.stages_done < STAGES_UNASKED || screen.steps.is_empty() || asked_in_vain {
                screen.search(cx);
            }
        }));
    }

    fn groups(&self) -> Vec<Range<usize>> {
        let mut end = 0;
        let group = |steps: &[(Step, usize)]| {
            end += steps.len();
            end - steps.len()..end
        };
        self.steps.chunk_by(|a, b| a.0.technique == b.0.technique).map(group).collect()
    }

    fn choose(&mut self, index: usize) {
        self.chosen = index;
        self.viewer = self.steps.get(index).map(|(step, _)| {
            let mut viewer = Viewer::new(self.sound.position.clone(), step.clone(), Lead::None);
            viewer.act(Command::Last);
            viewer
        });
    }

    fn shows_argument(&self) -> bool {
        self.is_reading || self.is_tall
    }

    fn hides_list(&self) -> bool {
        self.is_reading && !self.is_tall
    }

    fn status(&self) -> String {
        let count = self.steps.len();
        match (&self.search, self.stages_done) {
            (Some(_), _) => format!("{count} so far, looking..."),
            _ if self.stopped => format!("{count} found before the search reached its limit."),
            (_, STAGES_UNASKED) => format!("{count} found. Extreme ones are left out."),
            _ => format!("{count} found."),
        }
    }

    /// The chosen step's argument, or where there is no room for it, its conclusion.
    fn page(&self) -> Option<Page> {
        let Some(viewer) = &self.viewer else {
            let words = "All is right so far, but no technique in use applies here.";
            return (self.search.is_none() && !self.stopped).then(|| Page::new(Tone::Warning, "No step", words));
        };
        let (mut page, (step, opens)) = (viewer.page(), &self.steps[self.chosen]);
        if !self.shows_argument() {
            (page.frame.text, page.eureka) = (phrases::conclusion(&step.place, &step.remove), None);
        }
        if viewer.shows_all() && !self.hides_list() {
            page.subtitle = Some(match *opens {
                0 => "Fills no cell yet.".to_owned(),
                cells => format!("Lets you fill {}.", count(cells, "cell")),
            });
        }
        Some(page)
    }

    /// As many of a step's conclusions as fit.
    fn step_row(&self, step: &Step, room: usize, canvas: &Canvas) -> Line<'static> {
        let (theme, Step { place, remove, .. }) = (canvas.theme, step);
        let signed = place.iter().map(|c| (c, "=")).chain(remove.iter().map(|c| (c, theme.glyph("≠", "<>"))));
        let name = |cell| self.sound.position.rules().cell_name(cell, canvas.settings.notation);
        let all: Vec<_> = signed.map(|(c, sign)| format!(" {}{sign}{}", name(c.cell), c.digit)).collect();
        let words = |shown: usize| all[..shown].concat() + if shown < all.len() { theme.glyph("…", "+") } else { "" };
        Line::styled(
            words((1..=all.len()).rfind(|&shown| words(shown).chars().count() <= room).unwrap_or(1)),
            theme.text,
        )
    }

    /// Only the chosen technique has its steps listed. Gives the room under the list.
    fn draw_list(&mut self, area: Rect, canvas: &mut Canvas) -> Rect {
        let (width, mut rows) = (area.width.saturating_sub(3), Vec::new());
        for group in self.groups() {
            let technique = self.steps[group.start].0.technique;
            let name = paragraph(technique.name(), canvas.theme.level(technique.level()), width);
            rows.extend(name.into_iter().map(|line| (group.start, line)));
            if group.contains(&self.chosen) {
                rows.extend(group.map(|index| (index, self.step_row(&self.steps[index].0, width.into(), canvas))));
            }
        }
        let most = if self.is_tall { area.height / 3 } else { area.height.saturating_sub(GIST_HEIGHT + 1).max(2) };
        let (list, rest) = split_top(area, cells(rows.len()).min(most));
        self.menu.set_len(rows.len());
        self.menu.choose(rows.iter().rposition(|row| row.0 == self.chosen).unwrap_or(0));
        self.menu.show_row_above();
        self.menu.draw(list, canvas, |index| rows[index].1.clone());
        (self.list_area, self.targets) = (list, rows.iter().map(|row| row.0).collect());
        after_gap(rest)
    }
}

impl Screen for AllSteps {
    const KEYS: &Layer = layers::STEPS;
    const ABOUT: &[&str] = &[
        "The steps that let you fill most cells come first. That counts the cells which then follow by easy and medium steps.",
    ];

    fn act(&mut self, command: Command, cx: &mut Context<Self>) {
        let round = |place: usize, len: usize| (place + len).saturating_add_signed(command.direction()) % len;
        let (shows_argument, hides_list) = (self.shows_argument(), self.hides_list());
        match (command, &mut self.viewer) {
            (Command::SearchFurther, _) => self.search(cx),
            (Command::Up | Command::Down, _) => self.choose(round(self.chosen, self.steps.len())),
            (Command::NextGroup | Command::PreviousGroup, _) => {
                let groups = self.groups();
                let here = groups.iter().position(|group| group.contains(&self.chosen)).unwrap_or(0);
                self.choose(groups[round(here, groups.len())].start);
            }
            (Command::Export, Some(viewer)) => cx.open(viewer.share()),
            (Command::Lesson, Some(viewer)) => cx.open(viewer.lesson()),
            (Command::Apply, Some(viewer)) => cx.finish(self.on_apply.take(), viewer.steps().to_vec()),
            (Command::Right | Command::Hint | Command::ReadOn, _) if !shows_argument => self.is_reading = true,
            (Command::Left, Some(viewer)) if hides_list && viewer.shows_all() => self.is_reading = false,
            (_, viewer) => {
                self.is_reading |= viewer.as_mut().is_some_and(|viewer| viewer.act(command));
                self.pane.act(command);
            }
        }
    }

    fn offers(&self, command: Command) -> bool {
        match command {
            Command::SearchFurther => self.search.is_none() && !self.stopped && self.stages_done < stages().len(),
            _ if self.steps.is_empty() => false,
            Command::Up | Command::Down => true,
            Command::Right | Command::Hint | Command::ReadOn if !self.shows_argument() => true,
            Command::Left if !self.is_tall => self.is_reading,
            _ => self.viewer.as_ref().is_some_and(|viewer| viewer.offers(command)) && self.pane.offers(command),
        }
    }

    fn bar(&self) -> Vec<Button> {
        let reading = match &self.viewer {
            _ if !self.shows_argument() => buttons![ReadOn = "why"],
            Some(viewer) if viewer.shows_all() => buttons![PageDown = "scroll", Unfold],
            _ => buttons![ReadOn = "read on", PreviousPart, PageDown = "scroll", PageUp = "earlier", Last],
        };
        [buttons![Apply], reading, buttons![NextGroup = "technique", SearchFurther = "Extreme too", Zoom, Lesson]]
            .concat()
    }

    fn least_size(&self) -> Size {
        self.pane.least_size(self.sound.position.rules())
    }

    fn shown(&mut self, cx: &mut Context<Self>) {
        if self.stages_done == 0 && self.offers(Command::SearchFurther) {
            self.search(cx);
        }
    }

    fn back(&mut self, cx: &mut Context<Self>) {
        if self.hides_list() {
            self.is_reading = false;
            self.choose(self.chosen);
        } else {
            cx.close();
        }
    }

    fn mouse(&mut self, mouse: Mouse, _: &mut Context<Self>) {
        match mouse.gesture {
            _ if self.hides_list() => self.pane.wheel(mouse),
            Gesture::Scroll(rows) if self.list_area.contains(mouse.at) => {
                self.choose(self.chosen.saturating_add_signed(rows).min(self.steps.len().saturating_sub(1)));
            }
            Gesture::Click if self.menu.mouse(mouse) => self.choose(self.targets[self.menu.chosen()]),
            _ => self.pane.wheel(mouse),
        }
    }

    fn draw(&mut self, area: Rect, canvas: &mut Canvas) {
        self.is_tall = area.height >= TALL;
        let (theme, page) = (canvas.theme, self.page());
        let mut view = BoardView::from_position(&self.sound.position);
        view.frame = page.as_ref().map(|page| &page.frame);
        let side = self.pane.draw(&mut view, area, canvas);
        let rest = if self.hides_list() {
            widgets::write(&format!("step {} of {}", self.chosen + 1, self.steps.len()), theme.dim, side, canvas)
        } else {
            let rest = widgets::write("All steps", theme.title, side, canvas);
            let rest = widgets::write(&self.status(), theme.dim, rest, canvas);
            self.draw_list(rest, canvas)
        };
        if let Some(page) = &page {
            self.pane.draw_page(page, &view.rules, rest, canvas);
        }
    }
}
