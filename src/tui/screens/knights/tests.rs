use crate::budget::Budget;
use crate::knights::{self, Effort, Pieces, challenge, placement};
use crate::tui::Start;
use crate::tui::harness::Harness;

#[test]
fn the_count_follows_the_settings_which_are_remembered() {
    let mut ui = Harness::new(Start::Home);
    ui.click_on("Knights").shows("376,560").shows("59.27%");
    ui.press("Tab +").shows("2,2").shows("2,688,240").press("- d").shows("47,485");
    ui.press("d Shift+Tab Shift+Tab 4 Shift+Tab 4").shows("412 peaceful").press("t Down").shows("4,436 peaceful");
    ui.press("Esc").click_on("Knights").shows("4,436 peaceful").shows("placements on n");
    assert_eq!(ui.app.next_tick(), None);
}

#[test]
fn a_found_placement_goes_when_fewer_pieces_are_asked_for() {
    let mut ui = Harness::new(Start::Knights);
    ui.press("4 M").shows("32 placed").press("M").shows("0 of 4 placed");
}

#[test]
fn pieces_are_placed_lifted_and_completed() {
    let mut ui = Harness::new(Start::Knights);
    // A knight in the corner leaves 61 squares for a second.
    ui.press("2 Space").shows("1 of 2 placed").shows("61").shows("ways to complete");
    ui.press("Down Right Right Space").shows("1 pair attacks").press("Space Right Space").shows("A peaceful placement");
    ui.press("Right Right Right Right Space").shows("too many").press("x").shows("0 of 2 placed");
    ui.press("3 2 n")
        .shows("32 of 32 placed")
        .shows("A peaceful placement")
        .press("+ r")
        .shows("no peaceful placement");
}

#[test]
fn a_refusal_offers_the_nearest_question() {
    let mut ui = Harness::new(Start::Knights);
    ui.press("Shift+Tab 1 0 0 Shift+Tab 1 0 0 a").shows("too much time").shows("knights on 15x15 instead");
    ui.slow = true;
    ui.press("Enter").wait(1).shows("Counting").press("Esc").finish_jobs().shows("Cancelled").shows("count again");
    ui.press("Esc").shows("New game");
}

#[test]
fn a_long_count_can_be_forced() {
    let mut ui = Harness::new(Start::Knights);
    ui.slow = true;
    ui.press("] ] ] ] ] ] ] ] ] a").finish_jobs().shows("would take about").shows("F runs it anyway");
    ui.press("F").wait(1).shows("Counting").press("Esc").shows("Cancelled");
}

#[test]
fn the_derivation_is_in_n_until_a_board_is_put_in() {
    let mut ui = Harness::new(Start::Knights);
    ui.press("w").shows("n⁴ − n²").lacks("In d ways").press("Space").shows("In d ways").press("Space").shows("4n − 12");
    ui.press("Left Left").shows("misprints").press("Left").shows("723n⁴ − 6,869n³").press("Left").shows("n⁸ − 54n⁶");
    ui.press("n Left").shows("1,270,752").shows("24 = 376,560").press("]").shows("9x9");
    ui.press("[ 2 , 2").shows("4 = 2,688,240").lacks("a_31");
    ui.press("Tab Tab Tab Tab + +").shows("does not fit queens").lacks("a_1").press("Enter").shows("a_1");
}

#[test]
fn formulas_are_for_squares_strips_and_rectangles() {
    let mut ui = Harness::new(Start::Knights);
    ui.press("f").shows("n⁸ − 54n⁶").shows("n ≥ 6").press("s").shows("8 × n board").shows("gives 376,560");
    ui.press("s").shows("m⁴n⁴").shows("gives 376,560").press("Y").shows("Copied");
    ui.press("s 3 Tab Tab Tab Tab + +").shows("remainder when n is divided by 2").shows("gives 10,320");
}

#[test]
fn typing_a_size_keeps_the_pieces_and_the_holes() {
    let mut ui = Harness::new(Start::Knights);
    ui.press("Right Space Right o Shift+Tab 1").shows("0 of 4 placed").press("0").shows("1 of 4 placed");
    ui.press("Right Right").shows("is a hole").press("x x").lacks("is a hole");
}

#[test]
fn stepping_numbers_the_placements_and_merges_images() {
    let mut ui = Harness::new(Start::Knights);
    ui.press("[ [ [ [ [ n").shows("Placement 1 of 18").press("p").shows("Placement 18 of 18");
    ui.press("x d n")
        .shows("Placement 1 of 6")
        .press("n n n n n")
        .shows("Placement 6 of 6")
        .press("n")
        .shows("Placement 1 of 6");
    ui.press("d M").shows("of 5 knights").shows("Placement 1 of 2").press("e").shows("used in");
}

#[test]
fn the_table_has_a_row_for_the_board_and_the_chart_has_round_ticks() {
    let mut ui = Harness::new(Start::Knights);
    ui.press("c").shows("1e10").press("s").shows("1.5e10 ").press("Shift+Tab 5 t");
    assert!(ui.text().lines().any(|row| row.contains('▸') && row.contains("8 × 5")), "{}", ui.text());
    ui.press("Down").lacks("8 × 5").shows("376,560 peaceful");
}

#[test]
fn attacks_cross_a_joined_edge_and_any_leap_can_be_typed() {
    let mut ui = Harness::new(Start::Knights);
    ui.press("Space Tab Tab Tab +")
        .shows("328,324")
        .shows("4 moves")
        .shows("across the edge")
        .press("+")
        .shows("8 moves");
    ui.press("+ Tab 1 , 4").shows("446,436").press("Esc Esc").click_on("Knights").shows("leap 1,4");
}

#[test]
fn a_challenge_hides_the_count_until_it_is_solved() {
    let question = challenge::challenge(1, &Budget::unlimited()).unwrap();
    let most = knights::count(&question, Effort::Ordinary, &Budget::unlimited()).unwrap().most.unwrap();
    let best = placement::step(&question.with_pieces(Pieces::Exactly(most)), &[], true, &Budget::unlimited()).unwrap();
    let mut ui = Harness::new(Start::Knights);
    ui.press("C").shows("Challenge 1").shows("0 placed").lacks("At most");
    for piece in best {
        let [down, right] = [piece.square.row, piece.square.col].map(|at| at as usize);
        ui.lacks("Solved")
            .press(&["Up Left ".repeat(5), "Down ".repeat(down), "Right ".repeat(right)].concat())
            .press("Space");
    }
    ui.shows("Solved!").press("C").shows("Challenge 2").press("n").shows("At most");
}

#[test]
fn every_view_survives_any_size_and_keeps_to_ascii() {
    let mut ui = Harness::new(Start::Latest);
    ui.press(", Down Enter Esc Esc").click_on("Knights");
    let huge = "9 ".repeat(19);
    let questions = ["", "Shift+Tab 1 Shift+Tab 1", &format!("{huge} Tab {huge} Tab 1 , 1")];
    for question in questions {
        ui.press(question);
        for keys in ["b Space r m", "e", "c Right s Left", "t", "f", "w n"].into_iter().chain(["Right"; 22]) {
            ui.press(keys);
            for (width, height) in [(1, 1), (64, 20), (130, 45), (80, 24)] {
                assert!(ui.resize(width, height).text().is_ascii(), "{}", ui.text());
            }
        }
        ui.press("Right");
    }
}
