//! Learns the automaton of the lines that can reach the goal.
//!
//! This is Angluin's method in the form of Kearns and Vazirani. Each state has a word that leads
//! to it, and a tree of suffixes tells any two states apart. The teacher is the verifier's own
//! comparison of a candidate W with step(W): where they differ, W is wrong on that word or on one
//! of its successors. A binary search, after Rivest and Schapire, finds the state to split.

use super::Stop;
use super::oracle::Oracle;
use crate::limits::Budget;
use crate::puzzle::{Dfa, Letter, Question, State};
use crate::verify::{MAX_LANGUAGE_STATES, Walk};

/// A comparison goes on for this share of its work again, to bring back more differences.
const PATIENCE: usize = 2;
const MAX_DIFFERENCES: usize = 256;

enum Node {
    Leaf(State),
    /// The subtrees of the words that lose with this suffix, and of those that win.
    Test {
        suffix: Vec<Letter>,
        subtrees: [usize; 2],
    },
}

struct Learner<'a> {
    oracle: Oracle<'a>,
    candidate: Dfa,
    /// For each state, the word that stands for it, and its leaf.
    words: Vec<(Vec<Letter>, usize)>,
    tree: Vec<Node>,
}

/// An automaton, and what it took to learn.
#[derive(Debug)]
pub(super) struct Learned {
    pub automaton: Dfa,
    /// The least effort with which it is found.
    pub effort: usize,
    pub bytes: usize,
}

/// A solution of W = step(W), or else why none was found and how many states were told apart.
/// `effort` bounds the lines that are played from.
pub(super) fn learn(
    question: &Question,
    effort: usize,
    budget: &Budget,
) -> Result<Learned, (Stop, usize)> {
    let letters = question.letters();
    let accepting = vec![question.goals().is_accepting(0)];
    let mut learner = Learner {
        oracle: Oracle::new(question, effort, budget),
        candidate: Dfa { letters, table: vec![0; letters], accepting },
        words: vec![(Vec::new(), 0)],
        tree: vec![Node::Leaf(0)],
    };
    match learner.run(question, budget) {
        Ok(()) => Ok(Learned {
            automaton: learner.candidate.minimal(),
            effort: learner.oracle.work(),
            bytes: learner.oracle.bytes(),
        }),
        Err(stop) => Err((stop, learner.candidate.states())),
    }
}

impl Learner<'_> {
    fn run(&mut self, question: &Question, budget: &Budget) -> Result<(), Stop> {
        loop {
            budget.check_time()?;
            budget.report("states of the automaton", self.candidate.states() as u64, None);
            let differences = differences(question, &self.candidate, self.oracle.bytes(), budget)?;
            if differences.is_empty() {
                return Ok(());
            }
            for word in differences {
                let successors = self.oracle.successors(&word);
                for suspect in [word].into_iter().chain(successors) {
                    let wins = self.oracle.wins(&suspect)?;
                    while self.candidate.accepts(suspect.iter().copied()) != wins {
                        self.split(&suspect, wins)?;
                    }
                }
            }
        }
    }

    /// Whether the word of a state wins with a letter and a suffix behind it.
    fn wins(
        &mut self,
        state: State,
        letter: Option<Letter>,
        suffix: &[Letter],
    ) -> Result<bool, Stop> {
        self.oracle.wins(&[&self.words[state as usize].0, letter.as_slice(), suffix].concat())
    }

    /// Adds a state, given a word on which the candidate is wrong.
    fn split(&mut self, word: &[Letter], wins: bool) -> Result<(), Stop> {
        if self.candidate.states() == MAX_LANGUAGE_STATES {
            return Err(Stop::States);
        }
        // Replacing a prefix by the word of its state keeps the truth at 0, and not at the end.
        let (mut keeps, mut changes) = (0, word.len());
        while keeps + 1 < changes {
            let middle = (keeps + changes) / 2;
            let state = self.candidate.run(0, word[..middle].iter().copied());
            if self.wins(state, None, &word[middle..])? == wins {
                keeps = middle;
            } else {
                changes = middle;
            }
        }
        let source = self.candidate.run(0, word[..keeps].iter().copied());
        let (letter, suffix) = (word[keeps], &word[changes..]);
        let (old, new) = (self.candidate.next(source, letter), self.candidate.states() as State);

        let (leaf, first) = (self.words[old as usize].1, self.tree.len());
        let subtrees = if wins { [first, first + 1] } else { [first + 1, first] };
        self.tree[leaf] = Node::Test { suffix: suffix.to_vec(), subtrees };
        self.tree.extend([Node::Leaf(old), Node::Leaf(new)]);
        self.words[old as usize].1 = first;
        self.words.push(([&self.words[source as usize].0[..], &[letter]].concat(), first + 1));

        let letters = self.candidate.letters;
        for index in 0..self.candidate.table.len() {
            if self.candidate.table[index] == old {
                self.candidate.table[index] =
                    self.sift((index / letters) as State, index % letters, leaf)?;
            }
        }
        for letter in 0..letters {
            let next = self.sift(new, letter, 0)?;
            self.candidate.table.push(next);
        }
        let accepts = self.wins(new, None, &[])?;
        self.candidate.accepting.push(accepts);
        Ok(())
    }

    /// The state that a letter leads to, found by the tests from this node down.
    fn sift(&mut self, state: State, letter: Letter, mut node: usize) -> Result<State, Stop> {
        let mut line = [&self.words[state as usize].0[..], &[letter]].concat();
        let stem = line.len();
        loop {
            match &self.tree[node] {
                Node::Leaf(found) => return Ok(*found),
                Node::Test { suffix, subtrees } => {
                    line.truncate(stem);
                    line.extend(suffix);
                    node = subtrees[usize::from(self.oracle.wins(&line)?)];
                }
            }
        }
    }
}

/// The shortest words on which the candidate and its step differ, found beside `held` bytes of
/// other work.
fn differences(
    question: &Question,
    candidate: &Dfa,
    held: usize,
    budget: &Budget,
) -> Result<Vec<Vec<Letter>>, Stop> {
    let mut walk = Walk::new(question, candidate);
    let (mut words, mut deadline) = (Vec::new(), usize::MAX);
    while let Some(visit) = walk.advance().filter(|_| walk.work() <= deadline) {
        budget.spend(walk.steps_of_a_visit())?;
        budget.check_overhead(held + walk.bytes())?;
        match visit {
            Ok(None) => {}
            Ok(Some(difference)) => {
                deadline = deadline.min(PATIENCE * walk.work());
                words.push(difference.word);
            }
            Err(_) if words.is_empty() => return Err(Stop::Equation),
            Err(_) => break,
        }
        if words.len() == MAX_DIFFERENCES {
            break;
        }
    }
    Ok(words)
}
