//! Moves in running text: `1. d2-d4 2. f3-d3`, `0>2, 5>3`, `(4, 2, 1)`, `d2 over d3 to d4`.

use super::WrittenMove;
use super::names::Names;
use crate::encoding::printable;
use crate::message::Message;

/// What may stand between two cells of a move. The longer come first.
const LINKS: [&str; 17] = [
    "\\rightarrow",
    "\\to",
    "-->",
    "->",
    "–>",
    "=>",
    "→",
    "⟶",
    "⇒",
    ">",
    "-",
    "‑",
    "–",
    "—",
    "−",
    ":",
    "*",
];
const LINK_WORDS: [&str; 5] = ["to", "over", "into", "jumps", "x"];
/// Words that may lead up to a move, and add nothing.
const FILLERS: [&str; 6] = ["from", "move", "jump", "step", "then", "and"];
/// Words that may stand before a cell, as in `hole #4`.
const NOUNS: [&str; 5] = ["hole", "peg", "cell", "position", "square"];
/// What parts two moves, though it begins as a link does.
const THEN: &str = ">>";
const QUOTES: [char; 7] = ['"', '\'', '`', '“', '”', '‘', '’'];
/// After a `#`, these begin no comment.
const SPREADSHEET_ERRORS: [&str; 7] = ["N/A", "REF!", "VALUE!", "DIV/0!", "NAME?", "NUM!", "NULL!"];
const BULLETS: [&str; 3] = ["- ", "* ", "• "];
const PUNCTUATION: &str = ",;|$.()[]\"'`“”‘’";

/// What parts two items.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Gap {
    Space,
    Comma,
    CommaAndSpace,
    Semicolon,
    /// A bracket, a full stop or the number of a move. No move goes on across it.
    Stop,
}

impl Gap {
    fn of(text: &str) -> Self {
        match (text.contains(','), text.contains(char::is_whitespace)) {
            _ if text.contains(['(', ')', '[', ']', '.']) => Self::Stop,
            _ if text.contains([';', '|', '$', '>']) => Self::Semicolon,
            (true, true) => Self::CommaAndSpace,
            (true, false) => Self::Comma,
            (false, _) => Self::Space,
        }
    }
}

pub(super) struct Prose<'a> {
    pub names: &'a Names<'a>,
    /// The number of the last move that had one.
    ordinal: Option<usize>,
    /// The fewest and the most cells that a rule covers.
    shortest_rule: usize,
    longest_rule: usize,
}

impl<'a> Prose<'a> {
    pub fn new(names: &'a Names<'a>) -> Self {
        let lengths = || names.puzzle.rules.rewrites.iter().map(|rewrite| rewrite.before.len());
        let (shortest_rule, longest_rule) =
            (lengths().min().unwrap_or(0), lengths().max().unwrap_or(0));
        Self { names, ordinal: None, shortest_rule, longest_rule }
    }

    /// The moves on one line.
    pub fn read(&mut self, line: &str) -> Result<Vec<WrittenMove>, Message> {
        let line = self.names.cells.with_names_for_pairs(line)?;
        let line = line.trim_start();
        let unbulleted = BULLETS.iter().find_map(|bullet| line.strip_prefix(bullet));
        let mut rest = unbulleted.filter(|_| self.word(line).0.is_empty()).unwrap_or(line);
        let mut items: Vec<(Gap, WrittenMove)> = Vec::new();
        let (mut is_in_brackets, mut is_numbered, mut has_stopped) = (false, false, false);
        loop {
            let item = self.after_gap(rest);
            let gap = &rest[..rest.len() - item.len()];
            if let Some(bracket) = gap.chars().rfind(|&symbol| "()".contains(symbol)) {
                is_in_brackets = bracket == '(';
            }
            if item.is_empty() || self.is_comment(item)? {
                return self.group(items);
            }
            // After a bare cell, as in `0 2. 5 3`, a number is the end of that move.
            let is_open = !is_numbered && items.last().is_some_and(|last| is_bare(&last.1));
            let (word, after_word) = self.word(item);
            if self.names.is_keyword(word, &FILLERS) {
                (rest, has_stopped) = (after_word, true);
            } else if !is_open && let Some(after) = self.take_ordinal(item, is_in_brackets) {
                (rest, has_stopped, is_numbered) = (after, true, true);
            } else {
                let (written, after) = self.chain(item)?;
                items.push((if has_stopped { Gap::Stop } else { Gap::of(gap) }, written));
                (rest, has_stopped) = (after, false);
            }
        }
    }

