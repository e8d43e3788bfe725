//! The brackets, quotes and code around a list.

use super::words::is_padding;

pub(in crate::notation) const BRACKETS: [(char, char); 3] = [('[', ']'), ('(', ')'), ('{', '}')];
const QUOTES: [(char, char); 6] =
    [('$', '$'), ('"', '"'), ('\'', '\''), ('`', '`'), ('“', '”'), ('‘', '’')];
/// What programs write before the bracket of a list.
const CALLS: [&str; 5] = ["np.array", "array", "vec!", "EdgeView", "c"];
/// Each layer costs a pass over the text.
const MAX_LAYERS: usize = 4;

/// Whether the whole text is one list or one string.
pub(in crate::notation) fn is_enclosed(text: &str) -> bool {
    strip_brackets(without_code(text)).trim().len() < text.trim().len()
}

/// Passes over `int board[] =` and `array`, if a bracket or a quote follows.
pub(in crate::notation) fn without_code(text: &str) -> &str {
    let is_name = |name: &str| {
        name.trim_start().starts_with(|c: char| c.is_ascii_alphabetic() || c == '_')
            && name.chars().all(|c| c.is_ascii_alphanumeric() || " _.:;[]<>".contains(c))
    };
    let value =
        text.split_once('=').filter(|parts| is_name(parts.0)).map_or(text, |parts| parts.1).trim();
    let mut list = CALLS.iter().find_map(|call| value.strip_prefix(call)).unwrap_or(value);
    // NumPy names the type after the list.
    if let Some((head, _)) = list.strip_prefix('(').and_then(|rest| rest.rsplit_once("dtype=")) {
        list = head.trim_end_matches(is_padding);
    }
    if strip_brackets(list).len() < list.len() { list } else { text }
}

/// Removes the brackets and quotes around the whole text.
pub(in crate::notation) fn strip_brackets(mut text: &str) -> &str {
    for _ in 0..MAX_LAYERS {
        match enclosed(text.trim()) {
            Some((inside, after)) if after.trim_matches([',', ';']).is_empty() => text = inside,
            _ => break,
        }
    }
    text
}

/// What the opening bracket or quote encloses, and what follows it.
pub(in crate::notation) fn enclosed(text: &str) -> Option<(&str, &str)> {
    let (open, close) = BRACKETS.into_iter().chain(QUOTES).find(|pair| text.starts_with(pair.0))?;
    let text = &text[open.len_utf8()..];
    let mut depth = 0usize;
    for (index, symbol) in text.char_indices() {
        match symbol {
            _ if symbol == close && depth == 0 => {
                return Some((&text[..index], &text[index + close.len_utf8()..]));
            }
            _ if symbol == close => depth -= 1,
            _ if symbol == open => depth += 1,
            _ => {}
        }
    }
    None
}
