//! How many unsolvable lines each method refutes.

use std::collections::{BTreeMap, HashMap};
use std::sync::atomic::{AtomicU64, Ordering};

use rayon::prelude::*;
use serde::Serialize;

use super::schedule::{Schedule, readable};
use super::{Method, certify};
use crate::automata::line;
use crate::certificate::Claim;
use crate::error::Error;
use crate::finding::json::serialize_by_json;
use crate::finding::{Extras, Finding, Json};
use crate::limits::{Budget, Limits};
use crate::puzzle::{Lattice, Puzzle, Rules, read_position};
use crate::reason::{Ground, ReasonKind};

const MAX_CELLS: usize = 20;
/// Its text, and its outcome in a table.
const BYTES_PER_LINE: usize = 128;

/// From the weakest to the strongest, each with the methods that it contains.
const METHODS: [(Method, &[usize]); 6] = [
    (Method::Parity, &[]),
    (Method::Labeling, &[0]),
    (Method::Weights, &[]),
    (Method::Invariants, &[1, 2]),
    (Method::Integer, &[3]),
    (Method::Automaton, &[]),
];

/// The reasons that a line can get.
const REASONS: [ReasonKind; 4] =
    [ReasonKind::Labeling, ReasonKind::Weights, ReasonKind::Playout, ReasonKind::Shapes];

/// Which methods refute a line, and the reason that `check` gives.
#[derive(Clone, Copy)]
struct Refutations {
    by: [bool; METHODS.len()],
    reason: ReasonKind,
}

/// For each length, how many lines each method refutes. It displays as a table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Census {
    pub(crate) bounded: bool,
    rows: Vec<CensusRow>,
}

/// The lines of one length. It serializes as a line of `pegproof census --json`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CensusRow {
    cells: usize,
    solvable: u64,
    unsolvable: u64,
    scores: [Score; METHODS.len()],
    reasons: [u64; REASONS.len()],
}

/// How one method does on the unsolvable lines of one length.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Score {
    refuted: u64,
    /// The first that it does not refute.
    escape: Option<String>,
}

/// Runs every method on every line of up to `cells` cells, to one peg anywhere, and verifies
/// each refutation. Bounded lines are all strips with a peg. Unbounded lines are taken
/// modulo translation, so they begin and end with a peg.
///
/// ```
/// use pegproof::{Limits, Method, census};
/// let table = census(4, true, &Limits::new())?;
/// assert_eq!(table.rows()[3].unsolvable(), 6);
/// assert_eq!(table.rows()[3].refuted(Method::Labeling), Some(3));
/// # Ok::<(), pegproof::Error>(())
/// ```
///
/// # Errors
///
/// [`Error::Invalid`] for no cells, [`Error::TooLarge`] for more than 20, and [`Error::Limit`].
pub fn census(cells: usize, bounded: bool, limits: &Limits) -> Result<Census, Error> {
    match cells {
        0 => return Err(Error::Invalid("a census needs at least 1 cell".into())),
        1..=MAX_CELLS => {}
        _ => return Err(Error::too_large(format!("a census goes up to {MAX_CELLS} cells"))),
    }
    let lines = |length: usize| {
        let is_trimmed = move |pegs: &u32| pegs & 1 == 1 && pegs >> (length - 1) == 1;
        (1..1u32 << length).filter(move |pegs| bounded || is_trimmed(pegs))
    };
    let total = (1..=cells).map(|length| lines(length).count() as u64).sum();
    // The provers' own reports would drown the census's.
    let (budget, quiet) = (limits.start(), limits.clone().on_progress(|_| {}).start());
    let done = AtomicU64::new(0);
    let row = |length: usize| -> Result<CensusRow, Error> {
        budget.check_overhead(lines(length).count() * BYTES_PER_LINE)?;
        let boards: Vec<String> = lines(length).map(|pegs| format!("{pegs:0length$b}")).collect();
        // A line and its reflection fare alike, so only the first of the two is run.
        let first = |board: &String| board.clone().min(board.chars().rev().collect());
        let outcomes = boards.par_iter().filter_map(|board| {
            budget.report("boards", done.fetch_add(1, Ordering::Relaxed), Some(total));
            (first(board) == *board).then(|| Ok((board, refutations(board, bounded, &quiet)?)))
        });
        let outcomes: HashMap<&String, _> = outcomes.collect::<Result<_, Error>>()?;
        let refuted = |board| Some((board, outcomes[&first(board)]?));
        Ok(CensusRow::new(length, boards.len(), &Vec::from_iter(boards.iter().filter_map(refuted))))
    };
    Ok(Census { bounded, rows: (1..=cells).map(row).collect::<Result<_, _>>()? })
}

