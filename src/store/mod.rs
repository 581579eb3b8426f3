//! The data folder: saved games, settings and other versioned documents, all written atomically.
//!
//! - **Games.** [`Store::new_slot`], [`Store::resume`], [`Store::resume_latest`] and [`Store::open_file`] give a
//!   [`SaveSlot`], and [`SaveSlot::save`] writes a game to it from any thread. [`Store::list`] and [`Store::delete`] do the rest.
//! - **Documents.** `store.load::<Settings>()` and `store.update(|settings: &mut Settings| …)`. See [`Document`].
//! - **Failures.** What [`SaveSlot::save`] and [`Store::amend`] cannot write is kept for [`Store::retry`].

mod atomic;
mod clock;
mod document;
mod draft;
mod error;
mod ids;
mod json;
mod knights;
mod lock;
mod record;
mod saves;
mod settings;
mod sketches;
mod slot;
#[cfg(test)]
mod tests;
mod unsaved;

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::SystemTime;

use directories::ProjectDirs;

pub use atomic::{Disk, links_from, real_path};
pub use clock::Clock;
pub use document::Document;
pub use draft::{Draft, Setting, Typed};
pub use error::{Error, FileFault};
pub use knights::KnightsSettings;
pub use record::{game_of, is_ours, is_save, print_save};
pub use saves::{Listing, Opened, Problem, Summary};
pub use settings::{KeySet, NewGameChoice, Settings, ThemeChoice};
pub use slot::SaveSlot;

/// Clones share what is unsaved, so it is cheap to clone for a background job. Nothing is created until something is written.
#[derive(Clone, Debug)]
pub struct Store {
    folder: PathBuf,
    clock: Clock,
    pub disk: Disk,
    unsaved: Arc<Mutex<unsaved::Unsaved>>,
}

impl Store {
    /// With no `folder`, the platform's usual place for a program's data.
    pub fn open(folder: Option<PathBuf>) -> Result<Self, Error> {
        Self::open_with(folder, SystemTime::now, Disk::REAL)
    }

    pub fn open_with(folder: Option<PathBuf>, clock: Clock, disk: Disk) -> Result<Self, Error> {
        let usual = || Some(ProjectDirs::from("", "", "pencilmark")?.data_dir().to_owned());
        let folder = folder.filter(|folder| !folder.as_os_str().is_empty()).or_else(usual).ok_or(Error::NoFolder)?;
        Ok(Self { folder, clock, disk, unsaved: Arc::default() })
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }
}
