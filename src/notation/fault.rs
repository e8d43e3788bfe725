//! What is wrong with a text, and where.

use crate::encoding::printable;
use crate::error::{NotationError, Part};
use crate::message::Message;

/// Characters shown on each side of the place.
const CONTEXT: usize = 30;

/// A cause, and the slice of the text at whose start it lies.
#[derive(Debug)]
pub(super) struct Fault<'a> {
    pub at: &'a str,
    pub cause: Message,
}

impl<'a> Fault<'a> {
    pub fn new(at: &'a str, cause: impl Into<Message>) -> Self {
        Self { at, cause: cause.into() }
    }

    /// The fault of a text that was made from `source`, at the first such symbol there.
    pub fn at_same_symbol(self, source: &str) -> Fault<'_> {
        let place = self.at.chars().next().and_then(|symbol| source.find(symbol));
        Fault { at: &source[place.unwrap_or(0)..], cause: self.cause }
    }

    /// Finds the place in `text`, of which `at` is a slice.
    pub fn locate(self, text: &str) -> NotationError {
        let offset = self.at.as_ptr().addr().saturating_sub(text.as_ptr().addr());
        let (before, after) = text.split_at_checked(offset).unwrap_or((text, ""));
        let line = text.trim_end().contains('\n').then(|| before.matches('\n').count() + 1);
        let before = before.rsplit('\n').next().unwrap_or_default();
        let cut = before.char_indices().nth_back(CONTEXT).map_or(0, |(index, _)| index);
        let lead =
            format!("{}{}", if cut > 0 { "…" } else { "" }, printable(&before[cut..], CONTEXT + 1));
        let rest = printable(after.lines().next().unwrap_or_default(), CONTEXT);
        let excerpt = format!("{lead}{rest}\n{}^", " ".repeat(lead.chars().count()));
        NotationError {
            line,
            column: before.chars().count() + 1,
            cause: self.cause,
            excerpt,
            part: Part::Board,
        }
    }
}
