//! The Multi-Sector Locked Set: the cells where some rows cross some columns, which those lines can only just fill.

use std::array;

use super::supply::{self, Offer, Supply};
use super::{View, has_ordinary_boxes};
use crate::board::{CellSet, Digits, House};
use crate::logic::board::Board;
use crate::logic::effects::Effects;
use crate::logic::explanation::Explanation;
use crate::logic::sink::{Flow, Sink};
use crate::step::phrases::{and, houses};
use crate::step::{Frame, Phrase, Role, Text, say};

const BY_ROW: Role = Role::ColourA;
const BY_COLUMN: Role = Role::ColourB;

/// Some rows, or some columns, one to a bit.
#[derive(Clone, Copy)]
struct Lines(u32);

impl Lines {
    fn iter(self) -> impl Iterator<Item = usize> {
        Digits::from_bits(self.0).iter().map(|bit| bit.index())
    }

    fn len(self) -> usize {
        Digits::from_bits(self.0).len()
    }

    /// Each choice of one or more of them, in the order of their bits.
    fn choices(self) -> impl Iterator<Item = Self> {
        let next = move |&chosen: &u32| Some(chosen.wrapping_sub(self.0) & self.0).filter(|&next| next != 0);
        std::iter::successors(next(&0), next).map(Self)
    }

    fn is_within(self, others: Self) -> bool {
        self.0 & !others.0 == 0
    }
}

/// Four or five rows or columns, and what each line that crosses them has in the crossings.
struct Side {
    lines: Lines,
    digits: [Digits; 9],
    open: [usize; 9],
    /// The lines with one filled crossing at most. Others seldom help, and leaving them out spares most of the search.
    partners: Lines,
}

impl Side {
    fn all<S: CellSet>(board: &Board<S>, view: View) -> Vec<Self> {
        let marks: [[Digits; 9]; 9] = array::from_fn(|row| array::from_fn(|at| board.candidates(view.cell(row, at))));
        let filled = marks.map(|line| (0..9).map(|at| u32::from(line[at].is_empty()) << at).sum::<u32>());
        let side = |lines: Lines| {
            let (_, twice) =
                lines.iter().fold((0, 0), |(once, twice), it| (once | filled[it], twice | once & filled[it]));
            let partners = Some(Lines(!twice & 511)).filter(|partners| partners.len() >= 4)?;
            let (mut digits, mut open) = ([Digits::NONE; 9], [lines.len(); 9]);
            for line in lines.iter() {
                digits.iter_mut().zip(marks[line]).for_each(|(digits, marks)| *digits |= marks);
                Lines(filled[line]).iter().for_each(|at| open[at] -= 1);
            }
            Some(Self { lines, digits, open, partners })
        };
        (0..512).map(Lines).filter(|lines| matches!(lines.len(), 4 | 5)).filter_map(side).collect()
    }

    /// For each digit, how many of some crossing lines have it.
    fn tally(&self, crossing: Lines) -> [u8; 9] {
        // A set of digits with each bit widened to four, so that one addition counts them all.
        const WIDE: [u64; 512] = {
            let (mut table, mut digits) = ([0; 512], 1);
            while digits < 512 {
                table[digits] = table[digits / 2] << 4 | digits as u64 & 1;
                digits += 1;
            }
            table
        };
        let sum: u64 = crossing.iter().map(|line| WIDE[self.digits[line].bits() as usize]).sum();
        array::from_fn(|digit| (sum >> (4 * digit) & 15) as u8)
    }
}

pub fn find<S: CellSet>(board: &Board<S>, sink: &mut Sink) -> Flow {
    if !has_ordinary_boxes(board.rules) {
        return Ok(());
    }
    let (view, all_columns) = (View::Upright, Side::all(board, View::Turned));
    let (mut sets, mut tried) = (Vec::new(), 0);
    let mut by_lines = [None; 512];
    all_columns.iter().for_each(|side| by_lines[side.lines.0 as usize] = Some(side));
    for rows in Side::all(board, view) {
        let crossing = rows.partners.choices().filter_map(|lines| by_lines[lines.0 as usize]);
        for columns in crossing.filter(|columns| rows.lines.is_within(columns.partners)) {
            tried += 1;
            let (by_row, by_column) = (columns.tally(rows.lines), rows.tally(columns.lines));
            let on_offer: u8 = (0..9).map(|digit| by_row[digit].min(by_column[digit])).sum();
            if usize::from(on_offer) != rows.lines.iter().map(|row| columns.open[row]).sum::<usize>() {
                continue;
            }
            let crossings = rows.lines.iter().flat_map(|row| columns.lines.iter().map(move |at| view.cell(row, at)));
            let cells = S::from_cells(crossings) & board.open();
            // A digit that is in as many rows as columns can be counted either way.
            for ties in [0, 1] {
                let is_by_row = |digit: usize| by_row[digit] < by_column[digit] + ties;
                let home: Digits = board.rules.digits().iter().filter(|digit| is_by_row(digit.index())).collect();
                let across = rows.lines.iter().map(|row| (view.row(row), columns.digits[row] & home, BY_ROW));
                let down = columns.lines.iter().map(|at| (view.column(at), rows.digits[at] - home, BY_COLUMN));
                let offers = across.chain(down).map(|(house, digits, colour)| Offer { house, digits, colour });
                sets.push(Supply { cells, offers: offers.collect() });
            }
        }
    }
    sink.budget.spend(board.pass_cost() * 20 + tried / 4)?;
    // Counted all one way, it is only a naked set in each line.
    let is_counted = |set: &Supply<S>, way| set.offers.iter().any(|it| it.colour == way && !it.digits.is_empty());
    sets.retain(|set| is_counted(set, BY_ROW) && is_counted(set, BY_COLUMN));
    supply::report(board, sink, &sets, tell)
}

fn tell<S: CellSet>(board: &Board<S>, set: &Supply<S>, effects: &Effects) -> Explanation {
    let (across, down) = set.offers.split_at(set.offers.partition_point(|offer| offer.colour == BY_ROW));
    let lines = |offers: &[Offer]| offers.iter().map(|offer| offer.house).collect::<Vec<House>>();
    let [rows, columns] = [across, down].map(|offers| houses(board.rules, &lines(offers)));
    let opening =
        say!("{} cross {} in {}.", &rows, columns, say!("{} open cells", set.cells.len().to_string()).role(Role::Base));
    let mut frames = vec![set.picture(board, &[]).then(opening)];
    for (offers, so_far) in [(across, across), (down, &set.offers[..])] {
        let (colour, noun) = (offers[0].colour, board.rules.kind(offers[0].house).noun());
        let digits = offers.iter().fold(Digits::NONE, |all, offer| all | offer.digits);
        let givers = offers.iter().filter(|offer| !offer.digits.is_empty());
        let each = givers.map(|offer| say!("{} offers {}", offer.house, and(offer.digits).role(colour)));
        let text = say!(
            "Count {} by {}. {}. That fills {} cells at most.",
            and(digits).role(colour),
            noun,
            Text::join(each, ". "),
            offers.iter().map(|offer| offer.digits.len()).sum::<usize>().to_string()
        );
        frames.push(set.picture(board, so_far).then(text).mark(Role::Cover, lines(offers)));
    }
    let nudge = Frame::new(say!("Look at which digits {} still need.", rows.role(Role::Focus)));
    set.conclude(board, nudge.mark(Role::Focus, lines(across)), frames, effects)
}
