//! A labeling, which is evidence by itself and a part of `levels`.

use serde::{Deserialize, Serialize};

/// Labels whose sum over the pegs no move changes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct Labeling {
    /// At least 2. Without it, sums are taken in the integers.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub modulus: Option<u32>,
    /// On a line: the labels start at cell 0 and repeat after this many cells.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub period: Option<u32>,
    /// One for each place, or for each place of one period.
    pub labels: Vec<i32>,
}
