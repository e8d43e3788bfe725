//! Draws curves over a grid of percentages.

use crate::render::document::Plot;
use crate::render::figure::{Anchor, Colour, Figure, GREY, INK, Point, Style, fill, stroke};

const SIZE: Point = (480.0, 280.0);
/// A colour and a dash pattern for each curve, so that either tells them apart.
const PENS: [(Colour, &[f64]); 6] = [
    (Colour(0x56b4e9), &[1.0, 4.0]),
    (Colour(0x0072b2), &[7.0, 4.0]),
    (Colour(0x009e73), &[2.0, 3.0]),
    (Colour(0xcc79a7), &[9.0, 3.0, 2.0, 3.0]),
    (Colour(0xd55e00), &[14.0, 3.0]),
    (INK, &[]),
];

pub(super) fn draw(figure: &mut Figure, plot: &Plot<'_>) {
    let (left, bottom) = (40.0, figure.bottom() + 20.0 + SIZE.1);
    let x = |number: usize| left + SIZE.0 * (number - 1) as f64 / (plot.most - 1).max(1) as f64;
    let y = |share: f64| bottom - SIZE.1 * share;
    for percent in (0..=100).step_by(25) {
        let height = y(f64::from(percent) / 100.0);
        figure.polyline(&[(left, height), (left + SIZE.0, height)], stroke(Colour(0xdfe2e6), 1.0));
        figure.text((left - 6.0, height), Anchor::End, 11.0, GREY, &format!("{percent}%"));
    }
    for number in 1..=plot.most {
        figure.text((x(number), bottom + 14.0), Anchor::Middle, 11.0, GREY, &number.to_string());
    }
    figure.text((left + SIZE.0 / 2.0, bottom + 32.0), Anchor::Middle, 12.0, INK, plot.axis);

    let mut legend: Vec<(f64, &str, Style)> = Vec::new();
    for (curve, &(colour, dashes)) in plot.curves.iter().zip(PENS.iter().cycle()) {
        let points: Vec<Point> = curve.points.iter().map(|at| (x(at.0), y(at.1))).collect();
        let pen = stroke(colour, 2.0).dashed(dashes).round_caps();
        figure.polyline(&points, pen);
        points.iter().for_each(|&point| figure.circle(point, 2.4, fill(colour)));
        legend.push((points.last().map_or(bottom, |point| point.1), curve.name, pen));
    }
    // Each name stands beside the end of its curve, moved up as far as it must be.
    legend.sort_by(|one, other| other.0.total_cmp(&one.0));
    let (right, mut floor) = (left + SIZE.0 + 12.0, bottom);
    for (height, name, pen) in legend {
        let height = height.min(floor);
        figure.polyline(&[(right, height), (right + 30.0, height)], pen);
        figure.text((right + 36.0, height), Anchor::Start, 12.0, INK, name);
        floor = height - 14.0;
    }
}
