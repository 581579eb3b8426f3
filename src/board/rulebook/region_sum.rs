//! Region sum lines: box borders cut the line into pieces of equal sum.

use super::prelude::*;

/// With more pieces than this, each is set against the shortest alone.
const MOST_COMPARED: usize = 5;

pub const REGION_SUM: Row = Row {
    word: "regionsum",
    name: "Region sum lines",
    noun: "region sum line",
    sentence: "Box borders cut a blue line into pieces of equal sum.",
    demand: Some(|_| "{} has the same sum in each box".to_owned()),
    panel: Some(|it, _| {
        let sums = pieces(it).into_iter().map(|piece| it.joined(&cells_at(it, &piece), " + "));
        format!("Region sum: {}", Vec::from_iter(sums).join(" = "))
    }),
    also_called: &["equalsum"],
    key: Key::List(List { keys: &["regionsumline"], redrawn: Some(("Region Sum Line", "#2ECBFF")), ..LIST }),
    site: Site::Line(Revisit::CountsAgain),
    look: Some(Look::line(Tint::Blue, Stroke::Solid)),
    holds: |it, digits| {
        let sums = Vec::from_iter(pieces(it).iter().map(|piece| piece.iter().map(|&at| digits[at]).sum::<usize>()));
        sums.iter().all(|&sum| sum == sums[0])
    },
    facts: |it, facts| {
        let mut pieces = Vec::from_iter(pieces(it).iter().map(|piece| cells_at(it, piece)));
        pieces.sort_by_key(Vec::len);
        for (at, piece) in pieces.iter().enumerate().take(if pieces.len() > MOST_COMPARED { 1 } else { pieces.len() }) {
            let sums = pieces[at + 1..].iter().map(|other| Equation::balancing(other, piece));
            facts.sums.extend(sums.filter(|sum| !sum.terms.is_empty()));
        }
    },
    genre: Some("region-sum"),
    is_generated: true,
    ..CLUE
};

/// As places along the line. A loop's last piece runs on into its first.
fn pieces(it: &Placed) -> Vec<Vec<usize>> {
    let (is_loop, box_of) = (it.cells[0] == it.last(), |at: usize| it.boxes[it.cells[at].index()]);
    let places = Vec::from_iter(0..it.cells.len());
    let mut pieces = Vec::from_iter(places.chunk_by(|&a, &b| box_of(a) == box_of(b)).map(<[_]>::to_vec));
    if is_loop && pieces.len() > 1 {
        let last = pieces.pop().unwrap_or_default();
        pieces[0].extend(&last[..last.len() - 1]);
    }
    pieces
}

fn cells_at(it: &Placed, places: &[usize]) -> Vec<Cell> {
    places.iter().map(|&at| it.cells[at]).collect()
}
