//! The one way in which Praxis writes files: all of them or none, and harming no other.
//!
//! A file that this run has read is never written over, unless the job is to edit it. Any other
//! file that Praxis did not write is kept as `.bak`.

mod manifest;
mod staging;

use std::collections::{BTreeSet, HashSet};
use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use praxis_core::names;

use crate::failure::Failure;
use crate::report;
use manifest::Manifest;
use staging::Staging;

/// What is being written, which settles what becomes of a file that has its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Made from other files. It is listed in the folder's manifest, so that the next run may
    /// replace it, as long as nobody has changed it.
    Output,
    /// The start of a designer's own work, which no later run replaces without a `.bak`.
    Draft,
    /// The next version of a file that the user asked to have changed. No `.bak` is kept.
    Edit,
}

static INPUTS: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());

/// Protects a file that was read. [`crate::disk::Disk`] does this for all that it reads.
pub fn note_input(path: &Path) {
    if let Ok(path) = fs::canonicalize(path) {
        let mut inputs = INPUTS.lock().unwrap_or_else(PoisonError::into_inner);
        inputs.insert(path);
    }
}

fn is_input(path: &Path) -> bool {
    let inputs = INPUTS.lock().unwrap_or_else(PoisonError::into_inner);
    fs::canonicalize(path).is_ok_and(|path| inputs.contains(&path))
}

/// Refuses a path that [`file`] would refuse, so that a command can ask before its long work.
pub fn check(path: &Path, kind: Kind) -> Result<(), Failure> {
    let refusal = |why: &str| Err(Failure::io("write", path, &io::Error::other(why)));
    match fs::metadata(path) {
        Ok(found) if !found.is_file() => refusal("something that is not a file has that name"),
        Ok(_) if kind != Kind::Edit && is_input(path) => {
            refusal("it is an input of this command. Choose another place")
        }
        Ok(found) if found.permissions().readonly() => refusal("it is read-only"),
        Ok(_) => Ok(()),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        Err(error) => Err(Failure::io("write", path, &error)),
    }
}

/// As [`check`], for a file that must have one of these endings. It gives the one that it has.
pub fn check_named<'a>(
    path: &Path,
    what: &str,
    endings: &[&'a str],
    kind: Kind,
) -> Result<&'a str, Failure> {
    let has = |ending: &&str| {
        path.extension()
            .is_some_and(|own| own.eq_ignore_ascii_case(ending))
    };
    let folder = path
        .parent()
        .filter(|folder| !folder.as_os_str().is_empty());
    let why = match endings.iter().copied().find(has).filter(|_| !path.is_dir()) {
        None => {
            let long = endings
                .iter()
                .filter(|ending| !["htm", "yml"].contains(ending));
            format!(
                "give a file name that ends in {}",
                names::series(long.map(|ending| format!(".{ending}")), "or")
            )
        }
        Some(_) if folder.is_some_and(|folder| !folder.is_dir()) => {
            "its folder does not exist".to_owned()
        }
        Some(ending) => return check(path, kind).map(|()| ending),
    };
    Err(Failure::Call(format!(
        "cannot write the {what} to {}: {why}",
        path.display()
    )))
}

/// Writes one file, in a folder that exists. A link to it stays a link.
pub fn file(path: &Path, bytes: &[u8], kind: Kind) -> Result<(), Failure> {
    check(path, kind)?;
    let target = match path.is_symlink() {
        true => fs::canonicalize(path).map_err(|error| Failure::io("write", path, &error))?,
        false => path.to_owned(),
    };
    let (Some(root), Some(name)) = (target.parent(), target.file_name()) else {
        let error = io::Error::other("that is not the name of a file");
        return Err(Failure::io("write", path, &error));
    };
    let staging = Staging::open(root).map_err(|error| Failure::io("write", path, &error))?;
    let mut batch = Batch::new(staging, kind);
    batch.put(Path::new(name), bytes)?;
    batch.finish()
}

/// Writes files by their paths from a folder, which is made if need be.
pub fn folder<'a>(
    root: &Path,
    files: impl IntoIterator<Item = (&'a str, &'a [u8])>,
    kind: Kind,
) -> Result<(), Failure> {
    write_folder(root, files, kind, &[])
}

