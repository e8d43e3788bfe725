//! Moves as people write them, cut into lists of cells. `docs/boards.md` has the forms.
//!
//! Whether `0>1>2` is one jump or two steps depends on the rules, so that is left to `play`.

mod columns;
mod json;
mod names;
mod prose;

use self::columns::Columns;
use self::names::Names;
use self::prose::Prose;
use super::text::words::is_wrapping;
use crate::encoding::with_plain_lines;
use crate::error::Error;
use crate::message::{Setting, say};
use crate::puzzle::{Cell, Puzzle};

/// One move, or a chain of moves by one piece.
pub(crate) struct WrittenMove {
    pub cells: Vec<Cell>,
    /// The index of its rule, if it names one.
    pub rule: Option<usize>,
    /// Whether nothing links the cells, so that they may be several moves: `d2 d4 f3 d3`.
    pub is_loose: bool,
    /// Counted from 1, in text of several lines.
    pub line: Option<usize>,
}

impl WrittenMove {
    pub fn new(cells: Vec<Cell>, rule: Option<usize>) -> Self {
        Self { cells, rule, is_loose: false, line: None }
    }
}

/// Every move in the text, with its cells found on the board.
pub(crate) fn read_moves(text: &str, puzzle: &Puzzle) -> Result<Vec<WrittenMove>, Error> {
    let names = Names::new(puzzle);
    let text = with_plain_lines(text);
    let lines: Vec<&str> =
        text.lines().map(|line| if is_wrapping(line) { "" } else { line }).collect();
    // `[[1, 5], [1, 3]]` is JSON, but with coordinates it is one move and not two.
    let is_json = |found: &Result<_, _>| found.is_ok() || !names.cells.takes_pairs();
    if let Some(found) = json::read(&lines.join("\n"), &names).filter(is_json) {
        return found.map_err(Error::invalid);
    }
    if text.trim_start().starts_with("board    ") {
        let cause = "this is a report for a person; to read its moves back, ask for ";
        return Err(Error::invalid(say![cause, Setting::Json]));
    }
    let has_lines = text.trim().contains('\n');
    let (mut prose, mut columns, mut moves) = (Prose::new(&names), None, Vec::new());
    for (index, line) in lines.into_iter().enumerate() {
        if moves.is_empty()
            && let Some(header) = Columns::of_header(line, &names)
        {
            columns = Some(header);
            continue;
        }
        let number = has_lines.then_some(index + 1);
        let found = match &columns {
            Some(columns) => columns.read(line, &mut prose),
            None => prose.read(line),
        };
        let found = found.map_err(|cause| match number {
            Some(number) => Error::invalid(say![format!("line {number}: "), cause]),
            None => Error::invalid(cause),
        })?;
        moves.extend(found.into_iter().map(|found| WrittenMove { line: number, ..found }));
    }
    Ok(moves)
}
