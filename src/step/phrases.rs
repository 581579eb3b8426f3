//! Small pieces of English that explanations share.

use std::collections::{BTreeMap, BTreeSet};

use super::text::Atom;
use super::{Phrase, Role, Text, say};
use crate::board::{Candidate, Cell, Clue, Digit, Equation, House, HouseKind, Part, Rules, Site, Sum};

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

/// "3s and 5s"
pub fn plurals(digits: impl IntoIterator<Item = Digit>) -> Text {
    and(digits.into_iter().map(|digit| say!("{}s", digit)))
}

/// "it", "both" or "them all".
pub fn all_of(count: usize) -> &'static str {
    ["it", "both", "them all"][count.clamp(1, 3) - 1]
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
        [first, _, ..] if are_numbered_alike(rules, houses) => {
            say!("{} {}", rules.kind(*first).plural(), and(houses.iter().map(|&house| Atom::HouseLabel(house))))
        }
        _ => and(houses.iter().copied()),
    }
}

/// "column 2 or 5", or "row 6 or box 2" where the kinds differ.
pub fn one_house_of(rules: &Rules, houses: &[House]) -> Text {
    let is_numbered = are_numbered_alike(rules, houses);
    let name = |(nth, &house)| if nth > 0 && is_numbered { Atom::HouseLabel(house) } else { Atom::House(house) };
    or(houses.iter().enumerate().map(name))
}

fn are_numbered_alike(rules: &Rules, houses: &[House]) -> bool {
    same_kind(rules, houses).is_some_and(|kind| kind.names().is_empty())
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
    let (rule, first, last) = (clue.rule, clue.head(), clue.cells[clue.cells.len() - 1]);
    let noun = match clue.value.filter(|_| rule.value.noun() == Some("sum")) {
        Some(value) => format!("{value} {}", rule.noun).into_text(),
        None => rule.noun.into_text(),
    };
    match rule.site {
        Site::Side => say!("the {} between {}", noun, and(clue.cells.iter().copied())),
        Site::Outside | Site::Diagonal if first != last => say!("the {} from {} to {}", noun, first, last),
        _ => say!("the {} at {}", noun, first),
    }
}

/// The same where its cells are named anyway. After a line's name, "at r1c1" would be read as one of them.
pub fn clue_in_short(it: &Clue) -> Text {
    match it.rule.site {
        Site::Line(_) | Site::Arrow | Site::Pill | Site::Corner | Site::Diagonal => say!("the {}", it.rule.noun),
        _ => clue(it),
    }
}

/// A wording from a rule's row, with `name` for its `{}`, and its cells as cells. One of them may be the `focus`.
pub fn worded(rules: &Rules, wording: &str, name: Text, focus: Option<Cell>) -> Text {
    let (mut text, mut from, bytes) = (Text::default(), 0, wording.as_bytes());
    for at in 0..bytes.len() {
        let (part, length) = match bytes[at..] {
            [b'{', b'}', ..] => (name.clone(), 2),
            [b'r', row @ b'1'..=b'9', b'c', column @ b'1'..=b'9', ..] => {
                let Some(cell) = rules.cell_at((row - b'1').into(), (column - b'1').into()) else { continue };
                (if focus == Some(cell) { cell.role(Role::Focus) } else { cell.into_text() }, 4)
            }
            _ => continue,
        };
        text.push(wording[from..at].to_owned());
        text.push(part);
        from = at + length;
    }
    text.push(wording[from..].to_owned());
    text
}

/// What a clue asks, as a clause that calls it by `name`.
pub fn demand(rules: &Rules, clue: &Clue, name: Text) -> Text {
    match clue.rule.demand {
        Some(demand) => worded(rules, &demand(&rules.placed(clue)), name, None),
        None => say!("for {}, {}", name, clause(clue.rule.sentence)),
    }
}

/// "r1c3 + r2c3 = 7", "r1c1 = r4c2 + 3"
pub fn equation(equation: &Equation) -> Text {
    equation_of(equation, &Phrase::into_text)
}

/// The same, with other names for the cells, such as their digits.
pub fn equation_of(equation: &Equation, name: &dyn Fn(Cell) -> Text) -> Text {
    let side = |sign: i32| -> Vec<Text> {
        let term = |&(cell, weight): &(Cell, i32)| match weight.abs() {
            1 => name(cell),
            times => say!("{} x {}", times.to_string(), name(cell)),
        };
        equation.terms.iter().filter(|term| term.1.signum() == sign).map(term).collect()
    };
    // Cells stand on the left, and the total is positive if it can be.
    let (plus, minus) = (side(1), side(-1));
    let is_turned = plus.is_empty() || !minus.is_empty() && equation.total < 0;
    let (left, mut right, total) =
        if is_turned { (minus, plus, -equation.total) } else { (plus, minus, equation.total) };
    right.extend((total != 0 || right.is_empty()).then(|| total.to_string().into_text()));
    say!("{} = {}", Text::join(left, " + "), Text::join(right, " + "))
}

