//! Cuts the terminal's bytes into keys, clicks, pastes and answers.
//!
//! Alt+[ sends the very bytes that open a sequence. crossterm's reader waits for the rest for ever, and takes the keys
//! that follow for it, so the cutting is done here and `terminput` names each piece.

use std::time::Duration;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};
use memchr::memmem;
use ratatui::layout::Size;
use xterm_color::Color;

use super::graphics::Claims;
use super::input::Input;
use super::kitty_keys;

const ESC: u8 = 0x1b;
const BELL: u8 = 0x07;
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";
/// Longer than a terminal takes over one sequence, and shorter than a hand takes between keys.
const GAP: Duration = Duration::from_millis(50);

/// Asks for the colours of the text and the background.
pub const COLOUR_QUESTION: &str = "\x1b]10;?\x07\x1b]11;?\x07";
/// Every terminal answers this, which ends the wait for other answers.
pub const LAST_QUESTION: &str = "\x1b[c";
const LONGEST_ANSWER: usize = 100;

#[derive(Default)]
pub struct Decoder {
    pending: Vec<u8>,
    /// Lightness, from 0 to 1.
    text: Option<f32>,
    background: Option<f32>,
    claims: Claims,
}

/// Where the first piece of some bytes ends.
enum Cut {
    At(usize),
    /// Here if nothing follows soon, since these bytes are also what a hand types.
    Perhaps(usize),
    Later,
}

impl Decoder {
    pub fn feed(&mut self, bytes: &[u8]) -> Vec<Input> {
        let unsearched = self.pending.len().saturating_sub(PASTE_END.len());
        let is_pasting = self.pending.starts_with(PASTE_START);
        self.pending.extend(bytes);
        // A long paste is searched once, and not from its start at every read.
        if is_pasting && memmem::find(&self.pending[unsearched..], PASTE_END).is_none() {
            return Vec::new();
        }
        self.drain(false)
    }

    /// How long to wait for more bytes before calling [`pause`](Self::pause).
    pub fn patience(&self) -> Option<Duration> {
        if self.pending.starts_with(PASTE_START) {
            return None;
        }
        match cut(&self.pending) {
            // Esc is pressed often, and must not lag.
            Cut::Perhaps(1) => Some(Duration::ZERO),
            Cut::Perhaps(_) => Some(GAP),
            Cut::At(_) | Cut::Later => None,
        }
    }

    pub fn pause(&mut self) -> Vec<Input> {
        self.drain(true)
    }

    fn drain(&mut self, paused: bool) -> Vec<Input> {
        let (bytes, mut inputs) = (std::mem::take(&mut self.pending), Vec::new());
        let mut rest = &bytes[..];
        loop {
            let (piece, after) = match cut(rest) {
                Cut::At(length) => rest.split_at(length),
                Cut::Perhaps(length) if paused => rest.split_at(length),
                Cut::Perhaps(_) | Cut::Later => break,
            };
            inputs.extend(self.read(piece));
            rest = after;
        }
        self.pending = rest.to_vec();
        inputs
    }

    fn read(&mut self, piece: &[u8]) -> Option<Input> {
        match piece {
            [ESC, symbol @ (b'[' | b'O')] => {
                Some(Input::Event(Event::Key(KeyEvent::new(KeyCode::Char(char::from(*symbol)), KeyModifiers::ALT))))
            }
            [ESC, b']', b'1', which, b';', colour @ ..] => {
                let colour = colour.strip_suffix(&[BELL]).or(colour.strip_suffix(&[ESC, b'\\']))?;
                let lightness = Color::parse(colour).ok().map(|colour| colour.perceived_lightness());
                *(if *which == b'0' { &mut self.text } else { &mut self.background }) = lightness;
                None
            }
            [ESC, b'P', b'>', b'|', name @ ..] => {
                self.claims.name = String::from_utf8_lossy(name).into_owned();
                None
            }
            [ESC, b'[', list @ .., b't'] if let [6, height @ 1..=500, width @ 1..=500] = numbers(list)[..] => {
                self.claims.character = Some(Size::new(width as u16, height as u16));
                None
            }
            [ESC, b'[', b'?', list @ .., b'S'] if let [1, 0, colours] = numbers(list)[..] => {
                self.claims.sixel_colours = Some(colours);
                None
            }
            [ESC, b'[', b'?', list @ .., b'c'] => {
                let (text, background) = (self.text.take(), self.background.take());
                let has_sixel = numbers(list).iter().skip(1).any(|&it| it == 4);
                let claims = Claims { has_sixel, ..std::mem::take(&mut self.claims) };
                Some(Input::Answered(background.map(|background| background > text.unwrap_or(0.5)), claims))
            }
            [ESC, b'[', report @ .., b'u'] => {
                kitty_keys::read(str::from_utf8(report).ok()?).map(Input::Key).or_else(|| read_event(piece))
            }
            _ => read_event(piece),
        }
    }
}

