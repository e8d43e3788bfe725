//! Lower bounds on the length of a solution.
//!
//! No move lowers the estimate by more than 1, and what a move falls short of that is its *waste*.
//! A play that ends on a goal also wastes what that goal's estimate is below the greatest. So the
//! length of any solution is the estimate's bound plus its waste. Layers bound the waste.

mod estimate;
mod layers;
mod turns;

pub(crate) use estimate::Estimate;
pub(crate) use layers::{
    MAX_LAYERS, MAX_MOVES as MAX_MOVES_FOR_LAYERS, most_tries, price_of_a_step,
};

use crate::certificate::Shortest;
use crate::puzzle::{Counting, MAX_GRID_CELLS, Placement, Puzzle};
use crate::verify::{Flaw, Watch, require_solution, steps_of_a_move};

/// Checks that the moves are a solution of length `at_most`, and that none is below `at_least`.
pub(super) fn bound(
    puzzle: &Puzzle,
    counting: Counting,
    (at_least, at_most): (usize, usize),
    evidence: &Shortest,
    watch: &Watch<'_>,
) -> Result<(), Flaw> {
    if puzzle.board.cells() > MAX_GRID_CELLS {
        return Err(Flaw::TooMany { what: "cells for a shortest solution", limit: MAX_GRID_CELLS });
    }
    let length = length(puzzle, counting, evidence, watch)?;
    if length != at_most {
        return Err(Flaw::MovesMade { length, claimed: at_most });
    }
    if !evidence.regions.is_empty() || !evidence.potential.is_empty() {
        watch.spend(puzzle.most_moves() * steps_of_a_move(puzzle))?;
    }
    let estimate = Estimate::new(puzzle, counting, &evidence.regions, &evidence.potential)?;
    let is_plain = at_least == 0 || (at_least == 1 && !puzzle.is_goal(&puzzle.start));
    // The claim has `at_least <= at_most`, and that many moves are in memory.
    let waste = at_least as i64 - estimate.bound();
    match &evidence.layers {
        None if is_plain || waste <= 0 => Ok(()),
        Some(layers) if waste == (layers.forward.len() + layers.backward.len()) as i64 => {
            layers::require_waste(puzzle, counting, &estimate, layers, watch)
        }
        _ => Err(Flaw::LowerBound(at_least)),
    }
}

fn length(
    puzzle: &Puzzle,
    counting: Counting,
    evidence: &Shortest,
    watch: &Watch<'_>,
) -> Result<usize, Flaw> {
    let mut previous: Option<Placement> = None;
    let mut length = 0;
    require_solution(puzzle, &evidence.moves, watch, |placement| {
        if !previous.is_some_and(|previous| counting.joins(&previous, &placement)) {
            length += 1;
        }
        previous = Some(placement);
    })?;
    Ok(length)
}
