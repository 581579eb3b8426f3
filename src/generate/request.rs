//! What can be asked of the generator, and why it may refuse.

use thiserror::Error;

use super::jigsaw::{LARGEST_WITH_MOVING_HOUSES, moves_with_regions};
use super::{GENRES, Symmetry, clue_bank};
use crate::board::{Rule, Rules, Shape, ShapeError};
use crate::budget::Stopped;
use crate::step::{Level, Technique, Techniques};

const NEVER_ALONE: [Technique; 3] =
    [Technique::UniqueRectangle5, Technique::UniqueRectangle6, Technique::AvoidableRectangle];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Lower levels cannot finish the puzzle, and this one can.
    Level(Level),
    /// Levels below the technique's cannot finish the puzzle, and can with this one technique added.
    /// Nor can the techniques before it on the ladder, unless one of them always replaces it.
    /// For a technique that needs clues, it is enough that the puzzle is of its level and its simplest path uses it.
    Technique(Technique),
    /// Levels below the technique's cannot finish the puzzle, and the ladder as far as this technique can.
    UpTo(Technique),
}

impl Goal {
    /// The narrowest that is asked for.
    pub fn new(level: Level, needs: Option<Technique>, hardest: Option<Technique>) -> Self {
        needs.map(Self::Technique).or(hardest.map(Self::UpTo)).unwrap_or(Self::Level(level))
    }

    pub fn level(self) -> Level {
        match self {
            Self::Level(level) => level,
            Self::Technique(technique) | Self::UpTo(technique) => technique.level(),
        }
    }

    pub(super) fn too_weak(self) -> Techniques {
        Techniques::below(self.level())
    }

