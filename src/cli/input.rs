//! Where puzzles come from: a file, the argument itself, or standard input.

use std::fs::File;
use std::io::{self, Cursor, IsTerminal, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};

use crate::formats::{Reader, printable};

#[derive(Clone, clap::Args)]
pub struct Input {
    /// A file or a picture, the puzzle's own text, or - for standard input
    #[arg(value_name = "INPUT", allow_hyphen_values = true, value_parser = not_an_option)]
    pub source: Option<PathBuf>,
    /// Take each line as a whole puzzle, and answer it at once
    #[arg(long)]
    line_buffered: bool,
    /// All that a pipe held, which is read in its place.
    #[arg(skip)]
    copy: Option<Arc<File>>,
}

/// A puzzle may begin with `-` for a blank, so hyphens are let through, and a mistyped option is caught here.
fn not_an_option(text: &str) -> Result<PathBuf, &'static str> {
    let is_option = text.starts_with('-') && text.trim_start_matches('-').starts_with(|c: char| c.is_ascii_lowercase());
    if is_option && !text.contains('\n') { Err("there is no such option") } else { Ok(text.into()) }
}

impl Input {
    pub fn open(&self) -> Result<Reader<Box<dyn Read>>> {
        Ok(Reader::new(self.bytes()?).by_lines(self.line_buffered))
    }

    pub fn bytes(&self) -> Result<Box<dyn Read>> {
        if let Some(mut copy) = self.copy.clone() {
            copy.rewind()?;
            return Ok(Box::new(copy));
        }
        Ok(match self.source.as_deref() {
            None if io::stdin().is_terminal() => bail!("no puzzle: give a file, the puzzle's text, or - to type one"),
            None => Box::new(io::stdin()),
            Some(path) if path == Path::new("-") => {
                if io::stdin().is_terminal() && !self.line_buffered {
                    let end = if cfg!(windows) { "Ctrl+Z and Enter" } else { "Ctrl+D" };
                    writeln!(io::stderr(), "Type or paste the puzzle, and end with {end}.")?;
                }
                Box::new(io::stdin())
            }
            Some(path) if path.exists() || looks_like_a_path(path) => {
                let name = path_name(path);
                ensure!(!path.is_dir(), "{name} is a folder, not a file");
                Box::new(File::open(path).with_context(|| format!("cannot open {name}"))?)
            }
            Some(text) => Box::new(Cursor::new(text.to_string_lossy().into_owned())),
        })
    }

    /// Whether it is a pipe, which does not say where its bytes came from and can be read just once.
    pub fn is_pipe(&self) -> bool {
        self.source.as_deref().is_none_or(|path| path == Path::new("-") || path.exists() && !path.is_file())
    }

    /// The same input, in a form that can be read again.
    pub fn kept(&self) -> Result<Self> {
        let mut copy = tempfile::tempfile()?;
        io::copy(&mut self.bytes()?, &mut copy)?;
        Ok(Self { copy: Some(Arc::new(copy)), ..self.clone() })
    }

    /// In bytes, if the input is a regular file.
    pub fn length(&self) -> Option<u64> {
        Some(self.source.as_deref().filter(|path| path.is_file())?.metadata().ok()?.len())
    }
}

/// A file's name, for a message.
pub fn path_name(path: &Path) -> String {
    printable(&path.to_string_lossy(), 200)
}

/// Whether text that names no file was meant to: it is one line, with no puzzle in it.
fn looks_like_a_path(path: &Path) -> bool {
    let text = path.to_string_lossy();
    let is_name = !text.contains('\n') && text.contains(|c: char| c.is_alphabetic() || c == '/');
    is_name && Reader::new(text.as_bytes()).next().is_none()
}
