//! The cell that a word names, in a setting or in a move: `3`, `d4`, `(4,4)`, `centre`, a vertex.

use std::str::FromStr;

use foldhash::HashMap;

use crate::encoding::printable;
use crate::error::Error;
use crate::message::{Message, Setting, say};
use crate::puzzle::{Board, Cell, Coordinates, Graph, Lattice, Naming};

/// A cell of a setup, before there is a board to find it on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum CellName {
    /// On a graph this is a vertex's place in the order, and not its name.
    Cell(Cell),
    Typed(String),
}

/// The cells of a board, under the names that the user has for them.
pub(super) struct Cells<'a> {
    pub board: &'a Board,
    numbering: Option<u8>,
    naming: Naming,
    vertices: HashMap<&'a str, usize>,
}

impl<'a> Cells<'a> {
    pub fn new(board: &'a Board, numbering: Option<u8>, naming: Naming) -> Self {
        let names = if let Board::Graph(graph) = board { graph.names() } else { &[] };
        let vertices = names.iter().map(String::as_str).zip(0..).collect();
        Self { board, numbering, naming, vertices }
    }

    pub fn is_vertex(&self, word: &str) -> bool {
        self.vertices.contains_key(word)
    }

    pub fn takes_pairs(&self) -> bool {
        matches!(self.naming, Naming::Pairs(..))
    }

    /// The cells of a list, with commas between them.
    pub fn list(&self, name: &CellName) -> Result<Vec<Cell>, Message> {
        let CellName::Typed(text) = name else { return self.one(name).map(|cell| vec![cell]) };
        let text = self.with_names_for_pairs(text)?;
        let words: Vec<&str> = text.split(',').map(str::trim).collect();
        let is_number = |word: &str| word.trim_matches(['(', ')', '[', ']']).parse::<u16>().is_ok();
        if let (Board::Grid(_), [one, other]) = (self.board, &words[..])
            && !self.takes_pairs()
            && is_number(one)
            && is_number(other)
            && (self.numbering.is_none() || one == other || one.starts_with(['(', '[']))
        {
            return Err(say![
                format!("{} is no cell: ", printable(&text, 20)),
                self.how_to_number()
            ]);
        }
        words.into_iter().map(|word| self.find(word)).collect()
    }

    pub fn one(&self, name: &CellName) -> Result<Cell, Message> {
        match name {
            CellName::Cell(cell) => self.on_board(*cell),
            CellName::Typed(word) => self.find(word.trim()),
        }
    }

    pub fn find(&self, word: &str) -> Result<Cell, Message> {
        if let Some(&index) = self.vertices.get(word) {
            return Ok(self.board.cell(index));
        }
        if ["centre", "center"].iter().any(|centre| centre.eq_ignore_ascii_case(word)) {
            let centre = self.centre().map(|index| self.board.cell(index));
            return centre.ok_or_else(|| "the board has no middle cell".into());
        }
        if let Board::Graph(graph) = self.board {
            let (word, names) = (printable(word, 40), some_names(graph.names()));
            return Err(
                format!("the graph has no vertex \"{word}\": the vertices are {names}").into()
            );
        }
        if self.naming == Naming::Relabelled {
            return Err(say![
                "the labels of the drawing are not pegproof's, which count from a1 at the top \
                 left, and along a line from 0; remove them, and name the cells so"
            ]);
        }
        if let Naming::Pairs(order, first) = self.naming
            && !word.starts_with(char::is_alphabetic)
        {
            let whole = self.pair(word).filter(|(_, rest)| rest.is_empty()).map(|found| found.0);
            let pair = whole.or_else(|| two_digits(word)).ok_or_else(|| {
                format!("\"{}\" is not a pair of numbers, such as (1,5) or 15", printable(word, 20))
            })?;
            return self.at(pair, order, first);
        }
        let cell = word.replace('−', "-").parse::<Cell>().map_err(|error| error.message());
        match cell {
            Err(_) if self.board.lattice().is_some() && word.contains(',') => {
                Err(say![format!("{} is no cell: ", printable(word, 20)), self.how_to_number()])
            }
            cell => self.on_board(cell?),
        }
    }

    fn on_board(&self, cell: Cell) -> Result<Cell, Message> {
        let board = self.board;
        let numbering =
            self.numbering.filter(|_| matches!(board, Board::Grid(_) | Board::Graph(_)));
        let (first, last) = (board.cell(board.typed().start), board.cell(board.typed().end - 1));
        let cause = match (cell, numbering, board) {
            (Cell::Line(number), Some(from), _) => {
                let index = usize::try_from(i64::from(number) - i64::from(from)).ok();
                if let Some(index) = index.filter(|&index| index < board.cells()) {
                    return Ok(board.cell(index));
                }
                let last = board.cells() - 1 + usize::from(from);
                let cells = format!("its cells are {from} to {last}");
                match board.lattice() {
                    Some(_) => say![cells, "; for a row and a column, set ", Setting::Coordinates],
                    None => cells.into(),
                }
            }
            _ if board.contains(cell) => return Ok(cell),
            (Cell::Line(_), None, Board::Grid(_)) => self.how_to_number(),
            (_, _, Board::Grid(_)) => format!("its first is {first}, and its last {last}").into(),
            _ => format!("the typed cells are {first} to {last}").into(),
        };
        Err(say![format!("the board has no cell {cell}: "), cause])
    }

    fn how_to_number(&self) -> Message {
        let example = self.board.cell(self.board.cells() / 2);
        say![
            format!("cells have names such as {example}; for a row and a column, set "),
            Setting::Coordinates,
            ", and to count them in reading order, set ",
            Setting::Numbering.to(0),
            " or ",
            Setting::Numbering.to(1),
        ]
    }

