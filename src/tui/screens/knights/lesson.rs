//! The words of the derivation, with this board's numbers in them. See `text::marked` for the brackets.

use super::text::{self, counted};
use crate::knights::{Derivation, Piece, Question, Term, grouped};
use crate::tui::theme::Theme;

pub const NAMES: [char; 4] = ['A', 'B', 'C', 'D'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Idea,
    Signs,
    Triangles,
    Degrees,
    Rhombi,
    /// By its place among the terms.
    Shape(usize),
    Sum,
}

impl Page {
    pub const ALL: [Self; 13] = {
        use Page::*;
        [
            Idea,
            Signs,
            Triangles,
            Shape(0),
            Degrees,
            Shape(1),
            Shape(2),
            Shape(3),
            Shape(4),
            Shape(5),
            Rhombi,
            Shape(6),
            Sum,
        ]
    };
}

pub fn title(page: Page, derivation: &Derivation) -> String {
    match page {
        Page::Idea => "Count all, then correct".into(),
        Page::Signs => "Why the signs alternate".into(),
        Page::Triangles => "There are no triangles".into(),
        Page::Degrees => "Moves from each square".into(),
        Page::Rhombi => "Finding the 4-cycles".into(),
        Page::Shape(term) => text::capitalised(derivation.terms[term].shape.name),
        Page::Sum => "Adding it up".into(),
    }
}

pub fn words(page: Page, derivation: &Derivation, theme: &Theme) -> String {
    let [p1, p2, pe] = derivation.polynomials(text::script(theme)).map(|terms| text::sum(&terms));
    match page {
        Page::Idea => idea(derivation),
        Page::Signs => SIGNS.to_owned(),
        Page::Triangles => triangles(&derivation.question),
        Page::Degrees => degrees(derivation, &p1),
        Page::Rhombi => rhombi(derivation),
        Page::Shape(index) => {
            let term = &derivation.terms[index];
            let (reason, working) = shape(index, derivation);
            let polynomial = match index {
                3 => format!(
                    "\n\npE has a term x to the power t for each edge that touches t edges, itself included, so pE′(1) adds up every t:\n[pE = {pe}]"
                ),
                5 => format!(
                    "\n\np₂ holds all that this needs. It has a term for each square, with a factor y for each neighbour, marked with that neighbour's moves:\n[p₂ = {p2}]"
                ),
                _ => String::new(),
            };
            let (id, value) = (term.shape.id, grouped(&term.value));
            format!("{reason}\n\n[{id} = {working} =]\u{a0}{{{value}}}\n\n{}{polynomial}", labellings(term))
        }
        Page::Sum => String::new(),
    }
}

fn idea(derivation: &Derivation) -> String {
    let (question, divisor) = (&derivation.question, derivation.divisor);
    let (pieces, all) = (question.piece.plural(), grouped(&derivation.terms[0].value));
    let (naming, pairs) = if question.pieces.is_armies() {
        (
            format!("Call one army's {pieces} A and C, and the other's B and D."),
            "four pairs that must not attack: AB, AD, BC and CD",
        )
    } else {
        (format!("Call the {pieces} A, B, C and D."), "six pairs that must not attack: AB, AC, AD, BC, BD and CD")
    };
    format!(
        "Peaceful placements are hard to count head on. Placements where {{one chosen pair attacks}} are easy. \
         So we count everything, and take away the bad ones.\n\n\
         {naming} Ignoring attacks, they can be placed in [{all}] ways. There are {pairs}.\n\n\
         For each pair, {{take away}} the placements where it attacks. But a placement with two attacking pairs has \
         now been taken away twice, so {{add back}} those where any two chosen pairs attack. That overdoes it for three \
         pairs, so take those away, and so on. This is {{inclusion-exclusion}}.\n\n\
         At the end we rub out the names. Each placement was counted once for each way to name its pieces, so we divide \
         by [{divisor}]."
    )
}

const SIGNS: &str = "Follow one placement through the sum. It is counted once for every choice among its attacking \
    pairs: added if the choice has an even number of pairs, and taken away if odd.\n\n\
    If no pair attacks, only the empty choice counts it: [1]\n\
    If only AB attacks, the choice AB takes it away: [1 − 1 = 0]\n\
    If AB and CD attack: none, each alone, then both: [1 − 2 + 1 = 0]\n\
    If three pairs attack: [1 − 3 + 3 − 1 = 0]\n\n\
    It always cancels: putting one fixed pair in or out matches each even choice with an odd one. So {only the \
    peaceful placements are left}, once each.\n\n\
    Draw a chosen pair as a line, called an {edge}. Choices that make the same {shape} have the same count, so we \
    count each shape once, and multiply.";

fn triangles(question: &Question) -> String {
    let piece = question.piece.name();
    let (change, kind) = match question.piece.keeps_colour() {
        true => ("from an odd row to an even one, or back", "kind of row"),
        false => ("from a light square to a dark one, or back", "colour"),
    };
    let armies = if question.pieces.is_armies() { " With two armies the star drops out too." } else { "" };
    format!(
        "A {piece} always moves {change}.\n\n\
         So if A attacks B, and B attacks C, then A and C stand on the {{same {kind}}}, and cannot attack each other. \
         Three {} never form a triangle.\n\n\
         That saves much work. Of the 11 shapes that edges can make among four pieces, 4 hold a triangle, and count \
         nothing. The other {{7}} follow, a page each.{armies}",
        question.piece.plural()
    )
}

