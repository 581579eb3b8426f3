//! The stack of screens. [`App::update`] does no I/O, so tests feed it keys.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::widgets::{Block, Paragraph};

use super::appearance::Abilities;
use super::context::{LayerId, Request, Shell};
use super::keys::{COMMON, Common, Key};
use super::message::{Effect, Gesture, Message, Mouse};
use super::screen::{Canvas, Event, Layer, Screen};
use super::screens::Help;
use super::widgets::{self, key_bar};
use crate::store::{Settings, Store};

pub struct App {
    stack: Vec<(LayerId, Box<dyn Layer>)>,
    /// The screen that has been told that it is shown, and not yet that it is hidden.
    on_show: Option<LayerId>,
    shell: Shell,
    abilities: Abilities,
    /// From the last frame.
    buttons: Vec<(Rect, Key)>,
    too_small: bool,
}

impl App {
    pub fn new(store: Store, settings: Settings, abilities: Abilities) -> Self {
        let shell = Shell::new(store, settings);
        Self { stack: Vec::new(), on_show: None, shell, abilities, buttons: Vec::new(), too_small: false }
    }

    /// Lays a screen on top. It is shown at the next update.
    pub fn open(&mut self, screen: impl Screen) {
        self.stack.push((self.shell.fresh_id(), Box::new(screen)));
    }

    pub fn toast(&mut self, text: String) {
        self.shell.status.toast(text, self.shell.now);
    }

    pub fn settings(&self) -> &Settings {
        &self.shell.settings
    }

    pub fn write_failure(&self) -> Option<&str> {
        self.shell.status.failure()
    }

    /// The time at which a [`Message::Tick`] is next wanted.
    pub fn next_tick(&self) -> Option<Duration> {
        let screen = self.stack.last().and_then(|(_, top)| top.outline().next_tick);
        screen.map(|wait| self.shell.now + wait).into_iter().chain(self.shell.status.expiry()).min()
    }

    pub fn update(&mut self, message: Message, now: Duration) -> Vec<Effect> {
        self.shell.now = now;
        self.shell.status.tick(now);
        self.settle();
        self.tell_top(Event::Tick);
        match message {
            Message::Key(key) => self.press(&key),
            Message::Mouse(mouse) if !self.too_small => self.point(mouse),
            Message::Paste(text) => self.tell_top(Event::Paste(&text)),
            Message::Mouse(_) | Message::Tick => {}
            Message::Background { light } => self.abilities.light = light,
            Message::Done(id, outcome) => self.shell.finish_job(id, outcome),
            Message::Written { name, failure } => self.shell.status.written(name, failure),
            #[cfg(unix)]
            Message::Suspend => self.act(Common::Suspend),
            Message::Stop => self.act(Common::Quit),
        }
        self.settle();
        std::mem::take(&mut self.shell.effects)
    }

    fn press(&mut self, key: &Key) {
        self.shell.status.dismiss();
        let Some((id, top)) = self.stack.last_mut() else { return };
        self.shell.current = *id;
        // Nobody should change a board that they cannot see.
        if (self.too_small || !top.press(key, &mut self.shell))
            && let Some(action) = COMMON.actions(key).next()
        {
            self.act(action);
        }
    }

    fn point(&mut self, mouse: Mouse) {
        let button = self.buttons.iter().rev().find(|(area, _)| area.contains(mouse.at));
        match button.filter(|_| mouse.gesture == Gesture::Click).cloned() {
            Some((_, key)) => self.press(&key),
            None => self.tell_top(Event::Mouse(mouse)),
        }
    }

    fn act(&mut self, action: Common) {
        match action {
            Common::Help => {
                if let Some((about, keys)) = self.stack.last().map(|(_, top)| top.help()) {
                    self.shell.requests.push_back(Request::Open(Box::new(Help::new(about, keys))));
                }
            }
            Common::Back => self.tell_top(Event::Back),
            Common::Quit => {
                self.hide();
                self.stack.clear();
                self.shell.effects.push(Effect::Quit);
            }
            Common::Suspend => {
                self.hide();
                self.shell.effects.push(Effect::Suspend);
            }
            Common::Repaint => self.shell.effects.push(Effect::Repaint),
        }
    }

