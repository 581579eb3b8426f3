//! `scan`: what is read from a picture, clashes and all.

use std::io::Read;

use anyhow::Result;
use serde_json::{Value, json};

use super::input::Input;
use super::output::{Outcome, Output, Record, Style};
use super::{draw, json};
use crate::board::{Cell, Notation, Rules};
use crate::formats::puzzle_line;
use crate::scan::{self, Scan};

pub fn run(output: &Output, input: &Input) -> Result<Outcome> {
    let mut bytes = Vec::new();
    input.bytes()?.take(scan::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    let (scan, rules) = (scan::read(&bytes)?, Rules::classic());
    let record = match output.style {
        Style::Json => Record::json(&fields(&scan, &rules)),
        Style::Pipe => Record::text(digits(&scan) + &remarks(&scan, &rules, "# ")),
        Style::Terminal { colour } => {
            Record::text(draw::scan(&scan, &rules, colour).trim_end().to_owned() + &remarks(&scan, &rules, ""))
        }
    };
    output.print([record])
}

fn digits(scan: &Scan) -> String {
    puzzle_line::write_cells(scan.readings().map(|(_, reading)| reading.digit))
}

fn fields(scan: &Scan, rules: &Rules) -> Value {
    let confidence = scan.readings().map(|(_, reading)| (f64::from(reading.confidence) * 100.0).round() / 100.0);
    json!({
        "digits": digits(scan),
        "givens": puzzle_line::write_cells(scan.givens()),
        "marks": json::candidates(rules, &scan.marks().collect::<Vec<_>>()),
        "doubtful": scan.doubtful().map(|cell| json::cell(rules, cell)).collect::<Vec<_>>(),
        "confidence": confidence.collect::<Vec<_>>(),
    })
}

/// A line each for the entries, the marks and the doubts, where there are any.
fn remarks(scan: &Scan, rules: &Rules, lead: &str) -> String {
    let name = |cell: Cell| rules.cell_name(cell, Notation::RowColumn);
    let entries = scan.entries().map(|entry| format!("{}={}", name(entry.cell), entry.digit));
    let marks: Vec<_> = scan.marks().collect();
    let marks = marks.chunk_by(|a, b| a.cell == b.cell).map(|marks| {
        format!("{}={}", name(marks[0].cell), marks.iter().map(|mark| mark.digit.symbol()).collect::<String>())
    });
    let lines: [(&str, Vec<String>); 3] =
        [("Entries", entries.collect()), ("Marks", marks.collect()), ("In doubt", scan.doubtful().map(name).collect())];
    let lines = lines.iter().filter(|(_, words)| !words.is_empty());
    lines.map(|(title, words)| format!("\n{lead}{title}: {}", words.join(" "))).collect()
}
