//! A puzzle compiled for exhaustive search, and the way back from sets of positions to evidence.

use super::bitboard::{Bitboard, Steps};
use super::board_list::BoardList;
use super::group::Group;
use super::target::Target;
use crate::certificate::{Direction, Positions};
use crate::limits::Budget;
use crate::puzzle::{Move, Puzzle, Symmetry};

/// What a position of a closed set costs beyond its words, while it is packed and verified.
const CERTIFICATE_OVERHEAD: usize = 24;

pub(crate) struct Model<'a, const N: usize> {
    pub puzzle: &'a Puzzle,
    pub start: Bitboard<N>,
    pub target: Target<N>,
    pub group: Group<N>,
    forward: Steps,
    backward: Steps,
}

impl<'a, const N: usize> Model<'a, N> {
    pub fn new(puzzle: &'a Puzzle, budget: &Budget) -> Self {
        Self::with_group(puzzle, Group::new(puzzle, puzzle.symmetries_within(budget)))
    }

    pub fn with_group(puzzle: &'a Puzzle, group: Group<N>) -> Self {
        Self {
            puzzle,
            start: Bitboard::of(puzzle.start.bits()),
            target: Target::of(puzzle).resized(),
            group,
            forward: Steps::new(puzzle, Direction::Forward),
            backward: Steps::new(puzzle, Direction::Backward),
        }
    }

    pub fn steps(&self, direction: Direction) -> &Steps {
        match direction {
            Direction::Forward => &self.forward,
            Direction::Backward => &self.backward,
        }
    }

    /// Each legal step with its result. It allocates, so it is not for inner loops.
    pub fn successors(&self, board: &Bitboard<N>) -> Vec<(usize, Bitboard<N>)> {
        let mut found = Vec::new();
        let steps = self.steps(Direction::Forward);
        steps.for_each_legal(board, |step| found.push((step, steps.apply(board, step))));
        found
    }

    /// Walks from `board` for as long as a step leads to a position whose least image is
    /// wanted, given the number of steps so far. Returns the moves in the order of play.
    pub fn walk(
        &self,
        mut board: Bitboard<N>,
        direction: Direction,
        is_wanted: &dyn Fn(usize, &Bitboard<N>) -> bool,
    ) -> Vec<Move> {
        let steps = self.steps(direction);
        let (mut moves, mut images) = (Vec::new(), Vec::new());
        loop {
            self.group.images(&board, &mut images);
            let mut found = None;
            steps.for_each_legal(&board, |step| {
                let least = self.group.least_after(&images, step);
                if found.is_none() && is_wanted(moves.len(), &least) {
                    found = Some(step);
                }
            });
            let Some(step) = found else { break };
            board = steps.apply(&board, step);
            moves.push(steps.name(step));
        }
        if direction == Direction::Backward {
            moves.reverse();
        }
        moves
    }

    /// The symmetries as a certificate lists them, without the identity.
    pub fn listed_symmetries(&self) -> Vec<Symmetry> {
        self.group.symmetries()[1..].to_vec()
    }

    /// The memory that a closed set of so many positions needs, to be packed and verified.
    pub fn certificate_bytes(&self, positions: usize) -> usize {
        positions * (2 * size_of_val(&*self.puzzle.start.words()) + CERTIFICATE_OVERHEAD - 8)
    }

    pub fn pack(&self, boards: &[Bitboard<N>]) -> Positions {
        BoardList::of(self.puzzle, boards).pack()
    }
}
