//! A path to type, with the files that it could become listed under it.

use std::path::{MAIN_SEPARATOR, is_separator};
use std::{fs, io};

use crate::formats::printable;
use crate::tui::prelude::*;
use crate::tui::widgets::{TextField, expand};

/// The names in a folder, where those of folders end in a separator.
type Names = Vec<String>;

#[derive(Default)]
pub struct Files {
    typed: TextField,
    /// The folder part of `typed` when it was last listed, and what was in it.
    listed: Option<(String, io::Result<Names>)>,
    listing: Option<Job>,
    menu: Menu,
}

fn list(folder: &str) -> io::Result<Names> {
    let mut names = vec![format!("..{MAIN_SEPARATOR}")];
    for entry in fs::read_dir(expand(folder))?.flatten() {
        let mut name = entry.file_name().to_string_lossy().into_owned();
        name.extend(entry.path().is_dir().then_some(MAIN_SEPARATOR));
        names.push(name);
    }
    names.sort_by_cached_key(|name| (!name.ends_with(MAIN_SEPARATOR), name.to_lowercase()));
    Ok(names)
}

/// Just after the last separator.
fn split_path(path: &str) -> (&str, &str) {
    path.split_at(path.rfind(is_separator).map_or(0, |at| at + 1))
}

impl Files {
    /// The folder, and the start of a name in it.
    fn parts(&self) -> (&str, &str) {
        split_path(self.typed.text())
    }

    fn matches(&self) -> Vec<&str> {
        let (folder, start) = self.parts();
        let Some((_, Ok(names))) = self.listed.as_ref().filter(|(listed, _)| listed == folder) else {
            return Vec::new();
        };
        let is_hidden = |name: &str| name.starts_with('.') && !name.starts_with("..") && start.is_empty();
        let is_match = |name: &&str| name.to_lowercase().starts_with(&start.to_lowercase()) && !is_hidden(name);
        let mut matches: Vec<&str> = names.iter().map(String::as_str).filter(is_match).collect();
        matches.sort_by_key(|name| name.trim_end_matches(is_separator) != start);
        matches
    }

    fn changed(&mut self, cx: &mut Context<Self>) {
        self.menu = Menu::new(self.matches().len());
        let folder = self.parts().0.to_owned();
        self.listing = self.listed.as_ref().is_none_or(|(listed, _)| *listed != folder).then(|| {
            let work = move |_: &_| (folder.clone(), list(&folder));
            cx.spawn(0, work, |files, listed, _| {
                files.listed = Some(listed);
                files.menu = Menu::new(files.matches().len());
            })
        });
    }

    fn complete(&mut self, cx: &mut Context<Self>) {
        let folder = self.parts().0;
        let Some(name) = self.matches().get(self.menu.chosen()).copied() else { return };
        let (outer, last) = split_path(folder.strip_suffix(is_separator).unwrap_or(folder));
        let goes_up = name.trim_end_matches(is_separator) == ".." && !["", ".", "..", "~"].contains(&last);
        self.typed = TextField::new(if goes_up { outer.to_owned() } else { format!("{folder}{name}") });
        self.changed(cx);
    }
}

impl Screen for Files {
    const DIALOG: bool = true;
    const KEYS: &Layer = layers::FILES;
    const BAR: &[Button] = &bar![Accept = "open", Complete, ClearText];

    fn act(&mut self, command: Command, cx: &mut Context<Self>) {
        match command {
            Command::Up | Command::Down | Command::PageUp | Command::PageDown => self.menu.go(command),
            Command::Complete => self.complete(cx),
            Command::Accept => {
                self.complete(cx);
                if !self.parts().1.is_empty() {
                    cx.open(Route::ReadFile(expand(self.typed.text())));
                }
            }
            _ => {
                self.typed.act(command);
                self.changed(cx);
            }
        }
    }

    fn paste(&mut self, text: &str, cx: &mut Context<Self>) {
        if text.trim().contains(['\n', '\r']) {
            return cx.open(Route::ReadText(text.to_owned()));
        }
        self.typed.paste(&widgets::dropped_path(text));
        self.changed(cx);
    }

    fn mouse(&mut self, mouse: Mouse, cx: &mut Context<Self>) {
        if self.menu.mouse(mouse) {
            self.act(Command::Accept, cx);
        }
    }

    fn shown(&mut self, cx: &mut Context<Self>) {
        self.changed(cx);
    }

    fn draw(&mut self, area: Rect, canvas: &mut Canvas) {
        let theme = canvas.theme;
        let (top, list) = split_top(widgets::panel("Open a file", 70, 22, area, canvas), 2);
        self.typed.draw("Path  ", top, canvas);
        let mut menu = std::mem::take(&mut self.menu);
        let names = self.matches();
        menu.set_len(names.len());
        menu.draw(list, canvas, |index| {
            let style = if names[index].ends_with(MAIN_SEPARATOR) { theme.accent } else { theme.text };
            Line::styled(printable(names[index], 200), style)
        });
        match &self.listed {
            Some((_, Err(error))) => {
                canvas.put(Line::styled(format!("Cannot list this folder: {error}"), theme.warning), list)
            }
            Some(_) if names.is_empty() => canvas.put(Line::styled("No name here starts like that.", theme.dim), list),
            _ => {}
        }
        self.menu = menu;
    }
}
