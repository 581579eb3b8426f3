//! Every command with its keys, which can be changed by pressing others.

use crate::store::Settings;
use crate::tui::commands::{Key, Keymap, Rebinding};
use crate::tui::prelude::*;
use crate::tui::widgets::{seek, shortened};

const ID_WIDTH: usize = 19;
const KEYS_WIDTH: usize = 13;

/// A command, under the first layer that has it.
struct Row {
    command: Command,
    group: &'static str,
    opens_group: bool,
}

pub struct KeysScreen {
    rows: Vec<Row>,
    menu: Menu,
    /// Stands under the list until the next command.
    remark: Option<(Tone, String)>,
}

impl KeysScreen {
    pub fn new() -> Self {
        let mut rows: Vec<Row> = Vec::new();
        // Most people come for the keys of the game.
        for layer in layers::PLAY.stack().into_iter().chain(layers::ALL.iter().copied()) {
            for &command in layer.groups.iter().flat_map(|&(commands, _)| commands) {
                if !command.is_typed() && rows.iter().all(|row| row.command != command) {
                    let opens_group = rows.last().is_none_or(|row| row.group != layer.title);
                    rows.push(Row { command, group: layer.title, opens_group });
                }
            }
        }
        Self { menu: Menu::new(rows.len()), rows, remark: None }
    }

    fn chosen(&self) -> Command {
        self.rows[self.menu.chosen()].command
    }

    fn bind(&mut self, keys: &[&str], cx: &mut Context<Self>) {
        match Keymap::rebind(cx.settings(), self.chosen(), keys) {
            Ok(Rebinding { entries, taken }) if taken.is_empty() => cx.change_settings(|it| it.keys = entries),
            Ok(change) => {
                let question = question(&change, self.chosen(), cx.keys());
                cx.confirm("Key in use", question, |_, cx| cx.change_settings(|it| it.keys = change.entries));
            }
            Err(cause) => self.remark = Some((Tone::Bad, format!("Not changed: {cause}."))),
        }
    }

    /// Binds the next key that is pressed, after those that are `kept`.
    fn ask(&mut self, kept: Vec<String>, cx: &mut Context<Self>) {
        self.remark = Some((Tone::Plain, format!("Press the new key for {}.", self.chosen().row().id)));
        cx.take_next_key(move |screen, key: Option<Key>, cx| {
            screen.remark = None;
            if let Some(key) = key.filter(|key| !kept.iter().any(|name| name == key.name())) {
                screen.bind(&kept.iter().map(String::as_str).chain([key.name()]).collect::<Vec<_>>(), cx);
            }
        });
    }
}

/// Names every command that would lose a key, and those that would have none left.
fn question(Rebinding { taken, .. }: &Rebinding, command: Command, keymap: &Keymap) -> String {
    let mut words = String::new();
    for clashes in taken.chunk_by(|a, b| a.key == b.key) {
        let rivals: Vec<_> = clashes.iter().map(|it| format!("{} ({})", it.rival.row().id, it.screen)).collect();
        words += &format!("{} is the key of {}. ", clashes[0].key, rivals.join(", "));
    }
    let losses = |rival| taken.iter().filter(|clash| clash.rival == rival).count();
    let bare = Command::ALL.iter().filter(|&&rival| losses(rival) == keymap.keys(rival).len().max(1));
    let bare: Vec<_> = bare.map(|rival| rival.row().id).collect();
    if !bare.is_empty() {
        words += &format!("Taking it leaves no key for {}. ", bare.join(", "));
    }
    format!("{words}Take it for {}?", command.row().id)
}

impl Screen for KeysScreen {
    const KEYS: &Layer = layers::KEYS;
    const BAR: &[Button] = &bar![Open = "change", AddKey, DefaultKeys, AllDefaultKeys, NoKey, NextGroup = "next group"];
    const ABOUT: &[&str] = &["A star marks the keys that you have changed. Digits are always typed as themselves."];

