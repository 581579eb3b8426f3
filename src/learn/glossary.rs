//! The glossary: the terms of `assets/glossary.md`, and each technique with the sentence that opens its lesson.

use std::sync::LazyLock;

use super::course;
use super::lesson::{Block, Lesson, TextRun, Voice};
use crate::step::Technique;

struct Term {
    /// The first is the one on show.
    names: Vec<String>,
    meaning: Vec<TextRun>,
}

/// The techniques, and then the other terms from the most advanced. The commonest words are the least in need of it.
static TERMS: LazyLock<Vec<Term>> = LazyLock::new(|| {
    let technique = |&it: &Technique| Term { names: vec![it.name().to_owned()], meaning: course::idea(it) };
    let pages = Lesson::parse(include_str!("../../assets/glossary.md")).map(|file| file.pages).unwrap_or_default();
    let listed = pages.into_iter().flat_map(|page| page.blocks).rev().filter_map(Term::read);
    Technique::ALL.iter().map(technique).chain(listed).collect()
});

impl Term {
    /// `- **name**, **other name**: Its meaning.`
    fn read(block: Block) -> Option<Self> {
        let Block::Item(mut runs) = block else { return None };
        let mut meaning = runs.split_off(runs.iter().rposition(|run| run.voice == Voice::Term)? + 1);
        let opening = &mut meaning.first_mut()?.words;
        *opening = opening.strip_prefix(": ")?.to_owned();
        let names = runs.into_iter().filter(|run| run.voice == Voice::Term).map(|run| run.words).collect();
        Some(Self { names, meaning })
    }

    fn is_in(&self, page: &[String]) -> bool {
        self.names.iter().map(|name| stems(name)).any(|name| page.windows(name.len()).any(|words| words == name))
    }

    fn block(&self) -> Block {
        let name = TextRun { words: self.names[0].clone(), voice: Voice::Term };
        Block::Item([&[name, TextRun::plain(": ")][..], &self.meaning].concat())
    }
}

/// The words of a text, in lower case and in the singular. A board is left out, so a term is found even where it wraps
/// round one, and a number counts only straight after a word.
fn stems(text: &str) -> Vec<String> {
    let is_word = |piece: &str| piece.chars().filter(char::is_ascii_alphabetic).count() > 1;
    let mut stems = Vec::new();
    for line in text.lines() {
        let mut follows_word = false;
        for piece in line.split(' ').map(|piece| piece.trim_matches(|symbol: char| !symbol.is_alphanumeric())) {
            if is_word(piece) || follows_word && !piece.is_empty() {
                let word = piece.to_lowercase();
                let plural = if word.ends_with("xes") || word.ends_with("shes") { "es" } else { "s" };
                stems.push(word.strip_suffix("'s").or(word.strip_suffix(plural)).unwrap_or(&word).to_owned());
            }
            follows_word = is_word(piece);
        }
    }
    stems
}

/// The terms that are used in a screen's text, and then all the others by the alphabet.
pub fn blocks(text: &str) -> Vec<Block> {
    let page = stems(text);
    let (used, mut others): (Vec<_>, Vec<_>) = TERMS.iter().partition(|term| term.is_in(&page));
    others.sort_by_key(|term| term.names[0].to_lowercase());
    let section = |(heading, terms): (&str, Vec<&Term>)| {
        let heading = (!terms.is_empty()).then(|| Block::Heading(vec![TextRun::plain(heading)]));
        heading.into_iter().chain(terms.into_iter().map(Term::block)).collect::<Vec<_>>()
    };
    [("On this page", used), ("From A to Z", others)].into_iter().flat_map(section).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::learn::course::Topic;

    fn used(text: &str) -> Vec<&'static str> {
        TERMS.iter().filter(|term| term.is_in(&stems(text))).map(|term| &*term.names[0]).collect()
    }

    #[test]
    fn every_bold_term_of_the_lessons_is_in_it() {
        let mut met = 0;
        for topic in Topic::all() {
            let blocks: Vec<_> = topic.lesson().unwrap().pages.into_iter().flat_map(|page| page.blocks).collect();
            for run in blocks.iter().flat_map(Block::runs).filter(|run| run.voice == Voice::Term) {
                let words = stems(run.words.strip_prefix("A ").unwrap_or(&run.words));
                let is_named = |term: &Term| term.names.iter().any(|name| stems(name) == words);
                assert!(TERMS.iter().any(is_named), "{}: {}", topic.id(), run.words);
                met += 1;
            }
        }
        assert!(met > 30, "{met}");
    }

    #[test]
    fn every_item_of_the_file_is_a_term() {
        let items = include_str!("../../assets/glossary.md").lines().filter(|line| line.starts_with("- "));
        assert_eq!(TERMS.len(), Technique::ALL.len() + items.count());
    }

    #[test]
    fn a_term_is_found_in_the_plural_and_across_a_board() {
        assert_eq!(used("1 │  7  │ Two weak\n2 │ 4 5 │ links in boxes."), ["chain", "weak link", "box"]);
        assert_eq!(used("Unique Rectangle 4, or an X-Wing's fins"), ["X-Wing", "Unique Rectangle 4", "fin"]);
        assert_eq!(used("Finally, a boxer"), [""; 0]);
    }
}
