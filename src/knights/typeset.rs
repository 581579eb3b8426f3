//! Polynomials as text.

use num_bigint::BigInt;
use num_traits::{One, Signed, Zero};

use super::{Derivation, Formula, grouped};

/// Whether powers are raised and indices lowered, or written with `^` and `_`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Script {
    Unicode,
    Ascii,
}

impl Script {
    fn power(self, base: &str, power: u64) -> String {
        match (power, self) {
            (0, _) => String::new(),
            (1, _) => base.to_owned(),
            (_, Self::Ascii) => format!("{base}^{power}"),
            _ => base.to_owned() + &respell(power, ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹']),
        }
    }

    fn indexed(self, base: &str, index: u64) -> String {
        match self {
            Self::Ascii => format!("{base}{index}"),
            Self::Unicode => base.to_owned() + &respell(index, ['₀', '₁', '₂', '₃', '₄', '₅', '₆', '₇', '₈', '₉']),
        }
    }

    /// Each term but the first begins with its sign, so that a line can break between any two.
    fn sum(self, terms: impl Iterator<Item = (BigInt, String)>) -> Vec<String> {
        let minus = if self == Self::Ascii { "- " } else { "− " };
        let mut written: Vec<String> = Vec::new();
        for (factor, powers) in terms.filter(|(factor, _)| !factor.is_zero()) {
            let plus = if written.is_empty() { "" } else { "+ " };
            let size = if factor.abs().is_one() && !powers.is_empty() { String::new() } else { grouped(&factor.abs()) };
            written.push(format!("{}{size}{powers}", if factor.is_negative() { minus } else { plus }));
        }
        if written.is_empty() { vec!["0".to_owned()] } else { written }
    }
}

fn respell(number: u64, digits: [char; 10]) -> String {
    number.to_string().bytes().map(|digit| digits[usize::from(digit - b'0')]).collect()
}

impl Formula {
    /// The terms of the numerator.
    pub fn terms(&self, script: Script) -> Vec<String> {
        let powers = (0..self.numerator.len() as u64).rev().map(|power| script.power("n", power));
        script.sum(self.numerator.iter().cloned().zip(powers))
    }
}

impl Derivation {
    /// The terms of p1, p2 and pE.
    pub fn polynomials(&self, script: Script) -> [Vec<String>; 3] {
        let in_x = |(&power, &factor): (&u64, &u128)| (BigInt::from(factor), script.power("x", power));
        let in_y = |(degrees, &factor): (&Vec<u64>, &u128)| {
            let power = |run: &[u64]| script.power(&script.indexed("y", run[0]), run.len() as u64);
            let powers: Vec<String> = degrees.chunk_by(u64::eq).map(power).collect();
            (BigInt::from(factor), powers.join(if script == Script::Ascii { "*" } else { "" }))
        };
        let mut p2: Vec<_> = self.p2.iter().collect();
        p2.sort_by_key(|(degrees, _)| degrees.len());
        [
            script.sum(self.p1.iter().map(in_x)),
            script.sum(p2.into_iter().map(in_y)),
            script.sum(self.pe.iter().map(in_x)),
        ]
    }
}
