//! What a file's name says that it holds.

use std::path::Path;

/// A file's name without the `.txt` that Notepad and TextEdit add unasked.
fn intended_name(path: &Path) -> &Path {
    let is_txt = path
        .extension()
        .is_some_and(|end| end.eq_ignore_ascii_case("txt"));
    path.file_stem().filter(|_| is_txt).map_or(path, Path::new)
}

pub(super) fn has_extension(path: &Path, wanted: &str) -> bool {
    intended_name(path)
        .extension()
        .is_some_and(|found| found.eq_ignore_ascii_case(wanted))
}

pub fn is_spell_file(path: &Path) -> bool {
    has_extension(path, "spell")
}

pub fn is_yaml(path: &Path) -> bool {
    has_extension(path, "yaml") || has_extension(path, "yml")
}

/// Whether the path is a set's `praxis.yaml`.
pub fn is_settings(path: &Path) -> bool {
    is_yaml(path)
        && intended_name(path)
            .file_stem()
            .is_some_and(|stem| stem.eq_ignore_ascii_case("praxis"))
}

/// Whether a file's name says that it is a spreadsheet.
pub fn is_sheet(path: &Path) -> bool {
    ["csv", "tsv", "xlsx", "ods"]
        .iter()
        .any(|ending| has_extension(path, ending))
}
