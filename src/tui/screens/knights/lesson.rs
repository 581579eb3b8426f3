//! The words of the derivation, with every polynomial and number computed. See `text::marked` for the brackets.

use num_bigint::BigInt;

use super::*;
use crate::knights::{Board, Formula, InN, Piece, Pieces, Scheme, Survey, Term, grouped};

pub const NAMES: [char; 4] = ['A', 'B', 'C', 'D'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Two,
    Degrees,
    Tally,
    TwoSum,
    Three,
    Triangles,
    ThreeSum,
    Four,
    Signs,
    /// By its place among the terms.
    Shape(usize),
    Touching,
    Neighbours,
    Rhombi,
    Sum,
    Result,
    SmallBoards,
    Misprints,
}

impl Topic {
    pub fn all(piece: Piece) -> Vec<Self> {
        use Topic::*;
        let easy = [Two, Degrees, Tally, TwoSum, Three, Triangles, ThreeSum, Four, Signs];
        let shapes =
            [Shape(0), Shape(1), Shape(2), Touching, Shape(3), Shape(4), Neighbours, Shape(5), Rhombi, Shape(6)];
        let source = (piece == Piece::Knight).then_some(Misprints);
        easy.into_iter().chain(shapes).chain([Sum, Result, SmallBoards]).chain(source).collect()
    }
}

pub enum Block {
    Words(String),
    Fraction(Formula),
    Rhombi,
    Terms,
}

pub struct Page {
    /// Stands beside the blocks.
    pub figure: Vec<Line<'static>>,
    pub blocks: Vec<Block>,
    pub question: String,
    pub answer: String,
}

impl Page {
    fn new(words: String, question: impl Into<String>, answer: impl Into<String>) -> Self {
        Self { figure: Vec::new(), blocks: vec![Block::Words(words)], question: question.into(), answer: answer.into() }
    }

    fn beside(self, figure: Vec<Line<'static>>) -> Self {
        Self { figure, ..self }
    }

    /// Goes on with a picture or a table, and then with more words if there are any.
    fn then(mut self, block: Block, words: String) -> Self {
        self.blocks.push(block);
        self.blocks.extend((!words.is_empty()).then_some(Block::Words(words)));
        self
    }
}

pub struct Lesson<'a> {
    pub piece: Piece,
    pub in_n: &'a InN,
    /// The board that has been put in for n.
    pub survey: Option<Survey>,
    pub theme: &'a Theme,
    two: Scheme,
    three: Scheme,
    /// Or two armies of two.
    pub four: Scheme,
}

impl<'a> Lesson<'a> {
    pub fn new(in_n: &'a InN, four: &Pieces, survey: Option<Survey>, theme: &'a Theme) -> Option<Self> {
        let [two, three] = [2, 3].map(|count| Scheme::new(&Pieces::Exactly(count)));
        Some(Self {
            piece: in_n.large().piece,
            in_n,
            survey,
            theme,
            two: two?,
            three: three?,
            four: Scheme::new(four)?,
        })
    }

    pub fn title(&self, topic: Topic) -> String {
        match topic {
            Topic::Two => "Two pieces: count them all",
            Topic::Degrees => "Moves from each square",
            Topic::Tally => "The tally of moves",
            Topic::TwoSum => "The formula for two",
            Topic::Three => "Three pieces: too much goes",
            Topic::Triangles => "There are no triangles",
            Topic::ThreeSum => "The formula for three",
            Topic::Four if self.four.pieces.is_armies() => "Two armies of two",
            Topic::Four => "Four pieces",
            Topic::Signs => "Why the signs alternate",
            Topic::Shape(term) => return text::capitalised(self.four.terms[term].shape.name),
            Topic::Touching => "Edges that touch",
            Topic::Neighbours => "The neighbours' moves",
            Topic::Rhombi => "Finding the 4-cycles",
            Topic::Sum => "Adding it up",
            Topic::Result => "The formula",
            Topic::SmallBoards => "Small boards",
            Topic::Misprints => "The article's two misprints",
        }
        .to_owned()
    }

