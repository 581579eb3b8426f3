//! `knights`.

use std::path::PathBuf;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use indicatif::{ProgressBar, ProgressFinish};
use num_bigint::BigInt;
use serde_json::{Map, Value, json};

use super::output::{Outcome, Output, Record, Style};
use crate::budget::{Budget, Handle};
use crate::knights::{self, Board, Derivation, Piece, Pieces, Question, Script, grouped};
use crate::tui::Start;

#[derive(clap::Args, Default, PartialEq)]
pub struct Options {
    /// knight, king, queen, rook, bishop, camel, zebra, wazir or fers [default: knight]
    #[arg(long, value_name = "P")]
    piece: Option<Piece>,
    /// Rows and columns [default: 8x8]
    #[arg(long, value_name = "MxN", conflicts_with = "formula")]
    board: Option<Board>,
    /// How many pieces: a number, armies such as 2,2, or all [default: 4]
    #[arg(short = 'k', value_name = "K")]
    pieces: Option<Pieces>,
    /// Count as one the placements that differ only by rotation or reflection
    #[arg(long)]
    distinct: bool,
    /// Derive the polynomial in n that gives the count on n x n
    #[arg(long)]
    formula: bool,
    /// Show inclusion-exclusion term by term, for -k 4 or -k 2,2
    #[arg(long, conflicts_with = "formula")]
    derive: bool,
    /// Time the counts that the manual lists, and check their answers
    #[arg(long, hide = true, conflicts_with_all = ["piece", "board", "pieces", "distinct", "formula", "derive"])]
    benchmark: bool,
}

pub fn run(output: &Output, data_dir: Option<PathBuf>, options: &Options) -> Result<Outcome> {
    if *options == Options::default() && !output.is_json() {
        return super::play::open(data_dir, Start::Knights);
    }
    if options.benchmark {
        return benchmark(output);
    }
    let usual = Question::default();
    let question = Question {
        piece: options.piece.unwrap_or(usual.piece),
        board: options.board.unwrap_or(usual.board),
        pieces: options.pieces.clone().unwrap_or(usual.pieces),
        distinct: options.distinct,
    };
    let answer = match options {
        Options { formula: true, .. } => formula,
        Options { derive: true, .. } => derive,
        _ => count,
    };
    output.print([answer(output, &question).map_err(|error| options.refusal(&error))?])
}

impl Options {
    fn refusal(&self, error: &knights::Error) -> anyhow::Error {
        let mut text = error.to_string();
        if !error.nearest().is_empty() {
            text += "\nThe nearest that can be answered:";
        }
        for Question { piece, board, pieces, distinct } in error.nearest() {
            let flag = |given: bool, flag: &str| if given { format!(" {flag}") } else { String::new() };
            let before = flag(*piece != Piece::Knight, &format!("--piece {}", piece.name()))
                + &flag(!self.formula, &format!("--board {board}"));
            let after =
                flag(*distinct, "--distinct") + &flag(self.formula, "--formula") + &flag(self.derive, "--derive");
            text += &format!("\n  pencilmark knights{before} -k {pieces}{after}");
        }
        anyhow!(text)
    }
}

fn strings(numbers: &[BigInt]) -> Vec<String> {
    numbers.iter().map(BigInt::to_string).collect()
}

/// A JSON record that begins with what was asked.
fn record(question: &Question, mut fields: Value) -> Record {
    fields["piece"] = question.piece.name().into();
    fields["pieces"] = question.pieces.to_string().into();
    Record::json(&fields)
}

fn count(output: &Output, question: &Question) -> Result<Record, knights::Error> {
    let answer = with_progress(|budget| knights::count(question, budget))?;
    let most = answer.by_k.len().checked_sub(1);
    if output.is_json() {
        let mut fields = json!({
            "board": question.board.to_string(),
            "distinct": question.distinct,
            "count": answer.count.to_string(),
            "method": answer.method.name(),
        });
        if let Some(most) = most {
            (fields["by_k"], fields["most"]) = (strings(&answer.by_k).into(), most.into());
        }
        return Ok(record(question, fields));
    }
    // In a pipe, numbers are left whole for other programs to read.
    let write = |number: &BigInt| if output.style == Style::Pipe { number.to_string() } else { grouped(number) };
    let mut lines =
        vec![write(&answer.count), format!("Peaceful placements of {question}, by {}.", answer.method.name())];
    lines.extend(question.share(&answer.count).map(|share| format!("Share of all placements: {share}.")));
    if let Some(most) = most {
        lines.push(format!("The most that fit: {most}.\n"));
        let counts: Vec<String> = answer.by_k.iter().map(write).collect();
        let (left, right) = (most.to_string().len(), counts.iter().map(String::len).max().unwrap_or(0).min(72));
        lines.extend(counts.iter().enumerate().map(|(k, count)| format!("{k:left$}  {count:>right$}")));
    }
    Ok(Record::text(lines.join("\n")))
}

fn script(output: &Output) -> Script {
    if output.style == Style::Pipe { Script::Ascii } else { Script::Unicode }
}

