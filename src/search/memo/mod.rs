//! Many positions of one game, decided by a search that remembers who won and who lost.
//!
//! Every move must take one piece. What the search has proved it never enters again, so it can be
//! stopped and begun anew at no cost. So the positions take ever longer turns, and between them
//! beams look for solutions.

mod depth_first;
mod finishes;

use self::depth_first::DepthFirst;
use super::pagodas::Pagodas;
use super::portfolio::Portfolio;
use crate::engine::bitboard::with_width;
use crate::engine::table_bytes;
use crate::limits::{Budget, Limit};
use crate::puzzle::{Move, Position, Puzzle};

/// The positions that the search expands in its first turn on a position. Each turn doubles it.
const FIRST_TURN: usize = 256;
/// The search expands so many positions for each one that the beams do.
const SEARCH_PER_BEAM: usize = 4;
const MAX_TABLE_BYTES: usize = 1 << 22;

/// A search of whichever width.
trait Search: Send + Sync {
    /// Whether the start of `asked` is won, if expanding so many positions shows it.
    fn decide(
        &mut self,
        asked: &Puzzle,
        left: usize,
        budget: &Budget,
    ) -> Result<Option<bool>, Limit>;

    /// Replays a solution, and if it is one, marks its positions as won.
    fn adopt(&mut self, start: &Position, moves: &[Move]) -> bool;

    fn forget(&mut self);

    fn expanded(&self) -> usize;

    /// What the table may take with so many more positions.
    fn bytes_with(&self, more: usize) -> usize;
}

pub(crate) struct Memo {
    puzzle: Puzzle,
    search: Box<dyn Search>,
    /// The words in each of its positions.
    words: usize,
    /// What the beams for one position take before they begin.
    table_bytes: usize,
}

impl Memo {
    /// `None` unless every move takes one piece and the board is small.
    pub fn new(puzzle: &Puzzle, budget: &Budget) -> Option<Self> {
        if !puzzle.facts().removes_one_piece {
            return None;
        }
        with_width!(@among 1 2 5; puzzle.places(), N, {
            let table_bytes = table_bytes(puzzle, MAX_TABLE_BYTES.min(budget.memory() / 4))?;
            let search = Box::new(DepthFirst::<N>::new(puzzle, budget).ok()?);
            Self { puzzle: puzzle.clone(), search, words: N, table_bytes }
        })
    }

    /// Whether each position is won, as far as so much more `work` and the limits allow.
    /// All of them must be reachable from the puzzle's start.
    pub fn settle(
        &mut self,
        positions: &[Position],
        work: usize,
        budget: &Budget,
    ) -> Vec<Option<bool>> {
        let mut found = vec![None; positions.len()];
        if self.take_turns(positions, &mut found, work, budget) == Err(Limit::Memory) {
            // The provers that come next need the room.
            self.search.forget();
        }
        found
    }

    /// The positions expanded so far, times the words in each.
    pub fn work(&self) -> usize {
        self.search.expanded().saturating_mul(self.words)
    }

    pub fn bytes(&self) -> usize {
        self.search.bytes_with(0)
    }

    fn take_turns(
        &mut self,
        positions: &[Position],
        found: &mut [Option<bool>],
        work: usize,
        budget: &Budget,
    ) -> Result<(), Limit> {
        let puzzles: Vec<Puzzle> =
            positions.iter().map(|position| self.puzzle.with_start(position.clone())).collect();
        let mut beams: Vec<Option<Portfolio<'_>>> = puzzles.iter().map(|_| None).collect();
        let mut tables = budget.claim();
        let (end, mut length) = (self.work().saturating_add(work), FIRST_TURN);
        while found.contains(&None) {
            for (index, puzzle) in puzzles.iter().enumerate() {
                if self.work() >= end {
                    return Ok(());
                } else if found[index].is_none() {
                    let length = length.min((end - self.work()).div_ceil(self.words));
                    found[index] = self.search.decide(puzzle, length, budget)?;
                }
                while found[index].is_none() {
                    // The search goes on without the beams for which there is no room.
                    if beams[index].is_none()
                        && (self.table_bytes > budget.memory() / 2
                            || tables.grow(self.table_bytes).is_err())
                    {
                        break;
                    }
                    let beam = beams[index].get_or_insert_with(|| Portfolio::new(puzzle, budget));
                    if beam.is_futile() || beam.expanded() >= length / SEARCH_PER_BEAM {
                        break;
                    }
                    if beam.advance(&Pagodas::default(), self.bytes(), budget)? {
                        found[index] =
                            self.search.adopt(&puzzle.start, &beam.best()).then_some(true);
                    }
                }
            }
            length = length.saturating_mul(2);
        }
        Ok(())
    }
}
