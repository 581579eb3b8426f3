//! Steps, their premises and their frames, and the table of techniques. Data only.

mod claim;
mod corners;
mod difficulty;
mod frame;
pub mod phrases;
mod tangle;
mod technique;
mod technique_set;
mod text;

pub use claim::Claim;
pub use corners::Corners;
pub use difficulty::{Level, Score};
pub use frame::{Frame, Link, Role, Target, Tracing};
pub use technique::{Family, Technique};
pub use technique_set::{DRILLED, Techniques};
pub(crate) use text::say;
pub use text::{Phrase, Text};

use std::collections::BTreeSet;

use crate::board::{
    Candidate, Cell, Clue, ClueId, Digit, Digits, Drawing, House, HouseKind, Notation, Part, Position, Rules, Sum,
};

/// A claim that at least one of some candidates is true.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Premise {
    /// The cell holds one of its candidates.
    Cell(Cell),
    /// The digit is somewhere in the house.
    House(House, Digit),
    /// The puzzle has one solution, so some cell here holds neither of its two digits.
    Deadly(Vec<(Cell, [Digit; 2])>),
    /// The cells that are left of some houses and clues' sums added together each hold a digit, and meet the total.
    Sum(Sum),
    /// The cells that the clue bears on each hold a digit, and its rule holds of them.
    Clue(ClueId),
}

impl Premise {
    /// All that a clue says: its sum, if it has just one.
    pub fn of_clue(rules: &Rules, id: ClueId) -> Self {
        let facts = rules.facts(id);
        if facts.sums.len() == 1 && facts.automaton.is_none() { Self::Sum(Sum::of(id)) } else { Self::Clue(id) }
    }

    /// Every candidate that it could speak of on an empty board.
    pub fn candidates(&self, rules: &Rules) -> Vec<Candidate> {
        let in_cell = |cell: Cell, digits: Digits| digits.iter().map(move |digit| cell.with(digit));
        match self {
            Self::Cell(cell) => in_cell(*cell, rules.digits()).collect(),
            Self::House(house, digit) => rules.cells_of(*house).iter().map(|cell| cell.with(*digit)).collect(),
            Self::Deadly(pattern) => {
                pattern.iter().flat_map(|&(cell, [a, b])| in_cell(cell, rules.digits().without(a).without(b))).collect()
            }
            Self::Clue(id) => rules.facts(*id).reach.iter().flat_map(|&cell| in_cell(cell, rules.digits())).collect(),
            Self::Sum(sum) => sum.cells(rules).into_iter().flat_map(|cell| in_cell(cell, rules.digits())).collect(),
        }
    }
}

/// One deduction, with its proof and its explanation.
#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    pub technique: Technique,
    pub score: Score,
    pub place: Vec<Candidate>,
    pub remove: Vec<Candidate>,
    pub premises: Vec<Premise>,
    /// Where to look. It gives away neither the technique nor the conclusion.
    pub nudge: Frame,
    /// Two or more. The first shows the pattern and the last the conclusion; any between walk the reasoning.
    /// Each is complete by itself, and their texts in order are the whole explanation.
    pub frames: Vec<Frame>,
    /// A chain in Eureka notation.
    pub eureka: Option<String>,
}

impl Step {
    pub fn apply(&self, position: &mut Position) {
        self.remove.iter().for_each(|&candidate| position.remove(candidate));
        self.place.iter().for_each(|&candidate| position.place(candidate));
    }

    /// Whether some of its frames are folded under others.
    pub fn has_outline(&self) -> bool {
        self.frames.iter().any(|frame| frame.depth > 0)
    }

    /// The last picture, under all the words of the main line. What was supposed on the way is no longer on the board,
    /// so the words take the colours that are.
    pub fn at_a_glance(&self) -> Frame {
        let last = self.frames.last().unwrap_or(&self.nudge);
        let told = Vec::from_iter(self.frames.iter().filter(|frame| frame.depth == 0 && !frame.is_preface));
        let parts = told.chunk_by(|_, next| next.runs_on).map(|part| Text::join(part.iter().map(|it| &it.text), " "));
        last.then(Text::paused(&Vec::from_iter(parts)).coloured_as(last))
    }

    /// The candidates that its proof looks at, whether they are still open or not.
    fn candidates_read(&self, position: &Position) -> Vec<Candidate> {
        let read = Vec::from_iter(self.premises.iter().flat_map(|premise| premise.candidates(position.rules())));
        // The last cell of a sum is known without its marks.
        let is_placed = |cell| position.value(cell).is_some() || self.place.iter().any(|it| it.cell == cell);
        if read.iter().all(|it| is_placed(it.cell)) { Vec::new() } else { read }
    }

    /// One of its frames, with the marks that the proof reads and no others.
    pub fn bare(&self, position: &Position, frame: Frame) -> Frame {
        // A single is seen among all the marks.
        if self.technique.is_single() {
            return frame;
        }
        let only = self.marks_shown(position, &frame, &self.candidates_read(position));
        let shown = position.rules().cells().flat_map(|cell| only[cell.index()].iter().map(move |it| cell.with(it)));
        Frame {
            omits_joins: tangle::has_blocked_join(&frame, position.rules()),
            rests_on: shown.filter(|&it| position.has(it)).collect(),
            drawings: self.drawings(position.rules()),
            only: Some(only),
            ..frame
        }
    }

