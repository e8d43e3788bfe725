//! An automaton and a board's run on it, as data for a picture.

use std::collections::VecDeque;
use std::ops::RangeInclusive;

use super::reachability::REACHABILITY;
use super::solvable::SOLVABLE;
use crate::certificate::Automaton;
use crate::puzzle::{Dfa, Letter, Puzzle};

/// The live part of an automaton. Its first state is the start.
pub(crate) struct Diagram {
    pub states: Vec<State>,
    pub edges: Vec<Edge>,
    /// The last cells of the run, up to where it dies, with the live states after each.
    pub run: Vec<(usize, Vec<u8>)>,
}

pub(crate) struct State {
    /// Its number in the automaton's table.
    pub number: usize,
    pub accepts: bool,
    pub is_visited: bool,
}

/// Joins two members of `states`.
pub(crate) struct Edge {
    pub from: usize,
    pub to: usize,
    pub label: String,
    pub is_taken: bool,
}

impl Diagram {
    /// The automaton of pairs if the goal is a pattern, and otherwise its projection.
    pub fn of(puzzle: &Puzzle, run_cells: usize) -> Self {
        let peg = |cell: usize| usize::from(puzzle.start.holds(cell));
        let cells = puzzle.board.cells();
        let Some(goal) = puzzle.goal_pattern() else {
            return Self::trace(&SOLVABLE.dfa, cells, &|cell| peg(cell)..=peg(cell), run_cells);
        };
        let letters = |cell: usize| {
            let least = 2 * peg(cell) + usize::from(goal.pieces.holds(cell));
            least..=least + usize::from(goal.free[cell])
        };
        let Automaton { transitions, accepting } = &REACHABILITY.automaton;
        let pairs = Dfa {
            letters: 4,
            table: transitions.as_flattened().iter().map(|&state| state.into()).collect(),
            accepting: (0..transitions.len() as u8)
                .map(|state| accepting.contains(&state))
                .collect(),
        };
        Self::trace(&pairs, cells, &letters, run_cells)
    }

    /// `letters` gives those that each cell may be.
    fn trace(
        automaton: &Dfa,
        cells: usize,
        letters: &dyn Fn(usize) -> RangeInclusive<Letter>,
        run_cells: usize,
    ) -> Self {
        let is_live = automaton.live();
        let mut taken = vec![vec![false; automaton.letters]; automaton.states()];
        let mut run: VecDeque<(usize, Vec<u8>)> = VecDeque::new();
        let mut current: Vec<u8> = vec![0];
        for cell in 0..cells {
            for state in std::mem::take(&mut current) {
                for letter in letters(cell) {
                    taken[usize::from(state)][letter] = true;
                    current.push(automaton.next(state.into(), letter) as u8);
                }
            }
            current.retain(|&state| is_live[usize::from(state)]);
            current.sort_unstable();
            current.dedup();
            run.push_back((cell, current.clone()));
            run.drain(..run.len().saturating_sub(run_cells));
            if current.is_empty() {
                break;
            }
        }

        let digits = automaton.letters.ilog2() as usize;
        let label = |letter: usize| format!("{letter:0digits$b}");
        let mut diagram = Self::marked(automaton, &label, &|state, letter| taken[state][letter]);
        diagram.states[0].is_visited = true;
        Self { run: run.into(), ..diagram }
    }

    /// An automaton without a run, with these symbols for its letters.
    pub fn plain(automaton: &Dfa, symbols: &[char]) -> Self {
        Self::marked(automaton, &|letter| symbols[letter].into(), &|_, _| false)
    }

    fn marked(
        automaton: &Dfa,
        label: &dyn Fn(usize) -> String,
        is_taken: &dyn Fn(usize, usize) -> bool,
    ) -> Self {
        let is_live = automaton.live();
        let live: Vec<usize> =
            (0..automaton.states()).filter(|&state| state == 0 || is_live[state]).collect();
        let mut edges: Vec<Edge> = Vec::new();
        for (from, &source) in live.iter().enumerate() {
            let row = &automaton.table[source * automaton.letters..][..automaton.letters];
            for (to, &target) in live.iter().enumerate().filter(|state| is_live[*state.1]) {
                let letters = || (0..row.len()).filter(|&letter| row[letter] as usize == target);
                let labels: Vec<String> = letters().map(label).collect();
                edges.extend((!labels.is_empty()).then(|| Edge {
                    from,
                    to,
                    label: labels.join(","),
                    is_taken: letters().any(|letter| is_taken(source, letter)),
                }));
            }
        }
        let state = |(index, &number): (usize, &usize)| State {
            number,
            accepts: automaton.accepting[number],
            is_visited: edges.iter().any(|edge| edge.is_taken && edge.to == index),
        };
        Self { states: live.iter().enumerate().map(state).collect(), edges, run: Vec::new() }
    }
}
