//! Files of drawings: one or several, perhaps under the counts and sizes of a contest.

use std::io::Read;

use super::batch::Batch;
use super::comments::{is_wall, strip_from_drawing};
use crate::encoding::{read_text, with_plain_lines};
use crate::error::Error;
use crate::message::{Message, Setting, say};
use crate::notation::board::Context;
use crate::notation::fault::Fault;
use crate::notation::setup::Setup;
use crate::notation::symbols::key::Key;
use crate::notation::text::brackets::is_enclosed;
use crate::notation::text::marks::cells_in;
use crate::notation::text::words::{is_blank, is_padding, is_wrapping, numeral};
use crate::puzzle::{Game, Puzzle};

/// A file of drawings may hold a line of 10^7 cells with separators.
const MAX_FILE_BYTES: u64 = 64 << 20;

#[derive(Clone, Copy)]
struct Line<'a> {
    number: usize,
    text: &'a str,
}

type Lines<'a> = &'a [Line<'a>];

impl Setup {
    /// Reads a file that holds one drawn board, and perhaps comments.
    ///
    /// # Errors
    ///
    /// As for [`read`](Self::read), and [`Error::Io`].
    pub fn read_drawing(&self, reader: impl Read) -> Result<Puzzle, Error> {
        self.read_drawings(reader)?.into_only_board().map(|(puzzle, _)| puzzle)
    }

    /// Reads a file of one or more drawn boards, parted by blank lines or by lines that give
    /// their sizes. Each comes with the line on which it begins.
    ///
    /// ```
    /// let file = "2\n3 2\noo.\n.oo\n3 2\no.o\noo.\n";
    /// let batch = pegproof::Setup::new().read_drawings(file.as_bytes())?;
    /// let boards: Vec<String> = batch.map(|(_, puzzle)| puzzle.unwrap().to_string()).collect();
    /// assert_eq!(boards, ["110/011", "101/110"]);
    /// # Ok::<(), pegproof::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::Notation`] if it is not clear where the boards begin and end,
    /// [`Error::Invalid`] if the setup contradicts itself, and [`Error::Io`].
    pub fn read_drawings(&self, reader: impl Read) -> Result<Batch<'static>, Error> {
        let text = read_text(reader, MAX_FILE_BYTES)?;
        if text.len() as u64 >= MAX_FILE_BYTES {
            return Err(Error::TooLarge("a file of drawings must be under 64 MiB".into()));
        }
        self.validate()?;
        let text = with_plain_lines(&text);
        let rows = strip_from_drawing(&text, self.given).map_err(|fault| fault.locate(&text))?;
        self.read_lines(&text, rows)
    }

    /// Reads the lines of `text`, of which those that are only a comment are `None`.
    pub(in crate::notation) fn read_lines(
        &self,
        text: &str,
        rows: Vec<Option<&str>>,
    ) -> Result<Batch<'static>, Error> {
        let has_dropped_rows =
            text.lines().zip(&rows).any(|(line, row)| row.is_none() && is_wall(line));
        let mut lines: Vec<Line<'_>> = Vec::new();
        for (index, row) in rows.into_iter().enumerate() {
            let row = row.map(|row| if is_wrapping(row) { &row[..0] } else { row });
            lines.extend(row.map(|text| Line { number: index + 1, text }));
        }
        if has_dropped_rows && trim(&lines).is_empty() {
            let cause = "lines of # are comments; if they draw the board, set ";
            let cause = say![cause, Setting::Peg.to('#'), " or ", Setting::Hole.to('#')];
            return Err(Fault::new(text, cause).locate(text).into());
        }
        let drawings = self.split_drawings(trim(&lines)).map_err(|fault| fault.locate(text))?;
        let texts: Vec<String> = drawings.iter().map(|lines| join(lines)).collect();
        let is_batch = texts.len() > 1;
        let key = is_batch.then(|| self.vote(texts.iter().map(String::as_str))).flatten();
        let shows = |key: Key| {
            let has_two =
                |text: &str, symbol| text.chars().filter(|&c| Some(c) == symbol).count() > 1;
            texts.iter().any(|text| {
                has_two(text, key.peg)
                    && has_two(text, key.hole)
                    && self.read_with(text, Context::default(), None).is_ok()
            })
        };
        let has_sure_key = self.game == Game::Peg && key.is_some_and(shows);

        let (mut boards, mut hints) = (Vec::new(), Vec::new());
        for (lines, text) in drawings.iter().zip(&texts) {
            let number = |row: usize| lines.get(row - 1).map_or(1, |line| line.number);
            let context = Context { key, has_sure_key, is_batch: false, has_dropped_rows };
            let remarks = (!is_batch).then_some(&mut hints);
            let board = self.read_with(text, context, remarks).map_err(|error| match error {
                Error::Notation(error) if error.is_in_board() => {
                    let line = number(error.line().unwrap_or(1));
                    error.on_line(line).into()
                }
                other => other,
            });
            boards.push((number(1), board));
        }
        Ok(Batch::of(self, boards, hints))
    }

    /// The lines of each drawing, without the numbers above them.
    fn split_drawings<'a>(&self, lines: Lines<'a>) -> Result<Vec<Lines<'a>>, Fault<'a>> {
        let Some((heading, body)) = lines.split_first().filter(|split| is_numbers(split.0.text))
        else {
            return Ok(self.paragraphs(lines));
        };
        let body = trim(body);
        let under_count = || {
            let count = numeral(heading.text)?;
            let ways = [under_sizes(body), Some(self.paragraphs(body)), equal_parts(body, count)];
            ways.into_iter().flatten().find(|drawings| drawings.len() == count && !body.is_empty())
        };
        let Some(drawings) = under_sizes(lines).or_else(under_count) else {
            let has_digits = |line: &Line<'_>| line.text.contains(|c: char| c.is_ascii_digit());
            let is_stray =
                |symbol: char| ('1'..='9').contains(&symbol) && !self.given.names(symbol);
            if heading.text.contains(is_stray) && !body.is_empty() && !body.iter().any(has_digits) {
                let cause =
                    "these numbers are neither the size of the drawing nor a count of the drawings";
                return Err(Fault::new(heading.text, cause));
            }
            return Ok(self.paragraphs(lines));
        };
        let first = drawings[0];
        if !self.may_be_row(*heading, first) {
            return Ok(drawings);
        }
        let width = cells_in(first[0].text);
        let stands_apart = heading.text.contains(|symbol| ('2'..='9').contains(&symbol))
            || !first[0].text.starts_with(|symbol| self.is_cell_symbol(symbol))
            || (width >= 3 && first.iter().all(|line| cells_in(line.text) == width));
        if stands_apart {
            let cause =
                "this may be a count or the first row; remove a count, or add a _ to the row";
            return Err(Fault::new(heading.text, cause));
        }
        Ok(self.paragraphs(lines))
    }

    /// `1` and `10` may as well be a row, right above a drawing in the same digits.
    fn may_be_row(&self, heading: Line<'_>, drawing: Lines<'_>) -> bool {
        let has = |digit: char| drawing.iter().any(|line| line.text.contains(digit));
        let in_digits = has('1')
            || (heading.text.contains('0') && has('0'))
            || heading.text.contains(|symbol| self.given.names(symbol));
        let words = || heading.text.split(is_padding).filter(|word| !word.is_empty());
        in_digits
            && words().flat_map(str::chars).all(|symbol| self.is_cell_symbol(symbol))
            && (words().count() == 1 || words().all(|word| word.len() == 1))
            && drawing[0].number == heading.number + 1
    }

    fn is_cell_symbol(&self, symbol: char) -> bool {
        matches!(symbol, '0' | '1') || self.given.names(symbol)
    }

    /// The drawings between blank lines; or all as one, unless each is clearly a board.
    fn paragraphs<'a>(&self, lines: Lines<'a>) -> Vec<Lines<'a>> {
        let found: Vec<Lines<'a>> =
            lines.split(|line| is_blank(line.text)).filter(|lines| !lines.is_empty()).collect();
        // Single rows may be one drawing with space between its rows.
        let has_rows = |lines: &Lines<'a>| {
            lines.len() > 1 || lines[0].text.contains(['/', ':']) || lines[0].text.contains("[[")
        };
        let are_boards = found.len() > 1
            && found.iter().all(has_rows)
            && !self.given.names(' ')
            && !is_enclosed(&join(lines));
        if are_boards { found } else { vec![lines] }
    }
}

