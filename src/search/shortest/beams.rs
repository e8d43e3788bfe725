//! Solutions with few chains, which the layers would find only when their halves meet.
//!
//! These are the beams that solve a puzzle, but each pays for the moves that it wastes. Too high a
//! price strands pegs, so it falls when a beam fails, and rises when one wins.

use super::chains::Links;
use crate::certificate::Direction;
use crate::engine::claim_tables;
use crate::engine::view::View;
use crate::limits::Budget;
use crate::puzzle::{Counting, Move, Puzzle};
use crate::search::heuristic::{Charge, Surcharge, quantised};
use crate::search::pagodas::Pagodas;
use crate::search::portfolio::Portfolio;
use crate::verify::Estimate;

/// The range of what a wasted move costs, where a neighbour saves a peg about 1.
const LOWEST_PRICE: f64 = 0.4;
const HIGHEST_PRICE: f64 = 6.0;
/// The price is multiplied by these after a win and after a failure.
const MARKUP: f64 = 2.0;
const DISCOUNT: f64 = 0.7;
/// One call takes at most one of so many parts of the time that is left.
const SHARES: usize = 8;

pub(super) struct Beams<'a> {
    puzzle: &'a Puzzle,
    budget: &'a Budget,
    /// Most searches end before they need it.
    portfolio: Option<Portfolio<'a>>,
    waste: Waste<'a>,
}

struct Waste<'a> {
    estimate: &'a Estimate,
    /// Forward, then backward.
    links: [Links; 2],
    price: f64,
}

impl<'a> Beams<'a> {
    /// The puzzle must be one of peg solitaire.
    pub fn new(puzzle: &'a Puzzle, estimate: &'a Estimate, budget: &'a Budget) -> Self {
        let links = [Direction::Forward, Direction::Backward]
            .map(|direction| Links::new(puzzle, Counting::Chains, direction));
        Self {
            puzzle,
            budget,
            portfolio: None,
            waste: Waste { estimate, links, price: HIGHEST_PRICE },
        }
    }

    /// Goes on until the beams have done so much work in all, in positions times places. Returns
    /// the best solution of fewer than `known` chains, if there was one.
    pub fn improve(&mut self, known: usize, work: u64, pagodas: &Pagodas) -> Option<Vec<Move>> {
        let (puzzle, share) = (self.puzzle, self.budget.share(SHARES).start());
        let _tables = claim_tables(puzzle, 1, &share).ok()?;
        let portfolio = self.portfolio.get_or_insert_with(|| Portfolio::new(puzzle, self.budget));
        let (mut best, mut fewest) = (None, known);
        while (portfolio.expanded() as u64) < work / puzzle.places() as u64 {
            let Ok(is_won) = portfolio.advance_with(pagodas, Some(&self.waste), 0, &share) else {
                break;
            };
            let price = self.waste.price * if is_won { MARKUP } else { DISCOUNT };
            self.waste.price = price.clamp(LOWEST_PRICE, HIGHEST_PRICE);
            let moves = portfolio.best();
            let length = puzzle.chains(&moves, Counting::Chains).len();
            if is_won && length < fewest {
                (best, fewest) = (Some(moves), length);
            }
        }
        best
    }
}

impl Surcharge for Waste<'_> {
    fn of(
        &self,
        direction: Direction,
        last: Option<usize>,
        step: usize,
        before: View<'_>,
        after: View<'_>,
    ) -> Charge {
        let links = &self.links[direction as usize];
        let begins = !last.is_some_and(|last| links.joins(last, step));
        let rise = self.estimate.of(after.0) - self.estimate.of(before.0);
        let waste = i64::from(begins) + if direction == Direction::Forward { rise } else { -rise };
        let state = links.runner(step, after).map_or(u64::MAX, |cell| cell as u64);
        Charge { cost: waste * quantised(self.price), state }
    }
}
