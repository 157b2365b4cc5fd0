//! A spell or a small set, as text for the end of an address.

use std::io::{Read, Write};
use std::sync::Arc;

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use flate2::Compression;
use flate2::read::DeflateDecoder;
use flate2::write::DeflateEncoder;
use praxis_core::{MeasuredValues, SpellSet, yaml};
use serde::Deserialize;

use super::folder::{Drafts, Folder};
use super::host::File;
use super::refusal::Refusal;
use super::upload::Upload;
use super::writing::Text;

/// What a link of this version starts with.
const VERSION: &str = "1.";
/// The most characters in a link, which chat programs still pass on, and bytes once it is unpacked.
const LONGEST: usize = 16_000;
const MOST_BYTES: u64 = 256 << 10;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Choosing {
    pub drafts: Drafts,
    /// The names of some spells, or none for all.
    pub only: Vec<String>,
}

impl Choosing {
    pub(super) fn chosen(&self, mut set: SpellSet) -> SpellSet {
        set.spells
            .retain(|spell| self.only.is_empty() || self.only.contains(&spell.name));
        set
    }
}

/// The spells, without their art, and the house rules.
fn texts(set: &SpellSet) -> [String; 2] {
    let plain = |spell: &Arc<praxis_core::Spell>| {
        let mut spell = (**spell).clone();
        spell.art = None;
        spell.to_text()
    };
    let mut house = set.house.clone();
    house
        .required
        .retain(|&field| field != praxis_core::Field::Art);
    let spells: Vec<String> = set.spells.iter().map(plain).collect();
    [
        spells.join("\n"),
        format!("title: {}\n{}", yaml::scalar(&set.title), house.to_yaml()),
    ]
}

fn named([spells, settings]: [String; 2]) -> Vec<File> {
    vec![
        ("spells.spell".to_owned(), spells.into_bytes()),
        ("praxis.yaml".to_owned(), settings.into_bytes()),
    ]
}

/// All that playing a set needs, as files.
pub fn playable(set: &SpellSet) -> Vec<File> {
    let (mut files, mut values) = (named(texts(set)), MeasuredValues::default());
    for spell in &set.spells {
        spell
            .measured
            .inspect(|&measured| values.insert(spell, measured));
    }
    files.push((
        MeasuredValues::FILE.to_owned(),
        values.to_json().into_bytes(),
    ));
    files
}

pub fn link(folder: &Folder, request: &Choosing) -> Result<Text, Refusal> {
    let set =
        request.chosen(folder.load("There can be no link yet.", &folder.with(&request.drafts))?);
    let (json, mut packed) = (
        serde_json::json!(texts(&set)).to_string(),
        DeflateEncoder::new(Vec::new(), Compression::best()),
    );
    let packed = packed
        .write_all(json.as_bytes())
        .and_then(|()| packed.finish());
    let text = format!(
        "{VERSION}{}",
        BASE64_URL_SAFE_NO_PAD.encode(packed.unwrap_or_default())
    );
    if text.len() > LONGEST || json.len() as u64 > MOST_BYTES {
        return Err(Refusal::cannot(
            "That is too much for a link. Choose fewer spells, or send the set as a zip.",
        ));
    }
    Ok(Text { text })
}

pub fn follow(link: &str) -> Result<Vec<Upload>, Refusal> {
    if link.len() > LONGEST {
        return Err(Refusal::cannot(
            "This link is longer than any that Praxis makes.",
        ));
    }
    let damaged = || Refusal::cannot("This link is damaged or cut short. Ask for it again.");
    let Some(packed) = link.strip_prefix(VERSION) else {
        let is_versioned = link
            .split_once('.')
            .is_some_and(|(version, _)| version.parse::<u32>().is_ok());
        return Err(if is_versioned {
            Refusal::cannot("This link is from a later Praxis than this one.")
        } else {
            damaged()
        });
    };
    let packed = BASE64_URL_SAFE_NO_PAD
        .decode(packed)
        .map_err(|_| damaged())?;
    let texts = serde_json::from_reader(DeflateDecoder::new(&packed[..]).take(MOST_BYTES))
        .map_err(|_| damaged())?;
    Ok(named(texts).into_iter().map(Upload::new).collect())
}
