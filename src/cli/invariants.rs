//! `pegproof invariants`.

use pegproof::invariants_within;
use serde::Serialize;

use super::driver::DriverArgs;
use super::outcome::Outcome;
use super::problem::{BoardArgs, GameArgs};

const EXAMPLES: &str = "\
Examples:
  pegproof invariants 1101
  pegproof invariants english --vacate d4
  pegproof invariants _000/0000/000_ --game domino --json";

/// List the labelings that no move changes, and the board's class
#[derive(clap::Args, Serialize)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    #[serde(flatten)]
    board: BoardArgs,
    #[command(flatten)]
    #[serde(flatten)]
    game: GameArgs,
    #[command(flatten)]
    #[serde(skip)]
    driver: DriverArgs,
}

impl Args {
    pub fn run(self) -> Outcome {
        let driver = self.driver.open(&[], &self.board.inputs())?;
        let setup = self.board.setup(&self)?.may_be_full(true);
        driver.run(self.board.read(&setup)?, invariants_within)
    }
}
