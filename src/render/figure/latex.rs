//! Sets a figure as a fragment of LaTeX.

use super::escape::escape;
use super::{Figure, Passage, Role, tikz};
use crate::render::words::lines::wrap;

/// Opens a fragment's group, and defines in it how to fit the page. It has no macro with
/// a parameter, since a fragment may be pasted into a frame of beamer.
pub(super) const ROOM: &str = include_str!("room.tex");
const NOTICE: &str =
    "% Written by pegproof. To \\input this file, a document needs \\usepackage{tikz}.\n";
const OPENING: &str = r"\ifnum\pegbreaks=0
  \setbox\pegrest\vbox\bgroup\hsize=\linewidth\csname @parboxrestore\endcsname\fi
\setlength{\parindent}{0pt}\setlength{\parskip}{3pt\ifnum\pegbreaks=1 plus1pt\fi}
\clubpenalty=10000 \widowpenalty=10000 \def\allowbreak{\penalty300 }
";
const CLOSING: &str = r"\par\ifnum\pegbreaks=0 \egroup\pegpack\fi\endgroup\medskip
";
/// The deepest indent of an outline, in steps of which a line has `STEPS`.
const MAX_INDENT: usize = 12;
const STEPS: f64 = 34.0;
/// Flush right, on the last line if there is room.
const BOX: &str = "\\ifvmode\\nopagebreak\\leavevmode\\fi\\unskip\\nobreak\\hfill\\penalty50\\quad\\hbox{}\\nobreak\\hfill\
                   \\tikz\\draw (0,0) rectangle (1.4ex,1.4ex);\n";

impl Figure {
    /// A fragment that defines nothing outside itself, so a document may hold several.
    pub fn to_tex(&self) -> String {
        let mut out = [NOTICE, ROOM, &tikz::colours(&self.passages), OPENING].concat();
        // After a lead or a heading, the paragraph is still open.
        let mut runs_in = false;
        for passage in &self.passages {
            let gap = if runs_in { "" } else { "\n" };
            match passage {
                Passage::Lead(word) => out += &format!("\n\\medskip\\textbf{{{word}.}}\n"),
                Passage::Prose { role, text, .. } => {
                    let source = wrap(&escape(text, self.markup), 96).join("\n");
                    out += &match role {
                        Role::Heading => {
                            format!("{gap}\\emph{{{}.}}\n", source.trim_end_matches('.'))
                        }
                        Role::Paragraph => format!("{gap}{source}\n"),
                        Role::Item(depth) => {
                            let indent = (depth + 1).min(MAX_INDENT);
                            let [first, rest] = [indent, indent + 1]
                                .map(|steps| format!("{:.3}\\linewidth", steps as f64 / STEPS));
                            format!("\n\\hangindent={rest}\\hspace*{{{first}}}{source}\n")
                        }
                    };
                }
                Passage::Drawing(strips) => out += &tikz::drawing(strips, self.markup),
                Passage::EndOfProof => out += BOX,
                Passage::Fragment(source) => out += source,
            }
            runs_in =
                matches!(passage, Passage::Lead(_) | Passage::Prose { role: Role::Heading, .. });
        }
        out + CLOSING
    }
}
