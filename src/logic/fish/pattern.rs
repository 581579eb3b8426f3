//! A fish of any kind, and its explanation.

use crate::board::{Candidate, CellSet, Digit, House};
use crate::logic::board::Board;
use crate::logic::effects::{Effects, candidates_of};
use crate::logic::explanation::{
    Explanation, conclude, conclude_by_ends, conclude_saying, handing_on, look_at_digit, unusual_sights,
};
use crate::step::phrases::{a, and, houses, number, or, places, removals, same_kind};
use crate::step::{Frame, Phrase, Premise, Role, Text, say};

pub struct Fish<S> {
    pub digit: Digit,
    pub bases: Vec<House>,
    pub covers: Vec<House>,
    /// The digit's places in the bases.
    pub body: S,
    /// The places that no cover holds, or that two bases share.
    pub fins: S,
}

pub fn tell<S: CellSet>(board: &Board<S>, fish: &Fish<S>, effects: &Effects) -> Explanation {
    let (rules, digit) = (board.rules, fish.digit);
    let mut covers = fish.covers.clone();
    covers.sort_unstable();
    let picture = Frame::default()
        .mark(Role::Cover, covers.iter().copied())
        .mark(Role::Base, fish.bases.iter().copied())
        .mark(Role::Base, candidates_of(digit, fish.body - fish.fins))
        .mark(Role::Fin, candidates_of(digit, fish.fins));
    let (named, count) = (houses(rules, &covers).role(Role::Cover), number(covers.len()));
    let kind = same_kind(rules, &covers).map_or("houses", |kind| kind.plural()).role(Role::Cover);
    let need = say!("{} each need {}.", houses(rules, &fish.bases).role(Role::Base), a(digit));
    let own = say!("{}s", digit).role(Role::Base);
    let spots = |&base: &House| places(base, digit, board.spots(base, digit).iter(), Role::Base);
    let each_base = || say!("{}.", Text::join(fish.bases.iter().map(spots), ". "));
    let frames = match diagonals(board, fish) {
        Some(strokes) => {
            let [one, other] = strokes.map(|ends| and(ends.map(|end| end.cell)).role(Role::Base));
            let text = "The two {}s need different {}. So they are in {}, or in {}.";
            // Between neighbouring rows, the strokes would lie on top of each other.
            let has_room = rules.row_of(strokes[0][0].cell).abs_diff(rules.row_of(strokes[0][1].cell)) > 1;
            let picture = Frame { diagonals: if has_room { strokes.into() } else { Box::default() }, ..picture };
            let last = conclude(&picture, say!("Either way, the two {}s use up {}.", digit, named), effects);
            vec![picture.then(each_base()), picture.then(say!(text, digit, kind, one, other)), last]
        }
        None if fish.fins.is_empty() => {
            let lie = say!("All those cells lie in {}.", &named);
            let apart = match (same_kind(rules, &fish.bases), same_kind(rules, &covers)) {
                (Some(base), Some(cover)) if base != cover => {
                    say!("Each {} needs a different {} for its {}.", base.noun(), cover.noun().role(Role::Cover), digit)
                }
                _ => say!("These {} {}s need different {}.", &count, digit, &kind),
            };
            let filled = say!("So those {}s use up all {} {}.", digit, count, kind);
            vec![
                picture.then(each_base()),
                picture.then(say!("{} {}", lie, apart)),
                conclude(&picture, filled, effects),
            ]
        }
        None if let Some(frames) = by_plain_line(board, fish, effects) => frames,
        None => {
            let apart =
                say!("They have {} only in {}, and in {}.", &own, &named, and(fish.fins.iter()).role(Role::Fin));
            let opening = Text::join([need].into_iter().chain(double_duty(board, fish)).chain([apart]), " ");
            with_fins(board, fish, picture.then(opening), named, effects)
        }
    };
    Explanation::new(fish.bases.iter().map(|&house| Premise::House(house, digit)), look_at_digit(digit), frames)
}

/// Whether its houses are all rows and columns.
fn is_in_lines<S: CellSet>(board: &Board<S>, fish: &Fish<S>) -> bool {
    fish.bases.iter().chain(&fish.covers).all(|&house| board.rules.kind(house).is_line())
}

/// Why a place in two bases is set apart, even where a cover holds it.
fn double_duty<S: CellSet>(board: &Board<S>, fish: &Fish<S>) -> Option<Text> {
    let in_two = |&cell: &_| fish.bases.iter().filter(|&&base| board.masks.house(base).contains(cell)).count() > 1;
    let cells = or(fish.fins.iter().filter(in_two)).role(Role::Fin);
    (!cells.is_empty()).then(|| say!("One {} in {} would serve two of them.", fish.digit, cells))
}

