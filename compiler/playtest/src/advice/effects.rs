//! What each fact about an army adds to its score, from games in which many facts met.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// The variance of one game's result.
const NOISE: f64 = 0.2;
const SWEEPS: usize = 30;

/// Something about an army that may help or harm it. A spell is its place in the pool.
#[derive(Clone, Copy)]
pub(super) enum Fact {
    MovesFirst,
    Has(usize),
    HasTwice(usize),
    /// Two copies start on one color.
    Alike(usize),
    Column(u8),
    /// Also in the column's mirror image, which is much the same.
    Near(usize, u8),
    At(usize, usize),
    Stacked,
    /// The second spell enters a column behind the first.
    Behind(usize, usize),
}

/// A fact as a number, as the studio sends all games so far with each step of a run.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct Key(usize);

/// How much each kind of fact may be expected to change the score.
const DOUBTS: [f64; 9] = [0.05, 0.05, 0.05, 0.03, 0.03, 0.02, 0.02, 0.02, 0.02];
/// More than a pool has spells.
const PLACES: usize = 100;

impl From<Fact> for Key {
    fn from(fact: Fact) -> Key {
        let (kind, which) = match fact {
            Fact::MovesFirst => (0, 0),
            Fact::Stacked => (1, 0),
            Fact::Alike(spell) => (2, spell),
            Fact::Has(spell) => (3, spell),
            Fact::Column(column) => (4, column.into()),
            Fact::HasTwice(spell) => (5, spell),
            Fact::Near(spell, from_edge) => (6, spell + PLACES * usize::from(from_edge)),
            Fact::At(spell, square) => (7, spell + PLACES * square),
            Fact::Behind(ahead, spell) => (8, spell + PLACES * ahead),
        };
        Key(kind + DOUBTS.len() * which)
    }
}

/// White's and Black's facts, and by how many thousandths of a point White did better than expected.
/// Whole numbers come back from a ledger exactly.
#[derive(Serialize, Deserialize)]
pub(super) struct Played([Vec<Key>; 2], i32);

impl Played {
    pub fn new(facts: [Vec<Fact>; 2], surprise: f64) -> Played {
        let keys = facts.map(|facts| facts.into_iter().map(Key::from).collect());
        Played(keys, (1000.0 * surprise).round() as i32)
    }
}

#[derive(Default)]
pub(super) struct Effects(BTreeMap<Key, f64>);

impl Effects {
    /// By ridge regression, one effect at a time.
    pub fn of(played: &[Played]) -> Effects {
        let mut seen = BTreeMap::<Key, Vec<(usize, f64)>>::new();
        for (game, Played(armies, _)) in played.iter().enumerate() {
            for (keys, sign) in armies.iter().zip([1.0, -1.0]) {
                for &key in keys {
                    let games = seen.entry(key).or_default();
                    match games.last_mut() {
                        Some((last, by)) if *last == game => *by += sign,
                        _ => games.push((game, sign)),
                    }
                }
            }
        }
        let mut misses: Vec<f64> = played
            .iter()
            .map(|game| f64::from(game.1) / 1000.0)
            .collect();
        let mut effects = BTreeMap::<Key, f64>::new();
        for (&key, games) in std::iter::repeat_n(&seen, SWEEPS).flatten() {
            let effect = effects.entry(key).or_default();
            let prior = NOISE / DOUBTS[key.0 % DOUBTS.len()].powi(2);
            let pull: f64 = games.iter().map(|&(game, by)| by * misses[game]).sum();
            let weight: f64 = games.iter().map(|(_, by)| by * by).sum();
            let step = (pull - prior * *effect) / (weight + prior);
            games
                .iter()
                .for_each(|&(game, by)| misses[game] -= by * step);
            *effect += step;
        }
        Effects(effects)
    }

    pub fn sum(&self, facts: &[Fact]) -> f64 {
        facts
            .iter()
            .filter_map(|&fact| self.0.get(&fact.into()))
            .sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_effect_is_told_from_the_facts_that_come_with_it() {
        let (good, idle) = (Fact::At(2, 8), Fact::Behind(8, 2));
        let game = |number: usize| match number % 3 {
            0 => Played::new([vec![good, idle], vec![]], 0.1),
            1 => Played::new([vec![idle], vec![good, idle]], -0.1),
            _ => Played::new([vec![], vec![idle]], 0.0),
        };
        let effects = Effects::of(&(0..30_000).map(game).collect::<Vec<_>>());
        assert!((effects.sum(&[good]) - 0.1).abs() < 0.005);
        assert!(effects.sum(&[idle]).abs() < 0.005);
    }
}
