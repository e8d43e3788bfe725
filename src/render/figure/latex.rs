//! Sets a figure as a fragment of LaTeX.

use super::escape::escape;
use super::{Block, Figure, Role, tikz};
use crate::render::text::wrap;

const OPENING: &str = "\
% Written by pegproof. To \\input this file, a document needs \\usepackage{tikz}.
\\par\\begingroup
\\setlength{\\parindent}{0pt}\\setlength{\\parskip}{\\smallskipamount}
\\sloppy\\clubpenalty=10000 \\widowpenalty=10000
";
const CLOSING: &str = "\\par\\endgroup\\medskip\n";
/// Flush right, on the last line if there is room.
const BOX: &str = "\\ifvmode\\nopagebreak\\leavevmode\\fi\\unskip\\nobreak\\hfill\\penalty50\\quad\\hbox{}\\nobreak\\hfill\
                   \\tikz\\draw (0,0) rectangle (1.4ex,1.4ex);\n";

impl Figure {
    /// A fragment that defines nothing outside itself, so a document may hold several.
    pub fn to_tex(&self) -> String {
        let mut out = String::from(OPENING);
        out += &tikz::colours(&self.blocks);
        // After a lead or a heading, the paragraph is still open.
        let mut runs_in = false;
        for block in &self.blocks {
            let gap = if runs_in { "" } else { "\n" };
            match block {
                Block::Lead(word) => out += &format!("\n\\medskip\\textbf{{{word}.}}\n"),
                Block::Prose { role, text, .. } => {
                    let source = wrap(&escape(text, self.markup), 96).join("\n");
                    out += &match role {
                        Role::Heading => format!("{gap}\\emph{{{source}.}}\n"),
                        Role::Paragraph => format!("{gap}{source}\n"),
                        Role::Item(depth) => {
                            let indent = (depth + 1).min(12);
                            format!(
                                "\n\\hangindent={}em\\hspace*{{{indent}em}}{source}\n",
                                indent + 1
                            )
                        }
                    };
                }
                Block::Drawing(strips) => out += &tikz::drawing(strips, self.markup),
                Block::EndOfProof => out += BOX,
            }
            runs_in = matches!(block, Block::Lead(_) | Block::Prose { role: Role::Heading, .. });
        }
        out + CLOSING
    }
}
