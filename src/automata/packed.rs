//! Short lines packed into one number, and the moves between them.

use crate::puzzle::{Letter, Question};

/// The first cell is in the lowest bits.
pub(super) type Packed = u128;

/// How the lines, or the rings, of one length are packed, and the moves on them.
pub(super) struct Packing {
    pub cells: usize,
    bits: usize,
    is_ring: bool,
    /// Each side of each move.
    moves: Vec<[Vec<Letter>; 2]>,
    /// The lowest bit of every cell.
    lows: Packed,
}

impl Packing {
    /// `None` if so many cells do not fit.
    pub fn new(question: &Question, cells: usize) -> Option<Self> {
        let bits = question.letters().next_power_of_two().ilog2() as usize;
        if cells * bits >= Packed::BITS as usize {
            return None;
        }
        let moves = question.moves().into_iter().filter(|sides| sides.0.len() <= cells);
        let lows = (0..cells).map(|cell| 1 << (cell * bits)).sum();
        Some(Self {
            cells,
            bits,
            is_ring: question.is_ring,
            moves: moves.map(Into::into).collect(),
            lows,
        })
    }

    pub fn pack(&self, letters: impl DoubleEndedIterator<Item = Letter>) -> Packed {
        letters.rfold(0, |word, letter| word << self.bits | letter as Packed)
    }

    pub fn with_letter(&self, word: Packed, cell: usize, letter: Letter) -> Packed {
        word | (letter as Packed) << (cell * self.bits)
    }

    pub fn letters(&self, word: Packed) -> impl Iterator<Item = Letter> {
        (0..self.cells)
            .map(move |cell| (word >> (cell * self.bits)) as Letter & ((1 << self.bits) - 1))
    }

    /// The ring turned so that it begins at this cell.
    fn turned(&self, word: Packed, cell: usize) -> Packed {
        let (shift, width) = (cell * self.bits, self.cells * self.bits);
        word >> shift | (word & ((1 << shift) - 1)) << (width - shift)
    }

    pub fn least_turn(&self, word: Packed) -> Packed {
        (1..self.cells).map(|cell| self.turned(word, cell)).fold(word, Ord::min)
    }

    /// The lowest bit of every cell that holds the letter.
    fn holding(&self, word: Packed, letter: Letter) -> Packed {
        let differences = word ^ (self.lows * letter as Packed);
        (0..self.bits).fold(self.lows, |same, bit| same & !(differences >> bit))
    }

    /// Adds what each move makes of the word, or with `is_backward` what it is made from.
    pub fn add_neighbours(&self, word: Packed, is_backward: bool, into: &mut Vec<Packed>) {
        for sides in &self.moves {
            let (from, to) = (&sides[usize::from(is_backward)], &sides[usize::from(!is_backward)]);
            let mut starts = self.lows;
            for (offset, &letter) in from.iter().enumerate() {
                let holding = self.holding(word, letter);
                starts &= if self.is_ring {
                    self.turned(holding, offset)
                } else {
                    holding >> (offset * self.bits)
                };
            }
            while starts != 0 {
                let first = starts.trailing_zeros() as usize / self.bits;
                starts &= starts - 1;
                let change = self.pack(from.iter().zip(to).map(|(from, to)| from ^ to));
                into.push(word ^ self.turned(change, (self.cells - first) % self.cells));
            }
        }
    }
}
