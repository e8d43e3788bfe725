//! `pegproof shortest`.

use pegproof::{Shortest, ShortestOptions, Verdict, shortest};

use super::batch::{FileArgs, Listed};
use super::files::{SVG, TEX};
use super::input::Input;
use super::limits::{Bar, LimitArgs};
use super::outcome::{Outcome, Status};
use super::problem::ProblemArgs;
use super::report::ReportArgs;

const EXAMPLES: &str = "\
Examples:
  pegproof shortest triangle --vacate a1
  pegproof shortest english --vacate d4 --finish d4 --proof p.json
  pegproof shortest 0000/0000/1111/1111 --goal '?1??/????/????/????' --single";
const EXPLAIN_HELP: &str = "Where there is no solution, give the reason in JSON and in a batch too";
const SVG_HELP: &str = "Draw the moves, and the regions or weights that bound their number";

/// Find a solution with the fewest moves, and prove that none has fewer
///
/// Successive jumps of one peg are one move. A limit may leave only bounds, which are proved too.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_arg("explain", |arg| arg.help(EXPLAIN_HELP)))]
#[command(mut_arg("svg", |arg| arg.help(SVG_HELP)))]
pub struct Args {
    #[command(flatten)]
    problem: ProblemArgs,
    #[command(flatten)]
    batch: FileArgs,
    /// Count every jump; other games than peg solitaire are always counted so
    #[arg(long, help_heading = "Method")]
    single: bool,
    #[command(flatten)]
    limits: LimitArgs,
    #[command(flatten)]
    report: ReportArgs,
}

impl Args {
    pub fn run(self) -> Outcome {
        let (board, file) = (&self.problem.board, self.batch.file.as_deref());
        let (setup, bar) = (self.problem.setup(file)?, Bar::new());
        let options = ShortestOptions::new().single(self.single).limits(self.limits.limits(&bar));
        let solve = |puzzle| bar.during(|| shortest(&puzzle, &options));
        let mut outputs = self.report.open(board.inputs(file))?;
        let found = match board.read_any(file, &setup)?.suit(&outputs)? {
            Input::One(puzzle) => solve(puzzle)?,
            Input::Many(boards) => {
                let run = self.report.run(boards, outputs);
                return run.each(
                    |_, puzzle| solve(puzzle),
                    |found, out, outputs| {
                        found.certificate().map_or(Ok(()), |proof| outputs.add_proof(proof))?;
                        let line = format_args!("{}\t{}", in_brief(found), Listed(found.puzzle()));
                        self.report.write_line(out, found, Shortest::reason, line)?;
                        Ok(status(found))
                    },
                );
            }
        };
        if let Some(proof) = found.certificate() {
            outputs.write(SVG, || found.to_svg())?;
            outputs.write(TEX, || found.to_tex())?;
            outputs.add_proof(proof)?;
        }
        self.report.finish(outputs, &found, Shortest::reason)?;
        Ok(status(&found))
    }
}

fn in_brief(found: &Shortest) -> String {
    match (found.at_least(), found.at_most()) {
        (Some(least), Some(most)) if least < most => format!("{least}..{most}"),
        (_, Some(length)) => length.to_string(),
        _ => found.verdict().to_string(),
    }
}

fn status(found: &Shortest) -> Status {
    match found.verdict() {
        Verdict::Solvable if found.length().is_none() => Status::Undecided,
        verdict => verdict.into(),
    }
}
