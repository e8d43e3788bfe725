//! From text, as people write it, to a puzzle. `docs/notation.md` lists the forms.
//!
//! Text is cut into rows (`rows`), rows into marks (`marks`), and the marks are
//! given their meaning by a key that is told from the symbols present (`key`). A
//! proof about a misread board is worse than none, so text with a second plausible
//! reading is refused (`ambiguity`), and what is legal but unlikely gets a hint (`hints`).
//! Typed rules (`typed_rules`) bring their own symbols (`kinds`), and graphs their own
//! formats (`graphs`).
//!
//! Messages speak of settings in fixed phrases, such as "the hole symbol". The command line puts
//! its options in their place, so a new phrase needs a row in `cli/advice.rs`.

mod ambiguity;
mod batch;
mod batch_lines;
mod blocks;
mod cell_name;
mod comments;
mod counts;
mod drawing;
mod drawing_file;
mod edge_list;
mod fault;
mod game_id;
mod graph6;
mod graphs;
mod hints;
mod json_line;
mod key;
mod kinds;
mod marks;
mod moves;
mod named;
mod numbers;
mod opening;
mod pack;
mod pose;
mod question;
mod read;
mod rows;
mod setup;
mod shape;
mod source;
mod typed_rules;

pub use batch::Batch;
pub(crate) use batch_lines::{Entry, Reader};
pub(crate) use blocks::Block;
pub use fault::NotationError;
pub use hints::Hint;
pub(crate) use moves::{WrittenMove, read_moves};
pub(crate) use numbers::Written;
pub use setup::Setup;
