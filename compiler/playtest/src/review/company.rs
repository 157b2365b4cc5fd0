//! The spells that one under review is tried with, and against.

use std::sync::Arc;

use praxis_core::{Measured, Spell, SpellSet, Tradition, load, names, value};
use praxis_runtime::Figure;
use rand::seq::SliceRandom;

use crate::lineup::Lineup;
use crate::selfplay::{Run, Tryouts};

/// A real army is worth this many pawns: one creature for most of the figures.
const ARMY: f64 = 17.0;
/// How many of a large set's spells are tried as partners, and as defenders on each figure.
const PARTNERS: usize = 96;
const DEFENDERS: usize = 3;

pub(super) struct Company<'a> {
    pub set: &'a SpellSet,
    /// Each at a fair cost, so that the set's own bargains are not blamed on the newcomer.
    partners: Vec<Arc<Spell>>,
    /// Likewise. They have no conditions, and the starter pack fills any figure that has none.
    pub defenders: SpellSet,
}

impl<'a> Company<'a> {
    pub fn new(set: &'a SpellSet, newcomer: &Spell, run: &Run) -> Company<'a> {
        let is_other = |spell: &&Arc<Spell>| !names::same(&spell.name, &newcomer.name);
        let mut others: Vec<&Arc<Spell>> = set.spells.iter().filter(is_other).collect();
        others.shuffle(&mut run.dice(0));
        let priced = |spell: &Arc<Spell>| {
            let mut spell = Spell::clone(spell);
            let value = value::pawns(&spell, set.house.limits);
            spell.fatigue = (value * set.house.fatigue_per_pawn)
                .round()
                .clamp(1.0, 999.0) as u16;
            // This spares the quick model from being asked again.
            spell.measured.get_or_insert(Measured {
                value,
                margin: 0.0,
                games: 0,
            });
            Arc::new(spell)
        };
        let mut partners: Vec<Arc<Spell>> = others.into_iter().take(PARTNERS).map(priced).collect();
        let (starter, mut defenders) = (load::starter(), SpellSet::default());
        defenders.house = set.house.clone();
        for figure in Figure::ALL {
            let defends = |spell: &&Arc<Spell>| {
                spell.figure == figure
                    && spell.conditions.is_empty()
                    && value::pawns(spell, set.house.limits) >= 0.5
            };
            let mut chosen: Vec<Arc<Spell>> = partners
                .iter()
                .filter(defends)
                .take(DEFENDERS)
                .cloned()
                .collect();
            if chosen.is_empty() {
                let is_free =
                    |spell: &&Arc<Spell>| set.find(&spell.name).is_none() && is_other(spell);
                chosen.extend(
                    starter
                        .spells
                        .iter()
                        .filter(defends)
                        .filter(is_free)
                        .map(priced),
                );
                partners.extend(chosen.iter().cloned());
            }
            defenders.spells.extend(chosen);
        }
        Company {
            set,
            partners,
            defenders,
        }
    }

    /// The spell is first in the pool, and the rest are the partners that leave its figure free.
    pub fn tryouts(&self, spell: &Arc<Spell>) -> Tryouts {
        let house = &self.set.house;
        let partners = self
            .partners
            .iter()
            .filter(|partner| partner.figure != spell.figure);
        let rivals = self.defenders.spells.clone();
        let worth = |spell: &Arc<Spell>| {
            (
                spell.name.clone(),
                (100.0 * value::pawns(spell, house.limits)) as i32,
            )
        };
        Tryouts {
            bare: Lineup::new(house, Tradition::Traditional),
            pool: [spell].into_iter().chain(partners).cloned().collect(),
            worths: rivals.iter().map(worth).collect(),
            rivals,
            reserve: (ARMY * house.fatigue_per_pawn).round().max(1.0) as u32,
        }
    }
}
