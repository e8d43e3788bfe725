//! Reads the board that is typed as one text.

use std::str::FromStr;

use super::board::Context;
use super::file::has_heading;
use super::setup::Setup;
use crate::error::Error;
use crate::message::Message;
use crate::puzzle::Puzzle;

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

    /// Reads one board as [`read`](Self::read) does, and says which settings had no effect.
    ///
    /// # Errors
    ///
    /// As for [`read`](Self::read).
    pub fn read_with_hints(&self, board: &str) -> Result<(Puzzle, Vec<Message>), Error> {
        self.validate()?;
        if has_heading(board) {
            let lines = board.lines().map(Some).collect();
            return self.read_lines(board, lines)?.into_only_board();
        }
        let mut hints = Vec::new();
        Ok((self.read_with(board, Context::default(), Some(&mut hints))?, hints))
    }
}

impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(board: &str) -> Result<Self, Error> {
        Setup::new().read(board)
    }
}
