//! Each public result, as text and as figures. `header` and `paper` hold what they share.

mod answer;
mod census;
mod census_picture;
mod classification;
mod classification_picture;
mod exploration;
mod header;
mod illegal_move;
mod invariants;
mod paper;
mod reduction;
pub(super) mod review;
mod shapes;
mod shortest;
mod survey;