    pub fn page(&self, topic: Topic) -> Page {
        match topic {
            Topic::Two => self.two(),
            Topic::Degrees => self.degrees(),
            Topic::Tally => self.tally(),
            Topic::TwoSum => self.two_sum(),
            Topic::Three => self.three(),
            Topic::Triangles => self.triangles(),
            Topic::ThreeSum => self.three_sum(),
            Topic::Four => self.four(),
            Topic::Signs => Page::new(
                SIGNS.to_owned(),
                "What does a placement with four attacking pairs add?",
                "[1 − 4 + 6 − 4 + 1 = 0]",
            ),
            Topic::Shape(term) => self.shape(term),
            Topic::Touching => self.touching(),
            Topic::Neighbours => self.neighbours(),
            Topic::Rhombi => self.rhombi(),
            Topic::Sum => self.sum(),
            Topic::Result => self.result(),
            Topic::SmallBoards => self.small_boards(),
            Topic::Misprints => self.misprints(),
        }
    }

    /// `left = polynomial`, where it holds from, and its value on the board that has been put in.
    fn equation<T: Into<BigInt>>(&self, left: &str, figure: impl Fn(&Survey) -> T) -> String {
        let formula = self.in_n.formula(&figure);
        let mut terms = text::sum(&formula.terms(text::script(self.theme)));
        if formula.denominator != BigInt::from(1) {
            terms = format!("({terms})\u{a0}/\u{a0}{}", formula.denominator);
        }
        format!("[{left} =\u{a0}{terms}]{}{}", holds(formula.valid_from), self.put_in(&formula, figure))
    }

    fn put_in<T: Into<BigInt>>(&self, formula: &Formula, figure: impl Fn(&Survey) -> T) -> String {
        let Some(survey) = &self.survey else { return String::new() };
        let (Board { rows, cols }, value) = (survey.board, grouped(&figure(survey).into()));
        match rows == cols {
            true if rows >= formula.valid_from => format!("\nAt n = {rows} that is {{{value}}}."),
            true => format!("\nn = {rows} is too small for that: the true figure is {{{value}}}."),
            false => format!("\nOn {rows} × {cols}, the same count gives {{{value}}}."),
        }
    }

    /// p1, p2 or pE, by its place among them.
    fn polynomial(&self, index: usize) -> String {
        let (name, script) = (["p₁", "p₂", "pE"][index], text::script(self.theme));
        let (terms, after) = match &self.survey {
            Some(survey) => (survey.polynomials(script)[index].clone(), format!(" on\u{a0}{}", survey.board)),
            None => {
                let (terms, from) = self.in_n.polynomials(script)[index].clone();
                (terms, holds(from))
            }
        };
        format!("[{name} = {}]{after}", text::sum(&terms))
    }

    fn term(&self, scheme: &Scheme, index: usize, working: &str) -> String {
        let term = &scheme.terms[index];
        self.equation(&format!("{} = {working}", term.shape.id), |survey| scheme.value(term, survey))
    }

    fn total(&self, scheme: &Scheme) -> String {
        self.equation(&signed_sum(scheme), |survey| scheme.count(survey))
    }

    fn two(&self) -> Page {
        let words = format!(
            "Peaceful placements are hard to count head on, but attacks are easy. So count {{every}} placement, and take \
             away the bad ones.\n\nStart with two {}, A and B. An n × n board has [N\u{a0}=\u{a0}n²] squares. A takes any \
             of them, and B any other:\n\n{}",
            self.piece.plural(),
            self.term(&self.two, 0, "N(N−1)"),
        );
        let question = "A stands on a square that has d moves. In how many ways can B stand under attack?";
        Page::new(words, question, "In d ways. So we need the sum of d over all squares.")
            .beside(figures::shape(1, &self.two, self))
    }

