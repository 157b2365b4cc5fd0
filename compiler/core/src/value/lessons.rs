//! What self-play has taught: the value that goes with a spell's traits, and how surely.
//!
//! Several small neural networks, each with one hidden layer, were fitted to thousands of random
//! spells. The `prices` example of `praxis-playtest` writes their weights.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

/// The hidden units of one network.
pub const UNITS: usize = 24;
/// Weights are stored as whole multiples of this.
pub const GRAIN: f64 = 0.001;
/// The logarithm of the greatest standard error that a network gives.
pub const MOST_LOG_DOUBT: f64 = 2.0;

static FITTED: LazyLock<Lessons> = LazyLock::new(|| {
    serde_json::from_str(include_str!("lessons.json")).expect("the fitted weights are JSON")
});

#[derive(Serialize, Deserialize)]
pub struct Lessons {
    /// The greatest of each trait among the spells that were measured.
    pub most: Vec<f64>,
    pub networks: Vec<Network>,
}

#[derive(Serialize, Deserialize)]
pub struct Network {
    /// For each trait and then for a constant, its weight in each unit.
    pub hidden: Vec<[i32; UNITS]>,
    /// Each unit's weight in the value, and in the logarithm of its standard error.
    pub outputs: [[i32; UNITS]; 2],
    /// What both start from.
    pub constants: [i32; 2],
}

/// In pawns.
#[derive(Clone, Copy)]
pub struct Forecast {
    pub value: f64,
    /// Its standard error.
    pub doubt: f64,
    /// Whether some trait lies past those of all the spells that were measured.
    pub is_beyond: bool,
}

/// What a unit gives for the sum of its inputs: that sum or 0, whichever is greater, with the corner rounded.
pub fn ramp(sum: f64) -> f64 {
    (sum + (sum * sum + 0.25).sqrt()) / 2.0
}

impl Network {
    fn run(&self, traits: &[f64]) -> [f64; 2] {
        let mut sums = self.hidden[self.hidden.len() - 1].map(f64::from);
        // Most traits are 0.
        for (&input, weights) in traits.iter().zip(&self.hidden).filter(|it| *it.0 != 0.0) {
            // An iterator would be several times slower in a build that is not optimised.
            let mut unit = 0;
            while unit < UNITS {
                sums[unit] += input * weights[unit] as f64;
                unit += 1;
            }
        }
        let units = sums.map(|sum| ramp(GRAIN * sum));
        [0, 1].map(|output| {
            let terms = units.iter().zip(self.outputs[output]);
            let sum: f64 = terms.map(|(unit, weight)| unit * f64::from(weight)).sum();
            GRAIN * (sum + f64::from(self.constants[output]))
        })
    }
}

impl Lessons {
    pub fn fitted() -> &'static Lessons {
        &FITTED
    }

    /// The networks' average. Where they disagree, the doubt is greater.
    pub fn forecast(&self, traits: &[f64]) -> Forecast {
        let count = self.networks.len().max(1) as f64;
        let (mut value, mut square, mut variance) = (0.0, 0.0, 0.0);
        for network in &self.networks {
            let [own, log_doubt] = network.run(traits);
            value += own / count;
            square += own * own / count;
            variance += (2.0 * log_doubt.min(MOST_LOG_DOUBT)).exp() / count;
        }
        Forecast {
            value,
            doubt: (variance + square - value * value).max(0.0).sqrt(),
            is_beyond: traits.iter().zip(&self.most).any(|(own, most)| own > most),
        }
    }
}
