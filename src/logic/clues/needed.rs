//! What a clue does beyond its own cells: a digit that it must hold, and a candidate that would leave no room.

use super::pairs::{demand, ways};
use super::sets::in_all;
use super::words::{self, look_at, picture, removed_digits};
use super::{Scene, lines};
use crate::board::{Candidate, CellSet, Clue, ClueId, ClueKind, Digits, Narrow, Sum};
use crate::logic::effects::Effects;
use crate::logic::explanation::{Explanation, conclude, look_at_house};
use crate::logic::sink::{Flow, Sink};
use crate::step::phrases::{and, or, within};
use crate::step::{Frame, Link, Phrase, Premise, Role, Text, say};

/// With more open cells than this, the ways to fill a clue are too many to go through.
const MOST_OPEN: usize = 7;
const MOST_WAYS_LISTED: usize = 8;
/// A digit with more places than this in a house is not crowded out by one candidate, or not so that anyone would see.
const MOST_PLACES: usize = 5;

pub fn needed_digit(scene: &Scene, sink: &mut Sink) -> Flow {
    for (id, clue, open) in scene.clues_for(sink.technique) {
        if clue.kind == ClueKind::Whisper {
            let pairs = clue.cells.windows(2).map(|pair| Narrow::from_cells(pair.iter().copied()) & open);
            pairs.into_iter().try_for_each(|pair| offer_needed(scene, sink, id, clue, pair))?;
        } else {
            offer_needed(scene, sink, id, clue, open)?;
        }
    }
    Ok(())
}

fn offer_needed(scene: &Scene, sink: &mut Sink, id: ClueId, clue: &Clue, open: Narrow) -> Flow {
    if !(2..=MOST_OPEN).contains(&open.len()) {
        return Ok(());
    }
    let (ways, is_renban) = (ways(scene, clue, open), clue.kind == ClueKind::Renban);
    let needed: Digits = match is_renban {
        true => in_all(lines::runs(scene, clue)),
        false => {
            let in_one = ways.any().into_iter().flatten().flatten();
            in_one.filter(|&digit| ways.without(digit).any().is_none()).collect()
        }
    };
    sink.offer(0, scene.pointing(open, needed), |effects| {
        let needed = and(removed_digits(effects));
        let (opening, lead) = match ways.at_most(MOST_WAYS_LISTED) {
            _ if is_renban => {
                (lines::tell_runs(clue, &lines::runs(scene, clue)), say!("It has {} in any case", needed))
            }
            Some(ways) => {
                let listed = or(ways.into_iter().map(|way| say!("({})", Text::join(way, ", "))));
                (demand(scene, clue), say!("{}, in that order, can only be {}", and(open.iter()), listed))
            }
            None => (demand(scene, clue), say!("{} cannot be filled without {}", and(open.iter()), needed)),
        };
        let opening = picture(clue, opening);
        let (places, reason) = words::pointing(scene, &opening, lead, open, effects);
        let last = conclude(&places, reason, effects);
        let premises = match clue.kind {
            ClueKind::Arrow => vec![Premise::Sum(Sum::of(id))],
            _ => open.iter().map(Premise::Cell).collect(),
        };
        Explanation::new(premises, look_at(clue), vec![opening, places, last])
    })
}

/// A candidate that clashes with every place for a digit in a house, or with every digit of a cell.
pub fn no_room(scene: &Scene, sink: &mut Sink) -> Flow {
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

fn offer_crowding(scene: &Scene, sink: &mut Sink, premise: Premise, options: &[Candidate]) -> Flow {
    let rules = scene.rules;
    if options.len() < 2 || matches!(premise, Premise::House(..)) && options.len() > MOST_PLACES {
        return Ok(());
    }
    // One of the clashes is owed to a clue, or this would be pointing.
    let suspects = options.iter().flat_map(|&option| rules.extra_clashes(option)).copied();
    let crowds = |&it: &Candidate| scene.position.has(it) && options.iter().all(|&option| rules.clash(it, option));
    sink.offer(0, Effects::removing(suspects.filter(crowds)), |effects| {
        let (text, house, lack) = match premise {
            Premise::House(house, digit) => {
                let places = or(options.iter().map(|it| it.cell)).role(Role::Base);
                let text = say!("{}, {} fits only in {}.", within(rules, house).role(Role::Base), digit, places);
                (text, house, say!("{} would have no place for {}", house, digit))
            }
            _ => {
                let (cell, digits) = (options[0].cell, or(options.iter().map(|it| it.digit)));
                (
                    say!("{} is {}.", cell.role(Role::Base), digits),
                    rules.box_of(cell),
                    say!("{} would have no digit", cell),
                )
            }
        };
        let opening = Frame::new(text).mark(Role::Base, options.iter().copied());
        let mut frames = vec![opening.clone()];
        for &lost in &effects.remove {
            let relation = |option: &Candidate| {
                if option.cell == lost.cell { "the same cell".to_owned() } else { rules.relation(lost, *option) }
            };
            let mut sorted = options.to_vec();
            sorted.sort_by_key(relation);
            let why = |alike: &[Candidate]| match premise {
                Premise::House(..) => say!("{} ({})", and(alike.iter().map(|it| it.cell)), relation(&alike[0])),
                _ => say!("{} ({})", and(alike.iter().map(|it| it.digit)), relation(&alike[0])),
            };
            let reasons = Text::join(sorted.chunk_by(|a, b| relation(a) == relation(b)).map(why), ", and ");
            let supposed = say!("{} in {}", lost.digit, lost.cell).role(Role::Assumed);
            let text = say!("{} would rule out {}.", say!("The {}", supposed), reasons);
            let links = options.iter().map(|&to| Link { from: lost, to, strong: false });
            frames.push(
                opening.then(text).mark(Role::Assumed, [lost]).mark(Role::Off, options.iter().copied()).link(links),
            );
        }
        frames.push(conclude(&opening, say!("Then {}.", lack), effects));
        Explanation::new([premise], look_at_house(house), frames)
    })
}
