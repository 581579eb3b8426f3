//! Reads premises, conclusions, and chains in Eureka notation as the forums write it.

mod nice;
mod post;

use std::collections::BTreeMap;

use thiserror::Error;

use super::{Chain, Checker, Idea, MOST_CELLS, MOST_PREMISES, Node, Objection, deadly_pattern, tell};
use crate::board::{Candidate, Cell, ClueId, Digit, Digits, House, Part, Position, Rules, Sum};
use crate::budget::{Budget, Stopped};
use crate::formats::printable;
use crate::step::{Claim, Premise, say};

const LONGEST_TEXT: usize = 10_000;
const ARROWS: [&str; 8] = ["==>", "=>", "-->", "->", "⇒", "⟹", "→", "∴"];
const STRONG: &[&str] = &["==", "="];
const WEAK: &[&str] = &["--", "-", "–", "—", "−"];
const BRACKETS: &[&str] = &["(", ")", "[", "]", "{", "}", ":", "als"];
const BETWEEN_CELLS: &[&str] = &[",", "|", "+", "&", "."];
const A_CANDIDATE: &str = "a candidate such as (5)r4c7";

#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub enum Unreadable {
    #[error("expected {wanted}, but {}", if found.is_empty() { "the text ends".to_owned() } else { format!("found \"{found}\"") })]
    Expected { wanted: &'static str, found: String },
    #[error("a {size}x{size} board has no {what}")]
    OffBoard { size: usize, what: String },
    #[error("those cells make no deadly pattern. {}", super::WHAT_IS_DEADLY.trim_end_matches('.'))]
    NotDeadly,
    #[error("there is no clue k{0}: the puzzle has {1}")]
    NoClue(String, usize),
    #[error("the {1} k{0} has no sum")]
    NoSum(usize, &'static str),
    #[error("a sum takes away all that it adds")]
    EmptySum,
    #[error("there is more than one chain here: give them one at a time")]
    SeveralChains,
    #[error("an idea can have {MOST_PREMISES} premises or links, and {LONGEST_TEXT} characters, at most")]
    TooLong,
    #[error("a pattern can have {MOST_CELLS} cells at most")]
    TooManyCells,
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

type Read<T> = Result<T, Unreadable>;

/// `r4c5, 5r6, 35b2, ur:r14c56, bug, k3, b1-k1-k2`
pub fn premises(position: &Position, text: &str) -> Read<Vec<Premise>> {
    const WANTED: &str = "a cell such as r4c5, or a digit in a house such as 5r6";
    let (mut text, mut premises) = (Scanner::new(position.rules(), text)?, Vec::new());
    while premises.is_empty() || !text.is_done() {
        let start = text;
        if text.eat(&["bug"]) {
            premises.push(deadly_pattern(position, &[]).ok_or(Unreadable::NotDeadly)?);
        } else if text.eat(&["ur:", "ur"]) {
            let cells = text.cells(&["+"])?;
            premises.push(deadly_pattern(position, &cells).filter(|_| cells.len() > 1).ok_or(Unreadable::NotDeadly)?);
        } else if let cells @ [_, ..] = &text.cells(&[])?[..] {
            premises.extend(cells.iter().copied().map(Premise::Cell));
        } else if text.is_at_part() {
            let clue = text.lone_clue().map(|id| Premise::of_clue(position.rules(), id));
            premises.push(clue.map_or_else(|| text.sum().map(Premise::Sum), Ok)?);
        } else {
            let digits = text.bracketed_digits()?;
            let houses = if text.is_at_cell() { Vec::new() } else { text.houses()? };
            if digits.is_empty() || houses.is_empty() {
                return Err(start.expected(WANTED));
            }
            premises
                .extend(houses.iter().flat_map(|&house| digits.iter().map(move |digit| Premise::House(house, digit))));
        }
        while text.eat(&[",", ";"]) {}
    }
    if premises.len() > MOST_PREMISES { Err(Unreadable::TooLong) } else { Ok(premises) }
}

/// `r1c5, r7c59, b5p13`
pub fn cells(rules: &Rules, text: &str) -> Read<Vec<Cell>> {
    let (mut text, mut all) = (Scanner::new(rules, text)?, Vec::new());
    while all.is_empty() || !text.is_done() {
        let some = text.cells(&[])?;
        if some.is_empty() {
            return Err(text.expected("a cell such as r4c5"));
        }
        super::add_new(&mut all, some);
        while text.eat(&[",", ";"]) {}
    }
    if all.len() > MOST_CELLS { Err(Unreadable::TooManyCells) } else { Ok(all) }
}

/// `5r4c7, 35r12c1`
pub fn candidates(rules: &Rules, text: &str) -> Read<Vec<Candidate>> {
    let (mut text, mut all) = (Scanner::new(rules, text)?, Vec::new());
    while all.is_empty() || !text.is_done() {
        let start = text;
        let some = each_in_each(text.bracketed_digits()?, &text.cells(BETWEEN_CELLS)?);
        if some.is_empty() {
            return Err(start.expected("a digit and a cell, such as 5r4c7"));
        }
        all.extend(some);
        while text.eat(&[",", ";"]) {}
    }
    Ok(all)
}

/// Whether pasted text is meant as a chain rather than a puzzle: it has an arrow, or it reads as links.
pub fn looks_like_a_chain(rules: &Rules, text: &str) -> bool {
    text.len() <= LONGEST_TEXT && (text.contains("=>") || post::chain(rules, &post::without_markup(text)).is_ok())
}

/// A chain, with its conclusions if it has any. A false link is no error: it ends the chain, and is its `fault`.
pub fn eureka(position: &Position, text: &str, budget: &Budget) -> Read<Idea> {
    let rules = position.rules();
    let text = post::without_markup(Scanner::new(rules, text)?.rest);
    let (terms, ending) = post::chain(rules, &text)?;
    let claims = ending.map_or(Ok(Vec::new()), |rest| {
        let has_chain = || rest.split_once('\n').is_some_and(|(_, below)| post::chain(rules, below).is_ok());
        Scanner { rules, rest }
            .conclusions()
            .map_err(|fault| if has_chain() { Unreadable::SeveralChains } else { fault })
    })?;
    let (checker, mut chain) = (Checker { position, budget }, Chain::default());
    for (index, term) in terms.iter().enumerate() {
        let Some(node) = term.node(position) else {
            let missing = each_in_each(term.digits, &term.cells).into_iter().find(|&it| !position.has(it));
            let why = missing.map(|missing| tell::already_settled(position, missing)).unwrap_or_default();
            let text = say!("Link {} uses a candidate that is not on the board. {}", index.max(1).to_string(), why);
            chain.fault =
                Some(Objection::new("No such candidate", chain.picture(rules, Default::default()).then(text)));
            break;
        };
        let before = index.checked_sub(1).map(|index| &terms[index]);
        let set = if before.is_some_and(|before| before.cells == term.cells) { &term.cells[..] } else { &[] };
        if let Some(mut fault) = chain.join(checker, node.clone(), term.is_strong, set)? {
            let [from, to] = [&chain.nodes()[index - 1], &node].map(|node| node.written(rules, Default::default()));
            let (sign, strength) = if term.is_strong { ("=", "strong") } else { ("-", "weak") };
            let link = format!("{from} {sign} {to}");
            fault.frame.text = say!("Link {}, {}, is not {}. {}", index.to_string(), link, strength, fault.frame.text);
            chain.fault = Some(fault);
            break;
        }
    }
    Ok(Idea { chain, claims, ..Idea::default() })
}

fn each_in_each(digits: Digits, cells: &[Cell]) -> Vec<Candidate> {
    cells.iter().flat_map(|cell| digits.iter().map(|digit| cell.with(digit))).collect()
}

/// A node as it is written, with the link that leads to it.
#[derive(Clone)]
struct Term {
    is_strong: bool,
    digits: Digits,
    /// Its digits have `|` between them.
    is_either: bool,
    cells: Vec<Cell>,
}

impl Term {
    fn node(&self, position: &Position) -> Option<Node> {
        let open = |digits| each_in_each(digits, &self.cells).into_iter().filter(|&it| position.has(it)).collect();
        let is_locked_set = self.cells.len() > 1 && !self.is_either;
        let parts = if is_locked_set { self.digits.iter().map(Digits::only).collect() } else { vec![self.digits] };
        Node::new(parts.into_iter().map(open).collect())
    }
}

#[derive(Clone, Copy)]
struct Scanner<'a> {
    rules: &'a Rules,
    rest: &'a str,
}

impl<'a> Scanner<'a> {
    fn new(rules: &'a Rules, text: &'a str) -> Read<Self> {
        if text.len() > LONGEST_TEXT { Err(Unreadable::TooLong) } else { Ok(Self { rules, rest: text }) }
    }

    fn is_done(self) -> bool {
        self.rest.trim().is_empty()
    }

    fn expected(self, wanted: &'static str) -> Unreadable {
        Unreadable::Expected { wanted, found: printable(self.rest.trim(), 24) }
    }

    fn off_board(self, what: String) -> Unreadable {
        Unreadable::OffBoard { size: self.rules.size(), what: printable(&what, 24) }
    }

    /// Takes the first of the words that comes next, in either case.
    fn eat(&mut self, words: &[&str]) -> bool {
        let rest = self.rest.trim_start();
        let word = words.iter().find(|word| rest.get(..word.len()).is_some_and(|next| next.eq_ignore_ascii_case(word)));
        word.map(|word| self.rest = &rest[word.len()..]).is_some()
    }

    fn skip_brackets(&mut self) {
        while self.eat(BRACKETS) {}
    }

    fn figures(&mut self) -> &'a str {
        let figures = &self.rest[..self.rest.find(|c: char| !c.is_ascii_digit()).unwrap_or(self.rest.len())];
        self.rest = &self.rest[figures.len()..];
        figures
    }

    /// Up to 9x9 each figure is a number, so that `r12` is two rows. They are given counted from 0.
    fn numbers(&mut self, noun: &str) -> Read<Vec<usize>> {
        let (figures, size) = (self.figures(), self.rules.size());
        let width = if size <= 9 && !figures.contains('0') { 1 } else { figures.len().max(1) };
        let index = |number: &str| number.parse::<usize>().ok()?.checked_sub(1).filter(|&index| index < size);
        let mut numbers = Vec::new();
        for number in (0..figures.len()).step_by(width).map(|at| &figures[at..at + width]) {
            super::add_new(&mut numbers, [index(number).ok_or_else(|| self.off_board(format!("{noun} {number}")))?]);
        }
        Ok(numbers)
    }

    /// None or more.
    fn digits(&mut self) -> Read<Digits> {
        let mut digits = Digits::NONE;
        self.rest = self.rest.trim_start();
        loop {
            digits |= self.numbers("digit")?.into_iter().map(Digit::from_index).collect();
            let letter = self.rest.chars().next().and_then(Digit::from_symbol);
            let mut ahead = *self;
            if let Some(digit) = letter.filter(|&digit| self.rules.digits().contains(digit) && !self.is_at_cell()) {
                digits.insert(digit);
                self.rest = &self.rest[1..];
            } else if !digits.is_empty()
                && ahead.eat(&["|", ",", "/"])
                && ahead.rest.starts_with(|c| Digit::from_symbol(c).is_some())
            {
                *self = ahead;
            } else {
                return Ok(digits);
            }
        }
    }

    fn bracketed_digits(&mut self) -> Read<Digits> {
        self.skip_brackets();
        let digits = self.digits();
        self.skip_brackets();
        digits
    }

    fn is_at_cell(self) -> bool {
        [["r", "c"], ["b", "p"]].iter().any(|letters| {
            let mut ahead = self;
            letters.iter().all(|letter| ahead.eat(&[letter]) && !ahead.figures().is_empty())
        })
    }

    /// None or more, as `r1c23` or by place in a box as `b5p13`, with any of `between` between such groups.
    fn cells(&mut self, between: &[&str]) -> Read<Vec<Cell>> {
        let (rules, mut cells, mut ahead) = (self.rules, Vec::new(), *self);
        while ahead.is_at_cell() {
            let by_rows = ahead.eat(&["r"]) || !ahead.eat(&["b"]);
            let firsts = ahead.numbers(if by_rows { "row" } else { "box" })?;
            ahead.eat(&["c", "p"]);
            let seconds = ahead.numbers(if by_rows { "column" } else { "place" })?;
            for first in firsts {
                let house = rules.cells_of(House::new(if by_rows { first } else { 2 * rules.size() + first }));
                super::add_new(&mut cells, seconds.iter().map(|&second| house[second]));
            }
            *self = ahead;
            if !ahead.eat(between) {
                break;
            }
        }
        Ok(cells)
    }

    /// None or more of one kind: `r67`.
    fn houses(&mut self) -> Read<Vec<House>> {
        let Some(letter) = self.rest.chars().next().filter(char::is_ascii_alphabetic) else { return Ok(Vec::new()) };
        self.rest = &self.rest[1..];
        let house = |number: usize| {
            let id = format!("{}{}", letter.to_ascii_lowercase(), number + 1);
            self.rules.houses().find(|&house| self.rules.house_id(house) == id).ok_or(id)
        };
        let mut ahead = *self;
        let numbers = if letter == 'k' { vec![ahead.clue()?.index()] } else { ahead.numbers("house")? };
        let houses: Result<_, _> = numbers.into_iter().map(house).collect();
        *self = ahead;
        houses.map_err(|id| self.off_board(format!("house {id}")))
    }

    /// The number after a `k`.
    fn clue(&mut self) -> Read<ClueId> {
        let (figures, clues) = (self.figures(), self.rules.shape().clues.len());
        let number = figures.parse().ok().filter(|number| (1..=clues).contains(number));
        number.map(|number| ClueId::new(number - 1)).ok_or_else(|| Unreadable::NoClue(printable(figures, 24), clues))
    }

    /// Whether a house or a clue comes next. Only clues and jigsaws make sums worth stating.
    fn is_at_part(self) -> bool {
        let is_id = matches!(self.rest.trim_start().as_bytes(), [b'a'..=b'z', b'0'..=b'9', ..]);
        let has_sums = !self.rules.shape().clues.is_empty() || self.rules.shape().is_jigsaw();
        is_id && !self.is_at_cell() && has_sums
    }

    /// `k3`, where it is no part of a longer sum.
    fn lone_clue(&mut self) -> Option<ClueId> {
        let mut ahead = *self;
        ahead.rest = ahead.rest.trim_start();
        let id = ahead.eat(&["k"]).then(|| ahead.clue().ok())??;
        let goes_on = { ahead }.eat(&["+", "."]) || { ahead }.eat(WEAK);
        (!goes_on).then(|| *self = ahead).map(|()| id)
    }

    /// `b1-k1-k2`, `k1+k2+k4-r12`, and `k3.2` for a clue's second sum.
    fn sum(&mut self) -> Read<Sum> {
        let (rules, mut parts, mut sign) = (self.rules, BTreeMap::<Part, i32>::new(), 1);
        loop {
            if !self.is_at_part() {
                return Err(self.expected("a house such as b1, or a clue such as k3"));
            }
            self.rest = self.rest.trim_start();
            if self.eat(&["k"]) {
                let id = self.clue()?;
                let nth = if self.eat(&["."]) { self.figures().parse().unwrap_or(0) } else { 1 };
                if !(1..=rules.facts(id).sums.len()).contains(&nth) {
                    return Err(Unreadable::NoSum(id.index() + 1, rules.clue(id).rule.noun));
                }
                *parts.entry(Part::Clue(id, nth - 1)).or_default() += sign;
            } else {
                self.houses()?.into_iter().for_each(|house| *parts.entry(house.into()).or_default() += sign);
            }
            sign = if self.eat(&["+"]) {
                1
            } else if self.eat(WEAK) {
                -1
            } else {
                break;
            };
        }
        parts.retain(|_, times| *times != 0);
        if parts.is_empty() { Err(Unreadable::EmptySum) } else { Ok(Sum(parts.into_iter().collect())) }
    }

    /// Brackets only group, so they are passed over: a digit with no cells takes the next ones, as in `(5=3)r2c4`, and
    /// cells with no digit take the last one.
    fn terms(&mut self) -> Read<Vec<Term>> {
        let (mut terms, mut is_strong): (Vec<Term>, _) = (Vec::new(), false);
        loop {
            let start = *self;
            let digits = self.bracketed_digits()?;
            let is_either = start.rest[..start.rest.len() - self.rest.len()].contains('|');
            let cells = self.cells(BETWEEN_CELLS)?;
            let carried = terms.last().filter(|_| !cells.is_empty()).map_or(Digits::NONE, |last| last.digits);
            let digits = if digits.is_empty() { carried } else { digits };
            if digits.is_empty() {
                // A link that leads nowhere, or to the word, closes a loop.
                if terms.len() > 1 && self.ends_in_loop() {
                    terms.push(Term { is_strong, ..terms[0].clone() });
                    break;
                }
                *self = start;
                return Err(self.expected(A_CANDIDATE));
            }
            terms.push(Term { is_strong, digits, is_either, cells: Vec::new() });
            let without_cells = terms.iter_mut().rev().take_while(|term| term.cells.is_empty());
            without_cells.for_each(|term| term.cells.clone_from(&cells));
            if terms.len() > MOST_PREMISES {
                return Err(Unreadable::TooLong);
            }
            self.skip_brackets();
            is_strong = self.eat(STRONG);
            if !is_strong && !self.eat(WEAK) {
                if cells.is_empty() {
                    return Err(self.expected("a cell such as r4c7"));
                }
                if terms.len() < 2 || !self.ends_in_loop() {
                    return Err(self.expected("= for a strong link or - for a weak one"));
                }
                break;
            }
        }
        let is_whole = terms.iter().all(|term| !term.cells.is_empty());
        if is_whole { Ok(terms) } else { Err(self.expected("a cell such as r4c7")) }
    }

    /// Whether nothing is left but, at most, the word for a loop.
    fn ends_in_loop(mut self) -> bool {
        while self.eat(BRACKETS) || self.eat(&["loop", "ring", "cycle", "@", ",", ";", "."]) {}
        self.is_done()
    }

    /// Whether what is left names no cell, and is not the stump of a conclusion either, as `7` or `-3 E5` would be.
    fn is_remark(self) -> bool {
        let line = self.rest.trim_start().lines().next().unwrap_or_default();
        let is_words = line.contains(char::is_alphabetic) && !WEAK.iter().chain(&["+"]).any(|it| line.starts_with(it));
        let has_figures = line.contains(|c: char| c.is_ascii_digit());
        post::cells_in(self.rules, self.rest).next().is_none() && (is_words || !has_figures)
    }

    /// The kind of claim that the next sign makes.
    fn sign(&mut self, removes: &[&str], places: &[&str]) -> Option<fn(Candidate) -> Claim> {
        if self.eat(removes) { Some(Claim::Remove) } else { self.eat(places).then_some(Claim::Place) }
    }

    /// `r4c7<>5, r1c1=3` or `-5r4c7, +3r1c1`. A closing remark, such as the forums' "stte", is passed over.
    fn conclusions(mut self) -> Read<Vec<Claim>> {
        const WANTED: &str = "a conclusion such as r4c7<>5, r4c7=5 or -5r4c7";
        let mut claims = Vec::new();
        loop {
            while self.eat(&[",", ";", "&", "and", ".", ")", "[", "]", "loop", ":"]) {}
            if !claims.is_empty() && self.is_remark() {
                return Ok(claims);
            }
            let start = self;
            let unreadable = start.expected(WANTED);
            let (claim, digits, cells) = if self.is_at_cell() {
                let cells = self.cells(BETWEEN_CELLS)?;
                self.eat(&["]"]);
                (self.sign(&["<>", "!=", "≠", "=/=", "/="], STRONG).ok_or(unreadable)?, self.bracketed_digits()?, cells)
            } else {
                (self.sign(WEAK, &["+"]).ok_or(unreadable)?, self.bracketed_digits()?, self.cells(&[",", "|", "&"])?)
            };
            if digits.is_empty() || cells.is_empty() {
                return Err(start.expected(WANTED));
            }
            claims.extend(each_in_each(digits, &cells).into_iter().map(claim));
        }
    }
}
