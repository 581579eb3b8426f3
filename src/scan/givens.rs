//! Tells the setter's digits from the player's: by ink, by the cell's shade, or by weight.

use super::digits::{Guess, Page};
use super::picture::{Colour, contrast, distance, median_colour};
use super::plane::median;
use super::settle::{is_impossible, is_proper};
use super::shape::InkShape;
use super::{CELLS, SIZE};

/// No Sudoku with one solution has fewer.
const FEWEST_GIVENS: usize = 17;

/// The cells with a digit, by index.
type Filled<'a> = [(usize, &'a InkShape)];

/// One way to divide the digits. Those in neither list are entries.
struct Split {
    givens: Vec<usize>,
    /// Those whose look is hidden by a selection or a warning.
    hidden: Vec<usize>,
}

pub fn tell(page: &Page, guesses: &mut [Guess]) {
    let is_printed = |guess: &Guess| guess.digit().is_some() && !guess.is_handwritten;
    let filled = guesses.iter().enumerate().filter(|(_, guess)| is_printed(guess));
    let filled: Vec<(usize, &InkShape)> = filled.filter_map(|(index, guess)| Some((index, guess.shape?))).collect();
    let mut splits = by_ink(&filled, page.is_photograph());
    if !page.is_photograph() {
        let empty = (0..CELLS).filter(|&index| guesses[index].digit().is_none());
        let empty: Vec<Colour> = empty.map(|index| page.tiles[index].ground).collect();
        let shades =
            [true, false].into_iter().filter_map(|is_highlight_clear| by_shade(&filled, &empty, is_highlight_clear));
        splits = shades.chain(splits).chain(by_weight(&filled)).chain(by_exact_ink(&filled)).collect();
    }
    splits
        .retain(|split| split.givens.len() + split.hidden.len() >= FEWEST_GIVENS && split.givens.len() < filled.len());
    let digits_in = |cells: &[usize]| {
        let mut digits = [None; CELLS];
        cells.iter().for_each(|&index| digits[index] = guesses[index].digit());
        digits
    };
    // A hidden digit is a given unless it breaks the puzzle.
    let complete = |split: &Split| {
        split.hidden.iter().fold(split.givens.clone(), |givens, &index| {
            let more = [&givens[..], &[index]].concat();
            if is_impossible(&digits_in(&more)) { givens } else { more }
        })
    };
    let sets: Vec<Vec<usize>> = splits.iter().map(complete).collect();
    let all: Vec<usize> = filled.iter().map(|&(index, _)| index).collect();
    let proper = sets.iter().find(|givens| is_proper(&digits_in(givens)));
    let givens =
        proper.or(sets.first().filter(|_| !page.is_photograph() && !is_proper(&digits_in(&all)))).unwrap_or(&all);
    for (index, guess) in guesses.iter_mut().enumerate() {
        guess.is_given = !guess.is_handwritten && (givens.contains(&index) || !all.contains(&index));
    }
}

/// Gathers colours that are near one another, and gives the middle of each group, commonest first.
fn groups(mut colours: Vec<Colour>, is_near: impl Fn(Colour, Colour) -> bool) -> Vec<(Colour, usize)> {
    let mut groups = Vec::new();
    while let Some(&seed) = colours.iter().max_by_key(|&&a| colours.iter().filter(|&&b| is_near(a, b)).count()) {
        let (near, far): (Vec<_>, Vec<_>) = colours.iter().partition(|&&colour| is_near(seed, colour));
        groups.push((median_colour(near.iter().copied()), near.len()));
        colours = far;
    }
    groups
}

fn cells(filled: &Filled, is_wanted: impl Fn(&InkShape) -> bool) -> Vec<usize> {
    filled.iter().filter(|(_, shape)| is_wanted(shape)).map(|&(index, _)| index).collect()
}

