//! The real program's commands: files in, arguments, and the output and exit code to expect.

mod careful;
mod judging;
mod making;
mod others;
mod pictures;
mod sharing;
mod solving;

use std::fs::{self, File};
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

use crate::EASY;

const SOLUTION: &str = "347612859926458731581397624239786415168543972475921386793165248652874193814239567";
/// It needs a Skyscraper.
const HARD: &str = ".7...6...6.3.9.....9...235......856.1..4.7..3.859......572...1.....8.2.4...6...9.";
const SEVERAL: &str = "................";
const UNSOLVABLE: &str = "12.....3......4.";
const CLASHING: &str = "11..............";

/// An empty folder to run in. The data folder is `data`, and standard input is the file `stdin`.
struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        Self(TempDir::new().unwrap()).with("stdin", "")
    }

    fn with(self, name: &str, contents: impl AsRef<[u8]>) -> Self {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
        self
    }

    fn read(&self, name: &str) -> String {
        String::from_utf8_lossy(&fs::read(self.0.path().join(name)).unwrap()).into_owned()
    }

    /// The arguments have spaces between them.
    fn run(&self, arguments: &str) -> Run {
        let output = Command::new(env!("CARGO_BIN_EXE_pencilmark"))
            .args(arguments.split_whitespace())
            .current_dir(&self.0)
            .env("PENCILMARK_HOME", self.0.path().join("data"))
            .stdin(File::open(self.0.path().join("stdin")).unwrap())
            .output()
            .unwrap();
        let [out, errors] = [output.stdout, output.stderr].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
        Run { code: output.status.code(), out, errors }
    }
}

fn run(arguments: &str) -> Run {
    pipe("", arguments)
}

fn pipe(input: &str, arguments: &str) -> Run {
    Folder::new().with("stdin", input).run(arguments)
}

#[derive(Debug)]
struct Run {
    code: Option<i32>,
    out: String,
    errors: String,
}

impl Run {
    /// Checks the exit code, and gives standard output.
    #[track_caller]
    fn exits(self, code: i32) -> String {
        assert_eq!(self.code, Some(code), "{self:?}");
        self.out
    }

    #[track_caller]
    fn lines(self, code: i32) -> Vec<String> {
        self.exits(code).lines().map(str::to_owned).collect()
    }

    #[track_caller]
    fn json(self, code: i32) -> Vec<Value> {
        self.exits(code).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// It prints nothing, exits with 2, and gives this reason.
    #[track_caller]
    fn refuses(self, reason: &str) {
        assert!(self.errors.contains(reason), "{self:?}");
        assert_eq!(self.exits(2), "");
    }
}
