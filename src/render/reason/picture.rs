//! Draws the reason that the text gives.

use super::playout_picture::draw_playout;
use super::refutation::MARGIN_LEMMA;
use super::refutation_picture::draw_refutation;
use super::shapes_picture::draw_shapes;
use super::stretch;
use crate::certificate::Evidence;
use crate::error::Error;
use crate::reason::{Ground, Reason, ReasonKind};
use crate::render::figure::Figure;

impl Reason<'_> {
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
