//! Places the vertices of a graph in the plane. The same graph always gets the same places.
//!
//! A prism and its twisted kin, such as the Petersen graph, become two circles. Any other graph
//! gets the tidiest of one circle and a few layouts by stress majorization.

use std::collections::VecDeque;
use std::f64::consts::{PI, TAU};

use crate::puzzle::{Graph, Lattice};
use crate::render::figure::Point;

/// With more edges, every layout is a tangle, and a circle is the most honest.
const MAX_UNTANGLED_EDGES: usize = 400;
/// The search for two circles takes exponential time.
const MAX_IN_TWO_CIRCLES: usize = 24;
const ATTEMPTS: usize = 4;
const ROUNDS: usize = 120;
/// An edge nearer than this to another vertex seems to end there.
const CLEARANCE: f64 = 0.3;

/// Where a row and a column of a drawn board meet. Neighbours are one unit apart.
pub(crate) fn on_lattice(lattice: Lattice, row: f64, column: f64) -> Point {
    if lattice == Lattice::Triangular { (column - 0.5 * row, 0.87 * row) } else { (column, row) }
}

/// A point for each vertex. The nearest two are one unit apart.
pub(crate) fn of_graph(graph: &Graph) -> Vec<Point> {
    if let Some(points) = two_circles(graph) {
        return spread(points);
    }
    let (order, edges) = (depth_first(graph), graph.edges());
    let mut best = circle(order.len());
    for (&vertex, point) in order.iter().zip(circle(order.len())) {
        best[vertex] = point;
    }
    if edges.len() > MAX_UNTANGLED_EDGES {
        return best;
    }
    let (distances, round) = (distances(graph), best.clone());
    // A circle is regular, so another layout has to be clearly better.
    let mut least = untidiness(&best, &edges) - 0.5;
    for attempt in 0..ATTEMPTS {
        let scatter = |(vertex, &(x, y)): (usize, &Point)| {
            let angle = (attempt * (vertex + 1) * (vertex + 2)) as f64;
            let reach = (attempt * order.len()) as f64;
            (x + reach * angle.cos(), y + reach * angle.sin())
        };
        let start = round.iter().enumerate().map(scatter).collect();
        let points = spread(levelled(relax(start, &distances)));
        let cost = untidiness(&points, &edges);
        if cost < least {
            (best, least) = (points, cost - 0.5);
        }
    }
    best
}

/// So many points one unit apart round the origin, clockwise from the top.
pub(crate) fn circle(count: usize) -> Vec<Point> {
    let radius = 0.5 / (PI / count.max(2) as f64).sin();
    (0..count).map(|index| polar(radius, index as f64 / count as f64)).collect()
}

fn polar(radius: f64, turns: f64) -> Point {
    (radius * (TAU * turns).sin(), -radius * (TAU * turns).cos())
}

pub(crate) fn distance(one: Point, other: Point) -> f64 {
    (one.0 - other.0).hypot(one.1 - other.1)
}

/// Half of the vertices in a cycle, each with a spoke to one of the other half.
fn two_circles(graph: &Graph) -> Option<Vec<Point>> {
    let count = graph.names().len();
    let is_cubic = (0..count).all(|vertex| graph.neighbours(vertex).len() == 3);
    if !is_cubic || !(6..=MAX_IN_TWO_CIRCLES).contains(&count) {
        return None;
    }
    let spokes = find_spokes(graph, &mut vec![0])?;
    let mut points = vec![(0.0, 0.0); count];
    // A square stands on its side.
    let tilt = if spokes.len() == 4 { -0.125 } else { 0.0 };
    let outer = if spokes.len() == 3 { 2.8 } else { 2.1 };
    for (index, &(rim, hub)) in spokes.iter().enumerate() {
        let turns = index as f64 / spokes.len() as f64 + tilt;
        (points[rim], points[hub]) = (polar(outer, turns), polar(1.0, turns));
    }
    Some(points)
}