    fn degrees(&self) -> Page {
        let region = |degree: &u64| {
            let squares = |survey: &Survey| survey.p1.get(degree).copied().unwrap_or(0);
            let size = match &self.survey {
                Some(survey) => grouped(&squares(survey)),
                None => self.in_n.formula(squares).written(text::script(self.theme)),
            };
            format!("\nd = {degree} on [{size}] square{}", if size == "1" { "" } else { "s" })
        };
        let regions: String = self.survey.as_ref().unwrap_or(self.in_n.large()).p1.keys().map(region).collect();
        let words = format!(
            "A square's number of moves, d, depends only on how near the edges it is. So the board falls into regions, \
             and only the middle bands grow with n.\n{regions}"
        );
        Page::new(words, "What must those sizes add up to?", "To [N], the whole board. Try it.")
            .beside(figures::degrees(self))
    }

    fn tally(&self) -> Page {
        let words = format!(
            "One polynomial holds that whole map. Each square gives a term x to the power d:\n\n{}\n\n\
             Its derivative brings down each d, and x = 1 adds them up:\n\n{}",
            self.polynomial(0),
            self.equation("p₁′(1)", |survey| survey.p1_derivative(1)),
        );
        let answer =
            format!("Half as many, for each is met from both ends: {}", self.equation("e", |survey| survey.edges));
        Page::new(words, "Call two squares a move apart an edge. How many edges are there?", answer)
    }

    fn two_sum(&self) -> Page {
        let words = format!(
            "The placements where A attacks B are [a_1 = p₁′(1)]. Take those away. Then rub out the names: swapping A \
             and B gives the same placement, so divide by 2.\n\n{}",
            self.total(&self.two),
        );
        let small = Survey::new(self.piece, Board::square(3));
        let [all, bad] = [0, 1].map(|term| self.two.value(&self.two.terms[term], &small));
        let answer = format!("[({all} − {bad}) / 2 =] {{{}}}", self.two.count(&small));
        Page::new(words, "Do the same by hand on 3 × 3. How many are peaceful?", answer)
            .beside(figures::shape(1, &self.two, self))
    }

    fn three(&self) -> Page {
        let words = format!(
            "Three pieces can stand in [S\u{a0}=\u{a0}N(N−1)(N−2)] ways, and make three pairs: AB, AC and BC. For each pair, take away \
             the placements where it attacks, with the third piece anywhere:\n\n{}",
            self.term(&self.three, 1, "p₁′(1)(N−2)"),
        );
        let question = "Suppose that B attacks both A and C. How often has that placement been taken away?";
        let answer = "Twice: for AB, and for BC. It was counted only once, so we must {add it back} once.";
        Page::new(words, question, answer).beside(figures::shape(1, &self.three, self))
    }

    fn triangles(&self) -> Page {
        let colouring = match self.piece.sides().map_or((1, false), |sides| (sides.width, sides.striped)) {
            (1, false) => "Colour the board as for chess.".to_owned(),
            (1, true) => "Colour the rows light and dark in turn.".to_owned(),
            (width, false) => format!("Colour the board as for chess, but in blocks of {width} × {width}."),
            (width, true) => format!("Colour the board in stripes {width} rows deep."),
        };
        let words = format!(
            "Could all three pairs attack? {colouring} Then every move of a {} {{changes colour}}.\n\n\
             So if A attacks B, and B attacks C, then A and C stand on the same colour, and cannot attack each other. \
             No shape that holds a triangle need be counted.",
            self.piece.name(),
        );
        let answer = "No. Three kings in a 2 × 2 block all attack one another, so kings would need more terms.";
        Page::new(words, "Would that hold for kings?", answer).beside(figures::moves(self))
    }

