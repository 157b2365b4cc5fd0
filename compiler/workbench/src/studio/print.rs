//! The print dialog. It prints the text as the page has it, saved or not.

use std::path::Path;
use std::str::FromStr;

use praxis_core::{
    CardSettings, Diagnostic, Files, Shop, SpellSet, check, diff, load, movegen, tables,
};
use serde::Deserialize;

use super::archive;
use super::folder::{Drafts, Folder};
use super::host::{File, Job};
use super::refusal::{Refusal, loaded};
use super::reviewing::{self, Verdicts};
use super::upload::Upload;
use crate::text::Overlay;

const LEAD: &str = "This cannot be printed yet.";

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Printing {
    pub drafts: Drafts,
    pub what: Printout,
    #[serde(default)]
    #[cfg_attr(test, ts(optional))]
    pub options: Option<PrintOptions>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Printout {
    Cards,
    Spellbook,
    /// As a page.
    Tables,
    /// The tables in every format, as a zip.
    Data,
    Crate,
    Booklet,
    Formulas,
    Pictures,
    Shop,
    /// What has changed since an earlier copy of the set, or with no files since it was saved.
    Errata {
        earlier: Vec<Upload>,
        date: String,
    },
    Review {
        verdicts: Verdicts,
        as_pdf: bool,
    },
}

/// Each is as the command line takes it. One that is empty leaves the set's own setting.
#[derive(Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default)]
pub struct PrintOptions {
    pub paper: String,
    pub size: String,
    pub theme: String,
    pub backs: String,
    pub shop: String,
    pub copies: String,
    /// The names of some spells, or none for all.
    pub only: Vec<String>,
}

pub struct Download {
    pub name: &'static str,
    pub media_type: &'static str,
    pub bytes: Vec<u8>,
}

impl Download {
    pub(super) fn new(name: &'static str, bytes: impl Into<Vec<u8>>) -> Download {
        let media_type = match name.rsplit('.').next() {
            Some("pdf") => "application/pdf",
            Some("html") => "text/html; charset=utf-8",
            _ => "application/zip",
        };
        Download {
            name,
            media_type,
            bytes: bytes.into(),
        }
    }

    fn zip(name: &'static str, files: &[File]) -> Result<Download, Refusal> {
        Ok(Download::new(name, archive::zip(files)?))
    }
}

impl PrintOptions {
    fn apply(&self, set: &mut SpellSet) -> Result<(), String> {
        fn choose<T: FromStr<Err = String>>(word: &str, setting: &mut T) -> Result<(), String> {
            if !word.is_empty() {
                *setting = word.parse()?;
            }
            Ok(())
        }
        let cards = &mut set.cards;
        if !self.shop.is_empty() {
            (cards.shop, cards.dpi, cards.bleed, cards.bleed_width) =
                (Some(self.shop.parse()?), Shop::DPI, true, None);
        }
        choose(&self.paper, &mut cards.paper)?;
        choose(&self.size, &mut cards.size)?;
        choose(&self.theme, &mut cards.theme)?;
        choose(&self.backs, &mut cards.backs)?;
        if !self.copies.is_empty() {
            let (allowed, copies) = (CardSettings::COPIES, self.copies.parse::<u16>().ok());
            let copies = copies.filter(|&copies| allowed.contains(&copies.into()));
            cards.copies = copies.ok_or_else(|| {
                format!(
                    "the packs must be from {} to {}",
                    allowed.start(),
                    allowed.end()
                )
            })?;
        }
        if !self.only.is_empty() {
            set.spells.retain(|spell| self.only.contains(&spell.name));
            (cards.praxis, cards.how_to_play, cards.code_duello) = (false, false, false);
        }
        Ok(())
    }
}

impl Printing {
    /// Whatever stops `praxis build` stops this too, such as a lint that the house denies.
    fn set(&self, folder: &Folder, files: &Overlay) -> Result<SpellSet, Refusal> {
        let mut set = loaded(LEAD, check::project(files, &folder.set()))?
            .set()
            .clone();
        let applied = self
            .options
            .as_ref()
            .map(|options| options.apply(&mut set))
            .transpose();
        applied.map_err(|why| Refusal::cannot(format!("This cannot be printed: {why}.")))?;
        Ok(set)
    }
}

pub(super) fn stopped(found: Vec<Diagnostic>) -> Refusal {
    Refusal::for_errors(LEAD, &found)
}

/// The first sheet of cards and its back, as PNG.
pub fn proofs(folder: &Folder, request: &Printing) -> Result<Vec<Upload>, Refusal> {
    let files = folder.with(&request.drafts);
    let proofs = folder
        .printer(LEAD)?
        .make(&files, &request.set(folder, &files)?, Job::Proofs);
    Ok(proofs
        .map_err(stopped)?
        .into_iter()
        .map(Upload::new)
        .collect())
}

pub fn print(folder: &Folder, request: &Printing) -> Result<Download, Refusal> {
    let files = folder.with(&request.drafts);
    let (set, printer) = (|| request.set(folder, &files), || folder.printer(LEAD));
    let make = |job| printer()?.make(&files, &set()?, job).map_err(stopped);
    let text = |(name, text): (String, String)| (name, text.into_bytes());
    match &request.what {
        Printout::Cards => Ok(Download::new("cards.pdf", {
            let set = set()?;
            printer()?.cards_pdf(&files, &set).map_err(stopped)?
        })),
        Printout::Spellbook => Ok(Download::new("spellbook.pdf", {
            let set = set()?;
            printer()?.spellbook_pdf(&files, &set).map_err(stopped)?
        })),
        Printout::Tables => Ok(Download::new("rules.html", tables::html(&set()?))),
        Printout::Data => {
            let set = set()?;
            let texts = [
                ("md", tables::markdown(&set)),
                ("html", tables::html(&set)),
                ("json", tables::json(&set)),
            ];
            let texts = texts.map(|(ending, table)| text((format!("rules.{ending}"), table)));
            Download::zip(
                "tables.zip",
                &[&texts[..], &[("rules.csv".to_owned(), tables::csv(&set))]].concat(),
            )
        }
        Printout::Crate => Download::zip(
            "movegen.zip",
            &Vec::from_iter(movegen::for_set(&set()?).into_iter().map(text)),
        ),
        Printout::Booklet => Ok(Download::new("booklet.pdf", only(make(Job::Booklet)?))),
        Printout::Formulas => Download::zip("formulas.zip", &make(Job::Formulas)?),
        Printout::Pictures => Download::zip("pictures.zip", &make(Job::Pictures)?),
        Printout::Shop => match make(Job::Shop)? {
            made if made.iter().all(|file| file.0.ends_with(".pdf")) => {
                Ok(Download::new("cards-shop.pdf", only(made)))
            }
            made => Download::zip("shop.zip", &made),
        },
        Printout::Errata { earlier, date } => errata(folder, request, earlier, date),
        Printout::Review { verdicts, as_pdf } => {
            reviewing::page(folder, &request.drafts, verdicts, *as_pdf)
        }
    }
}

pub(super) fn only(mut files: Vec<File>) -> Vec<u8> {
    files.pop().unwrap_or_default().1
}

fn errata(
    folder: &Folder,
    request: &Printing,
    earlier: &[Upload],
    date: &str,
) -> Result<Download, Refusal> {
    let (files, saved) = (folder.with(&request.drafts), folder.stored());
    let given = (!earlier.is_empty())
        .then(|| archive::unpack(earlier))
        .transpose()?;
    let given = given.map(|given| archive::in_folder(&folder.root, given));
    let old_files: &(dyn Files + Sync) = match &given {
        Some(given) => given,
        None => &saved,
    };
    let path: &Path = if given.is_some() {
        &folder.root
    } else {
        &folder.set()
    };
    let mut old = loaded(
        "The earlier copy has an error.",
        load::project(old_files, path),
    )?
    .set()
    .clone();
    let (whole, mut new) = (folder.load(LEAD, &files)?, request.set(folder, &files)?);
    // Each version's template and fonts are its own, so they are read from a folder of their own.
    let mut both = archive::in_folder(Path::new("new"), archive::gather(&files, &folder.root)?);
    for (name, bytes) in archive::gather(old_files, &folder.root)? {
        both.insert(Path::new("old").join(name), bytes);
    }
    let moved = |set: &SpellSet, to: &str| {
        let mut set = set.clone();
        set.folder = Some(to.into());
        set
    };
    let mut errata = diff::between_folders(&both, &moved(&old, "old"), &moved(&whole, "new"));
    if new.spells.len() < whole.spells.len() {
        errata.retain(|name| new.find(name).is_some());
    }
    if errata == diff::Errata::default() {
        return Err(Refusal::cannot(
            "Nothing has changed since then, so there is no card to reprint.",
        ));
    }
    (old.cards.size, old.cards.theme) = (new.cards.size, new.cards.theme);
    new.spells
        .retain(|spell| errata.reprint.contains(&spell.name));
    let job = Job::Errata {
        old_files,
        old: &old,
        errata: &errata,
        date: Some(date.to_owned()).filter(|date| !date.is_empty()),
    };
    Ok(Download::new(
        "errata.pdf",
        only(
            folder
                .printer(LEAD)?
                .make(&files, &new, job)
                .map_err(stopped)?,
        ),
    ))
}
