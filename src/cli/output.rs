//! Standard output. A reader that goes away is no error, so the exit code still tells the verdict.

use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, StdoutLock, Write};
use std::time::{Duration, Instant};

use anstream::{AutoStream, ColorChoice};
use pegproof::Report;
use serde::Serialize;

use super::advice;
pub use super::outcome::is_standard;
use super::outcome::{Failure, Outcome};
use super::terminal::{Styled, coloured};

pub const BUFFER_BYTES: usize = 64 << 10;
const GRACE: Duration = Duration::from_secs(3);

/// How a result is printed.
#[derive(clap::Args, Clone, Copy)]
#[command(next_help_heading = "Output")]
pub struct Format {
    /// Print JSON, one object a line
    #[arg(long)]
    pub json: bool,
    /// Show long boards and lists in full
    #[arg(long, conflicts_with = "json")]
    pub all: bool,
}

impl Format {
    /// Prints a report as it is made, since its text may not fit in memory.
    pub fn print_text(self, report: &dyn Report) -> Outcome<()> {
        let (stream, style) = (io::stdout(), advice::style().full(self.all));
        if stream.is_terminal() || AutoStream::choice(&stream) != ColorChoice::Never {
            let mut out = Styled::new(anstream::stdout(), &stream);
            printed(
                report.write_text(&mut out, style.verdicts(coloured)).and_then(|()| out.flush()),
            )
        } else {
            print_with(|out| report.write_text(out, style))
        }
    }

    /// The options that were given.
    pub fn given(self) -> impl Iterator<Item = &'static str> {
        [self.json.then_some("--json"), self.all.then_some("--all")].into_iter().flatten()
    }
}

/// Has `write` print, and stops it as soon as the reader has gone. This is for output on
/// which neither the exit code nor a file depends.
pub fn print_with(
    write: impl FnOnce(&mut BufWriter<StdoutLock<'static>>) -> io::Result<()>,
) -> Outcome<()> {
    let mut out = BufWriter::with_capacity(BUFFER_BYTES, io::stdout().lock());
    printed(write(&mut out).and_then(|()| out.flush()))
}

pub fn print_text(text: impl Display) -> Outcome<()> {
    print_with(|out| write!(out, "{text}"))
}

/// What the result of a write to standard output means for the command.
pub fn printed(result: io::Result<()>) -> Outcome<()> {
    match result {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Failure::from(error).or_in_stdout())
        }
        _ => Ok(()),
    }
}

/// Standard output for work that goes on when the reader has gone.
pub fn stdout() -> BufWriter<Forgiving<StdoutLock<'static>>> {
    BufWriter::with_capacity(BUFFER_BYTES, Forgiving::new(io::stdout().lock()))
}

/// Drops what is written once the reader has gone.
pub struct Forgiving<W> {
    stream: W,
    closed_at: Option<Instant>,
}

impl<W> Forgiving<W> {
    pub fn new(stream: W) -> Self {
        Self { stream, closed_at: None }
    }

    /// Whether the reader went away a while ago. Input that has not ended by then may never
    /// end, so work that nobody sees should stop.
    pub fn is_abandoned(&self) -> bool {
        self.closed_at.is_some_and(|time| time.elapsed() > GRACE)
    }

    fn forgive<T>(&mut self, result: io::Result<T>, otherwise: T) -> io::Result<T> {
        match result {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                self.closed_at.get_or_insert_with(Instant::now);
                Ok(otherwise)
            }
            other => other,
        }
    }
}

impl<W: Write> Write for Forgiving<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let result = self.stream.write(bytes);
        self.forgive(result, bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        let result = self.stream.flush();
        self.forgive(result, ())
    }
}

pub fn write_json(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    out.write_all(b"\n")
}
