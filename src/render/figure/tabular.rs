//! Sets a table as a fragment of LaTeX: a plain `tabular`, between code that fits it to the page.

use super::escape::{Markup, escape};
use super::latex::ROOM;

/// A longer field takes several lines.
const MAX_LINE: usize = 64;

/// All that comes before the rows. `sides` has `l` or `r` for each column.
pub(crate) fn head(sides: &str, names: &str) -> String {
    let opening = include_str!("table_opening.tex");
    format!(
        "% Written by pegproof. To \\input this file, a document needs no package.\n{ROOM}{opening}\
         \\begin{{tabular}}[t]{{{sides}}}\n\\hline\n{names}\\hline\\noalign{{\\break}}\n"
    )
}

/// All that comes after them, with a remark under the table.
pub(crate) fn foot(remark: &str) -> String {
    let (remark, closing) = (escape(remark, Markup::Literal), include_str!("table_closing.tex"));
    format!("\\hline\n\\end{{tabular}}}}\n\\def\\pegremark{{{remark}}}\n{closing}")
}

pub(crate) fn field(text: &str) -> String {
    let symbols: Vec<char> = text.chars().collect();
    if symbols.len() <= MAX_LINE {
        return line(text);
    }
    // A row cannot break, so it stays flat enough that shrinking it to the line fits it to the page.
    let length = MAX_LINE.max((8 * symbols.len()).isqrt());
    let lines: Vec<String> =
        symbols.chunks(length).map(|part| line(&String::from_iter(part))).collect();
    format!("\\begin{{tabular}}[t]{{@{{}}l@{{}}}}{}\\end{{tabular}}", lines.join("\\\\\n"))
}

/// The `\\` that ends a row would take a `[` or a `*` that follows for its own.
fn line(text: &str) -> String {
    let set = escape(text, Markup::Literal);
    if set.trim_start().starts_with(['[', '*']) { format!("{{}}{set}") } else { set }
}
