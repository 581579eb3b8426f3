//! What holds so far under a net's suppositions, and why each candidate that is off is so.

use std::cell::RefCell;

use crate::board::{Candidate, Rules};
use crate::logic::explanation::{is_unusual_sight, marks};
use crate::step::phrases::{and, clash_reason, or};
use crate::step::{Link, Phrase, Role, Text, say};

#[derive(Clone)]
pub struct Facts<'a> {
    pub rules: &'a Rules,
    /// What is supposed or forced so far, and what has been ruled out on the way.
    pub roles: Vec<(Candidate, Role)>,
    /// The candidates that cases have ruled out, each with the number of its claim.
    pub claims: Vec<(Candidate, usize)>,
    /// The rules that have been given in full, and from now on are only named.
    pub stated: RefCell<Vec<Text>>,
}

#[derive(PartialEq)]
enum Cause {
    /// Its cell has another digit.
    Taken,
    /// It shares a house with a true candidate. Those of one cell are told together, and so have none here.
    Sees(Option<Candidate>),
    Clue(Candidate, Text),
    /// An earlier line ruled it out, perhaps as a claim.
    Told(Option<usize>),
}

/// "claim c". Digits and capitals are on the board, so claims go by small letters.
pub fn claim(number: usize) -> Text {
    say!("claim {}", char::from(b'a' + (number % 26) as u8).to_string().repeat(1 + number / 26))
}

impl Facts<'_> {
    /// The true candidate that rules this one out: the earliest, but one that needs no clue before one that does.
    fn culprit(&self, off: Candidate) -> Option<Candidate> {
        let on = self.roles.iter().filter(|(_, role)| *role != Role::Off).map(|&(on, _)| on);
        on.filter(|&on| self.rules.clash(on, off)).min_by_key(|&on| is_unusual_sight(self.rules, on, off))
    }

    /// Whether only a clue rules it out, and no line has said so yet.
    pub fn is_off_unseen(&self, off: Candidate) -> bool {
        !self.roles.contains(&(off, Role::Off))
            && self.culprit(off).is_some_and(|on| is_unusual_sight(self.rules, on, off))
    }

    pub fn is_live(&self, candidate: Candidate) -> bool {
        let ends = |&(it, role): &(Candidate, Role)| {
            if role == Role::Off { it == candidate } else { self.rules.clash(it, candidate) }
        };
        !self.roles.iter().any(ends)
    }

    /// A line to each of these from the true candidate that rules it out.
    pub fn links(&self, lost: &[Candidate]) -> Vec<Link> {
        lost.iter().filter_map(|&to| Some(Link { from: self.culprit(to)?, to, strong: false })).collect()
    }

    /// Why these are off, as a clause for each cause.
    pub fn reasons(&self, lost: &[Candidate]) -> Vec<Text> {
        let is_one_cell = lost.iter().all(|it| it.cell == lost[0].cell);
        let mut groups: Vec<(Cause, Vec<Candidate>)> = Vec::new();
        for &off in lost {
            let cause = match self.culprit(off) {
                Some(on) if on.cell == off.cell => Cause::Taken,
                Some(on) if !is_unusual_sight(self.rules, on, off) => Cause::Sees((!is_one_cell).then_some(on)),
                Some(on) if self.is_off_unseen(off) => Cause::Clue(on, clash_reason(self.rules, on, off)),
                _ => Cause::Told(self.claims.iter().find(|claim| claim.0 == off).map(|claim| claim.1)),
            };
            match groups.iter_mut().find(|(other, _)| *other == cause) {
                Some((_, offs)) => offs.push(off),
                None => groups.push((cause, vec![off])),
            }
        }
        groups.into_iter().map(|(cause, offs)| self.tell(cause, &offs)).collect()
    }

    fn tell(&self, cause: Cause, offs: &[Candidate]) -> Text {
        let mut cells: Vec<_> = offs.iter().map(|off| off.cell).collect();
        cells.dedup();
        let (is_one, cells) = (cells.len() == 1, and(cells).role(Role::Off));
        let sees = if is_one { "sees" } else { "see" };
        let the = |on: Candidate| say!("the {}", marks(&[on]).role(Role::On));
        match cause {
            Cause::Taken => say!("{} {} taken", cells, if is_one { "is" } else { "are" }),
            Cause::Sees(Some(on)) => say!("{} {} {}", cells, sees, the(on)),
            Cause::Sees(None) => {
                say!("{} sees {}", cells, and(offs.iter().filter_map(|&off| self.culprit(off)).map(the)))
            }
            Cause::Clue(on, reason) => {
                let (mut stated, gone) = (self.stated.borrow_mut(), marks(offs).role(Role::Off));
                match self.rules.unseen_rule(on, offs[0]) {
                    Some(rule) if !rule.sight.is_empty() => say!("{} {} {} {}", cells, sees, the(on), rule.sight),
                    Some(rule) if stated.contains(&reason) && rule.is_on_neighbours() => {
                        say!("{} rules out {}, next to it", the(on), gone)
                    }
                    Some(rule) if stated.contains(&reason) => {
                        say!("by the {}, {} rules out {}", rule.noun, the(on), gone)
                    }
                    _ => {
                        stated.push(reason.clone());
                        say!("{} rules out {}, as {}", the(on), gone, reason)
                    }
                }
            }
            Cause::Told(number) => {
                let by = number.map(|number| say!(" ({})", claim(number))).unwrap_or_default();
                match is_one {
                    true => say!("{} is not {}{}", cells, or(offs.iter().map(|off| off.digit)), by),
                    false => say!("{} are out{}", marks(offs).role(Role::Off), by),
                }
            }
        }
    }
}
