//! How results are printed: as JSON, as plain lines for a pipe, or drawn for a terminal.

use std::io::{self, IsTerminal, Write};
use std::num::NonZeroU16;

use anyhow::Result;
use serde::Serialize;

use crate::formats::printable;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    Fine,
    /// Some puzzle was unreadable, had no or several solutions, or was left unsolved.
    Trouble,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    Json,
    Pipe,
    Terminal { colour: bool },
}

pub struct Output {
    pub style: Style,
    pub threads: Option<NonZeroU16>,
}

/// What one item of a command prints, without the final newline.
pub struct Record {
    pub text: String,
    pub outcome: Outcome,
}

impl Record {
    pub fn text(text: String) -> Self {
        Self { text, outcome: Outcome::Fine }
    }

    pub fn json(value: &impl Serialize) -> Self {
        Self::text(serde_json::to_string(value).expect("records have only strings for keys"))
    }

    #[must_use]
    pub fn fine_if(self, fine: bool) -> Self {
        Self { outcome: if fine { self.outcome } else { Outcome::Trouble }, ..self }
    }
}

impl Output {
    pub fn new(json: bool, threads: Option<NonZeroU16>) -> Self {
        let style = match (json, io::stdout().is_terminal()) {
            (true, _) => Style::Json,
            (_, false) => Style::Pipe,
            (_, true) => Style::Terminal { colour: std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty()) },
        };
        Self { style, threads }
    }

    pub fn is_json(&self) -> bool {
        self.style == Style::Json
    }

    /// Prints records, and gives the worst of their outcomes.
    pub fn print(&self, records: impl IntoIterator<Item = Record>) -> Result<Outcome> {
        let mut stdout = io::BufWriter::with_capacity(1 << 16, io::stdout().lock());
        let mut outcome = Outcome::Fine;
        for record in records {
            writeln!(stdout, "{}", record.text)?;
            outcome = outcome.max(record.outcome);
        }
        stdout.flush()?;
        Ok(outcome)
    }
}

/// Writes to standard error, where `eprintln!` would panic if the terminal has gone. The message may quote a file's
/// name or its contents.
pub fn warn(message: &str) -> io::Result<()> {
    let lines: Vec<_> = message.split('\n').map(|line| printable(line, usize::MAX)).collect();
    writeln!(io::stderr(), "pencilmark: {}", lines.join("\n"))
}

pub fn refuse(reason: &str) -> Result<Outcome> {
    warn(reason)?;
    Ok(Outcome::Trouble)
}
