//! The cells and the rules that the words of a move name.

use foldhash::HashMap;

use crate::encoding::printable;
use crate::notation::cell_name::numbered_cell;
use crate::puzzle::{Board, Cell, Puzzle};

pub(super) struct Names<'a> {
    pub puzzle: &'a Puzzle,
    vertices: HashMap<&'a str, usize>,
    /// The punctuation in the names of vertices, which therefore has no other meaning.
    punctuation: Vec<char>,
}

impl<'a> Names<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        let names = if let Board::Graph(graph) = &puzzle.board { graph.names() } else { &[] };
        let mut punctuation: Vec<char> =
            names.iter().flat_map(|name| name.chars()).filter(char::is_ascii_punctuation).collect();
        punctuation.sort_unstable();
        punctuation.dedup();
        Self { puzzle, vertices: names.iter().map(String::as_str).zip(0..).collect(), punctuation }
    }

    pub fn is_in_word(&self, symbol: char) -> bool {
        symbol.is_alphanumeric() || self.punctuation.contains(&symbol)
    }

    /// Whether the word is one of these, in either case, and not the name of a vertex.
    pub fn is_keyword(&self, word: &str, keywords: &[&str]) -> bool {
        keywords.iter().any(|keyword| keyword.eq_ignore_ascii_case(word))
            && !self.vertices.contains_key(word)
    }

    /// A move in the style of this board, for messages.
    pub fn example(&self) -> &'static str {
        match (self.puzzle.board.lattice(), self.puzzle.numbering) {
            (Some(_), None) => "d2-d4",
            (Some(_), Some(_)) => "4-1",
            (None, _) => "0>2",
        }
    }

    /// The index of a rule, where they are counted from `first`.
    pub fn rule(&self, number: usize, first: usize) -> Result<usize, String> {
        let count = self.puzzle.rules().len();
        number.checked_sub(first).filter(|&index| index < count).ok_or_else(|| match count {
            0 => "a move names a rule, but the game has no rules of your own".into(),
            _ => format!("there is no rule {number}: they are {first} to {}", count + first - 1),
        })
    }

    /// One cell, or on a drawn board several that are run together: `d2d4`, `d2xd4`.
    pub fn cells(&self, word: &str) -> Result<Vec<Cell>, String> {
        let refusal = match self.cell(word) {
            Ok(cell) => return Ok(vec![cell]),
            Err(refusal) => refusal,
        };
        if self.puzzle.board.lattice().is_none() || !word.starts_with(char::is_alphabetic) {
            return Err(refusal);
        }
        let mut cells = Vec::new();
        let names = word.as_bytes().chunk_by(|a, b| !a.is_ascii_digit() || b.is_ascii_digit());
        for name in names.map(String::from_utf8_lossy) {
            let captured = name
                .strip_prefix(['x', 'X'])
                .filter(|rest| !cells.is_empty() && rest.starts_with(char::is_alphabetic));
            match (self.cell(&name).ok(), captured.and_then(|rest| self.cell(rest).ok())) {
                (Some(cell), None) | (None, Some(cell)) => cells.push(cell),
                _ => return Err(refusal),
            }
        }
        Ok(cells)
    }

    pub fn cell(&self, word: &str) -> Result<Cell, String> {
        let (board, shown) = (&self.puzzle.board, || printable(word, 40));
        if let Board::Graph(_) = board {
            let found = self.vertices.get(word).map(|&index| board.cell(index));
            return found.ok_or_else(|| format!("the graph has no vertex \"{}\"", shown()));
        }
        let Ok(cell) = word.replace('−', "-").parse::<Cell>() else {
            let example = self.example();
            return Err(format!("\"{}\" is not a cell, or a move such as {example}", shown()));
        };
        let cause = match (cell, board.lattice(), self.puzzle.numbering) {
            _ if board.contains(cell) => return Ok(cell),
            (Cell::Line(number), _, Some(first)) => {
                if let Some(cell) = numbered_cell(board, number, first) {
                    return Ok(cell);
                }
                format!(": its cells are {first} to {}", board.cells() - 1 + usize::from(first))
            }
            (Cell::Line(_), Some(_), None) => format!(
                ": its cells have names such as {}; to count them, set the numbering to 0 or 1",
                board.cell(board.cells() / 2)
            ),
            (_, None, _) => format!(": the typed cells are 0 to {}", self.puzzle.cells() - 1),
            _ => String::new(),
        };
        Err(format!("the board has no cell {}{cause}", shown()))
    }
}
