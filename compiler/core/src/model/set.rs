//! A checked set of spells, with its house rules.

use std::collections::BTreeMap;
use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use crate::model::{CardSettings, HouseRules, Spell};
use crate::source::{Files, names};

#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct SpellSet {
    pub title: String,
    /// Where art, fonts and templates are read from. Built-in sets have none.
    pub folder: Option<PathBuf>,
    pub spells: Vec<Arc<Spell>>,
    pub house: HouseRules,
    pub lints: BTreeMap<String, LintLevel>,
    pub cards: CardSettings,
}

impl SpellSet {
    /// The spell with this name, in any letter case.
    pub fn find(&self, name: &str) -> Option<&Arc<Spell>> {
        let key = names::key(name);
        self.spells
            .iter()
            .find(|spell| names::key(&spell.name) == key)
    }

    /// Fills in the `bytes` of any art that was left on disk.
    pub fn hold_art(&mut self, files: &dyn Files) -> io::Result<()> {
        let is_left = |spell: &&mut Arc<Spell>| spell.art.iter().any(|art| art.on_disk.is_some());
        for spell in self.spells.iter_mut().filter(is_left) {
            if let Some(art) = &mut Arc::make_mut(spell).art {
                (art.bytes, art.on_disk) = (art.read(files)?, None);
            }
        }
        Ok(())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum LintLevel {
    Allow,
    Warn,
    Deny,
    /// As `Deny`, and no spell's `allow` switches it off.
    Forbid,
}

impl LintLevel {
    pub const ALL: [LintLevel; 4] = [Self::Allow, Self::Warn, Self::Deny, Self::Forbid];

    /// As praxis.yaml names it.
    pub fn name(self) -> &'static str {
        ["allow", "warn", "deny", "forbid"][self as usize]
    }
}
