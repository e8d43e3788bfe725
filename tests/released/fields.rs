//! Every released field and variant.

use std::collections::BTreeMap;
use std::io;

use pegproof::*;

/// A variant without fields can be cast to its number.
macro_rules! numbered {
    ($enum:ident: $($variant:ident = $number:literal),+) => {
        $(const _: () = assert!($enum::$variant as usize == $number);)+
    };
}

numbered!(Game: Peg = 0, Swap = 1, Toads = 2, Domino = 3);
numbered!(Lattice: Square = 0, Triangular = 1);
numbered!(Limit: Time = 0, Memory = 1);
numbered!(ListOf: Reachable = 0, Unreachable = 1, Winning = 2, Solutions = 3);
numbered! {
    Method: Auto = 0, Parity = 1, Labeling = 2, Weights = 3, Invariants = 4,
    Integer = 5, Automaton = 6, Search = 7, Construction = 8, Matching = 9
}
numbered!(Verdict: Solvable = 0, Unsolvable = 1, Unknown = 2);
numbered!(Game: Custom = 4);
numbered!(Lattice: Diagonal = 2);
numbered!(ReasonKind: Labeling = 0, Weights = 1, Cases = 2, Playout = 3, Shapes = 4, Computed = 5);
numbered!(TableFormat: Csv = 0, Latex = 1);

const _: fn(i32) -> Cell = Cell::Line;
const _: fn(u16, u16) -> Cell = |column, row| Cell::Grid { column, row };

const _: fn(NotationError) -> Error = Error::Notation;
const _: fn(String) -> Error = Error::Invalid;
const _: fn(String) -> Error = Error::Unsupported;
const _: fn(String) -> Error = Error::TooLarge;
const _: fn(String) -> Error = Error::Unreadable;
const _: fn(Rejection) -> Error = Error::Rejected;
const _: fn(Limit) -> Error = Error::Limit;
const _: fn(io::Error) -> Error = Error::Io;
const _: fn(String) -> Error = Error::Internal;
const _: fn(Box<IllegalMove>) -> Error = Error::IllegalMove;

/// The one type that may not grow.
fn a_verdict_is_matched_exhaustively(verdict: Verdict) {
    match verdict {
        Verdict::Solvable | Verdict::Unsolvable | Verdict::Unknown => {}
    }
}

fn level(level: Level) -> (usize, usize, Option<Count>, Option<Count>) {
    (level.depth, level.pegs, level.reachable, level.winning)
}

fn progress(progress: Progress<'_>) -> (&str, u64, Option<u64>) {
    (progress.stage, progress.done, progress.total)
}

fn summary(summary: Summary) -> [u64; 4] {
    [summary.solvable, summary.unsolvable, summary.unknown, summary.errors]
}

fn lengths(lengths: Lengths) -> (Vec<usize>, usize, usize, Vec<usize>) {
    (lengths.below, lengths.from, lengths.period, lengths.residues)
}

fn next_move(next: NextMove) -> (Move, Verdict) {
    (next.name, next.verdict)
}

fn problem(problem: Problem) -> ([Cell; 2], Verdict, Option<Method>, usize, [Option<usize>; 2]) {
    let Problem { vacate, finish, verdict, method, pairs, at_least, at_most, .. } = problem;
    ([vacate, finish], verdict, method, pairs, [at_least, at_most])
}

fn survey_total(total: SurveyTotal) -> ([u64; 5], [BTreeMap<usize, u64>; 2]) {
    let counts = [total.boards, total.solvable, total.freely_solvable, total.unknown, total.errors];
    (counts, [total.fewest, total.fools_number])
}
