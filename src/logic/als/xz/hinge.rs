//! Two linked sets told as a wing: each mark of one cell, the hinge, leads by singles to the digit that goes.

use crate::board::{Candidate, Cell, CellSet, Digit, Digits};
use crate::logic::als::tell::draw;
use crate::logic::board::Board;
use crate::logic::effects::Effects;
use crate::logic::explanation::{conclude_by_ends, grouped, one_of, sentences, unusual_sights};
use crate::step::phrases::{and, or};
use crate::step::{Frame, Phrase, Role, say};

/// With more, the sets are sooner taken whole.
const MOST_SIGHTS: usize = 4;

/// A cell that is left with one digit, and the marks that took its others.
struct Single {
    mark: Candidate,
    causes: Vec<Candidate>,
}

pub struct Hinge {
    cell: Cell,
    sought: Digit,
    /// Each of its other marks, with the singles that it forces. The last of them is the digit that is sought.
    cases: Vec<(Candidate, Vec<Single>)>,
}

/// The singles among some `cells` that lead from a supposed mark to the `sought` digit, and no others.
fn singles<S: CellSet>(board: &Board<S>, cells: S, supposed: Candidate, sought: Digit) -> Option<Vec<Single>> {
    let mut found = vec![Single { mark: supposed, causes: Vec::new() }];
    while found.last()?.mark.digit != sought {
        // A clue could take other digits too, but a wing goes only by sight.
        let sees = |by: Candidate, mark: Candidate| by.digit == mark.digit && board.rules.clash(by, mark);
        let cause = |mark: Candidate| found.iter().map(|it| it.mark).find(|&by| sees(by, mark));
        let open = cells.iter().filter(|&cell| found.iter().all(|it| it.mark.cell != cell));
        let forced = open.filter_map(|cell| {
            let marks = || board.candidates(cell).iter().map(move |digit| cell.with(digit));
            let [mark] = marks().filter(|&mark| cause(mark).is_none()).collect::<Vec<_>>()[..] else { return None };
            Some(Single { mark, causes: marks().filter_map(cause).collect() })
        });
        found.push(forced.min_by_key(|it| (it.mark.digit != sought, it.causes.len()))?);
    }
    let mut needed = vec![found.pop()?];
    for single in found.drain(1..).rev() {
        if needed.iter().any(|later| later.causes.contains(&single.mark)) {
            needed.insert(0, single);
        }
    }
    Some(needed)
}

impl Hinge {
    /// The one that leaves least to read, if any cell will do.
    pub fn find<S: CellSet>(board: &Board<S>, cells: S, effects: &Effects) -> Option<Self> {
        let sought = Digits::of(&effects.remove).single()?;
        let hinges = cells.iter().filter_map(|cell| {
            let others = board.candidates(cell).without(sought).iter().map(|digit| cell.with(digit));
            let cases =
                others.map(|mark| Some((mark, singles(board, cells, mark, sought)?))).collect::<Option<Vec<_>>>()?;
            Some(Self { cell, sought, cases })
        });
        let sights = |hinge: &Self| hinge.singles().map(|it| it.causes.len()).sum::<usize>();
        hinges
            .filter(|it| sights(it) <= MOST_SIGHTS)
            .min_by_key(|it| (sights(it), it.cases.iter().map(|case| case.1.len()).max()))
    }

    fn singles(&self) -> impl Iterator<Item = &Single> {
        self.cases.iter().flat_map(|case| &case.1)
    }

    /// Its marks, a frame for each, and the conclusion. The rest of each set has a colour.
    pub fn tell<S: CellSet>(&self, board: &Board<S>, sets: &[S], effects: &Effects) -> Vec<Frame> {
        let (hinge, sought) = (self.cell, self.sought);
        let told = S::from_cells(self.singles().map(|it| it.mark.cell));
        let pattern = draw(board, Frame::default(), &Vec::from_iter(sets.iter().map(|&set| set & told)));
        let pattern = pattern
            .mark(Role::Pivot, [hinge])
            .mark(Role::Pivot, board.candidates(hinge).iter().map(|it| hinge.with(it)));
        let cells = each_once([hinge].into_iter().chain(self.singles().map(|it| it.mark.cell)));
        let marks = cells.into_iter().map(|cell| say!("{} is {}.", cell, or(board.candidates(cell))));
        let mut frames = vec![pattern.then(sentences(marks))];
        let is_terse = self.cases.len() > 2;
        frames.extend(self.cases.iter().flat_map(|(mark, singles)| case(board, &pattern, *mark, singles, is_terse)));
        let mut ends = Vec::from_iter(self.singles().map(|it| it.mark).filter(|mark| mark.digit == sought));
        if board.candidates(hinge).contains(sought) {
            let text = say!("Otherwise {} is {}.", hinge, sought);
            frames.push(pattern.then(text).mark(Role::Assumed, [hinge.with(sought)]));
            ends.push(hinge.with(sought));
        }
        let ends = each_once(ends);
        let either = say!("So {}.", one_of(&ends).role(Role::Either));
        frames.push(conclude_by_ends(board.rules, &pattern, either, &ends, effects));
        frames
    }
}

fn each_once<T: Copy + PartialEq>(all: impl IntoIterator<Item = T>) -> Vec<T> {
    grouped(all, |it| it).into_iter().map(|group| group.0).collect()
}

/// A frame for each single. Where there are many, there is no room to say each time that one cell sees another.
fn case<S: CellSet>(
    board: &Board<S>,
    pattern: &Frame,
    supposed: Candidate,
    singles: &[Single],
    is_terse: bool,
) -> Vec<Frame> {
    let seers = Vec::from_iter(singles.iter().filter(|it| it.causes.contains(&supposed)).map(|it| it.mark.cell));
    let mut picture = pattern.clone().mark(Role::Assumed, [supposed]);
    let frames = singles.iter().enumerate().map(|(index, Single { mark, causes })| {
        let lost = Vec::from_iter(board.candidates(mark.cell).without(mark.digit).iter().map(|it| mark.cell.with(it)));
        let (Candidate { cell, digit }, left) = (supposed, mark.digit);
        let later = Digits::from_iter(causes.iter().filter(|&&it| it != supposed).map(|it| it.digit));
        let text = match (index, seers.len()) {
            (0, 1) if is_terse => say!("If {} is {}, {} must be {}.", cell, digit, mark.cell, left),
            (0, 1) => say!("If {} is {}, {} sees that {} and must be {}.", cell, digit, mark.cell, digit, left),
            (0, _) => say!(
                "If {} is {}, {} lose their {}s. That leaves {} in {}.",
                cell,
                digit,
                and(seers.clone()),
                digit,
                left,
                mark.cell
            ),
            _ if later.is_empty() => say!("It leaves {} in {}.", left, mark.cell),
            _ => say!("Then {} sees that {} and must be {}.", mark.cell, and(later), left),
        };
        let sights =
            causes.iter().zip(&lost).map(|(&by, &lost)| sentences(unusual_sights(board.rules, &[by], &[lost])));
        let text = sentences([text].into_iter().chain(sights)).coloured_as(pattern);
        picture = picture.then(text).mark(Role::Off, lost).mark(Role::On, [*mark]);
        Frame { runs_on: index > 0, ..picture.clone() }
    });
    frames.collect()
}
