//! The moves in the text that pegproof itself prints: a list under a heading such as `4 jumps:`,
//! or a table with the position after each.

const NOUNS: [&str; 6] = ["jump", "jumps", "move", "moves", "domino", "dominoes"];

/// The lines with all but their moves struck out. `None` if the text is no such report.
pub(super) fn moves_in<'t>(lines: &[&'t str]) -> Result<Option<Vec<&'t str>>, String> {
    let first = lines.iter().position(|line| !line.trim().is_empty()).unwrap_or(0);
    let has_header = lines.get(first).is_some_and(|line| line.starts_with("board    "));
    let heading = lines.iter().position(|line| is_heading(line));
    let Some(heading) = heading.filter(|&heading| has_header || heading == first) else {
        return match has_header {
            true if lines.contains(&"No move is needed.") => Ok(Some(Vec::new())),
            true => Err("this report lists no moves".into()),
            false => Ok(None),
        };
    };
    let title = |line: &'t str| line.split_whitespace().next().unwrap_or_default();
    let mut kept = vec![""; heading + 1];
    let mut rows = lines[heading + 1..].iter().copied().peekable();
    let mut is_table = false;
    for known in ["cell", "start"] {
        if rows.next_if(|&row| title(row) == known).is_some() {
            kept.push("");
            is_table = true;
        }
    }
    // Under a heading of the user's own, an empty line ends nothing.
    for row in rows.take_while(|row| !(has_header || is_table) || !row.trim().is_empty()) {
        kept.push(match row.split_whitespace().collect::<Vec<_>>()[..] {
            ["…", "and", ..] => {
                return Err("this report shows only some of its moves; its JSON has all".into());
            }
            _ if !is_table => row,
            ["(the", "first", "column", ..] => "",
            ["red" | "blue", "step" | "jump", name, ..] => name,
            _ => title(row),
        });
    }
    Ok(Some(kept))
}

fn is_heading(line: &str) -> bool {
    let Some((count, rest)) = line.trim().split_once(' ') else { return false };
    let noun = rest.split([' ', ',', ':']).next().unwrap_or_default();
    count.parse::<usize>().is_ok() && NOUNS.contains(&noun) && rest.ends_with(':')
}
