//! The data of charts.

use crate::puzzle::{Position, Puzzle};

/// Positions joined by moves. The first is where they begin.
pub(crate) struct Network<'a> {
    pub puzzle: &'a Puzzle,
    pub stations: Vec<Station<'a>>,
    pub connections: Vec<Connection>,
}

pub(crate) struct Station<'a> {
    pub position: &'a Position,
    /// Whether it lies on a solution, as does every move that leads to it.
    pub wins: bool,
    pub is_goal: bool,
}

pub(crate) struct Connection {
    pub from: usize,
    pub to: usize,
    pub is_jump: bool,
}

/// Shares from 0 to 1, over the numbers from 1 to `most`.
pub(crate) struct Plot<'a> {
    /// What those numbers count.
    pub axis: &'a str,
    pub most: usize,
    pub curves: Vec<Curve<'a>>,
}

pub(crate) struct Curve<'a> {
    pub name: &'a str,
    pub points: Vec<(usize, f64)>,
}
