//! Where the cells of one board go in a figure. Its neighbours draw on such a frame.

use std::ops::Range;

use super::layout::{self, distance};
use crate::error::Error;
use crate::puzzle::{Board, Lattice, Puzzle};
use crate::render::figure::{Point, name_width};
use crate::render::words::counted;
use crate::render::words::lines::excerpt;
use crate::render::words::terms::MAX_SIDE;

/// A longer line is drawn by its two ends, where that makes sense.
const MAX_WHOLE_LINE: usize = 40;
/// Room for the coordinates, left of a board and above it.
pub(crate) const INSET: f64 = 20.0;

/// The most vertices that are drawn.
pub(crate) const MAX_VERTICES: usize = 128;
/// Between the nearest cells of a ring or a graph, in cells.
const SPACING: f64 = 1.8;
/// The size of a vertex's name, in cells.
pub(super) const NAME_SIZE: f64 = 0.5;

/// Where the cells of a board go.
#[derive(Clone)]
pub(crate) struct Frame<'a> {
    pub puzzle: &'a Puzzle,
    /// Each cell that is drawn, and its centre in units of one cell.
    centres: Vec<(usize, Point)>,
    /// Where a line's cells are left out.
    pub(super) gaps: Vec<Point>,
    /// For a ring or a graph that is drawn as discs and edges: the room around it for names.
    rim: Option<Point>,
    pub pitch: f64,
    pub origin: Point,
}

impl<'a> Frame<'a> {
    /// The whole of a drawn board, or an excerpt of a long line.
    pub fn new(puzzle: &'a Puzzle, pitch: f64) -> Result<Self, Error> {
        let grid = match &puzzle.board {
            Board::Grid(grid) => grid,
            Board::Graph(_) if puzzle.cells() > MAX_VERTICES => {
                return Err(Error::too_large(format!(
                    "a picture has room for {MAX_VERTICES} vertices, and this graph has {}",
                    puzzle.cells()
                )));
            }
            Board::Graph(graph) => {
                return Ok(Self::diagram(puzzle, &layout::of_graph(graph), pitch));
            }
            &Board::Ring(cells) if !puzzle.is_drawn_as_row() => {
                return Ok(Self::diagram(puzzle, &layout::circle(cells), pitch));
            }
            Board::Line { .. } | Board::Ring(_) => {
                let cells = excerpt(0..puzzle.board.cells(), MAX_WHOLE_LINE);
                return Ok(Self::of_cells(puzzle, &cells, pitch));
            }
        };
        let (rows, columns) = puzzle.board.extent();
        if rows.max(columns) > MAX_SIDE {
            let (rows, columns) = (counted(rows, "row"), counted(columns, "column"));
            return Err(too_large(&format!("this board has {rows} and {columns}")));
        }
        let place = |&(row, column): &(u16, u16)| {
            layout::on_lattice(grid.lattice, row.into(), column.into())
        };
        let left = grid
            .sites
            .iter()
            .map(|site| place(site).0)
            .fold(if grid.lattice == Lattice::Triangular { f64::MAX } else { 0.0 }, f64::min);
        let centres =
            grid.sites.iter().map(place).map(|(x, y)| (x - left + 0.5, y + 0.5)).enumerate();
        Ok(Self { centres: centres.collect(), ..Self::of_cells(puzzle, &[], pitch) })
    }

    /// Discs on these points, of which the nearest are one unit apart.
    fn diagram(puzzle: &'a Puzzle, points: &[Point], pitch: f64) -> Self {
        let widths = (0..points.len()).map(|cell| name_width(&puzzle.cell_name_at(cell)));
        let name = NAME_SIZE * widths.fold(0.0, f64::max);
        let (rim, spacing) = ((name + 0.15, NAME_SIZE + 0.15), SPACING.max(name + 1.0));
        let (left, top) = layout::corner(points);
        let centre = |&(x, y): &Point| {
            (spacing * (x - left) + 0.5 + rim.0, spacing * (y - top) + 0.5 + rim.1)
        };
        let centres = points.iter().map(centre).enumerate().collect();
        Self { centres, rim: Some(rim), ..Self::of_cells(puzzle, &[], pitch) }
    }

    /// Whether the cells are discs joined by edges, and not tiles.
    pub fn is_diagram(&self) -> bool {
        self.rim.is_some()
    }

