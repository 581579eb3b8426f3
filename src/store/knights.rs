//! What the knights screen last showed.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::knights::{Question, Square};

/// The question is kept as text, so that a piece that only a later release knows spoils nothing else.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct KnightsSettings {
    piece: String,
    board: String,
    topology: String,
    without: String,
    pieces: String,
    distinct: bool,
    pub view: String,
    pub heat_map: bool,
    pub use_map: bool,
    pub linear_scale: bool,
    /// The number of the last challenge that was set.
    pub challenge: u64,
    #[serde(flatten, deserialize_with = "super::settings::unknown_fields")]
    unknown: Map<String, Value>,
}

impl KnightsSettings {
    pub fn question(&self) -> Question {
        let usual = Question::default();
        let board = self.board.parse().unwrap_or(usual.board);
        let holes = self.without.split(',').filter_map(|square| square.parse().ok());
        Question {
            piece: self.piece.parse().unwrap_or(usual.piece),
            board,
            topology: self.topology.parse().unwrap_or(usual.topology),
            without: holes.filter(|&square| board.contains(square)).collect(),
            pieces: self.pieces.parse().unwrap_or(usual.pieces),
            distinct: self.distinct,
        }
    }

    pub fn set_question(&mut self, question: &Question) {
        self.piece = question.piece.id();
        self.topology = question.topology.name().to_owned();
        self.without = Square::list(question.without.iter().copied());
        self.board = question.board.to_string();
        self.pieces = question.pieces.to_string();
        self.distinct = question.distinct;
    }

    /// Takes all the other's values, and keeps the fields that only a later release knows.
    pub fn adopt(&mut self, other: Self) {
        *self = Self { unknown: std::mem::take(&mut self.unknown), ..other };
    }
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;
    use crate::store::Store;

    #[test]
    fn the_example_opens() {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("saves/knights");
        let settings: KnightsSettings = Store::open(Some(folder)).unwrap().load().unwrap();
        let question = "armies of 2 and 2 camels on 6x20, up to rotation and reflection";
        assert_eq!(settings.question().to_string(), question);
        assert_eq!((settings.view.as_str(), settings.heat_map, settings.linear_scale), ("chart", true, false));
    }

    #[test]
    fn an_unreadable_value_spoils_nothing_else() {
        let settings: KnightsSettings =
            serde_json::from_str(r#"{"piece": "giraffe", "board": "3x5", "pieces": "", "without": "r1c2,r9c9,e4"}"#)
                .unwrap();
        assert_eq!(settings.question().to_string(), "4 knights on 3x5 without r1c2");
    }
}
