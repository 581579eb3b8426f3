//! A few riders on any square board.
//!
//! Their count is a quasi-polynomial in n: a sum of polynomials, each times something periodic. So it obeys a linear
//! recurrence, which a few small boards start and a few more confirm.

use num_bigint::BigInt;
use num_integer::Integer;

use super::graph::Field;
use super::numbers::multiply;
use super::task::{Method, Task};
use super::{BoardSize, Family, Formula, Piece, Pieces, plan};
use crate::budget::Stopped;

/// Boards that are counted only to confirm the recurrence.
const CONFIRMING: usize = 4;

/// The periods other than 1, each with a bound on the number of powers of n that it multiplies.
fn periods(field: &Field, pieces: &Pieces) -> Option<&'static [(usize, usize)]> {
    Some(match (field.piece, pieces.total(), field.is_flat()) {
        (Piece::Queen | Piece::Amazon, 2, true) => &[],
        (Piece::Queen | Piece::Amazon, 3, true) | (Piece::Nightrider, 2, true) => &[(2, 2)],
        (Piece::Queen, 4, true) if !pieces.is_armies() => &[(2, 4), (3, 2)],
        (Piece::Nightrider, 3, true) => &[(2, 4), (3, 1), (4, 1), (5, 2), (10, 2)],
        (Piece::Queen | Piece::Bishop, 2 | 3, false) => &[(2, 5)],
        _ => return None,
    })
}

/// The polynomial whose roots are the roots of unity of just this order, from the constant term up.
fn cyclotomic(order: usize) -> Vec<BigInt> {
    let mut rest = vec![BigInt::ZERO; order + 1];
    (rest[0], rest[order]) = (BigInt::from(1), BigInt::from(-1));
    for factor in (1..order).filter(|&part| order.is_multiple_of(part)).map(cyclotomic) {
        // Each begins with 1, so it divides term by term.
        for place in 0..rest.len() {
            let carried: BigInt =
                (1..factor.len().min(place + 1)).map(|back| &factor[back] * &rest[place - back]).sum();
            rest[place] -= carried;
        }
        rest.truncate(rest.len() + 1 - factor.len());
    }
    rest
}

pub fn formula(field: &Field, pieces: &Pieces) -> Option<Task<Formula>> {
    let (periods, degree) = (periods(field, pieces)?, 2 * pieces.total() as usize);
    let factors =
        periods.iter().copied().chain([(1, degree + 1)]).flat_map(|(order, times)| vec![cyclotomic(order); times]);
    let recurrence = factors.fold(vec![BigInt::from(1)], |product, factor| multiply(&product, &factor, 1000));
    let period = periods.iter().fold(1, |period, (order, _)| period.lcm(order));
    // An amazon's leaps need room, as any leaper's do.
    let skipped = if field.piece == Piece::Amazon { 2 * degree } else { 0 };
    let known = skipped + recurrence.len() - 1;
    let counts = (1..=(known + CONFIRMING) as u64).map(|n| plan::on_board(&field.on(BoardSize::square(n)), pieces));
    Task::all(counts)?.named(Method::Recurrence).then(1e6, move |mut counts, _| {
        for index in known..(skipped + period * (degree + 1)).max(counts.len()) {
            let next = -(1..recurrence.len()).map(|back| &recurrence[back] * &counts[index - back]).sum::<BigInt>();
            match counts.get(index) {
                Some(counted) if *counted != next => return Err(Stopped::Unproven),
                Some(_) => {}
                None => counts.push(next),
            }
        }
        let fitted = &counts[skipped..][..period * (degree + 1)];
        let formula = Formula::fit(Family::Square, skipped as u64 + 1, period as u64, fitted);
        Ok(formula.extended(counts.drain(..skipped).map(Some).collect()))
    })
}
