//! Tells cages or regions apart as a map does its countries.

use crate::board::Rules;

/// Gives each group of cells, a region or a cage, the first tint that no group beside it has.
pub fn tints(rules: &Rules, groups: &[Option<usize>]) -> Vec<Option<usize>> {
    let mut tints = vec![None; groups.len()];
    for (first, group) in groups.iter().enumerate() {
        if group.is_none() || tints[first].is_some() {
            continue;
        }
        let cells = rules.cells().filter(|cell| groups[cell.index()] == *group);
        let beside = cells.clone().flat_map(|cell| rules.beside(cell));
        let taken: Vec<_> = beside.filter_map(|cell| tints[cell.index()]).collect();
        let tint = (0..).find(|tint| !taken.contains(tint));
        cells.for_each(|cell| tints[cell.index()] = tint);
    }
    tints
}
