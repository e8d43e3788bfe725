//! Cuts text into rows: at `/`, at line ends, or as the members of a list.

use super::brackets::{BRACKETS, enclosed, strip_brackets, without_code};
use super::marks::symbol_of;
use super::words::{is_blank, is_padding};
use crate::notation::fault::Fault;

pub(in crate::notation) const MAX_DRAWING_BYTES: usize = 4 << 20;

/// The rows, none of them blank. Several rows keep their relative indentation.
pub(in crate::notation) fn rows(text: &str) -> Result<Vec<&str>, Fault<'_>> {
    let body = strip_brackets(without_code(text));
    let is_list = body.len() < text.trim().len();
    if !body.contains(['/', '\n', '[', '(', '{', '"', '\'', ';', '\\']) {
        return match body.trim() {
            "" => Err(Fault::new(text, "the board is empty")),
            row => Ok(vec![row]),
        };
    }
    let too_long = || Fault::new(text, "a drawn board may take up at most 4 MiB of text");
    let mut rows: Vec<&str> = match members(body, is_list) {
        Some(members) => members,
        None if is_list && is_matrix(body) => {
            body.split([';', '\n']).map(str::trim).filter(|row| !row.is_empty()).collect()
        }
        None if body.len() > MAX_DRAWING_BYTES && body.contains(['/', '\n']) => {
            return Err(too_long());
        }
        None => split(body)?,
    };
    if rows.len() > 1 && body.len() > MAX_DRAWING_BYTES {
        return Err(too_long());
    }
    while rows.pop_if(|row| is_blank(row)).is_some() {}
    rows.drain(..rows.iter().take_while(|row| is_blank(row)).count());
    if let Some(blank) = rows.iter().find(|row| is_blank(row)) {
        return Err(Fault::new(
            blank,
            "a row is empty; remove it, or write _ for a row without cells",
        ));
    }
    match rows[..] {
        [] => Err(Fault::new(text, "the board is empty")),
        [row] => Ok(vec![row.trim()]),
        _ => Ok(dedent(rows)),
    }
}

/// The rows of `-XX,X0X,XXX`, where the fields are no single cells.
pub(in crate::notation) fn rows_in_a_list(
    text: &str,
    is_symbol: impl Fn(char) -> bool,
) -> Option<Vec<&str>> {
    if text.len() > MAX_DRAWING_BYTES {
        return None;
    }
    let text = text.trim_end_matches(is_padding);
    let link = [',', ';', '|'].into_iter().find(|&link| text.contains(link) && !is_symbol(link))?;
    let is_row = |(index, field): (usize, &str)| {
        let field = field.trim();
        // Only the apex of a triangle is a row of one cell.
        let is_apex = index == 0 && field.chars().count() == 1;
        is_apex || !(field.is_empty() || field.contains(is_padding) || symbol_of(field).is_some())
    };
    if !text.split(link).enumerate().all(is_row) {
        return None;
    }
    let is_spaced = text.split(link).skip(1).all(|field| field.starts_with(' '));
    // Any further blank indents its row.
    let rows =
        text.split(link).map(|row| row.strip_prefix(' ').filter(|_| is_spaced).unwrap_or(row));
    Some(rows.map(strip_brackets).collect())
}

/// Whether semicolons part rows whose cells have another separator, as in `[1 1 0; 0 1 1]`.
fn is_matrix(body: &str) -> bool {
    let has_several = |row: &str| row.trim_matches(is_padding).contains(is_padding);
    body.contains(';') && body.split([';', '\n']).any(has_several)
}

fn split(body: &str) -> Result<Vec<&str>, Fault<'_>> {
    let slashes = body.matches('/').count();
    let link = if slashes > 0 && body.matches(" / ").count() == slashes { " / " } else { "/" };
    let lines = body.lines().map(|line| line.trim_end().trim_end_matches(['/', '\\']));
    let rows: Vec<&str> = lines
        .flat_map(|line| line.split(link))
        .flat_map(|row| row.split("\\\\"))
        .map(strip_brackets)
        .collect();
    if let [first, rest @ ..] = &rows[..] {
        let is_pushed =
            |row: &&str| row.strip_prefix(' ').is_some_and(|row| row.len() == first.len());
        if slashes > 0 && !rest.is_empty() && !first.starts_with(' ') && rest.iter().all(is_pushed)
        {
            let cause =
                "this space may or may not indent the row; remove it, or write _ for no cell";
            return Err(Fault::new(rest[0], cause));
        }
    }
    Ok(rows)
}

/// The rows of a list of lists, or of a list of strings.
fn members(body: &str, is_list: bool) -> Option<Vec<&str>> {
    let mut rest = body.trim_start();
    let are_lists = BRACKETS.iter().any(|pair| rest.starts_with(pair.0));
    let first = enclosed(rest)?.0;
    // Quoted single cells make one row.
    if !are_lists && (!is_list || first.trim().is_empty()) {
        return None;
    }
    let mut members = Vec::new();
    while !rest.is_empty() {
        let (inside, after) = enclosed(rest)?;
        members.push(inside);
        rest = after.trim_start_matches(is_padding);
    }
    let are_cells =
        members.iter().all(|member| symbol_of(member).is_some() || member.trim().is_empty());
    (!are_cells).then_some(members)
}

/// Removes the tabs that begin every row, which would otherwise read as empty fields.
fn dedent(rows: Vec<&str>) -> Vec<&str> {
    let tabs = rows.iter().map(|row| row.len() - row.trim_start_matches('\t').len()).min();
    rows.iter().map(|row| &row[tabs.unwrap_or(0)..]).collect()
}
