//! Threads that turn keys and signals into messages.

use std::sync::mpsc::{self, Receiver, Sender};
use std::{io, thread};

use crossterm::event::{Event, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position as Point;

use super::Source;
use super::graphics::Claims;
use crate::tui::commands::Key;
use crate::tui::message::{Gesture, Message, Mouse};

#[derive(Debug, PartialEq)]
pub enum Input {
    Event(Event),
    /// One that says more than an event can.
    #[cfg(unix)]
    Key(Key),
    /// The terminal has been asked about itself. Holds whether its background is light, if it said.
    Answered(Option<bool>, Claims),
}

/// What the reading thread reports beside its messages.
pub struct Reports {
    /// As in [`Input::Answered`].
    pub answers: Receiver<(Option<bool>, Claims)>,
    /// Why reading failed. The program is then told to stop.
    pub fault: Receiver<io::Error>,
}

/// Call it in raw mode. One reader takes both the keys and the answers, so neither is lost.
pub fn read_terminal(messages: Sender<Message>, ask_background: bool) -> io::Result<Reports> {
    let ((answer, answers), (fail, fault)) = (mpsc::channel(), mpsc::channel());
    let mut source = Source::open()?;
    let at_once = source.ask(ask_background);
    thread::spawn(move || {
        let pass_on = |input| match input {
            Input::Event(event) => _ = read_event(event).map(|message| messages.send(message)),
            #[cfg(unix)]
            Input::Key(key) => _ = messages.send(Message::Key(key)),
            Input::Answered(light, claims) => _ = (answer.send((light, claims)), messages.send(Message::Tick)),
        };
        at_once.into_iter().for_each(pass_on);
        let error = loop {
            match source.read() {
                Ok(inputs) => inputs.into_iter().for_each(pass_on),
                Err(error) => break error,
            }
        };
        let _ = fail.send(error);
        let _ = messages.send(Message::Stop);
    });
    Ok(Reports { answers, fault })
}

#[cfg(unix)]
pub fn watch_signals(messages: Sender<Message>) -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};

    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH])?;
    thread::spawn(move || {
        for signal in &mut signals {
            let _ = messages.send(match signal {
                SIGWINCH => Message::Tick,
                SIGTSTP => Message::Suspend,
                _ => Message::Stop,
            });
        }
    });
    Ok(())
}

/// Elsewhere Ctrl+C arrives as a key, and every change is saved as it is made.
#[cfg(not(unix))]
pub fn watch_signals(_messages: Sender<Message>) -> io::Result<()> {
    Ok(())
}

fn read_event(event: Event) -> Option<Message> {
    match event {
        Event::Key(key) => Key::from_event(key).map(Message::Key),
        Event::Mouse(mouse) => read_mouse(mouse).map(Message::Mouse),
        Event::Paste(text) => Some(Message::Paste(text)),
        Event::Resize(..) => Some(Message::Tick),
        Event::FocusGained | Event::FocusLost => None,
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
    Some(Mouse {
        gesture,
        at: Point::new(event.column, event.row),
        within: None,
        modified: !event.modifiers.is_empty(),
    })
}
