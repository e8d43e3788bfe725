//! Text as LaTeX, in ASCII. Whatever it holds, it stays text.

use super::{CHARACTER_WIDTH, name_width};

/// A line may break within a word that is wider than so many digits.
const MAX_WORD: usize = 20;

/// How text is read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Markup {
    /// Backticks enclose typewriter type, and sums and exponents are typeset.
    Notation,
    /// Each character stands for itself, since the text may hold names that a user chose.
    Literal,
}

pub(crate) fn escape(text: &str, markup: Markup) -> String {
    match markup {
        Markup::Notation => notation(text),
        Markup::Literal => text.split(' ').map(literal_word).collect::<Vec<String>>().join(" "),
    }
}

fn literal_word(word: &str) -> String {
    let (mut out, mut symbols) = (String::new(), word.chars().enumerate().peekable());
    let is_long = name_width(&spelt_out(word)) > CHARACTER_WIDTH * MAX_WORD as f64;
    while let Some((index, symbol)) = symbols.next() {
        if is_long && index > 0 && (index % 4 == 0 || !is_in_fonts(symbol)) {
            out += "\\allowbreak{}";
        }
        match symbol {
            '`' => out += "\\`{}",
            '"' => out += "\\texttt{\\char34}",
            // Two of these would join into a dash or a quotation mark.
            '-' | '\'' | ',' if symbols.peek().is_some_and(|next| next.1 == symbol) => {
                out.extend([symbol, '{', '}']);
            }
            _ => push_symbol(&mut out, symbol),
        }
    }
    out
}

fn push_symbol(out: &mut String, symbol: char) {
    match command(symbol) {
        Some(command) => *out += command,
        None if "#$%&_{}".contains(symbol) => out.extend(['\\', symbol]),
        None if symbol.is_ascii_graphic() => out.push(symbol),
        None => *out += &letter(symbol).unwrap_or_else(|| code(symbol)),
    }
}

/// The text as it is read on paper.
pub(super) fn spelt_out(text: &str) -> String {
    let spell = |symbol: char| if is_in_fonts(symbol) { symbol.into() } else { code(symbol) };
    text.chars().map(spell).collect()
}

fn is_in_fonts(symbol: char) -> bool {
    matches!(symbol, ' '..='~') || command(symbol).is_some() || letter(symbol).is_some()
}

fn code(symbol: char) -> String {
    format!("[U+{:04X}]", u32::from(symbol))
}

/// The accented and the small Greek letters that LaTeX's default fonts can set.
fn letter(symbol: char) -> Option<String> {
    const ACCENTS: [(&str, &str, &str); 7] = [
        ("'", "áéíóúýćńśźÁÉÍÓÚ", "aeiouycnszAEIOU"),
        ("`", "àèìòùÀÈÌÒÙ", "aeiouAEIOU"),
        ("^", "âêîôûÂÊÎÔÛ", "aeiouAEIOU"),
        ("\"", "äëïöüÄËÏÖÜ", "aeiouAEIOU"),
        ("~", "ãñõÃÑÕ", "anoANO"),
        ("v", "čěřšžČŘŠŽ", "cerszCRSZ"),
        ("c", "çÇ", "cC"),
    ];
    const GREEK: &str = r"\alpha \beta \gamma \delta \epsilon \zeta \eta \theta \iota \kappa \lambda
        \mu \nu \xi o \pi \rho \varsigma \sigma \tau \upsilon \phi \chi \psi \omega";
    for (accent, accented, plain) in ACCENTS {
        if let Some((_, base)) = accented.chars().zip(plain.chars()).find(|pair| pair.0 == symbol) {
            return Some(format!("\\{accent}{{{base}}}"));
        }
    }
    let (_, name) = ('α'..='ω').zip(GREEK.split_whitespace()).find(|pair| pair.0 == symbol)?;
    Some(format!("${name}$"))
}

fn notation(text: &str) -> String {
    let part = |(index, part): (usize, &str)| {
        let words: Vec<&str> = part.split(' ').collect();
        let set = |(at, word): (usize, &&str)| match is_formula(word, words.get(at + 1).copied()) {
            true => format!("${word}$"),
            false => escape_word(word),
        };
        let words: Vec<String> = words.iter().enumerate().map(set).collect();
        if index % 2 == 1 { format!("\\texttt{{{}}}", words.join(" ")) } else { words.join(" ") }
    };
    text.split('`').enumerate().map(part).collect()
}

