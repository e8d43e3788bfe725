//! Plain exhaustive search, for any rules. Play may go round in circles, or make new pieces.
//!
//! One table holds every position seen, up to symmetry, with its distance from the start.
//! The search is breadth first, so its solutions are shortest. But if all moves add or take
//! equally many pieces, all ways to a position are equally long, and depth first is sooner done.

use std::collections::VecDeque;

use foldhash::HashMap;

use crate::certificate::{ClosedSet, Direction, Evidence};
use crate::engine::bitboard::Bitboard;
use crate::engine::model::Model;
use crate::engine::pegs_gained;
use crate::limits::{Budget, Limit};

/// A solution or a closed set. More than `most` positions count as a lack of memory.
pub(super) fn settle<const N: usize>(
    model: &Model<'_, N>,
    most: usize,
    budget: &Budget,
) -> Result<Evidence, Limit> {
    let steps = model.steps(Direction::Forward);
    let is_depth_first = !matches!(pegs_gained(model.puzzle), None | Some(0));
    let (mut depths, mut open) = (HashMap::default(), VecDeque::new());
    depths.insert(model.start, 0);
    open.push_back(model.start);
    let (mut images, mut successors, mut expanded) = (Vec::new(), Vec::new(), 0);
    while let Some(board) = open.pop_front() {
        let depth: usize = depths[&board];
        if model.target.is_met(&board) {
            let moves = model.walk(board, Direction::Backward, &|taken, earlier| {
                depths.get(earlier).is_some_and(|&found| found + taken + 1 == depth)
            });
            return Ok(Evidence::Moves { moves });
        }
        budget.tick("searching every position", expanded, None)?;
        expanded += 1;
        model.group.images(&board, &mut images);
        successors.clear();
        steps.for_each_legal(&board, |step| {
            let next = model.group.least_after(&images, step);
            if !depths.contains_key(&next) {
                successors.push(next);
            }
        });
        let positions = depths.len() + successors.len();
        if positions > most {
            return Err(Limit::Memory);
        }
        // A table that grows is held beside the new one, which is twice its size.
        let copies = if positions > depths.capacity() { 3 } else { 1 };
        let table = copies * depths.capacity() * 8 / 7 * (size_of::<(Bitboard<N>, usize)>() + 1);
        budget.check_memory(table + 2 * open.len() * size_of::<Bitboard<N>>())?;
        for &next in &successors {
            match depths.insert(next, depth + 1) {
                None if is_depth_first => open.push_front(next),
                None => open.push_back(next),
                Some(_) => {}
            }
        }
    }
    let table = depths.capacity() * 8 / 7 * (size_of::<(Bitboard<N>, usize)>() + 1);
    budget.check_overhead(table + depths.len() * size_of::<Bitboard<N>>())?;
    let mut boards: Vec<_> = depths.into_keys().collect();
    boards.sort_unstable();
    Ok(Evidence::ClosedSet(ClosedSet {
        symmetries: model.listed_symmetries(),
        pagodas: Vec::new(),
        forward: model.pack(&boards),
        meeting: None,
    }))
}
