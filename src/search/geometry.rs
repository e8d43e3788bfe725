//! What the shape of a board says about its places: how far apart they are, and what a
//! piece on each is worth.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::certificate::Direction;
use crate::engine::bitboard::Steps;
use crate::engine::view::View;
use crate::puzzle::{Lattice, Puzzle};

const SWEEPS: usize = 20;
/// Pulls every worth towards 0, so that it stays finite where the goal is out of reach.
const RESTRAINT: f64 = 0.01;
/// The steepest slope of a free cell's occupancy. Adding it keeps the updates from overshooting.
const DAMPING: f64 = 0.25;

/// What a beam steers for: from 0 for a hole to 1 for a peg on each place, or `None` if it is free.
pub(super) type Aim = Vec<Option<f64>>;

/// A board with its moves.
pub(super) struct Geometry {
    pub steps: Steps,
    /// For each step, the places that it changes, with 1 or -1.
    pub vectors: Vec<Vec<(usize, i64)>>,
    /// For each cell, those that are one step away.
    pub neighbours: Vec<Vec<usize>>,
    /// For each cell of a lattice, those that are two steps away with a bend between them.
    bends: Vec<Vec<usize>>,
    pub lattice: Option<Lattice>,
    pub kinds: usize,
    /// For each place, the steps that fill it and the steps that empty it.
    traffic: Vec<[Vec<usize>; 2]>,
}

impl Geometry {
    pub fn new(puzzle: &Puzzle) -> Self {
        let (board, lattice) = (&puzzle.board, puzzle.board.lattice());
        let vectors: Vec<Vec<_>> = puzzle.placements().map(|m| m.vector().collect()).collect();
        let mut traffic = vec![[Vec::new(), Vec::new()]; puzzle.places()];
        for (step, vector) in vectors.iter().enumerate() {
            for &(place, sign) in vector {
                traffic[place][usize::from(sign < 0)].push(step);
            }
        }
        let neighbours: Vec<_> = (0..board.cells()).map(|cell| board.neighbours(cell)).collect();
        let mut bends = vec![Vec::new(); board.cells()];
        for cell in (0..board.cells()).filter(|_| lattice.is_some()) {
            for &next in &neighbours[cell] {
                let is_bent = |&&far: &&usize| {
                    let [a, b, c] = [cell, next, far].map(|index| board.site(index));
                    (a.0 + c.0, a.1 + c.1) != (2 * b.0, 2 * b.1)
                };
                bends[cell].extend(neighbours[next].iter().filter(is_bent));
            }
        }
        let steps = Steps::new(puzzle, Direction::Forward);
        Self { steps, vectors, neighbours, bends, lattice, kinds: puzzle.kinds(), traffic }
    }

    pub fn places(&self) -> usize {
        self.traffic.len()
    }

    /// For each cell, about the length of a taut string to the nearest source, within the
    /// board. It is 0 where no source can be reached.
    pub fn distances(&self, sources: impl Iterator<Item = usize>) -> Vec<f64> {
        // In tenths: one step, and two steps with a bend between them.
        let (straight, bent) =
            (10, if self.lattice == Some(Lattice::Triangular) { 17 } else { 14 });
        let mut tenths = vec![None; self.neighbours.len()];
        let mut open: BinaryHeap<_> = sources.map(|cell| Reverse((0u32, cell))).collect();
        while let Some(Reverse((distance, cell))) = open.pop() {
            if tenths[cell].is_some() {
                continue;
            }
            tenths[cell] = Some(distance);
            for (length, cells) in [(straight, &self.neighbours[cell]), (bent, &self.bends[cell])] {
                let unseen = cells.iter().filter(|&&next| tenths[next].is_none());
                open.extend(unseen.map(|&next| Reverse((distance + length, next))));
            }
        }
        tenths.into_iter().map(|tenths| f64::from(tenths.unwrap_or(0)) / 10.0).collect()
    }

    /// What a piece on each place is worth on the way from `start` to `aim`.
    ///
    /// Of all fractional numbers of moves that add up to the goal, take those of greatest
    /// entropy. A place's worth is the price of its constraint: how much the entropy gains
    /// by one more piece there. That is a soft weight function. It is low in corners, which
    /// are hard to clear, and high where the goal needs support. Iterative scaling finds
    /// it: each place in turn scales the moves through it until its own count is right.
    pub fn worths(&self, start: View<'_>, aim: &Aim) -> Vec<f64> {
        let mut odds = vec![1.0; self.places()];
        let mut uses = vec![1.0; self.vectors.len()];
        for place in (0..SWEEPS).flat_map(|_| 0..self.places()) {
            let [fills, empties] = &self.traffic[place];
            let total = |steps: &[usize]| steps.iter().map(|&step| uses[step]).sum::<f64>();
            let (wanted, damping) =
                aim[place].map_or((1.0 / (1.0 + odds[place]), DAMPING), |wanted| (wanted, 0.0));
            let surplus = f64::from(start.holds(place)) - wanted;
            let filled = total(fills) + RESTRAINT * odds[place] + damping;
            let emptied = total(empties) + RESTRAINT / odds[place] + damping;
            // The positive root of: surplus + filled * scale = emptied / scale. Each form
            // avoids the cancellation that the other would suffer.
            let root = (surplus * surplus + 4.0 * filled * emptied).sqrt();
            let scale = if surplus > 0.0 {
                2.0 * emptied / (root + surplus)
            } else {
                (root - surplus) / (2.0 * filled)
            };
            odds[place] *= scale;
            fills.iter().for_each(|&step| uses[step] *= scale);
            empties.iter().for_each(|&step| uses[step] /= scale);
        }
        odds.into_iter().map(f64::ln).collect()
    }
}
