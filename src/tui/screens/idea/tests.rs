//! Ideas tried by keys, by mouse and by pasting, from a game.

use crate::board::{Candidate, Position};
use crate::judge::tests::example;
use crate::step::{Premise, Technique};
use crate::tui::Start;
use crate::tui::harness::Harness;
use crate::tui::message::Message;

fn playing(position: &Position) -> Harness {
    Harness::new(Start::Puzzle(position.clone()))
}

/// The keys that go to a candidate's cell and type its digit.
fn pick(position: &Position, Candidate { cell, digit }: Candidate) -> String {
    format!("/ {} {} {digit}", position.rules().row_of(cell) + 1, position.rules().column_of(cell) + 1)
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
    game.press("] ]").shows("part 2/").press("Enter").lacks("MY IDEA");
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
