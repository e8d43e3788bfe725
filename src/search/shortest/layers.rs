//! A search from both ends, in layers by the number of moves that are wasted.
//!
//! A move lowers the estimate by 1 at best, and what it falls short of that is its waste. The
//! length of a solution is the estimate's bound plus its waste. With `f` layers from the start and
//! `b` from the goal, every solution that wastes less than `f + b` has been seen: one of its moves
//! leads from one half into the other. Nobody knows which half has the smaller next layer, so the
//! one with fewer members always goes on.

mod evidence;

use std::ops::ControlFlow::{self, Break, Continue};
use std::time::Duration;

use super::beams::Beams;
use super::chains::Chains;
use super::half::{Half, Profile, Turn};
use crate::certificate::Direction;
use crate::engine::bitboard::Bitboard;
use crate::engine::model::Model;
use crate::limits::{Budget, Limit};
use crate::puzzle::{Counting, Move, Position};
use crate::search::pagodas::Pagodas;
use crate::verify::{Estimate, Goals, MAX_LAYERS, most_tries, price_of_a_step};

/// Weight functions are learned when a half has so many members, and each time that doubles.
const FIRST_LESSON: usize = 1 << 13;
/// Beams have a turn when so many moves have been tried, and each time that doubles. They get a
/// unit of work for so many of those, which is about a tenth of the time.
const FIRST_BEAMS: u64 = 1 << 22;
const TRIED_PER_BEAM_WORK: u64 = 32;
/// The clock is read after so many moves.
const BEAT: u64 = 1 << 14;

