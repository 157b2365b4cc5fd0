//! Changes one value of a YAML file, and leaves every other line and comment as it is.

use praxis_core::yaml::scalar;
use serde_yaml::{Mapping, Value};

/// The text with the value under some keys set, or with `Null` taken out. `None` if the file is
/// written in a way that cannot be changed safely.
pub fn with(text: &str, path: &[&str], value: &Value) -> Option<String> {
    let mut wanted = tree(text)?;
    put(&mut wanted, path, value);
    let mut lines: Vec<String> = text.lines().map(str::to_owned).collect();
    let (mut block, mut indent, mut node) = (0..lines.len(), 0, &wanted);
    for (depth, key) in path.iter().enumerate() {
        node = get(node, key).unwrap_or(&Value::Null);
        let first = block.clone().find(|&at| has_content(&lines[at]));
        indent = first.map_or(indent, |at| indent_of(&lines[at]));
        let starts = |line: &str| {
            line.split_once(':').is_some_and(|(own, _)| {
                own.trim()
                    .trim_matches(['"', '\''])
                    .eq_ignore_ascii_case(key)
            })
        };
        let Some(at) = block
            .clone()
            .find(|&at| indent_of(&lines[at]) == indent && starts(&lines[at]))
        else {
            let end = block
                .clone()
                .rfind(|&at| !lines[at].trim().is_empty())
                .map_or(block.start, |at| at + 1);
            let parents = path[depth..]
                .iter()
                .enumerate()
                .map(|(deeper, key)| format!("{}{key}:", " ".repeat(indent + 2 * deeper)));
            let mut new: Vec<String> = parents.filter(|_| !value.is_null()).collect();
            new.last_mut()
                .into_iter()
                .for_each(|last| *last += &format!(" {}", flow(value)));
            lines.splice(end..end, new);
            break;
        };
        // A list's dashes may stand in the column of its key.
        let is_inside =
            |line: &str| indent_of(line) > indent || line.trim_start().starts_with("- ");
        let next = (at + 1..block.end)
            .find(|&at| has_content(&lines[at]) && !is_inside(&lines[at]))
            .unwrap_or(block.end);
        let end = (at + 1..next)
            .rfind(|&at| has_content(&lines[at]))
            .unwrap_or(at)
            + 1;
        let (head, rest) = lines[at].split_once(':')?;
        if depth + 1 == path.len() || has_content(rest) {
            let comment = rest
                .match_indices(" #")
                .map(|(at, _)| at)
                .find(|&at| tree(&rest[..at]).is_some())
                .map_or("", |at| &rest[rest[..at].trim_end().len()..]);
            let line = (!node.is_null()).then(|| format!("{head}: {}{comment}", flow(node)));
            lines.splice(at..end, line);
            break;
        }
        (block, indent) = (at + 1..end, indent + 2);
    }
    let changed: String = lines.into_iter().map(|line| line + "\n").collect();
    (pruned(tree(&changed)?) == pruned(wanted)).then_some(changed)
}

pub fn tree(text: &str) -> Option<Value> {
    serde_yaml::from_str(text).ok()
}

/// The value of a key, in any letter case.
pub fn get<'a>(node: &'a Value, key: &str) -> Option<&'a Value> {
    let is_named = |own: &Value| {
        own.as_str()
            .is_some_and(|own| own.eq_ignore_ascii_case(key))
    };
    node.as_mapping()?
        .iter()
        .find(|(own, _)| is_named(own))
        .map(|(_, value)| value)
}

fn put(node: &mut Value, path: &[&str], value: &Value) {
    let Some((key, deeper)) = path.split_first() else {
        return *node = value.clone();
    };
    if !node.is_mapping() {
        *node = Value::Mapping(Mapping::new());
    }
    if let Value::Mapping(entries) = node {
        let own = entries
            .keys()
            .find(|own| {
                own.as_str()
                    .is_some_and(|own| own.eq_ignore_ascii_case(key))
            })
            .cloned();
        put(
            entries
                .entry(own.unwrap_or((*key).into()))
                .or_insert(Value::Null),
            deeper,
            value,
        );
    }
}

/// A key with no value says no more than one that is left out.
fn pruned(node: Value) -> Value {
    let Value::Mapping(entries) = node else {
        return node;
    };
    let entries: Mapping = entries
        .into_iter()
        .map(|(key, value)| (key, pruned(value)))
        .filter(|(_, value)| !value.is_null())
        .collect();
    if entries.is_empty() {
        Value::Null
    } else {
        Value::Mapping(entries)
    }
}

/// A value on one line.
pub fn flow(value: &Value) -> String {
    match value {
        Value::String(text) => scalar(text),
        Value::Sequence(items) => {
            format!("[{}]", Vec::from_iter(items.iter().map(flow)).join(", "))
        }
        Value::Mapping(entries) => {
            let entries = entries
                .iter()
                .filter(|(_, value)| !value.is_null())
                .map(|(key, value)| format!("{}: {}", flow(key), flow(value)));
            format!("{{ {} }}", Vec::from_iter(entries).join(", "))
        }
        Value::Null | Value::Bool(_) | Value::Number(_) | Value::Tagged(_) => {
            serde_yaml::to_string(value)
                .unwrap_or_default()
                .trim_end()
                .to_owned()
        }
    }
}

fn has_content(line: &str) -> bool {
    !matches!(line.trim_start().chars().next(), None | Some('#')) && line.trim_end() != "---"
}

fn indent_of(line: &str) -> usize {
    line.len() - line.trim_start().len()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn set(text: &str, path: &str, value: &str) -> String {
        with(
            text,
            &Vec::from_iter(path.split('.')),
            &tree(value).unwrap(),
        )
        .unwrap()
    }

    #[test]
    fn a_change_keeps_comments_and_other_lines() {
        let text = "# Ours\ntitle: A  # short\ncards:\n    # small\n    size: mini\n\nlints: { a: deny }\n";
        assert_eq!(
            set(text, "title", "'B #1'"),
            text.replace("A  #", "\"B #1\"  #")
        );
        assert_eq!(
            set(text, "cards.paper", "letter"),
            text.replace("mini\n", "mini\n    paper: letter\n")
        );
        assert_eq!(
            set(text, "cards.size", "~"),
            text.replace("    size: mini\n", "")
        );
        assert_eq!(
            set(text, "lints.b", "warn"),
            text.replace("deny", "deny, b: warn")
        );
        assert_eq!(set("", "a.b.c", "[x, y]"), "a:\n  b:\n    c: [x, y]\n");
        assert_eq!(set("a:\n- x\n- y\nb: 1\n", "a", "[z]"), "a: [z]\nb: 1\n");
    }

    #[test]
    fn a_file_that_a_change_would_spoil_is_left_alone() {
        assert_eq!(with("{ a: 1,\nb: 2 }", &["c"], &3.into()), None);
        assert_eq!(with("a: &x 1\nb: *x\n", &["a"], &3.into()), None);
    }
}
