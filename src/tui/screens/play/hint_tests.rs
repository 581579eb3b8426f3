//! Hints and tips, as they stand beside the board.

use crate::generate::bank;
use crate::step::{Level, Technique, Techniques};
use crate::store::Settings;
use crate::tui::Start;
use crate::tui::harness::{EASY, Harness};

/// A game whose next hint is of this technique.
fn before(technique: Technique, index: u64, settings: Settings) -> Harness {
    let position = bank::position(technique, 1, index).unwrap();
    let techniques_off = (Techniques::ALL - Techniques::only(technique)).iter().map(|it| it.id().to_owned()).collect();
    Harness::with_settings(
        Start::Puzzle(position),
        Some(&Settings { techniques_off, simplest_hints: true, ..settings }),
    )
}

#[test]
fn up_to_hard_the_fourth_press_shows_the_whole_argument_at_80x24() {
    let mut cut = Vec::new();
    for technique in Techniques::up_to(Level::Hard).iter() {
        // Few drills are as long as these.
        let long = [(Technique::Thermo, 23), (Technique::Thermo, 34), (Technique::SplitCage, 35)];
        for index in (0..12).chain(long.into_iter().filter(|it| it.0 == technique).map(|it| it.1)) {
            let mut ui = before(technique, index, Settings::default());
            let screen = ui.press("t t t t").shows("Enter apply").lacks("read on").text();
            cut.extend(screen.contains("PageDown").then_some(screen));
        }
    }
    assert!(cut.is_empty(), "{}", cut.join("\n"));
}

#[test]
fn a_conclusion_that_stays_in_view_is_ruled_off_from_the_words_that_scroll() {
    let screens = (0..8).map(|index| before(Technique::ForcingNet, index, Settings::default()).press("t t t t").text());
    let scrolling =
        Vec::from_iter(screens.filter(|screen| screen.contains("PageDown") && screen.contains("Enter apply")));
    assert!(!scrolling.is_empty());
    for screen in scrolling {
        assert!(screen.lines().any(|line| line.trim_end().ends_with(&"─".repeat(20))), "{screen}");
    }
}

#[test]
fn a_click_under_a_hint_takes_the_mark_that_is_drawn_there() {
    use crate::tui::{message::Gesture, theme::Theme};
    for index in 0..4 {
        let mut ui = before(Technique::XWing, index, Settings { fill_marks_at_start: true, ..Settings::default() });
        let red = Theme::default().hue(crate::step::Role::Remove).ink;
        let at = ui.press("t t t t").buffer.content.iter().position(|it| it.bg == red).unwrap();
        let (drawn, point) = (ui.buffer.content[at].symbol().to_owned(), ui.buffer.pos_of(at).into());
        let mut lost = Vec::from_iter(ui.saved().sheet.marks());
        let left = Vec::from_iter(ui.point(Gesture::RightClick, point).saved().sheet.marks());
        lost.retain(|mark| !left.contains(mark));
        assert_eq!(Vec::from_iter(lost.iter().map(|mark| mark.digit.to_string())), [drawn]);
    }
}

#[test]
fn the_last_picture_supposes_nothing_and_the_walk_says_what_it_does() {
    let mut ui = before(Technique::XyChain, 0, Settings::default());
    ui.press("t t t t").lacks("if so").lacks("=>").shows("step by step");
    ui.press("| t t").shows("part 3/").shows("if so, true").shows("if so, false");
}

#[test]
fn a_long_chain_of_pairs_has_the_same_letters_in_its_cells_and_its_sentences_and_a_short_one_none() {
    let mut met = [0; 2];
    for index in 0..40 {
        let mut ui = before(Technique::XyChain, index, Settings::default());
        let screen = ui.resize(120, 60).press("t t t t").lacks("╌").text();
        let letters = Vec::from_iter(('a'..='z').take_while(|letter| screen.contains(&format!(" ({letter})"))));
        assert!(letters.iter().all(|it| screen.contains(&format!(" {it} "))), "{screen}");
        let is_short = screen.contains("Case two") && !screen.contains("Then");
        assert!(if is_short { letters.is_empty() } else { letters.len() >= 4 }, "{screen}");
        met[usize::from(is_short)] += 1;
    }
    assert!(met.iter().all(|&count| count > 0), "{met:?}");
}

#[test]
fn a_skyscraper_shows_its_links_and_then_leaves_them_to_the_shades() {
    for index in 0..8 {
        let mut ui = before(Technique::Skyscraper, index, Settings::default());
        ui.press("t t t").shows("one end is true").press("t").lacks("one end is true").lacks("═").lacks("║");
    }
}

#[test]
fn the_marks_of_a_naked_pair_need_no_chips_and_those_of_an_x_wing_do() {
    let blue = crate::tui::theme::Theme::default().hue(crate::step::Role::Base).ink;
    let chips = |technique| {
        let mut ui = before(technique, 0, Settings::default());
        // The margin's labels are left out.
        let spots = ui.press("t t t t").buffer.content.iter().enumerate().filter(|(at, _)| *at > 80 && at % 80 > 2);
        spots.filter(|(_, it)| it.bg == blue).count()
    };
    assert_eq!([Technique::NakedPair, Technique::XWing].map(chips), [0, 4]);
}

