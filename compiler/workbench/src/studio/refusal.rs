//! Why a request was not carried out.

use praxis_core::{Checked, Diagnostic, Project, ReadError};
use praxis_playtest::Refused;

use crate::text::with_help;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RefusalKind {
    /// No page of ours would ask this.
    Malformed,
    NoSuchRoute,
    /// It was made for a state that has passed.
    Stale,
    /// It is in order, but the spells or the rules do not allow it.
    Cannot,
    /// The host has failed.
    Fault,
}

impl RefusalKind {
    /// The HTTP status by which the page knows it, on either transport.
    pub fn status(self) -> u16 {
        match self {
            RefusalKind::Malformed => 400,
            RefusalKind::NoSuchRoute => 404,
            RefusalKind::Stale => 409,
            RefusalKind::Cannot => 422,
            RefusalKind::Fault => 500,
        }
    }
}

#[derive(Debug)]
pub struct Refusal {
    pub kind: RefusalKind,
    /// Words that the page shows as they are.
    pub message: String,
}

impl Refusal {
    pub(super) fn new(kind: RefusalKind, message: impl Into<String>) -> Refusal {
        let message = message.into();
        Refusal { kind, message }
    }

    pub(super) fn cannot(message: impl Into<String>) -> Refusal {
        Refusal::new(RefusalKind::Cannot, message)
    }

    /// Starts with `lead`, and names the first error and its place.
    pub(super) fn for_errors(lead: &str, diagnostics: &[Diagnostic]) -> Refusal {
        let Some(error) = diagnostics.iter().find(|found| found.is_error()) else {
            return Refusal::cannot(lead);
        };
        let place = error
            .place
            .as_ref()
            .filter(|place| !place.source.text.is_empty());
        let place = place.map(|place| {
            let name = place.source.path.file_name().unwrap_or_default();
            format!(
                "In {}, line {}: ",
                name.to_string_lossy(),
                place.line_column().0
            )
        });
        Refusal::cannot(format!(
            "{lead} {}{}",
            place.unwrap_or_default(),
            with_help(error, " ")
        ))
    }
}

/// The model, or a refusal that starts with `lead`.
pub(super) fn loaded(
    lead: &str,
    result: Result<Checked<Project>, ReadError>,
) -> Result<Project, Refusal> {
    let checked = result.map_err(|error| Refusal::cannot(format!("{lead} Praxis {error}.")))?;
    checked
        .value
        .ok_or_else(|| Refusal::for_errors(lead, &checked.diagnostics))
}

/// The referee's reason, as a sentence of its own.
pub(super) fn sentence(refused: &Refused) -> String {
    let mut letters = refused.message.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    let stop = (!refused.message.ends_with(['.', '?'])).then_some('.');
    first.chain(letters).chain(stop).collect()
}

impl From<Refused> for Refusal {
    fn from(refused: Refused) -> Refusal {
        Refusal::cannot(sentence(&refused))
    }
}
