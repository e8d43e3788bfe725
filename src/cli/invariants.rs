//! `pegproof invariants`.

use pegproof::invariants_within;

use super::batch::{FileArgs, Listed, Run};
use super::files::Outputs;
use super::input::Input;
use super::limits::{Bar, LimitArgs};
use super::outcome::{Outcome, Status};
use super::output::{Format, write_json};
use super::problem::{BoardArgs, GameArgs};

const EXAMPLES: &str = "\
Examples:
  pegproof invariants 1101
  pegproof invariants english --vacate d4
  pegproof invariants _000/0000/000_ --game domino --json";

/// List the labelings that no move changes, and the board's class
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    board: BoardArgs,
    #[command(flatten)]
    batch: FileArgs,
    #[command(flatten)]
    game: GameArgs,
    #[command(flatten)]
    limits: LimitArgs,
    #[command(flatten)]
    format: Format,
}

impl Args {
    pub fn run(self) -> Outcome {
        let file = self.batch.file.as_deref();
        let setup = self.game.apply(self.board.setup(file)?)?.may_be_full(true);
        let (json, limits) = (self.format.json, self.limits.limits(&Bar::new()));
        let boards = match self.board.read_any(file, &setup)? {
            Input::Many(boards) => boards,
            Input::One(puzzle) => {
                return self
                    .format
                    .print(&invariants_within(&puzzle, &limits)?)
                    .map(|()| Status::Success);
            }
        };
        Run { boards, format: self.format, outputs: Outputs::default() }.each(
            |_, puzzle| Ok((invariants_within(&puzzle, &limits)?, puzzle)),
            |(found, puzzle), mut out, _| {
                match json {
                    true => write_json(&mut out, found)?,
                    false => writeln!(out, "{:?}\t{}", found.class(), Listed(puzzle))?,
                }
                Ok(Status::Success)
            },
        )
    }
}
