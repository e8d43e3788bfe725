//! The state graph: a drawing, and a table of its moves.

use super::header;
use crate::explore::StateGraph;
use crate::render::Report;
use crate::render::document::{Block, Chart, Column, Connection, Document, Network, Station};
use crate::render::words::{Detail, counted, problem};

/// In a brief account.
const MAX_ROWS: usize = 100;

impl Report for StateGraph {
    fn build(&self, document: &mut Document<'_>) {
        let (puzzle, detail) = (&self.puzzle, document.detail);
        document.add(Block::Head(header::with_goal(self.title(), puzzle, detail).title_suffices()));
        document.sentence(self.size_in_words());
        document.chart(Chart::Network(self.network()));
        document.end_picture();
        let mut rows = Vec::new();
        for edge in &self.edges[..detail.limit(self.edges.len(), MAX_ROWS)] {
            let (from, to) = (&self.nodes[edge.from], &self.nodes[edge.to]);
            let (name, wins) = (puzzle.move_text(edge.name), if to.wins { "yes" } else { "no" });
            rows.push(vec![from.text.clone(), name, to.text.clone(), wins.into()]);
        }
        let columns = ["from", "move", "to", "winning"].map(Column::words);
        document.table(&columns, &rows, self.edges.len());
    }
}

impl StateGraph {
    pub(super) fn title(&self) -> String {
        let (start, goal) = (&self.puzzle, problem::goal(&self.puzzle, Detail::BRIEF));
        format!("From {start} to {goal}")
    }

    pub(super) fn size_in_words(&self) -> String {
        let (nodes, edges) =
            (counted(self.nodes.len(), "position"), counted(self.edges.len(), "move"));
        format!("{nodes} and {edges}{}", if self.up_to_symmetry { ", up to symmetry" } else { "" })
    }

    fn network(&self) -> Network<'_> {
        let (mut stations, mut connections) = (Vec::new(), Vec::new());
        for node in &self.nodes {
            stations.push(Station {
                position: &node.position,
                wins: node.wins,
                is_goal: node.is_goal,
            });
        }
        for edge in &self.edges {
            connections.push(Connection { from: edge.from, to: edge.to, is_jump: edge.is_jump });
        }
        Network { puzzle: &self.puzzle, stations, connections }
    }
}
