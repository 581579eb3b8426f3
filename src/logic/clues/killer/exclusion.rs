//! Combinations that something outside a cage forbids: a house's digit, a cell or another cage.

use super::Cage;
use crate::board::{Cell, CellSet, Digit, Digits, House, Narrow};
use crate::logic::clues::ClueBoard;
use crate::logic::clues::sets::{Group, in_any};
use crate::logic::clues::words::{added, combinations, ending, figure, misplaced, sentences, with_places};
use crate::logic::effects::Effects;
use crate::logic::explanation::{Explanation, grouped};
use crate::logic::sink::{Flow, Sink};
use crate::step::phrases::{self, a, and, or, places, plurals};
use crate::step::{Frame, Phrase, Premise, Role, Text, say};

/// The most ways that are named first and then again as each is ruled out.
const FEW: usize = 3;

#[derive(Clone, Copy)]
enum Veto<'a> {
    /// The house has the digit only inside the cage, so a combination without it is out.
    Locked(House, Digit),
    /// A combination with all the cell's candidates is out.
    Cell(Cell),
    /// So is one that takes a digit from each of this cage's own. The digits are those that the two cannot both have.
    Cage(&'a Cage, Digits),
}

fn combinations_of(scene: &ClueBoard, cage: &Cage) -> Vec<Digits> {
    let tally = cage.tally(scene);
    Group::new(scene, tally.plus).combinations(tally.total).collect()
}

impl Veto<'_> {
    fn forbids(self, scene: &ClueBoard, set: Digits) -> bool {
        match self {
            Self::Locked(_, digit) => !set.contains(digit),
            Self::Cell(cell) => scene.candidates(cell).is_subset(set),
            Self::Cage(other, contested) => {
                let (taken, tally) = (set & contested, other.tally(scene));
                !taken.is_empty()
                    && Group::new(scene, tally.plus).combinations(tally.total).all(|own| !(own & taken).is_empty())
            }
        }
    }

    fn premise(self) -> Premise {
        match self {
            Self::Locked(house, digit) => Premise::House(house, digit),
            Self::Cell(cell) => Premise::Cell(cell),
            Self::Cage(other, _) => other.premise(),
        }
    }

    fn draw(self, scene: &ClueBoard, frame: Frame, sets: &[Digits]) -> Frame {
        match self {
            Self::Locked(house, digit) => with_places(scene, frame, house, digit),
            Self::Cell(cell) => frame.mark(Role::Cover, [cell]),
            Self::Cage(other, contested) => {
                let taken = in_any(sets.iter().copied()) & contested;
                let marks = scene.candidates_in(other.cells & scene.open).filter(|it| taken.contains(it.digit));
                frame.mark(Role::Cover, other.cells.iter()).mark(Role::Cover, marks.filter(|_| sets.len() == 1))
            }
        }
    }

    /// Why it puts these combinations out of the cage. Only one that stands alone has room to say it in full.
    fn tell(self, scene: &ClueBoard, cage: &Cage, sets: &[Digits], is_alone: bool) -> Text {
        let out = or(sets.iter().map(|&set| added(set)));
        match self {
            Self::Locked(house, digit) => {
                let spots = scene.spots(scene.masks.house(house), digit);
                let places = places(house, digit, spots.iter(), Role::Either);
                say!("{}, so the cage has {}.", places, a(digit))
            }
            Self::Cell(cell) if is_alone => {
                let (name, own) = (cell.role(Role::Cover), scene.candidates(cell));
                let sight = match scene.house_holding((cage.cells & scene.open).with(cell)) {
                    Some(house) => say!("shares {} with the cage", house),
                    None => say!("sees all the cage's {}", plurals(own)),
                };
                say!("{} is {}, and {}. {} in the cage would leave {} no digit.", &name, or(own), sight, out, &name)
            }
            Self::Cell(cell) => say!("Not {}: {} would have no digit.", out, cell.role(Role::Cover)),
            Self::Cage(other, contested) if is_alone => rivalry(scene, [cage, other], contested, sets),
            Self::Cage(other, _) => {
                let name = phrases::clue(scene.rules.clue(other.id)).role(Role::Cover);
                let rest = if other.cells.is_subset(scene.open) { name } else { say!("the rest of {}", name) };
                say!("Not {}: {} needs {}.", out, rest, combinations(&combinations_of(scene, other)))
            }
        }
    }
}

