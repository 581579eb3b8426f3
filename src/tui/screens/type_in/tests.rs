//! Cages and other clues, typed in by keys.

use crate::game::tests::KILLER;
use crate::tui::Start;
use crate::tui::harness::Harness;

fn on_a_4x4() -> Harness {
    let mut ui = Harness::new(Start::Home);
    ui.click_on("Import").click_on("Type on a board").press("s s s s s").shows("4x4").press("#").shows("CLUES");
    ui
}

fn saved(ui: &Harness) -> String {
    let game = ui.store.open_file(&ui.store.list().unwrap().games[0].path).unwrap().game;
    crate::formats::puzzle_line::write(game.start())
}

#[test]
fn a_killer_is_typed_cage_by_cage_and_a_wrong_sum_is_corrected() {
    let mut ui = on_a_4x4();
    ui.press("Shift+Right 3 Shift+Right Shift+Down 9").shows("Uncaged: 11 cells").shows("Sums: 12 of 40");
    ui.press("Shift+Down 5 Shift+Right 5 Space Right Space 5 Shift+Down 4").shows("Uncaged: r4c1, r4c2");
    ui.press("Shift+Right 6 2").shows("Uncaged: none").shows("Sums make 39, not 40").shows("No solution");
    ui.press("Left 7").shows("Sums make 40").shows("Exactly one solution");
    ui.press("Delete").shows("Cages: 7").press("u").shows("Cages: 8").press("Enter").shows("Your move");
    let mut words = [saved(&ui), KILLER.to_owned()].map(|it| it.split(' ').map(str::to_owned).collect::<Vec<_>>());
    words.iter_mut().for_each(|words| words.sort());
    assert_eq!(words[0], words[1]);
}

#[test]
fn an_impossible_cage_is_named_and_keeps_its_cells_selected() {
    let mut ui = on_a_4x4();
    ui.resize(160, 40).press("Shift+Right 1").shows("Sum: 1_").press("5").shows("The cage at r1c1 cannot be");
    ui.press("4").shows("Uncaged: 14 cells").press("Backspace").lacks("Uncaged");
}

#[test]
fn other_clues_keep_their_order_and_survive_every_variant() {
    let mut ui = on_a_4x4();
    ui.press("] Right Shift+Left Shift+Down Enter #");
    for variant in ["diagonal", "anti-knight", "anti-king", "non-consecutive", "disjoint", "all-dots", "all-xv"] {
        ui.press("v").shows(&format!("4x4, {variant}"));
    }
    ui.press("v Enter y");
    assert!(saved(&ui).ends_with(". thermo=r1c2,r1c1,r2c1"), "{}", saved(&ui));
}

#[test]
fn a_slip_in_a_half_solved_killer_is_found() {
    let mut ui = on_a_4x4();
    ui.press("Shift+Right 3 Shift+Right Shift+Down 9 Shift+Down 5 Shift+Right 5 Shift+Right 5 Shift+Down 4");
    ui.press("Shift+Right 7 2 Tab").shows("Your entries").press("1 2 4 c").shows("A mistake").shows("r1c3");
}
