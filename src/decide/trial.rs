//! Tries an invariant that the user has thought of.

use num_rational::BigRational;
use num_traits::Zero;

use crate::certificate::{Evidence, Labeling, Weights};
use crate::error::Error;
use crate::invariant;
use crate::limits::{Budget, Watcher};
use crate::notation::Written;
use crate::puzzle::{Cell, Goal, Move, Place, Puzzle};
use crate::verify::{Flaw, Goals, rule_out_observed};

/// Your own labeling or weight function, for [`Options::invariant`](crate::Options::invariant).
///
/// Numbers go with the cells in reading order. The swap puzzle takes two for each
/// cell: one for a red peg, then one for a blue.
///
/// ```
/// use pegproof::{Cell, Invariant, Options, Setup, check};
///
/// let options = Options::new().invariant(Invariant::labels([1, 1, 0], Some(2))?);
/// let answer = check(&Setup::new().bounded(true).read("1111")?, &options)?;
/// assert_eq!(answer.ruled_out(), Some(&[Cell::Line(2)][..]));
/// # Ok::<(), pegproof::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invariant(Numbers);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Numbers {
    Labels(Written<i32>, Option<u32>),
    Weights(Written<Weight>),
}

/// Weights are equal if their values are, however they were typed.
#[derive(Clone, Debug, Eq)]
struct Weight {
    value: BigRational,
    typed: String,
}

impl Weight {
    fn read(text: &str) -> Result<Self, &'static str> {
        read_number(text).map(|value| Self { value, typed: text.into() })
    }
}

impl PartialEq for Weight {
    fn eq(&self, other: &Self) -> bool {
        self.value == other.value
    }
}

impl Invariant {
    /// Labels modulo `modulus`, or in the integers. On a line they start at cell 0 and repeat.
    ///
    /// # Errors
    ///
    /// [`Error::Invalid`] if there are no labels, or the modulus is below 2.
    pub fn labels(
        labels: impl IntoIterator<Item = i32>,
        modulus: Option<u32>,
    ) -> Result<Self, Error> {
        Self::of_labels(Written::list(labels.into_iter().collect()), modulus)
    }

    /// Labels from text: a list, or a drawing as for [`read_weights`](Self::read_weights).
    ///
    /// # Errors
    ///
    /// As for [`labels`](Self::labels), and [`Error::Invalid`] if one is not a whole number.
    pub fn read_labels(text: &str, modulus: Option<u32>) -> Result<Self, Error> {
        let label = |text: &str| text.parse().map_err(|_| "is not a whole number of 32 bits");
        Self::of_labels(Written::read(text, "label", label)?, modulus)
    }

    fn of_labels(labels: Written<i32>, modulus: Option<u32>) -> Result<Self, Error> {
        match modulus {
            Some(modulus @ 0..2) => Err(Error::invalid(format!(
                "the modulus is {modulus}, but must be at least 2; leave it out for sums in the integers"
            ))),
            _ if labels.is_empty() => Err(Error::Invalid("the list of labels is empty".into())),
            _ => Ok(Self(Numbers::Labels(labels, modulus))),
        }
    }

