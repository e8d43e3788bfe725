//! The graphs that have names: `petersen`, families such as `star6`, and products such as
//! `path3xcycle4`.

use super::Numbered;
use crate::notation::text::words::numeral;
use crate::puzzle::{MAX_EDGES, MAX_GRID_CELLS};

/// More letters than any name has, with room for an absurd number.
pub(in crate::notation) const MAX_NAME_BYTES: usize = 48;
const TIMES: [char; 5] = ['x', 'X', '×', '□', '*'];

struct Family {
    name: &'static str,
    /// How many numbers follow the name.
    numbers: usize,
    /// The range of each. A larger member has too many vertices or edges.
    least: usize,
    most: usize,
    member: fn(&[usize]) -> Numbered,
}

const FAMILIES: [Family; 12] = [
    Family { name: "petersen", numbers: 0, least: 0, most: 0, member: |_| petersen() },
    Family { name: "path", numbers: 1, least: 1, most: 4096, member: |n| path(n[0]) },
    Family { name: "cycle", numbers: 1, least: 3, most: 4096, member: |n| cycle(n[0]) },
    Family { name: "complete", numbers: 1, least: 1, most: 724, member: |n| complete(n[0]) },
    Family { name: "cube", numbers: 1, least: 1, most: 12, member: |n| cube(n[0]) },
    Family { name: "star", numbers: 1, least: 2, most: 4096, member: |n| bipartite(1, n[0] - 1) },
    Family { name: "fan", numbers: 1, least: 2, most: 4096, member: |n| with_hub(path(n[0] - 1)) },
    Family {
        name: "wheel",
        numbers: 1,
        least: 4,
        most: 4096,
        member: |n| with_hub(cycle(n[0] - 1)),
    },
    Family { name: "windmill", numbers: 1, least: 1, most: 2047, member: |n| windmill(n[0]) },
    Family {
        name: "doublestar",
        numbers: 2,
        least: 1,
        most: 2047,
        member: |n| double_star(n[0], n[1]),
    },
    Family {
        name: "bipartite",
        numbers: 2,
        least: 1,
        most: 512,
        member: |n| bipartite(n[0], n[1]),
    },
    Family { name: "complete", numbers: 2, least: 1, most: 512, member: |n| bipartite(n[0], n[1]) },
];

impl Family {
    fn spelt(&self, numbers: [impl ToString; 2]) -> String {
        self.name.to_owned() + &numbers.map(|number| number.to_string())[..self.numbers].join(",")
    }
}

/// All the names, for a message.
pub(in crate::notation) fn names() -> String {
    let spelt =
        |family: Family| family.spelt(if family.numbers == 2 { ["M", "N"] } else { ["N"; 2] });
    FAMILIES.map(spelt).join(", ") + ", and products such as path3xcycle4"
}

/// The graph with this name, or why its family has no such member.
pub(in crate::notation) fn graph(name: &str) -> Option<Result<Numbered, String>> {
    if name.len() > MAX_NAME_BYTES {
        return None;
    }
    let as_product = |(at, sign): (usize, &str)| {
        let (left, right) = (member(name[..at].trim())?, graph(name[at + sign.len()..].trim())?);
        Some(left.and_then(|left| product(&left, &right?)))
    };
    member(name).or_else(|| name.match_indices(TIMES).find_map(as_product))
}

fn member(name: &str) -> Option<Result<Numbered, String>> {
    let (stem, digits) = name.split_at(name.bytes().take_while(u8::is_ascii_alphabetic).count());
    let words = || digits.split([',', 'x']).filter(|_| !digits.is_empty());
    if !words().all(|word| word.bytes().all(|byte| byte.is_ascii_digit())) {
        return None;
    }
    let named = FAMILIES.iter().filter(|family| family.name.eq_ignore_ascii_case(stem));
    let family = named.min_by_key(|family| family.numbers != words().count())?;
    let in_range = |word| numeral(word).filter(|n| (family.least..=family.most).contains(n));
    Some(match words().map(in_range).collect::<Option<Vec<usize>>>() {
        Some(numbers) if numbers.len() == family.numbers => Ok((family.member)(&numbers)),
        _ if family.numbers == 0 => Err(format!("{} takes no number", family.name)),
        _ => {
            let (least, most) = (family.spelt([family.least; 2]), family.spelt([family.most; 2]));
            Err(format!("this family runs from {least} to {most}"))
        }
    })
}

fn path(n: usize) -> Numbered {
    Numbered::new(n, (1..n).map(|v| (v - 1, v)))
}

fn cycle(n: usize) -> Numbered {
    Numbered::new(n, (0..n).map(|v| (v, (v + 1) % n)))
}

fn complete(n: usize) -> Numbered {
    Numbered::new(n, (0..n).flat_map(|v| (0..v).map(move |u| (u, v))))
}

fn cube(n: usize) -> Numbered {
    let flips = (0..1 << n).flat_map(|v| (0..n).map(move |bit| (v, v ^ 1 << bit)));
    Numbered::new(1 << n, flips.filter(|(one, other)| one < other))
}

fn bipartite(m: usize, n: usize) -> Numbered {
    Numbered::new(m + n, (0..m).flat_map(|u| (m..m + n).map(move |v| (u, v))))
}

/// A pentagon on 0 to 4, a pentagram on 5 to 9, and the spokes between them.
fn petersen() -> Numbered {
    Numbered::new(10, (0..5).flat_map(|v| [(v, (v + 1) % 5), (v, v + 5), (v + 5, (v + 2) % 5 + 5)]))
}

/// So many triangles that share a vertex.
fn windmill(blades: usize) -> Numbered {
    with_hub(Numbered::new(2 * blades, (0..blades).map(|blade| (2 * blade, 2 * blade + 1))))
}

/// Two joined centres, and then the leaves of each.
fn double_star(left: usize, right: usize) -> Numbered {
    let leaves = (2..2 + left + right).map(|leaf| (usize::from(leaf >= 2 + left), leaf));
    Numbered::new(2 + left + right, leaves.chain([(0, 1)]))
}

/// The graph with a new first vertex, which is joined to all the others.
fn with_hub(rim: Numbered) -> Numbered {
    let spokes = (1..=rim.vertices).map(|v| (0, v));
    Numbered::new(rim.vertices + 1, spokes.chain(rim.edges.iter().map(|(u, v)| (u + 1, v + 1))))
}

/// The Cartesian product: a copy of `right` for each vertex of `left`.
fn product(left: &Numbered, right: &Numbered) -> Result<Numbered, String> {
    let (m, n) = (left.vertices, right.vertices);
    if m * n > MAX_GRID_CELLS || m * right.edges.len() + n * left.edges.len() > MAX_EDGES {
        return Err(format!(
            "a graph may have at most {MAX_GRID_CELLS} vertices and {MAX_EDGES} edges"
        ));
    }
    let within =
        (0..m).flat_map(|copy| right.edges.iter().map(move |(u, v)| (copy * n + u, copy * n + v)));
    let across = (0..n)
        .flat_map(|v| left.edges.iter().map(move |(one, other)| (one * n + v, other * n + v)));
    Ok(Numbered::new(m * n, within.chain(across)))
}
