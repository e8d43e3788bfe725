//! Reads one board.

use std::str::FromStr;

use super::ambiguity::Reading;
use super::drawing::Drawing;
use super::drawing_file::has_heading;
use super::fault::Fault;
use super::game_id;
use super::hints::{Hint, Hints, Remark};
use super::key::{GUESSED_VOID, Key};
use super::kinds::{outline, spell};
use super::named::{Named, misspelt_name, named, size};
use super::setup::Setup;
use crate::encoding::printable;
use crate::error::Error;
use crate::puzzle::{Cell, Game, Lattice, Puzzle, read_position};

/// What the rest of its file says about a board.
#[derive(Clone, Copy, Default)]
pub(super) struct Context {
    pub key: Option<Key>,
    /// Whether another drawing has shown that key beyond doubt.
    pub has_sure_key: bool,
    /// Whether the board is a line of a batch.
    pub is_batch: bool,
    /// Whether rows of nothing but `#` were taken for comments.
    pub has_dropped_rows: bool,
}

impl Setup {
    /// Reads one board: a line, rows joined by `/` or by line ends, or a name such as `english`,
    /// `6x6` or `petersen`.
    ///
    /// # Errors
    ///
    /// [`Error::Notation`] if the board or the goal is unreadable or ambiguous, and
    /// [`Error::Invalid`] if the setup does not fit the board.
    pub fn read(&self, board: &str) -> Result<Puzzle, Error> {
        self.read_with_hints(board).map(|(puzzle, _)| puzzle)
    }

    /// Reads one board as [`read`](Self::read) does, and says what about it may be unintended.
    ///
    /// ```
    /// let (_, hints) = pegproof::Setup::new().read_with_hints("0/11/111")?;
    /// assert!(hints[0].to_string().contains("triangular"));
    /// # Ok::<(), pegproof::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`read`](Self::read).
    pub fn read_with_hints(&self, board: &str) -> Result<(Puzzle, Vec<Hint>), Error> {
        self.validate()?;
        if has_heading(board) {
            let lines = board.lines().map(Some).collect();
            return self.read_lines(board, lines)?.into_only_board();
        }
        let mut remarks = Vec::new();
        let puzzle = self.read_with(board, Context::default(), &mut remarks)?;
        Ok((puzzle, Hints::of(remarks).take()))
    }

    pub(super) fn read_with(
        &self,
        text: &str,
        context: Context,
        remarks: &mut Vec<Remark>,
    ) -> Result<Puzzle, Error> {
        let (own_lattice, spelt_out) = match self.named(text, remarks)? {
            Some(Named::Graph(graph)) => return self.pose_numbered(graph, remarks),
            // A board that starts full would leave no cell to cover. With several kinds of
            // piece, the start is still to come.
            Some(Named::Drawn(lattice, full))
                if self.game == Game::Domino || self.given.kinds.count() > 1 =>
            {
                self.require_start_if_several_kinds()?;
                (lattice, Some(full.replace('1', "0")))
            }
            Some(Named::Drawn(lattice, full)) => (lattice, Some(full)),
            None => {
                let game_id = game_id::read(text).filter(|_| self.given.kinds.count() <= 1);
                (Lattice::Square, game_id.transpose().map_err(|fault| fault.locate(text))?)
            }
        };
        let lattice = self.lattice.unwrap_or(own_lattice);
        let (canonical, key) = match spelt_out {
            Some(canonical) => {
                self.note_idle_symbols(remarks);
                (canonical, self.given)
            }
            None => self.transcribe(text, lattice, context, remarks).map_err(|fault| {
                misspelt_name(text, self.given.kinds).unwrap_or(fault).locate(text)
            })?,
        };

        let is_drawn = canonical.contains(['/', '_']);
        if self.game.is_swap() && is_drawn {
            return Err(Error::Invalid("the swap puzzle is played on a single row".into()));
        }
        if self.bounded && (is_drawn || self.ring || self.game != Game::Peg) {
            remarks.push(Remark::IdleBounded);
        }
        let (rules, is_bounded) = (self.rules()?, is_drawn || self.bounds_lines());
        let (board, start) = read_position(&spell(canonical, &rules), &rules, is_bounded, lattice)
            .map_err(Error::Invalid)?;
        self.pose(board, start, key, remarks)
    }