/// Extends the path to such a cycle, and pairs each of its vertices with the end of its spoke.
fn find_spokes(graph: &Graph, path: &mut Vec<usize>) -> Option<Vec<(usize, usize)>> {
    let last = path[path.len() - 1];
    if 2 * path.len() == graph.names().len() {
        let mut spokes: Vec<(usize, usize)> = Vec::new();
        for &rim in path.iter() {
            let is_new = |hub: &&usize| !path.contains(hub) && spokes.iter().all(|s| s.1 != **hub);
            spokes.push((rim, *graph.neighbours(rim).iter().find(is_new)?));
        }
        return graph.neighbours(last).contains(&path[0]).then_some(spokes);
    }
    for &next in graph.neighbours(last) {
        if !path.contains(&next) {
            path.push(next);
            if let Some(spokes) = find_spokes(graph, path) {
                return Some(spokes);
            }
            path.pop();
        }
    }
    None
}

/// An order in which neighbours tend to follow one another.
fn depth_first(graph: &Graph) -> Vec<usize> {
    let mut is_seen = vec![false; graph.names().len()];
    let (mut order, mut stack) = (Vec::new(), Vec::from_iter((0..is_seen.len()).rev()));
    while let Some(vertex) = stack.pop() {
        if !std::mem::replace(&mut is_seen[vertex], true) {
            order.push(vertex);
            stack.extend(graph.neighbours(vertex).iter().rev());
        }
    }
    order
}

/// The number of edges between any two vertices. Components lie a little further apart than that.
fn distances(graph: &Graph) -> Vec<Vec<f64>> {
    let count = graph.names().len();
    let mut steps: Vec<Vec<Option<u32>>> = vec![vec![None; count]; count];
    for (source, row) in steps.iter_mut().enumerate() {
        let mut queue = VecDeque::from([(source, 0)]);
        while let Some((vertex, far)) = queue.pop_front() {
            if row[vertex].is_none() {
                row[vertex] = Some(far);
                queue.extend(graph.neighbours(vertex).iter().map(|&next| (next, far + 1)));
            }
        }
    }
    let apart = 1 + steps.iter().flatten().flatten().max().unwrap_or(&0);
    steps.iter().map(|row| row.iter().map(|far| far.unwrap_or(apart).into()).collect()).collect()
}

/// Moves each point in turn to where its distances to the others are most nearly right.
fn relax(mut points: Vec<Point>, distances: &[Vec<f64>]) -> Vec<Point> {
    // A path straightens only slowly, so it starts straight from one of its ends.
    let is_path = |row: &&Vec<f64>| (0..row.len()).all(|far| row.contains(&(far as f64)));
    if let Some(from_end) = distances.iter().find(is_path) {
        return from_end.iter().map(|&far| (far, 0.0)).collect();
    }
    for _ in 0..ROUNDS {
        for (vertex, row) in distances.iter().enumerate() {
            let (here, mut sum, mut total) = (points[vertex], (0.0, 0.0), 0.0);
            for (&there, &far) in points.iter().zip(row).filter(|pair| *pair.1 > 0.0) {
                let (stretch, weight) = (far / distance(here, there).max(1e-9), 1.0 / (far * far));
                sum.0 += weight * (there.0 + stretch * (here.0 - there.0));
                sum.1 += weight * (there.1 + stretch * (here.1 - there.1));
                total += weight;
            }
            points[vertex] = (sum.0 / total, sum.1 / total);
        }
    }
    points
}

/// Turned so that it is as flat as can be.
fn levelled(points: Vec<Point>) -> Vec<Point> {
    let turned = |degrees: u8| -> Vec<Point> {
        let (sin, cos) = f64::from(degrees).to_radians().sin_cos();
        points.iter().map(|&(x, y)| (x * cos - y * sin, x * sin + y * cos)).collect()
    };
    let height = |points: &Vec<Point>| (1e4 * extent(points).1) as u64;
    (0..180).map(turned).min_by_key(height).unwrap_or_default()
}

