//! The surveys of many boards as one table, a row at a time.

use crate::decide::{Survey, SurveyTotal};
use crate::render::TableFormat;
use crate::render::document::Column;

const COLUMNS: [Column; 6] = [
    Column::words("board"),
    Column::words("solvable"),
    Column::words("freely_solvable"),
    Column::numbers("fewest"),
    Column::numbers("fools_number"),
    Column::words("id"),
];

/// A table with a row for each board. It has the column `id` if its first board has one.
#[derive(Clone, Debug)]
pub struct SurveyTable {
    format: TableFormat,
    /// `None` until the head is written.
    columns: Option<usize>,
}

impl SurveyTable {
    /// A table of which nothing is written yet.
    pub fn new(format: TableFormat) -> Self {
        Self { format, columns: None }
    }

    /// The next row, after the head if it is the first.
    pub fn row(&mut self, survey: &Survey, id: Option<&str>) -> String {
        let said =
            |answer: Option<bool>| answer.map_or("unknown", |yes| if yes { "yes" } else { "no" });
        let (head, puzzle) = (self.head(id.is_some()), survey.puzzle());
        let fields = [
            puzzle.graph6().unwrap_or_else(|| puzzle.to_string()),
            said(survey.is_solvable()).into(),
            said(survey.is_freely_solvable()).into(),
            survey.figure(survey.fewest()),
            survey.figure(survey.fools_number()),
            id.unwrap_or_default().into(),
        ];
        head + &self.format.row(&fields[..self.columns.unwrap_or_default()])
    }

    /// What comes after the rows. In LaTeX it has the total.
    pub fn end(mut self, total: &SurveyTotal) -> String {
        self.head(false) + &self.format.foot(&format!("{}.", total.to_string().trim_end()))
    }

    fn head(&mut self, has_id: bool) -> String {
        if self.columns.is_some() {
            return String::new();
        }
        let columns = *self.columns.insert(COLUMNS.len() - usize::from(!has_id));
        self.format.head(&COLUMNS[..columns])
    }
}
