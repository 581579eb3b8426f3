//! The sole right to write one file.
//!
//! A rename replaces a locked file, so the lock is on another file. It and the half-written copy live in a `.work`
//! folder beside the real one. The system frees a lock when its owner dies, and the next to take one sweeps up after it.
//!
//! Some file systems have no locks, or locks that another computer does not see. So a write also checks that the file
//! is as its writer last saw it, and the draft, which only one can create, keeps others out until the rename.

use std::cell::Cell;
use std::fs::{self, File, TryLockError};
use std::hash::{DefaultHasher, Hasher};
use std::io;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use super::{Disk, Error, json};

#[derive(Debug)]
pub(super) struct FileLock {
    path: PathBuf,
    draft: PathBuf,
    /// The [`fingerprint`] of the file when the lock was taken or last written through, if there was a file.
    seen: Cell<Option<u64>>,
    written: Cell<bool>,
    _lock: File,
}

impl FileLock {
    /// Creates the file's folder if need be. Gives [`Error::InUse`] while anyone else has the lock.
    pub fn take(path: &Path) -> Result<Self, Error> {
        let work = path.with_file_name(".work");
        fs::create_dir_all(&work).map_err(Error::io("write to", work.parent().unwrap_or(&work)))?;
        // Without this, one copy could sweep away a lock file that another has opened and is about to lock.
        let _gate = patiently(|| lock(&work.join("gate"), path)).map_err(|error| match error {
            Error::InUse(_) => Error::io("write", path)(io::Error::other("another pencilmark has its folder locked")),
            error => error,
        })?;
        sweep(&work);
        let lock_path = work.join(path.file_name().unwrap_or_default()).with_added_extension("lock");
        let _lock = lock(&lock_path, path)?;
        let seen = Cell::new(json::read(path).ok().as_deref().map(fingerprint));
        Ok(Self {
            _lock,
            seen,
            written: Cell::new(false),
            draft: lock_path.with_extension("draft"),
            path: path.to_owned(),
        })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// `false` once someone has removed the lock file, or a folder that it was in.
    pub fn is_intact(&self) -> bool {
        !matches!(self.draft.with_extension("lock").try_exists(), Ok(false))
    }

    pub fn has_written(&self) -> bool {
        self.written.get()
    }

    pub fn has_seen_a_file(&self) -> bool {
        self.seen.get().is_some()
    }

    /// Replaces the file whole, or leaves it as it was. Gives [`Error::Changed`] if another's work would be lost.
    pub fn write(&self, disk: Disk, contents: &[u8]) -> Result<(), Error> {
        let (file, ours) = (self.create_draft()?, Some(fingerprint(contents)));
        let outcome = match json::read(&self.path).map(|text| Some(fingerprint(&text))) {
            // A copy that has only looked has nothing to add.
            Ok(theirs) if theirs != self.seen.get() && ours == self.seen.get() => Ok(()),
            Ok(theirs) if theirs != self.seen.get() => Err(Error::Changed(self.path.clone())),
            Err(error) if !error.is_not_found() => Err(error),
            _ => {
                disk.replace(&self.path, &self.draft, file, contents).map_err(Error::io("write", &self.path))?;
                self.seen.set(ours);
                self.written.set(true);
                return Ok(());
            }
        };
        drop(file);
        let _ = fs::remove_file(&self.draft);
        outcome
    }

    fn create_draft(&self) -> Result<File, Error> {
        let create = || match File::create_new(&self.draft) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists && !self.draft.is_dir() => {
                Err(Error::InUse(self.path.clone()))
            }
            outcome => outcome.map_err(Error::io("write", &self.path)),
        };
        match patiently(create) {
            // Where there are no locks, nothing else sweeps up a killed copy's draft.
            Err(Error::InUse(_)) => {
                fs::remove_file(&self.draft).map_err(Error::io("write", &self.path)).and_then(|()| create())
            }
            outcome => outcome,
        }
    }
}

/// It leaves out a game's clock, which runs in a copy that only looks.
fn fingerprint(text: &[u8]) -> u64 {
    let mut hasher = DefaultHasher::new();
    let lines = text.split_inclusive(|&byte| byte == b'\n');
    lines.filter(|line| !line.starts_with(b"  \"elapsed_ms\":")).for_each(|line| hasher.write(line));
    hasher.finish()
}

/// Tries again for about two seconds while something is in use. It never waits for ever: the owner may be suspended.
pub(super) fn patiently<T>(attempt: impl Fn() -> Result<T, Error>) -> Result<T, Error> {
    for _ in 0..1000 {
        match attempt() {
            Err(Error::InUse(_)) => thread::sleep(Duration::from_millis(2)),
            outcome => return outcome,
        }
    }
    attempt()
}

fn lock(lock_path: &Path, owner: &Path) -> Result<File, Error> {
    let file = File::options().write(true).create(true).truncate(false).open(lock_path);
    let file = file.map_err(Error::io("write", owner))?;
    if is_anothers(file.try_lock()) { Err(Error::InUse(owner.to_owned())) } else { Ok(file) }
}

/// File systems without locks refuse in many ways, and saving without one is better than not saving.
pub(super) fn is_anothers(attempt: Result<(), TryLockError>) -> bool {
    matches!(attempt, Err(TryLockError::WouldBlock))
}

/// Removes the locks that nobody holds, and their drafts.
fn sweep(work: &Path) {
    for path in fs::read_dir(work).into_iter().flatten().flatten().map(|entry| entry.path()) {
        let is_lock = path.extension().is_some_and(|extension| extension == "lock");
        if is_lock && File::options().write(true).open(&path).is_ok_and(|file| file.try_lock().is_ok()) {
            let _ = fs::remove_file(path.with_extension("draft"));
            let _ = fs::remove_file(path);
        }
    }
}
