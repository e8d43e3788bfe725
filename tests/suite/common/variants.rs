//! Seeded random games, on boards of every kind. All are small enough for the oracle.

use fastrand::Rng;
use pegproof::{Lattice, Puzzle, Setup};
use serde_json::{Value, json};

use super::{Oracle, pegs, random_string};

/// What the rules of a random game are sure to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flavour {
    /// The built-in peg solitaire, with no typed rules.
    Peg,
    /// Every move leaves one piece fewer.
    Capturing,
    /// Every move can be taken back.
    Reversible,
    /// Some move leaves more pieces than it found.
    Creating,
    /// Some move leaves only holes.
    Emptying,
    Any,
}

pub const FLAVOURS: [Flavour; 6] = {
    use Flavour::*;
    [Peg, Capturing, Reversible, Creating, Emptying, Any]
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardKind {
    Strip,
    Ring,
    Square,
    Triangular,
    Diagonal,
    Graph,
}

pub const BOARD_KINDS: [BoardKind; 6] = {
    use BoardKind::*;
    [Strip, Ring, Square, Triangular, Diagonal, Graph]
};

#[derive(Clone, Debug)]
pub struct RandomGame {
    /// Each as `110->001`, of 1 to 4 cells. Empty for the built-in peg solitaire.
    pub rules: Vec<String>,
    pub one_way: bool,
    /// The 1 to 3 kinds of piece that the rules name. The hole is `0`.
    pub pieces: String,
}

impl RandomGame {
    pub fn new(random: &mut Rng, flavour: Flavour) -> Self {
        if flavour == Flavour::Peg {
            return Self { rules: Vec::new(), one_way: false, pieces: "1".into() };
        }
        let pieces = random.choice(["1", "1", "12", "BW", "abc"]).unwrap();
        let mut rules = Vec::new();
        for index in 0..random.usize(1..=3) {
            let is_free = index > 0 && flavour != Flavour::Capturing;
            let (before, after) =
                random_rule(random, pieces, if is_free { Flavour::Any } else { flavour });
            rules.push(format!("{before}->{after}"));
            if flavour == Flavour::Reversible {
                rules.push(format!("{after}->{before}"));
            }
        }
        let pieces = pieces.chars().filter(|&piece| rules.concat().contains(piece)).collect();
        Self { rules, one_way: random.u8(..3) == 0, pieces }
    }

    /// A claim about all its strips, or all its rings.
    pub fn claim_about_all(&self, is_ring: bool, verdict: &str) -> Value {
        let mut claim = self.claim(verdict);
        claim["family"] = json!(".*");
        if is_ring {
            claim["ring"] = json!(true);
        }
        claim
    }

    fn claim(&self, verdict: &str) -> Value {
        match self.rules.is_empty() {
            true => json!({"game": "peg", "verdict": verdict}),
            false => json!({"rules": self.rules, "one_way": self.one_way, "verdict": verdict}),
        }
    }
}

fn random_rule(random: &mut Rng, pieces: &str, flavour: Flavour) -> (String, String) {
    let symbols = format!("0{pieces}");
    loop {
        let length = random.choice([1, 2, 2, 3, 3, 3, 4]).unwrap();
        let mut before = random_string(random, &symbols, length);
        let mut after = random_string(random, &symbols, length);
        if random.u8(..5) == 0 {
            let at = random.usize(..length);
            before.replace_range(at..=at, "?");
            after.replace_range(at..=at, "?");
        }
        let (found, left) = (pegs(before.as_bytes()), pegs(after.as_bytes()));
        let is_of_flavour = match flavour {
            Flavour::Capturing => found == left + 1,
            Flavour::Creating => found < left,
            Flavour::Emptying => left == 0,
            _ => true,
        };
        if before != after && is_of_flavour {
            return (before, after);
        }
    }
}

/// A game, a board, a start and a goal.
#[derive(Clone, Debug)]
pub struct Variant {
    pub game: RandomGame,
    pub kind: BoardKind,
    pub start: String,
    /// On a graph. Its vertices are named by their indices.
    pub edges: Vec<(usize, usize)>,
    /// As in a claim: `null`, a number, or a name such as `"b2"`.
    pub finish: Value,
    pub goal: Option<String>,
}

impl Variant {
    /// Any game on any board, with any kind of goal.
    pub fn random(random: &mut Rng) -> Self {
        let (flavour, kind) = (random.choice(FLAVOURS), random.choice(BOARD_KINDS));
        Self::new(random, flavour.unwrap(), kind.unwrap()).with_random_goal(random)
    }

    /// A random start, to one piece anywhere.
    pub fn new(random: &mut Rng, flavour: Flavour, kind: BoardKind) -> Self {
        let mut game = RandomGame::new(random, flavour);
        game.one_way &= kind != BoardKind::Graph;
        let symbols = format!("0{0}{0}", game.pieces);
        // At most about 4,000 positions.
        let (longest, rows, columns) = [(8, 3, 3), (6, 2, 3), (5, 2, 3)][game.pieces.len() - 1];
        let cells =
            random.usize(1..=if kind == BoardKind::Ring { longest.min(6) } else { longest });
        let mut edges = Vec::new();
        let start = match kind {
            BoardKind::Strip | BoardKind::Ring => random_string(random, &symbols, cells),
            BoardKind::Graph => {
                let density = random.u8(2..=6);
                for other in 0..cells {
                    let joined = (0..other).filter(|_| random.u8(..8) < density);
                    edges.extend(joined.map(|one| (one, other)));
                }
                random_string(random, &symbols, cells)
            }
            _ => {
                let (rows, columns) = if random.bool() { (rows, columns) } else { (columns, rows) };
                let rows: Vec<String> =
                    (0..rows).map(|_| random_string(random, &symbols, columns)).collect();
                let mut drawing = rows.join("/");
                if random.u8(..4) == 0 {
                    let gap = random.usize(..columns);
                    drawing.replace_range(gap..=gap, "_");
                }
                drawing
            }
        };
        Self { game, kind, start, edges, finish: Value::Null, goal: None }
    }

    /// Leaves the goal, or makes it a finish or a position. About half the positions can be reached.
    pub fn with_random_goal(mut self, random: &mut Rng) -> Self {
        match random.u8(..4) {
            0 => {
                let (row, column) =
                    random.choice(super::cells_of(&self.start).into_keys()).unwrap();
                self.finish = match self.start.contains('/') {
                    true => json!(format!("{}{}", char::from(b'a' + column as u8), row + 1)),
                    false => json!(column),
                };
            }
            1 => {
                let mut reachable = Vec::from_iter(self.oracle().reachable);
                reachable.sort();
                let mut near = random.choice(reachable).unwrap().into_iter().map(char::from);
                let symbols = format!("0?{}", self.game.pieces);
                let mut goal = String::new();
                for mark in self.start.chars() {
                    let kept = if "/_".contains(mark) { mark } else { near.next().unwrap() };
                    if "/_".contains(mark) || random.u8(..4) > 0 {
                        goal.push(kept);
                    } else {
                        goal += &random_string(random, &symbols, 1);
                    }
                }
                self.goal = Some(goal);
            }
            _ => {}
        }
        self
    }

    /// The claim, as a certificate would write it.
    pub fn claim(&self, verdict: &str) -> Value {
        let mut claim = self.game.claim(verdict);
        (claim["start"], claim["bounded"]) = (json!(self.start), json!(true));
        match self.kind {
            BoardKind::Strip => {}
            BoardKind::Ring => claim["ring"] = json!(true),
            BoardKind::Square => claim["lattice"] = json!("square"),
            BoardKind::Triangular => claim["lattice"] = json!("triangular"),
            BoardKind::Diagonal => {
                claim["lattice"] = json!("square");
                claim["diagonals"] = json!(true);
            }
            BoardKind::Graph => {
                let vertices: Vec<String> = (0..self.start.len()).map(|v| v.to_string()).collect();
                claim["graph"] = json!({"vertices": vertices, "edges": self.edges});
            }
        }
        if !self.finish.is_null() {
            claim["finish"] = self.finish.clone();
        }
        if let Some(goal) = &self.goal {
            claim["goal"] = json!(goal);
        }
        claim
    }

    pub fn oracle(&self) -> Oracle {
        Oracle::of(&self.claim("solvable"))
    }

    pub fn is_solvable(&self) -> bool {
        super::is_solvable(&self.claim("solvable"))
    }

    /// A certificate of the right version for a claim about this variant.
    pub fn certificate(&self, claim: Value, evidence: Value) -> Value {
        let new_keys = ["rules", "ring", "diagonals", "graph", "family"];
        let version = if new_keys.iter().any(|key| claim.get(key).is_some()) { 2 } else { 1 };
        json!({"format": "pegproof-certificate", "version": version, "claim": claim, "evidence": evidence})
    }

    /// The library's puzzle, said as a user would say it.
    pub fn puzzle(&self) -> Puzzle {
        let mut setup = self.game.rules.iter().fold(Setup::new().bounded(true), Setup::rule);
        // Some random rules never touch a hole.
        setup = setup.hole('0');
        setup = setup.one_way(self.game.one_way && !self.game.rules.is_empty());
        match &self.finish {
            Value::Null => {}
            Value::String(name) => setup = setup.finish_named(name),
            number => setup = setup.finish_named(number.to_string()),
        }
        if let Some(goal) = &self.goal {
            setup = setup.goal(goal);
        }
        let read = match self.kind {
            BoardKind::Strip => setup.read(&self.start),
            BoardKind::Ring => setup.ring(true).read(&self.start),
            BoardKind::Square => setup.lattice(Lattice::Square).read(&self.start),
            BoardKind::Triangular => setup.lattice(Lattice::Triangular).read(&self.start),
            BoardKind::Diagonal => setup.lattice(Lattice::Diagonal).read(&self.start),
            BoardKind::Graph => {
                let graph = self.graph6();
                setup.start(&self.start).read_graphs(graph.as_bytes()).unwrap().next().unwrap().1
            }
        };
        read.unwrap_or_else(|error| panic!("{self:?}: {error}"))
    }

    fn graph6(&self) -> String {
        let vertices = self.start.len();
        let pairs = Vec::from_iter((0..vertices).flat_map(|b| (0..b).map(move |a| (a, b))));
        let six_bits = |pairs: &[(usize, usize)]| {
            let bits = pairs.iter().zip((0..6).rev());
            bits.map(|(pair, bit)| u8::from(self.edges.contains(pair)) << bit).sum()
        };
        let bytes = [vertices as u8].into_iter().chain(pairs.chunks(6).map(six_bits));
        bytes.map(|byte| char::from(63 + byte)).collect()
    }
}
