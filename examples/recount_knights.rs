//! Counts peaceful knights on a square board by a plain sweep, modulo a prime. It shares no code with the library, so
//! it can confirm a count that no table has.
//!
//! `cargo run --release --example recount_knights -- SIDE [KNIGHTS]`

use rustc_hash::FxHashMap;

const PRIME: u64 = (1 << 61) - 1;

/// For each set of coming squares that are attacked, the ways to get there with each number of knights.
#[derive(Default)]
struct Layer {
    places: FxHashMap<u64, usize>,
    attacked: Vec<u64>,
    ways: Vec<u64>,
}

impl Layer {
    /// Adds ways that have `more` knights than their places in the list say.
    fn add(&mut self, attacked: u64, ways: &[u64], more: usize) {
        let place = *self.places.entry(attacked).or_insert_with(|| {
            self.attacked.push(attacked);
            self.ways.resize(self.ways.len() + ways.len(), 0);
            self.ways.len() - ways.len()
        });
        for (sum, added) in self.ways[place + more..place + ways.len()].iter_mut().zip(ways) {
            *sum = (*sum + added).min((*sum + added).wrapping_sub(PRIME));
        }
    }
}

/// With no number of knights, every number is counted as one.
fn count(side: usize, knights: Option<usize>) -> u64 {
    let (terms, mut layer, mut next) = (knights.map_or(1, |it| it + 1), Layer::default(), Layer::default());
    layer.add(0, &Vec::from_iter((0..terms).map(|term| u64::from(term == 0))), 0);
    for (row, column) in (0..side).flat_map(|row| (0..side).map(move |column| (row, column))) {
        let ahead = |&(down, across): &(usize, isize)| {
            let to = column.checked_add_signed(across).filter(|&to| to < side && row + down < side)?;
            Some(1 << (down * side + to - column))
        };
        let attacks: u64 = [(1, -2), (1, 2), (2, -1), (2, 1)].iter().filter_map(ahead).sum();
        for (&attacked, ways) in layer.attacked.iter().zip(layer.ways.chunks(terms)) {
            next.add(attacked >> 1, ways, 0);
            if attacked & 1 == 0 {
                next.add((attacked | attacks) >> 1, ways, usize::from(knights.is_some()));
            }
        }
        std::mem::swap(&mut layer, &mut next);
        next.places.clear();
        next.attacked.clear();
        next.ways.clear();
    }
    layer.ways[terms - 1]
}

fn main() {
    let numbers: Option<Vec<usize>> = std::env::args().skip(1).map(|text| text.parse().ok()).collect();
    match numbers.as_deref() {
        Some(&[side @ 1..=20]) => println!("{} modulo {PRIME}", count(side, None)),
        Some(&[side @ 1..=20, knights @ 0..=400]) => println!("{} modulo {PRIME}", count(side, Some(knights))),
        _ => eprintln!("Give the board's side, up to 20, and perhaps a number of knights."),
    }
}
