//! Training the quick model's networks, by Adam on a loss that forgives outliers.

use praxis_core::value::fitting::{
    GRAIN, Lessons, MOST_LOG_DOUBT, Network, UNITS, appraisal, ramp,
};
use praxis_runtime::Limits;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;

use crate::sample::{self, CEILING, Sample};

const NETWORKS: u64 = 6;
const EPOCHS: usize = 60;
const BATCH: usize = 128;
const RATE: f64 = 0.01;
const DECAY: f64 = 0.0005;
/// Self-play gives wild figures for spells that always win or lose, so values are held within these.
const BOUNDS: (f64, f64) = (-20.0, 18.0);
/// What no model could tell of a spell's value, in pawns.
const LEAST_DOUBT: f64 = 0.6;
/// A published value counts as so many random spells, and so does a shipped spell, which is more like what people write.
const PUBLISHED_COPIES: usize = 30;
const SHIPPED_COPIES: usize = 4;

/// A row for each trait, one for the constant, one for each output, and one that starts with the outputs' constants.
type Weights = Vec<[f64; UNITS]>;

#[derive(Clone)]
struct Case {
    /// The rows that count, each with its input.
    inputs: Vec<(usize, f64)>,
    value: f64,
    /// The standard error of the value.
    noise: f64,
}

fn case(sample: &Sample) -> Option<Case> {
    let traits = appraisal(&sample.spell, Limits::STANDARD)?.traits;
    let inputs = traits.into_iter().chain([1.0]).enumerate();
    Some(Case {
        inputs: inputs.filter(|it| it.1 != 0.0).collect(),
        value: sample.value.clamp(BOUNDS.0, BOUNDS.1),
        noise: sample.margin / 1.96,
    })
}

pub fn lessons(samples: &[Sample]) -> Lessons {
    let mut cases: Vec<Case> = samples.par_iter().filter_map(case).collect();
    let traits = cases[0].inputs.last().map_or(0, |constant| constant.0);
    let mut most = vec![0.0; traits + 1];
    for &(at, input) in cases.iter().flat_map(|case| &case.inputs) {
        most[at] = f64::max(most[at], (input * 1e3).ceil() / 1e3);
    }
    most.truncate(traits);
    for (known, copies) in [
        (sample::published(), PUBLISHED_COPIES),
        (sample::shipped(), SHIPPED_COPIES),
    ] {
        cases.extend(vec![Vec::from_iter(known.iter().filter_map(case)); copies].concat());
    }
    let networks = (0..NETWORKS)
        .into_par_iter()
        .map(|seed| rounded(train(cases.iter().collect(), traits, seed)))
        .collect();
    Lessons { most, networks }
}

fn add(sums: &mut [f64; UNITS], factor: f64, terms: &[f64; UNITS]) {
    for (sum, term) in sums.iter_mut().zip(terms) {
        *sum += factor * term;
    }
}

fn add_gradient(weights: &Weights, case: &Case, gradient: &mut Weights) {
    let [for_values, for_doubts, constants] = [3, 2, 1].map(|back| weights.len() - back);
    let mut sums = [0.0; UNITS];
    for &(row, input) in &case.inputs {
        add(&mut sums, input, &weights[row]);
    }
    let units = sums.map(ramp);
    let output = |row: usize| {
        let terms = units
            .iter()
            .zip(weights[row])
            .map(|(unit, weight)| unit * weight);
        weights[constants][row - for_values] + terms.sum::<f64>()
    };
    let (value, doubt) = (
        output(for_values),
        output(for_doubts).min(MOST_LOG_DOUBT).exp(),
    );
    let miss = match value - case.value {
        miss if value.min(case.value) > CEILING => miss / 8.0,
        miss => miss,
    };
    let spread = case.noise.hypot(LEAST_DOUBT);
    let for_value = miss / miss.hypot(spread) / spread;
    let variance = doubt * doubt + case.noise * case.noise;
    let for_doubt = (1.0 - (miss * miss / variance).min(9.0)) * doubt * doubt / variance;
    add(&mut gradient[for_values], for_value, &units);
    add(&mut gradient[for_doubts], for_doubt, &units);
    gradient[constants][0] += for_value;
    gradient[constants][1] += for_doubt;
    let back = std::array::from_fn(|at| {
        let slope = units[at] / (2.0 * units[at] - sums[at]);
        slope * (for_value * weights[for_values][at] + 0.2 * for_doubt * weights[for_doubts][at])
    });
    for &(row, input) in &case.inputs {
        add(&mut gradient[row], input, &back);
    }
}

fn train(mut cases: Vec<&Case>, traits: usize, seed: u64) -> Weights {
    let mut dice = ChaCha8Rng::seed_from_u64(seed);
    let zeros: Weights = vec![[0.0; UNITS]; traits + 4];
    let (mut weights, mut pace, mut scale) = (zeros.clone(), zeros.clone(), zeros.clone());
    for weight in weights[..traits + 2].as_flattened_mut() {
        *weight = dice.random_range(-0.15..0.15);
    }
    for epoch in 0..EPOCHS {
        let rate = RATE * (1.0 - epoch as f64 / EPOCHS as f64) * if epoch == 0 { 0.1 } else { 1.0 };
        cases.shuffle(&mut dice);
        for batch in cases.chunks(BATCH) {
            let mut gradient = zeros.clone();
            for case in batch {
                add_gradient(&weights, case, &mut gradient);
            }
            for (row, weights) in weights.iter_mut().enumerate() {
                let decay = match row.saturating_sub(traits) {
                    0 | 2 => DECAY,
                    1 => 0.3 * DECAY,
                    _ => 0.0,
                };
                for (at, weight) in weights.iter_mut().enumerate() {
                    let slope = gradient[row][at] / BATCH as f64 + decay * *weight;
                    pace[row][at] = 0.9 * pace[row][at] + 0.1 * slope;
                    scale[row][at] = 0.99 * scale[row][at] + 0.01 * slope * slope;
                    *weight -= rate * pace[row][at] / (scale[row][at].sqrt() + 1e-8);
                }
            }
        }
    }
    weights
}

fn rounded(weights: Weights) -> Network {
    let whole = |row: [f64; UNITS]| row.map(|weight| (weight / GRAIN).round() as i32);
    let mut hidden: Vec<[i32; UNITS]> = weights.into_iter().map(whole).collect();
    let rest = hidden.split_off(hidden.len() - 3);
    Network {
        hidden,
        outputs: [rest[0], rest[1]],
        constants: [rest[2][0], rest[2][1]],
    }
}
