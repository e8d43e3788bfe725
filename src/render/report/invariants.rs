//! The labelings of a board.

use super::header;
use super::reason::argument::Numbers;
use crate::decide::Invariants;
use crate::render::Report;
use crate::render::document::{Block, Document, Scene};
use crate::render::words::counted;

/// In a brief account.
const MAX_LABELINGS: usize = 8;

impl Report for Invariants {
    fn build(&self, document: &mut Document<'_>) {
        let (puzzle, detail, labelings) = (&self.puzzle, document.detail, self.labelings());
        let class: Vec<String> = self.class().iter().map(i64::to_string).collect();
        let head = header::board("The labelings whose sum no move changes", puzzle, detail)
            .fact("group", detail.shorten(self.group(), 200))
            .fact("class", format!("({})", detail.shorten(&class.join(", "), 200)));
        document.add(Block::Head(head));
        if labelings.is_empty() {
            return document
                .sentence("The only labeling whose sum no move changes is 0 everywhere.");
        }
        let (shown, hidden) = labelings.split_at(detail.limit(labelings.len(), MAX_LABELINGS));
        for labels in shown {
            let (numbers, sum) = (Numbers::Labels(&labels.labeling), labels.value());
            document
                .heading(&format!("{}, under which the start sums to {sum}", numbers.heading()));
            let overlays = vec![numbers.overlay(puzzle, detail)];
            document.add(Block::Scene(Scene { overlays, ..Scene::start(puzzle) }));
            document.gap();
        }
        if !hidden.is_empty() {
            let more = counted(hidden.len(), "more labeling");
            document.sentence(format!("… and {more} ({}).", detail.hint()));
            document.gap();
        }
        document.sentence(
            "No move changes these sums, and every such labeling is a combination of these.",
        );
    }
}
