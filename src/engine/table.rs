//! A map from positions to values that keeps their order and pays for its memory.
//!
//! It is also the queue of a breadth-first closure: insert the roots, and then the successors of
//! whatever `next_open` gives, until that is `None`.

use hashbrown::HashTable;

use super::bitboard::Bitboard;
use crate::limits::{Budget, Limit, MemoryClaim};

pub(crate) struct Table<'b, const N: usize, V> {
    entries: Vec<(Bitboard<N>, V)>,
    /// Indices into `entries`.
    index: HashTable<u32>,
    /// The entries that `next_open` has given.
    closed: usize,
    entries_claim: MemoryClaim<'b>,
    index_claim: MemoryClaim<'b>,
}

impl<'b, const N: usize, V> Table<'b, N, V> {
    pub fn new(budget: &'b Budget) -> Self {
        let (entries, index) = (Vec::new(), HashTable::new());
        Self {
            entries,
            index,
            closed: 0,
            entries_claim: budget.claim(),
            index_claim: budget.claim(),
        }
    }

    /// In the order of their insertion.
    #[inline]
    pub fn entries(&self) -> &[(Bitboard<N>, V)] {
        &self.entries
    }

    #[inline]
    pub fn value_mut(&mut self, at: usize) -> &mut V {
        &mut self.entries[at].1
    }

    #[inline]
    pub fn find(&self, board: &Bitboard<N>) -> Option<usize> {
        let found = self.index.find(board.digest(), |&at| self.entries[at as usize].0 == *board);
        found.map(|&at| at as usize)
    }

    #[inline]
    pub fn get(&self, board: &Bitboard<N>) -> Option<&V> {
        self.find(board).map(|at| &self.entries[at].1)
    }

    /// Each entry once, in the order of their insertion.
    #[inline]
    pub fn next_open(&mut self) -> Option<(Bitboard<N>, V)>
    where
        V: Copy,
    {
        let entry = *self.entries.get(self.closed)?;
        self.closed += 1;
        Some(entry)
    }

    /// Where the position is. A new one goes last, with this value.
    #[inline]
    pub fn insert(&mut self, board: Bitboard<N>, value: V) -> Result<usize, Limit> {
        if let Some(at) = self.find(&board) {
            return Ok(at);
        }
        let at = self.entries.len();
        if at == self.entries.capacity() {
            self.grow_entries()?;
        }
        if at == self.index.capacity() {
            self.grow_index()?;
        }
        self.entries.push((board, value));
        self.register(at);
        Ok(at)
    }

    #[inline]
    fn register(&mut self, at: usize) {
        let digest = |&at: &u32| self.entries[at as usize].0.digest();
        self.index.insert_unique(digest(&(at as u32)), at as u32, digest);
    }

    /// Grows by a quarter, so that little of what is claimed stays unused.
    #[cold]
    fn grow_entries(&mut self) -> Result<(), Limit> {
        let more = self.entries.len() / 4 + 4;
        let capacity = u32::try_from(self.entries.len() + more).map_err(|_| Limit::Memory)?;
        self.entries_claim
            .resize(size_of::<(Bitboard<N>, V)>().saturating_mul(capacity as usize))?;
        self.entries.try_reserve_exact(more).map_err(|_| Limit::Memory)
    }

    /// Builds the index afresh: the old one is freed first, and the clock is watched.
    #[cold]
    fn grow_index(&mut self) -> Result<(), Limit> {
        let capacity = (self.entries.len() * 2).max(14);
        // A bucket is an index and a control byte, and seven in eight can be used.
        self.index_claim.resize(capacity / 7 * 8 * 5)?;
        self.index = HashTable::new();
        self.index.try_reserve(capacity, |_| 0).map_err(|_| Limit::Memory)?;
        for at in 0..self.entries.len() {
            if at % (1 << 16) == 0 {
                self.index_claim.budget.check_time()?;
            }
            self.register(at);
        }
        Ok(())
    }
}