    fn three_sum(&self) -> Page {
        let words = format!(
            "Add back the paths. Put B anywhere, A on one of its d moves, and C on one of the other d−1:\n{}\n\n\
             Any of the three can be in the middle, and three names can be given in 6 ways:\n{}",
            self.term(&self.three, 2, "p₁″(1)"),
            self.total(&self.three),
        );
        let answer = "On a large board nearly all are peaceful: about N × N × N placements, over 6.";
        Page::new(words, "Why does it begin with the 6th power of n?", answer).beside(figures::shape(
            2,
            &self.three,
            self,
        ))
    }

    fn four(&self) -> Page {
        let (pieces, ways) = (self.piece.plural(), |term: usize| self.four.terms[term].labellings.len());
        let naming = match self.four.pieces.is_armies() {
            true => format!(
                "Call one army's {pieces} A and C, and the other's B and D. Four pairs must not attack: AB, AD, BC and CD."
            ),
            false => format!("Call the {pieces} A, B, C and D. Six pairs must not attack: AB, AC, AD, BC, BD and CD."),
        };
        let words = format!(
            "{naming}\n\nThe plan is the same. {{Take away}} the placements where one chosen pair attacks, {{add back}} \
             those where two do, take away those where three do, and so on. This is {{inclusion-exclusion}}.\n\n\
             Draw each chosen pair as an edge. Choices that make the same {{shape}} have the same count, so we count each \
             shape once, and multiply. Of the 11 shapes on four pieces, 4 hold a triangle. The other 7 follow."
        );
        let answer =
            format!("In {} ways: {} make a path, and {} make two separate edges.", ways(2) + ways(3), ways(2), ways(3));
        Page::new(words, "In how many ways can two pairs be chosen, and what shapes do they make?", answer)
    }

    fn shape(&self, index: usize) -> Page {
        let (reason, working) = SHAPES[index];
        let words = format!("{reason}\n\n{}", self.term(&self.four, index, working));
        let page = match index {
            0 => Page::new(
                words,
                "Which power of n does it begin with, and why?",
                "The 8th: each piece has about n² squares.",
            ),
            _ => Page::new(
                words,
                "In how many ways can pairs be chosen to make this shape?",
                labellings(&self.four.terms[index]),
            ),
        };
        page.beside(figures::shape(index, &self.four, self))
    }

    fn touching(&self) -> Page {
        let words = format!(
            "The next shape is two edges that share no square, so we count those that do. The polynomial pE has a term \
             x to the power t for each edge that touches t edges, itself included:\n\n{}\n\n{}",
            self.polynomial(2),
            self.equation("pE′(1)", Survey::touching_edges),
        );
        let question = "Suppose that an edge joins squares with 2 and 6 moves. What is its t?";
        Page::new(words, question, "[2 + 6 − 1 = 7]: both ends have counted the edge itself.")
    }

    fn neighbours(&self) -> Page {
        let words = format!(
            "A longer path needs the neighbours' moves too. The polynomial p₂ has a term for each square, with a factor y \
             for each neighbour, marked with that neighbour's moves:\n\n{}",
            self.polynomial(1),
        );
        let answer = "p₁: a square with d neighbours then gives x to the power d.";
        Page::new(words, "Put x for every y. What do you get?", answer)
    }

    fn rhombi(&self) -> Page {
        let rhombi = &self.in_n.large().rhombi;
        let words = format!(
            "Four moves of one length that close up make a {{rhombus}}, of {}:",
            text::counted(rhombi.len(), "kind")
        );
        let after = format!(
            "A box of a × b fits in [(n − a + 1)(n − b + 1)] places. In all,\n{}",
            self.equation("cycles", Survey::cycles)
        );
        let directions = self.in_n.large().p1.keys().last().map_or(0, |moves| moves / 2);
        let answer = format!("Moves lie in {directions} directions, and any two of those make one.");
        Page::new(words, "Why are there just so many kinds?", answer).then(Block::Rhombi, after)
    }