    pub(super) fn enough(self) -> Techniques {
        match self {
            Self::Level(level) => Techniques::up_to(level),
            Self::Technique(technique) => self.too_weak().with(technique),
            Self::UpTo(hardest) => Techniques::ALL.filter(|technique| technique <= hardest),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Request {
    pub goal: Goal,
    pub symmetry: Symmetry,
    pub shape: Shape,
    /// Whether to reshape the boxes into fresh regions for each puzzle.
    pub jigsaw: bool,
    /// The kinds of clue to draw afresh for each puzzle.
    pub clues: Vec<Rule>,
}

#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub enum Error {
    #[error("no grid of this size obeys all of these rules at once")]
    NoGrid,
    #[error("{size}x{size} has no {} puzzles to offer: its hardest level is {}", .asked.id(), .hardest.id())]
    NoSuchLevel { size: usize, asked: Level, hardest: Level },
    #[error("jigsaws are made by reshaping a grid with boxes, and no such grid obeys all of these rules")]
    NothingToReshape,
    #[error("a {rule} jigsaw can be made only up to {most}x{most}, since hardly any larger one has a grid", most = LARGEST_WITH_MOVING_HOUSES)]
    JigsawTooLarge { rule: String },
    #[error("{} relies on swapping digits, which the {rule} rule forbids", .technique.name())]
    NoUniqueness { technique: Technique, rule: String },
    #[error("no puzzle is known that {} finishes without help from its own level", .0.name())]
    NeverAlone(Technique),
    #[error("no such puzzle turned up within the work limit; try again, or with another level, technique or symmetry")]
    NotFound,
    #[error(transparent)]
    Shape(#[from] ShapeError),
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

impl Request {
    /// Not a rule: it changes the boxes.
    pub const JIGSAW: &str = "jigsaw";

    /// An ordinary 9x9 puzzle, symmetric under a half turn.
    pub fn new(level: Level) -> Self {
        Self {
            goal: Goal::Level(level),
            symmetry: Symmetry::default(),
            shape: Shape::plain(9),
            jigsaw: false,
            clues: Vec::new(),
        }
    }

    /// A 9x9 puzzle that needs the technique: an ordinary one, unless the technique needs clues.
    pub fn needing(technique: Technique) -> Self {
        Self { goal: Goal::Technique(technique), ..Self::new(technique.level()) }.with_its_clues()
    }

    /// Adds the clues or the rule that its technique works on, if it has none of them.
    #[must_use]
    pub(super) fn with_its_clues(self) -> Self {
        let Goal::Technique(technique) = self.goal else { return self };
        let is_served = self.shape.variants.iter().chain(&self.clues).any(|&rule| technique.serves(rule));
        match clue_bank::genres(technique).first() {
            Some(&genre) if !is_served => {
                Self { jigsaw: self.jigsaw || genre == Self::JIGSAW, ..self.with_words(|word| word == genre) }
            }
            _ => self,
        }
    }

    /// An easy puzzle of the same kind as one with these rules.
    pub fn like(rules: &Rules) -> Self {
        let mut shape = rules.shape().clone();
        let drawn = std::mem::take(&mut shape.clues);
        (shape.drawn, shape.sketches) = Default::default();
        let clues = Rule::of_clues().filter(|&rule| drawn.iter().any(|clue| clue.rule == rule)).collect();
        let jigsaw = shape.is_jigsaw();
        if jigsaw {
            shape.boxes = Shape::to_reshape(shape.size).boxes;
        }
        Self { shape, jigsaw, clues, ..Self::new(Level::Easy) }
    }

    /// All that [`with_words`](Self::with_words) knows.
    pub fn words() -> Vec<&'static str> {
        let mut words: Vec<_> =
            Rule::variants().filter(|it| it.is_generated).map(|it| it.word).chain([Self::JIGSAW]).collect();
        words.retain(|&word| GENRES.iter().all(|genre| genre.word != word));
        words.extend(GENRES.iter().map(|genre| genre.word));
        words
    }

    /// Adds the variants, the jigsaw and the [genres](GENRES) whose words are wanted.
    #[must_use]
    pub fn with_words(mut self, is_wanted: impl Fn(&str) -> bool) -> Self {
        self.clues.extend(GENRES.iter().filter(|genre| is_wanted(genre.word)).flat_map(|genre| &genre.rules));
        self.clues.sort_unstable();
        self.clues.dedup();
        Self { jigsaw: is_wanted(Self::JIGSAW), shape: self.shape.with_variants(is_wanted), ..self }
    }

    /// Whether a shuffled puzzle of the drill bank is a place to start.
    pub(super) fn suits_the_bank(&self) -> bool {
        self.is_classic() && matches!(self.symmetry, Symmetry::HalfTurn | Symmetry::None)
    }

    fn is_classic(&self) -> bool {
        self.shape == Shape::plain(9) && !self.jigsaw && self.clues.is_empty()
    }

    /// Refuses at once what is known to be out of reach.
    pub fn check(&self) -> Result<(), Error> {
        Rules::new(self.shape.clone())?;
        let size = self.shape.size;
        let variants = &self.shape.variants;
        if let Some(misfit) = self.clues.iter().find(|rule| !rule.sizes.contains(&size)) {
            return Err(ShapeError::Misfit { word: misfit.name.to_lowercase(), boards: misfit.boards(), size }.into());
        }
        if variants.iter().flat_map(|rule| rule.never_with).any(|other| variants.contains(other)) {
            return Err(self.no_grid());
        }
        let is_large_jigsaw = self.jigsaw && size > LARGEST_WITH_MOVING_HOUSES;
        if let Some(rule) = variants.iter().find(|&&it| is_large_jigsaw && moves_with_regions(it, size)) {
            return Err(Error::JigsawTooLarge { rule: rule.name.to_lowercase() });
        }
        let hardest = match size {
            4 => Level::Easy,
            5 => Level::Hard,
            6 => Level::Expert,
            _ => Level::Extreme,
        };
        match (self.goal, self.shape.rules_in_use().iter().chain(&self.clues).find(|rule| !rule.only_houses)) {
            (goal, _) if goal.level() > hardest => Err(Error::NoSuchLevel { size, asked: goal.level(), hardest }),
            (Goal::Technique(technique), Some(rule)) if technique.needs_uniqueness() => {
                Err(Error::NoUniqueness { technique, rule: rule.name.to_lowercase() })
            }
            (Goal::Technique(technique), _)
                if self.is_classic() && NEVER_ALONE.contains(&technique) && !self.suits_the_bank() =>
            {
                Err(Error::NeverAlone(technique))
            }
            _ => Ok(()),
        }
    }

    pub(super) fn no_grid(&self) -> Error {
        if self.jigsaw { Error::NothingToReshape } else { Error::NoGrid }
    }

    /// Whether there may well be no such puzzle. Small boards have room for few patterns, and for some not at all.
    pub(super) fn is_doubtful(&self) -> bool {
        let (size, is_plain) = (self.shape.size, self.shape.variants.is_empty() && self.clues.is_empty());
        match self.goal {
            // These exist on every plain board that has their level, though a 6x6 may take many seconds to find.
            Goal::Level(_) | Goal::Technique(Technique::XWing | Technique::Swordfish) if is_plain => false,
            Goal::Technique(technique) if technique.properties().rare => size <= 9,
            _ => size <= 6,
        }
    }
}
