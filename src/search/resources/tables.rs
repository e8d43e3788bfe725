//! Resources as tables over the parts of a board, laid out so that many are read at once.

use super::program::Found;
use super::regions::{MAX_SIZE, state};
use crate::engine::bitboard::Widest;
use crate::engine::board_list::BoardList;
use crate::engine::view::View;
use crate::puzzle::{Puzzle, Symmetry};
use crate::search::pruning::Slack;

/// So many resources are added up together, and then tested.
const LANES: usize = 16;

/// A position's resource is the sum of one entry for each part.
pub(super) struct Resource {
    pub tables: Vec<Vec<i32>>,
    /// The least at the far end. A position with less is dead.
    pub least: i32,
}

impl Resource {
    /// Whether it kills one of a position's images, given the states of all their parts.
    pub fn kills(&self, states: &[usize]) -> bool {
        states.chunks(self.tables.len()).any(|image| self.value(image) < self.least)
    }

    fn value(&self, states: &[usize]) -> i32 {
        self.tables.iter().zip(states).map(|(table, &state)| table[state]).sum()
    }
}

/// A part that a step changes.
struct Touch {
    part: usize,
    flips: usize,
}

/// The regions, and then the other places in runs. A position is read once for each symmetry.
pub(super) struct Parts {
    pub places: Vec<Vec<usize>>,
    images: usize,
    /// For each place and each image: an index into the states, and a bit there.
    bits: Vec<(usize, usize)>,
    /// For each step and each image.
    touches: Vec<Vec<Touch>>,
}

impl Parts {
    pub fn new(puzzle: &Puzzle, symmetries: &[Symmetry], regions: &[Vec<usize>]) -> Self {
        let count = puzzle.places();
        let is_outside = |place: &usize| !regions.iter().any(|region| region.contains(place));
        let rest: Vec<usize> = (0..count).filter(is_outside).collect();
        let runs = rest.chunks(MAX_SIZE).map(<[_]>::to_vec);
        let places: Vec<Vec<usize>> = regions.iter().cloned().chain(runs).collect();
        let mut homes = vec![(0, 0); count];
        for (part, members) in places.iter().enumerate() {
            members.iter().enumerate().for_each(|(bit, &place)| homes[place] = (part, 1 << bit));
        }
        let mut bits = Vec::new();
        for place in 0..count {
            for (image, symmetry) in symmetries.iter().enumerate() {
                let (part, bit) = homes[symmetry[place]];
                bits.push((image * places.len() + part, bit));
            }
        }
        let mut touches = Vec::new();
        for placement in puzzle.placements() {
            for symmetry in symmetries {
                let flipped = Widest::from_places(placement.vector().map(|t| symmetry[t.0]));
                let touch =
                    |part: usize| Touch { part, flips: state(&places[part], flipped.view()) };
                touches.push((0..places.len()).map(touch).filter(|t| t.flips != 0).collect());
            }
        }
        Self { places, images: symmetries.len(), bits, touches }
    }

    /// The table entries that one resource reads for a position.
    pub fn lookups(&self) -> usize {
        self.images * self.places.len()
    }

    /// Replaces `states` by the state of each part, in each image of the position.
    #[inline]
    pub fn read(&self, board: View<'_>, states: &mut Vec<usize>) {
        states.clear();
        states.resize(self.lookups(), 0);
        for place in board.places() {
            for &(index, bit) in &self.bits[place * self.images..][..self.images] {
                states[index] |= bit;
            }
        }
    }

    pub fn tabulate(&self, found: &Found, far_end: &BoardList) -> Resource {
        let table = |(part, places): (usize, &Vec<usize>)| {
            let mut table = vec![0];
            for &place in places {
                let with_piece: Vec<i32> = table.iter().map(|w| w + found.weights[place]).collect();
                table.extend(with_piece);
            }
            let tolls = found.tolls.get(part).into_iter().flatten();
            table.iter_mut().zip(tolls).for_each(|(entry, toll)| *entry -= toll);
            table
        };
        let tables = self.places.iter().enumerate().map(table).collect();
        let resource = Resource { tables, least: 0 };
        let value = |end: View<'_>| {
            resource.value(&self.places.iter().map(|part| state(part, end)).collect::<Vec<_>>())
        };
        Resource { least: far_end.iter().map(value).min().unwrap_or(0), ..resource }
    }
}

/// The entries of all the resources of one direction, side by side, less their bounds.
#[derive(Default)]
pub(super) struct Rows {
    blocks: usize,
    /// For each part and each of its states, `blocks` of these.
    entries: Vec<[i32; LANES]>,
}

impl Rows {
    pub fn new(parts: &Parts, resources: &[Resource]) -> Self {
        let blocks = resources.len().div_ceil(LANES);
        let entries = vec![[0; LANES]; (parts.places.len() << MAX_SIZE) * blocks];
        let mut rows = Self { blocks, entries };
        for (index, resource) in resources.iter().enumerate() {
            for (part, table) in resource.tables.iter().enumerate() {
                let bound = if part == 0 { resource.least } else { 0 };
                for (state, entry) in table.iter().enumerate() {
                    let first = rows.first(part, state);
                    rows.entries[first + index / LANES][index % LANES] = entry - bound;
                }
            }
        }
        rows
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.entries)
    }

    #[inline]
    fn first(&self, part: usize, state: usize) -> usize {
        (part << MAX_SIZE | state) * self.blocks
    }

    #[inline]
    pub fn measure(&self, parts: &Parts, board: View<'_>, slack: &mut Slack) {
        slack.left.clear();
        if self.blocks == 0 {
            return;
        }
        parts.read(board, &mut slack.states);
        for states in slack.states.chunks(parts.places.len()) {
            for block in 0..self.blocks {
                let mut sums = [0; LANES];
                for (part, &state) in states.iter().enumerate() {
                    let row = &self.entries[self.first(part, state) + block];
                    (0..LANES).for_each(|lane| sums[lane] += row[lane]);
                }
                slack.left.extend_from_slice(&sums);
            }
        }
    }

    #[inline]
    pub fn affords(&self, parts: &Parts, slack: &Slack, step: usize) -> bool {
        let (left, _) = slack.left.as_chunks::<LANES>();
        if left.is_empty() {
            return true;
        }
        // The first block holds the resources that were learned first, which kill the most.
        for block in 0..self.blocks {
            for image in 0..parts.images {
                let mut sums = left[image * self.blocks + block];
                for &Touch { part, flips } in &parts.touches[step * parts.images + image] {
                    let state = slack.states[image * parts.places.len() + part];
                    let before = &self.entries[self.first(part, state) + block];
                    let after = &self.entries[self.first(part, state ^ flips) + block];
                    (0..LANES).for_each(|lane| sums[lane] += after[lane] - before[lane]);
                }
                if sums.iter().fold(0, |signs, sum| signs | sum) < 0 {
                    return false;
                }
            }
        }
        true
    }
}