#[test]
fn a_line_parts_the_crowded_cells_of_a_pair_only_where_one_is_under_the_other() {
    let mut parted = 0;
    for index in 0..40 {
        let position = bank::position(Technique::HiddenPair, 1, index).unwrap();
        let mut ui = before(Technique::HiddenPair, index, Settings::default());
        let spots = ui.press("t t t t").buffer.content.iter();
        if spots.filter(|it| it.modifier.contains(ratatui::style::Modifier::UNDERLINED)).count() > 0 {
            let (rules, screen) = (position.rules(), ui.text());
            let name = |cell| rules.cell_name(cell, crate::board::Notation::RowColumn);
            let named = Vec::from_iter(rules.cells().filter(|&cell| screen.contains(&name(cell))));
            assert!(named.len() == 2 && named[0].index() + 9 == named[1].index(), "{screen}");
            parted += 1;
        }
    }
    assert!(parted > 0);
}

#[test]
fn an_argument_shows_its_own_clue_and_hides_the_others() {
    let mut hidden = 0;
    for index in 0..6 {
        let mut ui = before(Technique::Kropki, index, Settings::default());
        let dots = |ui: &mut Harness| {
            ui.text().lines().flat_map(|it| it.chars().take(58)).filter(|&it| "○●".contains(it)).count()
        };
        let all = dots(&mut ui);
        let shown = dots(ui.press("t t t t").shows("other marks and clues"));
        assert!(shown == 1 || shown < all && ui.text().contains("each lit"), "{}", ui.text());
        hidden += usize::from(shown == 1);
        assert_eq!(dots(ui.press("Esc")), all);
    }
    assert!(hidden > 0);
}

#[test]
fn a_cage_s_sum_that_has_no_part_in_a_hint_does_not_stand_among_its_marks() {
    let wall = crate::tui::theme::Theme::default().wall().fg;
    let red = crate::tui::theme::Theme::default().hue(crate::step::Role::Remove).ink;
    for index in 0..8 {
        let mut ui = before(Technique::CagePointing, index, Settings::default());
        let spots = &ui.press("t t t t").buffer.content;
        let is_idle_sum = |at: usize| Some(spots[at].fg) == wall && spots[at].symbol().parse::<u8>().is_ok();
        // A sum would stand just left of a cell, or at its top left.
        let cell_of = |at: usize| (at % 80 + 4) / 6;
        for at in (80..spots.len()).filter(|&at| at % 80 < 57 && spots[at].bg == red) {
            let row = at - at % 80 - 80 * usize::from([3, 5, 7, 10, 12, 14, 17, 19, 21].contains(&(at / 80)));
            assert!((row..row + 57).all(|it| cell_of(it) != cell_of(at) || !is_idle_sum(it)), "{index}");
        }
    }
}

#[test]
fn a_lit_cage_s_sum_does_not_run_on_into_a_mark() {
    let (sum, mut crowded) = (crate::tui::theme::Theme::default().sum(true), 0);
    for index in 0..80 {
        let mut ui = before(Technique::CageCombinations, index, Settings::default());
        let screen = ui.press("t t t t").text();
        let spots = &ui.buffer.content;
        let is_sum = |at: usize| (Some(spots[at].fg), Some(spots[at].bg)) == (sum.fg, sum.bg);
        for at in (0..spots.len()).filter(|&at| is_sum(at) && !is_sum(at + 1)) {
            assert!(!spots[at + 1].symbol().starts_with(char::is_numeric), "{screen}");
            // With all nine marks below it, a sum of two figures has had to step up.
            crowded += usize::from(is_sum(at - 1) && spots[at + 81].symbol() == "1");
        }
    }
    assert!(crowded > 0);
}

#[test]
fn why_a_technique_works_shows_by_itself_once_and_then_on_request() {
    let mut ui = before(Technique::Skyscraper, 0, Settings::default());
    ui.press("t t").shows("Two rows").press("Esc t t").lacks("Two rows").press("e").shows("Two rows");
    ui.press("t").lacks("Two rows").shows("show it");
}

#[test]
fn a_brief_hint_is_the_name_the_chain_and_the_conclusion() {
    let mut ui = before(Technique::Skyscraper, 0, Settings { brief_hints: true, ..Settings::default() });
    let screen = ui.press("t t t t").shows("Skyscraper").lacks("share").text();
    assert!(screen.find("=>").unwrap() < screen.find("Remove").unwrap(), "{screen}");
}

#[test]
fn a_tip_speaks_of_a_single_only_where_there_is_one() {
    Harness::playing(EASY).press("3").shows("one place left");
    before(Technique::WxyzWing, 0, Settings::default()).press("m Enter m").shows("No single is left");
    Harness::playing(&format!("{} cage=3:r1c1,r1c2", ".".repeat(81))).resize(120, 40).press("Esc p 1").lacks("Tip");
}
