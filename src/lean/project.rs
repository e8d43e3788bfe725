//! The project in `proofs/lean/`, with one exported file as its target.

use super::lean_theorem;
use crate::certificate::Certificate;
use crate::error::Error;

macro_rules! embed {
    ($($path:literal,)*) => {
        &[$(($path, include_str!(concat!("../../proofs/lean/", $path)))),*]
    };
}

const SOURCES: &[(&str, &str)] = embed![
    "lean-toolchain",
    "lake-manifest.json",
    "Pegproof.lean",
    "Pegproof/Basic.lean",
    "Pegproof/Closure.lean",
    "Pegproof/Invariants.lean",
    "Pegproof/Margin.lean",
    "Pegproof/Refute.lean",
    "Pegproof/Replay.lean",
    "Pegproof/Reverse.lean",
    "Pegproof/Rules.lean",
    "Pegproof/Rules/Check.lean",
    "Pegproof/Rules/Equation.lean",
    "Pegproof/Rules/Explore.lean",
    "Pegproof/Rules/Lengths.lean",
    "Pegproof/Rules/Lookup.lean",
    "Pegproof/Rules/Patterns.lean",
    "Pegproof/Rules/Play.lean",
    "Pegproof/Rules/Search.lean",
    "Pegproof/Rules/Spec.lean",
    "Pegproof/Rules/Walk.lean",
    "Pegproof/Spec.lean",
    "Pegproof/Table.lean",
    "Pegproof/TableClosed.lean",
    "Pegproof/Window.lean",
    "Pegproof/Words.lean",
];

const LAKEFILE: &str = include_str!("../../proofs/lean/lakefile.toml");

/// A complete Lake project in which `lake build` checks the certificate's claim.
///
/// Each file comes as its path within the project, with `/` between folders, and its text.
/// `Claim.lean` is what [`lean_theorem`] writes.
///
/// # Errors
///
/// Those of [`lean_theorem`].
pub fn lean_project(certificate: &Certificate) -> Result<Vec<(&'static str, String)>, Error> {
    let lakefile = LAKEFILE
        .replace("defaultTargets = [\"Pegproof\"]", "defaultTargets = [\"Claim\"]")
        + "\n[[lean_lib]]\nname = \"Claim\"\n";
    let mut files = vec![("Claim.lean", lean_theorem(certificate)?), ("lakefile.toml", lakefile)];
    files.extend(SOURCES.iter().map(|&(path, text)| (path, text.to_owned())));
    Ok(files)
}
