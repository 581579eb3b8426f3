//! Cells that must hold one digit, whichever it is, and so see all that any of them sees.

use super::ClueBoard;
use super::words::{self, ending, sentences};
use crate::board::{Cell, CellSet, ClueId, Digit, Digits, House, Narrow};
use crate::logic::effects::{Effects, candidates_of};
use crate::logic::explanation::{Explanation, conclude_by_ends, look_at_house};
use crate::logic::sink::{Flow, Sink};
use crate::step::phrases::{self, or, places};
use crate::step::{Frame, Phrase, Premise, Role, Text, say};

const MOST_FOUND: usize = 3;

/// Why a cell equals the first.
#[derive(Clone, Copy)]
enum Likeness {
    Clue(ClueId),
    /// It is the only place there for the digit of those found before it.
    House(House),
}

struct Twins {
    first: Cell,
    others: Vec<(Cell, Likeness)>,
}

/// Open cells that a clue makes equal, from both ends.
fn by_clues(scene: &ClueBoard) -> Vec<(Cell, Cell, ClueId)> {
    let (rules, all) = (scene.rules, scene.rules.digits());
    let ties = rules.clues().flat_map(|(id, _)| rules.facts(id).ties.iter().map(move |tie| (id, tie)));
    let ties = ties.filter(|(_, tie)| scene.open.contains(tie.from) && scene.open.contains(tie.to));
    let equal = ties.filter(|(_, tie)| all.iter().all(|digit| tie.rules_out(digit) == all.without(digit)));
    equal.map(|(id, tie)| (tie.from, tie.to, id)).collect()
}

fn tell_equal(scene: &ClueBoard, id: ClueId, [one, other]: [Cell; 2], role: Role) -> Text {
    let name = say!("the {}", scene.rules.clue(id).rule.noun);
    say!("By {}, {} equals {}.", name, one.role(role), other.role(role))
}

pub fn equal_cells(scene: &ClueBoard, sink: &mut Sink) -> Flow {
    let tied = by_clues(scene);
    for first in scene.open.iter() {
        sink.budget.spend(30)?;
        let mut twins = Twins { first, others: Vec::new() };
        loop {
            twins.offer_crowding(scene, sink, &tied)?;
            let Some(next) = twins.next(scene, &tied).filter(|_| twins.others.len() < MOST_FOUND) else { break };
            twins.others.push(next);
            twins.offer_unlike(scene, sink, next.0)?;
        }
    }
    Ok(())
}

impl Twins {
    fn cells(&self) -> Narrow {
        Narrow::from_cells(self.others.iter().map(|other| other.0)).with(self.first)
    }

    fn next(&self, scene: &ClueBoard, tied: &[(Cell, Cell, ClueId)]) -> Option<(Cell, Likeness)> {
        let (cells, digits) = (self.cells(), scene.candidates(self.first));
        let by_clue = tied.iter().find(|tie| cells.contains(tie.0) && !cells.contains(tie.1));
        let able = digits.iter().fold(Narrow::EMPTY, |all, it| all | scene.places[it.index()])
            - scene.masks.seen_by_any(cells);
        let by_house = |house: House| {
            let own = scene.masks.house(house);
            let is_needed = !own.meets(cells) && scene.placed(own).all(|digit| !digits.contains(digit));
            Some(((own & able).single().filter(|_| is_needed)?, Likeness::House(house)))
        };
        by_clue.map(|tie| (tie.1, Likeness::Clue(tie.2))).or_else(|| scene.rules.houses().find_map(by_house))
    }

    /// That they are equal, if the first holds one of these digits.
    fn premises(&self, digits: Digits) -> Vec<Premise> {
        let of = |&(cell, likeness): &(Cell, Likeness)| match likeness {
            Likeness::Clue(_) => vec![Premise::Cell(cell)],
            Likeness::House(house) => digits.iter().map(|digit| Premise::House(house, digit)).collect(),
        };
        self.others.iter().flat_map(of).collect()
    }

    fn picture(&self, scene: &ClueBoard) -> Frame {
        let first = self.first.role(Role::ColourA);
        let told = self.others.iter().map(|&(cell, likeness)| match likeness {
            Likeness::Clue(id) => tell_equal(scene, id, [cell, self.first], Role::ColourA),
            Likeness::House(house) => {
                say!("In {}, the digit of {} can only go in {}.", house, &first, cell.role(Role::ColourA))
            }
        });
        Frame::new(sentences(told)).mark(Role::ColourA, self.cells().iter())
    }

