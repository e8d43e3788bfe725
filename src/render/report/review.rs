//! A game in progress, in text and as a picture.

use std::fmt;

use super::header;
use crate::decide::Verdict;
use crate::error::Error;
use crate::play::{Loss, Review};
use crate::puzzle::{Move, Position, Puzzle};
use crate::render::drawing::frame::{Frame, INSET, require_short_row};
use crate::render::figure::Figure;
use crate::render::text::table::{self, Layer};
use crate::render::text::{fill, write_hanging};
use crate::render::words::{self, Detail, and_more, counted, move_noun};

/// The most moves of each verdict in a brief account.
const MAX_LISTED: usize = 60;

/// The typed cells, and those of the margin that hold a peg.
pub(crate) fn write_position(
    out: &mut dyn fmt::Write,
    puzzle: &Puzzle,
    position: &Position,
    detail: Detail,
) -> fmt::Result {
    let layers = [Layer::position("position", puzzle, position)];
    if puzzle.is_bounded() {
        return table::write(out, puzzle, &layers, detail);
    }
    let last = position.cells() - 1;
    let cells = usize::from(!position.holds(0))..last + usize::from(position.holds(last));
    table::write_line(out, puzzle, cells, &layers, detail)
}

/// One sentence on the legal moves, of which there are so many.
pub(crate) fn standing(puzzle: &Puzzle, position: &Position, legal: usize) -> String {
    let (noun, is_won) = (move_noun(puzzle), puzzle.is_goal(position));
    match legal {
        0 if is_won => "The goal is reached.".into(),
        0 => format!("No {noun} is left."),
        _ if is_won => format!("The goal is reached, with {} left:", counted(legal, noun)),
        1 => format!("There is 1 legal {noun}:"),
        _ => format!("There are {}:", counted(legal, &format!("legal {noun}"))),
    }
}

impl fmt::Display for Review {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (puzzle, detail) = (&self.puzzle, Detail::of(f));
        header::write_with_goal(f, puzzle, detail)?;
        writeln!(f, "played   {}", counted(self.moves.len(), move_noun(puzzle)))?;
        writeln!(f, "verdict  {}\n", self.verdict())?;
        write_position(f, puzzle, &self.position, detail)?;
        writeln!(f, "\n{}", self.standing())?;
        for (title, verdict) in self.lists() {
            let names = self.names(verdict, detail);
            write_hanging(
                f,
                &format!("  {title}"),
                11,
                &fill(names.iter().map(String::as_str), 68),
            )?;
        }
        if let Some(limit) = self.limit {
            writeln!(f, "Not everything is decided: {limit}.")?;
        }
        let Some(loss) = &self.loss else { return Ok(()) };
        writeln!(f, "\n{}", self.loss_sentence(loss))?;
        self.write_why(f, loss, detail)
    }
}

impl Review {
    /// The lists of next moves that are worth showing.
    fn lists(&self) -> Vec<(&'static str, Verdict)> {
        let lists = [
            ("winning", Verdict::Solvable),
            ("losing", Verdict::Unsolvable),
            ("unknown", Verdict::Unknown),
        ];
        lists.into_iter().filter(|list| self.moves_with(list.1).next().is_some()).collect()
    }

    fn moves_with(&self, verdict: Verdict) -> impl Iterator<Item = Move> {
        self.next().iter().filter(move |next| next.verdict == verdict).map(|next| next.name)
    }

    fn names(&self, verdict: Verdict, detail: Detail) -> Vec<String> {
        let count = self.moves_with(verdict).count();
        let shown = self.moves_with(verdict).take(detail.limit(count, MAX_LISTED));
        let mut names: Vec<String> = shown.map(|name| self.puzzle.move_text(name)).collect();
        if names.len() < count {
            names.push(and_more(count - names.len()));
        }
        names
    }

    fn standing(&self) -> String {
        standing(&self.puzzle, &self.position, self.next().len())
    }

    pub(crate) fn loss_sentence(&self, loss: &Loss) -> String {
        let Some(last) = loss.moves.checked_sub(1) else {
            return "The game could not be won from the start.".into();
        };
        let (noun, name) = (move_noun(&self.puzzle), self.puzzle.move_text(self.moves[last]));
        match loss.is_first {
            true => format!("The game was lost by {noun} {}, {name}.", loss.moves),
            false => format!("The game was lost by {noun} {}, {name}, or earlier.", loss.moves),
        }
    }

    /// Nothing, unless the reason was asked for.
    pub(crate) fn write_why(
        &self,
        f: &mut dyn fmt::Write,
        loss: &Loss,
        detail: Detail,
    ) -> fmt::Result {
        let Some(answer) = &loss.answer else { return Ok(()) };
        let Some(reason) = answer.reason() else {
            return writeln!(f, "No reason for it was found within the limits.");
        };
        if loss.moves > 0 {
            let start = detail.shorten(&answer.puzzle().to_string(), 200);
            writeln!(f, "Take the position after it as the start: {start}")?;
        }
        if !self.puzzle.is_bounded() && loss.position.holds(0) {
            writeln!(f, "Its first peg is on cell -1, which is called cell 0 from here on.")?;
        }
        writeln!(f)?;
        reason.write(f, detail)
    }

    /// Draws the position as an SVG document, with the winning moves marked.
    ///
    /// # Errors
    ///
    /// [`Error::TooLarge`] for a board of more than 64 cells each way, or 128 vertices.
    pub fn to_svg(&self) -> Result<String, Error> {
        let (puzzle, noun) = (&self.puzzle, move_noun(&self.puzzle));
        let title = match self.moves.len() {
            0 => format!("At the start: {}.", self.verdict()),
            moves => format!("After {}: {}.", counted(moves, noun), self.verdict()),
        };
        header::svg(puzzle, &title, |figure| self.draw(figure))
    }

    fn draw(&self, figure: &mut Figure) -> Result<(), Error> {
        let puzzle = &self.puzzle;
        require_short_row(puzzle)?;
        let frame = match puzzle.is_drawn_as_row() {
            true => Frame::of_row(puzzle, 0..puzzle.board.cells(), 28.0),
            false => Frame::new(puzzle, 32.0)?,
        };
        figure.paragraph(&format!("Goal: {}.", words::goal(puzzle, Detail::Brief)));
        let frame = frame.at((INSET, figure.bottom() + INSET + 6.0));
        if puzzle.terms().is_tiling {
            frame.tiling(figure, &self.moves);
        } else {
            frame.position(figure, &self.position);
        }
        frame.coordinates(figure);
        for name in self.moves_with(Verdict::Solvable) {
            let mut named = puzzle.placements_named(name);
            if let Some(placement) = named.find(|placement| placement.is_legal(&self.position)) {
                frame.mark(figure, &placement, false);
            }
        }
        figure.skip(8.0);
        figure.paragraph(&self.standing());
        for (list, verdict) in self.lists() {
            let marked = if verdict == Verdict::Solvable { " (marked)" } else { "" };
            figure.paragraph(&format!(
                "{list}{marked}: {}",
                self.names(verdict, Detail::Full).join(" ")
            ));
        }
        self.loss.iter().for_each(|loss| figure.paragraph(&self.loss_sentence(loss)));
        Ok(())
    }
}
