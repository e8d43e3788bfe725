//! All configurations of a puzzle, reachable or not.
//!
//! Rules that only move pieces about, as in the swap puzzle, have the orders of the start's
//! pieces. Under any others, every cell may hold anything.

use std::iter::successors;

use num_bigint::BigUint;
use num_integer::binomial;

use crate::puzzle::{Piece, Puzzle, Side};

fn only_moves_pieces(puzzle: &Puzzle) -> bool {
    let contents = |side: Side| sorted(side.pieces());
    puzzle.rules.rewrites.iter().all(|one| contents(one.before) == contents(one.after))
}

fn sorted(pieces: impl Iterator<Item = Piece>) -> Vec<Piece> {
    let mut pieces: Vec<Piece> = pieces.collect();
    pieces.sort_unstable();
    pieces
}

/// The pieces and holes of the start, in their least order.
fn first_order(puzzle: &Puzzle) -> Vec<Piece> {
    sorted((0..puzzle.board.cells()).map(|cell| puzzle.start.get(cell)))
}

pub(super) fn count(puzzle: &Puzzle) -> BigUint {
    let mut cells = puzzle.board.cells();
    if !only_moves_pieces(puzzle) {
        return BigUint::from(puzzle.kinds() + 1).pow(cells as u32);
    }
    let mut orders = BigUint::from(1u8);
    for alike in first_order(puzzle).chunk_by(Piece::eq) {
        orders *= binomial(BigUint::from(cells), BigUint::from(alike.len()));
        cells -= alike.len();
    }
    orders
}

/// Each as the places that hold a piece.
pub(super) fn all(puzzle: &Puzzle) -> impl Iterator<Item = Vec<usize>> {
    let (reorders, kinds) = (only_moves_pieces(puzzle), puzzle.kinds());
    let first = if reorders { first_order(puzzle) } else { vec![None; puzzle.board.cells()] };
    let next = move |pieces: &Vec<Piece>| {
        if reorders { next_order(pieces.clone()) } else { next_word(pieces.clone(), kinds) }
    };
    successors(Some(first), next).map(move |pieces| {
        let cells = pieces.iter().enumerate();
        cells.filter_map(|(cell, &piece)| Some(cell * kinds + piece?)).collect()
    })
}

/// Adds one to a number whose digits are the hole and the kinds of piece.
fn next_word(mut pieces: Vec<Piece>, kinds: usize) -> Option<Vec<Piece>> {
    let raised = |piece: Piece| piece.map_or(0, |kind| kind + 1);
    let digit = pieces.iter().position(|&piece| raised(piece) < kinds)?;
    pieces[..digit].fill(None);
    pieces[digit] = Some(raised(pieces[digit]));
    Some(pieces)
}

/// The next permutation in lexicographic order.
fn next_order(mut pieces: Vec<Piece>) -> Option<Vec<Piece>> {
    let rise = pieces.windows(2).rposition(|pair| pair[0] < pair[1])?;
    let larger = pieces.iter().rposition(|&piece| piece > pieces[rise])?;
    pieces.swap(rise, larger);
    pieces[rise + 1..].reverse();
    Some(pieces)
}
