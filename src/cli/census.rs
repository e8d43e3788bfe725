//! `pegproof census`.

use std::path::PathBuf;
use std::time::Duration;

use pegproof::{Limits, Report, census};

use super::files::{Outputs, SVG};
use super::limits::{Bar, seconds};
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
pub struct Args {
    /// The most cells, up to 20
    #[arg(value_name = "N", allow_negative_numbers = true)]
    cells: usize,
    /// Count bounded strips; without this, unbounded lines modulo translation
    #[arg(long)]
    bounded: bool,
    /// Give up after so many seconds [default: none]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// Print JSON, one object for each length
    #[arg(long)]
    json: bool,
    /// Plot the counts
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
}

impl Args {
    pub fn run(self) -> Outcome {
        let mut outputs = Outputs::open(&[(SVG, &self.svg)], None)?;
        outputs.warn_if_displaced(self.json.then_some("--json"));
        let bar = Bar::new();
        let limits = bar.attach(Limits::new().time(self.time_limit.unwrap_or(Duration::MAX)));
        let table = bar.during(|| census(self.cells, self.bounded, &limits))?;
        outputs.write(SVG, || table.to_svg())?;
        outputs.commit(|| match self.json {
            true => print_with(|out| table.rows().iter().try_for_each(|row| write_json(out, row))),
            false => print_text(&table),
        })?;
        Ok(Status::Success)
    }
}
