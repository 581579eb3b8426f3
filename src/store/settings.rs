//! The player's settings.

use serde::{Deserialize, Deserializer, Serialize};
use serde_json::{Map, Value};

use crate::board::Notation;
use crate::step::{Level, Technique, Techniques};

/// A field that the file lacks takes its default, so a new one needs no new version.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub theme: ThemeChoice,
    /// Draw with ASCII characters only.
    pub ascii: bool,
    #[serde(with = "NotationName")]
    pub notation: Notation,
    /// Show 10 to 25 in place of letters.
    pub show_numbers: bool,
    /// Entering a digit takes it from its peers' marks.
    pub auto_clear_marks: bool,
    /// A new game opens with its candidates pencilled in.
    pub fill_marks_at_start: bool,
    /// Shade the cursor's row, column and box.
    pub highlight_peers: bool,
    pub highlight_same_digit: bool,
    pub highlight_clashes: bool,
    /// Show an entry that differs from the solution as soon as it is made.
    pub flag_wrong_digits: bool,
    /// A digit is chosen first, and then the cells that it goes in.
    pub digit_first: bool,
    pub show_clock: bool,
    pub show_digits_left: bool,
    pub show_tips: bool,
    /// The cursor leaves by one edge and comes back by the other.
    pub wrap_cursor: bool,
    pub mouse: bool,
    /// Boards are pictures, where the terminal is known to show them.
    pub pixels: bool,
    /// A plain line tells each move and each hint, and the terminal's cursor shows.
    pub spoken_lines: bool,
    /// Hints give the simplest step there is, and not the next one of a short path.
    pub simplest_hints: bool,
    /// A step is its name, its chain in Eureka notation and its conclusion.
    pub brief_hints: bool,
    /// The player has once said yes to playing on, and to seeing the solution path, so they are not asked again.
    pub play_on_agreed: bool,
    pub path_agreed: bool,
    /// The ids of the techniques that hints do not use. See [`techniques`](Self::techniques).
    pub techniques_off: Vec<String>,
    pub new_game: NewGameChoice,
    /// The level of the daily puzzle that was last opened.
    pub daily_level: Level,
    pub key_set: KeySet,
    /// AZERTY's top row is the digits without Shift too.
    pub azerty_digits: bool,
    /// From a command's id to its keys. Unchecked here, so that a slip in it spoils no other setting.
    pub keys: Value,
    /// Fields that a later release added, to be written back as they were.
    #[serde(flatten, deserialize_with = "unknown_fields")]
    pub unknown: Map<String, Value>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ThemeChoice {
    /// Dark or light to suit the terminal, or no colour under `NO_COLOR`.
    #[default]
    Auto,
    Dark,
    Light,
    NoColour,
}

/// Ready-made keys, which the player's own lie over.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum KeySet {
    #[default]
    Standard,
    Sudokupad,
    Wasd,
}

impl KeySet {
    pub const ALL: [Self; 3] = [Self::Standard, Self::Sudokupad, Self::Wasd];

    /// Whether Shift and Ctrl with a digit make marks.
    pub fn has_held_digits(self) -> bool {
        self == Self::Sudokupad
    }
}

/// What was last chosen for a new game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct NewGameChoice {
    pub level: Level,
    /// Unchecked, like the rest: a hand-edited file may hold anything.
    pub size: usize,
    /// Rows and columns of a box, where they are not the usual ones.
    pub box_sides: Option<(usize, usize)>,
    /// The names that `generate --variant` takes.
    pub variants: Vec<String>,
    /// A name that `generate --symmetry` takes, or `None` for the usual one.
    pub symmetry: Option<String>,
    /// The id of a technique that the puzzle must need.
    pub needs: Option<String>,
    /// The id of the hardest technique that it may need.
    pub hardest: Option<String>,
    #[serde(flatten)]
    pub unknown: Map<String, Value>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Notation", rename_all = "kebab-case")]
enum NotationName {
    RowColumn,
    Letters,
}

/// Leaves out the two fields that the store writes itself.
pub(super) fn unknown_fields<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Map<String, Value>, D::Error> {
    let mut fields = Map::deserialize(deserializer)?;
    fields.retain(|name, _| name != "format" && name != "version");
    Ok(fields)
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: ThemeChoice::Auto,
            ascii: false,
            notation: Notation::RowColumn,
            show_numbers: false,
            auto_clear_marks: true,
            fill_marks_at_start: false,
            highlight_peers: true,
            highlight_same_digit: true,
            highlight_clashes: true,
            flag_wrong_digits: false,
            digit_first: false,
            show_clock: true,
            show_digits_left: true,
            show_tips: true,
            wrap_cursor: true,
            mouse: true,
            pixels: true,
            spoken_lines: false,
            simplest_hints: false,
            brief_hints: false,
            play_on_agreed: false,
            path_agreed: false,
            techniques_off: Vec::new(),
            new_game: NewGameChoice::default(),
            daily_level: Level::Easy,
            key_set: KeySet::Standard,
            azerty_digits: false,
            keys: Map::new().into(),
            unknown: Map::new(),
        }
    }
}

impl Default for NewGameChoice {
    fn default() -> Self {
        Self {
            level: Level::Easy,
            size: 9,
            box_sides: None,
            variants: Vec::new(),
            symmetry: None,
            needs: None,
            hardest: None,
            unknown: Map::new(),
        }
    }
}

impl Settings {
    /// The techniques that hints may use.
    pub fn techniques(&self) -> Techniques {
        Techniques::ALL - self.techniques_off.iter().filter_map(|id| Technique::from_id(id)).collect()
    }

    /// Turns the whole group off, or on if it is all off.
    pub fn switch(&mut self, group: Techniques) {
        let on = self.techniques() & group == Techniques::NONE;
        group.iter().for_each(|technique| self.set_technique(technique, on));
    }

    pub fn set_technique(&mut self, technique: Technique, on: bool) {
        self.techniques_off.retain(|id| id != technique.id());
        if !on {
            self.techniques_off.push(technique.id().to_owned());
        }
    }
}
