//! A Unix terminal as a source of input.

use std::env;
use std::fs::File;
use std::io::ErrorKind::{Interrupted, UnexpectedEof, WouldBlock};
use std::io::{self, IsTerminal, Read, Write};
use std::os::fd::{AsFd, AsRawFd};
use std::time::Duration;

use filedescriptor::{POLLIN, poll, pollfd};

use super::decoder::{COLOUR_QUESTION, Decoder, LAST_QUESTION};
use super::graphics::{self, Claims};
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
    pub fn ask(&self, about_background: bool) -> Option<Input> {
        let variable = |name| env::var(name).unwrap_or_default();
        // Eterm prints the question, and GNU screen answers its parts out of order.
        let can_answer = !matches!(variable("TERM").split('.').next(), Some("" | "screen" | "Eterm"));
        let question = [(about_background, COLOUR_QUESTION), (!graphics::is_ruled_out(variable), graphics::QUESTION)];
        let question: String = question.iter().filter(|it| it.0 && can_answer).map(|it| it.1).collect();
        let ask = || write!(io::stdout(), "{question}{LAST_QUESTION}").and_then(|()| io::stdout().flush());
        (question.is_empty() || ask().is_err()).then(|| Input::Answered(None, Claims::default()))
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
