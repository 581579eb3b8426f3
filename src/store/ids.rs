//! Levels and techniques are stored by their ids, for `#[serde(with = "…")]`.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::step::{Level, Technique};

pub(super) trait Named: Copy {
    const KIND: &'static str;

    fn id(self) -> &'static str;
    fn from_id(id: &str) -> Option<Self>;
}

impl Named for Level {
    const KIND: &'static str = "level";

    fn id(self) -> &'static str {
        Self::id(self)
    }

    fn from_id(id: &str) -> Option<Self> {
        Self::from_id(id)
    }
}

impl Named for Technique {
    const KIND: &'static str = "technique";

    fn id(self) -> &'static str {
        Self::id(self)
    }

    fn from_id(id: &str) -> Option<Self> {
        Self::from_id(id)
    }
}

/// The same as a type, for use inside an `Option` or a list.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(transparent, bound = "")]
pub(super) struct ById<T: Named>(#[serde(with = "self")] pub T);

pub(super) fn serialize<T: Named, S: Serializer>(value: &T, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(value.id())
}

pub(super) fn deserialize<'de, T: Named, D: Deserializer<'de>>(deserializer: D) -> Result<T, D::Error> {
    let id = String::deserialize(deserializer)?;
    T::from_id(&id).ok_or_else(|| D::Error::custom(format!("{id:?} is not a {}", T::KIND)))
}
