//! A shortest solution, and the argument that none is shorter.

use super::header;
use crate::certificate::{self, Evidence, Positions};
use crate::decide::{Shortest, ShortestBounds, Verdict};
use crate::puzzle::{Counting, Puzzle};
use crate::render::Report;
use crate::render::document::{Block, Document, Moves, Overlay, Scene};
use crate::render::words::{counted, move_noun, problem};
use crate::verify::Estimate;

/// Larger weights are nothing that a person would add up.
const MAX_SHOWN_WEIGHT: u32 = 999;

/// What is said of a puzzle that has a solution.
struct Account<'a> {
    found: &'a Shortest,
    puzzle: &'a Puzzle,
    bounds: &'a ShortestBounds,
    evidence: &'a certificate::Shortest,
    estimate: Estimate,
    noun: &'static str,
}

impl Report for Shortest {
    /// Without a solution, it is the report of the answer that says so.
    fn build(&self, document: &mut Document<'_>) {
        let Some(account) = Account::of(self) else { return self.answer.build(document) };
        let (puzzle, noun, length) = (self.puzzle(), account.noun, account.length());
        let remark = match (self.limit(), self.counting) {
            (Some(limit), _) => format!(" (bounds only: {limit})"),
            (None, Counting::Chains) => " (successive jumps of one peg are one move)".into(),
            (None, Counting::Single) => String::new(),
        };
        let title = format!("The shortest solution has {length}");
        let head = header::with_goal(title, puzzle, document.detail)
            .verdict(Verdict::Solvable)
            .fact("shortest", length + &remark);
        document.add(Block::Head(head.thesis(&|| account.claim(), true)));
        let chains = self.chains();
        let moves = Moves { puzzle, moves: &chains.concat(), chains: Some(&chains), noun };
        document.add(Block::Moves(moves));
        if account.bounds.at_least > 1 {
            document.gap();
            account.argue(document);
        }
    }
}

impl<'a> Account<'a> {
    fn of(found: &'a Shortest) -> Option<Self> {
        let (puzzle, bounds) = (found.puzzle(), found.bounds.as_ref()?);
        let Evidence::Shortest(evidence) = &bounds.certificate.evidence else { return None };
        let estimate =
            Estimate::new(puzzle, found.counting, &evidence.regions, &evidence.potential).ok()?;
        let noun = if found.counting == Counting::Chains { "move" } else { move_noun(puzzle) };
        Some(Self { found, puzzle, bounds, evidence, estimate, noun })
    }

    fn length(&self) -> String {
        let ShortestBounds { at_least, at_most, .. } = *self.bounds;
        match at_least == at_most {
            true => counted(at_most, self.noun),
            false => format!("at least {at_least} and at most {}", counted(at_most, self.noun)),
        }
    }

    fn claim(&self) -> String {
        let chains = match self.found.counting {
            Counting::Chains => " Successive jumps of one peg are one move.",
            Counting::Single => "",
        };
        let is_solvable = problem::claim(self.puzzle, Verdict::Solvable);
        format!("{is_solvable} The shortest has {}.{chains}", self.length())
    }

    /// The board that the argument refers to, a paragraph for the estimate, and one for the layers.
    fn argue(&self, document: &mut Document<'_>) {
        let (puzzle, least) = (self.puzzle, counted(self.bounds.at_least, self.noun));
        document.heading(&format!("Why no solution has fewer than {least}"));
        let mut regions = vec![0; puzzle.board.cells()];
        for (index, region) in self.evidence.regions.iter().enumerate() {
            for cell in region.iter().filter_map(|&cell| puzzle.board.index(cell)) {
                regions[cell] = index + 1;
            }
        }
        let mut overlays = Vec::new();
        if !self.evidence.regions.is_empty() {
            overlays.push(Overlay::classes("regions", &regions, |number| number.to_string()));
        } else if self.shows_weights() {
            overlays.push(Overlay::weights("weights".into(), puzzle, &self.evidence.potential));
        }
        if !overlays.is_empty() {
            document.add(Block::Scene(Scene { overlays, ..Scene::start(puzzle) }));
            document.gap();
        }
        let estimate = self.by_regions().or_else(|| self.by_potential());
        let layers = self.by_layers(estimate.is_some());
        for paragraph in estimate.iter().chain(&layers) {
            document.paragraph(paragraph);
            document.gap();
        }
    }

