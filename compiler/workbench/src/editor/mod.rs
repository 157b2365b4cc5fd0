//! What an editor can ask about an open document.

mod complete;
mod document;
mod findings;
mod hover;
mod navigation;
mod phrases;
pub(crate) mod schema;

pub use complete::{Completion, Completions, complete};
pub use document::{Document, format};
pub use findings::{Finding, QuickFix, Related, Severity, findings};
pub use hover::{Hover, hover};
pub use navigation::{Definition, Symbol, SymbolKind, definition, symbols};
