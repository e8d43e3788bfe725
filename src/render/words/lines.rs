//! Fits text to lines, and keeps a terminal from obeying it.

use std::ops::Range;

/// Whether the character is a control, or reorders the text around it.
pub(crate) fn is_obeyed(symbol: char) -> bool {
    let is_mark = matches!(symbol, '\u{61c}' | '\u{200e}' | '\u{200f}');
    let reorders = matches!(symbol, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    symbol.is_control() || is_mark || reorders
}

/// Any text, safe for a terminal: its controls, and the marks that reorder text, are spelt out.
///
/// ```
/// assert_eq!(pegproof::printable("é\u{1b}[2J"), r"é\u{1b}[2J");
/// ```
pub fn printable(text: &str) -> String {
    let mut shown = String::new();
    for symbol in text.chars() {
        if is_obeyed(symbol) {
            shown.extend(symbol.escape_default());
        } else {
            shown.push(symbol);
        }
    }
    shown
}

/// Breaks text at spaces into lines of at most `width` characters, where it can.
pub(crate) fn wrap(text: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match lines.last_mut() {
            Some(line) if line.chars().count() + 1 + word.chars().count() <= width => {
                line.extend([" ", word]);
            }
            _ => lines.push(word.into()),
        }
    }
    lines
}

/// Some of the cells of a line, with `None` where others are left out.
pub(crate) fn excerpt(cells: Range<usize>, most: usize) -> Vec<Option<usize>> {
    if cells.len() <= most {
        return cells.map(Some).collect();
    }
    let (head, tail) = (cells.start..cells.start + 15, cells.end - 6..cells.end);
    head.map(Some).chain([None]).chain(tail.map(Some)).collect()
}
