//! Follows the stored files, and saves over only a version that the user has seen.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::hash::{DefaultHasher, Hasher};
use std::io;

use praxis_core::{Files, decode};
use serde::{Deserialize, Serialize};

use super::folder::{Folder, editable, unix_lines};
use super::refusal::{Refusal, RefusalKind};

/// A file's content.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Version {
    /// There is none when there is no such file.
    pub revision: Option<String>,
    pub text: String,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Known {
    /// The revision of each file that the page has.
    pub known: BTreeMap<String, Option<String>>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Changes {
    pub folder: String,
    /// The same, unless one spell file was opened: then the folder that it is in.
    pub root: String,
    pub names: Vec<String>,
    /// The files that differ from those that the page knows.
    pub changed: BTreeMap<String, Version>,
    /// Why each of these files cannot be shown.
    pub unreadable: BTreeMap<String, String>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Save {
    pub folder: String,
    pub name: String,
    pub text: String,
    /// The revision that the user has seen, or none for a new file.
    pub replaces: Option<String>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Saved {
    pub revision: String,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Remove {
    pub folder: String,
    pub name: String,
    /// The revision that the user has seen.
    pub revision: String,
}

pub fn changes(folder: &Folder, request: &Known) -> Result<Changes, Refusal> {
    let files = folder.stored();
    let names = folder.names(&files)?;
    let (mut changed, mut unreadable) = (BTreeMap::new(), BTreeMap::new());
    for name in &names {
        let mut look = || {
            let bytes = folder.bytes(&files, name)?;
            let revision = Some(revision(&bytes));
            if request.known.get(name) != Some(&revision) {
                let text = editable(name, &bytes)?;
                changed.insert(name.clone(), Version { revision, text });
            }
            Ok::<(), Refusal>(())
        };
        unreadable.extend(look().err().map(|why| (name.clone(), why.message)));
    }
    let root = folder.root.to_string_lossy().into_owned();
    let folder = folder.set().to_string_lossy().into_owned();
    Ok(Changes {
        folder,
        root,
        names,
        changed,
        unreadable,
    })
}

/// Writes UTF-8, which holds whatever is typed, with the line ends that the file had.
pub fn save(folder: &Folder, request: &Save) -> Result<Saved, Refusal> {
    let Save { name, text, .. } = request;
    folder.expect(&request.folder)?;
    let failed = |why: &dyn Display| Refusal::cannot(format!("{name} was not saved: {why}."));
    let files = folder.stored();
    let path = files
        .admit(&folder.path(name)?)
        .map_err(|error| failed(&error))?;
    let _turn = folder.turn();
    let old = match files.read(&path) {
        Ok(bytes) => Some(bytes),
        Err(error) if error.kind() == io::ErrorKind::NotFound => None,
        Err(error) => return Err(failed(&error)),
    };
    if old.as_deref().map(revision) != request.replaces {
        return Err(Refusal::new(
            RefusalKind::Stale,
            format!("{name} has changed on disk."),
        ));
    }
    let old = old.and_then(|bytes| decode::text(&path, &bytes).ok());
    let is_used = |end: &&str| old.as_ref().is_some_and(|old| old.text.contains(end));
    let line_end = ["\r\n", "\n", "\r"].into_iter().find(is_used);
    let bytes = unix_lines(text)
        .replace('\n', line_end.unwrap_or("\n"))
        .into_bytes();
    if let Err(error) = decode::text(name.as_ref(), &bytes) {
        let why = error.message.trim_end_matches('.');
        return Err(failed(&format!(
            "Praxis would not open it again, and would say: {why}"
        )));
    }
    folder
        .host
        .write(&path, &bytes)
        .map_err(|why| failed(&why))?;
    let revision = revision(&bytes);
    Ok(Saved { revision })
}

/// Removes a file, if it is as the user has seen it. The page keeps its text first.
pub fn remove(folder: &Folder, request: &Remove) -> Result<(), Refusal> {
    folder.expect(&request.folder)?;
    let (name, _turn) = (&request.name, folder.turn());
    if revision(&folder.bytes(&folder.stored(), name)?) != request.revision {
        return Err(Refusal::new(
            RefusalKind::Stale,
            format!("{name} has changed on disk, and was not removed."),
        ));
    }
    let removed = folder.host.remove(&folder.path(name)?);
    removed.map_err(|why| Refusal::cannot(format!("{name} was not removed: {why}.")))
}

/// Goes by content, as clocks are too coarse to tell two quick saves apart.
pub fn revision(bytes: &[u8]) -> String {
    let mut hasher = DefaultHasher::new();
    hasher.write(bytes);
    format!("{:016x}", hasher.finish())
}
