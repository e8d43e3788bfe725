//! What a goal means on the board of a puzzle.

use super::{Bits, Goal, Pattern, Place, Position, Puzzle};

impl Pattern {
    /// One piece, and holes elsewhere.
    pub fn single(puzzle: &Puzzle, place: Place) -> Self {
        let mut bits = Bits::repeat(false, puzzle.places());
        bits.set(place.0, true);
        Self::exactly(Position::from_bits(bits, puzzle.kinds()))
    }
}

impl Puzzle {
    pub(crate) fn is_goal(&self, position: &Position) -> bool {
        match &self.goal {
            Goal::AtMost(most) => (1..=*most).contains(&position.pegs()),
            Goal::Finish(cell) => {
                let is_taken = |index: usize| position.get(index).is_some();
                position.pegs() == 1 && self.board.index(*cell).is_some_and(is_taken)
            }
            Goal::Pattern(pattern) => pattern.matches(position),
        }
    }

    /// The goal as a pattern. `None` if it is a number of pieces, a cell on which several
    /// kinds may finish, or a cell beyond the margin.
    pub(crate) fn goal_pattern(&self) -> Option<Pattern> {
        match &self.goal {
            Goal::AtMost(_) => None,
            Goal::Finish(_) if self.kinds() > 1 => None,
            Goal::Finish(cell) => {
                Some(Pattern::single(self, self.places_of(self.board.index(*cell)?).next()?))
            }
            Goal::Pattern(pattern) => Some(pattern.clone()),
        }
    }

    /// The goal of leaving no piece.
    pub(crate) fn empty_board(&self) -> Goal {
        Goal::Pattern(Pattern::exactly(Position::empty(self.board.cells(), self.kinds())))
    }

    /// Whether the margin lemma alone puts the goal out of reach.
    pub(crate) fn finish_is_beyond_margin(&self) -> bool {
        matches!(self.goal, Goal::Finish(cell) if self.board.index(cell).is_none())
    }
}
