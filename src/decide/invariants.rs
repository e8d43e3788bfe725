//! The labelings of a board, and the class of its start.

use serde::Serialize;

use super::require_room_for_evidence;
use crate::certificate::Labeling;
use crate::error::Error;
use crate::finding::{Finding, row};
use crate::invariant::labelings;
use crate::limits::Limits;
use crate::puzzle::{MAX_GRID_CELLS, Puzzle};

/// A complete set of the labelings that no move changes.
///
/// It displays as an explanation, in full with `{:#}`, and serializes as
/// `pegproof invariants --json` prints.
#[derive(Clone, Debug, Serialize)]
pub struct Invariants {
    #[serde(skip)]
    pub(crate) puzzle: Puzzle,
    board: String,
    group: String,
    class: Vec<i64>,
    labelings: Vec<Labels>,
}

/// One labeling, and the start's sum under it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Labels {
    #[serde(flatten)]
    pub(crate) labeling: Labeling,
    value: i64,
}

/// Finds labelings from which all others follow, by the Smith form of the move vectors.
///
/// ```
/// let found = pegproof::invariants(&"1101".parse()?)?;
/// assert_eq!(found.group(), "Z/2 x Z/2");
/// assert!(found.labelings().iter().all(|labeling| labeling.period() == Some(3)));
/// # Ok::<(), pegproof::Error>(())
/// ```
///
/// # Errors
///
/// [`Error::TooLarge`] for a line of more than 2 * 10^7 cells, or if the labelings are too
/// large to write down, and [`Error::Limit`].
pub fn invariants(puzzle: &Puzzle) -> Result<Invariants, Error> {
    invariants_within(puzzle, &Limits::new())
}

/// As [`invariants()`], within other limits than the default.
///
/// # Errors
///
/// As for [`invariants()`].
pub fn invariants_within(puzzle: &Puzzle, limits: &Limits) -> Result<Invariants, Error> {
    require_room_for_evidence(puzzle, Default::default())?;
    let valued =
        |labeling: Labeling| Labels { value: labeling.value(puzzle, &puzzle.start), labeling };
    let found = labelings(puzzle, &limits.start())?;
    if !found.is_complete {
        return Err(Error::too_large(format!(
            "the labelings of this board cannot all be listed: their labels outgrow 32 bits, or it \
             has over {MAX_GRID_CELLS} cells and they do not repeat; try a shorter board"
        )));
    }
    let labelings: Vec<Labels> = found.list.into_iter().map(valued).collect();
    let factor =
        |labels: &Labels| labels.modulus().map_or("Z".into(), |order| format!("Z/{order}"));
    let factors: Vec<String> = labelings.iter().map(factor).collect();
    Ok(Invariants {
        puzzle: puzzle.clone(),
        board: puzzle.to_string(),
        group: if factors.is_empty() { "0".into() } else { factors.join(" x ") },
        class: labelings.iter().map(Labels::value).collect(),
        labelings,
    })
}

impl Invariants {
    /// The group of positions modulo moves, with one cyclic factor for each labeling.
    pub fn group(&self) -> &str {
        &self.group
    }

    /// The start's element of that group. No move changes it.
    pub fn class(&self) -> &[i64] {
        &self.class
    }

    /// The labelings.
    pub fn labelings(&self) -> &[Labels] {
        &self.labelings
    }
}

impl Finding for Invariants {
    fn row(&self) -> String {
        row(format!("{:?}", self.class), &self.puzzle)
    }
}

impl Labels {
    /// One label for each cell in reading order, or for each cell of one period. The
    /// swap puzzle has two for each cell: red, then blue.
    pub fn labels(&self) -> &[i32] {
        &self.labeling.labels
    }

    /// `None` if sums are taken in the integers.
    pub fn modulus(&self) -> Option<u32> {
        self.labeling.modulus
    }

    /// On a line, the number of cells after which the labels repeat, from cell 0.
    pub fn period(&self) -> Option<u32> {
        self.labeling.period
    }

    /// The sum over the pegs of the start.
    pub fn value(&self) -> i64 {
        self.value
    }
}
