//! Levels and techniques are stored by their ids.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::step::{Level, Technique};

macro_rules! stored_by_id {
    ($type:ty, $kind:literal) => {
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(self.id())
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let id = String::deserialize(deserializer)?;
                Self::from_id(&id).ok_or_else(|| D::Error::custom(format!("{id:?} is not a {}", $kind)))
            }
        }
    };
}

stored_by_id!(Level, "level");
stored_by_id!(Technique, "technique");
