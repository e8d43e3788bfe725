//! `pegproof list`.

use std::io::{self, Write};

use pegproof::{Error, Listing, Setup};

use super::limits::{Bar, LimitArgs};
use super::outcome::{Outcome, Status};
use super::output::{print_text, print_with, printed};
use super::problem::RuleArgs;

const EXAMPLES: &str = "\
Examples:
  pegproof list 5
  pegproof list 10 --exactly --mirror
  pegproof list 1000000 --count
  pegproof list 4 --rule BW0:00B --rule WB0:00W";

/// List the solvable line boards with at most K pegs, modulo translation
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The most pegs
    #[arg(value_name = "K", allow_negative_numbers = true)]
    pegs: usize,
    /// Only the boards with exactly K pegs
    #[arg(long)]
    exactly: bool,
    /// Modulo reflection too
    #[arg(long)]
    mirror: bool,
    /// Print only how many there are
    #[arg(long)]
    count: bool,
    /// Print JSON, one object a line
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: RuleArgs,
    #[command(flatten)]
    limits: LimitArgs,
}

impl Args {
    pub fn run(self) -> Outcome {
        let listing =
            if self.exactly { Listing::exactly(self.pegs) } else { Listing::up_to(self.pegs) };
        let (setup, bar) = (self.rules.setup(&self.rules)?, Bar::new());
        if setup == Setup::new() && !self.count {
            self.limits.warn_unused("the list of peg solitaire, which needs no learning");
        }
        let limits = self.limits.limits(&bar);
        let listing = bar.during(|| listing.mirror(self.mirror).under(&setup, &limits))?;
        match (self.count, self.json) {
            (true, true) => {
                print_text(format_args!("{{\"count\":\"{}\"}}\n", listing.count_within(&limits)?))?
            }
            (true, false) => print_text(format_args!("{}\n", listing.count_within(&limits)?))?,
            (false, true) => {
                let mut boards = listing.boards()?;
                print_with(|out| {
                    boards.try_for_each(|board| {
                        let pegs = board.matches(|symbol| !matches!(symbol, '0' | 'H')).count();
                        writeln!(out, "{{\"board\":\"{board}\",\"pegs\":{pegs}}}")
                    })
                })?;
            }
            (false, false) => match listing.write_to(io::stdout().lock()) {
                Err(Error::Io(error)) => printed(Err(error))?,
                other => other?,
            },
        }
        Ok(Status::Success)
    }
}
