//! The canonical text of a position, as certificates and JSON hold it.
//!
//! Rows are joined by `/`, and `_` stands where there is no cell. Text with
//! neither is a line, a ring or a graph. The many ways in which people write boards are the
//! business of `notation`.

use std::fmt;

use bitvec::slice::BitSlice;

use super::{
    Bits, Board, Game, Grid, Lattice, MAX_GRID_AREA, MAX_GRID_CELLS, MAX_LINE_CELLS, Pattern,
    Position, Puzzle, Rules,
};

/// Reads a board together with the position on it.
pub(crate) fn read_position(
    text: &str,
    rules: &Rules,
    bounded: bool,
    lattice: Lattice,
) -> Result<(Board, Position), String> {
    let board = read_board(text, bounded, lattice)?;
    let pattern = read_cells(text, rules, &board)?;
    if pattern.free.any() {
        return Err("'?' may stand only in a goal".into());
    }
    Ok((board, pattern.pieces))
}

/// Reads a goal, which must be typed over the cells of `board`.
pub(crate) fn read_pattern(text: &str, rules: &Rules, board: &Board) -> Result<Pattern, String> {
    let own = read_board(text, board.margin() == 0, board.lattice().unwrap_or(Lattice::Square))?;
    // A ring or a graph is written as a line is.
    let is_row = board.lattice().is_none() && own.lattice().is_none();
    if own == *board || (is_row && own.cells() == board.cells()) {
        return read_cells(text, rules, board);
    }
    let (has, needs) = (own.typed().len(), board.typed().len());
    let stray = |one: &Board, other: &Board| {
        one.typed().map(|index| one.cell(index)).find(|&cell| other.index(cell).is_none())
    };
    let sizes = if has == needs {
        "it has another shape".into()
    } else {
        let noun = if has == 1 { "cell" } else { "cells" };
        format!("it has {has} {noun} and the board has {needs}")
    };
    let place = match (board.lattice().and(own.lattice()), stray(&own, board), stray(board, &own)) {
        (Some(_), Some(cell), _) => format!(": the board has no cell {cell}"),
        (Some(_), None, Some(cell)) => format!(": it leaves out {cell}"),
        _ => String::new(),
    };
    Err(sizes + &place)
}

fn read_board(text: &str, bounded: bool, lattice: Lattice) -> Result<Board, String> {
    let cells = text.chars().filter(|symbol| !matches!(symbol, '/' | '_')).count();
    if cells == 0 {
        return Err("the board has no cells".into());
    }
    if !text.contains(['/', '_']) {
        if cells > MAX_LINE_CELLS {
            return Err(format!("a line may have at most {MAX_LINE_CELLS} cells"));
        }
        return Ok(Board::Line { typed: cells, bounded });
    }
    if !bounded {
        return Err("only a line can be unbounded".into());
    }
    let mut sites = Vec::new();
    for (row, symbols) in text.split('/').enumerate() {
        for (column, _) in symbols.chars().enumerate().filter(|&(_, symbol)| symbol != '_') {
            if sites.len().max(row).max(column) >= MAX_GRID_CELLS {
                return Err(format!(
                    "a drawn board may have at most {MAX_GRID_CELLS} cells, rows or columns"
                ));
            }
            sites.push((row as u16, column as u16));
        }
    }
    let board = Board::Grid(Grid { lattice, sites });
    match board.extent() {
        (rows, columns) if rows * columns <= MAX_GRID_AREA => Ok(board),
        _ => Err(format!("a drawn board's rows times its columns may be at most {MAX_GRID_AREA}")),
    }
}

fn read_cells(text: &str, rules: &Rules, board: &Board) -> Result<Pattern, String> {
    let kinds = rules.kinds();
    // Only a 32-bit target can hold the text of so long a line, and not its places.
    if board.cells() > BitSlice::<usize>::MAX_BITS / kinds {
        return Err("the line is too long for a 32-bit machine".into());
    }
    let mut pieces = Position::empty(board.cells(), kinds);
    let mut free = Bits::repeat(false, board.cells() * kinds);
    let symbols = text.chars().filter(|symbol| !matches!(symbol, '/' | '_'));
    for (index, symbol) in board.typed().zip(symbols) {
        match rules.symbols.iter().position(|&known| known == symbol) {
            Some(rank) => pieces.set(index, rank.checked_sub(1)),
            None if symbol == '?' => free[index * kinds..][..kinds].fill(true),
            None => return Err(format!("unknown symbol {symbol:?} on cell {}", board.cell(index))),
        }
    }
    Ok(Pattern { pieces, free })
}

impl Puzzle {
    /// The typed cells of a position. Pegs in the margin are left out.
    pub(crate) fn position_text(&self, position: &Position) -> String {
        self.text(|index| self.rules.symbol(position.get(index)))
    }

    pub(crate) fn pattern_text(&self, pattern: &Pattern) -> String {
        self.text(|index| self.pattern_symbol(pattern, index))
    }

    pub(crate) fn pattern_symbol(&self, pattern: &Pattern, index: usize) -> char {
        let is_free = pattern.free[index * self.kinds()];
        if is_free { '?' } else { self.rules.symbol(pattern.pieces.get(index)) }
    }

    /// One symbol for each typed cell, in rows of equal length.
    fn text(&self, symbol: impl Fn(usize) -> char) -> String {
        if self.board.lattice().is_none() {
            return self.board.typed().map(symbol).collect();
        }
        let (rows, columns) = self.board.extent();
        // A single row gets an empty second one, or it would read back as a line. Only
        // among dominoes can `_` in a single row not be taken for a hole.
        let is_clear = self.game() == Game::Domino && self.cells() < columns;
        let mut drawing = vec![vec!['_'; columns]; if is_clear { rows } else { rows.max(2) }];
        for index in self.board.typed() {
            let (row, column) = self.board.site(index);
            drawing[row][column] = symbol(index);
        }
        drawing.join(&'/').into_iter().collect()
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.position_text(&self.start))
    }
}
