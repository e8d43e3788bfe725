//! The numbers that contests put in a batch: how many boards follow, and before each board
//! how many cells it has.
//!
//! `10` is also a board, so numbers are passed over only where some of them cannot be
//! boards, and each is then checked against what it counts.

use crate::error::Error;
use crate::notation::symbols::key::Key;
use crate::notation::text::marks::cells_in;
use crate::notation::text::words::numeral;
use crate::puzzle::Puzzle;

/// What follows the lines that have been seen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Rest {
    Nothing,
    /// Perhaps more, which has not arrived.
    Awaited,
    /// At least the end of a line.
    More,
}

pub(super) enum Form {
    /// Every line is a board.
    Plain,
    /// Every line is a board, yet some would also fit as numbers.
    Lookalike,
    Counted(Counts),
    /// The lines so far are only numbers.
    Undecided,
}

/// Follows a batch through its numbers.
pub(super) struct Counts {
    has_count: bool,
    has_sizes: bool,
    count: Option<Stated>,
    size: Option<Stated>,
    boards: usize,
}

#[derive(Clone, Copy)]
struct Stated {
    line: usize,
    number: usize,
}

impl Form {
    /// The form of a batch that begins with these lines, none of them blank.
    pub fn of(lines: &[&str], rest: Rest, given: Key) -> Self {
        let Some(first) = lines.first().and_then(|line| numeral(line)) else { return Self::Plain };
        let is_stray = |symbol: char| ('2'..='9').contains(&symbol) && !given.names(symbol);
        let is_no_board = |line: &str| numeral(line).is_some() && line.contains(is_stray);
        // `1121` is more likely a slip in a board than a count.
        let is_slip = |line: &str| {
            numeral(line) >= Some(100)
                && line.matches(is_stray).count() == 1
                && !line.trim_start().starts_with(is_stray)
        };
        let is_number = |line: &str| is_no_board(line) && !is_slip(line);
        let is_short = |line: &str| numeral(line).is_some_and(|number| number < 1000);
        let is_open = match *lines {
            [only] => is_number(only) || (is_short(only) && rest == Rest::More),
            [count, size] => is_number(size) || (is_number(count) && is_short(size)),
            _ => false,
        };
        if is_open && rest != Rest::Nothing {
            return Self::Undecided;
        }

        let boards = &lines[1..];
        let in_letters = |line: &&str| !line.contains(|symbol: char| symbol.is_ascii_digit());
        let counts_the_rest = first == boards.len() && !boards.iter().any(|line| is_no_board(line));
        for has_count in [true, false] {
            let pairs = &lines[usize::from(has_count)..];
            if counts_the_rest || !alternate(pairs, rest) {
                continue;
            }
            let mut numbers = lines[..1].iter().chain(pairs.iter().step_by(2));
            if numbers.any(|line| is_no_board(line)) || pairs[1..].iter().step_by(2).all(in_letters)
            {
                return Self::Counted(Counts::new(has_count, true));
            }
            if !has_count || first == pairs.len() / 2 || rest == Rest::More {
                return Self::Lookalike;
            }
        }
        let may_count = counts_the_rest || (first > boards.len() && rest == Rest::More);
        let is_count = if !boards.is_empty() && boards.iter().all(in_letters) {
            may_count || is_no_board(lines[0]) || (is_short(lines[0]) && first >= boards.len())
        } else {
            is_number(lines[0]) || (is_no_board(lines[0]) && may_count)
        };
        match (is_count, counts_the_rest && first > 0) {
            (true, _) => Self::Counted(Counts::new(true, false)),
            (false, true) => Self::Lookalike,
            (false, false) => Self::Plain,
        }
    }
}

/// Whether numbers and boards take turns, and most numbers are the size of their board.
fn alternate(lines: &[&str], rest: Rest) -> bool {
    let (pairs, last) = lines.as_chunks::<2>();
    let fitting = pairs.iter().filter(|[size, board]| numeral(size) == Some(cells_in(board)));
    let ends_well = last.iter().all(|size| rest != Rest::Nothing || numeral(size) == Some(0));
    let has_numbers = lines.iter().step_by(2).all(|line| numeral(line).is_some());
    let fitting = fitting.count();
    has_numbers && ends_well && fitting > 0 && 2 * fitting >= pairs.len()
}

impl Counts {
    fn new(has_count: bool, has_sizes: bool) -> Self {
        Self { has_count, has_sizes, count: None, size: None, boards: 0 }
    }

    /// Whether the line with this index, among those that are not blank, holds a board.
    pub fn is_board(&self, index: usize) -> bool {
        let Some(index) = index.checked_sub(usize::from(self.has_count)) else { return false };
        !self.has_sizes || index % 2 == 1
    }

    /// Takes the next line that is not blank. `None` if it is a number in its place.
    pub fn take(
        &mut self,
        line: usize,
        number: Option<usize>,
        board: Result<Puzzle, Error>,
    ) -> Option<Result<Puzzle, Error>> {
        let stated = number.map(|number| Stated { line, number });
        if self.has_count && self.count.is_none() && self.boards == 0 && stated.is_some() {
            self.count = stated;
            return None;
        }
        if self.has_sizes && self.size.is_none() && stated.is_some() {
            self.size = stated;
            return None;
        }
        self.boards += 1;
        let cause = match (self.size.take(), &board) {
            (Some(size), Ok(puzzle)) if size.number != puzzle.cells() => format!(
                "line {} gives the size of this board as {}, but it is {}",
                size.line,
                size.number,
                puzzle.cells()
            ),
            (None, Ok(_)) if self.has_sizes => {
                "the other boards follow a line with their size, and this one does not".into()
            }
            _ => return Some(board),
        };
        Some(Err(Error::invalid(cause)))
    }

    /// At the end of the batch: a number that did not fit, and its line.
    pub fn finish(self) -> Option<(usize, Error)> {
        // Some contests end their input with a size of 0.
        if let Some(size) = self.size.filter(|size| size.number > 0) {
            return Some((size.line, Error::invalid("no board follows this size")));
        }
        let count = self.count.filter(|count| count.number != self.boards)?;
        let cause = format!(
            "{} is no board, and as a count of the boards it should be {}",
            count.number, self.boards
        );
        Some((count.line, Error::invalid(cause)))
    }
}
