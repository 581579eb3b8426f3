//! Explains an ALS-XZ or a WXYZ-Wing by its two colours.

use super::Pair;
use super::story::Story;
use crate::board::{Candidate, CellSet, Digit, Digits};
use crate::logic::als::tell::{draw, home, introduce, look_for_set, marks, none_is, sees_every, set_noun};
use crate::logic::board::Board;
use crate::logic::colours::Colour;
use crate::logic::effects::Effects;
use crate::logic::explanation::{Explanation, conclude, conclude_saying, joined, unusual_sights};
use crate::step::phrases::{a, and, number, removals, within};
use crate::step::{Frame, Phrase, Premise, Role, Text, say};

pub fn pair<S: CellSet>(board: &Board<S>, pair: &Pair<S>, effects: &Effects) -> Explanation {
    let (sets, cells) = (pair.sets.map(|set| set.cells), pair.cells());
    let preface = |sets: &[S]| preface(board, sets, pair.restricted);
    let frames = match (pair.restricted.single(), Digits::of(&effects.remove).single()) {
        (Some(x), Some(_)) => {
            let story = Story::new(board, sets, x, effects.remove[0], true);
            let sets = story.sets;
            refuted(board, &sets, pair.restricted, story, effects)
        }
        (Some(x), None) => one_is_locked(board, sets, x, preface(&sets), effects),
        (None, _) => {
            let pattern = preface(&sets);
            let lies = pair.restricted.iter().map(|digit| {
                let place = home(board, cells, digit).map(|house| say!("lie {}", within(board.rules, house)));
                let place = say!("{}s all {}", digit, place.unwrap_or(say!("see each other"))).role(Role::Pivot);
                say!("The sets' {}.", place)
            });
            let (blue, orange) = (Colour(0).name(), Colour(1).name());
            let spare = say!("The {} set and the {} each have one digit to spare.", blue, orange);
            let linked = pattern.then(Text::paused([&spare, &Text::join(lies, " ")]));
            let last = both_are_locked(board, pair, &linked, effects);
            vec![pattern, linked, last]
        }
    };
    Explanation::new(cells.iter().map(Premise::Cell), look_for_set(board, &sets), frames)
}

/// The sets, with the digits that the pattern is known by.
fn preface<S: CellSet>(board: &Board<S>, sets: &[S], known_by: Digits) -> Frame {
    let lit = sets.iter().flat_map(|&set| board.candidates_in(set, known_by));
    Frame { is_preface: true, ..introduce(board, sets).mark(Role::Pivot, lit) }
}

/// The sets, the `story` of the first mark that goes drawn over them, and the conclusion.
fn refuted<S: CellSet>(
    board: &Board<S>,
    sets: &[S],
    known_by: Digits,
    story: Story<S>,
    effects: &Effects,
) -> Vec<Frame> {
    let pattern = draw(board, Frame::default(), &Vec::from_iter(sets.iter().map(|&set| set & story.told)));
    let ((tried, rest), z) = (effects.remove.split_at(1), effects.remove[0].digit);
    let ends = marks(board, story.told, z);
    let alike = (!rest.is_empty()).then(|| {
        let (others, fails) = (and(rest.iter().map(|it| it.cell)), if rest.len() == 1 { "fails" } else { "fail" });
        say!(", and from {}, which {} the same way", others.role(Role::Remove), fails)
    });
    let gone = say!("So remove {}{}.", removals(tried).role(Role::Remove), alike.unwrap_or_default());
    let told = Text::join(unusual_sights(board.rules, &ends, rest).chain([gone]), " ");
    // In characters, lines for a few of the story's sights would pass for all of them.
    let last = Frame { omits_joins: true, ..joined(conclude_saying(&pattern, told, effects), &ends, &effects.remove) };
    let story =
        story.frames.into_iter().map(|frame| Frame { marks: [&pattern.marks[..], &frame.marks].concat(), ..frame });
    [preface(board, sets, known_by)].into_iter().chain(story).chain([last]).collect()
}

fn victims_of(effects: &Effects, digit: Digit) -> Vec<Candidate> {
    effects.remove.iter().copied().filter(|victim| victim.digit == digit).collect()
}