    /// These cells of a line or a ring, side by side.
    pub fn of_row(puzzle: &'a Puzzle, cells: Range<usize>, pitch: f64) -> Self {
        Self::of_cells(puzzle, &Vec::from_iter(cells.map(Some)), pitch)
    }

    /// These cells of a line, with `None` for those left out.
    pub fn of_cells(puzzle: &'a Puzzle, cells: &[Option<usize>], pitch: f64) -> Self {
        let centre = |column: usize| (column as f64 + 0.5, 0.5);
        let centres =
            cells.iter().enumerate().filter_map(|(column, cell)| Some(((*cell)?, centre(column))));
        let gaps = (0..cells.len()).filter(|&column| cells[column].is_none()).map(centre).collect();
        Self { puzzle, centres: centres.collect(), gaps, rim: None, pitch, origin: (0.0, 0.0) }
    }

    pub fn at(&self, origin: Point) -> Self {
        Self { origin, ..self.clone() }
    }

    pub fn size(&self) -> Point {
        let most = self
            .centres
            .iter()
            .fold((0.0f64, 0.0f64), |most, (_, c)| (most.0.max(c.0), most.1.max(c.1)));
        let rim = self.rim.unwrap_or_default();
        ((most.0 + 0.5 + rim.0) * self.pitch, (most.1 + 0.5 + rim.1) * self.pitch)
    }

    pub(super) fn point(&self, (x, y): Point) -> Point {
        (self.origin.0 + x * self.pitch, self.origin.1 + y * self.pitch)
    }

    pub fn cells(&self) -> impl Iterator<Item = (usize, Point)> {
        self.centres.iter().map(|&(cell, centre)| (cell, self.point(centre)))
    }

    pub fn centre(&self, cell: usize) -> Option<Point> {
        let found = self.centres.binary_search_by_key(&cell, |centre| centre.0).ok()?;
        Some(self.point(self.centres[found].1))
    }

    /// The way from the edge of one cell to the edge of its neighbour. On a ring it is an arc.
    pub fn link(&self, from: Point, to: Point) -> Vec<Point> {
        let gap = 0.44 * self.pitch / distance(from, to);
        let along =
            |share: f64| (from.0 + share * (to.0 - from.0), from.1 + share * (to.1 - from.1));
        let Some((middle, radius)) = self.hoop() else { return vec![along(gap), along(1.0 - gap)] };
        let on_hoop = |step: u8| {
            let (x, y) = along(gap + (1.0 - 2.0 * gap) * f64::from(step) / 4.0);
            let stretch = radius / distance((x, y), middle);
            (middle.0 + stretch * (x - middle.0), middle.1 + stretch * (y - middle.1))
        };
        (0..=4).map(on_hoop).collect()
    }

    /// The mean of the centres.
    pub(super) fn middle(&self) -> Point {
        let sum = self.cells().fold((0.0, 0.0), |sum, (_, c)| (sum.0 + c.0, sum.1 + c.1));
        (sum.0 / self.centres.len() as f64, sum.1 / self.centres.len() as f64)
    }

    /// The centre and the radius of the circle through the cells of a ring.
    pub(super) fn hoop(&self) -> Option<(Point, f64)> {
        let is_round = self.is_diagram() && matches!(self.puzzle.board, Board::Ring(3..));
        let first = self.centre(0).filter(|_| is_round)?;
        Some((self.middle(), distance(self.middle(), first)))
    }

    /// The centres of each two neighbours.
    pub(super) fn edges(&self) -> impl Iterator<Item = [Point; 2]> {
        self.cells().flat_map(move |(cell, centre)| {
            let later = self.puzzle.board.neighbours(cell).into_iter().filter(move |&n| n > cell);
            later.filter_map(move |other| Some([centre, self.centre(other)?]))
        })
    }
}

/// For pictures that can leave out no cell. A drawn board is checked when its frame is made.
pub(crate) fn require_short_row(puzzle: &Puzzle) -> Result<(), Error> {
    if !puzzle.is_drawn_as_row() || puzzle.cells() <= MAX_SIDE {
        return Ok(());
    }
    let board = if puzzle.is_line() { "line" } else { "ring" };
    Err(too_large(&format!("this {board} has {}", puzzle.cells())))
}

fn too_large(size: &str) -> Error {
    Error::too_large(format!("a picture has room for {MAX_SIDE} cells each way, and {size}"))
}
