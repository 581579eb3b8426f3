//! The real program in a pseudo-terminal, with its use of the processor and memory read from `/proc`.

use std::fs;
use std::path::Path;
use std::thread::sleep;
use std::time::{Duration, Instant};

use memchr::memmem;
use pencilmark::Puzzle;

use crate::pty::Window;
use crate::{report, timed};

fn first_frame(what: &str, home: &Path, args: &[&str], words: &str) {
    let mut times = Vec::new();
    for _ in 0..20 {
        let mut window = timed(&mut times, || {
            let mut window = Window::open(home, args);
            window.wait_for(words);
            window
        });
        assert_eq!(window.send("q").wait_for_exit(), 0);
    }
    report(what, times);
}

/// Nanoseconds on a processor, over all of the process's threads.
fn processor_time(process: &Path) -> u64 {
    let of_thread = |thread: fs::DirEntry| {
        fs::read_to_string(thread.path().join("schedstat")).ok()?.split(' ').next()?.parse::<u64>().ok()
    };
    fs::read_dir(process.join("task")).unwrap().flatten().filter_map(of_thread).sum()
}

/// A line of `/proc/PID/status`.
fn memory(window: &Window, name: &str) -> String {
    let status = fs::read_to_string(format!("/proc/{}/status", window.process_id())).unwrap();
    status.lines().find_map(|line| line.strip_prefix(name)).unwrap().trim().to_owned()
}

/// A board with all its marks at 120x40, on a terminal that answers as `identity`.
fn play_in_pixels(protocol: &str, identity: &'static str) {
    let home = tempfile::tempdir().unwrap();
    let mut window = Window::open(home.path(), &["play", &Puzzle::generate("extreme", 1).unwrap().to_string()]);
    window.identity = identity;
    // To the last byte of the picture. Gives the bytes that it took.
    let frame = |window: &mut Window, key: &str| {
        window.written.clear();
        window.send(key).wait_until("a picture", |it| memmem::rfind(&it.written, b"\x1b[?2026l").is_some());
        window.written.len()
    };
    frame(window.resize(40, 120), "");
    // Until the pictures of the first size, of the marks and of any remark have all come.
    let settled = Instant::now() + Duration::from_secs(6);
    window.send("f").wait_until("the board to settle", |_| Instant::now() > settled);
    let (mut times, mut bytes, mut held) = (Vec::new(), Vec::new(), Vec::new());
    for _ in 0..4 {
        for key in "lllllllljhhhhhhhhj".split_inclusive(|_| true).cycle().take(500) {
            bytes.push(timed(&mut times, || frame(&mut window, key)));
        }
        held.push(memory(&window, "VmRSS:"));
    }
    report(&format!("key to frame, {protocol}"), times);
    let (mean, most) = (bytes.iter().sum::<usize>() / bytes.len(), bytes.iter().max().unwrap());
    println!("  a move sends {} kB on average, and {} kB at most", mean / 1000, most / 1000);
    println!("  memory after each 500 moves: {}", held.join(", "));
    window.send(&"t\r".repeat(300)).wait_for("Solved");
    println!("  peak memory, after hints to the end: {}", memory(&window, "VmHWM:"));
}

fn play(home: &Path) {
    let mut window = Window::open(home, &["play", &Puzzle::generate("extreme", 1).unwrap().to_string()]);
    window.wait_for("r1c1").send("f");
    let mut times = Vec::new();
    for (key, cell) in [("l", "r1c2"), ("h", "r1c1")].repeat(200) {
        timed(&mut times, || window.send(key).wait_for(cell));
    }
    report("key to frame", times);

    let process = Path::new("/proc").join(window.process_id().to_string());
    sleep(Duration::from_secs(1));
    let before = processor_time(&process);
    sleep(Duration::from_secs(5));
    println!(
        "processor time while idle: {:.2} ms a second",
        processor_time(&process).saturating_sub(before) as f64 / 5e6
    );

    window.send(&"t\r".repeat(300)).wait_for("Solved");
    println!("peak memory over an extreme game of hints: {}", memory(&window, "VmHWM:"));
}

pub fn run() {
    let home = tempfile::tempdir().unwrap();
    first_frame("first frame, home", home.path(), &[], "New game");
    let games = home.path().join("saves");
    fs::create_dir_all(&games).unwrap();
    for number in 0..1000 {
        let example = Path::new(env!("CARGO_MANIFEST_DIR")).join("saves/in-progress.json");
        fs::copy(example, games.join(format!("game-{number}.json"))).unwrap();
    }
    first_frame("first frame, home, 1,000 saves", home.path(), &[], "New game");
    first_frame("first frame, play, 1,000 saves", home.path(), &["play"], "r1c1");
    play(home.path());
    play_in_pixels("kitty", "\x1bP>|kitty(0.41.1)\x1b\\\x1b[6;20;10t\x1b[?62c");
    play_in_pixels("sixel", "\x1b[6;20;10t\x1b[?62;4c");
}
