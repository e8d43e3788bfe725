//! Rules out every goal with few invariants.
//!
//! "One peg anywhere" splits by finishing cell. Labelings go first, as they cost
//! nothing. One weight function is then sought for all the remaining cells, and
//! failing that for each half of them. A single cell that resists gets a tree.

use super::relaxation::Relaxation;
use super::simplex::Finding;
use super::{labelings, lp, rounding, simplex};
use crate::certificate::{Branching, Evidence, Weights};
use crate::limits::{Budget, Limit, Watcher};
use crate::puzzle::{Goal, Place, Puzzle};
use crate::verify::{Goals, Scaled, rule_out_observed};

/// Weights may grow by the golden ratio from cell to cell. Across a board longer than this,
/// the floating-point solver does not just miss them but stalls, so it goes second.
const MAX_FLOATING_SPAN: usize = 128;

/// What a weight takes in memory, as evidence and again while it is verified.
pub(super) const BYTES_PER_WEIGHT: usize = 128;

/// What a move takes in the relaxation, and in the first tableau of the exact method.
const BYTES_PER_COLUMN: usize = 512;
/// Setting a program up and making its answer exact takes as long as so many passes over the moves.
const PASSES_FOR_A_PROGRAM: u64 = 16;

/// The families of invariants that a refutation may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tools {
    Parity,
    Labelings,
    Weights,
    /// Labelings and weights.
    Both,
    /// Labelings, weights and trees.
    Trees,
}

/// A bound on the work. It counts steps, not seconds, so that certificates are reproducible.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Effort {
    /// A floating-point program costs the square of the number of places, or more if there
    /// are more than six moves to a place.
    pub floating: u64,
    /// The entries that each run of the exact simplex method may write.
    pub exact: u64,
}

impl Effort {
    pub const UNLIMITED: Self = Self { floating: u64::MAX, exact: u64::MAX };

    pub(super) fn spend_on_program(&mut self, places: usize, moves: usize) -> bool {
        let left = self.floating.checked_sub(places as u64 * places.max(moves / 6) as u64);
        self.floating = left.unwrap_or(0);
        left.is_some()
    }
}

pub(super) struct Prover<'a> {
    puzzle: &'a Puzzle,
    tools: Tools,
    pub effort: Effort,
    pub budget: &'a Budget,
    open: Goals,
    cases: Vec<Evidence>,
}

/// Evidence that the puzzle is unsolvable, if these tools give any within the effort.
pub(crate) fn refute(
    puzzle: &Puzzle,
    tools: Tools,
    effort: Effort,
    budget: &Budget,
) -> Result<Option<Evidence>, Limit> {
    if puzzle.goal == Goal::ONE_PEG {
        // The open finishes, and a copy of them.
        budget.check_overhead(puzzle.places().saturating_mul(2 * size_of::<Place>()))?;
    }
    let mut prover =
        Prover { puzzle, tools, effort, budget, open: Goals::of(puzzle), cases: Vec::new() };
    if tools != Tools::Weights {
        let found = labelings::cover(puzzle, tools == Tools::Parity, &mut prover.open, budget)?;
        prover.cases.extend(found.into_iter().map(Evidence::Labeling));
    }
    if !prover.open.is_empty() {
        if matches!(tools, Tools::Parity | Tools::Labelings)
            || !prover.close(prover.open.clone())?
        {
            return Ok(None);
        }
        prover.drop_needless_cases()?;
    }
    let mut cases = prover.cases;
    Ok(if cases.len() > 1 { Some(Evidence::Cases { cases }) } else { cases.pop() })
}

/// Has the verifier strike out the goals that an invariant rules out. `false` if it is none.
pub(crate) fn strike(
    puzzle: &Puzzle,
    case: &Evidence,
    goals: &mut Goals,
    budget: &Budget,
) -> Result<bool, Limit> {
    match rule_out_observed(puzzle, case, goals, &Watcher::of_time(budget)) {
        Ok(()) => Ok(true),
        Err(flaw) => flaw.limit().map_or(Ok(false), Err),
    }
}

