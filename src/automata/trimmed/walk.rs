//! Lists the boards by pieces, then length, then text.
//!
//! A table says which states can still accept, so the walk never meets a dead end.

use std::ops::RangeInclusive;

use bitvec::vec::BitVec;

use super::Trimmed;
use crate::puzzle::{Letter, State};

const MAX_TABLE_BITS: usize = 1 << 29;

struct Walk {
    boards: Trimmed,
    /// The letters, with the last symbol first.
    letters: Vec<Letter>,
    /// For each number of pieces, and within it of holes: the states that accept so many.
    viable: Vec<BitVec>,
    text: String,
    pending: Vec<Choice>,
}

/// A letter that is yet to be tried on a cell, and what follows from it.
struct Choice {
    cell: usize,
    letter: Letter,
    rest: Rest,
}

/// A state, and what is still to be read from it.
#[derive(Clone, Copy)]
struct Rest {
    state: State,
    pieces: usize,
    holes: usize,
}

impl Trimmed {
    /// The most pieces for which the walk's table fits in memory.
    pub fn most_listed(&self) -> usize {
        (2 * MAX_TABLE_BITS / self.automaton.states() / self.longest_gap.max(1)).isqrt()
    }

    pub fn boards(&self, pieces: RangeInclusive<usize>) -> impl Iterator<Item = String> + use<> {
        let mut letters: Vec<Letter> = (0..self.automaton.letters).collect();
        letters.sort_by_key(|&letter| std::cmp::Reverse(self.symbols[letter]));
        let (viable, text, pending) = Default::default();
        let mut walk = Walk { boards: self.clone(), letters, viable, text, pending };
        let gap = self.longest_gap;
        let mut groups = pieces.flat_map(move |pieces| {
            (0..=pieces * gap).map(move |holes| Rest { state: 0, pieces, holes })
        });
        std::iter::from_fn(move || {
            loop {
                if let Some(board) = walk.next_board() {
                    return Some(board);
                }
                walk.begin(groups.next()?);
            }
        })
    }
}

impl Walk {
    fn begin(&mut self, board: Rest) {
        while self.viable.len() <= board.pieces {
            self.add_row();
        }
        self.text.clear();
        self.branch(board);
    }

    fn add_row(&mut self) {
        let pieces = self.viable.len();
        self.viable.push(BitVec::new());
        for holes in 0..=pieces * self.boards.longest_gap {
            for state in 0..self.boards.automaton.states() as State {
                let rest = Rest { state, pieces, holes };
                let is_viable = match pieces {
                    0 => self.boards.automaton.is_accepting(state),
                    _ => self.letters.iter().any(|&letter| self.after(rest, letter).is_some()),
                };
                self.viable[pieces].push(is_viable);
            }
        }
    }

    /// What is left after a letter, if that can still be accepted.
    fn after(&self, rest: Rest, letter: Letter) -> Option<Rest> {
        let state = self.boards.next(rest.state, letter)?;
        let pieces = rest.pieces.checked_sub(usize::from(letter > 0))?;
        let holes = rest.holes.checked_sub(usize::from(letter == 0))?;
        let index = holes * self.boards.automaton.states() + state as usize;
        self.viable[pieces].get(index)?.then_some(Rest { state, pieces, holes })
    }

    fn branch(&mut self, rest: Rest) {
        for &letter in &self.letters {
            if let Some(rest) = self.after(rest, letter) {
                self.pending.push(Choice { cell: self.text.len(), letter, rest });
            }
        }
    }

    fn next_board(&mut self) -> Option<String> {
        while let Some(Choice { cell, letter, rest }) = self.pending.pop() {
            self.text.truncate(cell);
            self.text.push(self.boards.symbols[letter]);
            if rest.pieces == 0 {
                return Some(self.text.clone());
            }
            self.branch(rest);
        }
        None
    }
}
