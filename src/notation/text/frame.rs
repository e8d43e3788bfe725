//! What stands around the cells of a drawing: box lines, and labels for the rows and columns.

use super::marks::BARS;
use super::rows::MAX_DRAWING_BYTES;
use super::words::is_blank;
use crate::puzzle::{Board, Cell};

/// What horizontal lines and their crossings are drawn with, beside Unicode's box characters.
const STROKES: &str = "-=+_:";

/// A run of labels, such as `a b c` or `3 2 1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Run {
    is_lettered: bool,
    /// The first label, where `a` is 1.
    first: usize,
    is_rising: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::notation) struct Labels {
    columns: Option<Run>,
    rows: Option<Run>,
}

/// The rows of a drawing without its frame.
pub(in crate::notation) struct Inside<'a> {
    pub rows: Vec<&'a str>,
    /// For each row, how many characters were cut from its left.
    pub indents: Vec<usize>,
    /// For each label of a column, the characters that it covers.
    pub columns: Vec<std::ops::Range<usize>>,
    pub labels: Labels,
}

impl Labels {
    /// Whether they give a cell's name to another cell. Pairs, if any, count from `pairs_from`.
    pub fn contradict(self, board: &Board, pairs_from: Option<u8>) -> bool {
        let counts = |run: Option<Run>, is_lettered: bool, first: usize| {
            run.is_none_or(|run| run == Run { is_lettered, first, is_rising: true })
        };
        let is_numbered = |run| counts(run, false, 0) || counts(run, false, 1);
        let agree = match pairs_from.map(usize::from) {
            _ if board.lattice().is_none() => counts(self.columns, false, 0),
            Some(first) => {
                counts(self.rows, false, first)
                    && (counts(self.columns, false, first) || counts(self.columns, true, 1))
            }
            None if self.columns.is_some_and(|run| run.is_lettered) => {
                counts(self.columns, true, 1) && counts(self.rows, false, 1)
            }
            None => is_numbered(self.columns) && is_numbered(self.rows),
        };
        !agree
    }
}

/// `None` if there is no frame. `is_symbol` picks out what could be a cell, and so proves no label.
pub(in crate::notation) fn strip<'a>(
    text: &'a str,
    is_symbol: &dyn Fn(char) -> bool,
) -> Option<Inside<'a>> {
    let is_bar = |symbol: char| BARS.contains(&symbol) && !is_symbol(symbol);
    let may_have_one = text.trim().contains('\n') || text.trim_start().starts_with(is_bar);
    if !may_have_one || text.len() > MAX_DRAWING_BYTES || text.contains(['/', '[', '{', '&']) {
        return None;
    }
    let mut rows: Vec<&str> = text.lines().filter(|line| !is_blank(line)).collect();
    let (lines, has_bars) = (rows.len(), text.contains(is_bar));
    // Among rows whose cells are spaced, a run of dashes is no row.
    let is_run =
        |line: &str| line.trim().len() > 2 && line.trim().chars().all(|c| "-=".contains(c));
    let is_spaced = |line: &str| line.split_whitespace().all(|word| word.chars().count() == 1);
    let are_spaced = rows.iter().all(|line| is_run(line) || is_spaced(line))
        && rows.iter().any(|line| line.trim().contains(' '));
    rows.retain(|line| !is_rule(line, has_bars || are_spaced, is_symbol));

    let mut labels = Labels::default();
    let mut columns = Vec::new();
    for end in [rows.len().saturating_sub(1), 0] {
        if let Some((run, places)) =
            rows.get(end).filter(|_| rows.len() > 1).and_then(|line| header(line, is_symbol))
        {
            (labels.columns, columns) = (Some(run), places);
            rows.remove(end);
        }
    }
    // Rows with labels may have a line of dashes above them, which has none.
    let is_underlined = rows.first()?.trim().chars().all(|symbol| "-= ".contains(symbol));
    let skipped = usize::from(is_underlined && labels.columns.is_some());
    let mut inner = rows.clone();
    if let Some((run, unlabelled)) = row_labels(&rows[skipped..], columns.len(), is_symbol) {
        rows.drain(..skipped);
        (labels.rows, inner) = (Some(run), unlabelled);
    }

    // Bars at the ends alone are a wall. With more, they part the cells.
    let within = |row: &'a str| {
        let row = row.trim().strip_prefix(is_bar)?;
        Some(row.strip_suffix(is_bar).unwrap_or(row)).filter(|row| !row.contains(is_bar))
    };
    let walled: Option<Vec<&str>> = inner.iter().map(|&row| within(row)).collect();
    if walled.is_none() && rows.len() == lines && labels == Labels::default() {
        return None;
    }
    let inner = walled.unwrap_or(inner);
    let indent = |(row, inside): (&&str, &&str)| {
        row[..inside.as_ptr().addr() - row.as_ptr().addr()].chars().count()
    };
    let indents = rows.iter().zip(&inner).map(indent).collect();
    Some(Inside { rows: inner, indents, columns, labels })
}

