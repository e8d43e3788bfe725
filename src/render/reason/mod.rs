//! A reason, in text and as a picture. Each kind of argument has a file for either.

pub(super) mod argument;
pub(super) mod playout;
mod playout_picture;
pub(super) mod refutation;
pub(super) mod refutation_picture;
mod shapes;
mod shapes_picture;
mod stretch;
mod weights;

use std::fmt::{self, Write};

use self::playout_picture::draw_playout;
use self::refutation::{MARGIN_LEMMA, write_refutation};
use self::refutation_picture::draw_refutation;
use self::shapes_picture::draw_shapes;
use crate::automata::line;
use crate::certificate::Evidence;
use crate::error::Error;
use crate::puzzle::Puzzle;
use crate::reason::{Ground, Playout, Reason, ReasonKind};
use crate::render::figure::Figure;
use crate::render::text::write_lines;
use crate::render::words::{Detail, counted};

impl fmt::Display for Reason<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let detail = Detail::of(f);
        self.write(f, detail)
    }
}

impl Reason<'_> {
    pub(crate) fn write(&self, out: &mut dyn Write, detail: Detail) -> fmt::Result {
        let (puzzle, evidence) = (&*self.puzzle, self.evidence);
        if let (Detail::Full, Evidence::ClosedSet(set)) = (detail, evidence)
            && !matches!(self.ground, Ground::Playout(_))
            && let Some(listed) = Playout::of(puzzle, set)
        {
            return playout::write(out, puzzle, &listed, detail);
        }
        match &self.ground {
            Ground::Invariants(evidence) => {
                write_refutation(out, puzzle, evidence, self.typed, detail)
            }
            Ground::Playout(found) => playout::write(out, puzzle, found, detail),
            Ground::Shapes(found) => shapes::write(out, puzzle, found, detail),
            Ground::Stretch(cells) => write_lines(out, &stretch::sentences(puzzle, cells, detail)),
            Ground::Computed => {
                write_refutation(out, puzzle, evidence, self.typed, detail)?;
                write_lines(out, &computed_sentences(puzzle, evidence, detail))
            }
        }
    }

    pub(crate) fn draw(&self, figure: &mut Figure) -> Result<(), Error> {
        let puzzle = &*self.puzzle;
        // Weights stop one cell beyond each end, and a paper has to say why that is enough.
        let has_weights = matches!(self.kind(), ReasonKind::Weights | ReasonKind::Cases);
        if has_weights && !puzzle.is_bounded() && figure.is_on_paper() {
            figure.paragraph(MARGIN_LEMMA);
        }
        match &self.ground {
            Ground::Invariants(evidence) => draw_refutation(figure, puzzle, evidence, self.typed),
            Ground::Playout(playout) => draw_playout(figure, puzzle, playout),
            Ground::Shapes(found) => draw_shapes(figure, puzzle, found),
            Ground::Stretch(cells) => {
                stretch::draw(figure, puzzle, cells);
                Ok(())
            }
            Ground::Computed => {
                draw_refutation(figure, puzzle, self.evidence, self.typed)?;
                if !matches!(self.evidence, Evidence::Margin {}) {
                    let command = format!("{0}pegproof verify{0}", figure.quote());
                    figure.paragraph(&format!(
                        "This proof is too long to check by hand; {command} checks its certificate."
                    ));
                }
                Ok(())
            }
        }
    }
}

/// What follows the account of evidence that is too long for a person.
fn computed_sentences(puzzle: &Puzzle, evidence: &Evidence, detail: Detail) -> Vec<String> {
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
        Evidence::ClosedSet(_) => "the long form prints it, the certificate holds it,",
        _ => "the certificate holds it,",
    };
    sentences
        .push(format!("This proof is too long to check by hand; {listed} and verify checks it."));
    sentences
}