fn read_event(piece: &[u8]) -> Option<Input> {
    terminput_crossterm::to_crossterm(terminput::Event::parse_from(piece).ok()??).ok().map(Input::Event)
}

fn numbers(list: &[u8]) -> Vec<usize> {
    list.split(|&byte| byte == b';').filter_map(|number| str::from_utf8(number).ok()?.parse().ok()).collect()
}

fn cut(bytes: &[u8]) -> Cut {
    let fixed = |length| if bytes.len() < length { Cut::Later } else { Cut::At(length) };
    match bytes {
        _ if bytes.starts_with(PASTE_START) => {
            memmem::find(bytes, PASTE_END).map_or(Cut::Later, |end| Cut::At(end + PASTE_END.len()))
        }
        [ESC] => Cut::Perhaps(1),
        [ESC, ESC, ..] => Cut::At(1),
        // The oldest form of a click, and the Linux console's function keys.
        [ESC, b'[', b'M', ..] => fixed(6),
        [ESC, b'[', b'[', ..] => fixed(4),
        [ESC, b'[' | b'O', rest @ ..] => cut_sequence(rest),
        [ESC, b']', b'1', b'0' | b'1', b';', rest @ ..] => {
            cut_answer(5, rest, |byte| byte.is_ascii_hexdigit() || b"rg:/#".contains(byte))
        }
        [ESC, b'P', b'>', b'|', rest @ ..] => cut_answer(4, rest, |byte| (b' '..=b'~').contains(byte)),
        [ESC, b'P'] | [ESC, b'P', b'>'] => Cut::Perhaps(2),
        [ESC, b']'] | [ESC, b']', b'1'] | [ESC, b']', b'1', b'0' | b'1'] => Cut::Perhaps(2),
        [ESC, rest @ ..] => character_length(rest).map_or(Cut::Later, |length| Cut::At(1 + length)),
        _ => character_length(bytes).map_or(Cut::Later, Cut::At),
    }
}

/// `rest` follows an opening of two bytes, and holds parameters and then one byte that ends them.
fn cut_sequence(rest: &[u8]) -> Cut {
    let count = rest.iter().take_while(|byte| (b'0'..=b'?').contains(byte)).count();
    let may_be_typed = rest[..count].iter().all(u8::is_ascii_digit);
    match rest.get(count) {
        None if may_be_typed => Cut::Perhaps(2),
        None => Cut::Later,
        // No key ends a number with a small letter, but for the `u` of kitty's protocol.
        Some(b'a'..=b't' | b'v'..=b'z') if may_be_typed && count > 0 => Cut::At(2),
        Some(b'@'..=b'~' | b'$') => Cut::At(2 + count + 1),
        Some(_) if may_be_typed => Cut::At(2),
        Some(_) => Cut::At(2 + count),
    }
}

/// `rest` follows an opening of so many bytes. An answer that breaks off ends at the first byte that is not its own.
fn cut_answer(opening: usize, rest: &[u8], is_own: impl Fn(&u8) -> bool) -> Cut {
    let count = rest.iter().take(LONGEST_ANSWER).take_while(|byte| is_own(byte)).count();
    match rest[count..] {
        [] | [ESC] => Cut::Later,
        [BELL, ..] => Cut::At(opening + count + 1),
        [ESC, b'\\', ..] => Cut::At(opening + count + 2),
        _ => Cut::At(opening + count),
    }
}