impl Prover<'_> {
    /// Tries to rule out those of these goals that are still open.
    fn close(&mut self, mut goals: Goals) -> Result<bool, Limit> {
        if let (Goals::Finishes(cells), Goals::Finishes(open)) = (&mut goals, &self.open) {
            cells.retain(|cell| open.binary_search(cell).is_ok());
        }
        if goals.is_empty() {
            return Ok(true);
        }
        self.budget.spend(self.puzzle.steps_of_a_pass())?;
        let moves = self.puzzle.placements().count();
        if !self.effort.spend_on_program(self.puzzle.places(), moves) {
            return Ok(false);
        }
        self.budget.check_overhead(moves.saturating_mul(BYTES_PER_COLUMN))?;
        self.budget.spend(PASSES_FOR_A_PROGRAM * self.puzzle.steps_of_a_pass())?;
        let system = Relaxation::new(self.puzzle, &goals);
        let found = self.weights(&system, goals.count() == 1)?;
        self.budget.check_memory(self.cases.len() * system.places() * BYTES_PER_WEIGHT)?;
        let case = match (found, &goals) {
            (Some(weights), _) => {
                Evidence::Weights(Weights { weights: rounding::shrunk(&system, weights).written() })
            }
            (None, Goals::Finishes(cells)) if cells.len() > 1 => {
                let (first, second) = cells.split_at(cells.len() / 2);
                let [first, second] = [first, second].map(|half| Goals::Finishes(half.to_vec()));
                return Ok(self.close(first)? && self.close(second)?);
            }
            (None, _) if self.tools == Tools::Trees => {
                // A tree is about a cell, with every kind of piece that may still finish there.
                let cell = goals.finishes().first().map(|&place| self.puzzle.cell_of(place));
                let mut on_cell = self.open.clone();
                if let Goals::Finishes(places) = &mut on_cell {
                    places.retain(|&place| Some(self.puzzle.cell_of(place)) == cell);
                }
                let Some(tree) = self.tree(Relaxation::new(self.puzzle, &on_cell))? else {
                    return Ok(false);
                };
                let finish = cell.map(|index| self.puzzle.board.cell(index));
                Evidence::Integer(Branching { finish, tree })
            }
            (None, _) => return Ok(false),
        };
        let holds = strike(self.puzzle, &case, &mut self.open, self.budget)?;
        self.cases.push(case);
        Ok(holds)
    }

    /// Exact weights that refute the system. If floats find none, the exact method
    /// has the last word only if it `matters`, as there is no smaller goal to try.
    pub(super) fn weights(
        &self,
        system: &Relaxation<'_>,
        matters: bool,
    ) -> Result<Option<Scaled>, Limit> {
        let exactly = || match self.effort.exact {
            0 => Ok(Finding::OutOfWork),
            work => simplex::solve(system, work, self.budget),
        };
        let by_floats = || {
            Ok(lp::weights(system, self.budget)?
                .and_then(|floats| rounding::exact(system, &floats)))
        };
        let (rows, columns) = self.puzzle.board.extent();
        if rows.max(columns) > MAX_FLOATING_SPAN {
            return match exactly()? {
                Finding::OutOfWork => by_floats(),
                finding => Ok(finding.weights()),
            };
        }
        match by_floats()? {
            None if matters => exactly().map(Finding::weights),
            found => Ok(found),
        }
    }

    /// A later case may rule out all that an earlier one did.
    fn drop_needless_cases(&mut self) -> Result<(), Limit> {
        let all = Goals::of(self.puzzle);
        let struck = |case: &Evidence| -> Result<Vec<usize>, Limit> {
            let mut open = all.clone();
            strike(self.puzzle, case, &mut open, self.budget)?;
            Ok(all.finishes_not_in(&open).iter().map(|place| place.0).collect())
        };
        // With several kinds of piece, a tree may rest on the kinds that earlier cases ruled out.
        let has_tree = self.cases.iter().any(|case| matches!(case, Evidence::Integer(_)));
        if self.cases.len() < 2 || (has_tree && self.puzzle.kinds() > 1) {
            return Ok(());
        }
        let covers: Vec<Vec<usize>> = self.cases.iter().map(struck).collect::<Result<_, _>>()?;
        let mut times = vec![0; self.puzzle.places()];
        covers.iter().flatten().for_each(|&cell| times[cell] += 1);
        let mut covers = covers.iter();
        self.cases.retain(|_| {
            let cells = covers.next().map_or(&[][..], Vec::as_slice);
            let is_needed = cells.iter().any(|&cell| times[cell] == 1);
            cells.iter().filter(|_| !is_needed).for_each(|&cell| times[cell] -= 1);
            is_needed
        });
        Ok(())
    }
}
