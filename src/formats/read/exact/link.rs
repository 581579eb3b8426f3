//! Web addresses. They are parsed, never fetched.

pub const NO_PUZZLE: &str = "this link holds no puzzle that can be read, and links are never fetched: \
                             open it in a browser, and copy the puzzle from there";

pub const SHORT: &str = "this is a short link, which only names a puzzle on a server, and links are never fetched: \
                         ask for the long link, which has fpuzzles, scl or ?load= in it";

pub struct Link<'a> {
    /// The host and the path, in lower case.
    pub page: String,
    query: &'a str,
}

impl<'a> Link<'a> {
    /// `None` unless the word has a query or is an address.
    pub fn new(word: &'a str) -> Option<Self> {
        let (page, query) = word.split_once('?').or_else(|| is_address(word).then_some((word, "")))?;
        Some(Self { page: page.to_ascii_lowercase(), query })
    }

    /// Up to a comma, since a link may be a field of a table.
    pub fn parameter(&self, name: &str) -> Option<String> {
        let mut pairs = self.query.split(['#', ';']).flat_map(|part| form_urlencoded::parse(part.as_bytes()));
        pairs.find(|(key, _)| key == name)?.1.split(',').next().map(str::to_owned)
    }
}

/// The line's words, without the quotes and brackets that stand around links.
pub fn words(line: &str) -> impl Iterator<Item = &str> {
    let is_gap = |c: char| c.is_whitespace() || matches!(c, '"' | '\'' | '`' | '<' | '>' | '(' | ')' | '[' | ']');
    line.split(is_gap).filter(|word| !word.is_empty())
}

/// Browsers hide the scheme, so `example.org/page` is one too.
pub fn is_address(word: &str) -> bool {
    let Some((start, _)) = word.split_once('/') else { return word.starts_with("www.") };
    let endings = ["http:", "https:", ".com", ".org", ".net", ".app"];
    start.starts_with("www.") || endings.iter().any(|ending| start.to_ascii_lowercase().ends_with(ending))
}
