//! `techniques`, and the options that name techniques and levels.

use anyhow::Result;
use serde_json::json;

use super::output::{Outcome, Output, Record};
use crate::step::{Level, Technique, Techniques};

#[derive(clap::Args)]
pub struct Only {
    /// Use only these technique ids and levels, with commas between
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = technique_or_level)]
    only: Vec<Techniques>,
}

impl Only {
    pub fn techniques(&self) -> Techniques {
        self.only.iter().copied().reduce(|all, more| all | more).unwrap_or(Techniques::ALL)
    }
}

pub fn technique(id: &str) -> Result<Technique, String> {
    Technique::from_id(id.trim())
        .ok_or_else(|| "there is no such technique; `pencilmark techniques` lists them".to_owned())
}

pub fn level(id: &str) -> Result<Level, String> {
    Level::from_id(id.trim()).ok_or_else(|| format!("the levels are {}", Level::ALL.map(Level::id).join(", ")))
}

fn technique_or_level(id: &str) -> Result<Techniques, String> {
    level(id).map(Techniques::of_level).or_else(|_| technique(id).map(Techniques::only))
}

pub fn list(output: &Output) -> Result<Outcome> {
    output.print(Technique::ALL.iter().map(|technique| {
        let (id, name, level, score) = (technique.id(), technique.name(), technique.level().id(), technique.score());
        if output.is_json() {
            Record::json(&json!({"id": id, "name": name, "level": level, "rating": score.as_f64()}))
        } else {
            Record::text(format!("{id:<20} {level:<8}{:>4}  {name}", score.to_string()))
        }
    }))
}
