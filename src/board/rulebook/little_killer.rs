//! Little killers: a number outside the grid is the sum of a diagonal, whose digits may repeat.

use super::prelude::*;

pub const LITTLE_KILLER: Row = Row {
    word: "littlekiller",
    name: "Little killer",
    noun: "little killer",
    sentence: "A number outside with an arrow is the sum of that diagonal.",
    demand: Some(|it| format!("{{}} adds up to {}", it.number())),
    panel: Some(|it, _| format!("Diagonal {} to {}: sum {}", it.name(it.cells[0]), it.name(it.last()), it.number())),
    key: Key::list(&["littlekillersum"]),
    site: Site::Diagonal,
    value: Value::Number { noun: "sum", is_optional: false, range: |it| it.cells.len()..=it.cells.len() * it.size },
    look: Some(Look::Outside(Badge::Arrow)),
    holds: |it, digits| digits.iter().sum::<usize>() == it.number(),
    facts: |it, facts| facts.sums.push(Equation::adding(&it.cells, it.number())),
    genre: Some("little-killer"),
    is_generated: true,
    ..CLUE
};
