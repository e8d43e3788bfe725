//! `pegproof census`.

use std::path::PathBuf;
use std::time::Duration;

use pegproof::{Limits, Report, census};

use super::files::{Outputs, SVG};
use super::limits::{Bar, LimitArgs};
use super::outcome::{Outcome, Status};
use super::output::{print_text, print_with, write_json};

const EXAMPLES: &str = "\
Examples:
  pegproof census 8 --bounded
  pegproof census 12 --bounded --svg census.svg
  pegproof census 10 --json";

/// Count, for each length up to N, the lines that each method refutes
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_arg("time_limit", |arg| arg.help("Give up after so many seconds [default: none]")))]
pub struct Args {
    /// The most cells, up to 20
    #[arg(value_name = "N", allow_negative_numbers = true)]
    cells: usize,
    /// Count bounded strips; without this, unbounded lines modulo translation
    #[arg(long)]
    bounded: bool,

    /// Print JSON, one object for each length
    #[arg(long)]
    json: bool,
    /// Plot the counts
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    #[command(flatten)]
    limits: LimitArgs,
}

impl Args {
    pub fn run(self) -> Outcome {
        let mut outputs = Outputs::open(&[(SVG, &self.svg)], None)?;
        outputs.warn_if_displaced(self.json.then_some("--json"));
        let bar = Bar::new();
        let limits = self.limits.instead_of(Limits::new().time(Duration::MAX), &bar);
        let table = bar.during(|| census(self.cells, self.bounded, &limits))?;
        outputs.write(SVG, || table.to_svg())?;
        outputs.commit(|| match self.json {
            true => print_with(|out| table.rows().iter().try_for_each(|row| write_json(out, row))),
            false => print_text(&table),
        })?;
        Ok(Status::Success)
    }
}
