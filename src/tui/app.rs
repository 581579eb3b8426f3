//! The stack of screens. [`App::update`] does no I/O, so tests feed it keys.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::widgets::{Block, Paragraph};

use super::appearance::Abilities;
use super::commands::{Command, DIGITS, Key, Keymap, Offer, buttons, layers};
use super::context::{Reply, ScreenId, Shell, StackChange};
use super::message::{DiskTask, Effect, Gesture, Message, Mouse};
use super::pixels::Overlay;
use super::route::Route;
use super::screen::{AnyScreen, Canvas, Event, Outline};
use super::screens;
use super::widgets::{self, key_bar};
use crate::board::Digit;
use crate::store::{Settings, Store};

/// How often what is unsaved is tried again while the player does nothing.
const RETRY_WAIT: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Quitting {
    No,
    /// Keys are ignored until the disk has said whether all is saved.
    AwaitingDisk,
    /// This screen asks whether to quit with something unsaved.
    Asked(ScreenId),
}

pub struct App {
    stack: Vec<(ScreenId, Box<dyn AnyScreen>)>,
    shell: Shell,
    abilities: Abilities,
    /// From the last frame.
    buttons: Vec<(Rect, Command)>,
    window: Rect,
    caret: Option<Position>,
    overlay: Option<Overlay>,
    too_small: bool,
    quitting: Quitting,
    next_retry: Option<Duration>,
}

impl App {
    pub fn new(store: Store, settings: Settings, abilities: Abilities) -> Self {
        let (shell, quitting) = (Shell::new(store, settings), Quitting::No);
        let (stack, buttons, window) = Default::default();
        Self {
            stack,
            shell,
            abilities,
            buttons,
            window,
            caret: None,
            overlay: None,
            too_small: false,
            quitting,
            next_retry: None,
        }
    }

    /// Lays a screen on top. It is shown at the next update.
    pub fn open(&mut self, route: Route) {
        self.shell.requests.push_back(StackChange::Open(route));
    }

    pub fn toast(&mut self, text: String) {
        self.shell.status.toast(text, self.shell.now);
    }

    pub fn abilities(&self) -> Abilities {
        self.abilities
    }

    pub fn set_light_background(&mut self, light: bool) {
        self.abilities.light = light;
    }

    /// The pixels of a character, if the terminal shows pictures.
    pub fn set_pixels(&mut self, character: Option<Size>) {
        self.abilities.pixels = character;
    }

    /// The picture that goes with the last frame.
    pub fn take_overlay(&mut self) -> Option<Overlay> {
        self.overlay.take()
    }

    pub fn settings(&self) -> &Settings {
        &self.shell.settings
    }

    /// Where the last frame wants the terminal's own cursor.
    pub fn caret(&self) -> Option<Position> {
        self.caret
    }

    /// The time at which a [`Message::Tick`] is next wanted.
    pub fn next_tick(&self) -> Option<Duration> {
        let screen = self.stack.last().and_then(|(_, top)| top.outline().next_tick);
        [screen.map(|wait| self.shell.now + wait), self.shell.status.expiry(), self.next_retry]
            .into_iter()
            .flatten()
            .min()
    }

    pub fn update(&mut self, message: Message, now: Duration) -> Vec<Effect> {
        let passed = now.saturating_sub(std::mem::replace(&mut self.shell.now, now));
        self.shell.status.tick(now);
        if self.next_retry.take_if(|due| *due <= now).is_some() {
            self.shell.effects.push(Effect::Disk(DiskTask::Retry));
        }
        self.tell_top(Event::Tick(passed));
        self.settle();
        match message {
            Message::Key(_) | Message::Mouse(_) | Message::Paste(_) if self.quitting == Quitting::AwaitingDisk => {}
            Message::Key(key) if self.shell.key_taker.is_some() => self.hand_over(Some(key)),
            Message::Mouse(Mouse { gesture: Gesture::Release | Gesture::Drag, .. })
                if self.shell.key_taker.is_some() => {}
            Message::Mouse(_) | Message::Paste(_) if self.shell.key_taker.is_some() => self.hand_over(None),
            Message::Key(key) => self.press(&key),
            Message::Mouse(mouse) if !self.too_small => self.point(mouse),
            Message::Paste(text) => self.tell_top(Event::Paste(&text)),
            Message::Mouse(_) | Message::Tick => {}
            Message::Done(id, outcome) => self.shell.finish_job(id, outcome),
            Message::Unsaved(cause) => self.note_unsaved(cause),
            Message::Finished => self.quit_if_saved(),
            #[cfg(unix)]
            Message::Suspend => self.act(Command::Suspend),
            Message::Stop => self.quit(),
        }
        self.settle();
        while let Some(command) = self.shell.passed_down.take() {
            self.give(command);
            self.settle();
        }
        std::mem::take(&mut self.shell.effects)
    }

    /// The keys as they are on the top screen.
    fn keys(&self) -> Keymap {
        let is_digit = |key: &Key| {
            let digit = key.character().filter(char::is_ascii_uppercase).and_then(Digit::from_symbol);
            let top = self.stack.last().map(|(_, top)| top).filter(|top| top.outline().keys.has(DIGITS));
            digit.zip(top).is_some_and(|(digit, top)| top.takes(Command::Digit(digit)))
        };
        self.shell.keys.beside_digits(is_digit)
    }

