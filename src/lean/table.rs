//! The line automaton as `proofs/lean/Pegproof/Table.lean`.

use crate::certificate::{Certificate, Evidence, Statement};
use crate::error::Error;
use crate::verify::verify;

/// The automaton that [`derive`](crate::derive()) proves, as the Lean source of its table.
///
/// This is the text of `proofs/lean/Pegproof/Table.lean`. Lean finds the rest of the proof itself.
///
/// # Errors
///
/// [`Error::Rejected`] if the certificate does not verify, and [`Error::Unsupported`]
/// for any other.
pub fn lean_table(certificate: &Certificate) -> Result<String, Error> {
    let proved = verify(certificate)?;
    let (Statement::LineTheorem, Evidence::Automaton(automaton)) =
        (&proved.statement, &certificate.evidence)
    else {
        return Err(Error::Unsupported(
            "this certificate is about one board or one family; only that of `pegproof derive` makes a Lean table"
                .into(),
        ));
    };
    let rows: Vec<String> = automaton.transitions.iter().map(|row| format!("{row:?}")).collect();
    Ok(format!(
        "import Pegproof.Spec

/-! Written by `pegproof derive --lean`. Do not edit. -/

namespace Pegproof

/-- The line automaton. Its columns are start and goal `00`, `01`, `10` and `11`. -/
def table : Automaton where
  next :=
    [{}]
  accepting := {:?}

end Pegproof
",
        rows.join(",\n     "),
        automaton.accepting,
    ))
}
