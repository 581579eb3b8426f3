//! The finders for a rule that has no technique of its own: no filling has this digit, and every filling needs it.

use std::collections::BTreeSet;

use super::demand::{Demand, open_demands};
use super::filling::Filling;
use super::misfit::Reckoning;
use super::partners::offer_pairs;
use super::sets::Group;
use super::tally::{CellSum, Method};
use super::unfit::{Trial, alike, in_cells, is_above_the_stairs};
use super::words::{self, each_has, ending, look_at, removed_digits, sentences};
use super::{ClueBoard, MOST_CELLS};
use crate::board::{Argument, Candidate, Cell, CellSet, Clue, ClueId, Digit, Digits, Gist, Narrow, Notation};
use crate::logic::effects::Effects;
use crate::logic::explanation::{Explanation, conclude};
use crate::logic::sink::{Flow, Sink};
use crate::step::phrases::{self, and, or};
use crate::step::{Frame, Phrase, Role, Text, say};

const MOST_WAYS_LISTED: usize = 5;
const MOST_SETS_LISTED: usize = 6;
/// Reasons are easier to check than a list of ways, up to this many letters.
const BRIEF: usize = 125;
/// With more open cells than this and too many ways to list, a step takes only the digits that leave the same cells.
const MOST_SETTLED_AT_ONCE: usize = 5;

/// Pairs first, and then the demands with the fewest open cells.
pub fn clue_fit(scene: &ClueBoard, sink: &mut Sink) -> Flow {
    let mut demands = Vec::new();
    for (id, ..) in scene.clues_for(sink.technique) {
        offer_pairs(scene, sink, id)?;
        demands.extend(open_demands(scene.position, id));
    }
    demands.sort_by_key(|demand| demand.open.len());
    demands.iter().try_for_each(|demand| offer_misfits(scene, sink, demand))
}

fn offer_misfits(scene: &ClueBoard, sink: &mut Sink, demand: &Demand) -> Flow {
    let (open, mut work) = (demand.open, 0);
    let explained = |frames| Explanation::new([demand.premise()], look_at(scene.rules.clue(demand.id)), frames);
    let kept = demand.support(scene.rules, &|cell| scene.candidates(cell), &mut work);
    sink.budget.spend(work)?;
    let mut lost = kept.map(|kept| scene.keeping(open, kept).remove).unwrap_or_default();
    if !lost.is_empty() && open.len() <= MOST_CELLS {
        // What the cells rule out among themselves is a naked set's doing, and not this clue's.
        sink.budget.spend(20 * open.len().pow(2) as u64)?;
        let (group, filling) = (Group::new(scene, open), Filling::of(scene, open));
        let is_a_set = scene.all_differ(open) && group.digits.len() == open.len();
        let anyway = if is_a_set { Some(group.support([group.digits])) } else { filling.support() };
        let anyway = anyway.map(|kept| scene.keeping(open, kept)).unwrap_or_default();
        lost.retain(|candidate| !anyway.remove.contains(candidate));
    }
    if let Some(tally) = demand.tally() {
        let effects = if open.len() == 1 { tally.placement(scene) } else { Effects::removing(lost) };
        return sink.offer(0, effects, |effects| {
            explained(sum_frames(scene, tally, opening(scene, demand), open.len() == 1, effects))
        });
    }
    let is_one_step = open.len() <= MOST_SETTLED_AT_ONCE || lost.is_empty() || listed(scene, demand, true).is_some();
    let steps = if is_one_step { vec![lost] } else { apart(scene, demand, &lost) };
    steps.into_iter().try_for_each(|lost| {
        sink.offer(0, Effects::removing(lost), |effects| {
            let (opening, reason) = (opening(scene, demand), why_not(scene, demand, &effects.remove));
            let last = ending(scene, &opening, Text::default(), effects);
            explained(vec![opening.clone(), opening.then(reason), last])
        })
    })
}

/// The marks that go, in lots that each have one reason: a skyscraper's limits, or digits that leave the same cells.
fn apart(scene: &ClueBoard, demand: &Demand, lost: &[Candidate]) -> Vec<Vec<Candidate>> {
    let clue = scene.rules.clue(demand.id);
    let (stairs, rest): (Vec<Candidate>, Vec<Candidate>) =
        lost.iter().partition(|&&mark| is_above_the_stairs(scene.rules, clue, mark));
    let of_digits =
        |(digits, _): (Digits, Narrow)| Vec::from_iter(rest.iter().copied().filter(|it| digits.contains(it.digit)));
    [stairs].into_iter().chain(alike(&rest).into_iter().map(of_digits)).collect()
}

