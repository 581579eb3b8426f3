//! The settings, each of which takes effect at once.

use crate::board::Notation;
use crate::step::Techniques;
use crate::store::{Settings, ThemeChoice};
use crate::tui::prelude::*;
use crate::tui::widgets::{OptionRow, Options, cycle};

macro_rules! switch {
    ($field:ident, $label:literal, $help:literal) => {
        OptionRow {
            label: $label,
            show: |settings| if settings.$field { "on" } else { "off" }.to_owned(),
            step: |settings, _| settings.$field = !settings.$field,
            help: |_| $help,
        }
    };
}

const THEMES: [ThemeChoice; 4] = [ThemeChoice::Auto, ThemeChoice::Dark, ThemeChoice::Light, ThemeChoice::NoColour];

const ROWS: &[OptionRow<Settings>] = &[
    OptionRow {
        label: "Theme",
        show: |settings| theme_name(settings.theme).to_owned(),
        step: |settings, by| settings.theme = cycle(&THEMES, settings.theme, by),
        help: |_| "Automatic follows the terminal's background, and NO_COLOR.",
    },
    switch!(ascii, "ASCII only", "For fonts and terminals that draw lines and symbols badly."),
    OptionRow {
        label: "Cell names",
        show: |settings| settings.notation.cell(3, 4),
        step: |settings, by| {
            settings.notation = cycle(&[Notation::RowColumn, Notation::Letters], settings.notation, by)
        },
        help: |_| "How hints name the cell in row 4 and column 5.",
    },
    switch!(show_numbers, "10 to 25 for letters", "Large boards show numbers. You still type A for 10, and so on."),
    switch!(auto_clear_marks, "Tidy marks", "Entering a digit clears it from the marks of the cells that it sees."),
    switch!(fill_marks_at_start, "Start with marks", "A new game opens with every candidate pencilled in."),
    switch!(highlight_peers, "Shade row, column and box", "Shade the cells that the cursor sees."),
    switch!(highlight_same_digit, "Pick out the same digit", "Pick out every copy of the digit under the cursor."),
    switch!(highlight_clashes, "Show clashes", "Show when two cells that see each other hold the same digit."),
    switch!(
        flag_wrong_digits,
        "Flag wrong digits",
        "Show a digit that is not the solution's as soon as it is entered."
    ),
    switch!(digit_first, "Digit first", "Choose a digit, and then click or confirm each cell that it goes in."),
    switch!(show_clock, "Show the clock", "The time is kept whether or not it is shown."),
    switch!(show_digits_left, "Show digits left", "How many of each digit are still to be entered."),
    switch!(show_tips, "Show tips", "The side panel offers a tip when it has nothing else to say."),
    switch!(wrap_cursor, "Wrap at the edges", "The cursor leaves by one edge and comes back by the other."),
    switch!(mouse, "Mouse", "With this off, the mouse selects text as it usually does."),
    switch!(brief_hints, "Brief hints", "For experts: just the name, a chain's Eureka line and the conclusion."),
    switch!(
        simplest_hints,
        "Simplest hints",
        "The simplest step there is, even if it leads nowhere. Off: the way with fewest hard steps."
    ),
    OptionRow {
        label: "Uniqueness",
        show: |settings| standing(settings, uniqueness()),
        step: |settings, _| settings.switch(uniqueness()),
        help: |_| "Hints may assume that the puzzle has one solution, as Unique Rectangles and BUG+1 do.",
    },
    OptionRow {
        label: KEYS,
        show: |settings| if settings.keys == Settings::default().keys { "default" } else { "your own" }.to_owned(),
        step: |_, _| {},
        help: |_| "{open} lists the commands, to give any of them other keys.",
    },
    OptionRow {
        label: TECHNIQUES,
        show: |settings| standing(settings, Techniques::ALL),
        step: |_, _| {},
        help: |_| "{open} opens the list, to turn any of them off.",
    },
];

/// The rows that open a screen of their own.
const KEYS: &str = "Keys";
const TECHNIQUES: &str = "Techniques in use";

fn uniqueness() -> Techniques {
    Techniques::ALL.iter().filter(|technique| technique.needs_uniqueness()).collect()
}

/// "on", "off" or how many of the group are on.
fn standing(settings: &Settings, group: Techniques) -> String {
    match ((settings.techniques() & group).iter().count(), group.iter().count()) {
        (0, _) => "off".to_owned(),
        (on, all) if on == all => "on".to_owned(),
        (on, all) => format!("{on} of {all}"),
    }
}

fn theme_name(theme: ThemeChoice) -> &'static str {
    match theme {
        ThemeChoice::Auto => "automatic",
        ThemeChoice::Dark => "dark",
        ThemeChoice::Light => "light",
        ThemeChoice::NoColour => "no colour",
    }
}

pub struct SettingsScreen {
    options: Options<Settings>,
}

impl SettingsScreen {
    pub fn new() -> Self {
        Self { options: Options::new(ROWS) }
    }
}

impl Screen for SettingsScreen {
    const KEYS: &Layer = layers::SETTINGS;
    const BAR: &[Button] = &bar![Open = "change"];

    fn act(&mut self, command: Command, cx: &mut Context<Self>) {
        let steps = matches!(command, Command::Open | Command::Left | Command::Right);
        match self.options.chosen().label() {
            KEYS if steps => cx.open(Route::Keys),
            TECHNIQUES if steps => cx.open(Route::Techniques),
            _ => cx.change_settings(|settings| self.options.act(command, settings)),
        }
    }

    fn mouse(&mut self, mouse: Mouse, cx: &mut Context<Self>) {
        if let Some(command) = self.options.mouse(mouse) {
            self.act(command, cx);
        }
    }

    fn draw(&mut self, area: Rect, canvas: &mut Canvas) {
        let inside = widgets::panel("Settings", 52, self.options.height() + 4, area, canvas);
        self.options.draw(canvas.settings, inside, canvas);
    }
}
