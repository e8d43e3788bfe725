//! What the brackets of JSON or Python hold.

use crate::notation::fault::Fault;
use crate::notation::text::brackets::without_code;
use crate::notation::text::words::is_padding;

/// Room for the most edges, with a weight and a comment each, or for a matrix of 1,400 vertices.
pub(super) const MAX_WORDS: usize = 1 << 21;

const OPENING: [char; 3] = ['[', '(', '{'];
const CLOSING: [char; 3] = [']', ')', '}'];
const MAX_DEPTH: usize = 8;

pub(super) struct Item<'a> {
    /// A name with its quotes, or the text from an opening bracket on.
    pub at: &'a str,
    /// `None` for a name.
    pub members: Option<Vec<Item<'a>>>,
    /// What follows its colon, in a dictionary.
    pub value: Option<Box<Item<'a>>>,
}

/// The list that the text is, or that its lists are together. `None` unless it begins with one.
pub(super) fn parse(text: &str) -> Option<Result<Item<'_>, Fault<'_>>> {
    let at = without_code(text).trim_start();
    let mut parser = Parser { rest: at, items: 0 };
    at.starts_with(OPENING).then(|| {
        let mut list = Item { at, members: Some(parser.members(0)?), value: None };
        if !parser.rest.is_empty() {
            return Err(Fault::new(parser.rest, "no bracket is open here"));
        }
        // Brackets around the whole add nothing, unless they make it a single pair or row.
        // A call such as `EdgeView([…])` has two pairs of them.
        let mut layers = if at.starts_with("([") { 2 } else { 1 };
        while layers > 0
            && let Some([only]) = list.members.as_deref_mut()
            && only.list().iter().any(|member| member.members.is_some() || member.value.is_some())
        {
            list = Item { at: only.at, members: only.members.take(), value: None };
            layers -= 1;
        }
        Ok(list)
    })
}

struct Parser<'a> {
    rest: &'a str,
    items: usize,
}

impl<'a> Parser<'a> {
    fn members(&mut self, depth: usize) -> Result<Vec<Item<'a>>, Fault<'a>> {
        let mut members = Vec::new();
        while self.pass_gap().is_some_and(|next| !CLOSING.contains(&next)) {
            let mut item = self.item(depth)?;
            if let Some(rest) = self.rest.trim_start().strip_prefix(':') {
                self.rest = rest.trim_start();
                item.value = Some(Box::new(self.item(depth)?));
            }
            members.push(item);
        }
        Ok(members)
    }

    /// The next character, after separators and comments.
    fn pass_gap(&mut self) -> Option<char> {
        self.rest = self.rest.trim_start_matches(is_padding);
        while self.rest.starts_with(['#', '`']) {
            let end = self.rest.find('\n').unwrap_or(self.rest.len());
            self.rest = self.rest[end..].trim_start_matches(is_padding);
        }
        self.rest.chars().next()
    }

    fn item(&mut self, depth: usize) -> Result<Item<'a>, Fault<'a>> {
        let at = self.rest;
        self.items += 1;
        if depth > MAX_DEPTH || self.items > MAX_WORDS / 2 {
            return Err(Fault::new(at, "this list is too long or too deep for a graph"));
        }
        if let Some(inside) = at.strip_prefix(OPENING) {
            self.rest = inside;
            let members = Some(self.members(depth + 1)?);
            let closed = self.rest.strip_prefix(CLOSING);
            self.rest = closed.ok_or_else(|| Fault::new(at, "this bracket is not closed"))?;
            return Ok(Item { at, members, value: None });
        }
        let ends_word =
            |c: char| is_padding(c) || c == ':' || OPENING.contains(&c) || CLOSING.contains(&c);
        let end = match at.chars().next() {
            Some(quote @ ('"' | '\'')) => at[1..].find(quote).map(|end| end + 2),
            _ => Some(at.find(ends_word).unwrap_or(at.len())).filter(|&end| end > 0),
        };
        let (at, rest) =
            at.split_at(end.ok_or_else(|| Fault::new(at, "a name or a list was expected here"))?);
        self.rest = rest;
        Ok(Item { at, members: None, value: None })
    }
}

impl<'a> Item<'a> {
    pub fn list(&self) -> &[Self] {
        self.members.as_deref().unwrap_or_default()
    }

    /// The names in each of its members, if those are all lists of names.
    pub fn rows(&self) -> Option<Vec<Vec<&'a str>>> {
        let word =
            |item: &Self| (item.members.is_none() && item.value.is_none()).then_some(item.at);
        self.list().iter().map(|row| row.members.as_ref()?.iter().map(word).collect()).collect()
    }

    /// The keys of a dictionary.
    pub fn keys(&self) -> impl Iterator<Item = String> {
        self.list().iter().filter(|item| item.value.is_some()).filter_map(|item| item.name().ok())
    }

    pub fn name(&self) -> Result<String, Fault<'a>> {
        if self.members.is_some() {
            return Err(Fault::new(self.at, "a list cannot name a vertex; number the vertices"));
        }
        let unquoted = || self.at.trim_matches(['"', '\'']).into();
        Ok(serde_json::from_str(self.at).unwrap_or_else(|_| unquoted()))
    }
}
