//! Blanks, numbers, and the lines that wrap a text.

/// Spreadsheets pad short rows with empty fields.
pub(in crate::notation) fn is_padding(symbol: char) -> bool {
    symbol.is_whitespace() || symbol == ',' || symbol == ';'
}

pub(in crate::notation) fn is_blank(row: &str) -> bool {
    row.chars().all(is_padding)
}

/// The number that is all of a line.
pub(in crate::notation) fn numeral(line: &str) -> Option<usize> {
    let digits = line.trim_matches(is_padding);
    let is_plain = digits.len() <= 9 && digits.bytes().all(|byte| byte.is_ascii_digit());
    digits.parse().ok().filter(|_| is_plain && (digits == "0" || !digits.starts_with('0')))
}

/// Whether a line is a Markdown fence, or Excel's note of the separator.
pub(in crate::notation) fn is_wrapping(line: &str) -> bool {
    let line = line.trim_matches([' ', '\r', '\n']);
    if line.starts_with("```") || line.starts_with("~~~") {
        let language = line.trim_start_matches(['`', '~']).trim();
        return language.is_empty()
            || (language.chars().all(char::is_alphabetic)
                && !language.chars().all(|c| "xXoOpP".contains(c)));
    }
    let note = line.strip_prefix('"').unwrap_or(line).split_at_checked(4);
    note.is_some_and(|(name, separator)| {
        name.eq_ignore_ascii_case("sep=")
            && separator.chars().all(|c| is_padding(c) || "|\"".contains(c))
    })
}
