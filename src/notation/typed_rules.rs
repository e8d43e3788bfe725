//! The rules of the user's own game, from options or from a file.

use std::io::Read;

use super::board::{Key, Kinds, is_padding};
use super::fault::{Fault, NotationError, Part};
use super::file::is_wrapping;
use super::setup::Setup;
use crate::encoding::{read_text, with_plain_lines};
use crate::error::Error;
use crate::message::{Message, Setting, say};
use crate::puzzle::{Game, RuleError, Rules};

const MAX_FILE_BYTES: u64 = 1 << 20;

/// Rules as they were typed. They are read when they change, and not for each board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct TypedRules {
    pub texts: Vec<RuleText>,
    pub is_one_way: bool,
    /// `None` if there are no texts.
    read: Option<Result<Rules, Box<NotationError>>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct RuleText {
    pub text: String,
    /// Where it stands, if it comes from a file.
    pub line: Option<usize>,
}

impl Setup {
    /// Adds a rule of your own game, such as `110->001` or `R?H:H?R`. Call it once for each rule.
    ///
    /// `0` or `H` is the hole, any other letter or digit is a kind of piece, and `?` is any piece,
    /// which stays. Boards are then typed in those symbols. A bad rule is reported when a board
    /// is read. Rules with another symbol for the hole, or with none, need [`hole`](Self::hole).
    ///
    /// ```
    /// let konane = pegproof::Setup::new().rule("BW0:00B").rule("WB0:00W");
    /// assert_eq!(konane.read("B W . B")?.to_string(), "BW0B");
    /// # Ok::<(), pegproof::Error>(())
    /// ```
    #[must_use]
    pub fn rule(mut self, rule: impl Into<String>) -> Self {
        self.typed.texts.push(RuleText { text: rule.into(), line: None });
        self.with_rules_read()
    }

    /// Adds the rules of a file: one a line, with comments after `#`.
    ///
    /// # Errors
    ///
    /// [`Error::Notation`] for a bad rule, [`Error::Invalid`] if there is none, and [`Error::Io`].
    pub fn read_rules(mut self, file: impl Read) -> Result<Self, Error> {
        let text = read_text(file, MAX_FILE_BYTES)?;
        if text.len() as u64 >= MAX_FILE_BYTES {
            return Err(Error::TooLarge("a file of rules must be under 1 MiB".into()));
        }
        let earlier = self.typed.texts.len();
        self.typed.texts.extend(rule_lines(&text));
        if self.typed.texts.len() == earlier {
            return Err(Error::Invalid("there are no rules here".into()));
        }
        let setup = self.with_rules_read();
        setup.rules().map(|_| setup)
    }

    /// Makes your rules apply only as written: rightward and downward.
    #[must_use]
    pub fn one_way(mut self, is_one_way: bool) -> Self {
        self.typed.is_one_way = is_one_way;
        self.with_rules_read()
    }

    pub(super) fn with_rules_read(mut self) -> Self {
        let TypedRules { texts, is_one_way, .. } = &self.typed;
        let read = (!texts.is_empty()).then(|| read(texts, *is_one_way, self.given.hole));
        self.given.kinds = match &read {
            Some(Ok(rules)) => Kinds::of(rules),
            _ => Kinds::NONE,
        };
        if read.is_some() && self.game == Game::Peg {
            self.game = Game::Custom;
        }
        self.typed.read = read;
        self
    }

    pub(super) fn rules(&self) -> Result<Rules, Error> {
        match &self.typed.read {
            Some(read) => read.clone().map_err(|error| Error::Notation(*error)),
            None => Rules::of(self.game)
                .ok_or_else(|| Error::Invalid("a game of your own needs a rule".into())),
        }
    }

    /// Refuses bad rules, and settings that contradict them.
    pub(super) fn validate_rules(&self) -> Result<(), Error> {
        let rules = self.rules()?;
        let Key { peg, hole, void, kinds, .. } = self.given;
        let is_hole = |symbol: &char| *symbol == rules.symbol(None);
        let clashes = peg.iter().chain(&void).any(is_hole)
            || hole.into_iter().chain(void).any(|symbol| kinds.has(symbol));
        let cause = match self.typed.texts[..] {
            [] if self.typed.is_one_way => "only rules of your own can be made one-way",
            [] => return Ok(()),
            _ if self.game != Game::Custom => "give a game or rules of your own, not both",
            _ if peg.is_some() && kinds.count() > 1 => {
                "these rules have several kinds of piece, so no one symbol is the peg"
            }
            _ if clashes => "a symbol is given another meaning than it has in the rules",
            _ if hole.is_none() && rules.symbols == ['H', 'T'] => {
                let cause = "H stands for the hole; if it is heads, give it another letter, and otherwise set ";
                return Err(Error::invalid(say![cause, Setting::Hole.to('H')]));
            }
            _ if hole.is_none() && !rules.texts.concat().contains(rules.symbol(None)) => {
                let pieces: Vec<String> = rules.symbols[1..].iter().map(char::to_string).collect();
                return Err(Error::invalid(say![
                    format!("which of {} is the hole in these rules? Set ", pieces.join(", ")),
                    Setting::Hole,
                    " to name it, or if every symbol is a piece, set ",
                    Setting::Hole.to("none"),
                ]));
            }
            _ => return Ok(()),
        };
        Err(Error::invalid(cause))
    }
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

fn read(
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
