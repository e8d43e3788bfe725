//! A set of positions, in the layout of `Position::words`.
//!
//! It is sorted and not hashed. That takes less memory, and much less time: the successors of
//! neighbours in a sorted list lie close together, so most of a lookup stays in the cache.

use std::cmp::Ordering;

use crate::verify::{Flaw, Watch};

/// The members that a lookup tries first.
const NEAR: usize = 32;

pub(in crate::verify) struct Set {
    /// For each number of pegs up to the greatest, the members in rising order, end to end.
    by_pegs: Vec<Vec<u64>>,
}

/// Members on their way into a set.
pub(super) struct Unsorted {
    stride: usize,
    by_pegs: Vec<Vec<u64>>,
}

pub(super) fn count_pegs(position: &[u64]) -> usize {
    position.iter().map(|word| word.count_ones() as usize).sum()
}

impl Unsorted {
    pub fn new(stride: usize) -> Self {
        Self { stride, by_pegs: Vec::new() }
    }

    pub fn push(&mut self, member: &[u64]) {
        let pegs = count_pegs(member);
        if self.by_pegs.len() <= pegs {
            self.by_pegs.resize(pegs + 1, Vec::new());
        }
        self.by_pegs[pegs].extend(member);
    }

    pub fn sorted(mut self, watch: &Watch<'_>) -> Result<Set, Flaw> {
        for words in &mut self.by_pegs {
            if !words.chunks(self.stride).is_sorted() {
                let count = words.len() / self.stride;
                watch.need(size_of_val(&words[..]) + count * size_of::<&[u64]>())?;
                watch.spend(16 * count as u64)?;
                let mut members: Vec<&[u64]> = words.chunks(self.stride).collect();
                members.sort_unstable();
                *words = members.concat();
            }
        }
        Ok(Set { by_pegs: self.by_pegs })
    }
}

impl Set {
    pub fn contains(&self, position: &[u64]) -> bool {
        self.contains_near(position, &mut 0)
    }

    /// The same, but quicker if the position lies just after the last one with this `hint`.
    #[inline]
    pub(super) fn contains_near(&self, position: &[u64], hint: &mut usize) -> bool {
        let Some(words) = self.by_pegs.get(count_pegs(position)) else { return false };
        if let &[word] = position {
            let (first, range) = match words.get(*hint..*hint + NEAR) {
                Some(near) if near[0] <= word && word <= near[NEAR - 1] => (*hint, near),
                _ => (0, &words[..]),
            };
            let below = range.partition_point(|&member| member < word);
            *hint = (first + below).saturating_sub(1);
            return range.get(below) == Some(&word);
        }
        let stride = position.len();
        let (mut low, mut high) = (0, words.len() / stride);
        while low < high {
            let middle = low.midpoint(high);
            match words[middle * stride..][..stride].cmp(position) {
                Ordering::Less => low = middle + 1,
                Ordering::Equal => return true,
                Ordering::Greater => high = middle,
            }
        }
        false
    }
}
