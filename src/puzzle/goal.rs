//! The positions that count as a win.

use super::{Bits, Cell, Position};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    /// At least one piece and at most this many, anywhere.
    AtMost(usize),
    /// One piece of any kind, on this cell. On the unbounded line it may lie beyond the margin.
    Finish(Cell),
    Pattern(Pattern),
}

/// A position in which some cells may hold anything.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Pattern {
    /// Holes wherever the pattern is free.
    pub pieces: Position,
    /// One bit for each place: set on the places of the cells marked `?`.
    pub free: Bits,
}

impl Pattern {
    pub fn exactly(pieces: Position) -> Self {
        Self { free: Bits::repeat(false, pieces.bits().len()), pieces }
    }

    pub fn matches(&self, position: &Position) -> bool {
        (0..self.free.len())
            .all(|place| self.free[place] || self.pieces.holds(place) == position.holds(place))
    }
}

impl Goal {
    pub const ONE_PEG: Self = Self::AtMost(1);
}
