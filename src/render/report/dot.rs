//! The state graph in the language of Graphviz.

use std::fmt;

use crate::explore::StateGraph;
use crate::puzzle::{Move, Puzzle};
use crate::render::drawing::WINNING_FILL;
use crate::render::figure::{GREY, INK};

impl StateGraph {
    /// The graph in the language of Graphviz. Each node is named by its position.
    pub fn to_dot(&self) -> String {
        Dot(self).to_string()
    }
}

struct Dot<'a>(&'a StateGraph);

impl fmt::Display for Dot<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(graph) = self;
        writeln!(f, "digraph states {{")?;
        let title = format!("{}\\n{}", escape(&graph.title()), graph.size_in_words());
        writeln!(f, "  graph [label=\"{title}\", labelloc=t, fontname=Helvetica, ranksep=0.35];")?;
        writeln!(
            f,
            "  node [shape=box, style=rounded, height=0.3, fontname=Courier, color=\"{GREY}\"];"
        )?;
        writeln!(f, "  edge [arrowsize=0.7, color=\"{GREY}\"];")?;
        let bold = format!(", penwidth=2.5, color=\"{INK}\"");
        for node in &graph.nodes {
            // Texts hold only letters, digits, `_` and `/`, so they need no escapes.
            let label = node.text.replace('/', "\\n").replace('_', "\u{a0}");
            write!(f, "  \"{}\" [label=\"{label}\"", node.text)?;
            if node.wins {
                write!(f, "{bold}, style=\"rounded,filled\", fillcolor=\"{WINNING_FILL}\"")?;
            }
            writeln!(f, "{}];", if node.is_goal { ", peripheries=2" } else { "" })?;
        }
        for edge in &graph.edges {
            let (from, to) = (&graph.nodes[edge.from], &graph.nodes[edge.to]);
            let style = if edge.is_jump { "dashed" } else { "solid" };
            write!(f, "  \"{}\" -> \"{}\" [style={style}", from.text, to.text)?;
            let tooltip = escape(&describe(&graph.puzzle, edge.name));
            writeln!(f, ", tooltip=\"{tooltip}\"{}];", if to.wins { &bold } else { "" })?;
        }
        writeln!(f, "}}")
    }
}

fn describe(puzzle: &Puzzle, name: Move) -> String {
    if puzzle.names_every_cell() {
        return puzzle.move_text(name);
    }
    format!("{} to {}", name.from(), name.to())
}

/// For a quoted string. The name of a vertex may hold any punctuation.
fn escape(text: &str) -> String {
    text.replace('\\', "\\\\").replace('"', "\\\"").replace('&', "&amp;")
}
