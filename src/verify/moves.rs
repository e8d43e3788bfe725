//! Moves, replayed from the start.

use super::{Flaw, Watch};
use crate::puzzle::{Move, Placement, Position, Puzzle};

/// The position that the moves leave. `each` hears of every move as it is made.
pub(super) fn replay(
    puzzle: &Puzzle,
    moves: &[Move],
    watch: &Watch<'_>,
    mut each: impl FnMut(Placement),
) -> Result<Position, Flaw> {
    let mut position = puzzle.start.clone();
    for (index, &name) in moves.iter().enumerate() {
        watch.spend(4 + puzzle.rules.rewrites.len() as u64)?;
        match puzzle.play(&mut position, name) {
            Some(placement) => each(placement),
            None => return Err(Flaw::IllegalMove { number: index + 1, name }),
        }
    }
    Ok(position)
}

/// The same, for moves that must end at a goal.
pub(crate) fn require_solution(
    puzzle: &Puzzle,
    moves: &[Move],
    watch: &Watch<'_>,
    each: impl FnMut(Placement),
) -> Result<(), Flaw> {
    if puzzle.is_goal(&replay(puzzle, moves, watch, each)?) {
        Ok(())
    } else {
        Err(Flaw::GoalMissed)
    }
}
