//! Training the networks that correct the quick model, by Adam on a loss that forgives outliers.

use praxis_core::value::fitting::{Lessons, Network, appraisal};
use praxis_runtime::Limits;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;

use crate::sample::{self, CEILING, Sample};

const NETWORKS: u64 = 6;
const UNITS: usize = 24;
const EPOCHS: usize = 250;
const BATCH: usize = 32;
const RATE: f64 = 0.01;
const DECAY: f64 = 0.0015;
/// Self-play gives wild figures for spells that always win or lose, so values are held within these.
const BOUNDS: (f64, f64) = (-6.0, 18.0);
/// What no model could tell of a spell's value, in pawns.
const LEAST_DOUBT: f64 = 0.6;
/// A published value counts as so many random spells, and so does a shipped spell, which is more like what people write.
const PUBLISHED_COPIES: usize = 12;
const SHIPPED_COPIES: usize = 2;

#[derive(Clone)]
struct Case {
    /// With a last input of 1, for the constant.
    inputs: Vec<f64>,
    sum: f64,
    value: f64,
    /// The standard error of the value.
    noise: f64,
}

fn case(sample: &Sample) -> Option<Case> {
    let appraisal = appraisal(&sample.spell, Limits::STANDARD)?;
    Some(Case {
        inputs: [appraisal.traits, vec![1.0]].concat(),
        sum: appraisal.sum,
        value: sample.value.clamp(BOUNDS.0, BOUNDS.1),
        noise: sample.margin / 1.96,
    })
}

pub fn lessons(samples: &[Sample]) -> Lessons {
    let mut cases: Vec<Case> = samples.iter().filter_map(case).collect();
    let traits = 0..cases[0].inputs.len() - 1;
    let most = traits.map(|at| cases.iter().map(|case| case.inputs[at]).fold(0.0, f64::max));
    let most = most.map(|most| (most * 1e3).ceil() / 1e3).collect();
    let published: Vec<Case> = sample::published().iter().filter_map(case).collect();
    cases.extend(vec![published; PUBLISHED_COPIES].concat());
    cases.extend(
        vec![Vec::from_iter(sample::shipped().iter().filter_map(case)); SHIPPED_COPIES].concat(),
    );
    let networks = (0..NETWORKS)
        .into_par_iter()
        .map(|seed| train(cases.clone(), seed))
        .collect();
    Lessons { most, networks }
}

fn dot(one: &[f64], other: &[f64]) -> f64 {
    one.iter().zip(other).map(|(a, b)| a * b).sum()
}

/// The rows of the weights are the hidden units', and then the two outputs'.
fn add_gradient(weights: &[Vec<f64>], case: &Case, gradient: &mut [Vec<f64>]) {
    let units: Vec<f64> = weights[..UNITS]
        .iter()
        .map(|unit| dot(unit, &case.inputs).tanh())
        .chain([1.0])
        .collect();
    let (value, doubt) = (
        case.sum + dot(&weights[UNITS], &units),
        dot(&weights[UNITS + 1], &units).exp(),
    );
    let miss = match value - case.value {
        miss if value.min(case.value) > CEILING => miss / 8.0,
        miss => miss,
    };
    let spread = case.noise.hypot(LEAST_DOUBT);
    let for_value = miss / miss.hypot(spread) / spread;
    let variance = doubt * doubt + case.noise * case.noise;
    let for_doubt = (1.0 - (miss * miss / variance).min(9.0)) * doubt * doubt / variance;
    for (at, &unit) in units.iter().enumerate() {
        gradient[UNITS][at] += for_value * unit;
        gradient[UNITS + 1][at] += for_doubt * unit;
    }
    for at in 0..UNITS {
        let back = (for_value * weights[UNITS][at] + 0.2 * for_doubt * weights[UNITS + 1][at])
            * (1.0 - units[at] * units[at]);
        gradient[at]
            .iter_mut()
            .zip(&case.inputs)
            .for_each(|(sum, input)| *sum += back * input);
    }
}

fn train(mut cases: Vec<Case>, seed: u64) -> Network {
    let mut dice = ChaCha8Rng::seed_from_u64(seed);
    let lengths = [vec![cases[0].inputs.len(); UNITS], vec![UNITS + 1; 2]].concat();
    let zeros: Vec<Vec<f64>> = lengths.iter().map(|&length| vec![0.0; length]).collect();
    let (mut weights, mut pace, mut scale) = (zeros.clone(), zeros.clone(), zeros.clone());
    weights
        .iter_mut()
        .flatten()
        .for_each(|weight| *weight = dice.random_range(-0.15..0.15));
    for epoch in 0..EPOCHS {
        let rate = RATE * (1.0 - epoch as f64 / EPOCHS as f64) * if epoch == 0 { 0.1 } else { 1.0 };
        cases.shuffle(&mut dice);
        for batch in cases.chunks(BATCH) {
            let mut gradient = zeros.clone();
            batch
                .iter()
                .for_each(|case| add_gradient(&weights, case, &mut gradient));
            for (row, weights) in weights.iter_mut().enumerate() {
                let decay = if row == UNITS { 0.3 * DECAY } else { DECAY };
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
        .iter_mut()
        .flatten()
        .for_each(|weight| *weight = (*weight * 1e3).round() / 1e3);
    let outputs = [weights[UNITS].clone(), weights[UNITS + 1].clone()];
    weights.truncate(UNITS);
    Network {
        hidden: weights,
        outputs,
    }
}
