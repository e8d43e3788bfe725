//! Graphs in the brackets of JSON or Python: a list of pairs, or a dictionary of neighbours.

use super::builder::{Builder, Listed};
use super::edges::are_titles;
use super::items::Item;
use super::text::Text;
use crate::notation::convention::Reading;
use crate::notation::fault::Fault;

pub(super) fn pairs<'a>(text: &Text<'a>) -> Option<Reading<'a, Listed>> {
    Some(match text.list.as_ref()? {
        Ok(list) => read(list, text.is_chosen).into(),
        Err(fault) => Reading::Broken(Fault::new(fault.at, fault.cause.clone())),
    })
}

fn read<'a>(list: &Item<'a>, is_chosen: bool) -> Result<Listed, Fault<'a>> {
    let mut graph = Builder::default();
    for key in list.list().iter().filter(|item| item.value.is_some()) {
        graph.declare(&key.name()?, key.at)?;
    }
    for item in list.list() {
        // networkx puts a dictionary of attributes after the two ends.
        let is_attributes = |last: &Item<'a>| last.at.starts_with('{');
        let (one, others) = match (&item.value, item.list()) {
            (Some(neighbours), _) if neighbours.members.is_some() => (item, neighbours.list()),
            (None, [one, _] | [one]) => (one, &item.list()[1..]),
            (None, [one, _, last]) if is_attributes(last) => (one, &item.list()[1..2]),
            _ => {
                return Err(Fault::new(
                    item.at,
                    "each member must be a pair of names, or a vertex with a list of its neighbours",
                ));
            }
        };
        if others.is_empty() {
            graph.declare(&one.name()?, one.at)?;
        }
        for other in others {
            let ends =
                (graph.vertex(&one.name()?, one.at)?, graph.vertex(&other.name()?, other.at)?);
            graph.join(ends.0, ends.1, other.at)?;
        }
    }
    if let Some(first) = list.list().first().filter(|_| !is_chosen) {
        let names: Vec<String> = first.list().iter().filter_map(|item| item.name().ok()).collect();
        if are_titles(&names) {
            return Err(Fault::new(
                first.at,
                "this pair looks like the titles of a table; remove it",
            ));
        }
        graph.require_no_joined_names("list")?;
        if first.value.is_some() {
            graph.require_plain_lists("list")?;
        }
    }
    graph.finish(list.at)
}
