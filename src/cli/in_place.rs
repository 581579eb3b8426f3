//! Whether a file that is converted in place would lose anything.

use std::fs::File;
use std::io::{self, BufReader, Read, Seek};

use encoding_rs_io::DecodeReaderBytes;

use crate::board::Position;
use crate::formats::{Credits, Entry, Preface, Reader, TextFormat};
use crate::scan;

/// What of the old file the new one lacks, in words, if it lacks anything.
pub fn loss(old: &File, new: &File) -> io::Result<Option<&'static str>> {
    if is_picture(old)? {
        return Ok(Some("it is the picture that was read"));
    }
    if is_picture(new)? || !puzzles(old)?.map(contents).eq(puzzles(new)?.map(contents)) {
        return Ok(Some("this format cannot hold all that it has, such as entries, marks, comments or rules in words"));
    }
    // A file has nothing but its puzzles if one of our own formats spells them with the same letters and digits.
    let text: Vec<u8> = BufReader::new(DecodeReaderBytes::new(from_start(old)?))
        .bytes()
        .filter(|byte| byte.as_ref().map_or(true, is_telling))
        .collect::<io::Result<_>>()?;
    for format in TextFormat::ALL {
        let write = |entry: Option<Entry>| {
            let (position, title, preface) = contents(entry)?;
            format.write_with(&position, Credits { title: title.as_deref(), setter: preface.setter.as_ref() }).ok()
        };
        let written = puzzles(old)?.flat_map(|entry| write(entry).unwrap_or("unwritten".to_owned()).into_bytes());
        if written.filter(is_telling).eq(text.iter().copied()) {
            return Ok(None);
        }
    }
    Ok(Some("it holds more than its puzzles, such as comments, solutions or lines that were not read"))
}

fn is_picture(file: &File) -> io::Result<bool> {
    let mut head = Vec::new();
    from_start(file)?.take(64).read_to_end(&mut head)?;
    Ok(scan::is_picture(&head))
}

/// Not a blank, a border or a space.
fn is_telling(byte: &u8) -> bool {
    !byte.is_ascii() || byte.is_ascii_alphanumeric() && !b"0xX".contains(byte)
}

fn from_start(mut file: &File) -> io::Result<&File> {
    file.rewind().map(|()| file)
}

fn puzzles(file: &File) -> io::Result<impl Iterator<Item = Option<Entry>>> {
    Ok(Reader::new(from_start(file)?).map(Result::ok))
}

fn contents(entry: Option<Entry>) -> Option<(Position, Option<String>, Preface)> {
    let mut entry = entry?;
    let (title, preface) = (entry.title.take(), entry.preface.take().unwrap_or_default());
    // A link of ours states the rules in words, which is no loss and no gain.
    let position = entry.into_position().ok()?;
    let setter = preface.setter.filter(|setter| {
        setter.own_words(position.rules().shape()).is_some() || setter.solution.is_some() || !setter.left_out.is_empty()
    });
    Some((position, title, Preface { title: None, unplayed: None, setter, ..*preface }))
}
