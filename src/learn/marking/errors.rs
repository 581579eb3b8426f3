//! The usual errors of each family of techniques: their names, their words and their pictures.

use super::diagnose::Diagnosis;
use crate::board::{Candidate, Position};
use crate::game::Contradiction;
use crate::judge::{Idea, all_options, options, tell};
use crate::learn::near_miss::NearMiss;
use crate::step::phrases::{a, number, or};
use crate::step::{Claim, Family, Frame, Phrase, Premise, Role, Step, Technique, Text, say};

/// How a claim stands to a true instance that does not prove it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Misreading {
    /// It strikes out one of the pattern's own marks.
    OwnMark,
    /// It places one of them.
    Undecided,
    /// It strikes out a mark that clashes with some of the pattern, but not with enough.
    SeesPart,
    Unrelated,
}

/// Whether what goes must see two places, so that seeing just one is a likely slip.
pub fn has_ends(step: &Step) -> bool {
    is_chain(step) || step.technique.properties().family == Family::Wings
}

fn is_fish(step: &Step) -> bool {
    matches!(step.technique.properties().family, Family::Fish | Family::ComplexFish)
}

fn is_coloured(step: &Step) -> bool {
    use Technique::*;
    matches!(step.technique, ColourTrap | ColourWrap | MultiColours | Medusa)
}

fn is_hidden_set(step: &Step) -> bool {
    matches!(step.technique, Technique::HiddenPair | Technique::HiddenTriple | Technique::HiddenQuad)
}

fn is_chain(step: &Step) -> bool {
    matches!(step.technique.properties().family, Family::SingleDigit | Family::Chains)
        || matches!(step.technique, Technique::WWing | Technique::AlsAic)
}

fn in_deadly_cell(step: &Step, mark: Candidate) -> bool {
    let holds =
        |premise: &Premise| matches!(premise, Premise::Deadly(cells) if cells.iter().any(|it| it.0 == mark.cell));
    step.premises.iter().any(holds)
}

/// The pattern's marks that a mark of this digit has to clash with: those that the true removals clash with.
fn ends(position: &Position, step: &Step, mark: Candidate) -> Vec<Candidate> {
    let is_end = |own: &Candidate| {
        let mut removals = step.remove.iter().filter(|gone| gone.digit == mark.digit);
        is_fish(step) || is_coloured(step) || removals.any(|&gone| position.rules().clash(gone, *own))
    };
    all_options(position, &step.premises).into_iter().filter(is_end).collect()
}

pub fn misreading(position: &Position, step: &Step, claim: Claim) -> Misreading {
    let mark = claim.candidate();
    let is_own = all_options(position, &step.premises).contains(&mark) || in_deadly_cell(step, mark);
    let is_seen =
        ends(position, step, mark).iter().any(|&end| end.digit == mark.digit && position.rules().clash(end, mark));
    match claim {
        Claim::Place(_) if is_own => Misreading::Undecided,
        Claim::Remove(_) if is_own => Misreading::OwnMark,
        Claim::Remove(_) if is_seen => Misreading::SeesPart,
        _ => Misreading::Unrelated,
    }
}

/// The name of striking out one of the pattern's own marks, and what that mark is.
fn own_mark(position: &Position, step: &Step, mark: Candidate) -> (&'static str, &'static str) {
    let is_way_out =
        |premise: &Premise| matches!(premise, Premise::Deadly(_)) && options(position, premise).contains(&mark);
    match (step.technique, step.technique.properties().family) {
        (Technique::XWing, _) => ("One of its own corners", "is a corner. Two corners are true, and it may be one"),
        (Technique::ColourWrap, _) => ("The wrong colour", "has the colour that does not clash with itself"),
        _ if is_coloured(step) => ("A coloured mark", "is coloured, and its colour may be the true one"),
        _ if step.premises.iter().any(is_way_out) => {
            ("An extra mark", "is one of the extra marks, which break the deadly pattern")
        }
        _ if in_deadly_cell(step, mark) => ("The wrong corner mark", "can be true without making the pattern deadly"),
        _ if is_fish(step) => ("Part of the fish", "is in a shaded line, and may be the one that is true there"),
        _ if is_hidden_set(step) => {
            ("The set's own digit", "is one of the hidden digits, and those are the ones that stay")
        }
        (_, Family::Killer) => ("It still adds up", "still fits one way of making the sum"),
        (_, Family::OtherClues | Family::SettersIdeas) => ("It still fits", "still fits one way of meeting the clue"),
        (_, Family::Wings) => ("Part of the wing", "is in one of the wing's own cells, and may be true"),
        _ if is_chain(step) => ("Part of the chain", "is on the chain, which does not say whether it is true"),
        _ => ("Part of the pattern", "is one of the pattern's own marks, and may be true"),
    }
}

