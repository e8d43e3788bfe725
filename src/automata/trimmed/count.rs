//! Counts the boards as paths through their automaton.
//!
//! A board is a series of steps of "some holes, then a piece". Modulo reflection there are
//! (boards + palindromes) / 2, and a palindrome is read from both ends at once.

use std::hash::Hash;
use std::iter::successors;
use std::ops::RangeInclusive;

use foldhash::HashMap;

use super::Trimmed;
use crate::automata::subsets::{Subset, Subsets};
use crate::limits::{Budget, Limit};
use crate::puzzle::{Letter, State};

/// Reading from both ends may take exponentially many states.
const MAX_STATES: usize = 1 << 16;

/// The state after the left part of a palindrome, and the set of states from which
/// its mirror image is accepted.
type Halves = (State, Subset);

/// Why there is no count.
#[derive(Debug)]
pub(crate) enum Uncounted {
    TooMany,
    Limit(Limit),
}

impl Trimmed {
    /// The boards with so many pieces. `mirror` needs rules that apply both ways.
    pub fn count(
        &self,
        pieces: RangeInclusive<usize>,
        mirror: bool,
        budget: &Budget,
    ) -> Result<u128, Uncounted> {
        let paths =
            Paths::new(0, self.automaton.letters, |state, letter| self.next(state, letter))?;
        let boards =
            paths.sum(|gap| self.automaton.is_accepting(gap[0]).into(), pieces.clone(), budget)?;
        if !mirror {
            return Ok(boards);
        }
        Ok(boards - (boards - self.palindromes(&pieces, budget)?) / 2)
    }

    fn palindromes(
        &self,
        pieces: &RangeInclusive<usize>,
        budget: &Budget,
    ) -> Result<u128, Uncounted> {
        let automaton = &self.automaton;
        let mut subsets = Subsets::new(automaton, true);
        let nothing = subsets.of(|_| false);
        let empty: Halves = (0, subsets.of(|state| automaton.is_accepting(state)));
        let paths = Paths::new(empty, automaton.letters, |(left, right), letter| {
            let halves = (self.next(left, letter)?, subsets.step(right, letter));
            (halves.1 != nothing).then_some(halves)
        })?;
        let joins = |&(left, right): &Halves, centre: Option<Letter>| {
            u128::from(subsets.holds(right, automaton.run(left, centre)))
        };

        // Between the halves' innermost pieces lie only holes, or holes around one central piece.
        let even = |gap: &[Halves]| gap.iter().map(|h| joins(h, None) + joins(h, Some(0))).sum();
        let odd = |gap: &[Halves]| {
            let around = |piece: Letter| gap.iter().map(move |h| joins(h, Some(piece)));
            (1..automaton.letters).flat_map(around).sum()
        };
        let (least, most) = (*pieces.start(), *pieces.end());
        let with_centre =
            if most == 0 { 0 } else { paths.sum(odd, least / 2..=(most - 1) / 2, budget)? };
        Ok(paths.sum(even, least.div_ceil(2)..=most / 2, budget)? + with_centre)
    }
}

/// The first state and those that follow a piece, joined by the steps to the next piece.
struct Paths<S> {
    /// For each of them: itself, the state after one hole, after two, and so on.
    gaps: Vec<Vec<S>>,
    steps: Vec<(usize, usize)>,
}

impl<S: Copy + Eq + Hash> Paths<S> {
    fn new(
        first: S,
        letters: usize,
        mut next: impl FnMut(S, Letter) -> Option<S>,
    ) -> Result<Self, Uncounted> {
        let (mut states, mut numbers) = (vec![first], HashMap::from_iter([(first, 0)]));
        let (mut gaps, mut steps) = (Vec::new(), Vec::new());
        while let Some(&state) = states.get(gaps.len()) {
            let gap: Vec<S> = successors(Some(state), |&state| next(state, 0)).collect();
            for &state in &gap {
                for target in (1..letters).filter_map(|piece| next(state, piece)) {
                    let number = numbers.entry(target).or_insert_with(|| {
                        states.push(target);
                        states.len() - 1
                    });
                    steps.push((gaps.len(), *number));
                }
            }
            gaps.push(gap);
            if states.len() > MAX_STATES {
                return Err(Uncounted::TooMany);
            }
        }
        Ok(Self { gaps, steps })
    }

    /// The paths with so many pieces, each counted as often as it can be ended.
    fn sum(
        &self,
        endings: impl Fn(&[S]) -> u128,
        pieces: RangeInclusive<usize>,
        budget: &Budget,
    ) -> Result<u128, Uncounted> {
        // From each state, the ways to read a given number of further pieces and then end.
        let mut ways: Vec<u128> = self.gaps.iter().map(|gap| endings(gap)).collect();
        let mut longer = ways.clone();
        let mut total: u128 = 0;
        for read in 0..=*pieces.end() {
            if pieces.contains(&read) {
                total = total
                    .checked_add(ways[0])
                    .filter(|&total| total < u128::MAX)
                    .ok_or(Uncounted::TooMany)?;
            }
            budget.spend(1 + self.steps.len() as u64 / 4).map_err(Uncounted::Limit)?;
            longer.fill(0);
            for &(from, to) in &self.steps {
                longer[from] = longer[from].saturating_add(ways[to]);
            }
            std::mem::swap(&mut ways, &mut longer);
        }
        Ok(total)
    }
}
