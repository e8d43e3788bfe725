//! A theorem about every length, in text.

use std::fmt;

use super::header::write_rules;
use crate::automata::Stop;
use crate::certificate::Ending;
use crate::decide::{Classification, Theorem};
use crate::puzzle::Question;
use crate::render::text::{wrap, write_hanging, write_lines};
use crate::render::words::{Detail, HINT, counted};

/// A brief account leaves out a longer formula.
const MAX_FORMULA: usize = 600;
const WIDTH: usize = 96;
const KEY_WIDTH: usize = 14;

impl fmt::Display for Classification {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let question = &self.question;
        writeln!(f, "family   {}", family(question))?;
        write_rules(f, &question.rules)?;
        writeln!(f, "goal     {}", goal(question))?;
        writeln!(f, "verdict  {}\n", if self.is_settled() { "settled" } else { "unknown" })?;
        let gap = format!("Not proved: {}.", self.not_proved().unwrap_or_default());
        let Ok(found) = &self.found else {
            paragraph(f, &gap)?;
            let has_one = matches!(self.found, Err((Stop::Family, _)));
            let advice = if has_one { "Try a simpler pattern." } else { "The game may have none." };
            return paragraph(f, &format!("{advice} check still decides single boards."));
        };
        paragraph(f, &format!("Theorem. {}", theorem(question, found)))?;
        writeln!(f)?;
        if found.is_settled && found.members.has_board() {
            write_figures(f, question, found)?;
            writeln!(f)?;
        }
        paragraph(f, &format!("Proof. {}", proof(question, found)))?;
        if !found.is_settled {
            writeln!(f)?;
            paragraph(f, &gap)?;
        }
        Ok(())
    }
}

fn boards(question: &Question) -> &'static str {
    if question.is_ring { "rings" } else { "bounded strips" }
}

/// A ring has no first cell of its own, so a pattern needs one named.
fn reading(question: &Question) -> &'static str {
    if question.is_ring { " from cell 0" } else { "" }
}

pub(crate) fn family(question: &Question) -> String {
    match &question.family {
        Some(family) => {
            format!("the {} that match {}{}", boards(question), family.text, reading(question))
        }
        None => format!("all {}", boards(question)),
    }
}

pub(crate) fn goal(question: &Question) -> String {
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

fn write_figures(f: &mut fmt::Formatter<'_>, question: &Question, found: &Theorem) -> fmt::Result {
    let series = match &found.generating_function {
        Some(formula) if Detail::of(f).fits(formula.len(), MAX_FORMULA) => formula.clone(),
        Some(_) => format!("a long quotient of polynomials; {HINT}"),
        None if found.limit.is_some() => "not worked out".into(),
        None => "too large to work out".into(),
    };
    let expression = found.expression.as_deref().unwrap_or_default().replace('|', " | ");
    for (key, text) in
        [("solvable", expression), ("counts", found.counts.join(", ")), ("series", series)]
    {
        // A quotient that needs several lines breaks at its stroke.
        let stroke = text.find(" / ").filter(|_| text.len() > WIDTH - KEY_WIDTH);
        let (above, below) = text.split_at(stroke.unwrap_or(0));
        let lines = [above, below].map(|part| wrap(part, WIDTH - KEY_WIDTH)).concat();
        write_hanging(f, &format!("  {key}"), KEY_WIDTH, &lines)?;
    }
    let cut = found
        .limit
        .map_or(String::new(), |limit| format!(" Counting stopped early, because {limit}."));
    let turns = if question.is_ring { " The turns of a ring count apart." } else { "" };
    paragraph(
        f,
        &format!(
            "The counts are of the solvable boards with n = 1, 2, 3, … cells, and the series has them at x^n.{turns}{cut}"
        ),
    )
}

fn proof(question: &Question, found: &Theorem) -> String {
    let (states, boards) = (counted(found.all_states, "state"), boards(question));
    let checked =
        format!("The verifier has checked, for all lengths, that an automaton of {states}");
    let within = match question.family {
        Some(_) => " The family's own automaton picks its members out of those.",
        None => "",
    };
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

fn paragraph(f: &mut fmt::Formatter<'_>, text: &str) -> fmt::Result {
    write_lines(f, &wrap(text, WIDTH))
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
