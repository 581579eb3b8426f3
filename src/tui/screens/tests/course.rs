use crate::learn::progress::{Progress, Standing};
use crate::step::Technique;
use crate::tui::Start;
use crate::tui::harness::{DAYS_AHEAD, Harness};
use crate::tui::screens::{DrillScreen, FindingScreen};

fn progress(ui: &Harness) -> Progress {
    ui.store.load().unwrap()
}

/// Does the one thing that the screen asks for. Only drills and puzzles take more than Enter.
fn do_as_asked(ui: &mut Harness) {
    let (text, is_playing) = (ui.text(), ui.app.title() == "Playing");
    let keys = match ui.app.top::<DrillScreen>() {
        _ if let Some(finding) = ui.app.top::<FindingScreen>() => finding.right_answer(),
        Some(drill) if text.contains("submit") => drill.right_answer(),
        _ if is_playing && text.contains("Over to you") => "t".to_owned(),
        _ if is_playing && !text.contains("Solved") && !text.contains("Where to look") => "z".to_owned(),
        _ => "Enter".to_owned(),
    };
    ui.press(&keys);
}

#[test]
fn next_alone_leads_a_beginner_to_colour_chains_over_many_days() {
    let mut ui = Harness::new(Start::Home);
    ui.shows("Are you new to Sudoku?");
    let (mut moments, mut days, mut reviews) = (0, 0, 0);
    while !progress(&ui).has_passed("test:links") {
        // A day is a few sets of drills, with the lessons and puzzles between them.
        let mut sets = 0;
        for presses in 0.. {
            assert!(presses < 2000, "stuck on day {days}:\n{}", ui.text());
            do_as_asked(&mut ui);
            moments += usize::from(ui.text().contains("The moment has come"));
            sets += usize::from(ui.text().contains("Next: "));
            if sets == 3 {
                break;
            }
        }
        days += 1;
        assert!(days < 20 && progress(&ui).practice_streak(ui.store.now()) == days);
        DAYS_AHEAD.set(days as u64);
        reviews += usize::from(ui.press("Esc Home").text().contains("Today's review"));
    }
    let progress = progress(&ui);
    assert!(reviews > 0 && progress.record(Technique::FullHouse).drills.total() == 0);
    assert!(
        progress.standing(Technique::ColourWrap) >= Standing::Practised && progress.has_passed("puzzle:colour-trap")
    );
    assert!(!progress.has_read("uniqueness") && !progress.has_read("swordfish") && moments >= 3, "{moments}");
}

#[test]
fn the_first_whole_puzzle_follows_two_lessons_and_says_what_to_do() {
    let mut ui = Harness::new(Start::Home);
    ui.press("Enter");
    while ui.app.title() != "Playing" {
        assert!(ui.app.top::<DrillScreen>().is_none());
        ui.press("Enter");
    }
    ui.shows("Your first puzzle")
        .shows("t gives a hint")
        .lacks("corner")
        .lacks("of ~")
        .press("t Enter")
        .shows("t gives a hint");
    ui.press("Esc").shows("First steps: lesson 2 of 12").shows("Your first whole puzzle");
    ui.press("Home Enter z z").shows("Solved").shows("Enter go on");
}

#[test]
fn the_placement_test_skips_what_is_known_and_nothing_is_locked() {
    let mut ui = Harness::new(Start::Home);
    ui.click_on("I have played").shows("drill 1 of 7");
    (0..6).for_each(|_| do_as_asked(&mut ui));
    ui.press("n").shows("Test done").shows("First").press("Esc").lacks("Are you new").shows("Lesson: Pointing");
    ui.shows("You can now solve an Easy puzzle").shows("Pairs and sets: lesson 5 of 12");
    ui.press("Home s").shows("Drills: Pointing").click_on("Learn").shows("▸ ● Pointing");
    ui.press("Home").shows("▸   The rules");
}
