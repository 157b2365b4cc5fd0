//! Armies that are worth a trial, found with no games.

use std::collections::BTreeMap;
use std::sync::Arc;

use praxis_core::{HouseRules, Spell};
use praxis_runtime::Figure;
use rand::RngExt;
use rand::seq::SliceRandom;

use crate::selfplay::{Plan, Run, Tryouts};

/// How many spells on each figure are considered.
const SHORTLIST: usize = 12;
/// Armies are drawn in so many batches of so many.
const BATCHES: u64 = 64;
const DRAWS: usize = 120;
/// Each batch misjudges every spell by up to this share, so that not all find the same army.
const DOUBT: f64 = 0.15;

/// The best buys on each figure, and their values.
pub(super) fn shortlist(
    mut valued: Vec<(Arc<Spell>, f64)>,
    house: &HouseRules,
) -> (Vec<Arc<Spell>>, Vec<f64>) {
    let gain = |(spell, value): &(Arc<Spell>, f64)| {
        value - f64::from(spell.fatigue) / house.fatigue_per_pawn
    };
    valued.sort_by(|one, other| gain(other).total_cmp(&gain(one)));
    let best_on = |figure| {
        valued
            .iter()
            .filter(move |(spell, _)| spell.figure == figure)
            .take(SHORTLIST)
            .cloned()
    };
    Figure::ALL.into_iter().flat_map(best_on).unzip()
}

pub(super) fn worth(plan: &Plan, values: &[f64]) -> f64 {
    plan.0.iter().map(|&(spell, _)| values[spell]).sum()
}

/// So many different choices of spells, the most valuable first.
pub(super) fn armies(tryouts: &Tryouts, values: &[f64], count: usize, run: &Run) -> Vec<Plan> {
    let batches = run.each(0..BATCHES, |_, dice, _| {
        let seen: Vec<f64> = values
            .iter()
            .map(|value| value * dice.random_range(1.0 - DOUBT..1.0 + DOUBT))
            .collect();
        let mut draw = |_| {
            let mut order: Vec<usize> = (0..values.len())
                .filter(|&spell| values[spell] > 0.0)
                .collect();
            order.shuffle(dice);
            let some: Vec<usize> = order
                .iter()
                .flat_map(|&spell| vec![spell; dice.random_range(0..3)])
                .collect();
            let rest = order.iter().flat_map(|&spell| [spell; 8]);
            tryouts.extend(
                &Plan::default(),
                some.into_iter().chain(rest),
                tryouts.reserve,
                dice,
            )
        };
        let mut plans: Vec<Plan> = (0..DRAWS)
            .map(&mut draw)
            .filter(|plan| !plan.0.is_empty())
            .collect();
        plans.sort_by(|one, other| worth(other, &seen).total_cmp(&worth(one, &seen)));
        plans.truncate(3);
        Some(plans)
    });
    let distinct: BTreeMap<Vec<usize>, Plan> = batches
        .into_iter()
        .flatten()
        .map(|plan| (plan.spells(), plan))
        .collect();
    let mut plans: Vec<Plan> = distinct.into_values().collect();
    plans.sort_by(|one, other| worth(other, values).total_cmp(&worth(one, values)));
    plans.truncate(count);
    plans
}
