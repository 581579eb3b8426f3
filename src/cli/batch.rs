//! Works through many items in parallel, in constant memory, and prints their records in order.

use std::io::Read;
use std::iter;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use rayon::prelude::*;
use serde_json::json;

use super::input::Input;
use super::item::{Item, Stand};
use super::output::{Outcome, Output, Record};
use super::progress::Progress;
use crate::board::Clash;
use crate::formats::{Entry, Fault, Reader};

/// Chunks grow while they are done sooner than this, so that quick items are printed in bulk and slow ones promptly.
const CHUNK_TIME: Duration = Duration::from_millis(250);
const LARGEST_CHUNK: usize = 4096;

/// Items, and how far through them the work is.
trait Source {
    type Item: Send;

    /// At most `most` items, and none only at the end. Nothing follows an error.
    fn chunk(&mut self, most: usize) -> Vec<Result<Self::Item>>;
    /// How much has been taken and how much there is, in any unit, if that is known.
    fn share(&self) -> Option<(u64, u64)>;
}

/// The numbers below `count`.
struct Numbers {
    next: u64,
    count: u64,
}

impl Source for Numbers {
    type Item = u64;

    fn chunk(&mut self, most: usize) -> Vec<Result<u64>> {
        (self.next..self.count).take(most).inspect(|_| self.next += 1).map(Ok).collect()
    }

    fn share(&self) -> Option<(u64, u64)> {
        Some((self.next, self.count))
    }
}

struct Entries {
    reader: Reader<Box<dyn Read>>,
    length: Option<u64>,
}

impl Source for Entries {
    type Item = Entry;

    /// Waits only for the first, so that each answer is printed once its puzzle is known to be whole.
    fn chunk(&mut self, most: usize) -> Vec<Result<Entry>> {
        let first = self.reader.next();
        let entries = first.into_iter().chain(iter::from_fn(|| self.reader.next_ready()));
        entries.take(most).map(|entry| Ok(entry?)).collect()
    }

    fn share(&self) -> Option<(u64, u64)> {
        self.length.map(|length| (self.reader.bytes_read(), length))
    }
}

pub fn thread_pool(output: &Output) -> Result<rayon::ThreadPool> {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let threads = output.threads.map_or(cores, |asked| usize::from(asked.get()).min(cores * 4));
    rayon::ThreadPoolBuilder::new().num_threads(threads).build().context("cannot start threads")
}

/// Hands the results of `work` to `take` in order, a chunk at a time. Says whether there were any.
fn work_through<S: Source, R: Send>(
    output: &Output,
    mut source: S,
    work: impl Fn(S::Item) -> Result<R> + Sync,
    mut take: impl FnMut(Vec<R>) -> Result<()>,
) -> Result<bool> {
    let pool = thread_pool(output)?;
    let (mut progress, mut done, mut chunk_size) = (Progress::default(), 0, pool.current_num_threads());
    loop {
        let chunk = source.chunk(chunk_size);
        if chunk.is_empty() {
            return Ok(done > 0);
        }
        done += chunk.len();
        let started = Instant::now();
        let results: Vec<Result<R>> =
            progress.during(&pool, || chunk.into_par_iter().map(|item| work(item?)).collect());
        let took = started.elapsed();
        let mut failure = None;
        let results = results.into_iter().map_while(|result| result.map_err(|error| failure = Some(error)).ok());
        let results = results.collect();
        progress.hidden(|| take(results))?;
        failure.map_or(Ok(()), Err)?;
        progress.show(done, source.share());
        if took < CHUNK_TIME {
            chunk_size = (chunk_size * 2).min(LARGEST_CHUNK);
        }
    }
}

fn print_all<S: Source>(
    output: &Output,
    source: S,
    work: impl Fn(S::Item) -> Result<Record> + Sync,
) -> Result<Option<Outcome>> {
    let mut outcome = None;
    work_through(output, source, work, |records| {
        outcome = outcome.max(Some(output.print(records)?));
        Ok(())
    })?;
    Ok(outcome)
}

/// Runs `work` on each number below `count`.
pub fn for_each(output: &Output, count: u64, work: impl Fn(u64) -> Result<Record> + Sync) -> Result<Outcome> {
    Ok(print_all(output, Numbers { next: 0, count }, work)?.unwrap_or(Outcome::Fine))
}

pub const NO_PUZZLE: &str = "no puzzle in the input";

fn entries(input: &Input) -> Result<Entries> {
    Ok(Entries { reader: input.open()?, length: input.length() })
}

/// Runs `work` on each puzzle of the input as it stands, and hands the results to `take` in order, with their lines.
pub fn map_puzzles<R: Send>(
    output: &Output,
    input: &Input,
    work: impl Fn(Item) -> Result<R, Fault> + Sync,
    take: impl FnMut(Vec<(usize, Result<R, Fault>)>) -> Result<()>,
) -> Result<()> {
    let work = |entry: Entry| Ok((entry.line, Item::read(entry, Stand::AsPlayed).and_then(&work)));
    ensure!(work_through(output, entries(input)?, work, take)?, NO_PUZZLE);
    Ok(())
}

/// Runs `work` on each puzzle of the input. One that cannot be read gets a record that says why.
pub fn for_each_puzzle(
    output: &Output,
    input: &Input,
    stand: Stand,
    work: impl Fn(&Item) -> Record + Sync,
) -> Result<Outcome> {
    try_each_puzzle(output, input, stand, |item| Ok(item.record(output, || work(item))))
}

/// The same, for work that makes the whole record and whose failure ends the command.
pub fn try_each_puzzle(
    output: &Output,
    input: &Input,
    stand: Stand,
    work: impl Fn(&Item) -> Result<Record> + Sync,
) -> Result<Outcome> {
    let record = |entry: Entry| {
        let line = entry.line;
        Item::read(entry, stand).map_or_else(|fault| Ok(unreadable(output, line, &fault)), |item| work(&item))
    };
    print_all(output, entries(input)?, record)?.context(NO_PUZZLE)
}

pub fn unreadable(output: &Output, line: usize, fault: &Fault) -> Record {
    let error = format!("line {line}: {fault}");
    let record = match fault {
        _ if !output.is_json() => Record::text(error),
        Fault::Clash(Clash::Pair { .. }) => {
            Record::json(&json!({"error": error, "line": line, "solutions": 0, "solution": null}))
        }
        _ => Record::json(&json!({"error": error, "line": line})),
    };
    record.fine_if(false)
}
