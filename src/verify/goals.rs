//! The goal positions that the evidence has not yet ruled out.

use num_traits::Signed;

use super::Flaw;
use crate::puzzle::{Goal, Pattern, Place, Position, Puzzle};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Goals {
    /// One piece, on any of these places, in rising order. Invariants strike them out singly.
    Finishes(Vec<Place>),
    Pattern(Pattern),
    /// From one piece to this many, anywhere.
    AtMost(usize),
}

impl Goals {
    pub const NONE: Self = Self::Finishes(Vec::new());

    pub fn of(puzzle: &Puzzle) -> Self {
        match &puzzle.goal {
            Goal::AtMost(1) => Self::Finishes((0..puzzle.places()).map(Place).collect()),
            Goal::AtMost(most) => Self::AtMost(*most),
            Goal::Finish(cell) => match puzzle.board.index(*cell) {
                Some(index) => Self::Finishes(puzzle.places_of(index).collect()),
                None => Self::NONE,
            },
            Goal::Pattern(pattern) => Self::Pattern(pattern.clone()),
        }
    }

    /// Each goal as a position, unless the goal leaves cells or the number of pieces open.
    pub fn listed(&self, puzzle: &Puzzle) -> Option<impl Iterator<Item = Position>> {
        let (finishes, exact): (&[Place], _) = match self {
            Self::Finishes(open) => (open, None),
            Self::Pattern(pattern) if pattern.free.not_any() => (&[], Some(pattern.pieces.clone())),
            Self::Pattern(_) | Self::AtMost(_) => return None,
        };
        Some(finishes.iter().map(|&place| Pattern::single(puzzle, place).pieces).chain(exact))
    }

    /// A lower bound on the weight of every goal, or `None` if no goal is left.
    pub fn lightest<N: Signed + Ord + Clone>(&self, weights: &[N]) -> Option<N> {
        match self {
            Self::Finishes(open) => open.iter().map(|place| &weights[place.0]).min().cloned(),
            Self::Pattern(pattern) => {
                let mut sum = N::zero();
                for (place, weight) in weights.iter().enumerate() {
                    let may_lighten = pattern.free[place] && weight.is_negative();
                    if pattern.pieces.holds(place) || may_lighten {
                        sum = sum + weight.clone();
                    }
                }
                Some(sum)
            }
            Self::AtMost(most) => {
                let mut rising = weights.to_vec();
                rising.sort_unstable();
                // One piece there must be. The others count only if they lighten the goal.
                let mut sum = rising.first()?.clone();
                for weight in rising.into_iter().take(*most).skip(1) {
                    if weight.is_negative() {
                        sum = sum + weight;
                    }
                }
                Some(sum)
            }
        }
    }

    pub(super) fn require_none(&self, puzzle: &Puzzle) -> Result<(), Flaw> {
        match self {
            Self::Finishes(open) => match open.first() {
                None => Ok(()),
                Some(&place) => Err(Flaw::FinishOpen(puzzle.board.cell(puzzle.cell_of(place)))),
            },
            _ => Err(Flaw::GoalOpen),
        }
    }
}
