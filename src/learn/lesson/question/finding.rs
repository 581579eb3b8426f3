//! Guided finding: the learner builds a pattern premise by premise, and each pick is judged as it is made.

use std::collections::BTreeSet;

use super::{Outcome, Remark, Response};
use crate::board::{Candidate, Cell, Digit, Digits, House, HouseKind, Position};
use crate::budget::{Budget, Stopped};
use crate::judge::{all_options, options, tell};
use crate::logic;
use crate::step::phrases::{self, a, and, number, or};
use crate::step::{Family, Frame, Link, Phrase, Premise, Role, Step, Techniques, Text, say};

/// The rest of a larger pattern is given.
const MOST_PICKS: usize = 6;

/// Every instance of a technique on a board, the intended one first. A pick that belongs to any of them is right.
#[derive(Clone, Debug)]
pub struct Finding {
    instances: Vec<Step>,
}

/// What the next premise must be like, beyond its kind.
enum Wanted {
    /// All the digit's places in the house share a second house.
    Confined,
    /// They lie only in these lines.
    InLines(Vec<House>),
    /// Some digit has its places in the house only in these cells.
    InCells(Vec<Cell>),
    /// As many options as the intended premise has, one of which clashes with an option in this cell.
    Alike(Option<Cell>),
}

fn is_pickable(premise: &Premise) -> bool {
    matches!(premise, Premise::Cell(_) | Premise::House(..))
}

impl Finding {
    /// Whether the step has a pattern to build. A single is just seen, and a sum is worked out.
    pub fn suits(step: &Step) -> bool {
        let has_sum = step.premises.iter().any(|premise| matches!(premise, Premise::Sum(_)));
        step.technique.is_classic() && step.technique.needs_marks() && !has_sum && step.premises.iter().any(is_pickable)
    }

    pub fn new(position: &Position, step: &Step, budget: &Budget) -> Result<Self, Stopped> {
        // Chains and the like have too many instances to list while the learner waits.
        let others = match step.technique.properties().many_routes {
            true => Vec::new(),
            false => logic::all_steps(position, Techniques::only(step.technique), budget)?,
        };
        Ok(Self { instances: [step.clone()].into_iter().chain(others).collect() })
    }

    /// The premises that are shown from the start, and then the learner's own.
    fn found(&self, picks: &[Premise]) -> Vec<Premise> {
        let (mut picked, shown): (Vec<_>, Vec<_>) = self.instances[0].premises.iter().cloned().partition(is_pickable);
        picked.truncate(picked.len().saturating_sub(MOST_PICKS));
        [&shown[..], &picked, picks].concat()
    }

    fn with(&self, found: &[Premise]) -> impl Iterator<Item = &Step> {
        self.instances.iter().filter(|step| found.iter().all(|premise| step.premises.contains(premise)))
    }

    /// The instance that the picks so far lead to, and its next premise unless they make the whole of it.
    pub fn next(&self, picks: &[Premise]) -> (&Step, Option<&Premise>) {
        let found = &self.found(picks);
        let step = self.with(found).next().unwrap_or(&self.instances[0]);
        (step, step.premises.iter().find(|premise| !found.contains(premise)))
    }

