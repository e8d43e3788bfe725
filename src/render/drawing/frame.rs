//! Draws one board: its cells, and the pegs, numbers, moves or dominoes on them.
//!
//! Colour only repeats what shape, shade or text already says.

use super::layout::{self, distance};
use crate::error::Error;
use crate::puzzle::{Board, Cell, Lattice, MAX_KINDS, Puzzle};
use crate::render::figure::{
    ACCENT, Anchor, CHARACTER_WIDTH, Colour, Figure, GREY, INK, Point, WHITE, fill, stroke,
};
use crate::render::text::table::excerpt;
use crate::render::words::counted;

/// The most rows or columns that are drawn.
pub(crate) const MAX_SIDE: usize = 64;
/// A longer line is drawn by its two ends, where that makes sense.
const MAX_WHOLE_LINE: usize = 40;
/// Room for the coordinates, left of a board and above it.
pub(crate) const INSET: f64 = 20.0;
pub(crate) const PLAIN: Colour = Colour(0xefece4);
/// The most vertices that are drawn.
const MAX_VERTICES: usize = 128;
/// Between the nearest cells of a ring or a graph, in cells.
const SPACING: f64 = 1.8;
/// The size of a vertex's name, in cells.
const NAME_SIZE: f64 = 0.5;
const EDGE: Colour = Colour(0x9aa1a9);
/// The face and the letter of each kind of piece. `R` and `B` have colours of their own.
const FACES: [(Colour, Colour); MAX_KINDS] = [
    (INK, WHITE),
    (Colour(0xfcd34d), INK),
    (Colour(0x15803d), WHITE),
    (Colour(0xf9c6dd), INK),
    (Colour(0x6d28d9), WHITE),
    (Colour(0x99e6dc), INK),
    (Colour(0x7c4a21), WHITE),
    (WHITE, INK),
];

impl Puzzle {
    /// Whether pictures show the board as one row. A long ring is cut open.
    pub(crate) fn is_drawn_as_row(&self) -> bool {
        self.is_line() || matches!(self.board, Board::Ring(cells) if cells > MAX_SIDE)
    }
}

