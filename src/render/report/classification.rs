//! A theorem about every length, and its automaton.

use super::header;
use crate::automata::Stop;
use crate::automata::line::Diagram;
use crate::certificate::Ending;
use crate::decide::{Classification, Theorem, Verdict};
use crate::error::Error;
use crate::puzzle::Question;
use crate::render::Report;
use crate::render::document::{Block, Chart, Document, Fact, Head};
use crate::render::drawing::MAX_STATES;
use crate::render::words::counted;

/// A brief account leaves out a longer formula.
const MAX_FORMULA: usize = 600;
/// A longer quotient breaks at its stroke.
const MAX_QUOTIENT: usize = 68;

impl Report for Classification {
    fn build(&self, document: &mut Document<'_>) {
        let question = &self.question;
        document.add(Block::Head(self.head()));
        let gap = format!("Not proved: {}.", self.not_proved().unwrap_or_default());
        let Ok(found) = &self.found else {
            let cause = "no automaton was found, so none can be drawn";
            document.chart(Chart::Refusal(Error::Unsupported(cause.into())));
            document.paragraph(&gap);
            let has_one = matches!(self.found, Err((Stop::Family, _)));
            let advice = if has_one { "Try a simpler pattern." } else { "The game may have none." };
            return document.paragraph(&format!("{advice} check still decides single boards."));
        };
        if document.is_figure() {
            add_automaton(document, question, found);
        }
        document.end_picture();
        document.paragraph(&format!("Theorem. {}", theorem(question, found)));
        document.gap();
        if found.is_settled && found.members.has_board() {
            add_figures(document, question, found);
            document.gap();
        }
        document.paragraph(&format!("Proof. {}", proof(question, found)));
        if !found.is_settled {
            document.gap();
            document.paragraph(&gap);
        }
    }
}

impl Classification {
    fn head(&self) -> Head<'_> {
        let title = match self.is_settled() {
            true => "The automaton of the solvable boards",
            false => "An automaton that rejects only unsolvable boards of the family",
        };
        let mut head = Head::new(title).title_suffices().fact("family", family(&self.question));
        head.facts.push(header::rules(&self.question.rules));
        let head = head.fact("goal", goal(&self.question));
        match self.is_settled() {
            true => head.fact("verdict", "settled"),
            false => head.verdict(Verdict::Unknown),
        }
    }
}

fn add_automaton(document: &mut Document<'_>, question: &Question, found: &Theorem) {
    let states = found.members.states();
    if states > MAX_STATES {
        return document.chart(Chart::Refusal(Error::too_large(format!(
            "the automaton has {states} states, and a picture may have {MAX_STATES}; a smaller \
             family may have fewer"
        ))));
    }
    document.gloss(&format!(
        "The boards are {}, under {}. The goal is {}.",
        family(question),
        question.rules.in_words(),
        goal(question)
    ));
    let diagram = Diagram::plain(&found.members, &question.rules.symbols);
    document.chart(Chart::Automaton(&diagram, None));
    let dead = match found.members.live().contains(&false) {
        true => ", and a missing arrow leads to the dead state, from which nothing is accepted",
        false => "",
    };
    document.gloss(&format!(
        "It has {}, and reads a board from cell 0 on. A double ring accepts{dead}.",
        counted(states, "state")
    ));
}

fn boards(question: &Question) -> &'static str {
    if question.is_ring { "rings" } else { "bounded strips" }
}

/// A ring has no first cell of its own, so a pattern needs one named.
fn reading(question: &Question) -> &'static str {
    if question.is_ring { " from cell 0" } else { "" }
}

fn family(question: &Question) -> String {
    match &question.family {
        Some(family) => {
            format!("the {} that match {}{}", boards(question), family.text, reading(question))
        }
        None => format!("all {}", boards(question)),
    }
}

fn goal(question: &Question) -> String {
    match &question.goal {
        Some(goal) => format!("a position that matches {}{}", goal.text, reading(question)),
        None => format!("one {} anywhere", question.rules.piece_noun()),
    }
}

