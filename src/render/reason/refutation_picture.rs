//! Draws why a goal is out of reach: numbers on the board, or what a complete method found.

use num_traits::{Signed, Zero};

use super::argument::{Argument, Numbers, arguments, together};
use super::refutation::{complete_method, trial_sentences};
use crate::certificate::Evidence;
use crate::decide::Trial;
use crate::error::Error;
use crate::puzzle::{Goal, Place, Puzzle};
use crate::render::drawing::automaton;
use crate::render::drawing::cells::SHADES;
use crate::render::drawing::frame::{Frame, INSET};
use crate::render::drawing::start::{
    caption, draw_goal, draw_start_and_goal, first_frame, next_to,
};
use crate::render::figure::{Colour, Figure};
use crate::render::words::{Detail, counted};

const MAX_ARGUMENTS: usize = 6;
/// A paper has pages to spare, and its proof should be whole.
const MAX_ARGUMENTS_ON_PAPER: usize = 64;
pub(crate) fn draw_refutation(
    figure: &mut Figure,
    puzzle: &Puzzle,
    evidence: &Evidence,
    typed: &[String],
) -> Result<(), Error> {
    if let Some(sentences) = complete_method(puzzle, evidence) {
        figure.paragraph(&sentences.join(" "));
        match evidence {
            // The diagram's run says nothing of a goal of several pegs.
            Evidence::Automaton(_) if matches!(puzzle.goal, Goal::AtMost(2..)) => {}
            Evidence::Automaton(_) => automaton::draw_run(figure, puzzle),
            // The claim has shown them.
            _ if figure.is_on_paper() => {}
            _ => draw_start_and_goal(figure, puzzle)?,
        }
        return Ok(());
    }
    let arguments = arguments(puzzle, evidence, typed);
    let cross = if arguments.iter().any(|a| !a.places.is_empty()) {
        ", and a cross a finish that is ruled out"
    } else {
        ""
    };
    let ring = puzzle.terms().ringed;
    if puzzle.pegs() > 0 || !cross.is_empty() {
        figure.paragraph(&format!("A ring marks {ring}{cross}."));
    }
    let most = if figure.is_on_paper() { MAX_ARGUMENTS_ON_PAPER } else { MAX_ARGUMENTS };
    for argument in arguments.iter().take(most) {
        draw_numbers(figure, puzzle, argument)?;
        figure.paragraph(&argument.sentences(Detail::Brief).join(" "));
        argument.outline(Detail::Brief).iter().for_each(|line| figure.item(line));
    }
    if arguments.len() > most {
        let rest = counted(arguments.len() - most, "more part");
        figure.heading(&format!("The certificate has {rest}"));
    } else if arguments.len() > 1 {
        figure.skip(8.0);
        figure.paragraph(together(puzzle));
    }
    Ok(())
}

/// An invariant of the user's that does not rule out the whole goal.
pub(crate) fn draw_trial(figure: &mut Figure, puzzle: &Puzzle, trial: &Trial) -> Result<(), Error> {
    for argument in arguments(puzzle, &trial.evidence, &trial.typed) {
        draw_numbers(figure, puzzle, &argument)?;
        figure.paragraph(&trial_sentences(puzzle, trial, &argument, Detail::Brief).join(" "));
    }
    Ok(())
}

fn draw_numbers(
    figure: &mut Figure,
    puzzle: &Puzzle,
    argument: &Argument<'_>,
) -> Result<(), Error> {
    figure.heading(&argument.heading());
    let title = format!("{}s", argument.numbers.noun());
    let frame = draw_on_board(figure, puzzle, &argument.numbers, &argument.places, &title)?;
    // On paper the claim has shown the goal, and a second drawn board would crowd the page.
    if puzzle.is_drawn_as_row() || !figure.is_on_paper() {
        draw_goal(figure, &frame);
    }
    Ok(())
}

/// A board of numbers for each kind, with a cross on the `struck` places. Returns the last.
pub(crate) fn draw_on_board<'a>(
    figure: &mut Figure,
    puzzle: &'a Puzzle,
    numbers: &Numbers<'_>,
    struck: &[Place],
    title: &str,
) -> Result<Frame<'a>, Error> {
    let kinds = puzzle.kinds();
    // The cells grow until their numbers are legible.
    let drawn: Vec<usize> = Frame::new(puzzle, 1.0)?
        .cells()
        .flat_map(|(cell, _)| puzzle.places_of(cell))
        .map(|place| place.0)
        .collect();
    let digits = drawn.iter().map(|&place| numbers.text(puzzle, place, Detail::Brief).len()).max();
    let mut frame = first_frame(figure, puzzle, 8.0 * digits.unwrap_or(0).clamp(4, 8) as f64)?;
    for kind in 0..kinds {
        if kind > 0 {
            frame = next_to(figure, &frame);
            let starts_a_row =
                !puzzle.is_drawn_as_row() && frame.origin.0 + frame.size().0 > figure.room();
            if starts_a_row {
                figure.allow_break();
                frame = frame.at((INSET, figure.bottom() + INSET));
            }
            if starts_a_row || frame.is_diagram() {
                frame.coordinates(figure);
            }
        }
        let place = |cell: usize| cell * kinds + kind;
        let mut values: Vec<_> =
            frame.cells().map(|(cell, _)| numbers.at(puzzle, place(cell))).collect();
        values.sort_unstable();
        values.dedup();
        frame.tiles(figure, |cell| {
            let value = numbers.at(puzzle, place(cell));
            let rank = values.partition_point(|other| *other < value);
            match numbers {
                Numbers::Labels(_) => SHADES[rank % SHADES.len()],
                Numbers::Weights(_) if value.is_zero() => SHADES[0],
                Numbers::Weights(_) if value.is_negative() => Colour(0xfde6c8),
                Numbers::Weights(_) => blue((rank + 1) * 100 / values.len()),
            }
        });
        frame.numbers(
            figure,
            |cell| puzzle.start.holds(place(cell)),
            |cell| numbers.text(puzzle, place(cell), Detail::Brief),
        );
        for &struck in struck.iter().filter(|struck| struck.0 % kinds == kind) {
            frame.strike(figure, puzzle.cell_of(struck));
        }
        caption(figure, &frame, &puzzle.of_kind(kind, title));
    }
    Ok(frame)
}

/// From nearly white at 0 to a middle blue at 100.
fn blue(percent: usize) -> Colour {
    let mix = |light: usize, dark: usize| light - (light - dark) * percent / 100;
    Colour((mix(238, 106) << 16 | mix(245, 168) << 8 | mix(252, 220)) as u32)
}
