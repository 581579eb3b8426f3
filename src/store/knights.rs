//! What the knights screen last showed.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::Document;
use crate::knights::Question;

/// The question is kept as text, so that a piece that only a later release knows spoils nothing else.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct KnightsSettings {
    piece: String,
    board: String,
    pieces: String,
    distinct: bool,
    pub view: String,
    pub heat_map: bool,
    pub linear_scale: bool,
    #[serde(flatten, deserialize_with = "super::settings::unknown_fields")]
    unknown: Map<String, Value>,
}

impl KnightsSettings {
    pub fn question(&self) -> Question {
        let usual = Question::default();
        Question {
            piece: self.piece.parse().unwrap_or(usual.piece),
            board: self.board.parse().unwrap_or(usual.board),
            pieces: self.pieces.parse().unwrap_or(usual.pieces),
            distinct: self.distinct,
        }
    }

    pub fn set_question(&mut self, question: &Question) {
        self.piece = question.piece.name().to_owned();
        self.board = question.board.to_string();
        self.pieces = question.pieces.to_string();
        self.distinct = question.distinct;
    }
}

impl Document for KnightsSettings {
    const FILE: &'static str = "knights.json";
    const FORMAT: &'static str = "pencilmark-knights";
    const VERSION: u64 = 1;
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
            serde_json::from_str(r#"{"piece": "giraffe", "board": "3x5", "pieces": ""}"#).unwrap();
        assert_eq!(settings.question().to_string(), "4 knights on 3x5");
    }
}
