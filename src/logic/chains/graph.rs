//! The strong and weak links of a position.

use std::cell::RefCell;
use std::mem;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::chain::{Node, Reason, Strong};
use crate::board::{Candidate, CellSet, Digit, House};
use crate::logic::als;
use crate::logic::board::Board;
use crate::logic::lists::Lists;
use crate::logic::templates::promising_digits;

/// Which links a chain may use.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Kinds {
    pub cells: bool,
    pub houses: bool,
    pub groups: bool,
    pub sets: bool,
    /// Weak links between two digits of one cell, and by extra clashes.
    pub within_cells: bool,
    /// Victims that share a cell with an end of the chain, or have an extra clash with it.
    pub victims_within_cells: bool,
}

impl Kinds {
    pub const ALL: Self =
        Self { cells: true, houses: true, groups: true, sets: true, within_cells: true, victims_within_cells: true };
}

/// The ways to split a digit's places in a house into two nodes: cells, or groups that also share another house.
pub fn house_links<S: CellSet>(board: &Board<S>, house: House, digit: Digit, groups: bool, links: &mut Vec<Strong<S>>) {
    let spots = board.spots(house, digit);
    let link = |from, to| Strong {
        from: Node { digit, cells: from },
        to: Node { digit, cells: to },
        reason: Reason::House(house),
    };
    if let Some([first, second]) = spots.pair() {
        links.push(link(S::only(first), S::only(second)));
    } else if groups && spots.len() > 2 {
        let is_node = |cells: S| board.houses_holding(cells).any(|other| other != house);
        let known = links.len();
        for cell in spots.iter() {
            for &other in board.rules.houses_of(cell) {
                let group = spots & board.masks.house(other);
                let is_new = |links: &[Strong<S>]| links.iter().all(|l| l.from.cells != group && l.to.cells != group);
                if group.first() == Some(cell) && is_node(spots - group) && is_new(&links[known..]) {
                    links.push(link(group, spots - group));
                }
            }
        }
    }
}

/// Visits every strong link of some kinds, the plainest first.
fn for_each_strong_link<S: CellSet>(board: &Board<S>, kinds: Kinds, mut visit: impl FnMut(&Strong<S>)) {
    if kinds.cells {
        for cell in board.singles_and_pairs().1.iter() {
            if let Some([from, to]) =
                board.candidates(cell).pair().map(|pair| pair.map(|digit| Node { digit, cells: S::only(cell) }))
            {
                visit(&Strong { from, to, reason: Reason::Cell(cell) });
            }
        }
    }
    if kinds.houses {
        // Most steps leave most digits' places as they were.
        let known = board.lasting(RefCell::<FxHashMap<(Digit, S, bool), Vec<Strong<S>>>>::default);
        let is_one_digit = !kinds.cells && board.rules.treats_digits_alike();
        let digits = if is_one_digit { promising_digits(board) } else { board.rules.digits() };
        for grouped in [false].into_iter().chain(kinds.groups.then_some(true)) {
            for digit in digits {
                let work_out = || {
                    let mut own = Vec::with_capacity(16);
                    board.rules.houses().for_each(|house| house_links(board, house, digit, grouped, &mut own));
                    own.retain(|link| link.is_grouped() == grouped);
                    own
                };
                let places = (digit, board.cells_with(digit), grouped);
                known.borrow_mut().entry(places).or_insert_with(work_out).iter().for_each(&mut visit);
            }
        }
    }
}

pub struct Graph<S> {
    pub nodes: Vec<Node<S>>,
    /// For each node, the cells that lose its digit if it is true.
    pub reach: Vec<S>,
    pub reasons: Vec<Reason<S>>,
    /// For each node, its strong partners and the reasons, the plainest first.
    pub strong: Lists<(u32, u32)>,
    pub weak: Lists<u32>,
}

impl<S: CellSet> Graph<S> {
    /// Techniques that use the same kinds of link share it.
    pub fn of(board: &Board<S>, kinds: Kinds) -> Rc<Self> {
        let known = board.remembered(RefCell::<FxHashMap<Kinds, Rc<Self>>>::default);
        Rc::clone(known.borrow_mut().entry(kinds).or_insert_with(|| Rc::new(Self::new(board, kinds))))
    }

