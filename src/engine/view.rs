//! Bitboards whose width is not in their type, so that the code which reads them is compiled once.

use crate::puzzle::{Position, Puzzle};

/// The words of a bitboard.
#[derive(Clone, Copy)]
pub(crate) struct View<'a>(pub &'a [u64]);

impl<'a> View<'a> {
    pub fn position(self, puzzle: &Puzzle) -> Position {
        Position::from_words(self.0, puzzle.places(), puzzle.kinds())
    }

    #[inline]
    pub fn holds(self, place: usize) -> bool {
        self.0[place / 64] >> (place % 64) & 1 == 1
    }

    #[inline]
    pub fn pegs(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline]
    pub fn places(self) -> Places<'a> {
        Places { word: self.0[0], first: 0, rest: &self.0[1..] }
    }

    /// A hash whose every bit depends on every place.
    #[inline]
    pub fn digest(self) -> u64 {
        self.0.iter().fold(0x243f_6a88_85a3_08d3, |state: u64, word| {
            let product = u128::from(state ^ word) * 0x9e37_79b9_7f4a_7c15;
            (product as u64 ^ (product >> 64) as u64).wrapping_mul(0xd6e8_feb8_6659_fd93)
        })
    }
}

/// The places that hold a peg, in rising order.
pub(crate) struct Places<'a> {
    /// What is left of the word that begins at place `first`.
    word: u64,
    first: usize,
    rest: &'a [u64],
}

impl Iterator for Places<'_> {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        while self.word == 0 {
            self.word = *self.rest.split_off_first()?;
            self.first += 64;
        }
        let bit = self.word.trailing_zeros() as usize;
        self.word &= self.word - 1;
        Some(self.first + bit)
    }
}
