//! Any game on any board is told truly, as text, as SVG and as LaTeX.

use crate::common::{Variant, verify_text};
use pegproof::{
    Cell, ClassifyOptions, Error, Game, Invariant, Limits, Method, Options, Puzzle, Report, Setup,
    TextStyle, check, classify, invariants, reduce,
};
use serde_json::{Value, json};

/// The puzzle of a claim with these keys, to one piece anywhere.
fn puzzle(start: &str, mut claim: Value) -> Puzzle {
    match claim.get("rules") {
        Some(_) => claim["one_way"] = json!(false),
        None => claim["game"] = json!("peg"),
    }
    let pieces = start.chars().filter(|symbol| !"0/_".contains(*symbol)).count();
    (claim["start"], claim["bounded"]) = (json!(start), json!(true));
    (claim["verdict"], claim["bounds"]) = (json!("bounds"), json!([0, pieces]));
    let evidence = json!({"kind": "fewest", "moves": []});
    let file = json!({"format": "pegproof-certificate", "version": 2, "claim": claim, "evidence": evidence});
    verify_text(&file.to_string()).unwrap().puzzle().unwrap().clone()
}

fn checked(puzzle: &Puzzle) -> String {
    check(puzzle, &Options::new()).unwrap().to_string()
}

/// All the text of a well-formed picture.
fn words_of(svg: &str) -> String {
    assert!(!svg.contains("NaN") && !svg.contains("inf"), "{svg}");
    let document = roxmltree::Document::parse(svg).unwrap();
    let texts = document.descendants().filter(|node| node.has_tag_name("text"));
    texts.filter_map(|node| node.text()).collect::<Vec<_>>().join(" ")
}

fn assert_typesets(tex: &str) {
    let bare = tex.replace(r"\{", "").replace(r"\}", "").replace(r"\$", "");
    assert!(tex.is_ascii() && !tex.contains("NaN"), "{tex}");
    assert_eq!(bare.matches('{').count(), bare.matches('}').count(), "{tex}");
    assert_eq!(bare.matches('$').count() % 2, 0, "{tex}");
}

#[test]
fn random_games_render_in_their_own_words() {
    let mut random = fastrand::Rng::with_seed(13);
    for _ in 0..150 {
        let variant = Variant::random(&mut random);
        let puzzle = Variant { finish: Value::Null, goal: None, ..variant.clone() }.puzzle();
        let mut told = vec![invariants(&puzzle).unwrap().to_string()];
        for method in [Method::Auto, Method::Search] {
            let answer = check(&variant.puzzle(), &Options::new().method(method)).unwrap();
            told.extend([format!("{answer}"), format!("{answer:#}")]);
            told.push(words_of(&answer.to_svg().unwrap()));
            assert_typesets(&answer.to_tex().unwrap());
        }
        let fewest = reduce(&puzzle, &Limits::new()).unwrap();
        told.extend([format!("{fewest}"), words_of(&fewest.to_svg().unwrap())]);
        assert_typesets(&fewest.to_tex().unwrap());

        let has_other_pieces = variant.game.pieces != "1";
        for text in told.iter().map(|text| text.replace("pegproof", "")) {
            assert!(puzzle.rules().iter().all(|rule| text.contains(rule)), "{variant:?}\n{text}");
            let says_pegs = text.contains("peg") || text.contains("jump");
            assert!(!(has_other_pieces && says_pegs), "{variant:?}\n{text}");
        }
    }
}

#[test]
fn the_names_of_vertices_stay_text() {
    let names = ["<a&b>", r"\x%", "\"é`", "頂点", "a^(b)"];
    let graph = json!({"vertices": names, "edges": [[0, 1], [1, 2], [2, 3], [3, 4]]});
    for start in ["11010", "11110", "10101"] {
        let answer = check(&puzzle(start, json!({"graph": graph})), &Options::new()).unwrap();
        let (text, picture) = (answer.to_string(), words_of(&answer.to_svg().unwrap()));
        assert!(names.iter().all(|name| text.contains(name) && picture.contains(name)));
        let tex = answer.to_tex().unwrap();
        assert_typesets(&tex);
        assert!(tex.contains(r"$\backslash$x\%") && tex.contains(r"a\^{}(b)"), "{tex}");
    }
    // The wide letters take two columns each.
    let text = checked(&puzzle("11010", json!({"graph": graph})));
    assert!(text.contains("<a&b>   \\x%   \"é`  頂点 a^(b)"), "{text}");
}

#[test]
fn a_move_names_its_rule_if_there_are_several() {
    let text = checked(&puzzle("AAB", json!({"rules": ["AA->0B", "BB->0A"]})));
    assert!(text.contains("rules    [1] AA->0B, [2] BB->0A (in either direction)"), "{text}");
    assert!(text.contains("0>1[1]") && text.contains("[2] "), "{text}");
    assert!(!checked(&puzzle("11", json!({"rules": ["11->01"]}))).contains('['));
}

