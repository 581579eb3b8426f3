//! What can go wrong with the data folder.

use std::io;
use std::path::{Path, PathBuf};

use thiserror::Error;

/// Plain data, so that it can travel in a message. Its text is fit to show to the player.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub enum Error {
    #[error("there is no home folder to keep data in: name a folder with --data-dir or PENCILMARK_HOME")]
    NoFolder,
    #[error("cannot {verb} {}: {cause}", path.display())]
    Io { verb: &'static str, path: PathBuf, kind: io::ErrorKind, cause: String },
    #[error("{} {fault}", path.display())]
    Unreadable { path: PathBuf, fault: FileFault },
    #[error("{} is in use by a running pencilmark", .0.display())]
    InUse(PathBuf),
    #[error("{} has just been changed by another pencilmark", .0.display())]
    Changed(PathBuf),
    #[error("there is no saved game {0:?}")]
    NoSuchGame(String),
}

/// What is wrong with a file's contents. Its text follows the file's name.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub enum FileFault {
    #[error("is damaged: {0}")]
    Damaged(String),
    #[error("is from a newer pencilmark: its format is version {found}, and this release reads up to {known}")]
    Newer { found: u64, known: u64 },
}

impl Error {
    /// For `map_err`.
    pub(super) fn io(verb: &'static str, path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |error| Self::Io { verb, path: path.to_owned(), kind: error.kind(), cause: error.to_string() }
    }

    pub(super) fn is_not_found(&self) -> bool {
        matches!(self, Self::Io { kind: io::ErrorKind::NotFound, .. })
    }
}

impl FileFault {
    pub(super) fn of(self, path: &Path) -> Error {
        Error::Unreadable { path: path.to_owned(), fault: self }
    }
}

impl From<serde_json::Error> for FileFault {
    fn from(error: serde_json::Error) -> Self {
        Self::Damaged(error.to_string())
    }
}
