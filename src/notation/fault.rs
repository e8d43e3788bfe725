//! Errors that point at a place in the text.

use std::fmt;

use crate::encoding::printable;
use crate::message::{Message, say};

/// Characters shown on each side of the place.
const CONTEXT: usize = 30;

/// Text that cannot be read as a board or a rule, or not in only one way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NotationError {
    line: Option<usize>,
    column: usize,
    cause: Message,
    excerpt: String,
    part: Part,
}

/// The texts of a problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Part {
    Board,
    Start,
    Goal,
    /// The rule with this number, from 1.
    Rule(usize),
    /// A file of rules.
    Rules,
}

impl NotationError {
    /// The column, counted in characters from 1.
    pub fn column(&self) -> usize {
        self.column
    }

    /// The line, counted from 1, if the text was a file or had several.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// Two lines for a terminal: the text around the place, and a caret under it.
    /// Empty if the line was too long to keep.
    pub fn excerpt(&self) -> &str {
        &self.excerpt
    }

    pub(super) fn without_excerpt(line: usize, column: usize, cause: String) -> Self {
        Self {
            line: Some(line),
            column,
            cause: cause.into(),
            excerpt: String::new(),
            part: Part::Board,
        }
    }

    /// Whether the place is in the goal, and not in the board.
    pub fn is_in_goal(&self) -> bool {
        self.part == Part::Goal
    }

    /// Whether the place is in a rule.
    pub fn is_in_rule(&self) -> bool {
        matches!(self.part, Part::Rule(_) | Part::Rules)
    }

    pub(super) fn is_in_board(&self) -> bool {
        self.part == Part::Board
    }

    pub(super) fn within(self, part: Part) -> Self {
        Self { part, ..self }
    }

    pub(super) fn on_line(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }

    pub(crate) fn message(&self) -> Message {
        let part = match self.part {
            Part::Board | Part::Rules => String::new(),
            Part::Rule(number) => format!("in rule {number}, "),
            Part::Start => "in the start, ".into(),
            Part::Goal => "in the goal, ".into(),
        };
        let line = self.line.map_or(String::new(), |line| format!("line {line}, "));
        say![format!("{part}{line}column {}: ", self.column), self.cause.clone()]
    }
}

impl fmt::Display for NotationError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}

impl std::error::Error for NotationError {}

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
