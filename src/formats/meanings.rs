//! Which rule a setter's drawings are likely to stand for, by their look and by the prose.

use std::cmp::Reverse;

use super::{Setter, Understood};
use crate::board::look::{End, Tint};
use crate::board::{Look, Lookalikes, Meaning, Position, Rule, Rules};
use crate::budget::{Budget, Stopped};
use crate::logic;
use crate::search::Verdict;

/// The least score at which a meaning may be taken unasked: the rule's own look, or its name in the prose.
const LIKELY: usize = 30;
/// In units of work: building one set of rules, and looking for a plain reason why they cannot hold.
const BUILDING: u64 = 100_000;
const QUICK_SEARCH: u64 = 300_000;
/// All the work that goes into a puzzle's drawings as it is read.
const UNASKED: u64 = 20_000_000;

/// Something that a group of drawings might mean.
#[derive(Clone, Debug)]
pub struct Offer {
    /// `None` leaves them as drawings.
    pub meaning: Option<Meaning>,
    /// The puzzle with that meaning, unless it then plainly has no solution, or not the setter's.
    pub puzzle: Option<Position>,
}

impl Setter {
    /// The likeliest first, then no meaning at all, and last those that do not fit.
    pub fn offers(&self, puzzle: &Position, group: &Lookalikes, budget: &Budget) -> Result<Vec<Offer>, Stopped> {
        let mut offers = Vec::new();
        for (meaning, _) in self.ranked(group, puzzle.rules().size()) {
            offers.push(Offer { meaning: Some(meaning), puzzle: self.trying(puzzle, group, meaning, budget)? });
        }
        offers.push(Offer { meaning: None, puzzle: named(puzzle, group, None) });
        offers.sort_by_key(|offer| offer.puzzle.is_none());
        Ok(offers)
    }

    /// The puzzle with likely meanings for its drawings, if it takes those to understand it fully.
    pub fn with_drawings_named(&self, puzzle: &Position) -> Option<Position> {
        let (shape, budget) = (puzzle.rules().shape(), Budget::new(UNASKED));
        let mut likely = Vec::new();
        for group in shape.lookalikes() {
            let ranked = self.ranked(&group, shape.size).into_iter().take_while(|&(_, score)| score >= LIKELY);
            let meanings = Vec::from_iter(ranked.map(|(meaning, _)| meaning).take(3));
            likely.extend((!meanings.is_empty()).then_some((group, meanings)));
        }
        if likely.is_empty() || logic::verdict(puzzle, &budget) != Ok(Verdict::Several) {
            return None;
        }
        self.name_each(puzzle, &likely, &budget).ok()?
    }

    fn name_each(
        &self,
        puzzle: &Position,
        likely: &[(Lookalikes, Vec<Meaning>)],
        budget: &Budget,
    ) -> Result<Option<Position>, Stopped> {
        let Some(((group, meanings), rest)) = likely.split_first() else {
            budget.spend(BUILDING)?;
            let is_understood = self.understood(&logic::verdict(puzzle, budget)?) == Understood::Fully;
            return Ok(is_understood.then(|| puzzle.clone()));
        };
        for &meaning in meanings {
            if let Some(named) = self.trying(puzzle, group, meaning, budget)?
                && let Some(understood) = self.name_each(&named, rest, budget)?
            {
                return Ok(Some(understood));
            }
        }
        // With no solution to go by, a drawing that is left out may be the one that shows the guess to be wrong.
        if self.solution.is_some() { self.name_each(puzzle, rest, budget) } else { Ok(None) }
    }

    fn trying(
        &self,
        puzzle: &Position,
        group: &Lookalikes,
        meaning: Meaning,
        budget: &Budget,
    ) -> Result<Option<Position>, Stopped> {
        budget.spend(BUILDING)?;
        let named = named(puzzle, group, Some(meaning));
        let Some(filled) = named.as_ref().and_then(|named| self.filled_in(named)) else { return Ok(None) };
        let verdict = budget.at_most(QUICK_SEARCH, |budget| logic::verdict(&filled, budget))?;
        Ok(named.filter(|_| verdict != Some(Verdict::NoSolution)))
    }

