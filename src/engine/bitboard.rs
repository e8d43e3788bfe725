//! Positions as fixed-width words, and the moves compiled against them.
//!
//! A bitboard has the layout of `Position::words`: one bit a place, no padding between
//! rows. Moves that read the same pattern at the same distances are *translates*, and a
//! few shifts find at once which of them are legal. The English board's 76
//! jumps fall into 12 such sets. On a graph, a move may be alone in its set.

use std::collections::BTreeMap;

use super::view::{Places, View};
use crate::certificate::Direction;
use crate::puzzle::{Bits, Move, Puzzle};

/// The most places that a bitboard can hold.
pub(crate) const MAX_PLACES: usize = MAX_WORDS * 64;
pub(crate) const MAX_WORDS: usize = 128;

pub(crate) type Widest = Bitboard<MAX_WORDS>;

/// Evaluates `$body` with the constant `$n` set to a width that holds `$places` places.
/// Gives `None` beyond `MAX_PLACES`.
///
/// Every width compiles the body again, with each closure and iterator in it. So only inner loops
/// should be generic. The code around them takes a `View`, or keeps a `Widest` board.
macro_rules! with_width {
    ($places:expr, $n:ident => $body:expr) => {
        $crate::engine::bitboard::with_width!(@among 1 2 5 17 128; $places, $n, $body)
    };
    (@among $($width:literal)*; $places:expr, $n:ident, $body:expr) => {
        match usize::div_ceil($places, 64) {
            $(words if words <= $width => {
                const $n: usize = $width;
                Some($body)
            })*
            _ => None,
        }
    };
}
pub(crate) use with_width;

/// A set of places. The order is the one in which certificates pick least images.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Bitboard<const N: usize>(pub [u64; N]);

impl<const N: usize> Bitboard<N> {
    pub const EMPTY: Self = Self([0; N]);

    pub fn of(bits: &Bits) -> Self {
        Self::from_places(bits.iter_ones())
    }

    pub fn from_places(places: impl IntoIterator<Item = usize>) -> Self {
        let mut board = Self::EMPTY;
        for place in places {
            board.0[place / 64] |= 1 << (place % 64);
        }
        board
    }

    /// The same places, which must fit, at another width.
    pub fn resized<const M: usize>(&self) -> Bitboard<M> {
        let mut board = Bitboard::EMPTY;
        board.0[..M.min(N)].copy_from_slice(&self.0[..M.min(N)]);
        board
    }

    #[inline]
    pub fn view(&self) -> View<'_> {
        View(&self.0)
    }

    #[inline]
    pub fn holds(&self, place: usize) -> bool {
        self.view().holds(place)
    }

    #[inline]
    pub fn pegs(&self) -> usize {
        self.view().pegs()
    }

    #[inline]
    pub fn places(&self) -> Places<'_> {
        self.view().places()
    }

    /// Combines two boards word by word.
    #[inline]
    pub fn zip(mut self, other: &Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        for index in 0..N {
            self.0[index] = combine(self.0[index], other.0[index]);
        }
        self
    }

    #[inline]
    pub fn digest(&self) -> u64 {
        self.view().digest()
    }

    #[inline]
    pub fn flipped(mut self, flip: &Flip) -> Self {
        if N == 1 {
            self.0[0] ^= flip.masks[0];
            return self;
        }
        let mut part = flip;
        loop {
            for (&word, mask) in part.words.iter().zip(part.masks) {
                self.0[usize::from(word)] ^= mask;
            }
            match &part.rest {
                Some(rest) if N > FLIP_WORDS => part = rest,
                _ => return self,
            }
        }
    }

    /// The 64 places from `first` on.
    #[inline]
    fn window(&self, first: usize) -> u64 {
        if N == 1 {
            return self.0[0] >> first;
        }
        let word = |index: usize| u128::from(self.0.get(index).copied().unwrap_or(0));
        ((word(first / 64) | word(first / 64 + 1) << 64) >> (first % 64)) as u64
    }
}

impl<const N: usize> std::hash::Hash for Bitboard<N> {
    #[inline]
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        state.write_u64(self.digest());
    }
}

/// The set bits of a word, lowest first.
#[inline]
pub(crate) fn ones(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        bit
    })
}

