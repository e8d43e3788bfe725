//! A line of a batch that carries its own problem: `{"board": "english", "vacate": ["d4"]}`.
//!
//! The keys are the options of the command line, and take their place for that line.

use serde::Deserialize;
use serde_json::Value;

use super::cell_name::CellName;
use super::edge_list::Heading;
use super::fault::Fault;
use super::hints::Remark;
use super::marks::symbol_of;
use super::read::Context;
use super::setup::Setup;
use super::typed_rules::{RuleText, rule_lines};
use crate::encoding::printable;
use crate::error::Error;
use crate::puzzle::{Game, Graph, Lattice, Puzzle};

/// In memory a list takes some twenty times the room of its text.
const MAX_BYTES_WITH_LISTS: usize = 32 << 20;

/// A key that was mistyped and passed over would pose another problem.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Fields {
    board: Option<Value>,
    graph: Option<Value>,
    #[serde(alias = "rules")]
    rule: Option<Value>,
    #[serde(alias = "one-way")]
    one_way: Option<bool>,
    ring: Option<bool>,
    bounded: Option<bool>,
    vacate: Option<Value>,
    finish: Option<Value>,
    goal: Option<Value>,
    start: Option<Value>,
    game: Option<Game>,
    jumps: Option<Jumps>,
    lattice: Option<Lattice>,
    numbering: Option<u8>,
    peg: Option<Value>,
    hole: Option<Value>,
    void: Option<Value>,
    red: Option<Value>,
    blue: Option<Value>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Jumps {
    Any,
    Other,
}

/// Whether a line opens with a key, be it sound JSON or not. `{1, 1, 0}` and `{"110", "011"}`
/// are boards.
pub(super) fn is_object(line: &str) -> bool {
    const QUOTES: [char; 2] = ['"', '\''];
    let key = line.trim_start_matches(|c: char| c == '[' || c == '{' || c.is_whitespace());
    let after = key.strip_prefix(QUOTES).and_then(|key| key.split_once(QUOTES));
    after.is_some_and(|(_, rest)| rest.trim_start().starts_with(':'))
}

pub(super) fn read(base: &Setup, line: &str, remarks: &mut Vec<Remark>) -> Result<Puzzle, Error> {
    let Some(inside) = line.trim_start().strip_prefix('{') else {
        let cause = "write each JSON object on one line of its own, with no list around it";
        return Err(Fault::new(line, cause).locate(line).into());
    };
    if line.len() > MAX_BYTES_WITH_LISTS && inside.contains(['[', '{']) {
        let cause = "a JSON line with a list may take at most 32 MiB; write the board as a string";
        return Err(Error::TooLarge(cause.into()));
    }
    let fields: Fields = serde_json::from_str(line).map_err(|error| {
        let message = error.to_string();
        let cause = message.rsplit_once(" at line ").map_or(message.as_str(), |parts| parts.0);
        let place = (0..error.column()).rev().find_map(|offset| line.get(offset..));
        Fault::new(place.unwrap_or(line), printable(cause, 240)).locate(line)
    })?;
    let setup = fields.apply(base.clone())?;
    setup.validate()?;
    let (part, read) = match (&fields.board, &fields.graph) {
        (Some(board), None) => {
            ("board", setup.read_with(&text(board), Context::default(), remarks))
        }
        (None, Some(Value::Array(edges))) => {
            ("graph", setup.read_edge_list(&edge_lines(edges)?, Heading::Impossible, remarks))
        }
        (None, Some(graph)) => ("graph", setup.read_graph(&text(graph), remarks)),
        (None, None) => return Err(Error::Invalid("missing field `board`, or `graph`".into())),
        (Some(_), Some(_)) => {
            let cause =
                "give \"board\" or \"graph\", not both; the position on a graph is \"start\"";
            return Err(Error::Invalid(cause.into()));
        }
    };
    // A column of the board is no column of the line.
    read.map_err(|error| match error {
        Error::Notation(error) if error.is_in_board() => {
            Error::Invalid(format!("in the {part}, {error}"))
        }
        other => other,
    })
}

#[cfg(feature = "unstable-page")]
impl Setup {
    /// The setup of such an object, whose board or graph is the caller's to read.
    pub(crate) fn of_options(options: Value) -> Result<Self, Error> {
        let fields = Fields::deserialize(options)
            .map_err(|error| Error::Invalid(printable(&error.to_string(), 240)))?;
        fields.apply(Self::new())
    }

