//! The automaton of a classification, as a picture.

use super::classification::{family, goal};
use crate::automata::line::Diagram;
use crate::decide::Classification;
use crate::error::Error;
use crate::render::drawing::MAX_STATES;
use crate::render::drawing::automaton;
use crate::render::figure::{Figure, Medium};
use crate::render::words::counted;

impl Classification {
    /// Draws the minimal automaton of the solvable members, as an SVG document.
    ///
    /// # Errors
    ///
    /// [`Error::Unsupported`] if no automaton was found, and [`Error::TooLarge`] beyond 48 states.
    pub fn to_svg(&self) -> Result<String, Error> {
        let Ok(found) = &self.found else {
            return Err(Error::Unsupported("no automaton was found, so none can be drawn".into()));
        };
        let (question, states) = (&self.question, found.members.states());
        if states > MAX_STATES {
            return Err(Error::TooLarge(format!(
                "the automaton has {states} states, and a picture may have {MAX_STATES}; a smaller \
                 family may have fewer"
            )));
        }
        let title = match self.is_settled() {
            true => "The automaton of the solvable boards",
            false => "An automaton that rejects only unsolvable boards of the family",
        };
        let mut figure = Figure::new(Medium::Screen);
        figure.heading(title);
        figure.paragraph(&format!(
            "The boards are {}, under {}. The goal is {}.",
            family(question),
            question.rules.in_words(),
            goal(question)
        ));
        automaton::draw(&mut figure, &Diagram::plain(&found.members, &question.rules.symbols));
        let dead = match found.members.live().contains(&false) {
            true => ", and a missing arrow leads to the dead state, from which nothing is accepted",
            false => "",
        };
        figure.paragraph(&format!(
            "It has {}, and reads a board from cell 0 on. A double ring accepts{dead}.",
            counted(states, "state")
        ));
        Ok(figure.to_svg(title))
    }
}