    /// For [`Frame::drawings`]. A clue has a part if the proof reads it, or if it joins lit cells and the words name its rule.
    /// So has a window or a diagonal that is named or lit, or by which alone two lit cells see each other.
    fn drawings(&self, rules: &Rules) -> Option<Box<[Drawing]>> {
        let lit = self.frames.iter().flat_map(|frame| &frame.marks).filter_map(|&(target, _)| match target {
            Target::Cell(cell) | Target::Candidate(Candidate { cell, .. }) => Some(cell),
            Target::House(_) | Target::Digit(_) => None,
        });
        let read = self.premises.iter().flat_map(|premise| match premise {
            Premise::Clue(id) => vec![*id],
            Premise::Sum(sum) => {
                sum.0.iter().filter_map(|it| if let Part::Clue(id, _) = it.0 { Some(id) } else { None }).collect()
            }
            _ => Vec::new(),
        });
        let (lit, read) = (BTreeSet::from_iter(lit), Vec::from_iter(read));
        let words = self.text().plain(rules, Notation::RowColumn);
        let has_part = |&(id, clue): &(ClueId, &Clue)| {
            let is_lit = clue.cells.iter().filter(|cell| lit.contains(cell)).count() >= clue.cells.len().min(2);
            // A sum that was at work would be among the premises.
            let is_unread_sum = rules.facts(id).ties.is_empty() && rules.facts(id).is_more_than_pairs();
            clue.is_cage() || read.contains(&id) || is_lit && !is_unread_sum && clue.rule.is_named_in(&words)
        };
        let clues = Vec::from_iter(rules.clues().filter(has_part).map(|(_, clue)| clue));
        let is_idle = |&house: &House| {
            let own = Vec::from_iter(rules.cells_of(house).iter().copied().filter(|cell| lit.contains(cell)));
            let is_only_tie = |a, b| a != b && rules.shared_houses(a, b).next() == Some(house);
            matches!(rules.kind(house), HouseKind::Extra(_))
                && self.frames.iter().all(|frame| frame.role_of(house).is_none())
                && !self.premises.iter().any(|it| matches!(*it, Premise::House(own, _) if own == house))
                && !own.iter().any(|&a| own.iter().any(|&b| is_only_tie(a, b)))
                && !words.to_lowercase().contains(&rules.house_name(house, Notation::RowColumn).to_lowercase())
        };
        let idle = Vec::from_iter(rules.houses().filter(is_idle).map(|house| rules.cells_of(house)));
        let drawings = |has_cages: bool| {
            rules.drawings_of(
                |clue| clues.contains(&clue) && (has_cages || !clue.is_cage()),
                |cells| !idle.contains(&cells),
            )
        };
        // Cages are the board's own walls, so they go all together, and only where other clues go.
        let are_cages_at_work =
            rules.clues().any(|(id, it)| it.is_cage() && (read.contains(&id) || it.rule.is_named_in(&words)));
        let with_cages = drawings(true);
        (with_cages != rules.drawings()).then(|| if are_cages_at_work { with_cages } else { drawings(false) }.into())
    }

    /// For [`Frame::only`]: the marks that its proof reads. A set is seen among those of its house.
    fn marks_shown(&self, position: &Position, frame: &Frame, read: &[Candidate]) -> Vec<Digits> {
        let (rules, family) = (position.rules(), self.technique.properties().family);
        let digits = self.premises.iter().map(|it| if let Premise::House(_, digit) = it { Some(*digit) } else { None });
        let lone = digits.collect::<Option<Digits>>().and_then(Digits::single);
        let (inside, outside): (Vec<Candidate>, Vec<Candidate>) =
            self.remove.iter().partition(|victim| read.iter().any(|it| it.cell == victim.cell));
        // Until the conclusion is shown, the player may want to find it.
        let sought = outside.iter().filter(|_| !frame.shows(Role::Remove)).map(|victim| victim.digit);
        let mut marks = vec![sought.chain(lone).collect::<Digits>(); rules.cell_count()];
        read.iter().chain(&inside).for_each(|it| marks[it.cell.index()].insert(it.digit));
        // A cell that showed only the marks that it loses would seem to be left empty, and more so beside one that did not.
        let losers = || outside.chunk_by(|a, b| a.cell == b.cell).map(|lost| (lost[0].cell, lost.len()));
        let are_few = losers().all(|(cell, lost)| position.candidates(cell).len() <= lost + 5);
        for (cell, _) in losers().filter(|_| are_few && lone.is_none() && frame.shows(Role::Remove)) {
            marks[cell.index()] |= position.candidates(cell);
        }
        for house in
            rules.houses().filter(|&it| family == Family::Sets && lone.is_none() && frame.role_of(it).is_some())
        {
            rules.cells_of(house).iter().for_each(|cell| marks[cell.index()] = rules.digits());
        }
        marks
    }

    /// The whole explanation as one paragraph.
    pub fn text(&self) -> Text {
        Text::join(self.frames.iter().map(|frame| frame.text.clone()), " ")
    }
}
