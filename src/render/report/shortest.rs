//! A shortest solution and the argument that none is shorter, as text and as a figure.

use std::fmt;

use super::{header, paper};
use crate::certificate::{self, Evidence, Positions};
use crate::decide::{Shortest, ShortestBounds};
use crate::error::Error;
use crate::puzzle::{Counting, Puzzle};
use crate::render::drawing::cells::{PLAIN, SHADES};
use crate::render::drawing::frame::INSET;
use crate::render::drawing::start::first_frame;
use crate::render::figure::Figure;
use crate::render::solution::{self, picture::draw_chains};
use crate::render::text::table::{self, Layer};
use crate::render::text::wrap;
use crate::render::words::{Detail, counted, move_noun};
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

    fn heading(&self) -> Option<String> {
        let least = self.bounds.at_least;
        (least > 1).then(|| format!("Why no solution has fewer than {}", counted(least, self.noun)))
    }

    /// The mark of each cell in the table or the picture that the argument refers to.
    fn marks(&self) -> Option<(&'static str, Vec<String>)> {
        let (puzzle, certificate::Shortest { regions, potential, .. }) =
            (self.puzzle, self.evidence);
        if !regions.is_empty() {
            let mut marks = vec![String::new(); puzzle.board.cells()];
            for (number, region) in regions.iter().enumerate() {
                let cells = region.iter().filter_map(|&cell| puzzle.board.index(cell));
                cells.for_each(|cell| marks[cell] = (number + 1).to_string());
            }
            return Some(("regions", marks));
        }
        let is_legible = potential.iter().all(|weight| weight.unsigned_abs() <= MAX_SHOWN_WEIGHT);
        let is_shown = puzzle.kinds() == 1 && is_legible && self.weight_of_every_piece().is_none();
        let weights = potential.iter().map(i32::to_string).collect();
        (is_shown && !potential.is_empty()).then_some(("weights", weights))
    }

    fn weight_of_every_piece(&self) -> Option<i32> {
        let (&first, others) = self.evidence.potential.split_first()?;
        (first.abs() == 1 && others.iter().all(|&other| other == first)).then_some(first)
    }

    /// A paragraph for the estimate, and one for the layers.
    fn argument(&self) -> Vec<String> {
        let estimate = self.by_regions().or_else(|| self.by_potential());
        let layers = self.by_layers(estimate.is_some());
        estimate.into_iter().chain(layers).collect()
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
                if self.marks().is_some() { "that are shown" } else { "in the certificate" }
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

    fn draw(&self, figure: &mut Figure) -> Result<(), Error> {
        draw_chains(figure, self.puzzle, &self.found.chains(), self.noun)?;
        let Some(heading) = self.heading() else { return Ok(()) };
        figure.heading(&heading);
        if let Some((title, marks)) = self.marks() {
            let frame = first_frame(figure, self.puzzle, 30.0)?;
            let shade = |cell: usize| match marks[cell].parse::<usize>() {
                Ok(number) if title == "regions" => SHADES[1 + number % (SHADES.len() - 1)],
                _ => PLAIN,
            };
            frame.tiles(figure, shade);
            let has_peg = |cell: usize| title != "regions" && self.puzzle.start.holds(cell);
            frame.numbers(figure, has_peg, |cell| marks[cell].clone());
            figure.skip(INSET / 2.0);
        }
        self.argument().iter().for_each(|paragraph| figure.paragraph(paragraph));
        Ok(())
    }
}

impl fmt::Display for Shortest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(account) = Account::of(self) else { return self.answer.fmt(f) };
        let (puzzle, detail) = (self.puzzle(), Detail::of(f));
        header::write_with_goal(f, puzzle, detail)?;
        let remark = match (self.limit(), self.counting) {
            (Some(limit), _) => format!(" (bounds only: {limit})"),
            (None, Counting::Chains) => " (successive jumps of one peg are one move)".into(),
            (None, Counting::Single) => String::new(),
        };
        writeln!(f, "verdict  solvable\nshortest {}{remark}\n", account.length())?;

        let chains = self.chains();
        match chains.len() {
            0 => writeln!(f, "No move is needed.")?,
            count => writeln!(f, "{}:", counted(count, account.noun))?,
        }
        let name = |index: usize| {
            puzzle.chain_text(chains[index]) + if index + 1 < chains.len() { "," } else { "" }
        };
        solution::write_list(f, chains.len(), &name, detail)?;

        let Some(heading) = account.heading() else { return Ok(()) };
        writeln!(f, "\n{heading}:")?;
        if let Some((title, marks)) = account.marks() {
            let mark =
                |cell: usize| if marks[cell].is_empty() { ".".into() } else { marks[cell].clone() };
            let layers = [Layer::position("start", puzzle, &puzzle.start), Layer::new(title, mark)];
            table::write(f, puzzle, &layers, detail)?;
            writeln!(f)?;
        }
        let lines = account.argument().into_iter().map(|paragraph| wrap(&paragraph, 78).join("\n"));
        writeln!(f, "{}", lines.collect::<Vec<String>>().join("\n\n"))
    }
}

impl Shortest {
    /// The solution a move at a time, and the argument for the lower bound. If there is no
    /// solution, it is the picture of [`Answer::to_svg`](crate::Answer::to_svg).
    ///
    /// # Errors
    ///
    /// As for that.
    pub fn to_svg(&self) -> Result<String, Error> {
        let Some(account) = Account::of(self) else { return self.answer.to_svg() };
        let title = format!("The shortest solution has {}", account.length());
        header::svg(self.puzzle(), &title, |figure| account.draw(figure))
    }

    /// The claim and its proof, as [`Answer::to_tex`](crate::Answer::to_tex) writes them.
    ///
    /// # Errors
    ///
    /// As for that.
    pub fn to_tex(&self) -> Result<String, Error> {
        let Some(account) = Account::of(self) else { return self.answer.to_tex() };
        let chains = match self.counting {
            Counting::Chains => " Successive jumps of one peg are one move.",
            Counting::Single => "",
        };
        let claim = format!(
            "{} The shortest has {}.{chains}",
            paper::claim(self.puzzle(), self.verdict()),
            account.length()
        );
        paper::tex(self.puzzle(), &claim, true, |figure| account.draw(figure))
    }
}
