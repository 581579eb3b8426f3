//! Holds the source to the layers in `docs/architecture.md`. Tests inside the library may import what they like.

use std::fs;
use std::path::Path;

/// A path that a module names, both counted from the crate's root: `logic::board` names `step::Step`.
struct Import {
    from: Vec<String>,
    to: Vec<String>,
}

/// Every `crate::` and `super::` path in a module's source, whether in a `use`, in a group or inline.
fn imports_in(module: &str, source: &str) -> Vec<Import> {
    let from: Vec<String> = module.split("::").map(str::to_owned).collect();
    let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap_or_default();
    let code = code.lines().filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join(" ");
    let mut paths = Vec::new();
    for (at, _) in code.match_indices("crate::").chain(code.match_indices("super::")) {
        if !code[..at].ends_with(|c: char| is_in_name(c) || c == ':') {
            read_tree(&code[at..], from.clone(), &mut paths);
        }
    }
    paths.into_iter().map(|to| Import { from: from.clone(), to }).collect()
}

fn is_in_name(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '*'
}

/// Reads `a::b` or `a::{b, c::{d, e}}`, going on from `path`, and gives the text that follows.
fn read_tree<'a>(text: &'a str, mut path: Vec<String>, paths: &mut Vec<Vec<String>>) -> &'a str {
    if let Some(mut rest) = text.strip_prefix('{') {
        while !rest.trim_start().starts_with('}') {
            rest = read_tree(rest.trim_start(), path.clone(), paths).trim_start_matches(|c| c != ',' && c != '}');
            rest = rest.strip_prefix(',').unwrap_or(rest);
            assert!(!rest.is_empty(), "a group is not closed");
        }
        return &rest.trim_start()[1..];
    }
    let (name, rest) = text.split_at(text.find(|c| !is_in_name(c)).unwrap_or(text.len()));
    match name {
        "crate" => path.clear(),
        "super" => drop(path.pop()),
        "self" | "" => {}
        _ => path.push(name.to_owned()),
    }
    if let Some(rest) = rest.strip_prefix("::") {
        return read_tree(rest, path, paths);
    }
    paths.push(path);
    rest
}

/// The imports of every module of the library, tests aside.
fn imports() -> Vec<Import> {
    fn visit(folder: &Path, prefix: &str, found: &mut Vec<Import>) {
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            let module = format!("{prefix}{}", path.file_stem().unwrap().to_str().unwrap());
            if module.ends_with("::tests") || module == "lib" || module == "main" {
                continue;
            } else if path.is_dir() {
                visit(&path, &format!("{module}::"), found);
            } else if path.extension().is_some_and(|extension| extension == "rs") {
                let source = fs::read_to_string(&path).unwrap().replace('\r', "");
                found.extend(imports_in(module.trim_end_matches("::mod"), &source));
            }
        }
    }
    let mut found = Vec::new();
    visit(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), "", &mut found);
    found
}

/// A line for each import that breaks a rule.
fn offences(imports: &[Import], breaks: impl Fn(&Import) -> bool) -> Vec<String> {
    let line = |import: &Import| format!("{} imports {}", import.from.join("::"), import.to.join("::"));
    imports.iter().filter(|import| breaks(import)).map(line).collect()
}

/// The module's row in the table of modules.
fn layer(module: &str) -> Option<usize> {
    let table = include_str!("../../docs/architecture.md").lines().skip_while(|line| !line.starts_with("| Module |"));
    let mut names = table.take_while(|line| line.starts_with('|')).map(|row| row.split('|').nth(1).unwrap());
    names.position(|names| names.contains(&format!("`{module}`")))
}

fn goes_against_the_layers(Import { from, to }: &Import) -> bool {
    let is_above = |other: &String| layer(other).zip(layer(&from[0])).is_some_and(|(other, own)| other < own);
    !to.first().is_some_and(|other| *other == from[0] || is_above(other))
}

#[test]
fn each_module_imports_only_from_those_above_it() {
    let imports = imports();
    assert!(imports.iter().any(|import| import.from == ["cli"] && import.to[0] == "tui"), "the source was not read");
    assert_eq!(offences(&imports, goes_against_the_layers), [""; 0]);
}

/// Only `screens/mod.rs` knows the screens. Beneath it each keeps to itself, and only `app` asks it for one.
fn reaches_for_a_screen(Import { from, to }: &Import) -> bool {
    let is_own = from[..] == ["tui", "screens"] || from.len() > 2 && to.starts_with(&from[..3]);
    let is_test_aid = from[..] == ["tui", "monkey"];
    to.len() > 2 && to[..2] == ["tui", "screens"] && !is_own && !is_test_aid
}

#[test]
fn no_screen_imports_another() {
    assert_eq!(offences(&imports(), reaches_for_a_screen), [""; 0]);
    for (module, source) in [
        ("tui::screens::home", "use super::play::Play;"),
        ("tui::screens::drill::page", "use crate::tui::screens::Play;"),
        ("tui::editor", "use super::screens::play::Cursor;"),
    ] {
        assert_eq!(offences(&imports_in(module, source), reaches_for_a_screen).len(), 1, "{source}");
    }
}

#[test]
fn an_import_against_the_layers_is_caught_however_it_is_written() {
    let cases = [
        ("proof", "use crate::logic::Path;", "proof imports logic::Path"),
        ("proof", "fn f() { let x = crate::search::count(1); }", "proof imports search::count"),
        ("step", "use crate::{\n board::{Cell as C, Digit},\n game::{self},\n};", "step imports game"),
        ("board::cell", "use super::super::tui::*;", "board::cell imports tui::*"),
        ("budget", "use super::random::Random;", "budget imports random::Random"),
        ("logic", "use crate::Puzzle;", "logic imports Puzzle"),
        ("unlisted", "use crate::board::Cell;", "unlisted imports board::Cell"),
    ];
    for (module, source, offence) in cases {
        assert_eq!(offences(&imports_in(module, source), goes_against_the_layers), [offence]);
    }
    let fine = "/// See [`crate::tui`].\nuse super::sink::Sink;\n#[cfg(test)]\nmod tests { use crate::tui::App; }";
    assert_eq!(offences(&imports_in("logic::wings", fine), goes_against_the_layers), [""; 0]);
}
