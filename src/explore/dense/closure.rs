//! Closes a set under jumps, 512 positions at a time.
//!
//! A jump sends a whole block to one other block: mask the lanes where it is legal, shift
//! them, and merge. A block that gains a position is *stale* until its jumps are made
//! again. Blocks are visited by falling number of outer pegs, or rising when jumps are
//! taken back. Few jumps lead against that order, so most blocks are visited once.

use std::hint::black_box;
use std::ops::Range;

use super::addressing::{Addressing, MAX_JUMPS};
use super::block::{Block, is_empty};
use super::slots::{Home, Slots};
use crate::certificate::Direction;
use crate::engine::bitboard::{Bitboard, ones};
use crate::limits::{Budget, Limit};

/// Blocks that are visited together, so that their waits for memory overlap.
const BATCH: usize = 32;

type Jumps = Bitboard<{ MAX_JUMPS / 64 }>;

/// What one jump does to the blocks of one phase.
#[derive(Clone, Copy)]
struct Shift {
    /// The lanes whose inner cells allow it.
    legal: Block,
    /// The bits of the address that it flips.
    address: usize,
    /// The phase that it leads to.
    phase: usize,
    word: usize,
    rotation: u32,
}

impl Shift {
    /// A legal lane has known values on the jump's cells, so flipping them is an addition.
    #[inline]
    fn apply(&self, block: &Block) -> Block {
        std::array::from_fn(|to| {
            let from = (to ^ self.word) % block.len();
            (block[from] & self.legal[from]).rotate_left(self.rotation)
        })
    }
}

pub(super) struct Closure<'a> {
    slots: &'a Slots<'a>,
    direction: Direction,
    /// For each phase, a shift for each jump that touches an outer cell.
    outward: Vec<Vec<Shift>>,
    /// The same for the jumps that stay within a block.
    inward: Vec<Vec<Shift>>,
    /// For each byte of an address and each of its values, the outward jumps it allows.
    allowed: Vec<[Jumps; 256]>,
}

impl<'a> Closure<'a> {
    pub fn new(slots: &'a Slots, direction: Direction) -> Self {
        let addressing = &slots.addressing;
        // Each jump as its cells, and those of them that must hold a peg.
        let jumps = addressing.jumps.iter().map(|jump| {
            (
                jump.cells(),
                if direction == Direction::Forward { jump.from | jump.over } else { jump.to },
            )
        });
        let (inward, outward): (Vec<_>, Vec<_>) =
            jumps.partition(|&(cells, _)| addressing.inner_part(cells) == cells);
        let shifts = |jumps: &[(u64, u64)]| {
            let of_phase =
                |phase| jumps.iter().map(|&jump| shift(addressing, phase, jump)).collect();
            (0..addressing.phases()).map(of_phase).collect()
        };
        let needs: Vec<_> = outward
            .iter()
            .map(|&(cells, pegs)| (addressing.offsets(cells).0, addressing.offsets(pegs).0))
            .collect();
        let allowed = (0..addressing.address_bits().max(1)).step_by(8).map(|low| {
            std::array::from_fn(|byte| {
                let allows =
                    |(cells, pegs): (usize, usize)| byte & cells >> low == pegs >> low & 255;
                Bitboard::from_places((0..needs.len()).filter(|&jump| allows(needs[jump])))
            })
        });
        Self {
            slots,
            direction,
            outward: shifts(&outward),
            inward: shifts(&inward),
            allowed: allowed.collect(),
        }
    }

    /// Adds to `set` whatever jumps lead to without leaving `within`, which gives the
    /// permitted lanes of each slot.
    pub fn close(
        &self,
        set: &mut [Block],
        within: impl Fn(usize) -> Block,
        stage: &str,
        budget: &Budget,
    ) -> Result<(), Limit> {
        let mut claim = budget.claim();
        claim.resize(set.len())?;
        let mut stale: Vec<bool> = set.iter().map(|block| !is_empty(block)).collect();
        let (rounds, forward) =
            (self.slots.addressing.address_bits() + 1, self.direction == Direction::Forward);
        let (mut round, mut batches) = (0, 0usize);
        let mut batch = Batch::default();
        while round < rounds {
            let mut due =
                self.slots.with_outer_pegs(if forward { rounds - 1 - round } else { round });
            let batches_before = batches;
            loop {
                let next =
                    std::iter::from_fn(|| if forward { due.next_back() } else { due.next() });
                self.plan(&mut batch, next.filter(|&slot| stale[slot]).take(BATCH));
                if batch.visits.is_empty() {
                    break;
                }
                if batches.is_multiple_of(256) {
                    budget.checkpoint(stage, round, Some(rounds))?;
                }
                batches += 1;
                self.visit(&batch, set, &within, &mut stale);
            }
            // A jump leads back by at most one round.
            round = if batches > batches_before { round.saturating_sub(1) } else { round + 1 };
        }
        Ok(())
    }

