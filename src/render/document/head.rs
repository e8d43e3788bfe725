//! What a reader must know before the rest: as facts in text, as a title in a picture, and as a
//! claim in a paper.

use crate::decide::Verdict;
use crate::puzzle::Puzzle;

#[derive(Default)]
pub(crate) struct Head<'a> {
    /// Of a figure.
    pub title: String,
    /// Whether the title stands for the facts, so that a figure leaves them out.
    pub title_suffices: bool,
    pub puzzle: Option<&'a Puzzle>,
    pub facts: Vec<Fact>,
    /// What the rest of the document proves.
    pub thesis: Option<Thesis<'a>>,
}

pub(crate) struct Thesis<'a> {
    /// Backticks enclose a board. It may be long, so it is worded only for a paper.
    pub sentence: &'a dyn Fn() -> String,
    /// Otherwise it is a question, and the rest is an attempt.
    pub is_proved: bool,
}

/// A key and its value.
pub(crate) struct Fact {
    pub key: &'static str,
    /// Lines break only between these.
    pub items: Vec<String>,
    /// If that is what the value is.
    pub verdict: Option<Verdict>,
}

impl Fact {
    pub fn new(key: &'static str, items: Vec<String>) -> Self {
        Self { key, items, verdict: None }
    }
}

impl<'a> Head<'a> {
    pub fn new(title: impl Into<String>) -> Self {
        Self { title: title.into(), ..Self::default() }
    }

    pub fn fact(mut self, key: &'static str, value: impl Into<String>) -> Self {
        self.facts.push(Fact::new(key, vec![value.into()]));
        self
    }

    pub fn verdict(mut self, verdict: Verdict) -> Self {
        let items = vec![verdict.to_string()];
        self.facts.push(Fact { key: "verdict", items, verdict: Some(verdict) });
        self
    }

    pub fn title_suffices(self) -> Self {
        Self { title_suffices: true, ..self }
    }

    pub fn thesis(self, sentence: &'a dyn Fn() -> String, is_proved: bool) -> Self {
        Self { thesis: Some(Thesis { sentence, is_proved }), ..self.title_suffices() }
    }
}
