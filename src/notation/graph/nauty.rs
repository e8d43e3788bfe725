//! graph6 and sparse6, the formats of nauty: one graph a line, six bits a character.

use super::Numbered;
use super::builder::Listed;
use super::text::Text;
use crate::notation::convention::Reading;
use crate::notation::fault::Fault;
use crate::puzzle::{Board, MAX_GRID_CELLS, Puzzle};

pub(super) const HEADERS: [&str; 2] = [">>graph6<<", ">>sparse6<<"];
/// The character for six zeros.
const ZERO: u8 = b'?';
/// Before a number of vertices that takes three characters, and twice before one of six.
const LONG: u8 = b'~';

fn is_symbol(symbol: char) -> bool {
    ('?'..='~').contains(&symbol)
}

/// Whether the line says that it is in one of these formats.
pub(super) fn is_marked(line: &str) -> bool {
    line.starts_with(':') || HEADERS.iter().any(|header| line.starts_with(header))
}

/// A text that holds one graph.
pub(super) fn one<'a>(text: &Text<'a>) -> Option<Reading<'a, Listed>> {
    let first = text.beginning();
    let is_word = text.lines.len() == 1 && text.lines[0].words.len() == 1;
    let may_be_one = is_marked(first) || (is_word && first.contains(is_symbol) && first.is_ascii());
    if !text.is_chosen && !may_be_one {
        return None;
    }
    let graph = read(first).and_then(|graph| match text.lines.get(1) {
        Some(second) => {
            Err(Fault::new(second.text, "one graph was expected, and this is a second"))
        }
        None => text.numbered(&graph, text.numbering),
    });
    Some(graph.into())
}

/// Reads a line without blanks at its ends.
pub(super) fn read(line: &str) -> Result<Numbered, Fault<'_>> {
    let line = HEADERS.iter().find_map(|header| line.strip_prefix(header)).unwrap_or(line);
    if line.starts_with(';') {
        return Err(Fault::new(
            line,
            "this is incremental sparse6; convert it with nauty's copyg -g",
        ));
    }
    if line.starts_with('&') {
        return Err(Fault::new(
            line,
            "this is digraph6, and the edges of a board have no direction",
        ));
    }
    let text = line.strip_prefix(':').unwrap_or(line);
    if let Some((at, symbol)) = text.char_indices().find(|&(_, symbol)| !is_symbol(symbol)) {
        return Err(Fault::new(&text[at..], format!("graph6 has no {symbol:?}")));
    }
    let (begin, end) = match text.as_bytes() {
        [LONG, LONG, ..] => (2, 8),
        [LONG, ..] => (1, 4),
        _ => (0, 1),
    };
    let digits =
        text.get(begin..end).ok_or_else(|| Fault::new(text, "this graph6 is cut short"))?;
    let vertices = digits.bytes().fold(0u64, |number, byte| number << 6 | u64::from(byte - ZERO));
    if !(1..=MAX_GRID_CELLS as u64).contains(&vertices) {
        let cause =
            format!("a graph has from 1 to {MAX_GRID_CELLS} vertices, and this has {vertices}");
        return Err(Fault::new(text, cause));
    }
    let (vertices, body) = (vertices as usize, &text.as_bytes()[end..]);
    if text.len() < line.len() {
        return Ok(Numbered::new(vertices, sparse_edges(vertices, body)));
    }
    let pairs = vertices * (vertices - 1) / 2;
    if body.len() != pairs.div_ceil(6) {
        let length = end + pairs.div_ceil(6);
        let cause = format!(
            "as graph6 this has {vertices} vertices, which take {length} characters and not {}",
            text.len()
        );
        return Err(Fault::new(&text[length.min(text.len())..], cause));
    }
    let is_set = |bit: usize| (body[bit / 6] - ZERO) & mask(bit) != 0;
    if (pairs..6 * body.len()).any(is_set) {
        return Err(Fault::new(&text[text.len() - 1..], "graph6 cannot end in this character"));
    }
    let all = (1..vertices).flat_map(|high| (0..high).map(move |low| (low, high)));
    Ok(Numbered::new(vertices, all.filter(|&edge| is_set(bit_of(edge)))))
}

/// sparse6 is a run of steps: a bit that moves on to the next vertex, and the number of a vertex.
/// If that is a later one, it moves on to it, and otherwise the two are joined.
fn sparse_edges(vertices: usize, body: &[u8]) -> impl Iterator<Item = (usize, usize)> {
    let width = (usize::BITS - (vertices - 1).leading_zeros()) as usize;
    let bit = |index: usize| usize::from((body[index / 6] - ZERO) & mask(index) != 0);
    let mut current = 0;
    (0..6 * body.len() / (1 + width)).filter_map(move |step| {
        let begin = step * (1 + width);
        let other = (1..=width).fold(0, |number, offset| number << 1 | bit(begin + offset));
        current += bit(begin);
        let is_edge = other <= current && current < vertices;
        current = current.max(other);
        is_edge.then_some((other, current))
    })
}

/// The upper triangle of the adjacency matrix is written column by column.
fn bit_of((low, high): (usize, usize)) -> usize {
    high * (high - 1) / 2 + low
}

fn mask(bit: usize) -> u8 {
    0b10_0000 >> (bit % 6)
}

impl Puzzle {
    /// The board in graph6, if it is a graph. The vertices keep their order, but not their names.
    ///
    /// ```
    /// let complete: pegproof::Puzzle = "complete4".parse()?;
    /// assert_eq!(complete.graph6().as_deref(), Some("C~"));
    /// # Ok::<(), pegproof::Error>(())
    /// ```
    pub fn graph6(&self) -> Option<String> {
        let Board::Graph(graph) = &self.board else { return None };
        let vertices = graph.names().len();
        let digit = |shift: usize| (vertices >> shift & 63) as u8;
        let head = match vertices {
            ..63 => vec![digit(0)],
            _ => vec![LONG - ZERO, digit(12), digit(6), digit(0)],
        };
        let mut body = vec![0; (vertices * (vertices - 1) / 2).div_ceil(6)];
        for bit in graph.edges().into_iter().map(bit_of) {
            body[bit / 6] |= mask(bit);
        }
        Some(head.into_iter().chain(body).map(|bits| char::from(ZERO + bits)).collect())
    }
}
