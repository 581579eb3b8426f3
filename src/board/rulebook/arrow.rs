//! Arrows: the number in the circle or the pill is the sum of those along the shaft, which may repeat.

use super::prelude::*;

pub const ARROW: Row = Row {
    word: "arrow",
    name: "Arrow",
    noun: "arrow",
    sentence: "An arrow's digits add up to the one in its circle.",
    relation: "on one arrow",
    panel: Some(|it, _| format!("Arrow: {} = {}", it.name(it.cells[0]), it.joined(&it.cells[1..], " + "))),
    key: Key::list(&["arrow"]),
    site: Site::Arrow,
    look: Some(Look::Line { colour: Tint::Grey, stroke: Stroke::Thin, start: End::Circle, end: End::Arrowhead }),
    holds: |_, digits| digits[0] == digits[1..].iter().sum::<usize>(),
    facts: |it, facts| facts.sums.push(Equation::balancing(&it.cells[1..], &it.cells[..1])),
    impossible: |it| {
        let (shaft, size) = (it.cells.len() - 1, it.size);
        (shaft > size).then(|| format!("the {shaft} cells of its shaft make more than {size}"))
    },
    is_generated: true,
    ..CLUE
};

pub const PILL: Row = Row {
    word: "pill",
    noun: "pill arrow",
    sentence: "An arrow's digits add up to the number written in its pill.",
    demand: Some(|it| format!("the shaft of {{}} adds up to the number in {}", it.joined(it.parts().0, " and "))),
    panel: Some(|it, _| {
        format!("Arrow: the number {} = {}", it.joined(it.parts().0, " "), it.joined(it.parts().1, " + "))
    }),
    argument: Some(Argument::Shaft),
    site: Site::Pill,
    value: Value::Number { noun: "pill's length", is_optional: false, range: |_| 2..=3 },
    look: Some(Look::Line { colour: Tint::Grey, stroke: Stroke::Thin, start: End::Rim, end: End::Arrowhead }),
    holds: |it, digits| {
        let (pill, shaft) = digits.split_at(it.number());
        pill.iter().fold(0, |number, digit| number * 10 + digit) == shaft.iter().sum::<usize>()
    },
    facts: |it, facts| {
        let (pill, shaft) = it.parts();
        let less = |sum: Equation, (&cell, weight)| sum.plus(&Equation::adding(&[cell], 0), weight);
        facts.sums.push(pill.iter().rev().zip([-1, -10, -100]).fold(Equation::adding(shaft, 0), less));
    },
    impossible: CLUE.impossible,
    is_generated: false,
    ..ARROW
};

pub const DOUBLE_ARROW: Row = Row {
    word: "doublearrow",
    name: "Double arrow",
    noun: "double arrow",
    sentence: "The digits on a double arrow add up to the sum of its two circles.",
    demand: Some(|_| "the digits on {} add up to the sum of its two circles".to_owned()),
    panel: Some(|it, _| {
        format!("Double arrow: {} = {}", it.joined(&[it.cells[0], it.last()], " + "), it.joined(inner(it), " + "))
    }),
    key: Key::list(&["doublearrow"]),
    site: Site::Line(Revisit::Never),
    look: Some(Look::Line { colour: Tint::Red, stroke: Stroke::Thin, start: End::Circle, end: End::Circle }),
    holds: |_, digits| 2 * (digits[0] + digits[digits.len() - 1]) == digits.iter().sum::<usize>(),
    facts: |it, facts| facts.sums.push(Equation::balancing(inner(it), &[it.cells[0], it.last()])),
    impossible: |it| inner(it).is_empty().then(|| "it has no cell between its circles".to_owned()),
    ..CLUE
};

fn inner<'a>(it: &'a Placed) -> &'a [Cell] {
    &it.cells[1..it.cells.len() - 1]
}
