use crate::store::Settings;
use crate::tui::harness::{EASY, Harness};

/// Medium's techniques stall on it, where a Unique Rectangle applies.
const RECTANGLE: &str = "5..63.....6...85....1.74..3..4....811.......738....2..8..34.7....57...3.....12..6";
const CHAIN: &str = "6.98..2.....93.6.......61......7.8.21...5...34.6.8......14.......5.27.....4..17.8";

/// Goes through the list of all steps, technique by technique.
fn lists(ui: &mut Harness, name: &str) -> bool {
    ui.press("a");
    let found = (0..60).any(|_| ui.press("Tab").text().contains(name));
    ui.press("Esc");
    found
}

#[test]
fn why_explains_a_true_digit_and_applies_it_as_one_move() {
    let mut ui = Harness::playing(EASY);
    ui.press("y").shows("Why which digit?").press("3").shows("Can r1c1 be 3?").press("Enter");
    assert!(ui.saved().grid.starts_with('3') && ui.saved().moves == 1);
    ui.press("y").shows("Can r1c1 be 3?");
}

#[test]
fn why_explains_false_digits_and_givens() {
    let mut ui = Harness::playing(EASY);
    ui.press("y 4").shows("Can r1c1 be 4?").press("Esc y 9").shows("r1c1 cannot be 9");
    ui.press("h y").shows("given");
    assert_eq!(ui.saved().grid, EASY);
}

#[test]
fn a_mistake_comes_before_every_answer() {
    for keys in ["l y 4", "a", "o", "z"] {
        Harness::playing(EASY).press("4").press(keys).shows("A mistake");
    }
}

#[test]
fn the_simple_steps_are_listed_before_the_search_is_over() {
    let mut ui = Harness::playing(EASY);
    ui.slow = true;
    ui.press("a").finish_job().shows("looking...").finish_job().shows("Hidden Single").shows("looking...");
    ui.press("Down Right").shows("step 2 of").finish_jobs().lacks("All steps");
    ui.press("Left").shows("found. Extreme").press("Enter");
    assert_eq!(ui.saved().sheet.empty_cells(), EASY.matches('.').count() - 1);
}

#[test]
fn the_path_goes_forwards_and_back_and_is_played_up_to_any_step() {
    let mut ui = Harness::playing(EASY);
    let steps = EASY.matches('.').count();
    ui.press("o").shows(&format!("step 1 of {steps}")).press("End End").shows(&format!("step {steps} of"));
    ui.press("Home Home Down Down Left").shows("step 2 of").press("Enter");
    assert_eq!((ui.saved().sheet.empty_cells(), ui.saved().moves), (steps - 2, 1));
}

#[test]
fn playing_on_stops_at_a_hard_step_and_is_one_undo() {
    let mut ui = Harness::playing(CHAIN);
    ui.press("z").shows("Press u ").press("z").shows("Over to you").press("t t").lacks("Single");
    let sheet = ui.saved().sheet;
    assert!(sheet.rules().cells().all(|cell| sheet[cell].marks() == sheet.candidates(cell)));
    assert_eq!(ui.press("u").saved().grid, CHAIN);
}

#[test]
fn a_hint_asked_for_during_a_slow_play_on_still_comes() {
    let mut ui = Harness::playing(CHAIN);
    ui.slow = true;
    ui.press("z t").finish_jobs().shows("Where to look");
    assert_eq!(ui.saved().moves, 1);
}

#[test]
fn playing_on_asks_before_it_finishes_the_puzzle() {
    let mut ui = Harness::playing(EASY);
    assert_eq!(ui.press("z").shows("Plain sailing").saved().grid, EASY);
    ui.press("z").shows("Solved").press("o").shows("step 1 of").lacks("play up to here");
}

#[test]
fn a_chain_ends_with_its_eureka_notation() {
    let mut ui = Harness::playing(CHAIN);
    ui.resize(140, 50).press("z a");
    ui.click_on("XY-Chain").lacks("=>").press("|").lacks("=>").press("End").shows("=>");
}