/// The name of striking out a mark that the pattern does not reach, and why it does not.
fn out_of_reach(position: &Position, step: &Step, mark: Candidate) -> (&'static str, Text) {
    let rules = position.rules();
    let unseen = |end: &Candidate| end.digit == mark.digit && !rules.clash(*end, mark);
    let mut cells: Vec<_> = ends(position, step, mark).into_iter().filter(unseen).map(|end| end.cell).collect();
    cells.sort_unstable();
    cells.dedup();
    let blind = if cells.is_empty() {
        say!("is not in a cell that this pattern clears")
    } else {
        say!("does not see {}", or(cells))
    };
    let has_role = |target, role| step.frames[0].marks.contains(&(target, role));
    let is_covered = rules.houses_of(mark.cell).iter().any(|&house| has_role(house.into(), Role::Cover));
    match step.technique.properties().family {
        _ if is_fish(step) && is_covered => ("It misses an extra place", say!("must also see every extra place")),
        _ if is_fish(step) => (
            "The wrong lines",
            say!("is not on a line that crosses the shaded ones at the pattern, and only those are cleared"),
        ),
        _ if step.technique == Technique::ColourWrap => {
            ("Not that colour", say!("has no colour, and a whole colour goes"))
        }
        _ if is_coloured(step) => ("It sees only one colour", say!("does not clash with two opposite colours")),
        Family::Sets => ("The wrong house", blind),
        Family::Wings => ("It sees only one wing", blind),
        _ if is_chain(step) => ("It sees only one end", blind),
        _ => ("It sees only a part", blind),
    }
}

fn picture(position: &Position, step: &Step) -> Frame {
    tell::picture(position, &Idea { premises: step.premises.clone(), ..Idea::default() })
}

/// The right cell of a step that works its digit out from a sum, but another digit.
pub fn miscount(step: &Step, claim: Claim) -> Option<Frame> {
    let (Claim::Place(entry), [right], [Premise::Sum(_)]) = (claim, &step.place[..], &step.premises[..]) else {
        return None;
    };
    let text = say!("That is the cell, but the sum cannot be made with {} there. Count again.", a(entry.digit));
    (right.cell == entry.cell && *right != entry).then(|| step.nudge.then(text).mark(Role::Conflict, [entry]))
}

/// `picks` meet the step's premises and defeat the claim.
pub fn misread(
    position: &Position,
    step: &Step,
    error: Misreading,
    claim: Claim,
    picks: &[Candidate],
) -> (&'static str, Frame) {
    if let Some(frame) = miscount(step, claim) {
        return ("That does not add up", frame);
    }
    let mark @ Candidate { cell, digit } = claim.candidate();
    let is_its_digit = all_options(position, &step.premises).iter().any(|own| own.digit == digit);
    let (title, why) = match (error, claim) {
        (Misreading::OwnMark, _) => {
            let (title, why) = own_mark(position, step, mark);
            (title, why.into_text())
        }
        (Misreading::Undecided, _) => ("It could go either way", say!("is only one way to fill the pattern")),
        (_, Claim::Place(_)) => ("Nothing forces it", say!("is no part of the pattern")),
        (Misreading::SeesPart, _) => out_of_reach(position, step, mark),
        _ if is_its_digit && is_fish(step) => out_of_reach(position, step, mark),
        _ if is_hidden_set(step) => {
            let text = "is outside the pattern. A {} removes marks only from its own {} cells";
            ("Outside its cells", say!(text, step.technique.name(), number(step.premises.len())))
        }
        _ if step.remove.iter().any(|gone| gone.digit == digit) => {
            ("Out of reach", out_of_reach(position, step, mark).1)
        }
        _ => ("The wrong digit", say!("is not a digit that this pattern removes")),
    };
    let text = say!("{} {}.", say!("the {} in {}", digit, cell).role(Role::Focus), why);
    (title, tell::refuted(picture(position, step).then(text), &claim.witnesses(position, picks), claim))
}

