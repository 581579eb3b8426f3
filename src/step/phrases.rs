//! Small pieces of English that explanations share.

use super::text::Atom;
use super::{Phrase, Role, Text, say};
use crate::board::{Candidate, Cell, Clue, ClueKind, Constraint, Digit, Digits, House, HouseKind, Part, Rules, Sum};

fn list<P: Phrase>(items: impl IntoIterator<Item = P>, last_separator: &'static str) -> Text {
    fn of_texts(mut items: Vec<Text>, last_separator: &'static str) -> Text {
        match items.pop() {
            Some(last) if items.is_empty() => last,
            Some(last) => say!("{}{}{}", Text::join(items, ", "), last_separator, last),
            None => Text::default(),
        }
    }
    let mut texts = Vec::new();
    for item in items {
        texts.push(item.into_text());
    }
    of_texts(texts, last_separator)
}

/// "a, b and c"
pub fn and<P: Phrase>(items: impl IntoIterator<Item = P>) -> Text {
    list(items, " and ")
}

/// "a, b or c"
pub fn or<P: Phrase>(items: impl IntoIterator<Item = P>) -> Text {
    list(items, " or ")
}

/// "a 5", "an 8"
pub fn a(digit: Digit) -> Text {
    say!("{} {}", Atom::Article(digit), digit)
}

/// A count in words, so that it is not taken for a digit on the board.
pub fn number(count: usize) -> Text {
    const WORDS: [&str; 13] =
        ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"];
    WORDS.get(count).map_or_else(|| count.to_string().into_text(), |word| word.into_text())
}

/// "rows 6 and 7", or "row 6 and box 2" where the kinds differ.
pub fn houses(rules: &Rules, houses: &[House]) -> Text {
    match houses {
        [first, _, ..] if same_kind(rules, houses).is_some_and(|kind| kind.names().is_empty()) => {
            say!("{} {}", rules.kind(*first).plural(), and(houses.iter().map(|&house| Atom::HouseLabel(house))))
        }
        _ => and(houses.iter().copied()),
    }
}

/// The kind of the houses, if they have but one.
pub fn same_kind(rules: &Rules, houses: &[House]) -> Option<HouseKind> {
    let kind = rules.kind(*houses.first()?);
    houses.iter().all(|&house| rules.kind(house) == kind).then_some(kind)
}

/// "in row 3", "on the main diagonal"
pub fn within(rules: &Rules, house: House) -> Text {
    say!("{} {}", rules.kind(house).preposition(), house)
}

/// "the 15 cage at r1c1", "the thermometer at r4c2", "the X between r1c1 and r1c2"
pub fn clue(clue: &Clue) -> Text {
    let noun = clue.kind.rule().noun;
    match (clue.kind, clue.total) {
        (ClueKind::Cage, Some(total)) => say!("the {} cage at {}", total.to_string(), clue.head()),
        _ if clue.kind.rule().on_a_side => say!("the {} between {}", noun, and(clue.cells.iter().copied())),
        _ => say!("the {} at {}", noun, clue.head()),
    }
}

/// "box 1 less the 15 cage at r1c1 and the 9 cage at r3c1"
pub fn sum(rules: &Rules, sum: &Sum) -> Text {
    let side = |sign: i32| {
        and(sum.0.iter().filter(|(_, times)| times.signum() == sign).map(|&(part, times)| {
            let name = match part {
                Part::House(house) => house.into_text(),
                Part::Clue(id) => clue(rules.clue(id)),
            };
            if times == sign { name } else { say!("{} times {}", number(times.unsigned_abs() as usize), name) }
        }))
    };
    Text::join([side(1), side(-1)].into_iter().filter(|side| !side.is_empty()), " less ")
}

/// "5 from r1c1 and r1c2; 3 and 7 from r4c4": the digits that leave the same cells are told together.
pub fn removals(candidates: &[Candidate]) -> Text {
    let mut groups: Vec<(Digits, Vec<_>)> = Vec::new();
    for digit in candidates.iter().map(|candidate| candidate.digit).collect::<Digits>() {
        let mut cells: Vec<_> = candidates.iter().filter(|c| c.digit == digit).map(|c| c.cell).collect();
        cells.sort_unstable();
        match groups.iter_mut().find(|(_, others)| *others == cells) {
            Some((digits, _)) => digits.insert(digit),
            None => groups.push((Digits::only(digit), cells)),
        }
    }
    Text::join(groups.into_iter().map(|(digits, cells)| say!("{} from {}", and(digits), and(cells))), "; ")
}

/// The rule that makes candidates of two cells clash, as a clause: "a white dot joins consecutive digits".
pub fn clash_reason(rules: &Rules, a: Candidate, b: Candidate) -> Text {
    if let Some(house) = rules.clash_house(a, b) {
        return say!("{} holds only one {}", house, a.digit);
    }
    let Some(cause) = rules.cause(a, b) else { return Text::default() };
    let is_cause =
        |clue: &&Clue| clue.word() == cause.word() && clue.rules_out(rules.size(), a, b.cell).contains(b.digit);
    let Some(clue) = rules.shape().clues.iter().find(is_cause) else {
        return match cause.needs_drawn() {
            [] => say!("they are {}", cause.relation()),
            _ => clause(cause.rule()),
        };
    };
    let place = |cell| clue.cells.iter().position(|&own| own == cell).unwrap_or(0);
    let (from, to) = (place(a.cell).min(place(b.cell)), place(a.cell).max(place(b.cell)));
    let (name, lower, upper) = (self::clue(clue), clue.cells[from], clue.cells[to]);
    match clue.kind {
        ClueKind::Thermo if to - from == 1 => say!("{} rises from {} to {}", name, lower, upper),
        ClueKind::Thermo => say!("{} rises by {} or more from {} to {}", name, (to - from).to_string(), lower, upper),
        ClueKind::Whisper => say!("neighbours on {} differ by {} or more", name, rules.size().div_ceil(2).to_string()),
        ClueKind::Cage | ClueKind::Renban if a.digit == b.digit => say!("{} holds no digit twice", name),
        ClueKind::Renban => say!("{} is a run of just {} digits", name, number(clue.cells.len())),
        _ => clause(cause.rule()),
    }
}

/// A sentence without its capital and its full stop.
fn clause(sentence: &str) -> Text {
    let (first, rest) = sentence.trim_end_matches('.').split_at(1);
    (first.to_lowercase() + rest).into_text()
}

/// "Row 5's 6 is in r5c3 or r5c7", with the house and the cells in a role's colour.
pub fn places(house: House, digit: Digit, cells: impl IntoIterator<Item = Cell>, role: Role) -> Text {
    say!("{}'s {} is in {}", house.role(role), digit, or(cells).role(role))
}

/// "Remove 5 from r5c3 and r9c9." or "So r1c1 is 4."
pub fn conclusion(place: &[Candidate], remove: &[Candidate]) -> Text {
    let placed = and(place.iter().map(|c| say!("{} is {}", c.cell, c.digit).role(Role::Place)));
    let placed = (!place.is_empty()).then(|| say!("So {}.", placed));
    let removed = (!remove.is_empty()).then(|| say!("Remove {}.", removals(remove).role(Role::Remove)));
    Text::join(placed.into_iter().chain(removed), " ")
}
