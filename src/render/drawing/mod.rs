//! Draws boards and automata in a figure.

pub(super) mod automaton;
pub(super) mod frame;
pub(super) mod layout;
mod moves;
pub(super) mod placing;
