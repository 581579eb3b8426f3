//! Which techniques hints and the other answers may use.

use crate::step::{Technique, Techniques};
use crate::tui::prelude::*;

const INTRODUCTION: &str =
    "Hints, why, all steps, the solution path and reviews use only the techniques that are ticked.";

pub struct TechniquesScreen {
    menu: Menu,
}

/// The ladder, and then the techniques that need clues.
fn listed() -> Vec<Technique> {
    Techniques::CLASSIC.iter().chain(Techniques::by_family_of_clues()).collect()
}

impl TechniquesScreen {
    pub fn new() -> Self {
        Self { menu: Menu::new(Technique::ALL.len()) }
    }
}

impl Screen for TechniquesScreen {
    const KEYS: &Layer = layers::TECHNIQUES;
    const BAR: &[Button] = &bar![Open = "on or off", WholeLevel, AllOn];

    fn act(&mut self, command: Command, cx: &mut Context<Self>) {
        let chosen = listed()[self.menu.chosen()];
        cx.change_settings(|settings| match command {
            Command::Open => settings.switch(Techniques::only(chosen)),
            Command::WholeLevel => settings.switch(Techniques::of_level(chosen.level())),
            Command::AllOn => Techniques::ALL.iter().for_each(|technique| settings.set_technique(technique, true)),
            _ => self.menu.go(command),
        });
    }

    fn mouse(&mut self, mouse: Mouse, cx: &mut Context<Self>) {
        if self.menu.mouse(mouse) {
            self.act(Command::Open, cx);
        }
    }

    fn draw(&mut self, area: Rect, canvas: &mut Canvas) {
        let (theme, in_use) = (canvas.theme, canvas.settings.techniques());
        let inside = widgets::panel(Self::KEYS.title, 56, 64, area, canvas);
        let list = widgets::after_gap(widgets::write(INTRODUCTION, theme.dim, inside, canvas));
        let techniques = listed();
        self.menu.draw(list, canvas, |index| {
            let technique = techniques[index];
            let (tick, style) = if in_use.contains(technique) { ("[x]", theme.text) } else { ("[ ]", theme.dim) };
            let level = Span::styled(technique.level().name(), theme.level(technique.level()));
            Line::from(vec![Span::styled(format!("{tick} {:32}", technique.name()), style), level])
        });
    }
}