/// Each common ink as the givens', the plainest and strongest first.
fn by_ink(filled: &Filled, is_photograph: bool) -> Vec<Split> {
    let is_near = |a, b| {
        let (light, tint) = contrast(a, b);
        (is_photograph || light.abs() < 36.0) && tint < 28.0
    };
    let mut inks = groups(filled.iter().map(|(_, shape)| shape.ink).collect(), is_near);
    let ground = median_colour(filled.iter().map(|(_, shape)| shape.ground));
    let boldness = |ink: Colour| contrast(ink, ground).0.abs() - contrast(ink, [0.0; 3]).1;
    // An ink that is seen only on a highlight says nothing of whose digit it is.
    let is_hidden = |shape: &InkShape| {
        let plain = |other: &InkShape| distance(other.ground, ground) < 30.0 && is_near(other.ink, shape.ink);
        !is_photograph && !filled.iter().any(|(_, other)| plain(other)) || is_warning(shape.ink)
    };
    inks.retain(|&(_, count)| count >= FEWEST_GIVENS - 5);
    inks.sort_by(|a, b| boldness(b.0).total_cmp(&boldness(a.0)));
    let split = |&(ink, _): &(Colour, usize)| {
        let is_others = |shape: &InkShape| cells(filled, |other| is_near(other.ink, shape.ink)).len() > SIZE / 2;
        let is_entry = |shape: &InkShape| !is_hidden(shape) || is_warning(shape.ink) && is_others(shape);
        Split {
            givens: cells(filled, |shape| is_near(shape.ink, ink)),
            hidden: cells(filled, |shape| !is_near(shape.ink, ink) && !is_entry(shape)),
        }
    };
    inks.iter().map(split).collect()
}

/// The commonest ink, where the others are close to it but each is exact.
fn by_exact_ink(filled: &Filled) -> Option<Split> {
    let apart = |a, b| contrast(a, b).0.hypot(contrast(a, b).1);
    let inks = groups(filled.iter().map(|(_, shape)| shape.ink).collect(), |a, b| apart(a, b) < 14.0);
    let &(ink, _) = inks.first()?;
    let between = cells(filled, |shape| (14.0..24.0).contains(&apart(shape.ink, ink)));
    let givens = cells(filled, |shape| apart(shape.ink, ink) < 14.0);
    (between.len() <= 1 && givens.len() + 3 < filled.len()).then_some(Split { givens, hidden: between })
}

/// Programs turn both digits of a clash red, though one be a given.
fn is_warning([red, green, blue]: Colour) -> bool {
    red > green.max(blue) + 60.0
}

/// A shade that many digits have, and no empty cell.
fn by_shade(filled: &Filled, empty: &[Colour], is_highlight_clear: bool) -> Option<Split> {
    let is_near = |a, b| distance(a, b) < 5.0;
    let is_open = |shade| empty.iter().any(|&other| is_near(shade, other));
    let shades = groups(filled.iter().map(|(_, shape)| shape.ground).collect(), is_near);
    let &(shade, _) = shades.iter().find(|&&(shade, count)| count > SIZE && !is_open(shade))?;
    let &(plain, _) = groups(empty.to_vec(), is_near).first()?;
    let givens = cells(filled, |shape| is_near(shape.ground, shade));
    let ink = median_colour(filled.iter().filter(|(index, _)| givens.contains(index)).map(|(_, shape)| shape.ink));
    let is_hidden = |shape: &InkShape| {
        let is_other_ink = contrast(shape.ink, ink).1 > 40.0 && !is_warning(shape.ink);
        // A clear highlight tints both shades alike, so an entry under it is still a step from a given.
        let step = [0, 1, 2].map(|part| shape.ground[part] + 0.85 * (shade[part] - plain[part]));
        let is_tinted_entry =
            shades.iter().any(|&(other, _)| distance(other, step) < 0.25 * distance(shade, plain) && !is_open(other));
        let is_entry = is_near(shape.ground, plain) || is_other_ink || is_highlight_clear && is_tinted_entry;
        !is_near(shape.ground, shade) && !is_entry
    };
    Some(Split { givens, hidden: cells(filled, is_hidden) })
}

/// The bold digits, if there is a clear gap between them and the rest.
fn by_weight(filled: &Filled) -> Option<Split> {
    let mut weights: Vec<f32> = filled.iter().map(|(_, shape)| shape.weight).collect();
    weights.sort_by(f32::total_cmp);
    let last = weights.len().checked_sub(FEWEST_GIVENS)?;
    let gap = |at: usize| weights[at] / weights[at - 1];
    let at = (1..=last).max_by(|&a, &b| gap(a).total_cmp(&gap(b)))?;
    let [light, bold] = [&weights[..at], &weights[at..]].map(|part| median(part.iter().copied()));
    let givens = cells(filled, |shape| shape.weight >= (bold + light) / 2.0);
    (gap(at) > 1.08 && bold > 1.25 * light).then_some(Split { givens, hidden: Vec::new() })
}
