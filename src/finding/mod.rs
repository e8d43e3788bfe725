//! What the result of every command offers to a program, beside its `Report` for a person.

pub(crate) mod json;

use std::borrow::Cow;
use std::io::{self, Write};

use serde::Serialize;
use serde_json::value::RawValue;

use crate::certificate::Certificate;
use crate::error::Error;
use crate::limits::Limits;
use crate::puzzle::Puzzle;
use crate::reason::Reason;

/// How a question came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// It is answered, and if it asked for a solution, there is one.
    Settled,
    /// There is no solution.
    Refuted,
    /// A limit or the method left something open.
    Open,
}

/// Certificates that may be made only as they are asked for.
pub type Certificates<'a> = Box<dyn Iterator<Item = Result<Cow<'a, Certificate>, Error>> + 'a>;

/// The result of a command. With this and a [`Report`](crate::Report), the command line gives it
/// batches, JSON, pictures, proofs and an exit code.
pub trait Finding: Json {
    /// How the question came out.
    fn standing(&self) -> Standing {
        Standing::Settled
    }

    /// Its line in the text of a batch, with tabs between the columns.
    fn row(&self) -> String {
        String::new()
    }

    /// All that prove it.
    fn proofs(&self, _limits: &Limits) -> Certificates<'_> {
        Box::new(std::iter::empty())
    }

    /// Whether it has anything to draw.
    fn has_evidence(&self) -> bool {
        true
    }

    /// The reason that a batch or the JSON gives only on request.
    fn explanation(&self) -> Option<Reason<'_>> {
        None
    }
}

/// What a front end adds to the JSON of a result.
#[derive(Default, Serialize)]
pub struct Extras<'a> {
    /// The user's own key for the question.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<&'a RawValue>,
    /// The [`Finding::explanation`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<Reason<'a>>,
}

/// A value that is written as lines of JSON. Every struct that serializes is one line.
pub trait Json {
    /// Writes the lines, with these keys too.
    ///
    /// # Errors
    ///
    /// Those of the stream.
    fn write_json(&self, out: &mut dyn Write, extras: &Extras<'_>) -> io::Result<()>;
}

impl<T: Serialize> Json for T {
    fn write_json(&self, out: &mut dyn Write, extras: &Extras<'_>) -> io::Result<()> {
        #[derive(Serialize)]
        struct Extended<'a, T> {
            #[serde(flatten)]
            value: &'a T,
            #[serde(flatten)]
            extras: &'a Extras<'a>,
        }
        // JSON comes a few bytes at a time, which is slow through a trait object.
        let mut out = io::BufWriter::with_capacity(1024, out);
        serde_json::to_writer(&mut out, &Extended { value: self, extras })?;
        out.write_all(b"\n")?;
        out.into_inner().map(drop).map_err(io::IntoInnerError::into_error)
    }
}

/// The usual row of a batch: the result, the board, and for a graph its graph6.
pub(crate) fn row(result: impl std::fmt::Display, puzzle: &Puzzle) -> String {
    match puzzle.graph6() {
        Some(graph) => format!("{result}\t{puzzle}\t{graph}"),
        None => format!("{result}\t{puzzle}"),
    }
}

/// The proofs of a finding that holds its own.
pub(crate) fn held(certificate: Option<&Certificate>) -> Certificates<'_> {
    Box::new(certificate.into_iter().map(|certificate| Ok(Cow::Borrowed(certificate))))
}
