//! The engine for any game and board: one hash table for each rank.
//!
//! A forward pass fills the tables with the least image of every reachable position. A
//! backward pass marks the goals, and the predecessors of whatever is marked. Symmetry is
//! always used; for plain counts a position stands for all its images. Without ranks there is
//! one table, which fills breadth first.

use std::mem::{replace, take};

use super::options::ExploreOptions;
use super::ranks::{Expansion, RankedModel};
use super::space::{Lookup, StateSpace, add_to_level};
use crate::certificate::Direction;
use crate::engine::bitboard::Bitboard;
use crate::engine::pegs_gained;
use crate::engine::table::Table;
use crate::limits::{Budget, Limit};

#[derive(Clone, Copy)]
struct Mark {
    depth: u32,
    wins: bool,
}

struct Ranks<'a, const N: usize> {
    model: &'a RankedModel<'a, N>,
    options: &'a ExploreOptions,
    budget: &'a Budget,
    tables: Vec<Table<'a, N, Mark>>,
    fewest_pegs: Vec<usize>,
}

/// Gives up, as if out of memory, when it has expanded `patience` positions.
pub(super) fn state_space<'a, const N: usize>(
    model: &'a RankedModel<N>,
    options: &'a ExploreOptions,
    budget: &'a Budget,
    patience: usize,
) -> Result<StateSpace<'a, N>, Limit> {
    let mut ranks =
        Ranks { model, options, budget, tables: vec![Table::new(budget)], fewest_pegs: Vec::new() };
    let (reachable, moves) = ranks.fill(patience)?;
    let (winning, nearest_goal) =
        if options.needs_goal() { ranks.mark_winning()? } else { (Vec::new(), None) };
    let moves = (!model.puzzle.facts().is_peg_solitaire).then_some(moves);
    let fewest_pegs = take(&mut ranks.fewest_pegs);
    Ok(StateSpace { reachable, winning, fewest_pegs, moves, nearest_goal, lookup: Box::new(ranks) })
}

impl<const N: usize> Ranks<'_, N> {
    /// Returns the positions at each depth, and the moves between them.
    fn fill(&mut self, patience: usize) -> Result<(Vec<u64>, u64), Limit> {
        let Self { model, options, budget, .. } = *self;
        let pegs_vary = pegs_gained(model.puzzle).is_none();
        let last = if options.counts_reachable() || pegs_vary {
            usize::MAX
        } else {
            model.ranking.last_goal_rank(model.puzzle)
        };
        let (mut levels, mut moves, mut done) = (Vec::new(), 0, 0);
        let mut expansion = Expansion::default();
        self.tables[0].insert(model.start, Mark { depth: 0, wins: false })?;
        let mut rank = 0;
        while rank < self.tables.len().min(last) {
            while let Some((board, Mark { depth, .. })) = self.tables[rank].next_open() {
                budget.tick("finding reachable positions", done, None)?;
                done += 1;
                if done > patience {
                    return Err(Limit::Memory);
                }
                if pegs_vary {
                    self.note_pegs(depth as usize, board.pegs());
                }
                model.expand(Direction::Forward, &board, &mut expansion);
                add_to_level(&mut levels, depth as usize, self.share(&expansion));
                moves += expansion.orbit() * expansion.next.len() as u64;
                for &(step, next) in &expansion.next {
                    self.reach(rank + model.ranking.strides[step], next, depth + 1)?;
                }
            }
            if !options.needs_goal() && options.listing.is_none() {
                self.tables[rank] = Table::new(budget);
            }
            rank += 1;
        }
        Ok((levels, moves))
    }

    fn note_pegs(&mut self, depth: usize, pegs: usize) {
        self.fewest_pegs.resize(self.fewest_pegs.len().max(depth + 1), usize::MAX);
        self.fewest_pegs[depth] = self.fewest_pegs[depth].min(pegs);
    }

    #[inline]
    fn reach(&mut self, rank: usize, board: Bitboard<N>, depth: u32) -> Result<(), Limit> {
        while self.tables.len() <= rank {
            self.tables.push(Table::new(self.budget));
        }
        let at = self.tables[rank].insert(board, Mark { depth, wins: false })?;
        let mark = self.tables[rank].value_mut(at);
        mark.depth = mark.depth.min(depth);
        Ok(())
    }

    /// Returns the winning positions at each depth, and a goal of least depth.
    fn mark_winning(&mut self) -> Result<(Vec<u64>, Option<Bitboard<N>>), Limit> {
        const STAGE: &str = "finding winning positions";
        let model = self.model;
        let total: usize = self.tables.iter().map(|table| table.entries().len()).sum();
        let (mut levels, mut nearest, mut done) = (Vec::new(), None, 0);
        let mut expansion = Expansion::default();
        // Winners whose predecessors are still to be marked. Only without ranks is there ever
        // more than one, when a move leads from a position that the scan has already passed.
        let (mut pending, mut claim) = (Vec::<u32>::new(), self.budget.claim());
        claim.resize(if model.ranking.is_strict() { 0 } else { total * size_of::<u32>() })?;
        for rank in (0..self.tables.len()).rev() {
            for scanned in 0..self.tables[rank].entries().len() {
                self.budget.tick(STAGE, done, Some(total))?;
                done += 1;
                let (board, mark) = self.tables[rank].entries()[scanned];
                if model.target.is_met(&board) {
                    self.tables[rank].value_mut(scanned).wins = true;
                    if nearest.is_none_or(|(depth, _)| mark.depth < depth) {
                        nearest = Some((mark.depth, board));
                    }
                } else if !mark.wins {
                    continue;
                }
                pending.push(scanned as u32);
                while let Some(at) = pending.pop() {
                    let (board, mark) = self.tables[rank].entries()[at as usize];
                    model.expand(Direction::Backward, &board, &mut expansion);
                    add_to_level(&mut levels, mark.depth as usize, self.share(&expansion));
                    for (step, previous) in &expansion.next {
                        let Some(lower) = rank.checked_sub(model.ranking.strides[*step]) else {
                            continue;
                        };
                        let Some(at) = self.tables[lower].find(previous) else { continue };
                        let was_marked = replace(&mut self.tables[lower].value_mut(at).wins, true);
                        if lower == rank && at < scanned && !was_marked {
                            self.budget.check_time()?;
                            pending.push(at as u32);
                        }
                    }
                }
            }
        }
        Ok((levels, nearest.map(|(_, board)| board)))
    }

    /// How many positions the one just expanded counts for.
    fn share(&self, expansion: &Expansion<N>) -> u64 {
        if self.options.symmetry { 1 } else { expansion.orbit() }
    }

    fn mark(&self, board: &Bitboard<N>) -> Option<Mark> {
        let table = self.tables.get(self.model.ranking.rank(board.view())?)?;
        table.get(board).copied()
    }
}

impl<const N: usize> Lookup<N> for Ranks<'_, N> {
    fn depth(&self, board: &Bitboard<N>) -> Option<usize> {
        self.mark(board).map(|mark| mark.depth as usize)
    }

    fn wins(&self, board: &Bitboard<N>) -> bool {
        self.mark(board).is_some_and(|mark| mark.wins)
    }
}