    fn act(&mut self, command: Command, cx: &mut Context<Self>) {
        self.remark = None;
        match command {
            Command::Open => self.ask(Vec::new(), cx),
            Command::AddKey => self.ask(cx.keys().keys(self.chosen()).into_iter().map(str::to_owned).collect(), cx),
            Command::NoKey => self.bind(&[], cx),
            Command::DefaultKeys => {
                let keymap = cx.keys().clone();
                self.bind(&keymap.defaults(self.chosen()), cx);
            }
            Command::AllDefaultKeys => {
                cx.confirm("Default keys", "Put every command back on its default keys?".to_owned(), |_, cx| {
                    cx.change_settings(|settings| settings.keys = Settings::default().keys)
                });
            }
            Command::NextGroup | Command::PreviousGroup => {
                self.menu.choose(seek(&self.rows, self.menu.chosen(), command, |row| row.opens_group).unwrap_or(0));
            }
            _ => self.menu.go(command),
        }
    }

    fn mouse(&mut self, mouse: Mouse, cx: &mut Context<Self>) {
        if self.menu.mouse_twice(mouse) {
            self.act(Command::Open, cx);
        }
    }

    fn draw(&mut self, area: Rect, canvas: &mut Canvas) {
        let (theme, keymap) = (canvas.theme, canvas.keys);
        let (list, foot) = split_bottom(widgets::panel("Keys", 120, 64, area, canvas), 3);
        let Row { command, group, .. } = self.rows[self.menu.chosen()];
        let room = usize::from(list.width).saturating_sub(ID_WIDTH + KEYS_WIDTH + 7);
        self.menu.draw(list, canvas, |index| {
            let (command, row) = (self.rows[index].command, self.rows[index].command.row());
            let keys = keymap.keys(command);
            let star = if keys == keymap.defaults(command) { "  " } else { "* " };
            let keys = if keys.is_empty() { keymap.name(command).to_owned() } else { keys.join(" ") };
            let room = room.saturating_sub(keys.chars().count().saturating_sub(KEYS_WIDTH));
            Line::from(vec![
                Span::styled(format!("{:ID_WIDTH$}", row.id), theme.text),
                Span::styled(star, theme.accent),
                Span::styled(format!("{keys:KEYS_WIDTH$} "), theme.key),
                Span::styled(shortened(row.help, room), theme.dim),
            ])
        });
        let (tone, words) = self.remark.clone().unwrap_or((Tone::Quiet, format!("{group}: {}.", command.row().help)));
        widgets::write(&words, tone.style(theme), widgets::after_gap(foot), canvas);
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::tui::harness::{Harness, SMALL};

    #[test]
    fn a_pressed_key_is_bound_saved_and_given_up_again() {
        let mut ui = Harness::playing(SMALL);
        let stored = |ui: &Harness| ui.store.load::<Settings>().unwrap().keys;
        ui.press(", Up Enter").click_on("fill ").press("Enter").shows("Press the new key").lacks("quit");
        assert!(!ui.press("q").shows("q is the key of quit").quit);
        ui.press("n Enter Esc").shows("Playing: Fill in the candidates").press("Enter F5 a F6").shows("* F5 F6");
        assert_eq!(stored(&ui), json!({"fill": ["F5", "F6"]}));
        assert_eq!((ui.press("Esc Esc f").saved().moves, ui.press("F6").saved().moves), (0, 1));
        ui.press(", Up Enter Enter f").click_on("fill ").press("d").shows("f is the key of next");
        assert_eq!(stored(ui.press("y")), json!({"next": []}));
        assert_eq!(stored(ui.press("D y")), json!({}));
    }

    #[test]
    fn a_fault_in_the_file_is_told_at_the_start() {
        let settings = Settings { keys: json!({"undo": "f", "hint": "f9"}), ..Settings::default() };
        Harness::playing_with(SMALL, &settings).shows("undo keeps its default keys").shows("F9 hint");
    }
}
