//! Sets text for a terminal.

pub(super) mod columns;
pub(super) mod table;
