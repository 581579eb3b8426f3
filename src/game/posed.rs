//! What a position asks: its givens or, where they leave several solutions, the marks that came with them too.

use crate::board::{Position, Rule, Rules};
use crate::budget::{Budget, Stopped};
use crate::logic;
use crate::search::Verdict;

/// The puzzle to solve and to rate, and its verdict. Marks count only if they make the solution unique, so that a
/// player's slip in a sound puzzle stays a mistake.
pub fn posed(start: &Position, budget: &Budget) -> Result<(Position, Verdict), Stopped> {
    let (puzzle, struck) = (start.puzzle(), start.struck_out());
    let verdict = logic::verdict(&puzzle, budget)?;
    if verdict == Verdict::Several && !struck.is_empty() {
        let mut marked = puzzle.clone();
        struck.into_iter().for_each(|candidate| marked.remove(candidate));
        // An entry hides what was struck out of its cell, and must then stand in for it.
        for narrowed in [marked, start.clone()] {
            if let unique @ Verdict::Unique(_) = logic::verdict(&narrowed, budget)? {
                return Ok((narrowed, unique));
            }
        }
    }
    Ok((puzzle, verdict))
}

/// The variant that a title names, if it gives a puzzle with several solutions just one. A title never sets a rule.
pub fn rule_in_title(title: &str, puzzle: &Position, budget: &Budget) -> Option<String> {
    let letters = |text: &str| text.to_lowercase().replace(|c: char| !c.is_alphabetic(), "");
    let title = letters(title);
    let is_named =
        |rule: &Rule| title.contains(&letters(rule.word)) || rule.also_called.iter().any(|name| title.contains(name));
    let mut shape = puzzle.rules().shape().clone();
    let named: Vec<Rule> = Rule::variants().filter(|rule| is_named(rule) && !shape.variants.contains(rule)).collect();
    let words: Vec<_> = named.iter().map(|rule| rule.word).collect();
    shape.variants.extend(named);
    let words = Some(words.join(",")).filter(|words| !words.is_empty())?;
    let ruled = Position::new(Rules::new(shape).ok()?, &Vec::from_iter(puzzle.givens())).ok()?;
    matches!(logic::verdict(&ruled, budget), Ok(Verdict::Unique(_)))
        .then(|| format!("its title names a rule that leaves just one, so add variant={words} after its cells"))
}
