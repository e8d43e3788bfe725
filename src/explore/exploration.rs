//! What an exploration found.

use std::fmt;

use num_bigint::BigUint;
use serde::ser::{Serialize, Serializer};

use super::options::ListOf;
use super::positions::PositionList;
use crate::engine;
use crate::puzzle::{Move, Puzzle};

/// An exact number of any size. It displays, and serialises, as a string of decimal digits.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Count(pub(crate) BigUint);

impl Count {
    /// The number, if it fits.
    pub fn to_u128(&self) -> Option<u128> {
        u128::try_from(&self.0).ok()
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Serialize for Count {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// The positions at one distance from the start.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Level {
    /// The fewest moves that lead to these positions.
    pub depth: usize,
    /// The pegs in each of them. Under rules that let the number differ, the fewest.
    pub pegs: usize,
    /// How many there are, if reachable positions were counted.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reachable: Option<Count>,
    /// How many can still reach the goal, if winning positions were counted.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub winning: Option<Count>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Listed {
    Positions(PositionList),
    Solutions(Vec<Vec<Move>>),
}

/// The answer of [`explore`](crate::explore). A count that was not asked for is `None`.
///
/// It displays as a report for a person, and serialises as the command's JSON.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exploration {
    pub(crate) puzzle: Puzzle,
    /// The order of the group, if positions are counted up to symmetry.
    pub(crate) symmetries: Option<usize>,
    pub(crate) states: Count,
    pub(crate) reachable: Option<Count>,
    pub(crate) moves: Option<u64>,
    pub(crate) winning: Option<Count>,
    pub(crate) solutions: Option<Count>,
    pub(crate) has_infinitely_many_solutions: bool,
    pub(crate) shortest: Option<Vec<Move>>,
    pub(crate) levels: Vec<Level>,
    pub(crate) list: Option<(ListOf, Listed)>,
}

impl Exploration {
    /// All configurations, reachable or not, and never merged by symmetry: the orders of
    /// the start's pieces if the rules only move pieces about, and otherwise every way to
    /// fill the cells. The unbounded line has one cell more at each end than was typed.
    pub fn states(&self) -> &Count {
        &self.states
    }

    /// The positions that moves lead to, the start included.
    pub fn reachable(&self) -> Option<&Count> {
        self.reachable.as_ref()
    }

    /// The moves between reachable positions, never merged by symmetry. They are not
    /// counted in peg solitaire.
    pub fn moves(&self) -> Option<u64> {
        self.moves
    }

    /// The reachable positions that are a goal or can still reach one.
    pub fn winning(&self) -> Option<&Count> {
        self.winning.as_ref()
    }

    /// The sequences of moves from the start to a goal, never merged by symmetry.
    /// Also `None` if there are infinitely many.
    pub fn solutions(&self) -> Option<&Count> {
        self.solutions.as_ref()
    }

    /// Whether solutions were to be counted, but a cycle lies on one, and can be repeated at will.
    pub fn has_infinitely_many_solutions(&self) -> bool {
        self.has_infinitely_many_solutions
    }

    /// A shortest solution, if there is one and winning positions or solutions were counted.
    pub fn shortest(&self) -> Option<&[Move]> {
        self.shortest.as_deref()
    }

    /// The counted positions by their distance from the start, which is level 0.
    pub fn levels(&self) -> &[Level] {
        &self.levels
    }

    /// The positions that were to be listed, in canonical text. On the unbounded line each
    /// begins at cell -1 and ends one cell after the last that was typed.
    ///
    /// The first call makes all their text, outside the memory limit. Displaying or
    /// serialising the exploration writes one at a time instead.
    pub fn listed_positions(&self) -> Option<&[String]> {
        match &self.list {
            Some((_, Listed::Positions(positions))) => Some(positions.all_texts()),
            _ => None,
        }
    }

    /// The solutions, if they were to be listed.
    pub fn listed_solutions(&self) -> Option<&[Vec<Move>]> {
        match &self.list {
            Some((_, Listed::Solutions(solutions))) => Some(solutions),
            _ => None,
        }
    }

    /// An exploration that has counted nothing but the configurations.
    pub(super) fn blank(puzzle: &Puzzle, symmetries: Option<usize>, states: BigUint) -> Self {
        Self {
            puzzle: puzzle.clone(),
            symmetries,
            states: Count(states),
            reachable: None,
            moves: None,
            winning: None,
            solutions: None,
            has_infinitely_many_solutions: false,
            shortest: None,
            levels: Vec::new(),
            list: None,
        }
    }

    /// Records the counts at each depth, and their totals.
    pub(super) fn set_levels(
        &mut self,
        reachable: Option<Vec<BigUint>>,
        winning: Option<Vec<BigUint>>,
        fewest_pegs: &[usize],
    ) {
        let gain = self.pegs_gained();
        let (reachable, winning) = (reachable.as_deref(), winning.as_deref());
        let level = |depth: usize| {
            let count = |levels: &[BigUint]| Count(levels.get(depth).cloned().unwrap_or_default());
            let pegs = match gain {
                Some(gain) => self.puzzle.pegs().saturating_add_signed(gain * depth as isize),
                None => fewest_pegs[depth],
            };
            Level { depth, pegs, reachable: reachable.map(count), winning: winning.map(count) }
        };
        self.levels = (0..reachable.or(winning).map_or(0, <[_]>::len)).map(level).collect();
        let total = |levels: &[BigUint]| Count(levels.iter().sum());
        (self.reachable, self.winning) = (reachable.map(total), winning.map(total));
    }

    /// The pieces that a move adds, if that is the same for every move.
    pub(crate) fn pegs_gained(&self) -> Option<isize> {
        engine::pegs_gained(&self.puzzle)
    }

    /// Whether the lack of a shortest solution means that there is none.
    pub(crate) fn sought_goal(&self) -> bool {
        self.winning.is_some() || self.solutions.is_some() || self.has_infinitely_many_solutions
    }
}
