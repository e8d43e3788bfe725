//! The labelings of a board, in text.

use std::fmt;

use super::header;
use crate::decide::Invariants;
use crate::render::reason::argument::Numbers;
use crate::render::text::table::{self, Layer};
use crate::render::words::{Detail, HINT, counted};

impl fmt::Display for Invariants {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (puzzle, detail) = (&self.puzzle, Detail::of(f));
        let class: Vec<String> = self.class().iter().map(i64::to_string).collect();
        header::write(f, puzzle, detail)?;
        writeln!(f, "group    {}", detail.shorten(self.group(), 200))?;
        writeln!(f, "class    ({})", detail.shorten(&class.join(", "), 200))?;
        if self.labelings().is_empty() {
            return writeln!(f, "\nThe only labeling whose sum no move changes is 0 everywhere.");
        }
        let shown = detail.limit(self.labelings().len(), 8);
        for labels in &self.labelings()[..shown] {
            let numbers = Numbers::Labels(&labels.labeling);
            let mut layers = vec![Layer::position("start", puzzle, &puzzle.start)];
            layers.extend(numbers.layers(puzzle, detail));
            writeln!(
                f,
                "\n{}, under which the start sums to {}:",
                numbers.heading(),
                labels.value()
            )?;
            table::write(f, puzzle, &layers, detail)?;
        }
        if shown < self.labelings().len() {
            writeln!(
                f,
                "\n… and {} ({HINT}).",
                counted(self.labelings().len() - shown, "more labeling")
            )?;
        }
        writeln!(
            f,
            "\nNo move changes these sums, and every such labeling is a combination of these."
        )
    }
}
