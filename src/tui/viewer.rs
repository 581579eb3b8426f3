//! The one way of reading steps: hints, why, paths, the list of steps, drills, lessons and reviews all turn its pages.

use super::board::BoardView;
use super::prelude::*;
use crate::board::Position;
use crate::game::Stage;
use crate::step::{Step, Text, phrases, say};

/// What comes before the first step's frames.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lead {
    None,
    /// The whole step on one page, which a screen may replace with words of its own.
    Glance,
    /// Where to look, and then the technique's name.
    Hint,
    /// Only where to look, since the name is known.
    NamedHint,
}

/// One step or more, and the part of them that is on show.
#[derive(Clone, Debug)]
pub struct Viewer {
    lead: Lead,
    steps: Vec<Step>,
    /// The position before each step, and then the one after the last.
    positions: Vec<Position>,
    step: usize,
    /// A frame of the step. The lead's pages lie below 0.
    part: isize,
    /// Reading on goes link by link, and not from the pattern straight to the whole argument.
    is_walking: bool,
}

impl Viewer {
    pub fn new(start: Position, step: Step, lead: Lead) -> Self {
        let mut viewer = Self { lead, steps: Vec::new(), positions: vec![start], step: 0, part: 0, is_walking: false };
        viewer.part = viewer.opening();
        viewer.extend([step]);
        viewer
    }

    /// `None` if there are no steps.
    pub fn through(start: Position, steps: Vec<Step>, lead: Lead) -> Option<Self> {
        let mut steps = steps.into_iter();
        let mut viewer = Self::new(start, steps.next()?, lead);
        viewer.extend(steps);
        Some(viewer)
    }

    /// Adds steps that go on from the [`end`](Self::end).
    pub fn extend(&mut self, steps: impl IntoIterator<Item = Step>) {
        for step in steps {
            let mut after = self.end().clone();
            step.apply(&mut after);
            self.positions.push(after);
            self.steps.push(step);
        }
    }

    fn opening(&self) -> isize {
        match self.lead {
            Lead::None => 0,
            Lead::Glance | Lead::NamedHint => -1,
            Lead::Hint => -2,
        }
    }

    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// Which step is on show, from 0.
    pub fn index(&self) -> usize {
        self.step
    }

    pub fn step(&self) -> &Step {
        &self.steps[self.step]
    }

    /// The board before the step on show.
    pub fn position(&self) -> &Position {
        &self.positions[self.step]
    }

    /// The board after the last step.
    pub fn end(&self) -> &Position {
        &self.positions[self.steps.len()]
    }

    /// Whether one of the step's own frames is on show, rather than the lead.
    pub fn has_begun(&self) -> bool {
        self.part >= 0
    }

    /// How many of the step's frames are still to come.
    pub fn parts_left(&self) -> usize {
        self.step().frames.len().saturating_add_signed(-self.part - 1).min(self.step().frames.len())
    }

    /// Whether the whole argument is on show, with its conclusion.
    pub fn shows_all(&self) -> bool {
        self.parts_left() == 0 || self.lead == Lead::Glance && !self.has_begun()
    }

    /// The depth in the outline of a part. The lead's pages are on its main line.
    fn depth(&self, part: isize) -> usize {
        usize::try_from(part).ok().and_then(|part| self.step().frames.get(part)).map_or(0, |frame| frame.depth)
    }

    /// Whether the part sums up a case that is folded under it.
    fn is_folded(&self, part: isize) -> bool {
        self.depth(part + 1) > self.depth(part)
    }

    /// The frames that lead up to the one on show, the nearest first, with every finished case folded away.
    fn outline_so_far(&self) -> impl Iterator<Item = isize> {
        let mut deepest = self.depth(self.part);
        (0..self.part).rev().filter(move |&part| {
            deepest = deepest.min(self.depth(part));
            self.depth(part) == deepest
        })
    }

