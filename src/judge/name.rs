//! The simplest name that fits a sound idea.
//!
//! Fish, wings and chains are known by their shape, since the finders list only some of them. Every other pattern is
//! known by asking its finder, so a new technique is named without a line here.

use super::trail::{AllowedLinks, Hop, StrongLinks, Trail};
use super::{Checker, add_new, all_options, clues, concludes, options};
use crate::board::{Candidate, Cell, Digits, House, HouseKind, Position, Rules, Sum};
use crate::budget::Stopped;
use crate::logic;
use crate::step::{Claim, Family, Frame, Level, Premise, Step, Technique, Technique as T, Techniques};

pub struct Named {
    pub technique: Technique,
    pub needed: Vec<Premise>,
    /// That of the hardest claim.
    pub trail: Trail,
    /// The finder's own explanation, where it has this very pattern.
    pub frames: Option<Vec<Frame>>,
}

impl Named {
    pub fn keep_simpler(&mut self, other: Self) {
        if (other.technique, other.needed.len()) < (self.technique, self.needed.len()) {
            *self = other;
        }
    }
}

/// Claims made together are as hard as the hardest. There must be one at least, and all must follow.
pub fn simplest(checker: Checker, premises: &[Premise], claims: &[Claim]) -> Result<Named, Stopped> {
    refined(checker, premises, claims, by_shapes(checker, premises, claims)?)
}

/// The first half of [`simplest`], which asks no finder.
pub fn by_shapes(checker: Checker, premises: &[Premise], claims: &[Claim]) -> Result<Named, Stopped> {
    let mut named = by_shape(checker, premises, claims[0])?;
    let rest = |checker: Checker| claims[1..].iter().map(|&claim| by_shape(checker, premises, claim)).collect();
    let rest: Option<Vec<Named>> = checker.extra(rest)?;
    if rest.is_none() {
        named.needed = premises.to_vec();
    }
    for mut other in rest.into_iter().flatten() {
        if other.technique > named.technique {
            std::mem::swap(&mut named, &mut other);
        }
        add_new(&mut named.needed, other.needed);
    }
    Ok(named)
}

/// The second half: a finder's name for it, if that is no harder.
pub fn refined(checker: Checker, premises: &[Premise], claims: &[Claim], mut named: Named) -> Result<Named, Stopped> {
    if let Some(step) = checker.extra(|checker| by_finder(checker, premises, claims, &named))?.flatten() {
        named.technique = step.technique;
        if is_among(&step.premises, premises) {
            let target = named.trail.claim.candidate();
            named.frames = (step.remove.contains(&target) || step.place.contains(&target)).then_some(step.frames);
            named.needed = step.premises.iter().map(sorted).collect();
        }
    }
    Ok(named)
}

fn sorted(premise: &Premise) -> Premise {
    let mut premise = premise.clone();
    if let Premise::Deadly(pattern) = &mut premise {
        pattern.iter_mut().for_each(|(_, pair)| pair.sort_unstable());
        pattern.sort_unstable();
    }
    // Cages less a house say what the house less the cages does.
    if let Premise::Sum(Sum(parts)) = &mut premise {
        parts.sort_unstable();
        let sign = parts.first().map_or(1, |part| part.1.signum());
        parts.iter_mut().for_each(|part| part.1 *= sign);
    }
    premise
}

pub fn is_among(some: &[Premise], all: &[Premise]) -> bool {
    some.iter().map(sorted).all(|premise| all.iter().any(|other| sorted(other) == premise))
}

/// A listed step, no harder than the shape's name, that is made of the player's premises and proves the claims.
fn by_finder(checker: Checker, premises: &[Premise], claims: &[Claim], shape: &Named) -> Result<Option<Step>, Stopped> {
    let is_deadly = shape.needed.iter().any(|premise| matches!(premise, Premise::Deadly(_)));
    let worth_asking = Techniques::ALL.filter(|technique| {
        let row = technique.properties();
        let has_no_shape = !row.many_routes || matches!(row.family, Family::Oddities | Family::Exotic);
        technique <= shape.technique && technique.needs_uniqueness() == is_deadly && has_no_shape
    });
    for technique in worth_asking.iter() {
        for step in logic::all_steps(checker.position, Techniques::only(technique), checker.budget)? {
            // A colouring or a rectangle lists more premises than any one removal needs, and a player need not.
            let is_part =
                technique.level() <= Level::Hard && shape.needed.len() > 1 && is_among(&shape.needed, &step.premises);
            // One cage is the premise of several techniques, so there the conclusions must tell them apart.
            let says = |claim: &Claim| concludes(&step, *claim);
            let is_it = technique.is_classic() || technique == shape.technique || claims.iter().all(says);
            if is_it && (is_part || is_among(&step.premises, premises)) && checker.proves(&step.premises, claims)? {
                return Ok(Some(step));
            }
        }
    }
    Ok(None)
}

