//! Checked spells, sets and duels. Only the checker makes them, so emitters never meet a bad one.

mod card_settings;
pub(crate) mod conditions;
pub(crate) mod directions;
mod duel;
mod feature;
mod house;
mod line_kind;
pub mod lower;
pub(crate) mod meaning;
mod measured;
mod selection;
mod set;
pub(crate) mod signature;
mod spell;
mod summoning;
mod terms;

pub use card_settings::{BackOffset, Backs, CardSettings, CardSize, Length, Paper, Shop, Theme};
pub use conditions::is_loss;
pub use duel::{Duel, Duelist, Held, Summons};
pub use feature::Feature;
pub use house::{ConditionKind, Field, HouseRules, PlacementKind};
pub use line_kind::LineKind;
pub use lower::Nature;
pub use measured::{Measured, MeasuredValues};
pub use selection::{ReferenceCard, Unmatched};
pub use set::{LintLevel, SpellSet};
pub use spell::{Art, Detail, Line, Spell, SpellPlaces};
pub use summoning::{Advantage, Army, Breach, Cap, Casting, Summoning, UnfairStart};
pub use terms::{Ban, CodeDuello, Reserve, Terms, Tradition, Wager};

/// What a path on the command line holds.
#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "a command has one of these")]
pub enum Project {
    Set(SpellSet),
    Duel(Duel),
}

impl Project {
    /// The set, or every spell that the duel may draw on.
    pub fn set(&self) -> &SpellSet {
        match self {
            Project::Set(set) => set,
            Project::Duel(duel) => &duel.set,
        }
    }
}