/// Of the first character, or of the bytes that fail to be one. `None` if more are needed.
fn character_length(bytes: &[u8]) -> Option<usize> {
    (1..=bytes.len())
        .find_map(|length| str::from_utf8(&bytes[..length]).map_or_else(|e| e.error_len(), |_| Some(length)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;
    use crate::tui::commands::Key;

    /// What is read when the terminal sends these bursts, a byte at a time, with a pause after each.
    fn read(bursts: &[&str]) -> String {
        let (mut decoder, mut inputs) = (Decoder::default(), Vec::new());
        for burst in bursts {
            inputs.extend(burst.bytes().flat_map(|byte| decoder.feed(&[byte])));
            if decoder.patience().is_some() {
                inputs.extend(decoder.pause());
            }
        }
        let name = |input| match input {
            Input::Event(Event::Key(key)) => Key::from_event(key).unwrap().name().to_owned(),
            Input::Event(Event::Mouse(mouse)) => format!("{:?}@{},{}", mouse.kind, mouse.column, mouse.row),
            Input::Key(key) => key.name().to_owned(),
            Input::Event(other) => format!("{other:?}"),
            Input::Answered(light, _) => format!("light={light:?}"),
        };
        inputs.into_iter().map(name).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn keys_clicks_and_pastes_are_read() {
        assert_eq!(read(&["5Aé\r\t\x7f\x1a\x1b5\x1bX"]), "5 A é Enter Tab Backspace Ctrl+Z Alt+5 Alt+Shift+X");
        assert_eq!(
            read(&["\x1b[A\x1bOB\x1b[1;2C\x1b[Z\x1b[5~\x1bOP\x1b[[B"]),
            "Up Down Shift+Right Shift+Tab PageUp F1 F2"
        );
        assert_eq!(read(&["\x1b\x1b", "q"]), "Esc Esc q");
        let kitty = "\x1b[49;5u\x1b[116;;116u\x1b[13u\x1b[27u\x1b[9;2u\x1b[122;133u\x1b[120;3u\x1b[1;129A\x1b[P";
        assert_eq!(read(&[kitty]), "Ctrl+1 t Enter Esc Shift+Tab Ctrl+Z Alt+x Up F1");
        assert_eq!(read(&["\x1b[<0;3;4M\x1b[M #$"]), "Down(Left)@2,3 Down(Left)@2,3");
        assert_eq!(read(&["\x1b[200~1\r", "2\x1b", "[201~3"]), r#"Paste("1\r2") 3"#);
    }

    #[test]
    fn a_key_that_opens_a_sequence_swallows_no_other() {
        for (opening, name) in
            [("\x1b[", "Alt+["), ("\x1b]", "Alt+]"), ("\x1bO", "Alt+Shift+O"), ("\x1bP", "Alt+Shift+P")]
        {
            assert_eq!(read(&[opening, "1", "2", "A"]), format!("{name} 1 2 A"));
            assert_eq!(read(&[&format!("{opening}12")]), format!("{name} 1 2"));
            assert_eq!(read(&[&format!("{opening}5l\r")]), format!("{name} 5 l Enter"));
        }
    }

    #[test]
    fn a_sequence_that_is_unknown_or_slow_types_nothing() {
        assert_eq!(read(&["\x1b[E\x1bOE\x1b[G\x1b[27;5;49~\x1b[2$7"]), "7");
        assert_eq!(read(&["\x1b[1;", "2C\x1b[<0;3", "\r"]), "Shift+Right Enter");
    }

    #[test]
    fn keys_typed_amid_the_colour_answer_are_kept() {
        let bursts = ["5\x1b]10;rgba:1e/1e", "/2e/ff\x1b\\6\x1b]11;rgb:ffff/fafa/f0f0\x07\x1b[A\x1b[?62;4c7"];
        assert_eq!(read(&bursts), "5 6 Up light=Some(true) 7");
        assert_eq!(read(&["\x1b]11;rgb:00/00/00\x07\x1b[?6c"]), "light=Some(false)");
        assert_eq!(read(&["\x1b]11;rgb:ff", "q\x1b[?6c"]), "q light=None");
    }

    #[test]
    fn what_the_terminal_says_of_its_pictures_types_nothing() {
        let answers = b"1\x1bP>|XTerm(379)\x1b\\\x1b[6;20;10t2\x1b[?1;0;256S\x1b[?63;1;4;6c";
        let mut decoder = Decoder::default();
        let inputs: Vec<_> = answers.iter().flat_map(|&byte| decoder.feed(&[byte])).collect();
        let [_, _, Input::Answered(None, claims)] = &inputs[..] else { panic!("{inputs:?}") };
        assert!(claims.has_sixel && claims.tells_pixels());
        assert_eq!((claims.character, claims.sixel_colours), (Some(Size::new(10, 20)), Some(256)));
    }

    #[test]
    fn no_noise_holds_back_the_keys_after_it() {
        let (mut random, alphabet) = (Random::new(1), b"\x1b\x1b\x1b[[]O11;;<?MA~uc$\x07\\\xc3\xa9\xff");
        for _ in 0..5000 {
            let mut decoder = Decoder::default();
            decoder.feed(&(0..12).map(|_| alphabet[random.below(alphabet.len())]).collect::<Vec<_>>());
            assert_eq!(decoder.feed(b"\r\r\r\rq").pop(), Some(Input::Event(Event::Key(KeyCode::Char('q').into()))));
        }
    }
}
