//! Choosing an army, and the squares that it enters on.

use std::collections::HashMap;
use std::sync::Arc;

use praxis_core::{Casting, Spell, Tradition, value};
use praxis_runtime::{Bitboard, Role, Side, Square};
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngExt};

use super::Lineup;

/// How many random armies or arrangements are tried.
const TRIALS: usize = 60;
/// How many spells of a large set are weighed.
const SHORTLIST: usize = 96;
/// How many spells the opponent holds for later, even if its reserve has no limit.
const MOST_HELD: usize = 3;

/// One casting that has been decided on.
#[derive(Clone)]
pub(crate) enum Pick {
    Place(Arc<Spell>, Square),
    Hold(Arc<Spell>),
}

impl Lineup {
    /// Spells drawn by lot, until no more can be placed within the reserve and the terms.
    pub fn random_army(
        &self,
        side: Side,
        pool: &[Arc<Spell>],
        dice: &mut impl Rng,
    ) -> Vec<Arc<Spell>> {
        let (mut table, mut open, mut army) = (self.clone(), pool.to_vec(), Vec::new());
        while !open.is_empty() {
            let index = dice.random_range(0..open.len());
            let entries: Vec<Square> = table.entries(side, &open[index]).into_iter().collect();
            match entries.choose(dice) {
                Some(&entry) if table.summoning.place(side, &open[index], entry).is_ok() => {
                    army.push(open[index].clone());
                }
                _ => drop(open.swap_remove(index)),
            }
        }
        army
    }

    /// The spells that add most worth within the reserve and the terms, strongest first.
    pub(crate) fn strong_army(
        &self,
        side: Side,
        pool: &[Arc<Spell>],
        dice: &mut impl Rng,
    ) -> Vec<Arc<Spell>> {
        let mut pool: Vec<_> = pool
            .iter()
            .filter(|s| self.summoning.may_cast(side, s, Casting::Placed).is_ok())
            .cloned()
            .collect();
        pool.shuffle(dice);
        pool.truncate(SHORTLIST);
        let worths: HashMap<&str, i32> = pool
            .iter()
            .map(|s| (s.name.as_str(), self.worth(s)))
            .collect();
        self.strongest(side, &pool, |spell| worths[spell.name.as_str()], dice)
    }

    /// The best of some armies drawn by lot, by any measure of worth, strongest first.
    pub(crate) fn strongest(
        &self,
        side: Side,
        pool: &[Arc<Spell>],
        worth: impl Fn(&Spell) -> i32,
        dice: &mut impl Rng,
    ) -> Vec<Arc<Spell>> {
        let armies = (0..TRIALS).map(|_| self.random_army(side, pool, dice));
        let mut army = armies
            .max_by_key(|army| army.iter().map(|spell| worth(spell)).sum::<i32>())
            .unwrap_or_default();
        army.sort_by_key(|spell| -worth(spell));
        army
    }

    /// Places both armies on squares drawn by lot, Black first, so that play can start.
    pub fn field(&self, armies: [&[Arc<Spell>]; 2], dice: &mut impl Rng) -> Option<Lineup> {
        (0..TRIALS).find_map(|_| {
            let mut table = self.clone();
            for turn in 0..armies[0].len().max(armies[1].len()) {
                for side in [Side::Black, Side::White] {
                    if let Some(spell) = armies[side as usize].get(turn) {
                        let entry = *table.ranked_entries(side, spell, dice).first()?;
                        table.place(side, spell, entry).ok()?;
                    }
                }
            }
            table.engine().is_ok().then_some(table)
        })
    }

    /// What the opponent would cast next, best first. A casting may still leave a wizard in check.
    pub(crate) fn picks(&self, side: Side, pool: &[Arc<Spell>], dice: &mut impl Rng) -> Vec<Pick> {
        let army = self.army(side);
        let wanted = self.strong_army(side, pool, dice);
        let trempa = self.summoning.tradition == Tradition::Trempa && army.held.len() < MOST_HELD;
        let mut picks = Vec::new();
        // Under Trempa rules the last of a full army waits to see where it is needed.
        if let [last] = &wanted[..]
            && trempa
            && army.placed.len() >= 4
        {
            picks.push(Pick::Hold(last.clone()));
        }
        for spell in wanted {
            let entries = self.ranked_entries(side, &spell, dice).into_iter();
            picks.extend(entries.map(|entry| Pick::Place(spell.clone(), entry)));
        }
        if trempa {
            let mut spares: Vec<_> = army.placed.iter().map(|(spell, _)| spell.clone()).collect();
            spares.sort_by_cached_key(|spell| -self.worth(spell));
            picks.extend(spares.into_iter().map(Pick::Hold));
        }
        picks
    }

    /// The entry squares in random order, except that emptier columns come first. An ordinary pawn
    /// prefers one that has no pawn yet, as one behind another is worth far less.
    pub(crate) fn ranked_entries(
        &self,
        side: Side,
        spell: &Spell,
        dice: &mut impl Rng,
    ) -> Vec<Square> {
        let mut entries: Vec<Square> = self.entries(side, spell).into_iter().collect();
        entries.shuffle(dice);
        let position = self.position();
        let pawns = position.pieces(side, Role::Pawn);
        entries.sort_by_key(|entry| {
            let doubles =
                spell.is_ordinary_pawn() && (pawns & Bitboard::column(entry.column())).any();
            (doubles, position.summoned_into(side, entry.column()))
        });
        entries
    }

    /// What a spell adds to an army, in hundredths of a pawn.
    pub(crate) fn worth(&self, spell: &Spell) -> i32 {
        (100.0 * value::modelled_pawns(spell, self.summoning.limits())) as i32
    }
}
