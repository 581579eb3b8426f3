//! Every step that is available now, grouped by technique.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;

use crate::board::Position;
use crate::game::SoundPosition;
use crate::logic;
use crate::step::{Family, Level, Step, Techniques};
use crate::tui::board::BoardView;
use crate::tui::prelude::*;
use crate::tui::viewer::{Lead, Viewer};
use crate::tui::widgets::BoardPane;

/// The search goes up the ladder in stages, so that the simple steps show at once.
fn stages() -> Vec<Techniques> {
    let as_far_as = |last| Techniques::ALL.iter().filter(|&technique| technique <= last).collect();
    let levels = [Level::Easy, Level::Medium, Level::Hard, Level::Expert].map(Techniques::up_to);
    let rest = Techniques::ALL.filter(|technique| technique.properties().family == Family::LastResorts).iter();
    levels.into_iter().chain(rest.map(as_far_as)).collect()
}

/// Later stages are slow and find a way to almost anything, so they wait to be asked unless nothing else applies.
const STAGES_UNASKED: usize = 4;

pub struct AllSteps {
    sound: SoundPosition,
    /// Each with the number of cells that it opens up.
    steps: Vec<(Step, usize)>,
    chosen: usize,
    /// The chosen step.
    viewer: Option<Viewer>,
    stages_done: usize,
    search: Option<Job>,
    /// A stage reached its work limit.
    stopped: bool,
    on_apply: Option<Reply<Vec<Step>>>,
    menu: Menu,
    list_area: Rect,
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

/// A row of the list. Only the chosen technique has its steps listed.
enum Row {
    Technique(Range<usize>),
    Step(usize),
}

impl AllSteps {
    pub fn new(sound: SoundPosition, on_apply: Reply<Vec<Step>>) -> Self {
        Self {
            sound,
            steps: Vec::new(),
            chosen: 0,
            viewer: None,
            stages_done: 0,
            search: None,
            stopped: false,
            on_apply: Some(on_apply),
            menu: Menu::default(),
            list_area: Rect::ZERO,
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
            let kept = screen.viewer.as_ref().filter(|viewer| screen.chosen > 0 || viewer.has_begun());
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

    fn rows(&self) -> Vec<Row> {
        let rows = |group: Range<usize>| {
            let listed = if group.contains(&self.chosen) { group.clone() } else { 0..0 };
            [Row::Technique(group)].into_iter().chain(listed.map(Row::Step))
        };
        self.groups().into_iter().flat_map(rows).collect()
    }

    fn choose(&mut self, index: usize) {
        self.chosen = index;
        self.viewer =
            self.steps.get(index).map(|(step, _)| Viewer::new(self.sound.position.clone(), step.clone(), Lead::Glance));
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
        let opens = |index: usize| format!(" {}{}", theme.glyph("→", ">"), self.steps[index].1);
        match row {
            Row::Technique(group) => {
                let (technique, count) = (self.steps[group.start].0.technique, opens(group.start));
                let room = width.saturating_sub(count.chars().count());
                let name =
                    Span::styled(format!("{:room$.room$}", technique.name()), theme.chart(technique.level() as usize));
                Line::from(vec![name, Span::styled(count, theme.dim)])
            }
            Row::Step(index) => {
                let Step { place, remove, .. } = &self.steps[*index].0;
                let signed = place.iter().map(|c| (c, "=")).chain(remove.iter().map(|c| (c, theme.glyph("≠", "<>"))));
                let name = |cell| self.sound.position.rules().cell_name(cell, canvas.settings.notation);
                let all: Vec<_> = signed.map(|(c, sign)| format!(" {}{sign}{}", name(c.cell), c.digit)).collect();
                let (opens, more) = (opens(*index), theme.glyph("…", "+"));
                let room = width.saturating_sub(opens.chars().count());
                let words = |shown: usize| all[..shown].concat() + if shown < all.len() { more } else { "" };
                let words = words((1..=all.len()).rfind(|&shown| words(shown).chars().count() <= room).unwrap_or(1));
                Line::from(vec![Span::styled(format!("{words:room$}"), theme.text), Span::styled(opens, theme.dim)])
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

impl Screen for AllSteps {
    const KEYS: &Layer = layers::STEPS;
    const ABOUT: &[&str] = &[
        "The number beside a step is how many cells it opens up: those that it fills, and those that then follow by easy and medium steps.",
    ];

    fn act(&mut self, command: Command, cx: &mut Context<Self>) {
        let round = |place: usize, len: usize| (place + len).saturating_add_signed(command.direction()) % len;
        match (command, &mut self.viewer) {
            (Command::SearchFurther, _) => self.search(cx),
            (Command::Up | Command::Down, _) => self.choose(round(self.chosen, self.steps.len())),
            (Command::NextGroup | Command::PreviousGroup, _) => {
                let groups = self.groups();
                let here = groups.iter().position(|group| group.contains(&self.chosen)).unwrap_or(0);
                self.choose(groups[round(here, groups.len())].start);
            }
            (Command::Lesson, Some(viewer)) => cx.open(viewer.lesson()),
            (Command::Apply, Some(viewer)) => cx.finish(self.on_apply.take(), viewer.steps().to_vec()),
            (_, viewer) => {
                viewer.as_mut().map(|viewer| viewer.act(command));
                self.pane.act(command);
            }
        }
    }

    fn offers(&self, command: Command) -> bool {
        match command {
            Command::SearchFurther => self.search.is_none() && !self.stopped && self.stages_done < stages().len(),
            _ => !self.steps.is_empty() && self.pane.offers(command),
        }
    }

    fn bar(&self) -> Vec<Button> {
        let mut bar = buttons![Apply, Right = "walk", PageDown = "scroll", PageUp = "earlier"];
        if self.viewer.as_ref().is_some_and(Viewer::has_begun) {
            bar.extend(buttons![Left = "back", Last]);
        }
        [bar, buttons![NextGroup = "technique", SearchFurther, Zoom, Lesson]].concat()
    }

    fn least_size(&self) -> Size {
        self.pane.least_size(self.sound.position.rules())
    }

    fn shown(&mut self, cx: &mut Context<Self>) {
        if self.stages_done == 0 && self.offers(Command::SearchFurther) {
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
            _ => self.pane.wheel(mouse),
        }
    }

    fn draw(&mut self, area: Rect, canvas: &mut Canvas) {
        let none = || Page::new(Tone::Warning, "No step", "All is right so far, but no technique in use applies here.");
        let page =
            self.viewer.as_ref().map(Viewer::page).or_else(|| (self.search.is_none() && !self.stopped).then(none));
        let mut view = BoardView::from_position(&self.sound.position);
        view.frame = page.as_ref().map(|page| &page.frame);
        let side = self.pane.draw(&mut view, area, canvas);
        canvas.put(Line::styled(canvas.theme.glyph("→ cells", "> cells"), canvas.theme.dim).right_aligned(), side);
        let rest = widgets::write("All steps", canvas.theme.title, side, canvas);
        let rest = widgets::write(&self.status(), canvas.theme.dim, rest, canvas);
        let rest = self.draw_list(rest, canvas);
        if let Some(page) = &page {
            self.pane.draw_page(page, &view.rules, rest, canvas);
        }
    }
}
