//! What the studio borrows from the program that runs it.

use std::path::Path;
use std::sync::Arc;

use praxis_core::diff::Errata;
use praxis_core::{Diagnostic, Files, Spell, SpellSet};
use praxis_playtest::pack::Pack;
use praxis_playtest::review::Review;

/// The operating system, or a browser. An error is a reason, such as "it is read-only".
pub trait Host: Sync {
    fn files(&self) -> &(dyn Files + Sync);

    /// Writes a file whole, or leaves it as it was.
    fn write(&self, path: &Path, bytes: &[u8]) -> Result<(), String>;

    /// Makes a folder inside one that exists.
    fn make_folder(&self, path: &Path) -> Result<(), String>;

    /// Removes a file, if it is there. A link is not followed.
    fn remove(&self, path: &Path) -> Result<(), String>;

    fn random(&self) -> Result<u64, String>;

    /// `None` while there is none. Everything but cards and PDFs works without it.
    fn printer(&self) -> Option<&dyn Printer>;
}

type Typeset = Result<Vec<u8>, Vec<Diagnostic>>;

/// What else a printer can make of a set.
pub enum Job<'a> {
    Booklet,
    Formulas,
    /// A PNG file for each card.
    Pictures,
    /// What the set's print shop takes.
    Shop,
    /// The first sheet of cards and its back, as PNG.
    Proofs,
    /// The set holds just the spells to reprint.
    Errata {
        old_files: &'a (dyn Files + Sync),
        old: &'a SpellSet,
        errata: &'a Errata,
        date: Option<String>,
    },
    Review {
        review: &'a Review,
        spells: &'a [Option<&'a Arc<Spell>>],
    },
    /// The reference cards, each as its name and lines of text.
    References,
    /// Adds the set's template and fonts to a pack.
    Design(&'a mut Pack),
}

/// A file's name and contents.
pub type File = (String, Vec<u8>);

pub trait Printer {
    fn card_png(
        &self,
        files: &(dyn Files + Sync),
        set: &SpellSet,
        spell: &Arc<Spell>,
        dpi: f64,
    ) -> Typeset;

    fn cards_pdf(&self, files: &(dyn Files + Sync), set: &SpellSet) -> Typeset;

    fn spellbook_pdf(&self, files: &(dyn Files + Sync), set: &SpellSet) -> Typeset;

    /// The files of any other job. A printer that cannot do them gives none.
    fn make(
        &self,
        _: &(dyn Files + Sync),
        _: &SpellSet,
        _: Job,
    ) -> Result<Vec<File>, Vec<Diagnostic>> {
        Ok(Vec::new())
    }
}
