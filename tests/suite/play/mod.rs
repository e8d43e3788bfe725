//! Games in progress: hints against exhaustive search, and the ways to write moves.

mod hints;
mod writing;

use pegproof::{Limits, Play, Puzzle, Setup};

fn begin(puzzle: Puzzle) -> Play {
    Play::new(puzzle, &Limits::new())
}

fn english() -> Puzzle {
    Setup::new().vacate_named("d4").finish_named("d4").read("english").unwrap()
}
