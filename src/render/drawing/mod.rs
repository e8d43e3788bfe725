//! Draws boards and automata in a figure.

pub(super) mod automaton;
mod automaton_layout;
pub(super) mod cells;
mod coordinates;
pub(super) mod frame;
pub(super) mod layout;
mod moves;
pub(super) mod start;

pub(super) use automaton_layout::MAX_STATES;
