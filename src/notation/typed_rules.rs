//! The rules of the user's own game, from options or from a file.

use super::fault::Fault;
use super::text::words::{is_padding, is_wrapping};
use crate::encoding::with_plain_lines;
use crate::error::{NotationError, Part};
use crate::message::{Message, Setting, say};
use crate::puzzle::{RuleError, Rules};

/// Rules as they were typed. They are read when they change, and not for each board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct TypedRules {
    pub texts: Vec<RuleText>,
    pub is_one_way: bool,
    /// `None` if there are no texts.
    pub read: Option<Result<Rules, Box<NotationError>>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct RuleText {
    pub text: String,
    /// Where it stands, if it comes from a file.
    pub line: Option<usize>,
}

/// The lines of a file of rules that hold one.
pub(super) fn rule_lines(text: &str) -> Vec<RuleText> {
    let mut rules = Vec::new();
    for (index, line) in with_plain_lines(text).lines().enumerate() {
        let rule = line.split('#').next().unwrap_or_default().trim_end_matches(is_padding);
        if !rule.is_empty() && !is_wrapping(line) {
            rules.push(RuleText { text: rule.into(), line: Some(index + 1) });
        }
    }
    rules
}

pub(super) fn read(
    typed: &[RuleText],
    is_one_way: bool,
    hole: Option<char>,
) -> Result<Rules, Box<NotationError>> {
    let refuse = |rule: usize, text: &str, offset: usize, cause: Message| {
        let place = Fault::new(&text[offset..], cause).locate(text);
        Box::new(match typed[rule].line {
            Some(line) => place.on_line(line).within(Part::Rules),
            None => place.within(Part::Rule(rule + 1)),
        })
    };
    // The dash of an arrow is no cell.
    let mut texts: Vec<String> = typed.iter().map(|rule| rule.text.replace("->", ": ")).collect();
    let named = hole.filter(|&hole| hole != ':' && !hole.is_whitespace());
    let is_used = |symbol: &char| texts.iter().any(|text| text.contains(*symbol));
    let mut holes: Vec<char> = named.into_iter().chain(['0', '□', 'H']).filter(is_used).collect();
    holes.dedup();
    if let [hole, other, ..] = holes[..] {
        let rule = texts.iter().position(|text| text.contains(other)).unwrap_or(0);
        let cause = format!(
            "{other} always stands for the hole, and here so does {hole}; if one of them is a \
             piece, give it another letter, and otherwise write the hole in one way"
        );
        return Err(refuse(
            rule,
            &typed[rule].text,
            texts[rule].find(other).unwrap_or(0),
            cause.into(),
        ));
    }
    if let Some(&hole) = holes.first().filter(|&&hole| hole != 'H') {
        texts.iter_mut().for_each(|text| *text = text.replace(hole, "0"));
    }
    Rules::typed(&texts, is_one_way).map_err(|RuleError { rule, offset, cause }| {
        let cause = match texts[rule][offset..].chars().next().filter(|&c| "._-·".contains(c)) {
            Some(faint) => {
                say![cause, "; or for this to be the hole, set ", Setting::Hole.to(faint)]
            }
            None => cause.into(),
        };
        // Each symbol has kept its place, if not its length.
        let (text, place) = (&typed[rule].text, texts[rule][..offset].chars().count());
        refuse(
            rule,
            text,
            text.char_indices().nth(place).map_or(text.len(), |found| found.0),
            cause,
        )
    })
}