    /// What has been found, under the words that ask for the next pick.
    pub fn prompt(&self, position: &Position, picks: &[Premise]) -> Frame {
        let (found, (step, Some(next))) = (&self.found(picks), self.next(picks)) else { return Frame::default() };
        let (rules, now) = (position.rules(), if found.is_empty() { "Find" } else { "Now find" });
        let ask = match (next, wanted(position, step, found, next)) {
            (&Premise::House(house, digit), wanted) => {
                let (kind, count) = (rules.kind(house).noun(), number(options(position, next).len()));
                let how = say!("Go to one of them, and type {}.", digit);
                match wanted {
                    Wanted::Confined => {
                        let other = if rules.kind(house).is_line() { "box" } else { "row or column" };
                        say!("{} a {} whose {}s all lie in one {}. {}", now, kind, digit, other, how)
                    }
                    Wanted::InLines(lines) => {
                        say!(
                            "{} another {} whose {}s lie only in {}. {}",
                            now,
                            kind,
                            digit,
                            phrases::houses(rules, &lines),
                            how
                        )
                    }
                    Wanted::InCells(cells) => {
                        say!("{} another digit that {} has only in {}. Go there, and type it.", now, house, or(cells))
                    }
                    Wanted::Alike(near) => {
                        let near = near
                            .map(|cell| say!(" One of them must be in {} or see it.", cell.role(Role::Base)))
                            .unwrap_or_default();
                        say!("{} a {} with just {} places for {}.{} {}", now, kind, count, digit, near, how)
                    }
                }
            }
            (_, wanted) => {
                let digits = and(options(position, next).iter().map(|option| option.digit));
                let near = match wanted {
                    Wanted::Alike(Some(cell)) => say!(" It must see {}.", cell.role(Role::Base)),
                    _ => Text::default(),
                };
                say!("{} a cell whose only marks are {}.{} Go there, and type one of them.", now, digits, near)
            }
        };
        let last = found.last().map(|premise| say!("{}.", tell::statement(position, premise).role(Role::Base)));
        picture(position, found).then(Text::join(last.into_iter().chain([ask]), "\n\n"))
    }

    /// Adds the response to the `picks`, or says why it does not belong.
    pub fn pick(&self, position: &Position, picks: &mut Vec<Premise>, response: Response) -> Option<Remark> {
        let (found, (step, next)) = (&self.found(picks), self.next(picks));
        let (rules, next) = (position.rules(), next?);
        let wanted = wanted(position, step, found, next);
        let (cell, digit) = match response {
            Response::Digit(mark) => (mark.cell, Some(mark.digit)),
            Response::Cell(cell) => (cell, None),
            Response::Holds(_) => return None,
        };
        let refuse = |outcome, title, text| Some(Remark::new(outcome, title, picture(position, found).then(text)));
        let picked = match *next {
            Premise::House(..) if digit.is_none() && matches!(wanted, Wanted::InCells(_)) => {
                return refuse(Outcome::Aside, "Which digit?", say!("Type the digit that you mean."));
            }
            Premise::House(house, own) => {
                match rules.houses_of(cell).iter().find(|&&it| rules.kind(it) == rules.kind(house)) {
                    Some(&house) => Premise::House(house, digit.unwrap_or(own)),
                    None => {
                        return refuse(
                            Outcome::Wrong,
                            "Not that one",
                            say!("{} is in no {}.", cell, rules.kind(house).noun()),
                        );
                    }
                }
            }
            _ => Premise::Cell(cell),
        };
        if found.contains(&picked) {
            return refuse(Outcome::Aside, "Found already", say!("You have that one. Look for another."));
        }
        if self.with(found).any(|step| step.premises.contains(&picked)) {
            picks.push(picked);
            return None;
        }
        let (outcome, title, text) = match flaw(position, &picked, next, &wanted) {
            Some(text) => (Outcome::Wrong, "Not that one", text),
            None => (
                Outcome::Aside,
                "Nearly",
                say!("That fits, but it is in no pattern that removes a mark. Look for another."),
            ),
        };
        let mut remark = refuse(outcome, title, text)?;
        let open = options(position, &picked).into_iter().filter(|&option| position.has(option));
        remark.frame = remark.frame.mark(Role::Focus, tell::targets(rules, &picked)).mark(Role::Focus, open);
        Some(remark)
    }
}

fn picture(position: &Position, found: &[Premise]) -> Frame {
    found.iter().fold(Frame::default(), |picture, premise| {
        let own = options(position, premise);
        let link = if let [from, to] = own[..] { Some(Link { from, to, strong: true }) } else { None };
        picture.mark(Role::Base, tell::targets(position.rules(), premise)).mark(Role::Base, own).link(link)
    })
}

