//! A survey as a table of its problems, and many surveys as a line each.

use super::header;
use crate::decide::{Survey, SurveyRow, SurveyTotal, Verdict};
use crate::puzzle::{Board, Cell};
use crate::render::document::{Block, Column, Document, Head, Overlay, Scene};
use crate::render::words::counted;
use crate::render::{Report, TableFormat};

/// The most problems in a brief account.
const MAX_ROWS: usize = 100;

impl Report for Survey {
    fn build(&self, document: &mut Document<'_>) {
        let (puzzle, detail, problems) = (self.puzzle(), document.detail, self.problems());
        let title = "The problems of one vacancy and one finish";
        let mut head = header::board(title, puzzle, detail).fact("problems", self.tally());
        if matches!(puzzle.board, Board::Graph(_)) {
            head = head.fact("graph", self.class());
        }
        document.add(Block::Head(head));
        document.sentence(self.scope());
        let shown = &problems[..detail.limit(problems.len(), MAX_ROWS)];
        document.table(&self.columns(), &self.rows(shown), problems.len());
        document.gap();
        self.add_vacancies(document);
        self.add_figures(document);
        if let Some(limit) = self.limit() {
            document.sentence(format!("What is unknown stayed so because {limit}."));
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
        format.table(&self.columns(), &self.rows(self.problems()), &self.scope().replace(':', "."))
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

    pub(super) fn figure(&self, value: Option<usize>) -> String {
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

    fn rows(&self, problems: &[SurveyRow]) -> Vec<Vec<String>> {
        problems.iter().map(|problem| self.row(problem)).collect()
    }

    fn row(&self, problem: &SurveyRow) -> Vec<String> {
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

    fn add_vacancies(&self, document: &mut Document<'_>) {
        let (puzzle, piece) = (self.puzzle(), self.puzzle().terms().piece);
        let reduced = format!("can be reduced to one {piece}");
        match (self.is_solvable(), self.is_freely_solvable()) {
            (_, Some(true)) => return document.sentence(format!("Every vacancy {reduced}.")),
            (Some(false), _) => return document.sentence(format!("No vacancy {reduced}.")),
            _ => {}
        }
        let open = match self.vacancies_that_are(Verdict::Unknown).len() {
            0 => String::new(),
            count => format!(", and perhaps {count} more (?)"),
        };
        let (count, cells) = (self.solvable_from().len(), puzzle.cells());
        document.sentence(format!("Of the {cells} vacancies, {count} {reduced} (*){open}:"));
        let mut classes = vec![0; puzzle.board.cells()];
        for (cell, vacancy) in puzzle.board.typed().zip(&self.vacancies) {
            classes[cell] = match vacancy.1 {
                Verdict::Unsolvable => 0,
                Verdict::Solvable => 1,
                Verdict::Unknown => 2,
            };
        }
        let overlays =
            vec![Overlay::classes("vacancy", &classes, |class| ["", "*", "?"][class].into())];
        document.add(Block::Scene(Scene { position: None, overlays, ..Scene::start(puzzle) }));
    }

    fn add_figures(&self, document: &mut Document<'_>) {
        let Some(stuck) = &self.stuck else { return };
        let puzzle = self.puzzle();
        match self.fewest() {
            Some(pegs @ 2..) => {
                document.sentence(format!("The fewest pegs that any of them leaves is {pegs}."));
            }
            None => document.sentence("The fewest pegs that can be left is unknown."),
            Some(_) => {}
        }
        let Ok(stuck) = stuck else {
            return document.sentence("The fool's solitaire number is unknown.");
        };
        let pegs: Vec<Cell> =
            stuck.end.bits().iter_ones().map(|at| puzzle.board.cell(at)).collect();
        if pegs.is_empty() {
            return document.sentence("The fool's solitaire number is 0.");
        }
        document.sentence(format!(
            "The fool's solitaire number is {}: vacate {}, and play can be stuck with {} on {}.",
            pegs.len(),
            puzzle.cell_name_at(stuck.vacancy),
            if pegs.len() == 1 { "a peg" } else { "pegs" },
            document.detail.list(pegs.iter().map(|&cell| puzzle.cell_name(cell)), "and")
        ));
        document.sentence(
            "Certificates cover all that is decided, except that no play is stuck with more pegs.",
        );
    }
}

impl Report for SurveyTotal {
    fn build(&self, document: &mut Document<'_>) {
        let Self { boards, solvable, freely_solvable, unknown, errors, .. } = self;
        let boards = counted(*boards as usize, "board");
        let mut total = format!("{boards}: {solvable} solvable, {freely_solvable} freely solvable");
        for (index, (pegs, count)) in self.fewest.range(2..).enumerate() {
            let link = if index == 0 { "; k-solvable:" } else { "," };
            total += &format!("{link} {count} with k = {pegs}");
        }
        if *unknown > 0 {
            total += &format!("; {unknown} with something unknown");
        }
        if *errors > 0 {
            total += &format!("; {} left out", counted(*errors as usize, "bad line"));
        }
        document.add(Block::Head(Head::new("The boards that were surveyed")));
        document.sentence(total);
    }
}
