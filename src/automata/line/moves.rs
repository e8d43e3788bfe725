//! Finds the jumps from a start to a goal that it reaches, in linear time.
//!
//! Call a jump *good* if the goal is still reachable after it. The automaton tests
//! that in constant time, from its state before the jump's three cells and the
//! states that accept what follows them. Always make the leftmost good jump. Jumps
//! on disjoint cells commute, so a jump that was not good stays so unless it overlaps
//! the one just made. The scan therefore backs up two cells for each jump, and no more.

use super::reachability::{REACHABILITY, States};
use crate::puzzle::{Move, Position, Puzzle};

/// The goal must be reachable from the puzzle's start.
pub(crate) fn moves_between(puzzle: &Puzzle, goal: &Position) -> Vec<Move> {
    let (board, start) = (&puzzle.board, &puzzle.start);
    let automaton = &*REACHABILITY;
    let mut pegs: Vec<bool> = start.bits().iter().by_vals().collect();
    // Pasts are up to date as far as `left`, and futures from `left + 3` on.
    let mut pasts: Vec<States> = vec![1; pegs.len()];
    let mut futures = automaton.futures(start, goal);
    let mut moves = Vec::with_capacity(start.pegs().saturating_sub(goal.pegs()));
    let mut left = 0;
    while left + 3 <= pegs.len() {
        let cells = left..left + 3;
        let is_jump = pegs[left + 1] && pegs[left] != pegs[left + 2];
        let jumped = |set: States, cell: usize| automaton.after(set, !pegs[cell], goal.holds(cell));
        if !is_jump || cells.clone().fold(pasts[left], jumped) & futures[left + 3] == 0 {
            pasts[left + 1] = automaton.after(pasts[left], pegs[left], goal.holds(left));
            left += 1;
            continue;
        }
        let (from, to) = if pegs[left] { (left, left + 2) } else { (left + 2, left) };
        if puzzle.names_every_cell() {
            let jump = puzzle.placements_from(from).find(|jump| jump.ends().1 == to);
            moves.extend(jump.map(|jump| puzzle.name(&jump)));
        } else {
            moves.push(Move::new(board.cell(from), board.cell(to)));
        }
        for cell in cells.rev() {
            pegs[cell] = !pegs[cell];
            futures[cell] = automaton.before(futures[cell + 1], pegs[cell], goal.holds(cell));
        }
        left = left.saturating_sub(2);
    }
    moves
}