    fn sum(&self) -> Page {
        let words = self.survey.as_ref().map_or(String::new(), |survey| {
            let (sum, count) = (grouped(&self.four.sum(survey)), grouped(&self.four.count(survey)));
            format!("On {} these add up to [{sum}], and ÷ {} = {{{count}}}", survey.board, self.four.divisor)
        });
        let answer = match self.four.pieces.is_armies() {
            true => "By 4: each army's two names can be swapped.",
            false => "By 24: four names can be given in 4 × 3 × 2 ways.",
        };
        let page = Page::new(String::new(), "The pieces still have names. What must the sum be divided by?", answer);
        Page { blocks: Vec::new(), ..page }.then(Block::Terms, words)
    }

    fn formula(&self) -> Formula {
        self.in_n.formula(|survey| self.four.count(survey))
    }

    fn result(&self) -> Page {
        let (formula, pieces) = (self.formula(), self.four.pieces.describe(self.piece));
        let words = format!(
            "[{}]\n\nSo for {{n ≥ {}}}, the number of ways to place {pieces} is",
            signed_sum(&self.four),
            formula.valid_from
        );
        let value = self.put_in(&formula, |survey| self.four.count(survey)).trim_start().to_owned();
        let answer = "An attack takes away a piece's n² squares, and leaves it a few. So the first correction is two powers down.";
        Page::new(words, "Why is there no term in the 7th power?", answer).then(Block::Fraction(formula), value)
    }

    fn small_boards(&self) -> Page {
        let (formula, terms) = (self.formula(), self.four.terms.iter().filter(|term| term.factor != 0));
        let from = |term: &Term| {
            format!("{}:\u{a0}{}", term.shape.id, self.in_n.formula(|survey| self.four.value(term, survey)).valid_from)
        };
        let starts = format!(
            "Each term holds once its shapes have room, from these n:\n[{}]",
            terms.map(from).collect::<Vec<_>>().join("   ")
        );
        let last = formula.valid_from - 1;
        let Some(fit) = formula.through_smaller() else {
            return Page::new(starts, "Are any boards too small for the formula?", "None: it holds from n = 1.");
        };
        let gives = formula.at(last, last);
        let words = format!(
            "{starts}\nAt n = {last} the formula gives {}, which is wrong. The true counts are:\n{}",
            grouped(&gives),
            text::by_n(&formula.smaller),
        );
        if last > 10 {
            let answer = format!(
                "Yes, of degree {} at most. But any {last} numbers have one, so it explains nothing.",
                last - 1
            );
            return Page::new(words, "Does some polynomial fit them?", answer);
        }
        let degree = fit.cases[0].degree();
        let name = if degree == 4 { "quartic".to_owned() } else { format!("polynomial of degree {degree}") };
        let (next, truth) = (grouped(&fit.at(0, last + 1)), grouped(&formula.at(0, last + 1)));
        let verdict = if next == truth {
            format!("By chance, yes: {truth}.")
        } else {
            format!("No: it gives {next}, not {truth}.")
        };
        let answer = format!("{verdict} Any {last} numbers lie on some such curve.");
        Page::new(format!("{words}\nThey lie on this {name}:"), format!("Does it go on to n = {}?", last + 1), answer)
            .then(Block::Fraction(fit), String::new())
    }

    fn misprints(&self) -> Page {
        let Some(four) = Scheme::new(&Pieces::Exactly(4)) else { return self.result() };
        let (ways, board) = (four.terms[1].labellings.len(), Survey::new(self.piece, Board::square(8)));
        let words = format!(
            "This derivation follows the post \"Rauhalliset ratsut\" by membolic, which has two slips of the pen.\n\n\
             In the sum for four knights it prints [4a_1]. There are {ways} pairs, so it is {{{ways}a_1}}.\n\n\
             In a_4 it prints [16(n² − 18n + 26)]. The first term should be {{3n²}}:\n{}",
            self.term(&four, 6, "8 × cycles"),
        );
        let answer = format!(
            "At n = 8 it gives a count below zero, −{}, where the true one is {}.",
            -16 * (8 * 8 - 18 * 8 + 26),
            grouped(&four.value(&four.terms[6], &board))
        );
        Page::new(words, "How could you catch the second without counting any cycles?", answer)
    }
}

