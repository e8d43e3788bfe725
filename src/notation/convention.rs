//! The one rule of reading: of all the conventions, exactly one must make sense of a text.

use super::fault::Fault;
use crate::message::{Message, say};

/// What a convention makes of a text that it recognises.
pub(super) enum Reading<'a, T> {
    Read(T),
    /// The text may well be written so, but it is not read so unless the user says it.
    Possible,
    /// The text begins in this way, and then goes wrong.
    Broken(Fault<'a>),
}

impl<'a, T> From<Result<T, Fault<'a>>> for Reading<'a, T> {
    fn from(result: Result<T, Fault<'a>>) -> Self {
        result.map_or_else(Self::Broken, Self::Read)
    }
}

pub(super) struct Candidate<'a, T> {
    /// It completes "this may be …".
    pub name: &'static str,
    /// What a user who meant this convention should do.
    pub choice: Message,
    pub reading: Reading<'a, T>,
}

/// The only reading of the text that begins `at`. Readings that agree count as one. Without any,
/// the first convention that broke says why. `None` if no convention recognised the text.
pub(super) fn only_reading<'a, T: PartialEq>(
    at: &'a str,
    candidates: impl IntoIterator<Item = Candidate<'a, T>>,
) -> Option<Result<T, Fault<'a>>> {
    let mut first_fault = None;
    let mut found: Option<(&str, Message, Option<T>)> = None;
    for Candidate { name, choice, reading } in candidates {
        let value = match reading {
            Reading::Read(value) => Some(value),
            Reading::Possible => None,
            Reading::Broken(fault) => {
                first_fault.get_or_insert(fault);
                continue;
            }
        };
        match found {
            None => found = Some((name, choice, value)),
            Some((_, _, ref earlier)) if value.is_some() && *earlier == value => {}
            Some((first, its_choice, _)) => {
                return Some(Err(two_readings(at, [first, name], [its_choice, choice])));
            }
        }
    }
    match found {
        Some((_, _, Some(value))) => Some(Ok(value)),
        Some((name, choice, None)) => {
            Some(Err(Fault::new(at, say!["this looks like ", name, "; ", choice])))
        }
        None => first_fault.map(Err),
    }
}

/// The refusal of a text with two readings, and what settles it for each.
pub(super) fn two_readings<'a>(at: &'a str, names: [&str; 2], choices: [Message; 2]) -> Fault<'a> {
    let [first, second] = choices;
    let advice = match first == second {
        true => first,
        false => say!["for the first, ", first, "; for the second, ", second],
    };
    Fault::new(at, say!["this may be ", names[0], ", or ", names[1], "; ", advice])
}
