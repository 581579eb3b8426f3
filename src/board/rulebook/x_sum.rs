//! X-sums: with X the first digit from a side, a number outside is the sum of the first X digits.

use super::prelude::*;

pub const X_SUM: Row = Row {
    word: "xsum",
    name: "X-sums",
    noun: "X-sum",
    sentence: "A circled number outside is the sum of the first X digits, where X is the first.",
    demand: Some(|it| {
        format!("the X-sum's first digit, {}, says how many cells make {}", it.name(it.cells[0]), it.number())
    }),
    panel: Some(|it, _| format!("X-sum: the first {} digits from there make {}", it.name(it.cells[0]), it.number())),
    gist: Some(|_, digits| {
        let mut rest = digits[1..digits[0]].to_vec();
        rest.sort_unstable();
        Gist { digits: added(digits[..1].iter().chain(&rest).copied()), place: String::new() }
    }),
    argument: Some(Argument::FirstDigit),
    combinations: |it| {
        let sets = (1..=it.size).flat_map(|count| Digits::all(it.size).combinations(count, it.number() as i32));
        sets.filter(|set| set.iter().any(|digit| digit.value() == set.len())).collect()
    },
    key: Key::list(&["xsum"]),
    site: Site::Outside,
    value: Value::Number { noun: "sum", is_optional: false, range: |it| 1..=(1..=it.size).sum() },
    look: Some(Look::Outside(Badge::Circle)),
    holds: |it, digits| digits[..digits[0]].iter().sum::<usize>() == it.number(),
    facts: |it, facts| {
        let step = |(left, sum): (usize, usize), place, digit| match if place == 0 { digit } else { left } {
            0 => Some((0, sum)),
            1 => (sum + digit == it.number()).then_some((0, 0)),
            left => (sum + digit < it.number()).then_some((left - 1, sum + digit)),
        };
        facts.automaton(it, (0, 0), step, |(left, _)| left == 0);
    },
    ..CLUE
};
