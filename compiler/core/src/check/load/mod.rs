//! From files to checked sets and duels. This gives errors only; [`check`](crate::check) adds the lints.

mod cards;
mod duel_file;
mod file_names;
mod sets;
mod settings;
mod submission;

use std::collections::HashSet;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

pub use self::file_names::{is_settings, is_sheet, is_spell_file, is_yaml};
use self::sets::{Gathering, folder_of, listing};
pub use self::sets::{measured_values, source};
pub use self::submission::{Faulty, Imported, Submission, submission};
use crate::check::errors::art::Gallery;
use crate::check::errors::duel;
use crate::check::errors::set::Shelf;
use crate::check::errors::written_duel::WrittenDuel;
use crate::model::{Duel, Project, Reserve, SpellSet, Terms};
use crate::source::{
    Checked, Code, Diagnostic, Files, MemoryFiles, Place, ReadError, Source, files, names,
};

/// Loads a spell file, a set (by its folder or its `praxis.yaml`) or a duel.
pub fn project(files: &dyn Files, path: &Path) -> Result<Checked<Project>, ReadError> {
    let (project, diagnostics) = draft(files, path)?;
    Ok(Checked::new(project, diagnostics))
}

/// As [`project`], but a set with errors is given too, with the spells that could be read.
pub(crate) fn draft(
    files: &dyn Files,
    path: &Path,
) -> Result<(Option<Project>, Vec<Diagnostic>), ReadError> {
    let mut path = path;
    if !files.is_dir(path) {
        let unreadable = |error| ReadError {
            path: path.to_owned(),
            error,
        };
        if is_sheet(path) {
            files.read(path).map_err(unreadable)?;
            let error = Diagnostic::error(
                Code::UnreadableFile,
                format!("{} is a spreadsheet.", path.display()),
            )
            .at(&Place::of_file(path))
            .help("`praxis import` turns it into a .spell file.");
            return Ok((None, vec![error]));
        } else if is_settings(path) {
            files.read(path).map_err(unreadable)?;
            path = folder_of(path);
        } else if is_yaml(path) {
            let checked = duel(files, path)?;
            return Ok((checked.value.map(Project::Duel), checked.diagnostics));
        }
    }
    let (set, diagnostics) = set(files, path)?;
    Ok((Some(Project::Set(set)), diagnostics))
}

fn set(files: &dyn Files, path: &Path) -> Result<(SpellSet, Vec<Diagnostic>), ReadError> {
    let mut diagnostics = Vec::new();
    let mut gathering = Gathering::new(files);
    gathering.add(path, &mut diagnostics)?;
    let set = gathering.set();
    if set.spells.is_empty() && diagnostics.is_empty() {
        let path = if path.as_os_str().is_empty() {
            Path::new(".")
        } else {
            path
        };
        let warning = Diagnostic::warning(Code::NoSpells, format!("There are no spells in {}.", path.display()))
            .at(&Place::of_file(path))
            .help("Spells go in files whose names end in `.spell`. `praxis new` makes a set with an example.");
        diagnostics.push(warning);
    }
    Ok((set, diagnostics))
}

fn duel(files: &dyn Files, path: &Path) -> Result<Checked<Duel>, ReadError> {
    let mut errors = Vec::new();
    let written = source(files, path, &mut errors)?
        .and_then(|source| duel_file::read(&source, Terms::MOST, &mut errors));
    let Some(written) = written else {
        return Ok(Checked::new(None, errors));
    };
    let Some(listed) = &written.spells else {
        return Ok(finish(
            written,
            library(),
            &Shelf::default(),
            Vec::new(),
            errors,
        ));
    };
    let mut spell_errors = Vec::new();
    let mut gathering = Gathering::new(files);
    for (name, place) in listed {
        if is_yaml(Path::new(name)) {
            let error = Diagnostic::error(
                Code::UnreadableFile,
                "This is a YAML file, and holds no spells.",
            );
            errors.push(error.at(place).help(
                "List .spell files, or their folder. A set's praxis.yaml is found by itself.",
            ));
            gathering.shelf.has_gaps = true;
            continue;
        }
        let joined = folder_of(path).join(name.replace('\\', "/"));
        // `..` is taken out only where no link makes that mean something else.
        let short = files::normal(&joined);
        let same = files.resolve(&short).ok() == files.resolve(&joined).ok();
        if let Err(failure) = gathering.add(if same { &short } else { &joined }, &mut spell_errors)
        {
            gathering.shelf.has_gaps = true;
            errors.push(unreadable(files, &failure).at(place));
        }
    }
    Ok(finish(
        written,
        gathering.set(),
        &gathering.shelf,
        spell_errors,
        errors,
    ))
}

