//! `pegproof explore`.

use std::path::PathBuf;

use clap::ValueEnum;
use pegproof::{ExploreOptions, ListOf, Report, StateGraph, explore};

use super::files::{DOT, Outputs, SVG};
use super::limits::{Bar, LimitArgs};
use super::outcome::{Outcome, Status};
use super::output::Format;
use super::problem::ProblemArgs;

const EXAMPLES: &str = "\
Examples:
  pegproof explore triangle --vacate a1
  pegproof explore english --vacate d4 --finish d4 --symmetry --count winning
  pegproof explore RRHBB --game swap --list unreachable
  pegproof explore RRHBB --game swap --svg graph.svg";

/// Count the positions and the solutions, list them, or draw the state graph
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// What to count, separated by commas [default: all three]
    #[arg(long, value_name = "WHAT", value_delimiter = ',')]
    count: Vec<CountName>,
    /// Count positions up to the symmetries of the problem; solutions are never merged
    #[arg(long)]
    symmetry: bool,
    /// List these, up to a million
    #[arg(long, value_name = "WHAT")]
    list: Option<ListName>,
    #[command(flatten)]
    problem: ProblemArgs,
    #[command(flatten)]
    limits: LimitArgs,
    #[command(flatten)]
    format: Format,
    /// Write the state graph for Graphviz, up to 500 positions; - is standard output
    #[arg(long, value_name = "FILE", help_heading = "Output")]
    dot: Option<PathBuf>,
    /// Draw the state graph, up to 500 positions
    #[arg(long, value_name = "FILE", help_heading = "Output")]
    svg: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum CountName {
    Reachable,
    Winning,
    Solutions,
}

#[derive(Clone, Copy, ValueEnum)]
enum ListName {
    Reachable,
    Unreachable,
    Winning,
    Solutions,
}

impl Args {
    pub fn run(self) -> Outcome {
        let (board, setup) = (&self.problem.board, self.problem.setup(None)?);
        let mut outputs = Outputs::open(&[(DOT, &self.dot), (SVG, &self.svg)], board.inputs(None))?;
        let asked = [
            self.format.json.then_some("--json"),
            self.list.map(|_| "--list"),
            self.count.first().map(|_| "--count"),
        ];
        outputs.refuse_if_displaced(asked.into_iter().flatten())?;
        outputs.warn_if_displaced(self.format.all.then_some("--all"));
        let (puzzle, bar) = (board.read(&setup)?, Bar::new());
        let options = self.options().limits(self.limits.limits(&bar));
        // First, because it refuses a large graph at once.
        let graph = (outputs.wants(DOT) || outputs.wants(SVG))
            .then(|| StateGraph::new(&puzzle, &options))
            .transpose()?;
        let found = bar.during(|| explore(&puzzle, &options))?;
        if let Some(graph) = graph {
            outputs.write(SVG, || graph.to_svg())?;
            outputs.write(DOT, || Ok(graph.to_dot()))?;
        }
        outputs.commit(|| self.format.print(&found))?;
        Ok(Status::Success)
    }

    fn options(&self) -> ExploreOptions {
        let counts = |what| self.count.is_empty() || self.count.contains(&what);
        let options = ExploreOptions::new()
            .reachable(counts(CountName::Reachable))
            .winning(counts(CountName::Winning))
            .solutions(counts(CountName::Solutions))
            .symmetry(self.symmetry);
        let list = self.list.map(|what| match what {
            ListName::Reachable => ListOf::Reachable,
            ListName::Unreachable => ListOf::Unreachable,
            ListName::Winning => ListOf::Winning,
            ListName::Solutions => ListOf::Solutions,
        });
        list.into_iter().fold(options, ExploreOptions::list)
    }
}
