//! A survey for a program.

use std::borrow::Cow;

use serde::Serialize;

use super::{Survey, SurveyRow, SurveyTotal};
use crate::decide::{Method, Verdict};
use crate::finding::json::{JsonCell, serialize_by_json};
use crate::finding::{Certificates, Finding, Standing, row};
use crate::limits::{Limit, Limits};

#[derive(Serialize)]
struct SurveyJson {
    board: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    graph6: Option<String>,
    pairs: usize,
    refuted_by_labelings: usize,
    problems: Vec<RowJson>,
    solvable_from: Vec<JsonCell>,
    unknown_from: Vec<JsonCell>,
    solvable: Option<bool>,
    freely_solvable: Option<bool>,
    #[serde(flatten)]
    figures: Option<FiguresJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    limit: Option<Limit>,
}

#[derive(Serialize)]
struct FiguresJson {
    fewest: Option<usize>,
    fools_number: Option<usize>,
    uncertified: [&'static str; 1],
}

#[derive(Serialize)]
struct RowJson {
    vacate: JsonCell,
    finish: JsonCell,
    verdict: Verdict,
    #[serde(skip_serializing_if = "Option::is_none")]
    method: Option<Method>,
    pairs: usize,
    #[serde(flatten)]
    length: Option<LengthJson>,
}

#[derive(Serialize)]
struct LengthJson {
    length: Option<usize>,
    at_least: Option<usize>,
    at_most: Option<usize>,
}

serialize_by_json!(Survey);

impl Survey {
    fn json(&self) -> SurveyJson {
        let puzzle = self.puzzle();
        let row = |problem: &SurveyRow| RowJson {
            vacate: JsonCell::new(puzzle, problem.vacate),
            finish: JsonCell::new(puzzle, problem.finish),
            verdict: problem.verdict,
            method: problem.method,
            pairs: problem.pairs,
            length: self.lengths.as_ref().map(|_| LengthJson {
                length: problem.length(),
                at_least: problem.at_least,
                at_most: problem.at_most,
            }),
        };
        let (pairs, refuted_by_labelings) = self.pair_counts();
        SurveyJson {
            board: puzzle.to_string(),
            graph6: puzzle.graph6(),
            pairs,
            refuted_by_labelings,
            problems: self.problems.iter().map(row).collect(),
            solvable_from: JsonCell::list(puzzle, self.vacancies_that_are(Verdict::Solvable)),
            unknown_from: JsonCell::list(puzzle, self.vacancies_that_are(Verdict::Unknown)),
            solvable: self.is_solvable(),
            freely_solvable: self.is_freely_solvable(),
            figures: self.has_figures().then(|| FiguresJson {
                fewest: self.fewest(),
                fools_number: self.fools_number(),
                uncertified: ["fools_number"],
            }),
            limit: self.limit(),
        }
    }
}

impl Finding for Survey {
    fn standing(&self) -> Standing {
        if self.is_complete() { Standing::Settled } else { Standing::Open }
    }

    fn row(&self) -> String {
        let fools = self.fools_number().map_or("-".into(), |number| number.to_string());
        row(format!("{}\t{fools}", self.class()), self.puzzle())
    }

    fn proofs(&self, limits: &Limits) -> Certificates<'_> {
        Box::new(self.certificates(limits).map(|made| made.map(Cow::Owned)))
    }
}

impl Finding for SurveyTotal {}
