//! The board in pixels, and sharing what is on show.

use std::fs;

use ratatui::layout::Position as Point;
use tempfile::TempDir;

use crate::judge::tests::example;
use crate::picture::Element;
use crate::step::Technique;
use crate::store::Settings;
use crate::tui::Start;
use crate::tui::harness::{EASY, Harness};
use crate::tui::message::{Gesture, Message, Mouse};

/// With the whole of a hint on show.
fn hinted(technique: Technique) -> Harness {
    let mut settings = Settings { simplest_hints: true, ..Settings::default() };
    Technique::ALL.iter().for_each(|&other| settings.set_technique(other, other == technique));
    let mut ui = Harness::with_settings(Start::Puzzle(example(technique).0), Some(&settings));
    ui.press("f t t t t");
    ui
}

fn saved(ui: &mut Harness) -> String {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("out");
    ui.press("s Ctrl+U").paste(&path.to_string_lossy()).press("Enter");
    String::from_utf8_lossy(&fs::read(path).unwrap()).into_owned()
}

#[test]
fn a_click_hits_the_mark_under_it() {
    let mut ui = Harness::playing(EASY);
    let overlay = ui.show_pictures().press("f").app.take_overlay().unwrap();
    let is_in_r1c1 = |(x, y): (f32, f32)| (0.0..1.0).contains(&x) && (0.0..1.0).contains(&y);
    let marks = overlay.scene.elements.iter().filter_map(|element| match element {
        Element::Text { words, at, .. } if is_in_r1c1(*at) => Some((&words[0].text, *at)),
        _ => None,
    });
    assert_eq!(marks.clone().count(), 5);
    for (digit, place) in marks {
        let ((x, y), at) = (overlay.slot.fit.pixel(place), overlay.slot.character_at(place).as_position());
        let within = Some(Point::new(x as u16 % 10, y as u16 % 20));
        for gesture in [Gesture::Click, Gesture::Release] {
            ui.send(Message::Mouse(Mouse { gesture, at, within, modified: false }));
        }
        let sheet = ui.saved().sheet;
        assert_eq!(sheet.position().unwrap().values().next().flatten().unwrap().to_string(), *digit);
        ui.press("u");
    }
}

#[test]
fn a_key_switches_boards_for_good_and_a_window_too_small_for_marks_has_characters() {
    let mut ui = Harness::playing(EASY);
    assert!(ui.press("Ctrl+G").shows("not known to show pictures").app.take_overlay().is_none());
    assert!(ui.press("l").show_pictures().shows("No board? Press Ctrl+G").app.take_overlay().is_some());
    assert!(ui.resize(60, 13).app.take_overlay().is_none());
    assert!(ui.resize(80, 24).press("Ctrl+G").shows("│").app.take_overlay().is_none());
    assert!(!ui.store.load::<Settings>().unwrap().pixels);
}

#[test]
fn a_remark_keeps_off_the_picture() {
    let mut ui = Harness::playing(EASY);
    ui.show_pictures().app.toast("A remark that is long enough to need a second line.".to_owned());
    let overlay = ui.wait(0).shows("A remark").app.take_overlay().unwrap();
    assert_eq!(overlay.visible, [overlay.slot.area]);
}

#[test]
fn the_legend_shows_marks_as_the_picture_does() {
    hinted(Technique::Aic).show_pictures().press("| ] ]").shows("○  if so, true").shows("Ø  if so, false");
}

#[test]
fn a_hint_is_shared_as_a_post_a_picture_or_a_page() {
    let mut ui = hinted(Technique::Aic);
    let post = ui.press("x").shows("forum post").copied();
    let [grid, eureka, words] = Vec::from_iter(post.split("\n\n"))[..] else { panic!("{post}") };
    assert!(grid.starts_with("+--") && eureka.contains(" => ") && words.starts_with("Alternating Inference Chain: "));
    assert!(saved(ui.press("Right")).contains("PNG\r\n"));
    assert!(saved(ui.press("Right")).contains(">Alternating Inference Chain</tspan>"));
    assert!(saved(ui.press("Right")).contains("(Alternating Inference Chain: "));
}

#[test]
fn a_hint_that_is_part_shown_is_not_given_away() {
    Harness::playing(EASY).press("t x").shows("Export").lacks("forum post");
}

#[test]
fn an_idea_and_a_moment_of_a_review_are_shared() {
    let mut ui = Harness::playing(EASY);
    assert!(ui.press("4 v Enter x").copied().contains("A mistake: "));
    let (position, step) = example(Technique::Aic);
    let mut ui = Harness::new(Start::Puzzle(position));
    let chain = step.eureka.unwrap();
    ui.press("T").paste(&chain).shows("Your idea holds");
    assert!(ui.press("Ctrl+E").copied().contains(" = ("));
}
