//! Bitboards whose width is not in their type, so that the code which reads them is compiled once.

use super::bitboard::Bitboard;
use crate::certificate::Positions;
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

/// Bitboards end to end, each cut to the words that the puzzle needs.
#[derive(Clone)]
pub(crate) struct BoardList {
    words: Vec<u64>,
    stride: usize,
}

impl BoardList {
    pub fn of<const N: usize>(puzzle: &Puzzle, boards: &[Bitboard<N>]) -> Self {
        let stride = puzzle.start.words().len();
        let mut words = Vec::with_capacity(boards.len() * stride);
        for board in boards {
            words.extend_from_slice(&board.0[..stride]);
        }
        Self { words, stride }
    }

    pub fn is_empty(&self) -> bool {
        self.words.is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = View<'_>> {
        self.words.chunks_exact(self.stride).map(View)
    }

    pub fn append(&mut self, other: Self) {
        self.words.extend(other.words);
    }

    pub fn retain(&mut self, mut is_kept: impl FnMut(View<'_>) -> bool) {
        let mut end = 0;
        for first in (0..self.words.len()).step_by(self.stride) {
            if is_kept(View(&self.words[first..][..self.stride])) {
                self.words.copy_within(first..first + self.stride, end);
                end += self.stride;
            }
        }
        self.words.truncate(end);
    }

    pub fn pack(&self) -> Positions {
        Positions::pack(&self.words, self.stride)
    }
}
