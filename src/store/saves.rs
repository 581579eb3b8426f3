//! Listing, opening and deleting saved games.

use std::fs::{self, DirEntry, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use super::lock::FileLock;
use super::record::{HEAD_BYTES, read_save, says_solved};
use super::{Error, SaveSlot, Store, json};
use crate::formats::puzzle_line;
use crate::game::{Game, Sheet};
use crate::step::{Level, Technique};

/// The coarsest step of a file system's clock, which is FAT's.
const CLOCK_STEP: Duration = Duration::from_secs(2);

/// A game to play, and where to save it.
#[derive(Clone, Debug)]
pub struct Opened {
    pub game: Game,
    pub slot: SaveSlot,
    /// The save is already open, so this play goes on as a new save. Tell the player.
    pub forked: bool,
}

/// Both lists have the most recently saved first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Listing {
    pub games: Vec<Summary>,
    pub problems: Vec<Problem>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    /// The file's name without `.json`.
    pub id: String,
    pub path: PathBuf,
    pub saved_at: SystemTime,
    pub title: Option<String>,
    pub level: Option<Level>,
    pub practises: Option<Technique>,
    pub elapsed: Duration,
    pub solved: bool,
    /// The puzzle line.
    pub puzzle: String,
    /// The givens and entries, as the cells of a puzzle line.
    pub grid: String,
    /// The board as it was left: see [`Sheet::marks`] and [`Sheet::empty_cells`].
    pub sheet: Sheet,
    /// How many moves stand.
    pub moves: usize,
    /// How many hints were asked for.
    pub hints: usize,
}

/// A save that cannot be opened. It is never changed, but it can be deleted by its id.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub id: String,
    pub path: PathBuf,
    pub error: Error,
}

impl Store {
    /// A place for a game that has no save yet. It touches no file until it is first saved to.
    pub fn new_slot(&self) -> SaveSlot {
        SaveSlot::new(self, None)
    }

    /// Reads and checks every save, so call it off the key path.
    pub fn list(&self) -> Result<Listing, Error> {
        let mut listing = Listing::default();
        for (saved_at, path) in self.saves_by_age()? {
            match self.game_at(&path) {
                Ok(game) => listing.games.push(summarise(game, path, saved_at)),
                Err(error) => listing.problems.push(Problem { id: id_of(&path), path, error }),
            }
        }
        Ok(listing)
    }

    /// The most recently saved game that opens and is not solved. It parses no save older than that one.
    pub fn latest_unfinished(&self) -> Result<Option<Summary>, Error> {
        Ok(self.saves_by_age()?.into_iter().find_map(|(saved_at, path)| {
            if self.unsaved().game(&path).is_none() && says_solved(&json::read_start(&path, HEAD_BYTES).ok()?) {
                return None;
            }
            self.game_at(&path).ok().filter(|game| !game.is_solved()).map(|game| summarise(game, path, saved_at))
        }))
    }

    /// Resumes the [`latest_unfinished`](Self::latest_unfinished) game.
    pub fn resume_latest(&self) -> Result<Option<Opened>, Error> {
        self.latest_unfinished()?.map(|summary| self.resume_at(&summary.path)).transpose()
    }

    /// Drop any earlier [`SaveSlot`] of this game first, or it counts as open elsewhere and is [`Opened::forked`].
    pub fn resume(&self, id: &str) -> Result<Opened, Error> {
        self.resume_at(&self.find(id)?)
    }

    fn resume_at(&self, path: &Path) -> Result<Opened, Error> {
        if let Some((game, place)) = self.unsaved().game(path) {
            let forked = place.is_in_play();
            let slot = if forked { self.new_slot() } else { SaveSlot::at(self, place.clone()) };
            return Ok(Opened { game: game.clone(), slot, forked });
        }
        // The lock comes before the reading, so that nobody saves in between. A folder that cannot be written
        // gives no lock either: the game still opens, and its first save reports the cause.
        let lock = FileLock::take(path);
        let forked = matches!(lock, Err(Error::InUse(_)));
        Ok(Opened { game: load(path)?, slot: SaveSlot::new(self, lock.ok()), forked })
    }

    /// Opens a save from anywhere, and never changes that file: play goes on as a new save in the data folder.
    pub fn open_file(&self, path: &Path) -> Result<Opened, Error> {
        Ok(Opened { game: self.game_at(path)?, slot: self.new_slot(), forked: false })
    }

    /// Gives [`Error::InUse`] while any [`SaveSlot`] has the game open.
    pub fn delete(&self, id: &str) -> Result<(), Error> {
        let path = self.find(id)?;
        let idle = self.unsaved().game(&path).filter(|(_, place)| !place.is_in_play()).map(|(_, place)| place.clone());
        if let Some(place) = idle {
            self.unsaved().forget_game(&place);
            if !path.exists() {
                return Ok(());
            }
        }
        let lock = FileLock::take(&path)?;
        fs::remove_file(lock.path()).map_err(Error::io("delete", lock.path()))
    }

