//! Combinations that something outside a cage forbids: a house's digit, a cell or another cage.

use super::Cage;
use crate::board::{Cell, CellSet, Digit, Digits, House, Narrow};
use crate::logic::clues::ClueBoard;
use crate::logic::clues::sets::{Group, in_any};
use crate::logic::clues::words::{added, combinations, ending, figure, misplaced, sentences, with_places};
use crate::logic::effects::Effects;
use crate::logic::explanation::Explanation;
use crate::logic::sink::{Flow, Sink};
use crate::step::phrases::{self, a, and, number, or, places, plurals};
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

    fn draw(self, scene: &ClueBoard, frame: Frame) -> Frame {
        match self {
            Self::Locked(house, digit) => with_places(scene, frame, house, digit),
            Self::Cell(cell) => frame.mark(Role::Cover, [cell]),
            Self::Cage(other, _) => frame.mark(Role::Cover, other.cells.iter()),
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
                say!("{} is {}, and {}. {}", name, or(own), sight, barred(say!("the cage"), own))
            }
            Self::Cell(cell) => say!("{} would leave {} with no digit.", out, cell.role(Role::Cover)),
            Self::Cage(other, contested) => {
                let (name, own) = (phrases::clue(scene.rules.clue(other.id)), combinations_of(scene, other));
                let verb = match other.cells - scene.open {
                    filled if filled.is_empty() => say!("can only be"),
                    filled => {
                        let (placed, rest) = (and(scene.placed(filled).map(a)), other.tally(scene).total);
                        say!("has {} placed, and needs {} more:", placed, figure(rest))
                    }
                };
                let ground = if is_alone && other.cells.is_subset(scene.open) { "With its marks, " } else { "" };
                let needs = say!("{}{} {} {}.", ground, name.role(Role::Cover), verb, combinations(&own));
                let first = match cage.total == other.total {
                    true => say!("the first cage").role(Role::Base),
                    false => say!("the {} cage", figure(cage.total)).role(Role::Base),
                };
                let both = (cage.cells | other.cells) & scene.open;
                let at_stake = in_any(sets.iter().copied()) & contested & in_any(own.iter().copied());
                let spots = at_stake.iter().fold(Narrow::EMPTY, |all, digit| all | scene.spots(both, digit));
                let meeting = match (scene.house_holding(both), scene.house_holding(spots)) {
                    _ if !is_alone || at_stake.is_empty() => Text::default(),
                    (Some(house), _) => say!("The cages share {}.", house),
                    (None, Some(house)) => {
                        let fit = if at_stake.len() == 1 { "fits" } else { "fit" };
                        say!("In both cages, {} {} only in {}.", and(at_stake), fit, house)
                    }
                    (None, None) => {
                        say!("The cages cannot share {}: those marks see each other.", or(at_stake.iter().map(a)))
                    }
                };
                let is_listed = is_alone && sets.len() == 1 && own.len() > 1;
                let always = is_listed.then(|| say!("Each way has {}.", or(at_stake.iter().map(a))));
                let block = match (is_listed, own.len()) {
                    (true, _) => barred(first, at_stake),
                    (_, 1) => say!("{} in {} would block that sum.", out, first),
                    _ if !is_alone => {
                        let place = scene.house_holding(spots).map(|house| say!(" in {}", house)).unwrap_or_default();
                        say!("Each would clash{} with {}'s {}.", place, first, out)
                    }
                    (_, 2) => say!("{} in {} would block both of the other cage's ways.", out, first),
                    (_, count) => {
                        say!("{} in {} would leave the other cage none of its {} sums.", out, first, number(count))
                    }
                };
                sentences([needs, always.unwrap_or_default(), meeting, block])
            }
        }
    }
}

/// "So the cage cannot have both 3 and 6."
fn barred(cage: Text, digits: Digits) -> Text {
    let all = ["", "both ", "all of "][digits.len().clamp(1, 3) - 1];
    say!("So {} cannot have {}{}.", cage, all, and(digits))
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
    let is_narrowed = has_rival && suspects.len() <= FEW && left.len() > FEW && !left.iter().any(has_gone);
    let (ways, rest) = if is_narrowed {
        let (listed, has) =
            (and(suspects.iter().map(|&set| added(set))), if suspects.len() == 1 { "has" } else { "have" });
        (
            say!(
                "Of the ways to make {} from these marks, only {} {} {}.",
                figure(tally.total),
                listed,
                has,
                or(gone.iter().map(a))
            ),
            Text::default(),
        )
    } else if vetoed.len() < 3 && (all.len() < 6 || !has_rival) {
        (tally.ways(scene, all), say!("That leaves {}.", combinations(&left)))
    } else {
        // Where the vetoes name many ways themselves, there is no room to list them twice.
        (Text::default(), say!("The marks then leave only {}.", combinations(&left)))
    };
    let mut first = cage.opening(scene);
    // Otherwise the first way to be ruled out would come from nowhere.
    if ways.is_empty() && cage.cells.is_subset(scene.open) {
        first.text = say!("Try the ways to fill {}.", phrases::clue(scene.rules.clue(cage.id)).role(Role::Base));
    }
    let reasons = vetoed.iter().map(|(veto, out)| {
        let out = Vec::from_iter(out.iter().copied().filter(|set| !is_narrowed || has_gone(set)));
        veto.tell(scene, cage, &out, vetoed.len() == 1)
    });
    first.text = Text::paused(&Vec::from_iter([sentences([first.text.clone(), ways])].into_iter().chain(reasons)));
    let first = vetoed.iter().fold(first, |frame, (veto, _)| veto.draw(scene, frame));
    let last = ending(scene, &first, sentences([rest, misplaced(scene, tally.plus, &left, effects)]), effects);
    let premises = [cage.premise()].into_iter().chain(vetoed.iter().map(|(veto, _)| veto.premise()));
    Explanation::new(premises, cage.nudge(scene), vec![first, last])
}
