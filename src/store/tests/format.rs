use super::*;
use crate::game::Stage;
use crate::game::tests::{act_at_random, games_of_many_shapes};
use crate::random::Random;

#[test]
fn random_games_come_back_from_their_saves_unchanged() {
    for (mut game, seed) in games_of_many_shapes().into_iter().zip(0..) {
        let mut random = Random::new(seed);
        for _ in 0..300 {
            act_at_random(&mut game, &mut random);
        }
        game.note_hint(None, Stage::Name);
        game.go_to(game.played() / 2);
        let loaded = read_save(text_of(&game).as_bytes()).unwrap();
        assert!(loaded.moves().eq(game.moves()));
        assert_eq!((loaded.start(), loaded.sheet(), loaded.played()), (game.start(), game.sheet(), game.played()));
        assert_eq!((loaded.elapsed(), loaded.hint_requests()), (game.elapsed(), game.hint_requests()));
    }
}

#[test]
fn a_fault_is_named_with_its_place() {
    let good = text_of(&new_game());
    let with_move = |fields| format!(r#""moves": [{{"ms": 0, {fields}}}]"#);
    let moves = r#""moves": []"#;
    for (from, to, expected) in [
        (moves, with_move(r#""do": "erase", "cells": [[0, 1]]"#), "in move 1, there is no cell r0c1"),
        (moves, with_move(r#""do": "mark", "cells": [], "digit": 5"#), "in move 1, there is no digit 5"),
        (moves, with_move(r#""do": "colour-cells", "cells": [], "colour": 7"#), "there is no colour 7"),
        (r#""played": 0"#, r#""played": 2"#.into(), "2 moves were played, but lists 0"),
        ("....3412", "3...3412".into(), "in its puzzle, r1c1 and r2c1 clash"),
        (r#""version": 4"#, r#""version": 5, "moves": 0"#.into(), "is from a newer pencilmark"),
        ("pencilmark-save", "other".into(), "its format is \"other\""),
        ("}", format!("}}{}", " ".repeat(json::MAX_BYTES)), "larger than the limit of 16 MiB"),
    ] {
        let fault = read_save(good.replace(from, &to).as_bytes()).unwrap_err().to_string();
        assert!(fault.contains(expected), "{fault}");
    }
}

#[test]
fn a_spoiled_save_is_refused_or_else_plays_and_saves_again() {
    let mut random = Random::new(7);
    let mut game = games_of_many_shapes().remove(0);
    (0..25).for_each(|_| _ = act_at_random(&mut game, &mut random));
    let good = text_of(&game).into_bytes();
    let mut accepted = 0;
    for _ in 0..2000 {
        let mut text = good.clone();
        text[random.below(good.len())] = *random.pick(b"0123459-.[}\"\xff").unwrap();
        if let Ok(mut loaded) = read_save(&text) {
            act_at_random(&mut loaded, &mut random);
            assert_eq!(read_save(text_of(&loaded).as_bytes()).unwrap().sheet(), loaded.sheet());
            accepted += 1;
        }
    }
    assert!((1..2000).contains(&accepted));
    assert!(is_save(&good[..40]) && read_save(&good[..40]).is_err() && !is_save(b"....341221434321"));
}

#[test]
fn settings_take_defaults_and_keep_unknown_fields() {
    let (_home, store) = empty_store();
    store.update(|_: &mut Settings| {}).unwrap();
    let path = store.path_of::<Settings>();
    fs::write(&path, r#"{"format": "pencilmark-settings", "version": 1, "ascii": true, "later": [1]}"#).unwrap();
    store.update(|settings: &mut Settings| settings.mouse = false).unwrap();
    let unknown = [("later".to_owned(), serde_json::json!([1]))].into_iter().collect();
    assert_eq!(store.load(), Ok(Settings { ascii: true, mouse: false, unknown, ..Settings::default() }));
}