/// Whether a line is a horizontal rule. Dashes alone may be holes, unless the rows have bars.
fn is_rule(line: &str, has_bars: bool, is_symbol: &dyn Fn(char) -> bool) -> bool {
    let is_box = |symbol: char| ('\u{2500}'..='\u{257f}').contains(&symbol);
    let is_stroke = |c: char| c.is_whitespace() || STROKES.contains(c) || is_box(c) || c == '|';
    let is_corner = |c: char| (c == '+' || is_box(c)) && !BARS.contains(&c) && !is_symbol(c);
    let has_run = ["--", "==", "__"].iter().any(|run| line.contains(run));
    let is_row = line.contains(BARS) && !line.trim().trim_matches(BARS).contains(BARS);
    line.chars().all(is_stroke) && (line.contains(is_corner) || (has_bars && has_run && !is_row))
}

/// The labels of the columns, and where each stands, if the line holds nothing else.
fn header(
    line: &str,
    is_symbol: &dyn Fn(char) -> bool,
) -> Option<(Run, Vec<std::ops::Range<usize>>)> {
    let mut words: Vec<&str> = line.split(is_gap).filter(|word| !word.is_empty()).collect();
    if let [word] = words[..] {
        words = word.split_inclusive(|_| true).collect();
    }
    let run = run_of(&words).filter(|run| run.is_rising && (run.is_lettered || words.len() > 2))?;
    let is_row = words.iter().all(|word| word.chars().all(|c| is_cell(c, is_symbol)));
    let place = |word: &&str| {
        let begin = line[..word.as_ptr().addr() - line.as_ptr().addr()].chars().count();
        begin..begin + word.len()
    };
    (!is_row).then(|| (run, words.iter().map(place).collect()))
}

/// The rows without their labels, if each begins with one. `width` is that of the header.
fn row_labels<'a>(
    rows: &[&'a str],
    width: usize,
    is_symbol: &dyn Fn(char) -> bool,
) -> Option<(Run, Vec<&'a str>)> {
    let (mut words, mut inner, mut is_set_off) = (Vec::new(), Vec::new(), false);
    for row in rows {
        let row = row.trim_start_matches(|c: char| c == ' ' || BARS.contains(&c));
        let (word, rest) = row.split_at(row.find(|c: char| !c.is_ascii_alphanumeric())?);
        let stop =
            rest.strip_prefix([':', ')']).or(rest.strip_prefix('.').filter(|r| r.starts_with(' ')));
        let rest = stop.or(rest.starts_with(is_gap).then_some(rest))?;
        let rest = rest.strip_prefix([',', ';', '\t']).unwrap_or(rest);
        let has_digit_cells = rest.trim_end().trim_end_matches(word).contains(['0', '1']);
        let is_wider = row.split(is_gap).filter(|word| !word.is_empty()).count() > width;
        is_set_off |= stop.is_some() || !has_digit_cells || (width > 0 && is_wider);
        words.push(word);
        inner.push(rest);
    }
    let run = run_of(&words)?;
    let is_label = |word: &&&str| !word.chars().all(|c| is_cell(c, is_symbol));
    // A lone 2 in a matrix of digits may be a place without a cell.
    let shown = words.iter().filter(is_label).count();
    if shown + usize::from(is_set_off) + usize::from(width > 0) < 2 {
        return None;
    }
    let unrepeated = inner
        .iter()
        .zip(&words)
        .map(|(row, word)| row.trim_end().strip_suffix(word).filter(|row| row.ends_with(is_gap)));
    let unrepeated = unrepeated.collect::<Option<Vec<&str>>>().filter(|_| shown > 0);
    Some((run, unrepeated.unwrap_or(inner)))
}

fn is_gap(symbol: char) -> bool {
    symbol.is_whitespace() || ",;".contains(symbol) || BARS.contains(&symbol)
}

fn is_cell(symbol: char, is_symbol: &dyn Fn(char) -> bool) -> bool {
    matches!(symbol, '0' | '1') || is_symbol(symbol)
}

/// The run that these words are, if they count up from 0, 1 or `a`, or down to it.
fn run_of(words: &[&str]) -> Option<Run> {
    let is_lettered = words.first()?.starts_with(char::is_alphabetic);
    let value = |word: &&str| match is_lettered {
        true => match Cell::from_grid_name(&format!("{}1", word.to_ascii_lowercase()))? {
            Cell::Grid { column, row: 0 } => Some(usize::from(column) + 1),
            _ => None,
        },
        false => word.parse().ok().filter(|_| word.len() == 1 || !word.starts_with('0')),
    };
    let values: Vec<usize> = words.iter().map(value).collect::<Option<_>>()?;
    let least = values.iter().copied().min().filter(|&least| least <= 1)?;
    let rising = least..least + values.len();
    let is_rising = values.iter().copied().eq(rising.clone());
    let is_run = values.len() > 1 && (is_rising || values.iter().copied().eq(rising.rev()));
    is_run.then_some(Run { is_lettered, first: values[0], is_rising })
}
