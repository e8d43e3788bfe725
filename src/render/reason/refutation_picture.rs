//! A picture of each kind of evidence.

use num_traits::{Signed, Zero};

use super::argument::{Argument, Numbers, arguments, together};
use super::refutation::{complete_method, trial_sentences};
use crate::certificate::Evidence;
use crate::decide::{Answer, Reduction};
use crate::error::Error;
use crate::puzzle::{Goal, Place, Puzzle};
use crate::reason::Reason;
use crate::render::drawing::automaton;
use crate::render::drawing::frame::{Frame, INSET, PLAIN};
use crate::render::figure::{Anchor, Colour, Figure, GREY, Medium};
use crate::render::report::header;
use crate::render::solution::picture::draw_play;
use crate::render::words::{self, Detail, counted};

const MAX_ARGUMENTS: usize = 6;
/// A paper has pages to spare, and its proof should be whole.
const MAX_ARGUMENTS_ON_PAPER: usize = 64;
/// For labels, from light to dark, so that they differ in grey too.
pub(crate) const SHADES: [Colour; 6] = [
    PLAIN,
    Colour(0x8fbfe6),
    Colour(0xfbd38d),
    Colour(0xa7d7b5),
    Colour(0xc9a0c4),
    Colour(0xd9d9d9),
];

impl Answer {
    /// Draws the evidence as an SVG document.
    ///
    /// # Errors
    ///
    /// [`Error::TooLarge`] for a drawn board, or the solution of a line, of more than 64
    /// cells each way, and for a graph of more than 128 vertices. [`Error::Unsupported`]
    /// if there is no evidence to draw.
    pub fn to_svg(&self) -> Result<String, Error> {
        let puzzle = &self.puzzle;
        let mut figure = Figure::about(puzzle, Medium::Screen);
        let goal = match puzzle.goal {
            Goal::Pattern(_) if !puzzle.terms().is_tiling && !puzzle.is_drawn_as_row() => {
                "a given position".into()
            }
            _ => words::goal(puzzle, Detail::Brief),
        };
        let is_long = matches!(puzzle.goal, Goal::Pattern(_)) && goal.chars().count() > 44;
        let goal = if is_long { "a given position" } else { &goal };
        let title = format!("Goal: {goal}. Verdict: {}.", self.verdict());
        figure.heading(&title);
        header::draw(&mut figure, puzzle);
        let reason = self.reason();
        self.draw_evidence(&mut figure, reason.as_ref())?;
        figure.skip(6.0);
        figure.paragraph(&self.remarks(reason.as_ref(), Detail::Brief).join(" "));
        Ok(figure.to_svg(&title))
    }

    pub(crate) fn draw_evidence(
        &self,
        figure: &mut Figure,
        reason: Option<&Reason<'_>>,
    ) -> Result<(), Error> {
        let puzzle = &self.puzzle;
        match (self.certificate().map(|certificate| &certificate.evidence), &self.trial) {
            (Some(Evidence::Moves { moves }), _) => draw_play(figure, puzzle, moves),
            // Whoever asks for the automaton wants to see its run.
            (Some(evidence @ Evidence::Automaton(_)), _) if !self.is_free => {
                draw_refutation(figure, puzzle, evidence, &[])
            }
            (Some(_), _) => reason.map_or(Ok(()), |reason| reason.draw(figure)),
            (None, Some(trial)) => {
                for argument in arguments(puzzle, &trial.evidence, &trial.typed) {
                    draw_numbers(figure, puzzle, &argument)?;
                    figure.paragraph(
                        &trial_sentences(puzzle, trial, &argument, Detail::Brief).join(" "),
                    );
                }
                Ok(())
            }
            (None, None) => Err(Error::Unsupported(
                "the verdict is unknown, so there is nothing to draw".into(),
            )),
        }
    }
}

impl Reduction {
    /// Draws the moves, and the reason for the lower bound, as an SVG document.
    ///
    /// # Errors
    ///
    /// [`Error::TooLarge`] for a board of more than 64 cells each way, or 128 vertices.
    pub fn to_svg(&self) -> Result<String, Error> {
        let fewest = match self.fewest() {
            Some(fewest) => fewest.to_string(),
            None => format!("{} to {}", self.at_least(), self.at_most()),
        };
        let title = format!("The fewest {}s that can be left: {fewest}", self.puzzle.terms().piece);
        let mut figure = Figure::about(&self.puzzle, Medium::Screen);
        figure.heading(&title);
        header::draw(&mut figure, &self.puzzle);
        draw_play(&mut figure, &self.puzzle, self.moves())?;
        self.draw_lower_bound(&mut figure)?;
        Ok(figure.to_svg(&title))
    }

