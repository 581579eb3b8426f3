//! Where puzzles come from: a file, the argument itself, or standard input.

use std::fs::File;
use std::io::{self, Cursor, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};

use crate::formats::{Entry, Reader, printable};

/// After this long with no more input, a grid is taken to be whole.
const PAUSE: Duration = Duration::from_millis(400);

#[derive(clap::Args)]
pub struct Input {
    /// A file, the puzzle's own text, or - for standard input
    #[arg(value_name = "INPUT", allow_hyphen_values = true, value_parser = not_an_option)]
    pub source: Option<PathBuf>,
}

/// A puzzle may begin with `-` for a blank, so hyphens are let through, and a mistyped option is caught here.
fn not_an_option(text: &str) -> Result<PathBuf, &'static str> {
    let is_option = text.starts_with('-') && text.trim_start_matches('-').starts_with(|c: char| c.is_ascii_lowercase());
    if is_option && !text.contains('\n') { Err("there is no such option") } else { Ok(text.into()) }
}

impl Input {
    /// Reads a terminal on this thread, and so no further than it is asked to: the keys after that are for the game.
    pub fn open_for_one(&self) -> Result<Reader<Box<dyn Read>>> {
        let is_typed = self.source.as_deref() == Some(Path::new("-")) && io::stdin().is_terminal();
        if is_typed { Ok(Reader::new(Box::new(io::stdin()))) } else { self.open() }
    }

    pub fn open(&self) -> Result<Reader<Box<dyn Read>>> {
        Ok(Reader::new(match self.source.as_deref() {
            None if io::stdin().is_terminal() => bail!("no puzzle: give a file, the puzzle's text, or - to type one"),
            None => Box::new(Pausing::new(io::stdin())),
            Some(path) if path == Path::new("-") => Box::new(Pausing::new(io::stdin())),
            Some(path) if path.exists() || looks_like_a_path(path) => {
                let name = printable(&path.to_string_lossy(), 200);
                ensure!(!path.is_dir(), "{name} is a folder, not a file");
                let file = File::open(path).with_context(|| format!("cannot open {name}"))?;
                if path.is_file() { Box::new(file) } else { Box::new(Pausing::new(file)) }
            }
            Some(text) => Box::new(Cursor::new(text.to_string_lossy().into_owned())),
        }))
    }

    /// In bytes, if the input is a regular file.
    pub fn length(&self) -> Option<u64> {
        Some(self.source.as_deref().filter(|path| path.is_file())?.metadata().ok()?.len())
    }
}

/// Says what the solver cannot know of a hand-set puzzle.
pub fn warn(entry: &Entry) {
    if let Some(warning) = entry.warning() {
        let indented = warning.replace("\n\n", "\n").replace('\n', "\n    ");
        // With nowhere to warn, the answers are still wanted.
        let _ = writeln!(io::stderr(), "pencilmark: warning, line {}: {indented}", entry.line);
    }
}

/// Whether text that names no file was meant to: it is one line, with no puzzle in it.
fn looks_like_a_path(path: &Path) -> bool {
    let text = path.to_string_lossy();
    let is_name = !text.contains('\n') && text.contains(|c: char| c.is_alphabetic() || c == '/');
    is_name && Reader::new(text.as_bytes()).next().is_none()
}

/// A pipe or a terminal, read on a thread of its own so that a pause can be noticed. Each pause fails one read with
/// `TimedOut`, which is the [`Reader`]'s cue to give up what it has.
struct Pausing {
    chunks: Receiver<io::Result<Vec<u8>>>,
    chunk: Cursor<Vec<u8>>,
    paused: bool,
    /// No pause is reported while a byte order mark may still be coming.
    bytes_read: usize,
}

impl Pausing {
    fn new(mut input: impl Read + Send + 'static) -> Self {
        let (sender, chunks) = mpsc::sync_channel(4);
        thread::spawn(move || {
            let mut buffer = vec![0; 1 << 16];
            loop {
                let chunk = input.read(&mut buffer).map(|count| buffer[..count].to_vec());
                let is_last = chunk.as_ref().map_or_else(|e| e.kind() != io::ErrorKind::Interrupted, Vec::is_empty);
                if sender.send(chunk).is_err() || is_last {
                    return;
                }
            }
        });
        Self { chunks, chunk: Cursor::default(), paused: false, bytes_read: 0 }
    }
}

impl Read for Pausing {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.chunk.position() >= self.chunk.get_ref().len() as u64 {
            let next = if self.paused || self.bytes_read < 3 {
                self.chunks.recv().map_err(Into::into)
            } else {
                self.chunks.recv_timeout(PAUSE)
            };
            self.paused = matches!(next, Err(RecvTimeoutError::Timeout));
            match next {
                Ok(chunk) => self.chunk = Cursor::new(chunk?),
                Err(RecvTimeoutError::Timeout) => return Err(io::ErrorKind::TimedOut.into()),
                Err(RecvTimeoutError::Disconnected) => return Ok(0),
            }
        }
        self.chunk.read(buffer).inspect(|&count| self.bytes_read = self.bytes_read.saturating_add(count))
    }
}
