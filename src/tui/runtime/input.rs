//! Threads that turn keys and signals into messages.

use std::io::{self, Write};
use std::sync::mpsc::Sender;
use std::{env, thread};

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position as Point;

use crate::tui::commands::Key;
use crate::tui::message::{Gesture, Message, Mouse};

/// Reading has a thread to itself because it never returns after a hang-up.
pub fn read_terminal(messages: Sender<Message>) {
    thread::spawn(move || {
        let mut reader = Reader::default();
        while let Ok(event) = event::read() {
            if reader.read(event).is_some_and(|message| messages.send(message).is_err()) {
                return;
            }
        }
        let _ = messages.send(Message::Stop);
    });
}

#[cfg(unix)]
pub fn watch_signals(messages: Sender<Message>) -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};

    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP])?;
    thread::spawn(move || {
        for signal in &mut signals {
            let _ = messages.send(if signal == SIGTSTP { Message::Suspend } else { Message::Stop });
        }
    });
    Ok(())
}

/// Elsewhere Ctrl+C arrives as a key, and every change is saved as it is made.
#[cfg(not(unix))]
pub fn watch_signals(_messages: Sender<Message>) -> io::Result<()> {
    Ok(())
}

/// Asks for the background colour, and says whether it asked. The answer is read among the keys: waiting for it
/// here would hold up the first frame and swallow whatever is typed meanwhile.
pub fn ask_background() -> io::Result<bool> {
    let understood = cfg!(unix) && env::var("TERM").is_ok_and(|name| !matches!(name.as_str(), "dumb" | "linux"));
    if understood {
        io::stdout().write_all(b"\x1b]11;?\x1b\\")?;
        io::stdout().flush()?;
    }
    Ok(understood)
}

#[derive(Default)]
struct Reader {
    /// The answer so far. It looks like Alt+], then `11;rgb:RRRR/GGGG/BBBB`, then Alt+\ or Ctrl+G.
    answer: Option<String>,
}

impl Reader {
    fn read(&mut self, event: Event) -> Option<Message> {
        match event {
            Event::Key(key) => self.read_key(key),
            Event::Mouse(mouse) => read_mouse(mouse).map(Message::Mouse),
            Event::Paste(text) => Some(Message::Paste(text)),
            Event::Resize(..) => Some(Message::Tick),
            Event::FocusGained | Event::FocusLost => None,
        }
    }

    fn read_key(&mut self, key: KeyEvent) -> Option<Message> {
        match (self.answer.take(), key.code, key.modifiers - KeyModifiers::SHIFT) {
            (_, KeyCode::Char(']'), KeyModifiers::ALT) => self.answer = Some(String::new()),
            (Some(answer), KeyCode::Char('\\'), KeyModifiers::ALT)
            | (Some(answer), KeyCode::Char('g'), KeyModifiers::CONTROL) => {
                return is_light(&answer).map(|light| Message::Background { light });
            }
            (Some(answer), KeyCode::Char(symbol), KeyModifiers::NONE) if continues(&answer, symbol) => {
                self.answer = Some(format!("{answer}{symbol}"));
            }
            _ => return Key::from_event(key).map(Message::Key),
        }
        None
    }
}

fn continues(answer: &str, symbol: char) -> bool {
    match "11;rgb".chars().nth(answer.len()) {
        Some(expected) => symbol == expected,
        None => symbol.is_ascii_hexdigit() || matches!(symbol, ':' | '/'),
    }
}

fn is_light(answer: &str) -> Option<bool> {
    let mut channels = answer.split_once(':')?.1.split('/');
    let mut brightness = 0.0;
    for weight in [0.299, 0.587, 0.114] {
        let hex = channels.next()?;
        let full = 16_f64.powi(i32::try_from(hex.len()).ok()?) - 1.0;
        brightness += weight * f64::from(u16::from_str_radix(hex, 16).ok()?) / full;
    }
    Some(brightness > 0.5)
}

fn read_mouse(event: MouseEvent) -> Option<Mouse> {
    let gesture = match event.kind {
        MouseEventKind::Down(MouseButton::Left) => Gesture::Click,
        MouseEventKind::Down(MouseButton::Right) => Gesture::RightClick,
        MouseEventKind::Drag(MouseButton::Left) => Gesture::Drag,
        MouseEventKind::Up(MouseButton::Left) => Gesture::Release,
        MouseEventKind::ScrollUp => Gesture::Scroll(-1),
        MouseEventKind::ScrollDown => Gesture::Scroll(1),
        _ => return None,
    };
    Some(Mouse { gesture, at: Point::new(event.column, event.row), modified: !event.modifiers.is_empty() })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Reads `typed`, in which `^` puts Alt on the next character.
    fn read(typed: &str) -> Vec<Message> {
        let (mut reader, mut symbols, mut messages) = (Reader::default(), typed.chars(), Vec::new());
        while let Some(symbol) = symbols.next() {
            let key = match symbol {
                '^' => KeyEvent::new(KeyCode::Char(symbols.next().unwrap()), KeyModifiers::ALT),
                _ => KeyCode::Char(symbol).into(),
            };
            messages.extend(reader.read(Event::Key(key)));
        }
        messages
    }

    #[test]
    fn the_background_colour_is_not_taken_for_digits() {
        let light = read(r"5^]11;rgb:ffff/fafa/f0f0^\6");
        assert!(matches!(light[..], [Message::Key(_), Message::Background { light: true }, Message::Key(_)]));
        assert!(matches!(read(r"^]11;rgb:1e/1e/2e^\")[..], [Message::Background { light: false }]));
    }

    #[test]
    fn a_typed_alt_bracket_swallows_no_key() {
        assert!(matches!(&read("^]5")[..], [Message::Key(key)] if *key == Key::named("5")));
    }
}
