//! Which techniques hints and the other answers may use.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;

use crate::step::{Technique, Techniques};
use crate::store::Settings;
use crate::tui::context::Context;
use crate::tui::keys::{KeyTable, bind};
use crate::tui::message::Mouse;
use crate::tui::screen::{Canvas, Screen};
use crate::tui::widgets::{self, Menu, Movement, paragraph, split_top};

const ABOUT: &str = "Hints, why, all steps, the solution path and reviews use only the techniques that are ticked.";

/// "on", "off" or how many of the group are on.
pub fn standing(settings: &Settings, group: Techniques) -> String {
    match ((settings.techniques() & group).iter().count(), group.iter().count()) {
        (0, _) => "off".to_owned(),
        (on, all) if on == all => "on".to_owned(),
        (on, all) => format!("{on} of {all}"),
    }
}

/// Turns the whole group off, or on if it is all off.
pub fn switch(settings: &mut Settings, group: Techniques) {
    let on = settings.techniques() & group == Techniques::NONE;
    group.iter().for_each(|technique| settings.set_technique(technique, on));
}

pub struct TechniquesScreen {
    menu: Menu,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Go(Movement),
    Switch,
    SwitchLevel,
    AllOn,
}

impl TechniquesScreen {
    pub fn new() -> Self {
        Self { menu: Menu::new(Technique::ALL.len()) }
    }
}

impl Screen for TechniquesScreen {
    type Action = Action;

    const KEYS: KeyTable<Action> = KeyTable {
        title: "Techniques in use",
        bindings: &[
            bind(Action::Go(Movement::Up), &["Up", "k"], "up", "Choose a technique"),
            bind(Action::Go(Movement::Down), &["Down", "j"], "down", ""),
            bind(Action::Go(Movement::PageUp), &["PageUp"], "page up", "Move by a page, or to either end"),
            bind(Action::Go(Movement::PageDown), &["PageDown"], "page down", ""),
            bind(Action::Go(Movement::First), &["Home"], "first", ""),
            bind(Action::Go(Movement::Last), &["End"], "last", ""),
            bind(Action::Switch, &["Enter", "Space"], "on or off", "Turn it on or off"),
            bind(Action::SwitchLevel, &["w"], "whole level", "Turn its whole level on or off"),
            bind(Action::AllOn, &["a"], "all on", "Turn every technique on"),
        ],
    };

    fn act(&mut self, action: Action, cx: &mut Context<Self>) {
        let chosen = Technique::ALL[self.menu.chosen()];
        cx.change_settings(|settings| match action {
            Action::Go(movement) => self.menu.go(movement),
            Action::Switch => switch(settings, Techniques::only(chosen)),
            Action::SwitchLevel => switch(settings, Techniques::of_level(chosen.level())),
            Action::AllOn => Techniques::ALL.iter().for_each(|technique| settings.set_technique(technique, true)),
        });
    }

    fn mouse(&mut self, mouse: Mouse, cx: &mut Context<Self>) {
        if self.menu.mouse(mouse) {
            self.act(Action::Switch, cx);
        }
    }

    fn bar(&self) -> Vec<Action> {
        vec![Action::Switch, Action::SwitchLevel, Action::AllOn]
    }

    fn draw(&mut self, area: Rect, canvas: &mut Canvas) {
        let (theme, in_use) = (canvas.theme, canvas.settings.techniques());
        let inside = widgets::panel(Self::KEYS.title, 56, 64, area, canvas);
        let about = paragraph(ABOUT, theme.dim, inside.width);
        let (top, list) = split_top(inside, widgets::height(&about) + 1);
        canvas.put(Paragraph::new(about), top);
        self.menu.draw(list, canvas, |index| {
            let technique = Technique::ALL[index];
            let (tick, style) = if in_use.contains(technique) { ("[x]", theme.text) } else { ("[ ]", theme.dim) };
            let level = Span::styled(technique.level().name(), theme.chart(technique.level() as usize));
            Line::from(vec![Span::styled(format!("{tick} {:32}", technique.name()), style), level])
        });
    }
}
