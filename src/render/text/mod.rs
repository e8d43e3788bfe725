//! Sets text for a terminal.

pub(super) mod columns;
pub(super) mod table;

use std::fmt::{self, Write};

/// Whether the character is a control, or reorders the text around it.
pub(crate) fn is_obeyed(symbol: char) -> bool {
    let is_mark = matches!(symbol, '\u{61c}' | '\u{200e}' | '\u{200f}');
    let reorders = matches!(symbol, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    symbol.is_control() || is_mark || reorders
}

/// Breaks text at spaces into lines of at most `width` characters, where it can.
pub(crate) fn wrap(text: &str, width: usize) -> Vec<String> {
    fill(text.split_whitespace(), width)
}

/// Joins words by spaces into such lines.
pub(crate) fn fill<'a>(words: impl Iterator<Item = &'a str>, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in words {
        match lines.last_mut() {
            Some(line) if line.chars().count() + 1 + word.chars().count() <= width => {
                line.extend([" ", word]);
            }
            _ => lines.push(word.into()),
        }
    }
    lines
}

pub(crate) fn write_lines(out: &mut dyn Write, lines: &[String]) -> fmt::Result {
    lines.iter().try_for_each(|line| writeln!(out, "{line}"))
}

/// Indented lines, with a key in the margin of the first.
pub(crate) fn write_hanging(
    out: &mut dyn Write,
    mut key: &str,
    indent: usize,
    lines: &[String],
) -> fmt::Result {
    lines.iter().try_for_each(|line| writeln!(out, "{:indent$}{line}", std::mem::take(&mut key)))
}
