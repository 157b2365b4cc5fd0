//! Values from results, by logistic regression over all spells at once.
//!
//! An army's expected score is `logistic(slope × its lead in pawns)`. The unknowns are each
//! spell's value and the logarithm of the slope. Wide priors keep the fit finite on a few games.
//! Only the yardsticks' total is fixed: holding each to its value in chess would bend the others.

use crate::selfplay::Z_95;

/// What a pawn's lead does to the log-odds before any game is seen, and the doubt in its logarithm.
const SLOPE: f64 = 0.35;
const SLOPE_DOUBT: f64 = 0.4;
/// A pair of games with no draws scatters half as much as one game. This counts as so many pairs.
const SCATTER: f64 = 0.5;
const SCATTER_PAIRS: f64 = 10.0;
/// How many pawns one yardstick may differ by from its value in chess, and their total.
const YARDSTICK_DOUBT: f64 = 1.0;
const TOTAL_DOUBT: f64 = 0.001;

/// Two games between the same armies.
pub(super) struct Match {
    /// How many more of each creature the first army has. Those past the guesses are yardsticks.
    pub difference: Vec<(usize, f64)>,
    /// The first army's share of the points.
    pub score: f64,
}

#[derive(Clone, Copy)]
pub(super) struct Guess {
    pub value: f64,
    /// Its standard error.
    pub doubt: f64,
}

/// The value of each guessed spell and then of each yardstick, with the margin of its 95% interval.
pub(super) fn fit(matches: &[Match], guesses: &[Guess], known: &[f64]) -> Vec<(f64, f64)> {
    let yardsticks = guesses.len()..guesses.len() + known.len();
    let spells = yardsticks.end;
    let mut priors = guesses.to_vec();
    priors.extend(known.iter().map(|&value| Guess {
        value,
        doubt: YARDSTICK_DOUBT,
    }));
    priors.push(Guess {
        value: SLOPE.ln(),
        doubt: SLOPE_DOUBT,
    });
    let mut unknowns: Vec<f64> = priors.iter().map(|prior| prior.value).collect();
    let (mut scatter, mut variances) = (SCATTER, Vec::new());
    for _ in 0..60 {
        let mut curvature = vec![vec![0.0; spells + 1]; spells + 1];
        let mut gradient = vec![0.0; spells + 1];
        for (index, prior) in priors.iter().enumerate() {
            curvature[index][index] = prior.doubt.powi(-2);
            gradient[index] = (prior.value - unknowns[index]) * prior.doubt.powi(-2);
        }
        // The total starts where it belongs, so it is enough that no step changes it.
        for row in &mut curvature[yardsticks.clone()] {
            row[yardsticks.clone()]
                .iter_mut()
                .for_each(|entry| *entry += TOTAL_DOUBT.powi(-2));
        }
        let slope = unknowns[spells].exp();
        let (mut misses, mut expected_misses) = (0.0, 0.0);
        for result in matches {
            let odds = slope
                * result
                    .difference
                    .iter()
                    .map(|&(index, by)| by * unknowns[index])
                    .sum::<f64>();
            let expected = 1.0 / (1.0 + (-odds).exp());
            let (miss, weight) = (result.score - expected, expected * (1.0 - expected));
            misses += miss * miss;
            expected_misses += weight;
            let terms = result
                .difference
                .iter()
                .map(|&(index, by)| (index, slope * by))
                .chain([(spells, odds)]);
            for (row, x) in terms.clone() {
                gradient[row] += x * miss / scatter;
                for (column, y) in terms.clone() {
                    curvature[row][column] += x * y * weight / scatter;
                }
            }
        }
        let covariance = inverse(curvature);
        variances = (0..=spells).map(|index| covariance[index][index]).collect();

        // Each unknown that the games pin down hides one pair's worth of scatter.
        let pinned: f64 = variances
            .iter()
            .zip(&priors)
            .map(|(variance, prior)| 1.0 - variance / prior.doubt.powi(2))
            .sum();
        let free = (matches.len() as f64 - pinned).max(0.0);
        let seen = misses / expected_misses.max(1e-9) * matches.len() as f64;
        let before = scatter;
        scatter = (seen + SCATTER * SCATTER_PAIRS) / (free + SCATTER_PAIRS);

        let along = |row: &Vec<f64>| row.iter().zip(&gradient).map(|(a, b)| a * b).sum();
        let step: Vec<f64> = covariance.iter().map(along).collect();
        // A long step would overshoot where the curve is flat.
        let length = step
            .iter()
            .zip(&priors)
            .map(|(step, prior)| step.abs() / prior.doubt)
            .fold(0.0, f64::max);
        for (unknown, step) in unknowns.iter_mut().zip(step) {
            *unknown += step / (2.0 * length).max(1.0);
        }
        if length < 1e-4 && (scatter - before).abs() < 1e-3 {
            break;
        }
    }
    (0..spells)
        .map(|index| (unknowns[index], Z_95 * variances[index].sqrt()))
        .collect()
}