fn by_shape(checker: Checker, premises: &[Premise], claim: Claim) -> Result<Named, Stopped> {
    let mut best = shape_of(checker, checker.fewest(premises, |rest| checker.proves(rest, &[claim]))?, claim)?;
    // Dropping premises may have passed a simpler proof by, or broken up a set that gave the idea its shape.
    let mut others: Vec<_> = premises.iter().map(|premise| vec![premise.clone()]).collect();
    for links in AllowedLinks::ALL.into_iter().filter(|_| best.needed.len() < premises.len()) {
        let hops = StrongLinks::new(checker, premises, links).chain(claim)?.map(|trail| trail.hops).unwrap_or_default();
        let mut used = Vec::new();
        add_new(&mut used, hops.into_iter().flat_map(|hop| hop.premises));
        others.push(used);
    }
    for other in others {
        if checker.proves(&other, &[claim])? {
            let other = shape_of(checker, other, claim)?;
            best = if other.technique < best.technique { other } else { best };
        }
    }
    Ok(best)
}

/// The name of these premises taken together.
fn shape_of(checker: Checker, needed: Vec<Premise>, claim: Claim) -> Result<Named, Stopped> {
    let position = checker.position;
    let mut trail = Trail::forced(checker, &needed, claim);
    let forks = needed.iter().filter(|premise| options(position, premise).len() > 2).count();
    let mut technique = match forks {
        ..=1 if trail.stuck.is_empty() => T::ForcingChain,
        _ if trail.needs_one_fork_at_most(checker) => T::ForcingNet,
        _ => T::NestedNet,
    };
    if let Some(name) = clues::name(position, &needed, claim) {
        technique = name;
    } else if needed.iter().all(|premise| matches!(premise, Premise::Cell(_) | Premise::House(..))) {
        let mut names =
            vec![one_premise(position, &needed), fish(position, &needed, claim), cells(checker, &needed, claim)];
        for links in AllowedLinks::ALL {
            if let Some(found) = StrongLinks::new(checker, &needed, links).chain(claim)? {
                names.push(Some(chain(position, &found, links)));
                trail = found;
                break;
            }
        }
        technique = names.into_iter().flatten().fold(technique, Ord::min);
    }
    Ok(Named { technique, needed, trail, frames: None })
}

fn one_premise(position: &Position, premises: &[Premise]) -> Option<Technique> {
    let ([premise], rules) = (premises, position.rules()) else { return None };
    let is_last = |house| rules.cells_of(house).iter().filter(|&&cell| position.value(cell).is_none()).count() == 1;
    match (premise, options(position, premise).len()) {
        (&Premise::Cell(cell), 1) if rules.houses_of(cell).iter().any(|&house| is_last(house)) => Some(T::FullHouse),
        (Premise::Cell(_), 1) => Some(T::NakedSingle),
        (&Premise::House(house, _), 1) => Some(if is_last(house) { T::FullHouse } else { T::HiddenSingle }),
        (&Premise::House(house, _), _) => Some(if rules.kind(house).is_straight() { T::Claiming } else { T::Pointing }),
        _ => None,
    }
}

fn house_of(premise: &Premise) -> Option<House> {
    if let Premise::House(house, _) = *premise { Some(house) } else { None }
}

fn cell_of(premise: &Premise) -> Option<Cell> {
    if let Premise::Cell(cell) = *premise { Some(cell) } else { None }
}

/// Whether `count` houses of the allowed kinds hold all the candidates.
fn covers(rules: &Rules, candidates: &[Candidate], count: usize, allowed: &dyn Fn(HouseKind) -> bool) -> bool {
    let Some(first) = candidates.first() else { return true };
    let mut houses = rules.houses_of(first.cell).iter().filter(|&&house| count > 0 && allowed(rules.kind(house)));
    houses.any(|house| {
        let rest: Vec<_> = candidates.iter().copied().filter(|it| !rules.houses_of(it.cell).contains(house)).collect();
        covers(rules, &rest, count - 1, allowed)
    })
}

/// Houses on one digit. With the victim true, they have fewer houses left to put it in than they need.
fn fish(position: &Position, premises: &[Premise], claim: Claim) -> Option<Technique> {
    let (rules, size) = (position.rules(), premises.len());
    let kinds: Vec<_> = premises.iter().map(|premise| Some(rules.kind(house_of(premise)?))).collect::<Option<_>>()?;
    let all = all_options(position, premises);
    Digits::of(&all).single()?;
    let left: Vec<_> = all.iter().copied().filter(|&option| !rules.clash(option, claim.candidate())).collect();
    let overlap = left.iter().enumerate().any(|(at, option)| left[..at].contains(option));
    let template = (size <= T::Template.properties().most_premises).then_some(T::Template);
    if overlap || matches!(claim, Claim::Place(_)) || !(2..=6).contains(&size) {
        return template;
    }
    let lines = [(HouseKind::Row, HouseKind::Column), (HouseKind::Column, HouseKind::Row)];
    let names = lines.into_iter().filter(|_| size <= 4).filter_map(|(base, cover)| {
        if kinds.iter().all(|&kind| kind == base) && covers(rules, &left, size - 1, &|kind| kind == cover) {
            let has_fins = !covers(rules, &all, size, &|kind| kind == cover);
            let names =
                [[T::XWing, T::Swordfish, T::Jellyfish], [T::FinnedXWing, T::FinnedSwordfish, T::FinnedJellyfish]];
            return Some(names[usize::from(has_fins)][size - 2]);
        }
        (!kinds.contains(&cover) && covers(rules, &left, size - 1, &|kind| kind != base)).then_some(T::FrankenFish)
    });
    names.min().or(covers(rules, &left, size - 1, &|_| true).then_some(T::MutantFish)).or(template)
}

