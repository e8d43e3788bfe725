//! What `check`, `reduce` and `shortest` share: a result with its reason, its proof and its figures.

use std::fmt;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use pegproof::{Reason, Report};
use serde::Serialize;

use super::advice;
use super::batch::Run;
use super::files::{Outputs, PROOF, SVG, TEX};
use super::input::Boards;
use super::outcome::{Outcome, note};
use super::output::{Format, print_with, write_json};

#[derive(clap::Args)]
#[command(next_help_heading = "Output")]
pub struct ReportArgs {
    #[command(flatten)]
    pub format: Format,
    /// Give the reason in JSON and in a batch too; otherwise it is always shown
    #[arg(long)]
    pub explain: bool,
    /// Write the certificate; JSON Lines for a batch; - is standard output
    #[arg(long, value_name = "FILE")]
    proof: Option<PathBuf>,
    /// Draw the evidence
    #[arg(long, value_name = "FILE", conflicts_with = "file")]
    svg: Option<PathBuf>,
    /// Write the claim and its proof as LaTeX, with figures in TikZ
    #[arg(long, value_name = "FILE", conflicts_with = "file")]
    tex: Option<PathBuf>,
}

/// A result whose JSON has the key `reason` too.
#[derive(Serialize)]
struct Explained<'a, T> {
    #[serde(flatten)]
    result: &'a T,
    reason: Reason<'a>,
}

impl ReportArgs {
    pub fn open<'a>(&self, inputs: impl Iterator<Item = &'a Path>) -> Outcome<Outputs> {
        let wanted = [(PROOF, &self.proof), (SVG, &self.svg), (TEX, &self.tex)];
        let outputs = Outputs::open(&wanted, inputs)?;
        outputs.refuse_if_displaced(self.format.given())?;
        Ok(outputs)
    }

    pub fn run<'a>(&self, boards: Boards<'a>, outputs: Outputs) -> Run<'a> {
        Run { boards, format: self.format, outputs }
    }

    /// Prints the result for a single board, and commits the evidence that has been written.
    pub fn finish<'a, T: Report + Serialize>(
        &self,
        outputs: Outputs,
        result: &'a T,
        reason: impl FnOnce(&'a T) -> Option<Reason<'a>>,
    ) -> Outcome<()> {
        let lacks_evidence = !outputs.are_all_filled();
        outputs.commit(|| match (self.explain && self.format.json).then(|| reason(result)) {
            Some(Some(reason)) => print_with(|out| write_json(out, &Explained { result, reason })),
            _ => self.format.print(result),
        })?;
        if lacks_evidence {
            note("The verdict is unknown, so there is no evidence to write.");
        }
        Ok(())
    }

    /// Writes one board of a batch: its JSON, or its `line` with the reason indented under it.
    pub fn write_line<'a, T: Serialize>(
        &self,
        mut out: &mut dyn Write,
        result: &'a T,
        reason: impl FnOnce(&'a T) -> Option<Reason<'a>>,
        line: fmt::Arguments<'_>,
    ) -> io::Result<()> {
        match (self.format.json, self.explain.then(|| reason(result)).flatten()) {
            (true, None) => write_json(&mut out, result),
            (true, Some(reason)) => write_json(&mut out, &Explained { result, reason }),
            (false, None) => writeln!(out, "{line}"),
            (false, Some(reason)) => {
                let mut text = Vec::new();
                reason.write_text(&mut text, advice::style())?;
                write!(out, "{line}\n{}", textwrap::indent(&String::from_utf8_lossy(&text), "    "))
            }
        }
    }
}
