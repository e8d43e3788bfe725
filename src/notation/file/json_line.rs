//! A line of a batch that carries its own problem: `{"board": "english", "vacate": ["d4"]}`.

use serde::Deserialize;
use serde_json::value::RawValue;

use crate::encoding::printable;
use crate::error::Error;
use crate::message::say;
use crate::notation::fault::Fault;
use crate::notation::problem::Problem;
use crate::notation::setup::Setup;
use crate::puzzle::Puzzle;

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
    let problem: Problem = serde_json::from_str(line).map_err(|error| {
        let message = error.to_string();
        let cause = message.rsplit_once(" at line ").map_or(message.as_str(), |parts| parts.0);
        let place = (0..error.column()).rev().find_map(|offset| line.get(offset..));
        Fault::new(place.unwrap_or(line), printable(cause, 240)).locate(line)
    })?;
    // A column of the board is no column of the line.
    problem.read_as_one_of_many(base).map_err(|error| match error {
        Error::Notation(error) if error.is_in_board() => {
            Error::invalid(say!["in the board, ", error.message()])
        }
        other => other,
    })
}
