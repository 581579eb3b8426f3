//! `learn`.

use std::path::PathBuf;

use anyhow::Result;
use serde_json::json;

use super::output::{Outcome, Output, Record, Style};
use super::play;
use crate::learn::course::{CHAPTERS, Topic};
use crate::learn::progress::Progress;
use crate::store::Store;
use crate::tui::Start;

#[derive(clap::Args)]
pub struct Options {
    /// A lesson's id; a technique's lesson has the technique's
    #[arg(value_name = "ID", value_parser = lesson)]
    lesson: Option<Topic>,
}

fn lesson(id: &str) -> Result<Topic, String> {
    Topic::named(id.trim()).ok_or_else(|| "there is no such lesson; `pencilmark learn --json` lists them".to_owned())
}

pub fn run(output: &Output, data_dir: Option<PathBuf>, &Options { lesson }: &Options) -> Result<Outcome> {
    if let Style::Terminal { .. } = output.style {
        return play::open(data_dir, Start::Learn(lesson));
    }
    let progress: Progress = Store::open(data_dir)?.load()?;
    let record = |topic: Topic| {
        let (id, title, chapter) = (topic.id(), topic.title(), CHAPTERS[topic.chapter()].name);
        let (questions, read) = (topic.lesson()?.questions(), topic.is_read(&progress));
        Ok(if output.is_json() {
            let teaches: Vec<_> = topic.teaches().iter().map(|technique| technique.id()).collect();
            Record::json(&json!({
                "id": id, "title": title, "chapter": chapter, "questions": questions, "read": read, "teaches": teaches,
            }))
        } else {
            Record::text(format!("{id:<22} {chapter:<20} {:<8}{title}", if read { "read" } else { "unread" }))
        })
    };
    let topics = Topic::all().filter(|&topic| lesson.is_none_or(|wanted| wanted == topic));
    output.print(topics.map(record).collect::<Result<Vec<_>>>()?)
}
