//! The Tridagon: a trio of cells in each of four boxes, which three digits cannot fill.
//!
//! Two trios on the same lines differ in each line, so one is a rotation of the other and both run the same way. A
//! twisted trio runs one way by rows and the other by columns, and a ring with an odd number of twists cannot close.

use std::array;
use std::rc::Rc;

use super::{View, has_ordinary_boxes};
use crate::board::{Candidate, Cell, CellSet, Digit, Digits, House, Position};
use crate::logic::board::Board;
use crate::logic::chains::cases;
use crate::logic::effects::Effects;
use crate::logic::explanation::{Explanation, conclude};
use crate::logic::guarded::{Case, Guarded};
use crate::logic::sink::{Flow, Sink};
use crate::step::phrases::{and, houses, number, or};
use crate::step::{Frame, Phrase, Premise, Role, Text, say};

const CELLS: usize = 12;
const MOST_GUARDIANS: usize = 10;
/// With longer chains, a forcing chain is likely to be easier to follow.
const MOST_IN_CHAINS: usize = 20;
/// Of those with the fewest guardians.
const MOST_KEPT: usize = 8;

/// The column of a trio's cell in each row of its box. The last three are twisted.
const SHAPES: [[usize; 3]; 6] = [[0, 1, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0], [0, 2, 1], [1, 0, 2]];

#[derive(Clone, Copy)]
struct Trio {
    /// From top to bottom.
    cells: [Cell; 3],
    is_twisted: bool,
    guardians: usize,
}

#[derive(Clone)]
struct Tridagon {
    digits: Digits,
    /// Clockwise from the top left.
    trios: [Trio; 4],
    guardians: Vec<Candidate>,
}

pub fn find<S: CellSet>(board: &Board<S>, sink: &mut Sink) -> Flow {
    sink.budget.spend(board.pass_cost() * 10)?;
    let mut several = Vec::new();
    for pattern in all(board).iter() {
        match S::from_cells(pattern.guardians.iter().map(|guardian| guardian.cell)).single() {
            Some(cell) => {
                let effects = Effects::removing(board.candidates_in(S::only(cell), pattern.digits));
                sink.offer(CELLS, effects, |effects| {
                    let mut told = pattern.tell(board.position());
                    let reason = say!("The only way out is in {}, which must take it.", cell.role(Role::Fin));
                    told.frames.push(conclude(&pattern.picture(), reason, effects));
                    told
                })?;
            }
            None => several.push(pattern.link()),
        }
    }
    cases::find(board, sink, &several, MOST_IN_CHAINS)
}

pub(super) fn links<S: CellSet>(board: &Board<S>) -> Vec<Guarded> {
    all(board).iter().map(Tridagon::link).collect()
}

/// Fewest guardians first, and none that has all the guardians of another.
fn all<S: CellSet>(board: &Board<S>) -> Rc<Vec<Tridagon>> {
    board.remembered(|| {
        let (mut found, mut kept) = (Vec::new(), Vec::<Tridagon>::new());
        if has_ordinary_boxes(board.rules) {
            let triples = (0..512).map(Digits::from_bits).filter(|digits| digits.len() == 3);
            triples.for_each(|digits| search(board, digits, &mut found));
        }
        found.sort_by_key(|(_, trios)| trios.iter().map(|trio| trio.guardians).sum::<usize>());
        for (digits, trios) in found {
            let cells = S::from_cells(trios.iter().flat_map(|trio| trio.cells));
            let guardians: Vec<_> = board.candidates_in(cells, board.rules.digits() - digits).collect();
            if !kept.iter().any(|other| other.guardians.iter().all(|guardian| guardians.contains(guardian))) {
                kept.push(Tridagon { digits, trios, guardians });
            }
            if kept.len() == MOST_KEPT {
                break;
            }
        }
        kept
    })
}

