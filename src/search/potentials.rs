//! A potential heuristic: how many moves a piece on each place saves, on the way to a partial goal.
//!
//! Take weights that no move raises by more than 1. What the goal then weighs above the
//! start is a lower bound on the number of moves, and a linear program makes that bound
//! as great as it can be. Moves that gain the full 1 are the ones a short solution makes.

use good_lp::solvers::WithTimeLimit;
use good_lp::{Expression, Solution, SolverModel, microlp, variable, variables};

use super::geometry::{Aim, Geometry};
use crate::engine::view::View;
use crate::limits::Budget;

/// More moves than this within the window would take too long.
const MAX_ROWS: usize = 2048;
/// Keeps the program bounded where the goal is out of reach.
const MAX_WEIGHT: f64 = 1000.0;
/// Of equally good answers, prefers the one nearest to 0.
const RESTRAINT: f64 = 1e-4;

/// The weights, one for each place. Only the `window` places nearest to what is still to do get
/// one other than 0, so that the program is soon solved. They are all 0 if it fails.
pub(super) fn potentials(
    geometry: &Geometry,
    start: View<'_>,
    aim: &Aim,
    window: usize,
    budget: &Budget,
) -> Vec<f64> {
    let held = |place: usize| f64::from(start.holds(place));
    let mut places: Vec<usize> = (0..geometry.places()).collect();
    let unmet = places.iter().filter(|&&place| aim[place].is_some_and(|aim| aim != held(place)));
    let distances = geometry.distances(unmet.map(|place| place / geometry.kinds));
    places
        .sort_by(|&a, &b| distances[a / geometry.kinds].total_cmp(&distances[b / geometry.kinds]));

    let mut unknowns = variables!();
    let mut weights = vec![None; geometry.places()];
    let mut bound = Expression::default();
    for &place in places.iter().take(window) {
        // A free place ends up holding whichever is lighter: a piece, or nothing.
        let [above, below] = [(); 2].map(|()| unknowns.add(variable().min(0).max(MAX_WEIGHT)));
        bound += aim[place].unwrap_or(0.0) * above - aim[place].unwrap_or(1.0) * below;
        bound -= held(place) * (above - below) + RESTRAINT * (above + below);
        weights[place] = Some(above - below);
    }
    let row = |vector: &Vec<(usize, i64)>| {
        let terms = vector.iter().map(|&(place, sign)| Some(weights[place].clone()? * sign as f64));
        Some(terms.flatten().reduce(|sum, term| sum + term)?.leq(1))
    };
    let rows: Vec<_> = geometry.vectors.iter().filter_map(row).take(MAX_ROWS + 1).collect();
    if rows.len() > MAX_ROWS {
        return vec![0.0; geometry.places()];
    }
    // The solver adds its limit to the clock, which an endless one would overflow.
    let seconds = budget.time_left().as_secs_f64().min(1e9);
    let solution = unknowns
        .maximise(bound)
        .using(microlp)
        .with_time_limit(seconds)
        .with_all(rows)
        .solve()
        .ok();
    let value = |weight: &Option<Expression>| Some(solution.as_ref()?.eval(weight.as_ref()?));
    weights.iter().map(|weight| value(weight).unwrap_or(0.0)).collect()
}
