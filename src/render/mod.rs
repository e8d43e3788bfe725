//! Results as text for a person, and as pictures.
//!
//! | Folder | Its job |
//! |---|---|
//! | `report` | each public result, as text, SVG and LaTeX |
//! | `graph` | the state graph, as DOT and SVG |
//! | `stage` | results as data for the page |
//! | `solution`, `reason` | the two halves of most reports: the moves, or why there are none |
//! | `words` | the phrases that all of those share |
//! | `text` | lines, columns and boards for a terminal |
//! | `drawing` | boards and automata in a figure |
//! | `figure` | shapes and prose, and how SVG and TikZ set them |

mod drawing;
mod figure;
mod graph;
mod reason;
mod report;
mod solution;
#[cfg(feature = "unstable-page")]
pub(crate) mod stage;
mod text;
mod words;

pub use text::columns::TableFormat;
