//! A reason, in text.

pub(super) mod argument;
mod picture;
pub(super) mod playout;
mod playout_picture;
pub(super) mod refutation;
pub(super) mod refutation_picture;
mod shapes;
mod shapes_picture;
mod stretch;
mod weights;

use std::fmt::{self, Write};

use self::refutation::write_refutation;
use crate::automata::line;
use crate::certificate::Evidence;
use crate::puzzle::Puzzle;
use crate::reason::{Ground, Playout, Reason};
use crate::render::words::{Detail, counted};

impl fmt::Display for Reason<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(f, Detail::of(f))
    }
}

impl Reason<'_> {
    pub(crate) fn write(&self, out: &mut impl Write, detail: Detail) -> fmt::Result {
        let (puzzle, evidence) = (&*self.puzzle, self.evidence);
        if let (Detail::Full, Evidence::ClosedSet(set)) = (detail, evidence)
            && !matches!(self.ground, Ground::Playout(_))
            && let Some(whole) = Playout::of(puzzle, set)
        {
            return playout::write(out, puzzle, &whole, detail);
        }
        match &self.ground {
            Ground::Invariants(evidence) => {
                write_refutation(out, puzzle, evidence, self.typed, detail)
            }
            Ground::Playout(found) => playout::write(out, puzzle, found, detail),
            Ground::Shapes(found) => shapes::write(out, puzzle, found, detail),
            Ground::Stretch(cells) => stretch::sentences(puzzle, cells, detail)
                .iter()
                .try_for_each(|s| writeln!(out, "{s}")),
            Ground::Computed => {
                write_refutation(out, puzzle, evidence, self.typed, detail)?;
                computed_sentences(puzzle, evidence, detail)
                    .iter()
                    .try_for_each(|s| writeln!(out, "{s}"))
            }
        }
    }
}

/// What follows the account of evidence that is too long for a person.
pub(crate) fn computed_sentences(
    puzzle: &Puzzle,
    evidence: &Evidence,
    detail: Detail,
) -> Vec<String> {
    let mut sentences = Vec::new();
    if let (Some(cells), Some(goal)) = (line::hopeless_prefix(puzzle), puzzle.goal_pattern()) {
        sentences.push(format!(
            "No ending can rescue its first {}: nothing that begins with {} reaches a goal that begins with {}.",
            counted(cells, "cell"),
            detail.shorten(&puzzle.to_string()[..cells], 60),
            detail.shorten(&puzzle.pattern_text(&goal)[..cells], 60)
        ));
    }
    let listed = match evidence {
        Evidence::Margin {} => return sentences,
        Evidence::ClosedSet(_) => "--all prints it, --proof saves it,",
        _ => "--proof saves it,",
    };
    sentences
        .push(format!("This proof is too long to check by hand; {listed} and verify checks it."));
    sentences
}
