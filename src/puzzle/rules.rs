//! Rules, as data: words of equal length over the kinds of piece.

use std::collections::HashSet;
use std::sync::{Arc, LazyLock};

use super::{Facts, Game, Heading, Piece, Rewrite, Side};

pub(crate) const MAX_RULES: usize = 64;
/// The most rewrites, once each `?` is written out and each rule turned both ways.
pub(crate) const MAX_REWRITES: usize = 1024;

/// The rules of one game. It is cheap to clone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Rules(Arc<Rulebook>);

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Rulebook {
    pub game: Game,
    /// The hole, then each kind of piece.
    pub symbols: Vec<char>,
    /// Each rule as `110->001`.
    pub texts: Vec<String>,
    pub is_one_way: bool,
    /// No two of them do the same to the same cells.
    pub rewrites: Vec<Rewrite>,
    pub facts: Facts,
}

/// What is wrong with a rule, and at which byte of its text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct RuleError {
    pub rule: usize,
    pub offset: usize,
    pub cause: String,
}

impl Rules {
    /// The rules of a game that has a name. `Game::Custom` has none.
    pub fn of(game: Game) -> Option<Self> {
        use Heading::{Against, Along};
        const SWAP: [(&str, Heading); 6] = [
            ("RH->HR", Along),
            ("RBH->HBR", Along),
            ("BH->HB", Against),
            ("BRH->HRB", Against),
            ("RRH->HRR", Along),
            ("BBH->HBB", Against),
        ];
        static PRESETS: LazyLock<[Rules; 4]> = LazyLock::new(|| {
            [
                Rules::preset(Game::Peg, "01", &[("110->001", Along), ("110->001", Against)]),
                Rules::preset(Game::Swap, "HRB", &SWAP),
                Rules::preset(Game::Toads, "HRB", &SWAP[..4]),
                Rules::preset(Game::Domino, "01", &[("00->11", Along)]),
            ]
        });
        PRESETS.iter().find(|rules| rules.game == game).cloned()
    }

    /// The rules of peg solitaire.
    pub fn peg() -> Self {
        Self::of(Game::Peg).expect("peg solitaire is a preset")
    }

    fn preset(game: Game, symbols: &str, rules: &[(&str, Heading)]) -> Self {
        let symbols: Vec<char> = symbols.chars().collect();
        let mut rewrites = Rewrites::default();
        for (index, &(text, heading)) in rules.iter().enumerate() {
            rewrites.add(index, text, &symbols, heading);
        }
        let texts = rules.iter().map(|rule| rule.0.to_owned()).collect();
        let rewrites = rewrites.list;
        let facts = Facts::of(&rewrites, symbols.len() - 1);
        Self(Arc::new(Rulebook {
            game,
            symbols,
            texts,
            is_one_way: game.is_swap(),
            rewrites,
            facts,
        }))
    }

    /// Reads rules such as `110->001` or `R?H : H?R`.
    pub fn typed(typed: &[impl AsRef<str>], is_one_way: bool) -> Result<Self, RuleError> {
        if typed.is_empty() || typed.len() > MAX_RULES {
            let cause = format!("a game has from 1 to {MAX_RULES} rules");
            return Err(RuleError { rule: typed.len().min(MAX_RULES), offset: 0, cause });
        }
        let has = |symbol: char| typed.iter().any(|text| text.as_ref().contains(symbol));
        let mut symbols = vec![if has('H') && !has('0') { 'H' } else { '0' }];
        let mut texts: Vec<String> = Vec::new();
        for (rule, text) in typed.iter().enumerate() {
            let read = super::rule_text::read(text.as_ref(), &mut symbols);
            texts.push(read.map_err(|(offset, cause)| RuleError { rule, offset, cause })?);
        }
        let headings = &[Heading::Along, Heading::Against][..if is_one_way { 1 } else { 2 }];
        let mut rewrites = Rewrites::default();
        for (rule, text) in texts.iter().enumerate() {
            for &heading in headings {
                rewrites.add(rule, text, &symbols, heading);
            }
            if rewrites.list.len() > MAX_REWRITES {
                let cause = format!("with each ? written out, there are over {MAX_REWRITES} rules");
                return Err(RuleError { rule, offset: 0, cause });
            }
        }
        let rewrites = rewrites.list;
        let facts = Facts::of(&rewrites, symbols.len() - 1);
        Ok(Self(Arc::new(Rulebook {
            game: Game::Custom,
            symbols,
            texts,
            is_one_way,
            rewrites,
            facts,
        })))
    }

    pub fn symbol(&self, piece: Piece) -> char {
        self.symbols[piece.map_or(0, |kind| kind + 1)]
    }

    /// The number of kinds of piece.
    pub fn kinds(&self) -> usize {
        self.symbols.len() - 1
    }
}

impl std::ops::Deref for Rules {
    type Target = Rulebook;

    fn deref(&self) -> &Rulebook {
        &self.0
    }
}

/// Rewrites of which no two do the same to the same cells.
#[derive(Default)]
struct Rewrites {
    list: Vec<Rewrite>,
    laid: HashSet<(Side, Side)>,
}

impl Rewrites {
    /// Adds each way to fill in the `?` of a well-formed rule. It stops just beyond the limit.
    fn add(&mut self, rule: usize, text: &str, symbols: &[char], heading: Heading) {
        if self.list.len() > MAX_REWRITES {
            return;
        }
        let (before, after) = text.split_once("->").unwrap_or_default();
        if before.contains('?') {
            for symbol in &symbols[1..] {
                let fill = |side: &str| side.replacen('?', &symbol.to_string(), 1);
                self.add(rule, &format!("{}->{}", fill(before), fill(after)), symbols, heading);
            }
            return;
        }
        let piece = |symbol: char| symbols[1..].iter().position(|&known| known == symbol);
        let side = |text: &str| Side::new(text.chars().map(piece));
        let rewrite =
            Rewrite { rule: rule as u8, heading, before: side(before), after: side(after) }
                .facing_forward();
        if self.laid.insert(rewrite.as_laid()) {
            self.list.push(rewrite);
        }
    }
}
