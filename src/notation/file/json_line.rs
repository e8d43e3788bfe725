//! A line of a batch that carries its own problem: `{"board": "english", "vacate": ["d4"]}`.
//!
//! The keys are the options of the command line, and take their place for that line.

use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;

use crate::encoding::printable;
use crate::error::Error;
use crate::message::say;
use crate::notation::board::Context;
use crate::notation::board::symbol_of;
use crate::notation::cells::CellName;
use crate::notation::fault::Fault;
use crate::notation::setup::Setup;
use crate::notation::typed_rules::{RuleText, rule_lines};
use crate::puzzle::{Coordinates, Game, Lattice, Puzzle};

/// In memory a list takes some twenty times the room of its text.
const MAX_BYTES_WITH_LISTS: usize = 32 << 20;

/// The user's own key for a line, which is echoed in its answer.
pub(crate) type Id = Option<Box<RawValue>>;

#[derive(Deserialize)]
struct Identified {
    #[serde(default, deserialize_with = "as_written")]
    id: Id,
}

/// `null` is an id too.
fn as_written<'de, D: serde::Deserializer<'de>>(value: D) -> Result<Id, D::Error> {
    Box::deserialize(value).map(Some)
}

/// A key that was mistyped and passed over would pose another problem.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Fields {
    #[serde(rename = "id")]
    _id: Option<serde::de::IgnoredAny>,
    board: Option<Value>,
    graph: Option<Value>,
    #[serde(alias = "graph-format")]
    graph_format: Option<String>,
    #[serde(alias = "rules")]
    rule: Option<Value>,
    #[serde(alias = "one-way")]
    one_way: Option<bool>,
    ring: Option<bool>,
    bounded: Option<bool>,
    vacate: Option<Value>,
    remove: Option<Value>,
    finish: Option<Value>,
    goal: Option<Value>,
    start: Option<Value>,
    game: Option<Game>,
    jumps: Option<Jumps>,
    lattice: Option<Lattice>,
    numbering: Option<u8>,
    coordinates: Option<Coordinates>,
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

pub(super) fn read(base: &Setup, line: &str, id: &mut Id) -> Result<Puzzle, Error> {
    let Some(inside) = line.trim_start().strip_prefix('{') else {
        let cause = "write each JSON object on one line of its own, with no list around it";
        return Err(Fault::new(line, cause).locate(line).into());
    };
    if line.len() > MAX_BYTES_WITH_LISTS && inside.contains(['[', '{']) {
        let cause = "a JSON line with a list may take at most 32 MiB; write the board as a string";
        return Err(Error::TooLarge(cause.into()));
    }
    // A line that is refused still has its id.
    *id = serde_json::from_str::<Identified>(line).ok().and_then(|line| line.id);
    let fields: Fields = serde_json::from_str(line).map_err(|error| {
        let message = error.to_string();
        let cause = message.rsplit_once(" at line ").map_or(message.as_str(), |parts| parts.0);
        let place = (0..error.column()).rev().find_map(|offset| line.get(offset..));
        Fault::new(place.unwrap_or(line), printable(cause, 240)).locate(line)
    })?;
    let setup = fields.apply(base.clone())?;
    setup.validate()?;
    let (part, read) = match (&fields.board, &fields.graph) {
        (Some(board), None) => ("board", setup.read_with(&text(board), Context::default(), None)),
        (None, Some(graph)) => ("graph", setup.read_graph(&text(graph), None)),
        (None, None) => return Err(Error::invalid("missing field `board`, or `graph`")),
        (Some(_), Some(_)) => {
            let cause =
                "give \"board\" or \"graph\", not both; the position on a graph is \"start\"";
            return Err(Error::invalid(cause));
        }
    };
    // A column of the board is no column of the line.
    read.map_err(|error| match error {
        Error::Notation(error) if error.is_in_board() => {
            Error::invalid(say!["in the ", part, ", ", error.message()])
        }
        other => other,
    })
}

#[cfg(feature = "unstable-page")]
impl Setup {
    /// The setup of such an object, whose board or graph is the caller's to read.
    pub(crate) fn of_options(options: Value) -> Result<Self, Error> {
        let fields = Fields::deserialize(options)
            .map_err(|error| Error::invalid(printable(&error.to_string(), 240)))?;
        fields.apply(Self::new())
    }
}

impl Fields {
    fn apply(&self, mut setup: Setup) -> Result<Setup, Error> {
        setup.bounded = self.bounded.unwrap_or(setup.bounded);
        setup.ring = self.ring.unwrap_or(setup.ring);
        setup.lattice = self.lattice.or(setup.lattice);
        setup.numbering = self.numbering.or(setup.numbering);
        setup.coordinates = self.coordinates.or(setup.coordinates);
        setup.graph_format = self.graph_format.clone().or(setup.graph_format);
        setup.start = self.start.as_ref().map(text).or(setup.start);
        setup = self.apply_rules(setup)?;
        setup.game = match (self.game.unwrap_or(setup.game), self.jumps) {
            (game, None) => game,
            (game, Some(Jumps::Any)) if game.is_swap() => Game::Swap,
            (game, Some(Jumps::Other)) if game.is_swap() => Game::Toads,
            _ => return Err(Error::invalid("\"jumps\" applies only to the swap puzzle")),
        };
        // With coordinates, a list of two digits is one cell.
        let is_pair = |cells: &[Value]| {
            let is_digit = |cell: &Value| cell.as_u64().is_some_and(|number| number < 10);
            setup.coordinates.is_some() && cells.len() == 2 && cells.iter().any(is_digit)
        };
        let names = |cells: &Value| match cells.as_array().filter(|cells| !is_pair(cells)) {
            Some(cells) => cells.iter().map(cell_name).collect(),
            None => vec![cell_name(cells)],
        };
        setup.vacate = self.vacate.as_ref().map_or(setup.vacate, names);
        setup.remove = self.remove.as_ref().map_or(setup.remove, names);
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
                let refuse = || Error::invalid(format!("\"{name}\" must be one symbol"));
                let word = text(value);
                *symbol =
                    Some(if word == " " { ' ' } else { symbol_of(&word).ok_or_else(refuse)? });
            }
        }
        Ok(if self.hole.is_some() { setup.with_rules_read() } else { setup })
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
                    return Err(Error::invalid("the list of rules is empty"));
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
    CellName::Typed(text(value))
}
