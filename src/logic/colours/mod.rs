//! Colouring: traps and wraps in one digit, two clusters at once, and across digits.

mod cluster;
mod colour;
mod tell;

use self::cluster::{Cluster, ColourLinks};
pub use self::colour::Colour;
use super::board::Board;
use super::effects::Effects;
use super::sink::{Flow, Sink};
use super::templates::{in_no_template, promising_digits};
use crate::board::{Candidate, CellSet, Digits};

/// The most links that one explanation may colour.
const MOST_LINKS: usize = 81;

pub fn trap<S: CellSet>(board: &Board<S>, sink: &mut Sink) -> Flow {
    for digit in promising_digits(board).iter().map(Digits::only) {
        for cluster in Cluster::all(board, ColourLinks::Houses, digit) {
            spring_traps(board, sink, &cluster, ColourLinks::Houses, digit);
        }
    }
    Ok(())
}

pub fn wrap<S: CellSet>(board: &Board<S>, sink: &mut Sink) -> Flow {
    for cluster in Cluster::all(board, ColourLinks::Houses, promising_digits(board)) {
        find_wraps(board, sink, &cluster, ColourLinks::Houses);
    }
    Ok(())
}

pub fn medusa<S: CellSet>(board: &Board<S>, sink: &mut Sink) -> Flow {
    let digits = board.rules.digits();
    for cluster in
        Cluster::all(board, ColourLinks::HousesAndCells, digits).iter().filter(|cluster| cluster.only_digit().is_none())
    {
        spring_traps(board, sink, cluster, ColourLinks::HousesAndCells, digits);
        find_wraps(board, sink, cluster, ColourLinks::HousesAndCells);
    }
    Ok(())
}

/// Where a colour of one cluster clashes with a colour of another, one of their two opposites is true.
pub fn multi<S: CellSet>(board: &Board<S>, sink: &mut Sink) -> Flow {
    for digit in board.rules.digits().iter().filter(|&digit| !in_no_template(board, digit).is_empty()) {
        let clusters = Cluster::all(board, ColourLinks::Houses, Digits::only(digit));
        let cells = |cluster: &Cluster, colour| S::from_cells(cluster.of_colour(colour).map(|member| member.cell));
        let sides =
            || clusters.iter().enumerate().flat_map(|(index, cluster)| [0, 1].map(|colour| (index, cluster, colour)));
        for (index, first, first_colour) in sides() {
            let [excluded, otherwise] =
                [first_colour, 1 - first_colour].map(|colour| board.masks.seen_by_any(cells(first, colour)));
            for (_, second, second_colour) in sides().filter(|&(other, ..)| other > index) {
                let size = first.link_count() + second.link_count();
                if size <= MOST_LINKS && excluded.meets(cells(second, second_colour)) {
                    let victims =
                        board.cells_with(digit) & otherwise & board.masks.seen_by_any(cells(second, 1 - second_colour));
                    let clashing = [(first, first_colour), (second, second_colour)];
                    sink.consider(size, Effects::clearing(digit, victims), |effects| {
                        tell::multi(board, clashing, effects)
                    });
                }
            }
        }
    }
    Ok(())
}

/// Reports each candidate that sees both colours, with no more of the cluster than it takes to show that.
fn spring_traps<S: CellSet>(board: &Board<S>, sink: &mut Sink, cluster: &Cluster, links: ColourLinks, digits: Digits) {
    if cluster.link_count() < 3 {
        return;
    }
    for victim in cluster.trapped(board, digits) {
        let sees = |other: Candidate| board.rules.clash(victim, other);
        let starts: Vec<Candidate> = cluster.of_colour(0).filter(|&start| sees(start)).collect();
        let Some(run) = Cluster::shortest_run(board, links, &starts, sees) else { continue };
        if run.link_count() <= MOST_LINKS && run.only_digit().is_some() == (links == ColourLinks::Houses) {
            let effects = Effects::removing(run.trapped(board, digits));
            sink.consider(run.link_count(), effects, |effects| tell::trap(board, &run, effects));
        }
    }
}

/// Reports each clash within a colour, first with only the run of links between its two ends, after which the rest
/// of the cluster falls to singles, and then with the branches that reach the rest of that colour.
fn find_wraps<S: CellSet>(board: &Board<S>, sink: &mut Sink, cluster: &Cluster, links: ColourLinks) {
    if !(2..=MOST_LINKS).contains(&cluster.link_count()) {
        return;
    }
    for clash in (0..2).flat_map(|colour| cluster.clashes(board, colour)) {
        let whole = Cluster::around(board, links, clash[0]);
        let run = whole.branches_to(|member| member.candidate == clash[1]);
        for part in [run, whole.branches_to(|member| member.colour == 0)] {
            let is_named_so = part.only_digit().is_some() == (links == ColourLinks::Houses);
            if is_named_so && part.of_colour(0).any(|other| other == clash[1]) {
                let effects = Effects::removing(part.of_colour(0));
                sink.consider(part.link_count(), effects, |effects| tell::wrap(board, &part, clash, effects));
            }
        }
    }
}