fn theorem(question: &Question, found: &Theorem) -> String {
    let lengths = found.proved.lengths.as_ref().filter(|lengths| !lengths.is_empty());
    let Some(lengths) = lengths else {
        return match (found.rejects_some, question.goals().has_board()) {
            (false, _) => "The family has no board at all: nothing matches its pattern.",
            (true, false) => "No board is solvable: nothing matches the pattern of the goal.",
            (true, true) => "No board of the family is solvable.",
        }
        .into();
    };
    let has_all = lengths.from == 1 && lengths.period == 1;
    let automaton = format!("an automaton of {}", counted(found.members.states(), "state"));
    if !found.is_settled {
        let only =
            if has_all { String::new() } else { format!(" So one has n cells only if {lengths}.") };
        return match found.rejects_some {
            true => format!(
                "Every solvable board of the family is among those that {automaton} accepts.{only}"
            ),
            false => "None of use: the automaton rules out no board of the family.".into(),
        };
    }
    let which = match found.rejects_some {
        true => format!("The solvable boards of the family are those that {automaton} accepts."),
        false => "Every board of the family is solvable.".into(),
    };
    match has_all {
        true => format!("{which} There is one of every length."),
        false => format!("{which} There is one with n cells exactly when {lengths}."),
    }
}

fn add_figures(document: &mut Document<'_>, question: &Question, found: &Theorem) {
    let detail = document.detail;
    let series = match &found.generating_function {
        Some(formula) if detail.fits(formula.len(), MAX_FORMULA) => formula.clone(),
        Some(_) => format!("a long quotient of polynomials; {}", detail.hint()),
        None if found.limit.is_some() => "not worked out".into(),
        None => "too large to work out".into(),
    };
    let stroke = series.find(" / ").filter(|_| series.len() > MAX_QUOTIENT);
    let (above, below) = series.split_at(stroke.unwrap_or(series.len()));
    let expression = found.expression.as_deref().unwrap_or_default().replace('|', " | ");
    let fact = |key, text: &str| Fact::new(key, text.split_whitespace().map(Into::into).collect());
    document.add(Block::Facts(&[
        fact("solvable", &expression),
        fact("counts", &found.counts.join(", ")),
        fact("series", above),
        fact("", below),
    ]));
    let cut = found
        .limit
        .map_or(String::new(), |limit| format!(" Counting stopped early, because {limit}."));
    let turns = if question.is_ring { " The turns of a ring count apart." } else { "" };
    document.paragraph(
        &format!(
            "The counts are of the solvable boards with n = 1, 2, 3, … cells, and the series has them at x^n.{turns}{cut}"
        ),
    );
}

fn proof(question: &Question, found: &Theorem) -> String {
    let (states, boards) = (counted(found.all_states, "state"), boards(question));
    let (automaton, within) = match question.family {
        Some(_) => (
            format!("a second automaton, of {states} and for all {boards},"),
            " The automaton of the theorem is the smallest that accepts those of them that are in \
             the family.",
        ),
        None if found.all_states == found.members.states() => {
            (format!("an automaton of {states}"), "")
        }
        None => (
            format!("a second automaton, of {states},"),
            " The automaton of the theorem is the smallest that accepts the same boards.",
        ),
    };
    let checked = format!("The verifier has checked, for all lengths, that {automaton}");
    match &found.ending {
        Some(ending) => format!(
            "{checked} accepts exactly the goals and the boards with a move to one that it accepts. \
             Play ends, since {}. So by induction it accepts exactly the solvable {boards}.{within}",
            why_play_ends(question, ending)
        ),
        None => format!(
            "{checked} accepts every goal, and every board with a move to one that it accepts. So \
             by induction it accepts all the solvable {boards}.{within}"
        ),
    }
}

fn why_play_ends(question: &Question, ending: &Ending) -> String {
    let noun = question.rules.piece_noun();
    let pieces = question.rules.symbols[1..].iter().zip(&ending.weights);
    let weights: Vec<String> =
        pieces.map(|(symbol, weight)| format!("{symbol} weighs {weight}")).collect();
    let all_are = |weight: i32| ending.weights.iter().all(|&other| other == weight);
    let measure = match () {
        () if all_are(1) => format!("the number of {noun}s"),
        () if all_are(-1) => "the number of holes".into(),
        () => format!("the total weight ({})", weights.join(", ")),
    };
    let Some(order) = &ending.order else { return format!("every move lowers {measure}") };
    let ranks: Vec<String> = order.symbols.chars().map(String::from).collect();
    let side = if order.from_right { "right" } else { "left" };
    let keeps =
        if all_are(0) { String::new() } else { format!("lowers {measure}, or keeps that and ") };
    format!(
        "every move {keeps}makes the board earlier in dictionary order, read from the {side} with {}",
        ranks.join(" < ")
    )
}
