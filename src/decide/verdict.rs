//! The three ways in which a question about one board comes out.

use std::fmt;

use serde::Serialize;

use crate::finding::{Standing, row};
use crate::puzzle::Puzzle;

/// Whether the goal can be reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// It can.
    Solvable,
    /// It cannot.
    Unsolvable,
    /// The method proved nothing, or reached a limit.
    Unknown,
}

impl Verdict {
    /// The [`Finding::row`](crate::Finding::row) of a puzzle that has this verdict.
    pub fn row(self, puzzle: &Puzzle) -> String {
        row(self, puzzle)
    }

    pub(crate) fn of(is_solvable: bool) -> Self {
        if is_solvable { Self::Solvable } else { Self::Unsolvable }
    }
}

impl From<Verdict> for Standing {
    fn from(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Solvable => Self::Settled,
            Verdict::Unsolvable => Self::Refuted,
            Verdict::Unknown => Self::Open,
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Solvable => "solvable",
            Self::Unsolvable => "unsolvable",
            Self::Unknown => "unknown",
        })
    }
}