/// What the `other` cage needs, where the two meet, and that each of the cage's `sets` takes it all.
fn rivalry(scene: &ClueBoard, [cage, other]: [&Cage; 2], contested: Digits, sets: &[Digits]) -> Text {
    let (name, own) = (phrases::clue(scene.rules.clue(other.id)).role(Role::Cover), combinations_of(scene, other));
    let needs = match other.cells - scene.open {
        filled if filled.is_empty() => can_be(scene, other, name, &own),
        filled => {
            let (placed, tally) = (and(scene.placed(filled).map(a)), other.tally(scene));
            let text = match tally.are_all_ways(scene, &own) {
                true => "{} has {} placed, and needs {} more: {}.",
                false => "{} has {} placed, and needs {} more: only {} fits.",
            };
            say!(text, name, placed, figure(tally.total), combinations(&own))
        }
    };
    let [first, second] = match cage.total == other.total {
        true => [say!("the first cage"), say!("the second cage")],
        false => [cage, other].map(|it| say!("the {} cage", figure(it.total))),
    };
    let (first, second) = (first.role(Role::Base), second.role(Role::Cover));
    let at_stake = in_any(sets.iter().copied()) & contested & in_any(own.iter().copied());
    let meeting = meeting(scene, [cage, other].map(|it| it.cells & scene.open), at_stake);
    // The fewest digits of a way, of which the other cage needs one.
    let wanted = |set: Digits| {
        let is_needed = |digits: Digits| own.iter().all(|&it| !(it & digits).is_empty());
        let fewer = |left: Digits, digit| if is_needed(left.without(digit)) { left.without(digit) } else { left };
        (set & at_stake).iter().fold(set & at_stake, fewer)
    };
    let blocks = grouped(sets.iter().copied(), wanted);
    let needed = |wanted: &Digits| or(wanted.iter().map(a));
    let out = combinations(sets);
    sentences(match &blocks[..] {
        _ if own.len() == 1 => vec![needs, meeting, say!("{} in {} would block that sum.", out, &first)],
        // Where the cages meet is easier to take in once the digits at stake are known.
        [(wanted, _)] => {
            let all = if wanted.len() == 2 { "both" } else { "them all" };
            let barred = say!("So {} cannot be {}, which takes {}.", first, out, all);
            vec![needs, say!("So it needs {}.", needed(wanted)), meeting, barred]
        }
        [(wanted, sets), (also, others)] => vec![
            needs,
            meeting,
            say!("{} needs {}, so {} is not {}.", &second, needed(wanted), &first, combinations(sets)),
            say!("{} also needs {}, so {} is not {}.", second, needed(also), first, combinations(others)),
        ],
        _ => vec![needs, meeting, say!("{} in {} would clash with each of those ways.", out, &first)],
    })
}

/// Why two cages cannot both have any of some digits.
fn meeting(scene: &ClueBoard, [first, second]: [Narrow; 2], at_stake: Digits) -> Text {
    let both = first | second;
    let spots = scene.spots_of_any(both, at_stake);
    match (scene.house_holding(both), scene.house_holding(spots)) {
        _ if at_stake.is_empty() => Text::default(),
        (Some(house), _) => say!("The cages share {}.", house),
        (None, Some(house)) => say!("All the {} of both cages are in {}.", plurals(at_stake), house),
        (None, None) => sentences(at_stake.iter().map(|digit| {
            let ours = or(scene.spots(first, digit).iter());
            say!("{} in {} would rule out {}.", a(digit), ours, and(scene.spots(second, digit).iter()))
        })),
    }
}

/// The ways to fill an empty cage. The marks are named only if they rule some out.
fn can_be(scene: &ClueBoard, cage: &Cage, name: Text, sets: &[Digits]) -> Text {
    match cage.tally(scene).are_all_ways(scene, sets) {
        true => say!("{} is {}.", name, combinations(sets)),
        false => say!("With its marks, {} can only be {}.", name, combinations(sets)),
    }
}

fn locked<'a>(scene: &'a ClueBoard, open: Narrow) -> impl Iterator<Item = Veto<'a>> {
    let houses = scene.rules.houses().filter(move |&house| scene.masks.house(house).meets(open));
    houses.flat_map(move |house| {
        let cells = scene.masks.house(house) & scene.open;
        let inside = scene.digits_in(cells & open) - scene.digits_in(cells - open);
        inside.iter().map(move |digit| Veto::Locked(house, digit))
    })
}

fn rivals<'a>(scene: &'a ClueBoard, open: Narrow) -> impl Iterator<Item = Veto<'a>> {
    // For each digit of the cage, the cells that lose it if the cage has it.
    let mut reach = [Narrow::EMPTY; 9];
    let digits = scene.digits_in(open);
    digits.iter().for_each(|digit| reach[digit.index()] = scene.masks.seen_by_all(scene.spots(open, digit)));
    let near = reach.iter().fold(Narrow::EMPTY, |all, &cells| all | cells) & (scene.open - open);
    let contested = move |cells: Narrow| -> Digits {
        let is_lost = |&digit: &Digit| scene.spots(cells, digit).is_subset(reach[digit.index()]);
        (digits & scene.digits_in(cells)).iter().filter(is_lost).collect()
    };
    let is_at_risk = move |&cell: &Cell| {
        let own = scene.candidates(cell);
        (2..=open.len()).contains(&own.len()) && own.iter().all(|digit| reach[digit.index()].contains(cell))
    };
    let cages = scene.cages(2).filter(move |other| other.cells.meets(near) && !other.cells.meets(open));
    let cages = cages.map(move |other| Veto::Cage(other, contested(other.cells & scene.open)));
    near.iter().filter(is_at_risk).map(Veto::Cell).chain(cages)
}

pub fn claiming(scene: &ClueBoard, sink: &mut Sink) -> Flow {
    scene.cages(2).try_for_each(|cage| offer(scene, sink, cage, &mut locked(scene, cage.cells & scene.open), false))
}

