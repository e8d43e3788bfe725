//! Places the nodes of an acyclic graph in rows, after Sugiyama, Tagawa and Toda.
//!
//! An edge that skips a row gets a waypoint in it. Each row is then sorted by the mean
//! place of its neighbours, a few times down and up, and the order with the fewest
//! crossings is kept. Last, every point slides as near to its neighbours as its row allows.

const SORTING_PASSES: usize = 12;
const SLIDING_PASSES: usize = 40;

/// Where the nodes and the edges go, across the page.
pub(super) struct Layering {
    /// The centre of each node.
    pub nodes: Vec<f64>,
    /// For each edge, where it crosses each row from its first to its last.
    pub routes: Vec<Vec<f64>>,
    pub width: f64,
}

/// A node, or a waypoint.
struct Point {
    row: usize,
    width: f64,
    x: f64,
    above: Vec<usize>,
    below: Vec<usize>,
}

impl Layering {
    /// `rows` has the row of each node, and every edge leads to a later one. The widths
    /// include the room to keep clear.
    pub fn new(rows: &[usize], edges: &[(usize, usize)], node_width: f64, edge_width: f64) -> Self {
        let point = |row, width| Point { row, width, x: 0.0, above: vec![], below: vec![] };
        let mut points: Vec<Point> = rows.iter().map(|&row| point(row, node_width)).collect();
        let mut chains = Vec::new();
        for &(from, to) in edges {
            let first_waypoint = points.len();
            points.extend((rows[from] + 1..rows[to]).map(|row| point(row, edge_width)));
            let chain: Vec<_> =
                [from].into_iter().chain(first_waypoint..points.len()).chain([to]).collect();
            for link in chain.windows(2) {
                points[link[0]].below.push(link[1]);
                points[link[1]].above.push(link[0]);
            }
            chains.push(chain);
        }
        let order = untangle(&mut points);
        for pass in 0..SLIDING_PASSES {
            for row in 0..order.len() {
                slide(&mut points, &order[if pass % 2 == 0 { row } else { order.len() - 1 - row }]);
            }
        }
        let left = points.iter().map(|p| p.x - p.width / 2.0).fold(f64::INFINITY, f64::min);
        let x = |point: usize| points[point].x - left;
        Self {
            nodes: (0..rows.len()).map(x).collect(),
            routes: chains.into_iter().map(|chain| chain.into_iter().map(x).collect()).collect(),
            width: points.iter().map(|p| p.x + p.width / 2.0 - left).fold(0.0, f64::max),
        }
    }
}

/// Returns the points of each row from left to right, and packs them in that order.
fn untangle(points: &mut [Point]) -> Vec<Vec<usize>> {
    let mut order = vec![Vec::new(); points.iter().map(|point| point.row + 1).max().unwrap_or(0)];
    points.iter().enumerate().for_each(|(index, point)| order[point.row].push(index));
    let mut best = (usize::MAX, order.clone());
    for pass in 0..SORTING_PASSES {
        let down = pass % 2 == 0;
        for step in 0..order.len() {
            let row = if down { step } else { order.len() - 1 - step };
            let pull = |&index: &usize| {
                let point = &points[index];
                mean(points, if down { &point.above } else { &point.below }).unwrap_or(point.x)
            };
            order[row].sort_by(|a, b| pull(a).total_cmp(&pull(b)));
            pack(points, &order[row]);
        }
        let crossings = order.iter().map(|row| crossings(points, row)).sum();
        if crossings < best.0 {
            best = (crossings, order.clone());
        }
    }
    best.1.iter().for_each(|row| pack(points, row));
    best.1
}

fn mean(points: &[Point], some: &[usize]) -> Option<f64> {
    let sum: f64 = some.iter().map(|&index| points[index].x).sum();
    (!some.is_empty()).then(|| sum / some.len() as f64)
}

/// Puts a row side by side, centred on 0.
fn pack(points: &mut [Point], row: &[usize]) {
    let mut edge = -row.iter().map(|&index| points[index].width).sum::<f64>() / 2.0;
    for &index in row {
        points[index].x = edge + points[index].width / 2.0;
        edge += points[index].width;
    }
}

/// The crossings of the links that leave a row downwards.
fn crossings(points: &[Point], row: &[usize]) -> usize {
    let ends = |&index: &usize| points[index].below.iter().map(|&end| points[end].x);
    let (mut earlier, mut count) = (Vec::new(), 0);
    for index in row {
        count +=
            ends(index).map(|x| earlier.iter().filter(|&&other| other > x).count()).sum::<usize>();
        earlier.extend(ends(index));
    }
    count
}

/// Moves each point towards the mean of its neighbours. Points that would overlap pool
/// into a run, which moves by the mean of their wishes: isotonic regression.
fn slide(points: &mut [Point], row: &[usize]) {
    let wish = |&index: &usize| {
        let point = &points[index];
        mean(points, &[point.above.as_slice(), &point.below].concat()).unwrap_or(point.x)
    };
    let wishes: Vec<f64> = row.iter().map(wish).collect();
    pack(points, row);
    // Each run as its length and its shift from the packed row.
    let mut runs: Vec<(usize, f64)> = Vec::new();
    for (&index, wish) in row.iter().zip(wishes) {
        let (mut length, mut shift) = (1, wish - points[index].x);
        while let Some((more, other)) = runs.pop_if(|&mut (_, other)| other > shift) {
            shift = (shift * length as f64 + other * more as f64) / (length + more) as f64;
            length += more;
        }
        runs.push((length, shift));
    }
    let shifts = runs.into_iter().flat_map(|(length, shift)| std::iter::repeat_n(shift, length));
    row.iter().zip(shifts).for_each(|(&index, shift)| points[index].x += shift);
}
