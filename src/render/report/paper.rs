//! A result as a claim and its proof, for a paper.

use super::header;
use crate::decide::Verdict;
use crate::error::Error;
use crate::puzzle::{Board, Goal, Puzzle};
use crate::render::drawing::start::draw_start_and_goal;
use crate::render::figure::{Figure, Medium};

use crate::render::words::{self, Detail, move_noun};

/// A longer line is quoted by its two ends.
const MAX_QUOTED_CELLS: usize = 1000;
/// The pictures of a larger drawn board exhaust the memory of pdflatex.
const MAX_DRAWN_CELLS: usize = 900;
const MAX_DRAWN_EDGES: usize = 1000;

/// A fragment of LaTeX: the claim and its proof, or if it is open, a question and an attempt.
pub(super) fn tex(
    puzzle: &Puzzle,
    claim: &str,
    is_proved: bool,
    proof: impl FnOnce(&mut Figure) -> Result<(), Error>,
) -> Result<String, Error> {
    let mut figure = Figure::about(puzzle, Medium::Paper);
    figure.lead(if is_proved { "Claim" } else { "Question" });
    state(&mut figure, puzzle, claim)?;
    figure.lead(if is_proved { "Proof" } else { "Attempt" });
    proof(&mut figure)?;
    if is_proved {
        figure.end_proof();
    }
    Ok(figure.to_tex())
}

/// The sentence, and what it takes to read it: a line's numbering, or a drawn board.
fn state(figure: &mut Figure, puzzle: &Puzzle, sentence: &str) -> Result<(), Error> {
    if !puzzle.is_drawn_as_row() {
        if puzzle.cells() > MAX_DRAWN_CELLS {
            return Err(Error::TooLarge(format!(
                "a LaTeX figure has room for {MAX_DRAWN_CELLS} cells, and this board has {}",
                puzzle.cells()
            )));
        }
        if let Board::Graph(graph) = &puzzle.board
            && let edges = graph.edges().len()
            && edges > MAX_DRAWN_EDGES
        {
            return Err(Error::TooLarge(format!(
                "a LaTeX figure has room for {MAX_DRAWN_EDGES} edges, and this graph has {edges}"
            )));
        }
        figure.paragraph(sentence);
        header::draw(figure, puzzle);
        return draw_start_and_goal(figure, puzzle);
    }
    let symbols = puzzle.terms().symbols;
    let has_free = puzzle.goal_pattern().is_some_and(|goal| goal.free.any());
    let free = if has_free { ", `?` may be anything" } else { "" };
    let first = puzzle.cell_name_at(puzzle.board.margin());
    figure.paragraph(&format!("{sentence} (Here {symbols}{free}, and the first cell is {first}.)"));
    header::draw(figure, puzzle);
    Ok(())
}

pub(crate) fn claim(puzzle: &Puzzle, verdict: Verdict) -> String {
    let (setting, start) = (setting(puzzle), start(puzzle));
    let goal = match &puzzle.goal {
        Goal::Pattern(pattern) if puzzle.is_drawn_as_row() => quoted(&puzzle.pattern_text(pattern)),
        Goal::Pattern(_) => "the goal beside it".into(),
        Goal::AtMost(1) => format!("a single {}", puzzle.terms().piece),
        _ => words::goal(puzzle, Detail::Full),
    };
    let (subject, deed) = match puzzle.terms().is_tiling {
        true => ("set of dominoes".into(), format!("tiles the free cells of {start}")),
        false => {
            (format!("sequence of {}s", move_noun(puzzle)), format!("takes {start} to {goal}"))
        }
    };
    match verdict {
        Verdict::Solvable => format!("{setting}, some {subject} {deed}."),
        Verdict::Unsolvable => format!("{setting}, no {subject} {deed}."),
        Verdict::Unknown => format!("{setting}, is there a {subject} that {deed}?"),
    }
}

/// To begin a sentence.
pub(super) fn setting(puzzle: &Puzzle) -> String {
    let (first, rest) = puzzle.setting().split_at(1);
    first.to_uppercase() + rest
}

pub(super) fn start(puzzle: &Puzzle) -> String {
    if puzzle.is_drawn_as_row() { quoted(&puzzle.to_string()) } else { "the start below".into() }
}

fn quoted(line: &str) -> String {
    match line.len() {
        0..=MAX_QUOTED_CELLS => format!("`{line}`"),
        cells => format!("`{}` ({cells} cells)", Detail::Brief.shorten(line, 60)),
    }
}
