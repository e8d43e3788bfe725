//! What a click on the board does to the problem. The result is text, and is read like any other.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::Address;
use crate::puzzle::{Board, Cell, Game, Goal, Lattice, Pattern, Position};
use crate::{Error, Puzzle, Setting, Setup};

/// The options that belong to the symbols in which the user typed.
const SYMBOLS: [&str; 5] = ["peg", "hole", "void", "red", "blue"];

/// A cell goes by its index, with the margin included.
#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Edit {
    /// Puts the next kind of piece on a cell, or empties it.
    Piece(usize),
    /// Asks for the last piece to be on a cell, or stops asking.
    Finish(usize),
    /// Changes what the goal has on a cell.
    Goal(usize),
    /// Adds a cell at a row and a column, or takes it away.
    Site(i32, i32),
    /// Adds a hole to the end of a line or a ring, or with `false` takes its last cell away.
    Grow(bool),
}

impl Edit {
    pub fn apply(self, mut problem: Address) -> Result<Address, Error> {
        let (puzzle, _) = problem.read()?;
        match self {
            Self::Piece(cell) | Self::Finish(cell) | Self::Goal(cell)
                if cell >= puzzle.board.cells() =>
            {
                return Err(Error::Invalid("the board has no such cell".into()));
            }
            Self::Piece(cell) if puzzle.board.typed().contains(&cell) => {
                let mut start = puzzle.start.clone();
                let kind = start.get(cell).map_or(0, |kind| kind + 1);
                start.set(cell, (kind < puzzle.kinds()).then_some(kind));
                write_start(&mut problem, &puzzle, &start);
            }
            Self::Piece(cell) => extend(&mut problem, &puzzle, cell == 0, Some(0)),
            Self::Finish(cell) => {
                let cell = puzzle.board.cell(cell);
                problem.remove(&["finish", "goal"]);
                if puzzle.goal != Goal::Finish(cell) {
                    problem.set("finish", puzzle.board.name(cell));
                }
            }
            Self::Goal(cell) => change_goal(&mut problem, &puzzle, cell),
            Self::Site(row, column) => reshape(&mut problem, &puzzle, (row, column)),
            Self::Grow(true) => extend(&mut problem, &puzzle, false, None),
            Self::Grow(false) => reshape(&mut problem, &puzzle, (0, puzzle.cells() as i32 - 1)),
        }
        // The board is as it was clicked, though it may now look like another.
        for (setting, value) in
            [(Setting::Lattice, "square"), (Setting::Hole, "0"), (Setting::Void, "_")]
        {
            let name = setting.key();
            let advises = |error: Error| error.message().names(setting);
            if problem.get(name).is_none() && problem.read().is_err_and(advises) {
                problem.set(name, value.into());
            }
        }
        Ok(problem)
    }
}

/// Goes over to the game's own symbols, in its rules too.
fn forget_symbols(problem: &mut Address, puzzle: &Puzzle) {
    let has_named_hole = problem.get("hole").is_some();
    problem.remove(&SYMBOLS);
    if has_named_hole && puzzle.game() == Game::Custom {
        let rules = puzzle.rules().join("\n");
        if !rules.contains(puzzle.rules.symbol(None)) {
            problem.set("hole", "none".into());
        }
        problem.remove(&["rules"]);
        problem.set("rule", rules);
    }
}

/// Writes a start, and with it the goal, in the game's own symbols. A name stays a name.
fn write_start(problem: &mut Address, puzzle: &Puzzle, start: &Position) {
    let is_named =
        puzzle.board.lattice().is_some() && problem.get("board").is_some_and(Setup::is_name);
    forget_symbols(problem, puzzle);
    problem.remove(&["start", "vacate"]);
    if let (Some(_), Goal::Pattern(goal)) = (problem.get("goal"), &puzzle.goal) {
        problem.set("goal", puzzle.pattern_text(goal));
    }
    let text = puzzle.position_text(start);
    if let (Some(_), Board::Graph(graph)) = (problem.get("graph"), &puzzle.board) {
        // A position needs the vertices in an order that is not in doubt.
        let names = graph.names();
        if names.iter().any(|name| name.parse::<u32>().is_err()) {
            let edges = graph.edges().into_iter().map(|(u, v)| vec![&names[u], &names[v]]);
            let list: Vec<Vec<&String>> =
                names.iter().map(|name| vec![name]).chain(edges).collect();
            problem.remove(&["graph-format", "graph_format", "remove"]);
            problem.set("graph", serde_json::json!(list).to_string());
        }
    }
    if !is_named && !matches!(puzzle.board, Board::Graph(_)) {
        problem.remove(&["remove"]);
        return problem.set("board", text);
    }
    let holes: Vec<usize> = (0..start.cells()).filter(|&cell| start.get(cell).is_none()).collect();
    match holes[..] {
        [hole] if is_named && puzzle.game() == Game::Peg => {
            problem.set("vacate", puzzle.board.name(puzzle.board.cell(hole)));
        }
        _ => problem.set("start", text),
    }
}

