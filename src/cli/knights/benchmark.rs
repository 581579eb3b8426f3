//! Times the counts that the manual lists.

use std::time::Instant;

use serde_json::json;

use super::*;

pub fn run(output: &Output) -> Result<Outcome> {
    let mut timed = Vec::new();
    // All are timed before any is checked, so that the checks add nothing to the peak memory.
    for case in knights::benchmark::cases() {
        let (start, cpu) = (Instant::now(), cpu_seconds());
        let answer = with_progress(|budget| knights::count(&case.question, Effort::Ordinary, budget))?;
        let seconds = cpu_seconds().zip(cpu).map_or(start.elapsed().as_secs_f64(), |(end, start)| end - start);
        timed.push((case, answer, seconds, peak_mebibytes()));
    }
    output.print(timed.into_iter().map(|(case, answer, seconds, peak)| {
        let (question, right) = (case.question.to_string(), case.confirms(&answer));
        let record = if output.is_json() {
            Record::json(&json!({"question": question, "seconds": seconds, "peak_mib": peak, "confirmed": right}))
        } else {
            let peak = peak.map_or(String::new(), |peak| format!("{peak} MiB"));
            let verdict = if right { "confirmed" } else { "WRONG" };
            Record::text(format!("{seconds:8.3} s {peak:>9}  {verdict:9}  {question}"))
        };
        record.fine_if(right)
    }))
}

/// The time of all threads on their cores, where the system tells. Other programs disturb it less than they do the clock.
fn cpu_seconds() -> Option<f64> {
    // Sleeping brings the figure up to date.
    thread::sleep(Duration::from_micros(1));
    let of =
        |task: PathBuf| std::fs::read_to_string(task.join("schedstat")).ok()?.split(' ').next()?.parse::<f64>().ok();
    let nanoseconds: f64 = std::fs::read_dir("/proc/self/task").ok()?.filter_map(|task| of(task.ok()?.path())).sum();
    (nanoseconds > 0.0).then_some(nanoseconds / 1e9)
}

/// The most memory that the process has held, where the system tells.
fn peak_mebibytes() -> Option<u64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let kibibytes: u64 = status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()?;
    Some(kibibytes.div_ceil(1024))
}
