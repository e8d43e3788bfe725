//! Automata that accept the solvable lines, or rings, of every length under any rules.
//!
//! If W ⊇ step(W), then by induction on the moves W holds every solvable board, so what it
//! rejects is unsolvable. If also W ⊆ step(W), every member but a goal has a move to another.
//! Where play ends, those moves reach a goal, so W holds nothing else. Where it need not end,
//! they may go round for ever, and the equation has false solutions.

mod ending;
mod equation;
mod lengths;

pub(crate) use ending::require_ending;
use equation::Difference;
pub(crate) use equation::Walk;
pub use lengths::Lengths;

use std::sync::{Mutex, PoisonError};

use crate::certificate::Language;
use crate::puzzle::{Dfa, Puzzle, Question};
use crate::verify::{Flaw, Watch};

pub(crate) const MAX_STATES: usize = 8192;
/// For the automaton of the solvable members of a family.
const MAX_PRODUCT_STATES: usize = 1 << 18;

/// The lengths at which the automaton accepts a member of the family. With `is_exact` those are
/// the lengths at which one is solvable, and otherwise the only ones at which one can be.
pub(super) fn classify(
    question: &Question,
    evidence: &Language,
    is_exact: bool,
    watch: &Watch<'_>,
) -> Result<Lengths, Flaw> {
    let automaton = load(question, evidence)?;
    match &evidence.ends {
        Some(ending) if is_exact => require_ending(question, ending)?,
        None if !is_exact => {}
        _ => return Err(Flaw::Ends),
    }
    compare_with_step(question, &automaton, is_exact, watch)?;
    let Some(family) = &question.family else { return Lengths::of(&automaton, watch) };
    let too_many =
        Flaw::TooMany { what: "states for the solvable members", limit: MAX_PRODUCT_STATES };
    Lengths::of(
        &automaton.intersection(&family.members, MAX_PRODUCT_STATES).ok_or(too_many)?,
        watch,
    )
}

/// Shows that one line or ring cannot leave a single piece, on any cell.
pub(super) fn refute(puzzle: &Puzzle, evidence: &Language, watch: &Watch<'_>) -> Result<(), Flaw> {
    /// A batch has the same automaton in every certificate, so the last that passed is kept.
    static LAST_CLOSED: Mutex<Option<(Question, Dfa)>> = Mutex::new(None);

    let question = Question::covering(puzzle).ok_or(Flaw::Misfit("language"))?;
    if evidence.ends.is_some() {
        return Err(Flaw::Ends);
    }
    let automaton = load(&question, evidence)?;
    if automaton.accepts(puzzle.start.letters()) {
        return Err(Flaw::GoalOpen);
    }
    let mut last = LAST_CLOSED.lock().unwrap_or_else(PoisonError::into_inner);
    let current = (question, automaton);
    if last.as_ref() != Some(&current) {
        compare_with_step(&current.0, &current.1, false, watch)?;
        *last = Some(current);
    }
    Ok(())
}

pub(crate) fn load(question: &Question, evidence: &Language) -> Result<Dfa, Flaw> {
    let (states, letters) = (evidence.transitions.len(), question.letters());
    if states > MAX_STATES {
        return Err(Flaw::TooMany { what: "states", limit: MAX_STATES });
    }
    for row in &evidence.transitions {
        Flaw::require_length("transitions from a state", row.len(), letters)?;
    }
    let table = evidence.transitions.concat();
    let mut named = table.iter().chain(&evidence.accepting).chain(&[0]);
    if let Some(&state) = named.find(|&&state| state as usize >= states) {
        return Err(Flaw::NoSuchState(state));
    }
    let mut accepting = vec![false; states];
    evidence.accepting.iter().for_each(|&state| accepting[state as usize] = true);
    Ok(Dfa { letters, table, accepting })
}

/// Checks W ⊇ step(W), and the converse too if `is_exact`.
fn compare_with_step(
    question: &Question,
    automaton: &Dfa,
    is_exact: bool,
    watch: &Watch<'_>,
) -> Result<(), Flaw> {
    let spell = |word: &[usize]| {
        let symbols: String =
            word.iter().take(200).map(|&letter| question.rules.symbols[letter]).collect();
        format!("\"{symbols}{}\"", if word.len() > 200 { "…" } else { "" })
    };
    let mut walk = Walk::new(question, automaton);
    while let Some(visit) = walk.advance() {
        watch.spend(walk.steps_of_a_visit())?;
        watch.need(walk.bytes())?;
        match visit? {
            Some(Difference { word, is_accepted: false }) => {
                return Err(Flaw::Rejects(spell(&word)));
            }
            Some(Difference { word, is_accepted: true }) if is_exact => {
                return Err(Flaw::Accepts(spell(&word)));
            }
            _ => {}
        }
    }
    Ok(())
}
