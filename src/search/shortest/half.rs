//! The positions that one end of the search has reached, in layers by the moves that they waste.

use hashbrown::HashTable;

use crate::engine::bitboard::Bitboard;
use crate::limits::{Limit, MemoryClaim};

/// What a member takes beside its words: a slot in the table, with room to grow, and on the stack.
const OVERHEAD: usize = 16;
/// Memory is claimed for so many members at a time.
const BLOCK: usize = 1 << 10;
/// A profile tells so many estimates apart.
const ESTIMATES: usize = 16;

pub(super) struct Half<'b, const N: usize> {
    /// Least images, a layer after another. The last layer is unfinished.
    pub members: Vec<Bitboard<N>>,
    /// Where each finished layer ends.
    ends: Vec<usize>,
    /// Indices into `members`.
    table: HashTable<u32>,
    /// For each profile, the first layer with such a member. It spares many looks into the other half.
    first_with: Vec<usize>,
    /// The members of the last layer that have not been expanded, and the next of the older ones.
    fresh: Vec<u32>,
    revisited: usize,
    /// For each layer, the greatest waste after a move from it that could still be of use.
    reach: Vec<usize>,
    /// The steps that the verifier will try from the members that have been expanded.
    pub tries: u64,
    /// Those of them that it will make.
    pub made: u64,
    memory: MemoryClaim<'b>,
}

/// A position's number of pegs and its estimate, which its images share.
#[derive(Clone, Copy)]
pub(super) struct Profile(usize);

impl Profile {
    #[inline]
    pub fn new(pegs: usize, estimate: i64) -> Self {
        Self(pegs * ESTIMATES + estimate as usize % ESTIMATES)
    }
}

/// A member that is to be expanded.
pub(super) struct Turn<const N: usize> {
    pub board: Bitboard<N>,
    pub waste: usize,
    pub is_fresh: bool,
}

impl<'b, const N: usize> Half<'b, N> {
    pub fn new(places: usize, memory: MemoryClaim<'b>) -> Self {
        Self {
            members: Vec::new(),
            ends: Vec::new(),
            table: HashTable::new(),
            first_with: vec![usize::MAX; (places + 1) * ESTIMATES],
            fresh: Vec::new(),
            revisited: 0,
            reach: vec![0],
            tries: 0,
            made: 0,
            memory,
        }
    }

    /// The number of finished layers, which is the waste of the one that is being filled.
    pub fn depth(&self) -> usize {
        self.ends.len()
    }

    /// The number of members in finished layers.
    pub fn finished(&self) -> usize {
        self.ends.last().copied().unwrap_or(0)
    }

    pub fn layer(&self, waste: usize) -> &[Bitboard<N>] {
        &self.members[waste.checked_sub(1).map_or(0, |before| self.ends[before])..self.ends[waste]]
    }

    #[inline]
    pub fn may_hold(&self, profile: Profile, below: usize) -> bool {
        self.first_with[profile.0] < below
    }

    #[inline]
    pub fn waste_of(&self, least: &Bitboard<N>) -> Option<usize> {
        let index = self.table.find(least.digest(), |&at| self.members[at as usize] == *least)?;
        Some(self.waste_at(*index as usize))
    }

    fn waste_at(&self, index: usize) -> usize {
        self.ends.partition_point(|&end| end <= index)
    }

    /// Adds a position that is no member yet to the last layer.
    #[inline]
    pub fn insert(&mut self, least: Bitboard<N>, profile: Profile) -> Result<(), Limit> {
        let index = u32::try_from(self.members.len()).map_err(|_| Limit::Memory)?;
        if self.members.len().is_multiple_of(BLOCK) {
            self.memory.grow(BLOCK * (size_of::<Bitboard<N>>() + OVERHEAD))?;
        }
        self.members.push(least);
        self.table.insert_unique(least.digest(), index, |&at| self.members[at as usize].digest());
        self.first_with[profile.0] = self.first_with[profile.0].min(self.depth());
        self.fresh.push(index);
        Ok(())
    }

    /// The newest member first, so that the search runs ahead and may meet the other half long
    /// before the layer is finished. Older layers are expanded again, which saves keeping all that
    /// they lead to. `None` once the layer is whole.
    pub fn next_turn(&mut self) -> Option<Turn<N>> {
        if let Some(index) = self.fresh.pop() {
            let board = self.members[index as usize];
            return Some(Turn { board, waste: self.depth(), is_fresh: true });
        }
        while self.revisited < self.finished()
            && self.reach[self.waste_at(self.revisited)] < self.depth()
        {
            self.revisited = self.ends[self.waste_at(self.revisited)];
        }
        let index = Some(self.revisited).filter(|&index| index < self.finished())?;
        self.revisited += 1;
        Some(Turn { board: self.members[index], waste: self.waste_at(index), is_fresh: false })
    }

    #[inline]
    pub fn note_move(&mut self, from: usize, to: usize) {
        self.reach[from] = self.reach[from].max(to);
    }

    pub fn into_members_and_ends(self) -> (Vec<Bitboard<N>>, Vec<usize>) {
        (self.members, self.ends)
    }

    pub fn finish_layer(&mut self) {
        self.reach.push(0);
        self.ends.push(self.members.len());
        self.revisited = 0;
    }
}
