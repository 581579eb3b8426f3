//! Ideas tried by keys, by mouse and by pasting, from a game.

use crate::board::{Candidate, Position};
use crate::judge::all_options;
use crate::judge::tests::{coloured, example};
use crate::step::{Premise, Technique};
use crate::tui::Start;
use crate::tui::harness::{Harness, pick};
use crate::tui::message::Message;

fn playing(position: &Position) -> Harness {
    Harness::new(Start::Puzzle(position.clone()))
}

fn pick_premise(position: &Position, premise: &Premise) -> String {
    let tool = if let Premise::House(house, _) = premise { position.rules().kind(*house).letter() } else { 'f' };
    format!("{tool} {}", pick(position, crate::judge::options(position, premise)[0]))
}

#[test]
fn a_sound_idea_is_applied_and_reviewed_as_the_players_own() {
    let (position, step) = example(Technique::XWing);
    let mut game = playing(&position);
    game.press("T").shows("MY IDEA");
    step.premises.iter().for_each(|premise| _ = game.press(&pick_premise(&position, premise)));
    game.press("Enter").shows("Your idea holds").shows("X-Wing (Hard)");
    game.press("] ]").lacks("Remove").press("]").shows("Remove").press("Enter").lacks("MY IDEA");
    game.press("v Enter").shows("X-Wing").shows("You struck out").lacks("hint");
}

#[test]
fn an_unsound_idea_is_shown_its_counterexample_and_the_mend_counts_as_a_hint() {
    let (position, step) = example(Technique::XyWing);
    let mut game = playing(&position);
    game.resize(120, 40).press("T");
    step.premises[1..].iter().for_each(|premise| _ = game.press(&pick_premise(&position, premise)));
    game.press(&format!("x {} Enter", pick(&position, step.remove[0]))).shows("It does not follow").shows("Suppose");
    game.press("t").shows("The missing fact").press("Enter").shows("XY-Wing (Hard)");
    game.press("Enter v Enter").shows("A hint had");
}

#[test]
fn it_opens_with_cells_and_chains_and_four_corners_are_an_x_wing() {
    let (position, step) = example(Technique::XWing);
    let mut game = playing(&position);
    game.press("T").shows("Which cells matter?").shows("n chain").lacks("r row").lacks("m colour");
    game.press("w").shows("r row").shows("m colour").press("w").lacks("r row");
    all_options(&position, &step.premises).iter().for_each(|&corner| _ = game.press(&pick(&position, corner)));
    game.press("Enter").shows("Your idea holds").shows("X-Wing (Hard)");
}

#[test]
fn a_whole_board_is_no_pattern() {
    let position = example(Technique::XWing).0.puzzle();
    let mut game = playing(&position);
    game.press("T");
    for cell in position.rules().cells().filter(|&cell| position.value(cell).is_none()).take(33) {
        game.press(&pick(&position, cell.with(position.candidates(cell).first().unwrap())));
    }
    game.shows("32 cells");
}

/// A game in which a Colour Trap is painted green and pink, by these keys for each mark.
fn painted(keys: impl Fn(&Position, Candidate) -> String) -> (Harness, Position, [Vec<Candidate>; 2]) {
    let (position, step) = example(Technique::ColourTrap);
    let (mut game, sides) = (playing(&position), coloured(&position, &step));
    game.resize(160, 40).press("f m Tab");
    for side in &sides {
        game.press("Tab");
        side.iter().for_each(|&mark| _ = game.press(&keys(&position, mark)));
    }
    (game, position, sides)
}

#[test]
fn the_colours_on_the_board_are_judged_under_their_own_names_and_applied() {
    let (mut game, ..) = painted(pick);
    game.press("T").shows("Colour Trap").shows("green").shows("pink").lacks("blue").press("Enter").lacks("MY IDEA");
    game.press("T").shows("Your colours hold").press("Esc").shows("m colour");

    let (mut game, position, [green, _]) = painted(pick);
    game.press(&pick(&position, green[0])).press("T").shows("Wrong colour").shows("must be");
}

#[test]
fn coloured_cells_stand_for_the_digit_that_fits() {
    let (mut game, ..) =
        painted(|position, mark| format!("{} Enter", pick(position, mark).rsplit_once(' ').unwrap().0));
    game.press("T").shows("Colour Trap");
}

#[test]
fn marks_are_coloured_by_hand_and_an_unforced_one_is_refused() {
    let (position, step) = example(Technique::ColourTrap);
    let mut game = playing(&position);
    let marks: Vec<_> = all_options(&position, &step.premises).iter().map(|&it| pick(&position, it)).collect();
    game.resize(160, 40).press("T m").press(&marks[0]).shows("is blue").press(&marks[1]).shows("is orange");
    game.press(&pick(&position, step.remove[0])).shows("Not forced");
    marks.iter().cycle().take(marks.len() * marks.len() / 2).for_each(|mark| _ = game.press(mark));
    game.press("Enter").shows("Colour Trap");
}

#[test]
fn links_are_labelled_or_refused_as_they_are_drawn() {
    let (position, step) = example(Technique::Skyscraper);
    let chain = crate::judge::read::eureka(&position, &step.eureka.unwrap(), &crate::budget::Budget::unlimited());
    let nodes: Vec<_> = chain.unwrap().chain.nodes().iter().map(|node| pick(&position, node.candidates()[0])).collect();
    let mut game = playing(&position);
    game.press("T").click_on("n chain").press(&nodes[0]).press(&nodes[1]).shows("Strong link");
    game.press(&nodes[3]).shows("Not a weak link").press(&nodes[2]).shows("Weak link");
    game.press(&nodes[3]).press("u").shows("Weak link").press(&nodes[3]);
    game.click_on("what follows?").shows("Skyscraper (Hard)");
}

#[test]
fn a_chain_pasted_on_a_game_is_judged() {
    let (position, step) = example(Technique::XyChain);
    let mut game = playing(&position);
    game.send(Message::Paste(step.eureka.unwrap())).shows("Your idea holds").shows("XY-Chain");
    game.press("i 5 r 1 Enter").shows("Cannot read that chain");
}

#[test]
fn a_review_has_it_too_with_nothing_to_apply() {
    let (position, step) = example(Technique::NakedSingle);
    let (mut game, entry) = (playing(&position), pick(&position, step.place[0]));
    game.press(&entry).press("v T").press(&entry).press("Enter").shows("Your idea holds").lacks("apply");
}

#[test]
fn a_cage_and_the_rule_of_45_are_picked_on_the_board() {
    let mut game = Harness::playing(crate::game::tests::KILLER);
    game.resize(160, 40).press("T a Space").shows("r1c1 + r1c2 = 3").press("Enter").shows("Your idea holds");
    game.press("Ctrl+X = r").shows("r1c3 + r1c4 = 7").press("Right Right Space").shows("r2c4 = 2");
    game.press("Space").lacks("r2c4 = 2").press("u Enter").shows("It places 2 in r2c4").press("Enter").lacks("MY IDEA");
    game.press("Down Down Down Left Left T = b c")
        .shows("olumn 3")
        .press("c")
        .shows("less column 3")
        .press("c")
        .lacks("olumn 3");
}
