//! A player's spells, loaded beside the set that they are offered to.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::file_names::{is_settings, is_spell_file};
use super::sets::{folder_of, listing, source};
use crate::check::errors::art::Gallery;
use crate::check::errors::set::Shelf;
use crate::model::{HouseRules, Spell, SpellSet};
use crate::source::{Checked, Code, Diagnostic, Files, Place, ReadError, Source};

/// A spell that has errors, or text that was meant for one.
#[derive(Clone, Debug)]
pub struct Faulty {
    pub name: String,
    pub errors: Vec<Diagnostic>,
}

#[derive(Clone, Debug)]
pub struct Submission {
    /// The house's rules and spells. Any that are in the submission's own files are left out.
    pub set: SpellSet,
    /// In the order written. They are not yet held to the house rules.
    pub spells: Vec<Result<Arc<Spell>, Faulty>>,
    /// Where the spells' art is.
    pub folder: PathBuf,
    /// Whether the player sent settings of their own, which count for nothing.
    pub has_settings: bool,
}

/// The spells that a sheet gave, as text, and what was wrong with the rows that gave none.
#[derive(Clone, Debug)]
pub struct Imported {
    pub text: String,
    pub errors: Vec<Diagnostic>,
}

/// Loads a spell file, folder or imported sheet for review under the set at `house`. The
/// diagnostics are the set's.
pub fn submission(
    files: &dyn Files,
    path: &Path,
    imported: Option<Imported>,
    house: &Path,
) -> Result<Checked<Submission>, ReadError> {
    let is_folder = files.is_dir(path);
    let folder = if is_folder { path } else { folder_of(path) };
    let listed = if is_folder {
        listing(files, path)?
    } else {
        vec![path.to_owned()]
    };
    let paths = listed
        .iter()
        .filter(|path| !is_folder || is_spell_file(path) && !files.is_dir(path));
    let identity = |path: &Path| files.resolve(path).unwrap_or_else(|_| path.to_owned());

    let (mut shelf, mut gallery) = (Shelf::default(), Gallery::new(Some((files, folder))));
    let (mut spells, mut own) = (Vec::new(), HashSet::new());
    for path in paths {
        own.insert(identity(path));
        let mut errors = Vec::new();
        let read = match &imported {
            Some(sheet) => Some(Source::new(path, sheet.text.as_str())),
            None => source(files, path, &mut errors)?,
        };
        let Some(source) = read else {
            spells.push(Err(stray(path, errors)));
            continue;
        };
        shelf.add(&source, &mut gallery, &HouseRules::default(), &mut errors);
        spells.extend(sorted_out(
            &source,
            std::mem::take(&mut shelf.spells),
            errors,
        ));
    }

    let rows = imported
        .map(|sheet| sheet.errors)
        .filter(|errors| !errors.is_empty());
    spells.extend(rows.map(|errors| Err(stray(path, errors))));

    let house_path = if is_settings(house) {
        folder_of(house)
    } else {
        house
    };
    let (mut set, mut diagnostics) = super::set(files, house_path)?;
    let is_own = |place: &Place| own.contains(&identity(&place.source.path));
    set.spells.retain(|spell| !is_own(&spell.places.name));
    diagnostics.retain(|found| found.code != Code::NoSpells && !found.place.iter().any(is_own));
    let submission = Submission {
        set,
        spells,
        folder: folder.to_owned(),
        has_settings: is_folder
            && identity(folder) != identity(house_path)
            && listed.iter().any(|path| is_settings(path)),
    };
    Ok(Checked::new(Some(submission), diagnostics))
}

fn stray(path: &Path, errors: Vec<Diagnostic>) -> Faulty {
    let name = path
        .file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned();
    Faulty { name, errors }
}

/// Gives each error to the spell that it stands in. Those outside any spell are the file's.
fn sorted_out(
    source: &Arc<Source>,
    sound: Vec<Arc<Spell>>,
    errors: Vec<Diagnostic>,
) -> Vec<Result<Arc<Spell>, Faulty>> {
    let start = |error: &Diagnostic| error.place.as_ref().map_or(0, |place| place.span.start);
    let mut errors = errors.into_iter().filter(Diagnostic::is_error).peekable();
    let (mut sound, mut all, mut strays) = (sound.into_iter().peekable(), Vec::new(), Vec::new());
    for syntax in praxis_grammar::parse(&source.text).spells {
        strays.extend(std::iter::from_fn(|| {
            errors.next_if(|it| start(it) < syntax.span.start)
        }));
        let own: Vec<Diagnostic> =
            std::iter::from_fn(|| errors.next_if(|it| start(it) <= syntax.span.end)).collect();
        match (
            sound.next_if(|spell| spell.places.whole.span == syntax.span),
            syntax.name,
        ) {
            (Some(spell), _) if own.is_empty() => all.push(Ok(spell)),
            (_, Some(name)) if !own.is_empty() => all.push(Err(Faulty { name, errors: own })),
            _ => strays.extend(own),
        }
    }
    strays.extend(errors);
    all.extend((!strays.is_empty()).then(|| Err(stray(&source.path, strays))));
    all
}
