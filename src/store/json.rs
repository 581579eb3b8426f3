//! Versioned JSON: an object that opens with its `format` and `version`.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::ser::{Formatter, Serializer};

use super::lock::FileLock;
use super::{Disk, Error, FileFault};

/// Room for about 200,000 moves.
pub(super) const MAX_BYTES: usize = 16 << 20;

/// A kind of file, and the latest version of it.
#[derive(Clone, Copy, Serialize)]
pub(super) struct Format {
    #[serde(rename = "format")]
    pub name: &'static str,
    pub version: u64,
}

impl Format {
    pub fn parse<T: DeserializeOwned>(self, text: &[u8]) -> Result<T, FileFault> {
        #[derive(Deserialize)]
        #[serde(expecting = "an object")]
        struct Header {
            format: String,
            version: u64,
        }
        if text.len() > MAX_BYTES {
            return Err(FileFault::Damaged(too_large()));
        }
        let text = without_preamble(text);
        // The header is read alone first, since a newer file may have any other fields at all.
        match serde_json::from_slice(text)? {
            Header { format, .. } if format != self.name => {
                Err(FileFault::Damaged(format!("its format is {format:?}, not {:?}", self.name)))
            }
            Header { version: 0, .. } => Err(FileFault::Damaged("there is no version 0".to_owned())),
            Header { version, .. } if version > self.version => {
                Err(FileFault::Newer { found: version, known: self.version })
            }
            Header { .. } => Ok(serde_json::from_slice(text)?),
        }
    }

    pub fn print<T: Serialize>(self, body: &T) -> io::Result<Vec<u8>> {
        #[derive(Serialize)]
        struct Whole<'a, T> {
            #[serde(flatten)]
            header: Format,
            #[serde(flatten)]
            body: &'a T,
        }
        let mut text = Vec::new();
        Whole { header: self, body }.serialize(&mut Serializer::with_formatter(&mut text, Layout::default()))?;
        text.push(b'\n');
        // Better to keep the last file than to write one that could not be read back.
        if text.len() > MAX_BYTES { Err(io::Error::other(too_large())) } else { Ok(text) }
    }

    pub fn write<T: Serialize>(self, disk: Disk, lock: &FileLock, body: &T) -> Result<(), Error> {
        lock.write(disk, &self.print(body).map_err(Error::io("write", lock.path()))?)
    }
}

fn too_large() -> String {
    format!("it is larger than the limit of {} MiB", MAX_BYTES >> 20)
}

/// Skips white space, and the byte order mark that some editors add.
pub(super) fn without_preamble(text: &[u8]) -> &[u8] {
    text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text).trim_ascii_start()
}

/// Reads enough of a file for [`Format::parse`] to accept it or to find it too large.
pub(super) fn read(path: &Path) -> Result<Vec<u8>, Error> {
    read_start(path, MAX_BYTES + 1)
}

pub(super) fn read_start(path: &Path, bytes: usize) -> Result<Vec<u8>, Error> {
    let attempt = || {
        // Opening a pipe could wait for ever.
        let metadata = fs::metadata(path)?;
        if !metadata.is_file() {
            return Err(io::Error::other("it is not an ordinary file"));
        }
        let mut text = Vec::with_capacity(metadata.len().min(bytes as u64) as usize);
        File::open(path)?.take(bytes as u64).read_to_end(&mut text)?;
        Ok(text)
    };
    attempt().map_err(Error::io("read", path))
}

/// A line for each item of the two outer levels, and anything deeper run together: one move to a line.
#[derive(Default)]
struct Layout {
    depth: usize,
    has_items: bool,
}

impl Layout {
    const BROKEN_LEVELS: usize = 2;

    fn open<W: Write + ?Sized>(&mut self, out: &mut W, bracket: char) -> io::Result<()> {
        self.depth += 1;
        self.has_items = false;
        write!(out, "{bracket}")
    }

    fn close<W: Write + ?Sized>(&mut self, out: &mut W, bracket: char) -> io::Result<()> {
        self.depth -= 1;
        if self.has_items && self.depth < Self::BROKEN_LEVELS {
            write!(out, "\n{:indent$}", "", indent = 2 * self.depth)?;
        }
        self.has_items = true;
        write!(out, "{bracket}")
    }
}

impl Formatter for Layout {
    fn begin_array<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.open(out, '[')
    }

    fn begin_array_value<W: Write + ?Sized>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        self.has_items = true;
        match (self.depth <= Self::BROKEN_LEVELS, first) {
            (true, _) => write!(out, "{}\n{:indent$}", if first { "" } else { "," }, "", indent = 2 * self.depth),
            (false, true) => Ok(()),
            (false, false) => out.write_all(b", "),
        }
    }

    fn end_array<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.close(out, ']')
    }

    fn begin_object<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.open(out, '{')
    }

    fn begin_object_key<W: Write + ?Sized>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        self.begin_array_value(out, first)
    }

    fn begin_object_value<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        out.write_all(b": ")
    }

    fn end_object<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.close(out, '}')
    }
}
