//! The values that self-play has found for a set's spells, and the file that keeps them.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::signature::{beyond_lines, fingerprint, meaning};
use super::spell::Spell;

const VERSION: u32 = 1;
/// No run gives a figure past this, so one that is has been edited.
const MOST_PAWNS: f64 = 1000.0;

/// What self-play made of a spell, in pawns.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Measured {
    pub value: f64,
    /// Half the width of the 95% interval.
    pub margin: f64,
    /// The games in which one side had more of this creature than the other.
    pub games: u64,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Entry {
    /// Only for people who read the file.
    name: String,
    #[serde(flatten)]
    measured: Measured,
}

/// Measured values by what each spell does, so that a new name, cost or spelling keeps its value.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct MeasuredValues {
    version: u32,
    spells: BTreeMap<String, Entry>,
}

impl Default for MeasuredValues {
    fn default() -> MeasuredValues {
        let (version, spells) = (VERSION, BTreeMap::new());
        MeasuredValues { version, spells }
    }
}

fn key(spell: &Spell) -> String {
    let play = format!(
        "{}{}{}",
        spell.figure.letter(),
        meaning(spell),
        beyond_lines(spell)
    );
    format!("{:016x}", fingerprint(play.as_bytes()))
}

impl MeasuredValues {
    /// The file's name in a set's folder.
    pub const FILE: &str = "praxis-values.json";

    /// The file's values, or why they cannot be used.
    pub fn read(text: &str) -> Result<MeasuredValues, String> {
        #[derive(Deserialize)]
        struct Versioned {
            version: u32,
        }
        let damaged = |error| format!("it is damaged ({error})");
        let Versioned { version } = serde_json::from_str(text).map_err(damaged)?;
        if version != VERSION {
            return Err(format!(
                "it has version {version}, and this Praxis reads version {VERSION}"
            ));
        }
        let values: MeasuredValues = serde_json::from_str(text).map_err(damaged)?;
        let is_absurd = |it: &&Entry| {
            it.measured.value.abs() > MOST_PAWNS
                || !(0.0..=MOST_PAWNS).contains(&it.measured.margin)
        };
        match values.spells.values().find(is_absurd) {
            Some(entry) => Err(format!(
                "no games could give its figures for {}",
                entry.name
            )),
            None => Ok(values),
        }
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string_pretty(self).expect("plain values can be written") + "\n"
    }

    pub fn is_empty(&self) -> bool {
        self.spells.is_empty()
    }

    /// Keeps a value, in place of any that an earlier form of the spell had.
    pub fn insert(&mut self, spell: &Spell, measured: Measured) {
        let rounded = |pawns: f64| (pawns * 100.0).round() / 100.0;
        let measured = Measured {
            value: rounded(measured.value),
            margin: rounded(measured.margin),
            ..measured
        };
        let name = spell.name.clone();
        self.spells.retain(|_, entry| entry.name != name);
        self.spells.insert(key(spell), Entry { name, measured });
    }

    /// Gives each spell its value, if it still does what it did when it was measured.
    pub(crate) fn apply(&self, spells: &mut [Arc<Spell>]) {
        for spell in spells.iter_mut().filter(|_| !self.is_empty()) {
            if let Some(entry) = self.spells.get(&key(spell)) {
                Arc::make_mut(spell).measured = Some(entry.measured);
            }
        }
    }
}