pub fn overlooked(miss @ NearMiss { position, step, stray, .. }: &NearMiss) -> (&'static str, Frame) {
    let spoilt = step.premises.iter().find(|premise| options(position, premise).contains(stray));
    let weak = |place: Text| say!("The link in {} is weak, not strong.", place);
    let (title, lead) = match spoilt {
        Some(&Premise::House(house, digit)) if is_fish(step) => (
            if step.technique == Technique::XWing { "A third place" } else { "A stray place" },
            say!("{} has {} outside the pattern.", house, a(digit)),
        ),
        Some(&Premise::House(house, _)) if is_coloured(step) => {
            ("Coloured across a weak link", weak(house.into_text()))
        }
        Some(&Premise::House(house, _)) if is_chain(step) => ("Two weak links in a row", weak(house.into_text())),
        Some(&Premise::Cell(cell)) if step.technique.properties().family == Family::Chains => {
            ("Two weak links in a row", weak(cell.into_text()))
        }
        Some(&Premise::House(house, digit)) => {
            ("One place too many", say!("{} has another place for {}.", house, digit))
        }
        Some(Premise::Deadly(_)) => ("Another extra mark", say!("The pattern has one more extra mark.")),
        _ => ("One mark too many", Text::default()),
    };
    (title, near_miss(miss, lead))
}

/// The near miss's own frame, over the pattern that it nearly is.
pub fn near_miss(miss: &NearMiss, lead: Text) -> Frame {
    let (Frame { text, marks, .. }, under) = (miss.frame(), picture(&miss.position, &miss.step));
    Frame { text: Text::join([lead, text], " "), marks: [under.marks, marks].concat(), ..under }
}

/// A digit that was placed against the rules, which can happen only without marks.
pub fn clash(position: &Position, entry: Candidate) -> Option<Diagnosis> {
    let held = position.blocker(entry).filter(|_| position.value(entry.cell).is_none())?;
    let frame = match position.rules().clash_house(entry, held) {
        Some(house) => {
            let copy = say!("{} in {}", a(held.digit), held.cell).role(Role::Conflict);
            let text = say!("{} already has {}.", house.role(Role::Focus), copy);
            Frame::new(text).mark(Role::Focus, [house]).mark(Role::Conflict, [held.cell]).mark(Role::Conflict, [entry])
        }
        None => Contradiction::Clash(entry, held).frame(position.rules()),
    };
    Some(Diagnosis { title: "That breaks a rule", frame, claims: vec![entry] })
}

/// A digit that fits, but is not forced in the way that the single asks for.
pub fn no_single(position: &Position, technique: Technique, claim: Claim) -> Option<Diagnosis> {
    let (Claim::Place(entry @ Candidate { cell, digit }), rules) = (claim, position.rules()) else { return None };
    let rivals =
        |premise: &Premise| -> Vec<_> { options(position, premise).into_iter().filter(|&it| it != entry).collect() };
    let (title, frame) = if technique == Technique::HiddenSingle {
        // The house that comes nearest is the one that was scanned. Of equals, that is the box, which is listed last.
        let places = rules.houses_of(cell).iter().rev().map(|&house| (house, rivals(&Premise::House(house, digit))));
        let (house, others) = places.min_by_key(|(_, others)| others.len()).filter(|(_, it)| !it.is_empty())?;
        let cells = or(others.iter().map(|other| other.cell)).role(Role::Fin);
        let text = "{} could also have its {} in {}: no {} crosses that out.";
        let text = say!(text, house.role(Role::Base), digit, cells, digit);
        ("Another place is open", Frame::new(text).mark(Role::Base, [house]).mark(Role::Fin, others))
    } else {
        let others = Some(rivals(&Premise::Cell(cell))).filter(|others| !others.is_empty())?;
        let digits = or(others.iter().map(|other| other.digit));
        let text =
            say!("{} could also be {}: its row, column and box have no {}.", cell, (&digits).role(Role::Fin), digits);
        let houses = rules.houses_of(cell).iter().copied();
        ("Another digit fits", Frame::new(text).mark(Role::Cover, houses).mark(Role::Fin, others))
    };
    Some(Diagnosis { title, frame: frame.mark(Role::Assumed, [entry]), claims: vec![entry] })
}
