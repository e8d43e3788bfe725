//! A sequence of moves, in text. `picture` draws it.

pub(super) mod picture;

use std::fmt::{self, Write};

use crate::puzzle::{Move, Placement, Position, Puzzle};
use crate::render::text::table::{self, Layer};
use crate::render::text::{fill, write_hanging};
use crate::render::words::{Detail, HINT, counted, move_noun, swap_move};

/// A line is shown step by step up to this size.
const MAX_STEPPED_CELLS: usize = 52;
const MAX_STEPPED_MOVES: usize = 130;
/// Up to this size there is room to number its cells.
const MAX_NUMBERED_CELLS: usize = 18;
/// The most moves in a brief list.
const MAX_LISTED: usize = 120;

/// Each move with the position after it.
pub(crate) fn replay(puzzle: &Puzzle, moves: &[Move]) -> Vec<(Placement, Position)> {
    let mut position = puzzle.start.clone();
    moves
        .iter()
        .map_while(|&name| Some((puzzle.play(&mut position, name)?, position.clone())))
        .collect()
}

/// The indices of the typed cells, and of those beyond them that a move uses.
pub(crate) fn used_cells(puzzle: &Puzzle, moves: &[Move]) -> std::ops::Range<usize> {
    let landings = moves.iter().filter_map(|name| puzzle.board.index(name.to()));
    landings.fold(puzzle.board.typed(), |used, cell| used.start.min(cell)..used.end.max(cell + 1))
}

pub(crate) fn write(
    out: &mut dyn Write,
    puzzle: &Puzzle,
    moves: &[Move],
    detail: Detail,
) -> fmt::Result {
    if moves.is_empty() {
        return writeln!(out, "No move is needed.");
    }
    if puzzle.terms().is_tiling {
        return write_tiling(out, puzzle, moves, detail);
    }
    let is_short =
        puzzle.cells() <= MAX_STEPPED_CELLS && detail.fits(moves.len(), MAX_STEPPED_MOVES);
    writeln!(out, "{}:", counted(moves.len(), move_noun(puzzle)))?;
    let fits_a_table = puzzle.board.lattice().is_none() && puzzle.cells() <= MAX_NUMBERED_CELLS;
    if is_short && (puzzle.is_line() || fits_a_table) {
        return write_steps(out, puzzle, moves, detail);
    }
    write_list(out, moves.len(), &|index| puzzle.move_text(moves[index]), detail)?;
    if !puzzle.is_line() {
        let end = puzzle.after(&puzzle.start, moves);
        let layers =
            [Layer::position("start", puzzle, &puzzle.start), Layer::position("end", puzzle, &end)];
        writeln!(out)?;
        table::write(out, puzzle, &layers, detail)?;
    }
    Ok(())
}

/// So many moves, several to a line.
pub(crate) fn write_list(
    out: &mut dyn Write,
    count: usize,
    name: &dyn Fn(usize) -> String,
    detail: Detail,
) -> fmt::Result {
    let names: Vec<String> = (0..detail.limit(count, MAX_LISTED)).map(name).collect();
    write_hanging(out, "", 2, &fill(names.iter().map(String::as_str), 76))?;
    match count - names.len() {
        0 => Ok(()),
        hidden => writeln!(out, "  … and {hidden} more ({HINT}, but its JSON has them all)"),
    }
}

fn write_steps(
    out: &mut dyn Write,
    puzzle: &Puzzle,
    moves: &[Move],
    detail: Detail,
) -> fmt::Result {
    let steps = replay(puzzle, moves);
    let has_colours = !puzzle.terms().colours.is_empty();
    let titled = steps.iter().zip(moves).map(|((placement, position), &name)| match has_colours {
        true => (format!("{:9} {name}", swap_move(placement)), position),
        false => (puzzle.move_text(name), position),
    });
    let rows: Vec<(String, &Position)> =
        [("start".into(), &puzzle.start)].into_iter().chain(titled).collect();
    let cells = used_cells(puzzle, moves);
    if !has_colours && cells.len() <= MAX_NUMBERED_CELLS {
        let layers: Vec<Layer<'_>> =
            rows.into_iter().map(|row| Layer::position(row.0, puzzle, row.1)).collect();
        return table::write_line(out, puzzle, cells, &layers, detail);
    }
    let indent = rows.iter().map(|row| row.0.len()).max().unwrap_or(0);
    for (title, position) in rows {
        let text: String =
            cells.clone().map(|cell| puzzle.rules.symbol(position.get(cell))).collect();
        writeln!(out, "  {title:indent$}  {text}")?;
    }
    if cells.start < puzzle.board.margin() {
        writeln!(out, "  (the first column is cell -1)")
    } else {
        Ok(())
    }
}

fn write_tiling(
    out: &mut dyn Write,
    puzzle: &Puzzle,
    moves: &[Move],
    detail: Detail,
) -> fmt::Result {
    let mut halves = vec!['#'; puzzle.board.cells()];
    for (first, second) in
        moves.iter().flat_map(|&name| puzzle.placements_named(name)).map(|p| p.ends())
    {
        let is_flat = puzzle.board.site(first).0 == puzzle.board.site(second).0;
        (halves[first], halves[second]) = if is_flat { ('<', '>') } else { ('^', 'v') };
    }
    writeln!(out, "{}:", counted(moves.len(), "domino"))?;
    write_list(out, moves.len(), &|index| puzzle.move_text(moves[index]), detail)?;
    writeln!(out)?;
    table::write(out, puzzle, &[Layer::new("tiling", |cell| halves[cell].into())], detail)
}
