//! Five grids that overlap in 21x21, which are refused by name.

use super::row::{Row, Split};

/// How many of the rows a samurai takes, if they start with one. The gaps between its grids may be filled.
pub fn extent(rows: &[Row]) -> Option<usize> {
    let mut lines = rows.iter().enumerate().take(64).filter(|(_, row)| !row.is_bare || row.is_blank_row());
    (0..21).try_fold(0, |_, number| {
        let (index, row) = lines.next()?;
        let wanted = [18, 18, 21, 9, 21, 18, 18][number / 3];
        let is_wide_table = |split| matches!(split, Split::Fields(_)) && row.split(split, false).len() == 21;
        let count = row.symbol_count;
        (count == wanted || count == 21 || (wanted, count) == (9, 15) || row.splits().any(is_wide_table))
            .then_some(index + 1)
    })
}
