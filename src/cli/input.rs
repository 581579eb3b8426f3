//! Where puzzles come from: a file, the argument itself, or standard input.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use crate::formats::Reader;

#[derive(clap::Args)]
pub struct Input {
    /// A file, the puzzle's own text, or - for standard input
    #[arg(value_name = "INPUT", allow_hyphen_values = true, value_parser = not_an_option)]
    pub source: Option<PathBuf>,
}

/// A puzzle may begin with `-` for a blank, so hyphens are let through, and a mistyped option is caught here.
fn not_an_option(text: &str) -> Result<PathBuf, &'static str> {
    let is_option = text.starts_with('-') && text.trim_start_matches('-').starts_with(|c: char| c.is_ascii_lowercase());
    if is_option { Err("there is no such option") } else { Ok(text.into()) }
}

impl Input {
    pub fn open(&self) -> Result<Reader<Box<dyn BufRead>>> {
        Ok(Reader::new(match self.source.as_deref() {
            None if io::stdin().is_terminal() => bail!("no puzzle: give a file, the puzzle's text, or - to type one"),
            None => Box::new(io::stdin().lock()),
            Some(path) if path == Path::new("-") => Box::new(io::stdin().lock()),
            Some(path) if path.exists() || looks_like_a_path(path) => {
                let file = File::open(path).with_context(|| format!("cannot open {}", path.display()))?;
                Box::new(BufReader::new(file))
            }
            Some(text) => Box::new(Cursor::new(text.to_string_lossy().into_owned())),
        }))
    }
}

fn looks_like_a_path(path: &Path) -> bool {
    let text = path.to_string_lossy();
    let cell_like = text.chars().filter(|c| c.is_ascii_digit() || ".xX_*-".contains(*c)).count();
    !text.contains(['\n', '=', ':']) && text.contains(char::is_lowercase) && cell_like * 2 < text.len() + 8
}
