//! `pegproof survey`.

use std::cell::RefCell;
use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use clap::ValueEnum;
use pegproof::{Error, Limits, Puzzle, ShortestOptions, Survey, SurveyTotal, TableFormat, survey};
use serde_json::json;

use super::batch::{FileArgs, Listed, Run};
use super::files::{Outputs, PROOF};
use super::input::Input;
use super::limits::{Bar, LimitArgs, add_proofs_in_time};
use super::outcome::{Failure, Outcome, Status, note, warn};
use super::output::{Format, print_text, write_json};
use super::problem::BoardArgs;

const EXAMPLES: &str = "\
Examples:
  pegproof survey english
  pegproof survey triangle --shortest --table latex
  pegproof survey petersen --proof p.jsonl
  geng -c 7 | pegproof survey --graph - --summary";

/// Settle every problem "vacate one cell, finish on one cell" of a board
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_arg("vacate", |arg| arg.hide(true)))]
pub struct Args {
    #[command(flatten)]
    board: BoardArgs,
    #[command(flatten)]
    batch: FileArgs,
    /// Find the fewest moves for each problem too; the limits then hold for each
    #[arg(long, conflicts_with = "summary", help_heading = "Problem")]
    shortest: bool,
    #[command(flatten)]
    limits: LimitArgs,
    #[command(flatten)]
    format: Format,
    /// Print a table of the problems, or of the boards of a batch
    #[arg(long, value_name = "FORMAT", conflicts_with_all = ["json", "all", "summary"])]
    #[arg(help_heading = "Output")]
    table: Option<TableName>,
    /// Print only the total of a batch
    #[arg(long, conflicts_with = "all", help_heading = "Output")]
    summary: bool,
    /// Write a certificate for every pair of cells, as JSON Lines; - is standard output
    #[arg(long, value_name = "FILE", help_heading = "Output")]
    proof: Option<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
enum TableName {
    Csv,
    Latex,
}

impl Args {
    pub fn run(self) -> Outcome {
        if self.board.vacates() {
            return Err(Failure::usage(
                "a survey vacates each cell in turn; for one vacancy, use check --finishes",
            ));
        }
        let file = self.batch.file.as_deref();
        let (setup, bar) = (self.board.setup(file)?.may_be_full(true), Bar::new());
        let limits = self.limits.limits(&bar);
        let mut outputs = Outputs::open(&[(PROOF, &self.proof)], self.board.inputs(file))?;
        let shaping = [self.table.map(|_| "--table"), self.summary.then_some("--summary")];
        outputs.refuse_if_displaced(self.format.given().chain(shaping.into_iter().flatten()))?;
        let puzzle = match self.board.read_any(file, &setup)? {
            Input::One(puzzle) => puzzle,
            Input::Many(_) if self.shortest && !self.format.json => {
                return Err(Failure::usage(
                    "a batch has a line for each board, so it needs --json to show lengths",
                ));
            }
            Input::Many(boards) => {
                return self.run_batch(Run { boards, format: self.format, outputs }, &limits, &bar);
            }
        };
        let found = bar.during(|| self.survey(&puzzle, &limits, &mut false))?;
        let proved =
            bar.during(|| add_proofs_in_time(found.certificates(&limits), &mut outputs, &bar))?;
        outputs.commit(|| match self.table() {
            Some(format) => print_text(found.to_table(format)),
            None if self.summary => {
                let mut total = SurveyTotal::default();
                total.add(&found);
                self.format.print(&total)
            }
            None => self.format.print(&found),
        })?;
        Ok(status(&found).max(proved))
    }

    /// Says, the first time, that the holes of a start play no part.
    fn survey(
        &self,
        puzzle: &Puzzle,
        limits: &Limits,
        has_warned: &mut bool,
    ) -> Result<Survey, Error> {
        let found = survey(puzzle, limits)?;
        if puzzle.pegs() < puzzle.cells() && !std::mem::replace(has_warned, true) {
            warn(
                "a survey fills the board, and then vacates each cell in turn; for the start as it \
                 stands, use check --finishes",
            );
        }
        match self.shortest {
            true => found.with_lengths(&ShortestOptions::new().limits(limits.clone())),
            false => Ok(found),
        }
    }

    fn run_batch(&self, run: Run<'_>, limits: &Limits, bar: &Bar) -> Outcome {
        let total = RefCell::new(SurveyTotal::default());
        // Lines on a terminal show the progress themselves.
        let is_watched = io::stdout().is_terminal() && !self.summary;
        let mut has_warned = false;
        let head = RefCell::new(self.table().map(SurveyTotal::table_head));
        let write_head =
            |out: &mut dyn Write| head.take().map_or(Ok(()), |head| write!(out, "{head}"));
        run.each_and_last(
            |index, puzzle| {
                if !is_watched {
                    bar.count("boards surveyed", index as u64);
                }
                let found = self.survey(&puzzle, limits, &mut has_warned);
                if found.is_err() {
                    bar.clear();
                }
                found
            },
            |found, out, outputs| {
                let proved = add_proofs_in_time(found.certificates(limits), outputs, bar);
                if is_watched || proved.is_err() {
                    bar.clear();
                }
                let proved = proved?;
                total.borrow_mut().add(found);
                write_head(out)?;
                self.write_line(found, out)?;
                Ok(status(found).max(proved))
            },
            |out, errors| {
                bar.clear();
                total.borrow_mut().errors = errors;
                write_head(out)?;
                self.write_total(&total.borrow(), out)
            },
        )
    }

    fn write_line(&self, found: &Survey, mut out: &mut dyn Write) -> io::Result<()> {
        match self.table() {
            Some(format) => out.write_all(found.to_table_row(format).as_bytes()),
            None if self.summary => Ok(()),
            None if self.format.json => write_json(&mut out, found),
            None => {
                let fools = found.fools_number().map_or("-".into(), |number| number.to_string());
                writeln!(out, "{}\t{fools}\t{}", found.class(), Listed(found.puzzle()))
            }
        }
    }

    fn write_total(&self, total: &SurveyTotal, mut out: &mut dyn Write) -> io::Result<()> {
        match (self.table(), self.format.json, self.summary) {
            (Some(TableFormat::Csv), ..) => {
                out.flush()?;
                note(total.to_string().trim_end());
                Ok(())
            }
            (Some(format), ..) => out.write_all(total.table_foot(format).as_bytes()),
            (None, true, true) => write_json(&mut out, total),
            (None, true, false) => write_json(&mut out, &json!({ "total": total })),
            (None, false, true) => write!(out, "{total}"),
            (None, false, false) => write!(out, "total\t{total}"),
        }
    }

    fn table(&self) -> Option<TableFormat> {
        self.table.map(|name| match name {
            TableName::Csv => TableFormat::Csv,
            TableName::Latex => TableFormat::Latex,
        })
    }
}

fn status(found: &Survey) -> Status {
    if found.is_complete() { Status::Success } else { Status::Undecided }
}
