//! The stretch of a long line or ring that no solvable one holds.

use std::ops::Range;

use crate::puzzle::Puzzle;
use crate::render::document::{Document, Scene};

/// A longer stretch is shown by its two ends.
const MAX_WRITTEN: usize = 60;

pub(super) fn add(document: &mut Document<'_>, puzzle: &Puzzle, cells: &Range<usize>) {
    let (stretch, window) = (Some(cells.clone()), Some(cells.clone()));
    document.illustration(Scene { stretch, window, ..Scene::start(puzzle) });
    let length = puzzle.cells();
    let symbol = |cell: usize| puzzle.rules.symbol(puzzle.start.get(cell % length));
    let text = document.detail.shorten(&cells.clone().map(symbol).collect::<String>(), MAX_WRITTEN);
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
    document.sentences(&[fault, proof]);
}
