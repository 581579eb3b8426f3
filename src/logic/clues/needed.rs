//! What a clue does beyond its own cells: a digit that it must hold, and a candidate that would leave no room.

use super::filling::Filling;
use super::outcome::Outcome;
use super::pairs::ways;
use super::sets::in_all;
use super::unfit::in_cells;
use super::words::{self, demand, each_has, ending, look_at, picture, removed_digits, sentences};
use super::{ClueBoard, any_rule, arrow, lines};
use crate::board::{Candidate, CellSet, Clue, ClueId, Digits, Narrow, Rule, Site, Sum};
use crate::logic::effects::{Effects, digits_at};
use crate::logic::explanation::{Explanation, grouped, is_unusual_sight, joined};
use crate::logic::sink::{Flow, Sink};
use crate::step::phrases::{and, clash_reason, or, places};
use crate::step::{Frame, Phrase, Premise, Role, Technique, Text, say};

/// With more open cells than this, the ways to fill a clue are too many to go through.
const MOST_OPEN: usize = 7;
const MOST_WAYS_LISTED: usize = 8;
/// A digit with more places than this in a house is not crowded out by one candidate, or not so that anyone would see.
const MOST_PLACES: usize = 5;

pub fn needed_digit(scene: &ClueBoard, sink: &mut Sink) -> Flow {
    for (id, clue, open) in scene.clues_for(sink.technique) {
        if Technique::ClueFit.serves(clue.rule) {
            any_rule::offer_needed(scene, sink, id, open, MOST_OPEN)?;
        } else if clue.rule == Rule::Whisper {
            let pairs = clue.cells.windows(2).map(|pair| Narrow::from_cells(pair.iter().copied()) & open);
            pairs.into_iter().try_for_each(|pair| offer_needed(scene, sink, id, clue, pair))?;
        } else {
            offer_needed(scene, sink, id, clue, open)?;
        }
    }
    Ok(())
}

fn offer_needed(scene: &ClueBoard, sink: &mut Sink, id: ClueId, clue: &Clue, open: Narrow) -> Flow {
    if !(2..=MOST_OPEN).contains(&open.len()) {
        return Ok(());
    }
    let (ways, is_renban) = (ways(scene, clue, open), clue.rule == Rule::Renban);
    let needed: Digits = match is_renban {
        true => in_all(lines::runs(scene, clue)),
        false => {
            let in_one = ways.any().into_iter().flatten().flatten();
            in_one.filter(|&digit| ways.without(digit).any().is_none()).collect()
        }
    };
    sink.offer(0, scene.pointing(open, needed), |effects| {
        let needed = removed_digits(effects);
        let runs = if is_renban { lines::runs(scene, clue) } else { Vec::new() };
        let mut opening = match clue.rule {
            Rule::Renban => picture(clue, lines::tell_runs(scene, clue, &runs)),
            Rule::Arrow => arrow::opening(scene, clue),
            _ => Frame::new(demand(scene, clue)).mark(Role::Base, open.iter()),
        };
        let reason = match clue.rule {
            Rule::Renban => each_has(runs.len(), needed),
            Rule::Arrow => any_rule::why_in_sum(scene, arrow::tally(scene, clue), needed),
            _ => by_ways(&ways, open, needed),
        };
        opening.text = sentences([opening.text, reason]);
        let last = words::pointing(scene, &opening, open, effects);
        let premises = match clue.rule {
            Rule::Arrow => vec![Premise::Sum(Sum::of(id))],
            _ => open.iter().map(Premise::Cell).collect(),
        };
        Explanation::new(premises, look_at(clue), vec![opening, last])
    })
}

/// The sets of digits that some cells can hold, each of which has the `needed` ones.
fn by_ways(ways: &Filling, cells: Narrow, needed: Digits) -> Text {
    let mut listed = ways.at_most(MOST_WAYS_LISTED.pow(2)).unwrap_or_default();
    listed.iter_mut().for_each(|way| way.sort_unstable());
    listed.sort_unstable();
    listed.dedup();
    let cells = and(cells.iter());
    match listed.len() {
        1 => say!("The marks allow only {}.", and(listed.concat())),
        count @ 1..=MOST_WAYS_LISTED => {
            let listed = or(listed.into_iter().map(|way| say!("({})", Text::join(way, ","))));
            sentences([say!("With their marks, {} hold {}, in some order.", cells, listed), each_has(count, needed)])
        }
        _ => say!("Every way to fill {} from their marks uses {}.", cells, and(needed)),
    }
}

