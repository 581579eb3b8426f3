//! The junior Exocet: two base cells whose digits must appear again in two target cells of their band.

use std::cmp::Reverse;
use std::rc::Rc;

use super::{View, has_ordinary_boxes, mates};
use crate::board::{Candidate, Cell, CellSet, Digit, Digits, House, Position};
use crate::logic::board::Board;
use crate::logic::chains::cases;
use crate::logic::effects::Effects;
use crate::logic::explanation::{Explanation, conclude, look_at_house};
use crate::logic::guarded::{Case, Guarded};
use crate::logic::sink::{Flow, Sink};
use crate::step::phrases::{a, and, houses, number, or};
use crate::step::{Frame, Phrase, Premise, Role, Target, Text, say};

const MOST_IN_CHAINS: usize = 12;
/// Of those found first. Real puzzles have one or two.
const MOST_KEPT: usize = 8;
const BASE: Role = Role::Base;
const TARGET: Role = Role::Pivot;

/// Told as if the base lay in a row.
#[derive(Clone)]
struct Exocet {
    view: View,
    row: usize,
    /// The column that passes the base in its box, and then those of the targets.
    cross_lines: [usize; 3],
    target_rows: [usize; 2],
    digits: Digits,
    /// For each of the digits, the fewest lines that hold its places in the cross-lines outside the band.
    covers: Vec<(Digit, Vec<House>)>,
}

/// If any of `given` is true, one of `then` holds.
#[derive(Clone)]
struct Implication {
    given: Vec<Candidate>,
    then: Vec<Case>,
    reason: Reason,
}

#[derive(Clone, Copy)]
enum Reason {
    BaseToTarget,
    TargetToBase,
    TargetsDiffer,
    /// A base digit with one cover would need both targets.
    OneCover,
    /// A base digit is in this cover where a cross-line meets it.
    Cover(House),
    /// A target's digit is in this line of the band, beside the other target's cross-line.
    Mirror(House, Digit),
}

pub fn find<S: CellSet>(board: &Board<S>, sink: &mut Sink) -> Flow {
    sink.budget.spend(board.pass_cost() * 4)?;
    let (position, patterns) = (board.position(), all(board));
    let strangers = |pattern: &Exocet| {
        Effects::removing(board.candidates_in(S::from_cells(pattern.targets()), board.rules.digits() - pattern.digits))
    };
    let mut basic: Vec<_> = patterns.iter().map(|pattern| (pattern, strangers(pattern))).collect();
    basic.sort_by_key(|(_, effects)| Reverse(effects.remove.len()));
    for (pattern, effects) in basic {
        sink.offer(0, effects, |effects| {
            let mut told = pattern.tell(position, None);
            let reason = say!("A target has no room for any digit but {}.", or(pattern.digits));
            told.frames.push(conclude(&pattern.picture(), reason, effects));
            told
        })?;
    }
    for pattern in patterns.iter() {
        for implication in pattern.implications(position).into_iter().filter(|it| it.then.is_empty()) {
            sink.offer(0, Effects::removing(implication.given.clone()), |effects| {
                let mut told = pattern.tell(position, Some(implication.reason));
                let reason = pattern.because(&implication);
                let reason = match implication.reason {
                    Reason::OneCover => reason,
                    _ => say!("{} But there is no such place for {}.", reason, a(implication.given[0].digit)),
                };
                told.frames.push(conclude(&pattern.picture(), reason, effects));
                told
            })?;
        }
    }
    let links: Vec<_> = links(board).into_iter().filter(|link| link.cases.len() > 1).collect();
    cases::find(board, sink, &links, MOST_IN_CHAINS)
}

pub(super) fn links<S: CellSet>(board: &Board<S>) -> Vec<Guarded> {
    let mut links: Vec<Guarded> = Vec::new();
    for pattern in all(board).iter().cloned().map(Rc::new) {
        for Implication { given, then, reason } in pattern.implications(board.position()) {
            for given in given {
                let link = pattern.link(Implication { given: vec![given], then: then.clone(), reason });
                links.extend(links.iter().all(|known| known.cases != link.cases).then_some(link));
            }
        }
    }
    links
}

fn all<S: CellSet>(board: &Board<S>) -> Rc<Vec<Exocet>> {
    board.remembered(|| {
        let mut found = Vec::new();
        if has_ordinary_boxes(board.rules) {
            for view in [View::Upright, View::Turned] {
                (0..81).for_each(|at| search(board.position(), view, at / 9, at % 9, &mut found));
            }
        }
        found.truncate(MOST_KEPT);
        found
    })
}

/// Whether the cell holds the digit, or still can.
fn is_live(position: &Position, cell: Cell, digit: Digit) -> bool {
    position.has(cell.with(digit)) || position.value(cell) == Some(digit)
}

/// The third line of a band.
fn third(one: usize, other: usize) -> usize {
    one / 3 * 9 + 3 - one - other
}

