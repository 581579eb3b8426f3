//! Colouring: traps and wraps.

mod cluster;
mod tell;

use self::cluster::{Cluster, Links};
use super::board::Board;
use super::sink::{Effects, Flow, Sink};
use crate::board::{Candidate, CellSet, Digits};

/// The most links that one explanation may colour.
const MOST_LINKS: usize = 81;

pub fn trap<S: CellSet>(board: &Board<S>, sink: &mut Sink) -> Flow {
    for digit in board.rules.digits().iter().map(Digits::only) {
        for cluster in Cluster::all(board, Links::Houses, digit) {
            spring_traps(board, sink, &cluster, Links::Houses, digit);
        }
    }
    Ok(())
}

pub fn wrap<S: CellSet>(board: &Board<S>, sink: &mut Sink) -> Flow {
    for cluster in Cluster::all(board, Links::Houses, board.rules.digits()) {
        find_wraps(board, sink, &cluster);
    }
    Ok(())
}

/// Reports each candidate that sees both colours, with no more of the cluster than it takes to show that.
fn spring_traps<S: CellSet>(board: &Board<S>, sink: &mut Sink, cluster: &Cluster, links: Links, digits: Digits) {
    if cluster.link_count() < 3 {
        return;
    }
    for victim in cluster.trapped(board, digits) {
        let sees = |other: Candidate| board.rules.clash(victim, other);
        let starts: Vec<Candidate> = cluster.of_colour(0).filter(|&start| sees(start)).collect();
        let Some(run) = Cluster::shortest_run(board, links, &starts, sees) else { continue };
        if run.link_count() <= MOST_LINKS {
            let effects = Effects::removing(run.trapped(board, digits));
            sink.consider(run.link_count(), effects, |effects| tell::trap(board, &run, effects));
        }
    }
}

fn find_wraps<S: CellSet>(board: &Board<S>, sink: &mut Sink, cluster: &Cluster) {
    if !(2..=MOST_LINKS).contains(&cluster.link_count()) {
        return;
    }
    for colour in 0..2 {
        if let Some(clash) = cluster.clash(board, colour) {
            let effects = Effects::removing(cluster.of_colour(colour));
            sink.consider(cluster.link_count(), effects, |effects| tell::wrap(board, cluster, colour, clash, effects));
        }
    }
}
