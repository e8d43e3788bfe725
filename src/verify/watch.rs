//! What a check is about to take, for a caller that may stop it.

use super::Flaw;
use crate::puzzle::{Placement, Puzzle};

/// A pass over the moves is paid for so many at a time.
const MOVES_AT_ONCE: usize = 256;

/// To stop is to reject, so an observer has no say in what is accepted. The amounts are rough.
pub(crate) trait Observer: Sync {
    /// So many steps come next, each of a few operations.
    fn spend(&self, steps: u64) -> Result<(), Flaw>;
    /// So many bytes are needed for a while.
    fn need(&self, bytes: usize) -> Result<(), Flaw>;
    /// So many bytes are needed until the check ends.
    fn hold(&self, bytes: usize) -> Result<(), Flaw>;
    /// So many more of the listed positions are done.
    fn advance(&self, positions: usize);
}

pub(crate) type Watch<'a> = dyn Observer + 'a;

/// It never stops a check.
pub(crate) struct Unwatched;

impl Observer for Unwatched {
    fn spend(&self, _: u64) -> Result<(), Flaw> {
        Ok(())
    }

    fn need(&self, _: usize) -> Result<(), Flaw> {
        Ok(())
    }

    fn hold(&self, _: usize) -> Result<(), Flaw> {
        Ok(())
    }

    fn advance(&self, _: usize) {}
}

/// The steps that it takes to find a move, and to go through its places.
pub(crate) fn steps_of_a_move(puzzle: &Puzzle) -> u64 {
    4 + 2 * puzzle.kinds() as u64
}

/// Every move of the puzzle, until `each` fails or the check is stopped.
pub(super) fn for_each_move(
    puzzle: &Puzzle,
    watch: &Watch<'_>,
    mut each: impl FnMut(Placement) -> Result<(), Flaw>,
) -> Result<(), Flaw> {
    for (index, placement) in puzzle.placements().enumerate() {
        if index % MOVES_AT_ONCE == 0 {
            watch.spend(MOVES_AT_ONCE as u64 * steps_of_a_move(puzzle))?;
        }
        each(placement)?;
    }
    Ok(())
}
