//! The whole state graph of a small puzzle, for drawing.

use super::options::ExploreOptions;
use super::ranks::RankedModel;
use super::scope::{check_game, most_cells};
use crate::certificate::Direction;
use crate::engine::claim_tables;
use crate::engine::table::Table;
use crate::error::Error;
use crate::puzzle::{Move, Position, Puzzle};

const MAX_POSITIONS: usize = 500;
const WORDS: usize = 2;

/// Every reachable position and every move between them, ready to be drawn.
///
/// Steps are drawn solid and jumps dashed. Whatever lies on a solution is bold.
///
/// ```
/// use pegproof::{ExploreOptions, Game, Report, Setup, StateGraph};
/// let puzzle = Setup::new().game(Game::Swap).read("RHB")?;
/// let graph = StateGraph::new(&puzzle, &ExploreOptions::new())?;
/// assert_eq!(graph.to_dot().matches("->").count(), 6);
/// assert!(graph.to_svg()?.contains("<svg"));
/// # Ok::<(), pegproof::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StateGraph {
    pub(crate) puzzle: Puzzle,
    /// Whether a node stands for all the images of its position.
    pub(crate) up_to_symmetry: bool,
    /// The start comes first.
    pub(crate) nodes: Vec<Node>,
    pub(crate) edges: Vec<Edge>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Node {
    pub position: Position,
    pub text: String,
    pub is_goal: bool,
    pub wins: bool,
}

/// It lies on a solution exactly if the node that it leads to wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Edge {
    pub from: usize,
    pub to: usize,
    pub name: Move,
    pub is_jump: bool,
}

impl StateGraph {
    /// Finds the graph. Of the options, only the symmetry and the limits apply.
    ///
    /// # Errors
    ///
    /// [`Error::TooLarge`] beyond 500 positions or 128 cells (divided by the kinds of piece),
    /// [`Error::Unsupported`] for dominoes, and [`Error::Limit`].
    pub fn new(puzzle: &Puzzle, options: &ExploreOptions) -> Result<Self, Error> {
        check_game(puzzle)?;
        if puzzle.places() > WORDS * 64 {
            let most = most_cells(puzzle, WORDS * 64);
            return Err(too_large(&format!("its board has more than {most} cells")));
        }
        let budget = options.limits.start();
        let _tables = claim_tables(puzzle, 1, &budget)?;
        let model = RankedModel::<WORDS>::new(puzzle, &budget)?;
        let is_jump: Vec<bool> = puzzle.placements().map(|one| one.cells().len() > 2).collect();
        let (mut nodes, mut edges) = (Vec::new(), Vec::<Edge>::new());
        let up_to_symmetry = options.symmetry && model.group.order() > 1;
        // Keyed by what tells nodes apart. The value is the image that was met first.
        let mut queue = Table::new(&budget);
        queue.insert(model.start, model.start)?;
        while let Some((_, board)) = queue.next_open() {
            let (from, first) = (nodes.len(), edges.len());
            if from == MAX_POSITIONS {
                return Err(too_large(&format!("it has more than {MAX_POSITIONS} positions")));
            }
            budget.check_time()?;
            budget.check_overhead(edges.len() * size_of::<Edge>())?;
            for (step, next) in model.successors(&board) {
                let key = if options.symmetry { model.group.least(&next) } else { next };
                let to = queue.insert(key, next)?;
                if !up_to_symmetry || edges[first..].iter().all(|edge| edge.to != to) {
                    let name = model.steps(Direction::Forward).name(step);
                    edges.push(Edge { from, to, name, is_jump: is_jump[step] });
                }
            }
            let position = board.view().position(puzzle);
            nodes.push(Node {
                text: puzzle.full_text(&position),
                position,
                is_goal: model.target.is_met(&board),
                wins: false,
            });
        }
        mark_winning(&mut nodes, &edges);
        Ok(Self { puzzle: puzzle.clone(), up_to_symmetry, nodes, edges })
    }
}

/// Marks the goals, and the predecessors of whatever is marked.
fn mark_winning(nodes: &mut [Node], edges: &[Edge]) {
    let mut predecessors = vec![Vec::new(); nodes.len()];
    edges.iter().for_each(|edge| predecessors[edge.to].push(edge.from));
    let mut pending: Vec<usize> = (0..nodes.len()).filter(|&node| nodes[node].is_goal).collect();
    while let Some(node) = pending.pop() {
        nodes[node].wins = true;
        pending.append(&mut predecessors[node]);
    }
}

fn too_large(reason: &str) -> Error {
    Error::too_large(format!("the state graph is too large to draw: {reason}"))
}
