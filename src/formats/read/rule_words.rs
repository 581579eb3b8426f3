//! Finds `variant=`, `box=` and `regions=` among other text.

use std::sync::Arc;

use crate::board::Rules;
use crate::formats::{Fault, puzzle_line};

/// Each spelling, and the word that it means. Those that mean none are kept so that they are refused.
const KEYS: [(&str, &str); 10] = [
    ("variant", "variant"),
    ("variants", "variant"),
    ("rule", "variant"),
    ("rules", "variant"),
    ("box", "box"),
    ("boxes", "box"),
    ("region", "regions"),
    ("regions", "regions"),
    ("jigsaw", "regions"),
    ("cages", "cages"),
];

#[derive(Clone, Debug, Default)]
pub struct RuleWords(Vec<String>);

impl RuleWords {
    /// The words, and the text without them.
    pub fn take(text: &str) -> (Self, String) {
        let (mut words, mut others, mut rest) = (Vec::new(), String::new(), text);
        while let Some((before, after)) = rest.split_once('=') {
            let kept = before.trim_end().trim_end_matches(|c: char| c.is_ascii_alphabetic());
            let name = before[kept.len()..].trim_end();
            match KEYS.iter().find(|(spelling, _)| spelling.eq_ignore_ascii_case(name)) {
                Some(&(_, key)) => {
                    let after = after.trim_start_matches([' ', '"']);
                    let value = &after[..value_length(key, after)];
                    let value_text = if key == "regions" { value.to_owned() } else { value.to_ascii_lowercase() };
                    words.push(format!("{key}={}", value_text.replace(' ', "")));
                    others.push_str(kept);
                    rest = &after[value.len()..];
                }
                None => {
                    others.extend([before, "="]);
                    rest = after;
                }
            }
        }
        (Self(words), others + rest)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Later words override earlier ones.
    #[must_use]
    pub fn and(&self, later: &Self) -> Self {
        let mut words = self.0.clone();
        words.retain(|word| !later.0.contains(word));
        // Only so many can matter, however many lines of them there are.
        Self(words.into_iter().chain(later.0.iter().cloned()).take(16).collect())
    }

    pub fn rules(&self, size: usize) -> Result<Arc<Rules>, Fault> {
        puzzle_line::read_rules(size, self.0.iter().map(String::as_str))
    }
}

/// A list of variants goes on over its commas for as long as a name follows.
fn value_length(key: &str, text: &str) -> usize {
    let word = |text: &str| text.find(|c: char| c.is_whitespace() || ",;|\"'`&)]".contains(c)).unwrap_or(text.len());
    let mut length = word(text);
    while let Some(more) = text[length..].strip_prefix(',').filter(|_| key == "variant") {
        let more = more.trim_start_matches(' ');
        let name = &more[..word(more)];
        if !name.starts_with(|c: char| c.is_ascii_alphabetic()) || name.contains('=') {
            break;
        }
        length = text.len() - more.len() + name.len();
    }
    length
}
