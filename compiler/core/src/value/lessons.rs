//! What self-play has taught about the model's parts: how far they miss, and how surely.
//!
//! Several small neural networks, each with one hidden layer, were fitted to thousands of random
//! spells. The `prices` example of `praxis-playtest` writes their weights.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

static FITTED: LazyLock<Lessons> = LazyLock::new(|| {
    serde_json::from_str(include_str!("lessons.json")).expect("the fitted weights are JSON")
});

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Lessons {
    /// The greatest of each trait among the spells that were measured.
    pub most: Vec<f64>,
    pub networks: Vec<Network>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Network {
    /// For each unit, a weight for each trait and then a constant.
    pub hidden: Vec<Vec<f64>>,
    /// For the correction, and for the logarithm of its standard error: a weight for each unit and then a constant.
    pub outputs: [Vec<f64>; 2],
}

/// In pawns.
#[derive(Clone, Copy)]
pub struct Correction {
    pub change: f64,
    /// Its standard error.
    pub doubt: f64,
    /// Whether some trait lies past those of all the spells that were measured.
    pub is_beyond: bool,
}

fn weighed(weights: &[f64], inputs: &[f64]) -> f64 {
    let (mut sum, mut at) = (weights[inputs.len()], 0);
    // An iterator would be several times slower in a build that is not optimised.
    while at < inputs.len() {
        sum += weights[at] * inputs[at];
        at += 1;
    }
    sum
}

impl Network {
    /// What each unit gives, and both outputs.
    pub fn run(&self, traits: &[f64]) -> (Vec<f64>, [f64; 2]) {
        let units: Vec<f64> = self
            .hidden
            .iter()
            .map(|unit| weighed(unit, traits).tanh())
            .collect();
        let outputs = self
            .outputs
            .each_ref()
            .map(|output| weighed(output, &units));
        (units, outputs)
    }
}

impl Lessons {
    pub fn fitted() -> &'static Lessons {
        &FITTED
    }

    /// The networks' average. Where they disagree, the doubt is greater.
    pub fn correction(&self, traits: &[f64]) -> Correction {
        let count = self.networks.len().max(1) as f64;
        let (mut change, mut square, mut variance) = (0.0, 0.0, 0.0);
        for network in &self.networks {
            let (_, [own, log_doubt]) = network.run(traits);
            change += own / count;
            square += own * own / count;
            variance += (2.0 * log_doubt).exp() / count;
        }
        Correction {
            change,
            doubt: (variance + square - change * change).max(0.0).sqrt(),
            is_beyond: traits.iter().zip(&self.most).any(|(own, most)| own > most),
        }
    }
}
