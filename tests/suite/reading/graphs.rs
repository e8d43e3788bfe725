use std::collections::BTreeSet;

use pegproof::{Error, Puzzle, Setup};

use super::assert_refused;

type Edges = BTreeSet<(usize, usize)>;

fn graph(setup: &Setup, file: &str) -> Result<Puzzle, Error> {
    setup.read_graphs(file.as_bytes())?.next().unwrap().1
}

/// graph6, written without the library.
fn graph6(vertices: usize, edges: &Edges) -> String {
    let pairs = (0..vertices).flat_map(|v| (0..v).map(move |u| (u, v)));
    let bits: Vec<u8> = pairs.map(|pair| u8::from(edges.contains(&pair))).collect();
    let six = |chunk: &[u8]| chunk.iter().fold(0, |sum, bit| 2 * sum + bit) << (6 - chunk.len());
    [vertices as u8]
        .into_iter()
        .chain(bits.chunks(6).map(six))
        .map(|bits| char::from(63 + bits))
        .collect()
}

/// One graph as each program writes it, and the format that would settle a doubt.
fn spellings(n: usize, edges: &Edges) -> Vec<(String, Option<&'static str>)> {
    let m = edges.len();
    let each = |line: &dyn Fn(usize, usize) -> String| {
        edges.iter().map(|&(u, v)| line(u, v)).collect::<String>()
    };
    let rows = |row: &dyn Fn(usize) -> String| (0..n).map(row).collect::<String>();
    let has = |u: usize, v: usize| edges.contains(&(u.min(v), u.max(v)));
    let list = |u: usize, from: usize, item: &dyn Fn(usize) -> String| {
        (from..n).filter(|&v| has(u, v)).map(item).collect::<Vec<_>>()
    };
    let bits = |u: usize, gap: &str| {
        (0..n).map(|v| u8::from(has(u, v)).to_string()).collect::<Vec<_>>().join(gap)
    };
    let (plain, name) = (each(&|u, v| format!("{u} {v}\n")), |v: usize| v.to_string());
    vec![
        (plain.clone(), Some("edges")),
        (each(&|u, v| format!("{v},{u},{{}}\n")), Some("edges")),
        (each(&|u, v| format!("{u}\t{v}\t{{'weight': 2}}\n")), Some("edges")),
        (each(&|u, v| format!("{u}.0 {v}.0\n")), Some("edges")),
        (each(&|u, v| format!("{u} {v} 0.5\n")), Some("weighted")),
        (each(&|u, v| format!("{u} {v} {}\n", u + 1)), Some("weighted")),
        (format!("Source,Target\n{plain}"), Some("titled")),
        (format!("target,source\n{plain}"), Some("titled")),
        (format!("{n} {m}\n{plain}"), Some("counted")),
        (format!("{n} {m}\n{}0 0\n", each(&|u, v| format!("{u} {v} 7\n"))), Some("counted")),
        (
            format!("1\n{n}\n{m}\n{}", each(&|u, v| format!("{} {}\n", u + 1, v + 1))),
            Some("counted"),
        ),
        (format!("{n} {m}\n{}\n", plain.replace('\n', "  ")), Some("counted")),
        (
            format!(
                "c made up\np edge {n} {m}\n{}",
                each(&|u, v| format!("e {} {}\n", u + 1, v + 1))
            ),
            Some("dimacs"),
        ),
        (rows(&|u| bits(u, " ") + "\n"), Some("matrix")),
        (format!("{n}\n{}", rows(&|u| bits(u, "") + "\n")), Some("matrix")),
        (format!("[{}]", rows(&|u| format!("[{}],", bits(u, ", ")))), Some("matrix")),
        (format!("edges = [{}]", each(&|u, v| format!("({u}, {v}), "))), Some("list")),
        (
            format!("{{{}}}", rows(&|u| format!("\"{u}\": [{}], ", list(u, 0, &name).join(", ")))),
            Some("list"),
        ),
        (rows(&|u| format!("{u}: {}\n", list(u, 0, &name).join(" "))), Some("adjacency")),
        (rows(&|u| format!("{u} {}\n", list(u, u, &name).join(" "))), Some("adjacency")),
        (
            format!("{n} {m}\n{}", rows(&|u| list(u, 0, &|v| name(v + 1)).join(" ") + "\n")),
            Some("neighbours"),
        ),
        (format!("*Vertices {n}\n*Edges\n{plain}"), None),
        (format!("{}#\n{plain}", rows(&|u| format!("{u} v{u}\n"))), None),
        (rows(&|u| format!("# {u}\n{}", list(u, u, &|v| format!("{v}\n")).concat())), None),
        (rows(&|u| format!("# {u}\n{}", list(u, u, &|v| format!("{v} 1.5\n")).concat())), None),
        (
            rows(&|u| {
                format!(
                    "{u} {}\n{}",
                    list(u, u, &name).len(),
                    list(u, u, &|v| format!("{v} {{}}\n")).concat()
                )
            }),
            None,
        ),
        (format!("graph {{\n{}}}\n", each(&|u, v| format!("{u} -- {v};\n"))), None),
        (format!("My graph\n{plain}"), None),
        (format!("u,v\n{plain}"), None),
        (format!("2\n{n} {m}\n{plain}{n} {m}\n{plain}"), None),
    ]
}

