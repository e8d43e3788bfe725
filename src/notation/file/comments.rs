//! What files hold beside boards: Markdown fences, a spreadsheet's `sep=` line, and
//! comments. Those begin with `#`, which drawings also use for "no cell".
//!
//! Words after a `#` make it a comment. Without words it may be either, and a row that
//! is dropped or added changes the board, so what stays doubtful is refused.

use crate::message::{Setting, say};
use crate::notation::fault::Fault;
use crate::notation::symbols::key::{Key, is_drawable};
use crate::notation::text::words::{is_padding, is_wrapping};

fn ambiguous(at: &str) -> Fault<'_> {
    let cause = "this may be a comment or part of a board; write words after # in a comment, or _ \
                 for no cell, or set ";
    Fault::new(at, say![cause, Setting::Peg.to('#')])
}

/// A line of a batch without its comment.
pub(super) fn strip_from_batch(line: &str, given: Key) -> Result<&str, Fault<'_>> {
    if is_wrapping(line) {
        return Ok("");
    }
    let kept = strip_words(line, given);
    let Some(hash) = hashes(kept, given).next() else { return Ok(kept) };
    let (before, rest) = kept.split_at(hash);
    if rest.contains('/') && are_equally_wide(kept.split('/')) {
        return Ok(kept);
    }
    let is_set_off = before.trim().is_empty() && rest[1..].starts_with(char::is_whitespace);
    let has_more_hashes =
        rest.trim_start_matches('#').contains('#') && rest.chars().all(is_drawable);
    let continues_row = width(before) > 0
        && is_spaced(kept)
        && rest.chars().all(|c| is_drawable(c) || is_padding(c));
    if !is_set_off && (rest.contains('/') || has_more_hashes || continues_row) {
        return Err(ambiguous(rest));
    }
    Ok(before)
}

/// The lines of a drawing without their comments, or `None` for those that are only a comment.
pub(super) fn strip_from_drawing(text: &str, given: Key) -> Result<Vec<Option<&str>>, Fault<'_>> {
    let rows: Vec<&str> =
        text.lines().map(|line| strip_after_row(strip_words(line, given), given)).collect();
    let with_cells = || rows.iter().copied().filter(|row| !is_wall(row));
    let is_walled = with_cells().any(|row| row.contains('#')) && are_equally_wide(with_cells());
    let wall_width = with_cells().next().filter(|_| is_walled).map(width);
    let each = text.lines().zip(&rows).map(|(line, &row)| {
        let mut words = row.split_whitespace();
        let is_set_off = words.next() == Some("#") && words.next() != Some("#");
        match hashes(line, given).next() {
            None => Ok(Some(row)),
            Some(_) if is_wall(row) => Ok(Some(row).filter(|row| Some(width(row)) == wall_width)),
            Some(_) if is_set_off && !(is_walled && is_spaced(row)) => Err(ambiguous(row)),
            Some(_) => Ok(Some(row)),
        }
    });
    each.collect()
}

/// Whether a row has nothing but `#`, if anything.
pub(super) fn is_wall(row: &str) -> bool {
    row.chars().all(|symbol| symbol == '#' || is_padding(symbol))
}

/// Where a `#` begins a word, unless it is the user's symbol or a spreadsheet's error.
fn hashes(line: &str, given: Key) -> impl Iterator<Item = usize> {
    let is_free = !given.names('#');
    let begins_word = |index: usize| line[..index].chars().next_back().is_none_or(is_padding);
    let found = line.match_indices('#').map(|found| found.0);
    found.filter(move |&index| {
        is_free && begins_word(index) && !is_spreadsheet_error(&line[index + 1..])
    })
}

/// Whether this follows the `#` of a cell such as `#N/A`, `#DIV/0!` or `#NAME?`.
fn is_spreadsheet_error(text: &str) -> bool {
    let after = text.trim_start_matches(|c: char| c.is_ascii_uppercase() || c == '/' || c == '0');
    text.starts_with("N/A")
        || (text.starts_with(char::is_uppercase) && after.starts_with(['!', '?']))
}

/// Cuts off a comment that has words. One stray symbol is more likely a slip in a row.
fn strip_words(line: &str, given: Key) -> &str {
    let is_foreign = |c: char| {
        !(is_drawable(c)
            || is_padding(c)
            || c == '/'
            || given.read(c, false).is_some()
            || given.names(c))
    };
    let foreign =
        hashes(line, given).next().and_then(|first| Some(first + line[first..].find(is_foreign)?));
    let Some(hash) = hashes(line, given).take_while(|&hash| Some(hash) < foreign).last() else {
        return line;
    };
    let text = line[hash..].trim_start_matches('#');
    let has_words = if text.starts_with(char::is_whitespace) {
        !is_spaced(text) || text.matches(is_foreign).count() > 1
    } else {
        text.split(|c: char| !c.is_alphabetic()).any(|word| word.matches(is_foreign).count() > 1)
    };
    if has_words { &line[..hash] } else { line }
}

/// In a row whose cells touch, a `#` after a space is no cell of it.
fn strip_after_row(line: &str, given: Key) -> &str {
    let ends_row = |&hash: &usize| line[..hash].ends_with(' ') && !is_spaced(&line[..hash]);
    &line[..hashes(line, given).take(1).find(ends_row).unwrap_or(line.len())]
}

/// Whether no two symbols touch.
fn is_spaced(text: &str) -> bool {
    text.split(is_padding).all(|word| word.chars().nth(1).is_none())
}

fn width(row: &str) -> usize {
    row.chars().filter(|&symbol| !is_padding(symbol)).count()
}

/// A drawing that is walled in with `#` has rows of equal length.
fn are_equally_wide<'a>(rows: impl Iterator<Item = &'a str>) -> bool {
    let mut widths = rows.map(width);
    let first = widths.next();
    widths.all(|other| Some(other) == first)
}
