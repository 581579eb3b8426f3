//! Documents: files of which the data folder has one each, such as the settings.

use std::path::PathBuf;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::json::{self, Format};
use super::lock::{FileLock, patiently};
use super::{Error, Store};

/// A struct kept as a versioned JSON file. The store adds the fields `format` and `version`.
pub trait Document: Serialize + DeserializeOwned + Default + 'static {
    /// Its name in the data folder: `settings.json`.
    const FILE: &'static str;
    /// What the file calls itself: `pencilmark-settings`.
    const FORMAT: &'static str;
    /// Raise it when an earlier release would misread the file or drop part of it. Every earlier version must still
    /// deserialise, so give each new field a default.
    const VERSION: u64;
}

macro_rules! documents {
    ($($type:ty: $name:literal, version $version:literal;)*) => {$(
        impl Document for $type {
            const FILE: &'static str = concat!($name, ".json");
            const FORMAT: &'static str = concat!("pencilmark-", $name);
            const VERSION: u64 = $version;
        }
    )*};
}

documents! {
    super::Settings: "settings", version 1;
    super::KnightsSettings: "knights", version 1;
    super::Draft: "draft", version 1;
    crate::learn::progress::Progress: "progress", version 2;
    crate::learn::daily::Diary: "daily", version 1;
}

fn format_of<D: Document>() -> Format {
    Format { name: D::FORMAT, version: D::VERSION }
}

impl Store {
    pub fn path_of<D: Document>(&self) -> PathBuf {
        self.folder.join(D::FILE)
    }

    /// The default, if there is no file yet. On an error, tell the player and go on with the default.
    pub fn load<D: Document>(&self) -> Result<D, Error> {
        let mut document = self.read()?;
        self.unsaved().apply_to(&mut document);
        Ok(document)
    }

    fn read<D: Document>(&self) -> Result<D, Error> {
        let path = self.path_of::<D>();
        match json::read(&path) {
            Err(error) if error.is_not_found() => Ok(D::default()),
            text => format_of::<D>().parse(&text?).map_err(|fault| fault.of(&path)),
        }
    }

    /// Reads the document, changes it and writes it back under a lock, so that another running copy's changes are
    /// kept. A file that is damaged or newer gives its error and is left as it is.
    pub fn update<D: Document>(&self, change: impl FnOnce(&mut D)) -> Result<D, Error> {
        let lock = patiently(|| FileLock::take(&self.path_of::<D>()))?;
        let mut document = self.read()?;
        change(&mut document);
        format_of::<D>().write(self.disk, &lock, &document)?;
        Ok(document)
    }
}
