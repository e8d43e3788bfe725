//! An answer, as text, as a picture and as a proof for a paper.

use std::fmt;

use super::{header, paper};
use crate::certificate::Evidence;
use crate::construct::swap::Classical;
use crate::decide::{Answer, Method, Verdict};
use crate::error::Error;
use crate::puzzle::{Cell, Goal};
use crate::reason::{Ground, Reason};
use crate::render::figure::Figure;
use crate::render::reason::refutation::{MARGIN_LEMMA, write_trial};
use crate::render::reason::refutation_picture::{draw_refutation, draw_trial};
use crate::render::solution::{self, picture::draw_play};
use crate::render::text::write_lines;
use crate::render::words::{self, Detail, counted, creates_from_nothing, move_noun};

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (puzzle, detail) = (&self.puzzle, Detail::of(f));
        header::write_with_goal(f, puzzle, detail)?;
        writeln!(f, "verdict  {}", self.verdict())?;
        let reason = self.reason();
        // The head names the argument that stands below it.
        match reason.as_ref().filter(|reason| !reason.ground.follows(reason.evidence)) {
            Some(other) => writeln!(f, "reason   {}\n", other.kind())?,
            None => writeln!(f, "method   {}\n", self.method())?,
        }
        match (&self.trial, self.certificate().map(|certificate| &certificate.evidence)) {
            (_, Some(Evidence::Moves { moves })) => solution::write(f, puzzle, moves, detail)?,
            (_, Some(_)) => reason.iter().try_for_each(|reason| reason.write(f, detail))?,
            (Some(trial), None) => write_trial(f, puzzle, trial, detail)?,
            (None, None) => {
                let tried = detail.list(self.tried.iter(), "and");
                match self.limit() {
                    Some(limit) if tried.is_empty() => {
                        writeln!(f, "No method could begin: {limit}.")?
                    }
                    Some(limit) => writeln!(f, "Tried {tried}, until {limit}.")?,
                    None => writeln!(f, "Tried {tried}, which proves nothing here.")?,
                }
            }
        }
        let remarks = self.remarks(reason.as_ref(), detail);
        f.write_str(if remarks.is_empty() { "" } else { "\n" })?;
        write_lines(f, &remarks)
    }
}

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
        let goal = words::goal(puzzle, Detail::Brief);
        let fits =
            puzzle.terms().is_tiling || (puzzle.is_drawn_as_row() && goal.chars().count() <= 44);
        let goal = if matches!(puzzle.goal, Goal::Pattern(_)) && !fits {
            "a given position"
        } else {
            &goal
        };
        let title = format!("Goal: {goal}. Verdict: {}.", self.verdict());
        header::svg(puzzle, &title, |figure| {
            let reason = self.reason();
            self.draw_evidence(figure, reason.as_ref())?;
            figure.skip(6.0);
            figure.paragraph(&self.remarks(reason.as_ref(), Detail::Brief).join(" "));
            Ok(())
        })
    }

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
        paper::tex(puzzle, &paper::claim(puzzle, verdict), verdict != Verdict::Unknown, |figure| {
            self.draw_evidence(figure, self.reason().as_ref())
        })
    }

    fn draw_evidence(&self, figure: &mut Figure, reason: Option<&Reason<'_>>) -> Result<(), Error> {
        let puzzle = &self.puzzle;
        match (self.certificate().map(|certificate| &certificate.evidence), &self.trial) {
            (Some(Evidence::Moves { moves }), _) => draw_play(figure, puzzle, moves),
            // Whoever asks for the automaton wants to see its run.
            (Some(evidence @ Evidence::Automaton(_)), _) if !self.is_free => {
                draw_refutation(figure, puzzle, evidence, &[])
            }
            (Some(_), _) => reason.map_or(Ok(()), |reason| reason.draw(figure)),
            (None, Some(trial)) => draw_trial(figure, puzzle, trial),
            (None, None) => Err(Error::Unsupported(
                "the verdict is unknown, so there is nothing to draw".into(),
            )),
        }
    }

    /// What else is worth knowing besides the reason, a sentence each.
    pub(crate) fn remarks(&self, reason: Option<&Reason<'_>>, detail: Detail) -> Vec<String> {
        let (puzzle, terms) = (&self.puzzle, self.puzzle.terms());
        if puzzle.pegs() == 0
            && !creates_from_nothing(puzzle)
            && self.verdict() == Verdict::Unsolvable
        {
            let (piece, noun) = (terms.piece, move_noun(puzzle));
            return vec![format!("The board has no {piece}s, and no {noun} can make one.")];
        }
        let mut remarks: Vec<String> = Vec::new();
        let is_the_lemma = |reason: &Reason<'_>| {
            matches!((&reason.ground, reason.evidence), (Ground::Computed, Evidence::Margin {}))
        };
        if puzzle.finish_is_beyond_margin() && !reason.is_some_and(is_the_lemma) {
            remarks.push(MARGIN_LEMMA.into());
        }
        let is_full = puzzle.pegs() == puzzle.cells();
        let needs_a_hole = puzzle
            .rules
            .rewrites
            .iter()
            .all(|rewrite| rewrite.before.count() < rewrite.before.len());
        if is_full && needs_a_hole && !terms.is_tiling && !puzzle.is_line() {
            remarks.push("The board is full; a first move needs a vacant cell.".into());
        }
        if is_full && terms.is_tiling {
            remarks.push("No cell is free: 0 is a free cell, and 1 is one that is covered.".into());
        }
        remarks.extend(self.say_finishes(detail));
        match Classical::of(puzzle).filter(|_| self.moves().is_some()) {
            Some(row) if row.is_forced() => remarks.extend(length_of_swap(row)),
            Some(_) if self.method() == Method::Construction => {
                remarks.push(
                    "There may be a shorter solution; the search method finds a shortest.".into(),
                );
            }
            _ => {}
        }
        remarks
    }

    /// Unless they were asked for, they go only with a goal of one peg, and only if there are any.
    fn say_finishes(&self, detail: Detail) -> Vec<String> {
        let (puzzle, piece) = (&self.puzzle, self.puzzle.terms().piece);
        let detail = if self.asks_finishes { Detail::Full } else { detail };
        let list =
            |cells: &[Cell]| detail.list(cells.iter().map(|&cell| puzzle.cell_name(cell)), "or");
        let (known, unknown) = (self.known_finishes(), self.unknown_finishes());
        let mut said = Vec::new();
        if !known.is_empty() && (self.asks_finishes || !matches!(puzzle.goal, Goal::Pattern(_))) {
            said.push(format!("The last {piece} can finish on cell {}.", list(&known)));
        }
        if !unknown.is_empty() {
            let cause = self.limit().map_or(String::new(), |limit| format!(": {limit}"));
            let cells = list(&unknown);
            said.push(format!(
                "Whether the last {piece} can finish on cell {cells} is unknown{cause}."
            ));
        } else if known.is_empty() && self.asks_finishes {
            said.push(format!("There is no cell on which a last {piece} can finish."));
        }
        said
    }
}

fn length_of_swap(row: Classical) -> [String; 3] {
    let Classical { red, blue, .. } = row;
    let (jumps, steps) = (red * blue, red + blue);
    let square =
        if red == blue { format!(", which is n(n+2) for n = {red}") } else { String::new() };
    let reds = if red == 1 { "red travels" } else { "reds each travel" };
    let blues = if blue == 1 { "blue" } else { "blues" };
    [
        format!(
            "Why {} moves: the {reds} {} cells and the {blues} {}, a total distance of {}.",
            row.length(),
            blue + 1,
            red + 1,
            2 * jumps + steps
        ),
        format!(
            "Each red passes each blue in one jump: {red}·{blue} = {}, of two cells each.",
            counted(jumps, "jump")
        ),
        format!(
            "That leaves {red} + {blue} = {steps} steps, so {jumps} + {steps} = {} moves{square}.",
            row.length()
        ),
    ]
}