    /// Looks up where the jumps from these slots lead.
    #[cfg_attr(target_arch = "wasm32", inline(never))]
    fn plan<'s>(&'s self, batch: &mut Batch<'s>, slots: impl Iterator<Item = usize>) {
        batch.visits.clear();
        batch.jumps.clear();
        for slot in slots {
            let address = self.slots.address(slot);
            let phase = self.slots.addressing.phase(address);
            let bytes = self.allowed.iter().zip(address.to_le_bytes());
            let allowed = bytes.fold(Bitboard([u64::MAX; MAX_JUMPS / 64]), |all, (table, byte)| {
                all.zip(&table[usize::from(byte)], |a, b| a & b)
            });
            let first = batch.jumps.len();
            for (&jumps, shifts) in allowed.0.iter().zip(self.outward[phase].chunks(64)) {
                for shift in ones(jumps).map(|jump| &shifts[jump]) {
                    batch.jumps.push((shift, self.slots.home(address ^ shift.address)));
                }
            }
            batch.visits.push((slot, phase, first..batch.jumps.len()));
        }
    }

    // A browser optimises a function only between calls, so this and `plan` stay out of `close`.
    #[cfg_attr(target_arch = "wasm32", inline(never))]
    fn visit(
        &self,
        batch: &Batch,
        set: &mut [Block],
        within: &impl Fn(usize) -> Block,
        stale: &mut [bool],
    ) {
        // Reading each target in a loop this tight fetches them all at once.
        let targets = batch.jumps.iter().map(|(_, home)| home.slot());
        black_box(targets.fold(0, |sum, slot| sum ^ set[slot][0] ^ within(slot)[0]));

        for &(slot, phase, ref jumps) in &batch.visits {
            let block = self.close_block(slot, phase, set[slot], within(slot));
            (set[slot], stale[slot]) = (block, false);
            for &(shift, home) in &batch.jumps[jumps.clone()] {
                let moved = self.slots.turn(shift.apply(&block), shift.phase, home.symmetry());
                let target = home.slot();
                stale[target] |= merge(&mut set[target], moved, within(target));
            }
        }
    }

    /// Closes one block under the symmetries and the jumps that stay within it.
    #[inline]
    fn close_block(&self, slot: usize, phase: usize, mut block: Block, permitted: Block) -> Block {
        for symmetry in self.slots.stabiliser(slot).skip(1) {
            let image = self.slots.turn(block, phase, symmetry);
            merge(&mut block, image, permitted);
        }
        loop {
            let mut moved = Block::default();
            for shift in &self.inward[phase] {
                merge(&mut moved, shift.apply(&block), permitted);
            }
            if !merge(&mut block, moved, permitted) {
                return block;
            }
        }
    }
}

#[derive(Default)]
struct Batch<'s> {
    /// Each slot with its phase and its part of `jumps`.
    visits: Vec<(usize, usize, Range<usize>)>,
    jumps: Vec<(&'s Shift, Home)>,
}

fn shift(addressing: &Addressing, phase: usize, (cells, pegs): (u64, u64)) -> Shift {
    let (inner_cells, inner_pegs) = (addressing.inner_part(cells), addressing.inner_part(pegs));
    let (address, flips) = addressing.offsets(cells);
    let before = addressing.offsets(pegs).1;
    Shift {
        legal: addressing.lanes(phase, |inner| inner & inner_cells == inner_pegs),
        address,
        phase: phase ^ addressing.phase(address),
        word: flips / 64,
        rotation: ((before ^ flips).wrapping_sub(before) % 64) as u32,
    }
}

/// Adds the permitted lanes of `more`, and says whether any was new.
#[inline]
fn merge(block: &mut Block, more: Block, permitted: Block) -> bool {
    let mut new = 0;
    for word in 0..block.len() {
        let more = more[word] & permitted[word];
        new |= more & !block[word];
        block[word] |= more;
    }
    new != 0
}
