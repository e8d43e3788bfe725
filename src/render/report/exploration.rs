//! An exploration: its totals, and its levels or a list.

use super::header;
use crate::explore::{Count, Exploration, Level, ListOf, Listed};
use crate::puzzle::{Move, Puzzle};
use crate::render::Report;
use crate::render::document::{Block, Column, Document, Head, Moves};
use crate::render::words::{Detail, counted, move_noun, problem};

/// The most levels in a brief report.
const MAX_LEVELS: usize = 64;
/// A brief report gives a longer number by its two ends.
const MAX_DIGITS: usize = 60;

const INFINITE: &str = "infinitely many  (a cycle lies on a solution, so they cannot be counted)";

impl Report for Exploration {
    /// A list is always whole, and takes the place of the levels.
    fn build(&self, document: &mut Document<'_>) {
        document.add(Block::Head(self.totals(document.detail)));
        if let Some((what, listed)) = &self.list {
            return add_list(document, &self.puzzle, *what, listed);
        }
        self.add_levels(document);
        if let Some(moves @ [_, ..]) = self.shortest() {
            document.gap();
            document.add(Block::Moves(Moves::new(&self.puzzle, moves)));
        }
    }
}

impl Exploration {
    fn totals(&self, detail: Detail) -> Head<'_> {
        let puzzle = &self.puzzle;
        let merged = match self.symmetries {
            Some(1) => "  (the problem has no symmetry)".into(),
            Some(order) => format!("  (up to {order} symmetries)"),
            None => String::new(),
        };
        let margin = if puzzle.is_bounded() { "" } else { "  (with one more cell at each end)" };
        let noted = |count: &Count, note: &str| format!("{}{note}", number(count, detail));
        let rows = [
            ("goal", self.sought_goal().then(|| problem::goal(puzzle, detail))),
            ("states", Some(noted(&self.states, margin))),
            ("reachable", self.reachable().map(|count| noted(count, &merged))),
            ("moves", self.moves.map(|moves| format!("{moves}  (between reachable positions)"))),
            ("winning", self.winning().map(|count| noted(count, &merged))),
            ("solutions", self.solutions().map(|count| noted(count, ""))),
            ("solutions", self.has_infinitely_many_solutions.then(|| INFINITE.into())),
            ("shortest", self.shortest().map(|moves| counted(moves.len(), move_noun(puzzle)))),
        ];
        let mut head = header::board("The positions that play can reach", puzzle, detail);
        for (key, value) in rows {
            if let Some(value) = value {
                head = head.fact(key, value);
            }
        }
        head
    }

    fn add_levels(&self, document: &mut Document<'_>) {
        if self.levels.is_empty() {
            return;
        }
        let detail = document.detail;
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
        document.add(Block::Table(&columns[0], &rows));
        if shown < self.levels.len() {
            let more = counted(self.levels.len() - shown, "more level");
            document.sentence(format!("  … and {more} ({})", detail.hint()));
        }
    }
}

fn add_list(document: &mut Document<'_>, puzzle: &Puzzle, what: ListOf, listed: &Listed) {
    let heading = match what {
        ListOf::Reachable => "Reachable positions",
        ListOf::Unreachable => "Unreachable positions",
        ListOf::Winning => "Winning positions",
        ListOf::Solutions => "Solutions",
    };
    match listed {
        Listed::Positions(all) if !all.is_empty() => {
            document.heading(heading);
            document.add(Block::List(&mut all.texts()));
        }
        Listed::Solutions(all) if !all.is_empty() => {
            document.heading(heading);
            document.add(Block::List(&mut all.iter().map(|moves| sequence(puzzle, moves))));
        }
        _ => document.sentence(format!("{heading}: none")),
    }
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