/// Those whose base is the two cells beside this one.
fn search(position: &Position, view: View, row: usize, column: usize, found: &mut Vec<Exocet>) {
    let [first, second] = mates(column).map(|column| position.candidates(view.cell(row, column)));
    let digits = first | second;
    if first.len() < 2 || second.len() < 2 || !matches!(digits.len(), 3 | 4) {
        return;
    }
    let targets = |stack: usize| {
        let cells = mates(row).into_iter().flat_map(move |row| (stack * 3..stack * 3 + 3).map(move |at| (row, at)));
        cells.filter(move |&(own, column)| {
            !(position.candidates(view.cell(own, column)) & digits).is_empty()
                && !digits.iter().any(|digit| is_live(position, view.cell(third(row, own), column), digit))
        })
    };
    let [near, far] = mates(column / 3);
    for (one, other) in targets(near).flat_map(|one| targets(far).map(move |other| (one, other))) {
        let (cross_lines, target_rows) = ([column, one.1, other.1], [one.0, other.0]);
        let pattern = Exocet { view, row, cross_lines, target_rows, digits, covers: Vec::new() };
        let covers = digits.iter().map(|digit| Some((digit, pattern.cover(position, digit)?))).collect::<Option<_>>();
        found.extend(covers.map(|covers| Exocet { covers, ..pattern }));
    }
}

impl Exocet {
    fn base(&self) -> [Cell; 2] {
        mates(self.cross_lines[0]).map(|column| self.view.cell(self.row, column))
    }

    fn targets(&self) -> [Cell; 2] {
        [0, 1].map(|which| self.view.cell(self.target_rows[which], self.cross_lines[which + 1]))
    }

    fn rows_outside(&self) -> impl Iterator<Item = usize> {
        (0..9).filter(|row| row / 3 != self.row / 3)
    }

    /// One or two lines, with as few cross-lines among them as can be, or `None` if it takes three.
    fn cover(&self, position: &Position, digit: Digit) -> Option<Vec<House>> {
        let view = self.view;
        let places = self.cross_lines.map(|column| {
            let rows = self.rows_outside().filter(|&row| is_live(position, view.cell(row, column), digit));
            rows.map(|row| 1u32 << row).sum::<u32>()
        });
        // A choice has a bit for each cross-line that is its own cover. Rows must cover the others.
        let rows =
            |choice: u32| (0..3).filter(|line| choice >> line & 1 == 0).fold(0, |rows, line| rows | places[line]);
        let size = |choice: u32| choice.count_ones() + rows(choice).count_ones();
        let best = [0, 1, 2, 4, 3, 5, 6].into_iter().min_by_key(|&choice| size(choice))?;
        matches!(size(best), 1 | 2).then(|| {
            let across = (0..9).filter(|row| rows(best) >> row & 1 == 1).map(|row| view.row(row));
            let along = (0..3).filter(|line| best >> line & 1 == 1).map(|line| view.column(self.cross_lines[line]));
            across.chain(along).collect()
        })
    }

    fn implications(&self, position: &Position) -> Vec<Implication> {
        let (view, base, targets) = (self.view, self.base(), self.targets());
        let mut all = Vec::new();
        for &(digit, ref cover) in &self.covers {
            let open = |cells: &[Cell]| -> Vec<Candidate> {
                cells.iter().map(|cell| cell.with(digit)).filter(|&it| position.has(it)).collect()
            };
            let mut imply = |given: &[Cell], then: &[Cell], case: fn(Candidate) -> Case, reason| {
                if !open(given).is_empty() && then.iter().all(|&cell| position.value(cell) != Some(digit)) {
                    all.push(Implication {
                        given: open(given),
                        then: open(then).into_iter().map(case).collect(),
                        reason,
                    });
                }
            };
            if cover.len() == 1 {
                imply(&[base, targets].concat(), &[], Case::Is, Reason::OneCover);
                continue;
            }
            imply(&base, &targets, Case::Is, Reason::BaseToTarget);
            imply(&targets, &base, Case::Is, Reason::TargetToBase);
            if open(&targets).len() == 2 {
                imply(&targets[..1], &targets[1..], Case::IsNot, Reason::TargetsDiffer);
            }
            for which in [0, 1] {
                let row = third(self.row, self.target_rows[which]);
                let mirror = mates(self.cross_lines[2 - which]).map(|column| view.cell(row, column));
                imply(&[targets[which]], &mirror, Case::Is, Reason::Mirror(view.row(row), digit));
            }
            for row in self.rows_outside().filter(|&row| cover.contains(&view.row(row))) {
                let (crossings, line) = (self.cross_lines.map(|column| view.cell(row, column)), view.row(row));
                if open(position.rules().cells_of(line)).len() > open(&crossings).len() {
                    imply(&base, &crossings, Case::Is, Reason::Cover(line));
                }
            }
        }
        all
    }

    fn premises(&self, reason: Option<Reason>) -> Vec<Premise> {
        let lines = self.cross_lines.map(|column| self.view.column(column));
        let digits = self.digits.iter().flat_map(|digit| lines.map(|line| Premise::House(line, digit)));
        let mirror =
            if let Some(Reason::Mirror(line, digit)) = reason { Some(Premise::House(line, digit)) } else { None };
        self.base().map(Premise::Cell).into_iter().chain(digits).chain(mirror).collect()
    }

