//! Chooses the part that each cell plays in an `Addressing`.
//!
//! A sweep visits blocks by falling number of outer pegs. A jump over an inner cell onto
//! an outer one can lead back to a block that was already visited, which costs another
//! visit. So the inner cells are picked greedily, an orbit at a time, to leave the fewest
//! such jumps. That takes the corners first and then the rim.

use super::block::LANE_BITS;
use crate::engine::bitboard::ones;
use crate::puzzle::{Jump, Symmetry};

/// Tables have a row for each phase, and each bound cell doubles the phases.
pub(super) const MAX_BOUND: usize = 6;

/// A jump, as sets of cells.
#[derive(Clone, Copy)]
pub(super) struct JumpMasks {
    pub from: u64,
    pub over: u64,
    pub to: u64,
}

impl JumpMasks {
    pub fn of(Jump { from, over, to }: Jump) -> Self {
        Self { from: 1 << from, over: 1 << over, to: 1 << to }
    }

    pub fn cells(self) -> u64 {
        self.from | self.over | self.to
    }
}

/// A free cell, and the cells that flip when it alone of the free cells does.
pub(super) type Free = (usize, u64);

/// Each list begins nearest to the rim.
pub(super) struct Split {
    pub lanes: Vec<Free>,
    pub outer: Vec<Free>,
    pub bound: Vec<usize>,
    /// Sets of outer cells in which no jump changes the parity of the pegs.
    pub parities: Vec<u64>,
}

impl Split {
    pub fn best(cells: usize, jumps: &[JumpMasks], group: &[Symmetry]) -> Self {
        let orbits = rim_first(cells, jumps, group);
        let split = |inner: u64| {
            let all = orbits.iter().flat_map(|&orbit| ones(orbit));
            let mut order: Vec<usize> = all.collect();
            order.sort_by_key(|cell| inner >> cell & 1 == 0);
            Self::new(&order, inner, jumps)
        };
        let widen = |inner: u64, orbit: &u64| {
            let Self { lanes, bound, .. } = split(inner | orbit);
            if lanes.len() <= LANE_BITS && bound.len() <= MAX_BOUND { inner | orbit } else { inner }
        };
        split(orbits.iter().fold(0, widen))
    }

    /// `order` has the inner cells first.
    fn new(order: &[usize], inner: u64, jumps: &[JumpMasks]) -> Self {
        let mut flips: Vec<u64> = jumps.iter().map(|jump| jump.cells()).collect();
        let is_inner = |cell: usize| inner >> cell & 1 == 1;
        let (free, bound) = eliminate(order, flips.clone());
        // Only inner cells stay bound. An outer one rules out half of the addresses instead.
        let outer_bound = || bound.iter().filter(|&&cell| !is_inner(cell));
        let parity = |&cell: &usize| {
            let binding = free.iter().filter(|(_, flips)| flips >> cell & 1 == 1);
            binding.fold(1 << cell, |cells, (free, _)| cells | 1 << free)
        };
        let parities = outer_bound().map(parity).collect();
        flips.extend(outer_bound().map(|cell| 1 << cell));
        let (free, bound) = eliminate(order, flips);
        let (lanes, outer) = free.into_iter().partition(|&(cell, _)| is_inner(cell));
        Self { lanes, outer, bound, parities }
    }
}

/// The orbits of the cells, those that make good inner cells first.
fn rim_first(cells: usize, jumps: &[JumpMasks], group: &[Symmetry]) -> Vec<u64> {
    let orbit = |cell: usize| group.iter().fold(0u64, |orbit, image| orbit | 1 << image[cell]);
    let cost = |inner: u64, orbit: u64| {
        let inner = inner | orbit;
        let backward = jumps.iter().filter(|jump| jump.over & inner != 0 && jump.to & inner == 0);
        let touching = jumps.iter().filter(|jump| jump.cells() & 1 << orbit.ilog2() != 0);
        (backward.count(), touching.count())
    };
    let (mut orbits, mut inner) = (Vec::new(), 0);
    while let Some(next) = (0..cells)
        .map(orbit)
        .filter(|orbit| orbit & inner == 0)
        .min_by_key(|&orbit| cost(inner, orbit))
    {
        orbits.push(next);
        inner |= next;
    }
    orbits
}

/// Gauss-Jordan elimination modulo 2. Returns the free cells and the bound ones. Both
/// keep the given order, and the bound cells come as early in it as they can. The parity
/// labelings span the same constraints, but in a basis that Smith's elimination chooses.
fn eliminate(order: &[usize], mut rows: Vec<u64>) -> (Vec<Free>, Vec<usize>) {
    let (mut free, mut bound) = (Vec::<Free>::new(), Vec::new());
    for &cell in order.iter().rev() {
        let Some(&pivot) = rows.iter().find(|&row| row >> cell & 1 == 1) else {
            bound.insert(0, cell);
            continue;
        };
        let all = rows.iter_mut().chain(free.iter_mut().map(|(_, flips)| flips));
        all.filter(|row| **row >> cell & 1 == 1).for_each(|row| *row ^= pivot);
        free.insert(0, (cell, pivot));
    }
    (free, bound)
}
