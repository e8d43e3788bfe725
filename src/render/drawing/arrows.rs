//! Marks a move on a drawn board: an arrow if a piece travels, and otherwise its cells.

use super::frame::Frame;
use super::layout::distance;
use crate::puzzle::Placement;
use crate::render::figure::{ACCENT, Figure, Point, WHITE, stroke};

/// An arc over more cells than this bows no further.
const MAX_BOWED: f64 = 2.9;

impl Placement {
    /// Whether a piece goes from the first cell to the last. Rules are turned so that none goes back.
    pub(crate) fn travels(&self) -> bool {
        self.rewrite.carries(0, self.cells().len() - 1)
    }
}

impl Frame<'_> {
    /// The move that is about to be made, or to be taken back.
    pub fn mark(&self, figure: &mut Figure, placement: &Placement, is_undone: bool) {
        let (has_arrow, last) = (placement.travels(), placement.cells().len() - 1);
        let centres = placement.cells().iter().map(|&cell| self.centre(cell));
        let Some(mut centres) = centres.collect::<Option<Vec<Point>>>() else { return };
        if is_undone {
            centres.reverse();
        }

        if has_arrow && !self.is_diagram() {
            return self.arc(figure, centres[0], centres[last]);
        }
        for (index, pair) in centres.windows(2).enumerate() {
            let points = self.link(pair[0], pair[1]);
            figure.polyline(&points, stroke(ACCENT, 2.0));
            if let (true, [.., from, tip]) = (has_arrow && index + 1 == last, &points[..]) {
                figure.arrowhead(*from, *tip, 0.5 * self.pitch, ACCENT);
            }
        }
        for &centre in centres.iter().take(if has_arrow { 1 } else { usize::MAX }) {
            figure.circle(centre, 0.44 * self.pitch, stroke(ACCENT, 1.8));
        }
    }

    fn arc(&self, figure: &mut Figure, from: Point, to: Point) {
        let along = (to.0 - from.0, to.1 - from.1);
        let flattening = (MAX_BOWED * self.pitch / distance(from, to)).min(1.0).powi(2);
        let bow = flattening * if along.0 < 0.0 { -0.45 } else { 0.45 };
        let control =
            (from.0 + along.0 / 2.0 + bow * along.1, from.1 + along.1 / 2.0 - bow * along.0);
        let inward = |end: Point| {
            let share = 0.25 * self.pitch / distance(control, end);
            (end.0 + share * (control.0 - end.0), end.1 + share * (control.1 - end.1))
        };
        let pulled =
            |end: Point| ((end.0 + 2.0 * control.0) / 3.0, (end.1 + 2.0 * control.1) / 3.0);
        let arc = [inward(from), pulled(inward(from)), pulled(inward(to)), inward(to)];
        figure.curve(arc, stroke(WHITE, 3.6));
        figure.curve(arc, stroke(ACCENT, 1.8));
        figure.arrowhead(control, to, 0.42 * self.pitch, ACCENT);
    }
}
