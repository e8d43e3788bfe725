//! What all searches share: positions as bitboards, moves compiled against them, and symmetries.

mod automorphisms;
pub(crate) mod bitboard;
pub(crate) mod group;
pub(crate) mod model;
mod symmetries;
pub(crate) mod target;
pub(crate) mod view;

use crate::puzzle::{Placement, Puzzle};

/// About what the moves take once they are compiled, for a model or for the beams.
pub(crate) fn table_bytes(puzzle: &Puzzle) -> usize {
    puzzle.placements().map(|placement| 416 + 32 * placement.cells().len() * puzzle.kinds()).sum()
}

/// The pieces that a move adds, if that is the same for every move.
pub(crate) fn pegs_gained(puzzle: &Puzzle) -> Option<isize> {
    let rewrites = puzzle.rules.rewrites.iter();
    let mut gains = rewrites.map(|one| one.after.count() as isize - one.before.count() as isize);
    let first = gains.next().unwrap_or(0);
    gains.all(|gain| gain == first).then_some(first)
}

/// What a move adds to the sum of these weights.
pub(crate) fn gain(placement: Placement, weights: &[i32]) -> i32 {
    placement.vector().map(|(place, sign)| sign as i32 * weights[place]).sum()
}