/// A candidate that clashes with every place for a digit in a house, or with every digit of a cell.
pub fn no_room(scene: &ClueBoard, sink: &mut Sink) -> Flow {
    let mut options = Vec::new();
    for house in scene.rules.houses() {
        let cells = scene.masks.house(house) & scene.open;
        for digit in scene.digits_in(cells) {
            options.clear();
            options.extend(scene.spots(cells, digit).iter().map(|cell| cell.with(digit)));
            offer_crowding(scene, sink, Premise::House(house, digit), &options)?;
        }
    }
    for cell in scene.open.iter() {
        options.clear();
        options.extend(scene.candidates(cell).iter().map(|digit| cell.with(digit)));
        offer_crowding(scene, sink, Premise::Cell(cell), &options)?;
    }
    Ok(())
}

fn offer_crowding(scene: &ClueBoard, sink: &mut Sink, premise: Premise, options: &[Candidate]) -> Flow {
    let rules = scene.rules;
    if options.len() < 2 || matches!(premise, Premise::House(..)) && options.len() > MOST_PLACES {
        return Ok(());
    }
    // One of the clashes is owed to a clue, or this would be pointing.
    let suspects = options.iter().flat_map(|&option| rules.extra_clashes(option)).copied();
    let crowds = |&it: &Candidate| scene.position.has(it) && options.iter().all(|&option| rules.clash(it, option));
    sink.offer(0, Effects::removing(suspects.filter(crowds)), |effects| {
        let (cell, digits) = (options[0].cell, or(options.iter().map(|it| it.digit)));
        let (text, nudge) = match premise {
            Premise::House(house, digit) => (
                say!("{}.", places(house, digit, options.iter().map(|it| it.cell), Role::Either)),
                (say!("Look at where {} can have its {}.", house.role(Role::Focus), digit), house),
            ),
            _ => (
                say!("{}.", say!("{} is {}", cell, digits).role(Role::Either)),
                (
                    say!("Look for a cell with few marks in {}.", rules.box_of(cell).role(Role::Focus)),
                    rules.box_of(cell),
                ),
            ),
        };
        let opening = Frame::new(text).mark(Role::Either, options.iter().copied());
        let crowding = opening.then(tell_crowding(scene, options, effects));
        let last = joined(ending(scene, &opening, Text::default(), effects), options, &effects.remove);
        Explanation::new([premise], Frame::new(nudge.0).mark(Role::Focus, [nudge.1]), vec![opening, crowding, last])
    })
}

/// The clues that are at work, each once, and then what the marks that go would do.
fn tell_crowding(scene: &ClueBoard, options: &[Candidate], effects: &Effects) -> Text {
    const MOST_TOLD: usize = 3;
    let (rules, mut exact, mut general) = (scene.rules, Vec::new(), Vec::new());
    for (lost, option) in effects.remove.iter().flat_map(|&lost| options.iter().map(move |&it| (lost, it))) {
        if is_unusual_sight(rules, lost, option) {
            let reason = say!("{}.", clash_reason(rules, lost, option));
            exact.extend((!exact.contains(&reason)).then_some(reason));
            let rule = rules.cause(lost, option).map(|cause| cause.rule.sentence.into_text());
            general.extend(rule.filter(|rule| !general.contains(rule)));
        }
    }
    let told = if exact.len() < MOST_TOLD { exact } else { general };
    if let Some(cases) = by_cases(scene, options, effects).or_else(|| one_by_one(scene, options, effects)) {
        return sentences(told.into_iter().chain([cases]));
    }
    let lost_in = |cell| digits_at(&effects.remove, cell);
    let likeness = |cell| (lost_in(cell), options.iter().any(|it| it.cell == cell));
    let (mut losers, all, mut cases) =
        (words::removed_from(effects), ["it", "both", "all of them"][options.len().min(3) - 1], Vec::new());
    while let Some(cell) = losers.first() {
        let alike = Narrow::from_cells(losers.iter().filter(|&other| likeness(other) == likeness(cell)));
        let supposed = say!("{} in {}", or(lost_in(cell)), or(alike.iter()));
        cases.push(match (likeness(cell).1, options.len()) {
            (true, 2) => say!("{} takes one of those places, and rules out the other.", supposed),
            (true, _) => say!("{} takes one of those places, and rules out the rest.", supposed),
            (false, _) => say!("{} would rule out {}.", supposed, all),
        });
        losers -= alike;
    }
    if cases.len() > MOST_TOLD {
        cases = vec![say!("Any of {} would rule out {}.", "the marks to remove".role(Role::Remove), all)];
    }
    sentences(told.into_iter().chain(cases))
}