fn holds(from: u64) -> String {
    if from > 1 { format!(" for\u{a0}n\u{a0}≥\u{a0}{from}") } else { String::new() }
}

/// `(S − 3a_1 + 3a_21) / 6`.
fn signed_sum(scheme: &Scheme) -> String {
    let written = |term: &Term| {
        let size = if term.factor.abs() == 1 { String::new() } else { term.factor.abs().to_string() };
        format!(" {} {size}{}", if term.factor < 0 { '−' } else { '+' }, term.shape.id)
    };
    format!(
        "(S{}) / {}",
        scheme.terms[1..].iter().filter(|term| term.factor != 0).map(written).collect::<String>(),
        scheme.divisor
    )
}

const SIGNS: &str = "Follow one placement through the sum. It is counted once for every choice among its attacking \
    pairs: added if the choice has an even number of pairs, and taken away if odd.\n\n\
    If no pair attacks, only the empty choice counts it: [1]\n\
    If only AB attacks, the choice AB takes it away: [1 − 1 = 0]\n\
    If AB and CD attack: none, each alone, then both: [1 − 2 + 1 = 0]\n\
    If three pairs attack: [1 − 3 + 3 − 1 = 0]\n\n\
    It always cancels: putting one fixed pair in or out matches each even choice with an odd one. So {only the \
    peaceful placements are left}, once each.";

/// Why each term is what it is, and its working.
const SHAPES: [(&str, &str); 7] = [
    (
        "Choose no pair, so that every placement counts. A has any of the N squares, B any that is left, and so on. \
         The sum starts from this.",
        "N(N−1)(N−2)(N−3)",
    ),
    (
        "A attacks B, in p₁′(1) ways. C and D take any squares that are left. They may attack too: we ask only that \
         {at least} this pair does.",
        "p₁′(1)(N−2)(N−3)",
    ),
    ("B attacks both A and C, in p₁″(1) ways, as for three pieces. D takes any square that is left.", "p₁″(1)(N−3)"),
    (
        "A attacks B, and C attacks D. Choose one of the e edges for AB and one for CD, and drop the pE′(1) choices \
         where they touch. Each pair can then stand either way round.",
        "4(e² − pE′(1))",
    ),
    (
        "A attacks all three others. Put A anywhere, B on one of its d moves, C on one of the other d−1, and D on one \
         of the remaining d−2. That is the third derivative.",
        "p₁‴(1)",
    ),
    (
        "Put B anywhere and C on a neighbour, whose moves p₂ tells. A takes one of B's other moves, and D one of C's. \
         A and D cannot land on one square, for that would be a triangle.",
        "sum of (d(B)−1)(d(C)−1)",
    ),
    (
        "The path closes: D attacks A as well. Choose a cycle. A takes any of its 4 corners, and B, C and D follow \
         round in either of 2 directions.",
        "8 × cycles",
    ),
];

fn labellings(term: &Term) -> String {
    let name = |pairs: &Vec<(usize, usize)>| {
        pairs.iter().map(|&(a, b)| format!("{}{}", NAMES[a], NAMES[b])).collect::<Vec<_>>().join("+")
    };
    let list = term.labellings.iter().map(name).collect::<Vec<_>>().join(", ");
    let (parity, verb) = if term.factor < 0 { ("odd", "take it away") } else { ("even", "add it") };
    match term.labellings.len() {
        0 => "In none: with armies of two, no piece has three foes. So this shape is {left out}.".to_owned(),
        1 => format!("In one: {list}. With an {parity} number of edges, we {{{verb} once}}."),
        ways => format!("In {ways}: {list}. With an {parity} number of edges, we {{{verb} {ways} times}}."),
    }
}
