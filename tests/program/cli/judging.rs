//! `judge`.

use serde_json::{Value, json};

use super::{Run, run};

/// An empty board, but that rows 1 and 4 have their 5s in columns 1 and 5.
fn judge(arguments: &str) -> Run {
    let struck = [1, 4].iter().flat_map(|row| [2, 3, 4, 6, 7, 8, 9].map(|column| format!("5{row}{column}")));
    let line = format!(":0000:x:{}:{}::", ".".repeat(81), struck.collect::<Vec<_>>().join(" "));
    super::pipe(&line, &format!("judge {arguments}"))
}

fn record(arguments: &str) -> Value {
    judge(&format!("--json {arguments}")).json(0).remove(0)
}

#[test]
fn a_sound_idea_gets_its_name_its_spare_premises_and_all_that_it_proves() {
    let verdict = record("--because 5r1,r9c9,5r4 --remove 5r7c1");
    assert_eq!([&verdict["valid"], &verdict["technique"]], [&json!(true), &json!("x-wing")]);
    assert_eq!([&verdict["counterexample"], &verdict["unneeded"]], [&Value::Null, &json!([{"cell": [9, 9]}])]);
    assert_eq!(verdict["remove"].as_array().unwrap().len(), 14);
    assert!(judge("--because 5r14").exits(0).starts_with("Your idea holds: X-Wing. It removes 5 from r2c1"));
    assert_eq!(record("--chain (5)r1c1=r1c5-r4c5=r4c1-loop=>r7c15<>5")["technique"], "x-wing");
}

#[test]
fn an_unsound_one_gets_a_counterexample_and_a_mend_and_still_exits_0() {
    let verdict = record("--because 5r1 --remove 5r7c1");
    assert_eq!([&verdict["valid"], &verdict["counterexample"]], [&json!(false), &json!([[1, 5, 5]])]);
    assert_eq!(verdict["mend"], json!({"house": "r4", "digit": 5}));
    assert_eq!(record("--because 5r1 --place 5r1c1")["counterexample"], json!([[1, 5, 5]]));
    assert!(
        judge("--chain (5)r1c1=r1c5-r4c1=r4c5=>r7c1<>5").exits(0).contains("Link 2, (5)r1c5 - (5)r4c1, is not weak")
    );
}

#[test]
fn cells_bring_their_facts_and_the_verdict_keeps_those_that_it_needs() {
    let verdict = record("--cells r14c15,r9c9 --remove 5r7c1");
    assert_eq!([&verdict["technique"], &verdict["unneeded"]], [&json!("x-wing"), &json!([{"cell": [9, 9]}])]);
    assert_eq!(verdict["premises"], json!([{"house": "r1", "digit": 5}, {"house": "r4", "digit": 5}]));
    let text = judge("--cells r1c15,r4c1 --remove 5r7c1").exits(0).to_owned();
    assert!(text.contains("That meets your facts") && text.contains("ow 4 has its 5"), "{text}");
    judge("--cells r1234c123456789").refuses("a pattern can have 32 cells at most");
    judge("--cells 5r1").refuses("cannot read --cells: expected a cell such as r4c5");
}

#[test]
fn a_colouring_may_hold_and_prove_nothing() {
    let verdict = record("--colour-a 5r1c1 --colour-b 5r1c5");
    assert_eq!([&verdict["valid"], &verdict["remove"]], [&json!(true), &json!([])]);
    assert!(judge("--colour-a 5r1c1 --colour-b 5r1c5,5r4c1").exits(0).contains("forced on the 5 in r4c1"));
    assert!(judge("--colour-a 5r1c1 --colour-b 5r1c1").exits(0).contains("The 5 in r1c1 has both colours"));
    assert!(judge("--colour-a 5r1c1 --colour-b 5r1c2").exits(0).contains("struck out of r1c2"));
    judge("--colour-a 5r1c1").refuses("--colour-b");
}

#[test]
fn text_that_cannot_be_read_is_wrong_usage() {
    judge("--because 5r1,five --remove 5r7c1").refuses("cannot read --because: expected a cell such as r4c5");
    judge("--because 5r1 --remove r7c1").refuses("cannot read --remove");
    judge("--because r10c1").refuses("a 9x9 board has no row 10");
    judge("--chain (5)r1c1~r1c5").refuses("but found \"~r1c5\"");
    run("judge ................").refuses("--because");
}