    /// The board that the text names, unless it is a line in symbols that the user has named.
    fn named(&self, text: &str, remarks: &mut Vec<Remark>) -> Result<Option<Named>, Error> {
        let name = text.trim();
        let Some(found) = named(name) else { return Ok(None) };
        let refuse = |cause: String| Fault::new(name, cause).locate(text).into();
        let as_line = self.transcribe(text, Lattice::Square, Context::default(), &mut Vec::new());
        if as_line.is_ok() && self.game == Game::Custom {
            return Err(refuse(
                "this is a name, and also a line in the symbols of the rules; put spaces between \
                 the cells of a line, or give the rules other symbols"
                    .into(),
            ));
        }
        if as_line.is_ok() {
            return Ok(None);
        }
        let is_stuck = self.game == Game::Peg && self.vacate.is_empty() && self.start.is_none();
        if is_stuck && size(name).is_some() && found.is_ok() {
            remarks.push(Remark::FullRectangle(name.into()));
        }
        found.map(Some).map_err(refuse)
    }

    /// For a board that is not drawn in symbols.
    pub(super) fn note_idle_symbols(&self, remarks: &mut Vec<Remark>) {
        if self.given != self.given.unnamed() && self.start.is_none() && self.goal.is_none() {
            remarks.push(Remark::IdleSymbols);
        }
    }

    /// For a board that is not drawn in symbols.
    pub(super) fn require_start_if_several_kinds(&self) -> Result<(), Error> {
        if self.given.kinds.count() > 1 && self.start.is_none() {
            let cause = "these rules have several kinds of piece, so say with a start position \
                         what stands on each cell";
            return Err(Error::Invalid(cause.into()));
        }
        Ok(())
    }

    /// The canonical text of a board, and the key by which it was read.
    fn transcribe<'a>(
        &self,
        text: &'a str,
        lattice: Lattice,
        context: Context,
        remarks: &mut Vec<Remark>,
    ) -> Result<(String, Key), Fault<'a>> {
        let drawing = Drawing::new(text, self.game, self.given)?;
        let key = drawing.key_beside(context.key, false)?;
        let canonical = drawing.canonical(key, lattice, false)?;
        // With the file's key, the holes of a drawing in another notation would read as no cells.
        let differs = |own: Key| own.hole.is_some() && own.hole != key.hole;
        let lacks_holes = context.key.is_some() && drawing.is_drawn() && !canonical.contains('0');
        if lacks_holes && !self.given.is_complete() && drawing.key(false).is_ok_and(differs) {
            return Err(Fault::new(text, "this board has other symbols than the rest of the file"));
        }
        let (setup, drawing) = (self, &drawing);
        let outline = (drawing.game == Game::Custom).then(|| outline(&canonical, key.kinds));
        let shape = outline.as_ref().unwrap_or(&canonical);
        let reading = Reading { setup, context, text, drawing, key, lattice, canonical: shape };
        if let Some(cause) = reading.ambiguity() {
            return Err(Fault::new(text.trim_start(), cause));
        }
        remarks.extend(reading.remark());
        let has_guesses = canonical.contains(GUESSED_VOID);
        Ok((if has_guesses { canonical.replace(GUESSED_VOID, "_") } else { canonical }, key))
    }
}

impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(board: &str) -> Result<Self, Error> {
        Setup::new().read(board)
    }
}

impl FromStr for Cell {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let on_grid = || Self::from_grid_name(&name.trim().to_ascii_lowercase());
        name.trim().parse().map(Self::Line).ok().or_else(on_grid).ok_or_else(|| {
            Error::Invalid(format!(
                "\"{}\" is not a cell: write a number such as 3 or -1, of up to nine digits, or a name such as d4",
                printable(name, 20)
            ))
        })
    }
}
