//! The goals that a search must aim for. Fewer finishes make for stronger weight functions.

use crate::certificate::Direction;
use crate::engine::bitboard::{Steps, Widest};
use crate::invariant::labelings;
use crate::limits::{Budget, Limit};
use crate::puzzle::{Place, Puzzle, Symmetry};
use crate::verify::Goals;

/// Goals of which every won position that play reaches can reach one, unless it is a goal itself,
/// and the symmetries that keep the class of the start.
pub(super) fn goals_and_symmetries(
    puzzle: &Puzzle,
    budget: &Budget,
) -> Result<(Goals, Vec<Symmetry>), Limit> {
    // No move changes a labeling, so what it rules out at the start is out for good.
    let mut goals = Goals::of(puzzle);
    for labeling in labelings(puzzle, budget)?.list {
        goals.strike_by_labeling(puzzle, &labeling);
    }
    // The others would lead to positions that play never reaches.
    let (mut symmetries, finishes) = (puzzle.symmetries_of_goal(), goals.finishes());
    symmetries.retain(|map| finishes.iter().all(|at| finishes.contains(&Place(map[at.0]))));
    if let Goals::Finishes(finishes) = &mut goals {
        drop_needless(finishes, puzzle);
    }
    Ok((goals, symmetries))
}

/// Drops each finish whose last move could always have been made to one that is kept instead.
/// On the English board, a last jump from d3 to d1 could as well go from d2 to d4.
fn drop_needless(finishes: &mut Vec<Place>, puzzle: &Puzzle) {
    let [forward, backward] =
        [Direction::Forward, Direction::Backward].map(|way| Steps::new(puzzle, way));
    let sources = |finish: Place| {
        let (end, mut found) = (Widest::from_places([finish.0]), Vec::new());
        backward.for_each_legal(&end, |step| found.push(backward.apply(&end, step)));
        found
    };
    let mut candidates = finishes.clone();
    candidates.sort_by_cached_key(|&finish| sources(finish).len());
    for finish in candidates {
        let has_another_way = |source: &Widest| {
            let mut has = false;
            forward.for_each_legal(source, |step| {
                let end = forward.apply(source, step);
                has |= end.places().any(|at| at != finish.0 && finishes.contains(&Place(at)));
            });
            has
        };
        if sources(finish).iter().all(has_another_way) {
            finishes.retain(|&other| other != finish);
        }
    }
}
