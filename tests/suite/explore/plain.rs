//! A plain exhaustive search, which shares no code with the library.

use std::collections::{BTreeMap, BTreeSet};
use std::mem::replace;

use pegproof::{Cell, Game, Lattice, Move, Puzzle, Setup};

/// One symbol for each cell, in reading order.
pub type Board = Vec<u8>;

/// How the cells are joined. The sites of a ring or a graph are a single row.
#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Square,
    Triangular,
    Diagonal,
    Ring,
    Graph(Vec<(usize, usize)>),
}

/// The cells that a move covers, and its result.
pub type Step = (Vec<usize>, Board);

/// A problem as the plain search sees it.
#[derive(Debug)]
pub struct Problem {
    pub game: Game,
    /// Of `Game::Custom`, each as `110:001`.
    pub rules: Vec<String>,
    pub one_way: bool,
    pub shape: Shape,
    pub sites: Vec<(i32, i32)>,
    pub start: Board,
    /// With `?` for anything. `None` is one peg anywhere.
    pub goal: Option<Board>,
}

/// What the plain search knows of a reachable position.
#[derive(Clone, Copy, Default)]
pub struct Facts {
    pub depth: usize,
    pub moves: u64,
    pub wins: bool,
}

impl Problem {
    pub fn is_goal(&self, board: &Board) -> bool {
        match &self.goal {
            Some(goal) => goal.iter().zip(board).all(|(want, has)| want == has || *want == b'?'),
            None => board.iter().filter(|symbol| !b"0H".contains(symbol)).count() == 1,
        }
    }

    /// Each rule as its two sides. The built-in games are typed here afresh.
    fn sides(&self) -> Vec<(&[u8], &[u8])> {
        let texts = match self.game {
            Game::Peg => vec!["110:001"],
            Game::Swap => vec!["RH:HR", "R?H:H?R", "HB:BH", "H?B:B?H"],
            Game::Toads => vec!["RH:HR", "RBH:HBR", "HB:BH", "HRB:BRH"],
            _ => self.rules.iter().map(String::as_str).collect(),
        };
        let halves = texts.into_iter().map(|text| text.split_once(':').unwrap());
        halves.map(|(before, after)| (before.as_bytes(), after.as_bytes())).collect()
    }

    /// The rows of so many distinct cells that begin at one.
    fn tracks(&self, first: usize, length: usize) -> Vec<Vec<usize>> {
        let axes: &[(i32, i32)] = match &self.shape {
            Shape::Square => &[(0, 1), (1, 0)],
            Shape::Triangular => &[(0, 1), (1, 0), (1, 1)],
            Shape::Diagonal => &[(0, 1), (1, 0), (1, 1), (1, -1)],
            Shape::Ring if length <= self.sites.len() => &[(0, 1)],
            Shape::Ring => &[],
            Shape::Graph(_) if length == 1 => return vec![vec![first]],
            Shape::Graph(edges) => {
                let mut paths = Vec::new();
                for path in self.tracks(first, length - 1) {
                    let ways = edges.iter().flat_map(|&(a, b)| [(a, b), (b, a)]);
                    let on = ways.filter(|(a, b)| *a == path[length - 2] && !path.contains(b));
                    paths.extend(on.map(|(_, next)| [&path[..], &[next]].concat()));
                }
                return paths;
            }
        };
        let (row, column) = self.sites[first];
        let track = |(down, right): (i32, i32)| {
            let cell = |n: i32| match self.shape {
                Shape::Ring => {
                    Some((column + n * right).rem_euclid(self.sites.len() as i32) as usize)
                }
                _ => self.sites.binary_search(&(row + n * down, column + n * right)).ok(),
            };
            (0..length as i32).map(cell).collect()
        };
        let back = axes.iter().filter(|_| !self.one_way).map(|&(down, right)| (-down, -right));
        axes.iter().copied().chain(back).filter_map(track).collect()
    }

