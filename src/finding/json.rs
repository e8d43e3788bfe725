//! The parts of which results derive their JSON. A vertex goes by its name there.

use serde::{Serialize, Serializer};

use crate::puzzle::{Board, Cell, Move, Puzzle};

/// Has a result serialize as the struct that its method `json` gives.
macro_rules! serialize_by_json {
    ($result:ty) => {
        impl serde::Serialize for $result {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serde::Serialize::serialize(&self.json(), serializer)
            }
        }
    };
}
pub(crate) use serialize_by_json;

#[derive(Serialize)]
#[serde(untagged)]
pub(crate) enum JsonCell {
    Plain(Cell),
    /// A vertex whose name is no whole number.
    Named(String),
}

impl JsonCell {
    pub fn new(puzzle: &Puzzle, cell: Cell) -> Self {
        if !matches!(puzzle.board, Board::Graph(_)) {
            return Self::Plain(cell);
        }
        let name = puzzle.board.name(cell);
        match name.parse::<i32>() {
            Ok(number) if number.to_string() == name => Self::Plain(Cell::Line(number)),
            _ => Self::Named(name),
        }
    }

    pub fn list(puzzle: &Puzzle, cells: impl IntoIterator<Item = Cell>) -> Vec<Self> {
        cells.into_iter().map(|cell| Self::new(puzzle, cell)).collect()
    }
}

/// The items of an iterator, which are written one at a time since there may be millions.
pub(crate) struct Each<F>(pub F);

impl<F: Fn() -> I, I: Iterator<Item: Serialize>> Serialize for Each<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
}

/// Each move as the list of its cells.
pub(crate) fn cells_of<'a>(puzzle: &'a Puzzle, moves: &'a [Move]) -> impl Serialize + 'a {
    let cells =
        move |&name: &Move| Each(move || name.cells().map(move |cell| JsonCell::new(puzzle, cell)));
    Each(move || moves.iter().map(cells))
}

/// Under typed rules, the index of each move's rule.
pub(crate) fn rules_of(puzzle: &Puzzle, moves: &[Move]) -> Option<Vec<usize>> {
    (!puzzle.rules().is_empty()).then(|| moves.iter().filter_map(|name| name.rule()).collect())
}

/// The keys `moves` and `rules`, to be flattened into a result.
#[derive(Serialize)]
pub(crate) struct JsonMoves<'a> {
    #[serde(serialize_with = "as_cells")]
    moves: (&'a Puzzle, &'a [Move]),
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<Vec<usize>>,
}

impl<'a> JsonMoves<'a> {
    pub fn new(puzzle: &'a Puzzle, moves: &'a [Move]) -> Self {
        Self { moves: (puzzle, moves), rules: rules_of(puzzle, moves) }
    }
}

fn as_cells<S: Serializer>(moves: &(&Puzzle, &[Move]), serializer: S) -> Result<S::Ok, S::Error> {
    cells_of(moves.0, moves.1).serialize(serializer)
}
