//! Rows of text under named columns: for a terminal, a spreadsheet or a paper.

use unicode_width::UnicodeWidthStr;

use super::table::flush_right;
use crate::render::figure::{Markup, escape};

/// A form in which a table is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum TableFormat {
    /// Comma-separated values, with the names of the columns in the first line.
    Csv,
    /// A LaTeX `tabular`, which needs no package.
    Latex,
}

#[derive(Clone, Copy)]
pub(crate) struct Column {
    pub name: &'static str,
    pub is_number: bool,
}

impl Column {
    pub const fn words(name: &'static str) -> Self {
        Self { name, is_number: false }
    }

    pub const fn numbers(name: &'static str) -> Self {
        Self { name, is_number: true }
    }
}

fn names(columns: &[Column]) -> Vec<String> {
    columns.iter().map(|column| column.name.into()).collect()
}

/// Indented, with the columns lined up.
pub(crate) fn aligned(columns: &[Column], rows: &[Vec<String>]) -> String {
    let head = [names(columns)];
    let width = |at: usize| head.iter().chain(rows).map(|row| row[at].width()).max().unwrap_or(0);
    let widths: Vec<usize> = (0..columns.len()).map(width).collect();
    let line = |row: &Vec<String>| {
        let mut line = String::new();
        for ((text, column), &width) in row.iter().zip(columns).zip(&widths) {
            line += "  ";
            line += &match column.is_number {
                true => flush_right(text, width),
                false => format!("{text}{}", " ".repeat(width - text.width())),
            };
        }
        format!("{}\n", line.trim_end())
    };
    head.iter().chain(rows).map(line).collect()
}

impl TableFormat {
    pub(crate) fn head(self, columns: &[Column]) -> String {
        match self {
            Self::Csv => self.row(&names(columns)),
            Self::Latex => {
                let sides: String =
                    columns.iter().map(|column| if column.is_number { 'r' } else { 'l' }).collect();
                let names: Vec<String> = columns.iter().map(|c| c.name.replace('_', " ")).collect();
                format!("\\begin{{tabular}}{{{sides}}}\n\\hline\n{}\\hline\n", self.row(&names))
            }
        }
    }

    pub(crate) fn row(self, fields: &[String]) -> String {
        let each =
            |set: fn(&str) -> String| fields.iter().map(|text| set(text)).collect::<Vec<_>>();
        match self {
            Self::Csv => each(csv_field).join(",") + "\n",
            Self::Latex => each(latex_field).join(" & ") + " \\\\\n",
        }
    }

    /// In LaTeX, the remark stands under the table. CSV has no place for one.
    pub(crate) fn foot(self, remark: &str) -> String {
        match self {
            Self::Csv => String::new(),
            Self::Latex => format!(
                "\\hline\n\\end{{tabular}}\n\\par\\smallskip\\noindent {}\n",
                escape(remark, Markup::Literal)
            ),
        }
    }
}

/// A spreadsheet would run a name that begins like a formula, unless an apostrophe comes first.
fn csv_field(text: &str) -> String {
    let is_formula = text.starts_with(['=', '+', '-', '@']) && text.parse::<i64>().is_err();
    let text = if is_formula { format!("'{text}") } else { text.into() };
    if text.contains([',', '"']) { format!("\"{}\"", text.replace('"', "\"\"")) } else { text }
}

/// The `\\` that ends a row would take a `[` or a `*` that follows for its own.
fn latex_field(text: &str) -> String {
    let set = escape(text, Markup::Literal);
    if set.starts_with(['[', '*']) { format!("{{}}{set}") } else { set }
}
