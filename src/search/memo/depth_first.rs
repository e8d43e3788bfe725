//! Depth-first search with a table of the positions that are won and lost.
//!
//! It tries first the moves of the last solution, so a neighbour of a won position is soon won
//! too. Now and then it asks a linear program for weights that refute the line of play that it is
//! on. They refute many positions near that line too, which is where the search goes next.

use std::cmp::Reverse;

use foldhash::HashMap;

use super::Search;
use super::finishes::goals_and_symmetries;
use crate::certificate::Direction;
use crate::engine::bitboard::{Bitboard, Steps};
use crate::engine::group::Group;
use crate::engine::target::Target;
use crate::limits::{Budget, Limit};
use crate::puzzle::{Move, Position, Puzzle};
use crate::search::pagodas::Pagodas;
use crate::verify::Goals;

/// A position is worth a linear program once so many have been decided below it.
const STUBBORN: usize = 10;
/// While programs find nothing, the pause between them grows up to so many times their cost.
const MAX_PAUSE: usize = 8;

pub(super) struct DepthFirst<const N: usize> {
    expanded: usize,
    steps: Steps,
    target: Target<N>,
    /// A position that is not yet a goal is won only if it can reach one of these.
    goals: Goals,
    group: Group<N>,
    /// By least image.
    is_won: HashMap<Bitboard<N>, bool>,
    /// For each step, how early it came in the last solution.
    ranks: Vec<usize>,
    pagodas: Pagodas,
    /// In positions, what a linear program costs, and how many to expand before the next.
    program_cost: usize,
    until_program: usize,
    pause: usize,
}

/// One descent from the position in question.
#[derive(Default)]
struct Descent<const N: usize> {
    /// How many more positions it may expand.
    left: usize,
    /// The line of play: each position, with the size of the table when it was entered.
    path: Vec<(Bitboard<N>, usize)>,
    /// For each position on the path, the steps still to try, each with where it leads.
    open: Vec<(usize, Bitboard<N>)>,
    /// From the last step to the first.
    solution: Vec<usize>,
    images: Vec<Bitboard<N>>,
    slack: Vec<i32>,
}

impl<const N: usize> DepthFirst<N> {
    pub fn new(puzzle: &Puzzle, budget: &Budget) -> Result<Self, Limit> {
        let (goals, symmetries) = goals_and_symmetries(puzzle, budget)?;
        let steps = Steps::new(puzzle, Direction::Forward);
        let program_cost = Pagodas::cost(puzzle).unwrap_or(usize::MAX);
        Ok(Self {
            expanded: 0,
            ranks: vec![usize::MAX; steps.count()],
            steps,
            target: Target::of(puzzle).resized(),
            goals,
            group: Group::new(puzzle, symmetries),
            is_won: HashMap::default(),
            pagodas: Pagodas::default(),
            program_cost,
            until_program: program_cost,
            pause: 1,
        })
    }

    /// Decides a position that is neither a goal nor known. `None` if the descent ends first.
    fn descend(
        &mut self,
        board: Bitboard<N>,
        least: Bitboard<N>,
        descent: &mut Descent<N>,
        budget: &Budget,
    ) -> Result<Option<bool>, Limit> {
        if descent.left == 0 {
            return Ok(None);
        }
        budget.tick("judging positions", self.expanded, None)?;
        self.expanded += 1;
        descent.left -= 1;
        descent.path.push((board, self.is_won.len()));
        let base = descent.open.len();
        let mut winner = self.open_steps(&board, descent);
        while winner.is_none() && descent.open.len() > base {
            let Some((step, image)) = descent.open.pop() else { break };
            match self.descend(self.steps.apply(&board, step), image, descent, budget)? {
                None => return Ok(None),
                Some(is_won) => winner = is_won.then_some(step),
            }
        }
        descent.open.truncate(base);
        descent.path.pop();
        descent.solution.extend(winner);
        self.is_won.insert(least, winner.is_some());
        Ok(Some(winner.is_some()))
    }