/// "box 1 less the 15 cage at r1c1 and the 9 cage at r3c1"
pub fn sum(rules: &Rules, sum: &Sum) -> Text {
    let side = |sign: i32| {
        and(sum.0.iter().filter(|(_, times)| times.signum() == sign).map(|&(part, times)| {
            let name = match part {
                Part::House(house) => house.into_text(),
                Part::Clue(id, nth) if rules.facts(id).sums.len() > 1 => {
                    say!("sum {} of {}", (nth + 1).to_string(), clue(rules.clue(id)))
                }
                Part::Clue(id, _) => clue(rules.clue(id)),
            };
            if times == sign { name } else { say!("{} times {}", number(times.unsigned_abs() as usize), name) }
        }))
    };
    Text::join([side(1), side(-1)].into_iter().filter(|side| !side.is_empty()), " less ")
}

/// "5 from r1c1 and r1c2; 3 and 7 from r4c4": by digit or by cell, whichever takes fewer parts.
pub fn removals(candidates: &[Candidate]) -> Text {
    let by_digit = gathered(candidates.iter().map(|it| (it.digit, it.cell)));
    let by_cell = gathered(candidates.iter().map(|it| (it.cell, it.digit)));
    let by_cell = Vec::from_iter(by_cell.into_iter().map(|(cells, digits)| (digits, cells)));
    let named = |groups: &[(BTreeSet<Digit>, BTreeSet<Cell>)]| {
        (groups.len(), groups.iter().map(|it| it.1.len()).sum::<usize>())
    };
    let groups = if named(&by_cell) < named(&by_digit) { by_cell } else { by_digit };
    Text::join(groups.into_iter().map(|(digits, cells)| say!("{} from {}", and(digits), and(cells))), "; ")
}

/// The keys that have just the same partners, with those partners, in the order of the keys.
fn gathered<K: Ord, P: Ord>(pairs: impl Iterator<Item = (K, P)>) -> Vec<(BTreeSet<K>, BTreeSet<P>)> {
    let (mut partners, mut groups) = (BTreeMap::<K, BTreeSet<P>>::new(), Vec::<(BTreeSet<K>, BTreeSet<P>)>::new());
    for (key, partner) in pairs {
        partners.entry(key).or_default().insert(partner);
    }
    for (key, own) in partners {
        match groups.iter_mut().find(|(_, others)| *others == own) {
            Some((keys, _)) => _ = keys.insert(key),
            None => groups.push((BTreeSet::from([key]), own)),
        }
    }
    groups
}

/// The rule that makes candidates of two cells clash, as a clause: "a white dot joins consecutive digits".
pub fn clash_reason(rules: &Rules, a: Candidate, b: Candidate) -> Text {
    if let Some(house) = rules.clash_house(a, b) {
        let unseen = rules.unseen_rule(a, b).map(|rule| say!("they are {}", rule.relation));
        return unseen.unwrap_or_else(|| say!("{} holds only one {}", house, a.digit));
    }
    let Some(cause) = rules.cause(a, b) else { return Text::default() };
    let name = if cause.cells.is_empty() { Text::default() } else { clue_in_short(cause) };
    let own_words = (cause.rule.clash)(&rules.placed(cause), a, b);
    own_words.map_or_else(|| clause(cause.rule.sentence), |words| worded(rules, &words, name, None))
}

/// A sentence without its capital and its full stop.
fn clause(sentence: &str) -> Text {
    let (first, rest) = sentence.trim_end_matches('.').split_at(1);
    (first.to_lowercase() + rest).into_text()
}

/// "Row 5's 6 is in r5c3 or r5c7", with the house and the cells in a role's colour.
pub fn places(house: House, digit: Digit, cells: impl IntoIterator<Item = impl Phrase>, role: Role) -> Text {
    say!("{}'s {} is in {}", house.role(role), digit, or(cells).role(role))
}

/// "Remove 5 from r5c3 and r9c9." or "So r1c1 is 4."
pub fn conclusion(place: &[Candidate], remove: &[Candidate]) -> Text {
    let placed = and(place.iter().map(|c| say!("{} is {}", c.cell, c.digit).role(Role::Place)));
    let placed = (!place.is_empty()).then(|| say!("So {}.", placed));
    let removed = (!remove.is_empty()).then(|| say!("Remove {}.", removals(remove).role(Role::Remove)));
    Text::join(placed.into_iter().chain(removed), " ")
}

pub fn capitalised(words: &str) -> String {
    words.chars().take(1).flat_map(char::to_uppercase).chain(words.chars().skip(1)).collect()
}
