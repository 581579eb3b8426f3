//! Lines that go by their two ends: the inner cells lie between them, or on a lockout line outside them.

use super::prelude::*;

pub const BETWEEN: Row = Row {
    word: "between",
    name: "Between lines",
    noun: "between line",
    sentence: "The digits on a between line lie strictly between those in its circles.",
    relation: "an end and an inner cell of a between line",
    demand: Some(|it| format!("the digits on {{}} lie between its circles, {}", ends(it))),
    clash: |_, _, _| Some("{} never repeats the digit of a circle".to_owned()),
    panel: Some(|it, _| format!("Line: strictly between {}", ends(it))),
    argument: Some(Argument::BetweenEnds),
    key: Key::list(&["betweenline"]),
    site: Site::Line(Revisit::CountsOnce),
    look: Some(Look::Line { colour: Tint::Grey, stroke: Stroke::Thin, start: End::Circle, end: End::Circle }),
    reach: ends_first,
    holds: |_, digits| digits[2..].iter().all(|&it| digits[0].min(digits[1]) < it && it < digits[0].max(digits[1])),
    facts: |it, facts| by_ends(it, facts, |low, high, digit| low < digit && digit < high),
    is_generated: true,
    ..CLUE
};

pub const LOCKOUT: Row = Row {
    word: "lockout",
    name: "Lockout",
    noun: "lockout line",
    sentence: "Diamonds differ by half the size or more, 4 at 9x9. Their line's digits lie outside that range.",
    relation: "tied by a lockout line",
    demand: Some(|it| {
        format!(
            "the diamonds {} differ by {} or more. The digits on {{}} lie outside the diamonds' range",
            ends(it),
            it.size / 2
        )
    }),
    clash: |it, a, b| {
        Some(match [a.cell, b.cell].iter().all(|cell| ends_first(it)[..2].contains(cell)) {
            true => format!("the diamonds of {{}} differ by {} or more", it.size / 2),
            false => "{} never repeats the digit of a diamond".to_owned(),
        })
    },
    panel: Some(|it, _| format!("Lockout: {} are {} or more apart, the rest outside them", ends(it), it.size / 2)),
    argument: Some(Argument::OutsideEnds),
    key: Key::List(List { keys: &["lockout"], redrawn: Some(("Lockout", "#CCCCFF")), ..LIST }),
    look: Some(Look::Line { colour: Tint::Blue, stroke: Stroke::Thin, start: End::Diamond, end: End::Diamond }),
    holds: |it, digits| {
        let (low, high) = (digits[0].min(digits[1]), digits[0].max(digits[1]));
        high - low >= it.size / 2 && digits[2..].iter().all(|digit| !(low..=high).contains(digit))
    },
    facts: |it, facts| {
        facts.pair([it.cells[0], it.last()], |a, b| a.abs_diff(b) >= it.size / 2);
        by_ends(it, facts, |low, high, digit| high - low >= it.size / 2 && !(low..=high).contains(&digit));
    },
    is_generated: false,
    ..BETWEEN
};

/// "r1c1 and r1c5"
fn ends(it: &Placed) -> String {
    it.joined(&[it.cells[0], it.last()], " and ")
}

/// An automaton that reads the ends first has least to remember.
fn ends_first(it: &Placed) -> Vec<Cell> {
    [&[it.last()], &it.cells[..it.cells.len() - 1]].concat()
}

/// `allows` is given the lower end, the higher, and an inner digit.
fn by_ends(it: &Placed, facts: &mut Facts, allows: impl Fn(usize, usize, usize) -> bool) {
    let cells = ends_first(it);
    cells[2..].iter().for_each(|&inner| cells[..2].iter().for_each(|&end| facts.differ([end, inner])));
    let step = |(low, high): (usize, usize), place, digit: usize| match place {
        0 => Some((digit, digit)),
        1 => Some((low.min(digit), high.max(digit))),
        _ => allows(low, high, digit).then_some((low, high)),
    };
    facts.automaton(it, (0, 0), step, |_| true);
}