#[test]
fn a_graph_is_read_rightly_or_refused_however_it_is_written() {
    let mut random = fastrand::Rng::with_seed(1);
    let (mut read, mut readable) = (0, 0);
    for _ in 0..150 {
        let n = random.usize(3..9);
        let mut edges: Edges = (1..n).map(|v| (random.usize(..v), v)).collect();
        for v in (0..random.usize(..n)).map(|extra| 1 + extra % (n - 1)) {
            edges.insert((random.usize(..v), v));
        }
        for (text, format) in spellings(n, &edges) {
            let found = graph(&Setup::new(), &text).ok().and_then(|puzzle| puzzle.graph6());
            let Some(format) = format else {
                assert_eq!(found, None, "{text}");
                continue;
            };
            (read, readable) = (read + usize::from(found.is_some()), readable + 1);
            assert!(found.is_none_or(|found| found == graph6(n, &edges)), "{text}");
            let chosen = graph(&Setup::new().graph_format(format), &text);
            assert_eq!(
                chosen.unwrap_or_else(|error| panic!("{text}\n{error}")).graph6(),
                Some(graph6(n, &edges)),
                "{text}"
            );
        }
    }
    assert!(4 * read > 3 * readable, "{read} of {readable}");
}

#[test]
fn a_refusal_names_the_cause() {
    for (file, cause) in [
        ("a b\nb b\n", "line 2, column 3: an edge joins"),
        ("0 1 5\n1 2 7\n", "weights"),
        ("0 1 2 3\n1 2\n2\n3\n", "adjacency list"),
        ("4 3\n0 1\n1 2\n2 3\n", "counts above a list of edges, or a plain list"),
        ("A long title\n0 1\n", "title"),
        ("Graph 1\n1 2\n2 3\n", "title"),
        ("a b\nb c\nvacate a\n", "named unlike"),
        ("0 ann\n1 bo\n2 cy\n\n0 1\n1 2\n", "named unlike"),
        ("5 4\n1 2\n1 3\n1 4\n1 5\n2\n", "counts that do not fit"),
        ("5 3\n0 1\n1 2\n2 3\n3 4\n", "counts that do not fit"),
        ("Vertices: 1 2\n1: 2\n2: 1\n", "may be no vertex"),
        ("0: 1 -1\n1: 0 -1\n", "may be no vertex"),
        ("0: -> 1\n1: -> 0\n", "nothing drawn"),
        ("{\"source\": [0, 1], \"target\": [1, 2]}", "may be no vertex"),
        ("[[\"from\", \"to\"], [\"a\", \"b\"]]", "titles"),
        ("[1-2, 2-3]", "a name or an edge"),
        ("0 1\n1 2\n-1\n", "line 3, column 1: no path joins"),
        ("source,target\n", "titles"),
        ("0-1\n1-2\n", "a name or an edge"),
        ("a -- b\n", "two names"),
        ("ann bo\nBo cy\n", "bo and Bo"),
        ("0,1.0\n1,2.0\n", "1.0 and 1"),
        ("0 1 0\n0 0 1\n1 0 0\n", "no direction"),
        ("p edge 3 3\ne 1 2\ne 2 3\n", "counts 3 edges"),
        ("[[1,3],[0,2],[1,3],[0,2]]", "neighbours of each vertex"),
        ("[((0, 0), (0, 1))]", "a list cannot name a vertex"),
        ("{\"nodes\": [0, 1], \"links\": []}", "node-link"),
        ("<?xml version='1.0'?>\n<graphml>", "GraphML"),
        ("graph [\n  node [\n", "GML"),
        (",a,b\na,0,1\nb,1,0\n", "labels"),
        ("Graph 1, order 2.\n  0 : 1;\n", "listg"),
    ] {
        assert_refused(graph(&Setup::new(), file), cause);
    }
}

