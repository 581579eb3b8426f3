//! Chains and loops, from the X-Chain to the chain of almost locked sets.

pub mod cases;
mod chain;
mod eureka;
mod graph;
mod loops;
mod search;
mod sets;
mod tell;
pub mod two_links;

use self::chain::{Chain, Reason};
use self::graph::Kinds;
use super::board::Board;
use super::sink::{Flow, Sink};
use crate::board::CellSet;
use crate::step::Technique;

pub fn find<S: CellSet>(board: &Board<S>, sink: &mut Sink) -> Flow {
    let plain = Kinds { victims_within_cells: true, ..Kinds::default() };
    let mixed = Kinds { cells: true, houses: true, within_cells: true, ..plain };
    let sets = Kinds { cells: true, sets: true, ..Kinds::default() };
    let (kinds, most_links) = match sink.technique {
        Technique::XChain => (Kinds { houses: true, ..plain }, 20),
        Technique::XyChain => (Kinds { cells: true, ..plain }, 25),
        Technique::Aic => (mixed, 25),
        Technique::GroupedAic => (Kinds { groups: true, ..mixed }, 25),
        Technique::AlsXyWing => (sets, 3),
        Technique::AlsChain => (sets, 20),
        _ => (Kinds::ALL, 25),
    };
    let by_colours = matches!(sink.technique, Technique::AlsXyWing | Technique::AlsChain);
    search::shortest_chains(board, sink, kinds, most_links, |sink, chain| {
        let size = chain.premises().len();
        if (2..=sink.technique.properties().most_premises).contains(&size)
            && sink.would_take(size)
            && simplest_name(board, &chain, kinds) == sink.technique
        {
            sink.consider(size, chain.effects(board), |effects| {
                let told = by_colours.then(|| sets::tell(board, &chain, effects)).flatten();
                told.unwrap_or_else(|| tell::chain(board, &chain, effects))
            });
        }
    })
}

/// The simplest technique whose finder makes the same deduction.
fn simplest_name<S: CellSet>(board: &Board<S>, chain: &Chain<S>, kinds: Kinds) -> Technique {
    let links = &chain.links[..];
    let pair_of = |reason| match reason {
        Reason::Cell(cell) => Some(board.candidates(cell)),
        _ => None,
    };
    let first_pair = pair_of(links[0].reason);
    let same_ends = chain.start().digit == chain.end().digit && chain.placement().is_none();
    if links.iter().any(|link| matches!(link.reason, Reason::Als(_))) {
        let is_first_use = |&index: &usize| links[..index].iter().all(|earlier| earlier.reason != links[index].reason);
        match (0..links.len()).filter(is_first_use).count() {
            _ if kinds.houses => Technique::AlsAic,
            ..=2 => Technique::AlsXz,
            _ if links.len() == 3 => Technique::AlsXyWing,
            _ => Technique::AlsChain,
        }
    } else if links.iter().any(|link| link.is_grouped()) {
        Technique::GroupedAic
    } else if !board.rules.treats_digits_alike()
        && links.windows(2).any(|pair| !pair[0].to.excludes(board, pair[1].from))
    {
        Technique::Aic
    } else if links.iter().all(|link| pair_of(link.reason).is_some()) {
        match links.len() {
            2 => Technique::NakedPair,
            3 if same_ends => Technique::XyWing,
            _ if same_ends && links.iter().all(|link| pair_of(link.reason) == first_pair) => Technique::RemotePair,
            _ => Technique::XyChain,
        }
    } else if links.iter().all(|link| link.from.digit == chain.start().digit && link.to.digit == link.from.digit) {
        if links.len() == 2 && same_ends { Technique::TurbotFish } else { Technique::XChain }
    } else {
        match links {
            [first, middle, last]
                if same_ends
                    && first_pair.is_some()
                    && pair_of(last.reason) == first_pair
                    && middle.from.digit == first.to.digit =>
            {
                Technique::WWing
            }
            _ => Technique::Aic,
        }
    }
}
