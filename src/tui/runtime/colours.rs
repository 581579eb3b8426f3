//! crossterm writes even the sixteen named colours in the codes of 256, which a terminal of sixteen does not know.

use std::io::{self, Write};

/// Holds a frame until it is flushed, since a whole frame in one write does not tear.
pub struct FrameWriter<W> {
    out: W,
    frame: Vec<u8>,
    sixteen_colours: bool,
}

impl<W> FrameWriter<W> {
    pub fn new(out: W, sixteen_colours: bool) -> Self {
        Self { out, frame: Vec::new(), sixteen_colours }
    }
}

impl<W: Write> Write for FrameWriter<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.frame.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        let written = match self.sixteen_colours {
            true => self.out.write_all(in_sixteen_colours(&String::from_utf8_lossy(&self.frame)).as_bytes()),
            false => self.out.write_all(&self.frame),
        };
        self.frame.clear();
        written.and_then(|()| self.out.flush())
    }
}

fn in_sixteen_colours(frame: &str) -> String {
    const OPENING: &str = "\x1b[";
    let rewrite = |sequence: &str| {
        let end = sequence.find(|symbol: char| !symbol.is_ascii_digit() && symbol != ';').unwrap_or(sequence.len());
        let (codes, rest) = sequence.split_at(end);
        let codes: Result<Vec<u8>, _> = codes.split(';').map(str::parse::<u8>).collect();
        match codes {
            Ok(codes) if rest.starts_with('m') => short_codes(&codes).join(";") + rest,
            _ => sequence.to_owned(),
        }
    };
    let mut pieces = frame.split(OPENING);
    let text = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(text, |text, sequence| text + OPENING + &rewrite(sequence))
}

fn short_codes(codes: &[u8]) -> Vec<String> {
    let (first, rest) = match codes {
        [] => return Vec::new(),
        [ground @ (38 | 48), 5, colour @ ..8, rest @ ..] => (ground - 8 + colour, rest),
        [ground @ (38 | 48), 5, bright @ 8..16, rest @ ..] => (ground + 44 + bright, rest),
        [other, rest @ ..] => (*other, rest),
    };
    [vec![first.to_string()], short_codes(rest)].concat()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn colours_are_rewritten_and_text_is_not() {
        let frame = "38;5;1m\x1b[38;5;1;48;5;15m38;5;1m\x1b[38;5;8;49m\x1b[38;5H\x1b[?25l";
        assert_eq!(in_sixteen_colours(frame), "38;5;1m\x1b[31;107m38;5;1m\x1b[90;49m\x1b[38;5H\x1b[?25l");
    }
}
