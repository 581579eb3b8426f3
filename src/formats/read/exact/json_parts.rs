//! The parts of a JSON text, without building them. A tree of values takes some sixty times the room of its text.

use std::iter;

use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::Deserializer;

/// The most values that are built at once.
const MOST_VALUES: usize = 100_000;

pub fn is_small(text: &str) -> bool {
    memchr::memchr2_iter(b',', b'[', text.as_bytes()).nth(MOST_VALUES).is_none()
}

/// The items of an array, or the members of an object with their names. The text must be valid JSON.
pub fn parts(text: &str) -> impl Iterator<Item = (Option<String>, &str)> {
    let text = text.trim_start();
    let (is_object, mut rest) = (text.starts_with('{'), text.strip_prefix(['{', '[']).unwrap_or_default());
    iter::from_fn(move || {
        let name = if is_object { Some(take::<String>(&mut rest)?.0) } else { None };
        Some((name, take::<IgnoredAny>(&mut rest)?.1))
    })
}

/// The next value and its text.
fn take<'a, T: DeserializeOwned>(rest: &mut &'a str) -> Option<(T, &'a str)> {
    let text = rest.trim_start_matches([' ', '\t', '\r', '\n', ',', ':']);
    let mut values = Deserializer::from_str(text).into_iter();
    let value = values.next()?.ok()?;
    let (own, after) = text.split_at(values.byte_offset());
    *rest = after;
    Some((value, own))
}

/// How many names the objects in the text have.
pub fn name_count(text: &str) -> usize {
    let (mut quoted, mut escaped) = (false, false);
    let is_after_name = |&byte: &u8| {
        quoted ^= byte == b'"' && !escaped;
        escaped = byte == b'\\' && !escaped;
        byte == b':' && !quoted
    };
    text.bytes().filter(is_after_name).count()
}
