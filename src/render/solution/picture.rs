//! Draws a sequence of moves as a sequence of boards, or as a tiling.

use super::{replay, used_cells};
use crate::error::Error;
use crate::puzzle::{Move, Puzzle};
use crate::render::drawing::frame::{Frame, INSET, require_short_row};
use crate::render::figure::{Anchor, Figure, GREY};
use crate::render::words::{Detail, counted, move_noun, swap_move};

/// A longer solution is drawn at every so many moves.
const MAX_FRAMES: usize = 48;
/// In all the frames together.
const MAX_DRAWN_CELLS: usize = 20_000;
const MAX_CAPTION: usize = 12;
const CAPTION_SIZE: f64 = 10.5;
/// TeX holds a whole paragraph in its memory.
const MOVES_A_PARAGRAPH: usize = 500;

pub(crate) fn draw_play(figure: &mut Figure, puzzle: &Puzzle, moves: &[Move]) -> Result<(), Error> {
    draw_chains(figure, puzzle, &moves.chunks(1).collect::<Vec<_>>(), move_noun(puzzle))
}

/// A board for each group of moves, which `noun` names.
pub(crate) fn draw_chains(
    figure: &mut Figure,
    puzzle: &Puzzle,
    chains: &[&[Move]],
    noun: &str,
) -> Result<(), Error> {
    let moves = &chains.concat();
    let (is_row, terms) = (puzzle.is_drawn_as_row(), puzzle.terms());

    if figure.is_on_paper() {
        list_moves(figure, puzzle, chains, noun);
        if require_short_row(puzzle).is_err() || moves.is_empty() {
            return Ok(());
        }
    }
    require_short_row(puzzle)?;
    let frame = match () {
        () if is_row => Frame::of_row(puzzle, used_cells(puzzle, moves), 24.0),
        () if terms.is_tiling => Frame::new(puzzle, 28.0)?,
        () if puzzle.board.lattice().is_none() || puzzle.kinds() > 1 => Frame::new(puzzle, 18.0)?,
        () => Frame::new(puzzle, 15.0)?,
    };
    if terms.is_tiling {
        let frame = frame.at((INSET, figure.bottom() + INSET + 4.0));
        frame.tiling(figure, moves);
        frame.coordinates(figure);
    } else {
        draw_boards(figure, &frame, chains, noun);
    }
    Ok(())
}

/// The position before each chain, with its arrows, and then the last position.
fn draw_boards(figure: &mut Figure, frame: &Frame<'_>, chains: &[&[Move]], noun: &str) {
    let puzzle = frame.puzzle;
    let (is_row, terms) = (puzzle.is_drawn_as_row(), puzzle.terms());
    let steps = replay(puzzle, &chains.concat());
    // A line's positions stand one under another, and a drawn board's in rows.
    let (width, height) = frame.size();
    let mut rest = &steps[..];
    let steps: Vec<_> = chains.iter().filter_map(|chain| rest.split_off(..chain.len())).collect();
    let every = chains.len().div_ceil(MAX_FRAMES.min(MAX_DRAWN_CELLS / puzzle.cells())).max(1);
    let caption = |made: usize| match steps.get(made) {
        None => "end".into(),
        Some(_) if terms.colours.is_empty() => {
            // A long chain would set the boards far apart, and its arrows show it.
            let most = if chains[made].len() > 1 { MAX_CAPTION } else { usize::MAX };
            format!(
                "{}. {}",
                made + 1,
                Detail::Brief.shorten(&puzzle.chain_text(chains[made]), most)
            )
        }
        Some(chain) => format!("{}. {}", made + 1, swap_move(&chain[0].0)),
    };
    let shown = (0..chains.len()).step_by(every).chain([chains.len()]);
    let widths = shown.clone().map(|made| figure.width_of(&caption(made)));
    let caption_width = CAPTION_SIZE * widths.fold(0.0, f64::max);
    let (across, pitch, left) = match is_row {
        true => (1, (0.0, height + 10.0), (caption_width + 8.0).max(56.0)),
        false => {
            let step = width.max(caption_width).max(60.0) + 16.0;
            let left = INSET.max((caption_width - width) / 2.0);
            ((figure.room() / step).max(1.0) as usize, (step, height + 34.0), left)
        }
    };
    let top = figure.bottom() + INSET + 6.0;
    for (slot, made) in shown.enumerate() {
        if slot % across == 0 {
            figure.allow_break();
        }
        let frame = frame
            .at((left + pitch.0 * (slot % across) as f64, top + pitch.1 * (slot / across) as f64));
        let position = made
            .checked_sub(1)
            .and_then(|last| steps[last].last())
            .map_or(&puzzle.start, |step| &step.1);
        frame.position(figure, position);
        if slot == 0 || frame.is_diagram() {
            frame.coordinates(figure);
        }
        for (placement, _) in steps.get(made).copied().unwrap_or_default() {
            frame.mark(figure, placement, false);
        }
        let (x, y) = frame.origin;
        let (point, anchor) = match is_row {
            true => ((x - 8.0, y + height / 2.0), Anchor::End),
            false => ((x + width / 2.0, y + height + 11.0), Anchor::Middle),
        };
        figure.text(point, anchor, CAPTION_SIZE, GREY, &caption(made));
    }
    if every > 1 {
        figure.skip(8.0);
        figure.paragraph(&format!(
            "Of the {}, one in {every} is shown.",
            counted(chains.len(), noun)
        ));
    }
}

/// Every move in words, so that a proof is whole even where its picture is not.
fn list_moves(figure: &mut Figure, puzzle: &Puzzle, chains: &[&[Move]], noun: &str) {
    let mut text = match (chains.len(), puzzle.terms().is_tiling) {
        (0, _) => return figure.paragraph("No move is needed."),
        (count, true) => format!("Lay {}:", counted(count, "domino")),
        (count, _) => format!("Make {}:", counted(count, noun)),
    };
    for (index, chain) in chains.iter().enumerate() {
        let is_last = index + 1 == chains.len();
        text += &format!(" {}{}", puzzle.chain_text(chain), if is_last { '.' } else { ',' });
        if is_last || (index + 1) % MOVES_A_PARAGRAPH == 0 {
            figure.paragraph(std::mem::take(&mut text).trim_start());
        }
    }
}
