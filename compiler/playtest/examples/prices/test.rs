//! How far the quick model is from self-play, and from what chess players have published.

use praxis_core::{HouseRules, value};

use crate::random::EXTREME;
use crate::sample::{self, CEILING, Sample};

pub fn report(samples: &[Sample]) {
    let house = HouseRules::default();
    println!(
        "spells             count  mean miss  from 0 up  worst  in range  unusual  self-play's own error"
    );
    let kind = |seed: u64| match sample::has_abilities(seed) {
        _ if EXTREME.contains(&seed) => "some of many lines",
        true => "with abilities",
        false => "plain",
    };
    for name in ["plain", "with abilities", "some of many lines"] {
        let own: Vec<&Sample> = samples.iter().filter(|it| kind(it.seed) == name).collect();
        if own.is_empty() {
            continue;
        }
        let (mut misses, mut inside, mut unusual, mut noise) = (Vec::new(), 0.0, 0.0, 0.0);
        let mut from_zero = 0.0;
        for sample in &own {
            let (model, seen) = (
                value::modelled(&sample.spell, &house),
                sample.value.min(CEILING),
            );
            from_zero += (model.value.clamp(0.0, CEILING) - seen.max(0.0)).abs() / own.len() as f64;
            misses.push((model.value.min(CEILING) - seen).abs());
            // Nine times in ten, self-play itself is within 0.84 of its margin.
            let reach = (model.range.1 - model.value).hypot(0.84 * sample.margin);
            inside += f64::from((model.value.min(CEILING) - seen).abs() <= reach);
            unusual += f64::from(model.is_unusual);
            // The mean size of a normal error whose 95% margin is 1.
            noise += 0.407 * sample.margin * f64::from(seen < CEILING);
        }
        let (count, worst) = (own.len() as f64, misses.iter().copied().fold(0.0, f64::max));
        let [mean, inside, unusual, noise] =
            [misses.iter().sum(), 100.0 * inside, 100.0 * unusual, noise]
                .map(|sum: f64| sum / count);
        println!(
            "{name:18} {count:5} {mean:10.2} {from_zero:10.2} {worst:6.1} {inside:8.0}% {unusual:7.0}% {noise:8.2}"
        );
    }
    let published = sample::published();
    let mut total = 0.0;
    for known in &published {
        let model = value::modelled_pawns(&known.spell, house.limits);
        total += (model / known.value - 1.0).abs();
        println!(
            "{:5.2} published, {model:5.2} modelled: {}",
            known.value, known.clauses
        );
    }
    println!(
        "The published values are missed by {:.1}% on average.",
        100.0 * total / published.len() as f64
    );
}