    /// Moves are one if they do the same along the same track, whichever way they travel.
    pub fn moves(&self, board: &Board) -> Vec<Step> {
        let fits = |want: u8, has: u8| want == has || (want == b'?' && !b"0H".contains(&has));
        let mut found = BTreeSet::new();
        for (before, after) in self.sides() {
            let firsts = (0..board.len()).filter(|&first| fits(before[0], board[first]));
            for track in firsts.flat_map(|first| self.tracks(first, before.len())) {
                if track.iter().zip(before).all(|(&cell, &want)| fits(want, board[cell])) {
                    let mut next = board.clone();
                    let written = track.iter().zip(after).filter(|(_, symbol)| **symbol != b'?');
                    written.for_each(|(&cell, &symbol)| next[cell] = symbol);
                    let back = track.iter().rev().copied().collect();
                    found.insert((if self.one_way { track } else { track.min(back) }, next));
                }
            }
        }
        found.into_iter().collect()
    }

    /// The reachable positions, and the number of solutions unless it is infinite.
    pub fn search(&self) -> (BTreeMap<Board, Facts>, Option<u128>) {
        let (mut boards, mut facts) = (vec![self.start.clone()], vec![Facts::default()]);
        let mut numbers = BTreeMap::from([(self.start.clone(), 0)]);
        let mut exits: Vec<Vec<usize>> = Vec::new();
        while let Some(board) = boards.get(exits.len()).cloned() {
            let from = exits.len();
            let number = |(_, next): Step| {
                *numbers.entry(next.clone()).or_insert_with(|| {
                    boards.push(next);
                    facts.push(Facts { depth: facts[from].depth + 1, ..Facts::default() });
                    boards.len() - 1
                })
            };
            exits.push(self.moves(&board).into_iter().map(number).collect());
            facts[from].moves = exits[from].len() as u64;
        }
        let goals: Vec<bool> = boards.iter().map(|board| self.is_goal(board)).collect();
        // A position's solutions are known once those of its winning successors are.
        let mut solutions: Vec<Option<u128>> = vec![None; boards.len()];
        until_settled(boards.len(), |at| {
            let wins = goals[at] || exits[at].iter().any(|&next| facts[next].wins);
            replace(&mut facts[at].wins, wins) != wins
        });
        until_settled(boards.len(), |at| {
            let winning = exits[at].iter().filter(|&&next| facts[next].wins);
            let onward: Option<u128> = winning.map(|&next| solutions[next]).sum();
            let count = onward.map(|onward| onward + u128::from(goals[at]));
            replace(&mut solutions[at], count) != count
        });
        (boards.into_iter().zip(facts).collect(), solutions[0])
    }

    /// The permutations of the cells that keep the start and the goal, found by trying every
    /// small matrix that keeps the lattice. In the swap puzzle the mirror exchanges colours.
    pub fn symmetries(&self) -> BTreeSet<Vec<usize>> {
        let norm = |(a, b): (i32, i32)| {
            a * a + b * b - if self.shape == Shape::Triangular { a * b } else { 0 }
        };
        let matrices = (0..81).map(|n| [n % 3 - 1, n / 3 % 3 - 1, n / 9 % 3 - 1, n / 27 - 1]);
        let permutation = |[a, b, c, d]: [i32; 4]| -> Option<Vec<usize>> {
            let turn = |(row, column): (i32, i32)| (a * row + b * column, c * row + d * column);
            [(0, 1), (1, 0), (1, 1)].iter().all(|&v| norm(turn(v)) == norm(v)).then_some(())?;
            let (least, first) = (self.sites.iter().map(|&site| turn(site)).min()?, self.sites[0]);
            let moved = self.sites.iter().map(|&site| turn(site));
            let moved = moved.map(|site| (site.0 - least.0 + first.0, site.1 - least.1 + first.1));
            moved.map(|site| self.sites.binary_search(&site).ok()).collect()
        };
        let kept = || self.goal.iter().chain([&self.start]);
        let keeps = |by: &Vec<usize>| kept().all(|board| image(board, by) == *board);
        matrices.filter_map(permutation).filter(keeps).collect()
    }

