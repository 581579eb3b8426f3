//! Works through many items in parallel, in constant memory, and prints their records in order.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use rayon::prelude::*;
use serde_json::json;

use super::input::Input;
use super::output::{Outcome, Output, Record};
use crate::board::{Clash, Position};
use crate::formats::{Entry, Fault};

/// Chunks grow while they are done sooner than this, so that quick items are printed in bulk and slow ones promptly.
const CHUNK_TIME: Duration = Duration::from_millis(250);
const LARGEST_CHUNK: usize = 4096;

/// Gives `None` if there were no items.
pub fn for_each<T: Send>(
    output: &Output,
    mut items: impl Iterator<Item = Result<T>>,
    work: impl Fn(T) -> Result<Record> + Sync,
) -> Result<Option<Outcome>> {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let threads = output.threads.map_or(cores, |asked| usize::from(asked.get()).min(cores * 4));
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().context("cannot start threads")?;
    let (mut outcome, mut chunk_size) = (None, threads);
    loop {
        let mut chunk = Vec::new();
        for item in items.by_ref().take(chunk_size) {
            let failed = item.is_err();
            chunk.push(item);
            if failed {
                break;
            }
        }
        if chunk.is_empty() {
            return Ok(outcome);
        }
        let started = Instant::now();
        let results: Vec<Result<Record>> = pool.install(|| chunk.into_par_iter().map(|item| work(item?)).collect());
        let mut failure = None;
        let records = results.into_iter().map_while(|result| result.map_err(|error| failure = Some(error)).ok());
        outcome = outcome.max(Some(output.print(records)?));
        failure.map_or(Ok(()), Err)?;
        if started.elapsed() < CHUNK_TIME {
            chunk_size = (chunk_size * 2).min(LARGEST_CHUNK);
        }
    }
}

/// A puzzle of the input, with the line that it was found on.
pub struct Item {
    pub line: usize,
    pub position: Position,
}

/// Runs `work` on each puzzle of the input. One that cannot be read gets a record that says why.
pub fn for_each_puzzle(output: &Output, input: &Input, work: impl Fn(&Item) -> Record + Sync) -> Result<Outcome> {
    let entries = input.open()?.map(|entry| entry.context("cannot read the input"));
    let outcome = for_each(output, entries, |Entry { line, position }| {
        Ok(position.map_or_else(|fault| unreadable(output, line, &fault), |position| work(&Item { line, position })))
    })?;
    match outcome {
        Some(outcome) => Ok(outcome),
        None => bail!("no puzzle in the input"),
    }
}

fn unreadable(output: &Output, line: usize, fault: &Fault) -> Record {
    let record = match fault {
        _ if !output.is_json() => Record::text(format!("line {line}: {fault}")),
        Fault::Clash(Clash::Peers { .. }) => {
            Record::json(&json!({"error": fault.to_string(), "line": line, "solutions": 0, "solution": null}))
        }
        _ => Record::json(&json!({"error": fault.to_string(), "line": line})),
    };
    record.fine_if(false)
}
