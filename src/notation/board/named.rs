//! The drawn boards that have names, alone or in families such as `triangle6`.

use super::Spelt;
use crate::encoding::printable;
use crate::notation::fault::Fault;
use crate::notation::graph::families;
use crate::notation::symbols::kinds::Kinds;
use crate::notation::text::words::numeral;
use crate::puzzle::{Lattice, MAX_GRID_CELLS};

/// Stands in canonical text for a cell on which the game decides what starts.
pub(super) const CELL: &str = "+";

const EUROPEAN: &str = "__111/_11111/1111111/1111111/1111111/_11111/__111";

pub(super) struct Classic {
    name: &'static str,
    pub lattice: Lattice,
    /// The canonical text of the full board.
    pub rows: &'static str,
}

const fn square(name: &'static str, rows: &'static str) -> Classic {
    Classic { name, lattice: Lattice::Square, rows }
}

pub(super) const NAMED_BOARDS: [Classic; 6] = [
    square("english", "__111/__111/1111111/1111111/1111111/__111/__111"),
    square("european", EUROPEAN),
    square("french", EUROPEAN),
    Classic { name: "triangle", lattice: Lattice::Triangular, rows: "1/11/111/1111/11111" },
    square("wiegleb", "___111/___111/___111/111111111/111111111/111111111/___111/___111/___111"),
    square("diamond", "____1/___111/__11111/_1111111/111111111/_1111111/__11111/___111/____1"),
];

/// A family on the triangular lattice, by the number of cells on a side.
struct Family {
    name: &'static str,
    /// A larger one has too many cells.
    most: usize,
    /// The side of the square that holds it.
    extent: fn(usize) -> usize,
    /// Whether the member with this side has a cell in this row and column.
    has_cell: fn(usize, usize, usize) -> bool,
}

const FAMILIES: [Family; 3] = [
    Family { name: "triangle", most: 90, extent: |n| n, has_cell: |_, row, column| column <= row },
    Family { name: "rhombus", most: 64, extent: |n| n, has_cell: |_, _, _| true },
    Family {
        name: "hexagon",
        most: 37,
        extent: |n| 2 * n - 1,
        has_cell: |n, row, column| row.abs_diff(column) < n,
    },
];

/// The board with this name, or why its family has no such member.
pub(super) fn board(name: &str) -> Option<Result<Spelt, String>> {
    if name.len() > families::MAX_NAME_BYTES {
        return None;
    }
    if let Some(board) = NAMED_BOARDS.iter().find(|board| board.name.eq_ignore_ascii_case(name)) {
        return Some(Ok(Spelt::Named(board.lattice, board.rows.replace('1', CELL))));
    }
    if let Some((rows, columns)) = size(name) {
        return Some(match rows.saturating_mul(columns) {
            ..=MAX_GRID_CELLS => Ok(draw(Lattice::Square, rows, columns, |_, _| true)),
            _ => Err(format!("a drawn board may have at most {MAX_GRID_CELLS} cells")),
        });
    }
    let (stem, digits) = split_number(name);
    let Family { name, most, extent, has_cell } =
        FAMILIES.iter().find(|family| family.name.eq_ignore_ascii_case(stem))?;
    Some(match numeral(digits).filter(|side| (1..=*most).contains(side)) {
        Some(n) => Ok(draw(Lattice::Triangular, extent(n), extent(n), |y, x| has_cell(n, y, x))),
        None => Err(format!("this family runs from {name}1 to {name}{most}")),
    })
}

/// The rows and columns of a name such as `3x8`.
pub(super) fn size(name: &str) -> Option<(usize, usize)> {
    let (rows, columns) = name.split_once(['x', 'X', '×'])?;
    let is_number = |digits: &str| {
        digits.starts_with(|c| ('1'..='9').contains(&c)) && split_number(digits).0.is_empty()
    };
    // `1x1` and `110x101` are more likely lines with a slip.
    let is_binary = !name.contains(|c| ('2'..='9').contains(&c));
    let is_slip = is_binary && (rows.len(), columns.len()) != (2, 2);
    let number = |digits: &str| digits.parse().unwrap_or(usize::MAX);
    (is_number(rows) && is_number(columns) && !is_slip).then(|| (number(rows), number(columns)))
}

/// A word, and the digits that end it.
fn split_number(word: &str) -> (&str, &str) {
    word.split_at(word.trim_end_matches(|c: char| c.is_ascii_digit()).len())
}

fn draw(
    lattice: Lattice,
    rows: usize,
    columns: usize,
    is_cell: impl Fn(usize, usize) -> bool,
) -> Spelt {
    let mut text = String::new();
    for row in 0..rows {
        text.extend((0..columns).map(|column| if is_cell(row, column) { CELL } else { "_" }));
        text.push('/');
    }
    Spelt::Named(lattice, text)
}

/// A word is more likely a mistyped name, or a title, than a board.
pub(super) fn misspelt(text: &str, kinds: Kinds) -> Option<Fault<'_>> {
    let (word, is_title) = match text.get(..text.len().min(200))?.split_once('\n') {
        Some((first, _)) => (first.split([' ', ':']).next()?.trim_end(), true),
        None => (text, false),
    };
    let (stem, number) = word.split_at(word.bytes().take_while(u8::is_ascii_alphabetic).count());
    if !number.chars().all(|symbol| symbol.is_ascii_digit() || "_{},x".contains(symbol)) {
        return None;
    }
    let mut letters: Vec<u8> = stem.bytes().take(40).map(|b| b.to_ascii_lowercase()).collect();
    letters.retain(|&letter| !kinds.names(letter.to_ascii_uppercase().into()));
    letters.retain(|&letter| !kinds.names(letter.into()));
    letters.sort_unstable();
    letters.dedup();
    if is_title {
        let cause = "this line looks like a title, and not a row; remove it, or begin it with #";
        return (letters.len() > 2).then(|| Fault::new(word, cause));
    }
    // Papers write P5 and K_{3,3}.
    let is_initial =
        stem.len() == 1 && !letters.is_empty() && number.contains(|c| ('2'..='9').contains(&c));
    (is_initial || letters.len() > if number.is_empty() { 3 } else { 2 }).then(|| {
        let boards = NAMED_BOARDS.map(|board| board.name).join(", ");
        let sized = FAMILIES.map(|family| format!("{}N", family.name)).join(", ");
        let cause = format!(
            "\"{}\" is not a board; the named boards are {boards}, sizes such as 3x8, {sized}, and \
             the graphs {}",
            printable(word, 40),
            families::names()
        );
        Fault::new(word, cause)
    })
}
