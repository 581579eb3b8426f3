//! Pictures as input.

use super::*;

/// The name says nothing of what the file is.
fn with_picture() -> (Folder, Vec<u8>) {
    let folder = Folder::new();
    folder.run(&format!("convert {EASY} --to png -o shot")).exits(0);
    let bytes = fs::read(folder.0.path().join("shot")).unwrap();
    (folder.with("stdin", &bytes), bytes)
}

#[test]
fn a_picture_is_read_by_path_or_pipe() {
    let (folder, _) = with_picture();
    let record = &folder.run("scan shot --json").json(0)[0];
    assert_eq!((&record["digits"], &record["givens"]), (&EASY.into(), &EASY.into()));
    assert_eq!((&record["marks"], &record["doubtful"]), (&Value::Array(Vec::new()), &Value::Array(Vec::new())));
    assert_eq!(folder.run("scan").lines(0), [EASY]);
    assert_eq!(folder.run("solve shot --json").json(0)[0]["solution"], SOLUTION);
    assert_eq!(folder.run("hint").exits(0), pipe(EASY, "hint").exits(0));
}

#[test]
fn a_picture_is_never_converted_in_place() {
    let (folder, bytes) = with_picture();
    for arguments in ["shot --to line", "shot --to png", "- --to png"] {
        folder.run(&format!("convert {arguments} -o shot")).exits(1);
        assert_eq!(fs::read(folder.0.path().join("shot")).unwrap(), bytes);
    }
    let folder = folder.with("text", EASY);
    folder.run("convert text --to png -o text").exits(1);
    assert_eq!(folder.read("text"), EASY);
}

#[test]
fn a_picture_that_cannot_be_read_says_why() {
    let (folder, bytes) = with_picture();
    let folder = folder.with("half", &bytes[..bytes.len() / 2]).with("phone", b"\0\0\0\x18ftypheic");
    folder.run("solve half").refuses("damaged");
    folder.run("scan half").refuses("damaged");
    folder.run("solve phone").refuses("HEIC");
}
