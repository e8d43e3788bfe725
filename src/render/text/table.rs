//! Lines values up with the cells of a board, in text.

use std::fmt::{self, Write};
use std::ops::Range;

use unicode_width::UnicodeWidthStr;

use crate::puzzle::{Board, Cell, Lattice, Position, Puzzle};
use crate::render::words::{Detail, HINT};

const WIDTH: usize = 78;
/// A longer line is shown by its first cells and its last.
const MAX_CELLS: usize = 64;
/// A drawing with more rows or columns is left out of a brief account.
const MAX_SIDE: usize = 64;

/// A titled value for each cell.
pub(crate) struct Layer<'a> {
    title: String,
    value: Box<dyn Fn(usize) -> String + 'a>,
}

impl<'a> Layer<'a> {
    pub fn new(title: impl Into<String>, value: impl Fn(usize) -> String + 'a) -> Self {
        Self { title: title.into(), value: Box::new(value) }
    }

    pub fn position(title: impl Into<String>, puzzle: &'a Puzzle, position: &'a Position) -> Self {
        Self::new(title, move |cell| puzzle.rules.symbol(position.get(cell)).into())
    }
}

/// Some of the cells of a line, with `None` where others are left out.
pub(crate) fn excerpt(cells: Range<usize>, most: usize) -> Vec<Option<usize>> {
    if cells.len() <= most {
        return cells.map(Some).collect();
    }
    let (head, tail) = (cells.start..cells.start + 15, cells.end - 6..cells.end);
    head.map(Some).chain([None]).chain(tail.map(Some)).collect()
}

/// Padded to so many columns of a terminal, of which a letter in a vertex's name may take two.
pub(crate) fn flush_right(text: &str, width: usize) -> String {
    " ".repeat(width.saturating_sub(text.width())) + text
}

/// The layers of a line one under another, or those of a drawn board side by side.
pub(crate) fn write(
    out: &mut dyn Write,
    puzzle: &Puzzle,
    layers: &[Layer<'_>],
    detail: Detail,
) -> fmt::Result {
    match puzzle.board {
        Board::Line { .. } | Board::Ring(_) | Board::Graph(_) => {
            write_line(out, puzzle, 0..puzzle.board.cells(), layers, detail)
        }
        Board::Grid(_) => write_grid(out, puzzle, layers, detail),
    }
}

pub(crate) fn write_line(
    out: &mut dyn Write,
    puzzle: &Puzzle,
    cells: Range<usize>,
    layers: &[Layer<'_>],
    detail: Detail,
) -> fmt::Result {
    let shown = excerpt(cells.clone(), detail.limit(cells.len(), MAX_CELLS));
    let numbers = Layer::new("cell", |index| puzzle.cell_name_at(index));
    let layers: Vec<&Layer<'_>> = [&numbers].into_iter().chain(layers).collect();
    let text = |layer: &Layer<'_>, cell: &Option<usize>| cell.map_or("…".into(), &layer.value);
    let widths = layers.iter().flat_map(|layer| shown.iter().map(|cell| text(layer, cell).width()));
    let width = widths.max().unwrap_or(0) + 1;
    let indent = layers.iter().map(|layer| layer.title.width()).max().unwrap_or(0) + 1;
    for (index, band) in shown.chunks((WIDTH.saturating_sub(indent + 2) / width).max(1)).enumerate()
    {
        out.write_str(if index == 0 { "" } else { "\n" })?;
        for layer in &layers {
            write!(out, "  {}{}", layer.title, " ".repeat(indent - layer.title.width()))?;
            band.iter()
                .try_for_each(|cell| out.write_str(&flush_right(&text(layer, cell), width)))?;
            writeln!(out)?;
        }
    }
    if shown.contains(&None) { writeln!(out, "  ({HINT})") } else { Ok(()) }
}

fn write_grid(
    out: &mut dyn Write,
    puzzle: &Puzzle,
    layers: &[Layer<'_>],
    detail: Detail,
) -> fmt::Result {
    let (rows, columns) = puzzle.board.extent();
    if !detail.fits(rows.max(columns), MAX_SIDE) {
        return writeln!(out, "  (the board is too large to draw here; {HINT})");
    }
    let mut band: Vec<String> = Vec::new();
    let numbers = puzzle.numbering.map(|_| Layer::new("cell", |index| puzzle.cell_name_at(index)));
    for layer in numbers.iter().chain(layers) {
        let block = grid_block(puzzle, layer);
        band.resize(block.len(), String::new());
        let width =
            |lines: &[String]| lines.iter().map(|line| line.chars().count()).max().unwrap_or(0);
        if width(&band) > 0 && width(&band) + width(&block) > WIDTH {
            band.iter_mut()
                .try_for_each(|line| writeln!(out, "{}", std::mem::take(line).trim_end()))?;
            writeln!(out)?;
        }
        let width = width(&block) + 2;
        band.iter_mut().zip(&block).try_for_each(|(line, part)| write!(line, "  {part:width$}"))?;
    }
    band.iter().try_for_each(|line| writeln!(out, "{}", line.trim_end()))
}

/// The title, the column letters, and the numbered rows.
fn grid_block(puzzle: &Puzzle, layer: &Layer<'_>) -> Vec<String> {
    let board = &puzzle.board;
    if board.lattice() == Some(Lattice::Triangular) {
        return staggered_block(puzzle, layer);
    }
    let (rows, columns) = board.extent();
    let mut texts: Vec<Vec<String>> = vec![vec![String::new(); columns]; rows + 1];
    texts[0] = (0..columns as u16).map(Cell::column_name).collect();
    for index in 0..board.cells() {
        let (row, column) = board.site(index);
        texts[row + 1][column] = (layer.value)(index);
    }
    let width = texts.iter().flatten().map(|text| text.chars().count()).max().unwrap_or(0) + 1;
    let indent = rows.to_string().len();
    let has_names = puzzle.numbering.is_none();
    let lines = texts.iter().enumerate().skip(usize::from(!has_names)).map(|(row, texts)| {
        let number = if row > 0 && has_names { row.to_string() } else { String::new() };
        texts
            .iter()
            .fold(format!("{number:>indent$} "), |line, text| format!("{line}{text:>width$}"))
    });
    [layer.title.clone()].into_iter().chain(lines).collect()
}

/// The title, and rows that are each set off by half a cell and named by their first cell.
fn staggered_block(puzzle: &Puzzle, layer: &Layer<'_>) -> Vec<String> {
    let board = &puzzle.board;
    let rows = board.extent().0;
    let values: Vec<String> = (0..board.cells()).map(&layer.value).collect();
    let half = values.iter().map(|value| value.chars().count()).max().unwrap_or(0) / 2 + 1;
    let names = (0..board.cells()).map(|index| puzzle.cell_name_at(index).len()).max().unwrap_or(0);
    let halves = |index: usize| 2 * board.site(index).1 + rows - board.site(index).0;
    let left = (0..board.cells()).map(halves).min().unwrap_or(0);
    let mut lines = vec![String::new(); rows];
    for (index, value) in values.iter().enumerate() {
        let line = &mut lines[board.site(index).0];
        if line.is_empty() {
            *line = puzzle.cell_name_at(index);
        }
        let width = names + 1 + (halves(index) - left + 2) * half - line.chars().count();
        *line += &format!("{value:>width$}");
    }
    [layer.title.clone()].into_iter().chain(lines).collect()
}