    /// "part 3/8", or inside a case "part 3/8, move 2".
    fn place(&self) -> String {
        let on_main_line = |parts: isize| (0..parts).filter(|&part| self.depth(part) == 0).count();
        let (depth, all) = (self.depth(self.part), self.step().frames.len().cast_signed());
        let moves = self.outline_so_far().take_while(|&part| self.depth(part) == depth).count() + 1;
        let inside = if depth > 0 { format!(", move {moves}") } else { String::new() };
        format!("part {}/{}{inside}", on_main_line(self.part + 1), on_main_line(all))
    }

    /// How much of a hint has been given.
    pub fn stage(&self) -> Stage {
        match self.part {
            -1 if self.lead == Lead::Hint => Stage::Name,
            ..0 => Stage::Where,
            0 => Stage::Pattern,
            _ => Stage::Conclusion,
        }
    }

    pub fn go_to(&mut self, step: usize) {
        (self.step, self.part, self.is_walking) = (step.min(self.steps.len() - 1), 0, false);
    }

    /// Where a command leads: `None` if it is not one for the viewer, and the same place if there is no further to go.
    fn reach(&self, command: Command) -> Option<(usize, isize)> {
        let (step, part, last) = (self.step, self.part, self.steps.len() - 1);
        let end_of = |step: usize| (step, self.steps[step].frames.len().cast_signed() - 1);
        let (at_start, at_end) = (part == 0, (step, part) == end_of(step));
        let next_step = if step < last { (step + 1, 0) } else { (step, part) };
        let next_part = (part + 1..).find(|&next| self.depth(next) <= self.depth(part))?;
        let mut earlier = self.outline_so_far();
        Some(match command {
            Command::Unfold if at_end && part > 1 => (step, 0),
            Command::Unfold if self.is_folded(part) => (step, part + 1),
            Command::Unfold => (step, earlier.find(|&above| self.depth(above) < self.depth(part)).unwrap_or(part)),
            Command::Right | Command::ReadOn | Command::Hint if at_start && !self.is_walking => end_of(step),
            Command::NextPart | Command::Right | Command::ReadOn | Command::Hint if !at_end => (step, next_part),
            Command::NextPart | Command::Right | Command::ReadOn | Command::Hint | Command::Down => next_step,
            Command::PreviousPart | Command::Left | Command::ReadBack if at_start && step > 0 => end_of(step - 1),
            Command::PreviousPart | Command::Left | Command::ReadBack => {
                (step, earlier.next().unwrap_or(self.opening().max(part - 1)))
            }
            Command::Up => step.checked_sub(1).map_or((step, part), |step| (step, 0)),
            // A second press goes on to the first or the last step.
            Command::First => (if at_start { 0 } else { step }, 0),
            Command::Last => end_of(if at_end { last } else { step }),
            _ => return None,
        })
    }

    /// False only of a command of its own that would lead nowhere.
    pub fn offers(&self, command: Command) -> bool {
        self.reach(command) != Some((self.step, self.part))
    }

    /// Says whether the command turned a page.
    pub fn act(&mut self, command: Command) -> bool {
        let reached = self.reach(command).filter(|_| self.offers(command));
        let Some((step, part)) = reached else { return false };
        self.is_walking = step == self.step && part >= 0 && (self.is_walking || command == Command::Unfold);
        (self.step, self.part) = (step, part);
        true
    }

    pub fn lesson(&self) -> Route {
        Route::lesson(self.step().technique)
    }

    pub fn share(&self) -> Route {
        Route::share(self.position(), self.step().into())
    }

