//! Lists the boards by pieces, then length, then text.
//!
//! A table says which states can still accept, so the walk never meets a dead end. Where a board
//! must end as the one before it did, that text is kept.

use std::mem::replace;
use std::ops::RangeInclusive;

use bitvec::vec::BitVec;

use super::Trimmed;
use crate::puzzle::State;

/// A `BitVec` holds less where addresses are short.
const MAX_TABLE_BITS: usize = if usize::BITS > 32 { 1 << 30 } else { 1 << 28 };

pub(crate) struct Walk {
    /// For each state, where it leads, in the order of the symbols.
    edges: Vec<Vec<Edge>>,
    shape: Shape,
    /// Whether a state accepts so many pieces and holes. Rows are added as they are needed.
    viable: BitVec,
    longest_gap: usize,
    /// The pieces and holes of the boards that come after the pending ones.
    upcoming: (usize, usize),
    most_pieces: usize,
    /// The last board, and for each of its cells where that led in the table.
    text: Vec<u8>,
    trail: Vec<usize>,
    /// It had no choice after this cell.
    last_choice: usize,
    pending: Vec<Choice>,
}

/// The table has a row for each number of pieces, and in it a block of states for each number of
/// holes. Each row begins with an empty block, which is where one hole too many leads.
#[derive(Clone, Copy)]
struct Shape {
    row: usize,
    block: usize,
}

impl Shape {
    fn block_of(self, pieces: usize, holes: usize) -> usize {
        pieces * self.row + (holes + 1) * self.block
    }
}

#[derive(Clone, Copy)]
struct Edge {
    /// The symbols of rules are ASCII.
    symbol: u8,
    target: usize,
    /// How far back in the table it leads: a row for a piece, and a block for a hole.
    back: usize,
}

/// An edge that is yet to be taken from this block of the table, on this cell.
struct Choice {
    edge: Edge,
    block: usize,
    cell: usize,
}

impl Trimmed {
    /// The most pieces for which the walk's table fits in memory.
    pub fn most_listed(&self) -> usize {
        (MAX_TABLE_BITS / self.automaton.states() / self.longest_gap.max(1)).isqrt()
    }

    fn edges(&self, state: State, shape: Shape) -> Vec<Edge> {
        let mut edges: Vec<Edge> = Vec::new();
        for (letter, &symbol) in self.symbols.iter().enumerate() {
            if let Some(target) = self.next(state, letter) {
                let symbol = symbol as u8;
                let back = if letter == 0 { shape.block } else { shape.row };
                let place = edges.partition_point(|edge| edge.symbol < symbol);
                edges.insert(place, Edge { symbol, target: target as usize, back });
            }
        }
        edges
    }
}

impl Edge {
    #[inline]
    fn is_viable(&self, block: usize, viable: &BitVec) -> bool {
        viable[block - self.back + self.target]
    }
}

impl Walk {
    pub fn new(boards: &Trimmed, pieces: RangeInclusive<usize>) -> Self {
        let (states, most_pieces) = (boards.automaton.states(), *pieces.end());
        let shape = Shape { row: (most_pieces * boards.longest_gap + 2) * states, block: states };
        let mut viable = BitVec::repeat(false, shape.row);
        for (state, &accepts) in boards.automaton.accepting.iter().enumerate() {
            viable.set(shape.block_of(0, 0) + state, accepts);
        }
        Self {
            edges: (0..states as State).map(|state| boards.edges(state, shape)).collect(),
            shape,
            viable,
            longest_gap: boards.longest_gap,
            upcoming: (*pieces.start().max(&1), 0),
            most_pieces,
            text: Vec::new(),
            trail: Vec::new(),
            last_choice: 0,
            pending: Vec::new(),
        }
    }

    pub fn next_board(&mut self) -> Option<&str> {
        while self.pending.is_empty() {
            self.begin()?;
        }
        let Self { edges, viable, text, trail, last_choice, pending, .. } = self;
        let Choice { mut edge, mut block, mut cell } = pending.pop()?;
        let forced_after = replace(last_choice, cell);
        loop {
            block -= edge.back;
            text[cell] = edge.symbol;
            let reached = block + edge.target;
            let rejoins = replace(&mut trail[cell], reached) == reached && cell >= forced_after;
            cell += 1;
            if rejoins || cell == text.len() {
                return str::from_utf8(text).ok();
            }
            // The first edge that is viable is taken, and the others wait.
            let mut first = None;
            for next in edges[edge.target].iter().rev() {
                if next.is_viable(block, viable)
                    && let Some(&later) = first.replace(next)
                {
                    pending.push(Choice { edge: later, block, cell });
                    *last_choice = cell;
                }
            }
            edge = *first?;
        }
    }

    /// Goes on to the boards of the next length. `None` after the last.
    fn begin(&mut self) -> Option<()> {
        let (pieces, holes) = Some(self.upcoming).filter(|next| next.0 <= self.most_pieces)?;
        let has_room = holes < pieces * self.longest_gap;
        self.upcoming = if has_room { (pieces, holes + 1) } else { (pieces + 1, 0) };
        self.text.resize(pieces + holes, 0);
        self.trail.resize(pieces + holes, 0);
        self.last_choice = usize::MAX;
        let block = self.shape.block_of(pieces, holes);
        while self.viable.len() <= block {
            self.add_row();
        }
        for &edge in self.edges[0].iter().rev() {
            if edge.is_viable(block, &self.viable) {
                self.pending.push(Choice { edge, block, cell: 0 });
            }
        }
        Some(())
    }

    fn add_row(&mut self) {
        let pieces = self.viable.len() / self.shape.row;
        self.viable.resize((pieces + 1) * self.shape.row, false);
        for holes in 0..=pieces * self.longest_gap {
            let block = self.shape.block_of(pieces, holes);
            for (state, edges) in self.edges.iter().enumerate() {
                if edges.iter().any(|edge| edge.is_viable(block, &self.viable)) {
                    self.viable.set(block + state, true);
                }
            }
        }
    }
}
