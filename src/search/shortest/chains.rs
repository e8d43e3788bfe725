//! The moves as they are counted: single steps, or chains of jumps by one peg.

use std::ops::ControlFlow;

use crate::engine::bitboard::{Bitboard, Sense, Steps};
use crate::puzzle::{Counting, Puzzle};

/// The moves of a puzzle in one sense.
pub(super) struct Chains<'a, const N: usize> {
    steps: &'a Steps,
    sense: Sense,
    /// For each step, the cell where it leaves its peg. Empty if steps count singly.
    lands: Vec<usize>,
    /// For each cell, the steps that take a peg on from there.
    onward: Vec<Vec<Link>>,
    open: Vec<Open<N>>,
    chain: Vec<usize>,
    /// The steps that have been tried so far, counted as the verifier counts them.
    pub tries: u64,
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
    pub fn new(puzzle: &Puzzle, counting: Counting, steps: &'a Steps, sense: Sense) -> Self {
        let (lands, onward) = links(puzzle, counting, sense);
        Self { steps, sense, lands, onward, open: Vec::new(), chain: Vec::new(), tries: 0 }
    }

    /// Calls `visit` with the steps of each move and the position after it, until it breaks.
    #[inline]
    pub fn for_each<B>(
        &mut self,
        board: &Bitboard<N>,
        mut visit: impl FnMut(&[usize], &Bitboard<N>) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let Self { steps, sense, lands, onward, open, chain, tries } = self;
        *tries += steps.count() as u64;
        open.clear();
        steps.for_each_legal(board, |step| {
            open.push(Open { depth: 0, step, after: steps.apply(board, step) });
        });
        while let Some(Open { depth, step, after }) = open.pop() {
            chain.truncate(depth);
            chain.push(step);
            visit(chain, &after)?;
            let Some(&cell) = lands.get(step) else { continue };
            *tries += onward[cell].len() as u64;
            for &Link { step, over, lands } in &onward[cell] {
                if after.holds(over) == (*sense == Sense::Forward) && !after.holds(lands) {
                    open.push(Open { depth: depth + 1, step, after: steps.apply(&after, step) });
                }
            }
        }
        ControlFlow::Continue(())
    }
}

/// The `lands` and `onward` of `Chains`.
fn links(puzzle: &Puzzle, counting: Counting, sense: Sense) -> (Vec<usize>, Vec<Vec<Link>>) {
    let (mut lands, mut onward) = (Vec::new(), vec![Vec::new(); puzzle.board.cells()]);
    let jumps = puzzle.placements().take_while(|_| counting == Counting::Chains);
    for (step, jump) in jumps.map(|placement| placement.jump()).enumerate() {
        let (from, to) =
            if sense == Sense::Forward { (jump.from, jump.to) } else { (jump.to, jump.from) };
        lands.push(to);
        onward[from].push(Link { step, over: jump.over, lands: to });
    }
    (lands, onward)
}
