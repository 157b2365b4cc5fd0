//! Spells as the page lists them, and their cards: the library's, a duel's, and a practice page's.

use std::path::Path;
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use praxis_core::{Spell, load, tables};
use serde::{Deserialize, Serialize};

use super::folder::{Drafts, Folder};
use super::host::Job;
use super::link::{self, Choosing};
use super::preview::{self, DPI};
use super::print::stopped;
use super::refusal::Refusal;
use super::upload::Upload;
use super::writing::Text;

/// A practice page is for a phone, and must stay small.
const PRACTICE_DPI: f64 = 200.0;
const PRACTICE_SPELLS: usize = 200;

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Listed {
    pub name: String,
    pub figure: &'static str,
    pub fatigue: u16,
    pub rules: Vec<String>,
    pub text: String,
}

impl Listed {
    pub(super) fn of(spell: &Arc<Spell>) -> Listed {
        Listed {
            name: spell.name.clone(),
            figure: spell.figure.name(),
            fatigue: spell.fatigue,
            rules: tables::text(spell),
            text: spell.to_text(),
        }
    }
}

pub fn library() -> Vec<Listed> {
    load::library().spells.iter().map(Listed::of).collect()
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CardOf {
    pub drafts: Drafts,
    pub name: String,
    /// One spell, which need not be the set's.
    pub text: String,
}

/// A card in the set's style, as PNG in Base64. It has the art of the set's spell, if that plays the same.
pub fn card(folder: &Folder, request: &CardOf) -> Result<Text, Refusal> {
    const LEAD: &str = "The card cannot be shown.";
    let spell = load::spells_from_text(Path::new("card.spell"), &request.text)
        .value
        .and_then(|mut set| set.spells.pop());
    let mut spell = spell.ok_or_else(|| Refusal::cannot(LEAD))?;
    let files = folder.with(&request.drafts);
    let set = folder
        .load(LEAD, &files)
        .or_else(|_| preview::without_spells(folder, &request.drafts))?;
    let is_same = |own: &&Arc<Spell>| {
        own.fatigue == spell.fatigue && tables::mark(own) == tables::mark(&spell)
    };
    if let Some(own) = set.find(&request.name).filter(is_same) {
        spell = own.clone();
    }
    let png = folder
        .printer(LEAD)?
        .card_png(&files, &set, &spell, DPI)
        .map_err(stopped)?;
    Ok(Text {
        text: BASE64_STANDARD.encode(png),
    })
}

/// All that a practice page holds of a set.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Handout {
    pub title: String,
    pub files: Vec<Upload>,
    /// Each with its card, as PNG in Base64.
    pub spells: Vec<(Listed, String)>,
    /// Each heading, with its sentences.
    pub rules: Vec<(String, Vec<String>)>,
}

pub fn handout(folder: &Folder, request: &Choosing) -> Result<Handout, Refusal> {
    const LEAD: &str = "There can be no practice page yet.";
    let files = folder.with(&request.drafts);
    let (set, printer) = (
        request.chosen(folder.load(LEAD, &files)?),
        folder.printer(LEAD)?,
    );
    if !(1..=PRACTICE_SPELLS).contains(&set.spells.len()) {
        return Err(Refusal::cannot(format!(
            "A practice page takes from 1 to {PRACTICE_SPELLS} spells."
        )));
    }
    let pictured = |spell| {
        Ok((
            Listed::of(spell),
            BASE64_STANDARD.encode(
                printer
                    .card_png(&files, &set, spell, PRACTICE_DPI)
                    .map_err(stopped)?,
            ),
        ))
    };
    let references = printer
        .make(&files, &set, Job::References)
        .map_err(stopped)?
        .into_iter();
    Ok(Handout {
        title: set.title.clone(),
        files: link::playable(&set).into_iter().map(Upload::new).collect(),
        spells: set
            .spells
            .iter()
            .map(pictured)
            .collect::<Result<_, Refusal>>()?,
        rules: references
            .map(|(name, text)| {
                (
                    name,
                    String::from_utf8_lossy(&text)
                        .lines()
                        .map(str::to_owned)
                        .collect(),
                )
            })
            .collect(),
    })
}
