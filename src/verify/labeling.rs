//! Labelings: no move changes the sum, so a goal with another sum is out of reach.

use super::watch::for_each_move;
use super::{Flaw, Goals, Watch};
use crate::certificate::Labeling;
use crate::puzzle::{Position, Puzzle};

pub(super) fn rule_out(
    puzzle: &Puzzle,
    labeling: &Labeling,
    goals: &mut Goals,
    watch: &Watch<'_>,
) -> Result<(), Flaw> {
    if labeling.modulus.is_some_and(|modulus| modulus < 2) {
        return Err(Flaw::Modulus);
    }
    let needed = match labeling.period {
        None => puzzle.places(),
        Some(period) if period > 0 && puzzle.is_line() => {
            (period as usize).saturating_mul(puzzle.kinds())
        }
        Some(_) => return Err(Flaw::Period),
    };
    Flaw::require_length("labels", labeling.labels.len(), needed)?;

    for_each_move(puzzle, watch, |placement| {
        if labeling.sum(puzzle, placement.vector()) != 0 {
            return Err(Flaw::LabelsChange(puzzle.name(&placement)));
        }
        Ok(())
    })?;
    watch.spend(puzzle.places() as u64)?;
    goals.strike_by_labeling(puzzle, labeling);
    Ok(())
}

impl Labeling {
    /// The label of a place. A period starts at cell 0, so a margin takes its last labels.
    pub fn label(&self, puzzle: &Puzzle, place: usize) -> i32 {
        let before_zero = puzzle.board.margin() * puzzle.kinds();
        let shift = if self.period.is_some() { self.labels.len() - before_zero } else { 0 };
        self.labels[(place + shift) % self.labels.len()]
    }

    /// The labels of a vector of places with 1 or -1, added up, as the least residue.
    /// Labels have 32 bits and fewer than 2^32 places hold pegs, so no sum overflows.
    pub fn sum(&self, puzzle: &Puzzle, vector: impl IntoIterator<Item = (usize, i64)>) -> i64 {
        let terms =
            vector.into_iter().map(|(place, sign)| sign * i64::from(self.label(puzzle, place)));
        let sum: i64 = terms.sum();
        self.modulus.map_or(sum, |modulus| sum.rem_euclid(modulus.into()))
    }

    /// The sum over the pegs of a position.
    pub fn value(&self, puzzle: &Puzzle, position: &Position) -> i64 {
        self.sum(puzzle, position.bits().iter_ones().map(|place| (place, 1)))
    }
}

impl Goals {
    /// Strikes out the goals whose sum differs from the start's.
    pub fn strike_by_labeling(&mut self, puzzle: &Puzzle, labeling: &Labeling) {
        let start = labeling.value(puzzle, &puzzle.start);
        let of_one_peg = |place: usize| labeling.sum(puzzle, [(place, 1)]);
        match self {
            Self::Finishes(open) => open.retain(|place| of_one_peg(place.0) == start),
            Self::Pattern(pattern) => {
                let has_one_sum = pattern.free.iter_ones().all(|place| of_one_peg(place) == 0);
                if has_one_sum && labeling.value(puzzle, &pattern.pieces) != start {
                    *self = Self::NONE;
                }
            }
            Self::AtMost(_) => {}
        }
    }
}