    /// A step that is known to win. Otherwise those that may win are added to the open ones,
    /// the most promising last.
    fn open_steps(&self, board: &Bitboard<N>, descent: &mut Descent<N>) -> Option<usize> {
        let Descent { open, images, slack, .. } = descent;
        let (base, may_go_on) = (open.len(), board.pegs() > self.target.fewest() + 1);
        self.group.images(board, images);
        self.pagodas.measure(board.view(), Direction::Forward, slack);
        let mut winner = None;
        self.steps.for_each_legal(board, |step| {
            if self.target.is_met(&self.steps.apply(board, step)) {
                winner = Some(step);
            } else if may_go_on && self.pagodas.affords(slack, step) {
                let image = self.group.least_after(images, step);
                match self.is_won.get(&image) {
                    Some(true) => winner = Some(step),
                    Some(false) => {}
                    None => open.push((step, image)),
                }
            }
        });
        open[base..].sort_unstable_by_key(|&(step, _)| Reverse(self.ranks[step]));
        winner
    }

    /// Refutes the line of play by weights, from its far end back for as long as that succeeds.
    fn learn(
        &mut self,
        asked: &Puzzle,
        path: &[(Bitboard<N>, usize)],
        budget: &Budget,
    ) -> Result<(), Limit> {
        // It must not stay at 0 if time runs out here.
        self.until_program = self.program_cost;
        self.pause = MAX_PAUSE.min(2 * self.pause);
        let known = self.is_won.len();
        for (board, known_before) in path.iter().rev() {
            if known - known_before < STUBBORN {
                continue;
            }
            budget.check_time()?;
            if !self.pagodas.refute(asked, &self.goals, board.view()) {
                break;
            }
            self.is_won.insert(self.group.least(board), false);
            self.pause = 1;
        }
        self.until_program = self.program_cost.saturating_mul(self.pause);
        Ok(())
    }

    /// Puts these steps first, and keeps the order of the rest.
    fn prefer(&mut self, solution: &[usize]) {
        self.ranks.iter_mut().for_each(|rank| *rank = rank.saturating_add(solution.len()));
        for (rank, &step) in solution.iter().enumerate().rev() {
            self.ranks[step] = rank;
        }
    }
}

impl<const N: usize> Search for DepthFirst<N> {
    fn expanded(&self) -> usize {
        self.expanded
    }

    /// A table that grows is held beside the new one, which is twice its size.
    fn bytes_with(&self, more: usize) -> usize {
        let (needed, capacity) = (self.is_won.len() + more, self.is_won.capacity());
        let entries = if needed > capacity { 3 * needed } else { capacity };
        (entries * 8 / 7).saturating_mul(size_of::<(Bitboard<N>, bool)>() + 1)
    }

    fn forget(&mut self) {
        self.is_won = HashMap::default();
    }

    fn decide(
        &mut self,
        asked: &Puzzle,
        mut left: usize,
        budget: &Budget,
    ) -> Result<Option<bool>, Limit> {
        let board = Bitboard::of(asked.start.bits());
        if self.target.is_met(&board) || self.goals.is_empty() {
            return Ok(Some(self.target.is_met(&board)));
        }
        let least = self.group.least(&board);
        while left > 0 && !self.is_won.contains_key(&least) {
            let length = left.min(self.until_program);
            // Half of the memory is left to other provers.
            budget.check_memory(self.bytes_with(length).saturating_mul(2))?;
            let mut descent = Descent { left: length, ..Descent::default() };
            self.descend(board, least, &mut descent, budget)?;
            descent.solution.reverse();
            self.prefer(&descent.solution);
            left -= length;
            self.until_program -= length - descent.left;
            if self.until_program == 0 {
                self.learn(asked, &descent.path, budget)?;
            }
        }
        Ok(self.is_won.get(&least).copied())
    }

    fn adopt(&mut self, start: &Position, moves: &[Move]) -> bool {
        let (mut board, mut solution, mut passed) =
            (Bitboard::of(start.bits()), Vec::new(), Vec::new());
        for &name in moves {
            let mut named = None;
            self.steps.for_each_legal(&board, |step| {
                named = named.or((self.steps.name(step) == name).then_some(step));
            });
            let Some(step) = named else { return false };
            passed.push(self.group.least(&board));
            solution.push(step);
            board = self.steps.apply(&board, step);
        }
        let is_won = self.target.is_met(&board);
        if is_won {
            for least in passed {
                self.is_won.insert(least, true);
            }
            self.prefer(&solution);
        }
        is_won
    }
}
