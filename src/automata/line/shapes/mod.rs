//! The theorem of the shapes: every solvable line is one of five, or a mirror image.
//!
//! Cut a line into pairs of cells from its first peg. Each shape is then a few runs of equal
//! pairs, some of any length. `table` proves that reverse moves never lead out of the shapes,
//! `language` that they are exactly what the proved automaton accepts, and `culprit` finds the
//! stretch of an unsolvable line that none of them has. The list is a shorter form of the
//! expression of Moore and Eppstein.

mod culprit;
mod language;
mod reading;
mod table;
mod word;

pub(crate) use culprit::{Contradiction, Culprit};
pub(crate) use reading::Reading;
pub(crate) use table::{Bound, Place, Row};
pub(crate) use word::{Linear, Word};

use word::{EXPONENTS, Pair, Run};

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Shape {
    pub name: char,
    runs: &'static [Run],
    /// Where its last peg can stand, counting from 0 at its first peg.
    pub finishes: &'static [Linear],
}

const fn once(pair: Pair) -> Run {
    Run { pair, count: Linear::constant(1) }
}

const fn power(pair: Pair, exponent: usize) -> Run {
    Run { pair, count: Linear::exponent(exponent) }
}

const FINISHES: [Linear; 2] =
    [Linear { constant: 1, factors: [2, 0, 0] }, Linear { constant: 4, factors: [2, 0, 0] }];

pub(crate) static SHAPES: [Shape; 5] = [
    Shape { name: 'A', runs: &[once(0b10)], finishes: &[Linear::constant(0)] },
    Shape {
        name: 'B',
        runs: &[once(0b11)],
        finishes: &[Linear::constant(-1), Linear::constant(2)],
    },
    Shape {
        name: 'C',
        runs: &[once(0b11), power(0b01, 0), power(0b11, 1), once(0b01)],
        finishes: &FINISHES,
    },
    Shape {
        name: 'D',
        runs: &[once(0b11), power(0b01, 0), power(0b11, 1), once(0b00), power(0b10, 2), once(0b11)],
        finishes: &FINISHES,
    },
    Shape {
        name: 'E',
        runs: &[
            once(0b11),
            power(0b01, 0),
            power(0b11, 1),
            once(0b10),
            once(0b11),
            power(0b10, 2),
            once(0b11),
        ],
        finishes: &FINISHES,
    },
];

/// A shape with values for its exponents.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Instance {
    pub shape: &'static Shape,
    pub is_mirrored: bool,
    exponents: [Linear; EXPONENTS],
}

impl Shape {
    pub fn word(&self) -> Word {
        Word(self.runs.to_vec())
    }

    /// How many exponents it has.
    pub fn exponents(&self) -> usize {
        self.runs.iter().filter(|run| !run.count.is_constant()).count()
    }
}

impl Instance {
    /// Every way in which the word is a shape, where the exponents are at least `least`.
    pub fn all_of(word: &Word, least: [i64; EXPONENTS]) -> Vec<Self> {
        let mut found = Vec::new();
        for (is_mirrored, word) in [(false, word.clone()), (true, word.mirrored())] {
            for shape in &SHAPES {
                for exponents in word.fits(shape.runs, least) {
                    found.push(Self { shape, is_mirrored, exponents });
                }
            }
        }
        found
    }

    pub fn exponents(&self) -> &[Linear] {
        &self.exponents[..self.shape.exponents()]
    }

    /// Where the last peg can stand, counting from 0 at the leftmost peg, in rising order.
    pub fn finishes(&self) -> Vec<Linear> {
        let at = |count: &Linear| count.substituted(&self.exponents);
        let finishes = self.shape.finishes.iter().map(at);
        if !self.is_mirrored {
            return finishes.collect();
        }
        let pairs = self.shape.runs.iter().fold(Linear::ZERO, |sum, run| sum + at(&run.count));
        finishes.rev().map(|finish| pairs * 2 - Linear::constant(1) - finish).collect()
    }
}

/// The table of reverse moves, once it has been checked to prove the theorem.
pub(crate) fn theorem() -> Result<Vec<Row>, String> {
    language::require_solvable_lines()?;
    table::rows()
}