    /// Weights such as `5`, `-1/3` or `0.25`, one for each cell.
    ///
    /// On the unbounded line, the cell beyond each end needs a weight too. Give two more
    /// weights than there are cells, or they get the largest that the jumps allow.
    ///
    /// # Errors
    ///
    /// [`Error::Invalid`] if one is not a number, or has a zero denominator.
    pub fn weights(weights: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Self, Error> {
        Ok(Self(Numbers::Weights(Written::read_list(weights, "weight", Weight::read)?)))
    }

    /// Weights from text: a list with commas or spaces, or a drawing for a drawn board.
    ///
    /// The rows of a drawing end at `;`, `/` or a new line, or are nested lists. Where the board
    /// has no cell, a row has nothing, or `_`, `.` or `#`, or 0 if every row is full.
    /// [`check`](crate::check) names the row of a drawing that does not fit the board.
    ///
    /// ```
    /// use pegproof::Invariant;
    ///
    /// let cross = Invariant::read_weights("_ 1/2 _; 1 1 2; _ 1/2 _")?;
    /// # Ok::<(), pegproof::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`weights`](Self::weights).
    pub fn read_weights(text: &str) -> Result<Self, Error> {
        Ok(Self(Numbers::Weights(Written::read(text, "weight", Weight::read)?)))
    }

    /// The evidence, and the weights as they were typed.
    fn on(&self, puzzle: &Puzzle) -> Result<(Evidence, Vec<String>), Error> {
        let (places, kinds) = (puzzle.places(), puzzle.kinds());
        let wrong_length = |what: &str, found: usize| {
            let needed = match puzzle.board.margin() {
                _ if kinds > 1 && puzzle.cells() == 1 => format!("{kinds} for its one cell"),
                _ if kinds > 1 => format!("{kinds} for each of its {} cells", puzzle.cells()),
                1 if puzzle.cells() > 1 => {
                    format!("{}, or {places} with the cell beyond each end", puzzle.cells())
                }
                _ => places.to_string(),
            };
            let given = match found {
                1 => format!("there is 1 {what}"),
                _ => format!("there are {found} {what}s"),
            };
            Err(Error::invalid(format!("{given}, but the board needs {needed}")))
        };
        match &self.0 {
            Numbers::Labels(labels, modulus) => {
                let labels = labels.on(&puzzle.board, "label", |&label| label == 0)?;
                let period = puzzle.is_line().then_some((labels.len() / kinds) as u32);
                if labels.len() != period.map_or(places, |period| period as usize * kinds) {
                    return wrong_length("label", labels.len());
                }
                Ok((Evidence::Labeling(Labeling { modulus: *modulus, period, labels }), Vec::new()))
            }
            Numbers::Weights(given) => {
                let given = given.on(&puzzle.board, "weight", |weight| weight.value.is_zero())?;
                let (given, typed): (Vec<_>, Vec<_>) =
                    given.into_iter().map(|weight| (weight.value, weight.typed)).unzip();
                let weights = match (&given[..], &given[..]) {
                    _ if given.len() == places => given.clone(),
                    ([a, b, ..], [.., y, z])
                        if !puzzle.is_bounded() && given.len() == puzzle.cells() =>
                    {
                        [&[a + b], &given[..], &[y + z]].concat()
                    }
                    _ => return wrong_length("weight", given.len()),
                };
                let weights = weights.iter().map(ToString::to_string).collect();
                Ok((Evidence::Weights(Weights { weights }), typed))
            }
        }
    }
}

fn read_number(text: &str) -> Result<BigRational, &'static str> {
    let (top, bottom) = match (text.split_once('/'), text.split_once('.')) {
        (Some((top, bottom)), _) => (top.to_owned(), bottom.to_owned()),
        (_, Some((whole, part))) => {
            (format!("{whole}{part}"), format!("1{}", "0".repeat(part.len())))
        }
        _ => (text.to_owned(), "1".to_owned()),
    };
    let is_plain = !text.contains('_') && !text.contains(".-") && !text.contains(".+");
    match (top.parse(), bottom.parse::<num_bigint::BigInt>()) {
        (Ok(_), Ok(bottom)) if bottom.is_zero() => Err("has a zero denominator"),
        (Ok(top), Ok(bottom)) if is_plain => Ok(BigRational::new(top, bottom)),
        _ => Err("is not a number such as 5, -1/3 or 0.25"),
    }
}

/// What came of trying an invariant.
#[derive(Clone, Debug)]
pub(crate) struct Trial {
    pub evidence: Evidence,
    /// The weights as they were typed, without any that were added for the margin.
    pub typed: Vec<String>,
    pub broken_by: Option<Move>,
    /// The finishing cells that it rules out, whatever the goal.
    pub ruled_out: Vec<Cell>,
    rules_out_goal: bool,
}

impl Trial {
    pub(super) fn run(
        puzzle: &Puzzle,
        invariant: &Invariant,
        budget: &Budget,
    ) -> Result<Self, Error> {
        // The goals, and two lists of every place.
        budget.check_overhead(3 * puzzle.places() * size_of::<Place>())?;
        let watcher = Watcher::of_time(budget);
        let (evidence, typed) = invariant.on(puzzle)?;
        let mut goals = Goals::of(puzzle);
        let broken_by = match rule_out_observed(puzzle, &evidence, &mut goals, &watcher) {
            Ok(()) => None,
            Err(Flaw::LabelsChange(name) | Flaw::WeightsRise(name)) => Some(name),
            Err(other) => {
                return Err(other
                    .limit()
                    .map_or_else(|| Error::invalid(other.to_string()), Error::Limit));
            }
        };
        let mut ruled_out = Vec::new();
        let every_cell = Goals::Finishes((0..puzzle.places()).map(Place).collect());
        let mut open = every_cell.clone();
        if !matches!(puzzle.goal, Goal::Pattern(_))
            && invariant::strike(puzzle, &evidence, &mut open, budget)?
        {
            let struck = puzzle.cells_within(&every_cell.finishes_not_in(&open));
            ruled_out.extend(struck.into_iter().map(|index| puzzle.board.cell(index)));
        }
        Ok(Self {
            evidence,
            typed,
            broken_by,
            ruled_out,
            rules_out_goal: broken_by.is_none() && goals.is_empty(),
        })
    }

    pub(super) fn refutation(&self, puzzle: &Puzzle) -> Option<Evidence> {
        let evidence =
            if puzzle.finish_is_beyond_margin() { &Evidence::Margin {} } else { &self.evidence };
        self.rules_out_goal.then(|| evidence.clone())
    }
}
