//! The data folder: saved games, settings and other versioned documents, all written atomically.
//!
//! - **Games.** [`Store::new_slot`], [`Store::resume`], [`Store::resume_latest`] and [`Store::open_file`] give a
//!   [`Slot`], and [`Slot::save`] writes a game to it from any thread. [`Store::list`] and [`Store::delete`] do the rest.
//! - **Documents.** `store.load::<Settings>()` and `store.update(|settings: &mut Settings| …)`. See [`Document`].

mod document;
mod error;
mod ids;
mod json;
mod knights;
mod lock;
mod progress;
mod record;
mod saves;
mod settings;
mod slot;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};

use directories::ProjectDirs;

pub use document::Document;
pub use error::{Error, FileFault};
pub use knights::KnightsSettings;
pub use progress::now;
pub use record::is_save;
pub use saves::{Listing, Opened, Problem, Summary};
pub use settings::{NewGameChoice, Settings, ThemeChoice};
pub use slot::Slot;

/// Only a path, so it is cheap to clone for a background job. Nothing is created until something is written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Store {
    folder: PathBuf,
}

impl Store {
    /// With no `folder`, the platform's usual place for a program's data.
    pub fn open(folder: Option<PathBuf>) -> Result<Self, Error> {
        let usual = || Some(ProjectDirs::from("", "", "pencilmark")?.data_dir().to_owned());
        let folder = folder.filter(|folder| !folder.as_os_str().is_empty()).or_else(usual).ok_or(Error::NoFolder)?;
        Ok(Self { folder })
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }
}
