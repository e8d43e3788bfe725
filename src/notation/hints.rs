//! What is legal, and answered as typed, but probably not what was meant.

use std::fmt;
use std::mem::{Discriminant, discriminant};

use super::ambiguity::Reading;
use super::shape::Shape;
use crate::puzzle::{Game, Lattice};

/// A remark on input that was read as it stands, though its author may have meant otherwise.
/// It displays as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    remark: Remark,
    line: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Remark {
    #[error(
        "these rows form a triangle, but jumps run only along rows and columns; for the third \
         direction choose the triangular lattice"
    )]
    Staircase,
    #[error(
        "jumps run along the diagonal a1, b2, c3, and this board leans the other way; its mirror \
         image has more jumps"
    )]
    Leaning,
    #[error(
        "no two cells of a row are neighbours; in a triangle, put only spaces between the cells"
    )]
    LoneCells,
    #[error(
        "the empty corners are read as holes, into which pegs may jump; if they are no cells, \
         write _ there"
    )]
    EmptyCorners,
    #[error(
        "this board has no hole, since _ is no cell; if it is a hole, set the hole symbol to _"
    )]
    NoHole,
    #[error(
        "red moves right and blue left, so these pegs face away from each other; to exchange the \
         colours, set the red symbol and the blue symbol"
    )]
    FacingAway,
    #[error(
        "a 1 is a cell that is covered already; if the 1s are the cells to cover, set the hole \
         symbol to 1 and the void symbol to 0"
    )]
    MostlyCovered,
    #[error(
        "every line is answered as a board, though some fit as a count of the boards or of their \
         cells; if they are counts, remove them"
    )]
    FitsCounts,
    #[error(
        "the peg, hole and void symbols do nothing here, since this board is not drawn in symbols"
    )]
    IdleSymbols,
    #[error(
        "asking for a bounded strip does nothing here, since only a line of peg solitaire can be unbounded"
    )]
    IdleBounded,
    #[error("the vacancy at {0} does nothing, since that cell is a hole already")]
    IdleVacate(String),
    #[error(
        "{0} is read as a size, so this is a full board; vacate a cell, or for a drawing under \
         its size put the rows on the lines below"
    )]
    FullRectangle(String),
    #[error(
        "the first line of the edge list is read as part of the graph; if it is a heading, remove it"
    )]
    MayBeHeading,
    #[error("{0} and {0}.0 are read as two vertices; if they are one, write them alike")]
    TwoSpellings(String),
    #[error("a position lists the vertices in this order: {0}")]
    VertexOrder(String),
    #[error(
        "these rules have no hole, since {0} is read as a kind of piece; if it is the hole, write 0 \
         for it in the rules and the board"
    )]
    NoHoleInRules(char),
}

impl Hint {
    /// Whether it says that the board is full, which is no slip in a [`survey`](crate::survey()).
    pub fn is_about_a_full_board(&self) -> bool {
        matches!(self.remark, Remark::FullRectangle(_))
    }

    /// Whether it is about a setting that had no effect, and not about the board.
    pub fn is_idle_option(&self) -> bool {
        self.remark.is_idle_option()
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        self.remark.fmt(f)
    }
}

impl Remark {
    pub fn is_idle_option(&self) -> bool {
        matches!(self, Self::IdleSymbols | Self::IdleBounded | Self::IdleVacate(_))
    }
}

/// The hints on one file, each kind once.
#[derive(Default)]
pub(super) struct Hints {
    given: Vec<Discriminant<Remark>>,
    fresh: Vec<Hint>,
    /// Takes each hint as it comes, in place of `fresh`.
    listener: Option<Box<dyn FnMut(Hint) + Send>>,
}

impl Hints {
    pub fn of(remarks: impl IntoIterator<Item = Remark>) -> Self {
        let mut hints = Self::default();
        hints.add(remarks, None);
        hints
    }

    pub fn add(&mut self, remarks: impl IntoIterator<Item = Remark>, line: Option<usize>) {
        for remark in remarks {
            if !self.given.contains(&discriminant(&remark)) {
                self.given.push(discriminant(&remark));
                self.fresh.push(Hint { remark, line });
            }
        }
        if let Some(listener) = &mut self.listener {
            self.fresh.drain(..).for_each(listener);
        }
    }

    pub fn pass_to(&mut self, listener: Box<dyn FnMut(Hint) + Send>) {
        self.fresh.drain(..).for_each(self.listener.insert(listener));
    }

    pub fn take(&mut self) -> Vec<Hint> {
        std::mem::take(&mut self.fresh)
    }
}

impl Reading<'_> {
    pub fn remark(&self) -> Option<Remark> {
        let (setup, canonical) = (self.setup, self.canonical);
        if setup.game.is_swap() {
            let faces_away = canonical.rfind('B').zip(canonical.find('R'));
            return faces_away.filter(|(blue, red)| blue < red).map(|_| Remark::FacingAway);
        }
        let shape = Shape::of(canonical);
        let count = |symbol: u8| shape.count(|found| found == symbol);
        let is_guessed = setup.given.is_open() && setup.given.void.is_none();
        let is_start = setup.vacate.is_empty() && setup.start.is_none();
        if setup.game == Game::Domino {
            let is_covered = is_guessed && is_start && count(b'1') >= count(b'0');
            return is_covered.then_some(Remark::MostlyCovered);
        }
        if shape.height() == 1 {
            None
        } else if setup.lattice.is_none() && shape.is_staircase() {
            Some(Remark::Staircase)
        } else if shape.height() >= 3 && shape.has_only_lone_cells() {
            Some(Remark::LoneCells)
        } else if self.lattice == Lattice::Triangular && shape.leans_the_other_way() {
            (!self.drawing.is_staggered()).then_some(Remark::Leaning)
        } else if is_guessed
            && (shape.padding(self.lattice).is_some() || shape.is_inside_out(self.lattice))
        {
            Some(Remark::EmptyCorners)
        } else {
            let has_no_hole = is_guessed && is_start && count(b'0') == 0;
            (has_no_hole && self.text.contains('_') && shape.has_gap_inside())
                .then_some(Remark::NoHole)
        }
    }
}
