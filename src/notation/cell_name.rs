//! The cells that a setup names, before there is a board to find them on.

use std::fmt;

use super::graphs::some_names;
use super::setup::Setup;
use crate::encoding::printable;
use crate::error::Error;
use crate::puzzle::{Board, Cell};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum CellName {
    Cell(Cell),
    /// The name of a vertex, or on any other board that of a cell.
    Named(String),
}

impl CellName {
    /// What it says on a board that is no graph.
    pub fn cell(&self) -> Result<Cell, Error> {
        match self {
            Self::Cell(cell) => Ok(*cell),
            Self::Named(name) => name.parse(),
        }
    }
}

impl fmt::Display for CellName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cell(cell) => cell.fmt(f),
            Self::Named(name) => f.write_str(&printable(name, 40)),
        }
    }
}

/// The cell with this number in reading order, where they are counted from `first`.
pub(super) fn numbered_cell(board: &Board, number: i32, first: u8) -> Option<Cell> {
    let index = usize::try_from(i64::from(number) - i64::from(first)).ok()?;
    (index < board.cells()).then(|| board.cell(index))
}

impl Setup {
    /// The cell that is meant, if the board has it.
    pub(super) fn cell_on(&self, board: &Board, typed: &CellName) -> Result<Option<Cell>, Error> {
        if let (Board::Graph(graph), CellName::Named(name)) = (board, typed) {
            let index = graph.names().iter().position(|known| known == name.trim());
            return Ok(index.map(|index| board.cell(index)));
        }
        Ok(match (typed.cell()?, self.numbering, board) {
            (Cell::Line(number), Some(first), Board::Grid(_) | Board::Graph(_)) => {
                numbered_cell(board, number, first)
            }
            (cell, ..) => board.contains(cell).then_some(cell),
        })
    }

    pub(super) fn off_board(&self, verb: &str, typed: &CellName, board: &Board) -> Error {
        let (first, last) = (board.cell(board.typed().start), board.cell(board.typed().end - 1));
        let cause = match (board, typed.cell(), self.numbering) {
            (Board::Graph(graph), ..) => format!("the vertices are {}", some_names(graph.names())),
            (Board::Line { .. } | Board::Ring(_), ..) => {
                format!("the typed cells are {first} to {last}")
            }
            (_, Ok(Cell::Line(_)), Some(from)) => {
                format!("the cells are {from} to {}", board.cells() - 1 + usize::from(from))
            }
            (_, Ok(Cell::Line(_)), None) => format!(
                "the cells of this board have a column letter and a row number, such as {}; to \
                 count them in reading order instead, set the numbering to 0 or 1",
                board.cell(board.cells() / 2)
            ),
            _ => format!("the board has no such cell (its first is {first}, its last {last})"),
        };
        Error::Invalid(format!("cannot {verb} cell {typed}: {cause}"))
    }

    /// Refuses to vacate `3,3` on a drawn board, which may be a row and a column.
    pub(super) fn require_no_coordinates(&self, board: &Board) -> Result<(), Error> {
        let (Board::Grid(_), [one, other]) = (board, &self.vacate[..]) else { return Ok(()) };
        match (one.cell()?, other.cell()?) {
            (Cell::Line(row), Cell::Line(column)) if self.numbering.is_none() || row == column => {
                Err(Error::Invalid(format!(
                    "cannot vacate {row},{column}: for a row and a column, write the cell's name, \
                     such as {}; two different numbers are two cells, if the numbering is set",
                    board.cell(board.cells() / 2)
                )))
            }
            _ => Ok(()),
        }
    }
}
