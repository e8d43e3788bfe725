//! Moves as text: a table of the position after each, a list, or a tiling.

use std::fmt::{self, Write};

use super::boards::{self, Layer};
use super::{WIDTH, write_hanging};
use crate::message::{Setting, say};
use crate::puzzle::Position;
use crate::render::document::Moves;
use crate::render::words::{Detail, counted, swap_move};

/// A line is shown step by step up to this size.
const MAX_STEPPED_CELLS: usize = 52;
const MAX_STEPPED_MOVES: usize = 130;
/// Up to this size there is room to number its cells.
const MAX_NUMBERED_CELLS: usize = 18;
/// The most moves in a brief list.
const MAX_LISTED: usize = 120;

pub(super) fn write(out: &mut dyn Write, moves: &Moves<'_>, detail: Detail) -> fmt::Result {
    let (puzzle, count) = (moves.puzzle, moves.count());
    if count == 0 {
        return writeln!(out, "No move is needed.");
    }
    writeln!(out, "{}:", counted(count, moves.noun))?;
    if moves.chains.is_some() {
        return write_list(out, moves, ",", detail);
    }
    if puzzle.terms().is_tiling {
        write_list(out, moves, "", detail)?;
        return write_tiling(out, moves, detail);
    }
    let is_short = puzzle.cells() <= MAX_STEPPED_CELLS && detail.fits(count, MAX_STEPPED_MOVES);
    let fits_a_table = puzzle.board.lattice().is_none() && puzzle.cells() <= MAX_NUMBERED_CELLS;
    if is_short && (puzzle.is_line() || fits_a_table) {
        return write_steps(out, moves, detail);
    }
    write_list(out, moves, "", detail)?;
    if !puzzle.is_line() {
        let end = puzzle.after(&puzzle.start, moves.moves);
        let layers =
            [Layer::position("start", puzzle, &puzzle.start), Layer::position("end", puzzle, &end)];
        writeln!(out)?;
        boards::write(out, puzzle, &layers, detail)?;
    }
    Ok(())
}

/// Several to a line, with the mark between them.
fn write_list(out: &mut dyn Write, moves: &Moves<'_>, mark: &str, detail: Detail) -> fmt::Result {
    let count = moves.count();
    let shown = detail.limit(count, MAX_LISTED);
    let name = |index: usize| moves.name(index) + if index + 1 < count { mark } else { "" };
    write_hanging(out, "  ", WIDTH, &mut (0..shown).map(name))?;
    if shown < count {
        let advice = say!["and ", Setting::Json, " has them too"];
        let json = detail.advise(advice, "but its JSON has them all");
        writeln!(out, "  … and {} more ({}, {json})", count - shown, detail.hint())?;
    }
    Ok(())
}

fn write_steps(out: &mut dyn Write, moves: &Moves<'_>, detail: Detail) -> fmt::Result {
    let (puzzle, stills, cells) = (moves.puzzle, moves.stills(), moves.used_cells());
    let has_colours = !puzzle.terms().colours.is_empty();
    let mut rows: Vec<(String, &Position)> = vec![("start".into(), &puzzle.start)];
    for (index, name) in moves.moves.iter().enumerate() {
        let title = match stills[index].arrows.first() {
            Some(placement) if has_colours => format!("{:9} {name}", swap_move(placement)),
            _ => stills[index].title.clone(),
        };
        rows.push((title, &stills[index + 1].position));
    }
    if !has_colours && cells.len() <= MAX_NUMBERED_CELLS {
        let layers = rows.into_iter().map(|row| Layer::position(row.0, puzzle, row.1));
        return boards::write_line(out, puzzle, cells, &Vec::from_iter(layers), detail);
    }
    let indent = rows.iter().map(|row| row.0.len()).max().unwrap_or(0);
    for (title, position) in rows {
        let text: String =
            cells.clone().map(|cell| puzzle.rules.symbol(position.get(cell))).collect();
        writeln!(out, "  {title:indent$}  {text}")?;
    }
    if cells.start < puzzle.board.margin() {
        writeln!(out, "  (the first column is cell -1)")?;
    }
    Ok(())
}

fn write_tiling(out: &mut dyn Write, moves: &Moves<'_>, detail: Detail) -> fmt::Result {
    let puzzle = moves.puzzle;
    let mut halves = vec!['#'; puzzle.board.cells()];
    for placement in moves.moves.iter().flat_map(|&name| puzzle.placements_named(name)) {
        let (first, second) = placement.ends();
        let is_flat = puzzle.board.site(first).0 == puzzle.board.site(second).0;
        (halves[first], halves[second]) = if is_flat { ('<', '>') } else { ('^', 'v') };
    }
    writeln!(out)?;
    boards::write(out, puzzle, &[Layer::new("tiling", |cell| halves[cell].into())], detail)
}