    /// What the key means to the top screen, if anything.
    fn meaning(&self, key: &Key) -> Option<Command> {
        // Nobody should change a board that they cannot see.
        let (_, top) = self.stack.last().filter(|_| !self.too_small)?;
        self.keys().meanings(key, top.outline().keys).into_iter().find(|&command| top.takes(command))
    }

    fn hand_over(&mut self, key: Option<Key>) {
        let key = key.filter(|key| !self.shell.keys.keys(Command::Back).contains(&key.name()));
        self.shell.requests.extend(self.shell.key_taker.take().map(|taker| taker.with(key)));
    }

    fn press(&mut self, key: &Key) {
        self.shell.status.dismiss();
        if let Some(command) = self.meaning(key) {
            self.tell_top(Event::Command(command));
        } else if let Some(&command) = self.shell.keys.meanings(key, layers::EVERYWHERE).first() {
            self.act(command);
        }
    }

    fn point(&mut self, mouse: Mouse) {
        let button = self.buttons.iter().rev().find(|(area, _)| area.contains(mouse.at));
        let Some(&(_, command)) = button.filter(|_| mouse.gesture == Gesture::Click) else {
            return self.tell_top(Event::Mouse(mouse));
        };
        self.shell.status.dismiss();
        self.give(command);
    }

    /// A command that comes by no key.
    fn give(&mut self, command: Command) {
        let Some((_, top)) = self.stack.last() else { return };
        if layers::EVERYWHERE.has(command) && !top.outline().keys.has(command) {
            self.act(command);
        } else if top.takes(command) {
            self.tell_top(Event::Command(command));
        }
    }

    /// What every screen can do.
    fn act(&mut self, command: Command) {
        match command {
            Command::Palette if self.too_small => {}
            Command::Help | Command::Palette => {
                let Some((_, top)) = self.stack.last() else { return };
                let Outline { keys, about, .. } = top.outline();
                let offers = Offer::all(keys, &self.keys(), |command| top.takes(command));
                self.open(if command == Command::Help {
                    Route::Help(keys, about, offers)
                } else {
                    Route::Palette(offers)
                });
            }
            Command::Glossary => {
                let words = self.words_on_show();
                self.open(Route::Glossary(words));
            }
            Command::Back => self.tell_top(Event::Back),
            Command::Pixels if self.abilities.pixels.is_none() => {
                self.toast("This terminal is not known to show pictures, so the board is of characters.".to_owned());
            }
            Command::Pixels => {
                self.shell.change_settings(|settings| settings.pixels ^= true);
                self.shell.effects.push(Effect::Repaint);
            }
            Command::Quit if self.quit_question().is_some() => self.quit(),
            Command::Quit => {
                self.hide();
                self.quitting = Quitting::AwaitingDisk;
                self.shell.effects.push(Effect::Disk(DiskTask::Finish));
            }
            Command::Suspend => {
                self.hide();
                self.shell.effects.push(Effect::Suspend);
            }
            _ => self.shell.effects.push(Effect::Repaint),
        }
    }

    fn quit(&mut self) {
        self.hide();
        self.stack.clear();
        self.shell.effects.push(Effect::Quit);
    }

    fn quit_if_saved(&mut self) {
        let Some(&(bottom, _)) = self.stack.first().filter(|_| self.shell.status.failure.is_some()) else {
            return self.quit();
        };
        let question = "Your latest changes are not saved, and quitting loses them. If you stay and mend the cause \
                        above, they are saved at once. Quit anyway?";
        self.grant(StackChange::Open(Route::Confirm("Not saved", question.to_owned(), Reply::quit(bottom))));
        self.quitting = self.stack.last().map_or(Quitting::No, |&(id, _)| Quitting::Asked(id));
    }

    /// The question about quitting, if it is still open.
    fn quit_question(&self) -> Option<ScreenId> {
        self.stack.iter().map(|&(id, _)| id).find(|&id| self.quitting == Quitting::Asked(id))
    }

    fn note_unsaved(&mut self, cause: Option<String>) {
        self.next_retry = cause.is_some().then_some(self.shell.now + RETRY_WAIT);
        if cause.is_none() && self.shell.status.failure.is_some() {
            self.shell.requests.extend(self.quit_question().map(StackChange::Close));
            self.toast("Everything is saved now.".to_owned());
        }
        self.shell.status.failure = cause;
        if self.shell.store.take_fork_notice() {
            self.toast("Another window has changed this game, so yours goes on as a save of its own.".to_owned());
        }
    }

    /// The text of the window, less the key bar.
    fn words_on_show(&mut self) -> String {
        let mut buffer = Buffer::empty(self.window);
        self.draw(&mut buffer);
        let line = |row: Rect| row.positions().map(|at| buffer[at].symbol()).chain(["\n"]).collect::<String>();
        widgets::split_bottom(self.window, 1).0.rows().map(line).collect()
    }