/// Gauss-Jordan elimination in place. The priors make the matrix positive definite, so no pivot is zero.
fn inverse(mut matrix: Vec<Vec<f64>>) -> Vec<Vec<f64>> {
    for at in 0..matrix.len() {
        let mut pivots = std::mem::take(&mut matrix[at]);
        let pivot = std::mem::replace(&mut pivots[at], 1.0);
        pivots.iter_mut().for_each(|entry| *entry /= pivot);
        for row in matrix.iter_mut().filter(|row| !row.is_empty()) {
            let factor = std::mem::take(&mut row[at]);
            row.iter_mut()
                .zip(&pivots)
                .for_each(|(entry, pivot)| *entry -= factor * pivot);
        }
        matrix[at] = pivots;
    }
    matrix
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::*;

    /// Three spells, and then two yardsticks.
    const TRUTH: [f64; 5] = [1.5, 4.0, 8.0, 3.25, 5.0];

    fn simulate(pairs: usize, dice: &mut ChaCha8Rng) -> Vec<Match> {
        let mut matches = Vec::new();
        while matches.len() < pairs {
            let difference: Vec<_> = (0..5)
                .map(|index| (index, f64::from(dice.random_range(-2..=2))))
                .collect();
            let lead: f64 = difference
                .iter()
                .map(|&(index, by)| by * TRUTH[index])
                .sum();
            if lead.abs() < 4.0 {
                let chance = 1.0 / (1.0 + (-0.45 * lead).exp());
                let wins = (0..2).filter(|_| dice.random_bool(chance)).count();
                matches.push(Match {
                    difference,
                    score: wins as f64 / 2.0,
                });
            }
        }
        matches
    }

    #[test]
    fn intervals_cover_the_truth_as_often_as_they_claim() {
        let mut dice = ChaCha8Rng::seed_from_u64(1);
        let guesses = [Guess {
            value: 5.0,
            doubt: 4.0,
        }; 3];
        for (pairs, least, most) in [(10, 0.90, 1.0), (300, 0.92, 0.98)] {
            let runs = (0..300).flat_map(|_| {
                fit(&simulate(pairs, &mut dice), &guesses, &TRUTH[3..])
                    .into_iter()
                    .take(3)
                    .zip(TRUTH)
            });
            let covered = runs
                .filter(|((value, margin), truth)| (value - truth).abs() <= *margin)
                .count();
            let share = covered as f64 / 900.0;
            assert!(
                (least..=most).contains(&share),
                "{share} of the intervals from {pairs} pairs"
            );
        }
    }

    #[test]
    fn yardsticks_that_are_each_wrong_bend_nothing() {
        let matches = simulate(20_000, &mut ChaCha8Rng::seed_from_u64(1));
        let fitted = fit(
            &matches,
            &[Guess {
                value: 5.0,
                doubt: 4.0,
            }; 3],
            &[4.25, 4.0],
        );
        for ((value, _), truth) in fitted.into_iter().zip(TRUTH) {
            assert!((value - truth).abs() < 0.1, "{value} for {truth}");
        }
    }

    #[test]
    fn a_spell_that_always_wins_gets_a_high_but_finite_value() {
        let matches: Vec<_> = (0..50)
            .map(|_| Match {
                difference: vec![(0, 1.0), (1, -1.0)],
                score: 1.0,
            })
            .collect();
        let (value, margin) = fit(
            &matches,
            &[Guess {
                value: 1.0,
                doubt: 8.0,
            }],
            &[5.0],
        )[0];
        assert!(value - margin > 5.0 && value < 40.0, "{value} ± {margin}");
    }
}
