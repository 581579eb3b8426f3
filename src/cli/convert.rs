//! `convert`. Only the converted puzzles go to the output: what went wrong goes to standard error.

use std::fs::File;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::{ValueEnum, value_parser};
use serde_json::json;

use super::batch::{self, map_puzzles};
use super::destination::{self, Destination};
use super::input::{Input, path_name};
use super::item::{Item, Stand};
use super::output::{Outcome, Output, refuse, warn};
use crate::budget::Budget;
use crate::formats::pdf::{self, Printed};
use crate::formats::{Credits, Fault, TextFormat, Understood, puzzle_line, svg};
use crate::picture::{page, pixels};
use crate::search::Verdict;
use crate::{game, logic};

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Format {
    /// One line for each puzzle
    Line,
    /// Rows and borders
    Grid,
    /// Every candidate, as forums show them
    Marks,
    /// One line with entries and struck-out candidates; ordinary 9x9 only
    Library,
    /// Rows for a spreadsheet
    Csv,
    /// A link with entries and candidates: to SudokuWiki for ordinary 9x9, and otherwise to SudokuPad
    Link,
    /// A SudokuPad link with the clues, the title, entries and candidates
    Sudokupad,
    /// Pages for printing
    Pdf,
    /// A picture of one puzzle
    Png,
    /// The same, as SVG
    Svg,
}

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    input: Input,
    /// The format to write
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    to: Format,
    /// Write to this file. The input itself is replaced only if nothing of it is lost, and a save never is
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// For a PDF: puzzles on each page, from 1 to 6 [default: 1]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=pdf::MOST_PER_PAGE as i64))]
    per_page: Option<u8>,
    /// For a PDF: add the solutions at the end
    #[arg(long)]
    solutions: bool,
}

pub fn run(output: &Output, options: &Options) -> Result<Outcome> {
    let format = match options.to {
        Format::Line => Some(TextFormat::Line),
        Format::Grid => Some(TextFormat::Grid),
        Format::Marks => Some(TextFormat::Marks),
        Format::Library => Some(TextFormat::Library),
        Format::Csv => Some(TextFormat::Csv),
        Format::Link => Some(TextFormat::Link),
        Format::Sudokupad => Some(TextFormat::SudokuPad),
        Format::Pdf | Format::Png | Format::Svg => None,
    };
    let path = options.output.as_deref().filter(|&path| path != Path::new("-"));
    let has_pages = options.per_page.is_some() || options.solutions;
    ensure!(options.to == Format::Pdf || !has_pages, "--per-page and --solutions are for --to pdf");
    if format.is_none() {
        let name = if options.to == Format::Pdf { "a PDF" } else { "a picture" };
        ensure!(!output.is_json(), "{name} cannot be written as JSON");
        ensure!(path.is_some() || !io::stdout().is_terminal(), "{name} is not for a terminal: add --output FILE");
    }
    let convert = |input: &Input, sink: &mut dyn Write| match format {
        Some(format) => to_text(output, input, format, sink),
        None if options.to == Format::Pdf => to_pdf(output, input, options, sink),
        None => to_picture(input, options.to, sink),
    };
    match path {
        Some(path) => {
            to_file(path, &options.input, convert).with_context(|| format!("{} is not written", path_name(path)))
        }
        None => convert(&options.input, &mut io::stdout().lock()).map(Written::outcome),
    }
}

#[derive(Default)]
struct Written {
    written: usize,
    failed: usize,
}

impl Written {
    fn fail(&mut self, line: usize, cause: &dyn std::fmt::Display) -> io::Result<()> {
        self.failed += 1;
        warn(&format!("line {line}: {cause}"))
    }

    fn outcome(self) -> Outcome {
        if self.failed == 0 { Outcome::Fine } else { Outcome::Trouble }
    }
}

/// The file may be the input, and a failure leaves it as it was.
fn to_file(
    path: &Path,
    input: &Input,
    convert: impl FnOnce(&Input, &mut dyn Write) -> Result<Written>,
) -> Result<Outcome> {
    if destination::is_stream(path) {
        return convert(input, &mut File::options().append(true).open(path)?).map(Written::outcome);
    }
    let mut destination = Destination::new(path)?;
    let may_be_input = destination.exists() && input.is_pipe();
    let input = &if may_be_input { input.kept()? } else { input.clone() };
    let tally = convert(input, &mut destination.gathered)?;
    let unconverted = (tally.failed > 0 && may_be_input).then_some("not all of the input was converted");
    if let Some(loss) = destination.loss(input)?.or(unconverted) {
        let name = path_name(path);
        return refuse(&format!("{name} is left as it was, since {loss}: name a new file"));
    }
    if tally.written > 0 {
        destination.replace()?;
    }
    Ok(tally.outcome())
}

const NOTES_LEFT_OUT: &str = "notes that rule nothing out, and digits that the link does not show, are left out";

struct Converted {
    text: String,
    omitted: Option<&'static str>,
}

