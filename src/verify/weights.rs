//! Weight (pagoda) functions: no move raises the sum, so a heavier goal is out of reach.

use num_bigint::BigInt;
use num_integer::Integer;
use num_rational::BigRational;
use num_traits::{One, Signed};

use super::watch::for_each_move;
use super::{Flaw, Goals, Watch};
use crate::puzzle::{Bits, Placement, Puzzle};

/// Enough for Fibonacci weights on the longest drawn board.
const MAX_NUMBER_LENGTH: usize = 1000;
/// Unrelated denominators would make every sum as long as the whole file.
const MAX_DENOMINATOR_BITS: usize = 256;
/// What a weight takes as a fraction and then scaled, beside its digits.
const BYTES_A_WEIGHT: usize = 224;

/// Weights times their common denominator, which changes no comparison of sums.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Scaled(pub Vec<BigInt>);

pub(super) fn rule_out(
    puzzle: &Puzzle,
    weights: &Scaled,
    goals: &mut Goals,
    watch: &Watch<'_>,
) -> Result<(), Flaw> {
    weights.require_pagoda(puzzle, watch)?;
    let start = weights.sum(puzzle.start.bits());
    if let Goals::Finishes(open) = goals {
        open.retain(|place| weights.0[place.0] <= start);
    } else if goals.lightest(&weights.0).is_none_or(|goal| goal > start) {
        *goals = Goals::NONE;
    }
    Ok(())
}

impl Scaled {
    pub fn read(puzzle: &Puzzle, written: &[String], watch: &Watch<'_>) -> Result<Self, Flaw> {
        Flaw::require_length("weights", written.len(), puzzle.places())?;
        watch.need(written.iter().map(|text| BYTES_A_WEIGHT + text.len()).sum())?;
        let mut fractions: Vec<BigRational> = Vec::new();
        let mut scale = BigInt::one();
        for (index, text) in written.iter().enumerate() {
            watch.spend(16 * text.len() as u64)?;
            let fraction = read_fraction(text).ok_or(Flaw::Number(index + 1))?;
            if !fraction.is_integer() {
                scale = scale.lcm(fraction.denom());
            }
            if scale.bits() > MAX_DENOMINATOR_BITS as u64 {
                let what = "bits in the common denominator";
                return Err(Flaw::TooMany { what, limit: MAX_DENOMINATOR_BITS });
            }
            fractions.push(fraction);
        }
        let mut scaled = Vec::new();
        for fraction in fractions {
            scaled.push(fraction.numer() * (&scale / fraction.denom()));
        }
        Ok(Self(scaled))
    }

    pub fn sum(&self, bits: &Bits) -> BigInt {
        bits.iter_ones().map(|place| &self.0[place]).sum()
    }

    /// What a move adds to the sum.
    pub fn gain(&self, placement: Placement) -> BigInt {
        let mut gain = BigInt::ZERO;
        for (place, sign) in placement.vector() {
            if sign > 0 {
                gain += &self.0[place];
            } else {
                gain -= &self.0[place];
            }
        }
        gain
    }

    pub fn require_pagoda(&self, puzzle: &Puzzle, watch: &Watch<'_>) -> Result<(), Flaw> {
        for_each_move(puzzle, watch, |placement| {
            if self.gain(placement).is_positive() {
                return Err(Flaw::WeightsRise(puzzle.name(&placement)));
            }
            Ok(())
        })
    }
}

/// Reads `5` or `-1/3`, and nothing looser.
fn read_fraction(text: &str) -> Option<BigRational> {
    let unsigned = text.strip_prefix('-').unwrap_or(text);
    let is_plain = unsigned.bytes().all(|byte| byte.is_ascii_digit() || byte == b'/');
    if is_plain && text.len() <= MAX_NUMBER_LENGTH { text.parse().ok() } else { None }
}
