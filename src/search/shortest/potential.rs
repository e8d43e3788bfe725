//! The potential that bounds the number of single moves best, in whole numbers.

use crate::engine::bitboard::MAX_PLACES;
use crate::engine::view::View;
use crate::limits::Budget;
use crate::puzzle::{Counting, Puzzle, Symmetry};
use crate::search::geometry::{Aim, Geometry};
use crate::search::potentials::potentials;
use crate::verify::Estimate;

/// The linear program weighs so many places, and takes some seconds at most.
const WINDOW: usize = 320;
/// Beyond so many moves it is not even set up.
const MAX_MOVES: u64 = 1 << 16;
/// What the geometry takes.
const BYTES_PER_MOVE: usize = 512;
/// Small weights are easier to check. The last scale keeps the greatest within 32 bits.
const SCALES: [f64; 8] = [1.0, 2.0, 3.0, 4.0, 6.0, 12.0, 60.0, 720_720.0];

/// Empty if none helps. It stops at a bound of `enough`. The symmetries keep the result.
pub(super) fn best(
    puzzle: &Puzzle,
    symmetries: &[Symmetry],
    enough: usize,
    budget: &Budget,
) -> Vec<i32> {
    let bound = |weights: &[i32]| {
        Estimate::new(puzzle, Counting::Single, &[], weights).map_or(0, |found| found.bound())
    };
    let better =
        |best: Vec<i32>, other: Vec<i32>| if bound(&other) > bound(&best) { other } else { best };
    // Often it is enough to count the pieces.
    let counts = [-1, 1].map(|weight| vec![weight; puzzle.places()]);
    let best = counts.into_iter().fold(Vec::new(), better);
    let is_small = puzzle.places() <= MAX_PLACES
        && puzzle.most_moves() <= MAX_MOVES
        && budget.check_overhead(puzzle.bytes_for_moves(BYTES_PER_MOVE)).is_ok();
    let Some(goal) = puzzle.goal_pattern().filter(|_| is_small && bound(&best) < enough as i64)
    else {
        return best;
    };
    let aim = |place: usize| (!goal.free[place]).then(|| goal.pieces.holds(place).into());
    let aim: Aim = (0..puzzle.places()).map(aim).collect();
    let found =
        potentials(&Geometry::new(puzzle), View(&puzzle.start.words()), &aim, WINDOW, budget);
    // The mean over an orbit is as good, and taken in one order it is the same throughout.
    let mean = |place: usize| {
        let mut orbit: Vec<usize> = symmetries.iter().map(|symmetry| symmetry[place]).collect();
        orbit.sort_unstable();
        orbit.iter().map(|&image| found[image]).sum::<f64>() / orbit.len() as f64
    };
    let means: Vec<f64> = (0..puzzle.places()).map(mean).collect();
    let rounded = |scale: f64| means.iter().map(|mean| (mean * scale).round() as i32).collect();
    SCALES.into_iter().map(rounded).fold(best, better)
}
