//! Runs a command over a file of boards.

use std::fmt;
use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use pegproof::{Error, Puzzle};
use serde::Serialize;

use super::advice;
use super::destination::is_regular_input;
use super::files::{Outputs, PROOF};
use super::input::Boards;
use super::outcome::{Failure, Outcome, Status, file_name, note, warn};
use super::output::{Format, printed, stdout, write_json};

#[derive(clap::Args)]
#[command(next_help_heading = "Problem")]
pub struct FileArgs {
    /// Read many boards, one a line, each as text or as a JSON object with its own problem; - is standard input
    #[arg(long, value_name = "FILE", group = "source", conflicts_with = "all")]
    pub file: Option<PathBuf>,
}

#[derive(Serialize)]
struct BadLine {
    line: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    column: Option<usize>,
    error: String,
}

/// A board on a line of a batch's output. A graph has one more column, with its graph6.
pub struct Listed<'a>(pub &'a Puzzle);

impl fmt::Display for Listed<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)?;
        self.0.graph6().map_or(Ok(()), |graph| write!(f, "\t{graph}"))
    }
}

/// A run over a batch, which prints a line for each board and may collect their proofs.
pub struct Run<'a> {
    pub boards: Boards<'a>,
    pub format: Format,
    pub outputs: Outputs,
}

impl Run<'_> {
    /// Has `solve` answer each board and `print` write the answer. A line that cannot be
    /// read or answered is reported, and the others still are answered. So are all that
    /// remain when the reader of the output goes away, since the exit code speaks for them too.
    pub fn each<T>(
        self,
        solve: impl FnMut(usize, Puzzle) -> Result<T, Error>,
        print: impl Fn(&T, &mut dyn Write, &mut Outputs) -> Outcome,
    ) -> Outcome {
        self.each_and_last(solve, print, |_, _| Ok(()))
    }

    /// The same, and then `last` writes what ends the output, given the number of bad lines.
    pub fn each_and_last<T>(
        mut self,
        mut solve: impl FnMut(usize, Puzzle) -> Result<T, Error>,
        print: impl Fn(&T, &mut dyn Write, &mut Outputs) -> Outcome,
        last: impl FnOnce(&mut dyn Write, u64) -> io::Result<()>,
    ) -> Outcome {
        if self.format.all {
            warn("--all does nothing, because a batch prints one line for each board");
        }
        let path = self.boards.path;
        let is_watched = io::stdout().is_terminal();
        let may_give_up = !is_regular_input(path) && !self.outputs.wants(PROOF);
        let (mut stdout, mut sink) = (stdout(), io::sink());
        let takes_stdout = self.outputs.takes_stdout();
        let (mut is_empty, mut bad_lines) = (true, 0);
        let mut worst = Status::Success;
        for index in 0.. {
            let Some((line, puzzle)) = self.boards.batch.next() else { break };
            let mut out: &mut dyn Write = if takes_stdout { &mut sink } else { &mut stdout };
            is_empty = false;
            let status = match puzzle.and_then(|puzzle| solve(index, puzzle)) {
                Ok(answer) => {
                    print(&answer, &mut out, &mut self.outputs).map_err(Failure::or_in_stdout)?
                }
                Err(error @ Error::Io(_)) => return Err(Failure::in_file(path, error)),
                Err(error) => {
                    bad_lines += 1;
                    if self.format.json {
                        let column =
                            if let Error::Notation(at) = &error { Some(at.column()) } else { None };
                        let bad =
                            BadLine { line, column, error: advice::with_options(&error.message()) };
                        printed(write_json(&mut out, &bad))?;
                    }
                    printed(out.flush())?;
                    Failure::on_line(path, line, error).report()
                }
            };
            // An unsolvable board is a decided board.
            worst = if status == Status::Refuted { worst } else { worst.max(status) };
            // Whoever sent this line may be waiting for its answer before sending the next.
            if is_watched || !self.boards.batch.is_ready() {
                self.outputs.flush()?;
                printed(out.flush())?;
                self.boards.show_hints();
            }
            if may_give_up && stdout.get_ref().is_abandoned() {
                break;
            }
        }
        self.outputs
            .commit(|| printed(last(&mut stdout, bad_lines).and_then(|()| stdout.flush())))?;
        if is_empty {
            note(&format!("There are no boards in {}.", file_name(path)));
        }
        Ok(worst)
    }
}