fn formula(output: &Output, question: &Question) -> Result<Record, knights::Error> {
    let formula = with_progress(|budget| knights::formula(question, budget))?;
    if output.is_json() {
        let fields = json!({
            "valid_from": formula.valid_from(),
            "denominator": formula.denominator.to_string(),
            "numerator": strings(&formula.numerator),
            "smaller_boards": strings(&formula.exceptions),
        });
        return Ok(record(question, fields));
    }
    let mut text = formula.terms(script(output)).join(" ");
    if formula.denominator != BigInt::from(1) {
        text = format!("({text}) / {}", grouped(&formula.denominator));
    }
    if output.style == Style::Pipe {
        text = text.replace(',', "");
    }
    let pieces = question.pieces.describe(question.piece);
    text += &format!("\nPeaceful placements of {pieces} on n x n, for every n from {}.", formula.valid_from());
    for (count, n) in formula.exceptions.iter().zip(1..) {
        text += &format!("\n  n = {n}: {}", grouped(count));
    }
    Ok(Record::text(text))
}

fn derive(output: &Output, question: &Question) -> Result<Record, knights::Error> {
    let derivation = Derivation::new(question)?;
    let terms = &derivation.terms;
    if output.is_json() {
        let values: Map<_, _> =
            terms.iter().map(|term| (term.shape.id.into(), term.value.to_string().into())).collect();
        let factors: Map<_, _> = terms.iter().map(|term| (term.shape.id.into(), term.factor.into())).collect();
        let fields = json!({
            "board": question.board.to_string(),
            "count": derivation.count().to_string(),
            "terms": values,
            "factors": factors,
            "divisor": derivation.divisor,
        });
        return Ok(record(question, fields));
    }
    let mut lines = vec![format!("Inclusion-exclusion for {question}, by the shape of the pairs that attack:\n")];
    let width = terms.iter().map(|term| grouped(&(&term.value * term.factor)).len()).max().unwrap_or(0);
    for term in terms {
        let [value, product] = [term.value.clone(), &term.value * term.factor].map(|number| grouped(&number));
        let (id, name, factor) = (term.shape.id, term.shape.name, term.factor);
        lines.push(format!("  {id:5} {name:22} {factor:+3} x {value:>width$} = {product:>width$}"));
    }
    let (sum, count) = (grouped(&derivation.sum()), grouped(&derivation.count()));
    lines.push(format!("\n  count = {sum} / {} = {count}\n", derivation.divisor));
    for (name, terms) in ["p1", "p2", "pE"].into_iter().zip(derivation.polynomials(script(output))) {
        lines.push(format!("  {name} = {}", terms.join(" ")));
    }
    lines.push(format!("  {} edges and {} 4-cycles", grouped(&derivation.edges), grouped(&derivation.cycles())));
    Ok(Record::text(lines.join("\n")))
}

/// Shows how far slow work has come, if standard error is a terminal.
fn with_progress<T>(work: impl FnOnce(&Budget) -> T) -> T {
    let (handle, (done, finished)) = (Handle::default(), mpsc::channel::<()>());
    let budget = Budget::unlimited().watched_by(handle.clone());
    thread::scope(|scope| {
        scope.spawn(move || {
            let bar = ProgressBar::new(100).with_finish(ProgressFinish::AndClear);
            while finished.recv_timeout(Duration::from_millis(300)) == Err(RecvTimeoutError::Timeout) {
                bar.set_position((handle.progress() * 100.0) as u64);
            }
        });
        let outcome = work(&budget);
        drop(done);
        outcome
    })
}

fn benchmark(output: &Output) -> Result<Outcome> {
    let mut timed = Vec::new();
    // All are timed before any is checked, so that the checks add nothing to the peak memory.
    for case in knights::benchmark::cases() {
        let (start, cpu) = (Instant::now(), cpu_seconds());
        let answer = with_progress(|budget| knights::count(&case.question, budget))?;
        let seconds = cpu_seconds().zip(cpu).map_or(start.elapsed().as_secs_f64(), |(end, start)| end - start);
        timed.push((case, answer, seconds, peak_mebibytes()));
    }
    output.print(timed.into_iter().map(|(case, answer, seconds, peak)| {
        let (question, right) = (case.question.to_string(), case.confirms(&answer));
        let record = if output.is_json() {
            Record::json(&json!({"question": question, "seconds": seconds, "peak_mib": peak, "confirmed": right}))
        } else {
            let peak = peak.map_or(String::new(), |peak| format!("{peak} MiB"));
            Record::text(format!(
                "{seconds:8.3} s {peak:>9}  {:9}  {question}",
                if right { "confirmed" } else { "WRONG" }
            ))
        };
        record.fine_if(right)
    }))
}

/// This thread's time on a core, where the system tells. Other programs disturb it less than they do the clock.
fn cpu_seconds() -> Option<f64> {
    // Sleeping brings the figure up to date.
    thread::sleep(Duration::from_micros(1));
    let nanoseconds: f64 =
        std::fs::read_to_string("/proc/thread-self/schedstat").ok()?.split(' ').next()?.parse().ok()?;
    (nanoseconds > 0.0).then_some(nanoseconds / 1e9)
}

/// The most memory that the process has held, where the system tells.
fn peak_mebibytes() -> Option<u64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let kibibytes: u64 = status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()?;
    Some(kibibytes.div_ceil(1024))
}
