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

    /// Whether each row has one cell more than the last, or each one fewer, down to a single cell.
    pub fn is_staircase(&self) -> bool {
        let lengths = || self.rows.iter().map(|row| row.iter().filter(|&&s| is_cell(s)).count());
        let sizes = 1..=self.height();
        self.height() >= 3 && (lengths().eq(sizes.clone()) || lengths().eq(sizes.rev()))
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

    /// Whether a place without a cell has cells on all four sides.
    pub fn has_gap_inside(&self) -> bool {
        self.places().any(|(y, x, symbol)| {
            let around = || [(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)];
            !is_cell(symbol)
                && y > 0
                && x > 0
                && around().iter().all(|p| is_cell(self.at(p.0, p.1)))
        })
    }

    /// Whether this is a square whose holes could be the padding around a classical board.
    pub fn padding(&self, lattice: Lattice) -> Option<Padding> {
        let side = self.height();
        if side < 4 || self.width != side || !self.is_rectangle() {
            return None;
        }
        let pads = |is_inside: &dyn Fn(usize, usize) -> bool| {
            let (mut inside, mut pegs) = (0, 0);
            for (y, x, symbol) in self.places() {
                if symbol == b'1' && !is_inside(y, x) {
                    return None;
                }
                inside += usize::from(is_inside(y, x));
                pegs += usize::from(symbol == b'1');
            }
            Some(if 4 * pegs >= 3 * inside { Padding::Likely } else { Padding::Possible })
        };
        if lattice == Lattice::Square {
            let boards = NAMED_BOARDS.iter().filter(|named| named.lattice == lattice);
            let boards = boards.map(|named| Shape::of(named.rows)).filter(|b| b.height() == side);
            return boards.filter_map(|board| pads(&|y, x| is_cell(board.at(y, x)))).max();
        }
        let triangles: [&dyn Fn(usize, usize) -> bool; 4] =
            [&|y, x| x <= y, &|y, x| x >= y, &|y, x| x + y < side, &|y, x| x + y + 1 >= side];
        triangles.into_iter().filter_map(pads).max()
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Padding {
    /// No peg stands outside the classical board.
    Possible,
    /// The pegs nearly fill it, too.
    Likely,
}