/// As many words as a jump can touch.
const FLIP_WORDS: usize = 3;

/// The places that one move changes.
#[derive(Debug, Default)]
pub(crate) struct Flip {
    masks: [u64; FLIP_WORDS],
    words: [u8; FLIP_WORDS],
    /// The places in further words, which only long rules on wide boards reach.
    rest: Option<Box<Flip>>,
}

impl Flip {
    pub fn of(places: impl Iterator<Item = usize>) -> Self {
        let mut flip = Self::default();
        places.for_each(|place| flip.add(place));
        flip
    }

    fn add(&mut self, place: usize) {
        let word = (place / 64) as u8;
        match (0..FLIP_WORDS).find(|&slot| self.masks[slot] == 0 || self.words[slot] == word) {
            Some(slot) => {
                self.words[slot] = word;
                self.masks[slot] |= 1 << (place % 64);
            }
            None => self.rest.get_or_insert_default().add(place),
        }
    }
}

/// Every move of a puzzle in one direction. A *step* is an index into `Puzzle::placements`.
pub(crate) struct Steps {
    sets: Vec<Translates>,
    flips: Vec<Flip>,
    names: Vec<Move>,
}

/// Moves whose lowest places lie in one word, and that are translates of each other.
struct Translates {
    /// One bit for each move: its lowest place.
    anchors: u64,
    /// Where each window starts, and all ones if the moves need holes there.
    reads: Vec<(usize, u64)>,
    steps: [u32; 64],
}

impl Steps {
    /// The puzzle must have at most `MAX_PLACES` places.
    pub fn new(puzzle: &Puzzle, direction: Direction) -> Self {
        let mut sets: BTreeMap<Vec<(usize, u64)>, Vec<Translates>> = BTreeMap::new();
        let (mut flips, mut names) = (Vec::new(), Vec::new());
        for (step, placement) in puzzle.placements().enumerate() {
            let bit = placement.places().map(|(place, ..)| place).min().unwrap_or(0) % 64;
            let read = |(place, before, after)| {
                let needs_peg = if direction == Direction::Forward { before } else { after };
                (place - bit, if needs_peg { 0 } else { u64::MAX })
            };
            let reads: Vec<_> = placement.places().map(read).collect();
            // Rules that read the same and write something else need a set each.
            let alike = sets.entry(reads.clone()).or_insert_with(|| Vec::with_capacity(1));
            let vacant = alike.iter().position(|set| set.anchors >> bit & 1 == 0);
            let index = vacant.unwrap_or_else(|| {
                alike.push(Translates { anchors: 0, reads, steps: [0; 64] });
                alike.len() - 1
            });
            let set = &mut alike[index];
            set.anchors |= 1 << bit;
            set.steps[bit] = step as u32;
            flips.push(Flip::of(placement.vector().map(|(place, _)| place)));
            names.push(puzzle.name(&placement));
        }
        Self { sets: sets.into_values().flatten().collect(), flips, names }
    }

    pub fn count(&self) -> usize {
        self.flips.len()
    }

    /// The name of the move that the step makes or takes back.
    pub fn name(&self, step: usize) -> Move {
        self.names[step]
    }

    #[inline]
    pub fn apply<const N: usize>(&self, board: &Bitboard<N>, step: usize) -> Bitboard<N> {
        board.flipped(&self.flips[step])
    }

    /// Calls `visit` with each legal step, in an order that depends on the position alone.
    #[inline]
    pub fn for_each_legal<const N: usize>(
        &self,
        board: &Bitboard<N>,
        mut visit: impl FnMut(usize),
    ) {
        for set in &self.sets {
            for bit in ones(set.legal(board)) {
                visit(set.steps[bit % 64] as usize);
            }
        }
    }
}

impl Translates {
    /// The anchors of the moves that are legal.
    #[inline]
    fn legal<const N: usize>(&self, board: &Bitboard<N>) -> u64 {
        let read = |&(first, invert): &(usize, u64)| board.window(first) ^ invert;
        if let [a, b, c] = self.reads.as_slice() {
            return self.anchors & read(a) & read(b) & read(c);
        }
        let mut legal = self.anchors;
        for window in &self.reads {
            legal &= read(window);
        }
        legal
    }
}
