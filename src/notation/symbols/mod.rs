//! What each symbol stands for: in peg solitaire and the swap puzzle (`key`), and under rules of
//! the user's own (`kinds`, `typed`).

pub(super) mod key;
pub(super) mod kinds;
pub(super) mod typed;
