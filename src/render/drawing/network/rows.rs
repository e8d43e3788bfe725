//! Gives each node of a network a row, so that no edge joins two nodes of one row.

use crate::render::document::Network;

/// In a graph without cycles, a node's row is the most moves that lead to it. A cycle is cut
/// at the node that is nearest to the start.
pub(super) fn rows(graph: &Network<'_>) -> Vec<usize> {
    let count = graph.stations.len();
    let (mut successors, mut neighbours) = (vec![Vec::new(); count], vec![Vec::new(); count]);
    let mut moves_in = vec![0; count];
    for edge in graph.connections.iter().filter(|edge| edge.from != edge.to) {
        successors[edge.from].push(edge.to);
        neighbours[edge.from].push(edge.to);
        neighbours[edge.to].push(edge.from);
        moves_in[edge.to] += 1;
    }
    let (mut rows, mut waiting) = (vec![0; count], Vec::from_iter(0..count));
    let mut is_placed = vec![false; count];
    while !waiting.is_empty() {
        let ready = waiting.iter().position(|&node| moves_in[node] == 0);
        let node = waiting.remove(ready.unwrap_or(0));
        let above = neighbours[node].iter().filter(|&&other| is_placed[other]);
        rows[node] = above.map(|&other| rows[other] + 1).max().unwrap_or(0);
        is_placed[node] = true;
        successors[node].iter().for_each(|&next| moves_in[next] -= 1);
    }
    rows
}
