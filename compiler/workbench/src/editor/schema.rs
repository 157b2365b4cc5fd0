//! Reads the shipped JSON Schemas, so that completion offers what they describe.

use std::sync::LazyLock;

use serde_json::Value;

use crate::text::FileKind;

static DUEL: LazyLock<Value> =
    LazyLock::new(|| parse(include_str!("../../schemas/duel.schema.json")));
static SETTINGS: LazyLock<Value> =
    LazyLock::new(|| parse(include_str!("../../schemas/praxis.schema.json")));

fn parse(text: &str) -> Value {
    serde_json::from_str(text).expect("the shipped schemas are JSON")
}

/// A schema, and all that it stands for through references, alternatives and list items.
fn forms<'a>(root: &'a Value, schema: &'a Value) -> Vec<&'a Value> {
    let referred = schema["$ref"]
        .as_str()
        .and_then(|target| root.pointer(&target[1..]));
    let alternatives = schema["anyOf"].as_array().into_iter().flatten();
    let inner = referred
        .into_iter()
        .chain(alternatives)
        .chain(schema.get("items"));
    [schema]
        .into_iter()
        .chain(inner.flat_map(|inner| forms(root, inner)))
        .collect()
}

fn at(kind: FileKind, path: &[&str]) -> (&'static Value, Vec<&'static Value>) {
    let root: &Value = if kind == FileKind::Duel {
        &DUEL
    } else {
        &SETTINGS
    };
    let below = |found: Vec<&'static Value>, key: &&str| {
        let key = key.to_lowercase();
        let child = |form: &'static Value| {
            form["properties"]
                .get(&key)
                .or(form.get("additionalProperties"))
        };
        found
            .into_iter()
            .filter_map(child)
            .flat_map(|child| forms(root, child))
            .collect()
    };
    (root, path.iter().fold(vec![root], below))
}

/// What the key at the end of a path is for.
pub fn description(kind: FileKind, path: &[&str]) -> Option<&'static str> {
    at(kind, path)
        .1
        .iter()
        .find_map(|form| form["description"].as_str())
}

/// The least and the most that a number under a path may be.
pub fn bounds(kind: FileKind, path: &[&str]) -> Option<(f64, f64)> {
    let bounds = |form: &&Value| form["minimum"].as_f64().zip(form["maximum"].as_f64());
    at(kind, path).1.iter().find_map(bounds)
}

/// The keys or values that may stand under a path, each with what it is for.
pub fn offers(kind: FileKind, path: &[&str]) -> Vec<(String, &'static str)> {
    let mut offers = Vec::new();
    for form in at(kind, path).1 {
        let keys = form["properties"].as_object().into_iter();
        for key in keys.flat_map(|keys| keys.keys()) {
            let about = description(kind, &[path, &[key]].concat());
            offers.push((format!("{key}: "), about.unwrap_or_default()));
        }
        let values = [&form["enum"], &form["examples"]]
            .into_iter()
            .filter_map(Value::as_array)
            .flatten();
        for value in values.filter(|value| !value.is_null()) {
            let written = value
                .as_str()
                .map_or_else(|| value.to_string(), str::to_owned);
            offers.push((written, ""));
        }
    }
    offers
}
