//! Marks in two colours, of which exactly one is true. Each is joined to the rest by a strong link.

use std::cmp::Reverse;

use super::{Objection, ProvenIdea, add_new, options, tell};
use crate::board::{Candidate, Cell, Digits, Position};
use crate::game::Colour;
use crate::step::phrases::{and, conclusion, number};
use crate::step::{Frame, Link, Phrase, Premise, Role, Step, Technique, Text, say};

/// The role that is drawn in each of the player's colours.
const ROLES: [Role; Colour::ALL.len()] =
    [Role::ColourA, Role::ColourB, Role::Green, Role::ColourD, Role::Yellow, Role::Violet];

/// One of the two sides. They are blue and orange unless the player has painted them otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shade {
    Blue,
    Orange,
}

impl Shade {
    fn other(self) -> Self {
        if self == Self::Blue { Self::Orange } else { Self::Blue }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Colouring {
    marks: Vec<(Candidate, Shade)>,
    /// One for each mark but the first, with what it rests on.
    links: Vec<(Link, Premise)>,
    /// By shade.
    colours: [Colour; 2],
    /// Why some of the marks that were given are not among these, with a title.
    fault: Option<Box<(&'static str, Frame)>>,
}

impl Default for Colouring {
    fn default() -> Self {
        Self { marks: Vec::new(), links: Vec::new(), colours: [Colour::ALL[0], Colour::ALL[1]], fault: None }
    }
}

/// What a colouring proves, and why.
struct Proof {
    /// A colour that cannot be true. With none, it is a trap.
    falsehood: Option<Shade>,
    remove: Vec<Candidate>,
    reason: Text,
    joins: Vec<Link>,
    /// A cell that the false colour would leave with no mark.
    emptied: Option<Cell>,
}

fn line(from: Candidate, to: Candidate) -> Link {
    Link { from, to, strong: false }
}

/// The cell or the house that has these two candidates and no third. Otherwise, why there is none.
pub fn strong_link(position: &Position, one: Candidate, other: Candidate) -> Result<Premise, Box<Frame>> {
    let shared: Vec<Premise> = match (one.cell == other.cell, one.digit == other.digit) {
        (true, false) => vec![Premise::Cell(one.cell)],
        (false, true) => {
            position.rules().shared_houses(one.cell, other.cell).map(|house| Premise::House(house, one.digit)).collect()
        }
        _ => Vec::new(),
    };
    let Some(fewest) = shared.into_iter().min_by_key(|premise| options(position, premise).len()) else {
        return Err(Frame::new(say!("{} and {} share no row, column or box.", one.cell, other.cell)).into());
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
    let lit = tell::targets(position.rules(), &fewest);
    Err(Frame::new(text).mark(Role::Focus, lit).mark(Role::Conflict, others).into())
}

impl Colouring {
    /// The marks of two colours, as a player gives them. It keeps the largest part that holds, and if that is not all,
    /// it has a [`fault`](Self::fault).
    pub fn given(position: &Position, colours: [Colour; 2], lists: [&[Candidate]; 2]) -> Self {
        let mut all = Vec::new();
        for (list, shade) in lists.into_iter().zip([Shade::Blue, Shade::Orange]) {
            all.extend(list.iter().map(|&mark| (mark, shade)));
        }
        all.sort_unstable_by_key(|&(mark, shade)| (mark, shade as usize));
        all.dedup();
        let none = Self { colours, ..Self::default() };
        let picture = all.iter().fold(Frame::default(), |frame, &(mark, shade)| frame.mark(none.role(shade), [mark]));
        let failing = |part: Self, title, frame| Self { fault: Some(Box::new((title, frame))), ..part };
        if let Some(&(gone, _)) = all.iter().find(|(mark, _)| !position.has(*mark)) {
            let frame = Frame::new(tell::already_settled(position, gone)).mark(Role::Conflict, [gone.cell]);
            return failing(none, "No such candidate", frame);
        }
        if let Some(&[(mark, _), _]) = all.windows(2).find(|pair| pair[0].0 == pair[1].0) {
            let text = say!("The {} in {} has both colours.", mark.digit, mark.cell.role(Role::Conflict));
            return failing(none, "Wrong colour", picture.then(text).mark(Role::Conflict, [mark]));
        }
        let (mut left, mut parts) = (all.clone(), Vec::new());
        while !left.is_empty() {
            parts.push(none.clone().grown(position, &mut left));
        }
        let main = parts.into_iter().min_by_key(|part| Reverse(part.marks.len())).unwrap_or(none);
        all.retain(|&(mark, _)| main.shade_of(mark).is_none());
        match main.blame(position, &all) {
            Some((title, mut frame)) => {
                frame.marks.splice(..0, picture.marks);
                failing(main, title, frame)
            }
            None => main,
        }
    }

    /// Takes the first of the marks, and all that strong links join to it with their colours alternating.
    fn grown(mut self, position: &Position, left: &mut Vec<(Candidate, Shade)>) -> Self {
        self.marks.push(left.remove(0));
        let mut next = 0;
        while let Some(&(from, own)) = self.marks.get(next) {
            left.retain(|&(to, shade)| {
                let may_link = shade != own && position.rules().clash(from, to);
                let Some(Ok(premise)) = may_link.then(|| strong_link(position, from, to)) else { return true };
                self.marks.push((to, shade));
                self.links.push((Link { from, to, strong: true }, premise));
                false
            });
            next += 1;
        }
        self
    }

    /// What is wrong with one of the marks that could not join: a wrong colour if there is one, else an unforced one.
    fn blame(&self, position: &Position, strays: &[(Candidate, Shade)]) -> Option<(&'static str, Frame)> {
        let near = |mark| self.marks.iter().map(|it| it.0).filter(move |&own| position.rules().clash(own, mark));
        let linked = |&(mark, shade): &(Candidate, Shade)| {
            near(mark).find_map(|own| Some((mark, shade, own, strong_link(position, own, mark).ok()?)))
        };
        if let Some((mark, shade, own, premise)) = strays.iter().find_map(linked) {
            let text = say!(
                "{}, so the two differ in colour. The {} in {} is {}. So the {} in {} must be {}.",
                tell::statement(position, &premise),
                own.digit,
                own.cell,
                self.name(shade),
                mark.digit,
                mark.cell.role(Role::Conflict),
                self.name(shade.other())
            );
            let frame = self.picture().then(text).mark(Role::Conflict, [mark.cell]);
            return Some(("Wrong colour", frame.link([Link { from: own, to: mark, strong: true }])));
        }
        let &(mark, _) = strays.iter().min_by_key(|&&(mark, _)| near(mark).next().is_none())?;
        self.clone().add(position, mark).err().map(|why| ("Not forced", *why))
    }

    pub fn fault(&self) -> Option<Objection> {
        self.fault.as_deref().map(|(title, frame)| Objection::new(title, frame.clone()))
    }

    /// The part that holds, to be coloured on from.
    #[must_use]
    pub fn sound_part(&self) -> Self {
        Self { fault: None, ..self.clone() }
    }

    fn role(&self, shade: Shade) -> Role {
        ROLES[self.colours[shade as usize].index()]
    }

    /// As the player sees it.
    pub fn name(&self, shade: Shade) -> Text {
        self.colours[shade as usize].name().role(self.role(shade))
    }

    pub fn digits(&self) -> Digits {
        self.marks.iter().map(|(mark, _)| mark.digit).collect()
    }

    pub fn marks(&self) -> &[(Candidate, Shade)] {
        &self.marks
    }

    /// Says which colour the newest mark has.
    pub fn latest(&self) -> Option<Text> {
        self.marks.last().map(|&(mark, shade)| say!("The {} in {} is {}.", mark.digit, mark.cell, self.name(shade)))
    }

    pub fn shade_of(&self, mark: Candidate) -> Option<Shade> {
        self.marks.iter().find(|(own, _)| *own == mark).map(|&(_, shade)| shade)
    }

    /// Colours an open candidate: blue if it is the first, and else the opposite of a mark that it is strongly linked
    /// to. Fails with why no colour is forced on it.
    pub fn add(&mut self, position: &Position, mark: Candidate) -> Result<Shade, Box<Frame>> {
        if let Some(shade) = self.shade_of(mark) {
            let text = say!("The {} in {} is {} already.", mark.digit, mark.cell, self.name(shade));
            return Err(self.picture().then(text).into());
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
        Err(why.mark(Role::Pivot, [mark]).link(picture.links).into())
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
        self.marks.iter().fold(links, |picture, &(mark, shade)| picture.mark(self.role(shade), [mark]))
    }

    fn of_shade(&self, shade: Shade) -> impl Iterator<Item = Candidate> + Clone {
        self.marks.iter().filter(move |it| it.1 == shade).map(|it| it.0)
    }

    /// A mark of that colour which rules this one out.
    fn against(&self, position: &Position, shade: Shade, mark: Candidate) -> Option<Candidate> {
        self.of_shade(shade).find(|&own| own != mark && position.rules().clash(own, mark))
    }

    fn the(&self, mark: Candidate, shade: Shade) -> Text {
        say!("the {} {} in {}", self.name(shade), mark.digit, mark.cell)
    }

    pub fn either(&self) -> Text {
        say!("Either every {} mark is true, or every {} one is.", self.name(Shade::Blue), self.name(Shade::Orange))
    }

    fn against_colour(&self, shade: Shade, why: Text, joins: Vec<Link>, emptied: Option<Cell>) -> Proof {
        let reason = say!("{} So {} is false.", why, self.name(shade));
        Proof { falsehood: Some(shade), remove: self.of_shade(shade).collect(), reason, joins, emptied }
    }

    /// A colour that clashes with itself is false.
    fn wrap(&self, position: &Position) -> Option<Proof> {
        let clash = |&(mark, shade): &_| Some((mark, self.against(position, shade, mark)?, shade));
        let (one, other, shade) = self.marks.iter().find_map(clash)?;
        let why = if one.cell == other.cell {
            say!("{} cannot hold both its {} marks, {} and {}.", one.cell, self.name(shade), one.digit, other.digit)
        } else {
            say!("{} sees {}.", self.the(one, shade), self.the(other, shade))
        };
        Some(self.against_colour(shade, why, vec![line(one, other)], None))
    }

    /// So is a mark that clashes with both colours.
    fn trap(&self, position: &Position) -> Option<Proof> {
        let plain = position.open_candidates().filter(|&mark| self.shade_of(mark).is_none());
        let against = |shade, mark| self.against(position, shade, mark);
        let trap = |mark| Some((mark, against(Shade::Blue, mark)?, against(Shade::Orange, mark)?));
        let trapped: Vec<_> = plain.filter_map(trap).collect();
        let &(first, blue, orange) = trapped.first()?;
        let remove: Vec<_> = trapped.iter().map(|it| it.0).collect();
        let both = say!("{} and {}", self.the(blue, Shade::Blue), self.the(orange, Shade::Orange));
        let is_one_digit = remove.iter().all(|it| Digits::only(it.digit) == self.digits());
        let reason = match (remove.len(), is_one_digit) {
            (1, true) => say!("{} sees {}.", first.cell.role(Role::Remove), both),
            (_, true) => say!("{} each see both colours.", and(remove.iter().map(|it| it.cell)).role(Role::Remove)),
            (1, false) => say!("The {} clashes with {}.", tell::all_of(&remove).role(Role::Remove), both),
            (_, false) => say!("Each colour rules out {}.", tell::all_of(&remove).role(Role::Remove)),
        };
        let joins = vec![line(blue, first), line(orange, first)];
        Some(Proof { falsehood: None, remove, reason, joins, emptied: None })
    }

    /// Across digits, so is a colour that would leave a cell with no mark.
    fn emptying(&self, position: &Position) -> Option<Proof> {
        let is_open = |cell: &Cell| self.digits().len() > 1 && !position.candidates(*cell).is_empty();
        let cells = position.rules().cells().filter(is_open);
        cells.flat_map(|cell| [(cell, Shade::Blue), (cell, Shade::Orange)]).find_map(|(cell, shade)| {
            let join = |digit| Some(line(self.against(position, shade, cell.with(digit))?, cell.with(digit)));
            let joins = position.candidates(cell).iter().map(join).collect::<Option<_>>()?;
            let why = say!("{} would rule out every mark of {}.", self.name(shade), cell.role(Role::Conflict));
            Some(self.against_colour(shade, why, joins, Some(cell)))
        })
    }

    fn proof(&self, position: &Position) -> Option<Proof> {
        self.wrap(position).or_else(|| self.trap(position)).or_else(|| self.emptying(position))
    }

    /// What the colours remove, if anything.
    pub fn step(&self, position: &Position) -> Option<Step> {
        self.proof(position).map(|proof| self.told(proof, Vec::new()))
    }

    fn told(&self, Proof { falsehood, remove, reason, joins, emptied }: Proof, place: Vec<Candidate>) -> Step {
        let technique = match falsehood {
            _ if remove.iter().any(|it| Digits::only(it.digit) != self.digits()) => Technique::Medusa,
            Some(_) => Technique::ColourWrap,
            None => Technique::ColourTrap,
        };
        let (pattern, mut premises) = (self.picture().then(self.either()), self.premises());
        add_new(&mut premises, emptied.map(Premise::Cell));
        let last = pattern
            .then(say!("{} {}", reason, conclusion(&[], &remove)))
            .mark(Role::Conflict, emptied)
            .mark(Role::Remove, remove.clone())
            .link(joins);
        let (score, nudge) = (technique.score_at(premises.len()), self.picture());
        Step { technique, score, place, remove, premises, nudge, frames: vec![pattern, last], eureka: None }
    }

    /// The step, and where one colour is false, the other placed.
    pub(super) fn finding(&self, position: &Position) -> Option<ProvenIdea> {
        let proof = self.proof(position)?;
        let truth = proof.falsehood.map(Shade::other);
        let mut step = self.told(proof, truth.into_iter().flat_map(|shade| self.of_shade(shade)).collect());
        if let Some((shade, last)) = truth.zip(step.frames.last_mut()) {
            last.text.push(say!(" Every {} mark is true.", self.name(shade)));
        }
        let summary = step.at_a_glance();
        Some(ProvenIdea { step, summary, spare: Vec::new() })
    }

    /// The verdict on colours that hold, and prove nothing.
    pub(super) fn idle(&self) -> Frame {
        self.picture().then(say!("{} But no mark sees both colours, and no colour sees itself.", self.either()))
    }
}
