//! Polynomials as text.

use std::collections::BTreeMap;

use num_bigint::BigInt;
use num_traits::{One, Signed, Zero};

use super::{Formula, InN, Polynomial, Survey, grouped};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Script {
    /// With powers raised and indices lowered.
    Unicode,
    /// With `^`.
    Ascii,
    /// The same for other programs, with no commas in numbers.
    Bare,
    Latex,
}

impl Script {
    fn power(self, base: &str, power: u64) -> String {
        match (power, self) {
            (0, _) => String::new(),
            (1, _) => base.to_owned(),
            (_, Self::Ascii | Self::Bare) => format!("{base}^{power}"),
            (_, Self::Latex) => format!("{base}^{{{power}}}"),
            _ => base.to_owned() + &respell(power, ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹']),
        }
    }

    fn indexed(self, base: &str, index: u64) -> String {
        match self {
            Self::Unicode => base.to_owned() + &respell(index, ['₀', '₁', '₂', '₃', '₄', '₅', '₆', '₇', '₈', '₉']),
            _ => format!("{base}{index}"),
        }
    }

    fn product(self, factors: impl IntoIterator<Item = String>) -> String {
        let factors: Vec<String> = factors.into_iter().filter(|factor| !factor.is_empty()).collect();
        factors.join(if matches!(self, Self::Ascii | Self::Bare) { "*" } else { "" })
    }

    fn number(self, number: &BigInt) -> String {
        if matches!(self, Self::Bare | Self::Latex) { number.to_string() } else { grouped(number) }
    }

    /// Each term but the first begins with its sign, so that a line can break between any two.
    fn sum(self, terms: impl Iterator<Item = (BigInt, String)>) -> Vec<String> {
        let minus = if self == Self::Unicode { "−" } else { "-" };
        let mut written: Vec<String> = Vec::new();
        for (factor, powers) in terms.filter(|(factor, _)| !factor.is_zero()) {
            let (plus, gap) = if written.is_empty() { ("", "") } else { ("+", " ") };
            let size =
                if factor.abs().is_one() && !powers.is_empty() { String::new() } else { self.number(&factor.abs()) };
            written.push(format!("{}{gap}{size}{powers}", if factor.is_negative() { minus } else { plus }));
        }
        if written.is_empty() { vec!["0".to_owned()] } else { written }
    }
}

fn respell(number: u64, digits: [char; 10]) -> String {
    number.to_string().bytes().map(|digit| digits[usize::from(digit - b'0')]).collect()
}

impl Polynomial {
    pub fn written(&self, script: Script) -> Vec<String> {
        let powers = |m: u32, n: u32| script.product([script.power("m", m.into()), script.power("n", n.into())]);
        script.sum(self.terms().into_iter().map(|(m, n, factor)| (factor.clone(), powers(m, n))))
    }
}

impl Formula {
    /// The highest power of n whose coefficient is not the same in every case.
    fn varying(&self) -> Option<u32> {
        let differs =
            |powers: &&(u32, u32)| self.cases.iter().any(|case| case.0.get(powers) != self.cases[0].0.get(powers));
        self.cases.iter().flat_map(|case| case.0.keys()).filter(differs).map(|powers| powers.1).max()
    }

    /// The terms of the numerator. Those that vary with the case are written as r.
    pub fn terms(&self, script: Script) -> Vec<String> {
        let varying = self.varying();
        let common: Polynomial =
            self.cases[0].0.clone().into_iter().filter(|(powers, _)| Some(powers.1) > varying).collect();
        common.written(script).into_iter().chain(varying.map(|_| "+ r".to_owned())).collect()
    }

    /// The terms of r, for each remainder of n by the period. Empty if there is but one case.
    pub fn remainders(&self, script: Script) -> Vec<Vec<String>> {
        let Some(varying) = self.varying() else { return Vec::new() };
        let low = |case: &Polynomial| {
            case.0.clone().into_iter().filter(|(powers, _)| powers.1 <= varying).collect::<Polynomial>()
        };
        self.cases.iter().map(|case| low(case).written(script)).collect()
    }

    /// All of it, to print or to copy.
    pub fn written(&self, script: Script) -> String {
        let (numerator, denominator) = (self.terms(script).join(" "), script.number(&self.denominator));
        let (period, latex) = (self.cases.len(), script == Script::Latex);
        let case = |(remainder, terms): (usize, Vec<String>)| match latex {
            true => format!("\n  {} & n \\equiv {remainder} \\pmod{{{period}}} \\\\", terms.join(" ")),
            false => format!("\n  r = {} if n mod {period} = {remainder}", terms.join(" ")),
        };
        let cases: String = self.remainders(script).into_iter().enumerate().map(case).collect();
        let fraction = match latex {
            _ if self.denominator.is_one() => numerator,
            true => format!("\\frac{{{numerator}}}{{{denominator}}}"),
            false => format!("({numerator}) / {denominator}"),
        };
        if latex && period > 1 {
            format!("{fraction}, \\quad r = \\begin{{cases}}{cases}\n\\end{{cases}}")
        } else {
            fraction + &cases
        }
    }
}

/// One of the polynomials p1, p2 and pE: where a survey keeps its coefficients, and how its powers are written.
struct SurveyPolynomial<K>(fn(&Survey) -> &BTreeMap<K, u128>, fn(&K, Script) -> String);

const P1: SurveyPolynomial<u64> = SurveyPolynomial(|survey| &survey.p1, |&power, script| script.power("x", power));
const PE: SurveyPolynomial<u64> = SurveyPolynomial(|survey| &survey.pe, P1.1);
const P2: SurveyPolynomial<Vec<u64>> = SurveyPolynomial(
    |survey| &survey.p2,
    |degrees, script| {
        script
            .product(degrees.chunk_by(u64::eq).map(|run| script.power(&script.indexed("y", run[0]), run.len() as u64)))
    },
);

impl<K: Ord> SurveyPolynomial<K> {
    fn on_board(&self, survey: &Survey, script: Script) -> Vec<String> {
        script.sum(self.0(survey).iter().map(|(key, &factor)| (factor.into(), self.1(key, script))))
    }

    /// With the least n from which every coefficient is right.
    fn in_n(&self, in_n: &InN, script: Script) -> (Vec<String>, u64) {
        let (mut terms, keys) = (Vec::new(), self.0(in_n.large()));
        let others = in_n.formula(|survey| self.0(survey).keys().filter(|key| !keys.contains_key(key)).count());
        let mut from = others.valid_from;
        for key in keys.keys() {
            let factor = in_n.formula(|survey| self.0(survey).get(key).copied().unwrap_or(0));
            from = from.max(factor.valid_from);
            let (written, powers) = (factor.written(script), self.1(key, script));
            terms.push(match factor.cases[0].degree() {
                0 => (factor.at(0, 0), powers),
                _ => (BigInt::one(), format!("({written}){powers}")),
            });
        }
        (script.sum(terms.into_iter()), from)
    }
}

impl Survey {
    /// The terms of p1, p2 and pE.
    pub fn polynomials(&self, script: Script) -> [Vec<String>; 3] {
        [P1.on_board(self, script), P2.on_board(self, script), PE.on_board(self, script)]
    }
}

impl InN {
    /// The terms of p1, p2 and pE, each with the least n from which it holds.
    pub fn polynomials(&self, script: Script) -> [(Vec<String>, u64); 3] {
        [P1.in_n(self, script), P2.in_n(self, script), PE.in_n(self, script)]
    }
}
