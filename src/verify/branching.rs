//! Branch-and-bound trees over how often each move is made.
//!
//! The counts of any solution fall in exactly one leaf. There, the leaf's weights
//! may rise on a move whose count is bounded above, but never enough to reach a goal.

use std::collections::BTreeMap;

use num_bigint::BigInt;
use num_traits::Signed;

use super::watch::for_each_move;
use super::{Flaw, Goals, Scaled, Watch};
use crate::certificate::{Branching, Node};
use crate::puzzle::{Goal, Move, Place, Puzzle};

pub(crate) const MAX_TREE_DEPTH: usize = 256;

/// A branch on the way from the root, and the side of it that was taken.
struct Choice {
    name: Move,
    at_most: u32,
    /// Whether the move is made more often than `at_most`.
    is_above: bool,
}

/// What a leaf knows of a move on which its path has branched.
#[derive(Default)]
struct Bounded {
    low: u64,
    high: Option<u64>,
    /// Placements may share a name, and then the greatest gain stands for them all.
    gain: Option<BigInt>,
}

pub(super) fn rule_out(
    puzzle: &Puzzle,
    split: &Branching,
    goals: &mut Goals,
    watch: &Watch<'_>,
) -> Result<(), Flaw> {
    let Some(finish) = split.finish else {
        check_tree(puzzle, &split.tree, goals, watch)?;
        *goals = Goals::NONE;
        return Ok(());
    };
    let is_one_peg = matches!(puzzle.goal, Goal::AtMost(1) | Goal::Finish(_));
    let index = puzzle.board.index(finish).filter(|_| is_one_peg);
    let (Some(index), Goals::Finishes(open)) = (index, goals) else {
        return Err(Flaw::NotAFinish(finish));
    };
    // Earlier cases may have ruled out some kinds of piece on this cell.
    let mut on_cell: Vec<Place> = puzzle.places_of(index).collect();
    if on_cell.iter().any(|place| open.binary_search(place).is_ok()) {
        on_cell.retain(|place| open.binary_search(place).is_ok());
    }
    check_tree(puzzle, &split.tree, &Goals::Finishes(on_cell), watch)?;
    open.retain(|&place| puzzle.cell_of(place) != index);
    Ok(())
}

fn check_tree(
    puzzle: &Puzzle,
    tree: &[Node],
    goals: &Goals,
    watch: &Watch<'_>,
) -> Result<(), Flaw> {
    let mut path: Vec<Choice> = Vec::new();
    for (index, node) in tree.iter().enumerate() {
        match *node {
            Node::Branch { name, at_most } => {
                if puzzle.placements_named(name).next().is_none() {
                    return Err(Flaw::NotAMove(name).within("node", index));
                }
                if path.len() == MAX_TREE_DEPTH {
                    return Err(Flaw::TooMany { what: "levels in a tree", limit: MAX_TREE_DEPTH });
                }
                path.push(Choice { name, at_most, is_above: false });
            }
            Node::Leaf(ref written) => {
                check_leaf(puzzle, written, &path, goals, watch)
                    .map_err(|r| r.within("node", index))?;
                // Go on to the second subtree of the nearest branch that still lacks one.
                while path.last().is_some_and(|choice| choice.is_above) {
                    path.pop();
                }
                match path.last_mut() {
                    Some(choice) => choice.is_above = true,
                    None if index + 1 == tree.len() => return Ok(()),
                    None => return Err(Flaw::TreeShape),
                }
            }
        }
    }
    Err(Flaw::TreeShape)
}

fn check_leaf(
    puzzle: &Puzzle,
    written: &[String],
    path: &[Choice],
    goals: &Goals,
    watch: &Watch<'_>,
) -> Result<(), Flaw> {
    let weights = Scaled::read(puzzle, written, watch)?;
    let mut bounded = bounds_on(path);
    for_each_move(puzzle, watch, |placement| {
        let (name, gain) = (puzzle.name(&placement), weights.gain(placement));
        match bounded.get_mut(&name) {
            Some(known) if known.gain.as_ref().is_some_and(|other| *other >= gain) => {}
            Some(known) => known.gain = Some(gain),
            // Any other move may be made as often as one likes, or never.
            None if gain.is_positive() => return Err(Flaw::WeightsRise(name)),
            None => {}
        }
        Ok(())
    })?;
    let mut heaviest = weights.sum(puzzle.start.bits());
    for (name, Bounded { low, high, gain }) in bounded {
        let gain = gain.ok_or(Flaw::NotAMove(name))?;
        let count = if gain.is_positive() { high.ok_or(Flaw::WeightsRise(name))? } else { low };
        heaviest += gain * count;
    }
    match goals.lightest(&weights.0) {
        Some(goal) if goal <= heaviest => Err(Flaw::GoalOpen),
        _ => Ok(()),
    }
}

fn bounds_on(path: &[Choice]) -> BTreeMap<Move, Bounded> {
    let mut bounded: BTreeMap<Move, Bounded> = BTreeMap::new();
    for choice in path {
        let known = bounded.entry(choice.name).or_default();
        let at_most = u64::from(choice.at_most);
        if choice.is_above {
            known.low = known.low.max(at_most + 1);
        } else {
            known.high = Some(known.high.unwrap_or(u64::MAX).min(at_most));
        }
    }
    bounded
}
