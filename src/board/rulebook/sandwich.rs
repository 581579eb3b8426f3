//! Sandwiches: a number outside the grid is the sum of the digits between the 1 and the highest digit.

use super::prelude::*;

pub const SANDWICH: Row = Row {
    word: "sandwich",
    name: "Sandwich",
    noun: "sandwich",
    sentence: "A number outside is the sum of the digits between its line's lowest and highest.",
    demand: Some(|it| match it.number() {
        0 => format!("{}'s sandwich has its 1 and its {} side by side", line(it), it.size),
        sum => format!("{}'s sandwich has a sum of {sum} between its 1 and its {}", line(it), it.size),
    }),
    panel: Some(|it, _| format!("{}: {} between 1 and {}", line(it), it.number(), it.size)),
    gist: Some(|it, digits| {
        let (first, last) = crusts(it, digits);
        let mut filling = digits[first + 1..last].to_vec();
        filling.sort_unstable();
        let (sum, ends) = (added(filling.into_iter()), it.joined(&[it.cells[first], it.cells[last]], " and "));
        match sum.is_empty() {
            true => Gist { digits: "the two".to_owned(), place: format!(" in {ends}") },
            false => Gist { digits: sum, place: format!(" between {ends}") },
        }
    }),
    argument: Some(Argument::Crusts),
    combinations: fillings,
    key: Key::list(&["sandwichsum"]),
    site: Site::Outside,
    value: Value::Number { noun: "sum", is_optional: false, range: |it| 0..=(2..it.size).sum() },
    look: Some(Look::Outside(Badge::Plain)),
    holds: |it, digits| {
        let (first, last) = crusts(it, digits);
        digits[first + 1..last].iter().sum::<usize>() == it.number()
    },
    facts: |it, facts| {
        let step = |(crusts, sum): (u8, usize), _, digit| match crusts {
            _ if digit == 1 || digit == it.size => (crusts == 0 || sum == it.number()).then_some((crusts + 1, sum)),
            1 => (sum + digit <= it.number()).then_some((1, sum + digit)),
            _ => Some((crusts, sum)),
        };
        facts.automaton(it, (0, 0), step, |(crusts, _)| crusts == 2);
    },
    is_generated: true,
    ..CLUE
};

/// "row 3"
fn line(it: &Placed) -> String {
    let ((row, column), next) = (it.place(it.cells[0]), it.place(it.cells[1]));
    if row == next.0 { format!("row {}", row + 1) } else { format!("column {}", column + 1) }
}

/// The places of the 1 and the highest digit, the nearer first.
fn crusts(it: &Placed, digits: &[usize]) -> (usize, usize) {
    let is_crust = |&digit: &usize| digit == 1 || digit == it.size;
    (digits.iter().position(is_crust).unwrap_or(0), digits.iter().rposition(is_crust).unwrap_or(0))
}

fn fillings(it: &Placed) -> Vec<Digits> {
    let inner = Digits::all(it.size - 1) - Digits::all(1);
    (1..it.size).flat_map(|count| inner.combinations(count, it.number() as i32)).collect()
}
