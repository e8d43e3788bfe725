//! `pegproof verify`.

use std::io::Write;
use std::path::{Path, PathBuf};

use pegproof::{Certificate, Error, Limit, verify_within};
use serde::Serialize;

use super::destination::is_regular_input;
use super::input::open;
use super::limits::{Bar, LimitArgs};
use super::outcome::{Failure, Outcome, Status, file_name};
use super::output::{Format, printed, stdout, write_json};

const EXAMPLES: &str = "\
Examples:
  pegproof verify p.json
  pegproof verify first.json second.jsonl --json
  pegproof check 1111 --proof - | pegproof verify -";

/// Check certificates, and print the claim that each proves
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// One JSON document, or JSON Lines; - is standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    #[command(flatten)]
    limits: LimitArgs,
    #[command(flatten)]
    format: Format,
}

#[derive(Serialize)]
struct Report {
    file: String,
    line: usize,
    valid: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    claim: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    limit: Option<Limit>,
}

impl Args {
    pub fn run(self) -> Outcome {
        // Checking goes on when the output is closed, so exit code 0 always means "all valid".
        let mut out = stdout();
        let statuses =
            self.files.iter().map(|path| self.file(path, &mut out).unwrap_or_else(Failure::report));
        let worst = statuses.max().unwrap_or(Status::Success);
        printed(out.flush())?;
        Ok(worst)
    }

    fn file(&self, path: &Path, out: &mut impl Write) -> Outcome {
        // Whoever feeds a pipe may wait for each answer before sending the next certificate.
        let is_awaited = !is_regular_input(path);
        if is_awaited {
            printed(out.flush())?;
        }
        let (mut worst, bar) = (None, Bar::new());
        let limits = self.limits.limits(&bar);
        let read = Certificate::read_each_within(open(path)?, &limits, |line, certificate| {
            let proved = certificate.and_then(|read| bar.during(|| verify_within(&read, &limits)));
            let claim = proved.map(|claim| {
                if self.format.all || self.format.json {
                    format!("{claim:#}")
                } else {
                    claim.to_string()
                }
            });
            worst = worst.max(Some(self.show(path, line, claim, out)?));
            if is_awaited {
                printed(out.flush())?;
            }
            Ok::<(), Failure>(())
        });
        read.map_err(|failure| failure.or_in_file(path))?;
        worst.ok_or_else(|| Failure::in_file(path, Error::Unreadable("the file is empty".into())))
    }

    fn show(
        &self,
        path: &Path,
        line: usize,
        claim: Result<String, Error>,
        out: &mut impl Write,
    ) -> Outcome {
        let file = file_name(path);
        let written = match &claim {
            _ if self.format.json => {
                let limit = if let Err(Error::Limit(limit)) = claim { Some(limit) } else { None };
                let error = claim.as_ref().err().map(Error::to_string);
                write_json(
                    out,
                    &Report {
                        file,
                        line,
                        valid: error.is_none(),
                        claim: claim.as_ref().ok().cloned(),
                        error,
                        limit,
                    },
                )
            }
            Ok(claim) => writeln!(out, "valid: {claim}"),
            Err(Error::Rejected(reason)) => {
                writeln!(out, "rejected: {file}, line {line}: {reason}")
            }
            Err(_) => out.flush(),
        };
        printed(written)?;
        Ok(match claim {
            Ok(_) => Status::Success,
            Err(Error::Rejected(_)) => Status::Refuted,
            Err(error) => Failure::on_line(path, line, error).report(),
        })
    }
}
