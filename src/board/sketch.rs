//! What a setter has drawn on the board with no rule to go with it.

use super::look::Tint;
use super::{Cell, Clue, Rule, ShapeError};

/// Lengths are in hundredths of a cell's side.
pub const CELL: i32 = 100;

/// A place, from the board's top left corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    pub x: i32,
    pub y: i32,
}

/// As `0xRRGGBB`, on white paper.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Paint(pub u32);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Form {
    Line { points: Vec<Spot>, width: i32, colour: Paint, has_head: bool },
    Patch(Patch),
    Text { centre: Spot, text: String, height: i32, colour: Paint },
    Cage { cells: Vec<Cell>, label: String, colour: Paint },
    Shade { cell: Cell, colour: Paint },
}

/// A rectangle or, with its ends rounded, a circle or a pill.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Patch {
    pub centre: Spot,
    pub width: i32,
    pub height: i32,
    pub is_round: bool,
    /// In degrees, clockwise.
    pub angle: i32,
    pub fill: Option<Paint>,
    pub rim: Option<Paint>,
}

/// The rule that some drawings stand for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Meaning {
    pub rule: Rule,
    /// The number that the rule needs, where the drawings carry none.
    pub value: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sketch {
    pub form: Form,
    /// Once it has one, a clue stands in its place.
    pub meaning: Option<Meaning>,
}

impl Spot {
    pub fn middle_of(cell: Cell, size: usize) -> Self {
        let middle = |index: usize| index as i32 * CELL + CELL / 2;
        Self { x: middle(cell.index() % size), y: middle(cell.index() / size) }
    }

    /// Its row and column, counted from 0. They may be off the board.
    pub fn square(self) -> (i32, i32) {
        (self.y.div_euclid(CELL), self.x.div_euclid(CELL))
    }

    pub fn cell(self, size: usize) -> Option<Cell> {
        let within = |at: i32| usize::try_from(at).ok().filter(|&at| at < size);
        Some(Cell::new(within(self.square().0)? * size + within(self.square().1)?))
    }

    /// Across or down, whichever is further.
    pub fn gap(self, other: Self) -> i32 {
        (self.x - other.x).abs().max((self.y - other.y).abs())
    }

    /// How far it is from the middle of its square.
    pub fn off_middle(self) -> i32 {
        (self.x.rem_euclid(CELL) - CELL / 2).abs().max((self.y.rem_euclid(CELL) - CELL / 2).abs())
    }

    /// Places on the way to another, no more than `step` apart, with both ends.
    pub fn way_to(self, to: Self, step: i32) -> impl Iterator<Item = Self> {
        let steps = self.gap(to) / step + 1;
        let along = move |from: i32, to: i32, done: i32| from + (to - from) * done / steps;
        (0..=steps).map(move |done| Self { x: along(self.x, to.x, done), y: along(self.y, to.y, done) })
    }
}

impl Paint {
    pub const BLACK: Self = Self(0);
    pub const GREY: Self = Self(0xaaaaaa);
    pub const WHITE: Self = Self(0xffffff);

    fn levels(self) -> [i32; 3] {
        [16, 8, 0].map(|shift| (self.0 >> shift & 255) as i32)
    }

    pub fn is_white(self) -> bool {
        self.levels().iter().all(|&level| level > 245)
    }

    pub fn is_black(self) -> bool {
        self.levels().iter().all(|&level| level < 80)
    }

    /// The nearest of our own colours.
    pub fn tint(self) -> Tint {
        let [red, green, blue] = self.levels();
        let (most, least) = (red.max(green).max(blue), red.min(green).min(blue));
        let (start, lean) = match most {
            _ if most - least < 24 => return Tint::Grey,
            _ if most == red => (360, green - blue),
            _ if most == green => (120, blue - red),
            _ => (240, red - green),
        };
        match ((start + 60 * lean / (most - least)) % 360, least > 140) {
            (12..42, true) => Tint::Peach,
            (15..42, _) => Tint::Orange,
            (42..70, _) => Tint::Yellow,
            (70..160, _) => Tint::Green,
            (160..188, _) => Tint::Teal,
            (235..285, true) => Tint::Lavender,
            (188..255, _) => Tint::Blue,
            (255..340, _) => Tint::Purple,
            _ => Tint::Red,
        }
    }

    /// From `#RGB` or `#RRGGBB`, each perhaps with an opacity after it. `None` if it is clear, or no such colour.
    pub fn from_hex(text: &str) -> Option<Self> {
        let figures: Vec<u32> =
            text.trim_start_matches('#').chars().map(|it| it.to_digit(16)).collect::<Option<_>>()?;
        let levels: Vec<u32> = match figures.len() {
            1 => vec![figures[0] * 17; 3],
            3 | 4 => figures.iter().map(|figure| figure * 17).collect(),
            6 | 8 => figures.chunks(2).map(|pair| pair[0] * 16 + pair[1]).collect(),
            _ => return None,
        };
        let opacity = levels.get(3).copied().unwrap_or(255);
        let on_white = |level: u32| 255 - (255 - level) * opacity / 255;
        (opacity > 8).then(|| Self(levels[..3].iter().fold(0, |paint, &level| paint << 8 | on_white(level))))
    }

    pub fn hex(self) -> String {
        format!("#{:06X}", self.0)
    }
}

impl Patch {
    /// Whether it is large enough to go round a digit.
    pub fn is_large(&self) -> bool {
        self.width.min(self.height) > 55
    }

