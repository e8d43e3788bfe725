//! The census, as a table.

use std::fmt;

use crate::decide::Census;

impl Census {
    pub(crate) fn subject(&self) -> &'static str {
        if self.bounded { "bounded strips" } else { "boards on the unbounded line" }
    }
}

impl fmt::Display for Census {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "How many unsolvable {} each method refutes:\n", self.subject())?;
        write!(f, "cells solvable unsolvable")?;
        self.methods().try_for_each(|method| write!(f, " {method:>7}"))?;
        for row in self.rows() {
            write!(f, "\n{:5} {:8} {:10}", row.cells(), row.solvable(), row.unsolvable())?;
            for method in self.methods() {
                let width = method.name().len().max(7);
                write!(f, " {:width$}", row.refuted(method).unwrap_or(0))?;
            }
        }
        writeln!(f, "\n\nThe smallest board that escapes each method:")?;
        for method in self.methods() {
            let escape = self.rows().iter().find_map(|row| row.escape(method));
            writeln!(f, "  {method:11} {}", escape.unwrap_or("none"))?;
        }
        writeln!(f, "\nThe share of them that gets each kind of reason:\n")?;
        write!(f, "cells")?;
        self.reasons().try_for_each(|kind| write!(f, " {kind:>8}"))?;
        for row in self.rows().iter().filter(|row| row.unsolvable() > 0) {
            write!(f, "\n{:5}", row.cells())?;
            for kind in self.reasons() {
                write!(
                    f,
                    " {:7.1}%",
                    100.0 * row.explained(kind) as f64 / row.unsolvable() as f64
                )?;
            }
        }
        writeln!(f)
    }
}
