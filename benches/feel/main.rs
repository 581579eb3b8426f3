//! What a player waits for: `cargo bench`, or `cargo bench -- FILE` to time only the puzzles of a file. Each is the
//! last field of a line, as a puzzle line, a link or JSON.
//!
//! Every measurement checks its answer. Nothing here passes or fails on a time.

#[cfg(target_os = "linux")]
#[path = "../../tests/program/terminal/pty.rs"]
pub mod pty;
#[cfg(target_os = "linux")]
mod screen;

use std::process::Command;
use std::time::{Duration, Instant};

use pencilmark::{Error, Hint, Puzzle};

fn timed<T>(times: &mut Vec<Duration>, work: impl FnOnce() -> T) -> T {
    let started = Instant::now();
    let result = work();
    times.push(started.elapsed());
    result
}

fn report(what: &str, mut times: Vec<Duration>) {
    times.sort_unstable();
    let at = |percent: usize| times[(times.len() * percent).div_ceil(100) - 1].as_secs_f64() * 1000.0;
    println!("{what:<36}{:>8}{:>10.2}{:>10.2}{:>10.2}", times.len(), at(50), at(99), at(100));
}

fn hints(what: &str, puzzles: &[Puzzle]) {
    follow(&format!("hint, {what}"), puzzles, Puzzle::hint);
    follow(&format!("short hint, {what}"), puzzles, Puzzle::short_hint);
}

/// Takes hints to the end of each puzzle.
fn follow(what: &str, puzzles: &[Puzzle], next: fn(&Puzzle) -> Result<Option<Hint>, Error>) {
    let mut times = Vec::new();
    for start in puzzles {
        let mut puzzle = start.clone();
        while let Some(hint) = timed(&mut times, || next(&puzzle).unwrap()) {
            puzzle = hint.apply();
        }
        assert_eq!(puzzle, start.solve().unwrap());
    }
    report(what, times);
}

/// From the line to the proof that it has one solution.
fn solve(what: &str, lines: &[String]) {
    let mut times = Vec::new();
    for line in lines {
        timed(&mut times, || line.parse::<Puzzle>().unwrap().solve().unwrap());
    }
    report(&format!("solve, {what}"), times);
}

fn generate(board: &str, level: &str, count: u64) -> Vec<Puzzle> {
    let mut times = Vec::new();
    let make = |seed| {
        let options = format!("generate --{board} --level {level} --seed {seed}");
        let output =
            timed(&mut times, || Command::new(env!("CARGO_BIN_EXE_pencilmark")).args(options.split(' ')).output());
        let puzzle: Puzzle = String::from_utf8(output.unwrap().stdout).unwrap().parse().unwrap();
        assert_eq!(puzzle.rate().unwrap().level, level);
        puzzle
    };
    let puzzles = (0..count).map(make).collect();
    report(&format!("new, {board}, {level}"), times);
    puzzles
}

/// Our own picture of each puzzle, as a camera of 12 megapixels would hold it: large, a little skewed and unevenly lit.
fn photographs(puzzles: &[Puzzle]) {
    let run =
        |arguments: &[&str]| Command::new(env!("CARGO_BIN_EXE_pencilmark")).args(arguments).output().unwrap().stdout;
    let (folder, mut times) = (tempfile::TempDir::new().unwrap(), Vec::new());
    let path = folder.path().join("photograph.jpg");
    for puzzle in puzzles {
        let line = puzzle.to_string();
        let page = image::load_from_memory(&run(&["convert", &line, "--to", "png"])).unwrap().into_luma8();
        let photograph = image::RgbImage::from_fn(4000, 3000, |x, y| {
            let (x, y) = (x as f32, y as f32);
            let (across, down) = ((x - 700.0 - 0.03 * y) / 2500.0, (y - 300.0 + 0.03 * x) / 2500.0);
            let level = image::imageops::sample_bilinear(&page, across, down).map_or(255, |pixel| pixel[0]);
            image::Rgb([(f32::from(level) * (0.9 - x / 20_000.0)) as u8; 3])
        });
        photograph.save(&path).unwrap();
        let read = timed(&mut times, || run(&["scan", path.to_str().unwrap()]));
        assert_eq!(String::from_utf8(read).unwrap().lines().next(), Some(line.trim()));
    }
    report("scan, 12 megapixels", times);
}

/// A hint that runs out of work counts with its time, and ends its puzzle. So does one past a minute on the puzzle.
fn from_file(file: &str) {
    let text = std::fs::read_to_string(file).unwrap_or_else(|error| panic!("{file}: {error}"));
    let lines = text.lines().filter_map(|line| line.rsplit('\t').next()).filter(|it| it.parse::<Puzzle>().is_ok());
    let (lines, mut times, mut unfinished) = (Vec::from_iter(lines.map(str::to_owned)), Vec::new(), 0);
    solve("the file", &lines);
    for line in &lines {
        let (mut puzzle, started) = (line.parse::<Puzzle>().unwrap(), Instant::now());
        let solution = puzzle.solve().unwrap();
        while let (..60, Ok(Some(hint))) = (started.elapsed().as_secs(), timed(&mut times, || puzzle.hint())) {
            puzzle = hint.apply();
        }
        assert_eq!(puzzle.solve().unwrap(), solution);
        unfinished += usize::from(puzzle != solution);
    }
    report(&format!("hint, the file ({unfinished} unfinished)"), times);
}

fn main() {
    println!("{:<36}{:>8}{:>10}{:>10}{:>10}", "milliseconds", "runs", "median", "99%", "worst");
    if let Some(file) = std::env::args().skip(1).find(|argument| !argument.starts_with('-')) {
        return from_file(&file);
    }
    for level in ["easy", "medium", "hard", "expert"] {
        let puzzles = generate("size 9", level, 100);
        if level == "expert" {
            photographs(&puzzles[..5]);
        }
    }
    hints("extreme 9x9", &generate("size 9", "extreme", 100));
    let killers = ["easy", "medium", "hard", "expert"].map(|level| generate("variant killer", level, 25)).concat();
    solve("killers", &killers.iter().map(Puzzle::to_string).collect::<Vec<_>>());
    hints("killers", &killers);
    let others = ["thermo", "arrow", "kropki", "xv"].map(|clues| generate(&format!("variant {clues}"), "hard", 10));
    hints("other clues", &others.concat());
    for clues in ["sandwich", "little-killer", "quadruple", "palindrome", "between", "region-sum"] {
        ["easy", "medium", "hard"].into_iter().for_each(|level| _ = generate(&format!("variant {clues}"), level, 9));
    }
    for (size, count) in [(16, 20), (25, 5)] {
        let puzzles = ["easy", "medium"].map(|level| generate(&format!("size {size}"), level, count)).concat();
        hints(&format!("easy and medium {size}x{size}"), &puzzles);
    }
    #[cfg(target_os = "linux")]
    screen::run();
}
