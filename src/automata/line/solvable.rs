//! The automaton of the solvable strips: reachability, projected onto goals with one peg.

use std::ops::Range;
use std::sync::LazyLock;

use super::reachability::{REACHABILITY, States};
use crate::puzzle::{Dfa, Letter, State};

pub(crate) static SOLVABLE: LazyLock<Solvable> = LazyLock::new(Solvable::project);

/// A minimal complete automaton over holes and pegs. It starts in state 0.
pub(crate) struct Solvable {
    pub(super) dfa: Dfa,
    /// For each state, the next on a hole and on a peg.
    pub transitions: Vec<[u8; 2]>,
    pub accepting: Vec<bool>,
    /// The next state on eight cells, the first in the lowest bit. Any `u8` is a
    /// valid row, which spares the hot loop a bounds check.
    by_byte: Box<[[u8; 256]; 256]>,
}

impl Solvable {
    fn project() -> Self {
        let dfa = determinise().minimal();
        let transitions = dfa.table.chunks(2).map(|row| [row[0] as u8, row[1] as u8]).collect();
        let accepting = dfa.accepting.clone();
        let rows = vec![[0; 256]; 256].into_boxed_slice();
        let by_byte = rows.try_into().expect("there are 256 rows");
        let mut automaton = Self { dfa, transitions, accepting, by_byte };
        for state in 0..automaton.transitions.len() {
            automaton.by_byte[state] =
                std::array::from_fn(|byte| automaton.singly(state as u8, byte as u64, 8));
        }
        automaton
    }

    pub fn next(&self, state: u8, peg: bool) -> u8 {
        self.transitions[usize::from(state)][usize::from(peg)]
    }

    /// Whether nothing is accepted from here. A minimal automaton has one such state.
    pub fn is_dead(&self, state: u8) -> bool {
        !self.accepting[usize::from(state)] && self.transitions[usize::from(state)] == [state; 2]
    }

    /// The state before the first typed cell. The unbounded line has a hole before it.
    pub fn first_state(&self, bounded: bool) -> u8 {
        if bounded { 0 } else { self.next(0, false) }
    }

    /// Whether a board may end in this state. The unbounded line has a hole after it.
    pub fn may_end(&self, state: u8, bounded: bool) -> bool {
        self.accepting[usize::from(if bounded { state } else { self.next(state, false) })]
    }

    /// The solvable strips, or the solvable boards of the unbounded line as they are typed.
    pub fn language(&self, bounded: bool) -> Dfa {
        let step = |&state: &State, letter: Letter| self.dfa.next(state, letter);
        let accepts = |&state: &State| self.may_end(state as u8, bounded);
        Dfa::explore(2, self.first_state(bounded).into(), step, accepts, usize::MAX)
            .expect("there is no limit")
    }

    /// Whether the board in these bits of `words` is solvable.
    #[inline(always)]
    pub fn accepts(&self, words: &[u64], cells: Range<usize>, bounded: bool) -> bool {
        let (rest, mut state) = (cells.len() % 64, self.first_state(bounded));
        if cells.len() >= 64 {
            state = self.by_words(state, words, cells.start..cells.end - rest);
        }
        self.may_end(self.by_eights(state, window(words, cells.end - rest), rest), bounded)
    }

    /// A long board stays alive only by repeating a short pattern, so a word that
    /// has just left the state as it was is passed over when it comes again.
    fn by_words(&self, mut state: u8, words: &[u64], cells: Range<usize>) -> u8 {
        let mut idle: Option<u64> = None;
        for word in cells.step_by(64).map(|first| window(words, first)) {
            if idle != Some(word) {
                let before = state;
                state = self.by_eights(before, word, 64);
                idle = (state == before).then_some(word);
                if self.is_dead(state) {
                    break;
                }
            }
        }
        state
    }

    #[inline]
    fn by_eights(&self, mut state: u8, mut bits: u64, cells: usize) -> u8 {
        for _ in 0..cells / 8 {
            state = self.by_byte[usize::from(state)][usize::from(bits as u8)];
            bits >>= 8;
        }
        self.singly(state, bits, cells % 8)
    }

    #[inline]
    fn singly(&self, state: u8, bits: u64, cells: usize) -> u8 {
        (0..cells).fold(state, |state, cell| self.next(state, bits >> cell & 1 == 1))
    }
}

/// The 64 bits from `first` on, with zeros past the end.
#[inline]
fn window(words: &[u64], first: usize) -> u64 {
    let word = |index: usize| u128::from(words.get(index).copied().unwrap_or(0));
    ((word(first / 64 + 1) << 64 | word(first / 64)) >> (first % 64)) as u64
}

/// The subset construction. A state is where the reachability automaton may be
/// before the goal's peg, and where after it.
fn determinise() -> Dfa {
    let pairs = &*REACHABILITY;
    let step = |&(before, after): &(States, States), letter: Letter| {
        let peg = letter == 1;
        let later = pairs.after(after, peg, false) | pairs.after(before, peg, true);
        (pairs.after(before, peg, false), later)
    };
    let accepts = |subset: &(States, States)| subset.1 & pairs.accepting != 0;
    Dfa::explore(2, (1, 0), step, accepts, usize::MAX).expect("there is no limit")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_projection_has_eighteen_states() {
        assert_eq!(SOLVABLE.transitions.len(), 18);
    }
}
