//! The data of a link, packed by lz-string.

use crate::formats::Fault;

/// In characters. The largest puzzles have a few hundred thousand.
const LIMIT: usize = 1 << 20;
const ALPHABET: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

pub fn unpack(data: &str) -> Result<String, Fault> {
    // The padding is often lost, and the decoder looks one symbol ahead.
    let data = format!("{data}A");
    let damaged = || Fault::Other("this link is cut short or damaged: copy all of it, on one line".to_owned());
    if unpacked_length(&data).ok_or_else(damaged)? > LIMIT {
        return Err(Fault::Other(format!("this link unpacks to more than the limit of {} MiB", LIMIT >> 20)));
    }
    lz_str::decompress_from_base64(&data).map(|text| String::from_utf16_lossy(&text)).ok_or_else(damaged)
}

/// Follows the codes without building their text, and stops once it is past the limit. The decoder has no limit of its
/// own, and what it builds can grow with the square of the data.
fn unpacked_length(data: &str) -> Option<usize> {
    let values = data.bytes().filter_map(|symbol| ALPHABET.iter().position(|&known| known == symbol));
    let mut bits = values.flat_map(|value| (0..6).rev().map(move |place| value >> place & 1));
    let mut read = |count: u32| (0..count).try_fold(0, |code, place| Some(code | bits.next()? << place));
    // The length of each phrase. The first three codes mean a narrow character, a wide one and the end.
    let (mut phrases, mut last, mut total) = (vec![0_usize; 3], 0, 0);
    while total <= LIMIT {
        let length = match read(phrases.len().ilog2() + 1)? {
            width @ (0 | 1) => read(8 << width).map(|_| phrases.push(1)).map(|()| 1)?,
            2 => break,
            code if code == phrases.len() => last + 1,
            code => *phrases.get(code)?,
        };
        phrases.extend((last > 0).then_some(last + 1));
        (last, total) = (length, total + length);
    }
    Some(total)
}