    fn link(self: &Rc<Self>, implication: Implication) -> Guarded {
        let cases: Vec<Case> =
            [Case::IsNot(implication.given[0])].into_iter().chain(implication.then.clone()).collect();
        let (pattern, premises, all) = (Rc::clone(self), self.premises(Some(implication.reason)).len(), cases.clone());
        let tell = move |position: &Position| {
            let mut told = pattern.tell(position, Some(implication.reason));
            let given = Case::Is(implication.given[0]).text().role(Role::Fin);
            let outcome = match &implication.then[..] {
                [] => say!("So {}.", all[0].text().role(Role::Fin)),
                then => say!(
                    "So if {}, then {}. That makes {} cases, and the first is that {}.",
                    given,
                    or(then.iter().map(|case| case.text())).role(Role::Fin),
                    number(all.len()),
                    all[0].text()
                ),
            };
            let picture = pattern.picture().mark(Role::Fin, all.iter().map(|case| case.candidate()));
            told.frames.push(picture.then(say!("{} {}", pattern.because(&implication), outcome)));
            told
        };
        Guarded { name: "the Exocet", cases, premises, tell: Rc::new(tell) }
    }

    fn because(&self, implication: &Implication) -> Text {
        let (digit, band) = (implication.given[0].digit, self.view.band());
        match implication.reason {
            Reason::BaseToTarget => say!("{} in the base must be in a target too.", a(digit)),
            Reason::TargetToBase => say!("{} in a target must be in the base too.", a(digit)),
            Reason::TargetsDiffer => say!("The targets cannot both be {}.", digit),
            Reason::OneCover => {
                say!("{} in the base would need both targets, so it is neither there nor in a target.", a(digit))
            }
            Reason::Cover(line) => say!(
                "{} in the base is in only one target, so the cross-lines have their other two outside the {}, one of them in {}.",
                a(digit),
                band,
                line
            ),
            Reason::Mirror(line, _) => say!(
                "{} in {} is in the base too, and not in the other target. {} must then have it in that other target's box, off the cross-line.",
                a(digit),
                implication.given[0].cell,
                line
            ),
        }
    }

    fn picture(&self) -> Frame {
        Frame::default().mark(BASE, self.base()).mark(TARGET, self.targets())
    }

    /// Builds the pattern up, as far as "the targets hold the base's two digits".
    fn tell(&self, position: &Position, reason: Option<Reason>) -> Explanation {
        let (rules, view, band) = (position.rules(), self.view, self.view.band());
        let mut lines = self.cross_lines.map(|column| view.column(column));
        lines.sort_unstable();
        let companions =
            [0, 1].map(|which| view.cell(third(self.row, self.target_rows[which]), self.cross_lines[which + 1]));
        let in_band = |column| (0..3).map(move |row| view.cell(self.row / 3 * 3 + row, column));
        let closed = self.cross_lines.into_iter().flat_map(in_band).filter(|cell| !self.targets().contains(cell));
        let crossed = self.picture().mark(Role::Cover, lines);
        let mut frames = vec![
            self.picture().then(say!(
                "The {} is {}, which will hold two of {}. The {} are {}, one in each other box of the {}.",
                "base".role(BASE),
                and(self.base()).role(BASE),
                and(self.digits),
                "targets".role(TARGET),
                and(self.targets()).role(TARGET),
                band
            )),
            crossed
                .then(say!(
                    "{} are the cross-lines. Inside the {}, they can have a base digit only in a target. {} cannot be {}, and the base sees {}.",
                    houses(rules, &lines).role(Role::Cover),
                    band,
                    and(companions),
                    or(self.digits),
                    "the rest".role(Role::Off)
                ))
                .mark(Role::Off, closed),
        ];
        for &(digit, ref cover) in &self.covers {
            let outside = self.rows_outside().flat_map(|row| self.cross_lines.map(|column| view.cell(row, column)));
            let places =
                outside.filter(|&cell| is_live(position, cell, digit)).map(|cell| match position.value(cell) {
                    Some(_) => Target::from(cell),
                    None => Target::from(cell.with(digit)),
                });
            let text = say!(
                "The cross-lines need three {}s. Outside the {}, {} all lie in {}, which can hold only {}. So if {} is in the base, it is in {} too.",
                digit,
                band,
                say!("their {}s", digit).role(Role::ColourA),
                houses(rules, cover).role(Role::Focus),
                number(cover.len()),
                digit,
                if cover.len() == 1 { "both targets" } else { "a target" }
            );
            frames.push(crossed.then(text).mark(Role::Focus, cover.iter().copied()).mark(Role::ColourA, places));
        }
        frames.push(self.picture().then(say!(
            "Both digits of the {} need a target. So the {} hold those two digits, one each.",
            "base".role(BASE),
            "targets".role(TARGET)
        )));
        Explanation::new(self.premises(reason), look_at_house(rules.box_of(self.base()[0])), frames)
    }
}
