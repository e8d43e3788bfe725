//! Draws an automaton, alone or with a board's run on it.

use super::automaton_layout::place;
use super::frame::Frame;
use crate::automata::line::Diagram;
use crate::puzzle::Puzzle;
use crate::render::figure::{
    ACCENT, Anchor, Colour, Figure, GREY, INK, Point, WHITE, fill, stroke,
};

const PITCH: Point = (98.0, 84.0);
const RADIUS: f64 = 15.0;
/// A run that fails early is shown with the cells that follow it.
const MIN_TAPE: usize = 24;

pub(super) fn draw(figure: &mut Figure, diagram: &Diagram) {
    let centres = draw_states(figure, diagram);
    for edge in &diagram.edges {
        let is_mutual =
            diagram.edges.iter().any(|other| (other.to, other.from) == (edge.from, edge.to));
        let (colour, width) = if edge.is_taken { (ACCENT, 2.6) } else { (GREY, 1.0) };
        let points = match edge.from == edge.to {
            true => self_loop(&centres, edge.from, diagram),
            false => arc(centres[edge.from], centres[edge.to], if is_mutual { 15.0 } else { 0.0 }),
        };
        figure.curve(points, stroke(colour, width));
        figure.arrowhead(points[2], points[3], 8.0 + width, colour);
        let middle = |part: fn(&Point) -> f64| {
            points.iter().zip([0.216, 0.432, 0.288, 0.064]).map(|(p, share)| share * part(p)).sum()
        };
        let (x, y): Point = (middle(|point| point.0), middle(|point| point.1));
        let half = 3.1 * edge.label.len() as f64 + 1.0;
        figure.rect((x - half, y - 6.0), (2.0 * half, 12.0), fill(WHITE).rounded(3.0));
        figure.text((x, y), Anchor::Middle, 10.5, INK, &edge.label);
    }
    figure.skip(12.0);
}

fn draw_states(figure: &mut Figure, diagram: &Diagram) -> Vec<Point> {
    let edges: Vec<(usize, usize)> =
        diagram.edges.iter().map(|edge| (edge.from, edge.to)).collect();
    let top = figure.bottom() + 60.0;
    let centres: Vec<Point> = (place(diagram.states.len(), &edges).iter())
        .map(|slot| (56.0 + PITCH.0 * slot.0 as f64, top + PITCH.1 * slot.1 as f64))
        .collect();
    for (state, &centre) in diagram.states.iter().zip(&centres) {
        let colour = if state.is_visited { Colour(0xfde6c8) } else { WHITE };
        figure.circle(centre, RADIUS, stroke(INK, 1.2).filled(colour));
        if state.accepts {
            figure.circle(centre, RADIUS - 3.0, stroke(INK, 1.0));
        }
        figure.text(centre, Anchor::Middle, 12.0, INK, &state.number.to_string());
    }
    let (x, y) = centres[0];
    figure.polyline(&[(x - 44.0, y), (x - RADIUS - 4.0, y)], stroke(INK, 1.2));
    figure.arrowhead((x - 44.0, y), (x - RADIUS, y), 9.0, INK);
    centres
}

fn towards(from: Point, angle: f64, distance: f64) -> Point {
    (from.0 + distance * angle.cos(), from.1 + distance * angle.sin())
}

fn bearing(from: Point, to: Point) -> f64 {
    (to.1 - from.1).atan2(to.0 - from.0)
}

/// The control points of a curve from rim to rim, bowed to its left.
fn arc(from: Point, to: Point, bow: f64) -> [Point; 4] {
    let (angle, length) = (bearing(from, to), (to.0 - from.0).hypot(to.1 - from.1));
    let control = |share: f64| {
        towards(towards(from, angle, share * length), angle - std::f64::consts::FRAC_PI_2, bow)
    };
    let (first, second) = (control(0.35), control(0.65));
    [
        towards(from, bearing(from, first), RADIUS),
        first,
        second,
        towards(to, bearing(to, second), RADIUS),
    ]
}

/// A loop on the side of the state that its other arrows leave most free.
fn self_loop(centres: &[Point], state: usize, diagram: &Diagram) -> [Point; 4] {
    let centre = centres[state];
    let ends = diagram.edges.iter().filter(|edge| (edge.from == state) != (edge.to == state));
    let mut busy: Vec<f64> =
        ends.map(|edge| bearing(centre, centres[edge.from + edge.to - state])).collect();
    busy.extend((state == 0).then_some(std::f64::consts::PI));
    let crowding =
        |angle: &f64| busy.iter().map(|other| (angle - other).cos()).fold(-1.0, f64::max);
    let angles = (0..16).map(|step| f64::from(step) * std::f64::consts::FRAC_PI_8);
    let angle = angles.min_by(|a, b| crowding(a).total_cmp(&crowding(b))).unwrap_or(0.0);
    [(-0.45, RADIUS), (-0.5, 56.0), (0.5, 56.0), (0.45, RADIUS)]
        .map(|(turn, far)| towards(centre, angle + turn, far))
}

/// The cells, with the states after each.
pub(super) fn draw_tape(figure: &mut Figure, puzzle: &Puzzle, diagram: &Diagram) {
    let first = diagram.run.first().map_or(0, |step| step.0);
    let last = diagram.run.last().map_or(0, |step| step.0);
    let end = puzzle.board.cells().min((last + 4).max(first + MIN_TAPE));
    let mut cells: Vec<Option<usize>> = (first..end).map(Some).collect();
    cells.splice(..0, (first > 0).then_some(None));
    cells.extend((first == 0 && end < puzzle.board.cells()).then_some(None));
    let mut frame = Frame::of_cells(puzzle, &cells, 28.0).at((44.0, figure.bottom() + 28.0));
    let title = |figure: &mut Figure, y: f64, text: &str| {
        figure.text((38.0, y), Anchor::End, 11.0, GREY, text)
    };
    frame.coordinates(figure);
    frame.position(figure, &puzzle.start);
    title(figure, frame.origin.1 + 14.0, "start");
    if let Some(goal) = puzzle.goal_pattern() {
        frame = frame.at((44.0, figure.bottom() + 4.0));
        frame.pattern(figure, &goal);
        title(figure, frame.origin.1 + 14.0, "goal");
    }
    let top = figure.bottom() + 12.0;
    title(figure, top, "state");
    for ((_, (x, _)), (_, states)) in frame.cells().zip(&diagram.run) {
        let names: Vec<String> = states.iter().map(u8::to_string).collect();
        for (row, name) in
            names.iter().map(String::as_str).chain(names.is_empty().then_some("×")).enumerate()
        {
            figure.text((x, top + 14.0 * row as f64), Anchor::Middle, 12.0, ACCENT, name);
        }
    }
}
