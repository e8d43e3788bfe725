//! A setup as a question about the boards of every length.

use super::setup::Setup;
use crate::error::Error;
use crate::puzzle::{Family, Game, Question};

impl Setup {
    /// Its goal is read as a regular expression, as the family is.
    pub(crate) fn question(&self, family: Option<&str>) -> Result<Question, Error> {
        self.validate()?;
        if !matches!(self.game, Game::Peg | Game::Custom) {
            let cause = "a family is classified under peg solitaire or rules of your own; type this game's rules";
            return Err(Error::Invalid(cause.into()));
        }
        let has_board = self.lattice.is_some() || self.numbering.is_some() || self.start.is_some();
        let has_cell = !self.vacate.is_empty() || self.finish.is_some();
        if has_board || has_cell || self.given.symbols().next().is_some() {
            let cause = "a family takes only rules, a goal and whether it is of rings, and is written in the game's own symbols";
            return Err(Error::Invalid(cause.into()));
        }
        let rules = self.rules()?;
        let read = |what: &str, pattern: &str| {
            require_no_power(pattern)
                .and_then(|()| Family::read(pattern, &rules))
                .map_err(|cause| Error::Invalid(format!("in the pattern of the {what}: {cause}")))
        };
        let family = family.map(|pattern| read("family", pattern)).transpose()?;
        let goal = self.goal.as_ref().map(|pattern| read("goal", pattern)).transpose()?;
        Ok(Question { rules, is_ring: self.ring, family, goal })
    }
}

/// Shapes are printed as `(01)^a`, but in a pattern that `^` is an anchor, and nothing matches.
fn require_no_power(pattern: &str) -> Result<(), String> {
    let text: Vec<char> = pattern.chars().filter(|symbol| !symbol.is_whitespace()).collect();
    let is_power = |three: &[char]| {
        let has_base = three[0].is_alphanumeric() || ")].".contains(three[0]);
        has_base && three[1] == '^' && (three[2].is_alphanumeric() || "{(".contains(three[2]))
    };
    match text.windows(3).position(is_power) {
        Some(index) => Err(format!(
            "at character {}: ^ is no power; write {{3}} for three times, or * for any number",
            index + 2
        )),
        None => Ok(()),
    }
}
