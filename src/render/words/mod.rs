//! Phrases that text and pictures share.

pub(super) mod names;
mod terms;

use std::fmt::Display;

use crate::puzzle::{Goal, Placement, Puzzle};

/// Whether long things are shortened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Detail {
    Brief,
    Full,
}

/// The note that goes with anything shortened.
pub(crate) const HINT: &str = "this text is shortened";

impl Detail {
    pub fn of(f: &std::fmt::Formatter<'_>) -> Self {
        if f.alternate() { Self::Full } else { Self::Brief }
    }

    /// How many of `count` things to show, if `most` is all that a brief account has room for.
    pub fn limit(self, count: usize, most: usize) -> usize {
        if self == Self::Full { count } else { count.min(most) }
    }

    /// Whether all of them are shown.
    pub fn fits(self, count: usize, most: usize) -> bool {
        self.limit(count, most) == count
    }

    /// A board or a number, by its two ends if it is longer than `most`.
    pub fn shorten(self, text: &str, most: usize) -> String {
        if self.fits(text.len(), most) || text.chars().count() <= most {
            return text.into();
        }
        let head: String = text.chars().take(most / 2).collect();
        let tail: Vec<char> = text.chars().rev().take(most / 3).collect();
        format!("{head}…{}", tail.iter().rev().collect::<String>())
    }

    /// `1, 4 or 7`.
    pub fn list(self, items: impl ExactSizeIterator<Item = impl Display>, link: &str) -> String {
        let count = items.len();
        let mut shown: Vec<String> =
            items.take(self.limit(count, 12)).map(|i| i.to_string()).collect();
        if shown.len() < count {
            shown.push(format!("{} more", count - shown.len()));
        }
        match shown.split_last() {
            Some((last, rest @ [_, ..])) => format!("{} {link} {last}", rest.join(", ")),
            _ => shown.concat(),
        }
    }
}

/// What ends a list of which so many items are left out.
pub(crate) fn and_more(hidden: usize) -> String {
    format!("… and {hidden} more ({HINT})")
}

/// `1 peg`, `2 pegs`, `2 dominoes`.
pub(crate) fn counted(count: usize, noun: &str) -> String {
    let ending = match count {
        1 => "",
        _ if noun.ends_with('o') => "es",
        _ => "s",
    };
    format!("{count} {noun}{ending}")
}

/// What a move is called in this game.
pub(crate) fn move_noun(puzzle: &Puzzle) -> &'static str {
    puzzle.terms().move_noun
}

/// `1 peg`, `2 pieces`.
pub(crate) fn pieces(puzzle: &Puzzle, count: usize) -> String {
    counted(count, puzzle.terms().piece)
}

/// Whether play can leave no piece at all, which a goal of a few pieces does not count as a win.
pub(crate) fn may_be_empty(puzzle: &Puzzle) -> bool {
    !puzzle.facts().never_empties || (puzzle.pegs() == 0 && creates_from_nothing(puzzle))
}

/// Whether some move needs no piece.
pub(crate) fn creates_from_nothing(puzzle: &Puzzle) -> bool {
    puzzle.rules.rewrites.iter().any(|rewrite| rewrite.before.count() == 0)
}

/// Such as `red jump`.
pub(crate) fn swap_move(placement: &Placement) -> String {
    let colour = if placement.rewrite.before.at(0) == Some(0) { "red" } else { "blue" };
    format!("{colour} {}", if placement.cells().len() == 2 { "step" } else { "jump" })
}

/// The board as it was read, and its setting.
pub(crate) fn board(puzzle: &Puzzle, detail: Detail) -> String {
    let text = puzzle.to_string();
    let shown = detail.shorten(&text, 200);
    let pieces = match puzzle.terms().is_tiling {
        true => format!("{} free", puzzle.cells() - puzzle.pegs()),
        false => pieces(puzzle, puzzle.pegs()),
    };
    let hint = if shown == text { String::new() } else { format!("; {HINT}") };
    format!("{shown}  ({}, {pieces}, {}{hint})", counted(puzzle.cells(), "cell"), puzzle.setting())
}

pub(crate) fn goal(puzzle: &Puzzle, detail: Detail) -> String {
    let piece = puzzle.terms().piece;
    match &puzzle.goal {
        _ if puzzle.terms().is_tiling => "every free cell covered by a domino".into(),
        Goal::AtMost(1) => format!("one {piece} anywhere"),
        Goal::AtMost(most) if may_be_empty(puzzle) => format!("from 1 to {most} {piece}s"),
        Goal::AtMost(most) => format!("at most {most} {piece}s"),
        Goal::Finish(cell) => format!("one {piece} on cell {}", puzzle.cell_name(*cell)),
        Goal::Pattern(pattern) => detail.shorten(&puzzle.pattern_text(pattern), 200),
    }
}
