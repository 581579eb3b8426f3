//! The file that `--output` names.

use std::fs::{self, File};
use std::io::{self, BufReader, Read, Seek};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use super::in_place;
use super::input::Input;
use crate::store;

/// Output gathers in a file with no name, so that however the program ends it leaves nothing behind.
pub struct Destination {
    path: PathBuf,
    pub gathered: File,
}

/// Whether the name is that of a device, a pipe or an open stream such as `/dev/stdout`, which is only added to.
pub fn is_stream(path: &Path) -> bool {
    let names_a_descriptor = |name: PathBuf| {
        let folder = name.parent().and_then(|folder| fs::canonicalize(folder).ok());
        folder
            .is_some_and(|folder| folder.ends_with("fd") && (folder.starts_with("/proc") || folder.starts_with("/dev")))
    };
    path.exists() && !path.is_file() || store::links_from(path).any(names_a_descriptor)
}

impl Destination {
    pub fn new(path: &Path) -> Result<Self> {
        let (path, mut head) = (store::real_path(path)?, Vec::new());
        if let Ok(old) = File::open(&path) {
            old.take(4096).read_to_end(&mut head)?;
        }
        ensure!(!store::is_ours(&head), "it is a save of pencilmark's: name a new file, or remove that one first");
        Ok(Self { gathered: tempfile::tempfile_in(path.parent().unwrap_or(&path))?, path })
    }

    pub fn exists(&self) -> bool {
        self.path.exists()
    }

    /// What replacing the file would lose, if it is the input: by its name or, through a pipe, by its bytes.
    pub fn loss(&self, input: &Input) -> Result<Option<&'static str>> {
        let Ok(old) = File::open(&self.path) else { return Ok(None) };
        let bytes = |from: Box<dyn Read + '_>| BufReader::new(from).bytes().map_while(Result::ok).collect::<Vec<_>>();
        let is_input = match input.source.as_deref() {
            _ if input.is_pipe() => bytes(input.bytes()?) == bytes(Box::new(&old)),
            source => source.is_some_and(|source| store::real_path(source).is_ok_and(|source| source == self.path)),
        };
        Ok(if is_input { in_place::loss(&old, &self.gathered)? } else { None })
    }

    /// The program's last act, so a signal that comes now lets it finish and leaves no draft.
    pub fn replace(mut self) -> io::Result<()> {
        #[cfg(unix)]
        for signal in [signal_hook::consts::SIGHUP].iter().chain(signal_hook::consts::TERM_SIGNALS) {
            signal_hook::flag::register(*signal, Default::default())?;
        }
        self.gathered.rewind()?;
        store::Disk::REAL.write_whole(&self.path, self.gathered)
    }
}
