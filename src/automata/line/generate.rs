//! Generates the solvable boards of the unbounded line by reverse moves.
//!
//! From `1`, apply `100 -> 011` and `001 -> 110`, and trim the holes at both ends.
//! Generation k is then the solvable boards with k pegs. A board is packed with its first
//! cell in the highest bit, so boards of one length compare as their text does. Each
//! kind of reverse move nearly keeps that order, and sorting a generation is mostly merging.

use crate::limits::map_in_parallel;

/// The boards with one number of pegs.
pub(super) struct Generation {
    pegs: usize,
    /// One for each length from 0, mostly empty.
    pub groups: Vec<Group>,
}

/// Boards of one length, packed end to end.
#[derive(Clone)]
pub(super) struct Group {
    pub cells: usize,
    words: Vec<u64>,
}

const TOP: u64 = 1 << 63;

impl Generation {
    pub fn first() -> Self {
        Self { pegs: 1, groups: vec![Group::new(0), Group { cells: 1, words: vec![TOP] }] }
    }

    /// The generation with one more peg, unless that is more than `most`.
    pub fn next_up_to(&self, most: usize) -> Option<Self> {
        (self.pegs < most).then(|| {
            let groups = map_in_parallel(self.groups.len() + 2, &|cells| self.children(cells));
            Self { pegs: self.pegs + 1, groups }
        })
    }

    /// The boards of this length that are one reverse move away, sorted.
    fn children(&self, cells: usize) -> Group {
        let parents = |length: Option<usize>| {
            length.and_then(|length| self.groups.get(length)).into_iter().flat_map(Group::boards)
        };
        let mut found = Group::new(cells);
        // A lone peg jumps either way, and its own cell is trimmed.
        for parent in parents(Some(1)).filter(|_| cells == 2) {
            found.push(parent, 0)[0] |= TOP >> 1;
        }
        // The first of several pegs jumps outward, or the last does.
        let shorter = cells.checked_sub(2).filter(|&length| length > 1);
        for parent in parents(shorter) {
            flip_three(found.push(parent, 2), 0);
        }
        for parent in parents(shorter) {
            flip_three(found.push(parent, 0), cells - 3);
        }
        // A peg jumps into a gap inside the board, rightward and then leftward.
        for parent in parents(Some(cells)) {
            for gap in double_holes(parent, cells).filter(|&g| g > 1 && holds(parent, g - 1)) {
                flip_three(found.push(parent, 0), gap - 1);
            }
        }
        for parent in parents(Some(cells)) {
            for gap in
                double_holes(parent, cells).filter(|&g| g + 3 < cells && holds(parent, g + 2))
            {
                flip_three(found.push(parent, 0), gap);
            }
        }
        // If that peg was the first or the last, its cell is trimmed.
        for parent in parents(Some(cells + 1)).filter(|_| cells >= 3) {
            if !holds(parent, 1) && !holds(parent, 2) {
                found.push(parent, -1)[0] |= TOP | TOP >> 1;
            }
            if !holds(parent, cells - 1) && !holds(parent, cells - 2) {
                let mut child = parent.to_vec();
                flip_three(&mut child, cells - 2);
                found.push(&child, 0);
            }
        }
        let mut sorted: Vec<&[u64]> = found.boards().collect();
        sorted.sort();
        sorted.dedup();
        Group { cells, words: sorted.concat() }
    }
}

impl Group {
    fn new(cells: usize) -> Self {
        Self { cells, words: Vec::new() }
    }

    fn stride(&self) -> usize {
        self.cells.div_ceil(64).max(1)
    }

    pub fn boards(&self) -> std::slice::ChunksExact<'_, u64> {
        self.words.chunks_exact(self.stride())
    }

    /// Appends a board moved so many cells to the right, and returns the copy.
    #[inline]
    fn push(&mut self, board: &[u64], shift: i32) -> &mut [u64] {
        let word = |index: usize| u128::from(board.get(index).copied().unwrap_or(0));
        let moved = (0..self.stride()).map(|index| match shift {
            0.. => ((word(index.wrapping_sub(1)) << 64 | word(index)) >> shift) as u64,
            _ => ((word(index) << 64 | word(index + 1)) >> (64 + shift)) as u64,
        });
        let end = self.words.len();
        self.words.extend(moved);
        &mut self.words[end..]
    }
}

fn holds(board: &[u64], cell: usize) -> bool {
    board[cell / 64] & TOP >> (cell % 64) != 0
}

/// A reverse move changes all three of its cells.
fn flip_three(board: &mut [u64], first: usize) {
    (first..first + 3).for_each(|cell| board[cell / 64] ^= TOP >> (cell % 64));
}

/// The first cell of every `00` inside the board.
fn double_holes(board: &[u64], cells: usize) -> impl Iterator<Item = usize> {
    let in_word = |(index, &word): (usize, &u64)| {
        let following = word << 1 | board.get(index + 1).map_or(0, |next| next >> 63);
        let mut starts = !(word | following);
        std::iter::from_fn(move || {
            let offset = starts.leading_zeros();
            starts ^= TOP.checked_shr(offset)?;
            Some(64 * index + offset as usize)
        })
    };
    board.iter().enumerate().flat_map(in_word).take_while(move |&cell| cell < cells)
}
