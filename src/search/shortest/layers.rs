//! A search from both ends, in layers by the number of moves that are wasted.
//!
//! A move lowers the estimate by 1 at best, and what it falls short of that is its waste. The
//! length of a solution is the estimate's bound plus its waste. With `f` layers from the start and
//! `b` from the goal, every solution that wastes less than `f + b` has been seen: one of its moves
//! leads from one half into the other. Nobody knows which half has the smaller next layer, so the
//! one with fewer members always goes on.

use std::ops::ControlFlow::{self, Break, Continue};
use std::time::Duration;

use super::chains::Chains;
use super::half::{Half, Profile, Turn};
use crate::certificate::{Layers, Positions};
use crate::engine::bitboard::{Bitboard, Sense};
use crate::engine::model::Model;
use crate::limits::{Budget, Limit};
use crate::puzzle::{Counting, Move, Position};
use crate::search::pagodas::Pagodas;
use crate::verify::{Estimate, Goals, MAX_LAYERS, most_tries, price_of_a_step};

/// Weight functions are learned when a half has so many members, and each time that doubles.
const FIRST_LESSON: usize = 1 << 13;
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
    /// The waste of the best solution so far, and its move between the halves if it was found here.
    best: usize,
    crossing: Option<Crossing<N>>,
    tried: u64,
    images: Vec<Bitboard<N>>,
    slack: Vec<i32>,
}

/// A move from a member of the forward half, to a goal or to a member of the backward half.
#[derive(Clone, Copy)]
struct Crossing<const N: usize> {
    before: Bitboard<N>,
    after: Bitboard<N>,
}

