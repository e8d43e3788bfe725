//! Moves in a table whose header names the columns: `from`, `to`, and perhaps `over`.

use super::WrittenMove;
use super::names::Names;
use super::prose::Prose;
use crate::message::Message;

const SEPARATORS: [char; 4] = ['\t', ';', '|', ','];

pub(super) struct Columns {
    /// `None` stands for spaces.
    separator: Option<char>,
    count: usize,
    /// Where the cells of a move are, in the direction of travel.
    cells: Vec<usize>,
    rule: Option<usize>,
}

impl Columns {
    /// `None` unless the line is such a header.
    pub fn of_header(line: &str, names: &Names<'_>) -> Option<Self> {
        let separator = SEPARATORS.into_iter().find(|&separator| line.contains(separator));
        let titles = fields(line, separator);
        let column =
            |title: &str| titles.iter().position(|found| names.is_keyword(found, &[title]));
        let cells = [Some(column("from")?), column("over"), Some(column("to")?)];
        // `from d2 to d4` is a move, and `# from here to the end` a comment.
        let is_prose = titles.iter().any(|title| names.cell(title).is_ok())
            || (separator.is_none() && line.trim_start().starts_with('#') && titles.len() > 4);
        let cells = cells.into_iter().flatten().collect();
        (!is_prose).then(|| Self { separator, count: titles.len(), cells, rule: column("rule") })
    }

    /// The move in a row, if it is not empty or a comment.
    pub fn read(&self, line: &str, prose: &mut Prose<'_>) -> Result<Vec<WrittenMove>, Message> {
        let (row, names) = (fields(line, self.separator), prose.names);
        if row.iter().all(|field| field.chars().all(|symbol| "-:".contains(symbol))) {
            return Ok(Vec::new());
        }
        if line.trim_start().starts_with('#') && !names.is_in_word('#') {
            return prose.read(line);
        }
        // A remark in the last column may hold the separator, or be left out.
        let last = self.cells.iter().chain(&self.rule).max().copied().unwrap_or(0);
        let ends_with_remark = last + 1 < self.count;
        let has_more = row.iter().skip(self.count).any(|field| !field.is_empty());
        if row.len() <= last || (has_more && !ends_with_remark) {
            return Err(format!(
                "the header has {} columns, and this row {}",
                self.count,
                row.len()
            )
            .into());
        }
        let cells = self.cells.iter().map(|&column| match row[column] {
            "" => Err(format!("column {} is empty", column + 1).into()),
            // Data frames write whole numbers so.
            field => {
                names.cell(field).or_else(|_| names.cell(field.strip_suffix(".0").unwrap_or(field)))
            }
        });
        let rule = self.rule.map(|column| match row[column].parse() {
            Ok(number) => names.rule(number, 1),
            Err(_) => Err("the rule is not a number".into()),
        });
        Ok(vec![WrittenMove::new(cells.collect::<Result<_, _>>()?, rule.transpose()?)])
    }
}

fn fields(line: &str, separator: Option<char>) -> Vec<&str> {
    let Some(separator) = separator else { return line.split_whitespace().collect() };
    let mut is_quoted = false;
    let parts = line.split(move |symbol| {
        is_quoted ^= symbol == '"';
        symbol == separator && !is_quoted
    });
    parts.map(|field| field.trim().trim_matches('"').trim()).collect()
}
