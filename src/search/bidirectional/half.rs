//! One half of the search: its levels, and how the next is made.

use super::refutation::Trail;
use crate::certificate::Direction;
use crate::engine::bitboard::Bitboard;
use crate::engine::board_list::BoardList;
use crate::engine::model::Model;
use crate::limits::{Budget, Limit, map_in_parallel};
use crate::puzzle::Puzzle;
use crate::search::pruning::{Pruning, Slack};
use crate::search::runs::Runs;

/// The most bytes of successors that one task sorts. They should fit a core's cache.
const RUN_BYTES: usize = 1 << 22;
/// The tasks between two merges. It is fixed, so that memory use does not depend on the threads.
const TASKS: usize = 8;

/// Least images with equally many pegs, sorted.
pub(super) type SortedBoards<const N: usize> = Vec<Bitboard<N>>;

/// The levels that lead away from one end.
pub(super) struct Half<const N: usize> {
    pub direction: Direction,
    pub behind: Vec<SortedBoards<N>>,
    pub frontier: SortedBoards<N>,
    /// The number of pegs on the frontier.
    pub pegs: usize,
    /// How many levels after the first were made before anything was learned.
    pub opening: usize,
}

impl<const N: usize> Half<N> {
    pub fn new(direction: Direction, mut frontier: SortedBoards<N>) -> Self {
        frontier.sort_unstable();
        frontier.dedup();
        let pegs = frontier.first().map_or(0, Bitboard::pegs);
        Self { direction, behind: Vec::new(), frontier, pegs, opening: 0 }
    }

    /// The backward half whose goals are one piece on any of these places.
    pub fn of_finishes(model: &Model<'_, N>, places: &mut dyn Iterator<Item = usize>) -> Self {
        let mut goals = Vec::new();
        for place in places {
            goals.push(model.group.least(&Bitboard::from_places([place])));
        }
        Self::new(Direction::Backward, goals)
    }

    pub fn positions(&self) -> usize {
        self.frontier.len() + self.behind.iter().map(Vec::len).sum::<usize>()
    }

    /// Whether the position lies so many levels behind the frontier, counting from 0.
    pub fn holds_behind(&self, levels: usize, board: &Bitboard<N>) -> bool {
        levels < self.behind.len()
            && self.behind[self.behind.len() - 1 - levels].binary_search(board).is_ok()
    }

    pub fn push(&mut self, next: SortedBoards<N>) {
        self.behind.push(std::mem::replace(&mut self.frontier, next));
        self.pegs = match self.direction {
            Direction::Forward => self.pegs.saturating_sub(1),
            Direction::Backward => self.pegs + 1,
        };
    }

    /// Takes the levels away, for a proof.
    pub fn take_levels(&mut self, puzzle: &Puzzle) -> Trail {
        self.behind.push(std::mem::take(&mut self.frontier));
        let mut levels = Vec::new();
        for level in std::mem::take(&mut self.behind) {
            levels.push(BoardList::of(puzzle, &level));
        }
        Trail { direction: self.direction, levels, pegs: self.pegs, opening: self.opening }
    }

    /// The successors of some positions of the frontier that are not pruned.
    pub fn successors(
        &self,
        model: &Model<'_, N>,
        pruning: &dyn Pruning,
        parents: &[Bitboard<N>],
    ) -> SortedBoards<N> {
        let (mut run, mut images, mut slack) = (Vec::new(), Vec::new(), Slack::default());
        for parent in parents {
            model.group.images(parent, &mut images);
            pruning.measure(parent.view(), self.direction, &mut slack);
            model.steps(self.direction).for_each_legal(parent, |step| {
                if pruning.affords(&slack, self.direction, step) {
                    run.push(model.group.least_after(&images, step));
                }
            });
        }
        run.sort_unstable();
        run.dedup();
        run
    }

    /// The level after the frontier, made beside `held` bytes of other work.
    pub fn expand(
        &self,
        model: &Model<'_, N>,
        pruning: &dyn Pruning,
        held: usize,
        budget: &Budget,
    ) -> Result<SortedBoards<N>, Limit> {
        let run_bytes = RUN_BYTES.min(budget.memory() / (8 * TASKS));
        // Of a jump and its opposite over the same peg, at most one is legal.
        let opposites = if model.puzzle.facts().is_peg_solitaire { 2 } else { 1 };
        let most_legal = model.steps(self.direction).count() / opposites;
        let chunk = (run_bytes / (most_legal + 1) / size_of::<Bitboard<N>>()).max(1);
        let stage = format!("searching every {}-peg position", self.pegs);
        // The successors of a single position may be more than a run should hold.
        let one_parent = most_legal * size_of::<Bitboard<N>>();
        budget.check_overhead(held + TASKS.min(self.frontier.len()) * one_parent)?;
        let mut runs = Runs::new(budget, held + TASKS * run_bytes);
        for (index, batch) in self.frontier.chunks(TASKS * chunk).enumerate() {
            budget.report(&stage, (index * TASKS * chunk) as u64, Some(self.frontier.len() as u64));
            let successors = |task: usize| {
                let parents = &batch[task * chunk..];
                self.successors(model, pruning, &parents[..chunk.min(parents.len())])
            };
            for run in map_in_parallel(batch.len().div_ceil(chunk), &successors) {
                runs.push(run)?;
            }
        }
        runs.finish()
    }
}
