//! Remarks on input that was read rightly. What may have been misread is refused instead.

use crate::message::{Message, Setting, say};

pub(super) enum Hint {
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