    /// Takes the number after the highest in use.
    pub(super) fn claim_new_save(&self) -> Result<FileLock, Error> {
        let numbers = self.save_files()?.into_iter().filter_map(|entry| id_of(&entry.path()).parse::<u32>().ok());
        let mut number = u64::from(numbers.max().unwrap_or(0));
        loop {
            number += 1;
            match FileLock::take(&self.saves_folder().join(format!("{number}.json"))) {
                Ok(lock) if lock.path().symlink_metadata().is_ok() => {}
                Err(Error::InUse(_)) => {}
                outcome => return outcome,
            }
        }
    }

    fn game_at(&self, path: &Path) -> Result<Game, Error> {
        let unsaved = self.unsaved().game(path).map(|(game, _)| Ok(game.clone()));
        unsaved.unwrap_or_else(|| load(path))
    }

    pub(super) fn saves_folder(&self) -> PathBuf {
        self.folder.join("saves")
    }

    /// An id is looked up, and never joined to a path, so that it cannot name a file elsewhere.
    fn find(&self, id: &str) -> Result<PathBuf, Error> {
        let path = self.saves_by_age()?.into_iter().map(|(_, path)| path).find(|path| id_of(path) == id);
        path.ok_or_else(|| Error::NoSuchGame(id.to_owned()))
    }

    fn save_files(&self) -> Result<Vec<DirEntry>, Error> {
        let folder = self.saves_folder();
        let is_save = |entry: &DirEntry| {
            let name = entry.file_name();
            name.as_encoded_bytes().ends_with(b".json") && !name.as_encoded_bytes().starts_with(b".")
        };
        match fs::read_dir(&folder) {
            Ok(entries) => Ok(entries.flatten().filter(is_save).collect()),
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Vec::new()),
            Err(error) => Err(Error::io("read", &folder)(error)),
        }
    }

    /// Dates the saves from the future just before this one, or else they would pass it when their time came.
    pub(super) fn put_first(&self, path: &Path) {
        let Some(mut date) = modified(path) else { return };
        let horizon = date + CLOCK_STEP;
        let saves = self.saves_by_age().unwrap_or_default();
        for (_, ahead) in saves.iter().filter(|(saved_at, path)| *saved_at > horizon && path.is_file()) {
            date = date.checked_sub(CLOCK_STEP).unwrap_or(date);
            // One that cannot be dated still comes last while it is in the future.
            let _ = File::options().write(true).open(ahead).and_then(|file| file.set_modified(date));
        }
    }

    /// The newest first, and last those dated in the future, whose age is unknown. Saves of the same instant go by
    /// their numbers.
    fn saves_by_age(&self) -> Result<Vec<(SystemTime, PathBuf)>, Error> {
        let dated = |entry: &DirEntry| (modified(&entry.path()).unwrap_or(SystemTime::UNIX_EPOCH), entry.path());
        let mut saves: Vec<_> = self.unsaved().games().collect();
        // A folder that cannot be read must not hide the games that are unsaved because of it.
        let files = self.save_files().or_else(|error| if saves.is_empty() { Err(error) } else { Ok(Vec::new()) })?;
        saves.extend(files.iter().map(dated).filter(|(_, path)| self.unsaved().game(path).is_none()));
        // A file server's clock may be ahead of ours, and every save stamps the folder of drafts with it.
        let now = SystemTime::now().max(modified(&self.saves_folder().join(".work")).unwrap_or(SystemTime::UNIX_EPOCH));
        let is_past = |time: &SystemTime| *time <= now + CLOCK_STEP;
        saves.sort_unstable_by(|(a_time, a), (b_time, b)| {
            let (a, b) = (a.as_os_str(), b.as_os_str());
            (is_past(b_time), b_time, b.len(), b).cmp(&(is_past(a_time), a_time, a.len(), a))
        });
        Ok(saves)
    }
}

pub(super) fn id_of(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

fn modified(path: &Path) -> Option<SystemTime> {
    path.metadata().and_then(|about| about.modified()).ok()
}

fn load(path: &Path) -> Result<Game, Error> {
    read_save(&json::read(path)?).map_err(|fault| fault.of(path))
}

fn summarise(game: Game, path: PathBuf, saved_at: SystemTime) -> Summary {
    Summary {
        id: id_of(&path),
        path,
        saved_at,
        level: game.level,
        practises: game.practises,
        elapsed: game.elapsed(),
        solved: game.is_solved(),
        puzzle: puzzle_line::write(game.start()),
        grid: puzzle_line::write_cells(game.sheet().values()),
        sheet: game.sheet().clone(),
        moves: game.played(),
        hints: game.hint_requests().len(),
        title: game.title,
    }
}
