//! The images of a bitboard under a problem's symmetries.
//!
//! A symmetry is linear over exclusive or. So the images of a position are worked out
//! once, and those of each successor follow by flipping the images of the move.

use super::bitboard::{Bitboard, Flip};
use super::view::View;
use crate::puzzle::{Puzzle, Symmetry};

/// Up to this many words, images are looked up a byte at a time.
const TABLED_WIDTH: usize = 2;

/// A group of symmetries, compiled for one puzzle.
pub(crate) struct Group<const N: usize> {
    symmetries: Vec<Symmetry>,
    /// For each step, its image under each symmetry.
    flips: Vec<Flip>,
    /// For each byte of a board and each of its values, the image under each symmetry.
    table: Vec<Bitboard<N>>,
}

impl<const N: usize> Group<N> {
    /// `symmetries` must form a group, with the identity first, as `Puzzle::symmetries` do.
    pub fn new(puzzle: &Puzzle, symmetries: Vec<Symmetry>) -> Self {
        let flips = flips(puzzle, &symmetries);
        let order = symmetries.len();
        let bytes = if N <= TABLED_WIDTH && order > 1 { puzzle.places().div_ceil(8) } else { 0 };
        let mut table = vec![Bitboard::EMPTY; bytes * 256 * order];
        for row in 0..bytes * 256 {
            if row % 256 == 0 {
                continue;
            }
            let (place, rest) = (row / 256 * 8 + row.trailing_zeros() as usize, row & (row - 1));
            for (index, map) in symmetries.iter().enumerate() {
                let peg = Bitboard::from_places(map.get(place).copied());
                table[row * order + index] = table[rest * order + index].zip(&peg, |a, b| a | b);
            }
        }
        Self { symmetries, flips, table }
    }

    pub fn symmetries(&self) -> &[Symmetry] {
        &self.symmetries
    }

    pub fn order(&self) -> usize {
        self.symmetries.len()
    }

    /// Replaces `images` by the images of the board, the board itself first.
    #[inline]
    pub fn images(&self, board: &Bitboard<N>, images: &mut Vec<Bitboard<N>>) {
        let order = self.order();
        images.clear();
        if order == 1 {
            images.push(*board);
        } else if N <= TABLED_WIDTH {
            images.resize(order, Bitboard::EMPTY);
            for (byte, rows) in self.table.chunks_exact(256 * order).enumerate() {
                let value = usize::from((board.0[byte / 8] >> (byte % 8 * 8)) as u8);
                for (image, part) in images.iter_mut().zip(&rows[value * order..]) {
                    *image = image.zip(part, |a, b| a | b);
                }
            }
        } else {
            for map in &self.symmetries {
                images.push(Bitboard::from_places(mapped(board.view(), map)));
            }
        }
    }

    /// The least image of the position that a step, in either direction, makes of `images`.
    #[inline]
    pub fn least_after(&self, images: &[Bitboard<N>], step: usize) -> Bitboard<N> {
        let flips = &self.flips[step * images.len()..][..images.len()];
        let mut least = Bitboard([u64::MAX; N]);
        for index in 0..images.len() {
            least = least.min(images[index].flipped(&flips[index]));
        }
        least
    }

    /// The least image of a board. It allocates: inner loops use `least_with` or `least_after`.
    pub fn least(&self, board: &Bitboard<N>) -> Bitboard<N> {
        self.least_with(board, &mut Vec::new())
    }

    /// The same, with a buffer for the images.
    #[inline]
    pub fn least_with(&self, board: &Bitboard<N>, images: &mut Vec<Bitboard<N>>) -> Bitboard<N> {
        let mut least = *board;
        if self.order() > 1 {
            self.images(board, images);
            for image in images.iter() {
                least = least.min(*image);
            }
        }
        least
    }
}

fn flips(puzzle: &Puzzle, symmetries: &[Symmetry]) -> Vec<Flip> {
    let mut flips = Vec::new();
    for placement in puzzle.placements() {
        let image = |map: &Symmetry| Flip::of(placement.vector().map(|(place, _)| map[place]));
        flips.extend(symmetries.iter().map(image));
    }
    flips
}

fn mapped(board: View<'_>, map: &Symmetry) -> impl Iterator<Item = usize> {
    board.places().map(|place| map[place])
}
