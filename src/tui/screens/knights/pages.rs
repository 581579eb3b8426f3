//! The words of the derivation. See `text::marked` for the brackets.

use super::lesson::{Block, Lesson, NAMES, WhyPage, signed_sum};
use super::*;
use crate::knights::{BoardSize, Formula, Piece, Pieces, Scheme, Survey, Term, grouped};

/// A title, and what writes its page.
type Topic = (&'static str, fn(&Lesson) -> WhyPage);

pub fn topics(piece: Piece, armies: bool) -> Vec<Topic> {
    let mut topics: Vec<Topic> = vec![
        ("Two pieces: count them all", |lesson| lesson.two()),
        ("Moves from each square", |lesson| lesson.degrees()),
        ("The tally of moves", |lesson| lesson.tally()),
        ("The formula for two", |lesson| lesson.two_sum()),
        ("Three pieces: too much goes", |lesson| lesson.three()),
        ("There are no triangles", |lesson| lesson.triangles()),
        ("The formula for three", |lesson| lesson.three_sum()),
        (if armies { "Two armies of two" } else { "Four pieces" }, |lesson| lesson.four()),
        ("Why the signs alternate", |lesson| lesson.signs()),
        ("No condition", |lesson| lesson.shape(0)),
        ("One edge", |lesson| lesson.shape(1)),
        ("A path of two edges", |lesson| lesson.shape(2)),
        ("Edges that touch", |lesson| lesson.touching()),
        ("Two separate edges", |lesson| lesson.shape(3)),
        ("A star of three edges", |lesson| lesson.shape(4)),
        ("The neighbours' moves", |lesson| lesson.neighbours()),
        ("A path of three edges", |lesson| lesson.shape(5)),
        ("Finding the 4-cycles", |lesson| lesson.rhombi()),
        ("A 4-cycle", |lesson| lesson.shape(6)),
        ("Adding it up", |lesson| lesson.sum()),
        ("The formula", |lesson| lesson.result()),
        ("Small boards", |lesson| lesson.small_boards()),
    ];
    if piece == Piece::Knight {
        topics.push(("The article's two misprints", |lesson| lesson.misprints()));
    }
    topics
}

impl Lesson<'_> {
    fn two(&self) -> WhyPage {
        let words = format!(
            "Peaceful placements are hard to count head on, but attacks are easy. So count {{every}} placement, and take \
             away the bad ones.\n\nStart with two {}, A and B. An n × n board has [N\u{a0}=\u{a0}n²] squares. A takes any \
             of them, and B any other:\n\n{}",
            self.piece.plural(),
            self.term(&self.two, 0, "N(N−1)"),
        );
        let question = "A stands on a square that has d moves. In how many ways can B stand under attack?";
        WhyPage::new(words, question, "In d ways. So we need the sum of d over all squares.")
            .beside(figures::shape(1, &self.two, self))
    }

    fn degrees(&self) -> WhyPage {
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
        WhyPage::new(words, "What must those sizes add up to?", "To [N], the whole board. Try it.")
            .beside(figures::degrees(self))
    }

    fn tally(&self) -> WhyPage {
        let words = format!(
            "One polynomial holds that whole map. Each square gives a term x to the power d:\n\n{}\n\n\
             Its derivative brings down each d, and x = 1 adds them up:\n\n{}",
            self.polynomial(0),
            self.equation("p₁′(1)", |survey| survey.p1_derivative(1)),
        );
        let answer =
            format!("Half as many, for each is met from both ends: {}", self.equation("e", |survey| survey.edges));
        WhyPage::new(words, "Call two squares a move apart an edge. How many edges are there?", answer)
    }

    fn two_sum(&self) -> WhyPage {
        let words = format!(
            "The placements where A attacks B are [a_1 = p₁′(1)]. Take those away. Then rub out the names: swapping A \
             and B gives the same placement, so divide by 2.\n\n{}",
            self.total(&self.two),
        );
        let small = Survey::new(self.piece, BoardSize::square(3));
        let [all, bad] = [0, 1].map(|term| self.two.value(&self.two.terms[term], &small));
        let answer = format!("[({all} − {bad}) / 2 =] {{{}}}", self.two.count(&small));
        WhyPage::new(words, "Do the same by hand on 3 × 3. How many are peaceful?", answer)
            .beside(figures::shape(1, &self.two, self))
    }

    fn three(&self) -> WhyPage {
        let words = format!(
            "Three pieces can stand in [S\u{a0}=\u{a0}N(N−1)(N−2)] ways, and make three pairs: AB, AC and BC. For each pair, take away \
             the placements where it attacks, with the third piece anywhere:\n\n{}",
            self.term(&self.three, 1, "p₁′(1)(N−2)"),
        );
        let question = "Suppose that B attacks both A and C. How often has that placement been taken away?";
        let answer = "Twice: for AB, and for BC. It was counted only once, so we must {add it back} once.";
        WhyPage::new(words, question, answer).beside(figures::shape(1, &self.three, self))
    }

    fn triangles(&self) -> WhyPage {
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
        WhyPage::new(words, "Would that hold for kings?", answer).beside(figures::moves(self))
    }

    fn three_sum(&self) -> WhyPage {
        let words = format!(
            "Add back the paths. Put B anywhere, A on one of its d moves, and C on one of the other d−1:\n{}\n\n\
             Any of the three can be in the middle, and three names can be given in 6 ways:\n{}",
            self.term(&self.three, 2, "p₁″(1)"),
            self.total(&self.three),
        );
        let answer = "On a large board nearly all are peaceful: about N × N × N placements, over 6.";
        let figure = figures::shape(2, &self.three, self);
        WhyPage::new(words, "Why does it begin with the 6th power of n?", answer).beside(figure)
    }

    fn four(&self) -> WhyPage {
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
        WhyPage::new(words, "In how many ways can two pairs be chosen, and what shapes do they make?", answer)
    }

    fn signs(&self) -> WhyPage {
        let question = "What does a placement with four attacking pairs add?";
        WhyPage::new(SIGNS.to_owned(), question, "[1 − 4 + 6 − 4 + 1 = 0]")
    }

    fn shape(&self, index: usize) -> WhyPage {
        let (reason, working) = SHAPES[index];
        let words = format!("{reason}\n\n{}", self.term(&self.four, index, working));
        let (question, answer) = match index {
            0 => ("Which power of n does it begin with, and why?", "The 8th: each piece has about n² squares.".into()),
            _ => ("In how many ways can pairs be chosen to make this shape?", labellings(&self.four.terms[index])),
        };
        WhyPage::new(words, question, answer).beside(figures::shape(index, &self.four, self))
    }

    fn touching(&self) -> WhyPage {
        let words = format!(
            "The next shape is two edges that share no square, so we count those that do. The polynomial pE has a term \
             x to the power t for each edge that touches t edges, itself included:\n\n{}\n\n{}",
            self.polynomial(2),
            self.equation("pE′(1)", Survey::touching_edges),
        );
        let question = "Suppose that an edge joins squares with 2 and 6 moves. What is its t?";
        WhyPage::new(words, question, "[2 + 6 − 1 = 7]: both ends have counted the edge itself.")
    }

    fn neighbours(&self) -> WhyPage {
        let words = format!(
            "A longer path needs the neighbours' moves too. The polynomial p₂ has a term for each square, with a factor y \
             for each neighbour, marked with that neighbour's moves:\n\n{}",
            self.polynomial(1),
        );
        let answer = "p₁: a square with d neighbours then gives x to the power d.";
        WhyPage::new(words, "Put x for every y. What do you get?", answer)
    }

    fn rhombi(&self) -> WhyPage {
        let rhombi = &self.in_n.large().rhombi;
        let kinds = widgets::count(rhombi.len(), "kind");
        let words = format!("Four moves of one length that close up make a {{rhombus}}, of {kinds}:");
        let cycles = self.equation("cycles", Survey::cycles);
        let after = format!("A box of a × b fits in [(n − a + 1)(n − b + 1)] places. In all,\n{cycles}");
        let directions = self.in_n.large().p1.keys().last().map_or(0, |moves| moves / 2);
        let answer = format!("Moves lie in {directions} directions, and any two of those make one.");
        WhyPage::new(words, "Why are there just so many kinds?", answer).then(Block::Rhombi, after)
    }

    fn sum(&self) -> WhyPage {
        let words = self.survey.as_ref().map_or(String::new(), |survey| {
            let (sum, count) = (grouped(&self.four.sum(survey)), grouped(&self.four.count(survey)));
            format!("On {} these add up to [{sum}], and ÷ {} = {{{count}}}", survey.board, self.four.divisor)
        });
        let answer = match self.four.pieces.is_armies() {
            true => "By 4: each army's two names can be swapped.",
            false => "By 24: four names can be given in 4 × 3 × 2 ways.",
        };
        let page = WhyPage::new(String::new(), "The pieces still have names. What must the sum be divided by?", answer);
        WhyPage { blocks: Vec::new(), ..page }.then(Block::Terms, words)
    }

    fn formula(&self) -> Formula {
        self.in_n.formula(|survey| self.four.count(survey))
    }

    fn result(&self) -> WhyPage {
        let (formula, pieces) = (self.formula(), self.four.pieces.describe(self.piece));
        let (sum, from) = (signed_sum(&self.four), formula.valid_from);
        let words = format!("[{sum}]\n\nSo for {{n ≥ {from}}}, the number of ways to place {pieces} is");
        let value = self.put_in(&formula, |survey| self.four.count(survey)).trim_start().to_owned();
        let answer = "An attack takes away a piece's n² squares, and leaves it a few. So the first correction is two powers down.";
        WhyPage::new(words, "Why is there no term in the 7th power?", answer).then(Block::Fraction(formula), value)
    }

    fn small_boards(&self) -> WhyPage {
        let (formula, terms) = (self.formula(), self.four.terms.iter().filter(|term| term.factor != 0));
        let from = |term: &Term| {
            format!("{}:\u{a0}{}", term.shape.id, self.in_n.formula(|survey| self.four.value(term, survey)).valid_from)
        };
        let starts = terms.map(from).collect::<Vec<_>>().join("   ");
        let starts = format!("Each term holds once its shapes have room, from these n:\n[{starts}]");
        let last = formula.valid_from - 1;
        let Some(fit) = formula.through_smaller() else {
            return WhyPage::new(starts, "Are any boards too small for the formula?", "None: it holds from n = 1.");
        };
        let (gives, counts) = (grouped(&formula.at(last, last)), text::by_n(&formula.smaller));
        let words = format!(
            "{starts}\nAt n = {last} the formula gives {gives}, which is wrong. The true counts are:\n{counts}"
        );
        if last > 10 {
            let most = last - 1;
            let answer =
                format!("Yes, of degree {most} at most. But any {last} numbers have one, so it explains nothing.");
            return WhyPage::new(words, "Does some polynomial fit them?", answer);
        }
        let degree = fit.cases[0].degree();
        let name = if degree == 4 { "quartic".to_owned() } else { format!("polynomial of degree {degree}") };
        let (next, truth) = (grouped(&fit.at(0, last + 1)), grouped(&formula.at(0, last + 1)));
        let verdict = if next == truth { "By chance, yes:".to_owned() } else { format!("No: it gives {next}, not") };
        let answer = format!("{verdict} {truth}. Any {last} numbers lie on some such curve.");
        WhyPage::new(
            format!("{words}\nThey lie on this {name}:"),
            format!("Does it go on to n = {}?", last + 1),
            answer,
        )
        .then(Block::Fraction(fit), String::new())
    }

    fn misprints(&self) -> WhyPage {
        let Some(four) = Scheme::new(&Pieces::Exactly(4)) else { return self.result() };
        let (ways, board) = (four.terms[1].labellings.len(), Survey::new(self.piece, BoardSize::square(8)));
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
        WhyPage::new(words, "How could you catch the second without counting any cycles?", answer)
    }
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
