//! An answer or a reduction, explained for a person.

use std::fmt;

use super::header;
use crate::certificate::Evidence;
use crate::construct::swap::Classical;
use crate::decide::{Answer, Method, Reduction, Verdict};
use crate::puzzle::{Cell, Goal};
use crate::reason::{Ground, Reason};
use crate::render::reason::refutation::{MARGIN_LEMMA, write_trial};
use crate::render::solution;
use crate::render::words::{self, Detail, counted, creates_from_nothing, may_be_empty, move_noun};

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (puzzle, detail) = (&self.puzzle, Detail::of(f));
        header::write(f, puzzle, detail)?;
        writeln!(f, "goal     {}", words::goal(puzzle, detail))?;
        writeln!(f, "verdict  {}", self.verdict())?;
        writeln!(f, "method   {}\n", self.method())?;
        let reason = self.reason();
        match (&self.trial, self.certificate().map(|certificate| &certificate.evidence)) {
            (_, Some(Evidence::Moves { moves })) => solution::write(f, puzzle, moves, detail)?,
            (_, Some(_)) => reason.iter().try_for_each(|reason| reason.write(f, detail))?,
            (Some(trial), None) => write_trial(f, puzzle, trial, detail)?,
            (None, None) => {
                let tried = detail.list(self.tried.iter(), "and");
                match self.limit() {
                    Some(limit) => writeln!(f, "Tried {tried}, until {limit}.")?,
                    None => writeln!(f, "Tried {tried}, which proves nothing here.")?,
                }
            }
        }
        let remarks = self.remarks(reason.as_ref(), detail);
        f.write_str(if remarks.is_empty() { "" } else { "\n" })?;
        remarks.iter().try_for_each(|remark| writeln!(f, "{remark}"))
    }
}

impl Answer {
    /// What else is worth knowing besides the reason, a sentence each.
    pub(crate) fn remarks(&self, reason: Option<&Reason<'_>>, detail: Detail) -> Vec<String> {
        let (puzzle, terms) = (&self.puzzle, self.puzzle.terms());
        if puzzle.pegs() == 0
            && !creates_from_nothing(puzzle)
            && self.verdict() == Verdict::Unsolvable
        {
            let (piece, noun) = (terms.piece, move_noun(puzzle));
            return vec![format!("The board has no {piece}s, and no {noun} can make one.")];
        }
        let mut remarks: Vec<String> = Vec::new();
        let is_the_lemma = |reason: &Reason<'_>| {
            matches!((&reason.ground, reason.evidence), (Ground::Computed, Evidence::Margin {}))
        };
        if puzzle.finish_is_beyond_margin() && !reason.is_some_and(is_the_lemma) {
            remarks.push(MARGIN_LEMMA.into());
        }
        let is_full = puzzle.pegs() == puzzle.cells();
        let needs_a_hole = puzzle
            .rules
            .rewrites
            .iter()
            .all(|rewrite| rewrite.before.count() < rewrite.before.len());
        if is_full && needs_a_hole && !terms.is_tiling && !puzzle.is_line() {
            remarks.push("The board is full; --vacate empties a cell.".into());
        }
        if is_full && terms.is_tiling {
            remarks.push("No cell is free: 0 is a free cell, and 1 is one that is covered.".into());
        }
        remarks.extend(self.say_finishes(detail));
        match Classical::of(puzzle).filter(|_| self.moves().is_some()) {
            Some(row) if row.is_forced() => remarks.extend(length_of_swap(row)),
            Some(_) if self.method() == Method::Construction => {
                remarks.push(
                    "There may be a shorter solution; --method search finds a shortest.".into(),
                );
            }
            _ => {}
        }
        remarks
    }

    /// Unless they were asked for, they go only with a goal of one peg, and only if there are any.
    fn say_finishes(&self, detail: Detail) -> Vec<String> {
        let (puzzle, piece) = (&self.puzzle, self.puzzle.terms().piece);
        let detail = if self.asks_finishes { Detail::Full } else { detail };
        let list = |cells: &[Cell]| detail.list(cells.iter().map(|&cell| puzzle.label(cell)), "or");
        let (known, unknown) = (self.known_finishes(), self.unknown_finishes());
        let mut said = Vec::new();
        if !known.is_empty() && (self.asks_finishes || !matches!(puzzle.goal, Goal::Pattern(_))) {
            said.push(format!("The last {piece} can finish on cell {}.", list(&known)));
        }
        if !unknown.is_empty() {
            let cause = self.limit().map_or(String::new(), |limit| format!(": {limit}"));
            let cells = list(&unknown);
            said.push(format!(
                "Whether the last {piece} can finish on cell {cells} is unknown{cause}."
            ));
        } else if known.is_empty() && self.asks_finishes {
            said.push(format!("There is no cell on which a last {piece} can finish."));
        }
        said
    }
}

fn length_of_swap(row: Classical) -> [String; 3] {
    let Classical { red, blue, .. } = row;
    let (jumps, steps) = (red * blue, red + blue);
    let square =
        if red == blue { format!(", which is n(n+2) for n = {red}") } else { String::new() };
    let reds = if red == 1 { "red travels" } else { "reds each travel" };
    let blues = if blue == 1 { "blue" } else { "blues" };
    [
        format!(
            "Why {} moves: the {reds} {} cells and the {blues} {}, a total distance of {}.",
            row.length(),
            blue + 1,
            red + 1,
            2 * jumps + steps
        ),
        format!(
            "Each red passes each blue in one jump: {red}·{blue} = {}, of two cells each.",
            counted(jumps, "jump")
        ),
        format!(
            "That leaves {red} + {blue} = {steps} steps, so {jumps} + {steps} = {} moves{square}.",
            row.length()
        ),
    ]
}

impl fmt::Display for Reduction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (puzzle, detail) = (&self.puzzle, Detail::of(f));
        header::write(f, puzzle, detail)?;
        match self.fewest() {
            Some(fewest) => writeln!(f, "fewest   {}\n", words::pieces(puzzle, fewest))?,
            None => {
                let cause = self.limit().map_or(String::new(), |limit| format!(": {limit}"));
                let (least, most) = (self.at_least(), self.at_most());
                writeln!(f, "fewest   at least {least} and at most {most} (bounds only{cause})\n")?;
            }
        }
        solution::write(f, puzzle, self.moves(), detail)?;
        for (heading, reason) in self.reasons() {
            writeln!(f, "\n{heading}:")?;
            reason.write(f, detail)?;
        }
        Ok(())
    }
}

impl Reduction {
    /// The arguments for the lower bound, each under its heading.
    pub(crate) fn reasons(&self) -> Vec<(String, Reason<'_>)> {
        let fewer = |reason| {
            let (least, piece) = (self.at_least(), self.puzzle.terms().piece);
            let few = match least {
                _ if !may_be_empty(&self.puzzle) => format!("fewer than {least}"),
                2 => format!("just one {piece}"),
                _ => format!("from 1 to {} {piece}s", least - 1),
            };
            (format!("Why no play leaves {few}"), reason)
        };
        let empty = |reason| ("Why no play empties the board".into(), reason);
        self.reason().map(fewer).into_iter().chain(self.why_not_empty().map(empty)).collect()
    }
}