impl Batch<'_> {
    pub(in crate::notation) fn into_only_board(mut self) -> Result<(Puzzle, Vec<Message>), Error> {
        match (self.next(), self.next()) {
            (Some((_, puzzle)), None) => Ok((puzzle?, self.take_hints())),
            (_, second) => Err(Error::invalid(format!(
                "one board was expected, but a second begins on line {}",
                second.map_or(1, |second| second.0)
            ))),
        }
    }
}

/// Whether text of several lines begins with one that may be no row.
pub(in crate::notation) fn has_heading(text: &str) -> bool {
    let first = text.trim_end().trim_start_matches(['\r', '\n']).split_once('\n');
    first.is_some_and(|(line, _)| is_numbers(line) || is_wrapping(line))
}

fn is_numbers(line: &str) -> bool {
    // An indented digit is the apex of a triangle.
    !line.starts_with(is_padding) && size(line).is_some()
}

/// The one or two numbers of a line such as `7`, `7 5` or `7x5`.
fn size(line: &str) -> Option<(usize, Option<usize>)> {
    let line = line.trim_matches(is_padding);
    if let Some(number) = numeral(line) {
        return Some((number, None));
    }
    let (first, second) = match line.split_once(['x', '×']) {
        // Unlike `7x5`, `1x0` is a row.
        Some(parts) if line.contains(|symbol| ('2'..='9').contains(&symbol)) => parts,
        _ => line.split_once(is_padding)?,
    };
    Some((numeral(first)?, Some(numeral(second)?)))
}

