//! A puzzle compiled for exploring, and the order in which its positions are met.
//!
//! Where weights on the places are found that every move raises, a position's *rank* is the
//! weight that it has gained since the start: the pegs captured in peg solitaire, or the cells
//! travelled in the swap puzzle. Then the state graph has no cycle, and rank by rank is a
//! topological order. Otherwise every position has rank 0. Symmetries keep the rank.

use std::collections::HashMap;
use std::ops::Deref;

use crate::certificate::Direction;
use crate::engine::bitboard::{Bitboard, Widest};
use crate::engine::gain;
use crate::engine::group::Group;
use crate::engine::model::Model;
use crate::engine::view::View;
use crate::limits::{Budget, Limit};
use crate::puzzle::{Place, Placement, Puzzle, Symmetry};

/// The most that one move adds to the rank. Each rank has a table, so few should be skipped.
const MAX_STRIDE: i32 = 16;
/// Fitting the ranks and the moves to one symmetry takes as long as so many passes over the moves.
const PASSES_FOR_A_SYMMETRY: u64 = 4;

pub(super) struct Ranking {
    /// What each step adds to the rank: all are positive, or all are 0.
    pub strides: Vec<usize>,
    /// One for each place.
    weights: Vec<i32>,
    start_weight: i32,
}

impl Ranking {
    fn new(puzzle: &Puzzle, group: &[Symmetry]) -> Self {
        let each = |weight: i32| vec![weight; puzzle.places()];
        let weights = [each(-1), each(1), travel(puzzle)]
            .into_iter()
            .find(|weights| is_ranking(puzzle, weights, group))
            .unwrap_or_else(|| each(0));
        let strides = puzzle.placements().map(|placement| gain(placement, &weights) as usize);
        let start_weight = puzzle.start.bits().iter_ones().map(|place| weights[place]).sum();
        Self { strides: strides.collect(), weights, start_weight }
    }

    /// Whether every move raises the rank.
    pub fn is_strict(&self) -> bool {
        self.strides.first() != Some(&0)
    }

    /// The start has rank 0. `None` for a position that would come before it.
    #[inline]
    pub fn rank(&self, board: View<'_>) -> Option<usize> {
        let weight: i32 = board.places().map(|place| self.weights[place]).sum();
        usize::try_from(weight - self.start_weight).ok()
    }

    /// A rank from which no move leads to a goal.
    pub fn last_goal_rank(&self, puzzle: &Puzzle) -> usize {
        let Some(goal) = puzzle.goal_pattern().filter(|_| self.is_strict()) else {
            return usize::MAX;
        };
        let gainful = goal.free.iter_ones().filter(|&place| self.weights[place] > 0);
        let heaviest = Widest::from_places(goal.pieces.bits().iter_ones().chain(gainful));
        self.rank(heaviest.view()).unwrap_or(0)
    }
}

pub(super) struct RankedModel<'p, const N: usize> {
    model: Model<'p, N>,
    pub ranking: Ranking,
}

impl<'p, const N: usize> RankedModel<'p, N> {
    pub fn new(puzzle: &'p Puzzle, budget: &Budget) -> Result<Self, Limit> {
        // Counts up to symmetry must not depend on how much of the group there was time for.
        let (group, cut_short) = puzzle.some_symmetries(budget);
        cut_short.map_or(Ok(()), Err)?;
        budget.spend(PASSES_FOR_A_SYMMETRY * group.len() as u64 * puzzle.steps_of_a_pass())?;
        let group = keeping_multiplicity(puzzle, group);
        let ranking = Ranking::new(puzzle, &group);
        Ok(Self { model: Model::with_group(puzzle, Group::new(puzzle, group)), ranking })
    }

    /// Makes, or takes back, every legal move.
    #[inline]
    pub fn expand(&self, direction: Direction, board: &Bitboard<N>, into: &mut Expansion<N>) {
        let steps = self.steps(direction);
        self.group.images(board, &mut into.images);
        into.next.clear();
        steps.for_each_legal(board, |step| {
            into.next.push((step, self.group.least_after(&into.images, step)));
        });
    }
}

impl<'p, const N: usize> Deref for RankedModel<'p, N> {
    type Target = Model<'p, N>;

    fn deref(&self) -> &Model<'p, N> {
        &self.model
    }
}

/// The neighbours of one position. It is reused, to spare allocations.
#[derive(Default)]
pub(super) struct Expansion<const N: usize> {
    images: Vec<Bitboard<N>>,
    /// Each legal step, with the least image of its result.
    pub next: Vec<(usize, Bitboard<N>)>,
}

impl<const N: usize> Expansion<N> {
    /// How many different images the position has.
    pub fn orbit(&self) -> u64 {
        let fixing = self.images.iter().filter(|&image| *image == self.images[0]).count();
        (self.images.len() / fixing) as u64
    }
}

/// Whether every move raises these weights, and by as much as its images do.
fn is_ranking(puzzle: &Puzzle, weights: &[i32], group: &[Symmetry]) -> bool {
    let is_kept = |symmetry: &Symmetry| {
        let turned: Vec<i32> = symmetry.iter().map(|&place| weights[place]).collect();
        puzzle.placements().all(|placement| gain(placement, &turned) == gain(placement, weights))
    };
    puzzle.placements().all(|placement| (1..=MAX_STRIDE).contains(&gain(placement, weights)))
        && group.iter().all(is_kept)
}

/// Weighs a piece by how far along the board it is, in the direction that its kind tends to go.
fn travel(puzzle: &Puzzle) -> Vec<i32> {
    let (kinds, cell) = (puzzle.kinds(), |place| puzzle.cell_of(Place(place)) as i32);
    let mut drift = vec![0i64; kinds];
    for (place, sign) in puzzle.placements().flat_map(Placement::vector) {
        drift[place % kinds] += sign * i64::from(cell(place));
    }
    (0..puzzle.places()).map(|place| drift[place % kinds].signum() as i32 * cell(place)).collect()
}

/// Several paths of a graph can cover the same cells, and give moves that differ only in name.
/// Counts are right only under the symmetries that keep how many those are.
fn keeping_multiplicity(puzzle: &Puzzle, mut group: Vec<Symmetry>) -> Vec<Symmetry> {
    if group.len() == 1 || !puzzle.names_every_cell() {
        return group;
    }
    let moves = |symmetry: &Symmetry| {
        let mut counts = HashMap::new();
        for placement in puzzle.placements() {
            let image = |(place, before, after)| (symmetry[place], before, after);
            let mut places: Vec<(usize, bool, bool)> = placement.places().map(image).collect();
            places.sort_unstable();
            *counts.entry(places).or_insert(0usize) += 1;
        }
        counts
    };
    let own = moves(&group[0]);
    group.retain(|by| moves(by) == own);
    group
}
