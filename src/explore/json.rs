//! An exploration for a program.

use serde::Serialize;

use super::exploration::{Count, Exploration, Level, Listed};
use crate::finding::json::{Each, cells_of, rules_of, serialize_by_json};
use crate::finding::{Finding, row};

#[derive(Serialize)]
struct ExplorationJson<'a, Solution, List> {
    board: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    symmetries: Option<usize>,
    states: &'a Count,
    #[serde(skip_serializing_if = "Option::is_none")]
    reachable: Option<&'a Count>,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    winning: Option<&'a Count>,
    /// `null` if there are infinitely many.
    #[serde(skip_serializing_if = "Option::is_none")]
    solutions: Option<Option<&'a Count>>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    infinitely_many_solutions: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    shortest: Option<Option<usize>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    solution: Option<Solution>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<Vec<usize>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    levels: Option<&'a [Level]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    list: Option<List>,
    #[serde(skip_serializing_if = "Option::is_none")]
    list_rules: Option<Vec<Vec<usize>>>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum ListJson<Positions, Solutions> {
    Positions(Positions),
    Solutions(Solutions),
}

serialize_by_json!(Exploration);

impl Exploration {
    fn json(&self) -> impl Serialize {
        let (puzzle, is_endless) = (&self.puzzle, self.has_infinitely_many_solutions);
        let list = self.list.as_ref().map(|(_, listed)| match listed {
            Listed::Positions(positions) => ListJson::Positions(Each(|| positions.texts())),
            Listed::Solutions(all) => ListJson::Solutions(Each(move || {
                all.iter().map(move |moves| cells_of(puzzle, moves))
            })),
        });
        let typed = self.listed_solutions().filter(|_| !puzzle.rules().is_empty());
        ExplorationJson {
            board: puzzle.to_string(),
            symmetries: self.symmetries,
            states: &self.states,
            reachable: self.reachable(),
            moves: self.moves,
            winning: self.winning(),
            solutions: (is_endless || self.solutions().is_some()).then(|| self.solutions()),
            infinitely_many_solutions: is_endless,
            shortest: self.sought_goal().then(|| self.shortest().map(<[_]>::len)),
            solution: self.shortest().map(|moves| cells_of(puzzle, moves)),
            rules: self.shortest().and_then(|moves| rules_of(puzzle, moves)),
            levels: self.reachable().or(self.winning()).map(|_| self.levels()),
            list,
            list_rules: typed.map(|all| all.iter().filter_map(|m| rules_of(puzzle, m)).collect()),
        }
    }
}

impl Finding for Exploration {
    fn row(&self) -> String {
        let counts = [self.reachable(), self.winning(), self.solutions()];
        row(counts.map(|count| count.map_or("-".into(), Count::to_string)).join("\t"), &self.puzzle)
    }
}