/// What each option does to the one cell that loses marks, where a clue of one cell is at work. An indexer says what
/// another cell is, which is hard to read backwards.
fn by_cases(scene: &ClueBoard, options: &[Candidate], effects: &Effects) -> Option<Text> {
    let (loser, victim) = (words::removed_from(effects).single()?, effects.remove[0]);
    let mut at_work = options.iter().filter_map(|&option| scene.rules.unseen_rule(option, victim));
    at_work.any(|rule| rule.site == Site::Cell).then_some(())?;
    let others = options.iter().filter(|option| option.cell != loser).map(|&option| {
        let outcome = Outcome { scene, placed: &[option] }.takes(&effects.remove, Role::Remove);
        say!("If {} is {}, then {}", option.cell.role(Role::Either), option.digit, outcome)
    });
    let own = options.iter().find(|option| option.cell == loser);
    Some(sentences(others.chain(own.map(|it| say!("Otherwise {} is {}.", it.cell, it.digit)))))
}

/// What takes each option away, if that is the same for all the marks that go.
fn one_by_one(scene: &ClueBoard, options: &[Candidate], effects: &Effects) -> Option<Text> {
    let (rules, is_one_cell) = (scene.rules, options[0].cell == options[1].cell);
    // One cell would be named over and over.
    let rules_of = |lost| grouped(options.iter().copied(), |option| rules.unseen_rule(lost, option)).len();
    (!is_one_cell || rules_of(effects.remove[0]) <= 2).then_some(())?;
    let taken = |lost: Candidate| {
        let cause = |option: Candidate| match rules.unseen_rule(lost, option) {
            _ if option.cell == lost.cell => None,
            rule => Some(rule),
        };
        let mut causes = grouped(options.iter().copied(), cause);
        causes.sort_by_key(|cause| cause.0.is_some());
        let clauses = causes.into_iter().map(|(cause, own)| {
            let (cells, digits) = (Narrow::from_cells(own.iter().map(|it| it.cell)), Digits::of(&own));
            let (cells, gone) = (words::cells(cells, Role::Either), or(digits));
            match cause {
                None => say!("that place is taken"),
                Some(Some(rule)) if rule.is_on_neighbours() => {
                    let its = if own.len() == 1 || is_one_cell { "its neighbour" } else { "its neighbours" };
                    say!("{} {} cannot be {}", its, cells, gone)
                }
                Some(Some(rule)) if rule.sight.is_empty() => say!("by the {}, {} cannot be {}", rule.noun, cells, gone),
                Some(rule) => {
                    let how = rule.map(|rule| say!(" {}", rule.sight)).unwrap_or_default();
                    say!("{} {} that {}{}", cells, if own.len() == 1 { "sees" } else { "see" }, gone, how)
                }
            }
        });
        Text::join(clauses, ", and ")
    };
    let [(taken, lost)] = &grouped(effects.remove.iter().copied(), taken)[..] else { return None };
    let left = if is_one_cell { "Nothing is left." } else { "No place is left." };
    Some(say!("With {}, {}. {}", in_cells(lost).role(Role::Remove), taken, left))
}