pub(super) struct Search<'a, const N: usize> {
    model: &'a Model<'a, N>,
    estimate: &'a Estimate,
    budget: &'a Budget,
    /// The time that was left at first.
    allowed: Duration,
    /// Forward, then backward.
    halves: [Half<'a, N>; 2],
    chains: [Chains<'a, N>; 2],
    /// Each goal with its waste. Empty if they cannot be listed.
    goals: Vec<(Bitboard<N>, usize)>,
    pagodas: Pagodas,
    lessons: [usize; 2],
    /// The waste of the best solution so far, and that solution unless it was known before.
    best: usize,
    found: Option<Found<N>>,
    tried: u64,
    images: Vec<Bitboard<N>>,
    slack: Vec<i32>,
}

enum Found<const N: usize> {
    ByBeam(Vec<Move>),
    /// A move from a member of the forward half, to a goal or to a member of the backward half.
    Crossing {
        before: Bitboard<N>,
        after: Bitboard<N>,
    },
}

fn side(direction: Direction) -> usize {
    usize::from(direction == Direction::Backward)
}

impl<'a, const N: usize> Search<'a, N> {
    /// Looks for a solution of fewer than `known` moves. The start must not be a goal.
    pub fn new(
        model: &'a Model<'a, N>,
        estimate: &'a Estimate,
        counting: Counting,
        known: usize,
        budget: &'a Budget,
    ) -> Self {
        let puzzle = model.puzzle;
        let goals = Goals::of(puzzle);
        let with_waste = |goal: Position| {
            let board = Bitboard::of(goal.bits());
            (board, (estimate.at_goal - estimate.of(&board.0)) as usize)
        };
        let directions = [Direction::Forward, Direction::Backward];
        Self {
            model,
            estimate,
            budget,
            allowed: budget.time_left(),
            halves: directions.map(|_| Half::new(puzzle.places(), budget.claim())),
            chains: directions
                .map(|direction| Chains::new(puzzle, counting, model.steps(direction), direction)),
            goals: goals.listed(puzzle).into_iter().flatten().map(with_waste).collect(),
            pagodas: Pagodas::default(),
            lessons: [FIRST_LESSON; 2],
            best: (known as i64 - estimate.bound()) as usize,
            found: None,
            tried: 0,
            images: Vec::new(),
            slack: Vec::new(),
        }
    }

    /// Every solution wastes at least so much. A proof needs a forward layer.
    fn least_waste(&self) -> usize {
        match self.halves.each_ref().map(Half::depth) {
            [0, _] => 0,
            [forward, backward] => self.best.min(forward + backward),
        }
    }

    /// No solution is shorter. One that does not begin at the goal takes a move.
    pub fn at_least(&self) -> usize {
        (self.estimate.bound() + self.least_waste() as i64).max(1) as usize
    }

    pub fn at_most(&self) -> usize {
        (self.estimate.bound() + self.best as i64) as usize
    }

    /// Goes on until the bounds meet.
    pub fn run(&mut self, mut beams: Option<&mut Beams<'_>>) -> Result<(), Limit> {
        let mut next_beams = FIRST_BEAMS;
        self.seed(Direction::Forward)?;
        self.seed(Direction::Backward)?;
        while self.at_least() < self.at_most() {
            let [forward, backward] = &self.halves;
            let is_backward = !self.goals.is_empty()
                && backward.members.len() < forward.members.len()
                && backward.depth() + forward.depth().max(1) < self.best;
            let direction = if is_backward { Direction::Backward } else { Direction::Forward };
            match self.halves[side(direction)].next_turn() {
                Some(turn) => self.expand(&turn, direction)?,
                None => self.finish_layer(direction)?,
            }
            self.learn(direction)?;
            if let Some(beams) = &mut beams
                && self.tried >= next_beams
            {
                next_beams = 2 * self.tried;
                self.consult(beams);
            }
        }
        Ok(())
    }

    fn consult(&mut self, beams: &mut Beams<'_>) {
        let work = self.tried / TRIED_PER_BEAM_WORK;
        if let Some(moves) = beams.improve(self.at_most(), work, &self.pagodas) {
            let length = self.model.puzzle.chains(&moves, Counting::Chains).len();
            self.best = (length as i64 - self.estimate.bound()) as usize;
            self.found = Some(Found::ByBeam(moves));
        }
    }

    /// Adds the ends of play that belong in the layer that is being filled.
    fn seed(&mut self, direction: Direction) -> Result<(), Limit> {
        let start = [(self.model.start, 0)];
        let half = &mut self.halves[side(direction)];
        for (board, waste) in if direction == Direction::Forward { &start } else { &self.goals[..] }
        {
            let least = self.model.group.least(board);
            if *waste == half.depth() && half.waste_of(&least).is_none() {
                half.insert(least, Profile::new(least.pegs(), self.estimate.of(&least.0)))?;
            }
        }
        Ok(())
    }

    fn finish_layer(&mut self, direction: Direction) -> Result<(), Limit> {
        let members = self.halves[side(direction)].members.len();
        // The verifier would refuse.
        if self.layers() == MAX_LAYERS || !self.is_affordable(direction, members) {
            return Err(Limit::Memory);
        }
        self.halves[side(direction)].finish_layer();
        self.seed(direction)
    }

    fn layers(&self) -> usize {
        self.halves.iter().map(Half::depth).sum()
    }

    /// Whether so many members would buy the verifier enough tries for a half.
    fn is_affordable(&self, direction: Direction, members: usize) -> bool {
        let (half, words) =
            (&self.halves[side(direction)], self.model.puzzle.places().div_ceil(64));
        let price = price_of_a_step(words, self.layers() + 1, self.pagodas.count());
        half.tries + half.made * price <= most_tries(members, words)
    }

    fn expand(&mut self, turn: &Turn<N>, direction: Direction) -> Result<(), Limit> {
        let Self { model, estimate, budget, allowed, .. } = *self;
        let (at_least, at_most) = (self.at_least(), self.at_most());
        let settled = (at_least as i64 - estimate.bound()) as usize;
        let Self { halves, chains, pagodas, best, found, tried, images, slack, .. } = self;
        let [forward, backward] = halves;
        let (own, other, sign) = if direction == Direction::Forward {
            (forward, backward, 1)
        } else {
            (backward, forward, -1)
        };
        let before = estimate.of(&turn.board.0);
        let chains = &mut chains[side(direction)];
        let tries = chains.tries;
        let outcome = chains.for_each(&turn.board, |_, next| {
            *tried += 1;
            own.made += u64::from(turn.is_fresh);
            if tried.is_multiple_of(BEAT) {
                let stage = format!("the fewest moves are {at_least} to {at_most}");
                let members = own.members.len() + other.members.len();
                stop_at(budget.checkpoint(&stage, members, None))?;
                // Checking a member takes about as long as finding it did.
                let share = (own.finished() + other.finished()) as f64 / members as f64;
                let left = budget.time_left();
                if left < allowed.saturating_sub(left).mul_f64(share) {
                    return Break(Err(Limit::Time));
                }
            }
            let after = estimate.of(&next.0);
            let waste = turn.waste + (1 + sign * (after - before)) as usize;
            if waste >= *best {
                return Continue(());
            }
            own.note_move(turn.waste, waste);
            let profile = Profile::new(next.pegs(), after);
            let may_cross = other.may_hold(profile, *best - waste);
            let is_needed = may_cross || waste == own.depth();
            let least = if is_needed { model.group.least_with(next, images) } else { *next };
            let rest = match direction {
                Direction::Forward if model.target.is_met(next) => {
                    Some((estimate.at_goal - after) as usize)
                }
                _ if may_cross => other.waste_of(&least),
                _ => None,
            };
            if let Some(total) = rest.map(|rest| waste + rest).filter(|total| total < best) {
                let [before, after] = match direction {
                    Direction::Forward => [turn.board, *next],
                    Direction::Backward => [*next, turn.board],
                };
                (*best, *found) = (total, Some(Found::Crossing { before, after }));
                if total <= settled {
                    return Break(Ok(()));
                }
            }
            if waste == own.depth()
                && own.waste_of(&least).is_none()
                && pagodas.admits(least.view(), direction, slack)
            {
                stop_at(own.insert(least, profile))?;
            }
            Continue(())
        });
        own.tries += if turn.is_fresh { chains.tries - tries } else { 0 };
        outcome.break_value().unwrap_or(Ok(()))
    }

    fn learn(&mut self, direction: Direction) -> Result<(), Limit> {
        let (model, members) = (self.model, &self.halves[side(direction)].members);
        if members.len() < self.lessons[side(direction)] || !model.puzzle.facts().removes_one_piece
        {
            return Ok(());
        }
        self.lessons[side(direction)] *= 2;
        let recent = &members[members.len() / 2..];
        self.pagodas.learn(model.puzzle, model.group.symmetries(), recent, direction, self.budget)
    }
}

fn stop_at(outcome: Result<(), Limit>) -> ControlFlow<Result<(), Limit>> {
    if outcome.is_ok() { Continue(()) } else { Break(outcome) }
}
