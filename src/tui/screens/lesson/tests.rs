use super::view::LEAST_COLUMN;
use super::*;
use crate::learn::lesson::question::tests::questions;
use crate::learn::lesson::{Block, Response, Voice};
use crate::tui::Start;
use crate::tui::harness::{EASY, Harness};

fn course() -> Harness {
    let mut ui = Harness::new(Start::Home);
    ui.click_on("Learn");
    ui
}

fn reading(id: &str) -> Harness {
    let mut ui = course();
    let before = Topic::all().take_while(|topic| topic.id() != id).count();
    ui.press(&"j ".repeat(before)).press("Enter");
    ui
}

fn has_read(ui: &Harness, id: &str) -> bool {
    ui.store.load::<Progress>().unwrap().has_read(id)
}

#[test]
fn lessons_name_keys_by_their_commands_and_their_sketches_fit_beside_a_board() {
    for topic in Topic::all() {
        for block in topic.lesson().unwrap().pages.into_iter().flat_map(|page| page.blocks) {
            match block {
                Block::Sketch(sketch) => {
                    assert!(sketch.lines().all(|row| row.len() < LEAST_COLUMN.into()), "{}", topic.id());
                }
                Block::Heading(runs) | Block::Paragraph(runs) | Block::Item(runs) => {
                    for run in runs.iter().filter(|run| run.voice == Voice::Literal && !run.words.contains('=')) {
                        let id = run.words.strip_prefix('{').and_then(|rest| rest.strip_suffix('}'));
                        assert!(id.and_then(Command::from_id).is_some(), "{}: {}", topic.id(), run.words);
                    }
                }
            }
        }
    }
}

#[test]
fn one_key_goes_through_the_whole_course_in_ascii_at_80x24() {
    let mut ui = Harness::new(Start::Home);
    ui.click_on("Settings").press("Down Enter Esc").click_on("Learn").press("Enter");
    for _ in 0..3000 {
        let text = ui.text();
        assert!(text.is_ascii() && !text.contains("Working it out") && !text.contains("Needs "), "{text}");
        // A question's arrows move the cursor, so its words must need no scrolling.
        assert!(!(text.contains("show me") && text.lines().nth(22).is_some_and(|row| row.ends_with("more"))), "{text}");
        if text.contains("lessons read") {
            break;
        }
        // On a last page, Enter would go on to the drills.
        ui.press(if text.lines().last().is_some_and(|bar| bar.contains("go on")) { "Space" } else { "Enter" });
    }
    ui.shows(&format!("{0} of {0} lessons read", Topic::all().count()));
}

#[test]
fn a_question_marks_each_kind_of_answer() {
    let mut ui = reading("hidden-single");
    ui.press("7").shows("That breaks a rule").press("l").shows("Where does it go?");
    ui.press("7").shows("already").press("j j j 3").shows("That is a guess");
    ui.press("h 7").shows("Right").press("Left").shows("Where does it go?");
    ui.press("Enter").shows("The answer").press("Enter").shows("Again");
}

#[test]
fn the_first_lesson_finishes_a_small_puzzle_and_says_what_is_next() {
    let mut ui = reading("rules");
    ui.press("l l 4 Enter j l 2 Enter j 4").shows("5 more to go").press("l l 2").shows("That breaks a rule");
    ui.press("1 j 2 l 4 h h h 1 j l l 3").shows("Solved").press("Enter j j j j 1").shows("Next: ");
}

/// The keys that give a response, from anywhere on the board.
fn keys_for(response: Response, cursor: &mut (usize, usize)) -> String {
    let (cell, key) = match response {
        Response::Holds(holds) => return if holds { "y" } else { "n" }.to_owned(),
        Response::Digit(candidate) => (candidate.cell, candidate.digit.to_string()),
        Response::Cell(cell) => (cell, "s".to_owned()),
    };
    let (to, from) = ((cell.index() / 9, cell.index() % 9), *cursor);
    *cursor = to;
    let along =
        |from: usize, to: usize, back: &str, on: &str| if to < from { back } else { on }.repeat(from.abs_diff(to));
    along(from.0, to.0, "k ", "j ") + &along(from.1, to.1, "h ", "l ") + &key
}

#[test]
fn every_kind_of_question_is_answered_by_keys() {
    let mut ui = Harness::new(Start::Learn(Topic::named("x-wing")));
    for (_, question) in questions("x-wing") {
        while !ui.text().contains("show me") {
            ui.press("Enter");
        }
        let mut cursor = (0, 0);
        for response in question.right_responses() {
            if let Response::Holds(holds) = response {
                ui.press(&keys_for(Response::Holds(!holds), &mut cursor)).shows("Look again");
            }
            ui.shows("show me").press(&keys_for(response, &mut cursor));
        }
        ui.shows("Right").lacks("show me");
    }
    ui.shows("go on");
}