    fn at(&self, (one, other): (u16, u16), order: Coordinates, first: u8) -> Result<Cell, Message> {
        let (row, column) = match order {
            Coordinates::RowColumn => (one, other),
            Coordinates::ColumnRow => (other, one),
        };
        let site = row.checked_sub(first.into()).zip(column.checked_sub(first.into()));
        let cell = site.map(|(row, column)| Cell::Grid { column, row });
        cell.filter(|&cell| self.board.contains(cell)).ok_or_else(|| {
            say![
                format!(
                    "the board has no cell in row {row}, column {column}, counted from {first}"
                ),
                if first == 1 {
                    say!["; to count from 0, set ", Setting::Numbering.to(0)]
                } else {
                    say![]
                }
            ]
        })
    }

    /// The pair that the text begins with, as `(1, 5)`, `1,5` or `1 5`, and what follows it.
    fn pair<'t>(&self, text: &'t str) -> Option<((u16, u16), &'t str)> {
        let inside = text.strip_prefix(['(', '[']).map(str::trim_start);
        let (one, rest) = split_digits(inside.unwrap_or(text));
        let (spaced, comma) = (rest.trim_start(), rest.trim_start().strip_prefix(','));
        let (other, rest) = split_digits(comma.unwrap_or(spaced).trim_start());
        // Where no number is past 9, `51, 31` is two cells.
        let (rows, columns) = self.board.extent();
        let is_wide = rows.max(columns) > 9 && comma.is_some();
        if !is_wide && one.len() + other.len() > 2 {
            return None;
        }
        let rest = match inside {
            Some(_) => rest.trim_start().strip_prefix([')', ']'])?,
            None => rest,
        };
        Some(((one.parse().ok()?, other.parse().ok()?), rest))
    }

    /// The text with a name in place of each pair, whose comma would otherwise part two cells.
    pub fn with_names_for_pairs(&self, text: &str) -> Result<String, Message> {
        let Naming::Pairs(order, first) = self.naming else { return Ok(text.into()) };
        let (mut named, mut rest) = (String::new(), text);
        while let Some(symbol) = rest.chars().next() {
            let is_in_word = symbol.is_ascii_digit() && named.ends_with(char::is_alphanumeric);
            let may_begin = !is_in_word && (symbol.is_ascii_digit() || "([".contains(symbol));
            if let Some((pair, after)) = may_begin.then(|| self.pair(rest)).flatten() {
                named += &self.at(pair, order, first)?.to_string();
                rest = after;
            } else if symbol == '#' {
                return Ok(named + rest);
            } else {
                named.push(symbol);
                rest = &rest[symbol.len_utf8()..];
            }
        }
        Ok(named)
    }

    /// The index of the middle cell, if there is just one.
    fn centre(&self) -> Option<usize> {
        let board = self.board;
        let sites = || (0..board.cells()).map(|index| board.site(index));
        let mean = |sum: usize, count: usize| sum.is_multiple_of(count).then_some(sum / count);
        let middle = |along: fn((usize, usize)) -> usize| match board.lattice() {
            // The rows of a triangle are not centred in its rectangle.
            Some(Lattice::Triangular) => mean(sites().map(along).sum(), board.cells()),
            _ => mean(sites().map(along).min()? + sites().map(along).max()?, 2),
        };
        match board {
            Board::Line { .. } => mean(board.cells() - 1, 2),
            Board::Ring(_) => None,
            Board::Graph(graph) => graph_centre(graph),
            Board::Grid(_) => {
                let site = (middle(|site| site.0)?, middle(|site| site.1)?);
                sites().position(|found| found == site)
            }
        }
    }
}

/// The only vertex from which the farthest one is nearest.
fn graph_centre(graph: &Graph) -> Option<usize> {
    let vertices = graph.names().len();
    let (mut radius, mut centres) = (usize::MAX, Vec::new());
    for from in 0..vertices {
        let (mut distance, mut queue) = (vec![None; vertices], vec![from]);
        distance[from] = Some(0);
        let (mut next, mut farthest) = (0, 0);
        while queue.len() < vertices && farthest <= radius {
            let vertex = *queue.get(next)?;
            next += 1;
            for &neighbour in graph.neighbours(vertex) {
                if distance[neighbour].is_none() {
                    farthest = distance[vertex]? + 1;
                    distance[neighbour] = Some(farthest);
                    queue.push(neighbour);
                }
            }
        }
        if farthest < radius {
            (radius, centres) = (farthest, Vec::new());
        }
        centres.extend((farthest == radius).then_some(from));
    }
    (centres.len() == 1).then(|| centres[0])
}

fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

/// The pair that is written `51`.
fn two_digits(word: &str) -> Option<(u16, u16)> {
    let &[one @ b'0'..=b'9', other @ b'0'..=b'9'] = word.as_bytes() else { return None };
    Some(((one - b'0').into(), (other - b'0').into()))
}

/// The first names, for a message.
pub(super) fn some_names(names: &[impl AsRef<str>]) -> String {
    let names: Vec<&str> = names.iter().map(AsRef::as_ref).collect();
    match &names[..] {
        [first @ .., last] if first.len() > 12 => format!("{} … {last}", first[..10].join(" ")),
        _ => names.join(" "),
    }
}

impl FromStr for Cell {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let on_grid = || Self::from_grid_name(&name.trim().to_ascii_lowercase());
        name.trim().parse().map(Self::Line).ok().or_else(on_grid).ok_or_else(|| {
            Error::invalid(format!(
                "\"{}\" is not a cell: write a number such as 3 or -1, of up to nine digits, or a name such as d4",
                printable(name, 20)
            ))
        })
    }
}
