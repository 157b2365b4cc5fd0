//! Drawing the armies that meet in self-play.

use std::collections::BTreeMap;
use std::sync::Arc;

use praxis_core::{HouseRules, Spell, SpellSet, Tradition, load};
use praxis_runtime::{Figure, Placement, Side};
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngExt};

use crate::lineup::Lineup;

/// Chess pieces that join the armies and fix the scale, by the total of L. Kaufman's values.
/// Pawn odds would fix it too, but they are no legal setup, and take many times the games.
const YARDSTICKS: [(&str, f64); 4] = [
    ("Knight", 3.25),
    ("Bishop", 3.25),
    ("Rook", 5.0),
    ("Queen", 9.75),
];
/// Armies are drawn up to this many pawns apart, which shows what a pawn does to the score.
const SPREAD: f64 = 3.5;
/// How many opponents are drawn, of which the most telling is played.
const RIVALS: usize = 32;
/// How many armies a wizard with a reserve considers.
const IDEAS: usize = 12;

/// Each summons, as its place in the roster.
pub(super) type Army = Vec<usize>;

/// A set's spells, and after them the yardsticks.
pub(super) struct Roster<'a> {
    set: &'a SpellSet,
    spells: Vec<Arc<Spell>>,
    /// The value of each yardstick.
    pub known: Vec<f64>,
    /// The lots for each figure. A yardstick has several in a large set.
    lots: [Vec<usize>; 6],
}

impl Roster<'_> {
    pub fn new(set: &SpellSet) -> Roster<'_> {
        let mut roster = Roster {
            set,
            spells: set.spells.clone(),
            known: Vec::new(),
            lots: Default::default(),
        };
        for (index, spell) in set.spells.iter().enumerate() {
            roster.lots[spell.figure as usize].push(index);
        }
        let classic = load::classic();
        for (spell, value) in YARDSTICKS
            .iter()
            .filter_map(|&(name, value)| Some((classic.find(name)?, value)))
        {
            let lots = &mut roster.lots[spell.figure as usize];
            lots.extend(vec![roster.spells.len(); (lots.len() / 3).max(1)]);
            roster.spells.push(spell.clone());
            roster.known.push(value);
        }
        roster
    }

    pub fn lineup(&self) -> Lineup {
        Lineup::new(&self.set.house, Tradition::Traditional)
    }

    pub fn spells(&self, army: &Army) -> Vec<Arc<Spell>> {
        army.iter()
            .map(|&index| self.spells[index].clone())
            .collect()
    }

    /// Two armies that are close in strength by `values`, and unlike in their creatures.
    pub(crate) fn close_match(&self, values: &[f64], dice: &mut impl Rng) -> [Army; 2] {
        let first = self.draw(dice);
        let wanted = strength(&first, values) + dice.random_range(-SPREAD..SPREAD);
        let flaw = |rival: &Army| {
            let unlike = difference(&first, rival)
                .iter()
                .map(|(_, by)| by.abs())
                .sum::<f64>();
            (strength(rival, values) - wanted).abs() - 0.3 * unlike
        };
        let rivals = (0..RIVALS)
            .map(|_| self.draw(dice))
            .map(|rival| (flaw(&rival), rival));
        let second = rivals
            .min_by(|a, b| a.0.total_cmp(&b.0))
            .unwrap_or_default()
            .1;
        [first, second]
    }

    /// As [`Roster::close_match`], where only the first army has the set's first spell.
    pub(crate) fn match_for_first(&self, values: &[f64], dice: &mut impl Rng) -> [Army; 2] {
        let (figure, house) = (self.spells[0].figure, &self.set.house);
        let copies = dice.random_range(1..=most_copies(&self.spells[0], house).clamp(1, 2));
        let mut drawn = |keeps: &dyn Fn(&usize) -> bool| -> Vec<Army> {
            let army = |_| self.draw(dice).into_iter().filter(keeps).collect();
            (0..RIVALS / 4).map(army).collect()
        };
        let (rests, rivals) = (
            drawn(&|&index| self.spells[index].figure != figure),
            drawn(&|&index| index != 0),
        );
        let lead = dice.random_range(-SPREAD..SPREAD);
        let pairs = rests.iter().flat_map(|rest| {
            let mut first = [&vec![0; copies][..], rest].concat();
            first.truncate(house.max_spells.into());
            rivals
                .iter()
                .map(move |rival| [first.clone(), rival.clone()])
        });
        let flaw = |[first, rival]: &[Army; 2]| {
            (strength(first, values) - strength(rival, values) - lead).abs()
        };
        let mut armies = pairs
            .min_by(|a, b| flaw(a).total_cmp(&flaw(b)))
            .unwrap_or_default();
        armies[0].shuffle(dice);
        armies
    }

    fn draw(&self, dice: &mut impl Rng) -> Army {
        let mut army = Army::new();
        for figure in Figure::ALL {
            if let Some(&index) = self.lots[figure as usize].choose(dice)
                && dice.random_bool(0.7)
            {
                let most = most_copies(&self.spells[index], &self.set.house).min(2);
                army.extend(vec![index; dice.random_range(most.min(1)..=most)]);
            }
        }
        army.shuffle(dice);
        army.truncate(self.set.house.max_spells.into());
        army
    }

    /// The strongest of a few armies from the set alone that a reserve pays for.
    pub fn within(&self, reserve: u32, values: &[f64], dice: &mut impl Rng) -> Army {
        let mut lineup = self.lineup();
        lineup.set_reserve(Side::White, Some(reserve));
        let place = |spell: &Arc<Spell>| {
            self.spells
                .iter()
                .position(|other| Arc::ptr_eq(spell, other))
        };
        let ideas = (0..IDEAS).map(|_| lineup.random_army(Side::White, &self.set.spells, dice));
        let ideas = ideas.map(|spells| spells.iter().filter_map(place).collect::<Army>());
        ideas
            .max_by(|a, b| strength(a, values).total_cmp(&strength(b, values)))
            .unwrap_or_default()
    }
}

fn strength(army: &Army, values: &[f64]) -> f64 {
    army.iter().map(|&index| values[index]).sum()
}

/// How many more of each creature the first army has than the second, where that is not none.
pub(super) fn difference(first: &Army, second: &Army) -> Vec<(usize, f64)> {
    let mut counts = BTreeMap::new();
    for (army, sign) in [(first, 1.0), (second, -1.0)] {
        for &index in army {
            *counts.entry(index).or_insert(0.0) += sign;
        }
    }
    counts.into_iter().filter(|&(_, by)| by != 0.0).collect()
}

/// How many of a creature the figures allow.
pub(super) fn most_copies(spell: &Spell, house: &HouseRules) -> usize {
    let figures = usize::from(house.limits.figures[spell.figure as usize]);
    match (spell.figure, spell.placement) {
        (Figure::Pawn, Placement::ReplacingPawn) => 7,
        (Figure::Pawn, _) => figures.saturating_sub(7),
        _ => figures,
    }
}

/// A reserve that forces a choice: three quarters of an average spell for each figure.
pub(super) fn usual_reserve(set: &SpellSet) -> u32 {
    let mean_cost = |figure: Figure| {
        let costs = set.spells.iter().filter(|spell| spell.figure == figure);
        let (count, sum) = costs.fold((0.0, 0.0), |(count, sum), spell| {
            (count + 1.0, sum + f64::from(spell.fatigue))
        });
        sum / f64::max(count, 1.0)
    };
    (0.75 * Figure::ALL.map(mean_cost).iter().sum::<f64>()).round() as u32
}
