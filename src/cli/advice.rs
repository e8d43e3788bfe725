//! The library's advice, in terms of options.

use pegproof::{Message, Setting, TextStyle};

/// A setting as an option, with its value as a shell takes it.
fn option(setting: Setting, value: Option<&str>) -> String {
    let is_bare = |value: &str| value.chars().all(|c| c.is_alphanumeric() || "-_.".contains(c));
    match value {
        None => format!("--{}", setting.key()),
        Some(value) if is_bare(value) => format!("--{} {value}", setting.key()),
        Some(value) => format!("--{} '{value}'", setting.key()),
    }
}

pub fn with_options(message: &Message) -> String {
    message.naming(option)
}

/// Brief text that advises options.
pub fn style() -> TextStyle {
    TextStyle::new().naming(option)
}
