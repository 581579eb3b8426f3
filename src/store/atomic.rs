//! The one way that a file is written: as a draft, flushed to disk, and renamed into place.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::random::Random;

/// The file that a name of the player's stands for. A link is followed, so that it stays a link.
pub fn real_path(path: &Path) -> io::Result<PathBuf> {
    fs::canonicalize(path).or_else(|_| std::path::absolute(links_from(path).last().unwrap_or_default()))
}

/// The name, and then each that it links to, whether or not the last is there.
pub fn links_from(path: &Path) -> impl Iterator<Item = PathBuf> {
    /// Links may go round in a circle.
    const MOST: usize = 40;
    let next = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), next).take(MOST)
}

/// How bytes get into a new file, and so where a disk can turn out to be full.
#[derive(Clone, Copy, Debug)]
pub struct Disk(pub fn(&mut dyn Read, &mut File) -> io::Result<u64>);

impl Disk {
    pub const REAL: Self = Self(|contents, file| io::copy(contents, file));

    /// Writes a file outside the data folder whole, or leaves it as it was.
    pub fn write_whole(self, path: &Path, contents: impl Read) -> io::Result<()> {
        let path = real_path(path)?;
        let draft = path.with_file_name(format!(".pencilmark-{:x}.draft", Random::fresh_seed()));
        self.replace(&path, &draft, File::create_new(&draft)?, contents)
    }

    /// `file` is new, at `draft` on the same file system. Nothing is left there afterwards.
    pub(super) fn replace(self, path: &Path, draft: &Path, file: File, contents: impl Read) -> io::Result<()> {
        if let Ok(old) = path.metadata() {
            // Some file systems have no permissions to set.
            let _ = file.set_permissions(old.permissions());
        }
        self.fill(file, contents).and_then(|()| fs::rename(draft, path)).inspect_err(|_| _ = fs::remove_file(draft))?;
        // This makes the rename outlast a power cut. Not every system can do it, and the file is whole either way.
        if let Some(folder) = path.parent() {
            let _ = File::open(folder).and_then(|folder| folder.sync_all());
        }
        Ok(())
    }

    fn fill(self, mut file: File, mut contents: impl Read) -> io::Result<()> {
        self.0(&mut contents, &mut file)?;
        file.sync_all()
    }
}
