//! Draws a puzzle's start and its goal, and places the boards that go beside them.

use super::frame::{Frame, INSET};
use crate::error::Error;
use crate::puzzle::Puzzle;
use crate::render::figure::{Anchor, Figure, GREY};

/// Where a second board goes: under a line, or beside a drawn board.
pub(crate) fn next_to<'a>(figure: &Figure, first: &Frame<'a>) -> Frame<'a> {
    let beside = (first.origin.0 + first.size().0 + 2.0 * INSET, first.origin.1);
    first.at(if first.puzzle.is_drawn_as_row() {
        (first.origin.0, figure.bottom() + 6.0)
    } else {
        beside
    })
}

/// Names a board: to the left of a line, or under a drawn board.
pub(crate) fn caption(figure: &mut Figure, frame: &Frame<'_>, text: &str) {
    let ((x, y), (width, height)) = (frame.origin, frame.size());
    match frame.puzzle.is_drawn_as_row() {
        true => figure.text((x - 6.0, y + height / 2.0), Anchor::End, 11.0, GREY, text),
        false => {
            figure.text((x + width / 2.0, y + height + 12.0), Anchor::Middle, 11.0, GREY, text)
        }
    }
}

/// A board under everything so far, with its coordinates and room for a caption.
pub(crate) fn first_frame<'a>(
    figure: &mut Figure,
    puzzle: &'a Puzzle,
    pitch: f64,
) -> Result<Frame<'a>, Error> {
    let left = match puzzle.kinds() {
        _ if !puzzle.is_drawn_as_row() => INSET,
        1 => 44.0,
        _ => 72.0,
    };
    let frame = Frame::new(puzzle, pitch)?.at((left, figure.bottom() + INSET + 2.0));
    frame.coordinates(figure);
    Ok(frame)
}

pub(crate) fn draw_goal(figure: &mut Figure, after: &Frame<'_>) {
    let puzzle = after.puzzle;
    if let Some(goal) = puzzle.goal_pattern().filter(|_| !puzzle.terms().is_tiling) {
        let frame = next_to(figure, after);
        frame.pattern(figure, &goal);
        if frame.is_diagram() {
            frame.coordinates(figure);
        }
        caption(figure, &frame, "goal");
    }
    figure.skip(8.0);
}

pub(crate) fn draw_start_and_goal(figure: &mut Figure, puzzle: &Puzzle) -> Result<(), Error> {
    let frame = first_frame(figure, puzzle, if figure.is_on_paper() { 22.0 } else { 32.0 })?;
    frame.position(figure, &puzzle.start);
    caption(figure, &frame, "start");
    draw_goal(figure, &frame);
    Ok(())
}
