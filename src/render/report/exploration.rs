//! An exploration as a report for a person.

use std::fmt;

use super::header;
use crate::explore::{Count, Exploration, Level, ListOf, Listed};
use crate::puzzle::{Move, Puzzle};
use crate::render::solution;
use crate::render::text::columns::{Column, aligned};
use crate::render::words::{self, Detail, HINT, counted, move_noun};

/// The most levels in a brief report.
const MAX_LEVELS: usize = 64;
/// A brief report gives a longer number by its two ends.
const MAX_DIGITS: usize = 60;

const INFINITE: &str = "infinitely many  (a cycle lies on a solution, so they cannot be counted)";

/// `{:#}` shortens nothing. A list is always whole, and takes the place of the levels.
impl fmt::Display for Exploration {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let detail = Detail::of(f);
        self.write_totals(f, detail)?;
        if let Some((what, listed)) = &self.list {
            return write_list(f, &self.puzzle, *what, listed);
        }
        self.write_levels(f, detail)?;
        if let Some(moves @ [_, ..]) = self.shortest() {
            writeln!(f)?;
            solution::write(f, &self.puzzle, moves, detail)?;
        }
        Ok(())
    }
}

impl Exploration {
    fn write_totals(&self, f: &mut fmt::Formatter<'_>, detail: Detail) -> fmt::Result {
        let puzzle = &self.puzzle;
        let merged = match self.symmetries {
            Some(1) => "  (the problem has no symmetry)".into(),
            Some(order) => format!("  (up to {order} symmetries)"),
            None => String::new(),
        };
        let margin = if puzzle.is_bounded() { "" } else { "  (with one more cell at each end)" };
        let noted = |count: &Count, note: &str| format!("{}{note}", number(count, detail));
        let rows = [
            ("board", Some(words::board(puzzle, detail))),
            ("rules", (!puzzle.rules().is_empty()).then(|| header::rules_in_brief(&puzzle.rules))),
            ("goal", self.sought_goal().then(|| words::goal(puzzle, detail))),
            ("states", Some(noted(&self.states, margin))),
            ("reachable", self.reachable().map(|count| noted(count, &merged))),
            ("moves", self.moves.map(|moves| format!("{moves}  (between reachable positions)"))),
            ("winning", self.winning().map(|count| noted(count, &merged))),
            ("solutions", self.solutions().map(|count| noted(count, ""))),
            ("solutions", self.has_infinitely_many_solutions.then(|| INFINITE.into())),
            ("shortest", self.shortest().map(|moves| counted(moves.len(), move_noun(puzzle)))),
        ];
        let mut rows = rows.iter().filter_map(|(name, text)| Some((name, text.as_ref()?)));
        rows.try_for_each(|(name, text)| writeln!(f, "{name:<10} {text}"))
    }

    fn write_levels(&self, f: &mut fmt::Formatter<'_>, detail: Detail) -> fmt::Result {
        if self.levels.is_empty() {
            return Ok(());
        }
        let shown = detail.limit(self.levels.len(), MAX_LEVELS);
        let gain = self.pegs_gained();
        let pegs = if gain.is_some() { "pegs" } else { "fewest pegs" };
        // Every level has the same counts.
        let fields = |level: &Level| {
            let count = |count: &Option<Count>| count.as_ref().map(|count| number(count, detail));
            let all = [
                ("depth", Some(level.depth.to_string())),
                (pegs, (gain != Some(0)).then(|| level.pegs.to_string())),
                ("reachable", count(&level.reachable)),
                ("winning", count(&level.winning)),
            ];
            all.into_iter().filter_map(|(name, text)| Some((Column::numbers(name), text?))).unzip()
        };
        let (columns, rows): (Vec<Vec<Column>>, Vec<Vec<String>>) =
            self.levels[..shown].iter().map(fields).unzip();
        write!(f, "\n{}", aligned(&columns[0], &rows))?;
        match self.levels.len() - shown {
            0 => Ok(()),
            more => writeln!(f, "  … and {} ({HINT})", counted(more, "more level")),
        }
    }
}

fn write_list(
    f: &mut fmt::Formatter<'_>,
    puzzle: &Puzzle,
    what: ListOf,
    listed: &Listed,
) -> fmt::Result {
    let heading = match what {
        ListOf::Reachable => "Reachable positions",
        ListOf::Unreachable => "Unreachable positions",
        ListOf::Winning => "Winning positions",
        ListOf::Solutions => "Solutions",
    };
    write!(f, "\n{heading}:")?;
    match listed {
        Listed::Positions(all) if !all.is_empty() => {
            all.texts().try_for_each(|text| write!(f, "\n{text}"))?
        }
        Listed::Solutions(all) if !all.is_empty() => {
            all.iter().try_for_each(|moves| write!(f, "\n{}", sequence(puzzle, moves)))?;
        }
        _ => write!(f, " none")?,
    }
    writeln!(f)
}

fn sequence(puzzle: &Puzzle, moves: &[Move]) -> String {
    if moves.is_empty() {
        return "(the start is a goal)".into();
    }
    moves.iter().map(|&name| puzzle.move_text(name)).collect::<Vec<_>>().join(" ")
}

/// Plain digits, which can be pasted or searched for.
fn number(count: &Count, detail: Detail) -> String {
    let digits = count.to_string();
    let shown = detail.shorten(&digits, MAX_DIGITS);
    if shown == digits { shown } else { format!("{shown} ({} digits)", digits.len()) }
}
