//! Small parts of a board that few moves enter or leave, such as the arms of a cross, and the
//! play within one of them when nothing outside ever blocks a move.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::certificate::Direction;
use crate::engine::view::View;
use crate::puzzle::Puzzle;

/// The most places in a region. Every round of a linear program searches all its states.
pub(super) const MAX_SIZE: usize = 9;
const MAX_REGIONS: usize = 12;
/// Of the moves that touch a region, the greatest share that may reach outside it.
const MAX_OPENNESS: f64 = 0.75;

/// The state of some places: bit `i` is what the `i`-th of them holds.
pub(super) fn state(places: &[usize], board: View<'_>) -> usize {
    places.iter().rfold(0, |state, &place| state << 1 | usize::from(board.holds(place)))
}

/// Disjoint regions, the most secluded first. Each is grown from one place, always by the
/// place that leaves the fewest moves across its border.
pub(super) fn choose(puzzle: &Puzzle) -> Vec<Vec<usize>> {
    let reads: Vec<Vec<usize>> =
        puzzle.placements().map(|step| step.places().map(|read| read.0).collect()).collect();
    let mut readers = vec![Vec::new(); puzzle.places()];
    for (step, places) in reads.iter().enumerate() {
        places.iter().for_each(|&place| readers[place].push(step));
    }
    let mut is_free: Vec<bool> = readers.iter().map(|steps| !steps.is_empty()).collect();
    let mut chosen = Vec::new();
    while chosen.len() < MAX_REGIONS {
        let seeds = (0..is_free.len()).filter(|&place| is_free[place]);
        let grown = seeds.map(|seed| grow(seed, &reads, &readers, &is_free));
        match grown.min_by(|one, other| one.0.total_cmp(&other.0)) {
            Some((openness, mut region)) if openness <= MAX_OPENNESS => {
                region.iter().for_each(|&place| is_free[place] = false);
                region.sort_unstable();
                chosen.push(region);
            }
            _ => break,
        }
    }
    chosen
}

/// The least open region on the way from one place to `MAX_SIZE`, with its openness.
fn grow(
    seed: usize,
    reads: &[Vec<usize>],
    readers: &[Vec<usize>],
    is_free: &[bool],
) -> (f64, Vec<usize>) {
    // For each step, how many of its places lie in the region.
    let mut inside = vec![0; reads.len()];
    let (mut region, mut near) = (Vec::new(), vec![seed]);
    let (mut crossing, mut touching) = (0, 0);
    let mut best = (f64::INFINITY, Vec::new());
    while region.len() < MAX_SIZE {
        let with = |&place: &usize| {
            let steps = || readers[place].iter();
            let met = steps().filter(|&&step| inside[step] == 0).count();
            let enclosed = steps().filter(|&&step| inside[step] + 1 == reads[step].len()).count();
            (crossing + met - enclosed, touching + met, place)
        };
        let Some(least) = near.iter().map(with).min() else { break };
        let place;
        (crossing, touching, place) = least;
        region.push(place);
        near.retain(|&other| other != place);
        for &step in &readers[place] {
            inside[step] += 1;
            for &other in &reads[step] {
                if is_free[other] && !region.contains(&other) && !near.contains(&other) {
                    near.push(other);
                }
            }
        }
        let openness = crossing as f64 / touching as f64;
        if openness < best.0 {
            best = (openness, region.clone());
        }
    }
    best
}

/// A step between two states of a region.
#[derive(Clone, Copy)]
struct Edge {
    /// The state at its other end.
    state: usize,
    /// The step, if its loss counts in this region. No loss may count in two.
    charged: Option<usize>,
}

/// The states of a region, and the steps of one direction between them.
pub(super) struct Region {
    pub places: Vec<usize>,
    into: Vec<Vec<Edge>>,
}

/// The cheapest play from each state of a region to one of some last states.
pub(super) struct Routes {
    pub costs: Vec<i32>,
    first: Vec<Option<Edge>>,
}

impl Region {
    /// A step is charged to the region that holds most of its places.
    pub fn all(puzzle: &Puzzle, chosen: &[Vec<usize>], direction: Direction) -> Vec<Self> {
        let empty = |places: &Vec<usize>| Self {
            places: places.clone(),
            into: vec![Vec::new(); 1 << places.len()],
        };
        let mut regions: Vec<Self> = chosen.iter().map(empty).collect();
        for (step, placement) in puzzle.placements().enumerate() {
            let share = |&index: &usize| {
                placement.places().filter(|read| chosen[index].contains(&read.0)).count()
            };
            let owner = (0..chosen.len()).max_by_key(share);
            for (index, region) in regions.iter_mut().enumerate() {
                let (mut mask, mut found, mut left) = (0, 0, 0);
                for (place, before, after) in placement.places() {
                    let Ok(bit) = region.places.binary_search(&place) else { continue };
                    mask |= 1 << bit;
                    found |= usize::from(before) << bit;
                    left |= usize::from(after) << bit;
                }
                if direction == Direction::Backward {
                    (found, left) = (left, found);
                }
                let charged = (owner == Some(index)).then_some(step);
                let states = 0..if found == left { 0 } else { region.into.len() };
                for state in states.filter(|state| state & mask == found) {
                    region.into[state ^ found ^ left].push(Edge { state, charged });
                }
            }
        }
        regions
    }

    /// Dijkstra's algorithm, from the last states, each with what it costs to end there. A state
    /// that has no play for less than `ceiling` costs that. Of equally cheap plays it prefers
    /// short ones, whose cost stays low under other losses too.
    pub fn routes(&self, losses: &[i32], last: &[(usize, i32)], ceiling: i32) -> Routes {
        let states = self.into.len();
        let mut routes = Routes { costs: vec![ceiling; states], first: vec![None; states] };
        let mut open = BinaryHeap::new();
        for &(state, cost) in last.iter().filter(|end| end.1 < ceiling) {
            routes.costs[state] = cost;
            open.push(Reverse((cost, 0u16, state as u16)));
        }
        while let Some(Reverse((cost, length, state))) = open.pop() {
            let state = usize::from(state);
            if cost > routes.costs[state] {
                continue;
            }
            for edge in &self.into[state] {
                let cost = cost + edge.charged.map_or(0, |step| losses[step]);
                if cost < routes.costs[edge.state] {
                    routes.costs[edge.state] = cost;
                    routes.first[edge.state] = Some(Edge { state, ..*edge });
                    open.push(Reverse((cost, length + 1, edge.state as u16)));
                }
            }
        }
        routes
    }
}

impl Routes {
    /// The charged steps of the cheapest play from a state, and the state where it ends.
    pub fn from(&self, mut state: usize) -> (Vec<usize>, usize) {
        let mut steps = Vec::new();
        while let Some(edge) = self.first[state] {
            steps.extend(edge.charged);
            state = edge.state;
        }
        (steps, state)
    }
}
