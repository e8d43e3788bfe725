//! Weights are shown as the user typed them, and their sums in the same style.

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::Signed;

pub(crate) struct Weights<'a> {
    /// One for each place.
    pub values: Vec<BigRational>,
    /// Empty for a prover's weights. It may leave out the margin at each end.
    typed: &'a [String],
    /// The most digits that were typed after a decimal point.
    decimals: usize,
}

impl<'a> Weights<'a> {
    pub fn read(written: &[String], typed: &'a [String]) -> Self {
        let values = written.iter().map(|text| text.parse().unwrap_or_default()).collect();
        let decimals = typed.iter().filter_map(|text| Some(text.split_once('.')?.1.len())).max();
        Self { values, typed, decimals: decimals.unwrap_or(0) }
    }

    pub fn text(&self, place: usize) -> String {
        let margin = (self.values.len() - self.typed.len()) / 2;
        let typed = place.checked_sub(margin).and_then(|index| self.typed.get(index));
        typed.cloned().unwrap_or_else(|| self.in_style(&self.values[place]))
    }

    /// A decimal if the typed decimals are enough to give it exactly, and otherwise a fraction.
    pub fn in_style(&self, value: &BigRational) -> String {
        let scaled = value.abs() * num_traits::pow(BigInt::from(10), self.decimals);
        if value.is_integer() || !scaled.is_integer() {
            return value.to_string();
        }
        let digits = scaled.to_string();
        let padded = "0".repeat((self.decimals + 1).saturating_sub(digits.len())) + &digits;
        let (whole, part) = padded.split_at(padded.len() - self.decimals);
        let sign = if value.is_negative() { "-" } else { "" };
        format!("{sign}{whole}.{}", part.trim_end_matches('0'))
    }
}
