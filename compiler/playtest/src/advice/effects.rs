//! What each fact about an army adds to its score, from games in which many facts met.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use super::facts::{Fact, Key};

const SWEEPS: usize = 30;

/// Two armies' facts, and by how many thousandths of a point the first did better than expected.
/// Whole numbers come back from a ledger exactly.
#[derive(Serialize, Deserialize)]
pub(super) struct Played([Vec<Key>; 2], i32);

impl Played {
    pub fn new(facts: [Vec<Fact>; 2], surprise: f64) -> Played {
        let keys = facts.map(|facts| facts.into_iter().map(Key::from).collect());
        Played(keys, (1000.0 * surprise).round() as i32)
    }
}

pub(super) struct Effects {
    /// The variance that luck gives one result.
    noise: f64,
    played: Vec<Played>,
    /// Found when first asked for, as a step of the studio's goes through every earlier study again.
    fitted: OnceLock<BTreeMap<Key, f64>>,
}

impl Effects {
    pub fn new(noise: f64) -> Effects {
        Effects {
            noise,
            played: Vec::new(),
            fitted: OnceLock::new(),
        }
    }

    pub fn learn(&mut self, played: Vec<Played>) {
        if !played.is_empty() {
            self.played.extend(played);
            self.fitted.take();
        }
    }

    pub fn sum(&self, facts: &[Fact]) -> f64 {
        let fitted = self.fitted.get_or_init(|| self.fit());
        let known = facts.iter().filter_map(|&fact| fitted.get(&fact.into()));
        known.sum()
    }

    /// By ridge regression, one effect at a time.
    fn fit(&self) -> BTreeMap<Key, f64> {
        let mut seen = BTreeMap::<Key, Vec<(usize, f64)>>::new();
        for (game, Played(armies, _)) in self.played.iter().enumerate() {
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
        let surprises = self.played.iter().map(|game| f64::from(game.1) / 1000.0);
        let mut misses: Vec<f64> = surprises.collect();
        let mut effects = BTreeMap::<Key, f64>::new();
        for (&key, games) in std::iter::repeat_n(&seen, SWEEPS).flatten() {
            let effect = effects.entry(key).or_default();
            let prior = self.noise / key.doubt().powi(2);
            let pull: f64 = games.iter().map(|&(game, by)| by * misses[game]).sum();
            let weight: f64 = games.iter().map(|(_, by)| by * by).sum();
            let step = (pull - prior * *effect) / (weight + prior);
            games
                .iter()
                .for_each(|&(game, by)| misses[game] -= by * step);
            *effect += step;
        }
        effects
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
        let mut effects = Effects::new(0.01);
        assert_eq!(effects.sum(&[good]), 0.0);
        effects.learn((0..30_000).map(game).collect());
        assert!((effects.sum(&[good]) - 0.1).abs() < 0.005);
        assert!(effects.sum(&[idle]).abs() < 0.005);
    }
}
