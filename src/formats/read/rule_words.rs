//! Finds the words of a puzzle line's rules, such as `variant=` and `cage=`, among other text.

use std::borrow::Cow;
use std::sync::Arc;

use regex_lite::Captures;

use crate::board::{Rule, Rules, Site};
use crate::formats::{Fault, puzzle_line};

/// Several times what a board has room for.
const MOST_WORDS: usize = 2000;

#[derive(Clone, Debug, Default)]
pub struct RuleWords(Vec<String>);

impl RuleWords {
    /// The words, and the text without them.
    pub fn take(text: &str) -> (Self, String) {
        let text = with_equals(text);
        let (mut words, mut others, mut rest) = (Vec::new(), String::new(), &*text);
        while let Some((before, after)) = rest.split_once('=') {
            let kept = before.trim_end().trim_end_matches(|c: char| c.is_ascii_alphabetic());
            let value = after.trim_start_matches([' ', '"']);
            if let Some((word, length)) = word(before[kept.len()..].trim_end(), value, !words.is_empty()) {
                words.push(word);
                others.push_str(kept);
                rest = &value[length..];
            } else {
                others.extend([before, "="]);
                rest = after;
            }
        }
        (Self(words), others + rest)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn has_regions(&self) -> bool {
        self.0.iter().any(|word| word.starts_with("regions="))
    }

    #[must_use]
    pub fn and(mut self, later: &Self) -> Self {
        self.0.extend(later.0.iter().take((MOST_WORDS + 1).saturating_sub(self.0.len())).cloned());
        self
    }

    pub fn rules(&self, size: usize) -> Result<Arc<Rules>, Fault> {
        if self.0.len() > MOST_WORDS {
            return Err(Fault::Other(format!("this puzzle has more rules than the limit of {MOST_WORDS}")));
        }
        puzzle_line::read_rules(size, self.0.iter().map(String::as_str))
    }
}

/// The text with `=` for the colon of a rule that is typed as `variant: diagonal`. Prose has colons too.
pub fn with_equals(text: &str) -> Cow<'_, str> {
    // Most lines are spared the search.
    if !text.contains(':') || !text.contains(char::is_alphabetic) {
        return text.into();
    }
    pattern!(r"(?i)\b([a-z]+) ?: *([\w:,-]+)").replace_all(text, |found: &Captures| {
        let (name, value) = (found[1].to_ascii_lowercase(), found[2].to_ascii_lowercase());
        let first = value.split(',').next().unwrap_or_default();
        let names_clues = || Rule::of_clues().any(|rule| rule.name.eq_ignore_ascii_case(first));
        let is_rule = match name.as_str() {
            "variant" | "variants" => {
                !["classic", "standard", "normal", "none", "sudoku", "jigsaw"].contains(&first) && !names_clues()
            }
            "rule" | "rules" => Rule::variants().any(|variant| variant.word == first),
            "box" | "boxes" => pattern!(r"^\dx\d$").is_match(first),
            "region" | "regions" => first.len() >= 16,
            _ => Rule::from_word(&name).is_some() && pattern!(r"^(\d+:)?r\dc\d,r\dc\d").is_match(&value),
        };
        if is_rule { format!("{}={}", &found[1], &found[2]) } else { found[0].to_owned() }
    })
}

/// The rule as a puzzle line spells it, and how much of `text` is its value. A clue that we lack is kept, to be refused.
fn word(written: &str, text: &str, follows_rule: bool) -> Option<(String, usize)> {
    let name = &*written.to_ascii_lowercase();
    // A forum's proof names its sets `A=r1c1`.
    let is_set = written.len() < 4 && written != name && !follows_rule;
    let one = pattern!(r#"^[^\s,;|"'`&)\]]*"#);
    let names = pattern!(r#"(?i)^[^\s,;|"'`&)\]]*(, *[a-z][a-z-]*\b=?)*"#);
    // Damaged cells are taken too, so that they are named.
    let cells = pattern!(r"(?i)^([\w.-]* ?: *)?[\w-]*(\b[, ]+r\d+c\d+\w*| ?, *(r(\d\w*)?|\w*\dc\d*|\w?c\d+)\b)*");
    let (key, value) = match name {
        "variant" | "variants" | "rule" | "rules" => {
            // The last name may be the next word's key.
            let list = names.find(text)?.as_str();
            ("variant", list.rsplit_once(',').filter(|_| list.ends_with('=')).map_or(list, |(list, _)| list))
        }
        "box" | "boxes" => ("box", one.find(text)?.as_str()),
        "region" | "regions" | "jigsaw" => return one.find(text).map(|v| (format!("regions={}", v.as_str()), v.len())),
        // A plural is kept too, to be refused by name.
        _ if let Some(rule) = Rule::from_word(name).or_else(|| Rule::from_word(name.strip_suffix('s')?)) => {
            // Prose and links have `x=` and `v=` too, so something like a cell must follow the word of a small mark.
            let has_cell = || pattern!(r"(?i)^(\d+:)?(r\d*c?\d*\b|\w*\dc\d+\b)").is_match(text);
            (follows_rule || !matches!(rule.site, Site::Side | Site::Cells) || has_cell()).then_some(())?;
            (name, cells.find(text)?.as_str())
        }
        _ if !name.is_empty() && !is_set => {
            (name, pattern!(r"(?i)^([\w,.-]+: *)?r\d+c\d").find(text).and(cells.find(text))?.as_str())
        }
        _ => return None,
    };
    let parts: Vec<&str> = value.split([',', ' ']).filter(|part| !part.is_empty()).collect();
    let spelled = parts.join(",").replace(",:", ":").replace(":,", ":").to_ascii_lowercase();
    Some((format!("{key}={spelled}"), value.len()))
}
