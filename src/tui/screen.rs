//! The [`Screen`] trait, and the canvas that a screen draws on.

use std::any::Any;
use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::commands::{Button, Command, Keymap, Layer};
use super::context::{Context, Shell};
use super::message::Mouse;
use super::pixels::{Overlay, PixelArea};
use super::route::Route;
use super::theme::Theme;
use crate::picture::Scene;
use crate::store::Settings;

/// A screen or a dialog. It does no I/O: it asks its [`Context`] for whatever it needs.
pub trait Screen: Sized + 'static {
    const KEYS: &'static Layer;
    /// Paragraphs for the help page, under the keys.
    const ABOUT: &'static [&'static str] = &[];
    /// Whether the screen beneath shows around this one.
    const DIALOG: bool = false;
    /// For the key bar, most useful first. Those not offered are left out, and help, back and quit are added.
    const BAR: &'static [Button] = &[];
    /// The least window that the screen can be used in, key bar included.
    const LEAST_SIZE: Size = Size::new(40, 12);

    fn act(&mut self, command: Command, cx: &mut Context<Self>);

    /// `area` is the window less the key bar. A screen may note where it put things, for the mouse.
    fn draw(&mut self, area: Rect, canvas: &mut Canvas);

    /// For a bar that changes.
    fn bar(&self) -> Vec<Button> {
        Self::BAR.to_vec()
    }

    /// A word at the left of the key bar, such as the mode.
    fn badge(&self) -> Option<&'static str> {
        None
    }

    /// Whether the command can be given now. Of two on one key, the first that is offered wins.
    fn offers(&self, _command: Command) -> bool {
        true
    }

    /// For commands that were typed ahead of an answer, and may no longer make sense.
    fn catch_up(&mut self, commands: Vec<Command>, cx: &mut Context<Self>) {
        for command in commands {
            if self.offers(command) {
                self.act(command, cx);
            }
        }
    }

    fn least_size(&self) -> Size {
        Self::LEAST_SIZE
    }

    /// The screen has come to the top: newly opened, or uncovered.
    fn shown(&mut self, _cx: &mut Context<Self>) {}

    /// The screen is about to be covered or closed, or the program to end.
    fn hidden(&mut self, _cx: &mut Context<Self>) {}

    /// Puts away what is on show, or leaves.
    fn back(&mut self, cx: &mut Context<Self>) {
        cx.close();
    }

    fn mouse(&mut self, _mouse: Mouse, _cx: &mut Context<Self>) {}

    /// A paste is a puzzle to import, unless the screen has a field for it.
    fn paste(&mut self, text: &str, cx: &mut Context<Self>) {
        cx.open(Route::ReadText(text.to_owned()));
    }

    /// How long until the picture changes by itself. With `None` the program sleeps until the next key.
    fn next_tick(&self) -> Option<Duration> {
        None
    }

    /// Time has passed while it was on top. Called on the top screen before every message.
    fn tick(&mut self, _passed: Duration, _cx: &mut Context<Self>) {}
}

/// How often a screen that waits for work shows how far it is.
pub const PROGRESS_TICK: Duration = Duration::from_millis(100);

/// What drawing needs.
pub struct Canvas<'a> {
    pub buffer: &'a mut Buffer,
    pub theme: &'a Theme,
    pub settings: &'a Settings,
    pub keys: &'a Keymap,
    pub(super) buttons: &'a mut Vec<(Rect, Command)>,
    /// Where the terminal's own cursor is to rest.
    pub(super) caret: Option<Position>,
    /// The [plain line](super::spoken) for a screen reader.
    pub(super) spoken: Option<String>,
    pub(super) overlay: Option<Overlay>,
}

impl Canvas<'_> {
    /// Draws a widget, cut to the window.
    pub fn put(&mut self, widget: impl Widget, area: Rect) {
        let area = area.intersection(self.buffer.area);
        if !area.is_empty() {
            widget.render(area, self.buffer);
        }
    }

    /// Rests the terminal's own cursor at the start of `area`, unless something drawn earlier has it.
    pub fn rest_caret(&mut self, area: Rect) {
        self.caret = self.caret.or(Some(area.as_position()).filter(|&at| self.buffer.area.contains(at)));
    }

    /// Shows a scene as a picture. Whatever is drawn there afterwards lies over it.
    pub fn lay(&mut self, slot: PixelArea, scene: Scene) {
        let way_out = Line::styled(format!("No board? Press {}", self.keys.name(Command::Pixels)), self.theme.dim);
        self.overlay = Some(Overlay::lay(slot, scene, way_out, self.buffer));
    }

    /// Makes a click in `area` give `command`.
    pub fn clickable(&mut self, area: Rect, command: Command) {
        self.buttons.push((area, command));
    }
}

/// What the stack tells a screen.
pub(super) enum Event<'a> {
    Shown,
    Hidden,
    Back,
    Tick(Duration),
    Command(Command),
    Mouse(Mouse),
    Paste(&'a str),
}

/// A [`Screen`] with its types erased, so that it can lie in the stack.
pub(super) trait AnyScreen: Any {
    fn takes(&self, command: Command) -> bool;
    fn handle(&mut self, event: Event, shell: &mut Shell);
    fn paint(&mut self, area: Rect, canvas: &mut Canvas);
    fn outline(&self) -> Outline;
}

/// What the stack needs to know of a screen as it stands.
pub(super) struct Outline {
    pub keys: &'static Layer,
    pub about: &'static [&'static str],
    pub dialog: bool,
    pub least_size: Size,
    pub next_tick: Option<Duration>,
    pub badge: Option<&'static str>,
    pub buttons: Vec<Button>,
}

impl<S: Screen> AnyScreen for S {
    fn takes(&self, command: Command) -> bool {
        self.offers(command)
    }

    fn handle(&mut self, event: Event, shell: &mut Shell) {
        let cx = &mut Context::new(shell);
        match event {
            Event::Shown => self.shown(cx),
            Event::Hidden => self.hidden(cx),
            Event::Back => self.back(cx),
            Event::Tick(passed) => self.tick(passed, cx),
            Event::Command(command) => self.act(command, cx),
            Event::Mouse(mouse) => self.mouse(mouse, cx),
            Event::Paste(text) => self.paste(text, cx),
        }
    }

    fn paint(&mut self, area: Rect, canvas: &mut Canvas) {
        self.draw(area, canvas);
    }

    fn outline(&self) -> Outline {
        Outline {
            keys: S::KEYS,
            about: S::ABOUT,
            dialog: S::DIALOG,
            least_size: self.least_size(),
            next_tick: self.next_tick(),
            badge: self.badge(),
            buttons: self.bar().into_iter().filter(|button| self.offers(button.command)).collect(),
        }
    }
}
