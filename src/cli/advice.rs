//! The library's advice, in terms of options.
//!
//! The library also serves the page and other programs, so it speaks of a setting in words. Each
//! has a fixed phrase, and here the option takes its place.

use std::fmt::{self, Display, Write};

use pegproof::{Error, Hint};

/// A phrase comes before any that is part of it.
const OPTIONS: [(&str, &str); 22] = [
    ("the peg, hole and void symbols", "--peg, --hole and --void"),
    ("the peg and hole symbols", "--peg and --hole"),
    ("the red, blue and hole symbols", "--red, --blue and --hole"),
    ("the peg symbol to ", "--peg "),
    ("the hole symbol to a space", "--hole ' '"),
    ("the hole symbol to ", "--hole "),
    ("the void symbol to ", "--void "),
    ("the peg symbol", "--peg"),
    ("the hole symbol", "--hole"),
    ("the void symbol", "--void"),
    ("the red symbol", "--red"),
    ("the blue symbol", "--blue"),
    ("set the numbering to 0 or 1", "add --numbering 0 or --numbering 1"),
    ("if the numbering is set", "with --numbering"),
    ("choose the triangular lattice", "add --lattice triangular"),
    ("choose the red and blue game", "add --game swap"),
    ("with a start position", "with --start"),
    ("asking for a bounded strip", "--bounded"),
    ("the vacancy at ", "--vacate "),
    ("; vacate a cell", "; --vacate a cell"),
    ("put the rows on the lines below", "use --grid"),
    ("ask for the verdict alone", "--summary gives the verdict alone"),
];

/// The same for the text of a result.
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

pub fn of_error(error: &Error) -> String {
    match error {
        Error::Notation(_) | Error::Invalid(_) | Error::TooLarge(_) => {
            with_options(error.to_string())
        }
        _ => error.to_string(),
    }
}

pub fn of_hint(hint: &Hint) -> String {
    with_options(hint.to_string())
}

fn with_options(message: String) -> String {
    OPTIONS.iter().fold(message, |message, (phrase, option)| message.replace(phrase, option))
}

#[cfg(test)]
mod tests {
    use std::io::{self, Read};

    use pegproof::{Cell, Game, Limits, Options, Play, Setup, check};

    use super::*;

    /// What the library says of a board, and what the command line makes of that.
    fn said(setup: &Setup, board: &str) -> (String, String) {
        let read = match board.ends_with('\n') {
            true => setup.read_drawing(board.as_bytes()).map(|puzzle| (puzzle, Vec::new())),
            false => setup.read_with_hints(board),
        };
        match read {
            Ok((_, hints)) => (hints[0].to_string(), of_hint(&hints[0])),
            Err(error) => (error.to_string(), of_error(&error)),
        }
    }

    #[test]
    fn each_setting_that_is_advised_becomes_its_option() {
        let (peg, swap) = (Setup::new, || Setup::new().game(Game::Swap));
        let domino = || Setup::new().game(Game::Domino);
        let konane = || Setup::new().rule("BW0:00B").rule("WB0:00W");
        let padded = "..ooo../..ooo../ooooooo/ooo.ooo/ooooooo/..ooo../..ooo..";
        let five = Cell::Line(5);
        let cases = [
            (peg(), "ooo", "by setting --peg and --hole"),
            (peg(), "xo./.ox", "--peg and --hole, and for no cell --void"),
            (peg(), "1z", "set --peg and --hole"),
            (peg(), "211/101", "--peg and --hole, and if it is no cell, --void"),
            (peg().peg('1').hole('0'), "211/101", "set --void"),
            (peg(), "RRHBB", "add --game swap, and otherwise set --peg and --hole"),
            (peg(), "##./#.#", "by setting --peg, --hole and --void"),
            (peg(), "*oo*/o__o/o__o/*oo*", "by setting --peg, --hole and --void"),
            (peg(), ".../.x./...", "by setting --peg and --hole"),
            (peg(), padded, "set --hole or --void"),
            (peg(), "1,,1", "set --hole ' '"),
            (peg(), "xx x", "set --hole ' ' if"),
            (peg(), "  1/ 1 1/1 0 1", "add --lattice triangular"),
            (peg(), "0/11/111", "add --lattice triangular"),
            (peg(), "xxx/x_x/xxx", "set --hole _"),
            (peg(), "##\n##\n", "set --peg '#' or --hole '#'"),
            (peg(), "# 101\n110\n", "set --peg '#'"),
            (peg(), "3x4", "--vacate a cell, or for a drawing under its size use --grid"),
            (peg().peg('x'), "english", "--peg, --hole and --void do nothing"),
            (peg().bounded(true), "english", "--bounded does nothing"),
            (peg().vacate(Cell::Line(2)), "1101", "--vacate 2 does nothing"),
            (peg().vacate(five), "english", "add --numbering 0 or --numbering 1"),
            (peg().vacate(five).vacate(five), "english", "two cells, with --numbering"),
            (swap(), "BBHRR", "set --red and --blue"),
            (swap(), "RR_OO", "set --red, --blue and --hole"),
            (swap(), "RRHZZ", "set --red, --blue and --hole"),
            (domino(), "##./###", "set --hole for a free cell, or --peg for a covered one"),
            (domino(), "110/011", "set --hole 1 and --void 0"),
            (konane(), ".BW/W0B", "set --void for no cell"),
            (konane(), "english", "say with --start"),
        ];
        let mut all: Vec<_> =
            cases.iter().map(|(setup, board, advice)| (said(setup, board), *advice)).collect();
        let mut ones =
            peg().peg('1').hole('0').read_batch(io::repeat(b'1').take(20_000_001)).unwrap();
        let too_long = check(&ones.next().unwrap().1.unwrap(), &Options::new()).err().unwrap();
        let mut play = Play::new("english".parse().unwrap(), &Limits::new());
        let numbered = play.make_moves("5-17").unwrap_err();
        for (error, advice) in [(too_long, "--summary"), (numbered, "--numbering 1")] {
            all.push(((error.to_string(), of_error(&error)), advice));
        }
        for ((plain, with_options), advice) in &all {
            assert!(!plain.contains("--"), "{plain}");
            assert!(with_options.contains(advice), "{with_options}");
        }
        for (phrase, _) in OPTIONS {
            assert!(all.iter().any(|((plain, _), _)| plain.contains(phrase)), "{phrase}");
        }
    }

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
