//! What the side panel says: a note, what the state of the game calls for, or else a tip.

use super::ending::Ending;
use super::note::Note;
use super::tips;
use super::tutor::Tutor;
use crate::game::{Contradiction, Game};
use crate::learn::first_puzzle;
use crate::step::Level;
use crate::store::Settings;
use crate::tui::commands::buttons;
use crate::tui::editor::{Editor, Prompt};
use crate::tui::widgets::{Page, Tone};

pub fn most_pressing(
    game: &Game,
    editor: &Editor,
    note: Option<&Note>,
    waiting: bool,
    ending: &Ending,
    tutor: &mut Tutor,
    settings: &Settings,
) -> Option<Page> {
    let sheet = game.sheet();
    Some(if game.is_paused() {
        Page::new(Tone::Plain, "Paused", "The clock has stopped.").with(buttons![Pause = "resume"])
    } else if let Some(Note::Words(page @ Page { title: RULES, .. })) = note {
        page.clone()
    } else if game.is_solved() && game.has_unchecked_rules() {
        let words = "Nothing clashes. pencilmark cannot check the setter's other rules, so that is left to you.";
        Page::new(Tone::Plain, "The board is full", words).with(buttons![Rules, NewGame])
    } else if game.is_solved() {
        ending.page(game)
    } else if editor.prompt == Some(Prompt::Candidate) {
        let words = "Press a digit, or click any mark, to see why it is true or false there.";
        Page::new(Tone::Plain, "Why which digit?", words)
    } else if let Some(page) = editor.prompt_page().or_else(|| note.map(Note::page)) {
        page
    } else if waiting {
        Page::looking()
    } else if sheet.in_what_if() {
        let page = match sheet.contradiction() {
            Some(contradiction) => Page::of_frame(Tone::Bad, "Contradiction", contradiction.frame(game.rules())),
            None => Page::new(Tone::Plain, "What if?", "Your entries are trials until you keep them."),
        };
        page.with(buttons![WhatIf = "discard the trials", Keep = "keep them"])
    } else if let Some(page) = editor.colour_page().or_else(|| editor.digit_first_page()) {
        page
    } else if let Some(clash) = clash_to_tell(game, editor, settings) {
        // The board shows it already, and a picture would dim the rest while the player mends it.
        let title = if sheet.empty_cells() == 0 { "Not quite" } else { "A clash" };
        Page::new(Tone::Warning, title, clash.frame(game.rules()).text).with(buttons![Undo, Check])
    } else if sheet.is_solved() {
        let words = "Nothing clashes, but the board differs from the setter's solution.";
        Page::new(Tone::Warning, "Not the setter's", words).with(buttons![Check, Rules])
    } else if sheet.empty_cells() == 0 {
        Page::new(Tone::Warning, "Not quite", "The board is full, but digits clash.").with(buttons![Check])
    } else if let Some(page) = tutor.page(game) {
        page
    } else if first_puzzle::is(game) {
        let words = "Pick a digit. Find a box that has just one place left for it, move there, and type it.";
        Page::new(Tone::Plain, "Your first puzzle", words).with(buttons![Hint = "gives a hint", Undo])
    } else if game.moves().len() == 0 {
        opening(game, settings)
    } else {
        settings.show_tips.then(|| tips::for_board(game))??
    })
}

pub const RULES: &str = "Rules";

pub fn rules(game: &Game) -> Page {
    Page::new(Tone::Plain, RULES, game.rules_in_words()).with(buttons![Rules = "close", NameDrawings])
}

/// Two equal digits in a house need no words, but what a clue or an unusual rule forbids may.
fn clash_to_tell(game: &Game, editor: &Editor, settings: &Settings) -> Option<Contradiction> {
    let sheet = game.sheet();
    let is_wanted = !game.rules().has_only_houses() && (settings.highlight_clashes || sheet.empty_cells() == 0);
    is_wanted.then(|| sheet.clash_at(editor.cursor.cell).or_else(|| sheet.first_clash()))?
}

fn opening(game: &Game, settings: &Settings) -> Page {
    let shape = game.rules().shape();
    let keys = game.rules().digits().iter().skip(9).map(|digit| format!("{digit}={}", digit.value()));
    let numbers = format!("Type capital letters: {}.", keys.collect::<Vec<_>>().join(", "));
    let letters = "Type capital letters for the digits after 9.";
    let large = (shape.size > 9).then_some(if settings.show_numbers { &numbers } else { letters });
    let mut sentences: Vec<_> = large.into_iter().chain(game.extra_rules()).collect();
    if sentences.is_empty() {
        sentences.push("Move with the arrows or the mouse, and type a digit.");
    }
    let needs = game
        .practises
        .filter(|it| it.level() > Level::Easy)
        .map(|it| format!("This puzzle needs {}. You will be told when.", it.name()));
    sentences.extend(needs.as_deref());
    let keys = buttons![Fill = "fill in all marks", Undo];
    let rules = if game.setter.is_some() { buttons![Rules = "the setter's rules"] } else { Vec::new() };
    Page::new(Tone::Plain, "Your move", sentences.join(" ")).with(rules).with(keys).with(buttons![Combinations])
}
