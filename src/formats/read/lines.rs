//! Bytes to lines, whatever the encoding and the line ends.

use std::borrow::Cow;
use std::io::{self, Read};

use encoding_rs::{Decoder, Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::ReadError;

const CHUNK: usize = 1 << 17;
/// Enough to tell the encoding.
const HEAD: usize = 4;
/// Where the name of a zip archive's first entry starts, and the name that HoDoKu gives it.
const HODOKU: (usize, &[u8]) = (30, b"SudokuData");

const SIGNATURES: [(&[u8], &str); 9] = [
    (b"%PDF", "a PDF"),
    (b"\x89PNG", "a picture"),
    (b"\xff\xd8\xff", "a picture"),
    (b"GIF8", "a picture"),
    (b"PK\x03\x04", "a zip archive or an office file (save a spreadsheet as CSV)"),
    (b"\xd0\xcf\x11\xe0", "an office file (save a spreadsheet as CSV)"),
    (b"\x1f\x8b", "a gzip archive"),
    (b"\xff\xfe\0\0", "UTF-32 (save it as UTF-8)"),
    (b"\0\0\xfe\xff", "UTF-32 (save it as UTF-8)"),
];

enum Decoding {
    Unknown,
    /// UTF-8, or Windows-1252 for a line that is not valid UTF-8.
    Bytes,
    Utf16(Decoder),
}

pub struct Lines<R> {
    input: R,
    chunk: Vec<u8>,
    decoding: Decoding,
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
            input,
            chunk: vec![0; CHUNK],
            decoding: Decoding::Unknown,
            buffer: Vec::new(),
            start: 0,
            searched: 0,
            after_return: false,
            number: 0,
            bytes_read: 0,
            at_end: false,
        }
    }

    /// Less those that are still waiting in the buffer.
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
        if matches!(self.decoding, Decoding::Unknown) {
            return None;
        }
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
        self.decoding.append(&self.chunk[..count], &mut self.buffer);
        let head = if self.buffer.starts_with(b"PK") { HODOKU.0 + HODOKU.1.len() } else { HEAD };
        if matches!(self.decoding, Decoding::Unknown) && (self.buffer.len() >= head || self.at_end) {
            let head = std::mem::take(&mut self.buffer);
            self.decoding = Decoding::of(&head)?;
            self.decoding.append(head.strip_prefix(b"\xef\xbb\xbf").unwrap_or(&head), &mut self.buffer);
        }
        Ok(())
    }
}

impl Decoding {
    fn of(head: &[u8]) -> Result<Self, ReadError> {
        if head.starts_with(b"PK") && head.get(HODOKU.0..).is_some_and(|name| name.starts_with(HODOKU.1)) {
            return Err(ReadError::NotText("a HoDoKu save (copy the puzzle in HoDoKu, and paste it)"));
        }
        if let Some((_, kind)) = SIGNATURES.iter().find(|(signature, _)| head.starts_with(signature)) {
            return Err(ReadError::NotText(kind));
        }
        let encoding = match head {
            [1..=0x7f, 0, 1..=0x7f, 0, ..] => Some(UTF_16LE),
            [0, 1..=0x7f, 0, 1..=0x7f, ..] => Some(UTF_16BE),
            _ => Encoding::for_bom(head).map(|(encoding, _)| encoding).filter(|found| !found.is_ascii_compatible()),
        };
        Ok(encoding.map_or(Self::Bytes, |encoding| Self::Utf16(encoding.new_decoder())))
    }

    fn append(&mut self, bytes: &[u8], buffer: &mut Vec<u8>) {
        let Self::Utf16(decoder) = self else { return buffer.extend_from_slice(bytes) };
        let mut text = String::with_capacity(decoder.max_utf8_buffer_length(bytes.len()).unwrap_or_default());
        let _ = decoder.decode_to_string(bytes, &mut text, false);
        buffer.extend_from_slice(text.as_bytes());
    }
}

pub fn decode(line: &[u8]) -> Cow<'_, str> {
    str::from_utf8(line).map_or_else(|_| WINDOWS_1252.decode_without_bom_handling(line).0, Cow::Borrowed)
}
