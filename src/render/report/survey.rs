//! A survey as a table of its problems, and many surveys as a line each.

use std::fmt;

use super::header;
use crate::decide::{Problem, Survey, SurveyTotal, Verdict};
use crate::puzzle::{Board, Cell};
use crate::render::text::columns::{self, Column, TableFormat};
use crate::render::text::table::{self, Layer};
use crate::render::words::{Detail, and_more, counted};

/// The most problems in a brief account.
const MAX_ROWS: usize = 100;

const OF_BOARDS: [Column; 5] = [
    Column::words("board"),
    Column::words("solvable"),
    Column::words("freely_solvable"),
    Column::numbers("fewest"),
    Column::numbers("fools_number"),
];

impl fmt::Display for Survey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (puzzle, detail, problems) = (self.puzzle(), Detail::of(f), self.problems());
        header::write(f, puzzle, detail)?;
        writeln!(f, "problems {}", self.tally())?;
        if matches!(puzzle.board, Board::Graph(_)) {
            writeln!(f, "graph    {}", self.class())?;
        }
        writeln!(f, "\n{}", self.scope())?;
        if !problems.is_empty() {
            let (shown, hidden) = problems.split_at(detail.limit(problems.len(), MAX_ROWS));
            let rows: Vec<Vec<String>> = shown.iter().map(|problem| self.row(problem)).collect();
            f.write_str(&columns::aligned(&self.columns(), &rows))?;
            if !hidden.is_empty() {
                writeln!(f, "  {}", and_more(hidden.len()))?;
            }
        }
        writeln!(f)?;
        self.write_vacancies(f, detail)?;
        self.write_figures(f, detail)?;
        match self.limit() {
            Some(limit) => writeln!(f, "What is unknown stayed so because {limit}."),
            None => Ok(()),
        }
    }
}

impl Survey {
    /// The problems, one a row.
    ///
    /// ```
    /// use pegproof::{Limits, TableFormat, survey};
    ///
    /// let table = survey(&"path3".parse()?, &Limits::new())?.to_table(TableFormat::Csv);
    /// assert!(table.starts_with("vacate,finish,verdict,method,pairs\n0,0,solvable,search,2\n"));
    /// # Ok::<(), pegproof::Error>(())
    /// ```
    pub fn to_table(&self, format: TableFormat) -> String {
        let rows: String = self.problems().iter().map(|each| format.row(&self.row(each))).collect();
        format.head(&self.columns()) + &rows + &format.foot(&self.scope().replace(':', "."))
    }

    /// The board's row in a table of many, which [`SurveyTotal::table_head`] begins.
    pub fn to_table_row(&self, format: TableFormat) -> String {
        let said =
            |answer: Option<bool>| answer.map_or("unknown", |yes| if yes { "yes" } else { "no" });
        let puzzle = self.puzzle();
        format.row(&[
            puzzle.graph6().unwrap_or_else(|| puzzle.to_string()),
            said(self.is_solvable()).into(),
            said(self.is_freely_solvable()).into(),
            self.figure(self.fewest()),
            self.figure(self.fools_number()),
        ])
    }

    /// What the board is, in the words of the literature on graphs: `freely solvable`, `solvable`,
    /// or such as `2-solvable`. Failing those, it is `unsolvable` or `unknown`.
    pub fn class(&self) -> String {
        match (self.is_solvable(), self.is_freely_solvable(), self.fewest()) {
            (_, Some(true), _) => "freely solvable".into(),
            (Some(true), Some(false), _) => "solvable".into(),
            (Some(true), None, _) => "solvable, perhaps freely".into(),
            (Some(false), _, Some(pegs @ 2..)) => format!("{pegs}-solvable"),
            (Some(false), ..) => "unsolvable".into(),
            (None, ..) => "unknown".into(),
        }
    }

    fn figure(&self, value: Option<usize>) -> String {
        match value {
            Some(value) => value.to_string(),
            None if self.has_figures() => "unknown".into(),
            None => String::new(),
        }
    }

    fn columns(&self) -> Vec<Column> {
        let words = ["vacate", "finish", "verdict", "method"].map(Column::words);
        let length = self.lengths.as_ref().map(|_| Column::numbers("length"));
        words.into_iter().chain([Column::numbers("pairs")]).chain(length).collect()
    }

    fn row(&self, problem: &Problem) -> Vec<String> {
        let length = self.lengths.as_ref().map(|_| match problem.at_least.zip(problem.at_most) {
            Some((least, most)) if least < most => format!("{least}..{most}"),
            Some((_, length)) => length.to_string(),
            None if problem.verdict == Verdict::Unsolvable => String::new(),
            None => "unknown".into(),
        });
        let fields = [
            self.puzzle().cell_name(problem.vacate),
            self.puzzle().cell_name(problem.finish),
            problem.verdict.to_string(),
            problem.method.map_or(String::new(), |method| method.to_string()),
            problem.pairs.to_string(),
        ];
        fields.into_iter().chain(length).collect()
    }

