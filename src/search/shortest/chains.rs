//! The moves as they are counted: single steps, or chains of jumps by one peg.

use std::ops::ControlFlow;

use crate::certificate::Direction;
use crate::engine::bitboard::{Bitboard, Steps};
use crate::engine::view::View;
use crate::puzzle::{Counting, Puzzle};

/// The moves of a puzzle in one direction.
pub(super) struct Chains<'a, const N: usize> {
    steps: &'a Steps,
    links: Links,
    open: Vec<Open<N>>,
    chain: Vec<usize>,
    /// The steps that have been tried so far, counted as the verifier counts them.
    pub tries: u64,
}

/// Which steps of one direction continue which.
pub(super) struct Links {
    direction: Direction,
    /// For each step, the cell where it leaves its peg. Empty if steps count singly.
    lands: Vec<usize>,
    /// For each cell, the steps that take a peg on from there.
    onward: Vec<Vec<Link>>,
}

#[derive(Clone)]
struct Link {
    step: usize,
    over: usize,
    lands: usize,
}

/// A step that is yet to be followed, after so many others.
struct Open<const N: usize> {
    depth: usize,
    step: usize,
    after: Bitboard<N>,
}

impl<'a, const N: usize> Chains<'a, N> {
    pub fn new(
        puzzle: &Puzzle,
        counting: Counting,
        steps: &'a Steps,
        direction: Direction,
    ) -> Self {
        let links = Links::new(puzzle, counting, direction);
        Self { steps, links, open: Vec::new(), chain: Vec::new(), tries: 0 }
    }

    /// Calls `visit` with the steps of each move and the position after it, until it breaks.
    #[inline]
    pub fn for_each<B>(
        &mut self,
        board: &Bitboard<N>,
        mut visit: impl FnMut(&[usize], &Bitboard<N>) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let Self { steps, links, open, chain, tries } = self;
        *tries += steps.count() as u64;
        open.clear();
        steps.for_each_legal(board, |step| {
            open.push(Open { depth: 0, step, after: steps.apply(board, step) });
        });
        while let Some(Open { depth, step, after }) = open.pop() {
            chain.truncate(depth);
            chain.push(step);
            visit(chain, &after)?;
            *tries += links.after(step).len() as u64;
            for link @ &Link { step, .. } in links.after(step) {
                if links.is_legal(link, after.view()) {
                    open.push(Open { depth: depth + 1, step, after: steps.apply(&after, step) });
                }
            }
        }
        ControlFlow::Continue(())
    }
}

impl Links {
    pub fn new(puzzle: &Puzzle, counting: Counting, direction: Direction) -> Self {
        let (mut lands, mut onward) = (Vec::new(), vec![Vec::new(); puzzle.board.cells()]);
        let jumps = puzzle.placements().take_while(|_| counting == Counting::Chains);
        for (step, jump) in jumps.map(|placement| placement.jump()).enumerate() {
            let (from, to) = if direction == Direction::Forward {
                (jump.from, jump.to)
            } else {
                (jump.to, jump.from)
            };
            lands.push(to);
            onward[from].push(Link { step, over: jump.over, lands: to });
        }
        Self { direction, lands, onward }
    }

    /// Whether `next` counts as one move with the step before it.
    pub fn joins(&self, step: usize, next: usize) -> bool {
        self.after(step).iter().any(|link| link.step == next)
    }

    /// The cell of the peg that a step has just moved, if it can go on from there.
    pub fn runner(&self, step: usize, board: View<'_>) -> Option<usize> {
        self.after(step).iter().any(|link| self.is_legal(link, board)).then(|| self.lands[step])
    }

    #[inline]
    fn after(&self, step: usize) -> &[Link] {
        self.lands.get(step).map_or(&[], |&cell| &self.onward[cell])
    }

    #[inline]
    fn is_legal(&self, link: &Link, board: View<'_>) -> bool {
        board.holds(link.over) == (self.direction == Direction::Forward) && !board.holds(link.lands)
    }
}
