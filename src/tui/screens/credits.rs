//! Asks for a set puzzle's title and author, and any rules in words.

use crate::formats::printable;
use crate::store::Setting;
use crate::tui::prelude::*;
use crate::tui::widgets::TextField;

const LABELS: [&str; 3] = ["Title   ", "Author  ", "Rules   "];
const MOST_PASTED: usize = 10_000;

pub struct CreditsEntry {
    setting: Setting,
    fields: [TextField; 3],
    chosen: usize,
    on_given: Option<Reply<Setting>>,
}

impl CreditsEntry {
    pub fn new(setting: Setting, on_given: Reply<Setting>) -> Self {
        let fields = [&setting.title, &setting.author, &setting.prose].map(|text| TextField::new(text.clone()));
        Self { setting, fields, chosen: 0, on_given: Some(on_given) }
    }
}

impl Screen for CreditsEntry {
    const DIALOG: bool = true;
    const KEYS: &Layer = layers::CREDITS;
    const BAR: &[Button] = &bar![Accept = "done", NextGroup = "next line"];

    fn act(&mut self, command: Command, cx: &mut Context<Self>) {
        match command {
            Command::Accept => {
                let [title, author, prose] = self.fields.each_ref().map(|field| field.text().trim().to_owned());
                cx.finish(self.on_given.take(), Setting { title, author, prose, ..self.setting.clone() });
            }
            Command::Up | Command::Down | Command::NextGroup | Command::PreviousGroup => {
                self.chosen = widgets::cycle(&[0, 1, 2], self.chosen, command.direction());
            }
            _ => self.fields[self.chosen].act(command),
        }
    }

    fn paste(&mut self, text: &str, _: &mut Context<Self>) {
        self.fields[self.chosen].paste(&printable(&text.trim().replace(['\r', '\n'], " "), MOST_PASTED));
    }

    fn draw(&mut self, area: Rect, canvas: &mut Canvas) {
        let (top, rest) = split_top(widgets::panel("Title and author", 70, 9, area, canvas), 4);
        for (index, row) in top.rows().enumerate().take(LABELS.len()) {
            let (label, field) = (LABELS[index], &self.fields[index]);
            if index == self.chosen {
                field.draw(label, row, canvas);
            } else {
                let text = Span::styled(printable(field.text(), row.width.into()), canvas.theme.text);
                canvas.put(Line::from(vec![Span::styled(label, canvas.theme.dim), text]), row);
            }
        }
        widgets::write("Leave the rules empty, and they are written for you.", canvas.theme.dim, rest, canvas);
    }
}