fn to_text(output: &Output, input: &Input, format: TextFormat, sink: &mut dyn Write) -> Result<Written> {
    let convert = |item: Item| -> Result<Converted, Fault> {
        let (position, credits) =
            (&item.position, Credits { title: item.title.as_deref(), setter: item.setter.as_deref() });
        let is_plain = position.rules().is_classic() && format.omits(position, credits).is_none();
        let format = if format == TextFormat::Link && !is_plain { TextFormat::SudokuPad } else { format };
        let mut text = format.write_with(position, credits)?;
        let omitted = format.omits(position, credits).or(item.has_more.then_some(NOTES_LEFT_OUT));
        if output.is_json() {
            let mut fields = json!({"puzzle": puzzle_line::write(position), "text": text, "omitted": omitted});
            item.describe(&mut fields);
            text = fields.to_string();
        }
        Ok(Converted { text, omitted })
    };
    let (mut sink, mut tally, mut has_warned) = (BufWriter::with_capacity(1 << 16, sink), Written::default(), false);
    map_puzzles(output, input, convert, |results| {
        for (line, result) in results {
            match result {
                Ok(Converted { text, omitted }) => {
                    if let Some(omitted) = omitted.filter(|_| !has_warned && !output.is_json()) {
                        has_warned = true;
                        warn(&format!("note, from line {line} on: {omitted}"))?;
                    }
                    let is_parted = tally.written > 0 && !format.is_one_line() && !output.is_json();
                    writeln!(sink, "{}{text}", if is_parted { "\n" } else { "" })?;
                    tally.written += 1;
                }
                Err(fault) if output.is_json() => {
                    tally.failed += 1;
                    writeln!(sink, "{}", batch::unreadable(output, line, &fault).text)?;
                }
                Err(fault) => tally.fail(line, &fault)?,
            }
        }
        Ok(sink.flush()?)
    })?;
    Ok(tally)
}

fn to_picture(input: &Input, format: Format, sink: &mut dyn Write) -> Result<Written> {
    let (mut entries, mut tally) = (input.open()?, Written::default());
    let entry = entries.next().context(batch::NO_PUZZLE)??;
    let line = entry.line;
    match Item::read(entry, Stand::AsPlayed) {
        Ok(Item { position, title, setter, .. }) => {
            let prose = setter.as_ref().and_then(|setter| setter.own_words(position.rules().shape()));
            let scene = page::position(&position, prose);
            sink.write_all(&match format {
                Format::Png => pixels::png(&scene, position.rules().size()),
                _ => svg::write(&scene, title.as_deref().unwrap_or("Sudoku")).into_bytes(),
            })?;
            sink.flush()?;
            tally.written = 1;
        }
        Err(fault) => tally.fail(line, &fault)?,
    }
    if let Some(next) = entries.next() {
        tally.fail(next?.line, &"a picture holds one puzzle, so this one and any after it are left out")?;
    }
    Ok(tally)
}

/// A caption is not worth more work than this. The hardest puzzles go without their level.
const RATING_EFFORT: u64 = Budget::LOGIC / 100;

fn to_pdf(output: &Output, input: &Input, options: &Options, sink: &mut dyn Write) -> Result<Written> {
    let prepare = |item: Item| {
        let is_understood = item.understood().is_none_or(|understood| understood == Understood::Fully);
        let Item { title, position, setter, .. } = item;
        let (solution, rating) = match game::posed(&position, &Budget::new(Budget::SEARCH)) {
            Ok((puzzle, Verdict::Unique(grid))) if is_understood => {
                (Some(grid), logic::rate(&puzzle, &Budget::new(RATING_EFFORT)).ok().flatten())
            }
            _ => (setter.as_ref().and_then(|setter| setter.whole_solution()), None),
        };
        let parts: Vec<&str> = rating.map(|rating| rating.level.name()).into_iter().chain(title.as_deref()).collect();
        Ok(Printed {
            marks: Vec::new(),
            telling: None,
            caption: parts.join("  ·  "),
            prose: setter.and_then(|setter| setter.own_words(position.rules().shape()).map(str::to_owned)),
            position,
            solution: solution.filter(|_| options.solutions),
        })
    };
    let (mut puzzles, mut tally) = (Vec::new(), Written::default());
    map_puzzles(output, input, prepare, |results| {
        for (line, result) in results {
            match result {
                Ok(mut printed) => {
                    if options.solutions && printed.solution.is_none() {
                        tally.fail(line, &"no single solution was found, so the puzzle is printed without one")?;
                    }
                    let missing =
                        pdf::missing_letters(&(printed.caption.clone() + printed.prose.as_deref().unwrap_or_default()));
                    if !missing.is_empty() {
                        let note = format!("the PDF's font lacks \"{missing}\", so ? stands in its place");
                        warn(&format!("note, line {line}: {note}"))?;
                    }
                    printed.caption = format!("{}.  {}", puzzles.len() + 1, printed.caption);
                    puzzles.push(printed);
                }
                Err(fault) => tally.fail(line, &fault)?,
            }
        }
        ensure!(puzzles.len() <= pdf::MOST_PUZZLES, "the limit for one PDF is {} puzzles", pdf::MOST_PUZZLES);
        Ok(())
    })?;
    if !puzzles.is_empty() {
        sink.write_all(&pdf::write(&puzzles, options.per_page.map_or(1, usize::from)))?;
        sink.flush()?;
    }
    Ok(Written { written: puzzles.len(), ..tally })
}
