//! Draws positions joined by moves: steps solid, jumps dashed, and solutions bold.
//!
//! Each move leads down the page, so the rows follow the progress of the game. Only a move
//! that closes a cycle leads back up.

mod layers;
mod rows;

use self::layers::Layering;
use self::rows::rows;
use super::frame::Frame;
use crate::error::Error;
use crate::render::document::{Connection, Network};
use crate::render::figure::{Anchor, Colour, Figure, GREY, INK, Point, WHITE, stroke};
use crate::render::words::counted;

/// Behind the positions that lie on a solution.
pub(crate) const WINNING_FILL: Colour = Colour(0xfde9c8);
/// The most times that edges pass from one row to the next. Untangling them is quadratic.
const MAX_LINKS: usize = 20_000;
/// Between a board and its frame.
const PADDING: f64 = 4.0;
/// Between neighbours in a row.
const GUTTER: f64 = 16.0;
/// The room for an edge that passes through a row.
const EDGE_ROOM: f64 = 14.0;
const ARROWHEAD: f64 = 7.0;

pub(super) fn draw(figure: &mut Figure, graph: &Network<'_>) -> Result<(), Error> {
    let puzzle = graph.puzzle;
    let board = if puzzle.is_drawn_as_row() {
        Frame::of_row(puzzle, 0..puzzle.board.cells(), 18.0)
    } else {
        Frame::new(puzzle, 11.0)?
    };
    let size = (board.size().0 + 2.0 * PADDING, board.size().1 + 2.0 * PADDING);
    let rows = rows(graph);
    let (loops, edges): (Vec<&Connection>, Vec<&Connection>) =
        graph.connections.iter().partition(|&edge| edge.from == edge.to);
    let downward =
        |from: usize, to: usize| if rows[from] < rows[to] { (from, to) } else { (to, from) };
    let links: Vec<_> = edges.iter().map(|edge| downward(edge.from, edge.to)).collect();
    if links.iter().map(|&(upper, lower)| rows[lower] - rows[upper]).sum::<usize>() > MAX_LINKS {
        let positions = counted(graph.stations.len(), "position");
        let moves = counted(graph.connections.len(), "move");
        return Err(Error::too_large(format!(
            "the state graph is too tangled to draw: it has {positions} and {moves}"
        )));
    }
    let layers = Layering::new(&rows, &links, size.0 + GUTTER, EDGE_ROOM);

    draw_key(figure, puzzle.rules.rewrites.iter().any(|one| one.before.len() < 3));
    // A wide graph has flat edges, which need more room to be told apart.
    let gap = (layers.width / 25.0).clamp(26.0, 140.0);
    let spacing = Spacing { top: figure.bottom() + 20.0, size, gap };

    // Solutions go last, so that they lie on top.
    for bold in [false, true] {
        let routed = edges.iter().zip(&layers.routes);
        for (edge, route) in routed.filter(|(edge, _)| graph.stations[edge.to].wins == bold) {
            let mut corners = spacing.path(rows[edge.from].min(rows[edge.to]), route);
            if rows[edge.to] < rows[edge.from] {
                corners.reverse();
            }
            draw_arrow(figure, &corners, edge.is_jump, bold);
        }
    }
    for edge in loops {
        let corners = spacing.loop_at(rows[edge.to], layers.nodes[edge.to]);
        draw_arrow(figure, &corners, edge.is_jump, graph.stations[edge.to].wins);
    }
    for ((node, x), row) in graph.stations.iter().zip(layers.nodes).zip(rows) {
        let corner = (x - size.0 / 2.0, spacing.row(row));
        draw_box(figure, corner, size, node.wins, node.is_goal);
        board.at((corner.0 + PADDING, corner.1 + PADDING)).position(figure, node.position);
    }
    Ok(())
}

struct Spacing {
    top: f64,
    /// Of a node.
    size: Point,
    /// Between rows.
    gap: f64,
}

impl Spacing {
    /// The top of a row.
    fn row(&self, row: usize) -> f64 {
        self.top + row as f64 * (self.size.1 + self.gap)
    }

    /// The corners of an edge from a node to itself, round its upper right corner.
    fn loop_at(&self, row: usize, centre: f64) -> [Point; 5] {
        let (x, y) = (centre + self.size.0 / 2.0, self.row(row));
        [(x, y + 8.0), (x + 8.0, y + 8.0), (x + 8.0, y - 16.0), (x - 8.0, y - 16.0), (x - 8.0, y)]
    }

    /// The corners of an edge. Its ends lean towards where it goes, so that the edges of one
    /// node do not meet in a point.
    fn path(&self, first_row: usize, route: &[f64]) -> Vec<Point> {
        let lean = |node: f64, towards: f64| {
            node + 0.4 * self.size.0 * ((towards - node) / self.size.0).atan()
                / std::f64::consts::FRAC_PI_2
        };
        let mut corners = Vec::new();
        for (step, link) in route.windows(2).enumerate() {
            let below = self.row(first_row + step + 1);
            let leaves = if step == 0 { lean(link[0], link[1]) } else { link[0] };
            let arrives = if step + 2 == route.len() { lean(link[1], link[0]) } else { link[1] };
            corners.extend([(leaves, below - self.gap), (arrives, below)]);
        }
        corners
    }
}

fn pen(bold: bool) -> (Colour, f64) {
    if bold { (INK, 2.4) } else { (GREY, 0.9) }
}

fn draw_arrow(figure: &mut Figure, corners: &[Point], is_jump: bool, bold: bool) {
    let [.., from, tip] = *corners else { return };
    let (colour, width) = pen(bold);
    let dashes: &[f64] = if is_jump { &[5.0, 3.5] } else { &[] };
    let head = ARROWHEAD + width;
    // The line stops inside the head, or it would blunt the tip.
    let back = 0.8 * head / (tip.0 - from.0).hypot(tip.1 - from.1);
    let end = (tip.0 + back * (from.0 - tip.0), tip.1 + back * (from.1 - tip.1));
    let line = [&corners[..corners.len() - 1], &[end]].concat();
    figure.polyline(&line, stroke(colour, width).dashed(dashes));
    figure.arrowhead(from, tip, head, colour);
}

fn draw_box(figure: &mut Figure, (x, y): Point, size: Point, bold: bool, double: bool) {
    let (colour, width) = pen(bold);
    if double {
        let style = stroke(INK, 1.2).rounded(8.0);
        figure.rect((x - 4.0, y - 4.0), (size.0 + 8.0, size.1 + 8.0), style);
    }
    let inside = if bold { WINNING_FILL } else { WHITE };
    figure.rect((x, y), size, stroke(colour, width).filled(inside).rounded(5.0));
}

fn draw_key(figure: &mut Figure, has_steps: bool) {
    let (mut x, y) = (4.0, figure.bottom() + 16.0);
    for label in ["step", "jump", "on a solution", "goal"].into_iter().skip(usize::from(!has_steps))
    {
        match label {
            "step" | "jump" => draw_arrow(figure, &[(x, y), (x + 30.0, y)], label == "jump", false),
            _ => draw_box(figure, (x, y - 6.0), (28.0, 12.0), true, label == "goal"),
        }
        figure.text((x + 38.0, y), Anchor::Start, 12.0, INK, label);
        x += 62.0 + 6.0 * label.len() as f64;
    }
}
