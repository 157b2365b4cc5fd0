//! What two wizards agree before a duel.

use std::fmt;

use praxis_runtime::Figure;

use super::feature::Feature;
use super::line_kind::LineKind;
use super::spell::Spell;
use crate::source::{Place, names};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tradition {
    #[default]
    Traditional,
    Trempa,
}

/// As a duel file gives it.
impl fmt::Display for Tradition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["traditional", "trempa"][*self as usize])
    }
}

#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Terms {
    pub max_summons: Option<(u32, Place)>,
    pub banned: Vec<(Ban, Place)>,
    pub wager: Option<Wager>,
    pub stakes: Option<String>,
    pub code_duello: Option<CodeDuello>,
}

impl Terms {
    /// The largest number that any term may be: a reserve, some mana, a limit or a count of challenges.
    pub const MOST: u32 = 1_000_000;
}

/// The Fatigue and the mana that a wizard brings to a duel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Reserve {
    pub fatigue: u32,
    pub totemic: u32,
    pub celestial: u32,
}

impl Reserve {
    /// The largest that the terms allow.
    pub const MOST: Reserve = Reserve {
        fatigue: Terms::MOST,
        totemic: Terms::MOST,
        celestial: Terms::MOST,
    };

    /// What may be spent. Each kind of mana is rounded down by itself.
    pub const fn total(self) -> u32 {
        self.fatigue
            .saturating_add(self.totemic / 2 + self.celestial / 3)
    }
}

impl From<u32> for Reserve {
    fn from(fatigue: u32) -> Reserve {
        Reserve {
            fatigue,
            ..Reserve::default()
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ban {
    Movement(LineKind),
    Figure(Figure),
    /// A tag, a spell's name, or the word for a [`Feature`]. It is kept as written, because
    /// `shields` covers a tag of just that spelling as well as the ability.
    Name(String),
}

impl Ban {
    /// Reads one entry of `banned`. Kinds and figures may be in the plural.
    pub fn parse(text: &str) -> Ban {
        let key = names::key(text).replace(['-', '_'], " ");
        let kinds = LineKind::BANNABLE.into_iter().map(Ban::Movement);
        let mut known = kinds.chain(Figure::ALL.map(Ban::Figure));
        let found = known.find(|ban| ban.to_string() == key.strip_suffix('s').unwrap_or(&key));
        found.unwrap_or_else(|| Ban::Name(text.trim().to_owned()))
    }

    /// Whether the ban forbids a spell. A word such as `cannon` also covers a tag or spell of that name.
    pub fn covers(&self, spell: &Spell) -> bool {
        let named = |name: &str| names::same(&spell.name, name) || spell.has_tag(name);
        let of_kind = match self {
            Ban::Movement(kind) => spell.lines.iter().any(|line| line.is_covered_by(*kind)),
            Ban::Figure(figure) => spell.figure == *figure,
            Ban::Name(name) => {
                let has = |feature: Feature| feature.place_in(spell).is_some();
                return named(name) || Feature::named(name).is_some_and(has);
            }
        };
        of_kind || named(&self.to_string()) || named(&format!("{self}s"))
    }
}

/// As a duel file gives it, before any quoting.
impl fmt::Display for Ban {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Ban::Movement(kind) => kind.fmt(f),
            Ban::Figure(figure) => figure.fmt(f),
            Ban::Name(name) => f.pad(name),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wager {
    InflictFatigue(u8),
    Disease,
    GrimPoison,
    Afflict,
}

impl Wager {
    /// Whether its amount is one that the rules allow.
    pub fn is_allowed(self) -> bool {
        Wager::all().any(|allowed| allowed == self)
    }

    /// Every wager that the rules allow.
    pub fn all() -> impl Iterator<Item = Wager> {
        let amounts = (1..=25).map(Wager::InflictFatigue);
        amounts.chain([Wager::Disease, Wager::GrimPoison, Wager::Afflict])
    }

    /// Reads a wager that the rules allow, such as `Inflict Fatigue 10`.
    pub fn parse(text: &str) -> Option<Wager> {
        let key = names::key(text);
        Wager::all().find(|wager| wager.to_string() == key)
    }
}

/// As a duel file gives it.
impl fmt::Display for Wager {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Wager::InflictFatigue(amount) => write!(f, "inflict fatigue {amount}"),
            Wager::Disease => f.pad("disease"),
            Wager::GrimPoison => f.pad("grim poison"),
            Wager::Afflict => f.pad("afflict"),
        }
    }
}

/// What the duel file settles of the frame. The players agree on the rest.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CodeDuello {
    pub challenges: Option<u32>,
    pub weapons: Vec<String>,
}
