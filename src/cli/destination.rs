//! The file that `--output` names.

use std::fs::File;
use std::io::{self, Seek};
use std::path::{Path, PathBuf};

use super::input::Input;
use crate::store;

/// Output gathers in a file with no name, so that however the program ends it leaves nothing behind.
pub struct Destination {
    path: PathBuf,
    pub gathered: File,
}

impl Destination {
    pub fn new(path: &Path) -> io::Result<Self> {
        let path = store::real_path(path)?;
        Ok(Self { gathered: tempfile::tempfile_in(path.parent().unwrap_or(&path))?, path })
    }

    /// Whether the file is there already, and the input came from it or may have: a pipe does not say.
    pub fn may_be(&self, input: &Input) -> bool {
        let is_source = |source: &Path| {
            source == Path::new("-")
                || (source.exists() && !source.is_file())
                || store::real_path(source).is_ok_and(|source| source == self.path)
        };
        self.path.exists() && input.source.as_deref().is_none_or(is_source)
    }

    /// The program's last act, so a signal that comes now lets it finish and leaves no draft.
    pub fn replace(mut self) -> io::Result<()> {
        #[cfg(unix)]
        for signal in [signal_hook::consts::SIGHUP].iter().chain(signal_hook::consts::TERM_SIGNALS) {
            signal_hook::flag::register(*signal, Default::default())?;
        }
        self.gathered.rewind()?;
        store::write_whole(&self.path, self.gathered)
    }
}
