//! The moves that reduce a long line or ring to one piece, read off its automaton.
//!
//! Call a move *good* if the automaton accepts what it leaves, and always make the leftmost good
//! move. Moves on disjoint cells commute, so one that was not good stays so unless it overlaps
//! the move just made, and the scan backs up only that far. When only moves across the seam of a
//! ring are good, the ring is turned half round. Play must travel that far again before it can
//! be stuck there once more, so the turns cost no more than the moves.

use super::subsets::{Subset, Subsets};
use crate::limits::{Budget, Limit};
use crate::puzzle::{Dfa, Heading, Letter, MAX_RULE_CELLS, Move, Puzzle, Question, State};

/// Its letter, its past and its future.
const BYTES_PER_CELL: usize = 1 + size_of::<State>() + size_of::<Subset>();

/// The start must be accepted, and play must end. `None` if that takes more than `most` moves.
pub(super) fn moves(
    puzzle: &Puzzle,
    automaton: &Dfa,
    most: usize,
    budget: &Budget,
) -> Result<Option<Vec<Move>>, Limit> {
    budget.check_overhead(puzzle.cells() * BYTES_PER_CELL)?;
    let mut player = Player {
        puzzle,
        budget,
        automaton,
        rewrites: Question::plain(&puzzle.rules, !puzzle.is_line()).moves(),
        subsets: Subsets::new(automaton, true),
        line: puzzle.start.letters().map(|letter| letter as u8).collect(),
        turn: 0,
        pieces: puzzle.pegs(),
        moves: Vec::new(),
    };
    let cells = player.line.len();
    let step = if cells < 4 * MAX_RULE_CELLS { 1 } else { cells / 2 };
    let mut idle_turns = 0;
    while player.pieces != 1 {
        let made = player.moves.len();
        if !player.scan(most)? {
            return Ok(None);
        }
        idle_turns = if player.moves.len() == made { idle_turns + 1 } else { 0 };
        if player.pieces != 1 && (puzzle.is_line() || idle_turns > 4 * MAX_RULE_CELLS) {
            return Ok(None);
        }
        player.line.rotate_left(step);
        player.turn = (player.turn + step) % cells;
    }
    Ok(Some(player.moves))
}

struct Player<'a> {
    puzzle: &'a Puzzle,
    budget: &'a Budget,
    automaton: &'a Dfa,
    rewrites: Vec<(Vec<Letter>, Vec<Letter>)>,
    subsets: Subsets<'a>,
    /// The letters, beginning at cell `turn`.
    line: Vec<u8>,
    turn: usize,
    pieces: usize,
    moves: Vec<Move>,
}

impl Player<'_> {
    /// Makes good moves until one piece is left, or none is good but across the seam.
    /// `false` if that takes more than `most` moves.
    fn scan(&mut self, most: usize) -> Result<bool, Limit> {
        let cells = self.line.len();
        self.budget.spend(cells as u64)?;
        // Pasts are up to date as far as `left`, and futures from there on.
        let mut pasts: Vec<State> = vec![0; cells + 1];
        let mut futures: Vec<Subset> =
            vec![self.subsets.of(|state| self.automaton.is_accepting(state)); cells + 1];
        self.look_back(&mut futures, 0..cells);
        let longest = self.rewrites.iter().map(|sides| sides.0.len()).max().unwrap_or(1);
        let mut left = 0;
        while left < cells && self.pieces != 1 {
            self.budget.spend(self.rewrites.len() as u64)?;
            let is_good = |(before, after): &(Vec<Letter>, Vec<Letter>)| {
                let Some(window) = self.line.get(left..left + before.len()) else { return false };
                window.iter().map(|&letter| Letter::from(letter)).eq(before.iter().copied())
                    && self.subsets.holds(
                        futures[left + before.len()],
                        self.automaton.run(pasts[left], after.iter().copied()),
                    )
            };
            let Some(index) = self.rewrites.iter().position(is_good) else {
                pasts[left + 1] = self.automaton.next(pasts[left], self.line[left].into());
                left += 1;
                continue;
            };
            if self.moves.len() == most {
                return Ok(false);
            }
            self.budget.check_overhead(cells * BYTES_PER_CELL + size_of_val(&self.moves[..]))?;
            let Some(end) = self.make(index, left) else { return Ok(false) };
            left = left.saturating_sub(longest - 1);
            self.look_back(&mut futures, left..end);
        }
        Ok(true)
    }

    /// For each of these cells, the states from which the rest of the line is accepted.
    fn look_back(&mut self, futures: &mut [Subset], cells: std::ops::Range<usize>) {
        for cell in cells.rev() {
            futures[cell] = self.subsets.step(futures[cell + 1], self.line[cell].into());
        }
    }

    /// Makes a move whose leftmost cell is `left`, and says where its cells end.
    fn make(&mut self, index: usize, left: usize) -> Option<usize> {
        let rewrite = self.puzzle.rules.rewrites[index];
        let end = left + rewrite.before.len();
        for (cell, &letter) in self.line[left..end].iter_mut().zip(&self.rewrites[index].1) {
            *cell = letter as u8;
        }
        self.pieces = self.pieces + rewrite.after.count() - rewrite.before.count();
        let first = if rewrite.heading == Heading::Along { left } else { end - 1 };
        let mut placements = self.puzzle.placements_from((first + self.turn) % self.line.len());
        self.moves
            .push(self.puzzle.name(&placements.find(|placement| placement.rewrite == rewrite)?));
        Some(end)
    }
}