    fn is_comment(&self, text: &str) -> Result<bool, Message> {
        let Some(comment) = text.strip_prefix('#').filter(|_| !self.names.is_in_word('#')) else {
            return Ok(false);
        };
        if let Some(error) = SPREADSHEET_ERRORS.iter().find(|&error| comment.starts_with(error)) {
            return Err(format!("#{error} is a spreadsheet's error, in place of a cell").into());
        }
        let after = comment.trim_start_matches(is_digit);
        if after.len() < comment.len() && after.starts_with([' ', '\t', '.', ':', ')']) {
            let number = printable(&comment[..comment.len() - after.len()], 20);
            return Err(format!(
                "#{number} may begin a comment or number a move; write \"# {number}\" or \"{number}.\""
            ).into());
        }
        Ok(true)
    }

    fn after_gap<'t>(&self, text: &'t str) -> &'t str {
        let is_gap = |symbol: char| {
            symbol.is_whitespace()
                || (PUNCTUATION.contains(symbol) && !self.names.is_in_word(symbol))
        };
        let mut rest = text.trim_start_matches(is_gap);
        while let Some(after) = rest.strip_prefix(THEN).filter(|_| !self.names.is_in_word('>')) {
            rest = after.trim_start_matches(is_gap);
        }
        rest
    }

    fn after_quote<'t>(&self, text: &'t str) -> &'t str {
        text.strip_prefix(|symbol| QUOTES.contains(&symbol) && !self.names.is_in_word(symbol))
            .unwrap_or(text)
    }

    /// What follows the noun and the quote before a cell.
    fn after_noun<'t>(&self, text: &'t str) -> &'t str {
        let (word, after) = self.word(text);
        let rest = if self.names.is_keyword(word, &NOUNS) { after.trim_start() } else { text };
        let is_number = |rest: &&str| rest.starts_with(is_digit) && !self.names.is_in_word('#');
        self.after_quote(rest.strip_prefix('#').filter(is_number).unwrap_or(rest))
    }

    /// Splits off the word that the text begins with, which may have a sign.
    fn word<'t>(&self, text: &'t str) -> (&'t str, &'t str) {
        let unsigned = text.strip_prefix(['-', '−']).filter(|rest| rest.starts_with(is_digit));
        let rest = unsigned.unwrap_or(text).trim_start_matches(|s| self.names.is_in_word(s));
        let word = &text[..text.len() - rest.len()];
        // A name may hold the bracket that also opens the number of a rule.
        let rule = word.rfind('[').filter(|_| self.names.cell(word).is_err());
        text.split_at(rule.unwrap_or(word.len()))
    }

    /// What follows the link that the text begins with.
    fn after_link<'t>(&self, text: &'t str) -> Option<&'t str> {
        let trimmed = self.after_quote(text).trim_start();
        let mut rest = trimmed;
        while let (word, after) = self.word(rest)
            && self.names.is_keyword(word, &LINK_WORDS)
        {
            rest = after.trim_start();
        }
        if rest.len() < trimmed.len() {
            return Some(rest);
        }
        // In `1 -1` the dash is a sign.
        if trimmed.starts_with(THEN)
            || (trimmed.len() < text.len() && !self.word(trimmed).0.is_empty())
        {
            return None;
        }
        let mut links = LINKS.iter().filter(|link| !link.contains(|s| self.names.is_in_word(s)));
        links.find_map(|link| trimmed.strip_prefix(link)).map(str::trim_start)
    }

    /// What follows the number of a move: `12.`, `12)` or `12:`, or the next number in turn if it
    /// stands alone before linked cells.
    fn take_ordinal<'t>(&mut self, text: &'t str, is_in_brackets: bool) -> Option<&'t str> {
        let (word, rest) = self.word(text);
        let number: usize = word.parse().ok()?;
        let is_before_link =
            |text: &str| self.after_link(self.word(self.after_gap(text)).1).is_some();
        let is_in_turn = number == self.ordinal.map_or(1, |last| last.saturating_add(1));
        let after = match rest.split_at_checked(1)? {
            (".", after) if !after.starts_with(is_digit) => after,
            (")", after) if !is_in_brackets => after,
            // In `1: 3` the colon is a link.
            (":", after) if self.word(after.trim_start()).1.contains(char::is_alphanumeric) => {
                Some(after).filter(|after| {
                    after.starts_with(char::is_whitespace) || is_before_link(after)
                })?
            }
            _ if is_in_turn && self.shortest_rule > 1 && self.after_link(rest).is_none() => {
                Some(rest).filter(|rest| is_before_link(rest))?
            }
            _ => return None,
        };
        // A move of one cell may end with a full stop.
        if self.after_gap(after).is_empty() || (self.shortest_rule == 1 && !is_in_turn) {
            return None;
        }
        self.ordinal = Some(number);
        Some(after)
    }

    /// Cells with links between them and perhaps a rule, and the text after them.
    fn chain<'t>(&self, text: &'t str) -> Result<(WrittenMove, &'t str), Message> {
        let (mut cells, mut rest) = (Vec::new(), text);
        loop {
            let (word, after) = self.word(self.after_noun(rest));
            if word.is_empty() {
                let shown = printable(text.split_whitespace().next().unwrap_or(text), 30);
                return Err(
                    format!("\"{shown}\" is not a move such as {}", self.names.example()).into()
                );
            }
            cells.extend(self.names.run_of_cells(word)?);
            rest = after;
            let Some(next) = self.after_link(after) else { break };
            rest = next;
        }
        let suffix = rest.strip_prefix('[').and_then(|inside| inside.split_once(']'));
        match suffix.map(|(number, after)| (number.parse::<usize>(), after)) {
            Some((Ok(number), after)) => {
                Ok((WrittenMove::new(cells, Some(self.names.rule(number, 1)?)), after))
            }
            _ => Ok((WrittenMove::new(cells, None), rest)),
        }
    }

    /// Joins bare cells across each gap that is like the first: `0 2, 5 3` is two moves.
    fn group(&self, items: Vec<(Gap, WrittenMove)>) -> Result<Vec<WrittenMove>, Message> {
        let (mut moves, mut joint) = (Vec::<WrittenMove>::new(), None);
        for (gap, item) in items {
            let may_join = is_bare(&item) && gap != Gap::Stop && self.longest_rule > 1;
            let last = moves.last_mut().filter(|last| last.is_loose || is_bare(last));
            match last.filter(|_| may_join && gap == *joint.get_or_insert(gap)) {
                Some(_) if self.shortest_rule == 1 => {
                    return Err(format!(
                        "a move of this game may have one cell or several, so link the cells of \
                         each, as in {}, and put a single cell in brackets",
                        self.names.example()
                    )
                    .into());
                }
                Some(last) => {
                    last.cells.extend(item.cells);
                    last.is_loose = true;
                }
                None => moves.push(item),
            }
        }
        Ok(moves)
    }
}

fn is_bare(item: &WrittenMove) -> bool {
    item.cells.len() == 1 && item.rule.is_none()
}

fn is_digit(symbol: char) -> bool {
    symbol.is_ascii_digit()
}