/// `None` if the line is solvable.
fn refutations(board: &str, bounded: bool, budget: &Budget) -> Result<Option<Refutations>, Error> {
    budget.check_time()?;
    let (board, start) =
        read_position(board, &Rules::peg(), bounded, Lattice::Square).map_err(Error::Internal)?;
    let puzzle = Puzzle::new(Rules::peg(), board, start).map_err(Error::Internal)?;
    if line::is_solvable(&puzzle) {
        return Ok(None);
    }
    let mut refuted = [false; METHODS.len()];
    for (index, (method, contained)) in METHODS.into_iter().enumerate() {
        refuted[index] = contained.iter().any(|&weaker| refuted[weaker]) || {
            let found = Schedule::new(&puzzle, budget).run(method)?;
            found.map(|found| certify(Claim::unsolvable(&puzzle), found.1)).transpose()?.is_some()
        };
    }
    // Weights are looked for only where some exist.
    let has_weights =
        METHODS.iter().zip(refuted).any(|(listed, by)| by && listed.0 == Method::Weights);
    let found = Schedule::new(&puzzle, budget).run(Method::Auto)?;
    let invariants = |wanted| has_weights.then(|| readable(&puzzle, wanted))?;
    let reason = found.map_or(ReasonKind::Computed, |found| {
        Ground::easiest(&puzzle, &found.1, invariants).kind()
    });
    Ok(Some(Refutations { by: refuted, reason }))
}

impl Census {
    /// The methods that are counted.
    pub fn methods(&self) -> impl Iterator<Item = Method> + use<> {
        METHODS.into_iter().map(|listed| listed.0)
    }

    /// The kinds of reason that are counted.
    pub fn reasons(&self) -> impl Iterator<Item = ReasonKind> + use<> {
        REASONS.into_iter()
    }

    /// One row for each length, from 1.
    pub fn rows(&self) -> &[CensusRow] {
        &self.rows
    }
}

impl CensusRow {
    fn new(cells: usize, boards: usize, unsolvable: &[(&String, Refutations)]) -> Self {
        let score = |method: usize| {
            let mut escapes = unsolvable.iter().filter(|(_, found)| !found.by[method]);
            let refuted = (unsolvable.len() - escapes.clone().count()) as u64;
            Score { refuted, escape: escapes.next().map(|(board, _)| board.to_string()) }
        };
        let explained =
            |kind| unsolvable.iter().filter(|(_, found)| found.reason == kind).count() as u64;
        Self {
            cells,
            solvable: (boards - unsolvable.len()) as u64,
            unsolvable: unsolvable.len() as u64,
            scores: std::array::from_fn(score),
            reasons: REASONS.map(explained),
        }
    }

    /// The length of the lines.
    pub fn cells(&self) -> usize {
        self.cells
    }

    /// How many are solvable.
    pub fn solvable(&self) -> u64 {
        self.solvable
    }

    /// How many are not.
    pub fn unsolvable(&self) -> u64 {
        self.unsolvable
    }

    /// How many the method refutes, or `None` if it is not counted.
    pub fn refuted(&self, method: Method) -> Option<u64> {
        self.score(method).map(|score| score.refuted)
    }

    /// The first unsolvable line, in the order of their text, that the method does not refute.
    pub fn escape(&self, method: Method) -> Option<&str> {
        self.score(method)?.escape.as_deref()
    }

    /// How many get this kind of reason from [`check`](crate::check()).
    pub fn explained(&self, kind: ReasonKind) -> u64 {
        REASONS.iter().position(|&listed| listed == kind).map_or(0, |index| self.reasons[index])
    }

    fn score(&self, method: Method) -> Option<&Score> {
        METHODS.iter().position(|listed| listed.0 == method).map(|index| &self.scores[index])
    }
}

#[derive(Serialize)]
struct RowJson<'a> {
    cells: usize,
    solvable: u64,
    unsolvable: u64,
    #[serde(flatten)]
    refuted: BTreeMap<&'static str, u64>,
    escapes: BTreeMap<&'static str, Option<&'a str>>,
    reasons: BTreeMap<String, u64>,
}

serialize_by_json!(CensusRow);

impl CensusRow {
    fn json(&self) -> RowJson<'_> {
        let scores = || METHODS.iter().map(|method| method.0.name()).zip(&self.scores);
        RowJson {
            cells: self.cells,
            solvable: self.solvable,
            unsolvable: self.unsolvable,
            refuted: scores().map(|(name, score)| (name, score.refuted)).collect(),
            escapes: scores().map(|(name, score)| (name, score.escape.as_deref())).collect(),
            reasons: REASONS.iter().map(ToString::to_string).zip(self.reasons).collect(),
        }
    }
}

impl Json for Census {
    fn write_json(&self, out: &mut dyn std::io::Write, extras: &Extras<'_>) -> std::io::Result<()> {
        self.rows.iter().try_for_each(|row| row.write_json(out, extras))
    }
}

impl Finding for Census {}
