//! Chains through a pattern: each way out of it starts a chain, and every one of them rules out the same candidate.

use std::cell::RefCell;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::chain::{Chain, Node, Reason, Strong};
use super::graph::{Graph, Kinds};
use super::tell;
use crate::board::{Candidate, CellSet};
use crate::logic::board::Board;
use crate::logic::effects::{Effects, candidates_of};
use crate::logic::guarded::{Case, Guarded};
use crate::logic::sink::{Flow, Sink};

/// The most premises in the chain of one case.
const LONGEST_BRANCH: usize = 14;
const NEVER: u8 = u8::MAX;

/// What follows from one case, by chains of every kind.
struct Consequences {
    /// By candidate: the fewest premises that rule it out, and the node that then does. At 0 the case itself does.
    victims: Vec<(u8, u32)>,
    /// By node: the node that is off and the reason that turn it on.
    turned_on: Vec<Option<(u32, u32)>>,
    /// By node: the node that turns it off, or `None` for the case itself.
    turned_off: Vec<Option<Option<u32>>>,
}

struct Links<S> {
    graph: Graph<S>,
    followed: RefCell<FxHashMap<Case, Rc<Consequences>>>,
}

/// Reports what every case of a pattern rules out, by chains of up to `most_premises` in all. The size of an instance
/// is the number of its premises, the pattern's included.
pub fn find<S: CellSet>(board: &Board<S>, sink: &mut Sink, patterns: &[Guarded], most_premises: usize) -> Flow {
    if patterns.is_empty() {
        return Ok(());
    }
    let links = board.remembered(|| Links { graph: Graph::new(board, Kinds::ALL), followed: RefCell::default() });
    let victims: Vec<_> =
        board.candidates_in(board.open(), board.rules.digits()).filter(|&it| sink.wants(it)).collect();
    for pattern in patterns.iter().filter(|pattern| !pattern.cases.is_empty()) {
        let known = links.followed.borrow().len();
        let followed: Vec<_> = pattern.cases.iter().map(|&case| links.follow(board, case)).collect();
        let work = (links.followed.borrow().len() - known) * links.graph.weak.total() / 8 + victims.len() / 8;
        sink.budget.spend(work as u64)?;
        let most = most_premises.min(sink.technique.properties().most_premises.saturating_sub(pattern.premises));
        for &victim in &victims {
            let index = board.rules.candidate_index(victim);
            let length: usize = followed.iter().map(|each| usize::from(each.victims[index].0)).sum();
            if length > most || !sink.would_take(pattern.premises + length) {
                continue;
            }
            let branches: Vec<_> = followed.iter().map(|each| links.trace(each, index)).collect();
            let is_ruled_out = |&other: &Candidate| {
                pattern.cases.iter().zip(&branches).all(|(&case, chain)| match (chain.links.last(), case) {
                    (Some(last), _) => last.to.candidates().all(|end| board.rules.clash(end, other)),
                    (None, Case::Is(guardian)) => board.rules.clash(guardian, other),
                    (None, Case::IsNot(off)) => off == other,
                })
            };
            let effects = Effects::removing(board.position().open_candidates().filter(is_ruled_out));
            sink.consider(pattern.premises + length, effects, |effects| {
                tell::cases(board, pattern, &branches, effects)
            });
        }
    }
    Ok(())
}

impl<S: CellSet> Links<S> {
    fn follow(&self, board: &Board<S>, case: Case) -> Rc<Consequences> {
        Rc::clone(self.followed.borrow_mut().entry(case).or_insert_with(|| Rc::new(self.work_out(board, case))))
    }

    /// Cheapest first, so that each consequence comes by the fewest premises.
    fn work_out(&self, board: &Board<S>, case: Case) -> Consequences {
        let (graph, rules) = (&self.graph, board.rules);
        let mut found = Consequences {
            victims: vec![(NEVER, 0); rules.candidate_count()],
            turned_on: vec![None; graph.nodes.len()],
            turned_off: vec![None; graph.nodes.len()],
        };
        let rule_out = |node: Node<S>, how: (u8, u32), victims: &mut [(u8, u32)]| {
            let in_cell = node.single().into_iter().flat_map(|on| {
                board.candidates_in(node.cells, rules.digits().without(on.digit)).chain(board.extra_victims(on))
            });
            for victim in candidates_of(node.digit, board.victims(node.digit, node.cells)).chain(in_cell) {
                let known = &mut victims[rules.candidate_index(victim)];
                *known = how.min(*known);
            }
        };
        match case {
            Case::Is(on) => rule_out(Node { digit: on.digit, cells: S::only(on.cell) }, (0, 0), &mut found.victims),
            Case::IsNot(off) => found.victims[rules.candidate_index(off)] = (0, 0),
        }
        // By length: nodes to turn on, each with the node that is off and the reason.
        let mut due: [Vec<(u32, u32, u32)>; LONGEST_BRANCH + 1] = Default::default();
        let mut turn_off = |off: u32, by: Option<u32>, length: usize, due: &mut [Vec<_>]| {
            if found.turned_off[off as usize].is_none() {
                found.turned_off[off as usize] = Some(by);
                for &(on, reason) in &graph.strong[off as usize] {
                    let cost = if let Reason::Als(cells) = graph.reasons[reason as usize] { cells.len() } else { 1 };
                    due.get_mut(length + cost).into_iter().for_each(|due| due.push((on, off, reason)));
                }
            }
        };
        for (number, node) in (0..).zip(&graph.nodes) {
            if node.candidates().all(|candidate| found.victims[rules.candidate_index(candidate)].0 == 0) {
                turn_off(number, None, 0, &mut due);
            }
        }
        for length in 1..=LONGEST_BRANCH {
            for (on, off, reason) in std::mem::take(&mut due[length]) {
                if found.turned_on[on as usize].is_none() {
                    found.turned_on[on as usize] = Some((off, reason));
                    rule_out(graph.nodes[on as usize], (length as u8, on), &mut found.victims);
                    graph.weak[on as usize].iter().for_each(|&next| turn_off(next, Some(on), length, &mut due));
                }
            }
        }
        found
    }

    /// The chain from a case to a victim. It has no links where the case itself rules the victim out.
    fn trace(&self, consequences: &Consequences, victim: usize) -> Chain<S> {
        let (graph, (length, end)) = (&self.graph, consequences.victims[victim]);
        let (mut links, mut next) = (Vec::new(), Some(end).filter(|_| length > 0));
        while let Some((on, (off, reason))) = next.and_then(|on| Some((on, consequences.turned_on[on as usize]?))) {
            let [from, to] = [off, on].map(|node| graph.nodes[node as usize]);
            links.push(Strong { from, to, reason: graph.reasons[reason as usize] });
            next = consequences.turned_off[off as usize].flatten();
        }
        links.reverse();
        Chain { links }
    }
}
