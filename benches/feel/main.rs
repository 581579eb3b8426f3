//! What a player waits for: `cargo bench`, or `cargo bench -- FILE...` to time only the puzzle lines of some files.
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
    assert_eq!(follow_both(what, puzzles), [0, 0], "{what} were not all finished");
}

fn follow_both(what: &str, puzzles: &[Puzzle]) -> [usize; 2] {
    [
        follow(&format!("short hint, {what}"), puzzles, Puzzle::short_hint),
        follow(&format!("hint, {what}"), puzzles, Puzzle::hint),
    ]
}

/// Takes hints to the end of each puzzle, and counts those that ran out of work or took over a minute.
fn follow(what: &str, puzzles: &[Puzzle], next: fn(&Puzzle) -> Result<Option<Hint>, Error>) -> usize {
    let (mut times, mut unfinished) = (Vec::new(), 0);
    for start in puzzles {
        let (mut puzzle, started) = (start.clone(), Instant::now());
        while started.elapsed().as_secs() < 60 {
            match timed(&mut times, || next(&puzzle)) {
                Ok(None) | Err(Error::WorkLimit) => break,
                hint => puzzle = hint.unwrap().unwrap().apply(),
            }
        }
        assert_eq!(puzzle.solve().unwrap(), start.solve().unwrap());
        unfinished += usize::from(!puzzle.is_solved());
    }
    report(what, times);
    unfinished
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

fn from_file(file: &str) {
    let text = std::fs::read_to_string(file).unwrap_or_else(|error| panic!("{file}: {error}"));
    let lines = Vec::from_iter(text.lines().map(str::to_owned));
    solve("the file", &lines);
    // A file's hardest puzzles may be beyond hints.
    let [short, simplest] = follow_both("the file", &Vec::from_iter(lines.iter().map(|line| line.parse().unwrap())));
    println!("not finished: {short} by short hints, {simplest} by the simplest");
}

fn main() {
    println!("{:<36}{:>8}{:>10}{:>10}{:>10}", "milliseconds", "runs", "median", "99%", "worst");
    let files = Vec::from_iter(std::env::args().skip(1).filter(|argument| !argument.starts_with('-')));
    if !files.is_empty() {
        return files.iter().for_each(|file| from_file(file));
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