fn unreadable(files: &dyn Files, failure: &ReadError) -> Diagnostic {
    let path = names::excerpt(&failure.path.to_string_lossy());
    if failure.error.kind() != io::ErrorKind::NotFound {
        return Diagnostic::error(
            Code::UnreadableFile,
            format!("{path} cannot be read: {}.", failure.error),
        );
    }
    let neighbors = listing(files, folder_of(&failure.path)).unwrap_or_default();
    let neighbors = neighbors
        .iter()
        .filter_map(|path| path.file_name()?.to_str());
    let name = failure
        .path
        .file_name()
        .unwrap_or_default()
        .to_string_lossy();
    Diagnostic::error(
        Code::UnreadableFile,
        format!("There is no file or folder {path}."),
    )
    .help(match names::nearest(&name, neighbors) {
        Some(meant) => format!("Did you mean `{meant}`?"),
        None if name.contains(',') => {
            "A list goes in square brackets, as in `spells: [mine.spell, yours.spell]`.".to_owned()
        }
        None => {
            "Paths start from the duel file's folder. For the built-in library, leave `spells` out."
                .to_owned()
        }
    })
}

/// Checks the duel, and puts the errors of its spells before its own.
fn finish(
    written: WrittenDuel,
    set: SpellSet,
    shelf: &Shelf,
    mut all: Vec<Diagnostic>,
    mut own: Vec<Diagnostic>,
) -> Checked<Duel> {
    let duel = duel::check(written, set, shelf, &mut own);
    own.sort_by_key(|error| error.place.as_ref().map(|place| place.span.start));
    all.append(&mut own);
    Checked::new(duel, all)
}

fn shelve(name: &Path, text: &str, errors: &mut Vec<Diagnostic>) -> (SpellSet, Shelf) {
    let mut set = SpellSet::default();
    let mut shelf = Shelf::default();
    shelf.add(
        &Source::new(name, text),
        &mut Gallery::new(None),
        &set.house,
        errors,
    );
    set.title = name
        .file_stem()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned();
    set.spells = std::mem::take(&mut shelf.spells);
    (set, shelf)
}

/// Checks spell text that stands alone. With no folder to read, its art is left empty.
pub fn spells_from_text(name: impl AsRef<Path>, text: &str) -> Checked<SpellSet> {
    let mut errors = Vec::new();
    let (set, _) = shelve(name.as_ref(), text, &mut errors);
    Checked::new(Some(set), errors)
}

fn duel_on_shelf(
    set: SpellSet,
    shelf: &Shelf,
    spell_errors: Vec<Diagnostic>,
    source: &Arc<Source>,
) -> Checked<Duel> {
    let mut errors = Vec::new();
    match duel_file::read(source, Terms::MOST, &mut errors) {
        Some(written) => finish(written, set, shelf, spell_errors, errors),
        None => Checked::new(None, [spell_errors, errors].concat()),
    }
}

/// Checks a duel with these spells, whatever its `spells` key lists.
pub fn duel_from_text(spell_text: &str, yaml: &str) -> Checked<Duel> {
    let mut errors = Vec::new();
    let (set, shelf) = shelve(Path::new("army.spell"), spell_text, &mut errors);
    duel_on_shelf(set, &shelf, errors, &Source::new("duel.yaml", yaml))
}

/// Checks a duel with this set and its house rules, whatever its `spells` key lists.
pub fn duel_with_set(set: &SpellSet, name: impl AsRef<Path>, yaml: &str) -> Checked<Duel> {
    duel_on_shelf(
        set.clone(),
        &Shelf::default(),
        Vec::new(),
        &Source::new(name.as_ref(), yaml),
    )
}

