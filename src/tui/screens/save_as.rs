//! Asks where a file should go, and writes it.

use std::io;

use crate::formats::printable;
use crate::store::{Disk, Store};
use crate::tui::prelude::*;
use crate::tui::widgets::{TextField, expand};

pub struct SaveAs {
    bytes: Vec<u8>,
    name: TextField,
    failure: String,
}

enum Saved {
    At(String),
    WouldReplace,
}

fn save(disk: Disk, bytes: &[u8], name: &str, replace: bool) -> Result<Saved, String> {
    let path = expand(name);
    let failed = |error: io::Error| match error.kind() {
        io::ErrorKind::NotFound => "Not saved: there is no such folder.".to_owned(),
        io::ErrorKind::PermissionDenied => "Not saved: you may not write there.".to_owned(),
        io::ErrorKind::StorageFull => "Not saved: the disk is full. Nothing on it has changed.".to_owned(),
        _ => format!("Not saved: {error}."),
    };
    if path.exists() && !path.is_file() {
        return Err("Not saved: that is a folder or a device, not a file.".to_owned());
    }
    match path.metadata() {
        Ok(_) if !replace => return Ok(Saved::WouldReplace),
        Ok(old) if old.permissions().readonly() => return Err("Not saved: that file is read-only.".to_owned()),
        _ => disk.write_whole(&path, bytes).map_err(failed)?,
    }
    Ok(Saved::At(printable(&std::path::absolute(&path).unwrap_or(path).to_string_lossy(), 200)))
}

impl SaveAs {
    pub fn new(name: String, bytes: Vec<u8>) -> Self {
        Self { bytes, name: TextField::new(name), failure: String::new() }
    }

    fn save(&mut self, replace: bool, cx: &mut Context<Self>) {
        let (bytes, name) = (self.bytes.clone(), self.name.text().to_owned());
        let write = move |store: &Store| save(store.disk, &bytes, &name, replace);
        cx.ask_store(write, |dialog, saved, cx| match saved {
            Ok(Saved::At(path)) => {
                cx.close();
                cx.toast(format!("Saved to {path}"));
            }
            Ok(Saved::WouldReplace) => {
                let question = format!("{} is already there. Replace it?", printable(dialog.name.text(), 200));
                cx.confirm("Replace", question, |dialog, cx| dialog.save(true, cx));
            }
            Err(failure) => dialog.failure = failure,
        });
    }
}

impl Screen for SaveAs {
    const DIALOG: bool = true;
    const KEYS: &Layer = layers::SAVE_AS;
    const BAR: &[Button] = &bar![Accept = "save", ClearText];

    fn act(&mut self, command: Command, cx: &mut Context<Self>) {
        self.failure.clear();
        if command == Command::Accept { self.save(false, cx) } else { self.name.act(command) }
    }

    fn paste(&mut self, text: &str, _: &mut Context<Self>) {
        self.name.paste(&text.trim().replace(char::is_control, ""));
    }

    fn draw(&mut self, area: Rect, canvas: &mut Canvas) {
        let theme = canvas.theme;
        let (top, rest) = split_top(widgets::panel("Save to a file", 64, 8, area, canvas), 2);
        self.name.draw("Path  ", top, canvas);
        let advice = ("A name alone goes in the folder that you started from.", theme.dim);
        let (words, style) = if self.failure.is_empty() { advice } else { (self.failure.as_str(), theme.error) };
        widgets::write(words, style, rest, canvas);
    }
}
