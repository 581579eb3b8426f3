//! Polynomials in m and n with whole coefficients.

use std::collections::BTreeMap;

use num_bigint::BigInt;
use num_traits::Zero;

use super::numbers::{differences, factorial};

/// By the power of m and the power of n. No coefficient is 0.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Polynomial(pub(super) BTreeMap<(u32, u32), BigInt>);

impl FromIterator<((u32, u32), BigInt)> for Polynomial {
    fn from_iter<I: IntoIterator<Item = ((u32, u32), BigInt)>>(terms: I) -> Self {
        Self(terms.into_iter().filter(|(_, factor)| !factor.is_zero()).collect())
    }
}

impl Polynomial {
    /// The powers of m and n with their coefficient, from the highest degree down.
    pub fn terms(&self) -> Vec<(u32, u32, &BigInt)> {
        let mut terms: Vec<_> = self.0.iter().map(|(&(m, n), factor)| (m, n, factor)).collect();
        terms.sort_by_key(|&(m, n, _)| std::cmp::Reverse((m + n, m)));
        terms
    }

    /// The highest power of n.
    pub fn degree(&self) -> u32 {
        self.0.keys().map(|powers| powers.1).max().unwrap_or(0)
    }

    /// Of a polynomial in n alone, from the highest power down.
    pub fn coefficients(&self) -> Vec<BigInt> {
        (0..=self.degree()).rev().map(|power| self.0.get(&(0, power)).cloned().unwrap_or_default()).collect()
    }

    pub fn at(&self, m: u64, n: u64) -> BigInt {
        let power = |base: u64, exponent: u32| BigInt::from(base).pow(exponent);
        self.0.iter().map(|(powers, factor)| factor * power(m, powers.0) * power(n, powers.1)).sum()
    }
}

/// What [`interpolate`] multiplies by, to keep all whole.
pub fn scale(degree: usize, step: u64) -> BigInt {
    factorial(degree as u64) * BigInt::from(step).pow(degree as u32)
}

/// The coefficients from the constant up, times the [`scale`], of the polynomial with these values at equal steps.
pub fn interpolate(first: u64, step: u64, values: Vec<BigInt>) -> Vec<BigInt> {
    // Horner's rule on Newton's form.
    let (mut coefficients, mut scale) = (Vec::<BigInt>::new(), BigInt::from(1));
    for (order, difference) in differences(values).into_iter().enumerate().rev() {
        coefficients.push(difference * &scale);
        for place in (1..coefficients.len()).rev() {
            let carried = &coefficients[place - 1] * (first + step * order as u64);
            coefficients[place] -= carried;
        }
        scale *= step * order as u64;
    }
    coefficients.reverse();
    coefficients
}
