//! Names the cells of a drawn board.

use super::frame::{Frame, NAME_SIZE};
use super::layout::{self, distance};
use crate::puzzle::{Cell, Lattice};
use crate::render::figure::{Anchor, Figure, GREY, Point};

impl Frame<'_> {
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
            let name = self.puzzle.cell_name_at(cell);
            let width = size * figure.width_of(&name);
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
                let name = self.puzzle.cell_name_at(cell);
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
                    write((x - self.pitch / 2.0 - 10.0, y), size, self.puzzle.cell_name_at(cell));
                }
            }
        }
    }
}
