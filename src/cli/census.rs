//! `pegproof census`.

use std::time::Duration;

use pegproof::{Limits, census};

use super::driver::DriverArgs;
use super::outcome::Outcome;

const EXAMPLES: &str = "\
Examples:
  pegproof census 8 --bounded
  pegproof census 12 --bounded --svg census.svg
  pegproof census 10 --json";

/// Count, for each length up to N, the lines that each method refutes
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_arg("time_limit", |arg| arg.help("Give up after so many seconds [default: none]")))]
#[command(mut_arg("json", |arg| arg.help("Print JSON, one object for each length")))]
pub struct Args {
    /// The most cells, up to 20
    #[arg(value_name = "N", allow_negative_numbers = true)]
    cells: usize,
    /// Count bounded strips; without this, unbounded lines modulo translation
    #[arg(long)]
    bounded: bool,
    #[command(flatten)]
    driver: DriverArgs,
}

impl Args {
    pub fn run(self) -> Outcome {
        let driver = self.driver.open_within(Limits::new().time(Duration::MAX), &[], &[])?;
        let table = driver.bar.during(|| census(self.cells, self.bounded, &driver.limits))?;
        driver.finish(&table)
    }
}
