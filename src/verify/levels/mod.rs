//! Levels: a search from both ends, replayed one level at a time.
//!
//! Every move removes one piece, so a solution has one position with each number of pieces.
//! Each end has a *frontier*, and all through the check this holds: the least image of every
//! solution's position with a frontier's number of pieces is in that frontier. It holds of the
//! start and the goals. A new level keeps it so, since it has every position one step on, except
//! those that a resource shows to be on no solution. In the end a frontier is empty, or both
//! have equally many pieces and no position in common. So there is no solution.

mod resources;

use self::resources::{Parts, Resources};
use crate::certificate::{Direction, Levels, Positions};
use crate::puzzle::{Position, Puzzle};
use crate::verify::closed_set::{Checker, Closure};
use crate::verify::watch::Watch;
use crate::verify::{Flaw, Goals, labeling};

pub(crate) use resources::MAX_LOOKUPS;

const MAX_PLACES: usize = 256;
const MAX_MOVES: usize = 4096;

/// One end of the search.
struct End<'a> {
    frontier: &'a Positions,
    resources: Resources<'a>,
}

pub(super) fn refute(puzzle: &Puzzle, evidence: &Levels, watch: &Watch<'_>) -> Result<(), Flaw> {
    if puzzle.places() > MAX_PLACES {
        return Err(Flaw::TooMany { what: "places for levels", limit: MAX_PLACES });
    }
    if puzzle.placements().nth(MAX_MOVES).is_some() {
        return Err(Flaw::TooMany { what: "moves for levels", limit: MAX_MOVES });
    }
    let goals = goals(puzzle, evidence, watch)?;
    // The frontiers must not pass each other. Listed goals all have equally many pieces.
    let goal_pieces = goals.first().map_or(1, Position::pegs);
    let gap = puzzle.pegs().saturating_sub(goal_pieces);
    if evidence.levels.len() > gap {
        return Err(Flaw::TooMany { what: "levels", limit: gap });
    }
    let checker = Checker::new(puzzle, &evidence.symmetries, &[], watch)?;
    let parts = Parts::new(puzzle, &evidence.parts)?;
    let pack_least = |positions: &[Position]| {
        let least: Vec<Vec<u64>> =
            positions.iter().map(|one| checker.least(&one.words())).collect();
        Positions::pack(&least.concat(), checker.stride)
    };
    let (start, goals) = (pack_least(std::slice::from_ref(&puzzle.start)), pack_least(&goals));
    let mut forward = End { frontier: &start, resources: Resources::new(&parts) };
    let mut backward = End { frontier: &goals, resources: Resources::new(&parts) };

    for (index, level) in evidence.levels.iter().enumerate() {
        let (near, far) = match level.direction {
            Direction::Forward => (&mut forward, &backward),
            Direction::Backward => (&mut backward, &forward),
        };
        let within = |flaw: Flaw| flaw.within("level", index);
        near.resources.add(&checker, level, far.frontier, watch).map_err(within)?;
        let closure = Closure {
            direction: level.direction,
            set: &checker.set(&level.positions, watch).map_err(within)?,
            expands: &|_| true,
            is_dead: &|image| near.resources.kill(image),
            lookups: near.resources.lookups() * checker.group.len(),
        };
        checker.require_closed(near.frontier, &closure, watch).map_err(within)?;
        near.frontier = &level.positions;
    }

    // Unpacking has confirmed the counts.
    if forward.frontier.count == 0 || backward.frontier.count == 0 {
        return Ok(());
    }
    if evidence.levels.len() < gap {
        return Err(Flaw::FrontiersApart);
    }
    checker.require_disjoint(&checker.set(forward.frontier, watch)?, backward.frontier, watch)
}

/// The goals that no labeling rules out.
fn goals(puzzle: &Puzzle, evidence: &Levels, watch: &Watch<'_>) -> Result<Vec<Position>, Flaw> {
    let mut goals = Goals::of(puzzle);
    for (index, labeling) in evidence.labelings.iter().enumerate() {
        labeling::rule_out(puzzle, labeling, &mut goals, watch)
            .map_err(|flaw| flaw.within("labeling", index))?;
    }
    match goals.listed(puzzle) {
        Some(listed) if puzzle.facts().removes_one_piece => Ok(listed.collect()),
        _ => Err(Flaw::NoLevels),
    }
}