/// As [`duel_with_set`], for the duel of a record, where each `reserve` has its mana added already.
pub fn recorded_duel(set: &SpellSet, yaml: &str) -> Checked<Duel> {
    let (source, mut errors) = (Source::new("record", yaml), Vec::new());
    match duel_file::read(&source, Reserve::MOST.total(), &mut errors) {
        Some(written) => finish(written, set.clone(), &Shelf::default(), Vec::new(), errors),
        None => Checked::new(None, errors),
    }
}

/// Every folder at or under this one, but for hidden ones, with the files in it.
fn walk(files: &dyn Files, root: &Path) -> Result<Vec<(PathBuf, Vec<PathBuf>)>, ReadError> {
    let (mut found, mut seen, mut waiting) = (Vec::new(), HashSet::new(), vec![root.to_owned()]);
    while let Some(folder) = waiting.pop() {
        // Links may lead in a circle.
        if !seen.insert(files.resolve(&folder).unwrap_or_else(|_| folder.clone())) {
            continue;
        }
        let (folders, plain): (Vec<_>, Vec<_>) = listing(files, &folder)?
            .into_iter()
            .partition(|path| files.is_dir(path));
        if !plain.iter().any(|path| path.ends_with("CACHEDIR.TAG")) {
            waiting.extend(folders.into_iter().rev());
            found.push((folder, plain));
        }
    }
    Ok(found)
}

/// The spell files that a path stands for: itself, or all those under a folder.
pub fn spell_files(files: &dyn Files, path: &Path) -> Result<Vec<PathBuf>, ReadError> {
    if !files.is_dir(path) {
        return Ok(vec![path.to_owned()]);
    }
    let all = walk(files, path)?.into_iter().flat_map(|folder| folder.1);
    Ok(all.filter(|path| is_spell_file(path)).collect())
}

/// The projects that a path stands for: itself, unless it is a folder that is no set and has
/// sets or duels under it.
pub fn projects(files: &dyn Files, path: &Path) -> Result<Vec<PathBuf>, ReadError> {
    let is_set = |paths: &[PathBuf]| {
        paths
            .iter()
            .any(|path| is_spell_file(path) || is_settings(path))
    };
    let is_duel = |path: &PathBuf| {
        let text = || source(files, path, &mut Vec::new()).ok().flatten();
        is_yaml(path)
            && !is_settings(path)
            && text().is_some_and(|source| duel_file::is_duel(&source))
    };
    let mut found = Vec::new();
    if files.is_dir(path) && !is_set(&listing(files, path)?) {
        for (folder, paths) in walk(files, path)? {
            found.extend(is_set(&paths).then_some(folder));
            found.extend(paths.into_iter().filter(is_duel));
        }
    }
    Ok(if found.is_empty() {
        vec![path.to_owned()]
    } else {
        found
    })
}

/// The sets and duels that ship with Praxis, under `starter/`, `library/`, `classic/` and `duels/`.
pub fn shipped_files() -> MemoryFiles {
    let files = praxis_spells::FILES.iter();
    files.fold(MemoryFiles::default(), |files, &(path, text)| {
        files.with(path, text)
    })
}

fn built_in(cache: &OnceLock<SpellSet>, folder: &str) -> SpellSet {
    let load = || {
        let (set, found) = set(&shipped_files(), Path::new(folder)).expect("the set is embedded");
        if let Some(error) = found.iter().find(|found| found.is_error()) {
            panic!("the built-in {folder} has an error: {}", error.message);
        }
        SpellSet {
            folder: None,
            ..set
        }
    };
    cache.get_or_init(load).clone()
}

/// The starter pack.
pub fn starter() -> SpellSet {
    static SET: OnceLock<SpellSet> = OnceLock::new();
    built_in(&SET, "starter")
}

/// The library, which a duel uses if it lists no spells.
pub fn library() -> SpellSet {
    static SET: OnceLock<SpellSet> = OnceLock::new();
    built_in(&SET, "library")
}

/// The chess and fairy pieces.
pub fn classic() -> SpellSet {
    static SET: OnceLock<SpellSet> = OnceLock::new();
    built_in(&SET, "classic")
}
