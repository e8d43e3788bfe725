//! Lists of bitboards whose width is not in their type.

use super::bitboard::Bitboard;
use super::view::View;
use crate::certificate::Positions;
use crate::puzzle::Puzzle;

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
