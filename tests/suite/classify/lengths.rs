//! Sets of lengths in words and in Lean, against the sets themselves.

use pegproof::{ClassifyOptions, Setup, classify, lean_theorem, verify};

use crate::common::says_length;

/// Past two periods of every set below.
const FAR: usize = 20;

/// What `classify`, `verify` and Lean say of a family of lines of holes, all of which are goals.
fn said(pattern: &str) -> [String; 3] {
    let options = ClassifyOptions::new().family(pattern).up_to(1);
    let found = classify(&Setup::new().rule("1:0").goal("0*"), &options).unwrap();
    let certificate = found.certificate().unwrap();
    let words = found.lengths().unwrap().to_string();
    let text = found.to_string().replace('\n', " ");
    assert!(text.contains(&format!("when {words}.")) || words == "n is at least 1", "{text}");
    [words, verify(certificate).unwrap().to_string(), lean_theorem(certificate).unwrap()]
}

fn number_after(text: &str, phrase: &str) -> Option<usize> {
    let rest = text.rsplit_once(phrase)?.1;
    rest.split(' ').next()?.parse().ok()
}

#[test]
fn a_lower_bound_is_the_first_member_of_its_pattern() {
    const LEAD: usize = 4;
    for period in 1..=4 {
        for bits in 1..1u32 << (LEAD + period) {
            let has = |n: usize| {
                bits >> (if n <= LEAD { n - 1 } else { LEAD + (n - 1 - LEAD) % period }) & 1 == 1
            };
            let choices = (1..=LEAD + period).filter(|&n| has(n)).map(|n| match n <= LEAD {
                true => format!("0{{{n}}}"),
                false => format!("0{{{n}}}(0{{{period}}})*"),
            });
            let [words, sentence, lean] = said(&Vec::from_iter(choices).join("|"));
            assert!((1..FAR).all(|n| says_length(&words, n) == has(n)), "{bits:b}: {words}");
            assert!(sentence.contains(&format!("when {words};")) && lean.contains(&sentence));

            let last_case = words.rsplit(", or ").next().unwrap();
            if let Some(least) = number_after(last_case, "at least ") {
                assert!(says_length(last_case, least), "{words}");
                // No lower bound would do: the length before it in the pattern is no member.
                let pattern = last_case.split_once(" and ").map(|parts| parts.0);
                let fits = |&n: &usize| pattern.is_none_or(|pattern| says_length(pattern, n));
                let before = (1..least).rfind(fits);
                assert!(before.map_or(pattern.is_none(), |n| !has(n)), "{words}");
            }
            let is_infinite = bits >> LEAD != 0;
            assert!(!is_infinite || has(number_after(&lean, "n ≥ ").unwrap()), "{lean}");
        }
    }
}

#[test]
fn lengths_are_said_as_a_person_would() {
    for (pattern, words) in [
        ("0000(00)*", "n is even and at least 4"),
        ("000(00)*", "n is odd and at least 3"),
        ("0000(00)*|0{7}", "n is 7, or n is even and at least 4"),
        ("0|0{6}(000)*", "n is 1, or n is 0 modulo 3 and at least 6"),
        ("(00)+", "n is even"),
    ] {
        assert_eq!(said(pattern)[0], words);
    }
}
