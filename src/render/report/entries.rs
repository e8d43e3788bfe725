//! The user's own invariant as the page lets it be edited.

use serde::Serialize;

use super::reason::argument::{Numbers, arguments};
use crate::decide::Answer;

/// The list that was typed, and for each place the member that it takes.
#[derive(Serialize)]
pub(crate) struct Entries {
    list: Vec<String>,
    slots: Vec<usize>,
    broken: bool,
}

impl Answer {
    pub(crate) fn entries(&self) -> Option<Entries> {
        let (puzzle, trial) = (&self.puzzle, self.trial.as_ref()?);
        let argument = arguments(puzzle, &trial.evidence, &trial.typed).pop()?;
        let places = 0..puzzle.places();
        let (list, slots) = match &argument.numbers {
            Numbers::Labels(labeling) => {
                // A list that repeats gives several places the same member.
                let mut numbered = (*labeling).clone();
                numbered.labels = (0..).take(labeling.labels.len()).collect();
                let slots = places.map(|place| numbered.label(puzzle, place) as usize);
                (labeling.labels.iter().map(i32::to_string).collect(), slots.collect())
            }
            Numbers::Weights(weights) => {
                (places.clone().map(|place| weights.text(place)).collect(), places.collect())
            }
        };
        Some(Entries { list, slots, broken: trial.broken_by.is_some() })
    }
}