#[test]
fn remarks_follow_from_the_rules() {
    let none = "The board has no pieces, and no move can make one.";
    assert!(checked(&puzzle("000", json!({"rules": ["10->11"]}))).contains(none));
    assert!(!checked(&puzzle("000", json!({"rules": ["00->11"]}))).contains(none));
    let full = |rule: &str| checked(&puzzle("1111", json!({"rules": [rule], "ring": true})));
    assert!(full("110->001").contains("is full") && !full("11->00").contains("is full"));
}

#[test]
fn typed_jumps_get_the_shapes() {
    let typed = puzzle("110110110110110110110", json!({"rules": ["110->001"]}));
    let built_in = Setup::new().bounded(true).read(&typed.to_string()).unwrap();
    let options = Options::new().method(Method::Automaton);
    let reason = |puzzle| check(puzzle, &options).unwrap().reason().unwrap().to_string();
    assert!(reason(&typed).contains("one of these shapes"));
    assert_eq!(reason(&typed), reason(&built_in));
}

#[test]
fn an_empty_board_is_ruled_out_apart() {
    let odd = puzzle("1110101", json!({"rules": ["11->00"]}));
    let text = reduce(&odd, &Limits::new()).unwrap().to_string();
    assert!(text.contains("fewest   3 pieces"), "{text}");
    assert!(text.contains("Why no play leaves from 1 to 2 pieces:"), "{text}");
    assert!(text.contains("Why no play empties the board:"), "{text}");
}

#[test]
fn an_invariant_may_rule_out_one_kind_alone() {
    let game = puzzle("AB", json!({"rules": ["AB->0A"]}));
    let count_of_a = Invariant::labels([1, 0, 1, 0], None).unwrap();
    let text = check(&game, &Options::new().invariant(count_of_a)).unwrap().to_string();
    assert!(text.contains("but a last B on 0 or 1 would give 0."), "{text}");
    assert!(text.contains("That does not rule out a last A on 0 or 1."), "{text}");
}

#[test]
fn the_margin_lemma_is_stated_once() {
    let far = Setup::new().finish("-5".parse().unwrap());
    for board in ["11".into(), "1101".repeat(30) + "1"] {
        let text = checked(&far.read(&board).unwrap());
        assert_eq!(text.matches("margin lemma").count(), 1, "{text}");
    }
}

#[test]
fn a_graph_that_is_too_large_to_draw_is_refused() {
    let names: Vec<String> = (0..129).map(|vertex| format!("v{vertex}")).collect();
    let edges: Vec<[usize; 2]> = (1..129).map(|vertex| [vertex - 1, vertex]).collect();
    let path = puzzle(&"1".repeat(129), json!({"graph": {"vertices": names, "edges": edges}}));
    let answer = check(&path, &Options::new()).unwrap();
    assert!(matches!(answer.to_svg(), Err(Error::TooLarge(_))));
    assert!(
        !answer.to_string().contains("v127-v128") && format!("{answer:#}").contains("v127-v128")
    );
}

fn written(report: &dyn Report, style: TextStyle) -> String {
    let mut text = Vec::new();
    report.write_text(&mut text, style).unwrap();
    String::from_utf8(text).unwrap()
}

#[test]
fn advice_names_settings_as_the_front_end_does() {
    let style = TextStyle::new()
        .naming(|setting, value| format!("<{} {}>", setting.key(), value.unwrap_or("on")));
    let (long, ring) = (format!("11{}", "01".repeat(200)), Setup::new().vacate(Cell::Line(0)));
    for (setup, board, advice) in [
        (Setup::new(), &*long, "(<all on> shows everything, and <json on> has them too)"),
        (Setup::new(), &"110".repeat(31), "derive <shapes on> prints the proof"),
        (Setup::new(), "english", "<vacate on> empties a cell"),
        (ring, "cycle21", "<proof on> saves it"),
        (Setup::new().game(Game::Swap), "RRRRRRRRHHBBBBBBBB", "<method search> finds"),
    ] {
        let answer = check(&setup.read(board).unwrap(), &Options::new()).unwrap();
        let (plain, advised) = (answer.to_string(), written(&answer, style));
        assert!(advised.contains(advice), "{advised}");
        assert!(!plain.contains("--") && !plain.contains('<'), "{plain}");
    }
}

#[test]
fn only_the_verdict_is_painted() {
    let answer = check(&"1111".parse().unwrap(), &Options::new()).unwrap();
    let painted = written(&answer, TextStyle::new().verdicts(|verdict| format!("*{verdict}*")));
    assert_eq!(painted, answer.to_string().replace("verdict  unsolvable", "verdict  *unsolvable*"));
}

#[test]
fn a_family_tells_its_two_automata_apart() {
    let found = classify(&Setup::new(), &ClassifyOptions::new().family("1*01*")).unwrap();
    let text = found.to_string().replace('\n', " ");
    assert!(text.contains("those that an automaton of 17 states accepts"), "{text}");
    assert!(text.contains("a second automaton, of 18 states and for all bounded strips"), "{text}");
}
