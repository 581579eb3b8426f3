use crate::formats::tests::fuzz::{damage, rounds};
use crate::random::Random;
use crate::store::record::read_save;

#[test]
fn no_damaged_save_panics() {
    let saves: [&[u8]; 3] = [
        include_bytes!("../../../saves/in-progress.json"),
        include_bytes!("../../../saves/what-if.json"),
        include_bytes!("../../../saves/solved.json"),
    ];
    let (mut random, mut opened) = (Random::new(5), 0);
    for _ in 0..rounds(2000) {
        let bytes = damage(saves[random.below(saves.len())], &mut random);
        let play = || match read_save(&bytes) {
            Ok(mut game) => {
                while game.undo() {}
                while game.redo() {}
                true
            }
            Err(fault) => {
                assert!(!fault.to_string().contains(char::is_control), "{:?}", fault.to_string());
                false
            }
        };
        let result = std::panic::catch_unwind(play);
        opened += usize::from(result.unwrap_or_else(|_| panic!("{}", String::from_utf8_lossy(&bytes))));
    }
    assert!(opened > 20, "only {opened} got past the parser");
}