    fn new(board: &Board<S>, kinds: Kinds) -> Self {
        let room = if kinds.sets { 1024 } else { 256 };
        let (mut nodes, mut reasons) = (Vec::with_capacity(room), Vec::with_capacity(room));
        let (mut reach, mut strong) = (Vec::with_capacity(room), Vec::with_capacity(4 * room));
        let mut numbers = FxHashMap::with_capacity_and_hasher(if kinds.sets { room } else { 0 }, Default::default());
        // Most nodes are one candidate, and a table is quicker than a hash.
        let mut singles = vec![u32::MAX; board.rules.candidate_count()];
        let mut number = |node: Node<S>| {
            let number = match node.single() {
                Some(single) => &mut singles[board.rules.candidate_index(single)],
                None => numbers.entry(node).or_insert(u32::MAX),
            };
            if *number == u32::MAX {
                *number = nodes.len() as u32;
                nodes.push(node);
                reach.push(board.victims(node.digit, node.cells));
            }
            *number
        };
        for_each_strong_link(board, kinds, |link| {
            let (from, to, reason) = (number(link.from), number(link.to), reasons.len() as u32);
            strong.extend([(from, (to, reason)), (to, (from, reason))]);
            reasons.push(link.reason);
        });
        if kinds.sets {
            let mut members = Vec::new();
            for set in als::all(board).iter().filter(|set| set.size > 1) {
                members.clear();
                for digit in if kinds.within_cells { set.digits } else { set.linking } {
                    let node = Node { digit, cells: set.cells & board.cells_with(digit) };
                    if set.linking.contains(digit) || !node.cells.has_several() {
                        let (new, reason) = (number(node), reasons.len() as u32);
                        members.iter().for_each(|&old| strong.extend([(old, (new, reason)), (new, (old, reason))]));
                        members.push(new);
                    }
                }
                reasons.push(Reason::Als(set.cells));
            }
        }
        let weak = weak_links(board, &nodes, &reach, kinds);
        Self { strong: Lists::grouping(nodes.len(), &strong), nodes, reach, reasons, weak }
    }
}

fn weak_links<S: CellSet>(board: &Board<S>, nodes: &[Node<S>], reach: &[S], kinds: Kinds) -> Lists<u32> {
    // Nodes are filed under their first candidate, so that only those near a node are looked at.
    // Each points to the next in its file, and the last to no node.
    let (mut starts, mut firsts) = ([S::EMPTY; Digit::MAX], vec![u32::MAX; board.rules.candidate_count()]);
    let mut filed: Vec<(S, u32)> = nodes.iter().map(|node| (node.cells, u32::MAX)).collect();
    for (number, node) in nodes.iter().enumerate().rev() {
        let cell = node.cells.first().unwrap_or_default();
        starts[node.digit.index()] |= S::only(cell);
        filed[number].1 = mem::replace(&mut firsts[board.rules.candidate_index(cell.with(node.digit))], number as u32);
    }
    let mut weak = Lists::with_room(nodes.len(), nodes.len() * 8);
    for (node, &reach) in nodes.iter().zip(reach) {
        weak.push_with(|excluded| {
            // The nodes that start with a candidate, and keep within some cells.
            let mut exclude = |start: Candidate, within: S| {
                let mut other = firsts[board.rules.candidate_index(start)];
                while let Some(&(cells, next)) = filed.get(other as usize) {
                    if cells.is_subset(within) {
                        excluded.push(other);
                    }
                    other = next;
                }
            };
            for cell in (reach & starts[node.digit.index()]).iter() {
                exclude(cell.with(node.digit), reach);
            }
            if kinds.within_cells
                && let Some(single) = node.single()
            {
                for digit in board.candidates(single.cell).without(single.digit) {
                    exclude(single.cell.with(digit), node.cells);
                }
                board.extra_victims(single).for_each(|victim| exclude(victim, S::only(victim.cell)));
            }
        });
    }
    weak
}
