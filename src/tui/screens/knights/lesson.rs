//! What the pages of the derivation are made of: blocks, and equations whose every polynomial and number is computed.

use num_bigint::BigInt;

use super::*;
use crate::knights::{BoardSize, Formula, InN, Piece, Pieces, Scheme, Survey, Term, grouped};

pub const NAMES: [char; 4] = ['A', 'B', 'C', 'D'];

pub enum Block {
    Words(String),
    Fraction(Formula),
    Rhombi,
    Terms,
}

pub struct WhyPage {
    /// Stands beside the blocks.
    pub figure: Vec<Line<'static>>,
    pub blocks: Vec<Block>,
    pub question: String,
    pub answer: String,
}

impl WhyPage {
    pub fn new(words: String, question: impl Into<String>, answer: impl Into<String>) -> Self {
        Self { figure: Vec::new(), blocks: vec![Block::Words(words)], question: question.into(), answer: answer.into() }
    }

    pub fn beside(self, figure: Vec<Line<'static>>) -> Self {
        Self { figure, ..self }
    }

    /// Goes on with a picture or a table, and then with more words if there are any.
    pub fn then(mut self, block: Block, words: String) -> Self {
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
    pub two: Scheme,
    pub three: Scheme,
    /// Or two armies of two.
    pub four: Scheme,
}

impl<'a> Lesson<'a> {
    pub fn new(in_n: &'a InN, four: &Pieces, survey: Option<Survey>, theme: &'a Theme) -> Option<Self> {
        let [two, three] = [2, 3].map(|count| Scheme::new(&Pieces::Exactly(count)));
        let (piece, four) = (in_n.large().piece, Scheme::new(four)?);
        Some(Self { piece, in_n, survey, theme, two: two?, three: three?, four })
    }

    /// `left = polynomial`, where it holds from, and its value on the board that has been put in.
    pub fn equation<T: Into<BigInt>>(&self, left: &str, figure: impl Fn(&Survey) -> T) -> String {
        let formula = self.in_n.formula(&figure);
        let mut terms = text::sum(&formula.terms(text::script(self.theme)));
        if formula.denominator != BigInt::from(1) {
            terms = format!("({terms})\u{a0}/\u{a0}{}", formula.denominator);
        }
        format!("[{left} =\u{a0}{terms}]{}{}", holds(formula.valid_from), self.put_in(&formula, figure))
    }

    pub fn put_in<T: Into<BigInt>>(&self, formula: &Formula, figure: impl Fn(&Survey) -> T) -> String {
        let Some(survey) = &self.survey else { return String::new() };
        let (BoardSize { rows, cols }, value) = (survey.board, grouped(&figure(survey).into()));
        match rows == cols {
            true if rows >= formula.valid_from => format!("\nAt n = {rows} that is {{{value}}}."),
            true => format!("\nn = {rows} is too small for that: the true figure is {{{value}}}."),
            false => format!("\nOn {rows} × {cols}, the same count gives {{{value}}}."),
        }
    }

    /// p1, p2 or pE, by its place among them.
    pub fn polynomial(&self, index: usize) -> String {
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

    pub fn term(&self, scheme: &Scheme, index: usize, working: &str) -> String {
        let term = &scheme.terms[index];
        self.equation(&format!("{} = {working}", term.shape.id), |survey| scheme.value(term, survey))
    }

    pub fn total(&self, scheme: &Scheme) -> String {
        self.equation(&signed_sum(scheme), |survey| scheme.count(survey))
    }
}

fn holds(from: u64) -> String {
    if from > 1 { format!(" for\u{a0}n\u{a0}≥\u{a0}{from}") } else { String::new() }
}

/// `(S − 3a_1 + 3a_21) / 6`.
pub fn signed_sum(scheme: &Scheme) -> String {
    let written = |term: &Term| {
        let size = if term.factor.abs() == 1 { String::new() } else { term.factor.abs().to_string() };
        format!(" {} {size}{}", if term.factor < 0 { '−' } else { '+' }, term.shape.id)
    };
    let terms: String = scheme.terms[1..].iter().filter(|term| term.factor != 0).map(written).collect();
    format!("(S{terms}) / {}", scheme.divisor)
}
