//! The [`Screen`] trait, and the canvas that a screen draws on.

use std::any::Any;
use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::widgets::Widget;

use super::context::{Context, Shell};
use super::keys::{Button, COMMON, Common, Key, KeyPage, KeyTable};
use super::message::Mouse;
use super::screens::Opening;
use super::theme::Theme;
use crate::store::Settings;

/// A screen or a dialog. It does no I/O: it asks its [`Context`] for whatever it needs.
pub trait Screen: Sized + 'static {
    type Action: Copy + PartialEq + 'static;

    const KEYS: KeyTable<Self::Action>;
    /// Whether the screen beneath shows around this one.
    const DIALOG: bool = false;

    fn act(&mut self, action: Self::Action, cx: &mut Context<Self>);

    /// `area` is the window less the key bar. A screen may note where it put things, for the mouse.
    fn draw(&mut self, area: Rect, canvas: &mut Canvas);

    /// The actions for the key bar, most useful first. Help, back and quit are added.
    fn bar(&self) -> Vec<Self::Action>;

    /// A word at the left of the key bar, such as the mode.
    fn badge(&self) -> Option<&'static str> {
        None
    }

    /// Whether the action can be taken now. Of two actions on one key, the first that is offered wins.
    fn offers(&self, _action: Self::Action) -> bool {
        true
    }

    /// Reads keys that a table cannot list, such as digits or typed text. It is asked before the table.
    fn read_key(&self, _key: &Key) -> Option<Self::Action> {
        None
    }

    /// Paragraphs for the help page, above the keys.
    fn about(&self) -> &'static [&'static str] {
        &[]
    }

    /// The least window that the screen can be used in, key bar included.
    fn least_size(&self) -> Size {
        Size::new(40, 12)
    }

    /// The screen has come to the top: newly opened, or uncovered.
    fn shown(&mut self, _cx: &mut Context<Self>) {}

    /// The screen is about to be covered or closed, or the program to end.
    fn hidden(&mut self, _cx: &mut Context<Self>) {}

    /// Esc, unless the table takes it.
    fn back(&mut self, cx: &mut Context<Self>) {
        cx.close();
    }

    fn mouse(&mut self, _mouse: Mouse, _cx: &mut Context<Self>) {}

    /// A paste is a puzzle to import, unless the screen has a field for it.
    fn paste(&mut self, text: &str, cx: &mut Context<Self>) {
        cx.open(Opening::text(text));
    }

    /// How long until the picture changes by itself. With `None` the program sleeps until the next key.
    fn next_tick(&self) -> Option<Duration> {
        None
    }

    /// Time has passed. Called on the top screen before every message.
    fn tick(&mut self, _cx: &mut Context<Self>) {}
}

/// What drawing needs.
pub struct Canvas<'a> {
    pub buffer: &'a mut Buffer,
    pub theme: &'a Theme,
    pub settings: &'a Settings,
    pub(super) buttons: &'a mut Vec<(Rect, Key)>,
}

impl Canvas<'_> {
    /// Draws a widget, cut to the window.
    pub fn put(&mut self, widget: impl Widget, area: Rect) {
        let area = area.intersection(self.buffer.area);
        if !area.is_empty() {
            widget.render(area, self.buffer);
        }
    }

    /// Makes a click in `area` press `key`.
    pub fn clickable(&mut self, area: Rect, key: Key) {
        self.buttons.push((area, key));
    }
}

/// What the stack tells a screen.
pub(super) enum Event<'a> {
    Shown,
    Hidden,
    Back,
    Tick,
    Mouse(Mouse),
    Paste(&'a str),
}

/// A [`Screen`] with its types erased, so that it can lie in the stack.
pub(super) trait Layer: Any {
    /// Whether the screen took the key.
    fn press(&mut self, key: &Key, shell: &mut Shell) -> bool;
    fn handle(&mut self, event: Event, shell: &mut Shell);
    fn paint(&mut self, area: Rect, canvas: &mut Canvas);
    fn outline(&self) -> Outline;
    fn help(&self) -> (&'static [&'static str], KeyPage);
}

/// What the stack needs to know of a screen as it stands.
pub(super) struct Outline {
    pub dialog: bool,
    pub least_size: Size,
    pub next_tick: Option<Duration>,
    pub badge: Option<&'static str>,
    pub buttons: Vec<Button>,
    /// Those of help, back and quit whose keys the screen leaves free.
    pub common: Vec<Common>,
}

fn action_for<S: Screen>(screen: &S, key: &Key) -> Option<S::Action> {
    screen.read_key(key).or_else(|| S::KEYS.actions(key).find(|&action| screen.offers(action)))
}

impl<S: Screen> Layer for S {
    fn press(&mut self, key: &Key, shell: &mut Shell) -> bool {
        action_for(self, key).map(|action| self.act(action, &mut Context::new(shell))).is_some()
    }

    fn handle(&mut self, event: Event, shell: &mut Shell) {
        let cx = &mut Context::new(shell);
        match event {
            Event::Shown => self.shown(cx),
            Event::Hidden => self.hidden(cx),
            Event::Back => self.back(cx),
            Event::Tick => self.tick(cx),
            Event::Mouse(mouse) => self.mouse(mouse, cx),
            Event::Paste(text) => self.paste(text, cx),
        }
    }

    fn paint(&mut self, area: Rect, canvas: &mut Canvas) {
        self.draw(area, canvas);
    }

    fn outline(&self) -> Outline {
        let offered = self.bar().into_iter().filter(|&action| self.offers(action));
        let free = |button: Button| action_for(self, &Key::named(button.key)).is_none();
        let common = [Common::Help, Common::Back, Common::Quit].into_iter();
        Outline {
            dialog: S::DIALOG,
            least_size: self.least_size(),
            next_tick: self.next_tick(),
            badge: self.badge(),
            buttons: offered.filter_map(|action| S::KEYS.button(action)).collect(),
            common: common.filter(|&action| COMMON.button(action).is_some_and(free)).collect(),
        }
    }

    fn help(&self) -> (&'static [&'static str], KeyPage) {
        (self.about(), S::KEYS.page())
    }
}