/// The drawings, if each stands under a line that gives its size, rows or columns first.
fn under_sizes<'a>(lines: Lines<'a>) -> Option<Vec<Lines<'a>>> {
    under_sizes_of(lines, true).or_else(|| under_sizes_of(lines, false))
}

/// A single number counts the rows, or else the cells of a single row.
fn under_sizes_of<'a>(mut lines: Lines<'a>, counts_rows: bool) -> Option<Vec<Lines<'a>>> {
    let mut drawings = Vec::new();
    while let Some((heading, rest)) = lines.split_first() {
        let rest = trim(rest);
        let measures = |rows: usize, columns: Option<usize>| {
            let drawing = rest.get(..rows).filter(|_| rows > 0)?;
            let width = drawing.iter().map(|line| cells_in(line.text)).max();
            let ends =
                rest.get(rows).is_none_or(|next| is_blank(next.text) || is_numbers(next.text));
            let is_unbroken = ends && !drawing.iter().any(|line| is_blank(line.text));
            (is_unbroken && columns.is_none_or(|columns| width == Some(columns))).then_some(drawing)
        };
        let drawing = match size(heading.text)? {
            // Some contests end their input with a size of 0.
            (0, None | Some(0)) if rest.is_empty() => break,
            (one, Some(other)) => measures(one, Some(other)).or(measures(other, Some(one)))?,
            (rows, None) if counts_rows => measures(rows, None).filter(|_| rows > 1)?,
            (cells, None) => measures(1, Some(cells))?,
        };
        drawings.push(drawing);
        lines = trim(&rest[drawing.len()..]);
    }
    (!drawings.is_empty()).then_some(drawings)
}

/// So many drawings of one size, with nothing between them.
fn equal_parts<'a>(lines: Lines<'a>, count: usize) -> Option<Vec<Lines<'a>>> {
    let (width, height) = (cells_in(lines.first()?.text), lines.len().checked_div(count)?);
    // Otherwise the number may be the width of a single drawing.
    let is_clear = height > 1 && (count != width || height == width);
    let is_even =
        height * count == lines.len() && lines.iter().all(|line| cells_in(line.text) == width);
    (is_clear && is_even).then(|| lines.chunks(height).collect())
}

fn trim<'a>(lines: Lines<'a>) -> Lines<'a> {
    let is_filled = |line: &Line<'_>| !is_blank(line.text);
    let first = lines.iter().position(is_filled).unwrap_or(0);
    &lines[first..lines.iter().rposition(is_filled).map_or(0, |last| last + 1)]
}

fn join(lines: Lines<'_>) -> String {
    lines.iter().flat_map(|line| [line.text, "\n"]).collect()
}
