//! The lengths of the words that an automaton accepts. From some point on, they are periodic.

use std::fmt;

use foldhash::HashMap;
use serde::Serialize;

use crate::puzzle::{Dfa, State};
use crate::verify::{Flaw, Watch};

/// The most states in all the sets together.
const MAX_WORK: usize = 1 << 23;

/// A set of lengths, from 1 on, that is periodic from some point. It displays in words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Lengths {
    /// The members that are less than `from`.
    pub below: Vec<usize>,
    /// From here on, a length is a member if its remainder by `period` is one of `residues`.
    pub from: usize,
    /// The shortest period.
    pub period: usize,
    /// In rising order.
    pub residues: Vec<usize>,
}

impl Lengths {
    /// Whether this length is a member.
    pub fn contains(&self, length: usize) -> bool {
        match length < self.from {
            true => self.below.contains(&length),
            false => self.has_residue(length),
        }
    }

    /// Whether no length is a member.
    pub fn is_empty(&self) -> bool {
        self.below.is_empty() && self.residues.is_empty()
    }

    /// The first member from `from` on, if there is one.
    pub(crate) fn first_periodic(&self) -> Option<usize> {
        (self.from..self.from + self.period).find(|&length| self.has_residue(length))
    }

    fn has_residue(&self, length: usize) -> bool {
        self.residues.binary_search(&(length % self.period)).is_ok()
    }

    /// Follows the set of states after n letters, until it comes round again.
    pub(super) fn of(automaton: &Dfa, watch: &Watch<'_>) -> Result<Self, Flaw> {
        let mut first_seen: HashMap<Vec<State>, usize> = HashMap::default();
        let mut is_member: Vec<bool> = Vec::new();
        let (mut set, mut work): (Vec<State>, usize) = (vec![0], 0);
        while !first_seen.contains_key(&set) {
            work += 8 + set.len();
            if work > MAX_WORK {
                return Err(Flaw::TooMany {
                    what: "steps before the lengths repeat",
                    limit: MAX_WORK,
                });
            }
            watch.spend(2 * (set.len() * automaton.letters) as u64)?;
            watch.need(work * automaton.letters * size_of::<State>())?;
            is_member.push(set.iter().any(|&state| automaton.is_accepting(state)));
            let mut next: Vec<State> = Vec::new();
            for &state in &set {
                next.extend((0..automaton.letters).map(|letter| automaton.next(state, letter)));
            }
            next.sort_unstable();
            next.dedup();
            first_seen.insert(std::mem::replace(&mut set, next), is_member.len() - 1);
        }
        let (lead, cycle) = (first_seen[&set], is_member.len() - first_seen[&set]);
        let has = |length: usize| {
            is_member[if length < lead { length } else { lead + (length - lead) % cycle }]
        };

        let repeats =
            |period: usize| (lead..lead + cycle).all(|length| has(length) == has(length + period));
        let period =
            (1..cycle).find(|&period| cycle % period == 0 && repeats(period)).unwrap_or(cycle);
        let mut from = lead.max(1);
        while from > 1 && has(from - 1) == has(from - 1 + period) {
            from -= 1;
        }
        let mut residues: Vec<usize> =
            (from..from + period).filter(|&n| has(n)).map(|n| n % period).collect();
        residues.sort_unstable();
        Ok(Self {
            below: (1..from).filter(|&length| has(length)).collect(),
            from,
            period,
            residues,
        })
    }
}

/// Such as `n is 2 or 3, or n is even and at least 6`. A lower bound is always a member.
impl fmt::Display for Lengths {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let either = |numbers: &[usize]| {
            let texts: Vec<String> = numbers.iter().map(usize::to_string).collect();
            match texts.split_last() {
                Some((last, rest @ [_, ..])) => format!("{} or {last}", rest.join(", ")),
                _ => texts.concat(),
            }
        };
        let Some(mut first) = self.first_periodic() else {
            return match self.below[..] {
                [] => f.write_str("there is no such n"),
                _ => write!(f, "n is {}", either(&self.below)),
            };
        };
        // The pattern reaches down to the first length that fits it and is no member.
        let mut has_gap = false;
        for length in (1..self.from).rev().filter(|&length| self.has_residue(length)) {
            if self.below.binary_search(&length).is_err() {
                has_gap = true;
                break;
            }
            first = length;
        }
        let is_single = |&length: &usize| length < first || !self.has_residue(length);
        let single: Vec<usize> = self.below.iter().copied().filter(is_single).collect();
        if !single.is_empty() {
            write!(f, "n is {}, or ", either(&single))?;
        }
        match (self.period, &self.residues[..]) {
            (1, _) => return write!(f, "n is at least {first}"),
            (2, [0]) => f.write_str("n is even")?,
            (2, _) => f.write_str("n is odd")?,
            (period, residues) => write!(f, "n is {} modulo {period}", either(residues))?,
        }
        if has_gap {
            write!(f, " and at least {first}")?;
        }
        Ok(())
    }
}
