//! Counts solutions by carrying path counts forward through the winning positions.
//!
//! A least image holds the number of paths to *any* of its images. Each image has the same
//! moves, up to symmetry, so adding that number along the moves of the least image alone
//! keeps the sums exact. Only the ranks that one move spans are in memory at a time. Without
//! ranks, a topological order is found on the way, or else a cycle.

use num_bigint::BigUint;

use super::ranks::{Expansion, RankedModel};
use super::space::Lookup;
use crate::certificate::Direction;
use crate::engine::bitboard::{Bitboard, ones};
use crate::engine::table::Table;
use crate::limits::{Budget, Limit, MemoryClaim, join, map_in_parallel};

/// Positions whose successors are looked up together.
const BATCH: usize = 64;
/// The words of positions in one round. A round is expanded while the one before is added up.
const ROUND_WORDS: usize = 1 << 13;

/// A winning move, from the position of this index to a least image.
#[derive(Clone, Copy)]
struct Arrow<const N: usize> {
    from: usize,
    step: usize,
    to: Bitboard<N>,
}

/// `None` if a cycle lies on a solution, so that there are infinitely many.
pub(super) fn count<const N: usize>(
    model: &RankedModel<N>,
    lookup: &dyn Lookup<N>,
    budget: &Budget,
) -> Result<Option<BigUint>, Limit> {
    if model.ranking.is_strict() {
        by_rank(model, lookup, budget).map(Some)
    } else {
        by_topological_sort(model, lookup, budget)
    }
}

/// Kahn's algorithm: a position is ready once every winning move into it has been followed.
/// A cycle of least images is a cycle of positions too, when it is gone round often enough.
fn by_topological_sort<const N: usize>(
    model: &RankedModel<N>,
    lookup: &dyn Lookup<N>,
    budget: &Budget,
) -> Result<Option<BigUint>, Limit> {
    const STAGE: &str = "counting solutions";
    let (mut winners, mut claim) = (Paths::new(budget), budget.claim());
    let onward =
        |winners: &Paths<N>, at| arrows(model, lookup, at, &winners.table.entries()[at..=at]);
    winners.add(model.start, &[1])?;
    let (mut moves_in, mut expanded) = (vec![0usize], 0);
    while expanded < moves_in.len() {
        budget.tick(STAGE, expanded, None)?;
        for Arrow { to: next, .. } in onward(&winners, expanded) {
            let at = winners.add(next, &[])?;
            if at == moves_in.len() {
                // For its entries here and in `ready`.
                claim.grow(2 * size_of::<usize>())?;
                moves_in.push(0);
            }
            moves_in[at] += 1;
        }
        expanded += 1;
    }

    let mut ready = if moves_in[0] == 0 { vec![0] } else { Vec::new() };
    let (mut solutions, mut done) = (BigUint::ZERO, 0);
    while let Some(from) = ready.pop() {
        budget.tick(STAGE, done, Some(expanded))?;
        done += 1;
        let paths = winners.paths(from).to_vec();
        if model.target.is_met(&winners.table.entries()[from].0) {
            solutions += BigUint::from_slice(&paths);
        }
        for Arrow { to: next, .. } in onward(&winners, from) {
            let at = winners.add(next, &paths)?;
            moves_in[at] -= 1;
            if moves_in[at] == 0 {
                ready.push(at);
            }
        }
    }
    Ok((done == expanded).then_some(solutions))
}

fn by_rank<const N: usize>(
    model: &RankedModel<N>,
    lookup: &dyn Lookup<N>,
    budget: &Budget,
) -> Result<BigUint, Limit> {
    let longest_stride = model.ranking.strides.iter().copied().max().unwrap_or(1);
    let mut ahead = Vec::new();
    ahead.resize_with(longest_stride, || Paths::new(budget));
    ahead[0].add(model.start, &[1])?;
    let (mut solutions, mut done) = (BigUint::ZERO, 0);
    // A position has at most about as many moves as places, so a round's arrows stay few.
    let round = (ROUND_WORDS / (N * N)).max(1);
    while ahead.iter().any(|paths| !paths.limbs.is_empty()) {
        let current = ahead.remove(0);
        ahead.push(Paths::new(budget));
        let positions = current.table.entries();
        for (at, (board, ())) in positions.iter().enumerate() {
            if model.target.is_met(board) {
                solutions += BigUint::from_slice(current.paths(at));
            }
        }

        let expand = |first: usize| {
            let end = positions.len().min(first + round);
            map_in_parallel(end.saturating_sub(first).div_ceil(BATCH), &|batch| {
                let first = first + batch * BATCH;
                arrows(model, lookup, first, &positions[first..end.min(first + BATCH)])
            })
        };
        let mut add = |batches: &[Vec<Arrow<N>>]| {
            for batch in batches {
                for &Arrow { from, step, to } in batch {
                    ahead[model.ranking.strides[step] - 1].add(to, current.paths(from))?;
                }
            }
            Ok(())
        };
        let mut found = expand(0);
        for first in (0..positions.len()).step_by(round) {
            budget.checkpoint("counting solutions", done + first, None)?;
            let (mut added, mut next) = (Ok(()), Vec::new());
            join(&mut || added = add(&found), &mut || next = expand(first + round));
            added?;
            found = next;
        }
        done += positions.len();
    }
    Ok(solutions)
}

