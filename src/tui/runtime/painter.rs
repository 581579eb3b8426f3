//! Draws and encodes pictures on a thread of its own, so that keys never wait. Only what has changed is sent.

use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use ratatui::layout::Rect;

use super::graphics::Protocol;
use crate::picture::pixels::{Brush, Image};
use crate::tui::message::Message;
use crate::tui::pixels::Overlay;

/// The most images on the screen, before one takes the place of them all. xterm remembers sixteen.
const MOST_LAYERS: usize = 12;
/// xterm cuts off a sixel that is wider or taller.
const LONGEST_SIXEL: u16 = 1000;

/// Turns each overlay into the bytes that bring the terminal up to date.
struct Encoder {
    protocol: Protocol,
    brush: Brush,
    shown: Option<Image>,
    layers: usize,
}

impl Encoder {
    fn new(protocol: Protocol) -> Self {
        Self { protocol, brush: Brush::default(), shown: None, layers: 0 }
    }

    /// `is_fresh` unless the terminal still shows the last overlay, in the same place.
    fn encode(&mut self, overlay: &Overlay, is_fresh: bool) -> String {
        let (slot, protocol) = (overlay.slot, self.protocol);
        let image = self.brush.draw(&overlay.scene, slot.fit, slot.pixels());
        // Synchronised, and with the cursor put back.
        let mut out = String::from("\x1b[?2026h\x1b7");
        let shown = self.shown.take().filter(|_| !is_fresh && self.layers < MOST_LAYERS);
        let changed = match &shown {
            Some(shown) => changed(shown, &image, overlay),
            None => {
                out += protocol.wipe();
                self.layers = 0;
                slot.area
            }
        };
        let most = |each: u16| if protocol == Protocol::Sixel { (LONGEST_SIXEL / each).max(1) } else { u16::MAX / 2 };
        let (wide, tall) = (most(slot.character.width), most(slot.character.height));
        for part in overlay.visible.iter().map(|part| part.intersection(changed)).filter(|part| !part.is_empty()) {
            for y in (part.y..part.bottom()).step_by(tall.into()) {
                for x in (part.x..part.right()).step_by(wide.into()) {
                    let piece = Rect::new(x, y, wide.min(part.right() - x), tall.min(part.bottom() - y));
                    let (from, to) =
                        (slot.offset(piece.as_position()), slot.offset((piece.right(), piece.bottom()).into()));
                    let cut = |image: &Image| image.part(from, (to.0 - from.0, to.1 - from.1));
                    let Some(mut news) = cut(&image) else { continue };
                    // Only kitty's protocol promises that what lies below shows through.
                    if let Some(below) = shown.as_ref().filter(|_| protocol == Protocol::Kitty).and_then(cut) {
                        news = news.without(&below);
                    }
                    protocol.show(&news, piece, self.layers, &mut out);
                    self.layers += 1;
                }
            }
        }
        self.shown = Some(image);
        out + "\x1b8\x1b[?2026l"
    }
}

/// The characters that hold every pixel in which two images differ.
fn changed(before: &Image, after: &Image, overlay: &Overlay) -> Rect {
    let (area, character) = (overlay.slot.area, overlay.slot.character);
    let rows = before.rows().zip(after.rows()).enumerate().filter(|(_, (before, after))| before != after);
    let spans = rows.flat_map(|(y, (before, after))| {
        let differs = |&x: &usize| before[x] != after[x];
        let ends = [(0..after.len()).find(differs), (0..after.len()).rfind(differs)].into_iter().flatten();
        ends.map(move |x| Rect::new(area.x + x as u16 / character.width, area.y + y as u16 / character.height, 1, 1))
    });
    spans.reduce(Rect::union).unwrap_or_default()
}

pub struct ImageWriter {
    protocol: Protocol,
    jobs: Sender<(Overlay, bool)>,
    done: Receiver<String>,
    /// What the thread was last given, unless the screen has lost it since.
    last: Option<Overlay>,
    /// One job at a time, so that frames which are overtaken are never drawn.
    is_busy: bool,
    has_shown: bool,
}

impl ImageWriter {
    pub fn start(protocol: Protocol, messages: Sender<Message>) -> io::Result<Self> {
        let ((jobs, inbox), (finished, done)) = (mpsc::channel::<(Overlay, bool)>(), mpsc::channel());
        thread::Builder::new().spawn(move || {
            let mut encoder = Encoder::new(protocol);
            for (overlay, is_fresh) in inbox {
                _ = (finished.send(encoder.encode(&overlay, is_fresh)), messages.send(Message::Tick));
            }
        })?;
        Ok(Self { protocol, jobs, done, last: None, is_busy: false, has_shown: false })
    }

    /// The screen has been cleared.
    pub fn forget(&mut self) {
        self.last = None;
    }

    /// Call it after each frame of characters.
    pub fn show(&mut self, wanted: Option<Overlay>, out: &mut impl Write) -> io::Result<()> {
        self.last.take_if(|last| wanted.as_ref().is_none_or(|it| (it.slot, &it.visible) != (last.slot, &last.visible)));
        if let Ok(bytes) = self.done.try_recv() {
            self.is_busy = false;
            // One that was made for another place would cover words.
            if self.last.is_some() {
                self.has_shown = true;
                out.write_all(bytes.as_bytes())?;
            }
        }
        match wanted {
            None if std::mem::take(&mut self.has_shown) => out.write_all(self.protocol.wipe().as_bytes())?,
            Some(wanted) if !self.is_busy && self.last.as_ref() != Some(&wanted) => {
                let is_fresh = self.last.replace(wanted.clone()).is_none();
                self.is_busy = self.jobs.send((wanted, is_fresh)).is_ok();
            }
            _ => {}
        }
        out.flush()
    }
}

#[cfg(test)]
mod tests;
