//! The proved automaton of the boards that can reach a goal, learned once for each game.

use std::sync::{Arc, Mutex, PoisonError};

use super::learner::Learned;
use super::{Stop, ending, learner, solution};
use crate::certificate::{Ending, Language};
use crate::limits::{Budget, Limit};
use crate::puzzle::{Dfa, Move, Puzzle, Question, State};

/// So many games are remembered, so that a batch learns each once.
const REMEMBERED: usize = 8;

#[derive(Debug)]
pub(crate) struct Winners {
    /// It accepts every winner. If play ends, it accepts nothing else.
    pub automaton: Dfa,
    pub ending: Option<Ending>,
    /// The effort and the memory that learning it took.
    effort: usize,
    bytes: usize,
}

/// The reason, and how many states had been told apart.
type Outcome = Result<Arc<Winners>, (Stop, usize)>;

impl Winners {
    /// `effort` bounds the boards that are searched from.
    pub fn learn(question: &Question, effort: usize, budget: &Budget) -> Outcome {
        let Learned { automaton, effort, bytes } = learner::learn(question, effort, budget)?;
        Ok(Arc::new(Self { automaton, ending: ending::find(question), effort, bytes }))
    }

    /// The same, but sooner if it has been tried before. What was learned with more effort or
    /// memory is not handed out, or an answer would depend on the questions before it.
    pub fn recall(question: Question, effort: usize, budget: &Budget) -> Outcome {
        static KNOWN: Mutex<Vec<(Question, usize, Outcome)>> = Mutex::new(Vec::new());
        let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
        for (_, tried, outcome) in known.iter().filter(|entry| entry.0 == question) {
            match outcome {
                Ok(winners) if winners.effort > effort => return Err((Stop::Effort, 0)),
                Ok(winners) => {
                    budget.check_memory(winners.bytes).map_err(|limit| (limit.into(), 0))?;
                    return outcome.clone();
                }
                Err(_) if *tried >= effort => return outcome.clone(),
                Err(_) => {}
            }
        }
        let outcome = Self::learn(&question, effort, budget);
        // Another call may have other limits.
        if !matches!(outcome, Err((Stop::Limit(_), _))) {
            known.truncate(REMEMBERED - 1);
            known.insert(0, (question, effort, outcome.clone()));
        }
        outcome
    }

    /// As evidence that it accepts every winner, or with `is_exact` exactly those.
    pub fn evidence(&self, is_exact: bool) -> Language {
        let automaton = &self.automaton;
        Language {
            transitions: automaton.table.chunks(automaton.letters).map(<[State]>::to_vec).collect(),
            accepting: (0..automaton.states() as State)
                .filter(|&state| automaton.is_accepting(state))
                .collect(),
            ends: self.ending.clone().filter(|_| is_exact),
        }
    }

    /// A solution of a board that is accepted, if play ends and it takes at most `most` moves.
    pub fn moves(
        &self,
        puzzle: &Puzzle,
        most: usize,
        budget: &Budget,
    ) -> Result<Option<Vec<Move>>, Limit> {
        match self.ending {
            Some(_) => solution::moves(puzzle, &self.automaton, most, budget),
            None => Ok(None),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::limits::Limits;
    use crate::puzzle::Rules;

    #[test]
    fn what_is_recalled_is_what_would_be_learned() {
        let (question, ample) = (Question::plain(&Rules::peg(), false), Budget::unlimited());
        let known = Winners::recall(question.clone(), usize::MAX, &ample).unwrap();
        let scant = Limits::new().memory(known.bytes - 1).start();
        let enough = known.effort;
        for (effort, budget, is_found) in
            [(enough, &ample, true), (enough - 1, &ample, false), (enough, &scant, false)]
        {
            assert_eq!(Winners::learn(&question, effort, budget).is_ok(), is_found);
            assert_eq!(Winners::recall(question.clone(), effort, budget).is_ok(), is_found);
        }
    }
}
