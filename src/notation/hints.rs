//! Remarks on input that was read rightly. What may have been misread is refused instead.

use std::fmt;
use std::mem::{Discriminant, discriminant};

use crate::message::{Message, Setting, say};

/// A remark on input whose meaning is not in doubt. It displays as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    /// Every line of a batch is a board in pegproof's own notation, yet some would fit as counts.
    FitsCounts,
    /// Symbols are named for a board that is not drawn in symbols.
    IdleSymbols,
    /// A strip is asked for where nothing could be unbounded.
    IdleBounded,
    /// The cell to vacate is the board's vacancy already.
    IdleVacate(String),
}

impl Hint {
    /// Whether it is about a setting that had no effect, and not about the board.
    pub fn is_idle_option(&self) -> bool {
        *self != Self::FitsCounts
    }

    /// What it displays as, for a front end that has its own names for settings.
    pub fn message(&self) -> Message {
        use Setting::{Bounded, Hole, Peg, Vacate, Void};
        match self {
            Self::FitsCounts => say![
                "every line is answered as a board, though some fit as a count of the boards or \
                 of their cells; if they are counts, remove them"
            ],
            Self::IdleSymbols => {
                let rest = " do nothing here, since this board is not drawn in symbols";
                say![Peg, ", ", Hole, " and ", Void, rest]
            }
            Self::IdleBounded => say![
                "asking for ",
                Bounded,
                " does nothing here, since only a line of peg solitaire can be unbounded"
            ],
            Self::IdleVacate(cell) => {
                say![Vacate, format!(" does nothing at {cell}, since that cell is a hole already")]
            }
        }
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}

/// The hints on one file, each kind once.
#[derive(Default)]
pub(super) struct Hints {
    given: Vec<Discriminant<Hint>>,
    fresh: Vec<Hint>,
}

impl Hints {
    pub fn of(hints: impl IntoIterator<Item = Hint>) -> Self {
        let mut all = Self::default();
        all.add(hints);
        all
    }

    pub fn add(&mut self, hints: impl IntoIterator<Item = Hint>) {
        for hint in hints {
            if !self.given.contains(&discriminant(&hint)) {
                self.given.push(discriminant(&hint));
                self.fresh.push(hint);
            }
        }
    }

    pub fn take(&mut self) -> Vec<Hint> {
        std::mem::take(&mut self.fresh)
    }
}
