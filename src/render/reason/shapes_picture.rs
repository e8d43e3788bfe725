//! Draws what the shapes say against a line, with the culprit marked on the board.

use super::shapes::{THEOREM, around, heading, list, sentences};
use crate::automata::line::shapes::Culprit;
use crate::error::Error;
use crate::puzzle::Puzzle;
use crate::reason::ByShapes;
use crate::render::drawing::frame::{Frame, INSET};
use crate::render::drawing::start::draw_start_and_goal;
use crate::render::figure::Figure;
use crate::render::text::table::excerpt;
use crate::render::words::Detail;

/// A longer stretch is drawn by its two ends.
const MAX_CELLS: usize = 32;

pub(crate) fn draw_shapes(
    figure: &mut Figure,
    puzzle: &Puzzle,
    found: &ByShapes,
) -> Result<(), Error> {
    figure.paragraph(THEOREM);
    list().for_each(|shape| figure.item(&shape.replacen("  ", ": ", 1)));
    // A figure is read away from the program, so it cites the whole command.
    figure.paragraph("(Any exponent may be 0. `pegproof derive --shapes` prints the proof.)");
    figure.skip(8.0);
    match found {
        ByShapes::Culprit(culprit) => {
            figure.paragraph(&format!("{}:", heading(culprit)));
            draw_culprit(figure, puzzle, culprit);
        }
        ByShapes::WrongFinish(_) => draw_start_and_goal(figure, puzzle)?,
    }
    figure.paragraph(&sentences(found).join(" "));
    Ok(())
}

fn draw_culprit(figure: &mut Figure, puzzle: &Puzzle, culprit: &Culprit) {
    let (typed, shown) = (puzzle.board.typed(), around(puzzle, culprit, Detail::Brief));
    let mut cells: Vec<Option<usize>> = Vec::new();
    cells.extend((shown.start > typed.start).then_some(None));
    cells.extend(excerpt(shown.clone(), MAX_CELLS));
    cells.extend((shown.end < typed.end).then_some(None));
    let frame = Frame::of_cells(puzzle, &cells, 24.0).at((4.0, figure.bottom() + INSET + 2.0));
    frame.coordinates(figure);
    frame.position(figure, &puzzle.start);
    frame.surround(figure, typed.start + culprit.cells.start, typed.start + culprit.cells.end - 1);
    figure.skip(8.0);
}
