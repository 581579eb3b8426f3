//! The settings, each of which takes effect at once.

use crate::board::Notation;
use crate::step::Techniques;
use crate::store::{KeySet, Settings, ThemeChoice};
use crate::tui::commands::Keymap;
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

const GROUPS: [(&str, &[OptionRow<Settings>]); 5] =
    [("Display", DISPLAY), ("Highlights", HIGHLIGHTS), ("Playing", PLAYING), ("Hints", HINTS), ("Keys", KEYBOARD)];

const DISPLAY: &[OptionRow<Settings>] = &[
    OptionRow {
        label: "Theme",
        show: |settings| theme_name(settings.theme).to_owned(),
        step: |settings, by| settings.theme = cycle(&THEMES, settings.theme, by),
        help: |_| "Automatic follows the terminal's background, and NO_COLOR.",
    },
    switch!(ascii, "ASCII only", "For fonts and terminals that draw lines and symbols badly."),
    switch!(pixels, "Board in pixels", "Where the terminal shows pictures. {pixels} switches on any screen."),
    OptionRow {
        label: "Cell names",
        show: |settings| settings.notation.cell(3, 4),
        step: |settings, by| {
            settings.notation = cycle(&[Notation::RowColumn, Notation::Letters], settings.notation, by)
        },
        help: |_| "How hints name the cell in row 4 and column 5.",
    },
    switch!(show_numbers, "10 to 25 for letters", "Large boards show numbers. You still type A for 10, and so on."),
    switch!(show_clock, "Show the clock", "The time is kept whether or not it is shown."),
    switch!(show_digits_left, "Show digits left", "How many of each digit are still to be entered."),
    switch!(show_tips, "Show tips", "The side panel offers a tip when it has nothing else to say."),
];

const HIGHLIGHTS: &[OptionRow<Settings>] = &[
    switch!(highlight_peers, "Shade row, column and box", "Shade the cells that the cursor sees."),
    switch!(highlight_same_digit, "Pick out the same digit", "Pick out every copy of the digit under the cursor."),
    switch!(highlight_clashes, "Show clashes", "Show when two cells that see each other hold the same digit."),
    switch!(
        flag_wrong_digits,
        "Flag wrong digits",
        "Show a digit that is not the solution's as soon as it is entered."
    ),
];

const PLAYING: &[OptionRow<Settings>] = &[
    switch!(auto_clear_marks, "Tidy marks", "Entering a digit clears it from the marks of the cells that it sees."),
    switch!(fill_marks_at_start, "Start with marks", "A new game opens with every candidate pencilled in."),
    switch!(digit_first, "Digit first", "Choose a digit, and then click or confirm each cell that it goes in."),
    switch!(wrap_cursor, "Wrap at the edges", "The cursor leaves by one edge and comes back by the other."),
    switch!(spoken_lines, "Screen reader", "A plain line tells each move and hint. {read-row} reads the row."),
    switch!(mouse, "Mouse", "With this off, the mouse selects text as it usually does."),
];

const HINTS: &[OptionRow<Settings>] = &[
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
        label: TECHNIQUES,
        show: |settings| standing(settings, Techniques::ALL),
        step: |_, _| {},
        help: |_| "{open} opens the list, to turn any of them off.",
    },
];

const KEYBOARD: &[OptionRow<Settings>] = &[
    OptionRow {
        label: "Key set",
        show: |settings| key_set_words(settings.key_set).0.to_owned(),
        step: |settings, by| settings.key_set = cycle(&KeySet::ALL, settings.key_set, by),
        help: |settings| key_set_words(settings.key_set).1,
    },
    switch!(azerty_digits, "AZERTY digits", "The top row of a French or Belgian keyboard is the digits without Shift."),
    OptionRow {
        label: KEYS,
        show: |settings| if settings.keys == Settings::default().keys { "none changed" } else { "your own" }.to_owned(),
        step: |_, _| {},
        help: |_| "{open} lists the commands, to give any of them other keys.",
    },
];

/// The rows that open a screen of their own.
const KEYS: &str = "Change a key";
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

