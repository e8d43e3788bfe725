//! A list of positions, which stay packed until each is written.

use std::sync::OnceLock;

use crate::puzzle::{Position, Puzzle};

#[derive(Clone, Debug)]
pub(crate) struct PositionList {
    puzzle: Puzzle,
    positions: Vec<Position>,
    /// Eight times the size, so it is made only for a caller who wants it all at once.
    texts: OnceLock<Vec<String>>,
}

impl PositionList {
    pub(super) fn new(puzzle: &Puzzle, positions: Vec<Position>) -> Self {
        Self { puzzle: puzzle.clone(), positions, texts: OnceLock::new() }
    }

    /// Into the order of their text.
    pub(super) fn sort(&mut self) {
        let puzzle = &self.puzzle;
        self.positions
            .sort_unstable_by(|one, other| symbols(puzzle, one).cmp(symbols(puzzle, other)));
    }

    pub fn is_empty(&self) -> bool {
        self.positions.is_empty()
    }

    pub fn texts(&self) -> impl Iterator<Item = String> {
        self.positions.iter().map(|position| self.puzzle.full_text(position))
    }

    pub(super) fn all_texts(&self) -> &[String] {
        self.texts.get_or_init(|| self.texts().collect())
    }
}

impl PartialEq for PositionList {
    fn eq(&self, other: &Self) -> bool {
        self.puzzle == other.puzzle && self.positions == other.positions
    }
}

impl Eq for PositionList {}

/// One for each cell. Positions on one board compare by these as they do by their text.
fn symbols(puzzle: &Puzzle, position: &Position) -> impl Iterator<Item = char> {
    (0..position.cells()).map(|cell| puzzle.rules.symbol(position.get(cell)))
}