#[test]
fn the_mouse_reaches_the_steps_and_chooses_among_them() {
    let mut ui = Harness::playing(CHAIN);
    ui.press("f")
        .click_on("H more help")
        .click_on("Play the routine")
        .click_on("H more help")
        .click_on("List all the steps")
        .press("Tab")
        .click_on("XY-Chain");
    ui.click_on("Space why").lacks("All steps").click_on("S step by step").shows("part 1/");
    ui.press("e").shows("XY-Chain").lacks("part 1/").press("Esc").shows("part 1/").press("Esc").shows("All steps");
}

#[test]
fn one_switch_turns_uniqueness_off() {
    let mut ui = Harness::playing(RECTANGLE);
    assert!(lists(ui.press("z"), "Unique Rectangle"));
    ui.press(",").click_on("Hints").press("Down Down Enter Esc");
    assert!(!lists(&mut ui, "Unique Rectangle"));
}

#[test]
fn a_technique_that_is_off_is_not_used() {
    let mut ui = Harness::playing(EASY);
    ui.press(",")
        .click_on("Hints")
        .press("Down Down Down Enter")
        .click_on("[x] Hidden Single")
        .shows("[ ] Hidden Single")
        .press("Esc Esc");
    for keys in ["t t", "Esc a", "Esc o"] {
        ui.press(keys).lacks("Hidden Single");
    }
}

/// The simplest path takes six steps above medium, and two are enough.
const DETOURS: &str = "..9..5.2.68.3....42....7.......54.6.8.61.95.2.7.82.......5....93....8.15.6.2..8..";

#[test]
fn hints_take_a_short_way_unless_the_simplest_is_asked_for() {
    let hard_steps = |simplest_hints| {
        let mut ui = Harness::playing_with(DETOURS, &Settings { simplest_hints, ..Settings::default() });
        (0..20)
            .take_while(|_| {
                !ui.press("z").text().contains("Plain sailing")
                    && ui.press("t").text().contains("Where to look")
                    && !ui.press("Enter").quit
            })
            .count()
    };
    let (short, simplest) = (hard_steps(false), hard_steps(true));
    assert!((2..simplest).contains(&short), "{short} against {simplest}");
}

#[test]
fn the_path_lists_its_key_steps_and_a_hint_keeps_its_earlier_lines() {
    let mut ui = Harness::playing(CHAIN);
    ui.resize(160, 50).press("o").shows("▸ ").shows("Tab key step").press("Tab").lacks("Single");
    let pattern = ui.press("Esc z t t t").text();
    let mut opening =
        pattern.lines().filter_map(|row| row.rsplit_once(['│', '┃', '┨', '┤'])).map(|(_, words)| words.trim());
    let opening = opening.find(|words| words.len() > 20).unwrap();
    ui.press("t").shows(opening);
}

#[test]
fn the_list_of_steps_is_in_words_and_cuts_no_name() {
    let mut ui = Harness::playing(".489.....6...31.........63..6.35..7.2.......4.3..14.9..92.........18...7.....294.");
    ui.press("z a").shows("Lets you fill 30").shows("Remove 7 from r3c6.").lacks("→");
    ui.shows("Alternating").shows("Inference Chain");
    assert!((0..30).any(|_| ui.press("Tab").text().matches("Finned Jellyfish").count() == 2));
}

#[test]
fn a_whole_argument_gets_the_panel_in_the_list_and_on_the_path() {
    let mut ui = Harness::playing(RECTANGLE);
    let starts_at_the_top = |ui: &Harness| ui.text().lines().nth(1).unwrap().contains("Rectangle");
    ui.press("z a").click_on("Unique Rectangle 1").press("Right").lacks("All steps");
    assert!(starts_at_the_top(&ui), "{}", ui.text());
    ui.press("Esc Esc o Right").shows("step 1 of");
    assert!(starts_at_the_top(&ui) || !ui.text().contains("scroll"), "{}", ui.text());
}
