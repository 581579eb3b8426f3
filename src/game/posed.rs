//! What a position asks: its givens or, where they leave several solutions, the marks that came with them too.

use crate::board::{Position, Rules};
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
    const OTHER_NAMES: [(&str, &str); 4] =
        [("sudokux", "diagonal"), ("xsudoku", "diagonal"), ("hyper", "windoku"), ("offset", "disjoint")];
    let letters = |text: &str| text.to_lowercase().replace(|c: char| !c.is_alphabetic(), "");
    let title = letters(title);
    let is_named = |word: &str| {
        title.contains(&letters(word)) || OTHER_NAMES.iter().any(|&(name, own)| own == word && title.contains(name))
    };
    let old = puzzle.rules().shape();
    let shape = old.clone().with_variants(|word| is_named(word) && old.constraints.iter().all(|it| it.word() != word));
    let words: Vec<_> = shape.constraints[old.constraints.len()..].iter().map(|variant| variant.word()).collect();
    let words = Some(words.join(",")).filter(|words| !words.is_empty())?;
    let ruled = Position::new(Rules::new(shape).ok()?, &puzzle.puzzle().values().collect::<Vec<_>>()).ok()?;
    matches!(logic::verdict(&ruled, budget), Ok(Verdict::Unique(_)))
        .then(|| format!("its title names a rule that leaves just one, so add variant={words} after its cells"))
}
