//! An answer as slides: the steps of a solution, or the parts of a reason, each on the board.

use serde::Serialize;

use super::{Arrow, is_shown, symbols};
use crate::certificate::Evidence;
use crate::decide::{Answer, Trial, Verdict};
use crate::puzzle::{Move, Position, Puzzle};
use crate::reason::{Ground, Playout, Reason, ReasonKind, Tree};
use crate::render::reason::argument::{Argument, Numbers, arguments, together};
use crate::render::reason::playout::{closing, opening, outcomes, title, without_a_move};
use crate::render::reason::refutation::trial_sentences;
use crate::render::solution::replay;
use crate::render::words::{Detail, counted, move_noun};

/// A longer solution is only listed.
const MAX_STEPS: usize = 2000;

#[derive(Serialize)]
pub(crate) struct Story {
    verdict: Verdict,
    /// `None` unless the puzzle is unsolvable.
    reason: Option<ReasonKind>,
    slides: Vec<Slide>,
    /// What the slides leave unsaid. Indented lines are tables.
    text: String,
    /// All of it, as the command prints it.
    report: String,
    /// For the user's own invariant.
    trial: Option<Entries>,
}

/// The list that was typed, and for each place the member that it takes.
#[derive(Serialize)]
struct Entries {
    list: Vec<String>,
    slots: Vec<usize>,
    broken: bool,
}

#[derive(Default, Serialize)]
pub(crate) struct Slide {
    title: String,
    text: String,
    /// A symbol for each cell.
    position: String,
    /// A label or a weight for each place, or none.
    numbers: Vec<String>,
    /// Cells on which the last piece cannot stand.
    struck: Vec<usize>,
    /// Cells that no solvable board holds.
    marked: Vec<usize>,
    arrows: Vec<Arrow>,
}

impl Slide {
    pub fn of(puzzle: &Puzzle, position: &Position) -> Self {
        let position = symbols(puzzle, |cell| puzzle.rules.symbol(position.get(cell)));
        Self { position, ..Self::default() }
    }

    pub(super) fn with_arrows(self, puzzle: &Puzzle, moves: &[Move]) -> Self {
        Self { arrows: moves.iter().map(|&name| Arrow::of(puzzle, name)).collect(), ..self }
    }

    fn of_argument(puzzle: &Puzzle, argument: &Argument<'_>, sentences: &[String]) -> Self {
        let number = |place| argument.numbers.text(puzzle, place, Detail::Brief);
        Self {
            title: argument.heading(),
            text: sentences.join(" "),
            numbers: (0..puzzle.places()).map(number).collect(),
            struck: argument.struck.clone(),
            ..Self::of(puzzle, &puzzle.start)
        }
    }
}

impl Story {
    pub fn of(answer: &Answer) -> Self {
        let (puzzle, reason, report) = (answer.puzzle(), answer.reason(), answer.to_string());
        let mut story = Self {
            verdict: answer.verdict(),
            reason: reason.as_ref().map(Reason::kind),
            slides: Vec::new(),
            text: String::new(),
            report,
            trial: None,
        };
        match (&answer.trial, answer.moves(), &reason) {
            _ if !is_shown(puzzle) => {}
            (Some(trial), ..) => story.tell_trial(puzzle, trial),
            (_, Some(moves), _) if moves.len() <= MAX_STEPS => story.tell_solution(puzzle, moves),
            (_, _, Some(reason)) => story.tell_reason(puzzle, reason),
            _ => {}
        }
        if story.slides.is_empty() {
            story.slides.push(Slide::of(puzzle, &puzzle.start));
            story.text = story.report.split_once("\n\n").map_or("", |parts| parts.1).into();
        } else if answer.trial.is_none() {
            story.text += "\n\n";
            story.text += &answer.remarks(reason.as_ref(), Detail::Brief).join(" ");
        }
        story
    }

    fn tell_solution(&mut self, puzzle: &Puzzle, moves: &[Move]) {
        let (steps, noun) = (replay(puzzle, moves), move_noun(puzzle));
        let positions = [&puzzle.start].into_iter().chain(steps.iter().map(|step| &step.1));
        for (made, position) in positions.enumerate() {
            let (title, next) = match moves.get(made) {
                Some(&name) => {
                    let name = puzzle.move_text(name);
                    (format!("{noun} {} of {}: {name}", made + 1, moves.len()), made..made + 1)
                }
                None => ("The goal is reached".into(), made..made),
            };
            let shown = if puzzle.terms().is_tiling { 0..next.end } else { next };
            let slide = Slide::of(puzzle, position).with_arrows(puzzle, &moves[shown]);
            self.slides.push(Slide { title, ..slide });
        }
        let names: Vec<String> = moves.iter().map(|&name| puzzle.move_text(name)).collect();
        if !moves.is_empty() {
            self.text = format!("{}: {}.", counted(moves.len(), noun), names.join(", "));
        }
    }

