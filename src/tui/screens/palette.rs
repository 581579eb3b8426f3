//! Finds a command of the screen beneath by its words, and gives it.

use std::cmp::Reverse;

use crate::tui::commands::Offer;
use crate::tui::prelude::*;
use crate::tui::widgets::{Search, shortened};

const SIZE: Size = Size::new(80, 17);
/// In a phrase such as "print a puzzle", these say nothing of the command.
const SMALL_WORDS: &[&str] = &["a", "an", "the", "this", "my", "me", "i", "to", "of", "do", "how", "is"];

pub struct CommandPalette(Search<Offer>);

impl CommandPalette {
    pub fn new(mut offers: Vec<Offer>) -> Self {
        offers.retain(|offer| !offer.command.is_typed() && offer.command != Command::Palette);
        Self(Search::new(move |typed| find(&offers, typed)))
    }
}

fn find(offers: &[Offer], typed: &str) -> Vec<Offer> {
    let mut wanted = words(typed);
    if wanted.iter().any(|word| !SMALL_WORDS.contains(&word.as_str())) {
        wanted.retain(|word| !SMALL_WORDS.contains(&word.as_str()));
    }
    let mut found: Vec<_> = offers.iter().map(|offer| (Fit::of(offer, typed, &wanted), offer)).collect();
    found.retain(|&(fit, _)| typed.is_empty() || fit > Fit::default());
    let has_all = |(fit, _): &(Fit, &Offer)| fit.is_its_key || fit.words == wanted.len();
    // Those with only some of the words are a last resort.
    if found.iter().any(has_all) {
        found.retain(has_all);
    }
    found.sort_by_key(|&(fit, _)| Reverse(fit));
    found.into_iter().map(|(_, offer)| offer.clone()).collect()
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
        match (command, self.0.chosen()) {
            (Command::Accept, Some(offer)) => cx.pass_down(offer.command),
            (Command::Palette, _) => cx.close(),
            _ => self.0.act(command),
        }
    }

    fn offers(&self, command: Command) -> bool {
        command != Command::Accept || self.0.chosen().is_some()
    }

    fn paste(&mut self, text: &str, _: &mut Context<Self>) {
        self.0.paste(text);
    }

    fn mouse(&mut self, mouse: Mouse, cx: &mut Context<Self>) {
        if self.0.menu.mouse(mouse) {
            self.act(Command::Accept, cx);
        }
    }

    fn draw(&mut self, area: Rect, canvas: &mut Canvas) {
        let (theme, inside) = (canvas.theme, widgets::panel("Find a command", SIZE.width, SIZE.height, area, canvas));
        let list = self.0.draw("Words  ", inside, canvas, |offer| {
            let key = offer.key.clone().unwrap_or_default();
            let room = usize::from(inside.width).saturating_sub(key.chars().count() + 4);
            let help = format!("{:room$} ", shortened(offer.help, room));
            Line::from(vec![Span::styled(help, theme.text), Span::styled(key, theme.key)])
        });
        if self.0.chosen().is_none() {
            widgets::write("This screen has no such command now.", theme.dim, list, canvas);
        }
    }
}