fn side(sense: Sense) -> usize {
    usize::from(sense == Sense::Backward)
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
        let senses = [Sense::Forward, Sense::Backward];
        Self {
            model,
            estimate,
            budget,
            allowed: budget.time_left(),
            halves: senses.map(|_| Half::new(puzzle.places(), budget.claim())),
            chains: senses.map(|sense| Chains::new(puzzle, counting, model.steps(sense), sense)),
            goals: goals.listed(puzzle).into_iter().flatten().map(with_waste).collect(),
            pagodas: Pagodas::default(),
            lessons: [FIRST_LESSON; 2],
            best: (known as i64 - estimate.bound()) as usize,
            crossing: None,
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
    pub fn run(&mut self) -> Result<(), Limit> {
        self.seed(Sense::Forward)?;
        self.seed(Sense::Backward)?;
        while self.at_least() < self.at_most() {
            let [forward, backward] = &self.halves;
            let is_backward = !self.goals.is_empty()
                && backward.members.len() < forward.members.len()
                && backward.depth() + forward.depth().max(1) < self.best;
            let sense = if is_backward { Sense::Backward } else { Sense::Forward };
            match self.halves[side(sense)].next_turn() {
                Some(turn) => self.expand(&turn, sense)?,
                None => self.finish_layer(sense)?,
            }
            self.learn(sense)?;
        }
        Ok(())
    }

    /// Adds the ends of play that belong in the layer that is being filled.
    fn seed(&mut self, sense: Sense) -> Result<(), Limit> {
        let start = [(self.model.start, 0)];
        let half = &mut self.halves[side(sense)];
        for (board, waste) in if sense == Sense::Forward { &start } else { &self.goals[..] } {
            let least = self.model.group.least(board);
            if *waste == half.depth() && half.waste_of(&least).is_none() {
                half.insert(least, Profile::new(least.pegs(), self.estimate.of(&least.0)))?;
            }
        }
        Ok(())
    }

    fn finish_layer(&mut self, sense: Sense) -> Result<(), Limit> {
        let members = self.halves[side(sense)].members.len();
        // The verifier would refuse.
        if self.layers() == MAX_LAYERS || !self.is_affordable(sense, members) {
            return Err(Limit::Memory);
        }
        self.halves[side(sense)].finish_layer();
        self.seed(sense)
    }

    fn layers(&self) -> usize {
        self.halves.iter().map(Half::depth).sum()
    }

    /// Whether so many members would buy the verifier enough tries for a half.
    fn is_affordable(&self, sense: Sense, members: usize) -> bool {
        let (half, words) = (&self.halves[side(sense)], self.model.puzzle.places().div_ceil(64));
        let price = price_of_a_step(words, self.layers() + 1, self.pagodas.weights().len());
        half.tries + half.made * price <= most_tries(members, words)
    }

    fn expand(&mut self, turn: &Turn<N>, sense: Sense) -> Result<(), Limit> {
        let Self { model, estimate, budget, allowed, .. } = *self;
        let (at_least, at_most) = (self.at_least(), self.at_most());
        let settled = (at_least as i64 - estimate.bound()) as usize;
        let Self { halves, chains, pagodas, best, crossing, tried, images, slack, .. } = self;
        let [forward, backward] = halves;
        let (own, other, sign) =
            if sense == Sense::Forward { (forward, backward, 1) } else { (backward, forward, -1) };
        let before = estimate.of(&turn.board.0);
        let chains = &mut chains[side(sense)];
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
            let mut least = *next;
            if (may_cross || waste == own.depth()) && model.group.order() > 1 {
                model.group.images(next, images);
                least = images.iter().fold(least, |least, &image| least.min(image));
            }
            let rest = match sense {
                Sense::Forward if model.target.is_met(next) => {
                    Some((estimate.at_goal - after) as usize)
                }
                _ if may_cross => other.waste_of(&least),
                _ => None,
            };
            if let Some(total) = rest.map(|rest| waste + rest).filter(|total| total < best) {
                let [before, after] = match sense {
                    Sense::Forward => [turn.board, *next],
                    Sense::Backward => [*next, turn.board],
                };
                (*best, *crossing) = (total, Some(Crossing { before, after }));
                if total <= settled {
                    return Break(Ok(()));
                }
            }
            if waste == own.depth() && own.waste_of(&least).is_none() {
                pagodas.measure(&least, sense, slack);
                if slack.iter().all(|&slack| slack >= 0) {
                    stop_at(own.insert(least, profile))?;
                }
            }
            Continue(())
        });
        own.tries += if turn.is_fresh { chains.tries - tries } else { 0 };
        outcome.break_value().unwrap_or(Ok(()))
    }

    fn learn(&mut self, sense: Sense) -> Result<(), Limit> {
        let (model, members) = (self.model, &self.halves[side(sense)].members);
        if members.len() < self.lessons[side(sense)] || !model.puzzle.facts().removes_one_piece {
            return Ok(());
        }
        self.lessons[side(sense)] *= 2;
        let recent = &members[members.len() / 2..];
        self.pagodas.learn(model.puzzle, model.group.symmetries(), recent, sense, self.budget)
    }

    /// The best solution, if it is shorter than the one that was known.
    pub fn solution(&mut self) -> Option<Vec<Move>> {
        let Crossing { before, after } = self.crossing?;
        let mut steps = self.retrace(before, Sense::Forward);
        steps.reverse();
        let joins = |chain: &[usize], next: &Bitboard<N>| {
            if *next == after { Break(chain.to_vec()) } else { Continue(()) }
        };
        steps.extend(self.chains[0].for_each(&before, joins).break_value()?);
        if !self.model.target.is_met(&after) {
            steps.extend(self.retrace(after, Sense::Backward));
        }
        Some(steps.iter().map(|&step| self.model.steps(Sense::Forward).name(step)).collect())
    }

    /// The steps from a member of a half to the end where that half began.
    fn retrace(&mut self, mut board: Bitboard<N>, sense: Sense) -> Vec<usize> {
        let (model, estimate) = (self.model, self.estimate);
        let (half, chains) = (&self.halves[side(sense)], &mut self.chains[1 - side(sense)]);
        let sign = if sense == Sense::Forward { 1 } else { -1 };
        // The number of moves from that end, up to a constant.
        let distance = |board: &Bitboard<N>| {
            Some(half.waste_of(&model.group.least(board))? as i64 - sign * estimate.of(&board.0))
        };
        let mut steps = Vec::new();
        loop {
            let wanted = distance(&board).map(|distance| distance - 1);
            let is_nearer = |chain: &[usize], next: &Bitboard<N>| match distance(next) {
                found @ Some(_) if found == wanted => Break((chain.to_vec(), *next)),
                _ => Continue(()),
            };
            let Break((chain, next)) = chains.for_each(&board, is_nearer) else { return steps };
            steps.extend(chain);
            board = next;
        }
    }

    /// The layers that `at_least` needs, without the positions that weights have come to prune.
    pub fn into_layers(self) -> Option<Layers> {
        let needed = self.least_waste();
        if needed == 0 || self.at_least() == 1 {
            return None;
        }
        // Both halves may have gone further than was needed. The larger one gives up a layer.
        let mut depths = self.halves.each_ref().map(Half::depth);
        while depths[0] + depths[1] > needed {
            let last = |at: usize| self.halves[at].layer(depths[at] - 1).len();
            let at = usize::from(depths[0] == 1 || (depths[1] > 0 && last(1) > last(0)));
            depths[at] -= 1;
        }
        // Each member buys the verifier some tries, so none can be spared where those are short.
        let may_sift = [Sense::Forward, Sense::Backward]
            .map(|sense| self.is_affordable(sense, self.halves[side(sense)].finished() / 8));
        let Self { model, halves: [forward, backward], pagodas, .. } = self;
        let pack = |half: Half<'_, N>, sense: Sense| -> Vec<Positions> {
            let ends: Vec<usize> =
                (0..depths[side(sense)]).map(|at| half.layer(at).len()).collect();
            let mut members = half.into_members().into_iter();
            let pack_next = |&count: &usize| {
                let mut layer: Vec<Bitboard<N>> = members.by_ref().take(count).collect();
                if may_sift[side(sense)] {
                    pagodas.sift(&mut layer, sense);
                }
                layer.sort_unstable();
                model.pack(layer)
            };
            ends.iter().map(pack_next).collect()
        };
        Some(Layers {
            symmetries: model.listed_symmetries(),
            pagodas: pagodas.weights(),
            forward: pack(forward, Sense::Forward),
            backward: pack(backward, Sense::Backward),
        })
    }
}

fn stop_at(outcome: Result<(), Limit>) -> ControlFlow<Result<(), Limit>> {
    if outcome.is_ok() { Continue(()) } else { Break(outcome) }
}