pub fn conflicts(scene: &ClueBoard, sink: &mut Sink) -> Flow {
    for cage in scene.cages(2) {
        let open = cage.cells & scene.open;
        offer(scene, sink, cage, &mut locked(scene, open).chain(rivals(scene, open)), true)?;
    }
    Ok(())
}

fn offer(
    scene: &ClueBoard,
    sink: &mut Sink,
    cage: &Cage,
    vetoes: &mut dyn Iterator<Item = Veto>,
    needs_rival: bool,
) -> Flow {
    let (tally, all) = (cage.tally(scene), combinations_of(scene, cage));
    if all.len() < 2 {
        return Ok(());
    }
    let (group, mut left, mut vetoed) = (Group::new(scene, tally.plus), all.clone(), Vec::new());
    for veto in vetoes {
        let out: Vec<Digits> = left.extract_if(.., |set| veto.forbids(scene, *set)).collect();
        vetoed.extend((!out.is_empty()).then_some((veto, out)));
    }
    if vetoed.is_empty() || left.is_empty() {
        return Ok(());
    }
    let (before, after) = (group.support(all.iter().copied()), group.support(left));
    let lost: Vec<Digits> = before.iter().zip(after).map(|(&before, after)| before - after).collect();
    // Only the combinations that hold a lost candidate need be ruled out.
    let matters = |&set: &Digits| group.support([set]).iter().zip(&lost).any(|(&own, &lost)| !(own & lost).is_empty());
    vetoed.retain(|(_, out)| out.iter().any(matters));
    if needs_rival && vetoed.iter().all(|(veto, _)| matches!(veto, Veto::Locked(..))) {
        return Ok(());
    }
    let removed = tally.plus.iter().zip(&lost).flat_map(|(cell, lost)| lost.iter().map(move |digit| cell.with(digit)));
    sink.offer(0, Effects::removing(removed), |effects| explain(scene, cage, &all, &vetoed, needs_rival, effects))
}

/// The cage's ways, each veto with those that it rules out, and what is left.
fn explain(
    scene: &ClueBoard,
    cage: &Cage,
    all: &[Digits],
    vetoed: &[(Veto, Vec<Digits>)],
    has_rival: bool,
    effects: &Effects,
) -> Explanation {
    let (tally, gone) = (cage.tally(scene), Digits::of(&effects.remove));
    let left = Vec::from_iter(all.iter().copied().filter(|set| vetoed.iter().all(|it| !it.1.contains(set))));
    let has_gone = |set: &Digits| !(*set & gone).is_empty();
    let suspects = Vec::from_iter(all.iter().copied().filter(has_gone));
    // Where digits leave the cage altogether, only their own ways matter.
    let leave_cage = !left.iter().any(has_gone);
    let is_shorter = left.len() > FEW || suspects.len() + left.len() < all.len();
    let is_narrowed = has_rival && leave_cage && suspects.len() <= FEW && is_shorter;
    let (mut first, name) = (cage.opening(scene), phrases::clue(scene.rules.clue(cage.id)).role(Role::Base));
    let is_empty = cage.cells.is_subset(scene.open);
    let (ways, rest) = if is_narrowed {
        let (listed, has) =
            (and(suspects.iter().map(|&set| added(set))), if suspects.len() == 1 { "has" } else { "have" });
        let text = "Of the ways to make {} from these marks, only {} {} {}.";
        (say!(text, figure(tally.total), listed, has, or(gone.iter().map(a))), Text::default())
    } else if vetoed.len() < 3 && (all.len() < 6 || !has_rival) {
        let ways = if is_empty && has_rival {
            first.text = Text::default();
            can_be(scene, cage, name, all)
        } else {
            tally.ways(scene, all)
        };
        let lacks = vetoed.len() == 1 && left.len() > 1 && gone.len() == 1 && leave_cage;
        let lacking = if lacks { say!(", with no {}", or(gone)) } else { Text::default() };
        (ways, say!("That leaves {}{}.", combinations(&left), lacking))
    } else {
        // Where the vetoes name many ways themselves, there is no room to list them twice.
        if is_empty {
            first.text = say!("Try the ways to fill {}.", name);
        }
        (Text::default(), say!("The marks then leave only {}.", combinations(&left)))
    };
    first.text = sentences([first.text.clone(), ways]);
    let mut frames = vec![first];
    for (veto, out) in vetoed {
        let out = Vec::from_iter(out.iter().copied().filter(|set| !is_narrowed || has_gone(set)));
        let frame =
            veto.draw(scene, frames[frames.len() - 1].then(veto.tell(scene, cage, &out, vetoed.len() == 1)), &out);
        frames.push(frame);
    }
    let reason = sentences([rest, misplaced(scene, tally.plus, &left, effects)]);
    frames.push(ending(scene, &frames[frames.len() - 1], reason, effects));
    let premises = [cage.premise()].into_iter().chain(vetoed.iter().map(|(veto, _)| veto.premise()));
    Explanation::new(premises, cage.nudge(scene), frames)
}
