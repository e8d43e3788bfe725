//! The verdicts of a batch, counted.

use crate::decide::Summary;
use crate::render::Report;
use crate::render::document::{Block, Document, Head};

impl Report for Summary {
    fn build(&self, document: &mut Document<'_>) {
        let Self { solvable, unsolvable, unknown, .. } = self;
        document.add(Block::Head(Head::new("The verdicts of the batch")));
        let counts = [("solvable", solvable), ("unsolvable", unsolvable), ("unknown", unknown)];
        let mut lines = counts.iter().map(|(verdict, count)| format!("{verdict}\t{count}"));
        document.add(Block::List(&mut lines));
    }
}
