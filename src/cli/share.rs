//! `--png` and `--svg`. Only the picture goes to standard output.

use std::io::{self, IsTerminal, Write};

use anyhow::{Context, Result, ensure};
use serde_json::json;

use super::batch::NO_PUZZLE;
use super::input::Input;
use super::item::{Item, Stand};
use super::output::{Outcome, Output, Record, refuse};
use super::trouble::Trouble;
use crate::board::Position;
use crate::formats::{Understood, svg};
use crate::picture::{Telling, page, pixels};

#[derive(Clone, Copy, clap::Args)]
pub struct PictureFlags {
    /// Draw the answer for the first puzzle as an SVG picture
    #[arg(long, conflicts_with = "png")]
    svg: bool,
    /// Draw it as a PNG picture
    #[arg(long)]
    png: bool,
}

/// What a command has to draw, and what is amiss, whether or not that leaves anything to draw.
#[derive(Default)]
pub struct Drawn {
    pub told: Option<(Position, Telling)>,
    pub trouble: Option<String>,
}

impl PictureFlags {
    pub fn is_wanted(self) -> bool {
        self.svg || self.png
    }

    pub fn print(self, output: &Output, input: &Input, answer: impl FnOnce(&Item) -> Result<Drawn>) -> Result<Outcome> {
        ensure!(!self.png || !output.is_json(), "a PNG cannot be written as JSON");
        ensure!(!self.png || !io::stdout().is_terminal(), "a PNG is not for a terminal: add > FILE");
        let entry = input.open()?.next().context(NO_PUZZLE)??;
        let line = entry.line;
        let Drawn { told, trouble } = match Item::read(entry, Stand::AsPlayed) {
            Ok(item) if item.understood() == Some(Understood::No) => {
                return refuse(&format!("line {line}: {}", Trouble::OtherRules));
            }
            Ok(item) => answer(&item)?,
            Err(fault) => return refuse(&format!("line {line}: {fault}")),
        };
        if let Some((position, telling)) = told {
            let scene = page::told(&position, &telling);
            if self.png {
                io::stdout().write_all(&pixels::png(&scene, position.rules().size()))?;
            } else {
                let svg = svg::write(&scene, &telling.title);
                output.print([if output.is_json() {
                    Record::json(&json!({"svg": svg}))
                } else {
                    Record::text(svg)
                }])?;
            }
        }
        trouble.map_or(Ok(Outcome::Fine), |trouble| refuse(&format!("line {line}: {trouble}")))
    }
}