    /// Its colour, if it is filled with more than the paper's.
    pub fn solid(&self) -> Option<Paint> {
        self.fill.filter(|fill| !fill.is_white())
    }

    /// Half its width and half its height, as it lies.
    pub fn reach(&self) -> (i32, i32) {
        let (sin, cos) = (self.angle as f32).to_radians().sin_cos();
        let round = if self.is_round { self.width.min(self.height) } else { 0 };
        let half = |along: i32, athwart: i32| {
            ((along - round) as f32 * cos.abs() + (athwart - round) as f32 * sin.abs()).round() as i32 / 2 + round / 2
        };
        (half(self.width, self.height), half(self.height, self.width))
    }
}

impl Form {
    /// How far it reaches beyond the edge of the board.
    pub fn overhang(&self, size: usize) -> i32 {
        let side = size as i32 * CELL;
        let beyond = |at: Spot, (across, down): (i32, i32)| {
            (across - at.x).max(at.x + across - side).max(down - at.y).max(at.y + down - side).max(0)
        };
        match self {
            Self::Line { points, width, .. } => {
                points.iter().map(|&point| beyond(point, (width / 2, width / 2))).max().unwrap_or(0)
            }
            Self::Patch(patch) => beyond(patch.centre, patch.reach()),
            Self::Text { centre, text, height, .. } => {
                let half_width = text.chars().count() as i32 * height * 3 / 10;
                beyond(*centre, (half_width.min(CELL), (height / 2).min(CELL)))
            }
            Self::Cage { .. } | Self::Shade { .. } => 0,
        }
    }

    pub fn touches(&self, cell: Cell, size: usize) -> bool {
        let is_near = |at: Spot| at.gap(Spot::middle_of(cell, size)) <= CELL / 2;
        match self {
            Self::Line { points, .. } => points.windows(2).flat_map(|it| it[0].way_to(it[1], CELL / 2)).any(is_near),
            Self::Patch(Patch { centre, .. }) | Self::Text { centre, .. } => is_near(*centre),
            Self::Cage { cells, .. } => cells.contains(&cell),
            Self::Shade { cell: own, .. } => *own == cell,
        }
    }

    /// The work of drawing it: a point for each that it has, and for each cell that it passes.
    fn points(&self) -> usize {
        match self {
            Self::Line { points, .. } => points.windows(2).map(|it| (it[0].gap(it[1]) / CELL).max(1) as usize).sum(),
            Self::Patch(patch) => (patch.width.max(patch.height) / CELL + 1).pow(2) as usize,
            Self::Text { text, .. } => text.chars().count(),
            Self::Cage { cells, .. } => cells.len(),
            Self::Shade { .. } => 1,
        }
    }

    fn fault(&self, size: usize) -> Option<String> {
        let (side, most_off) = (size as i32 * CELL, Sketch::MOST_CELLS_OFF * CELL);
        let is_near = |at: &Spot| [at.x, at.y].iter().all(|at| (-most_off..=side + most_off).contains(at));
        let is_on_board = |cell: &Cell| cell.index() < size * size;
        let is_thin = |length: &i32| (1..=Sketch::THICKEST * CELL).contains(length);
        let (is_placed, is_thin, text) = match self {
            Self::Line { points, width, .. } => (points.len() > 1 && points.iter().all(is_near), is_thin(width), ""),
            Self::Patch(Patch { centre, width, height, .. }) => {
                (is_near(centre) && [width, height].iter().all(|it| (0..=side + 2 * most_off).contains(it)), true, "")
            }
            Self::Text { centre, text, height, .. } => (is_near(centre), is_thin(height), text.as_str()),
            Self::Cage { cells, label, .. } => (!cells.is_empty() && cells.iter().all(is_on_board), true, &**label),
            Self::Shade { cell, .. } => (is_on_board(cell), true, ""),
        };
        if !is_thin {
            Some(format!("a drawn line or letter is over {} cells thick", Sketch::THICKEST))
        } else if !is_placed || self.overhang(size) > most_off {
            Some(format!("a drawing reaches more than {} cells off the board", Sketch::MOST_CELLS_OFF))
        } else {
            let most = Sketch::LONGEST_TEXT;
            (text.chars().count() > most).then(|| format!("a drawing's text is over {most} characters long"))
        }
    }
}

impl From<Form> for Sketch {
    fn from(form: Form) -> Self {
        Self { form, meaning: None }
    }
}

impl Sketch {
    pub const MOST: usize = 1000;
    pub const LONGEST_TEXT: usize = 100;
    const MOST_POINTS: usize = 10_000;
    const MOST_CELLS_OFF: i32 = 4;
    const THICKEST: i32 = 3;

    /// Holds a puzzle's drawings to the limits.
    pub(super) fn check(all: &[Self], size: usize) -> Result<(), ShapeError> {
        let cages = all.iter().filter(|it| matches!(it.form, Form::Cage { .. })).count();
        let too_many = |count: usize, most: usize, what: &str| {
            (count > most).then(|| format!("there are more than {most} {what}"))
        };
        let fault = too_many(all.len(), Self::MOST, "drawings")
            .or_else(|| too_many(cages, Clue::MOST, "drawn cages"))
            .or_else(|| all.iter().find_map(|it| it.form.fault(size)))
            .or_else(|| too_many(all.iter().map(|it| it.form.points()).sum(), Self::MOST_POINTS, "points in drawings"));
        fault.map_or(Ok(()), |fault| Err(ShapeError::Clue(format!("{fault}, which is the limit"))))
    }
}
