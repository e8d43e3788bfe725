//! The linear program that finds a resource under which a given position is dead.
//!
//! Its unknowns are weights that no step raises, and for each region a *toll*: the weight that
//! is lost in bringing the region from its state to one that it has at the far end. A toll is
//! at most the loss of each such play. Plays are too many to list, so the program begins with
//! none, and gains a row whenever the cheapest play under its answer undercuts a toll.

use std::collections::BTreeMap;
use std::time::Duration;

use microlp::{ComparisonOp, OptimizationDirection, Problem, Solution, Variable};

use super::regions::{Region, Routes, state};
use crate::certificate::Direction;
use crate::engine::bitboard::Widest;
use crate::engine::board_list::BoardList;
use crate::engine::view::View;
use crate::limits::Budget;
use crate::puzzle::Puzzle;

/// Rounding at this scale keeps most fractions exact, and every sum within 32 bits.
const SCALE: f64 = 110_880.0;
/// The toll of a state that has no play to the far end. It exceeds any sum of weights.
const CEILING: i32 = 1 << 25;
/// Less than this is taken for an error of rounding.
const TOLERANCE: f64 = 1e-3;
const MAX_ROUNDS: usize = 60;
/// The most plays that one program hands on to the next.
const MAX_KEPT: usize = 60;
/// The solver adds its time limit to the clock, which an endless one would overflow.
const LONGEST: Duration = Duration::from_secs(1 << 30);

/// Weights, less a toll for each region. No step raises it, since a step loses at least as
/// much weight as it saves in tolls.
pub(super) struct Found {
    pub weights: Vec<i32>,
    /// For each region, and each of its states.
    pub tolls: Vec<Vec<i32>>,
}

/// A play within a region.
struct RegionPlay {
    region: usize,
    charged: Vec<usize>,
    last: usize,
}

/// What all the programs of one direction share.
pub(super) struct Program {
    places: usize,
    /// What each step adds to a position. All change the number of pieces alike, by one.
    vectors: Vec<Vec<(usize, i64)>>,
    regions: Vec<Region>,
    /// Where play in this direction begins.
    origin: Widest,
    /// Every solution passes through one of these.
    pub far_end: BoardList,
    /// Plays from the origin, which every program needs.
    kept: Vec<RegionPlay>,
}

struct Unknowns {
    weights: Vec<Variable>,
    /// For each region: the toll of the position to be killed, and that of the origin.
    tolls: Vec<[Variable; 2]>,
    /// For each region: its states at the far end, each with the toll that is left there.
    last: Vec<BTreeMap<usize, Variable>>,
}

impl Program {
    pub fn new(
        puzzle: &Puzzle,
        regions: &[Vec<usize>],
        direction: Direction,
        origin: Widest,
        far_end: BoardList,
    ) -> Self {
        let turn = if direction == Direction::Forward { 1 } else { -1 };
        let turned = |(place, sign): (usize, i64)| (place, turn * sign);
        Self {
            places: puzzle.places(),
            vectors: puzzle.placements().map(|step| step.vector().map(turned).collect()).collect(),
            regions: Region::all(puzzle, regions, direction),
            origin,
            far_end,
            kept: Vec::new(),
        }
    }

    /// The resource under which the position falls furthest short of the far end, if there is one.
    pub fn separate(&mut self, board: View<'_>, budget: &Budget) -> Option<Found> {
        let (mut problem, unknowns) = self.pose(board);
        problem.set_time_limit(budget.time_left().min(LONGEST));
        let mut solution = problem.solve().ok()?.into_solution().ok()?;
        for _ in 0..MAX_ROUNDS {
            if solution.objective() < TOLERANCE || budget.check_time().is_err() {
                break;
            }
            let weights = self.whole_weights(&solution, &unknowns);
            let losses: Vec<i32> = self.gains(&weights).map(|gain| -gain).collect();
            let (mut rows, mut tolls) = (Vec::new(), Vec::new());
            for (index, region) in self.regions.iter().enumerate() {
                let left = |(&state, &toll)| (state, scaled(&solution, toll).max(0));
                let last: Vec<_> = unknowns.last[index].iter().map(left).collect();
                let routes: Routes = region.routes(&losses, &last, CEILING);
                for (which, from) in [board, self.origin.view()].into_iter().enumerate() {
                    let (from, toll) = (state(&region.places, from), unknowns.tolls[index][which]);
                    let cost = routes.costs[from];
                    if cost < CEILING && f64::from(cost) / SCALE < solution[toll] - TOLERANCE {
                        let (charged, last) = routes.from(from);
                        let play = RegionPlay { region: index, charged, last };
                        rows.push(self.row(&play, toll, &unknowns));
                        if which == 1 && self.kept.len() < MAX_KEPT {
                            self.kept.push(play);
                        }
                    }
                }
                tolls.push(routes.costs);
            }
            if rows.is_empty() {
                return Some(Found { weights, tolls }.reduced());
            }
            for row in rows {
                let (outcome, _) = solution.add_constraint(row, ComparisonOp::Ge, 0.0).ok()?;
                solution = outcome.into_solution().ok()?;
            }
        }
        None
    }