fn digits_of(way: &Gist) -> impl Iterator<Item = Digit> {
    way.digits.chars().filter_map(Digit::from_symbol)
}

/// That every way has a digit which goes, since that is why it goes from the cells that the ways leave out.
fn in_every_way(ways: &[Gist], lost: &[Candidate]) -> Text {
    let sets = ways.iter().filter(|way| !way.place.is_empty()).map(|way| Digits::from_iter(digits_of(way)));
    let shared = sets.reduce(|a, b| a & b).map(|it| it & Digits::of(lost)).filter(|it| (1..=2).contains(&it.len()));
    shared.map(|shared| each_has(ways.len(), shared)).unwrap_or_default()
}

/// Each mark's reason, or else the ways that are left, whichever tells more in little room.
fn why_not(scene: &ClueBoard, demand: &Demand, lost: &[Candidate]) -> Text {
    let reasons = Trial::new(scene.position, demand.id, &|cell| scene.candidates(cell)).why_not(lost, Role::Remove);
    let length = |text: &Text| words::length(scene.rules, text);
    match (reasons, listed(scene, demand, true)) {
        (Some(reasons), Some((ways, _))) if reasons.is_whole && length(&reasons.text) <= length(&ways).max(BRIEF) => {
            reasons.text
        }
        (_, Some((text, ways))) => sentences([text, in_every_way(&ways, lost)]),
        (Some(reasons), None) => reasons.text,
        (None, None) => say!("With {}, no way to fill the rest fits their marks.", in_cells(lost).role(Role::Remove)),
    }
}

/// The opening, and then the digit of a sum's last cell, or else why some marks do not fit the sum.
pub fn sum_frames(scene: &ClueBoard, tally: CellSum, opening: Frame, is_last: bool, effects: &Effects) -> Vec<Frame> {
    let rest = match is_last {
        true => vec![conclude(&opening, Text::default(), effects)],
        false => tally.argue(scene, Method::Fit, &opening, effects),
    };
    [vec![opening], rest].concat()
}

/// What the clue asks, and what that leaves for its empty cells if it is a sum.
fn opening(scene: &ClueBoard, demand: &Demand) -> Frame {
    let left = match (demand.whole(scene.rules), demand.equation()) {
        (Some(whole), Some(left)) if whole != left => {
            let filled = phrases::equation_of(whole, &|cell| {
                scene.position.value(cell).map_or(cell.into_text(), Phrase::into_text)
            });
            // A last cell's digit is the conclusion.
            let plain = |text: &Text| text.plain(scene.rules, Notation::RowColumn);
            let is_news = |it: &Text| left.terms.len() > 1 && plain(it) != plain(&filled);
            let left = Some(phrases::equation(left)).filter(is_news).map(|left| say!(" So {}.", left));
            say!("Here that is {}.{}", filled, left.unwrap_or_default())
        }
        (Some(whole), _) if !matches!(whole.terms[..], [(_, 1 | -1)]) => say!("So {}.", phrases::equation(whole)),
        _ => Text::default(),
    };
    let text = sentences([words::demand(scene, scene.rules.clue(demand.id)), left]);
    Frame::new(text).mark(Role::Base, scene.rules.facts(demand.id).reach.iter().copied())
}

/// The ways to meet it, in words and as they are, if they are few.
fn listed(scene: &ClueBoard, demand: &Demand, is_ordered: bool) -> Option<(Text, Vec<Gist>)> {
    let mut ways = demand.ways(scene.rules, &|cell| scene.candidates(cell), MOST_WAYS_LISTED, is_ordered)?;
    ways.sort_by(|a, b| (&a.place, &a.digits).cmp(&(&b.place, &b.digits)));
    let in_one_place = |alike: &[Gist]| {
        let digits = or(alike.iter().map(|way| way.digits.clone()));
        say!("{}{}", digits, phrases::worded(scene.rules, &alike[0].place, Text::default(), None))
    };
    let each = Text::join(ways.chunk_by(|a, b| a.place == b.place).map(in_one_place), ", or ");
    let text = match (scene.rules.clue(demand.id).rule.gist, is_ordered) {
        (None, true) => say!("With their marks, {} can only be {}.", and(demand.open.iter()), each),
        (None, false) if let [way] = &ways[..] => {
            let digits = and(digits_of(way));
            say!("Their marks leave only {} for {}.", digits, and(demand.open.iter()))
        }
        (None, false) => say!("With their marks, {} hold {}, in some order.", and(demand.open.iter()), each),
        _ => say!("Its marks allow only {}.", each),
    };
    (!ways.is_empty()).then_some((text, ways))
}

