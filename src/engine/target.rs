//! A goal as a test on bitboards.

use super::bitboard::{Bitboard, MAX_WORDS};
use crate::puzzle::{Goal, Puzzle};

/// The positions that win.
#[derive(Clone, Debug)]
pub(crate) enum Target<const N: usize> {
    /// From one peg to this many, anywhere. With 0, nothing wins.
    AtMost(usize),
    /// One piece, on any of these places.
    OneOf(Bitboard<N>),
    /// The positions that agree with `pieces` outside `free`.
    Pattern { pieces: Bitboard<N>, free: Bitboard<N> },
}

impl Target<MAX_WORDS> {
    pub fn of(puzzle: &Puzzle) -> Self {
        match (&puzzle.goal, puzzle.goal_pattern()) {
            (Goal::AtMost(most), _) => Self::AtMost(*most),
            (Goal::Finish(cell), None) if !puzzle.finish_is_beyond_margin() => {
                let places =
                    puzzle.board.index(*cell).into_iter().flat_map(|at| puzzle.places_of(at));
                Self::OneOf(Bitboard::from_places(places.map(|place| place.0)))
            }
            (_, None) => Self::AtMost(0),
            (_, Some(pattern)) => Self::Pattern {
                pieces: Bitboard::of(pattern.pieces.bits()),
                free: Bitboard::of(&pattern.free),
            },
        }
    }

    /// The same at the width of a search.
    pub fn resized<const N: usize>(&self) -> Target<N> {
        match self {
            Self::AtMost(most) => Target::AtMost(*most),
            Self::OneOf(places) => Target::OneOf(places.resized()),
            Self::Pattern { pieces, free } => {
                Target::Pattern { pieces: pieces.resized(), free: free.resized() }
            }
        }
    }
}

impl<const N: usize> Target<N> {
    /// A play that takes one piece a move need go no further than so many pieces.
    pub fn fewest(&self) -> usize {
        match self {
            Self::AtMost(most) => *most,
            Self::OneOf(_) => 1,
            Self::Pattern { pieces, .. } => pieces.pegs(),
        }
    }

    #[inline]
    pub fn is_met(&self, board: &Bitboard<N>) -> bool {
        match self {
            Self::AtMost(most) => (1..=*most).contains(&board.pegs()),
            Self::OneOf(places) => board.pegs() == 1 && board.zip(places, |a, b| a & b) == *board,
            Self::Pattern { pieces, free } => board.zip(free, |held, free| held & !free) == *pieces,
        }
    }
}
