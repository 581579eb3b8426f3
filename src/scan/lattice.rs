//! Holes that stand in rows and columns.

use std::collections::BTreeMap;

use super::geometry::{Perspective, Point, point};
use super::holes::Hole;

/// A column and a row, counted from any cell.
pub type Place = (i32, i32);

pub struct Lattice {
    /// From columns and rows to pixels. Lines lie at whole numbers.
    pub view: Perspective,
    pub places: Vec<Place>,
}

/// The lattices, those of most holes first.
pub fn find(holes: &[Hole]) -> Vec<Lattice> {
    let (mut is_taken, mut lattices) = (vec![false; holes.len()], Vec::new());
    for seed in 0..holes.len() {
        if !is_taken[seed] {
            let members = neighbours(holes, seed, &mut is_taken);
            lattices.extend(spread(holes, members, &mut is_taken));
        }
    }
    lattices.sort_by_key(|lattice| std::cmp::Reverse(lattice.places.len()));
    lattices
}

/// The holes that can be reached from `seed`, side by side.
fn neighbours(holes: &[Hole], seed: usize, is_taken: &mut [bool]) -> BTreeMap<Place, usize> {
    let mut members = BTreeMap::from([((0, 0), seed)]);
    let mut queue = std::collections::VecDeque::from([((0, 0), holes[seed])]);
    is_taken[seed] = true;
    while let Some(((column, row), from)) = queue.pop_front() {
        for (index, hole) in holes.iter().enumerate() {
            let Point { x, y } = (hole.centre - from.centre).in_terms_of(from.across, from.down);
            let is_beside = (0.95..1.7).contains(&x.abs().max(y.abs())) && x.abs().min(y.abs()) < 0.2;
            if is_taken[index] || !is_beside || !hole.is_like(&from) {
                continue;
            }
            let place =
                if x.abs() > y.abs() { (column + x.signum() as i32, row) } else { (column, row + y.signum() as i32) };
            // Near 45 degrees, neighbours may differ on which side is which.
            let sides = [hole.across, hole.down, hole.across * -1.0, hole.down * -1.0];
            let is_along = |side: Point| side.dot(from.across) > 0.95 * side.length() * from.across.length();
            if let Some(turn) = sides.into_iter().position(is_along)
                && !members.contains_key(&place)
            {
                members.insert(place, index);
                is_taken[index] = true;
                queue.push_back((place, Hole { across: sides[turn], down: sides[(turn + 1) % 4], ..*hole }));
            }
        }
    }
    members
}

/// Takes in the holes that lie beyond a gap, where a digit or a smudge spoiled a cell.
fn spread(holes: &[Hole], mut members: BTreeMap<Place, usize>, is_taken: &mut [bool]) -> Option<Lattice> {
    let middle = |(column, row): Place| point(column as f32 + 0.5, row as f32 + 0.5);
    let fit = |members: &BTreeMap<Place, usize>| {
        Perspective::fit(members.iter().map(|(&place, &index)| (middle(place), holes[index].centre)))
    };
    if members.len() < 4 {
        return None;
    }
    let mut view = fit(&members)?;
    for _ in 0..5 {
        let known = members.clone();
        for (index, hole) in holes.iter().enumerate() {
            let at = view.undo(hole.centre);
            let place = (at.x.floor().clamp(-99.0, 99.0) as i32, at.y.floor().clamp(-99.0, 99.0) as i32);
            let is_near = |(&(column, row), &other): (&Place, &usize)| {
                (column - place.0).abs() <= 2 && (row - place.1).abs() <= 2 && hole.is_like(&holes[other])
            };
            if (at - middle(place)).length() < 0.18 && !members.contains_key(&place) && known.iter().any(is_near) {
                members.insert(place, index);
                is_taken[index] = true;
            }
        }
        if members.len() == known.len() {
            break;
        }
        view = fit(&members)?;
    }
    Some(Lattice { view, places: members.into_keys().collect() })
}
