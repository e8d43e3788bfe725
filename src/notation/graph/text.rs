//! The text of one graph, cut into words once for all the formats.

use super::Numbered;
use super::builder::Listed;
use super::items::{self, Item, MAX_WORDS};
use crate::encoding::BYTE_ORDER_MARK;
use crate::notation::fault::Fault;
use crate::notation::text::brackets::strip_brackets;
use crate::notation::text::words::{is_padding, is_wrapping, numeral};

pub(super) struct Text<'a> {
    pub whole: &'a str,
    /// Those with words.
    pub lines: Vec<Line<'a>>,
    /// Each line that is only a comment, after its `#`, and how many of the others come before it.
    pub comments: Vec<(usize, &'a str)>,
    /// What its brackets hold, if it begins with one.
    pub list: Option<Result<Item<'a>, Fault<'a>>>,
    pub numbering: Option<u8>,
    /// Whether the user has named the format. Then only what it cannot mean is refused.
    pub is_chosen: bool,
}

pub(super) struct Line<'a> {
    pub text: &'a str,
    pub words: Vec<&'a str>,
    /// Whether it ends with a dictionary, as networkx writes after each edge.
    pub has_attributes: bool,
}

/// The lines that are not empty, each without its comment and the blanks at its ends.
pub(in crate::notation) fn filled_lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().map(without_comment).filter(|line| !line.is_empty())
}

fn without_comment(line: &str) -> &str {
    let line = line.trim_start_matches(BYTE_ORDER_MARK).trim();
    // graph6 may begin as a Markdown fence does: with tildes, or with backticks if it is long.
    let is_fence = is_wrapping(line) && line.len() < 16 && !line.starts_with('~');
    if line.starts_with(['#', '%']) || is_fence {
        return &line[..0];
    }
    let is_comment = |&at: &usize| line[..at].ends_with(is_padding);
    let comment = line.match_indices('#').map(|found| found.0).find(is_comment);
    line[..comment.unwrap_or(line.len())].trim_end()
}

impl<'a> Text<'a> {
    pub fn new(whole: &'a str, numbering: Option<u8>, is_chosen: bool) -> Result<Self, Fault<'a>> {
        let (mut lines, mut comments, mut size) = (Vec::new(), Vec::new(), 0);
        for raw in whole.lines() {
            let line = Line::new(without_comment(raw));
            size += 1 + line.words.len();
            if size > MAX_WORDS {
                return Err(Fault::new(raw, "this is too long for a graph; write it as graph6"));
            }
            if !line.words.is_empty() {
                lines.push(line);
            } else if let Some(comment) = raw.trim().strip_prefix('#') {
                comments.push((lines.len(), comment));
            }
        }
        let first = lines.first().ok_or_else(|| Fault::new(whole, "the graph has no vertices"))?;
        let list = items::parse(&whole[first.text.as_ptr().addr() - whole.as_ptr().addr()..]);
        Ok(Self { whole, lines, comments, list, numbering, is_chosen })
    }

    pub fn beginning(&self) -> &'a str {
        self.lines[0].text
    }

    /// The rows of a list of lists, or else the words of each line.
    pub fn rows(&self) -> Vec<Vec<&'a str>> {
        let listed = self.list.as_ref().and_then(|list| list.as_ref().ok()?.rows());
        let listed = listed.map(|rows| match &rows[..] {
            // MATLAB parts the rows of one list by semicolons.
            [all] if self.whole.contains(';') => {
                all.chunks(all.len().isqrt().max(1)).map(<[_]>::to_vec).collect()
            }
            _ => rows,
        });
        listed.unwrap_or_else(|| self.lines.iter().map(|line| line.words.clone()).collect())
    }

    pub fn numbered(&self, graph: &Numbered, first: Option<u8>) -> Result<Listed, Fault<'a>> {
        let graph = graph.named_from(first).map_err(|cause| Fault::new(self.beginning(), cause))?;
        Ok(Listed { graph, other_order: None })
    }
}

impl<'a> Line<'a> {
    fn new(text: &'a str) -> Self {
        let open = text.trim_end_matches('"').strip_suffix('}').and_then(|rest| {
            let (names, inside) = rest.split_once('{')?;
            let names = names.strip_suffix('"').unwrap_or(names).strip_suffix(is_padding)?;
            (inside.is_empty() || inside.contains(':')).then_some(names)
        });
        let words = strip_brackets(open.unwrap_or(text)).split(is_padding);
        let words = words.filter(|word| !word.is_empty()).map(strip_brackets).take(MAX_WORDS);
        Self { text, words: words.collect(), has_attributes: open.is_some() }
    }

    /// Its words, if all are whole numbers.
    pub fn numbers(&self) -> Option<Vec<usize>> {
        self.words.iter().map(|word| numeral(word)).collect()
    }
}
