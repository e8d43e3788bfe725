//! The outline of a board in canonical text, by which a reading is judged.

use super::named::NAMED_BOARDS;
use crate::puzzle::Lattice;

pub(super) struct Shape<'a> {
    rows: Vec<&'a [u8]>,
    width: usize,
}

pub(super) fn is_cell(symbol: u8) -> bool {
    matches!(symbol, b'0' | b'1')
}

impl<'a> Shape<'a> {
    pub fn of(canonical: &'a str) -> Self {
        Self::new(canonical.split('/').map(str::as_bytes).collect())
    }

    fn new(rows: Vec<&'a [u8]>) -> Self {
        Self { width: rows.iter().map(|row| row.len()).max().unwrap_or(0), rows }
    }

    pub fn height(&self) -> usize {
        self.rows.len()
    }

    pub fn width(&self) -> usize {
        self.width
    }

    fn at(&self, row: usize, column: usize) -> u8 {
        self.rows.get(row).and_then(|row| row.get(column)).copied().unwrap_or(b'_')
    }

    /// Every place with its row and column.
    fn places(&self) -> impl Iterator<Item = (usize, usize, u8)> {
        let rows = self.rows.iter().enumerate();
        rows.flat_map(|(y, row)| row.iter().enumerate().map(move |(x, &symbol)| (y, x, symbol)))
    }

    pub fn count(&self, is_counted: impl Fn(u8) -> bool) -> usize {
        self.places().filter(|place| is_counted(place.2)).count()
    }

    /// What lies inside a complete frame of `wall`, or else all of it.
    pub fn inside(self, wall: u8) -> Self {
        let (height, width) = (self.height(), self.width);
        let is_walled = height > 2
            && width > 2
            && self.rows.iter().all(|row| row.len() == width)
            && self.places().all(|(y, x, symbol)| {
                symbol == wall || (0 < y && y < height - 1 && 0 < x && x < width - 1)
            });
        if !is_walled {
            return self;
        }
        Self::new(self.rows[1..height - 1].iter().map(|row| &row[1..width - 1]).collect())
    }

    /// Into how many connected pieces these places fall.
    pub fn pieces(&self, lattice: Lattice, is_member: impl Fn(u8) -> bool) -> usize {
        let steps = [(0, 1), (0, -1), (1, 0), (-1, 0), (1, 1), (-1, -1)];
        let steps = &steps[..if lattice == Lattice::Square { 4 } else { 6 }];
        let mut seen: Vec<Vec<bool>> = self.rows.iter().map(|row| vec![false; row.len()]).collect();
        let mut pieces = 0;
        for (row, column, symbol) in self.places() {
            pieces += usize::from(is_member(symbol) && !seen[row][column]);
            let mut stack = vec![(row, column)];
            while let Some((y, x)) = stack.pop() {
                if is_member(self.at(y, x)) && !std::mem::replace(&mut seen[y][x], true) {
                    let step = |&(down, right): &(isize, isize)| {
                        y.checked_add_signed(down).zip(x.checked_add_signed(right))
                    };
                    stack.extend(steps.iter().filter_map(step));
                }
            }
        }
        pieces
    }

    /// Whether each row has one cell more than the last, or each one fewer, down to a single cell,
    /// with no gap in any row or with one after every cell.
    pub fn is_staircase(&self) -> bool {
        let lengths = || self.rows.iter().map(|row| row.iter().filter(|&&s| is_cell(s)).count());
        let is_run = |row: &&[u8]| {
            row.chunk_by(|a, b| is_cell(*a) == is_cell(*b)).filter(|run| is_cell(run[0])).count()
                == 1
        };
        let sizes = 1..=self.height();
        self.height() >= 3
            && (lengths().eq(sizes.clone()) || lengths().eq(sizes.rev()))
            && (self.rows.iter().all(is_run) || self.has_only_lone_cells())
    }

    pub fn is_rectangle(&self) -> bool {
        self.count(is_cell) == self.height() * self.width
    }

    /// Whether more jumps fit along the diagonal that the triangular lattice does not have.
    pub fn leans_the_other_way(&self) -> bool {
        let (mut along, mut across) = (0, 0);
        for (y, x, _) in self.places().filter(|place| is_cell(place.2)) {
            let has = |down: usize, column: usize| is_cell(self.at(y + down, column));
            along += usize::from(has(1, x + 1) && has(2, x + 2));
            across += usize::from(x >= 2 && has(1, x - 1) && has(2, x - 2));
        }
        across > along
    }

    /// Whether some row has several cells, and no row has two side by side.
    pub fn has_only_lone_cells(&self) -> bool {
        let has_neighbour = |(y, x, symbol)| is_cell(symbol) && is_cell(self.at(y, x + 1));
        self.count(is_cell) > self.height() && !self.places().any(has_neighbour)
    }

