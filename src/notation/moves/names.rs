//! The cells and the rules that the words of a move name.

use crate::encoding::printable;
use crate::message::Message;
use crate::notation::cells::Cells;
use crate::puzzle::{Board, Cell, Puzzle};

pub(super) struct Names<'a> {
    pub puzzle: &'a Puzzle,
    pub cells: Cells<'a>,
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
        Self {
            puzzle,
            cells: Cells::new(&puzzle.board, puzzle.numbering, puzzle.naming),
            punctuation,
        }
    }

    pub fn is_in_word(&self, symbol: char) -> bool {
        symbol.is_alphanumeric() || self.punctuation.contains(&symbol)
    }

    /// Whether the word is one of these, in either case, and not the name of a vertex.
    pub fn is_keyword(&self, word: &str, keywords: &[&str]) -> bool {
        keywords.iter().any(|keyword| keyword.eq_ignore_ascii_case(word))
            && !self.cells.is_vertex(word)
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
    pub fn rule(&self, number: usize, first: usize) -> Result<usize, Message> {
        let count = self.puzzle.rules().len();
        number.checked_sub(first).filter(|&index| index < count).ok_or_else(|| match count {
            0 => "a move names a rule, but the game has no rules of your own".into(),
            _ => format!("there is no rule {number}: they are {first} to {}", count + first - 1)
                .into(),
        })
    }

    /// One cell, or on a drawn board several that are run together: `d2d4`, `d2xd4`.
    pub fn run_of_cells(&self, word: &str) -> Result<Vec<Cell>, Message> {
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

    pub fn cell(&self, word: &str) -> Result<Cell, Message> {
        self.cells.find(word).map_err(|cause| {
            let is_prose =
                word.starts_with(char::is_alphabetic) && !word.contains(char::is_numeric);
            let is_centre = word.to_ascii_lowercase().starts_with("cent");
            if !is_prose || is_centre || matches!(self.puzzle.board, Board::Graph(_)) {
                return cause;
            }
            let (word, example) = (printable(word, 40), self.example());
            format!("\"{word}\" is not a cell, or a move such as {example}").into()
        })
    }
}
