//! Measuring prices by self-play, and keeping them.

use praxis_core::{Files, MeasuredValues, load};
use praxis_playtest::balance::{self, MOST_SPELLS, Report};
use serde::{Deserialize, Serialize};

use super::folder::Folder;
use super::refusal::Refusal;
use super::steps::{Step, Stepped};

const MOST_GAMES: u32 = 100_000;

/// A report as a page, and as the command line's JSON.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Findings {
    pub html: String,
    pub json: String,
    /// The text of a file that can be kept in the set, if the work gave one.
    pub file: Option<String>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Values {
    pub folder: String,
    pub text: String,
}

/// It is asked for so many games.
pub fn measure(folder: &Folder, step: &Step<u32>) -> Result<Stepped<Findings>, Refusal> {
    let files = folder.with(&step.drafts);
    let set = folder.load("The prices cannot be measured yet.", &files)?;
    if !(1..=MOST_SPELLS).contains(&set.spells.len()) || step.ask > MOST_GAMES {
        return Err(Refusal::cannot(format!(
            "Self-play takes from 1 to {MOST_SPELLS} spells, and at most {MOST_GAMES} games."
        )));
    }
    let finish = |report: Report| {
        let mut values = load::measured_values(&files, &folder.root.join(MeasuredValues::FILE))
            .unwrap_or_default();
        let file = (report.keep(&set, &mut values) > 0).then(|| values.to_json());
        Findings {
            html: balance::html(&report),
            json: serde_json::json!(report).to_string(),
            file,
        }
    };
    step.take(
        &set,
        step.ask.next_multiple_of(2).into(),
        |run| balance::of_set(&set, run),
        finish,
    )
}

/// A file of values that cannot be read is kept beside the new one.
pub fn keep(folder: &Folder, request: &Values) -> Result<(), Refusal> {
    folder.expect(&request.folder)?;
    let failed = |why: String| Refusal::cannot(format!("The values were not kept: {why}."));
    let (files, _turn) = (folder.stored(), folder.turn());
    let write = |name: &str, bytes: &[u8]| {
        let path = files
            .admit(&folder.root.join(name))
            .map_err(|error| error.to_string())?;
        folder.host.write(&path, bytes)
    };
    let (values, path) = (
        MeasuredValues::read(&request.text).map_err(failed)?,
        folder.root.join(MeasuredValues::FILE),
    );
    if let (Ok(old), Err(_)) = (files.read(&path), load::measured_values(&files, &path)) {
        write(&format!("{}.bak", MeasuredValues::FILE), &old).map_err(failed)?;
    }
    write(MeasuredValues::FILE, values.to_json().as_bytes()).map_err(failed)
}