    fn shows_weights(&self) -> bool {
        let potential = &self.evidence.potential;
        let is_legible = potential.iter().all(|weight| weight.unsigned_abs() <= MAX_SHOWN_WEIGHT);
        let is_telling = !potential.is_empty() && self.weight_of_every_piece().is_none();
        self.puzzle.kinds() == 1 && is_legible && is_telling
    }

    fn weight_of_every_piece(&self) -> Option<i32> {
        let (&first, others) = self.evidence.potential.split_first()?;
        (first.abs() == 1 && others.iter().all(|&other| other == first)).then_some(first)
    }

    fn by_regions(&self) -> Option<String> {
        let Estimate { at_start, at_goal, .. } = self.estimate;
        let count = Some(self.evidence.regions.len()).filter(|&count| count > 0)?;
        let full = match (count, at_start) {
            (1, 1) => "The region is full at the start".into(),
            (1, _) => "The region is not full at the start".into(),
            (_, 1) => "The regions share no cell, and 1 is full at the start".into(),
            _ => format!("The regions share no cell, and {at_start} are full at the start"),
        };
        let left = if at_goal == 0 { "none".into() } else { format!("at most {at_goal}") };
        Some(format!(
            "Every jump over a cell of a marked region begins or ends in that region. So while a \
             region is full, no peg can land in it or be taken from it, and it stays full until a \
             move begins inside it. {full}, and at the end {left} can be. That takes {}.",
            counted(self.estimate.bound().max(0) as usize, "move")
        ))
    }

    fn by_potential(&self) -> Option<String> {
        let (potential, puzzle, noun) = (self.estimate.potential()?, self.puzzle, self.noun);
        let (start, goal) = (potential.sum(&puzzle.start.words()), potential.lightest_goal);
        let (gain, piece) = (potential.greatest_gain, puzzle.terms().piece);
        let premises = match self.weight_of_every_piece() {
            Some(sign) => {
                let (bound, deed) = if sign < 0 { ("most", "takes") } else { ("least", "adds") };
                format!(
                    "The start has {}, and the goal at {bound} {}. No {noun} {deed} more than {gain}.",
                    counted(
                        puzzle.pegs(),
                        if puzzle.terms().is_tiling { "covered cell" } else { piece }
                    ),
                    goal.abs()
                )
            }
            None => format!(
                "Add up the weights {} over the {piece}s. The start weighs {start}, and every goal \
                 at least {goal}. No {noun} raises the sum by more than {gain}.",
                if self.shows_weights() { "that are shown" } else { "in the certificate" }
            ),
        };
        Some(format!("{premises} That takes {}.", counted(self.estimate.bound() as usize, noun)))
    }

    fn by_layers(&self, has_estimate: bool) -> Option<String> {
        let (layers, noun) = (self.evidence.layers.as_ref()?, self.noun);
        let more = layers.forward.len() + layers.backward.len();
        let all = layers.forward.iter().chain(&layers.backward);
        let positions = counted(all.map(|layer: &Positions| layer.count).sum(), "position");
        let need = match has_estimate {
            true => format!("{} more {} needed", more, if more == 1 { "is" } else { "are" }),
            false => format!("{} are needed", counted(more, noun)),
        };
        let ends = if layers.backward.is_empty() { "the start" } else { "the start and the goal" };
        let order = if has_estimate {
            format!("the {noun}s that are spent beyond those")
        } else {
            "distance".into()
        };
        let images = if layers.symmetries.is_empty() { "" } else { ", up to symmetry" };
        let pruned = match layers.pagodas.len() {
            0 => String::new(),
            1 => " It leaves out those that 1 weight function rules out.".into(),
            count => format!(" It leaves out those that {count} weight functions rule out."),
        };
        Some(format!(
            "That {need} is a computation, which pegproof verify checks. The certificate lists \
             {positions}{images}, in layers from {ends} by {order}, and no shorter solution passes \
             through them.{pruned}"
        ))
    }
}