/// The lines of the other way that a row's or a column's places lie in.
fn lines_across(position: &Position, premise: &Premise) -> Vec<House> {
    let (rules, &Premise::House(house, _)) = (position.rules(), premise) else { return Vec::new() };
    let across = if rules.kind(house) == HouseKind::Row { HouseKind::Column } else { HouseKind::Row };
    let of = |cell| rules.houses_of(cell).iter().copied().find(|&it| rules.kind(it) == across);
    options(position, premise).iter().filter_map(|option| of(option.cell)).collect()
}

fn sorted<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    items.into_iter().collect::<BTreeSet<_>>().into_iter().collect()
}

fn wanted(position: &Position, step: &Step, found: &[Premise], next: &Premise) -> Wanted {
    let is_in = |house| step.premises.iter().all(|premise| matches!(premise, Premise::House(own, _) if *own == house));
    match *next {
        Premise::House(..) if step.premises.len() == 1 => Wanted::Confined,
        _ if found.is_empty() => Wanted::Alike(None),
        _ if step.technique.properties().family == Family::Fish => {
            Wanted::InLines(sorted(step.premises.iter().flat_map(|premise| lines_across(position, premise))))
        }
        Premise::House(house, _) if is_in(house) => {
            Wanted::InCells(sorted(all_options(position, &step.premises).iter().map(|option| option.cell)))
        }
        _ => {
            let own = options(position, next);
            let is_itself = |cell| *next == Premise::Cell(cell);
            let mut earlier = all_options(position, found).into_iter().rev().filter(|it| !is_itself(it.cell));
            let near = earlier.find(|&other| own.iter().any(|&option| position.rules().clash(option, other)));
            Wanted::Alike(near.map(|option| option.cell))
        }
    }
}

/// How a pick differs from what was asked for, if it does.
fn flaw(position: &Position, picked: &Premise, next: &Premise, wanted: &Wanted) -> Option<Text> {
    let (rules, own, intended) = (position.rules(), options(position, picked), options(position, next));
    let digits = |options: &[Candidate]| options.iter().map(|option| option.digit).collect::<Digits>();
    let is_far = |near: Cell| own.iter().all(|option| option.cell != near && !rules.sees(option.cell, near));
    let (house, digit): (House, Digit) = match *picked {
        Premise::House(house, digit) => (house, digit),
        Premise::Cell(cell) => {
            let named = cell.role(Role::Focus);
            return match wanted {
                _ if position.value(cell).is_some() => Some(say!("{} is already filled.", named)),
                _ if digits(&own) != digits(&intended) => {
                    Some(say!("The marks of {} are {}.", named, and(digits(&own))))
                }
                &Wanted::Alike(Some(near)) if is_far(near) => Some(say!("{} does not see {}.", named, near)),
                _ => None,
            };
        }
        _ => return None,
    };
    let (named, cells) = (house.role(Role::Focus), || own.iter().map(|option| option.cell));
    let places = || say!("{}.", phrases::places(house, digit, cells(), Role::Focus));
    match wanted {
        _ if cells().any(|cell| position.value(cell) == Some(digit)) => {
            Some(say!("{} already has {}.", named, a(digit)))
        }
        Wanted::InCells(wanted) => cells().any(|cell| !wanted.contains(&cell)).then(places),
        _ if digit != intended[0].digit => Some(say!("This is about the {}s.", intended[0].digit)),
        Wanted::Confined => {
            let shares = |other: House| other != house && cells().all(|cell| rules.cells_of(other).contains(&cell));
            (!rules.houses().any(shares)).then(|| say!("{} Those lie apart.", places()))
        }
        Wanted::InLines(lines) => {
            let own = lines_across(position, picked);
            let told = || say!("{} has its {}s in {}.", named, digit, phrases::houses(rules, &own));
            own.iter().any(|line| !lines.contains(line)).then(told)
        }
        _ if own.len() != intended.len() => {
            let noun = if own.len() == 1 { "place" } else { "places" };
            Some(say!("{} has {} {} for {}, not {}.", named, number(own.len()), noun, digit, number(intended.len())))
        }
        &Wanted::Alike(Some(near)) if is_far(near) => Some(say!("{} None of those sees {}.", places(), near)),
        Wanted::Alike(_) => None,
    }
}
