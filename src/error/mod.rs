//! What can go wrong.

mod illegal_move;
mod place;

pub use self::illegal_move::IllegalMove;
pub(crate) use self::illegal_move::Offence;
pub use self::place::NotationError;
pub(crate) use self::place::Part;
use crate::limits::Limit;
use crate::message::Message;
use crate::verify::Rejection;

/// An error of any part of the library. Its message names the cause and the place.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A board or a goal is unreadable or ambiguous.
    #[error(transparent)]
    Notation(#[from] NotationError),
    /// The parts of a problem do not fit together: a goal of the wrong length,
    /// a cell off the board, a zero modulus.
    #[error("{0}")]
    Invalid(Message),
    /// A move of a game in progress cannot be made, or has two readings.
    #[error(transparent)]
    IllegalMove(Box<IllegalMove>),
    /// The question does not apply to this game or board.
    #[error("{0}")]
    Unsupported(String),
    /// The input is beyond a documented limit of size.
    #[error("{0}")]
    TooLarge(Message),
    /// The text is not a certificate.
    #[error("not a certificate: {0}")]
    Unreadable(String),
    /// A certificate that was passed in does not prove its claim.
    #[error("the certificate is rejected: {0}")]
    Rejected(#[from] Rejection),
    /// Work that has no partial answer reached a limit.
    #[error(transparent)]
    Limit(#[from] Limit),
    /// Reading or writing failed.
    #[error(transparent)]
    Io(#[from] std::io::Error),
    /// A prover's own evidence did not verify. That is a bug, and no verdict is given.
    #[error("internal error, please report it: {0}")]
    Internal(String),
}

impl Error {
    /// What it displays as, for a front end that has its own names for settings.
    pub fn message(&self) -> Message {
        match self {
            Self::Notation(error) => error.message(),
            Self::Invalid(message) | Self::TooLarge(message) => message.clone(),
            _ => self.to_string().into(),
        }
    }

    pub(crate) fn invalid(cause: impl Into<Message>) -> Self {
        Self::Invalid(cause.into())
    }

    pub(crate) fn too_large(cause: impl Into<Message>) -> Self {
        Self::TooLarge(cause.into())
    }
}
