//! The stretch of a long line or ring that no solvable one holds, in text and as a picture.

use std::ops::Range;

use crate::puzzle::Puzzle;
use crate::render::drawing::frame::{Frame, INSET};
use crate::render::figure::Figure;
use crate::render::text::table::excerpt;
use crate::render::words::Detail;

/// A longer stretch is shown by its two ends.
const MAX_WRITTEN: usize = 60;
const MAX_DRAWN: usize = 32;

pub(crate) fn sentences(puzzle: &Puzzle, cells: &Range<usize>, detail: Detail) -> [String; 2] {
    let length = puzzle.cells();
    let symbol = |cell: usize| puzzle.rules.symbol(puzzle.start.get(cell % length));
    let text = detail.shorten(&cells.clone().map(symbol).collect::<String>(), MAX_WRITTEN);
    let place = match cells.len() {
        1 => format!("cell {}", cells.start),
        _ => format!("cells {} to {}", cells.start, (cells.end - 1) % length),
    };
    let board = if puzzle.is_line() { "strip" } else { "ring" };
    let none = format!("No {board} that can be reduced to one {}", puzzle.terms().piece);
    let fault = match () {
        () if cells.len() == length => {
            format!("{none} reads {text}, and no shorter stretch shows that.")
        }
        () if puzzle.is_line() && cells.start == 0 => {
            format!("{none} begins with {text}, as this one does.")
        }
        () if puzzle.is_line() && cells.end == length => {
            format!("{none} ends with {text}, as this one does.")
        }
        () => format!("{none} holds {text}, which this one has on {place}."),
    };
    let proof = format!(
        "That is read off an automaton that accepts all such {board}s, of every length. It is in the certificate."
    );
    [fault, proof]
}

pub(crate) fn draw(figure: &mut Figure, puzzle: &Puzzle, cells: &Range<usize>) {
    let shown = excerpt(cells.clone(), MAX_DRAWN).into_iter();
    let shown: Vec<Option<usize>> =
        shown.map(|cell| cell.map(|cell| cell % puzzle.cells())).collect();
    let frame = Frame::of_cells(puzzle, &shown, 24.0).at((4.0, figure.bottom() + INSET + 2.0));
    frame.coordinates(figure);
    frame.position(figure, &puzzle.start);
    figure.skip(8.0);
    figure.paragraph(&sentences(puzzle, cells, Detail::Brief).join(" "));
}
