//! Rules between two cells: dots, X and V, whispers, and the rules on neighbours. A digit whose partner is only
//! unmarked is left to [`super::partners`].

use std::iter::repeat;

use super::ClueBoard;
use super::filling::Filling;
use super::partners::offer_pairs;
use super::words::{self, demand, ending, look_at, removed_digits, sentences};
use crate::board::{Candidate, Cell, CellSet, Clue, ClueId, Digit, Digits, Narrow, Rule, Site};
use crate::logic::effects::Effects;
use crate::logic::explanation::{Explanation, conclude, conclude_saying, grouped};
use crate::logic::sink::{Flow, Sink};
use crate::step::phrases::{and, clash_reason, or};
use crate::step::{Frame, Phrase, Premise, Role, Text, say};

/// The other digits that the clue allows next to any of these. All its pairs are alike.
fn partners(scene: &ClueBoard, id: ClueId, digits: Digits) -> Digits {
    let (all, ties) = (scene.rules.digits(), &scene.rules.facts(id).ties);
    digits.iter().flat_map(|digit| (all - ties[0].rules_out(digit)).without(digit)).collect()
}

/// Dots, or X and V.
pub fn marks(scene: &ClueBoard, sink: &mut Sink) -> Flow {
    offer_loners(scene, sink)?;
    scene.clues_for(sink.technique).try_for_each(|(id, ..)| offer_pairs(scene, sink, id))
}

/// The digits that could have no partner even on an empty board. "No 5 on any whisper" is one thought, however many
/// whispers there are, but a listing has each clue by itself.
fn offer_loners(scene: &ClueBoard, sink: &mut Sink) -> Flow {
    const MOST_CLUES: usize = 12;
    let all = scene.rules.digits();
    let lost = |(id, _, open): (ClueId, &Clue, Narrow)| scene.keeping(open, repeat(partners(scene, id, all))).remove;
    let clues = scene.clues_for(sink.technique).filter(|&clue| !lost(clue).is_empty());
    let most = if sink.is_listing() { 1 } else { MOST_CLUES };
    for (_, alike) in grouped(clues, |(_, clue, _)| clue.rule) {
        for clues in alike.chunks(most) {
            sink.offer(0, Effects::removing(clues.iter().copied().flat_map(lost)), |effects| {
                let ((id, clue, open), cells) = (clues[0], clues.iter().flat_map(|it| &it.1.cells).copied());
                // A dot's demand names its two cells.
                let is_general = clues.len() > 1 && clue.rule.site == Site::Side;
                let rule = if is_general { clue.rule.sentence.into_text() } else { demand(scene, clue) };
                let (opening, lost) = (Frame::new(rule).mark(Role::Base, cells), removed_digits(effects));
                let later = |digit| partners(scene, id, Digits::only(digit)).iter().filter(move |&it| it > digit);
                let pairs = all.iter().flat_map(|digit| later(digit).map(move |it| say!("({},{})", digit, it)));
                let reason = match clue.rule {
                    Rule::Whisper => say!("No digit is that far from {}.", or(lost)),
                    Rule::White => say!("No digit is such a partner for {}.", or(lost)),
                    _ => say!("The only such pairs are {}.", and(pairs)),
                };
                if clues.len() == 1 {
                    let last = ending(scene, &opening, reason, effects);
                    return Explanation::new(open.iter().map(Premise::Cell), look_at(clue), vec![opening, last]);
                }
                let gone = say!("{} from the cells of each lit {}", and(lost), clue.rule.noun).role(Role::Remove);
                let last = conclude_saying(&opening, say!("{} Remove {}.", reason, gone), effects);
                Explanation::new(clues.iter().map(|it| Premise::Clue(it.0)), look_at(clue), vec![opening, last])
            })?;
        }
    }
    Ok(())
}

pub fn whisper(scene: &ClueBoard, sink: &mut Sink) -> Flow {
    offer_loners(scene, sink)?;
    for (id, clue, _) in scene.clues_for(sink.technique) {
        super::kinds::offer_turns(scene, sink, id)?;
        offer_pairs(scene, sink, id)?;
        for three in clue.cells.windows(3) {
            offer_middle(scene, sink, id, three[1], [three[0], three[2]])?;
        }
    }
    Ok(())
}