/// Where the cells of a board go.
#[derive(Clone)]
pub(crate) struct Frame<'a> {
    puzzle: &'a Puzzle,
    /// Each cell that is drawn, and its centre in units of one cell.
    centres: Vec<(usize, Point)>,
    /// Where a line's cells are left out.
    gaps: Vec<Point>,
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
                return Err(Error::TooLarge(format!(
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
        let letters = (0..points.len()).map(|cell| puzzle.label_at(cell).chars().count()).max();
        let name = CHARACTER_WIDTH * NAME_SIZE * letters.unwrap_or(0) as f64;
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

    fn point(&self, (x, y): Point) -> Point {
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
    fn middle(&self) -> Point {
        let sum = self.cells().fold((0.0, 0.0), |sum, (_, c)| (sum.0 + c.0, sum.1 + c.1));
        (sum.0 / self.centres.len() as f64, sum.1 / self.centres.len() as f64)
    }

    /// The centre and the radius of the circle through the cells of a ring.
    fn hoop(&self) -> Option<(Point, f64)> {
        let is_round = self.is_diagram() && matches!(self.puzzle.board, Board::Ring(3..));
        let first = self.centre(0).filter(|_| is_round)?;
        Some((self.middle(), distance(self.middle(), first)))
    }

    /// The centres of each two neighbours.
    fn edges(&self) -> impl Iterator<Item = [Point; 2]> {
        self.cells().flat_map(move |(cell, centre)| {
            let later = self.puzzle.board.neighbours(cell).into_iter().filter(move |&n| n > cell);
            later.filter_map(move |other| Some([centre, self.centre(other)?]))
        })
    }

    /// The cells, each in its colour. Those in the margin have a dashed edge.
    pub fn tiles(&self, figure: &mut Figure, colour: impl Fn(usize) -> Colour) {
        let half = self.pitch / 2.0;
        if let Some((middle, radius)) = self.hoop() {
            figure.circle(middle, radius, stroke(EDGE, 1.1));
        } else if self.is_diagram() {
            self.edges().for_each(|edge| figure.polyline(&edge, stroke(EDGE, 1.1)));
        }
        for (cell, (x, y)) in self.cells() {
            let dashes: &[f64] =
                if self.puzzle.board.typed().contains(&cell) { &[] } else { &[3.0, 2.0] };
            let style = stroke(Colour(0xb4b9c0), 0.7).dashed(dashes).filled(colour(cell));
            if self.is_diagram() {
                figure.circle((x, y), 0.46 * self.pitch, style);
            } else if self.puzzle.board.lattice() == Some(Lattice::Triangular) {
                let corner = |turn: u8| (f64::from(turn) * std::f64::consts::FRAC_PI_3).sin_cos();
                let radius = 0.577 * self.pitch;
                let hexagon: Vec<Point> =
                    (0..=6).map(corner).map(|c| (x + radius * c.0, y + radius * c.1)).collect();
                figure.polyline(&hexagon, style);
            } else {
                figure.rect((x - half, y - half), (self.pitch, self.pitch), style);
            }
        }
        if self.puzzle.board.lattice() == Some(Lattice::Diagonal) {
            for [from, to] in
                self.edges().filter(|edge| distance(edge[0], edge[1]) > 1.2 * self.pitch)
            {
                figure.polyline(&self.link(from, to), stroke(EDGE, 0.7));
            }
        }
        self.gaps
            .iter()
            .for_each(|&gap| figure.text(self.point(gap), Anchor::Middle, half, INK, "…"));
    }

    /// Each name beside its disc: outward if it can be, and clear of the edges.
    fn names(&self, figure: &mut Figure) {
        let (size, middle) = ((NAME_SIZE * self.pitch).min(11.0), self.middle());
        for (cell, (x, y)) in self.cells() {
            let toward = |way: Point, point: Point| {
                (way.0 * (point.0 - x) + way.1 * (point.1 - y)) / distance(point, (x, y)).max(1.0)
            };
            let neighbours = self.puzzle.board.neighbours(cell);
            let crowding = |&way: &Point| {
                let edges = neighbours.iter().filter_map(|&other| self.centre(other));
                let nearest = edges.map(|end| toward(way, end)).fold(0.0, f64::max);
                (1e3 * (nearest + 0.1 * toward(way, middle))).round() as i64
            };
            let compass = layout::circle(24);
            let unit = |&(x, y): &Point| (x / x.hypot(y), y / x.hypot(y));
            let way = compass.iter().map(unit).min_by_key(crowding).unwrap_or_default();
            let name = self.puzzle.label_at(cell);
            let width = CHARACTER_WIDTH * size * name.chars().count() as f64;
            let reach = |length: f64| 0.6 * self.pitch + length / 2.0;
            let at = (x + way.0 * reach(width), y + way.1 * reach(size));
            figure.text(at, Anchor::Middle, size, GREY, &name);
        }
    }

    /// Numbers above a line; letters above a square board and numbers to its left.
    pub fn coordinates(&self, figure: &mut Figure) {
        if self.is_diagram() {
            return self.names(figure);
        }
        let size = (0.4 * self.pitch).min(10.0);
        let mut write = |point: Point, size: f64, text: String| {
            figure.text(point, Anchor::Middle, size, GREY, &text)
        };
        let (rows, columns) = self.puzzle.board.extent();
        match self.puzzle.board.lattice() {
            None => self.cells().for_each(|(cell, (x, _))| {
                let name = self.puzzle.label_at(cell);
                write(
                    (x, self.origin.1 - 8.0),
                    size.min(1.6 * self.pitch / name.chars().count() as f64),
                    name,
                );
            }),
            Some(Lattice::Square | Lattice::Diagonal) if self.puzzle.numbering.is_none() => {
                for column in 0..columns {
                    let x = self.point((column as f64 + 0.5, 0.0)).0;
                    write((x, self.origin.1 - 8.0), size, Cell::column_name(column as u16));
                }
                for row in 0..rows {
                    write(
                        (self.origin.0 - 9.0, self.point((0.0, row as f64 + 0.5)).1),
                        size,
                        (row + 1).to_string(),
                    );
                }
            }
            // The columns slant or have no names, so each row is marked by its first cell.
            Some(_) => {
                let row = |cell: usize| self.puzzle.board.site(cell).0;
                for (cell, (x, y)) in
                    self.cells().filter(|&(cell, _)| cell == 0 || row(cell - 1) != row(cell))
                {
                    write((x - self.pitch / 2.0 - 10.0, y), size, self.puzzle.label_at(cell));
                }
            }
        }
    }

    /// A position or a goal, given by the canonical symbol of each cell.
    pub fn pieces(&self, figure: &mut Figure, symbol: impl Fn(usize) -> char) {
        self.tiles(figure, |_| PLAIN);
        let radius = 0.34 * self.pitch;
        for (cell, centre) in self.cells() {
            let symbol = symbol(cell);
            let kind = self.puzzle.rules.symbols[1..].iter().position(|&known| known == symbol);
            let (face, ink) = match (symbol, kind) {
                ('?', _) => {
                    figure.text(centre, Anchor::Middle, 1.2 * radius, GREY, "?");
                    continue;
                }
                (_, None) => {
                    figure.circle(centre, 0.3 * radius, stroke(GREY, 0.7).filled(WHITE));
                    continue;
                }
                ('1', _) if self.puzzle.kinds() == 1 => {
                    figure.circle(centre, radius, fill(INK));
                    continue;
                }
                ('R', _) => (Colour(0xb91c1c), WHITE),
                ('B', _) => (Colour(0xa8cdf0), INK),
                (_, Some(kind)) => FACES[kind],
            };
            figure.circle(centre, radius, stroke(INK, 0.8).filled(face));
            figure.text(centre, Anchor::Middle, 1.2 * radius, ink, &symbol.to_string());
        }
    }

    /// Numbers on coloured cells. Those under a peg are ringed.
    pub fn numbers(
        &self,
        figure: &mut Figure,
        has_peg: impl Fn(usize) -> bool,
        text: impl Fn(usize) -> String,
    ) {
        for (cell, centre) in self.cells() {
            let text = text(cell);
            let size = self.pitch * (1.15 / text.chars().count() as f64).min(0.42);
            if has_peg(cell) {
                figure.circle(centre, 0.37 * self.pitch, stroke(INK, 2.0));
            }
            figure.text(centre, Anchor::Middle, size, INK, &text);
        }
    }

    /// A cross in the corner of a cell.
    pub fn strike(&self, figure: &mut Figure, cell: usize) {
        let Some((x, y)) = self.centre(cell) else { return };
        let is_hexagon = self.puzzle.board.lattice() == Some(Lattice::Triangular);
        let (right, up) = if is_hexagon { (0.0, 0.46) } else { (0.36, 0.36) };
        let (x, y, arm) = (x + right * self.pitch, y - up * self.pitch, 0.08 * self.pitch);
        for slope in [-arm, arm] {
            figure.polyline(&[(x - arm, y - slope), (x + arm, y + slope)], stroke(ACCENT, 1.7));
        }
    }

    /// A heavy outline round these cells of a line, and those between them.
    pub fn surround(&self, figure: &mut Figure, first: usize, last: usize) {
        let (Some(first), Some(last)) = (self.centre(first), self.centre(last)) else { return };
        let (half, reach) = (self.pitch / 2.0, self.pitch / 2.0 + 1.5);
        let size = (last.0 - first.0 + self.pitch, 2.0 * reach);
        figure.rect((first.0 - half, first.1 - reach), size, stroke(ACCENT, 2.6).rounded(3.0));
    }

    pub fn domino(&self, figure: &mut Figure, (first, second): (usize, usize)) {
        let (Some(first), Some(second)) = (self.centre(first), self.centre(second)) else { return };
        let (reach, is_flat) = (0.41 * self.pitch, second.0 > first.0);
        let size = (second.0 - first.0 + 2.0 * reach, second.1 - first.1 + 2.0 * reach);
        let colour = if is_flat { Colour(0xfcd9a8) } else { Colour(0x7fb2dd) };
        let style = stroke(INK, 1.2).filled(colour).rounded(reach / 3.0);
        figure.rect((first.0 - reach, first.1 - reach), size, style);
    }
}

pub(crate) fn too_large(size: &str) -> Error {
    Error::TooLarge(format!("a picture has room for {MAX_SIDE} cells each way, and {size}"))
}
