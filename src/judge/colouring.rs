//! Marks in two colours, of which exactly one is true. Each is joined to the rest by a strong link.

use super::{add_new, options};
use crate::board::{Candidate, Digits, Position};
use crate::step::phrases::{and, conclusion, number};
use crate::step::{Frame, Link, Phrase, Premise, Role, Step, Technique, Text, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shade {
    Blue,
    Orange,
}

impl Shade {
    #[must_use]
    pub fn other(self) -> Self {
        if self == Self::Blue { Self::Orange } else { Self::Blue }
    }

    pub fn role(self) -> Role {
        if self == Self::Blue { Role::ColourA } else { Role::ColourB }
    }

    pub fn name(self) -> Text {
        if self == Self::Blue { "blue" } else { "orange" }.role(self.role())
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Colouring {
    marks: Vec<(Candidate, Shade)>,
    /// One for each mark but the first, with what it rests on.
    links: Vec<(Link, Premise)>,
}

/// The cell or the house that has these two candidates and no third. Otherwise, why there is none.
pub fn strong_link(position: &Position, one: Candidate, other: Candidate) -> Result<Premise, Frame> {
    let shared: Vec<Premise> = match (one.cell == other.cell, one.digit == other.digit) {
        (true, false) => vec![Premise::Cell(one.cell)],
        (false, true) => {
            position.rules().shared_houses(one.cell, other.cell).map(|house| Premise::House(house, one.digit)).collect()
        }
        _ => Vec::new(),
    };
    let Some(fewest) = shared.into_iter().min_by_key(|premise| options(position, premise).len()) else {
        return Err(Frame::new(say!("{} and {} share no row, column or box.", one.cell, other.cell)));
    };
    let all = options(position, &fewest);
    let (count, others) = (number(all.len()), all.iter().copied().filter(|it| ![one, other].contains(it)));
    let text = match fewest {
        _ if all.len() == 2 => return Ok(fewest),
        Premise::House(house, digit) => {
            say!("{} has {} places for {}, not two.", house.role(Role::Focus), count, digit)
        }
        _ => say!("{} has {} marks, not two.", one.cell.role(Role::Focus), count),
    };
    let lit = super::tell::targets(position.rules(), &fewest);
    Err(Frame::new(text).mark(Role::Focus, lit).mark(Role::Conflict, others))
}

impl Colouring {
    pub fn marks(&self) -> &[(Candidate, Shade)] {
        &self.marks
    }

    pub fn shade_of(&self, mark: Candidate) -> Option<Shade> {
        self.marks.iter().find(|(own, _)| *own == mark).map(|&(_, shade)| shade)
    }

    /// Colours an open candidate: blue if it is the first, and else the opposite of a mark that it is strongly linked
    /// to. Fails with why no colour is forced on it.
    pub fn add(&mut self, position: &Position, mark: Candidate) -> Result<Shade, Frame> {
        if let Some(shade) = self.shade_of(mark) {
            return Err(self.picture().then(say!("The {} in {} is {} already.", mark.digit, mark.cell, shade.name())));
        }
        if self.marks.is_empty() {
            self.marks.push((mark, Shade::Blue));
            return Ok(Shade::Blue);
        }
        let rules = position.rules();
        let is_near = |own: Candidate| own.cell == mark.cell || rules.clash_house(own, mark).is_some();
        let near = self.marks.iter().rev().filter(|&&(own, _)| is_near(own));
        let mut tries: Vec<_> = near.map(|&(own, shade)| (own, shade, strong_link(position, own, mark))).collect();
        tries.sort_by_key(|(.., link)| link.is_err());
        let named = say!("the {} in {}", mark.digit, mark.cell).role(Role::Pivot);
        let mut why = match tries.into_iter().next() {
            Some((from, shade, Ok(premise))) => {
                self.marks.push((mark, shade.other()));
                self.links.push((Link { from, to: mark, strong: true }, premise));
                return Ok(shade.other());
            }
            Some((.., Err(why))) => why.then(say!("{} So no colour is forced on {}.", &why.text, named)),
            None => Frame::new(say!("{} shares no row, column or box with a coloured {}.", named, mark.digit)),
        };
        let picture = self.picture();
        why.marks.extend(picture.marks);
        Err(why.mark(Role::Pivot, [mark]).link(picture.links))
    }

    /// A mark that is not coloured yet, and could be.
    pub fn next_forced(&self, position: &Position, digits: Digits) -> Option<Candidate> {
        let is_linked = |mark: &Candidate| self.marks.iter().any(|&(own, _)| strong_link(position, own, *mark).is_ok());
        position
            .open_candidates()
            .filter(|it| digits.contains(it.digit) && self.shade_of(*it).is_none())
            .find(is_linked)
    }

    pub fn premises(&self) -> Vec<Premise> {
        let mut premises = Vec::new();
        add_new(&mut premises, self.links.iter().map(|(_, premise)| premise.clone()));
        premises
    }

    /// With no words.
    pub fn picture(&self) -> Frame {
        let links = Frame::default().link(self.links.iter().map(|&(link, _)| link));
        self.marks.iter().fold(links, |picture, &(mark, shade)| picture.mark(shade.role(), [mark]))
    }

    fn of_shade(&self, shade: Shade) -> impl Iterator<Item = Candidate> + Clone {
        self.marks.iter().filter(move |it| it.1 == shade).map(|it| it.0)
    }

    /// What the colours prove, if anything: a colour that clashes with itself is false, and so is a mark that clashes
    /// with both.
    pub fn step(&self, position: &Position) -> Option<Step> {
        let rules = position.rules();
        let against = |shade, mark| self.of_shade(shade).find(|&own| own != mark && rules.clash(own, mark));
        let the = |mark: Candidate, shade: Shade| say!("the {} {} in {}", shade.name(), mark.digit, mark.cell);
        let line = |from, to| Link { from, to, strong: false };
        let (technique, remove, reason, joins): (_, Vec<_>, _, _) = match self
            .marks
            .iter()
            .find_map(|&(mark, shade)| Some((mark, against(shade, mark)?, shade)))
        {
            Some((one, other, shade)) => {
                let reason = say!("{} sees {}. So {} is false.", the(one, shade), the(other, shade), shade.name());
                (Technique::ColourWrap, self.of_shade(shade).collect(), reason, vec![line(one, other)])
            }
            None => {
                let plain = position.open_candidates().filter(|&mark| self.shade_of(mark).is_none());
                let trap = |mark| Some((mark, against(Shade::Blue, mark)?, against(Shade::Orange, mark)?));
                let trapped: Vec<_> = plain.filter_map(trap).collect();
                let &(first, blue, orange) = trapped.first()?;
                let reason = match &trapped[..] {
                    [_] => say!(
                        "{} sees {} and {}.",
                        first.cell.role(Role::Remove),
                        the(blue, Shade::Blue),
                        the(orange, Shade::Orange)
                    ),
                    _ => say!("{} each see both colours.", and(trapped.iter().map(|it| it.0.cell)).role(Role::Remove)),
                };
                let joins = vec![line(blue, first), line(orange, first)];
                (Technique::ColourTrap, trapped.iter().map(|it| it.0).collect(), reason, joins)
            }
        };
        let is_one_digit =
            self.marks.iter().map(|it| it.0).chain(remove.iter().copied()).all(|it| it.digit == remove[0].digit);
        let technique = if is_one_digit { technique } else { Technique::Medusa };
        let opening =
            say!("Either every {} mark is true, or every {} one is.", Shade::Blue.name(), Shade::Orange.name());
        let (pattern, premises) = (self.picture().then(opening), self.premises());
        let last = pattern
            .then(say!("{} {}", reason, conclusion(&[], &remove)))
            .mark(Role::Remove, remove.clone())
            .link(joins);
        let (score, nudge) = (technique.score_at(premises.len()), self.picture());
        Some(Step {
            technique,
            score,
            place: Vec::new(),
            remove,
            premises,
            nudge,
            frames: vec![pattern, last],
            eureka: None,
        })
    }
}
