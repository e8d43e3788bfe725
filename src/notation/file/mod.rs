//! Finds the boards in a file: one a line (`batch`), or drawn over several (`drawings`).

mod batch;
mod blocks;
mod comments;
mod counts;
mod drawings;
mod json_line;
mod lines;
mod opening;
mod pack;
mod source;

pub use batch::Batch;
pub(crate) use blocks::Block;
pub(super) use comments::is_wrapping;
pub(super) use counts::numeral;
pub(super) use drawings::has_heading;
pub(crate) use lines::{Entry, Reader};
pub(super) use source::Source;