    pub fn text(&self, board: &Board) -> String {
        let rows = self.sites.iter().map(|site| site.0 as usize + 1).max().unwrap();
        let columns = self.sites.iter().map(|site| site.1 as usize + 1).max().unwrap();
        let mut drawing = vec![vec![b'_'; columns]; rows];
        for (&(row, column), &symbol) in self.sites.iter().zip(board) {
            drawing[row as usize][column as usize] = symbol;
        }
        String::from_utf8(drawing.join(&b'/')).unwrap()
    }

    pub fn puzzle(&self) -> Puzzle {
        let mut setup = match self.game {
            Game::Custom => {
                self.rules.iter().fold(Setup::new().hole('0'), Setup::rule).one_way(self.one_way)
            }
            game => Setup::new().game(game),
        };
        if let Some(goal) = &self.goal {
            setup = setup.goal(self.text(goal));
        }
        let start = self.text(&self.start);
        let setup =
            if matches!(self.shape, Shape::Graph(_)) { setup.graph_format("edges") } else { setup };
        let setup = match &self.shape {
            Shape::Square => setup.bounded(true),
            Shape::Triangular => setup.lattice(Lattice::Triangular),
            Shape::Diagonal => setup.lattice(Lattice::Diagonal),
            Shape::Ring => setup.ring(true),
            Shape::Graph(edges) => {
                let list = String::from_iter(edges.iter().map(|(a, b)| format!("{a} {b}\n")));
                return graph(setup.start(start), &list);
            }
        };
        setup.read(&start).unwrap()
    }

    pub fn is_solution(&self, moves: &[Move]) -> bool {
        let index = |cell| {
            let site = match cell {
                Cell::Grid { column, row } => (row.into(), column.into()),
                Cell::Line(column) => (0, column),
                _ => unreachable!(),
            };
            self.sites.binary_search(&site).unwrap()
        };
        let end = moves.iter().try_fold(self.start.clone(), |board, one| {
            let named: Vec<usize> = one.cells().map(index).collect();
            let is_named = |(track, next): &Step| match one.rule() {
                Some(rule) => {
                    let (before, after) = self.sides()[rule];
                    let (last, mut after) = (before.len() - 1, after.to_vec());
                    // A move is named in the direction in which its piece travels.
                    let arrives = after[0] == before[last] && before[0] != after[0];
                    let is_hole = |symbol: u8| b"0H".contains(&symbol);
                    if arrives && !is_hole(before[last]) && is_hole(after[last]) {
                        after.reverse();
                    }
                    let mut written = named.iter().zip(&after);
                    (*track == named || track.iter().rev().eq(&named))
                        && written.all(|(&cell, &symbol)| symbol == b'?' || next[cell] == symbol)
                }
                None if named.len() == 2 => {
                    let ends = [track[0], track[track.len() - 1]];
                    named.iter().all(|cell| ends.contains(cell))
                        && next[named[1]] == board[named[0]]
                }
                None => *track == named || track.iter().rev().eq(&named),
            };
            Some(self.moves(&board).into_iter().find(is_named)?.1)
        });
        end.is_some_and(|board| self.is_goal(&board))
    }
}

/// The puzzle on the graph of an edge list.
pub fn graph(setup: Setup, edges: &str) -> Puzzle {
    setup.read_graphs(edges.as_bytes()).unwrap().next().unwrap().1.unwrap()
}

/// Updates every position, the last first, until none changes.
fn until_settled(count: usize, mut update: impl FnMut(usize) -> bool) {
    while (0..count).rev().filter(|&at| update(at)).count() > 0 {}
}

pub fn image(board: &Board, by: &[usize]) -> Board {
    let mirrored = |&cell: &usize| match board[cell] {
        b'R' if !by.is_sorted() => b'B',
        b'B' if !by.is_sorted() => b'R',
        symbol => symbol,
    };
    by.iter().map(mirrored).collect()
}