    pub fn page(&self) -> Page {
        let step = self.step();
        let line = |part: isize| {
            let frame = &step.frames[part.cast_unsigned()];
            let mark = match (self.is_folded(part), self.depth(part) < self.depth(self.part)) {
                (false, _) => "",
                (true, true) => "[-] ",
                (true, false) => "[+] ",
            };
            say!("{}{}{}", "> ".repeat(frame.depth), mark, &frame.text)
        };
        let page = |frame| Page {
            is_argument: true,
            ..Page::of_frame(Tone::Plain, step.technique.name(), step.bare(self.position(), frame))
        };
        if self.shows_all() {
            return Page {
                conclusion: Some(phrases::conclusion(&step.place, &step.remove)),
                eureka: step.eureka.clone(),
                hides_eureka: !self.is_walking,
                ..page(step.at_a_glance())
            };
        }
        let Ok(part) = usize::try_from(self.part) else {
            let title = if self.stage() == Stage::Where { "Where to look" } else { step.technique.name() };
            return Page::of_frame(Tone::Plain, title, step.nudge.clone());
        };
        let mut earlier: Vec<_> = self.outline_so_far().map(line).collect();
        earlier.reverse();
        let buttons = match self.depth(self.part) {
            _ if self.is_folded(self.part) => buttons![Unfold = "see each move"],
            0 => Vec::new(),
            _ => buttons![Unfold = "fold this case"],
        };
        Page {
            subtitle: (part > 0 || self.is_walking).then(|| self.place()),
            earlier: Text::join(earlier, "\n"),
            buttons,
            ..page(step.frames[part].clone())
        }
    }

    /// The board that goes with a [`page`](Self::page).
    pub fn board<'a>(&self, page: &'a Page) -> BoardView<'a> {
        BoardView { frame: Some(&page.frame), ..BoardView::from_position(self.position()) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::budget::Budget;
    use crate::formats::puzzle_line;
    use crate::logic;
    use crate::step::{Frame, Techniques};

    /// Two steps of three frames each.
    fn viewer(lead: Lead) -> Viewer {
        let start = puzzle_line::read("1.3..4.2.1.3..2.").unwrap();
        let mut steps = logic::path(&start, Techniques::ALL, &Budget::unlimited()).unwrap().steps;
        steps.truncate(2);
        steps.iter_mut().for_each(|step| step.frames.resize(3, Default::default()));
        Viewer::through(start, steps, lead).unwrap()
    }

    #[test]
    fn a_hint_unfolds_in_stages_and_names_its_technique_second() {
        let mut hint = viewer(Lead::Hint);
        let name = hint.step().technique.name();
        for expected in [(1, "Where to look", 3), (2, name, 3), (3, name, 2), (4, name, 0)] {
            assert_eq!((hint.stage().number(), hint.page().title, hint.parts_left()), expected);
            hint.act(Command::Hint);
        }
        hint.go_to(0);
        assert!(hint.act(Command::Hint) && hint.act(Command::Unfold) && hint.act(Command::Hint));
        assert_eq!(hint.page().subtitle.unwrap(), "part 2/3");
        while hint.act(Command::PreviousPart) {}
        assert_eq!((hint.index(), &hint.page().frame), (0, &hint.step().nudge));
    }

    #[test]
    fn a_case_is_skipped_unless_it_is_unfolded() {
        let mut net = viewer(Lead::None);
        let frame = |(depth, words): (usize, &'static str)| Frame { depth, ..Frame::new(say!("{}", words)) };
        net.steps[0].frames = [(0, "A."), (0, "B."), (1, "C."), (1, "D."), (0, "E.")].map(frame).into();
        let mut after = |command| {
            assert!(net.act(command));
            let (page, plain) = (net.page(), |text: &Text| text.plain(net.position().rules(), Default::default()));
            format!("{} | {} | {}", page.subtitle.unwrap_or_default(), plain(&page.earlier), plain(&page.frame.text))
        };
        after(Command::NextPart);
        assert_eq!(after(Command::NextPart), " |  | A. B. E.");
        assert_eq!(after(Command::PreviousPart), "part 2/3 | A. | B.");
        after(Command::Unfold);
        assert_eq!(after(Command::NextPart), "part 2/3, move 2 | A.\n[-] B.\n> C. | D.");
        assert_eq!(after(Command::Unfold), "part 2/3 | A. | B.");
    }

    #[test]
    fn a_second_jump_goes_on_to_the_last_step_and_no_further() {
        let mut walk = viewer(Lead::None);
        assert!(walk.act(Command::Last) && walk.index() == 0);
        assert!(walk.act(Command::Last) && walk.index() == 1);
        assert!(!walk.offers(Command::NextPart) && !walk.offers(Command::Down) && walk.offers(Command::Undo));
    }
}
