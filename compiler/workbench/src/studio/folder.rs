//! The set's folder: the only place that the studio reads or writes.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use praxis_core::{Files, SpellSet, decode, load};
use serde::Deserialize;

use super::host::{Host, Printer};
use super::refusal::{Refusal, RefusalKind, loaded};
use crate::text::outline::{self, Outlined};
use crate::text::{FileKind, Overlay, Position, Positions};

/// Unsaved text, by file name.
pub type Drafts = BTreeMap<String, String>;

/// A place in the text as the page has it.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Cursor {
    pub drafts: Drafts,
    pub file: String,
    pub at: Position,
}

pub struct Folder {
    pub host: Box<dyn Host>,
    /// With links followed.
    pub root: PathBuf,
    /// The one spell file that was opened, if not the whole folder.
    only: Option<String>,
    writing: Mutex<()>,
}

impl Folder {
    /// `None` if the resolved path is neither a set nor a spell file.
    pub fn open(host: Box<dyn Host>, path: &Path) -> Option<Folder> {
        let (root, only) = match FileKind::of(path) {
            _ if host.files().is_dir(path) => (path, None),
            Some(FileKind::Settings) => (path.parent()?, None),
            Some(FileKind::Spells) => (path.parent()?, Some(path.file_name()?.to_str()?)),
            Some(FileKind::Duel) | None => return None,
        };
        Some(Folder {
            host,
            root: root.to_owned(),
            only: only.map(str::to_owned),
            writing: Mutex::new(()),
        })
    }

    /// What the loader is given.
    pub fn set(&self) -> PathBuf {
        self.only
            .as_ref()
            .map_or_else(|| self.root.clone(), |name| self.root.join(name))
    }

    pub fn holds(&self, name: &str) -> bool {
        let plain = !name.starts_with('.')
            && !name.contains(['/', '\\', '\0'])
            && Path::new(name).iter().count() == 1;
        let kind = FileKind::of(Path::new(name)).filter(|_| plain);
        kind.is_some_and(|kind| {
            kind == FileKind::Settings || self.only.as_ref().is_none_or(|only| only == name)
        })
    }

    /// The path of a file that the page may edit.
    pub fn path(&self, name: &str) -> Result<PathBuf, Refusal> {
        if self.holds(name) {
            return Ok(self.root.join(name));
        }
        let message = format!("{name:?} is not a spell or YAML file in the set's folder.");
        Err(Refusal::new(RefusalKind::Malformed, message))
    }

    /// The name by which the page knows a path.
    pub fn name<'a>(&self, path: &'a Path) -> Option<&'a str> {
        path.strip_prefix(&self.root)
            .ok()?
            .to_str()
            .filter(|name| self.holds(name))
    }

    /// The folder's files, as they are stored.
    pub fn stored(&self) -> Overlay<'_> {
        Overlay::new(self.host.files()).inside(&self.root)
    }

    /// The folder's files, as the page has them. Drafts of files that are not this set's are ignored.
    pub fn with<'a>(&'a self, drafts: &'a Drafts) -> Overlay<'a> {
        let mut files = self.stored();
        for (name, text) in drafts.iter().filter(|(name, _)| self.holds(name)) {
            files.lay(&self.root.join(name), text);
        }
        files
    }

    pub fn names(&self, files: &Overlay) -> Result<Vec<String>, Refusal> {
        let paths = files.list(&self.root).map_err(|error| {
            let message = format!("The set's folder cannot be read: {error}.");
            Refusal::new(RefusalKind::Fault, message)
        })?;
        let names = paths
            .iter()
            .filter(|path| !files.is_dir(path))
            .filter_map(|path| self.name(path));
        Ok(names.map(str::to_owned).collect())
    }

    pub fn bytes(&self, files: &Overlay, name: &str) -> Result<Vec<u8>, Refusal> {
        let bytes = files.read(&self.path(name)?);
        bytes.map_err(|error| Refusal::cannot(format!("{name} cannot be read: {error}.")))
    }

    pub fn text(&self, files: &Overlay, name: &str) -> Result<String, Refusal> {
        editable(name, &self.bytes(files, name)?)
    }

    /// The file's text, and the spell that the cursor's line belongs to.
    pub fn spell_at(&self, cursor: &Cursor) -> Result<(String, Outlined), Refusal> {
        let none = || Refusal::cannot("There is no spell here yet.");
        if FileKind::of(Path::new(&cursor.file)) != Some(FileKind::Spells) {
            return Err(none());
        }
        let text = self.text(&self.with(&cursor.drafts), &cursor.file)?;
        let line_end = Positions::new(&text).offset(Position::new(cursor.at.line, u32::MAX));
        let spell = outline::at(&text, line_end).ok_or_else(none)?;
        Ok((text, spell))
    }

    /// The set as the page has it, or a refusal that starts with `lead`.
    pub fn load(&self, lead: &str, files: &Overlay) -> Result<SpellSet, Refusal> {
        Ok(loaded(lead, load::project(files, &self.set()))?
            .set()
            .clone())
    }

    pub fn printer(&self, lead: &str) -> Result<&dyn Printer, Refusal> {
        let absent = || Refusal::cannot(format!("{lead} The typesetter is not loaded."));
        self.host.printer().ok_or_else(absent)
    }

    /// Is held from a look at the stored files until the write that depends on it.
    pub fn turn(&self) -> MutexGuard<'_, ()> {
        self.writing.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Refuses a request from a page that was opened on another set.
    pub fn expect(&self, set: &str) -> Result<(), Refusal> {
        if set == self.set().to_string_lossy() {
            return Ok(());
        }
        Err(Refusal::new(
            RefusalKind::Stale,
            "The studio now has another set open.",
        ))
    }
}

/// A file's text as the editor holds it. Saving brings back its line ends.
pub fn editable(name: &str, bytes: &[u8]) -> Result<String, Refusal> {
    let source =
        decode::text(Path::new(name), bytes).map_err(|error| Refusal::cannot(error.message))?;
    Ok(unix_lines(&source.text))
}

pub fn unix_lines(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}