/// The pattern, and then its two cases: a fin is true, or the `covers` fill up.
fn with_fins<S: CellSet>(
    board: &Board<S>,
    fish: &Fish<S>,
    pattern: Frame,
    covers: Text,
    effects: &Effects,
) -> Vec<Frame> {
    let (digit, victims) = (fish.digit, &effects.remove);
    let fins: Vec<_> = candidates_of(digit, fish.fins).collect();
    let cells = and(victims.iter().map(|victim| victim.cell)).role(Role::Remove);
    let sees = if victims.len() == 1 { "sees" } else { "see" };
    let shared =
        board.houses_holding(victims.iter().fold(fish.fins, |cells, it| cells | S::from_cells([it.cell]))).next();
    let (fin, place) = (or(fish.fins.iter()).role(Role::Fin), shared.map(|it| say!(" in {}", it)).unwrap_or_default());
    let with = say!("If {} is {}, {} {} that {}{}.", fin, digit, &cells, sees, digit, place);
    let with = Text::join(unusual_sights(board.rules, &fins, victims).chain([with]), " ");
    let (bases, verb) = (houses(board.rules, &fish.bases).role(Role::Base), if fins.len() == 1 { "is" } else { "are" });
    let case = |text| pattern.then(text).mark(Role::Off, victims.iter().copied());
    let is_plain = is_in_lines(board, fish) && same_kind(board.rules, &fish.bases).is_some();
    let rest =
        match ["an X-Wing", "a Swordfish", "a Jellyfish"].get(fish.bases.len().wrapping_sub(2)).filter(|_| is_plain) {
            Some(&name) => say!("the rest is {}, which clears {}", name, &cells),
            None => say!("{} get their {}s from {}", covers, digit, bases),
        };
    let without = case(say!("If {} {} not {}, {}.", and(fish.fins.iter()).role(Role::Fin), verb, digit, rest));
    // A line to the victim would run along the fish's own, and seem to join its corners.
    let last = conclude_saying(&pattern, say!("Either way, remove {}.", removals(victims).role(Role::Remove)), effects);
    let cases = [case(with).mark(Role::On, fish.fins.iter()), without.mark(Role::Off, fins.iter().copied())];
    [pattern].into_iter().chain(cases).chain([last]).collect()
}

/// A finned X-Wing, by the two places in its line without fins. That holds as well where a corner is missing.
fn by_plain_line<S: CellSet>(board: &Board<S>, fish: &Fish<S>, effects: &Effects) -> Option<Vec<Frame>> {
    let (rules, digit, cells) = (board.rules, fish.digit, |house| board.masks.house(house));
    let (&[one, other], &[near, far]) = (&fish.bases[..], &fish.covers[..]) else { return None };
    let victims = S::from_cells(effects.remove.iter().map(|it| it.cell));
    let (plain, finned) = if cells(one).meets(fish.fins) { (other, one) } else { (one, other) };
    let (near, far) = if victims.is_subset(cells(near)) { (near, far) } else { (far, near) };
    let corner = |base, cover| (board.spots(base, digit) & cells(cover)).single();
    let (inner, outer, opposite) = (corner(plain, near)?, corner(plain, far)?, corner(finned, far)?);
    let rest = board.spots(finned, digit).without(opposite);
    board.houses_holding(rest | victims).next()?;
    (victims.is_subset(cells(near)) && board.spots(plain, digit).len() == 2 && outer != opposite).then_some(())?;

    let [first, second] = [plain, finned].map(|base| places(base, digit, board.spots(base, digit).iter(), Role::Base));
    let ends = Vec::from_iter(candidates_of(digit, S::only(inner)).chain(candidates_of(digit, rest)));
    let picture = Frame::new(say!("{}. {}.", first, second))
        .mark(Role::Base, [plain, finned])
        .mark(Role::Base, candidates_of(digit, fish.body - fish.fins))
        .mark(Role::Fin, candidates_of(digit, fish.fins));
    let text = handing_on([S::only(inner), S::only(outer), S::only(opposite), rest], digit, None);
    let turn = picture.then(text).mark(Role::Pivot, [outer, opposite].map(|cell| cell.with(digit)));
    let either = say!("{} is {}", or(ends.iter().map(|it| it.cell)), digit);
    let last = conclude_by_ends(rules, &turn, say!("So {}.", either.role(Role::Either)), &ends, effects);
    Some(vec![picture, turn, last])
}

/// The X of an X-Wing: the digit is at both ends of one stroke or of the other.
fn diagonals<S: CellSet>(board: &Board<S>, fish: &Fish<S>) -> Option<[[Candidate; 2]; 2]> {
    let corners: Vec<_> = candidates_of(fish.digit, fish.body).collect();
    let [a, b, c, d] = corners[..] else { return None };
    let level = |one: Candidate, other: Candidate| board.rules.row_of(one.cell) == board.rules.row_of(other.cell);
    let plumb = |one: Candidate, other: Candidate| board.rules.column_of(one.cell) == board.rules.column_of(other.cell);
    let is_rectangle = level(a, b) && level(c, d) && plumb(a, c) && plumb(b, d);
    (fish.bases.len() == 2 && fish.fins.is_empty() && is_in_lines(board, fish) && is_rectangle)
        .then_some([[a, d], [b, c]])
}