    /// Every rule that the group could be, with its score, the highest first.
    fn ranked(&self, group: &Lookalikes, size: usize) -> Vec<(Meaning, usize)> {
        let prose = self.prose.as_deref().unwrap_or_default().to_lowercase();
        // What is said of another colour is not said of these.
        let is_of_another =
            |it: &str| !names_tint(it, group.tint) && Tint::ALL.iter().any(|&tint| names_tint(it, tint));
        let sentences =
            Vec::from_iter(prose.split(['.', '\n']).filter(|it| group.tint == Tint::Grey || !is_of_another(it)));
        let rules = Vec::from_iter(Rule::of_clues().filter(|&rule| group.could_be(rule, size)));
        let mut ranked = Vec::new();
        for &rule in &rules {
            let said = sentences.iter().map(|sentence| by_prose(sentence, group, rule, &rules)).max().unwrap_or(0);
            let score = by_look(group, rule) + said;
            match group.lack_a_value(rule) {
                true => ranked.extend(numbers(&sentences, size).into_iter().map(|it| (rule, Some(it), score))),
                false => ranked.push((rule, None, score)),
            }
        }
        ranked.sort_by_key(|&(.., score)| Reverse(score));
        ranked.into_iter().map(|(rule, value, score)| (Meaning { rule, value }, score)).collect()
    }
}

/// The puzzle with a meaning for the group, or with none, unless its digits then clash.
fn named(puzzle: &Position, group: &Lookalikes, meaning: Option<Meaning>) -> Option<Position> {
    puzzle.under(Rules::new(puzzle.rules().shape().naming(group, meaning)?).ok()?).ok()
}

fn by_look(group: &Lookalikes, rule: Rule) -> usize {
    match (group.look, rule.look) {
        (Look::Line { colour, start, end, .. }, Some(its @ Look::Line { colour: its_colour, .. })) => {
            match (its.ends() == Some((start, end)), colour == its_colour) {
                (true, true) => LIKELY + 5,
                (true, false) if start != End::Plain => LIKELY,
                (true, false) => 5,
                (false, _) => 0,
            }
        }
        _ if !rule.label.is_empty() => usize::from(group.label().eq_ignore_ascii_case(rule.label)) * (LIKELY + 5),
        (Look::Side(_), _) if group.tint != Tint::Grey || group.lack_a_value(rule) => 0,
        (Look::Side(_), _) if !group.label().is_empty() && !rule.value.is_needed() => 0,
        (look, its) => usize::from(Some(look) == its) * LIKELY,
    }
}

/// A rule's name counts most, and more beside the drawings' colour. So do the words of its own sentence.
fn by_prose(sentence: &str, group: &Lookalikes, rule: Rule, rivals: &[Rule]) -> usize {
    let said = letters(sentence);
    let name_in = |rule: Rule| {
        let names = [rule.noun, rule.name, rule.word].into_iter().chain(rule.also_called.iter().copied());
        names.map(letters).filter(|name| name.len() > 3 && said.contains(name)).max_by_key(String::len)
    };
    // "Slow thermometer" does not name the plain one.
    let is_within =
        |name: &String| rivals.iter().filter_map(|&it| name_in(it)).any(|it| it != *name && it.contains(name));
    let is_named = name_in(rule).is_some_and(|name| !is_within(&name));
    let stems = Vec::from_iter(rule.sentence.split(' ').map(letters).filter_map(|it| Some(it.get(..5)?.to_owned())));
    let shared = 20 * stems.iter().filter(|stem| said.contains(*stem)).count() / stems.len().max(1);
    // Dots, signs and shapes are told apart by their look, and the prose names every kind that the puzzle has.
    let weight = if matches!(group.look, Look::Line { .. } | Look::Outside(_)) { LIKELY + 6 } else { 5 };
    (usize::from(is_named) * weight + shared) * if names_tint(sentence, group.tint) { 2 } else { 1 }
}

fn letters(text: &str) -> String {
    text.to_lowercase().replace(|letter: char| !letter.is_alphabetic(), "")
}

fn names_tint(sentence: &str, tint: Tint) -> bool {
    let others: &[&str] = match tint {
        Tint::Grey => &["gray"],
        Tint::Purple | Tint::Lavender => &["purple", "pink", "violet", "magenta"],
        Tint::Peach => &["orange", "beige"],
        Tint::Yellow => &["gold"],
        Tint::Teal => &["turquoise", "cyan"],
        _ => &[],
    };
    let name = tint.name();
    sentence.split(|letter: char| !letter.is_alphabetic()).any(|word| word == name || others.contains(&word))
}

/// The numbers of one figure that are spoken of, or else the largest that is under half the board's size.
fn numbers(sentences: &[&str], size: usize) -> Vec<usize> {
    let words = sentences.iter().flat_map(|sentence| sentence.split(|letter: char| !letter.is_alphanumeric()));
    let said = Vec::from_iter(words.filter_map(|word| word.parse::<usize>().ok()));
    let numbers = Vec::from_iter((2..size).filter(|number| said.contains(number)));
    if numbers.is_empty() { vec![(size - 1) / 2] } else { numbers }
}