    fn tell_top(&mut self, event: Event) {
        if let Some((id, top)) = self.stack.last_mut() {
            self.shell.current = *id;
            top.handle(event, &mut self.shell);
        }
    }

    fn hide(&mut self) {
        if self.shell.on_show.take().is_some() {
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
            if self.shell.on_show == top || self.quitting == Quitting::AwaitingDisk {
                return;
            }
            self.shell.on_show = top;
            self.tell_top(Event::Shown);
        }
    }

    fn grant(&mut self, request: StackChange) {
        let place = |wanted| self.stack.iter().position(|&(id, _)| id == wanted);
        let (kept, route) = match request {
            StackChange::Open(route) => (Some(self.stack.len()), Some(route)),
            StackChange::Switch(route) => (Some(1), Some(route)),
            // The bottom screen stays: Esc there does nothing.
            StackChange::Close(id) => (place(id).filter(|&place| place > 0), None),
            StackChange::Call(id, call) => {
                if let Some(place) = place(id) {
                    self.shell.current = id;
                    call(&mut *self.stack[place].1, &mut self.shell);
                }
                return;
            }
        };
        let opened = match route.map(|route| screens::build(route, &self.shell.settings, &self.shell.store)).transpose()
        {
            Ok(opened) => opened,
            Err(excuse) => return self.toast(excuse),
        };
        if let Some(kept) = kept {
            self.hide();
            self.stack.truncate(kept);
            self.stack.extend(opened.map(|screen| (self.shell.fresh_id(), screen)));
        }
    }

    pub fn draw(&mut self, buffer: &mut Buffer) {
        let window = buffer.area;
        (self.window, self.caret, self.overlay) = (window, None, None);
        let Some(outline) = self.stack.last().map(|(_, top)| top.outline()) else { return };
        self.too_small = !fits(outline.least_size, window);
        let (settings, keys) = (&self.shell.settings, &self.keys());
        let mut common = buttons![Help, Back, Quit];
        common.retain(|button| self.meaning(&Key::named(keys.name(button.command))).is_none());
        common.retain(|button| button.command != Command::Back || self.stack.len() > 1);
        let theme = &self.abilities.theme(settings);
        let canvas = &mut Canvas {
            buffer,
            theme,
            settings,
            keys,
            buttons: &mut self.buttons,
            caret: None,
            spoken: None,
            overlay: None,
        };
        canvas.put(Block::new().style(theme.background), window);
        if self.too_small {
            return ask_for_room(outline.least_size, window, canvas);
        }
        let (body, bar) = widgets::split_bottom(window, 1);
        let lowest = self.stack.iter().rposition(|(_, screen)| !screen.outline().dialog).unwrap_or(0);
        for (_, screen) in &mut self.stack[lowest..] {
            canvas.buttons.clear();
            (canvas.caret, canvas.spoken) = (None, None);
            if fits(screen.outline().least_size, window) {
                screen.paint(body, canvas);
            }
        }
        // What is offered can depend on what has just been drawn, as scrolling does.
        let buttons = self.stack.last().map(|(_, top)| top.outline().buttons).unwrap_or_default();
        match self.shell.key_taker {
            Some(_) => key_bar::draw(None, &buttons![Back = "cancel"], &[], bar, canvas),
            None => key_bar::draw(outline.badge, &buttons, &common, bar, canvas),
        }
        self.shell.status.draw(super::spoken::draw(body, canvas), canvas);
        (self.caret, self.overlay) = (canvas.caret, canvas.overlay.take());
        self.overlay.iter_mut().for_each(|overlay| overlay.settle(buffer));
    }
}

fn fits(size: Size, window: Rect) -> bool {
    size.width <= window.width && size.height <= window.height
}

fn ask_for_room(needed: Size, window: Rect, canvas: &mut Canvas) {
    let (window_size, quit) = (window.as_size(), canvas.keys.name(Command::Quit));
    let text = format!("Needs {needed}.\nThis window is {window_size}: enlarge it, or press {quit} to quit.");
    let lines = widgets::paragraph(&text, canvas.theme.text, window.width);
    let area = widgets::centred(window, window.width, widgets::height(&lines));
    canvas.put(Paragraph::new(lines).centered(), area);
}

#[cfg(test)]
impl App {
    /// The title of the top screen's keys.
    pub fn title(&self) -> &'static str {
        self.stack.last().map_or("", |(_, top)| top.outline().keys.title)
    }

    pub fn top<S: super::screen::Screen>(&self) -> Option<&S> {
        (&*self.stack.last()?.1 as &dyn std::any::Any).downcast_ref()
    }

    pub(super) fn lay(&mut self, screen: impl AnyScreen) {
        self.stack.push((self.shell.fresh_id(), Box::new(screen)));
    }

    pub fn limit_jobs(&mut self, units: u64) {
        self.shell.most_units = units;
    }

    pub fn agree_to_spoilers(&mut self, agreed: bool) {
        (self.shell.settings.play_on_agreed, self.shell.settings.path_agreed) = (agreed, agreed);
    }

    pub fn use_true_colour(&mut self) {
        self.abilities.depth = super::theme::Depth::TrueColour;
    }
}