/// Writes outputs into a folder. Under each of the `renewed` subfolders, such as `png/`, it removes
/// what an earlier run wrote and this one does not.
pub fn rebuild<'a>(
    root: &Path,
    files: impl IntoIterator<Item = (&'a str, &'a [u8])>,
    renewed: &[&str],
) -> Result<(), Failure> {
    write_folder(root, files, Kind::Output, renewed)
}

fn write_folder<'a>(
    root: &Path,
    files: impl IntoIterator<Item = (&'a str, &'a [u8])>,
    kind: Kind,
    renewed: &[&str],
) -> Result<(), Failure> {
    fs::create_dir_all(root).map_err(|error| Failure::io("create the folder", root, &error))?;
    let staging = Staging::open(root).map_err(|error| Failure::io("write in", root, &error))?;
    staging::hold_off_ctrl_c();
    let mut batch = Batch::new(staging, kind);
    let mut written = HashSet::new();
    for (name, bytes) in files {
        batch.put(Path::new(name), bytes)?;
        written.insert(name);
    }
    let is_leftover = |name: &str| {
        !written.contains(name) && renewed.iter().any(|folder| name.starts_with(folder))
    };
    batch.remove_own(is_leftover)?;
    batch.finish()
}

/// The changes to one folder.
struct Batch {
    staging: Staging,
    kind: Kind,
    manifest: Manifest,
    /// Each file of the user's that is in the way, and its new path.
    set_aside: Vec<(PathBuf, PathBuf)>,
}

impl Batch {
    fn new(staging: Staging, kind: Kind) -> Batch {
        let manifest = match kind {
            Kind::Output => Manifest::read(staging.root()),
            Kind::Draft | Kind::Edit => Manifest::default(),
        };
        Batch {
            staging,
            kind,
            manifest,
            set_aside: Vec::new(),
        }
    }

    fn put(&mut self, name: &Path, bytes: &[u8]) -> Result<(), Failure> {
        let path = self.staging.root().join(name);
        let failed = |error| Failure::io("write", &path, &error);
        // An unchanged file is left alone, so Cargo does not compile a generated crate again.
        if !holds(&path, bytes) {
            check(&path, self.kind)?;
            let has_content = fs::metadata(&path).is_ok_and(|old| old.len() > 0);
            if self.kind != Kind::Edit && has_content && !self.manifest.claims(name, &path) {
                let backup = self.backup_name(name);
                self.staging.copy(name, &backup).map_err(failed)?;
                let backup = self.staging.root().join(backup);
                self.set_aside.push((path.clone(), backup));
            }
            self.staging.write(name, bytes).map_err(failed)?;
        }
        self.manifest.insert(name, bytes);
        Ok(())
    }

    fn backup_name(&self, name: &Path) -> PathBuf {
        let mut backup = name.with_added_extension("bak");
        let mut number = 1;
        while self.staging.root().join(&backup).symlink_metadata().is_ok() {
            number += 1;
            backup = name.with_added_extension(format!("{number}.bak"));
        }
        backup
    }

    /// Removes the listed files of some kind, but for those that have been changed or are in use.
    fn remove_own(&mut self, is_leftover: impl Fn(&str) -> bool) -> Result<(), Failure> {
        for name in self.manifest.names(is_leftover) {
            let path = self.staging.root().join(&name);
            if self.manifest.claims(&name, &path) && !is_input(&path) {
                let removed = self.staging.remove(&name);
                removed.map_err(|error| Failure::io("remove", &path, &error))?;
            }
            self.manifest.remove(&name);
        }
        Ok(())
    }

    fn finish(mut self) -> Result<(), Failure> {
        let (name, text) = (Path::new(manifest::NAME), self.manifest.to_json());
        let path = self.staging.root().join(name);
        if self.kind == Kind::Output && !holds(&path, text.as_bytes()) {
            let written = self.staging.write(name, text.as_bytes());
            written.map_err(|error| Failure::io("write", &path, &error))?;
        }
        self.staging.commit()?;
        for (path, backup) in self.set_aside {
            let (path, backup) = (path.display(), backup.display());
            report::tell(format!(
                "note: the {path} that was there is kept as {backup}"
            ));
        }
        Ok(())
    }
}

fn holds(path: &Path, bytes: &[u8]) -> bool {
    let may = |found: fs::Metadata| found.is_file() && found.len() == bytes.len() as u64;
    fs::metadata(path).is_ok_and(may) && fs::read(path).is_ok_and(|found| found == bytes)
}
