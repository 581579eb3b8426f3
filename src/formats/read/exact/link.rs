//! Web addresses. They are parsed, never fetched.

pub const NO_PUZZLE: &str = "this link holds no puzzle that can be read, and links are never fetched: \
                             open it in a browser, and copy the puzzle from there";

/// Why an address that only names a puzzle on a server cannot be read, and how to get the puzzle.
pub fn short(address: &str) -> Option<String> {
    (address.len() < 200 && !address.contains("N4I")).then_some(())?;
    pattern!(r"(?i)(sudokupad|crackingthecryptic|tinyurl)[a-z.]*/[^\s]{3,60}$|f-puzzles\.com/?\?id=").find(address)?;
    // The name goes into a command, so it is made only of what a shell leaves alone.
    let name = pattern!(r"(?i)(?:[?&](?:puzzle)?id=|\.(?:app|com)/(?:sudoku/|webapp/)?)([\w-][\w/-]*)[.,]?(?:[?&#]|$)");
    let advice = match name.captures_iter(address).last().map(|found| found[1].to_owned()) {
        Some(name) if pattern!("(?i)sudokupad|crackingthecryptic").is_match(address) => {
            format!("run curl -sL https://sudokupad.app/api/puzzle/{name} | pencilmark play -")
        }
        Some(name) => {
            format!("run curl -sLo /dev/null -w %{{url_effective}} https://tinyurl.com/{name} | pencilmark play -")
        }
        None => "ask for the long link, which has fpuzzles, scl or ?load= in it".to_owned(),
    };
    Some(format!("{SHORT}, and links are never fetched: {advice}"))
}

pub const SHORT: &str = "this is a short link, which only names a puzzle on a server";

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
