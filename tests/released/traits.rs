//! Every trait of every released type.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;
use std::{error, io};

use pegproof::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

/// All the auto traits, which a new private field can take away unseen.
pub trait Plain: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe {}

impl<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe> Plain for T {}

macro_rules! implement {
    ($($type:ty: [$($bounds:tt)+],)+) => {
        $(const _: () = {
            const fn holds<T: $($bounds)+>() {}
            holds::<$type>()
        };)+
    };
}

implement! {
    Answer: [Plain + Clone + Debug + Serialize + Display],
    Batch<'_>: [Send + Unpin + Iterator<Item = (usize, Result<Puzzle, Error>)> + Debug],
    Cell: [Plain + FromStr<Err = Error> + Clone + Copy + Debug + PartialEq + Eq + PartialOrd + Ord + Hash + Display + Serialize + DeserializeOwned],
    Census: [Plain + Clone + Debug + PartialEq + Eq + Display],
    CensusRow: [Plain + Clone + Debug + PartialEq + Eq + Serialize],
    Certificate: [Plain + Clone + Debug + PartialEq + Eq + Serialize],
    Count: [Plain + Clone + Debug + PartialEq + Eq + PartialOrd + Ord + Hash + Display + Serialize],
    Error: [Send + Sync + Unpin + Debug + error::Error + Display + From<NotationError> + From<Rejection> + From<Limit> + From<io::Error>],
    Exploration: [Plain + Display + Clone + Debug + PartialEq + Eq + Serialize],
    ExploreOptions: [Send + Sync + Unpin + Clone + Debug + Default],
    Game: [Plain + Clone + Copy + Debug + Default + PartialEq + Eq + Hash + Serialize + DeserializeOwned],
    Invariant: [Plain + Clone + Debug + PartialEq + Eq],
    Invariants: [Plain + Clone + Debug + Serialize + Display],
    Labels: [Plain + Clone + Debug + PartialEq + Eq + Serialize],
    Lattice: [Plain + Clone + Copy + Debug + PartialEq + Eq + Hash + Serialize + DeserializeOwned],
    Level: [Plain + Clone + Debug + PartialEq + Eq + Serialize],
    Limit: [Plain + Clone + Copy + Debug + PartialEq + Eq + error::Error + Display + Serialize],
    Limits: [Send + Sync + Unpin + Clone + Default + Debug],
    ListOf: [Plain + Clone + Copy + Debug + PartialEq + Eq + Hash],
    Listing: [Plain + Clone + Debug + PartialEq + Eq],
    Method: [Plain + Clone + Copy + Debug + Default + PartialEq + Eq + Hash + Display + FromStr<Err = Error> + Serialize],
    Move: [Plain + Clone + Copy + Debug + PartialEq + Eq + PartialOrd + Ord + Hash + Serialize + DeserializeOwned + Display],
    NotationError: [Plain + Clone + Debug + PartialEq + Eq + Display + error::Error],
    Options: [Send + Sync + Unpin + Clone + Debug + Default],
    Progress<'_>: [Plain + Clone + Copy + Debug],
    Proved: [Plain + Clone + Debug + PartialEq + Eq + Display],
    Puzzle: [Plain + FromStr<Err = Error> + Display + Clone + Debug + PartialEq + Eq],
    Reduction: [Plain + Clone + Debug + Serialize + Display],
    Rejection: [Plain + Clone + Debug + PartialEq + Eq + error::Error + Display],
    Setup: [Plain + Clone + Debug + Default + PartialEq + Eq],
    StateGraph: [Plain + Clone + Debug + PartialEq + Eq],
    Summary: [Plain + Clone + Copy + Debug + Default + PartialEq + Eq + Serialize + Display],
    Verdict: [Plain + Clone + Copy + Debug + PartialEq + Eq + Hash + Serialize + Display],
}

implement! {
    ReasonKind: [Plain + Clone + Debug + Display + Hash + PartialEq + Serialize + Copy + Eq],
    TableFormat: [Plain + Clone + Debug + Hash + PartialEq + Copy + Eq],
    Classification: [Plain + Clone + Debug + Display + Serialize],
    ClassifyOptions: [Send + Sync + Unpin + Clone + Debug + Default],
    Hint: [Plain + Clone + Debug + Display + PartialEq + Eq],
    IllegalMove: [Plain + Clone + Debug + Display + error::Error],
    Lengths: [Plain + Clone + Debug + Display + PartialEq + Serialize + Eq],
    NextMove: [Plain + Clone + Debug + PartialEq + Copy + Eq],
    Play: [Send + Sync + Unpin + Debug],
    Problem: [Plain + Clone + Debug + PartialEq + Copy + Eq],
    Reason<'_>: [Plain + Clone + Debug + Display + Serialize],
    Review: [Plain + Clone + Debug + Display + Serialize],
    Shapes: [Plain + Clone + Debug + Display],
    Shortest: [Plain + Clone + Debug + Display + Serialize],
    ShortestOptions: [Send + Sync + Unpin + Clone + Debug + Default],
    Survey: [Plain + Clone + Debug + Display + Serialize],
    SurveyTotal: [Plain + Clone + Debug + Default + Display + PartialEq + Serialize + Eq],
}

#[cfg(feature = "schema")]
implement! {
    Cell: [schemars::JsonSchema],
    Certificate: [schemars::JsonSchema],
    Game: [schemars::JsonSchema],
    Lattice: [schemars::JsonSchema],
    Move: [schemars::JsonSchema],
}

fn a_longer_borrow_serves_for_a_shorter<'short, 'long: 'short>(
    batch: Batch<'long>,
    progress: Progress<'long>,
) -> (Batch<'short>, Progress<'short>) {
    (batch, progress)
}
