//! Where each beam starts, and what it steers for.
//!
//! Where many positions win, each round picks another one of the start's class: one that no
//! labeling tells from the start.
//!
//! In peg solitaire, a jump that turns one position into another also turns the complement of
//! the second into the complement of the first. So a beam can play from the goal: from its
//! complement to the start's, with the moves read in reverse.

use std::cell::OnceCell;

use super::geometry::{Aim, Geometry};
use super::heuristic::Plan;
use super::potentials::potentials;
use crate::certificate::Labeling;
use crate::engine::bitboard::{Bitboard, MAX_WORDS, Widest};
use crate::engine::target::Target;
use crate::invariant;
use crate::limits::Budget;
use crate::puzzle::Puzzle;

/// Tries at filling in a partial goal. About one in 16 is of the right class.
const GUESSES: usize = 200;
/// The places that a potential weighs.
const WINDOW: usize = 160;

/// A way to attack a puzzle.
#[derive(Clone, Copy)]
pub(super) enum Lane {
    /// From the start, for one winning position.
    Forward,
    /// From one winning position.
    Backward,
    /// From the start, for all winning positions alike.
    Open,
    /// From the start, for a partial goal in as few jumps as possible.
    Direct,
}

pub(super) struct Planner<'a> {
    pub puzzle: &'a Puzzle,
    pub geometry: Geometry,
    budget: &'a Budget,
    start: Widest,
    target: Target<MAX_WORDS>,
    /// Each labeling, with its sum at the start.
    class: OnceCell<Vec<(Labeling, i64)>>,
    /// If the goal is no pattern: the places to steer for, the most central first.
    finishes: OnceCell<Vec<usize>>,
    potentials: OnceCell<Vec<f64>>,
}

/// A number between 0 and 1 that looks random, and depends on the arguments alone.
pub(super) fn chance(round: usize, place: usize) -> f64 {
    Bitboard([round as u64, place as u64]).digest() as f64 / u64::MAX as f64
}

impl<'a> Planner<'a> {
    /// The puzzle must have at most `MAX_PLACES` places.
    pub fn new(puzzle: &'a Puzzle, budget: &'a Budget) -> Self {
        Self {
            puzzle,
            geometry: Geometry::new(puzzle),
            budget,
            start: Bitboard::of(puzzle.start.bits()),
            target: Target::of(puzzle),
            class: OnceCell::new(),
            finishes: OnceCell::new(),
            potentials: OnceCell::new(),
        }
    }

    /// The lanes that suit the goal.
    pub fn lanes(&self) -> &'static [Lane] {
        match &self.target {
            _ if !self.puzzle.facts().is_peg_solitaire => &[Lane::Forward, Lane::Open],
            Target::Pattern { free, .. } if *free != Bitboard::EMPTY => {
                &[Lane::Direct, Lane::Open, Lane::Direct, Lane::Backward, Lane::Forward]
            }
            Target::AtMost(2..) => &[Lane::Forward, Lane::Open],
            _ => &[Lane::Forward, Lane::Backward],
        }
    }

    pub fn plan(&self, lane: Lane, round: usize) -> Plan {
        match (lane, self.pick(round)) {
            (Lane::Forward, Some(goal)) => self.forward(self.aim(&goal, &Bitboard::EMPTY)),
            (Lane::Backward, Some(goal)) => self.backward(&goal),
            (Lane::Direct, _) => {
                let aim = self.open_aim();
                let worths = self.potentials.get_or_init(|| {
                    potentials(&self.geometry, self.start.view(), &aim, WINDOW, self.budget)
                });
                Plan { worths: worths.clone(), ..self.forward(aim) }
            }
            _ => self.forward(self.open_aim()),
        }
    }

    /// The winning position for this round.
    fn pick(&self, round: usize) -> Option<Widest> {
        let Target::Pattern { pieces, free } = &self.target else {
            let finishes = self.finishes.get_or_init(|| self.finishes());
            return finishes.iter().cycle().nth(round).map(|&at| Bitboard::from_places([at]));
        };
        if *free == Bitboard::EMPTY {
            return Some(*pieces);
        }
        let density = [2.0 / (free.pegs() + 4) as f64, 0.3][round % 2];
        let guess = |seed| {
            let filled = free.places().filter(|&place| chance(seed, place) < density);
            Bitboard::from_places(pieces.places().chain(filled))
        };
        let mut guesses = (round * GUESSES..).take(GUESSES).map(guess);
        guesses.find(|goal| self.is_of_class(&goal.places().collect::<Vec<_>>()))
    }

    fn finishes(&self) -> Vec<usize> {
        let may_finish = |&place: &usize| match &self.target {
            Target::AtMost(1) => self.is_of_class(&[place]),
            Target::OneOf(places) => places.holds(place) && self.is_of_class(&[place]),
            _ => true,
        };
        let mut finishes: Vec<usize> = (0..self.geometry.places()).filter(may_finish).collect();
        let site = |place: usize| self.puzzle.board.site(place / self.geometry.kinds);
        let pieces: Vec<_> = self.start.places().map(site).collect();
        finishes.sort_by_cached_key(|&place| {
            let (row, column) = site(place);
            let square =
                |&(r, c): &(usize, usize)| r.abs_diff(row).pow(2) + c.abs_diff(column).pow(2);
            pieces.iter().map(|piece| square(piece) as u64).sum::<u64>()
        });
        finishes
    }

    /// Whether pieces on these places are of the start's class. A beam for another is wasted.
    fn is_of_class(&self, places: &[usize]) -> bool {
        let puzzle = self.puzzle;
        let class = self.class.get_or_init(|| {
            // Without room for the labelings, the beams do without.
            let found = invariant::labelings(puzzle, self.budget).into_iter();
            let with_sum = |labeling: Labeling| {
                let sum = labeling.value(puzzle, &puzzle.start);
                (labeling, sum)
            };
            found.flat_map(|labelings| labelings.list).map(with_sum).collect()
        });
        let pieces = || places.iter().map(|&place| (place, 1));
        class.iter().all(|(labeling, sum)| labeling.sum(puzzle, pieces()) == *sum)
    }

    fn forward(&self, aim: Aim) -> Plan {
        let worths = self.geometry.worths(self.start.view(), &aim);
        Plan { start: self.start, target: self.target.clone(), aim, worths, complement: None }
    }

    fn backward(&self, goal: &Widest) -> Plan {
        let full = Bitboard::from_places(0..self.geometry.places());
        let [start, pieces] = [goal, &self.start].map(|board| full.zip(board, |a, b| a ^ b));
        let free = Bitboard::EMPTY;
        let aim = self.aim(&pieces, &free);
        let worths = self.geometry.worths(start.view(), &aim);
        Plan {
            start,
            target: Target::Pattern { pieces, free },
            aim,
            worths,
            complement: Some(full),
        }
    }

    fn open_aim(&self) -> Aim {
        let places = self.geometry.places();
        match &self.target {
            Target::Pattern { pieces, free } => self.aim(pieces, free),
            Target::OneOf(places) => self.aim(&Bitboard::EMPTY, places),
            Target::AtMost(most) => {
                vec![Some(*most.min(&places) as f64 / (places + 1) as f64); places]
            }
        }
    }

    fn aim(&self, pieces: &Widest, free: &Widest) -> Aim {
        let places = 0..self.geometry.places();
        places.map(|place| (!free.holds(place)).then(|| pieces.holds(place).into())).collect()
    }
}
