//! Resources: sums of table entries that no step in one direction raises.
//!
//! A solution goes on from each of its positions to the far frontier, and ends there with no
//! more of a resource than it had. So a position that has less than every position of the far
//! frontier is on no solution. Nor are its images, since an image of a solution is a solution.

use crate::certificate::{Direction, Level, Positions};
use crate::puzzle::{Placement, Puzzle};
use crate::verify::Flaw;
use crate::verify::closed_set::Checker;
use crate::verify::watch::Watch;

const MAX_PARTS: usize = 32;
const MAX_PART_SIZE: usize = 16;
/// The most resources of one direction, times parts, times the order of the group.
pub(crate) const MAX_LOOKUPS: usize = 4096;

/// Lists of places. The *state* of a part has, as its bit `i`, what its `i`-th place holds.
pub(super) struct Parts<'a> {
    places: &'a [Vec<usize>],
    /// For each byte of a position and each of its values, the bits that it sets in the states.
    by_byte: Vec<[States; 256]>,
}

/// One for each part, and then zeros.
type States = [u16; MAX_PARTS];

/// A table for each part, with an entry for each state.
type Tables = [Vec<i32>];

impl<'a> Parts<'a> {
    pub fn new(puzzle: &Puzzle, parts: &'a [Vec<usize>]) -> Result<Self, Flaw> {
        if parts.is_empty() || parts.len() > MAX_PARTS {
            return Err(Flaw::Parts);
        }
        for part in parts {
            let rises = part.is_sorted_by(|place, next| place < next);
            let is_on_board = part.iter().all(|&place| place < puzzle.places());
            if !rises || !is_on_board || part.len() > MAX_PART_SIZE {
                return Err(Flaw::Parts);
            }
        }
        let mut by_byte = vec![[[0; MAX_PARTS]; 256]; puzzle.places().div_ceil(8)];
        for (index, part) in parts.iter().enumerate() {
            for (bit, &place) in part.iter().enumerate() {
                for value in (0..256).filter(|value| value >> (place % 8) & 1 == 1) {
                    by_byte[place / 8][value][index] |= 1 << bit;
                }
            }
        }
        Ok(Self { places: parts, by_byte })
    }

    fn states(&self, position: &[u64]) -> States {
        let mut states = [0; MAX_PARTS];
        for (byte, by_value) in self.by_byte.iter().enumerate() {
            let value = position[byte / 8] >> (byte % 8 * 8) & 0xff;
            for (state, bits) in states.iter_mut().zip(&by_value[value as usize]) {
                *state |= bits;
            }
        }
        states
    }

    /// Checks that the tables fit the parts, and that no step raises their sum.
    fn require_resource(
        &self,
        puzzle: &Puzzle,
        tables: &Tables,
        direction: Direction,
        watch: &Watch<'_>,
    ) -> Result<(), Flaw> {
        Flaw::require_length("tables", tables.len(), self.places.len())?;
        for (part, table) in self.places.iter().zip(tables) {
            Flaw::require_length("entries", table.len(), 1 << part.len())?;
        }
        let entries: usize = tables.iter().map(Vec::len).sum();
        for placement in puzzle.placements() {
            watch.spend((4 * tables.len() + entries / 8) as u64)?;
            let mut gain = 0;
            for (part, table) in self.places.iter().zip(tables) {
                gain += greatest_gain(part, table, placement, direction);
            }
            if gain > 0 {
                return Err(Flaw::ResourceRises(puzzle.name(&placement)));
            }
        }
        Ok(())
    }
}

/// The most that a step adds to one table's entry, over the states that allow the step.
fn greatest_gain(part: &[usize], table: &[i32], placement: Placement, direction: Direction) -> i64 {
    let (mut mask, mut before, mut after) = (0, 0, 0);
    for (place, held, holds) in placement.places() {
        if let Ok(bit) = part.binary_search(&place) {
            mask |= 1 << bit;
            before |= usize::from(held) << bit;
            after |= usize::from(holds) << bit;
        }
    }
    let (found, left) =
        if direction == Direction::Forward { (before, after) } else { (after, before) };
    let gain = |rest: usize| i64::from(table[rest | left]) - i64::from(table[rest | found]);
    let mut greatest = gain(0);
    if found != left {
        for rest in (0..table.len()).filter(|rest| rest & mask == 0) {
            greatest = greatest.max(gain(rest));
        }
    }
    greatest
}

fn value(tables: &Tables, states: &[u16]) -> i64 {
    tables.iter().zip(states).map(|(table, &state)| i64::from(table[usize::from(state)])).sum()
}

struct Resource<'a> {
    tables: &'a Tables,
    /// The least value of an image of a position of the far frontier, when it was added.
    least: i64,
}

/// The resources of one direction.
pub(super) struct Resources<'a> {
    parts: &'a Parts<'a>,
    list: Vec<Resource<'a>>,
}

impl<'a> Resources<'a> {
    pub fn new(parts: &'a Parts<'a>) -> Self {
        Self { parts, list: Vec::new() }
    }

    /// Checks the resources that a level brings, and bounds them by the far frontier.
    pub fn add(
        &mut self,
        checker: &Checker<'_>,
        level: &'a Level,
        far: &Positions,
        watch: &Watch<'_>,
    ) -> Result<(), Flaw> {
        let (parts, known) = (self.parts, self.list.len());
        let limit = MAX_LOOKUPS / (parts.places.len() * checker.group.len());
        if known + level.resources.len() > limit {
            return Err(Flaw::TooMany { what: "resources in one direction", limit });
        }
        if level.resources.is_empty() {
            return Ok(());
        }
        for (index, tables) in level.resources.iter().enumerate() {
            parts
                .require_resource(checker.puzzle, tables, level.direction, watch)
                .map_err(|flaw| flaw.within("resource", index))?;
            self.list.push(Resource { tables, least: i64::MAX });
        }
        checker.for_each_batch(far, watch, |members| {
            for member in members.chunks(checker.stride) {
                watch.spend((checker.group.len() * (8 + self.lookups() / 4)) as u64)?;
                for image in checker.images(member).chunks(checker.stride) {
                    let states = parts.states(image);
                    for resource in &mut self.list[known..] {
                        resource.least = resource.least.min(value(resource.tables, &states));
                    }
                }
            }
            Ok(())
        })
    }

    /// The most table entries that `kill` reads.
    pub fn lookups(&self) -> usize {
        self.list.len() * self.parts.places.len()
    }

    /// Whether the position has too little of some resource.
    pub fn kill(&self, position: &[u64]) -> bool {
        let states = self.parts.states(position);
        self.list.iter().any(|resource| value(resource.tables, &states) < resource.least)
    }
}
