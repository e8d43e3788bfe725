//! `pegproof derive`.

use std::path::PathBuf;

use pegproof::{derive, lean_table, shapes, verify};

use super::files::{LEAN, Outputs, PROOF};
use super::outcome::{Outcome, Status, note};
use super::output::print_text;

const EXAMPLES: &str = "\
Examples:
  pegproof derive --shapes
  pegproof derive --proof line-automaton.json
  pegproof derive --lean proofs/lean/Pegproof/Table.lean
  pegproof derive | pegproof verify -";

/// Compute the line automaton from the jump rules, prove it, and write it
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Write the certificate here; with no file named, it goes to standard output
    #[arg(long, value_name = "FILE")]
    proof: Option<PathBuf>,
    /// Write the automaton's table here, as the Lean source that the proofs import
    #[arg(long, value_name = "FILE")]
    lean: Option<PathBuf>,
    /// Print the shapes of the solvable lines, and the table that proves them
    #[arg(long)]
    shapes: bool,
}

impl Args {
    pub fn run(self) -> Outcome {
        let proof =
            self.proof.or_else(|| (self.lean.is_none() && !self.shapes).then(|| "-".into()));
        let mut outputs = Outputs::open(&[(PROOF, &proof), (LEAN, &self.lean)], None)?;
        outputs.refuse_if_displaced(self.shapes.then_some("--shapes"))?;
        let certificate = derive()?;
        let proved = format!("proved: {}", verify(&certificate)?);
        let takes_stdout = outputs.takes_stdout();
        outputs.write(LEAN, || lean_table(&certificate))?;
        outputs.add_proof(&certificate)?;
        let text = if self.shapes { shapes()?.to_string() } else { format!("{proved}\n") };
        outputs.commit(|| print_text(text))?;
        if takes_stdout {
            note(&proved);
        }
        Ok(Status::Success)
    }
}
