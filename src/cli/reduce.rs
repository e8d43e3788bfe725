//! `pegproof reduce`.

use pegproof::reduce;

use super::driver::{DriverArgs, ProofArgs};
use super::outcome::Outcome;
use super::problem::BoardArgs;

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
    driver: DriverArgs,
    #[command(flatten)]
    proof: ProofArgs,
}

impl Args {
    pub fn run(self) -> Outcome {
        let driver = self.proof.open(&self.driver, &self.board.inputs())?;
        driver.run(self.board.read(&self.board.setup(&self.board)?)?, reduce)
    }
}
