//! Moves in JSON: a list of them, or a result or a certificate that holds one.

use serde_json::Value;

use super::WrittenMove;
use super::names::Names;
use super::prose::Prose;
use crate::message::{Message, say};
use crate::puzzle::Cell;

/// `None` if the text is not meant as JSON. `[0, 2], [5, 3]` is left to be read as prose.
pub(super) fn read(text: &str, names: &Names<'_>) -> Option<Result<Vec<WrittenMove>, Message>> {
    let first = text.trim_start().chars().next().filter(|&first| "[{".contains(first))?;
    match serde_json::from_str::<Value>(text) {
        Ok(value) => Some(read_value(&value, names)),
        Err(error) if first == '{' && !names.is_in_word('{') => {
            Some(Err(format!("the moves are not one JSON object: {error}").into()))
        }
        Err(_) => None,
    }
}

fn read_value(value: &Value, names: &Names<'_>) -> Result<Vec<WrittenMove>, Message> {
    let certified = value["evidence"]["moves"].as_array();
    let Some(list) = value.as_array().or(value["moves"].as_array()).or(certified) else {
        return Err("this JSON has no list under the key \"moves\"".into());
    };
    let rules = value["rules"].as_array();
    if rules.is_some_and(|rules| rules.len() != list.len()) {
        return Err("the JSON lists \"moves\" and \"rules\" differ in length".into());
    }
    if rules.is_none() && list.iter().all(|item| item.is_string() || item.is_number()) {
        let words: Vec<String> = list.iter().map(word).collect();
        return Prose::new(names).read(&words.join(" ; "));
    }
    let cell = |name: &Value| match name.as_i64().and_then(|number| i32::try_from(number).ok()) {
        // A certificate knows a vertex by its index.
        Some(index) if certified.is_some() && names.puzzle.board.contains(Cell::Line(index)) => {
            Ok(Cell::Line(index))
        }
        _ => names.cell(&word(name)),
    };
    let read_move = |index: usize, item: &Value| {
        let rule = rules.map(|rules| &rules[index]).or(item.get("rule"));
        let rule = rule.map(|rule| match word(rule).parse() {
            Ok(index) => names.rule(index, 0),
            Err(_) => Err("its rule is not an index".into()),
        });
        let cells = cells_of(item).ok_or("it is not a list of cells")?;
        let cells = cells.into_iter().map(cell).collect::<Result<_, Message>>()?;
        Ok(WrittenMove::new(cells, rule.transpose()?))
    };
    let read_in_place = |(index, item)| {
        read_move(index, item)
            .map_err(|cause: Message| say![format!("move {}: ", index + 1), cause])
    };
    list.iter().enumerate().map(read_in_place).collect()
}

fn cells_of(item: &Value) -> Option<Vec<&Value>> {
    let cells: Vec<&Value> = match item.as_array().or(item["cells"].as_array()) {
        Some(cells) => cells.iter().collect(),
        None => [Some(item.get("from")?), item.get("over"), Some(item.get("to")?)]
            .into_iter()
            .flatten()
            .collect(),
    };
    (!cells.is_empty()).then_some(cells)
}

fn word(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}