/// The patterns of cells alone that are no chains.
fn cells(checker: Checker, premises: &[Premise], claim: Claim) -> Option<Technique> {
    let (position, rules, victim) = (checker.position, checker.position.rules(), claim.candidate());
    let cells: Vec<_> =
        premises.iter().map(cell_of).collect::<Option<_>>().filter(|_| matches!(claim, Claim::Remove(_)))?;
    let digits: Digits = cells.iter().flat_map(|&cell| position.candidates(cell)).collect();
    let in_one_house = rules.houses().any(|house| cells.iter().all(|cell| rules.cells_of(house).contains(cell)));
    // Sets and wings work by equal digits alone.
    let by_a_rule = |it: &Candidate| rules.extra_clashes(*it).contains(&victim);
    match (cells.len(), digits.len()) {
        _ if all_options(position, premises).iter().any(by_a_rule) => {}
        (2, 2) if in_one_house => return Some(T::NakedPair),
        (3, 3) => return Some(if in_one_house { T::NakedTriple } else { T::XyzWing }),
        (4, 4) => return Some(if in_one_house { T::NakedQuad } else { T::WxyzWing }),
        _ => {}
    }
    let strong_links = StrongLinks::new(checker, premises, AllowedLinks::Sets);
    let has_petal = |option: Candidate| {
        let petals = strong_links.hops(|other| rules.clash(option, other));
        rules.clash(option, victim) || petals.iter().any(|petal| strong_links.rules_out(&petal.on, victim))
    };
    let is_stem = |cell: &Cell| position.candidates(*cell).iter().all(|digit| has_petal(cell.with(digit)));
    (cells.len() > 2 && cells.iter().any(is_stem)).then_some(T::DeathBlossom)
}

fn chain(position: &Position, trail: &Trail, links: AllowedLinks) -> Technique {
    let (rules, hops) = (position.rules(), &trail.hops[..]);
    let pair = |hop: &Hop| cell_of(&hop.premises[0]).map(|cell| position.candidates(cell));
    let kind = |hop: &Hop| house_of(&hop.premises[0]).map(|house| rules.kind(house));
    let repeats_the_pair = |hop: &Hop| pair(hop).is_some() && pair(hop) == pair(&hops[0]);
    let is_grouped = |hop: &Hop| hop.off.len() + hop.on.len() > 2;
    let (start, end) = (hops[0].off[0], hops[hops.len() - 1].on[0]);
    let same_ends =
        matches!(trail.claim, Claim::Remove(victim) if start.digit == victim.digit && end.digit == victim.digit);
    let all_cells = hops.iter().all(|hop| pair(hop).is_some());
    let one_digit = hops.iter().all(|hop| kind(hop).is_some() && hop.on[0].digit == start.digit);
    match (links, hops) {
        (AllowedLinks::Sets, _) if !all_cells => T::AlsAic,
        (AllowedLinks::Sets, [_] | [_, _]) => T::AlsXz,
        (AllowedLinks::Sets, [first, _, last]) if first.premises == last.premises => T::AlsXz,
        (AllowedLinks::Sets, [_, _, _]) => T::AlsXyWing,
        (AllowedLinks::Sets, _) => T::AlsChain,
        (_, [_, middle, last]) if same_ends && repeats_the_pair(last) && kind(middle).is_some() => T::WWing,
        (AllowedLinks::Groups, [first, second]) if one_digit && same_ends => {
            let is_link_in_line = |hop: &Hop| kind(hop).is_some_and(HouseKind::is_line) && !is_grouped(hop);
            let is_cross = |hop: &Hop, line: &Hop| kind(hop).is_some_and(|it| !it.is_line()) && is_link_in_line(line);
            if is_cross(first, second) || is_cross(second, first) { T::EmptyRectangle } else { T::GroupedAic }
        }
        (AllowedLinks::Groups, _) => T::GroupedAic,
        (_, [first, second]) if one_digit && same_ends => {
            let in_line = rules.shared_houses(first.on[0].cell, second.off[0].cell).any(|it| rules.kind(it).is_line());
            match [first, second].map(|hop| kind(hop).filter(|kind| kind.is_line())) {
                [Some(a), Some(b)] if a != b => T::TwoStringKite,
                [Some(_), Some(_)] if in_line => T::Skyscraper,
                _ => T::TurbotFish,
            }
        }
        _ if one_digit => T::XChain,
        (_, [_, _, _]) if all_cells && same_ends => T::XyWing,
        (_, [_, _, _, _, ..]) if same_ends && hops.iter().all(repeats_the_pair) => T::RemotePair,
        _ if all_cells => T::XyChain,
        _ => T::Aic,
    }
}