    /// Maximises the least resource at the far end, less that of the position.
    fn pose(&self, board: View<'_>) -> (Problem, Unknowns) {
        let mut problem = Problem::new(OptimizationDirection::Maximize);
        let most = self.places as f64;
        let weight = |place| problem.add_var(-f64::from(board.holds(place)), (-1.0, 1.0));
        let weights: Vec<Variable> = (0..self.places).map(weight).collect();
        let least = problem.add_var(1.0, (-3.0 * most, most));
        let tolls = |_| [1.0, 0.0].map(|worth| problem.add_var(worth, (0.0, most)));
        let tolls: Vec<_> = self.regions.iter().map(tolls).collect();
        let mut unknowns =
            Unknowns { weights, tolls, last: vec![BTreeMap::new(); self.regions.len()] };

        for vector in &self.vectors {
            let gain = vector.iter().map(|&(place, sign)| (unknowns.weights[place], sign as f64));
            problem.add_constraint(gain, ComparisonOp::Le, 0.0);
        }
        let above_least = |board: View<'_>| -> Vec<(Variable, f64)> {
            let pieces = board.places().map(|place| (unknowns.weights[place], 1.0));
            pieces.chain([(least, -1.0)]).collect()
        };
        for end in self.far_end.iter() {
            let mut row = above_least(end);
            for (region, last) in self.regions.iter().zip(&mut unknowns.last) {
                let toll = last.entry(state(&region.places, end));
                row.push((*toll.or_insert_with(|| problem.add_var(0.0, (0.0, most))), -1.0));
            }
            problem.add_constraint(row, ComparisonOp::Ge, 0.0);
        }
        // Measured against what a solution may spend, the answer kills many other positions too.
        let mut spare = above_least(self.origin.view());
        spare.extend(unknowns.tolls.iter().map(|tolls| (tolls[1], -1.0)));
        problem.add_constraint(spare, ComparisonOp::Le, 1.0);
        for play in &self.kept {
            let row = self.row(play, unknowns.tolls[play.region][1], &unknowns);
            problem.add_constraint(row, ComparisonOp::Ge, 0.0);
        }
        (problem, unknowns)
    }

    /// What the play costs above the toll.
    fn row(&self, play: &RegionPlay, toll: Variable, unknowns: &Unknowns) -> Vec<(Variable, f64)> {
        let mut lost = vec![0; self.places];
        for &(place, sign) in play.charged.iter().flat_map(|&step| &self.vectors[step]) {
            lost[place] -= sign;
        }
        let terms = unknowns.weights.iter().zip(lost).filter(|term| term.1 != 0);
        let ends = [(unknowns.last[play.region][&play.last], 1.0), (toll, -1.0)];
        terms.map(|(&weight, times)| (weight, times as f64)).chain(ends).collect()
    }

    fn gains(&self, weights: &[i32]) -> impl Iterator<Item = i32> {
        let term = |&(place, sign): &(usize, i64)| sign as i32 * weights[place];
        self.vectors.iter().map(move |vector| vector.iter().map(term).sum())
    }

    /// Moving every weight against the change in pieces mends what rounding broke.
    fn whole_weights(&self, solution: &Solution, unknowns: &Unknowns) -> Vec<i32> {
        let weights: Vec<i32> = unknowns.weights.iter().map(|&w| scaled(solution, w)).collect();
        let worst = self.gains(&weights).fold(0, i32::max);
        let change = self.gains(&vec![1; self.places]).next().unwrap_or(0);
        weights.iter().map(|weight| weight - change * worst).collect()
    }
}

fn scaled(solution: &Solution, unknown: Variable) -> i32 {
    (solution[unknown] * SCALE).round() as i32
}

impl Found {
    /// The same in the smallest numbers. A lower ceiling still kills every state that it caps.
    fn reduced(mut self) -> Self {
        let finite = || self.tolls.iter().flatten().filter(|&&toll| toll < CEILING);
        let all = self.weights.iter().chain(finite());
        let common = all.fold(0, |common, &number| num_integer::gcd(common, number)).max(1);
        let span: i64 = self.weights.iter().map(|&weight| i64::from(weight.abs())).sum();
        let dearest = i64::from(finite().copied().max().unwrap_or(0));
        let enough = span + dearest * self.tolls.len() as i64 + i64::from(common);
        let ceiling = enough.min(CEILING.into()) as i32;
        self.weights.iter_mut().for_each(|weight| *weight /= common);
        self.tolls.iter_mut().flatten().for_each(|toll| *toll = ceiling.min(*toll) / common);
        self
    }
}