    /// `17 up to symmetry: 12 solvable, 5 unsolvable`.
    fn tally(&self) -> String {
        let problems = self.problems();
        let part = |verdict: Verdict| {
            let count = problems.iter().filter(|problem| problem.verdict == verdict).count();
            (count > 0).then(|| format!("{count} {verdict}"))
        };
        let verdicts = [Verdict::Solvable, Verdict::Unsolvable, Verdict::Unknown];
        let parts: Vec<String> = verdicts.into_iter().filter_map(part).collect();
        match problems.len() {
            0 => "none that labelings allow".into(),
            count => format!("{count} up to symmetry: {}", parts.join(", ")),
        }
    }

    /// What the table of problems covers.
    fn scope(&self) -> String {
        let (pairs, refuted) = self.pair_counts();
        let all = format!("{} of a vacancy and a finish", counted(pairs, "pair"));
        match refuted {
            0 => format!("No labeling refutes any of the {all}. These are all, up to symmetry:"),
            _ if refuted == pairs => {
                "Labelings refute every pair of a vacancy and a finish.".into()
            }
            _ => format!(
                "Labelings refute {refuted} of the {all}. These are the rest, up to symmetry:"
            ),
        }
    }

    fn write_vacancies(&self, f: &mut fmt::Formatter<'_>, detail: Detail) -> fmt::Result {
        let (puzzle, piece) = (self.puzzle(), self.puzzle().terms().piece);
        match (self.is_solvable(), self.is_freely_solvable()) {
            (_, Some(true)) => return writeln!(f, "Every vacancy can be reduced to one {piece}."),
            (Some(false), _) => return writeln!(f, "No vacancy can be reduced to one {piece}."),
            _ => {}
        }
        let mark = |index: usize| {
            let from =
                index.checked_sub(puzzle.board.margin()).and_then(|at| self.vacancies.get(at));
            String::from(match from.map(|from| from.1) {
                Some(Verdict::Solvable) => "*",
                Some(Verdict::Unknown) => "?",
                _ => ".",
            })
        };
        let (solvable, unknown) = (self.solvable_from(), self.vacancies_that_are(Verdict::Unknown));
        let open = match unknown.len() {
            0 => String::new(),
            count => format!(", and perhaps {count} more (?)"),
        };
        let (count, cells) = (solvable.len(), puzzle.cells());
        writeln!(f, "Of the {cells} vacancies, {count} can be reduced to one {piece} (*){open}:")?;
        table::write(f, puzzle, &[Layer::new("vacancy", mark)], detail)
    }

    fn write_figures(&self, f: &mut fmt::Formatter<'_>, detail: Detail) -> fmt::Result {
        let Some(stuck) = &self.stuck else { return Ok(()) };
        let puzzle = self.puzzle();
        match self.fewest() {
            Some(pegs @ 2..) => writeln!(f, "The fewest pegs that any of them leaves is {pegs}.")?,
            None => writeln!(f, "The fewest pegs that can be left is unknown.")?,
            Some(_) => {}
        }
        let Ok(stuck) = stuck else {
            return writeln!(f, "The fool's solitaire number is unknown.");
        };
        let pegs: Vec<Cell> =
            stuck.end.bits().iter_ones().map(|at| puzzle.board.cell(at)).collect();
        write!(f, "The fool's solitaire number is {}", pegs.len())?;
        if pegs.is_empty() {
            return writeln!(f, ".");
        }
        writeln!(
            f,
            ": vacate {}, and play can be stuck with {} on {}.",
            puzzle.cell_name_at(stuck.vacancy),
            if pegs.len() == 1 { "a peg" } else { "pegs" },
            detail.list(pegs.iter().map(|&cell| puzzle.cell_name(cell)), "and")
        )?;
        writeln!(
            f,
            "Certificates cover all that is decided, except that no play is stuck with more pegs."
        )
    }
}

impl fmt::Display for SurveyTotal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { boards, solvable, freely_solvable, unknown, errors, .. } = self;
        let boards = counted(*boards as usize, "board");
        write!(f, "{boards}: {solvable} solvable, {freely_solvable} freely solvable")?;
        for (index, (pegs, count)) in self.fewest.range(2..).enumerate() {
            write!(
                f,
                "{} {count} with k = {pegs}",
                if index == 0 { "; k-solvable:" } else { "," }
            )?;
        }
        if *unknown > 0 {
            write!(f, "; {unknown} with something unknown")?;
        }
        if *errors > 0 {
            write!(f, "; {} left out", counted(*errors as usize, "bad line"))?;
        }
        writeln!(f)
    }
}

impl SurveyTotal {
    /// What comes before the rows of [`Survey::to_table_row`].
    pub fn table_head(format: TableFormat) -> String {
        format.head(&OF_BOARDS)
    }

    /// What comes after them. In LaTeX it has the total.
    pub fn table_foot(&self, format: TableFormat) -> String {
        format.foot(&format!("{}.", self.to_string().trim_end()))
    }
}
