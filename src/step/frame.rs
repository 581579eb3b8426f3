//! Frames: a sentence or two, with the parts of the board that they speak of.

use super::Text;
use crate::board::{Candidate, Cell, Digit, Digits, Drawing, House};

/// The part that something plays in an explanation. Displays draw roles and never match on the technique.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Role {
    /// Where to look.
    Focus,
    /// The pattern itself: a pair's cells, a fish's base lines.
    Base,
    /// What the pattern acts on: a fish's cover lines, a pair's house.
    Cover,
    /// The exception in a pattern: a fin, a rectangle's extra candidate.
    Fin,
    /// What the reasoning turns on: a wing's middle cell, a digit that crosses cells out.
    Pivot,
    ColourA,
    ColourB,
    ColourC,
    ColourD,
    /// The player's own colours that no explanation uses, for the verdict on their colouring.
    Green,
    Yellow,
    Violet,
    /// It is known that one of those in this role is true, but not which: the ends of a chain.
    Either,
    /// True, under what has been supposed. On cells: one of them holds the digit.
    On,
    /// False, under what has been supposed. On a cell: crossed out.
    Off,
    Assumed,
    Conflict,
    Place,
    Remove,
}

/// Something on the board that can be given a role.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, derive_more::From)]
pub enum Target {
    House(House),
    Cell(Cell),
    /// Drawn even where the player has not pencilled it in.
    Candidate(Candidate),
    /// Everywhere that the digit stands or can stand.
    Digit(Digit),
}

/// Strong: at least one end is true. Weak: at most one is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link {
    pub from: Candidate,
    pub to: Candidate,
    pub strong: bool,
}

/// How characters show the course of a pattern's links. Their lines bend through other cells, as those of pixels need not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tracing {
    #[default]
    Lines,
    /// The words explain them as "double lines", so they need no key, and are double in pixels too.
    Told,
    /// The shades of its cells say enough, where there are any.
    Shades,
    /// The links run from cell to cell, and those are lettered. See [`Frame::stops`].
    Letters,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Frame {
    pub text: Text,
    /// In drawing order: where two mark the same thing, the later one shows.
    pub marks: Vec<(Target, Role)>,
    pub links: Vec<Link>,
    /// Straight lines between candidates that are true together: the X of an X-Wing. Only pixels can draw them cleanly.
    pub diagonals: Box<[[Candidate; 2]]>,
    pub in_characters: Tracing,
    /// Characters leave out the lines to the marks that go, which would dodge or mislead there.
    pub omits_joins: bool,
    /// The legend's words for roles, taken from the sentences. See [`Frame::key`].
    pub keys: Vec<(Role, &'static str)>,
    /// The marks to show in each cell, where the rest would only be in the way.
    pub only: Option<Vec<Digits>>,
    /// Those of `only` that are still possible, which show even where the player has not pencilled them in.
    pub rests_on: Box<[Candidate]>,
    /// What the rules draw, less the clues that have no part in the argument. `None` if all have one.
    pub drawings: Option<Box<[Drawing]>>,
    /// Its level in the outline, from 0. A frame sums up the deeper ones that follow it, which a reader may skip.
    pub depth: usize,
    /// It presents the pattern, and the frames after it make a whole argument without it.
    pub is_preface: bool,
    /// It carries on the case of the frame before, so that no gap parts them in the whole argument.
    pub runs_on: bool,
}

impl Frame {
    #[inline(never)]
    pub fn new(text: Text) -> Self {
        Self { text, ..Self::default() }
    }

    /// The digit that it follows across the board, if there is just one.
    pub(crate) fn lone_digit(&self) -> Option<Digit> {
        if let [(Target::Digit(digit), _)] = self.marks[..] { Some(digit) } else { None }
    }

    /// Those of a cell's marks that it leaves on show.
    pub fn leaves(&self, cell: Cell, marks: Digits) -> Digits {
        self.only.as_ref().and_then(|only| only.get(cell.index())).map_or(marks, |&digits| marks & digits)
    }

    /// The same picture under other words.
    #[must_use]
    pub fn then(&self, text: Text) -> Self {
        Self { text, depth: 0, is_preface: false, runs_on: false, ..self.clone() }
    }

    #[must_use]
    pub fn mark<T: Into<Target>>(mut self, role: Role, targets: impl IntoIterator<Item = T>) -> Self {
        // There are hundreds of callers, and `extend` takes far longer to compile for each.
        for target in targets {
            self.marks.push((target.into(), role));
        }
        self
    }

    /// Puts a role in the legend, under the word that the sentences use for it. A role that only colours the names of
    /// its own cells needs none.
    #[must_use]
    pub fn key(mut self, role: Role, words: &'static str) -> Self {
        self.keys.push((role, words));
        self
    }

    /// The role that shows on a target.
    pub fn role_of(&self, target: impl Into<Target>) -> Option<Role> {
        let target = target.into();
        self.marks.iter().rfind(|&&(other, _)| other == target).map(|&(_, role)| role)
    }

    /// Whether the role shows anywhere.
    pub fn shows(&self, role: Role) -> bool {
        self.marks.iter().any(|&(target, own)| own == role && self.role_of(target) == Some(role))
    }

    /// The colour for a cell's name: the one `wanted` if the cell shows it, else its shade, else that of all its marks.
    pub fn colour_of(&self, cell: Cell, wanted: Option<Role>) -> Option<Role> {
        let in_cell = self.lit().filter(|mark| mark.cell == cell);
        let (marks, shade) = (Vec::from_iter(in_cell.filter_map(|it| self.role_of(it))), self.role_of(cell));
        let alike = marks.first().copied().filter(|&first| marks.iter().all(|&role| role == first));
        wanted.filter(|&role| shade == wanted || marks.contains(&role)).or(shade).or(alike)
    }

    /// The candidates that have a role.
    pub fn lit(&self) -> impl Iterator<Item = Candidate> {
        self.marks.iter().filter_map(|it| if let Target::Candidate(mark) = it.0 { Some(mark) } else { None })
    }

    /// The cells of a lettered chain, in order.
    pub fn stops(&self) -> impl Iterator<Item = (Cell, char)> {
        let is_lettered = self.in_characters == Tracing::Letters;
        self.links.iter().filter(move |link| is_lettered && link.strong).map(|link| link.from.cell).zip('a'..='z')
    }

    /// Whether the link joins the pattern to a mark that goes.
    pub fn is_join(&self, link: &Link) -> bool {
        !link.strong && self.role_of(link.to) == Some(Role::Remove)
    }

    #[must_use]
    pub fn link(mut self, links: impl IntoIterator<Item = Link>) -> Self {
        self.links.extend(links);
        self
    }
}
