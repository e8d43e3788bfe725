//! `pegproof reduce`.

use pegproof::{Reduction, reduce};

use super::batch::{FileArgs, Listed};
use super::files::{SVG, TEX};
use super::input::Input;
use super::limits::{Bar, LimitArgs};
use super::outcome::{Outcome, Status};
use super::problem::BoardArgs;
use super::report::ReportArgs;

const EXAMPLES: &str = "\
Examples:
  pegproof reduce 11110 --bounded
  pegproof reduce european --vacate d4 --proof p.json
  pegproof reduce --file boards.txt --json";
const PROOF_HELP: &str =
    "Write the certificate of both bounds; JSON Lines for a batch; - is standard output";

/// Find the fewest pegs that can be left, and prove that fewer is impossible
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_arg("proof", |arg| arg.help(PROOF_HELP)))]
#[command(mut_arg("svg", |arg| arg.help("Draw the moves")))]
pub struct Args {
    #[command(flatten)]
    board: BoardArgs,
    #[command(flatten)]
    batch: FileArgs,
    #[command(flatten)]
    limits: LimitArgs,
    #[command(flatten)]
    report: ReportArgs,
}

impl Args {
    pub fn run(self) -> Outcome {
        let file = self.batch.file.as_deref();
        let (setup, bar) = (self.board.setup(file)?, Bar::new());
        let limits = self.limits.limits(&bar);
        let solve = |puzzle| bar.during(|| reduce(&puzzle, &limits));
        let mut outputs = self.report.open(self.board.inputs(file))?;
        let found = match self.board.read_any(file, &setup)?.suit(&outputs)? {
            Input::One(puzzle) => solve(puzzle)?,
            Input::Many(boards) => {
                let run = self.report.run(boards, outputs);
                return run.each(
                    |_, puzzle| solve(puzzle),
                    |found, out, outputs| {
                        outputs.add_proof(found.certificate())?;
                        let line = format_args!("{}\t{}", in_brief(found), Listed(found.puzzle()));
                        self.report.write_line(out, found, Reduction::reason, line)?;
                        Ok(status(found))
                    },
                );
            }
        };
        outputs.write(SVG, || found.to_svg())?;
        outputs.write(TEX, || found.to_tex())?;
        outputs.add_proof(found.certificate())?;
        self.report.finish(outputs, &found, Reduction::reason)?;
        Ok(status(&found))
    }
}

fn in_brief(found: &Reduction) -> String {
    match found.fewest() {
        Some(fewest) => fewest.to_string(),
        None => format!("{}..{}", found.at_least(), found.at_most()),
    }
}

fn status(found: &Reduction) -> Status {
    if found.fewest().is_some() { Status::Success } else { Status::Undecided }
}
