//! Reads spell files and folders into one set.

use std::collections::{HashMap, HashSet};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::file_names::{is_settings, is_spell_file};
use super::settings::Settings;
use crate::check::errors::art::Gallery;
use crate::check::errors::set::Shelf;
use crate::model::{MeasuredValues, SpellSet};
use crate::source::{Code, Diagnostic, Files, Place, ReadError, Source, decode, files, limits};

/// Reads and decodes a file. If it is not text or is too large, that is a diagnostic and there is no source.
pub fn source(
    files: &dyn Files,
    path: &Path,
    errors: &mut Vec<Diagnostic>,
) -> Result<Option<Arc<Source>>, ReadError> {
    let decoded = match files.read(path) {
        Ok(bytes) if bytes.len() <= limits::FILE_BYTES => decode::text(path, &bytes),
        Err(error) if error.kind() != io::ErrorKind::FileTooLarge => {
            return Err(ReadError {
                path: path.to_owned(),
                error,
            });
        }
        _ => {
            let message = format!(
                "A file may have {} MiB, and {} has more.",
                limits::FILE_BYTES >> 20,
                path.display()
            );
            Err(Box::new(
                Diagnostic::error(Code::Limit, message).at(&Place::of_file(path)),
            ))
        }
    };
    Ok(decoded.map_err(|error| errors.push(*error)).ok())
}

/// What a file of measured values holds, or why it cannot be used.
pub fn measured_values(files: &dyn Files, path: &Path) -> Result<MeasuredValues, String> {
    let bytes = files.read(path).map_err(|error| error.to_string())?;
    let source = decode::text(path, &bytes).map_err(|_| "it is not text")?;
    MeasuredValues::read(&source.text)
}

fn unusable_values(path: &Path, why: &str) -> Diagnostic {
    let message = format!("The values in {} are not used: {why}.", path.display());
    Diagnostic::warning(Code::BadValues, message)
        .at(&Place::of_file(path))
        .help("Prices come from the quick model until `praxis balance --games 4000 --save` measures them again.")
}

/// What a folder holds, in the order of its names.
pub(super) fn listing(files: &dyn Files, folder: &Path) -> Result<Vec<PathBuf>, ReadError> {
    let mut paths = files.list(folder).map_err(|error| ReadError {
        path: folder.to_owned(),
        error,
    })?;
    // Editors, Word and macOS leave hidden companions beside a file.
    paths.retain(|path| {
        let name = path.file_name().unwrap_or_default().as_encoded_bytes();
        !name.starts_with(b".") && !name.starts_with(b"~$")
    });
    paths.sort();
    Ok(paths)
}

pub(super) fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(Path::new(""))
}

/// The spells and settings of the paths that a command or a duel names.
pub(super) struct Gathering<'a> {
    files: &'a dyn Files,
    pub shelf: Shelf,
    /// The title and cards of the first path, and the house rules of all.
    joined: Option<Settings>,
    folder: Option<PathBuf>,
    settings_by_folder: HashMap<PathBuf, Settings>,
    files_read: HashSet<PathBuf>,
}

impl<'a> Gathering<'a> {
    pub(super) fn new(files: &'a dyn Files) -> Gathering<'a> {
        Gathering {
            files,
            shelf: Shelf::default(),
            joined: None,
            folder: None,
            settings_by_folder: HashMap::new(),
            files_read: HashSet::new(),
        }
    }

    fn identity(&self, path: &Path) -> PathBuf {
        self.files
            .resolve(path)
            .unwrap_or_else(|_| files::normal(path))
    }

    /// Adds a spell file or a folder of them. A file that is named twice is read once.
    pub(super) fn add(
        &mut self,
        path: &Path,
        errors: &mut Vec<Diagnostic>,
    ) -> Result<(), ReadError> {
        let is_folder = self.files.is_dir(path);
        let folder = if is_folder { path } else { folder_of(path) };
        let (listed, spell_files) = if is_folder {
            let listed = listing(self.files, folder)?;
            let spell_files = listed
                .iter()
                .filter(|path| is_spell_file(path) && !self.files.is_dir(path));
            (listed.clone(), spell_files.cloned().collect())
        } else {
            (
                listing(self.files, folder).unwrap_or_default(),
                vec![path.to_owned()],
            )
        };

        let identity = self.identity(folder);
        if !self.settings_by_folder.contains_key(&identity) {
            let errors_before = errors.len();
            let settings = self.read_settings(&listed, errors)?;
            match &mut self.joined {
                Some(joined) => joined.join(settings.clone(), errors),
                None => {
                    let name = if is_folder {
                        identity.file_name()
                    } else {
                        path.file_stem()
                    };
                    let name = name.map(|name| name.to_string_lossy().into_owned());
                    self.joined = Some(Settings {
                        title: settings.title.clone().or(name),
                        ..settings.clone()
                    });
                    self.folder = Some(if folder.as_os_str().is_empty() {
                        ".".into()
                    } else {
                        folder.to_owned()
                    });
                }
            }
            self.shelf.has_bad_settings |= errors[errors_before..].iter().any(Diagnostic::is_error);
            self.settings_by_folder.insert(identity.clone(), settings);
        }

        let house = &self.settings_by_folder[&identity].house;
        let mut gallery = Gallery::new(Some((self.files, folder)));
        let known = self.shelf.spells.len();
        for path in spell_files {
            if !self.files_read.insert(self.identity(&path)) {
                continue;
            }
            match source(self.files, &path, errors)? {
                Some(source) => self.shelf.add(&source, &mut gallery, house, errors),
                None => self.shelf.has_gaps = true,
            }
        }
        if let Some(path) = listed
            .iter()
            .find(|path| path.ends_with(MeasuredValues::FILE))
        {
            match measured_values(self.files, path) {
                Ok(values) => values.apply(&mut self.shelf.spells[known..]),
                Err(why) => errors.push(unusable_values(path, &why)),
            }
        }
        Ok(())
    }

    fn read_settings(
        &self,
        listed: &[PathBuf],
        errors: &mut Vec<Diagnostic>,
    ) -> Result<Settings, ReadError> {
        let mut found = listed.iter().filter(|path| is_settings(path));
        let Some(path) = found.next() else {
            return Ok(Settings::default());
        };
        for second in found {
            let message = format!(
                "This set has both {} and {}.",
                path.display(),
                second.display()
            );
            errors.push(
                Diagnostic::error(Code::Syntax, message)
                    .at(&Place::of_file(second))
                    .help("Keep one, named praxis.yaml."),
            );
        }
        let source = source(self.files, path, errors)?;
        Ok(source
            .map(|source| Settings::read(&source, errors))
            .unwrap_or_default())
    }

    /// The set, with the spells that have no errors. The shelf keeps the names of all.
    pub(super) fn set(&mut self) -> SpellSet {
        let settings = self.joined.take().unwrap_or_default();
        SpellSet {
            title: settings.title.unwrap_or_else(|| "Spells".to_owned()),
            folder: self.folder.take(),
            spells: std::mem::take(&mut self.shelf.spells),
            house: settings.house,
            lints: settings.lints,
            cards: settings.cards,
        }
    }
}
