//! What each lint's file gives.

use super::survey::Survey;
use crate::check::page::Explanation;
use crate::model::{Duel, LintLevel, Spell, SpellSet};
use crate::source::{Diagnostic, LintCode};

pub(super) struct Lint {
    pub code: LintCode,
    pub explanation: Explanation,
    pub check: Check,
}

/// What a lint looks at.
pub(super) enum Check {
    Spell(fn(&Survey, &mut Vec<Diagnostic>)),
    /// The spells of a set, side by side. The lint honors `allow` itself.
    Set(fn(&[Survey], &mut Vec<Diagnostic>)),
    /// A duel. The lint honors `allow` itself, where it is about a spell.
    Duel(fn(&Duel, &mut Vec<Diagnostic>)),
}

impl Lint {
    /// A finding, from a sentence without its full stop.
    pub fn warn(&self, sentence: String) -> Diagnostic {
        Diagnostic::warning(self.code.into(), sentence + ".")
    }

    /// Whether the spell switches the lint off, and the set lets it.
    pub fn is_allowed_by(&self, spell: &Spell, set: &SpellSet) -> bool {
        self.is_named_by(spell) && self.level(set) != LintLevel::Forbid
    }

    /// Whether the spell's `allow` names the lint.
    pub fn is_named_by(&self, spell: &Spell) -> bool {
        spell
            .allow
            .iter()
            .any(|name| name.eq_ignore_ascii_case(self.code.name()))
    }

    pub fn level(&self, set: &SpellSet) -> LintLevel {
        let named = set
            .lints
            .iter()
            .find(|(name, _)| name.eq_ignore_ascii_case(self.code.name()));
        named.map_or(LintLevel::Warn, |(_, &level)| level)
    }
}