/// Its name, and what it does.
fn key_set_words(set: KeySet) -> (&'static str, &'static str) {
    match set {
        KeySet::Standard => ("standard", "There are also sets for SudokuPad's keys and for WASD."),
        KeySet::Sudokupad => {
            ("SudokuPad", "z x c v and Space change mode, and Ctrl+Z undoes. What those letters did now takes Alt.")
        }
        KeySet::Wasd => ("WASD", "w a s d move, as the arrows do. What those letters did now takes Alt."),
    }
}

pub struct SettingsScreen {
    groups: [Options<Settings>; GROUPS.len()],
    on_show: usize,
    /// Where each group's name was drawn.
    tabs: [Rect; GROUPS.len()],
}

impl SettingsScreen {
    pub fn new() -> Self {
        Self { groups: GROUPS.map(|(_, rows)| Options::new(rows)), on_show: 0, tabs: Default::default() }
    }

    fn change(&mut self, command: Command, cx: &mut Context<Self>) {
        let known = Keymap::read(cx.settings()).1;
        cx.change_settings(|settings| self.groups[self.on_show].act(command, settings));
        if let Some(fault) = Keymap::read(cx.settings()).1.iter().find(|fault| !known.contains(fault)) {
            cx.toast(format!("With these keys, {fault}."));
        }
    }
}

impl Screen for SettingsScreen {
    const KEYS: &Layer = layers::SETTINGS;
    const BAR: &[Button] = &bar![Open = "change", NextGroup = "next group"];

    fn act(&mut self, command: Command, cx: &mut Context<Self>) {
        let options = &self.groups[self.on_show];
        if options.runs_off(command) || matches!(command, Command::NextGroup | Command::PreviousGroup) {
            self.on_show = (self.on_show + GROUPS.len()).saturating_add_signed(command.direction()) % GROUPS.len();
            return self.groups[self.on_show].choose(if command == Command::Up { usize::MAX } else { 0 });
        }
        let steps = matches!(command, Command::Open | Command::Left | Command::Right);
        match options.chosen().label() {
            KEYS if steps => cx.open(Route::Keys),
            TECHNIQUES if steps => cx.open(Route::Techniques),
            _ => self.change(command, cx),
        }
    }

    fn mouse(&mut self, mouse: Mouse, cx: &mut Context<Self>) {
        let tab = self.tabs.iter().position(|tab| mouse.gesture == Gesture::Click && tab.contains(mouse.at));
        if let Some(tab) = tab {
            self.on_show = tab;
        } else if let Some(command) = self.groups[self.on_show].mouse(mouse) {
            self.act(command, cx);
        }
    }

    fn draw(&mut self, area: Rect, canvas: &mut Canvas) {
        let tallest = self.groups.iter().map(Options::height).max().unwrap_or(0);
        let (names, options) = split_top(widgets::panel("Settings", 56, tallest + 6, area, canvas), 2);
        let mut x = names.x;
        for (index, (name, _)) in GROUPS.into_iter().enumerate() {
            let style = if index == self.on_show { canvas.theme.badge } else { canvas.theme.text };
            self.tabs[index] = Rect::new(x, names.y, cells(name.len() + 2), 1).intersection(names);
            canvas.put(Span::styled(format!(" {name} "), style), self.tabs[index]);
            x += cells(name.len() + 3);
        }
        self.groups[self.on_show].draw(canvas.settings, options, canvas);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tui::harness::{Harness, SMALL};

    #[test]
    fn one_group_is_on_show_and_tab_the_arrows_or_a_click_lead_to_the_others() {
        let settings = Settings { keys: serde_json::json!({"hint": "Ctrl+Y"}), ..Settings::default() };
        let mut ui = Harness::playing_with(SMALL, &settings);
        ui.press(",").shows("Theme").lacks("Show clashes").press("Tab").shows("Show clashes").lacks("Theme");
        ui.press("Up").shows("Theme").press("Down").shows("Show clashes");
        ui.click_on("Keys").press("Right").shows("SudokuPad").shows("Ctrl+Y is taken by redo");
        assert_eq!(ui.store.load::<Settings>().unwrap().key_set, KeySet::Sudokupad);
    }
}