fn is_algebra(symbol: &char) -> bool {
    symbol.is_ascii_alphanumeric() || matches!(symbol, '+' | '-')
}

/// Such as `2a+3`, or the `a` of `a = 3`.
fn is_formula(word: &str, next: Option<&str>) -> bool {
    let is_letter = word.len() == 1 && word.starts_with(|c: char| c.is_ascii_lowercase());
    let is_sum = word.len() > 1 && word.contains('+') && word.chars().all(|c| is_algebra(&c));
    is_sum || (is_letter && next == Some("="))
}

fn escape_word(word: &str) -> String {
    let is_long = word.chars().count() > MAX_WORD;
    let (mut out, mut previous) = (String::new(), None::<char>);
    let mut symbols = word.chars().enumerate().peekable();
    while let Some((index, symbol)) = symbols.next() {
        if is_long && index > 0 && index % 4 == 0 && symbol != '^' {
            out += "\\allowbreak{}";
        }
        let next = symbols.peek().map(|next| next.1);
        let starts_term = !previous.is_some_and(char::is_alphanumeric);
        match symbol {
            '^' if next == Some('(') && word.contains(')') => {
                let inside =
                    symbols.by_ref().skip(1).map(|next| next.1).take_while(|&part| part != ')');
                out += &format!("$^{{{}}}$", inside.filter(is_algebra).collect::<String>());
            }
            '^' if next.is_some_and(|next| next.is_ascii_alphanumeric()) => {
                let mut exponent = String::new();
                while let Some((_, part)) = symbols.next_if(|next| next.1.is_ascii_alphanumeric()) {
                    exponent.push(part);
                }
                out += &format!("$^{{{exponent}}}$");
            }
            '-' if starts_term && next.is_some_and(|next| next.is_ascii_digit()) => out += "$-$",
            '-' if next == Some('>') => {
                symbols.next();
                out += "$\\to$";
            }
            '-' if next == Some('-') => out += "-{}",
            '"' => out += if index == 0 { "``" } else { "''" },
            _ => push_symbol(&mut out, symbol),
        }
        previous = Some(symbol);
    }
    out
}

/// For the symbols that LaTeX's default encoding lacks, or would take for others.
fn command(symbol: char) -> Option<&'static str> {
    Some(match symbol {
        '<' => "$<$",
        '>' => "$>$",
        '|' => "$|$",
        '\\' => "$\\backslash$",
        '~' => "$\\sim$",
        '^' => "\\^{}",
        '…' => "\\dots{}",
        '·' => "$\\cdot$",
        '×' => "$\\times$",
        '→' => "$\\to$",
        '←' => "$\\gets$",
        '≤' => "$\\le$",
        '≥' => "$\\ge$",
        '−' => "$-$",
        '–' => "--",
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_cannot_become_markup() {
        assert_eq!(notation(r"\input{x}%#_&$"), r"$\backslash$input\{x\}\%\#\_\&\$");
        assert_eq!(notation("^^5c é\n"), r"\^{}$^{5c}$ \'{e}[U+000A]");
    }

    #[test]
    fn a_name_is_never_notation() {
        let set = escape("`a^(b%) 1+x --''", Markup::Literal);
        assert_eq!(set, r"\`{}a\^{}(b\%) 1+x -{}-'{}'");
    }

    #[test]
    fn letters_are_set_where_the_fonts_have_them() {
        assert_eq!(escape("Öαω点", Markup::Literal), r#"\"{O}$\alpha$$\omega$[U+70B9]"#);
    }

    #[test]
    fn notation_is_typeset() {
        assert_eq!(notation("1>-1 e1-e3 --all"), "1$>$$-$1 e1-e3 -{}-all");
        assert_eq!(notation("(11)^(b+1) a = 3, 2a+1"), "(11)$^{b+1}$ $a$ = 3, $2a+1$");
        assert_eq!(notation("`(01)^a1…` 2·3"), r"\texttt{(01)$^{a1}$\dots{}} 2$\cdot$3");
    }
}
