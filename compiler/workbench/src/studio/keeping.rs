//! Text that is in no file: unsaved work, versions that were replaced, and duels in progress.
//!
//! It is kept in the set's folder, so that it is found again from any tab, port or browser, and
//! follows the folder to a new name.

use std::path::{Path, PathBuf};

use praxis_core::Files;
use serde::{Deserialize, Serialize};

use super::folder::Folder;
use super::refusal::{Refusal, RefusalKind};
use super::saving::Version;

const FOLDER: &str = ".praxis-drafts";
const FORMAT: u32 = 1;
const LONGEST_ID: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum KeptKind {
    /// One tab's unsaved text of one file.
    Unsaved,
    /// A version that was written over, given up or removed.
    Earlier,
    /// A duel's record.
    Duel,
}

impl KeptKind {
    /// How many are kept. Unsaved text goes only when a page lets it go.
    fn most(self) -> usize {
        match self {
            KeptKind::Unsaved => usize::MAX,
            KeptKind::Earlier => 50,
            KeptKind::Duel => 5,
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Kept {
    /// Small letters, digits and hyphens.
    pub id: String,
    pub kind: KeptKind,
    /// The file's, or the players of a duel.
    pub name: String,
    pub text: String,
    /// The version that unsaved text started from.
    pub base: Option<Version>,
    /// How an earlier version came to be kept, or what has been said in a duel.
    pub notes: Vec<String>,
    /// Milliseconds since 1970, by the page's clock.
    pub time: f64,
}

#[derive(Serialize, Deserialize)]
struct Stored<T> {
    version: u32,
    kept: T,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Keep {
    pub folder: String,
    pub put: Vec<Kept>,
    /// Ids. They go only once all of `put` is safe.
    pub remove: Vec<String>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Recall {
    pub folder: String,
}

fn path_of(folder: &Folder, id: &str) -> Result<PathBuf, Refusal> {
    let fits = |mark: u8| mark.is_ascii_lowercase() || mark.is_ascii_digit() || mark == b'-';
    if id.len() > LONGEST_ID || !id.bytes().all(fits) {
        return Err(Refusal::new(RefusalKind::Malformed, "That is no id."));
    }
    Ok(folder.root.join(FOLDER).join(format!("kept-{id}.json")))
}

/// The newest first. A file that this release cannot read is left as it is.
fn stored(folder: &Folder) -> Vec<Kept> {
    let files = folder.stored();
    let read = |path: &PathBuf| {
        let Stored::<Kept> { version, kept } =
            serde_json::from_slice(&files.read(path).ok()?).ok()?;
        (version == FORMAT && path_of(folder, &kept.id).ok()? == *path).then_some(kept)
    };
    let paths = files.list(&folder.root.join(FOLDER)).unwrap_or_default();
    let mut all: Vec<_> = paths.iter().filter_map(read).collect();
    all.sort_by(|a, b| b.time.total_cmp(&a.time));
    all
}

/// All that is kept for the files that are open, the newest first.
pub fn recall(folder: &Folder, request: &Recall) -> Result<Vec<Kept>, Refusal> {
    folder.expect(&request.folder)?;
    let mut all = stored(folder);
    all.retain(|kept| kept.kind == KeptKind::Duel || folder.holds(&kept.name));
    Ok(all)
}

pub fn keep(folder: &Folder, request: &Keep) -> Result<(), Refusal> {
    folder.expect(&request.folder)?;
    let _turn = folder.turn();
    let (files, home) = (folder.stored(), folder.root.join(FOLDER));
    let failed = |why: String| {
        Refusal::cannot(format!(
            "Unsaved work cannot be kept in the set's folder: {why}."
        ))
    };
    files
        .admit(&home)
        .map_err(|error| failed(error.to_string()))?;
    let write = |path: &Path, bytes: &[u8]| {
        let path = files.admit(path).map_err(|error| error.to_string());
        path.and_then(|path| folder.host.write(&path, bytes))
            .map_err(failed)
    };
    let mut leaving = request.remove.clone();
    for kept in &request.put {
        let path = path_of(folder, &kept.id)?;
        if !files.is_dir(&home) {
            folder.host.make_folder(&home).map_err(failed)?;
            write(&home.join(".gitignore"), b"*\n")?;
        }
        let json = serde_json::to_vec(&Stored {
            version: FORMAT,
            kept,
        });
        write(&path, &json.map_err(|error| failed(error.to_string()))?)?;
        if kept.kind != KeptKind::Unsaved {
            let alike = stored(folder)
                .into_iter()
                .filter(|other| other.kind == kept.kind && other.id != kept.id);
            leaving.extend(alike.skip(kept.kind.most() - 1).map(|oldest| oldest.id));
        }
    }
    for id in &leaving {
        folder.host.remove(&path_of(folder, id)?).map_err(failed)?;
    }
    Ok(())
}