fn search<S: CellSet>(board: &Board<S>, digits: Digits, found: &mut Vec<(Digits, [Trio; 4])>) {
    let has_all = |cells: S| digits.iter().all(|digit| board.cells_with(digit).meets(cells));
    let is_open: [bool; 9] = array::from_fn(|place| has_all(board.masks.house(House::new(18 + place))));
    let trios = |place: usize| -> Vec<Trio> {
        let trio = |(index, shape): (usize, &[usize; 3])| {
            let cells = array::from_fn(|row| View::Upright.cell(place / 3 * 3 + row, place % 3 * 3 + shape[row]));
            let marks = cells.map(|cell| board.candidates(cell));
            // A cell with only one of the digits leaves little to the pattern that a plain chain does not show.
            (marks.iter().all(|&marks| (marks & digits).len() >= 2) && has_all(S::from_cells(cells))).then(|| {
                let guardians = marks.iter().map(|&marks| (marks - digits).len()).sum();
                Trio { cells, is_twisted: index >= 3, guardians }
            })
        };
        SHAPES.iter().enumerate().filter_map(trio).collect()
    };
    let sides = [(0, 1), (0, 2), (1, 2)];
    for ((top, bottom), (left, right)) in sides.into_iter().flat_map(|bands| sides.map(|stacks| (bands, stacks))) {
        let boxes = [top * 3 + left, top * 3 + right, bottom * 3 + right, bottom * 3 + left];
        if boxes.iter().all(|&place| is_open[place]) {
            let [first, second, third, fourth] = boxes.map(trios);
            let within = |trios: &[Trio]| trios.iter().map(|trio| trio.guardians).sum::<usize>() <= MOST_GUARDIANS;
            for (&a, &b) in first.iter().flat_map(|a| second.iter().map(move |b| (a, b))) {
                for &c in third.iter().filter(|&&c| within(&[a, b, c])) {
                    let rings = fourth.iter().map(|&d| [a, b, c, d]).filter(|ring| within(ring));
                    let odd = rings.filter(|ring| ring.iter().filter(|trio| trio.is_twisted).count() % 2 == 1);
                    found.extend(odd.map(|ring| (digits, ring)));
                }
            }
        }
    }
}

impl Trio {
    fn slope(&self) -> Text {
        let wraps = if self.cells[1].index() % 3 == 1 { "" } else { ", wrapping round the box" };
        say!("step down to the {}{}", if self.is_twisted { "left" } else { "right" }, wraps)
    }

    /// From top to bottom, or else from left to right.
    fn read(&self, downwards: bool) -> [Cell; 3] {
        let mut cells = self.cells;
        cells.sort_by_key(|cell| if downwards { cell.index() / 9 } else { cell.index() % 9 });
        cells
    }
}

impl Tridagon {
    fn cells(&self) -> impl Iterator<Item = Cell> {
        self.trios.iter().flat_map(|trio| trio.cells)
    }

    fn link(&self) -> Guarded {
        let (pattern, cases) = (self.clone(), self.guardians.iter().copied().map(Case::Is).collect());
        Guarded { name: "the Tridagon", cases, premises: CELLS, tell: Rc::new(move |position| pattern.tell(position)) }
    }

    fn picture(&self) -> Frame {
        Frame::default().mark(Role::Base, self.cells()).mark(Role::Fin, self.guardians.iter().copied())
    }

    /// Builds the pattern up, and ends with its guardians.
    fn tell(&self, position: &Position) -> Explanation {
        let rules = position.rules();
        let ring = self.trios.map(|trio| rules.box_of(trio.cells[0]));
        let boxes = [ring[0], ring[1], ring[3], ring[2]];
        let mut frames = vec![self.picture().then(say!(
            "{} each have a {} of cells, on three rows and three columns. Apart from {}, all twelve have only {}. Suppose that those three digits filled them.",
            houses(rules, &boxes),
            "trio".role(Role::Base),
            say!("{} extra {}", number(self.guardians.len()), if self.guardians.len() == 1 { "mark" } else { "marks" })
                .role(Role::Fin),
            and(self.digits)
        ))];
        frames.extend(self.go_round(ring));
        let guardians = or(self.guardians.iter().map(|&guardian| Case::Is(guardian).text())).role(Role::Fin);
        frames.push(self.picture().then(say!(
            "Starting with down fails in the same way. So {} cannot fill all twelve cells. So {}.",
            and(self.digits),
            guardians
        )));
        let nudge = say!("Look at the three digits that {} all lack.", houses(rules, &boxes).role(Role::Focus));
        Explanation::new(self.cells().map(Premise::Cell), Frame::new(nudge).mark(Role::Focus, boxes), frames)
    }

