//! The census: a plot, and the tables behind it.

use crate::decide::{Census, CensusRow};
use crate::render::Report;
use crate::render::document::{Block, Chart, Column, Curve, Document, Fact, Head, Plot};

impl Report for Census {
    fn build(&self, document: &mut Document<'_>) {
        let boards = if self.bounded { "bounded strips" } else { "boards on the unbounded line" };
        let title = format!("The share of unsolvable {boards} that each method refutes");
        document.add(Block::Head(Head::new(title)));
        document.chart(Chart::Plot(self.plot()));
        document.end_picture();

        document.sentence(format!("How many unsolvable {boards} each method refutes:"));
        document.gap();
        self.add_counts(document);
        document.gap();
        document.sentence("The smallest board that escapes each method:");
        let mut escapes = Vec::new();
        for method in self.methods() {
            let escape = self.rows().iter().find_map(|row| row.escape(method));
            escapes.push(Fact::new(method.name(), vec![escape.unwrap_or("none").into()]));
        }
        document.add(Block::Facts(&escapes));
        document.gap();
        document.sentence("The share of them that gets each kind of reason:");
        document.gap();
        self.add_reasons(document);
    }
}

impl Census {
    fn rows_with_unsolvable(&self) -> impl Iterator<Item = &CensusRow> {
        self.rows().iter().filter(|row| row.unsolvable() > 0)
    }

    fn plot(&self) -> Plot<'_> {
        let mut curves = Vec::new();
        for method in self.methods() {
            let mut points = Vec::new();
            for row in self.rows_with_unsolvable() {
                let refuted = row.refuted(method).unwrap_or(0);
                points.push((row.cells(), refuted as f64 / row.unsolvable() as f64));
            }
            curves.push(Curve { name: method.name(), points });
        }
        Plot { axis: "cells", most: self.rows().len(), curves }
    }

    fn add_counts(&self, document: &mut Document<'_>) {
        let mut columns = ["cells", "solvable", "unsolvable"].map(Column::numbers).to_vec();
        columns.extend(self.methods().map(|method| Column::numbers(method.name())));
        let mut rows = Vec::new();
        for row in self.rows() {
            let mut fields = vec![row.cells().to_string()];
            fields.extend([row.solvable().to_string(), row.unsolvable().to_string()]);
            fields
                .extend(self.methods().map(|method| row.refuted(method).unwrap_or(0).to_string()));
            rows.push(fields);
        }
        document.add(Block::Table(&columns, &rows));
    }

    fn add_reasons(&self, document: &mut Document<'_>) {
        let mut columns = vec![Column::numbers("cells")];
        columns.extend(self.reasons().map(|kind| Column::numbers(kind.name())));
        let mut rows = Vec::new();
        for row in self.rows_with_unsolvable() {
            let mut fields = vec![row.cells().to_string()];
            for kind in self.reasons() {
                let share = row.explained(kind) as f64 / row.unsolvable() as f64;
                fields.push(format!("{:.1}%", 100.0 * share));
            }
            rows.push(fields);
        }
        document.add(Block::Table(&columns, &rows));
    }
}
