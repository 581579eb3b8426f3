//! A library line, wherever on its line it starts.

use crate::formats::library_line;
use crate::formats::read::Reading;

pub fn read(line: &str) -> Option<Reading> {
    // Most lines are spared the search.
    line.contains(':').then_some(())?;
    let found = pattern!(r":\d[^:]*:[^:]*:[\d.+][^: ,]{40,}:[^:]*:").find(line)?;
    let has_rules = line[found.end()..].strip_prefix(": ").is_some_and(library_line::is_rule);
    Some(library_line::read(if has_rules { &line[found.start()..] } else { found.as_str() }))
}
