//! Text that keeps cells and houses as values, so that notation and colour are chosen when it is drawn.
//!
//! Its builders are kept out of line: they have a thousand callers, and none is in a hurry.

use std::borrow::Cow;

use super::{Corners, Frame, Role};
use crate::board::{Cell, Digit, House, Notation, Rules};

#[derive(Clone, Debug, PartialEq, derive_more::From)]
pub enum Atom {
    #[from(&'static str, String)]
    Words(Cow<'static, str>),
    #[from]
    Cell(Cell),
    #[from]
    Digit(Digit),
    /// The "a" or "an" before a digit.
    Article(Digit),
    /// "row 3"
    #[from]
    House(House),
    /// The `3` of "rows 3 and 5".
    HouseLabel(House),
    #[from]
    Corners(Corners),
    /// A space between two parts of an argument, which may be set as a gap.
    Pause,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Text(Vec<(Atom, Option<Role>)>);

/// Builds a [`Text`] from a template, in which each `{}` takes the next [`Phrase`].
macro_rules! say {
    ($template:expr $(, $part:expr)* $(,)?) => {
        $crate::step::Text::fill($template, &mut [$($crate::step::Phrase::into_text($part)),*])
    };
}
pub(crate) use say;

impl Text {
    /// The work of [`say!`].
    #[inline(never)]
    pub fn fill(template: &'static str, parts: &mut [Self]) -> Self {
        debug_assert_eq!(template.matches("{}").count(), parts.len(), "{template}");
        let mut text = Self::default();
        let mut parts = parts.iter_mut().map(std::mem::take);
        for words in template.split("{}") {
            text.push(words);
            text.push(parts.next().unwrap_or_default());
        }
        text
    }

    pub fn join<P: Phrase>(parts: impl IntoIterator<Item = P>, separator: &'static str) -> Self {
        let mut text = Self::default();
        for part in parts {
            text.push_after(separator, part.into_text());
        }
        text
    }

    #[inline(never)]
    fn push_after(&mut self, separator: &'static str, part: Self) {
        if !self.is_empty() {
            self.push(separator);
        }
        self.push(part);
    }

    pub fn push(&mut self, phrase: impl Phrase) {
        self.0.append(&mut phrase.into_text().0);
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn names(&self, cell: Cell) -> bool {
        self.0.iter().any(|it| it.0 == Atom::Cell(cell))
    }

    /// Whether any of it wears a role's colour.
    pub fn has_roles(&self) -> bool {
        self.0.iter().any(|(_, role)| role.is_some())
    }

    /// The parts, with a pause between each two.
    pub fn paused<'a>(parts: impl IntoIterator<Item = &'a Self>) -> Self {
        let parts = parts.into_iter().filter(|part| !part.is_empty());
        Self(Vec::from_iter(parts.map(|part| &part.0[..])).join(&(Atom::Pause, None)))
    }

    /// What stands between the pauses.
    pub fn paragraphs(&self) -> impl Iterator<Item = Self> {
        self.0.split(|(atom, _)| *atom == Atom::Pause).map(|atoms| Self(atoms.to_vec()))
    }

    /// Takes the figure off its end, if it has one.
    pub fn take_corners(&mut self) -> Option<Corners> {
        let &(Atom::Corners(corners), _) = self.0.last()? else { return None };
        self.0.pop();
        Some(corners)
    }

    /// In the colours of a picture: each cell as it is drawn there, and no colour that it lacks.
    #[must_use]
    pub fn coloured_as(mut self, picture: &Frame) -> Self {
        for run in self.0.chunk_by_mut(|a, b| a.1 == b.1) {
            let own = run[0].1.filter(|&role| picture.shows(role));
            let of_cell = |atom: &Atom| match *atom {
                Atom::Cell(cell) => Some(picture.colour_of(cell, own)),
                _ => None,
            };
            // The words between cells of several colours take none.
            let rest = own.filter(|_| run.iter().filter_map(|it| of_cell(&it.0)).all(|role| role == own));
            run.iter_mut().for_each(|(atom, role)| *role = of_cell(atom).unwrap_or(rest));
        }
        self
    }

    /// With each cell's letter after its first mention: "r1c1 (a)".
    #[must_use]
    pub fn lettered(&self, stops: impl Iterator<Item = (Cell, char)>) -> Self {
        let mut text = self.clone();
        for (cell, letter) in stops {
            if let Some(at) = text.0.iter().position(|it| it.0 == Atom::Cell(cell)) {
                text.0.insert(at + 1, (format!(" ({letter})").into(), text.0[at].1));
            }
        }
        text
    }

    /// With 10 to 25 in place of letters, if those are wanted.
    pub(crate) fn in_numbers(&self, wanted: bool) -> Self {
        let rewrite = |atom: &Atom| match *atom {
            Atom::Digit(digit) => digit.name(wanted).into(),
            Atom::Article(digit) => article(&digit.name(wanted)).into(),
            Atom::Corners(corners) => corners.in_words(wanted).into(),
            _ => atom.clone(),
        };
        Self(self.0.iter().map(|(atom, role)| (rewrite(atom), *role)).collect())
    }

    /// The text in runs, each with the role whose colour it wears.
    pub fn spans(&self, rules: &Rules, notation: Notation) -> Vec<(String, Option<Role>)> {
        let mut spans: Vec<(String, Option<Role>)> = Vec::new();
        let mut opens_sentence = true;
        for (atom, role) in &self.0 {
            let mut words = match atom {
                Atom::Words(words) => words.to_string(),
                Atom::Cell(cell) => rules.cell_name(*cell, notation),
                Atom::Digit(digit) => digit.to_string(),
                Atom::Article(digit) => article(&digit.to_string()).to_owned(),
                Atom::House(house) => rules.house_name(*house, notation),
                Atom::HouseLabel(house) => rules.house_label(*house, notation),
                Atom::Corners(corners) => corners.in_words(false),
                Atom::Pause => " ".to_owned(),
            };
            // A phrase does not know whether it will open a sentence. A cell's name keeps its case even there.
            if let Some(first) = words.get_mut(..1).filter(|_| opens_sentence && !matches!(atom, Atom::Cell(_))) {
                first.make_ascii_uppercase();
            }
            // The signs that mark a line of an outline are no part of its sentence.
            if !words.trim_matches([' ', '\n', '>', '[', '+', '-', ']']).is_empty() {
                opens_sentence = words.trim_end().ends_with(['.', '?']);
            }
            match spans.last_mut() {
                Some((run, run_role)) if run_role == role => run.push_str(&words),
                _ => spans.push((words, *role)),
            }
        }
        spans
    }

    pub fn plain(&self, rules: &Rules, notation: Notation) -> String {
        self.spans(rules, notation).into_iter().map(|(words, _)| words).collect()
    }
}

fn article(digit: &str) -> &'static str {
    let vowel_sounds = ["8", "11", "18", "A", "E", "F", "H", "I", "L", "M", "N", "O"];
    if vowel_sounds.contains(&digit) { "an" } else { "a" }
}

/// Something that can stand in a sentence.
pub trait Phrase: Sized {
    fn into_text(self) -> Text;

    /// The phrase in a role's colour. Parts that have a role keep it.
    #[inline(never)]
    fn role(self, role: Role) -> Text {
        let mut text = self.into_text();
        text.0.iter_mut().for_each(|(_, own)| *own = own.or(Some(role)));
        text
    }
}

impl Phrase for Text {
    fn into_text(self) -> Text {
        self
    }
}

impl Phrase for &Text {
    #[inline(never)]
    fn into_text(self) -> Text {
        self.clone()
    }
}

impl<T: Into<Atom>> Phrase for T {
    #[inline(never)]
    fn into_text(self) -> Text {
        match self.into() {
            Atom::Words(words) if words.is_empty() => Text::default(),
            atom => Text(vec![(atom, None)]),
        }
    }
}
