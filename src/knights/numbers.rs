//! Arithmetic that the methods share.

use num_bigint::BigInt;
use num_traits::{ToPrimitive, Zero};

/// The number of placements of each size, from no pieces up.
pub type Counts = Vec<BigInt>;

pub fn binomial(n: u128, k: u64) -> BigInt {
    let Some(rest) = n.checked_sub(k.into()) else { return BigInt::zero() };
    (0..rest.min(k.into()) as u64).fold(BigInt::from(1), |product, i| product * (n - u128::from(i)) / (i + 1))
}

pub fn factorial(n: u64) -> BigInt {
    (1..=n).map(BigInt::from).product()
}

/// For estimates: within a few per cent of the binomial itself, and minus infinity where that is 0.
pub fn ln_binomial(n: f64, k: f64) -> f64 {
    if k > n {
        return f64::NEG_INFINITY;
    }
    let k = k.min(n - k);
    if k <= 0.0 {
        return 0.0;
    }
    k * (n / k).ln() - (n - k) * (-k / n).ln_1p() - 0.5 * (std::f64::consts::TAU * k * (1.0 - k / n)).ln()
}

/// The logarithm to base 10 of a positive number of any length.
pub fn log10(number: &BigInt) -> f64 {
    let dropped = number.bits().saturating_sub(64);
    (number >> dropped).to_f64().unwrap_or(0.0).log10() + dropped as f64 * std::f64::consts::LOG10_2
}

/// The counts for two parts of a board that cannot attack each other, up to `limit` pieces.
pub fn multiply(left: &[BigInt], right: &[BigInt], limit: usize) -> Counts {
    let mut product = vec![BigInt::zero(); (left.len() + right.len() - 1).min(limit + 1)];
    for (start, factor) in left.iter().enumerate() {
        for (sum, other) in product.iter_mut().skip(start).zip(right) {
            *sum += factor * other;
        }
    }
    product
}

/// Newton's forward differences of values at equal steps. The value `t` steps on is the sum of each times C(t, i).
pub fn differences(mut values: Vec<BigInt>) -> Vec<BigInt> {
    for order in 1..values.len() {
        for i in (order..values.len()).rev() {
            values[i] = &values[i] - &values[i - 1];
        }
    }
    values
}

/// `2,688,240`.
pub fn grouped(number: &impl ToString) -> String {
    let text = number.to_string();
    let mut out = String::with_capacity(text.len() * 4 / 3 + 1);
    for (index, symbol) in text.char_indices() {
        out.push(symbol);
        let left = text.len() - index - 1;
        if left > 0 && left.is_multiple_of(3) && symbol != '-' {
            out.push(',');
        }
    }
    out
}
