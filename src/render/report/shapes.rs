//! The theorem of the shapes and its proof.

use crate::automata::line::shapes::{Bound, Linear, Place, Row, SHAPES};
use crate::decide::Shapes;
use crate::render::Report;
use crate::render::document::{Block, Column, Document, Head};

const THEOREM: &str = "\
Theorem. A line can be reduced to one peg exactly when its pegs form one of these shapes or a \
mirror image, for some a, b, c >= 0. Cells count from 0 at the shape's first peg.";

const PROOF: &str = "\
Proof. Play backward from one peg. A reverse move turns 100 into 011, or 001 into 110, so it \
needs two holes beside a peg: at either end, or in the gap of D. These are all the cases:";

const CONCLUSION: [&str; 3] = [
    "Every result is a shape, and a mirror image has the mirrored moves. So every solvable line is \
     a shape. Conversely every shape but A stands in the last column, so it has a jump to a shape \
     with one peg fewer. Each row keeps the finishing cells as they are listed, which proves those \
     too.",
    "Strips. Read as a jump, no row leaves the cells from the first peg to the last, except that B \
     needs a hole on one side. Every larger shape has made room for that. So a strip is solvable \
     exactly when its pegs form a shape, unless it is just 11, and it has the finishes that lie on \
     it.",
    "Checked: the table is closed under reverse moves for all exponents, and the shapes are \
     exactly the lines and the strips of every length that the proved automaton accepts.",
];

impl Report for Shapes {
    fn build(&self, document: &mut Document<'_>) {
        document.add(Block::Head(Head::new("The shapes of the solvable lines")));
        document.paragraph(THEOREM);
        document.gap();
        let mut shapes = Vec::new();
        for shape in &SHAPES {
            let finishes: Vec<String> = shape.finishes.iter().map(Linear::to_string).collect();
            shapes.push(vec![shape.name.into(), shape.word().to_string(), finishes.join(" or ")]);
        }
        let columns = ["", "shape", "the last peg finishes on"].map(Column::words);
        document.add(Block::Table(&columns, &shapes));
        document.gap();
        document.paragraph(PROOF);
        document.gap();
        let columns = ["", "the peg jumps", "if", "giving", "which is"].map(Column::words);
        document.add(Block::Table(&columns, &Vec::from_iter(self.rows.iter().map(cells))));
        for paragraph in CONCLUSION {
            document.gap();
            document.paragraph(paragraph);
        }
    }
}

fn cells(row: &Row) -> Vec<String> {
    let place = match row.place {
        Place::LeftEnd => "out, leftward",
        Place::RightEnd => "out, rightward",
        Place::GapFromLeft => "in, rightward",
        Place::GapFromRight => "in, leftward",
    };
    let bounds = row.bounds.iter().enumerate().rev().filter_map(|(index, bound)| match bound {
        Bound::Any => None,
        Bound::Zero => Some(format!("{}=0", Linear::letter(index))),
        Bound::Positive => Some(format!("{}>0", Linear::letter(index))),
    });
    let values: Vec<String> = row.result.exponents().iter().map(Linear::to_string).collect();
    let result = format!(
        "{}{}{}",
        row.result.shape.name,
        if values.is_empty() { String::new() } else { format!("({})", values.join(",")) },
        if row.result.is_mirrored { " mirrored" } else { "" }
    );
    let bounds = bounds.collect::<Vec<String>>().join(", ");
    vec![row.shape.name.into(), place.into(), bounds, row.word.to_string(), result]
}
