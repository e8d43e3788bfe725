//! An answer or a reduction as a claim and its proof, for a paper.

use super::header;
use crate::decide::{Answer, Reduction, Verdict};
use crate::error::Error;
use crate::puzzle::{Board, Goal, Puzzle};
use crate::render::figure::{Figure, Medium};
use crate::render::reason::refutation_picture::draw_start_and_goal;
use crate::render::solution::picture::draw_play;
use crate::render::words::{self, Detail, move_noun};

/// A longer line is quoted by its two ends.
const MAX_QUOTED_CELLS: usize = 1000;
/// The pictures of a larger drawn board exhaust the memory of pdflatex.
const MAX_DRAWN_CELLS: usize = 900;
const MAX_DRAWN_EDGES: usize = 1000;

impl Answer {
    /// The claim and its proof as a fragment of LaTeX, with the figures in TikZ.
    ///
    /// A document can `\input` it with no package but `tikz`. An [`Invariant`](crate::Invariant)
    /// that proves nothing is set as a question and an attempt.
    ///
    /// ```
    /// let answer = pegproof::check(&"1101".parse()?, &pegproof::Options::new())?;
    /// assert!(answer.to_tex()?.contains(r"\begin{tikzpicture}"));
    /// # Ok::<(), pegproof::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::TooLarge`] for a drawn board of more than 900 cells, or 64 each way, and
    /// for a graph of more than 128 vertices or 1000 edges.
    /// [`Error::Unsupported`] if there is no evidence to write.
    pub fn to_tex(&self) -> Result<String, Error> {
        let (puzzle, verdict) = (&self.puzzle, self.verdict());
        let is_decided = verdict != Verdict::Unknown;
        let mut figure = Figure::about(puzzle, Medium::Paper);
        figure.lead(if is_decided { "Claim" } else { "Question" });
        state(&mut figure, puzzle, &claim(puzzle, verdict))?;
        figure.lead(if is_decided { "Proof" } else { "Attempt" });
        self.draw_evidence(&mut figure, self.reason().as_ref())?;
        if is_decided {
            figure.end_proof();
        }
        Ok(figure.to_tex())
    }
}

impl Reduction {
    /// The claim, the moves and the reason for the lower bound, as [`Answer::to_tex`] writes them.
    ///
    /// # Errors
    ///
    /// [`Error::TooLarge`] for a drawn board of more than 900 cells, or 64 each way, and
    /// for a graph of more than 128 vertices or 1000 edges.
    pub fn to_tex(&self) -> Result<String, Error> {
        let puzzle = &self.puzzle;
        let (noun, piece) = (move_noun(puzzle), puzzle.terms().piece);
        let bound = match self.fewest() {
            _ if self.at_least() == 0 => String::new(),
            Some(_) => ", but no fewer".into(),
            None => format!(", but not to fewer than {}", self.at_least()),
        };
        let claim = format!(
            "{}, {noun}s can reduce {} to {}{bound}.",
            setting(puzzle),
            start(puzzle),
            words::pieces(puzzle, self.at_most())
        );
        let mut figure = Figure::about(puzzle, Medium::Paper);
        figure.lead("Claim");
        state(&mut figure, puzzle, &claim)?;
        figure.lead("Proof");
        draw_play(&mut figure, puzzle, self.moves())?;
        if self.at_least() == 1 && puzzle.facts().never_empties {
            let place = if puzzle.facts().is_peg_solitaire { "where it lands" } else { "behind" };
            figure.paragraph(&format!("Every {noun} leaves a {piece} {place}."));
        }
        self.draw_lower_bound(&mut figure)?;
        figure.end_proof();
        Ok(figure.to_tex())
    }
}

/// The sentence, and what it takes to read it: a line's numbering, or a drawn board.
pub(crate) fn state(figure: &mut Figure, puzzle: &Puzzle, sentence: &str) -> Result<(), Error> {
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
    let first = puzzle.label_at(puzzle.board.margin());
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
fn setting(puzzle: &Puzzle) -> String {
    let (first, rest) = puzzle.setting().split_at(1);
    first.to_uppercase() + rest
}

fn start(puzzle: &Puzzle) -> String {
    if puzzle.is_drawn_as_row() { quoted(&puzzle.to_string()) } else { "the start below".into() }
}

fn quoted(line: &str) -> String {
    match line.len() {
        0..=MAX_QUOTED_CELLS => format!("`{line}`"),
        cells => format!("`{}` ({cells} cells)", Detail::Brief.shorten(line, 60)),
    }
}