    pub(crate) fn draw_lower_bound(&self, figure: &mut Figure) -> Result<(), Error> {
        self.reasons().iter().try_for_each(|(heading, reason)| {
            figure.heading(heading);
            reason.draw(figure)
        })
    }
}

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

/// Where a second board goes: under a line, or beside a drawn board.
fn next_to<'a>(figure: &Figure, puzzle: &Puzzle, first: &Frame<'a>) -> Frame<'a> {
    let beside = (first.origin.0 + first.size().0 + 2.0 * INSET, first.origin.1);
    first.at(if puzzle.is_drawn_as_row() {
        (first.origin.0, figure.bottom() + 6.0)
    } else {
        beside
    })
}

/// Names a board: to the left of a line, or under a drawn board.
fn name(figure: &mut Figure, puzzle: &Puzzle, frame: &Frame<'_>, text: &str) {
    let ((x, y), (width, height)) = (frame.origin, frame.size());
    match puzzle.is_drawn_as_row() {
        true => figure.text((x - 6.0, y + height / 2.0), Anchor::End, 11.0, GREY, text),
        false => {
            figure.text((x + width / 2.0, y + height + 12.0), Anchor::Middle, 11.0, GREY, text)
        }
    }
}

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

fn draw_goal(figure: &mut Figure, puzzle: &Puzzle, after: &Frame<'_>) {
    if let Some(goal) = puzzle.goal_pattern().filter(|_| !puzzle.terms().is_tiling) {
        let frame = next_to(figure, puzzle, after);
        frame.pieces(figure, |cell| puzzle.pattern_symbol(&goal, cell));
        if frame.is_diagram() {
            frame.coordinates(figure);
        }
        name(figure, puzzle, &frame, "goal");
    }
    figure.skip(8.0);
}

pub(crate) fn draw_start_and_goal(figure: &mut Figure, puzzle: &Puzzle) -> Result<(), Error> {
    let frame = first_frame(figure, puzzle, if figure.is_on_paper() { 22.0 } else { 32.0 })?;
    frame.pieces(figure, |cell| puzzle.rules.symbol(puzzle.start.get(cell)));
    name(figure, puzzle, &frame, "start");
    draw_goal(figure, puzzle, &frame);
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
        draw_goal(figure, puzzle, &frame);
    }
    Ok(())
}

/// A board of numbers for each colour, with a cross on the `struck` places. Returns the last.
pub(crate) fn draw_on_board<'a>(
    figure: &mut Figure,
    puzzle: &'a Puzzle,
    numbers: &Numbers<'_>,
    struck: &[Place],
    title: &str,
) -> Result<Frame<'a>, Error> {
    let colours = puzzle.kinds();
    // The cells grow until their numbers are legible.
    let drawn: Vec<usize> = Frame::new(puzzle, 1.0)?
        .cells()
        .flat_map(|(cell, _)| puzzle.places_of(cell))
        .map(|place| place.0)
        .collect();
    let digits = drawn.iter().map(|&place| numbers.text(puzzle, place, Detail::Brief).len()).max();
    let mut frame = first_frame(figure, puzzle, 8.0 * digits.unwrap_or(0).clamp(4, 8) as f64)?;
    for colour in 0..colours {
        if colour > 0 {
            frame = next_to(figure, puzzle, &frame);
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
        let place = |cell: usize| cell * colours + colour;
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
        for &struck in struck.iter().filter(|struck| struck.0 % colours == colour) {
            frame.strike(figure, puzzle.cell_of(struck));
        }
        name(figure, puzzle, &frame, &puzzle.of_kind(colour, title));
    }
    Ok(frame)
}

/// From nearly white at 0 to a middle blue at 100.
fn blue(percent: usize) -> Colour {
    let mix = |light: usize, dark: usize| light - (light - dark) * percent / 100;
    Colour((mix(238, 106) << 16 | mix(245, 168) << 8 | mix(252, 220)) as u32)
}
