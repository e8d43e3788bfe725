//! The census, as a plot.

use crate::decide::{Census, CensusRow, Method};
use crate::render::figure::{
    Anchor, Colour, Figure, GREY, INK, Medium, Point, Style, fill, stroke,
};

const PLOT: Point = (480.0, 280.0);
/// A colour and a dash pattern for each method, so that either tells the lines apart.
const PENS: [(Colour, &[f64]); 6] = [
    (Colour(0x56b4e9), &[1.0, 4.0]),
    (Colour(0x0072b2), &[7.0, 4.0]),
    (Colour(0x009e73), &[2.0, 3.0]),
    (Colour(0xcc79a7), &[9.0, 3.0, 2.0, 3.0]),
    (Colour(0xd55e00), &[14.0, 3.0]),
    (INK, &[]),
];

impl Census {
    /// Plots the share of the unsolvable lines that each method refutes, as an SVG document.
    pub fn to_svg(&self) -> String {
        let title = format!("The share of unsolvable {} that each method refutes", self.subject());
        let mut figure = Figure::new(Medium::Screen);
        figure.heading(&title);
        let origin = (40.0, figure.bottom() + 20.0 + PLOT.1);
        let x = |cells: usize| {
            origin.0 + PLOT.0 * (cells - 1) as f64 / (self.rows().len() - 1).max(1) as f64
        };
        let y = |share: f64| origin.1 - PLOT.1 * share;
        for percent in (0..=100).step_by(25) {
            let height = y(f64::from(percent) / 100.0);
            figure.polyline(
                &[(origin.0, height), (origin.0 + PLOT.0, height)],
                stroke(Colour(0xdfe2e6), 1.0),
            );
            figure.text((origin.0 - 6.0, height), Anchor::End, 11.0, GREY, &format!("{percent}%"));
        }
        for cells in self.rows().iter().map(CensusRow::cells) {
            figure.text(
                (x(cells), origin.1 + 14.0),
                Anchor::Middle,
                11.0,
                GREY,
                &cells.to_string(),
            );
        }
        figure.text((origin.0 + PLOT.0 / 2.0, origin.1 + 32.0), Anchor::Middle, 12.0, INK, "cells");

        let mut legend: Vec<(f64, Method, Style)> = Vec::new();
        for (method, (colour, dashes)) in self.methods().zip(PENS) {
            let share =
                |row: &CensusRow| row.refuted(method).unwrap_or(0) as f64 / row.unsolvable() as f64;
            let rows = self.rows().iter().filter(|row| row.unsolvable() > 0);
            let points: Vec<Point> = rows.map(|row| (x(row.cells()), y(share(row)))).collect();
            let pen = stroke(colour, 2.0).dashed(dashes).round_caps();
            figure.polyline(&points, pen);
            points.iter().for_each(|&point| figure.circle(point, 2.4, fill(colour)));
            legend.push((points.last().map_or(origin.1, |point| point.1), method, pen));
        }
        // Each name stands beside the end of its line, moved up as far as it must be.
        legend.sort_by(|one, other| other.0.total_cmp(&one.0));
        let (left, mut floor) = (origin.0 + PLOT.0 + 12.0, origin.1);
        for (height, method, pen) in legend {
            let height = height.min(floor);
            figure.polyline(&[(left, height), (left + 30.0, height)], pen);
            figure.text((left + 36.0, height), Anchor::Start, 12.0, INK, method.name());
            floor = height - 14.0;
        }
        figure.to_svg(&title)
    }
}
