//! Why a mark does not fit a clue that is no plain sum, as a person would put it.
//!
//! The clue's automaton finds that a mark goes. The reason is worked out afresh here, so it is true or it is not given.

mod ends;
mod outside;
mod pill;
mod quadruple;

pub use self::outside::is_above_the_stairs;
use super::words::sentences;
use crate::board::{Argument, Candidate, Cell, CellSet, Clue, ClueId, Digits, Narrow, Position, Rules};
use crate::step::phrases::or;
use crate::step::{Phrase, Role, Text, say};

/// More reasons than this are not read.
const MOST_TOLD: usize = 2;
/// More cells than this are sooner found by their colour.
const MOST_NAMED: usize = 3;

/// A clue, and the digits that its cells may hold.
#[derive(Clone)]
pub struct Trial<'a> {
    rules: &'a Rules,
    id: ClueId,
    clue: &'a Clue,
    marks: [Digits; 81],
    supposed: Option<Candidate>,
}

struct Reason {
    /// It names no supposed mark, so that marks which fail alike are told together.
    clause: Text,
    /// How near it comes, and a sentence that shows so. That of the nearest mark holds for them all.
    miss: Option<(usize, Text)>,
}

impl From<Text> for Reason {
    fn from(clause: Text) -> Self {
        Self { clause, miss: None }
    }
}

impl Reason {
    fn after(self, opening: Text) -> Text {
        sentences([say!("{}{}.", opening, self.clause)].into_iter().chain(self.miss.map(|miss| miss.1)))
    }
}

/// The reasons why some marks go.
pub struct Reasons {
    pub text: Text,
    /// Whether it gives each mark's own reason.
    pub is_whole: bool,
}

impl<'a> Trial<'a> {
    /// `open` gives the digits of the cells that are empty.
    pub fn new(position: &'a Position, id: ClueId, open: &dyn Fn(Cell) -> Digits) -> Self {
        let (rules, mut marks) = (&**position.rules(), [Digits::NONE; 81]);
        for &cell in &rules.facts(id).reach {
            marks[cell.index()] = position.value(cell).map_or_else(|| open(cell), Digits::only);
        }
        Self { rules, id, clue: rules.clue(id), marks, supposed: None }
    }

    fn marks(&self, cell: Cell) -> Digits {
        self.marks[cell.index()]
    }

    fn supposing(&self, mark: Candidate) -> Self {
        let (mut marks, facts) = (self.marks, self.rules.facts(self.id));
        for other in facts.reach.iter().map(|cell| cell.with(mark.digit)) {
            if self.rules.clash_house(mark, other).is_some() || facts.clash(mark, other) {
                marks[other.cell.index()].remove(mark.digit);
            }
        }
        marks[mark.cell.index()] = Digits::only(mark.digit);
        Self { marks, supposed: Some(mark), ..*self }
    }

    fn failure(&self) -> Option<Reason> {
        if let Some(&cell) = self.clue.cells.iter().find(|&&cell| self.marks(cell).is_empty()) {
            return Some(say!("{} has no mark left", cell).into());
        }
        match self.clue.rule.argument? {
            Argument::BetweenEnds => self.by_ends(true),
            Argument::OutsideEnds => self.by_ends(false),
            Argument::Sight => self.by_sight(),
            Argument::Crusts => self.by_crusts(),
            Argument::FirstDigit => self.by_first_digit(),
            Argument::Places => self.by_places(),
            Argument::Shaft => self.by_shaft(),
        }
    }

    /// Why it cannot be met at all, after an opening such as "Without a 2, ".
    pub fn why_never(&self, opening: Text) -> Option<Text> {
        Some(self.failure()?.after(opening))
    }

    /// `None` if no mark has a reason. They are drawn in `role`, which is red if they are gone for good.
    pub fn why_not(&self, lost: &[Candidate], role: Role) -> Option<Reasons> {
        let mut groups: Vec<(Reason, Vec<Candidate>)> = Vec::new();
        for &mark in lost {
            let Some(new) = self.supposing(mark).failure() else { continue };
            let Some((reason, marks)) = groups.iter_mut().find(|group| group.0.clause == new.clause) else {
                groups.push((new, vec![mark]));
                continue;
            };
            reason.miss = reason.miss.take().into_iter().chain(new.miss).min_by_key(|miss| miss.0);
            marks.push(mark);
        }
        groups.sort_by_key(|group| std::cmp::Reverse(group.1.len()));
        let have_reasons = groups.iter().map(|group| group.1.len()).sum::<usize>() == lost.len();
        let (has_any, is_whole) = (!groups.is_empty(), have_reasons && groups.len() <= MOST_TOLD);
        let told = groups.into_iter().take(if is_whole { MOST_TOLD } else { 1 });
        let told = told.map(|(reason, marks)| reason.after(say!("With {}, ", named(&marks, lost, role).role(role))));
        let others = if role == Role::Remove { "other red marks" } else { "others" };
        let fate = if have_reasons { "fail likewise" } else { "are in no way to fill it" };
        let rest = (!is_whole).then(|| say!("The {} {}.", others.role(role), fate));
        has_any.then(|| Reasons { text: sentences(told.chain(rest)), is_whole })
    }
}

/// Some of the marks that are lost.
fn named(marks: &[Candidate], lost: &[Candidate], role: Role) -> Text {
    let (digits, is_red) = (Digits::of(marks), role == Role::Remove);
    let are_many = !matches!(alike(marks)[..], [(_, cells)] if cells.len() <= MOST_NAMED);
    match lost.iter().filter(|it| digits.contains(it.digit)).count() == marks.len() && is_red && are_many {
        true if marks.len() == lost.len() && digits.len() > 2 => say!("any red mark"),
        true => say!("any red {}", or(digits)),
        false => in_cells(marks),
    }
}

/// "1 or 9 in r1c1 or r1c2, or 5 in r1c3"
pub fn in_cells(marks: &[Candidate]) -> Text {
    Text::join(alike(marks).into_iter().map(|(digits, cells)| say!("{} in {}", or(digits), or(cells.iter()))), ", or ")
}

/// The marks in groups, each of some digits that are in the same cells.
pub fn alike(marks: &[Candidate]) -> Vec<(Digits, Narrow)> {
    let cells = |digit| Narrow::from_cells(marks.iter().filter(|it| it.digit == digit).map(|it| it.cell));
    let (mut left, mut groups) = (Digits::of(marks), Vec::new());
    while let Some(first) = left.first() {
        let digits: Digits = left.iter().filter(|&digit| cells(digit) == cells(first)).collect();
        groups.push((digits, cells(first)));
        left -= digits;
    }
    groups
}
