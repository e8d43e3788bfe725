//! Every position that play reaches on a small or thin board, with the starts that reach it.
//! One pass answers all the pairs.

use crate::certificate::{ClosedSet, Evidence, Positions};
use crate::engine::bitboard::Bitboard;
use crate::engine::table::Table;
use crate::limits::{Budget, MemoryClaim};
use crate::puzzle::{Move, Position, Puzzle};

/// The most positions times moves. Beyond that the table is given up, and search takes over.
const MAX_WORK: usize = 1 << 25;
/// On a larger lattice, beams are quicker.
const MAX_LATTICE_CELLS: usize = 18;
/// Positions between two looks at the clock.
const BEAT: usize = 256;

/// A position, with a bit for each place.
type Word = u64;

/// A move: what it needs on the places that it reads, and the places that it changes.
#[derive(Clone, Copy)]
struct Masks {
    reads: Word,
    needs: Word,
    flips: Word,
}

pub(crate) struct Reachable<'a> {
    steps: Vec<Masks>,
    names: Vec<Move>,
    /// Those with the most pieces first, each with a bit for each start that reaches it. A start
    /// is known by its row.
    positions: Table<'a, 1, u64>,
    /// The first position that has no move.
    fullest_stuck: Option<Word>,
    memory: MemoryClaim<'a>,
}

impl<'a> Reachable<'a> {
    /// `None` unless there is one kind of piece, each move takes one, and the positions are few.
    /// The starts must have equally many pieces.
    pub fn new(
        puzzle: &Puzzle,
        starts: impl Iterator<Item = Position>,
        budget: &'a Budget,
    ) -> Option<Self> {
        let most = if puzzle.board.lattice().is_some() { MAX_LATTICE_CELLS } else { 64 };
        if puzzle.kinds() > 1 || !puzzle.facts().removes_one_piece || puzzle.places() > most {
            return None;
        }
        let mut table = Self {
            steps: Vec::new(),
            names: Vec::new(),
            positions: Table::new(budget),
            fullest_stuck: None,
            memory: budget.claim(),
        };
        let moves = usize::try_from(puzzle.most_moves()).ok()?;
        table.memory.grow(moves * (size_of::<(Masks, Move, Word)>())).ok()?;
        for placement in puzzle.placements() {
            let mut step = Masks { reads: 0, needs: 0, flips: 0 };
            for (place, before, after) in placement.places() {
                step.reads |= 1 << place;
                step.needs |= Word::from(before) << place;
                step.flips |= Word::from(before != after) << place;
            }
            table.steps.push(step);
            table.names.push(puzzle.name(&placement));
        }
        for (row, start) in starts.enumerate() {
            table.reach(start.words()[0], 1 << row)?;
        }
        table.fill()?;
        Some(table)
    }

    #[inline]
    fn reach(&mut self, position: Word, starts: u64) -> Option<()> {
        let at = self.positions.insert(Bitboard([position]), 0).ok()?;
        *self.positions.value_mut(at) |= starts;
        Some(())
    }

    /// Breadth first, so that all the starts have reached a position before it is expanded.
    fn fill(&mut self) -> Option<()> {
        let mut done = 0;
        let mut successors = vec![0; self.steps.len() + 1];
        while let Some((Bitboard([position]), starts)) = self.positions.next_open() {
            if self.positions.entries().len().saturating_mul(self.steps.len()) > MAX_WORK {
                return None;
            }
            if done % BEAT == 0 {
                self.memory.budget.check_time().ok()?;
            }
            done += 1;
            // Whether a move is legal is a toss-up, so no branch depends on it.
            let mut count = 0;
            for step in &self.steps {
                successors[count] = position ^ step.flips;
                count += usize::from(position & step.reads == step.needs);
            }
            self.fullest_stuck = self.fullest_stuck.or((count == 0).then_some(position));
            for &next in &successors[..count] {
                self.reach(next, starts)?;
            }
        }
        Some(())
    }

    /// Moves that leave one piece on this cell, or a closed set without that position.
    pub fn settle(&self, row: usize, finish: usize) -> Evidence {
        match self.reaches(row, 1 << finish) {
            true => Evidence::Moves { moves: self.play_to(row, 1 << finish) },
            false => self.closed_set(row),
        }
    }

    /// The fewest pieces that a start can leave, and the evidence. The board must never empty.
    pub fn fewest(&self, row: usize) -> (usize, Evidence) {
        let end = self.reached_from(row).next_back().unwrap_or(0);
        let lower = (end.count_ones() > 1).then(|| Box::new(self.closed_set(row)));
        let evidence = Evidence::Fewest { moves: self.play_to(row, end), lower, empty: None };
        (end.count_ones() as usize, evidence)
    }

    /// A start's row, and a play from it that gets stuck with as many pieces as any can.
    pub fn fullest_stuck(&self) -> Option<(usize, Vec<Move>)> {
        let end = self.fullest_stuck?;
        let row = self.starts_of(end).trailing_zeros() as usize;
        Some((row, self.play_to(row, end)))
    }

    fn starts_of(&self, position: Word) -> u64 {
        self.positions.get(&Bitboard([position])).copied().unwrap_or(0)
    }

    fn reaches(&self, row: usize, position: Word) -> bool {
        self.starts_of(position) >> row & 1 == 1
    }

    fn reached_from(&self, row: usize) -> impl DoubleEndedIterator<Item = Word> {
        let entries = self.positions.entries().iter();
        entries.filter(move |(_, starts)| starts >> row & 1 == 1).map(|(board, _)| board.0[0])
    }

    fn play_to(&self, row: usize, mut position: Word) -> Vec<Move> {
        let (a_start, _) = self.positions.entries()[0];
        let length = a_start.pegs() - position.count_ones() as usize;
        let mut moves = Vec::with_capacity(length);
        for _ in 0..length {
            let leads_here = |step: &Masks| {
                let before = position ^ step.flips;
                before & step.reads == step.needs && self.reaches(row, before)
            };
            let Some(index) = self.steps.iter().position(leads_here) else { break };
            position ^= self.steps[index].flips;
            moves.push(self.names[index]);
        }
        moves.reverse();
        moves
    }

    fn closed_set(&self, row: usize) -> Evidence {
        let mut members: Vec<Word> = self.reached_from(row).collect();
        members.sort_unstable();
        Evidence::ClosedSet(ClosedSet {
            symmetries: Vec::new(),
            pagodas: Vec::new(),
            forward: Positions::pack(&members, 1),
            meeting: None,
        })
    }
}