    fn tell_top(&mut self, event: Event) {
        if let Some((id, top)) = self.stack.last_mut() {
            self.shell.current = *id;
            top.handle(event, &mut self.shell);
        }
    }

    fn hide(&mut self) {
        if self.on_show.take().is_some() {
            self.tell_top(Event::Hidden);
        }
    }

    /// Makes the changes that screens have asked for, and tells whichever ends on top.
    fn settle(&mut self) {
        loop {
            while let Some(request) = self.shell.requests.pop_front() {
                self.grant(request);
            }
            let top = self.stack.last().map(|&(id, _)| id);
            if self.on_show == top {
                return;
            }
            self.on_show = top;
            self.tell_top(Event::Shown);
        }
    }

    fn grant(&mut self, request: Request) {
        let place = |wanted| self.stack.iter().position(|&(id, _)| id == wanted);
        let (kept, opened) = match request {
            Request::Open(screen) => (Some(self.stack.len()), Some(screen)),
            Request::Switch(screen) => (Some(1), Some(screen)),
            // The bottom screen stays: Esc there does nothing.
            Request::Close(id) => (place(id).filter(|&place| place > 0), None),
            Request::Call(id, call) => {
                if let Some(place) = place(id) {
                    self.shell.current = id;
                    call(&mut *self.stack[place].1, &mut self.shell);
                }
                return;
            }
        };
        if let Some(kept) = kept {
            self.hide();
            self.stack.truncate(kept);
            self.stack.extend(opened.map(|screen| (self.shell.fresh_id(), screen)));
        }
    }

    pub fn draw(&mut self, buffer: &mut Buffer) {
        let window = buffer.area;
        let theme = self.abilities.theme(&self.shell.settings);
        let canvas = &mut Canvas { buffer, theme: &theme, settings: &self.shell.settings, buttons: &mut self.buttons };
        canvas.put(Block::new().style(theme.background), window);
        let Some(mut outline) = self.stack.last().map(|(_, top)| top.outline()) else { return };

        self.too_small = !fits(outline.least_size, window);
        if self.too_small {
            return ask_for_room(outline.least_size, window, canvas);
        }
        let (body, bar) = widgets::split_bottom(window, 1);
        let lowest = self.stack.iter().rposition(|(_, layer)| !layer.outline().dialog).unwrap_or(0);
        for (_, layer) in &mut self.stack[lowest..] {
            canvas.buttons.clear();
            if fits(layer.outline().least_size, window) {
                layer.paint(body, canvas);
            }
        }
        outline.common.retain(|&action| action != Common::Back || self.stack.len() > 1);
        let common: Vec<_> = outline.common.iter().filter_map(|&action| COMMON.button(action)).collect();
        key_bar::draw(outline.badge, &outline.buttons, &common, bar, canvas);
        self.shell.status.draw(body, canvas);
    }
}

fn fits(size: Size, window: Rect) -> bool {
    size.width <= window.width && size.height <= window.height
}

fn ask_for_room(needed: Size, window: Rect, canvas: &mut Canvas) {
    let text = format!(
        "Needs {}x{}.\nThis window is {}x{}: enlarge it, or press q to quit.",
        needed.width, needed.height, window.width, window.height
    );
    let lines = widgets::paragraph(&text, canvas.theme.text, window.width);
    let area = widgets::centred(window, window.width, widgets::height(&lines));
    canvas.put(Paragraph::new(lines).centered(), area);
}

#[cfg(test)]
impl App {
    /// The title of the top screen's keys.
    pub fn title(&self) -> &'static str {
        self.stack.last().map_or("", |(_, top)| top.help().1.title)
    }

    pub fn top<S: Screen>(&self) -> Option<&S> {
        (&*self.stack.last()?.1 as &dyn std::any::Any).downcast_ref()
    }

    pub fn limit_jobs(&mut self, units: u64) {
        self.shell.most_units = units;
    }

    pub fn use_true_colour(&mut self) {
        self.abilities.depth = super::theme::Depth::TrueColour;
    }
}
