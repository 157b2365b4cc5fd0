//! Reviewing spells that a player has sent, one at a time.

use std::io;
use std::path::{Path, PathBuf};

use praxis_core::load::{self, Submission};
use praxis_core::{Files, MemoryFiles, import};
use praxis_playtest::review::{self, GAMES_A_SPELL, MOST_SPELLS, Review};
use serde::{Deserialize, Serialize};

use super::archive;
use super::folder::{Drafts, Folder};
use super::host::Job;
use super::print::{Download, only, stopped};
use super::refusal::{Refusal, RefusalKind};
use super::steps::{Step, Stepped};
use super::upload::Upload;
use crate::text::Overlay;

const LEAD: &str = "There can be no review yet.";
/// Where the player's files seem to be. No set's folder has this path, as it is not resolved.
const SENT: &str = "sent";

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Reviewing {
    pub sent: Vec<Upload>,
    /// Which of its spells, from 0.
    pub number: usize,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Reviewed {
    /// How many spells were sent.
    pub count: usize,
    /// In JSON, to be sent back.
    pub judgement: String,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Verdicts {
    pub sent: Vec<Upload>,
    pub seed: u32,
    pub judgements: Vec<String>,
}

/// The set's files, and the player's beside them.
struct Both<'a> {
    own: Overlay<'a>,
    sent: MemoryFiles,
}

impl Both<'_> {
    fn of(&self, path: &Path) -> &dyn Files {
        if path.starts_with(SENT) {
            &self.sent
        } else {
            &self.own
        }
    }
}

impl Files for Both<'_> {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        self.of(path).read(path)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        self.of(folder).list(folder)
    }

    fn is_dir(&self, path: &Path) -> bool {
        self.of(path).is_dir(path)
    }

    fn resolve(&self, path: &Path) -> io::Result<PathBuf> {
        self.of(path).resolve(path)
    }
}

fn open<'a>(
    folder: &'a Folder,
    drafts: &'a Drafts,
    sent: &[Upload],
) -> Result<(Submission, Both<'a>), Refusal> {
    let sent = archive::unpack(sent)?;
    let has_spells = sent
        .iter()
        .any(|file| load::is_spell_file(Path::new(&file.0)));
    let sheet = sent
        .iter()
        .find(|file| !has_spells && load::is_sheet(Path::new(&file.0)));
    let path = sheet.map_or(SENT.into(), |(name, _)| Path::new(SENT).join(name));
    let imported = sheet.map(|(name, bytes)| import::for_review(Path::new(name), bytes));
    let files = Both {
        own: folder.with(drafts),
        sent: archive::in_folder(Path::new(SENT), sent),
    };
    let checked = load::submission(&files, &path, imported, &folder.set())
        .map_err(|error| Refusal::cannot(format!("{LEAD} Praxis {error}.")))?;
    let submission = checked
        .value
        .ok_or_else(|| Refusal::for_errors(LEAD, &checked.diagnostics))?;
    match submission.spells.len() {
        1..=MOST_SPELLS => Ok((submission, files)),
        count => Err(Refusal::cannot(format!(
            "A review takes from 1 to {MOST_SPELLS} spells, and that has {count}."
        ))),
    }
}

pub fn review(folder: &Folder, step: &Step<Reviewing>) -> Result<Stepped<Reviewed>, Refusal> {
    let (submission, _) = open(folder, &step.drafts, &step.ask.sent)?;
    let (number, count) = (step.ask.number, submission.spells.len());
    if number >= count || step.share[2] == 0 {
        return Err(Refusal::new(
            RefusalKind::Malformed,
            "A verdict needs a spell, and all its games.",
        ));
    }
    let finish = |judgement| Reviewed {
        count,
        judgement: serde_json::json!(judgement).to_string(),
    };
    step.take(
        &submission.set,
        GAMES_A_SPELL,
        |run| review::spell(&submission, number, run),
        finish,
    )
}

/// The page to send back. As HTML it needs no typesetter, but then has no cards.
pub fn page(
    folder: &Folder,
    drafts: &Drafts,
    verdicts: &Verdicts,
    as_pdf: bool,
) -> Result<Download, Refusal> {
    let (submission, files) = open(folder, drafts, &verdicts.sent)?;
    let mut review = Review::new(&submission, verdicts.seed.into());
    let judgements = verdicts
        .judgements
        .iter()
        .take(submission.spells.len())
        .map(|json| serde_json::from_str(json));
    review.spells = judgements
        .collect::<Result<_, _>>()
        .map_err(|_| Refusal::new(RefusalKind::Malformed, "That is no verdict."))?;
    review.interrupted = review.spells.len() < submission.spells.len();
    let (set, spells) = (
        &submission.set,
        Vec::from_iter(submission.spells.iter().map(|spell| spell.as_ref().ok())),
    );
    if as_pdf {
        let made = folder.printer(LEAD)?.make(
            &files,
            set,
            Job::Review {
                review: &review,
                spells: &spells,
            },
        );
        return Ok(Download::new("review.pdf", only(made.map_err(stopped)?)));
    }
    let card = |number: usize| {
        folder
            .host
            .printer()?
            .card_png(&files, set, spells[number]?, review::CARD_DPI)
            .ok()
    };
    Ok(Download::new("review.html", review::html(&review, &card)))
}