    fn offer(
        &self,
        scene: &ClueBoard,
        sink: &mut Sink,
        premises: Vec<Premise>,
        lost: Effects,
        frames: impl FnOnce(&Effects) -> Vec<Frame>,
    ) -> Flow {
        let lost = if premises.len() <= sink.technique.properties().most_premises { lost } else { Effects::default() };
        sink.offer(0, lost, |effects| {
            Explanation::new(premises, look_at_house(scene.rules.box_of(self.first)), frames(effects))
        })
    }

    /// The last to be found has marks that the first lacks.
    fn offer_unlike(&self, scene: &ClueBoard, sink: &mut Sink, last: Cell) -> Flow {
        let digits = scene.candidates(self.first);
        if matches!(self.others[..], [(_, Likeness::Clue(_))]) {
            return Ok(());
        }
        let premises = [vec![Premise::Cell(self.first)], self.premises(digits)].concat();
        self.offer(scene, sink, premises, scene.keeping(Narrow::only(last), [digits]), |effects| {
            let (picture, reason) =
                (self.picture(scene), say!("{} is {}.", self.first.role(Role::ColourA), or(digits)));
            vec![picture.clone(), ending(scene, &picture, reason, effects)]
        })
    }

    /// Between them they see every place for a digit in a house, or the twin of such a place.
    fn offer_crowding(&self, scene: &ClueBoard, sink: &mut Sink, tied: &[(Cell, Cell, ClueId)]) -> Flow {
        let (cells, seen) = (self.cells(), scene.masks.seen_by_any(self.cells()));
        let mirrored = Vec::from_iter(tied.iter().filter(|tie| !seen.contains(tie.0) && seen.contains(tie.1)));
        let covered = seen | Narrow::from_cells(mirrored.iter().map(|tie| tie.0));
        let has_twin = !mirrored.is_empty() || self.others.iter().any(|other| matches!(other.1, Likeness::Clue(_)));
        for (house, digit) in scene
            .rules
            .houses()
            .filter(|_| has_twin)
            .flat_map(|house| scene.candidates(self.first).iter().map(move |it| (house, it)))
        {
            let spots = scene.places[digit.index()] & scene.masks.house(house);
            if spots.is_empty()
                || spots.meets(cells)
                || !spots.is_subset(covered)
                || spots.is_subset(scene.masks.peers(self.first))
            {
                continue;
            }
            let mirrored = Vec::from_iter(mirrored.iter().filter(|tie| spots.contains(tie.0)));
            let mut premises = self.premises(Digits::only(digit));
            premises.extend(mirrored.iter().map(|tie| Premise::Cell(tie.1)).chain([Premise::House(house, digit)]));
            self.offer(scene, sink, premises, Effects::removing([self.first.with(digit)]), |effects| {
                let mut picture = self.picture(scene).mark(Role::Either, candidates_of(digit, spots));
                let mut told =
                    vec![picture.text.clone(), say!("{}.", places(house, digit, spots.iter(), Role::Either))];
                for &&&(spot, twin, id) in &mirrored {
                    told.push(tell_equal(scene, id, [spot, twin], Role::Either));
                    picture = picture.mark(Role::Either, [twin.with(digit)]);
                }
                let targets = (spots & seen) | Narrow::from_cells(mirrored.iter().map(|tie| tie.1));
                let picture = picture.then(sentences(told));
                let last = match self.others.is_empty() {
                    true => {
                        let reason = say!("So {}.", say!("{} is {}", or(targets.iter()), digit).role(Role::Either));
                        conclude_by_ends(
                            scene.rules,
                            &picture,
                            reason,
                            &Vec::from_iter(candidates_of(digit, targets)),
                            effects,
                        )
                    }
                    false => ending(scene, &picture, self.sights(scene, targets, house, digit), effects),
                };
                vec![picture, last]
            })?;
        }
        Ok(())
    }

    fn sights(&self, scene: &ClueBoard, mut targets: Narrow, house: House, digit: Digit) -> Text {
        let mut told = Vec::new();
        for cell in [self.first].into_iter().chain(self.others.iter().map(|other| other.0)) {
            let seen = targets & scene.masks.peers(cell);
            told.extend(
                (!seen.is_empty())
                    .then(|| say!("{} sees {}", cell.role(Role::ColourA), words::cells(seen, Role::Either))),
            );
            targets -= seen;
        }
        say!(
            "{}. So {} in {} would leave {} without one.",
            Text::join(told, "; "),
            phrases::a(digit),
            self.first,
            house
        )
    }
}
