//! Finds a command of the screen beneath by its words, and gives it.

use std::cmp::Reverse;

use crate::formats::printable;
use crate::tui::commands::Offer;
use crate::tui::prelude::*;
use crate::tui::widgets::TextField;

const SIZE: Size = Size::new(80, 17);
const MOST_PASTED: usize = 60;
/// In a phrase such as "print a puzzle", these say nothing of the command.
const SMALL_WORDS: &[&str] = &["a", "an", "the", "this", "my", "me", "i", "to", "of", "do", "how", "is"];

pub struct CommandPalette {
    offers: Vec<Offer>,
    typed: TextField,
    /// Places among the offers, the best first.
    found: Vec<usize>,
    menu: Menu,
}

impl CommandPalette {
    pub fn new(mut offers: Vec<Offer>) -> Self {
        offers.retain(|offer| !offer.command.is_typed() && offer.command != Command::Palette);
        let (typed, found, menu) = Default::default();
        let mut palette = Self { offers, typed, found, menu };
        palette.search();
        palette
    }

    fn search(&mut self) {
        let typed = self.typed.text().trim();
        let mut wanted = words(typed);
        if wanted.iter().any(|word| !SMALL_WORDS.contains(&word.as_str())) {
            wanted.retain(|word| !SMALL_WORDS.contains(&word.as_str()));
        }
        let fits: Vec<_> = self.offers.iter().map(|offer| Fit::of(offer, typed, &wanted)).collect();
        let is_found = |&index: &usize| typed.is_empty() || fits[index] > Fit::default();
        let has_all = |&index: &usize| fits[index].is_its_key || fits[index].words == wanted.len();
        self.found = (0..fits.len()).filter(is_found).collect();
        // Those with only some of the words are a last resort.
        if self.found.iter().any(has_all) {
            self.found.retain(has_all);
        }
        self.found.sort_by_key(|&index| Reverse(fits[index]));
        self.menu = Menu::new(self.found.len());
    }
}

/// How well a command answers what is typed. The earlier fields count for more.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Fit {
    is_its_key: bool,
    /// How many of the typed words begin one of its own.
    words: usize,
    /// The same, counting only its name.
    in_name: usize,
}

impl Fit {
    fn of(offer: &Offer, typed: &str, wanted: &[String]) -> Self {
        let name = format!("{} {}", offer.command.row().id, offer.command.row().label);
        let count = |text: &str| {
            let own = words(text);
            let has = |word: &str| own.iter().any(|own| own.starts_with(word) || word.strip_suffix('s') == Some(own));
            wanted.iter().filter(|word| has(word)).count()
        };
        let all = [&name, offer.help, offer.shared_help.unwrap_or_default()].join(" ");
        Self { is_its_key: offer.key.as_deref() == Some(typed), words: count(&all), in_name: count(&name) }
    }
}

fn words(text: &str) -> Vec<String> {
    let text = text.to_lowercase().replace("color", "colour").replace("center", "centre");
    text.split(|symbol: char| !symbol.is_alphanumeric()).filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

impl Screen for CommandPalette {
    const DIALOG: bool = true;
    const KEYS: &Layer = layers::PALETTE;
    const BAR: &[Button] = &bar![Accept = "do it", Down = "choose"];

    fn act(&mut self, command: Command, cx: &mut Context<Self>) {
        match command {
            Command::Up | Command::Down | Command::PageUp | Command::PageDown => self.menu.go(command),
            Command::Accept => cx.pass_down(self.offers[self.found[self.menu.chosen()]].command),
            Command::Palette => cx.close(),
            _ => {
                self.typed.act(command);
                self.search();
            }
        }
    }

    fn offers(&self, command: Command) -> bool {
        command != Command::Accept || !self.found.is_empty()
    }

    fn paste(&mut self, text: &str, _: &mut Context<Self>) {
        self.typed.paste(&printable(text.trim(), MOST_PASTED));
        self.search();
    }

    fn mouse(&mut self, mouse: Mouse, cx: &mut Context<Self>) {
        if self.menu.mouse(mouse) {
            self.act(Command::Accept, cx);
        }
    }

    fn draw(&mut self, area: Rect, canvas: &mut Canvas) {
        let theme = canvas.theme;
        let (top, list) = split_top(widgets::panel("Find a command", SIZE.width, SIZE.height, area, canvas), 2);
        self.typed.draw("Words  ", top, canvas);
        let room = usize::from(list.width).saturating_sub(3);
        self.menu.draw(list, canvas, |index| {
            let offer = &self.offers[self.found[index]];
            let key = offer.key.as_deref().unwrap_or_default();
            let room = room.saturating_sub(key.chars().count() + 1);
            let mut help = offer.help.to_owned();
            if help.chars().count() > room {
                help = help.chars().take(room.saturating_sub(3)).chain("...".chars()).collect();
            }
            Line::from(vec![Span::styled(format!("{help:room$} "), theme.text), Span::styled(key, theme.key)])
        });
        if self.found.is_empty() {
            widgets::write("This screen has no such command now.", theme.dim, list, canvas);
        }
    }
}
