//! Cuts a row into marks: one symbol for each cell, or for each place without one.

use super::brackets::strip_brackets;
use super::words::is_padding;
use crate::encoding::printable;
use crate::notation::fault::Fault;

/// The sides of boxes.
pub(in crate::notation) const BARS: [char; 4] = ['|', '│', '┃', '║'];
/// A board uses one of these sets: the first that it has.
const DELIMITERS: [&[char]; 5] = [&[','], &[';'], &BARS, &['&'], &['\t']];
/// Asks for the emoji form of the symbol before it.
const EMOJI_FORM: char = '\u{fe0f}';

/// The symbol for the words that mean "no cell" in a list, such as `-1`.
pub(in crate::notation) const NO_CELL: char = '∅';

#[derive(Clone, Copy, Debug)]
pub(in crate::notation) struct Mark<'a> {
    pub symbol: char,
    /// How far along the row: in fields, words or characters.
    pub x: usize,
    /// The text from this mark on.
    pub at: &'a str,
}

impl Mark<'_> {
    /// The symbol as the user typed it.
    pub fn quoted(self) -> String {
        match self.symbol {
            NO_CELL => format!("\"{}\"", printable(self.at, 5)),
            symbol => format!("{symbol:?}"),
        }
    }
}

/// What separates the cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::notation) enum Spacing {
    /// Commas and the like. An empty field has no mark.
    Fields(&'static [char]),
    /// Spaces, between words such as `-1` or `True`.
    Words,
    /// Nothing: each character is a cell, and spaces place it.
    Characters,
}

impl Spacing {
    /// `is_symbol` picks out characters that the user has named as a peg or a hole.
    pub fn of(rows: &[&str], is_symbol: impl Fn(char) -> bool + Copy) -> Self {
        let is_used = |&delimiter: &&[char]| {
            let has = |row: &&str| row.trim_end_matches(is_padding).contains(delimiter);
            !is_symbol(delimiter[0]) && rows.iter().any(has)
        };
        let words = || rows.iter().flat_map(|row| row.split_whitespace());
        let is_spaced = |row: &&str| row.trim().contains(char::is_whitespace);
        if let Some(delimiter) = DELIMITERS.into_iter().find(is_used) {
            Self::Fields(delimiter)
        } else if rows.iter().any(is_spaced)
            && !is_symbol(' ')
            && words().all(|word| symbol_of(word).is_some())
            && words().any(|word| word.chars().nth(1).is_some())
        {
            Self::Words
        } else {
            Self::Characters
        }
    }

    /// Visits the marks in order. Spaces are marks only if `space_is_hole`.
    pub fn visit<'a>(
        self,
        row: &'a str,
        space_is_hole: bool,
        mut visit: impl FnMut(Mark<'a>) -> Result<(), Fault<'a>>,
    ) -> Result<(), Fault<'a>> {
        let row = if space_is_hole { row } else { row.trim_end_matches(is_padding) };
        let word = |(x, at): (usize, &'a str)| match symbol_of(at) {
            Some(symbol) => visit(Mark { symbol, x, at }),
            None if !strip_brackets(at).trim().is_empty() => {
                Err(Fault::new(at, format!("\"{}\" is not one cell", printable(at, 20))))
            }
            None if space_is_hole => visit(Mark { symbol: ' ', x, at }),
            None => Ok(()),
        };
        match self {
            Self::Fields(delimiter) => {
                let framed =
                    row.trim().strip_prefix(BARS).map(|row| row.strip_suffix(BARS).unwrap_or(row));
                framed.unwrap_or(row).split(delimiter).map(str::trim).enumerate().try_for_each(word)
            }
            Self::Words => row.split_whitespace().enumerate().try_for_each(word),
            Self::Characters => (row.char_indices().filter(|&(_, c)| c != EMOJI_FORM).enumerate())
                .filter(|(_, (_, c))| !c.is_whitespace() || (space_is_hole && *c == ' '))
                .try_for_each(|(x, (index, symbol))| visit(Mark { symbol, x, at: &row[index..] })),
        }
    }
}

/// How many places a row has, as far as that shows without reading it.
pub(in crate::notation) fn cells_in(row: &str) -> usize {
    let row = strip_brackets(row).trim_end_matches(is_padding);
    let words = || row.split(is_padding).filter(|word| !word.is_empty());
    if words().count() > 1 && words().all(|word| symbol_of(word).is_some()) {
        words().count()
    } else {
        row.trim_start().chars().filter(|&symbol| symbol != EMOJI_FORM).count()
    }
}

/// The symbol that a field or a word stands for, if it is one cell.
pub(in crate::notation) fn symbol_of(word: &str) -> Option<char> {
    let word = if word.len() == 1 {
        word
    } else {
        strip_brackets(word).trim().trim_end_matches(EMOJI_FORM)
    };
    let mut symbols = word.chars();
    if let (Some(symbol), None) = (symbols.next(), symbols.next()) {
        return Some(symbol);
    }
    // A float, as numerical programs print it: 1., 1.0, 1E+00 or 1.000e+00.
    let mantissa =
        ["e+00", "E+00"].iter().find_map(|exponent| word.strip_suffix(exponent)).unwrap_or(word);
    let integer = mantissa.trim_end_matches('0').strip_suffix('.').unwrap_or(mantissa);
    let is = |names: &[&str]| names.iter().any(|name| name.eq_ignore_ascii_case(integer));
    if is(&["true", "1"]) {
        Some('1')
    } else if is(&["false", "0"]) {
        Some('0')
    } else {
        is(&["-1", "−1", "none", "null"]).then_some(NO_CELL)
    }
}
