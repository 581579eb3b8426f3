//! A library line, wherever on its line it starts; or just its grid and its struck candidates, as forums post them.

use crate::formats::library_line;
use crate::formats::read::Reading;

pub fn read(line: &str) -> Option<Reading> {
    // Most lines are spared the search.
    line.contains(':').then_some(())?;
    let Some(found) = pattern!(r":\d[^:]*:[^:]*:[\d.+][^: ,]{40,}:[^:]*:").find(line) else { return read_bare(line) };
    let has_rules = line[found.end()..].strip_prefix(": ").is_some_and(library_line::is_rule);
    Some(library_line::read(if has_rules { &line[found.start()..] } else { found.as_str() }))
}

fn read_bare(line: &str) -> Option<Reading> {
    let parts = pattern!(r"([\d.+]{81,162}) ?: ?([1-9]{3}(?:[ ,]+[1-9]{3})*)[ :]*$").captures(line.trim_end())?;
    let (grid, struck) = (&parts[1], parts[2].replace(',', " "));
    // One number after a plain grid is more likely its id or its score.
    (grid.contains('+') || struck.contains(' ')).then(|| library_line::read(&format!(":0000:x:{grid}:{struck}::")))
}
