//! Runs the real program in a pseudo-terminal. `benches/feel` uses this file too.

use std::io::{Read, Write};
use std::path::Path;
use std::process::Command;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_pencilmark");
/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

/// An 80x24 terminal with the program in it.
pub struct Window {
    child: Box<dyn Child + Send + Sync>,
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
    /// The line settings from before the program began.
    modes: String,
    /// All that the program has sent.
    pub written: Vec<u8>,
    /// The answer to the question about colours.
    pub colours: &'static str,
    /// The answer to the last question. A plain terminal's, unless it is changed.
    pub identity: &'static str,
}

impl Window {
    pub fn open(home: &Path, args: &[&str]) -> Self {
        Self::run(home, &[&[PROGRAM], args].concat())
    }

    /// A line for `sh`, in which `"$0"` is the program.
    pub fn shell(home: &Path, line: &str) -> Self {
        Self::run(home, &["/bin/sh", "-c", line, PROGRAM])
    }

    fn run(home: &Path, words: &[&str]) -> Self {
        let pair = native_pty_system().openpty(PtySize { rows: 24, cols: 80, ..PtySize::default() }).unwrap();
        let modes = modes(&*pair.master);
        let mut command = CommandBuilder::new(words[0]);
        command.args(&words[1..]);
        command.env_clear();
        command.env("TERM", "xterm-256color");
        command.env("PENCILMARK_HOME", home);
        let child = pair.slave.spawn_command(command).unwrap();
        let (mut reader, (sender, output)) = (pair.master.try_clone_reader().unwrap(), mpsc::channel());
        thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(count @ 1..) = reader.read(&mut bytes) {
                let _ = sender.send(bytes[..count].to_vec());
            }
        });
        let keyboard = pair.master.take_writer().unwrap();
        Self {
            child,
            master: pair.master,
            keyboard,
            output,
            parser: vt100::Parser::default(),
            modes,
            written: Vec::new(),
            colours: "",
            identity: "\x1b[?62c",
        }
    }

    /// Sends bytes as a terminal would: `"\r"` is Enter.
    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    pub fn resize(&mut self, rows: u16, cols: u16) -> &mut Self {
        self.parser.screen_mut().set_size(rows.try_into().unwrap(), cols.try_into().unwrap());
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self
    }

    pub fn process_id(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    /// By name: `"TERM"`.
    pub fn signal(&mut self, name: &str) -> &mut Self {
        let kill = format!("kill -s {name} {}", self.process_id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        self
    }

    #[track_caller]
    pub fn wait_until(&mut self, what: &str, mut holds: impl FnMut(&mut Self) -> bool) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while !holds(self) {
            assert!(Instant::now() < deadline, "waited in vain for {what}:\n{}", self.screen().contents());
            if let Ok(bytes) = self.output.recv_timeout(Duration::from_millis(10)) {
                self.parser.process(&bytes);
                self.written.extend(&bytes);
                // Every real terminal answers this, and it ends the wait for the question about colours.
                if bytes.ends_with(b"\x1b[c") {
                    self.send(&format!("{}{}", self.colours, self.identity));
                }
            }
        }
        self
    }

    #[track_caller]
    pub fn wait_for(&mut self, words: &str) -> &mut Self {
        self.wait_until(words, |window| window.screen().contents().contains(words))
    }

    /// Gives the exit code.
    #[track_caller]
    pub fn wait_for_exit(&mut self) -> u32 {
        self.wait_until("the program to end", |window| window.child.try_wait().unwrap().is_some());
        self.child.wait().unwrap().exit_code()
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    /// Whether the terminal is as a shell would want it.
    pub fn is_restored(&self) -> bool {
        let screen = self.screen();
        let taken = screen.alternate_screen() || screen.hide_cursor() || screen.bracketed_paste();
        !taken && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None && modes(&*self.master) == self.modes
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            let _ = self.child.kill();
        }
    }
}

fn modes(master: &dyn MasterPty) -> String {
    format!("{:?}", master.get_termios().map(|termios| termios.local_flags))
}
