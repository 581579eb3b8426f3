//! SudokuPad's shorthand for JSON: bare keys and colours, single quotes, `t` and `f`, and nothing for `{}` in a list.

use std::str::Chars;

use serde_json::Value;

pub fn parse(text: &str) -> Option<Value> {
    let (mut json, mut rest) = (String::with_capacity(2 * text.len()), text.trim());
    while let Some(first) = rest.chars().next() {
        let mut after = rest.chars();
        after.next();
        match first {
            '\'' | '"' => json += &string(&mut after, first)?,
            ',' if json.ends_with(['[', ',']) => json += "{},",
            ']' if json.ends_with(',') => json += "{}]",
            _ if is_mark(first) => json.push(first),
            _ => {
                let (word, tail) = rest.split_at(rest.find(is_mark).unwrap_or(rest.len()));
                json += &bare(word.trim_end(), tail.starts_with(':'));
                after = tail.chars();
            }
        }
        rest = after.as_str().trim_start();
    }
    serde_json::from_str(&json).ok()
}

fn is_mark(symbol: char) -> bool {
    "[]{}:,".contains(symbol)
}

fn bare(word: &str, is_key: bool) -> String {
    match word {
        "t" if !is_key => "true".to_owned(),
        "f" if !is_key => "false".to_owned(),
        _ if !is_key && serde_json::from_str::<Value>(word).is_ok() => word.to_owned(),
        _ => Value::from(word).to_string(),
    }
}

/// As JSON, from after its opening quote.
fn string(rest: &mut Chars, quote: char) -> Option<String> {
    let mut json = String::from('"');
    loop {
        match rest.next()? {
            end if end == quote => return Some(json + "\""),
            '\\' => match rest.next()? {
                known @ ('"' | '\\' | 'n' | 'r' | 't' | 'u') => json.extend(['\\', known]),
                other => json.push(other),
            },
            '"' => json += "\\\"",
            control @ '\0'..' ' => json += &format!("\\u{:04x}", u32::from(control)),
            other => json.push(other),
        }
    }
}