/// A digit whose two neighbours see each other, and would both have to be the same digit.
fn offer_middle(scene: &ClueBoard, sink: &mut Sink, id: ClueId, middle: Cell, ends: [Cell; 2]) -> Flow {
    let clue = scene.rules.clue(id);
    let sides = Narrow::from_cells(ends);
    if !sides.is_subset(scene.open) || !scene.rules.sees(ends[0], ends[1]) {
        return Ok(());
    }
    let only_partner = |digit| (partners(scene, id, Digits::only(digit)) & scene.digits_in(sides)).single();
    let lost = scene.candidates(middle).iter().filter(|&digit| only_partner(digit).is_some());
    sink.offer(0, Effects::removing(lost.map(|digit| middle.with(digit))), |effects| {
        let opening = Frame::new(demand(scene, clue)).mark(Role::Base, [middle]).mark(Role::Pivot, ends);
        let lost = removed_digits(effects);
        let case = |wanted: Digit| {
            let causes = or(lost.iter().filter(|&digit| only_partner(digit) == Some(wanted)));
            let reason = clash_reason(scene.rules, ends[0].with(wanted), ends[1].with(wanted));
            let sides = words::cells(sides, Role::Pivot);
            say!("If {} is {}, {} must both be {}. But {}.", middle.role(Role::Base), causes, sides, wanted, reason)
        };
        let crowded =
            opening.then(sentences(lost.iter().filter_map(only_partner).collect::<Digits>().iter().map(case)));
        let last = ending(scene, &opening, Text::default(), effects);
        Explanation::new(ends.map(Premise::Cell), look_at(clue), vec![opening, crowded, last])
    })
}

/// Under a rule on cells that share a side: a digit next to a cell goes if it rules out all that the cell can be.
pub fn neighbours(scene: &ClueBoard, sink: &mut Sink) -> Flow {
    let rules = scene.rules;
    // A digit rules out five at most: itself, the two next to it, its half and its double.
    for cell in scene.open.iter().filter(|&cell| (2..=5).contains(&scene.candidates(cell).len())) {
        let own = scene.candidates(cell);
        let beside = rules.shape().variants.iter().filter(|rule| rule.is_on_neighbours());
        let is_drawn =
            |other| rules.clues_of(cell).any(|(_, it)| it.rule.site == Site::Side && it.cells.contains(&other));
        let empties = |&it: &Candidate| own.iter().all(|digit| rules.clash(it, cell.with(digit)));
        let around = rules.beside(cell).into_iter();
        let lost = around.flat_map(|other| scene.candidates(other).iter().map(move |digit| other.with(digit)));
        sink.offer(0, Effects::removing(lost.filter(empties).filter(|it| !is_drawn(it.cell))), |effects| {
            let rule = Text::join(beside.map(|rule| rule.sentence), " ");
            let opening = Frame::new(say!("{} {} is {}.", rule, cell.role(Role::Base), or(own)))
                .mark(Role::Base, [cell])
                .mark(Role::Base, own.iter().map(|digit| cell.with(digit)));
            let lost = removed_digits(effects);
            let (same, apart, name) = (lost & own, lost - own, cell.role(Role::Base));
            let rest = match (same.single(), own.len()) {
                (Some(digit), _) => or(own.without(digit)),
                (_, 2) => say!("the other"),
                _ => say!("one of the others"),
            };
            let repeats = say!("With {} next to it, {} must be {}, which breaks that rule.", or(same), name, rest);
            let breaks = say!("With {} next to it, each of those breaks that rule.", or(apart));
            let cases = [(same, repeats), (apart, breaks)].into_iter().filter(|case| !case.0.is_empty());
            let last = conclude(&opening, sentences(cases.map(|case| case.1)), effects);
            let house = rules.box_of(cell);
            let nudge = Frame::new(say!("Look at the cells of {} that have few candidates.", house.role(Role::Focus)));
            Explanation::new([Premise::Cell(cell)], nudge.mark(Role::Focus, [house]), vec![opening, last])
        })?;
    }
    Ok(())
}

/// The ways to fill two neighbours, or a whole thermometer or arrow.
pub fn ways<'a>(scene: &'a ClueBoard<'a>, clue: &Clue, open: Narrow) -> Filling<'a> {
    match clue.rule {
        Rule::Arrow => super::arrow::tally(scene, clue).filling(scene),
        _ => Filling::of(scene, open),
    }
}
