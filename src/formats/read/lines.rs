//! Bytes to lines, whatever the line ends. The text is UTF-8 unless a byte order mark says otherwise.

use std::io::{self, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::ReadError;

const CHUNK: usize = 1 << 17;
/// Where the name of a zip archive's first entry starts, and the name that HoDoKu gives it.
const HODOKU: (usize, &[u8]) = (30, b"SudokuData");

const SIGNATURES: [(&[u8], &str); 7] = [
    (b"%PDF", "a PDF"),
    (b"\x89PNG", "a picture"),
    (b"\xff\xd8\xff", "a picture"),
    (b"GIF8", "a picture"),
    (b"PK\x03\x04", "a zip archive or an office file (save a spreadsheet as CSV)"),
    (b"\xd0\xcf\x11\xe0", "an office file (save a spreadsheet as CSV)"),
    (b"\x1f\x8b", "a gzip archive"),
];

/// Holds back pauses until a byte order mark could have come, since the decoder looks for one only once.
struct Unpaused<R> {
    input: R,
    count: usize,
}

impl<R: Read> Read for Unpaused<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self.input.read(buffer) {
            Err(error) if error.kind() == io::ErrorKind::TimedOut && self.count < 3 => {
                Err(io::ErrorKind::Interrupted.into())
            }
            read => read.inspect(|&count| self.count = self.count.saturating_add(count)),
        }
    }
}

pub struct Lines<R> {
    input: DecodeReaderBytes<Unpaused<R>, Vec<u8>>,
    chunk: Vec<u8>,
    buffer: Vec<u8>,
    /// Where the next line starts, and how far it is known to have no end.
    start: usize,
    searched: usize,
    after_return: bool,
    number: usize,
    bytes_read: u64,
    at_end: bool,
}

impl<R: Read> Lines<R> {
    pub fn new(input: R) -> Self {
        Self {
            input: DecodeReaderBytesBuilder::new()
                .utf8_passthru(true)
                .strip_bom(true)
                .build(Unpaused { input, count: 0 }),
            chunk: vec![0; CHUNK],
            buffer: Vec::new(),
            start: 0,
            searched: 0,
            after_return: false,
            number: 0,
            bytes_read: 0,
            at_end: false,
        }
    }

    /// Counted as UTF-8, less those that are still waiting in the buffer.
    pub fn bytes_read(&self) -> u64 {
        self.bytes_read.saturating_sub((self.buffer.len() - self.start) as u64)
    }

    pub fn is_exhausted(&self) -> bool {
        self.at_end
    }

    /// The line whose end has not come yet.
    pub fn unfinished(&self) -> (usize, &[u8]) {
        (self.number + 1, &self.buffer[self.start..])
    }

    /// The next whole line that has been read, with its number.
    pub fn next_line(&mut self) -> Option<(usize, &[u8])> {
        if self.after_return && self.start < self.buffer.len() {
            self.start += usize::from(self.buffer[self.start] == b'\n');
            (self.searched, self.after_return) = (self.start, false);
        }
        let end = match memchr::memchr2(b'\n', b'\r', &self.buffer[self.searched..]) {
            Some(offset) => self.searched + offset,
            None if self.at_end && self.start < self.buffer.len() => self.buffer.len(),
            None => {
                self.searched = self.buffer.len();
                return None;
            }
        };
        let line = &self.buffer[self.start..end];
        self.after_return = self.buffer.get(end) == Some(&b'\r');
        self.start = (end + 1).min(self.buffer.len());
        self.searched = self.start;
        self.number += 1;
        Some((self.number, line))
    }

    /// Reads once more. This may wait.
    pub fn fill(&mut self) -> Result<(), ReadError> {
        self.buffer.drain(..self.start);
        (self.start, self.searched) = (0, self.searched - self.start);
        let count = match self.input.read(&mut self.chunk) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => return Ok(()),
            count => count?,
        };
        self.bytes_read += count as u64;
        self.at_end = count == 0;
        self.buffer.extend_from_slice(&self.chunk[..count]);
        binary_kind(&self.buffer).filter(|_| self.number == 0).map_or(Ok(()), |kind| Err(ReadError::NotText(kind)))
    }
}

fn binary_kind(head: &[u8]) -> Option<&'static str> {
    if head.starts_with(b"PK") && head.get(HODOKU.0..).is_some_and(|name| name.starts_with(HODOKU.1)) {
        return Some("a HoDoKu save (copy the puzzle in HoDoKu, and paste it)");
    }
    SIGNATURES.iter().find(|(signature, _)| head.starts_with(signature)).map(|&(_, kind)| kind)
}
