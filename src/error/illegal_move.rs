//! A move that cannot be made.

use crate::puzzle::{Cell, Move, Piece, Position, Puzzle};

/// A move that cannot be made, or that has two readings. It displays as its number, its fault,
/// and the position in which it was tried.
#[derive(Clone, Debug)]
pub struct IllegalMove {
    pub(crate) puzzle: Puzzle,
    pub(crate) position: Position,
    pub(crate) cells: Vec<Cell>,
    pub(crate) line: Option<usize>,
    pub(crate) offence: Offence,
    pub(crate) number: usize,
}

#[derive(Clone, Debug)]
pub(crate) enum Offence {
    /// No rule covers these cells, whatever they hold.
    NoSuchMove,
    /// A cell of the unbounded line that no peg can reach.
    BeyondMargin(Cell),
    /// Each cell, by its index, that does not hold what the move needs.
    Needs(Vec<(usize, Piece)>),
    /// Legal moves that fit, and lead to different positions.
    SeveralMoves(Vec<Move>),
    /// The cells can be cut into moves in more than one way.
    SeveralCuts,
}

impl IllegalMove {
    /// Counted from 1 at the start of the game, in single jumps.
    pub fn number(&self) -> usize {
        self.number
    }
}

impl std::error::Error for IllegalMove {}