/// The least of each coordinate.
pub(crate) fn corner(points: &[Point]) -> Point {
    points.iter().fold((f64::MAX, f64::MAX), |least, p| (least.0.min(p.0), least.1.min(p.1)))
}

fn extent(points: &[Point]) -> Point {
    let (left, top) = corner(points);
    points.iter().fold((0.0, 0.0), |most, p| (most.0.max(p.0 - left), most.1.max(p.1 - top)))
}

/// Scaled so that the nearest two are one unit apart.
fn spread(points: Vec<Point>) -> Vec<Point> {
    let mut nearest = f64::MAX;
    for (index, &point) in points.iter().enumerate() {
        nearest = points[..index].iter().fold(nearest, |least, &p| least.min(distance(point, p)));
    }
    points.iter().map(|&(x, y)| (x / nearest, y / nearest)).collect()
}

/// Edges through vertices are the worst, then crossings, then long edges and much paper.
/// If two vertices fell on one point it is not a number, which is less than nothing else.
fn untidiness(points: &[Point], edges: &[(usize, usize)]) -> f64 {
    let side = |a: Point, b: Point, p: Point| (b.0 - a.0) * (p.1 - a.1) - (b.1 - a.1) * (p.0 - a.0);
    let mut cost = 0.2 * extent(points).0 + 2.0 * extent(points).1;
    for (index, edge) in edges.iter().enumerate() {
        let (a, b) = (points[edge.0], points[edge.1]);
        let length = distance(a, b);
        let grazes = |&&p: &&Point| {
            distance(a, p).max(distance(b, p)) < length && side(a, b, p).abs() < CLEARANCE * length
        };
        let crosses = |other: &&(usize, usize)| {
            let (c, d) = (points[other.0], points[other.1]);
            side(a, b, c) * side(a, b, d) < -1e-9 && side(c, d, a) * side(c, d, b) < -1e-9
        };
        cost += 0.5 * length
            + 20.0 * points.iter().filter(grazes).count() as f64
            + 2.0 * edges[..index].iter().filter(crosses).count() as f64;
    }
    cost
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The distances of the vertices from their centre, in hundredths, each once.
    fn radii(count: usize, is_edge: impl Fn(usize, usize) -> bool) -> Vec<u32> {
        let pairs = (0..count).flat_map(|one| (one + 1..count).map(move |other| (one, other)));
        let edges: Vec<_> = pairs.filter(|pair| is_edge(pair.0, pair.1)).collect();
        let names = (0..count).map(|vertex| vertex.to_string()).collect();
        let points = of_graph(&Graph::new(names, &edges).unwrap());
        let sum = points.iter().fold((0.0, 0.0), |sum, p| (sum.0 + p.0, sum.1 + p.1));
        let centre = (sum.0 / count as f64, sum.1 / count as f64);
        let radius = |&point: &Point| (100.0 * distance(point, centre)).round() as u32;
        Vec::from_iter(std::collections::BTreeSet::from_iter(points.iter().map(radius)))
    }

    #[test]
    fn regular_graphs_look_regular() {
        assert_eq!(radii(1, |_, _| false), [0]);
        assert_eq!(radii(7, |a, b| b == a + 1), [0, 100, 200, 300]);
        assert_eq!(radii(6, |a, b| b == a + 1 || b == a + 5), [100]);
        assert_eq!(radii(5, |_, _| true), [85]);
        assert_eq!(radii(8, |a, b| (a ^ b).is_power_of_two()).len(), 2);
        let pairs: Vec<u8> = (0..32u8).filter(|set| set.count_ones() == 2).collect();
        assert_eq!(radii(10, |a, b| pairs[a] & pairs[b] == 0).len(), 2);
    }
}