    /// Shows that the ring cannot close, with one way of filling it as the example.
    fn go_round(&self, ring: [House; 4]) -> Vec<Frame> {
        let digits: Vec<Digit> = self.digits.iter().collect();
        let spell = |order: [usize; 3]| Text::join(order.map(|place| digits[place]), "-");
        let is_up = |order: [usize; 3]| SHAPES[..3].contains(&order);
        let colour = |order| if is_up(order) { Role::ColourA } else { Role::ColourB };
        let way = |order| if is_up(order) { "up" } else { "down" }.role(colour(order));
        let runs = |order| say!("{}, as in {}", way(order), spell(order).role(colour(order)));
        let direction = |downwards| if downwards { "top to bottom" } else { "left to right" };
        let fill = |cells: [Cell; 3], order: [usize; 3]| [0, 1, 2].map(|at| cells[at].with(digits[order[at]]));
        let stage = Frame::default().mark(Role::Base, self.cells());

        let [up, down] = [&SHAPES[..3], &SHAPES[3..]].map(|orders| or(orders.iter().copied().map(spell)));
        let mut order = SHAPES[0];
        let first = fill(self.trios[0].cells, order);
        let mut picture = stage.mark(colour(order), first);
        let mut frames = vec![
            picture.then(say!(
                "Each trio then runs {} ({}) or {} ({}). Say that {}'s runs up, from top to bottom.",
                way(SHAPES[0]),
                up,
                way(SHAPES[3]),
                down,
                ring[0]
            )),
            picture.then(say!(
                "Only {} and {} can go beside {} with no repeat in a line. So neighbouring trios run the same way.",
                spell(SHAPES[1]).role(Role::ColourA),
                spell(SHAPES[2]).role(Role::ColourA),
                spell(SHAPES[0]).role(Role::ColourA)
            )),
        ];
        let mut last = first;
        for place in 1..4 {
            let (trio, downwards) = (self.trios[place], place != 2);
            order.rotate_left(1);
            last = fill(trio.read(downwards), order);
            let entered = order;
            order = trio.read(!downwards).map(|cell| entered[last.iter().position(|it| it.cell == cell).unwrap_or(0)]);
            let text = say!(
                "{} shares its {} with {}, so from {} it runs {}. Its cells {}. So from {} it {} {}.",
                ring[place].role(Role::Cover),
                if downwards { "rows" } else { "columns" },
                ring[place - 1],
                direction(downwards),
                runs(entered),
                trio.slope(),
                direction(!downwards),
                if trio.is_twisted { "turns round and runs" } else { "still runs" },
                runs(order)
            );
            picture = picture.mark(colour(order), last);
            frames.push(picture.then(text).mark(Role::Cover, [ring[place]]));
        }
        let home = self.trios[0].read(false).map(|cell| first.iter().position(|it| it.cell == cell).unwrap_or(0));
        let shares_column =
            |a: &Candidate, b: &Candidate| a.digit == b.digit && a.cell.index() % 9 == b.cell.index() % 9;
        let clash =
            first.iter().flat_map(|a| last.iter().filter(move |b| shares_column(a, b)).flat_map(move |b| [*a, *b]));
        let text = say!(
            "Back in {}, the cells {}. So from left to right the first trio runs {}. But it shares its columns with {}, which runs {}. Opposite ways always {} in one column.",
            ring[0].role(Role::Cover),
            self.trios[0].slope(),
            runs(home),
            ring[3],
            way(order),
            "clash".role(Role::Conflict)
        );
        frames.push(picture.then(text).mark(Role::Cover, [ring[0]]).mark(Role::Conflict, clash));
        frames
    }
}
