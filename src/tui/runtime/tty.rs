//! A Unix terminal as a source of input.

use std::env;
use std::fs::File;
use std::io::ErrorKind::{Interrupted, UnexpectedEof, WouldBlock};
use std::io::{self, IsTerminal, Read, Write};
use std::os::fd::{AsFd, AsRawFd};
use std::time::Duration;

use filedescriptor::{POLLIN, poll, pollfd};

use super::decoder::{COLOUR_QUESTION, Decoder};
use super::input::Input;

pub struct Source {
    file: File,
    decoder: Decoder,
}

impl Source {
    pub fn open() -> io::Result<Self> {
        let file = match io::stdin().is_terminal() {
            true => io::stdin().as_fd().try_clone_to_owned()?.into(),
            false => File::open("/dev/tty")?,
        };
        Ok(Self { file, decoder: Decoder::default() })
    }

    /// Gives the answer, or `None` if that is to come among the keys.
    pub fn ask_background(&self) -> Option<Input> {
        // Eterm prints the question, and GNU screen answers its parts out of order.
        let can_answer = env::var("TERM").is_ok_and(|name| !matches!(name.split('.').next(), Some("screen" | "Eterm")));
        let ask = || io::stdout().write_all(COLOUR_QUESTION.as_bytes()).and_then(|()| io::stdout().flush());
        if can_answer && ask().is_ok() { None } else { Some(Input::Answered(None)) }
    }

    pub fn read(&mut self) -> io::Result<Vec<Input>> {
        let mut bytes = [0; 4096];
        let count = match self.wait(self.decoder.patience()) {
            Ok(false) => return Ok(self.decoder.pause()),
            ready => ready.and_then(|_| self.file.read(&mut bytes)),
        };
        match count {
            Ok(0) => Err(UnexpectedEof.into()),
            Ok(count) => Ok(self.decoder.feed(&bytes[..count])),
            Err(error) if matches!(error.kind(), Interrupted | WouldBlock) => Ok(Vec::new()),
            Err(error) => Err(error),
        }
    }

    /// Whether there is anything to read. The system's own `poll` does not work on the terminals of macOS.
    fn wait(&self, patience: Option<Duration>) -> io::Result<bool> {
        match poll(&mut [pollfd { fd: self.file.as_raw_fd(), events: POLLIN, revents: 0 }], patience) {
            Ok(ready) => Ok(ready > 0),
            Err(filedescriptor::Error::Poll(error) | filedescriptor::Error::Io(error)) => Err(error),
            Err(error) => Err(io::Error::other(error)),
        }
    }
}
