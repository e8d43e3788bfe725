//! A problem as the page's address holds it: the options of the command line, with their values.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::encoding::printable;
use crate::{Error, Message, Problem, Puzzle, Setup};

#[derive(Deserialize, Serialize)]
pub(super) struct Address(Vec<(String, String)>);

impl Address {
    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.iter().find(|option| option.0 == name).map(|option| option.1.as_str())
    }

    pub fn remove(&mut self, names: &[&str]) {
        self.0.retain(|option| !names.contains(&option.0.as_str()));
    }

    pub fn set(&mut self, name: &str, value: String) {
        self.remove(&[name]);
        self.0.push((name.into(), value));
    }

    pub fn read(&self) -> Result<(Puzzle, Vec<Message>), Error> {
        self.problem(&|_| true)?.read()
    }

    /// The game alone, without a board or a goal.
    pub fn rules(&self) -> Result<Setup, Error> {
        self.problem(&|name| {
            let has_rules = self.get("rule").or(self.get("rules")).is_some();
            (name == "hole" && has_rules)
                || ["game", "jumps", "rule", "rules", "one-way", "one_way"].contains(&name)
        })?
        .setup()
    }

    fn problem(&self, is_wanted: &dyn Fn(&str) -> bool) -> Result<Problem, Error> {
        let mut options = Map::new();
        for (name, text) in self.0.iter().filter(|option| is_wanted(&option.0)) {
            let value = match (name.as_str(), options.get(name).and_then(Value::as_str)) {
                ("rule", Some(earlier)) => format!("{earlier}\n{text}").into(),
                ("vacate" | "remove", Some(earlier)) => format!("{earlier},{text}").into(),
                _ if options.contains_key(name) => {
                    return Err(Error::invalid(format!("{} is given twice", printable(name, 20))));
                }
                ("bounded" | "ring" | "one-way" | "one_way", _) => match text.as_str() {
                    "true" | "" => true.into(),
                    "false" => false.into(),
                    _ => return Err(Error::invalid(format!("{name} must be true or false"))),
                },
                ("numbering", _) => text.parse::<u8>().map_or(text.as_str().into(), Value::from),
                _ => text.as_str().into(),
            };
            options.insert(name.clone(), value);
        }
        Problem::new(options.into())
    }
}