/// The winning moves from some positions, of which the first has the index `first`.
fn arrows<const N: usize>(
    model: &RankedModel<N>,
    lookup: &dyn Lookup<N>,
    first: usize,
    positions: &[(Bitboard<N>, ())],
) -> Vec<Arrow<N>> {
    let mut expansion = Expansion::default();
    let room = 16 * positions.len();
    let (mut boards, mut moves) = (Vec::with_capacity(room), Vec::with_capacity(room));
    for (index, (board, ())) in positions.iter().enumerate() {
        model.expand(Direction::Forward, board, &mut expansion);
        boards.extend(expansion.next.iter().map(|&(_, next)| next));
        moves.extend(expansion.next.iter().map(|&(step, _)| (first + index, step)));
    }
    let mut arrows = Vec::with_capacity(boards.len());
    for (chunk, wins) in lookup.which_win(&boards).chunks(64).enumerate() {
        for bit in ones(as_bits(wins)) {
            let (from, step) = moves[chunk * 64 + bit];
            arrows.push(Arrow { from, step, to: boards[chunk * 64 + bit] });
        }
    }
    arrows
}

/// A branch on each answer would often be mispredicted.
#[inline]
fn as_bits(answers: &[bool]) -> u64 {
    answers.iter().rfold(0, |bits, &answer| bits << 1 | u64::from(answer))
}

/// Positions, each with a number of paths. The numbers lie side by side
/// in one vector, because an allocation for each would cost more than all the sums.
struct Paths<'b, const N: usize> {
    table: Table<'b, N, ()>,
    /// `width` limbs for each position, least significant first.
    limbs: Vec<u32>,
    width: usize,
    claim: MemoryClaim<'b>,
}

impl<'b, const N: usize> Paths<'b, N> {
    fn new(budget: &'b Budget) -> Self {
        Self { table: Table::new(budget), limbs: Vec::new(), width: 1, claim: budget.claim() }
    }

    fn paths(&self, at: usize) -> &[u32] {
        &self.limbs[at * self.width..][..self.width]
    }

    /// Returns where the position is.
    #[inline]
    fn add(&mut self, board: Bitboard<N>, paths: &[u32]) -> Result<usize, Limit> {
        if paths.len() > self.width {
            self.widen(paths.len())?;
        }
        let at = self.table.insert(board, ())?;
        if at * self.width == self.limbs.len() {
            self.claim.grow(self.width * size_of::<u32>())?;
            self.limbs.resize((at + 1) * self.width, 0);
        }
        let mut carry = 0;
        for (index, limb) in self.limbs[at * self.width..][..self.width].iter_mut().enumerate() {
            let sum = u64::from(*limb) + u64::from(*paths.get(index).unwrap_or(&0)) + carry;
            (*limb, carry) = (sum as u32, sum >> 32);
        }
        if carry > 0 {
            self.widen(self.width + 1)?;
            self.limbs[(at + 1) * self.width - 1] = 1;
        }
        Ok(at)
    }

    #[cold]
    fn widen(&mut self, width: usize) -> Result<(), Limit> {
        let count = self.limbs.len() / self.width;
        self.claim.resize(count * width * size_of::<u32>())?;
        self.limbs.resize(count * width, 0);
        for at in (0..count).rev() {
            self.limbs.copy_within(at * self.width..(at + 1) * self.width, at * width);
            self.limbs[at * width + self.width..(at + 1) * width].fill(0);
        }
        self.width = width;
        Ok(())
    }
}
