//! What `praxis check` and `praxis build` find: the errors, and then the lints.

mod errors;
pub mod explain;
pub mod lints;
pub mod load;
mod page;

use std::path::Path;

pub use errors::art::picture_ending;

use crate::model::Project;
use crate::source::{Checked, Code, Diagnostic, Files, ReadError};

/// Loads a spell file, set or duel, and lints it. One spell's error hides no finding in another,
/// but a duel is linted only once it has no errors.
pub fn project(files: &dyn Files, path: &Path) -> Result<Checked<Project>, ReadError> {
    let (project, mut diagnostics) = load::draft(files, path)?;
    if !diagnostics.iter().any(stops_lints) {
        diagnostics.extend(project.iter().flat_map(lints::run));
    }
    Ok(Checked::new(project, diagnostics))
}

/// Input past a limit is refused at once, and bad settings leave the lints' levels unknown.
fn stops_lints(found: &Diagnostic) -> bool {
    let in_settings = found
        .place
        .iter()
        .any(|place| load::is_settings(&place.source.path));
    found.is_error() && (found.code == Code::Limit || in_settings)
}
