//! Bytes to lines, whatever the line ends. The text is UTF-8 unless a byte order mark says otherwise.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::ReadError;
use crate::scan;

/// The bytes that mark a kind of file, and where they stand.
const SIGNATURES: [(usize, &[u8], &str); 7] = [
    (0, b"%PDF", "a PDF"),
    (4, b"ftyphei", "a HEIC picture (save it as JPEG or PNG)"),
    (4, b"ftypavi", "an AVIF picture (save it as JPEG or PNG)"),
    (29, b"\0SudokuData", "a HoDoKu save (copy the puzzle in HoDoKu, and paste it)"),
    (0, b"PK\x03\x04", "a zip archive or an office file (save a spreadsheet as CSV)"),
    (0, b"\xd0\xcf\x11\xe0", "an office file (save a spreadsheet as CSV)"),
    (0, b"\x1f\x8b", "a gzip archive"),
];

pub struct Lines<R> {
    input: BufReader<DecodeReaderBytes<R, Vec<u8>>>,
    /// The line that is being gathered, or else the one that was just given out.
    line: Vec<u8>,
    /// The byte that ended that one.
    end: Option<u8>,
    number: usize,
    /// Counted as UTF-8.
    pub bytes_read: u64,
    pub is_exhausted: bool,
}

impl<R: Read> Lines<R> {
    pub fn new(input: R) -> Self {
        let text = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input);
        let input = BufReader::with_capacity(1 << 17, text);
        Self { input, line: Vec::new(), end: None, number: 0, bytes_read: 0, is_exhausted: false }
    }

    /// The line whose end has not come yet.
    pub fn unfinished(&self) -> (usize, &[u8]) {
        (self.number + 1, if self.end.is_none() { &self.line } else { &[] })
    }

    /// The next whole line that has been read, with its number.
    pub fn next_line(&mut self) -> Option<(usize, &[u8])> {
        let buffer = self.input.buffer();
        let end = self.end.take_if(|_| !buffer.is_empty()).inspect(|_| self.line.clear());
        let start = usize::from(end == Some(b'\r') && buffer[0] == b'\n');
        let stop = memchr::memchr2(b'\n', b'\r', &buffer[start..]).map_or(buffer.len(), |at| start + at);
        self.line.extend_from_slice(&buffer[start..stop]);
        let is_last = self.is_exhausted && self.end.is_none() && !self.line.is_empty();
        let (end, used) = (buffer.get(stop).copied().or(is_last.then_some(b'\n')), buffer.len().min(stop + 1));
        self.input.consume(used);
        self.bytes_read += used as u64;
        (self.end, self.number) = (Some(end?), self.number + 1);
        Some((self.number, &self.line))
    }

    /// Reads once more. This may wait. If the input turns out to be a picture, gives all of it.
    pub fn fill(&mut self) -> Result<Option<Vec<u8>>, ReadError> {
        let read = match self.input.fill_buf() {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => return Ok(None),
            read => read?,
        };
        self.is_exhausted = read.is_empty();
        let head: Vec<u8> = self.line.iter().chain(read).take(64).copied().collect();
        // A PNG's signature has a line end in it, which must not be taken for one.
        if self.number == 0 && (scan::is_picture(&head) || head.starts_with(b"\x89PNG")) {
            let mut bytes = std::mem::take(&mut self.line);
            (&mut self.input).take(scan::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
            self.bytes_read = bytes.len() as u64;
            return Ok(Some(bytes));
        }
        let kind = SIGNATURES.iter().find(|(at, bytes, _)| head.get(*at..at + bytes.len()) == Some(bytes));
        kind.filter(|_| self.number == 0).map_or(Ok(None), |(.., kind)| Err(ReadError::NotText(kind)))
    }
}
