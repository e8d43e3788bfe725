//! A text is read as its author meant it, or refused with what settles it.

mod cells;
mod drawings;
mod graphs;
mod powers;

use pegproof::{Error, Puzzle};

#[track_caller]
fn assert_refused(read: Result<Puzzle, Error>, cause: &str) {
    let message = read.unwrap_err().to_string();
    assert!(message.contains(cause), "{message}");
}
