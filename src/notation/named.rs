//! The boards and graphs that have names, alone or in families such as `triangle6`.

use super::counts::numeral;
use super::fault::Fault;
use super::graphs::NumberedGraph;
use super::kinds::Kinds;
use crate::encoding::printable;
use crate::puzzle::{Lattice, MAX_GRID_CELLS};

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

#[derive(Clone, Copy)]
enum Family {
    Triangle,
    Rhombus,
    Hexagon,
    Path,
    Cycle,
    Complete,
    Cube,
}

/// Each with its least and its greatest member. A larger one has too many cells or edges.
const FAMILIES: [(&str, Family, usize, usize); 7] = [
    ("triangle", Family::Triangle, 1, 90),
    ("rhombus", Family::Rhombus, 1, 64),
    ("hexagon", Family::Hexagon, 1, 37),
    ("path", Family::Path, 1, MAX_GRID_CELLS),
    ("cycle", Family::Cycle, 3, MAX_GRID_CELLS),
    ("complete", Family::Complete, 1, 724),
    ("cube", Family::Cube, 1, 12),
];

/// More letters than any name has, with room for an absurd number.
const MAX_NAME_BYTES: usize = 48;

pub(super) enum Named {
    /// The canonical text of the full board.
    Drawn(Lattice, String),
    Graph(NumberedGraph),
}

/// The board with this name, or why its family has no such member.
pub(super) fn named(name: &str) -> Option<Result<Named, String>> {
    if name.len() > MAX_NAME_BYTES {
        return None;
    }
    if let Some(board) = NAMED_BOARDS.iter().find(|board| board.name.eq_ignore_ascii_case(name)) {
        return Some(Ok(Named::Drawn(board.lattice, board.rows.into())));
    }
    if name.eq_ignore_ascii_case("petersen") {
        return Some(Ok(Named::Graph(petersen())));
    }
    if let Some((rows, columns)) = size(name) {
        return Some(match rows.saturating_mul(columns) {
            ..=MAX_GRID_CELLS => Ok(draw(Lattice::Square, rows, columns, |_, _| true)),
            _ => Err(format!("a drawn board may have at most {MAX_GRID_CELLS} cells")),
        });
    }
    let (stem, digits) = split_number(name);
    let &(stem, family, least, most) = FAMILIES.iter().find(|f| f.0.eq_ignore_ascii_case(stem))?;
    Some(match numeral(digits).filter(|number| (least..=most).contains(number)) {
        Some(number) => Ok(family.member(number)),
        None => Err(format!("this family runs from {stem}{least} to {stem}{most}")),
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

impl Family {
    fn member(self, n: usize) -> Named {
        let graph = |vertices, edges| Named::Graph(NumberedGraph { vertices, edges });
        match self {
            Self::Triangle => draw(Lattice::Triangular, n, n, |row, column| column <= row),
            Self::Rhombus => draw(Lattice::Triangular, n, n, |_, _| true),
            Self::Hexagon => {
                let width = 2 * n - 1;
                draw(Lattice::Triangular, width, width, |row, column| row.abs_diff(column) < n)
            }
            Self::Path => graph(n, (1..n).map(|v| (v - 1, v)).collect()),
            Self::Cycle => graph(n, (0..n).map(|v| (v, (v + 1) % n)).collect()),
            Self::Complete => graph(n, (0..n).flat_map(|v| (0..v).map(move |u| (u, v))).collect()),
            Self::Cube => {
                let flips = (0..1 << n).flat_map(|v| (0..n).map(move |bit| (v, v ^ 1 << bit)));
                graph(1 << n, flips.filter(|(one, other)| one < other).collect())
            }
        }
    }
}

/// A pentagon on 0 to 4, a pentagram on 5 to 9, and the spokes between them.
fn petersen() -> NumberedGraph {
    let edges = (0..5).flat_map(|v| [(v, (v + 1) % 5), (v, v + 5), (v + 5, (v + 2) % 5 + 5)]);
    NumberedGraph { vertices: 10, edges: edges.collect() }
}

fn draw(
    lattice: Lattice,
    rows: usize,
    columns: usize,
    is_cell: impl Fn(usize, usize) -> bool,
) -> Named {
    let mut text = String::new();
    for row in 0..rows {
        text.extend((0..columns).map(|column| if is_cell(row, column) { '1' } else { '_' }));
        text.push('/');
    }
    Named::Drawn(lattice, text)
}

/// A word is more likely a mistyped name, or a title, than a board.
pub(super) fn misspelt_name(text: &str, kinds: Kinds) -> Option<Fault<'_>> {
    let word = text.trim();
    let (stem, number) = split_number(word);
    let mut letters: Vec<u8> = stem.bytes().take(40).map(|b| b.to_ascii_lowercase()).collect();
    letters.retain(|&letter| !kinds.names(letter.to_ascii_uppercase().into()));
    letters.retain(|&letter| !kinds.names(letter.into()));
    letters.sort_unstable();
    letters.dedup();
    let is_word = letters.len() > if number.is_empty() { 3 } else { 2 }
        && stem.bytes().all(|byte| byte.is_ascii_alphabetic());
    is_word.then(|| {
        let boards = NAMED_BOARDS.map(|board| board.name).join(", ");
        let families = FAMILIES.map(|family| format!("{}N", family.0)).join(", ");
        let cause = format!(
            "\"{}\" is not a board; the named boards are {boards}, petersen, sizes such as 3x8, \
             and for a number N {families}",
            printable(word, 40)
        );
        Fault::new(word, cause)
    })
}