#[test]
fn left_goes_back_through_a_question_only_for_a_reader_who_came_by_it() {
    let mut ui = reading("rules");
    ui.press("PageDown").shows("page 2 of").press("Left").shows("page 2 of");
    ui.press("PageDown Backspace").shows("page 2 of").press("Down Right Left Left").shows("page 2 of");
    let mut ui = reading("eureka");
    ui.press("PageDown").shows("page 2 of").press(&"Left ".repeat(5)).shows("page 1 of");
}

#[test]
fn the_glossary_is_one_key_from_a_lesson_a_drill_and_a_hint_with_their_terms_first() {
    let first_terms = |ui: &mut Harness| {
        let (before, text) = (ui.text(), ui.press("g").shows("On this page").text());
        assert_eq!(ui.press("g").text(), before);
        text.split("From A to Z").next().unwrap().to_owned()
    };
    assert!(first_terms(&mut reading("links")).contains("strong link: "));
    assert!(first_terms(reading("pointing").press("d")).contains("Pointing: "));
    let hint = first_terms(Harness::playing(EASY).press("t t"));
    assert!(hint.contains("Hidden Single: ") && !hint.contains("strong link: "), "{hint}");
}

#[test]
fn the_map_follows_the_reader_and_ticks_only_what_was_read_to_the_end() {
    let mut ui = reading("x-wing");
    ui.press(">").shows("Swordfish").press(&"PageDown ".repeat(9)).press("Esc").shows("▸ ✓ Swordfish");
    assert!(has_read(&ui, "swordfish") && !has_read(&ui, "x-wing"));
    ui.press("Esc").click_on("Learn").shows("▸ ● The rules").click_on("Wings").click_on("W-Wing").shows("page 1 of");
}

#[test]
fn a_hint_opens_its_lesson_and_the_game_is_as_it_was() {
    let mut ui = Harness::playing(EASY);
    let hint = ui.press("t t").text();
    ui.press("e").shows("page 1 of").shows("Hidden Single");
    assert_eq!(ui.press("Esc").text(), hint);
    // At the first stage, it only names the technique and says why that works.
    ui.press("Esc t e").shows("Hidden Single").lacks("page 1 of");
    ui.press("Esc e").shows("lessons read");
}

#[test]
fn keys_typed_before_the_example_is_found_are_kept() {
    let mut ui = course();
    ui.slow = true;
    ui.press("l l Enter").shows("Four corners").press("Space").shows("Working it out");
    ui.finish_jobs().shows("Row 1's 6 is in");
}

#[test]
fn a_lesson_leads_to_its_drill_and_to_a_puzzle_that_can_be_cancelled() {
    let mut ui = reading("pointing");
    ui.press("d").shows("Find a box").press("Esc").shows("page 1 of");
    ui.slow = true;
    ui.press("n").shows("Making a puzzle").press("Esc").finish_jobs().shows("page 1 of").lacks("Making");
    ui.press("n").finish_jobs().shows("Medium").shows("pencil");
    reading("nested-net").lacks("d drill");
}

#[test]
fn every_page_survives_any_size_and_a_large_window_shows_the_board_beside_the_prose() {
    let mut ui = course();
    for keys in ["", "l l Enter", "Space Space", "Space", "PageDown PageDown"] {
        let before = ui.press(keys).text();
        for (width, height) in [(0, 0), (1, 1), (40, 12), (52, 17), (200, 3), (3, 60), (60, 16), (250, 70)] {
            ui.resize(width, height);
        }
        assert_eq!(ui.resize(80, 24).text().lines().next(), before.lines().next());
    }
    reading("swordfish").lacks("┏").resize(140, 42).shows("┏").shows("The idea");
}

#[test]
fn a_net_s_cases_unfold_in_its_lesson() {
    let mut ui = reading("nested-net");
    let unfold = |ui: &mut Harness| {
        assert!((0..12).any(|_| ui.press("Space").text().lines().last().is_some_and(|bar| bar.contains("S step"))));
        ui.press("|");
    };
    unfold(&mut ui);
    ui.shows("part 1/");
    unfold(&mut ui);
    ui.shows("move 1").shows("[-] ").press("|").lacks("move 1");
}

#[test]
fn a_typed_cell_is_gone_to_and_not_taken_for_an_answer() {
    let mut ui = reading("outie");
    ui.press("PageDown PageDown")
        .shows("What follows?")
        .press("/ 2")
        .lacks("What follows?")
        .press("6")
        .shows("What follows?");
    let screen = ui.app.top::<LessonScreen>().unwrap();
    assert_eq!(
        (screen.editor.cursor.cell.index(), screen.reading.asking().unwrap().workings.remark.is_some()),
        (14, false)
    );
}
