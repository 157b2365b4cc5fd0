//! What is asked for, and the two answers.

use std::fmt;
use std::sync::Arc;

use praxis_core::{HouseRules, Spell};

#[derive(Clone, Debug, Default)]
pub struct Request {
    pub seed: u64,
    /// The most that a pack's six spells may cost together.
    pub budget: u32,
    /// How many different packs to make.
    pub count: usize,
    /// Make new spells, and take from the set only what is kept.
    pub invent: bool,
    /// Let the pawn figure be a creature with moves of its own.
    pub any_pawn: bool,
    /// Take or invent creatures with abilities. Without this, only a kept spell may have one.
    pub abilities: bool,
    /// Take from the built-in library for each figure that the set has no spell for.
    pub fill: bool,
    /// Spells that every pack has, and tags or details that at least one of its spells has.
    pub keep: Vec<String>,
    pub exclude: Vec<String>,
}

impl Request {
    /// The budget, unless one is given: that of 25 pawns.
    pub fn usual_budget(house: &HouseRules) -> u32 {
        (25.0 * house.fatigue_per_pawn).ceil() as u32
    }
}

#[derive(Clone, Debug)]
pub struct Pack {
    /// In the order of the figures, each with its value in pawns.
    pub spells: Vec<(Arc<Spell>, f64)>,
    /// The whole set: each file's path inside its folder, and its content.
    pub files: Vec<(String, Vec<u8>)>,
}

/// Which constraint cannot be met.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Impossible(pub(super) String);

impl fmt::Display for Impossible {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Impossible {}