    /// Whether the text is the name of a board.
    pub(crate) fn is_name(text: &str) -> bool {
        super::named::named(text.trim()).is_some()
    }
}

impl Fields {
    fn apply(&self, mut setup: Setup) -> Result<Setup, Error> {
        setup.bounded = self.bounded.unwrap_or(setup.bounded);
        setup.ring = self.ring.unwrap_or(setup.ring);
        setup.lattice = self.lattice.or(setup.lattice);
        setup.numbering = self.numbering.or(setup.numbering);
        setup.start = self.start.as_ref().map(text).or(setup.start);
        setup = self.apply_rules(setup)?;
        setup.game = match (self.game.unwrap_or(setup.game), self.jumps) {
            (game, None) => game,
            (game, Some(Jumps::Any)) if game.is_swap() => Game::Swap,
            (game, Some(Jumps::Other)) if game.is_swap() => Game::Toads,
            _ => return Err(Error::Invalid("\"jumps\" applies only to the swap puzzle".into())),
        };
        match &self.vacate {
            Some(Value::Array(cells)) => {
                setup.vacate = cells.iter().map(cell_name).collect();
            }
            Some(cells) => {
                setup.vacate =
                    text(cells).split(',').map(|name| CellName::Named(name.into())).collect();
            }
            None => {}
        }
        if self.finish.is_some() || self.goal.is_some() {
            setup.finish = self.finish.as_ref().map(cell_name);
            setup.goal = self.goal.as_ref().map(text);
        }
        let given = &mut setup.given;
        for (name, value, symbol) in [
            ("peg", &self.peg, &mut given.peg),
            ("hole", &self.hole, &mut given.hole),
            ("void", &self.void, &mut given.void),
            ("red", &self.red, &mut given.red),
            ("blue", &self.blue, &mut given.blue),
        ] {
            if let Some(value) = value {
                let refuse = || Error::Invalid(format!("\"{name}\" must be one symbol"));
                let word = text(value);
                *symbol =
                    Some(if word == " " { ' ' } else { symbol_of(&word).ok_or_else(refuse)? });
            }
        }
        Ok(setup)
    }

    /// A game or rules on the line take the place of either on the command line.
    fn apply_rules(&self, mut setup: Setup) -> Result<Setup, Error> {
        let typed = &mut setup.typed;
        match &self.rule {
            Some(rules) => {
                typed.texts = match rules {
                    Value::Array(rules) => {
                        rules.iter().map(|rule| RuleText { text: text(rule), line: None }).collect()
                    }
                    rules => rule_lines(&text(rules)),
                };
                // They go by their number, since a line would be taken for one of the batch.
                typed.texts.iter_mut().for_each(|rule| rule.line = None);
                if typed.texts.is_empty() {
                    return Err(Error::Invalid("the list of rules is empty".into()));
                }
                setup.game = Game::Custom;
            }
            None if self.game.is_some_and(|game| game != Game::Custom) => {
                (typed.texts, typed.is_one_way) = (Vec::new(), false);
            }
            None if self.one_way.is_none() => return Ok(setup),
            None => {}
        }
        let is_one_way = self.one_way.unwrap_or(setup.typed.is_one_way);
        Ok(setup.one_way(is_one_way))
    }
}

/// A string as it is, and a list or a number as it is written, which the notation reads too.
fn text(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), String::from)
}

fn cell_name(value: &Value) -> CellName {
    CellName::Named(text(value))
}

/// A list such as `[[0, 1], [1, 2]]` as an edge list, with a line for each member.
fn edge_lines(edges: &[Value]) -> Result<String, Error> {
    let is_name = |value: &Value| {
        value.is_number()
            || value.as_str().is_some_and(Graph::is_name)
                && !text(value).contains([',', ';', '#', '%'])
    };
    let mut lines = String::new();
    for (index, edge) in edges.iter().enumerate() {
        let names = edge.as_array().filter(|names| !names.is_empty() && names.iter().all(is_name));
        let names = names.ok_or_else(|| {
            Error::Invalid(format!(
                "member {} of \"graph\" must be a list of two names, or of one",
                index + 1
            ))
        })?;
        lines.extend(names.iter().map(|name| text(name) + " "));
        lines.push('\n');
    }
    Ok(lines)
}
