//! The fewest pegs, as text, as a picture and as a proof for a paper.

use std::fmt;

use super::{header, paper};
use crate::decide::Reduction;
use crate::error::Error;
use crate::reason::Reason;
use crate::render::figure::Figure;
use crate::render::solution::{self, picture::draw_play};
use crate::render::words::{self, Detail, may_be_empty, move_noun};

impl fmt::Display for Reduction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (puzzle, detail) = (&self.puzzle, Detail::of(f));
        header::write(f, puzzle, detail)?;
        match self.fewest() {
            Some(fewest) => writeln!(f, "fewest   {}\n", words::pieces(puzzle, fewest))?,
            None => {
                let cause = self.limit().map_or(String::new(), |limit| format!(": {limit}"));
                let (least, most) = (self.at_least(), self.at_most());
                writeln!(f, "fewest   at least {least} and at most {most} (bounds only{cause})\n")?;
            }
        }
        solution::write(f, puzzle, self.moves(), detail)?;
        for (heading, reason) in self.reasons() {
            writeln!(f, "\n{heading}:")?;
            reason.write(f, detail)?;
        }
        Ok(())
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
        header::svg(&self.puzzle, &title, |figure| {
            draw_play(figure, &self.puzzle, self.moves())?;
            self.draw_lower_bound(figure)
        })
    }

    /// The claim, the moves and the reason for the lower bound, as [`Answer::to_tex`](crate::Answer::to_tex)
    /// writes them.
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
            paper::setting(puzzle),
            paper::start(puzzle),
            words::pieces(puzzle, self.at_most())
        );
        paper::tex(puzzle, &claim, true, |figure| {
            draw_play(figure, puzzle, self.moves())?;
            if self.at_least() == 1 && puzzle.facts().never_empties {
                let place =
                    if puzzle.facts().is_peg_solitaire { "where it lands" } else { "behind" };
                figure.paragraph(&format!("Every {noun} leaves a {piece} {place}."));
            }
            self.draw_lower_bound(figure)
        })
    }

    fn draw_lower_bound(&self, figure: &mut Figure) -> Result<(), Error> {
        self.reasons().iter().try_for_each(|(heading, reason)| {
            figure.heading(heading);
            reason.draw(figure)
        })
    }

    /// The arguments for the lower bound, each under its heading.
    fn reasons(&self) -> Vec<(String, Reason<'_>)> {
        let fewer = |reason| {
            let (least, piece) = (self.at_least(), self.puzzle.terms().piece);
            let few = match least {
                _ if !may_be_empty(&self.puzzle) => format!("fewer than {least}"),
                2 => format!("just one {piece}"),
                _ => format!("from 1 to {} {piece}s", least - 1),
            };
            (format!("Why no play leaves {few}"), reason)
        };
        let empty = |reason| ("Why no play empties the board".into(), reason);
        self.reason().map(fewer).into_iter().chain(self.why_not_empty().map(empty)).collect()
    }
}
