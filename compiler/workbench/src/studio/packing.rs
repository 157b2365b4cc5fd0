//! Starter packs.

use praxis_playtest::pack::{self, Pack, Request};
use serde::{Deserialize, Serialize};

use super::archive;
use super::catalog::Listed;
use super::folder::{Drafts, Folder};
use super::host::Job;
use super::print::stopped;
use super::refusal::Refusal;
use super::upload::Upload;

const MOST_PACKS: u8 = 20;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Packing {
    pub drafts: Drafts,
    pub source: PackSource,
    pub seed: u32,
    pub budget: Option<u16>,
    pub count: u8,
    pub abilities: bool,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum PackSource {
    /// With the library for any figure that it lacks.
    Set,
    Library,
    Invented,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Packed {
    pub spells: Vec<Listed>,
    pub fatigue: u32,
    /// In pawns.
    pub value: f64,
    pub zip: Upload,
}

pub fn packs(folder: &Folder, request: &Packing) -> Result<Vec<Packed>, Refusal> {
    let files = folder.with(&request.drafts);
    let mut set = match request.source {
        PackSource::Library => praxis_core::load::library(),
        PackSource::Set | PackSource::Invented => {
            folder.load("There can be no pack yet.", &files)?
        }
    };
    set.hold_art(&files)
        .map_err(|error| Refusal::cannot(format!("The set's art cannot be read: {error}.")))?;
    let wanted = Request {
        seed: request.seed.into(),
        budget: request
            .budget
            .map_or(Request::usual_budget(&set.house), u32::from),
        count: request.count.clamp(1, MOST_PACKS).into(),
        invent: request.source == PackSource::Invented,
        fill: request.source == PackSource::Set,
        abilities: request.abilities,
        ..Request::default()
    };
    let packs = pack::generate(&set, &wanted).map_err(|why| {
        Refusal::cannot(format!(
            "There is no such pack: {}.",
            why.to_string().trim_end_matches('.')
        ))
    })?;
    let packed = |(mut pack, number): (Pack, u8)| {
        if let Some(printer) = folder.host.printer() {
            printer
                .make(&files, &set, Job::Design(&mut pack))
                .map_err(stopped)?;
        }
        Ok(Packed {
            spells: pack
                .spells
                .iter()
                .map(|(spell, _)| Listed::of(spell))
                .collect(),
            fatigue: pack
                .spells
                .iter()
                .map(|(spell, _)| u32::from(spell.fatigue))
                .sum(),
            value: pack.spells.iter().map(|(_, value)| value).sum(),
            zip: Upload::new((format!("pack-{number}.zip"), archive::zip(&pack.files)?)),
        })
    };
    packs.into_iter().zip(1..).map(packed).collect()
}
