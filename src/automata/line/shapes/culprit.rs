//! The shortest stretch of a line that no solvable line holds, and why no shape has it.

use std::ops::Range;

use super::reading::Reading;
use crate::automata::line::SOLVABLE;
use crate::puzzle::Puzzle;

#[derive(Clone, Debug)]
pub(crate) struct Culprit {
    /// Counted from 0 at the first typed cell.
    pub cells: Range<usize>,
    /// Whether it touches the left end of the typed board, and the right. That end is part of it.
    pub touches: [bool; 2],
    /// Whether three holes at its left, or at its right, show that the pegs end there.
    pub is_fenced: [bool; 2],
    pub contradiction: Contradiction,
}

/// A fact about all the shapes that the stretch contradicts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Contradiction {
    /// So many holes in a row between pegs, where a shape has at most two.
    Holes(usize),
    TwoGaps,
    /// `00100`, and another peg.
    LonePeg,
    /// A run of so many pegs, an even number, between the gap and a further peg.
    EvenRunAtGap(usize),
    /// Only lone pegs stand before the first `00`, or for `true` after the last.
    LoneEnd(bool),
    /// So many pegs, more than two, without a hole.
    Solid(usize),
    /// The pegs span so many cells, an odd number.
    OddSpan(usize),
    /// Each way to cut it into pairs, with the part of it that no shape has.
    Pairs(Vec<(Reading, Reading)>),
}

impl Culprit {
    /// `None` if the line is a shape.
    pub fn of(puzzle: &Puzzle) -> Option<Self> {
        let typed = &puzzle.start.bits()[puzzle.board.typed()];
        let solvable = SOLVABLE.language(puzzle.is_bounded());
        let cells = solvable.hopeless_stretch(typed.iter().by_vals().map(usize::from))?;
        let symbol = |peg: bool| if peg { '1' } else { '0' };
        let text: String = typed[cells.clone()].iter().by_vals().map(symbol).collect();
        let touches = [cells.start == 0, cells.end == typed.len()];
        let is_fenced =
            [!touches[0] && text.starts_with("000"), !touches[1] && text.ends_with("000")];
        let [begins, ends] = [0, 1].map(|side| touches[side] || is_fenced[side]);
        // The stretch was found by the automaton, and here the shapes themselves confirm it.
        let by_pairs = Contradiction::by_pairs(&text, begins, ends)?;
        let contradiction = Contradiction::named(&text, begins, ends).unwrap_or(by_pairs);
        Some(Self { cells, touches, is_fenced, contradiction })
    }
}

impl Contradiction {
    /// `begins` and `ends` say whether the stretch is known to hold the first peg, and the last.
    fn named(text: &str, begins: bool, ends: bool) -> Option<Self> {
        let pegs = text.trim_matches('0');
        let holes = pegs.split('1').map(str::len).max().unwrap_or(0);
        let mirrored: String = text.chars().rev().collect();
        let is_lone_end = |text: &str| {
            pegs.len() > 1 && text.trim_start_matches('0').trim_start_matches("10").starts_with('0')
        };
        let run_after_gap = |text: &str| {
            let rest = text.split_once("1001")?.1;
            let beyond = rest.trim_start_matches('1');
            let run = 1 + rest.len() - beyond.len();
            (run.is_multiple_of(2) && beyond.contains('1')).then_some(run)
        };
        if holes > 2 {
            Some(Self::Holes(holes))
        } else if pegs.matches("00").count() > 1 {
            Some(Self::TwoGaps)
        } else if text.contains("00100") && pegs.len() > 1 {
            Some(Self::LonePeg)
        } else if let Some(run) = run_after_gap(text).or(run_after_gap(&mirrored)) {
            Some(Self::EvenRunAtGap(run))
        } else if begins && is_lone_end(text) {
            Some(Self::LoneEnd(false))
        } else if ends && is_lone_end(&mirrored) {
            Some(Self::LoneEnd(true))
        } else if !(begins && ends) || pegs.len() <= 2 {
            None
        } else if holes == 0 {
            Some(Self::Solid(pegs.len()))
        } else {
            (pegs.len() % 2 == 1).then_some(Self::OddSpan(pegs.len()))
        }
    }

    /// `None` if some shape has the stretch after all.
    fn by_pairs(text: &str, begins: bool, ends: bool) -> Option<Self> {
        let text = if begins { text.trim_start_matches('0') } else { text };
        let text = if ends { text.trim_end_matches('0') } else { text };
        // A single peg is a shape.
        text.matches('1').nth(1)?;
        // The pairs of a shape begin at its first peg, and end at its last.
        let shifts = match (begins, ends) {
            (true, _) => vec![false],
            (false, true) => vec![text.len() % 2 == 1],
            (false, false) => vec![false, true],
        };
        if begins && ends && text.len() % 2 == 1 {
            return Some(Self::OddSpan(text.len()));
        }
        let mut readings = Vec::new();
        for is_shifted in shifts {
            let reading = Reading::new(text, is_shifted, begins, ends);
            let fault = reading.fault()?;
            readings.push((reading, fault));
        }
        Some(Self::Pairs(readings))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::automata::line::Listing;

    /// The listing makes reverse moves, and knows nothing of the shapes.
    #[test]
    fn no_contradiction_occurs_in_a_solvable_line() {
        for board in Listing::up_to(12).boards().unwrap() {
            let line = format!("000{board}000");
            for first in 0..line.len() {
                for end in first + 1..=line.len() {
                    let (text, begins, ends) =
                        (&line[first..end], first <= 3, end + 3 >= line.len());
                    for (begins, ends) in
                        [(begins, ends), (begins, false), (false, ends), (false, false)]
                    {
                        assert_eq!(
                            Contradiction::named(text, begins, ends),
                            None,
                            "{text} in {line}"
                        );
                    }
                    if board.len() < 9 {
                        assert_eq!(
                            Contradiction::by_pairs(text, begins, ends),
                            None,
                            "{text} in {line}"
                        );
                    }
                }
            }
        }
    }
}
