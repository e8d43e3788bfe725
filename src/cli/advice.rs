//! The library's advice, in terms of options.

use std::fmt::{self, Display, Write};

use pegproof::Message;

/// The phrases of a result that speak of an option.
const IN_RESULTS: [(&str, &str); 7] = [
    ("this text is shortened", "--all shows everything"),
    ("but its JSON has them all", "and --json has them too"),
    ("the long form prints it", "--all prints it"),
    ("the certificate holds it", "--proof saves it"),
    ("a first move needs a vacant cell", "--vacate empties a cell"),
    ("the search method finds", "--method search finds"),
    ("A table of reverse moves is the proof", "derive --shapes prints the proof"),
];

/// A result that displays with options. Its text may not fit in memory, so each piece is changed
/// as it is written.
pub struct Advised<'a>(pub &'a dyn Display);

impl Display for Advised<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(result) = self;
        if f.alternate() { write!(Pieces(f), "{result:#}") } else { write!(Pieces(f), "{result}") }
    }
}

struct Pieces<'a>(&'a mut dyn Write);

impl Write for Pieces<'_> {
    fn write_str(&mut self, piece: &str) -> fmt::Result {
        // Most pieces are one cell of a table.
        let has = |phrase: &str| piece.len() >= phrase.len() && piece.contains(phrase);
        match IN_RESULTS.iter().find(|(phrase, _)| has(phrase)) {
            Some((phrase, option)) => self.write_str(&piece.replace(phrase, option)),
            None => self.0.write_str(piece),
        }
    }
}

/// A message whose settings are options, with each value as a shell takes it.
pub fn with_options(message: &Message) -> String {
    let is_bare = |value: &str| value.chars().all(|c| c.is_alphanumeric() || "-_.".contains(c));
    message.naming(|setting, value| match value {
        None => format!("--{}", setting.key()),
        Some(value) if is_bare(value) => format!("--{} {value}", setting.key()),
        Some(value) => format!("--{} '{value}'", setting.key()),
    })
}

#[cfg(test)]
mod tests {
    use pegproof::{Cell, Game, Options, Setup, check};

    use super::*;

    #[test]
    fn each_phrase_of_a_result_becomes_its_option() {
        let told = |setup: Setup, board: &str| {
            let answer = check(&setup.read(board).unwrap(), &Options::new()).unwrap();
            (answer.to_string(), Advised(&answer).to_string())
        };
        let all = [
            told(Setup::new(), &format!("11{}", "01".repeat(200))),
            told(Setup::new(), &"110".repeat(31)),
            told(Setup::new(), "english"),
            told(Setup::new().vacate(Cell::Line(0)), "cycle21"),
            told(Setup::new().game(Game::Swap), "RRRRRRRRHHBBBBBBBB"),
        ];
        assert!(all.iter().all(|(plain, _)| !plain.contains("--")));
        for (phrase, option) in IN_RESULTS {
            assert!(all.iter().any(|(_, advised)| advised.contains(option)), "{option}");
            assert!(all.iter().all(|(_, advised)| !advised.contains(phrase)), "{phrase}");
        }
    }
}