/// What any other kind of clue asks that sets the marks of these cells against each other, since the ways keep to it too.
fn other_rules(scene: &ClueBoard, own: &Clue, cells: Narrow) -> Text {
    let rules = scene.rules;
    let tied = |one| {
        let others = rules.extra_clashes(one).iter().filter(|it| cells.contains(it.cell) && scene.position.has(**it));
        others.filter_map(move |&other| Some(rules.cause(one, other)?.rule))
    };
    let others = BTreeSet::from_iter(scene.candidates_in(cells).flat_map(tied).filter(|&rule| rule != own.rule));
    Text::join(others.iter().map(|rule| rule.sentence), " ")
}

pub fn offer_needed(scene: &ClueBoard, sink: &mut Sink, id: ClueId, open: Narrow, most_open: usize) -> Flow {
    let (rules, clue) = (scene.rules, scene.rules.clue(id));
    let (facts, reach) = (rules.facts(id), Narrow::from_cells(rules.facts(id).reach.iter().copied()));
    // A whole house needs every digit, whatever the clue.
    if reach.len() == rules.size() && scene.all_differ(reach) {
        return Ok(());
    }
    let pairs = Demand::pairs(id, open).filter(|_| !facts.ties.is_empty());
    for demand in open_demands(scene.position, id).chain(pairs).filter(|it| (2..=most_open).contains(&it.open.len())) {
        let (open, mut work) = (demand.open, 0);
        let mut can_do_without =
            |digits: Digits| demand.can_be_met(rules, &|cell: Cell| scene.candidates(cell) - digits, &mut work);
        let suspects = scene.digits_in(open).iter().filter(|&digit| !scene.victims(open, digit).is_empty());
        let needed: Digits = suspects.filter(|&digit: &Digit| !can_do_without(Digits::only(digit))).collect();
        let is_sound = needed.is_empty() || can_do_without(Digits::NONE);
        sink.budget.spend(work)?;
        let effects = if is_sound { scene.pointing(open, needed) } else { Effects::default() };
        // "Every way has a 2", with no way shown, would ask the player to take a search on trust. A sum always has its
        // arithmetic, which can wait until it is wanted.
        let (needed, tally) = (removed_digits(&effects), demand.tally());
        let reason = tally.is_none().then(|| why_needed(scene, &demand, needed)).flatten();
        if tally.is_none() && reason.is_none() {
            continue;
        }
        sink.offer(0, effects, |effects| {
            let reason = sentences(reason.or_else(|| Some(why_in_sum(scene, tally?, needed))));
            let mut opening = opening(scene, &demand);
            opening.text = sentences([opening.text, other_rules(scene, clue, open), reason]);
            let last = words::pointing(scene, &opening, open, effects);
            Explanation::new([demand.premise()], look_at(clue), vec![opening, last])
        })?;
    }
    Ok(())
}

/// Why a demand that is no plain sum cannot be met without some digits, if that can be shown.
fn why_needed(scene: &ClueBoard, demand: &Demand, needed: Digits) -> Option<Text> {
    let (clue, marks) = (scene.rules.clue(demand.id), |cell| scene.candidates(cell));
    needed.first()?;
    // The clue itself may say so.
    if clue.rule.argument == Some(Argument::Places) && needed.iter().all(|it| clue.listed().contains(&it.value())) {
        return Some(Text::default());
    }
    let without = |digit: Digit| {
        Trial::new(scene.position, demand.id, &|cell| marks(cell).without(digit)).why_never(say!("With no {}, ", digit))
    };
    match listed(scene, demand, false) {
        Some((text, ways)) => Some(sentences([text, each_has(ways.len(), needed)])),
        None => needed.iter().map(without).collect::<Option<Vec<_>>>().map(sentences),
    }
}

/// Why a sum cannot be made without some digits.
pub fn why_in_sum(scene: &ClueBoard, tally: CellSum, needed: Digits) -> Text {
    let without = |digit: Digit| {
        let marks = |cell| scene.candidates(cell).without(digit);
        say!("With no {}, {}", digit, Reckoning::new(scene.rules, tally, &marks).why_never())
    };
    match Reckoning::new(scene.rules, tally, &|cell| scene.candidates(cell)).sets(MOST_SETS_LISTED) {
        Some((ways, count)) => sentences([ways, each_has(count, needed)]),
        None => sentences(needed.iter().map(without)),
    }
}
