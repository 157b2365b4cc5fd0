//! The spell that a designer starts from.

use std::collections::HashSet;

use praxis_core::{load, names, value};
use praxis_grammar::quote;
use serde::{Deserialize, Serialize};

use super::folder::{Drafts, Folder};
use super::refusal::Refusal;
use crate::text::{Edit, Position, Positions, Range, checked, outline};

/// Figures and lines, plainest first. They differ enough that a set seldom has a twin of each.
const STARTS: [(&str, &str); 10] = [
    ("knight", "leaper (1,2)"),
    (
        "bishop",
        "rider up to 2 diagonal\n    rider up to 1 orthogonal",
    ),
    ("rook", "rider up to 2 orthogonal"),
    ("king", "rider up to 1"),
    ("queen", "rider up to 2"),
    ("knight", "leaper (1,2)\n    leaper (0,1)"),
    ("bishop", "leaper (2,2)\n    rider up to 1 orthogonal"),
    ("rook", "leaper (0,3)\n    rider up to 1 diagonal"),
    ("king", "leaper (0,2)\n    rider up to 1"),
    ("queen", "rider up to 3"),
];

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NewSpell {
    pub drafts: Drafts,
    /// It need not exist yet.
    pub file: String,
    /// The spell to copy, if any.
    #[serde(default)]
    #[cfg_attr(test, ts(optional))]
    pub model: Option<Model>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Model {
    /// By its name.
    Library(String),
    /// The one at this place in the same file.
    Own(Position),
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Started {
    pub edit: Edit,
    /// The new spell's name, once the edit is made.
    pub name: Range,
}

/// A model's name, and all its text after that.
fn copy(model: &Model, own: &str) -> Result<(String, String), Refusal> {
    let found = match model {
        Model::Own(at) => {
            outline::at(own, Positions::new(own).offset(*at)).map(|spell| (spell, own.to_owned()))
        }
        Model::Library(name) => load::library().find(name).and_then(|spell| {
            // Its picture is not in this set's folder.
            let mut spell = (**spell).clone();
            spell.art = None;
            Some((outline::at(&spell.to_text(), 0)?, spell.to_text()))
        }),
    };
    let (spell, text) = found
        .filter(|(spell, _)| spell.syntax.name.is_some())
        .ok_or_else(|| Refusal::cannot("There is no such spell to copy."))?;
    Ok((
        spell.name,
        text[spell.syntax.name_span.end..spell.syntax.span.end].to_owned(),
    ))
}

/// Adds a copy of the model, or else the start with the fewest findings in this set, at the price that the set's rules suggest.
pub fn start(folder: &Folder, request: &NewSpell) -> Result<Started, Refusal> {
    let (files, path) = (folder.with(&request.drafts), folder.path(&request.file)?);
    let (mut old, mut taken) = (String::new(), HashSet::new());
    for file in folder.names(&files)? {
        let text = folder.text(&files, &file);
        taken.extend(
            text.iter()
                .flat_map(|text| outline::of(text))
                .map(|spell| names::key(&spell.name)),
        );
        if file == request.file {
            old = text?;
        }
    }
    let model = request
        .model
        .as_ref()
        .map(|model| copy(model, &old))
        .transpose()?;
    let stem = model.as_ref().map_or("New Creature", |(name, _)| name);
    let mut free = [stem.to_owned()]
        .into_iter()
        .chain((2..).map(|number| format!("{stem} {number}")));
    let name = free
        .find(|name| !taken.contains(&names::key(name)))
        .unwrap_or_default();
    let name = quote(&name);
    let name = &name[1..name.len() - 1];
    let kept = old.trim_end();
    let opening = format!(
        "{kept}{}spell \"",
        if kept.is_empty() { "" } else { "\n\n" }
    );

    let before = checked(&files, &folder.set());
    let known = if taken.is_empty() {
        0
    } else {
        before.diagnostics.len()
    };
    let house = before
        .value
        .map(|project| project.set().house.clone())
        .unwrap_or_default();
    let mut best = (usize::MAX, String::new());
    if let Some((_, body)) = &model {
        best.1 = format!("{opening}{name}\"{body}\n");
    }
    for (figure, lines) in STARTS.into_iter().filter(|_| model.is_none()) {
        let rest = |fatigue| {
            format!("{name}\" {{\n    figure {figure}\n    fatigue {fatigue}\n\n    {lines}\n}}\n")
        };
        let unpriced = load::spells_from_text("new.spell", &format!("spell \"{}", rest(1))).value;
        let price = unpriced
            .and_then(|set| Some(value::estimate(set.spells.first()?, &house).suggested_fatigue));
        let text = opening.clone() + &rest(price.unwrap_or(1));
        let mut files = folder.with(&request.drafts);
        files.lay(&path, &text);
        let findings = checked(&files, &folder.set()).diagnostics.len();
        if findings < best.0 {
            best = (findings, text);
        }
        if findings <= known {
            break;
        }
    }
    let (_, text) = best;
    Ok(Started {
        edit: Positions::new(&old).edit(&(kept.len()..old.len()), &text[kept.len()..]),
        name: Positions::new(&text).range(&(opening.len()..opening.len() + name.len())),
    })
}