fn degrees(derivation: &Derivation, p1: &str) -> String {
    let (degree, squares) = derivation.p1.first_key_value().map_or((0, 0), |(&degree, &squares)| (degree, squares));
    let [first, second, third] = [1, 2, 3].map(|order| grouped(&derivation.p1_derivative(order)));
    format!(
        "Write d for a square's number of moves. The polynomial p₁ is a tally of them: its first term says that {} {} {}.\n\n\
         [p₁ = {p1}]\n\n\
         Its derivatives at x = 1 are the sums that we need, over all squares:\n\n\
         [p₁′(1)] = sum of d = {{{first}}}\n\
         [p₁″(1)] = sum of d(d−1) = {{{second}}}\n\
         [p₁‴(1)] = sum of d(d−1)(d−2) = {{{third}}}",
        counted(squares, "square"),
        if squares == 1 { "has" } else { "have" },
        counted(degree, "move"),
    )
}

fn rhombi(derivation: &Derivation) -> String {
    let Question { piece, board, .. } = derivation.question;
    let formula = match piece {
        Piece::Knight => {
            " For n × n with n ≥ 4, the four square boxes and the two oblong ones give \
             this many:\n[4(n−3)² + 2(n−2)(n−4) = 2(3n² − 18n + 26)]"
        }
        _ => "",
    };
    format!(
        "Every {} move has the same length, so four that close up make a {{rhombus}}. Any two directions of move make \
         one, which gives {}:\n\n\
         A box of a rows and b columns fits in [({} − a + 1)({} − b + 1)] places, or none if it is too large. In all, \
         that is {{{}}}.{formula}",
        piece.name(),
        counted(derivation.rhombi.len(), "kind"),
        grouped(&board.rows),
        grouped(&board.cols),
        counted(derivation.cycles(), "cycle"),
    )
}

/// Why a term is what it is, and the working.
fn shape(term: usize, derivation: &Derivation) -> (String, String) {
    let squares = derivation.question.board.squares();
    let [n, n1, n2, n3] = [0, 1, 2, 3].map(|taken| grouped(&squares.saturating_sub(taken)));
    let [first, second] = [1, 2].map(|order| grouped(&derivation.p1_derivative(order)));
    let (edges, touching) = (grouped(&derivation.edges), grouped(&derivation.touching_edges()));
    let (reason, working) = match term {
        0 => (
            "Choose no pair, so that every placement counts. A has any of the N squares, B any that is left, and so on.",
            format!("N(N−1)(N−2)(N−3) = {n} × {n1} × {n2} × {n3}"),
        ),
        1 => (
            "A attacks B. Put A anywhere, and B on one of its d moves: over all squares that makes p₁′(1) ways. C and D \
             take any squares that are left. They may attack too: we ask only that {at least} this pair does.",
            format!("p₁′(1)(N−2)(N−3) = {first} × {n2} × {n3}"),
        ),
        2 => (
            "B attacks both A and C. Put B anywhere, A on one of its d moves, and C on one of the other d−1: that makes \
             p₁″(1) ways. D takes any square that is left.",
            format!("p₁″(1)(N−3) = {second} × {n3}"),
        ),
        3 => (
            "A attacks B, and C attacks D. The board has e edges, or pairs of squares a move apart. Choose one for AB \
             and one for CD, and drop the choices where they touch or are the same: there are pE′(1) of those. Each \
             pair can then stand either way round.",
            format!("4(e² − pE′(1)) = 4 × ({edges}² − {touching})"),
        ),
        4 => (
            "A attacks all three others. Put A anywhere, B on one of its d moves, C on one of the other d−1, and D on \
             one of the remaining d−2.",
            "p₁‴(1)".to_owned(),
        ),
        5 => (
            "A attacks B, B attacks C, and C attacks D. Put B and C on an edge, either way round. A takes one of B's \
             other moves, and D one of C's. A and D cannot land on one square, for that would be a triangle.",
            format!("2 × sum over edges of (d(B)−1)(d(C)−1) = 2 × {}", grouped(&(&derivation.terms[5].value / 2))),
        ),
        _ => (
            "The path closes: D attacks A as well. Choose one of the cycles from the page before. A takes any of its 4 \
             corners, and B, C and D follow round in either of 2 directions.",
            format!("8 × cycles = 8 × {}", grouped(&derivation.cycles())),
        ),
    };
    (reason.to_owned(), working)
}

fn labellings(term: &Term) -> String {
    let name = |pairs: &Vec<(usize, usize)>| {
        pairs.iter().map(|&(a, b)| format!("{}{}", NAMES[a], NAMES[b])).collect::<Vec<_>>().join("+")
    };
    let list = term.labellings.iter().map(name).collect::<Vec<_>>().join(", ");
    let (ways, edges) = (term.labellings.len(), term.shape.pairs.len());
    let (parity, verb) = if term.factor < 0 { ("odd", "take it away") } else { ("even", "add it") };
    let times = if ways == 1 { "once".to_owned() } else { format!("{ways} times") };
    match (ways, edges) {
        (_, 0) => "The sum starts from this: we {add it once}.".to_owned(),
        (0, _) => "With armies of two, no piece has three foes, so this shape is {left out}.".to_owned(),
        _ => format!(
            "The pairs can be chosen in {}: {list}. With an {parity} number of edges, we {{{verb} {times}}}.",
            counted(ways, "way")
        ),
    }
}
