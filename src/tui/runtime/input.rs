//! Threads that turn keys and signals into messages.

use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;
use std::{io, thread};

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position as Point;
use terminal_colorsaurus::{QueryOptions, ThemeMode, theme_mode};

use crate::tui::commands::Key;
use crate::tui::message::{Gesture, Message, Mouse};

/// Reading has a thread to itself because it never returns after a hang-up. If it fails, the program is told to stop,
/// and the cause is left in the channel that is returned.
pub fn read_terminal(messages: Sender<Message>) -> Receiver<io::Error> {
    let (fail, fault) = mpsc::channel();
    thread::spawn(move || {
        let mut reader = Reader::default();
        let error = loop {
            match event::read().map(|event| reader.read(event)) {
                Ok(Some(message)) => _ = messages.send(message),
                Ok(None) => {}
                Err(error) => break error,
            }
        };
        let _ = fail.send(error);
        let _ = messages.send(Message::Stop);
    });
    fault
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

/// Asks the terminal, so call it in raw mode and before [`read_terminal`].
pub fn has_light_background() -> Option<bool> {
    // The question would swallow keys that were typed ahead, and they matter more.
    if event::poll(Duration::from_millis(1)).ok()? {
        return None;
    }
    theme_mode(QueryOptions::default()).ok().map(|mode| mode == ThemeMode::Light)
}

#[derive(Default)]
struct Reader {
    /// An answer about colours that came after its question had given up, and must not be typed into the game.
    /// It looks like Alt+], then `11;rgb:RRRR/GGGG/BBBB`, then Alt+\ or Ctrl+G.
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
            (Some(_), KeyCode::Char('\\'), KeyModifiers::ALT)
            | (Some(_), KeyCode::Char('g'), KeyModifiers::CONTROL) => {}
            (Some(answer), KeyCode::Char(symbol), KeyModifiers::NONE) if continues(&answer, symbol) => {
                self.answer = Some(format!("{answer}{symbol}"));
            }
            _ => return Key::from_event(key).map(Message::Key),
        }
        None
    }
}

fn continues(answer: &str, symbol: char) -> bool {
    match answer.len() {
        0 => symbol == '1',
        1 => matches!(symbol, '0' | '1'),
        2 => symbol == ';',
        _ => symbol.is_ascii_hexdigit() || "rg:/#".contains(symbol),
    }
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
        let late = read(r"5^]10;rgba:1e/1e/2e/ff^\^]11;rgb:ffff/fafa/f0f0^\6");
        assert!(matches!(late[..], [Message::Key(_), Message::Key(_)]));
    }

    #[test]
    fn a_typed_alt_bracket_swallows_no_key() {
        assert!(matches!(&read("^]5")[..], [Message::Key(key)] if *key == Key::named("5")));
    }
}
