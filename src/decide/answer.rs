//! What `check` found.

use std::borrow::Cow;
use std::fmt;

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use super::schedule::readable;
use super::survey::Pairs;
use super::{Method, Trial};
use crate::certificate::Certificate;
use crate::json::{JsonCell, JsonMove, JsonMoves};
use crate::limits::Limit;
use crate::puzzle::{Cell, Move, Puzzle};
use crate::reason::{Ground, Reason, Wanted};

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
    pub(crate) fn of(is_solvable: bool) -> Self {
        if is_solvable { Self::Solvable } else { Self::Unsolvable }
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

/// A verdict with its evidence.
///
/// It displays as an explanation for a person. Long boards and lists are shortened,
/// unless the alternate form `{:#}` is used. It serializes as `pegproof check --json` prints.
#[derive(Clone, Debug)]
pub struct Answer {
    pub(crate) puzzle: Puzzle,
    pub(super) method: Method,
    pub(super) certificate: Option<Certificate>,
    pub(super) finishes: Option<Vec<Cell>>,
    /// The verdict of each finish, where those had to be settled one by one.
    pub(super) each_finish: Option<Box<Pairs>>,
    pub(super) limit: Option<Limit>,
    /// The methods that proved nothing, in order.
    pub(crate) tried: Vec<Method>,
    /// Whether the method was left to the program, and so the reason is too.
    pub(crate) is_free: bool,
    /// Whether the reason does without a search for weights.
    pub(super) is_hurried: bool,
    pub(crate) asks_finishes: bool,
    pub(crate) trial: Option<Trial>,
}

impl Answer {
    /// The puzzle that was asked.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The verdict.
    pub fn verdict(&self) -> Verdict {
        match (&self.certificate, self.moves()) {
            (None, _) => Verdict::Unknown,
            (Some(_), Some(_)) => Verdict::Solvable,
            (Some(_), None) => Verdict::Unsolvable,
        }
    }

    /// The method that was asked for or, if that was [`Method::Auto`], the one that decided.
    /// The [`reason`](Self::reason) may be another argument, which is easier to read.
    pub fn method(&self) -> Method {
        self.method
    }

    /// The proof, which has already been verified. `None` if the verdict is unknown.
    pub fn certificate(&self) -> Option<&Certificate> {
        self.certificate.as_ref()
    }

    /// If the puzzle is unsolvable: the shortest reason that a person can check. It is worked
    /// out on each call. Where a method was asked for, the reason keeps to that method's evidence.
    pub fn reason(&self) -> Option<Reason<'_>> {
        let evidence = &self.certificate.as_ref().filter(|_| self.moves().is_none())?.evidence;
        // Labelings have been tried already.
        let invariants = |wanted| {
            (wanted != Wanted::Labelings && !self.is_hurried)
                .then(|| readable(&self.puzzle, wanted))?
        };
        let ground = match self.is_free {
            true => Ground::easiest(&self.puzzle, evidence, invariants),
            false => Ground::following(&self.puzzle, evidence),
        };
        let typed = self.trial.as_ref().map_or(&[][..], |trial| &trial.typed);
        Some(Reason { puzzle: Cow::Borrowed(&self.puzzle), evidence, ground, typed })
    }

    /// A solution, if the puzzle is solvable.
    pub fn moves(&self) -> Option<&[Move]> {
        self.certificate.as_ref()?.evidence.moves()
    }

    /// Every cell on which the start can leave a single piece, whatever the goal was. A decided
    /// peg line has them, and any other board after [`Options::finishes`](crate::Options::finishes),
    /// unless a limit left [some unknown](Self::unknown_finishes).
    pub fn finishes(&self) -> Option<&[Cell]> {
        self.finishes.as_deref()
    }

    /// The limit that left the verdict or a finish unknown, if one did.
    pub fn limit(&self) -> Option<Limit> {
        self.limit
    }

    /// A move that breaks your own [`Invariant`](crate::Invariant), if there is one.
    pub fn broken_by(&self) -> Option<Move> {
        self.trial.as_ref()?.broken_by
    }

    /// The finishing cells that your own [`Invariant`](crate::Invariant) rules out, if it holds.
    pub fn ruled_out(&self) -> Option<&[Cell]> {
        self.trial
            .as_ref()
            .filter(|trial| trial.broken_by.is_none())
            .map(|trial| &trial.ruled_out[..])
    }
}

impl Serialize for Answer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let puzzle = &self.puzzle;
        let named = |cells: &[Cell]| -> Vec<JsonCell<'_>> {
            cells.iter().map(|&cell| JsonCell(puzzle, cell)).collect()
        };
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("board", &puzzle.to_string())?;
        map.serialize_entry("verdict", &self.verdict())?;
        map.serialize_entry("method", &self.method)?;
        if let Some(moves) = self.moves() {
            JsonMoves(puzzle, moves).add_to(&mut map, "moves")?;
        }
        if let Some(finishes) = self.finishes() {
            map.serialize_entry("finishes", &named(finishes))?;
        } else if self.each_finish.is_some() {
            map.serialize_entry("known_finishes", &named(&self.known_finishes()))?;
            map.serialize_entry("unknown_finishes", &named(&self.unknown_finishes()))?;
        }
        if let Some(name) = self.broken_by() {
            map.serialize_entry("broken_by", &JsonMove(puzzle, name))?;
            name.rule().map_or(Ok(()), |rule| map.serialize_entry("rule", &rule))?;
        }
        if let Some(cells) = self.ruled_out() {
            map.serialize_entry("ruled_out", &named(cells))?;
        }
        if self.certificate.is_none() && self.trial.is_none() {
            map.serialize_entry("tried", &self.tried)?;
        }
        if let Some(limit) = self.limit {
            map.serialize_entry("limit", &limit)?;
        }
        map.end()
    }
}
