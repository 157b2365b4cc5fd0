//! The spell at the cursor: its card and its price.

use std::path::Path;
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use praxis_core::{Diagnostic, Project, Spell, SpellSet, load, tables, value};
use praxis_grammar::{Clause, Topic};
use serde::Serialize;

use super::folder::{Cursor, Drafts, Folder};
use super::refusal::Refusal;
use crate::text::outline::Outlined;
use crate::text::{Edit, FileKind, Overlay, Positions, Range, with_help};

/// Sharp on a screen of double density. A browser takes longer to read a card as SVG than Typst
/// takes to draw it.
pub const DPI: f64 = 220.0;

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Price {
    /// In pawns.
    pub value: f64,
    /// The least and the most that it is likely to be worth.
    pub range: (f64, f64),
    /// Whether it is from self-play, and not from the quick model.
    pub measured: bool,
    /// Whether the spell is too unusual for the quick model.
    pub unusual: bool,
    pub suggested: u16,
    pub reasons: Vec<String>,
    /// The value leaves out a table rule, so it is no verdict on the cost.
    pub leaves_out_a_rule: bool,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Preview {
    pub name: String,
    pub fatigue: u16,
    pub fatigue_clause: Range,
    /// Changes the spell's Fatigue to the suggested one, unless self-play confirms its own or it has a table rule.
    pub reprice: Option<Edit>,
    pub rules: Vec<String>,
    /// In Base64.
    pub png: Option<String>,
    /// What the typesetter has to say of this card.
    pub notes: Vec<String>,
    pub price: Price,
}

/// The folder with every spell file emptied.
fn emptied<'a>(folder: &'a Folder, drafts: &'a Drafts) -> Result<Overlay<'a>, Refusal> {
    let mut files = folder.with(drafts);
    for name in folder.names(&files)? {
        if FileKind::of(Path::new(&name)) == Some(FileKind::Spells) {
            files.lay(&folder.path(&name)?, "");
        }
    }
    Ok(files)
}

/// The set's title and settings, whatever mistakes its spells have.
pub fn without_spells(folder: &Folder, drafts: &Drafts) -> Result<SpellSet, Refusal> {
    folder.load(
        "The set's settings have an error.",
        &emptied(folder, drafts)?,
    )
}

/// Loads the set as if it had one spell, so that a mistake in another does not hide its card.
fn alone(
    folder: &Folder,
    cursor: &Cursor,
    text: &str,
    spell: &Outlined,
) -> Result<(Project, Arc<Spell>), Refusal> {
    let waiting = |what: &str| {
        Refusal::cannot(format!(
            "{what} has an error. The card returns when it is mended."
        ))
    };
    let path = folder.path(&cursor.file)?;
    let mut files = emptied(folder, &cursor.drafts)?;
    files.lay(&path, &text[spell.span()]);
    // A neighbor that cannot be read at all costs only the set's title.
    let checked = load::project(&files, &folder.set()).or_else(|_| load::project(&files, &path));
    let checked = checked.map_err(|_| waiting(&spell.name))?;
    let in_settings = |found: &Diagnostic| {
        found.is_error()
            && found
                .place
                .iter()
                .any(|at| load::is_settings(&at.source.path))
    };
    if checked.diagnostics.iter().any(in_settings) {
        return Err(waiting("praxis.yaml"));
    }
    let project = checked.value.ok_or_else(|| waiting(&spell.name))?;
    let first = project.set().spells.first().cloned();
    Ok((project, first.ok_or_else(|| waiting(&spell.name))?))
}

pub fn spell(folder: &Folder, cursor: &Cursor) -> Result<Preview, Refusal> {
    let (text, written) = folder.spell_at(cursor)?;
    let (project, spell) = alone(folder, cursor, &text, &written)?;
    let files = folder.with(&cursor.drafts);
    let printer = folder.host.printer();
    let (png, notes) = match printer.map(|it| it.card_png(&files, project.set(), &spell, DPI)) {
        Some(Ok(png)) => (Some(BASE64_STANDARD.encode(png)), Vec::new()),
        Some(Err(faults)) => (
            None,
            faults.iter().map(|found| with_help(found, " ")).collect(),
        ),
        None => (None, Vec::new()),
    };
    let price = value::estimate(&spell, &project.set().house);
    let mut clauses = written.syntax.clauses.iter();
    let fatigue = clauses.find(|(clause, _)| clause.topic() == Topic::Fatigue);
    let fatigue = fatigue.map_or(0..0, |(_, span)| span.clone());
    let reprice = Positions::new(&text).edit(
        &fatigue,
        Clause::Fatigue(price.suggested_fatigue).to_string(),
    );
    let is_confirmed =
        spell.measured.is_some() && price.allows(spell.fatigue, &project.set().house);
    let is_mispriced =
        price.suggested_fatigue != spell.fatigue && !price.leaves_out_a_rule && !is_confirmed;
    Ok(Preview {
        name: spell.name.clone(),
        fatigue: spell.fatigue,
        fatigue_clause: reprice.range,
        reprice: is_mispriced.then_some(reprice),
        rules: tables::text(&spell),
        png,
        notes,
        price: Price {
            value: price.value,
            range: price.range,
            measured: spell.measured.is_some(),
            unusual: price.is_unusual,
            suggested: price.suggested_fatigue,
            reasons: price.reasons,
            leaves_out_a_rule: price.leaves_out_a_rule,
        },
    })
}
