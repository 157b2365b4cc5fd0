//! What can be told of text while it is being edited, errors and all.

mod kind;
pub mod outline;
mod overlay;
mod position;
pub mod yaml;
pub mod yaml_edit;

use std::path::Path;

use praxis_core::{Checked, Code, Diagnostic, Files, Project, check};

pub use kind::FileKind;
pub use overlay::Overlay;
pub use position::{Edit, Position, Positions, Range};

/// A finding's message, and then its help.
pub fn with_help(found: &Diagnostic, separator: &str) -> String {
    match &found.help {
        Some(help) => format!("{}{separator}{help}", found.message),
        None => found.message.clone(),
    }
}

/// What `praxis check` finds. A file that cannot be read is one more finding, as editing goes on.
pub fn checked(files: &dyn Files, path: &Path) -> Checked<Project> {
    check::project(files, path).unwrap_or_else(|error| {
        let found = Diagnostic::error(Code::UnreadableFile, format!("Praxis {error}."));
        Checked::new(None, vec![found])
    })
}
