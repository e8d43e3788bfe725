//! Cuts text into tokens, to which no convention has yet given a meaning.
//!
//! A drawing loses its labels and box lines (`frame`), and is cut into `rows`, and those into `marks`.

pub(super) mod brackets;
pub(super) mod frame;
pub(super) mod marks;
pub(super) mod rows;
pub(super) mod words;