/// Several digits go, so no one supposition tells it: either set may go without the digit that they share.
fn one_is_locked<S: CellSet>(
    board: &Board<S>,
    sets: [S; 2],
    shared: Digit,
    pattern: Frame,
    effects: &Effects,
) -> Vec<Frame> {
    let (cells, removed) = (sets[0] | sets[1], Digits::of(&effects.remove));
    let places = cells & board.cells_with(shared);
    let meet = home(board, cells, shared).map_or(say!("see each other"), |house| say!("share {}", house));
    let lacks = if places.len() == 2 { "at least one is not" } else { "at least one colour has no" };
    let clash = pattern.then(say!("{} {}, so {} {}.", and(places.iter()), meet, lacks, shared.role(Role::Pivot)));
    let cases = [0, 1].map(|index| {
        let (set, colour) = (sets[index], Colour(index));
        let cells = say!("the {} {} cells", number(set.len()), colour.name()).role(colour.role());
        let (supposed, left) = (none_is(places & set, shared), and(board.digits_in(set).without(shared)));
        say!("If {}, {} are a naked {}: {}.", supposed, cells, set_noun(set.len()), left)
    });
    let picture = clash.then(Text::paused(&cases));
    let sees = |victims: &[Candidate]| sees_every(victims, say!("both sets"));
    let is_alike = |victim: &Candidate| removed.iter().all(|digit| effects.remove.contains(&victim.cell.with(digit)));
    let told = match effects.remove.iter().all(is_alike) {
        true => sees(&effects.remove),
        false => Text::join(removed.iter().map(|digit| sees(&victims_of(effects, digit))), " "),
    };
    let sights = removed.iter().flat_map(|digit| {
        Vec::from_iter(unusual_sights(board.rules, &marks(board, cells, digit), &victims_of(effects, digit)))
    });
    let held = say!("Either way, the naked set uses {}.", and(removed.iter().map(a)).role(Role::Either));
    let told = Text::join([held].into_iter().chain(sights).chain([told]), " ");
    let last = removed.iter().fold(conclude_saying(&picture, told, effects), |picture, digit| {
        let ends = marks(board, cells, digit);
        joined(picture.mark(Role::Either, ends.iter().copied()), &ends, &victims_of(effects, digit))
    });
    vec![pattern, clash, picture, last]
}

fn both_are_locked<S: CellSet>(board: &Board<S>, pair: &Pair<S>, picture: &Frame, effects: &Effects) -> Frame {
    let shares = Text::join(pair.restricted.iter().map(|digit| digit.role(Role::Pivot)), ", the other ");
    let reason = say!("So one set leaves out {}. Both need all their other digits.", shares);
    let (mut losses, mut holdings, mut ends) = (Vec::new(), Vec::new(), Vec::new());
    for digit in board.digits_in(pair.cells()) {
        let holders = match pair.restricted.contains(digit) {
            true => vec![(pair.cells(), say!("both sets"), say!("blue or orange"))],
            false => (0..2).map(|index| (pair.sets[index].cells, Colour(index).name(), Colour(index).name())).collect(),
        };
        let mut untold = victims_of(effects, digit);
        for (cells, name, holder) in holders.into_iter().filter(|(cells, ..)| cells.meets(board.cells_with(digit))) {
            let reach = board.victims_of_set(digit, cells);
            let victims: Vec<_> = untold.extract_if(.., |victim| reach.contains(victim.cell)).collect();
            if !victims.is_empty() {
                let all = (cells & board.cells_with(digit)) | S::from_cells(victims.iter().map(|it| it.cell));
                holdings.push(match board.houses_holding(all).next() {
                    Some(house) => say!("{} has {}'s {}.", holder, house, digit),
                    None => say!("{} has {}.", holder, a(digit)),
                });
                losses.push(sees_every(&victims, name));
                ends.extend(marks(board, cells, digit));
            }
        }
    }
    match &losses[..] {
        [loss] => conclude_saying(&picture.clone().mark(Role::Either, ends), say!("{} {}", reason, loss), effects),
        _ => conclude(picture, say!("{} {}", reason, Text::join(holdings, " ")), effects),
    }
}

pub fn wing<S: CellSet>(board: &Board<S>, wing: &Pair<S>, x: Digit, effects: &Effects) -> Explanation {
    let boxes = wing.cells().iter().map(|cell| board.rules.box_of(cell));
    let start = boxes.max_by_key(|&house| (wing.cells() & board.masks.house(house)).len());
    let text = say!("Look in and around {} for four cells with only four digits.", and(start).role(Role::Focus));
    let tried = effects.remove[0];
    let story = Story::new(board, wing.sets.map(|set| set.cells), x, tried, false);
    // A wing is known by its Z.
    let frames = refuted(board, &[wing.cells()], Digits::only(tried.digit), story, effects);
    Explanation::new(wing.cells().iter().map(Premise::Cell), Frame::new(text).mark(Role::Focus, start), frames)
}
