//! The one-dimensional game, decided by a finite automaton.
//!
//! Write a start above a goal and read the columns as letters. The pairs in which
//! the start reaches the goal form a regular language, whose minimal automaton has
//! 16 states. Each question about a line is then a pass or two over the board.
//! That the solvable boards are regular is due to Moore and Eppstein,
//! "One-Dimensional Peg Solitaire" (2000).

mod diagram;
mod generate;
mod learn;
mod listing;
mod moves;
mod outlook;
mod reachability;
pub(crate) mod shapes;
mod solvable;

pub(crate) use diagram::Diagram;
pub(crate) use learn::learn;
pub use listing::Listing;
pub(crate) use listing::Typed;
pub(crate) use moves::moves_between;
pub(crate) use outlook::wins_after;
pub(crate) use reachability::REACHABILITY;
pub(crate) use solvable::SOLVABLE;

use crate::puzzle::{Goal, Puzzle};

/// The verdict alone, in one pass and constant space.
pub(crate) fn is_solvable(puzzle: &Puzzle) -> bool {
    if puzzle.goal == Goal::ONE_PEG {
        let cells = 0..puzzle.board.cells();
        return SOLVABLE.accepts(&puzzle.start.words(), cells, true);
    }
    puzzle.goal_pattern().is_some_and(|goal| REACHABILITY.reaches(&puzzle.start, &goal))
}

/// The fewest typed cells of a peg line after which no continuation reaches its goal pattern.
pub(crate) fn hopeless_prefix(puzzle: &Puzzle) -> Option<usize> {
    let (typed, goal) =
        (puzzle.board.typed(), puzzle.goal_pattern().filter(|_| puzzle.is_peg_line())?);
    let cells = REACHABILITY.hopeless_prefix(&puzzle.start, &goal)?;
    (cells > typed.start && cells <= typed.end).then(|| cells - typed.start)
}