/// Makes a line or a ring one cell longer. A goal grows with it.
fn extend(problem: &mut Address, puzzle: &Puzzle, is_left: bool, piece: Option<usize>) {
    write_start(problem, puzzle, &puzzle.start);
    for (name, piece) in [("board", piece), ("goal", None)] {
        if let Some(mut text) = problem.get(name).map(String::from) {
            text.insert(if is_left { 0 } else { text.len() }, puzzle.rules.symbol(piece));
            problem.set(name, text);
        }
    }
    if let (true, Goal::Finish(Cell::Line(cell))) = (is_left, &puzzle.goal) {
        problem.set("finish", cell.saturating_add(1).to_string());
    }
}

/// Goes from a hole through the kinds of piece to `?`.
fn change_goal(problem: &mut Address, puzzle: &Puzzle, cell: usize) {
    write_start(problem, puzzle, &puzzle.start);
    let (cells, kinds) = (puzzle.board.cells(), puzzle.kinds());
    let mut goal =
        puzzle.goal_pattern().unwrap_or_else(|| Pattern::exactly(Position::empty(cells, kinds)));
    let was_free = goal.free[cell * kinds];
    let kind = goal.pieces.get(cell).map_or(0, |kind| kind + 1);
    goal.pieces.set(cell, (!was_free && kind < kinds).then_some(kind));
    goal.free[cell * kinds..][..kinds].fill(!was_free && kind == kinds);
    problem.remove(&["finish"]);
    problem.set("goal", puzzle.pattern_text(&goal));
}

/// Another shape renames the cells, so the goal goes back to that of the game.
fn reshape(problem: &mut Address, puzzle: &Puzzle, site: (i32, i32)) {
    let (board, rules) = (&puzzle.board, &puzzle.rules);
    let mut cells = BTreeMap::new();
    for cell in board.typed() {
        let (row, column) = board.site(cell - board.margin());
        cells.insert((row as i32, column as i32), rules.symbol(puzzle.start.get(cell)));
    }
    if cells.remove(&site).is_none() {
        cells.insert(site, rules.symbol((puzzle.game() != Game::Domino).then_some(0)));
    }
    let (rows, columns) = (cells.keys().map(|site| site.0), cells.keys().map(|site| site.1));
    let (Some(top), Some(bottom), Some(left), Some(right)) =
        (rows.clone().min(), rows.max(), columns.clone().min(), columns.max())
    else {
        return;
    };
    let row =
        |row| (left..=right).map(|column| cells.get(&(row, column)).unwrap_or(&'_')).collect();
    let mut rows: Vec<String> = (top..=bottom).map(row).collect();
    // In a single row, `_` would be read as a hole.
    if rows.len() == 1 && rows[0].contains('_') {
        rows.push("_".repeat(rows[0].len()));
    }
    forget_symbols(problem, puzzle);
    problem.remove(&["start", "vacate", "remove", "finish", "goal", "lattice"]);
    if rows.len() == 1 {
        problem.remove(&["numbering", "coordinates"]);
    } else {
        problem.remove(&["bounded"]);
        // A name had said it.
        match board.lattice() {
            Some(Lattice::Triangular) => problem.set("lattice", "triangular".into()),
            Some(Lattice::Diagonal) => problem.set("lattice", "diagonal".into()),
            _ => {}
        }
    }
    problem.set("board", rows.join("/"));
}