    fn tell_reason(&mut self, puzzle: &Puzzle, reason: &Reason<'_>) {
        match &reason.ground {
            Ground::Invariants(evidence) => self.tell_invariants(puzzle, evidence),
            Ground::Playout(playout) => {
                for tree in playout.trees() {
                    self.tell_tree(puzzle, playout, tree);
                }
                if let Some(sentence) = without_a_move(puzzle, playout) {
                    self.slides =
                        vec![Slide { text: sentence, ..Slide::of(puzzle, &puzzle.start) }];
                } else if playout.pagodas.is_empty() && playout.backward.is_none() {
                    let opening = opening(puzzle, playout, &playout.forward).replace(':', ".");
                    self.text = format!("{opening} {}", closing(puzzle, playout));
                } else {
                    self.text = reason.to_string();
                }
            }
            Ground::Shapes(_) | Ground::Stretch(_) => {
                let ends = reason.culprit().map(|ends| ends.map(|end| puzzle.board.index(end)));
                let marked = match ends {
                    Some([Some(first), Some(last)]) if first <= last => (first..=last).collect(),
                    // On a ring it may run across the seam.
                    Some([Some(first), Some(last)]) => {
                        (first..puzzle.cells()).chain(0..=last).collect()
                    }
                    _ => Vec::new(),
                };
                self.slides.push(Slide { marked, ..Slide::of(puzzle, &puzzle.start) });
                self.text = reason.to_string();
            }
            Ground::Computed => {}
        }
    }

    fn tell_invariants(&mut self, puzzle: &Puzzle, evidence: &Evidence) {
        for argument in arguments(puzzle, evidence, &[]) {
            let sentences = argument.sentences(Detail::Brief);
            self.slides.push(Slide::of_argument(puzzle, &argument, &sentences));
        }
        if self.slides.len() > 1 {
            let parts = counted(self.slides.len(), "part");
            self.text = format!("The proof has {parts}. {}", together(puzzle));
        }
    }

    fn tell_tree(&mut self, puzzle: &Puzzle, playout: &Playout, tree: &Tree) {
        for (number, position) in tree.positions.iter().enumerate() {
            let steps = playout.steps(puzzle, tree, number);
            let has_arrows = !tree.is_backward && !puzzle.terms().is_tiling;
            let moves: Vec<Move> = steps.iter().filter(|_| has_arrows).map(|s| s.name).collect();
            self.slides.push(Slide {
                title: format!("Position {}", title(playout, tree, number)),
                text: outcomes(puzzle, playout, tree, number) + ".",
                ..Slide::of(puzzle, position).with_arrows(puzzle, &moves)
            });
        }
    }

    fn tell_trial(&mut self, puzzle: &Puzzle, trial: &Trial) {
        let Some(argument) = arguments(puzzle, &trial.evidence, &trial.typed).pop() else { return };
        let sentences = match self.verdict {
            Verdict::Unsolvable => argument.sentences(Detail::Brief),
            _ => trial_sentences(puzzle, trial, &argument, Detail::Brief),
        };
        let slide = Slide::of_argument(puzzle, &argument, &sentences);
        self.slides.push(slide.with_arrows(puzzle, trial.broken_by.as_slice()));
        let places = 0..puzzle.places();
        let (list, slots) = match &argument.numbers {
            Numbers::Labels(labeling) => {
                // A list that repeats gives several places the same member.
                let mut numbered = (*labeling).clone();
                numbered.labels = (0..).take(labeling.labels.len()).collect();
                let slots = places.map(|place| numbered.label(puzzle, place) as usize);
                (labeling.labels.iter().map(i32::to_string).collect(), slots.collect())
            }
            Numbers::Weights(weights) => {
                (places.clone().map(|place| weights.text(place)).collect(), places.collect())
            }
        };
        self.trial = Some(Entries { list, slots, broken: trial.broken_by.is_some() });
    }
}