    /// Whether one symbol fills the four corners and nothing else, while some place is no cell.
    pub fn is_inside_out(&self, lattice: Lattice) -> bool {
        let (bottom, right) = (self.height() - 1, self.width.saturating_sub(1));
        let corner = self.at(0, 0);
        is_cell(corner)
            && [self.at(0, right), self.at(bottom, 0), self.at(bottom, right)] == [corner; 3]
            && !self.is_rectangle()
            && self.pieces(lattice, |symbol| symbol == corner) == 4
    }

    /// Whether the holes lie as padding would: in a top corner, and only at the ends of rows.
    pub fn has_holes_only_outside(&self) -> bool {
        let is_padded = |row: &&[u8]| {
            let runs = row.split(|&symbol| symbol == b'0');
            runs.filter(|run| !run.is_empty()).count() <= 1
        };
        (self.at(0, 0) == b'0' || self.at(0, self.width.saturating_sub(1)) == b'0')
            && self.rows.iter().all(is_padded)
    }

    /// Whether the rows grow and then shrink alike, with nothing to say where each begins.
    pub fn is_unplaced(&self) -> bool {
        let lengths = || self.rows.iter().map(|row| row.len());
        self.height() >= 5
            && self.places().all(|place| is_cell(place.2))
            && lengths().eq(lengths().rev())
            && self.rows[0].len() < self.rows[self.height() / 2].len()
    }

    /// Whether a place without a cell lies between two cells of its row.
    pub fn has_gap_inside(&self) -> bool {
        let runs = |row: &&[u8]| {
            row.split(|&symbol| !is_cell(symbol)).filter(|run| !run.is_empty()).count()
        };
        self.rows.iter().any(|row| runs(row) > 1)
    }

    /// For each classical board of this size that holds all the cells, how many more it has.
    fn gaps_in_classics(&self) -> impl Iterator<Item = usize> {
        let cells = || self.places().filter(|place| is_cell(place.2));
        let holds_all = move |board: &Shape<'_>| {
            board.height() == self.height() && cells().all(|(y, x, _)| is_cell(board.at(y, x)))
        };
        classics().filter(holds_all).map(move |board| board.count(is_cell) - cells().count())
    }

    pub fn is_classical(&self) -> bool {
        self.gaps_in_classics().any(|gaps| gaps == 0)
    }

    /// Whether it is a classical board that lacks a few cells inside its rows.
    pub fn is_classical_but_for_gaps(&self) -> bool {
        self.has_gap_inside() && self.gaps_in_classics().any(|gaps| gaps < self.count(is_cell))
    }

    /// Whether this is a square whose holes could pad a classical board, perhaps with a border.
    pub fn padded_classic(&self) -> Option<Padding> {
        let padded = classics().filter_map(|board| {
            let border =
                self.height().checked_sub(board.height()).filter(|rows| rows % 2 == 0)? / 2;
            let is_inside = |y: usize, x: usize| {
                y >= border && x >= border && is_cell(board.at(y - border, x - border))
            };
            let found = self.padding(self.height(), &is_inside)?;
            (border == 0 || (border <= 2 && found == Padding::Likely)).then_some(found)
        });
        padded.max()
    }

    /// The same for a triangle: in one half of a square, or centred with a hole after every cell.
    pub fn padded_triangle(&self) -> Option<Padding> {
        let last = self.height() - 1;
        let is_centred =
            |y: usize, x: usize| x.abs_diff(last) <= y && (x + y + last).is_multiple_of(2);
        let halves: [&dyn Fn(usize, usize) -> bool; 4] =
            [&|y, x| x <= y, &|y, x| x >= y, &|y, x| x + y <= last, &|y, x| x + y >= last];
        let halves = halves.map(|is_inside| self.padding(last + 1, is_inside));
        let centred = [
            self.padding(2 * last + 1, &is_centred),
            self.padding(2 * last + 1, &|y, x| is_centred(last - y, x)),
        ];
        halves.into_iter().chain(centred).flatten().max()
    }

    fn padding(&self, width: usize, is_inside: &dyn Fn(usize, usize) -> bool) -> Option<Padding> {
        if self.height() < 4 || self.width != width || !self.is_rectangle() {
            return None;
        }
        let (mut inside, mut pegs) = (0, 0);
        for (y, x, symbol) in self.places() {
            if symbol == b'1' && !is_inside(y, x) {
                return None;
            }
            inside += usize::from(is_inside(y, x));
            pegs += usize::from(symbol == b'1');
        }
        let is_nearly_full = pegs + self.height() >= inside + 3;
        Some(if pegs >= 16 || is_nearly_full { Padding::Likely } else { Padding::Possible })
    }
}

/// The named boards of the square lattice.
fn classics() -> impl Iterator<Item = Shape<'static>> {
    let boards = NAMED_BOARDS.iter().filter(|named| named.lattice == Lattice::Square);
    boards.map(|named| Shape::of(named.rows))
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Padding {
    /// No peg stands outside the classical board.
    Possible,
    /// And there are too many pegs for that to be chance.
    Likely,
}
