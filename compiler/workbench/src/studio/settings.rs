//! House rules and card settings as forms, over the text of `praxis.yaml`.

use std::path::Path;

use praxis_core::{CardSettings, LintLevel, Shop, explain, lints, load};
use serde::{Deserialize, Serialize};
use serde_yaml::Value;

use super::field::{Control, FormField, capital};
use super::folder::{Drafts, Folder};
use super::form;
use super::refusal::{Refusal, RefusalKind};
use super::writing::Check;
use crate::editor::schema;
use crate::text::{FileKind, yaml_edit};

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Words,
    /// Several, with commas between them.
    List,
    Number,
    One,
    Several,
    YesOrNo,
}

use Kind::*;

type Setting = (&'static str, &'static str, Kind);

/// The schema says what each is for, and what it may be.
const SECTIONS: [(&str, &[Setting]); 6] = [
    (
        "House rules",
        &[
            ("title", "Title", Words),
            ("house_rules.max_spells", "Spells a wizard casts", Number),
            ("house_rules.per_column", "Creatures in a column", Number),
            ("house_rules.min_fatigue", "Lowest cost", Number),
            ("house_rules.max_fatigue", "Highest cost", Number),
            ("house_rules.fatigue_per_pawn", "Fatigue for a pawn", Number),
            ("house_rules.required", "Every spell needs", Several),
        ],
    ),
    (
        "Bans",
        &[
            ("house_rules.banned.movement", "Moves", Several),
            ("house_rules.banned.abilities", "Abilities", Several),
            ("house_rules.banned.placements", "Placements", Several),
            (
                "house_rules.banned.conditions",
                "Victories and losses",
                Several,
            ),
            ("house_rules.banned.tags", "Tags", List),
        ],
    ),
    (
        "Figures on each side",
        &[
            ("house_rules.figures.pawn", "Pawns", Number),
            ("house_rules.figures.knight", "Knights", Number),
            ("house_rules.figures.bishop", "Bishops", Number),
            ("house_rules.figures.rook", "Rooks", Number),
            ("house_rules.figures.queen", "Queens", Number),
            ("house_rules.figures.king", "Kings", Number),
        ],
    ),
    (
        "Cards",
        &[
            ("cards.theme", "Theme", One),
            ("cards.size", "Size", One),
            ("cards.font", "Font", Words),
            ("cards.rules_on_back", "Rules on the back", YesOrNo),
            ("cards.praxis", "Praxis card", YesOrNo),
            ("cards.how_to_play", "How-to-play cards", YesOrNo),
            ("cards.code_duello", "Code Duello card", YesOrNo),
        ],
    ),
    (
        "Printing",
        &[
            ("cards.paper", "Paper", One),
            ("cards.backs", "Backs", One),
            ("cards.copies", "Packs", Number),
            ("cards.shop", "Print shop", One),
            ("cards.gap", "Gap", Words),
            ("cards.back_offset", "Move the backs", Words),
            ("cards.crop_marks", "Crop marks", YesOrNo),
            ("cards.cut_lines", "Cut lines", YesOrNo),
            ("cards.dpi", "Dots to an inch", Number),
        ],
    ),
    ("Warnings", &[]),
];

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Section {
    pub title: &'static str,
    pub fields: Vec<FormField>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Configuring {
    pub drafts: Drafts,
    pub key: String,
    pub values: Vec<String>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Configured {
    /// It need not exist yet.
    pub file: String,
    pub text: String,
}

/// The settings' file and its text.
fn file(folder: &Folder, drafts: &Drafts) -> Result<(String, String), Refusal> {
    let files = folder.with(drafts);
    match folder
        .names(&files)?
        .into_iter()
        .find(|name| load::is_settings(Path::new(name)))
    {
        Some(name) => Ok((name.clone(), folder.text(&files, &name)?)),
        None => Ok(("praxis.yaml".to_owned(), String::new())),
    }
}

fn by_hand(name: &str) -> Refusal {
    Refusal::cannot(format!(
        "{name} has a mistake, or is laid out in a way that the form cannot follow. Open it in the workshop."
    ))
}

fn field(&(key, label, kind): &Setting) -> FormField {
    let path: Vec<&str> = key.split('.').collect();
    let spelt = |word: String| {
        let label = match (kind, word.as_str()) {
            (One, _) => word.parse::<Shop>().map_or_else(
                |_| capital(&word.replace('-', " ")),
                |shop| shop.title().to_owned(),
            ),
            (_, "then") => "Turns a corner".to_owned(),
            (_, "explodes") => "Explodes".to_owned(),
            (_, "in columns") => "In some columns".to_owned(),
            (_, "on region") => "On some squares".to_owned(),
            _ => form::plainly(&word).map_or_else(|| capital(&word), str::to_owned),
        };
        (word, label)
    };
    let standard = serde_json::json!({ "cards": CardSettings::default() });
    let standard = match path.iter().fold(&standard, |node, key| &node[key]) {
        serde_json::Value::String(word) => format!("Standard: {}", spelt(word.clone()).1),
        serde_json::Value::Bool(is_on) => {
            format!("Standard: {}", if *is_on { "Yes" } else { "No" })
        }
        _ => "Standard".to_owned(),
    };
    let offers = schema::offers(FileKind::Settings, &path)
        .into_iter()
        .map(|(word, _)| spelt(word));
    let (least, most) = schema::bounds(FileKind::Settings, &path).unwrap_or_default();
    let new = |control| FormField::new(key, label, control);
    let mut field = match kind {
        Words | List => new(Control::Line),
        Number => new(Control::Number(least, most)),
        One => new(Control::One)
            .offering([("", standard)])
            .offering(offers),
        Several => new(Control::Several).offering(offers),
        YesOrNo => {
            new(Control::One).offering([("", standard.as_str()), ("true", "Yes"), ("false", "No")])
        }
    };
    field.hint = schema::description(FileKind::Settings, &path)
        .unwrap_or_default()
        .to_owned();
    field
}

fn lint_field(name: &str) -> FormField {
    let label = |level| match level {
        LintLevel::Allow => "Say nothing",
        LintLevel::Warn => "Warn",
        LintLevel::Deny => "Make it an error",
        LintLevel::Forbid => "An error that no spell can allow",
    };
    let field = FormField::new(
        &format!("lints.{name}"),
        &capital(&name.replace('-', " ")),
        Control::One,
    )
    .offering([("", "Standard: Warn")]);
    let hint = explain::page(name)
        .map_or("", |page| page.summary)
        .to_owned();
    FormField {
        hint,
        ..field.offering(LintLevel::ALL.map(|level| (level.name(), label(level))))
    }
}

pub fn show(folder: &Folder, request: &Check) -> Result<Vec<Section>, Refusal> {
    let (name, text) = file(folder, &request.drafts)?;
    let tree = yaml_edit::tree(&text).ok_or_else(|| by_hand(&name))?;
    let filled = |mut field: FormField| {
        let plain = |value: &Value| {
            value
                .as_str()
                .map_or_else(|| yaml_edit::flow(value), str::to_owned)
        };
        field.values = match field.key.split('.').try_fold(&tree, yaml_edit::get) {
            None | Some(Value::Null) => Vec::new(),
            Some(Value::Sequence(items)) if field.control == Control::Several => {
                items.iter().map(plain).collect()
            }
            Some(Value::Sequence(items)) => {
                vec![Vec::from_iter(items.iter().map(plain)).join(", ")]
            }
            Some(value) => vec![plain(value)],
        };
        // The text may say more than a list offers, such as a card's own size.
        let is_unlisted = |value: &&String| !field.options.is_empty() && !field.offers(value);
        let others: Vec<(String, String)> = field
            .values
            .iter()
            .filter(is_unlisted)
            .map(|value| (value.clone(), value.clone()))
            .collect();
        field.offering(others)
    };
    let section = |&(title, settings): &(&'static str, &[Setting])| {
        let fields: Vec<FormField> = if settings.is_empty() {
            lints::names().map(lint_field).collect()
        } else {
            settings.iter().map(field).collect()
        };
        Section {
            title,
            fields: fields.into_iter().map(filled).collect(),
        }
    };
    Ok(SECTIONS.iter().map(section).collect())
}

pub fn change(folder: &Folder, request: &Configuring) -> Result<Configured, Refusal> {
    let setting = SECTIONS
        .iter()
        .flat_map(|section| section.1)
        .find(|setting| setting.0 == request.key);
    let is_lint = request
        .key
        .strip_prefix("lints.")
        .is_some_and(lints::exists);
    let kind = setting.map(|setting| setting.2).or(is_lint.then_some(One));
    let kind =
        kind.ok_or_else(|| Refusal::new(RefusalKind::Malformed, "There is no such setting."))?;
    let parts = request
        .values
        .iter()
        .flat_map(|value| value.split(move |letter| letter == ',' && kind == List));
    let words: Vec<&str> = parts
        .map(str::trim)
        .filter(|word| !word.is_empty())
        .collect();
    let value = match (kind, &words[..]) {
        (_, []) => Value::Null,
        (List | Several, _) => words.into(),
        (Words | One, [word, ..]) => (*word).into(),
        (Number | YesOrNo, [word, ..]) => yaml_edit::tree(word)
            .filter(|value| value.is_number() || value.is_bool())
            .ok_or_else(|| Refusal::cannot("That is not a number."))?,
    };
    let (file, text) = file(folder, &request.drafts)?;
    let text = yaml_edit::with(&text, &Vec::from_iter(request.key.split('.')), &value)
        .ok_or_else(|| by_hand(&file))?;
    Ok(Configured { file, text })
}