#[test]
fn a_graph_may_fall_apart_where_no_heading_can_be_the_cause() {
    let apart = graph(&Setup::new(), "C`\n").unwrap();
    assert_eq!(graph(&Setup::new(), "[[0, 1], [2, 3]]").unwrap(), apart);
    assert_eq!(graph(&Setup::new().graph_format("edges"), "0 1\n2 3\n").unwrap(), apart);
    assert_eq!(graph(&Setup::new(), "[['a', 'A']]").unwrap().cells(), 2);
}

#[test]
fn sparse6_agrees_with_its_specification() {
    // The example of nauty's formats.txt.
    let listed = graph(&Setup::new(), "[[0,1],[0,2],[1,2],[5,6],[3],[4]]").unwrap();
    assert_eq!(graph(&Setup::new(), ":Fa@x^\n").unwrap(), listed);
    assert_eq!(graph(&Setup::new(), ">>sparse6<<:Fa@x^\n").unwrap(), listed);
}

#[test]
fn a_position_needs_one_order_of_the_vertices() {
    let start = Setup::new().start("011");
    assert_refused(graph(&start, "b a\nb c\n"), "as b a c, or as a b c");
    assert!(graph(&start, "b\na\nc\nb a\nb c\n").is_ok() && graph(&start, "a b\nb c\n").is_ok());
    assert!(graph(&Setup::new().start("110"), "b a\nb c\n").is_ok());
}

#[test]
fn the_families_have_their_edges() {
    for (name, edges) in [
        ("star4", "0 1,0 2,0 3"),
        ("fan4", "0 1,0 2,0 3,1 2,2 3"),
        ("wheel5", "0 1,0 2,0 3,0 4,1 2,2 3,3 4,4 1"),
        ("windmill2", "0 1,0 2,1 2,0 3,0 4,3 4"),
        ("doublestar2,1", "0 1,0 2,0 3,1 4"),
        ("bipartite2,2", "0 2,0 3,1 2,1 3"),
        ("path2xpath3", "0 1,1 2,3 4,4 5,0 3,1 4,2 5"),
    ] {
        assert_eq!(
            name.parse::<Puzzle>().unwrap(),
            graph(&Setup::new(), &edges.replace(',', "\n")).unwrap()
        );
    }
    assert_eq!("path2 □ path2 × path2".parse::<Puzzle>().ok(), "cube3".parse().ok());
    assert_refused("cube12xcube12".parse(), "at most");
    assert_refused("bipartite3".parse(), "from bipartite1,1 to");
}
