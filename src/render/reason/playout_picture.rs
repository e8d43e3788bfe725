//! Draws a playout: each position with arrows for its moves, and where they lead.

use super::argument::Numbers;
use super::playout::{
    closing, opening, outcomes, pagoda_name, pagoda_sentences, title, without_a_move,
};
use super::refutation_picture::draw_on_board;
use super::weights::Weights;
use crate::error::Error;
use crate::puzzle::{Goal, Puzzle};
use crate::reason::{Playout, Tree};
use crate::render::drawing::frame::{Frame, INSET};
use crate::render::drawing::start::draw_start_and_goal;
use crate::render::figure::{Anchor, CHARACTER_WIDTH, Figure, GREY, INK};
use crate::render::text::wrap;

const TEXT_SIZE: f64 = 11.5;
const LEADING: f64 = 13.0;
/// Left of a line, for its title.
const TITLE_ROOM: f64 = 32.0;
/// The least room for the outcomes, beside a line or under a drawn board.
const TEXT_ROOM: f64 = 140.0;

pub(crate) fn draw_playout(
    figure: &mut Figure,
    puzzle: &Puzzle,
    playout: &Playout,
) -> Result<(), Error> {
    if let Some(sentence) = without_a_move(puzzle, playout) {
        figure.paragraph(&sentence);
        // On paper the claim has shown a drawn board.
        let is_shown = figure.is_on_paper() && !puzzle.is_drawn_as_row();
        return if is_shown { Ok(()) } else { draw_start_and_goal(figure, puzzle) };
    }
    if matches!(puzzle.goal, Goal::Pattern(_)) && !figure.is_on_paper() {
        draw_start_and_goal(figure, puzzle)?;
    }
    if !playout.pagodas.is_empty() {
        figure.paragraph(&format!("A ring marks {}.", puzzle.terms().ringed));
        for (index, pagoda) in playout.pagodas.iter().enumerate() {
            let written: Vec<String> = pagoda.weights.iter().map(i32::to_string).collect();
            let numbers = Numbers::Weights(Weights::read(&written, &[]));
            figure.allow_break();
            draw_on_board(figure, puzzle, &numbers, &[], &pagoda_name(index))?;
        }
        figure.skip(8.0);
        figure.paragraph(&pagoda_sentences(puzzle, &playout.pagodas).join(" "));
    }
    for tree in playout.trees() {
        figure.paragraph(&opening(puzzle, playout, tree));
        match puzzle.is_drawn_as_row() {
            true => draw_lines(figure, puzzle, playout, tree),
            false => draw_boards(figure, puzzle, playout, tree)?,
        }
        figure.skip(8.0);
    }
    figure.paragraph(&closing(puzzle, playout));
    Ok(())
}

/// One under another, with the outcomes beside them if there is room.
fn draw_lines(figure: &mut Figure, puzzle: &Puzzle, playout: &Playout, tree: &Tree) {
    let cells = 0..puzzle.board.cells();
    let pitch = ((figure.room() - TITLE_ROOM) / cells.len() as f64).clamp(12.0, 22.0);
    let frame = Frame::of_row(puzzle, cells, pitch);
    let beside = TITLE_ROOM + frame.size().0 + 10.0;
    let is_beside = beside + TEXT_ROOM <= figure.room();
    for number in 0..tree.positions.len() {
        figure.allow_break();
        let top = figure.bottom() + if number == 0 { INSET } else { 8.0 };
        let frame = frame.at((TITLE_ROOM, top));
        if number == 0 {
            frame.coordinates(figure);
        }
        draw_position(figure, &frame, playout, tree, number);
        let middle = top + pitch / 2.0;
        let title = title(playout, tree, number);
        figure.text((TITLE_ROOM - 6.0, middle), Anchor::End, TEXT_SIZE, GREY, &title);
        let (x, y) = if is_beside { (beside, middle) } else { (TITLE_ROOM, top + pitch + 9.0) };
        let lines = fitted(&outcomes(puzzle, playout, tree, number), figure.room() - x);
        for (row, line) in lines.iter().enumerate() {
            figure.text((x, y + LEADING * row as f64), Anchor::Start, TEXT_SIZE, INK, line);
        }
    }
}

/// In rows, with the outcomes under them.
fn draw_boards(
    figure: &mut Figure,
    puzzle: &Puzzle,
    playout: &Playout,
    tree: &Tree,
) -> Result<(), Error> {
    let mut frame = Frame::new(puzzle, 1.0)?;
    frame.pitch =
        (TEXT_ROOM / frame.size().0).clamp(if frame.is_diagram() { 17.0 } else { 15.0 }, 24.0);
    let (width, height) = frame.size();
    let room = width.max(TEXT_ROOM);
    let across = ((figure.room() / (room + INSET)) as usize).max(1);
    let mut top = 0.0;
    for number in 0..tree.positions.len() {
        if number % across == 0 {
            figure.allow_break();
            top = figure.bottom() + INSET;
        }
        let middle = INSET + (room + INSET) * (number % across) as f64 + room / 2.0;
        let frame = frame.at((middle - width / 2.0, top));
        frame.coordinates(figure);
        draw_position(figure, &frame, playout, tree, number);
        let (title, outcomes) =
            (title(playout, tree, number), outcomes(puzzle, playout, tree, number));
        for (row, line) in fitted(&format!("{title}: {outcomes}"), room).iter().enumerate() {
            let y = top + height + 11.0 + LEADING * row as f64;
            figure.text((middle, y), Anchor::Middle, TEXT_SIZE, INK, line);
        }
    }
    Ok(())
}

fn draw_position(
    figure: &mut Figure,
    frame: &Frame<'_>,
    playout: &Playout,
    tree: &Tree,
    number: usize,
) {
    frame.position(figure, &tree.positions[number]);
    for step in playout.steps(frame.puzzle, tree, number) {
        frame.mark(figure, &step.placement, tree.is_backward);
    }
}

/// Lines of about this width, which break between outcomes where they can.
fn fitted(outcomes: &str, width: f64) -> Vec<String> {
    let columns = (width / (CHARACTER_WIDTH * TEXT_SIZE)) as usize;
    let mut lines: Vec<String> = Vec::new();
    for outcome in outcomes.split_inclusive(", ") {
        match lines.last_mut() {
            Some(line) if line.len() + outcome.len() <= columns => *line += outcome,
            _ => lines.push(outcome.into()),
        }
    }
    lines.iter().flat_map(|line| wrap(line, columns + 7)).collect()
}
