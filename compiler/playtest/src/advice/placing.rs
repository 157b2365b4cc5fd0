//! Finding an army's best squares, by any measure of how good they are.

use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

use praxis_runtime::{Position, Side};

use crate::selfplay::{Plan, Tryouts};

/// How many times an army's squares are drawn before its own are kept.
const DRAWS: usize = 8;

/// Draws an army's squares by lot. Then it tries so many changes, and keeps those that help.
/// `promise` has no answer for a plan that cannot be placed.
pub(super) fn improved(
    tryouts: &Tryouts,
    army: &Plan,
    changes: usize,
    promise: impl Fn(&Plan) -> Option<f64>,
    dice: &mut impl Rng,
) -> Plan {
    let mut spells = army.spells();
    let drawn = (0..DRAWS).find_map(|_| {
        spells.shuffle(dice);
        let plan = tryouts.extend(&Plan::default(), spells.clone(), tryouts.reserve, dice);
        (plan.0.len() == spells.len()).then_some(plan)
    });
    let mut best = drawn.unwrap_or_else(|| army.clone());
    let mut most = (changes > 0).then(|| promise(&best)).flatten();
    for _ in 0..changes {
        let Some(plan) = changed(tryouts, &best, dice) else {
            continue;
        };
        let promised = promise(&plan);
        if promised >= most && promised.is_some() {
            (best, most) = (plan, promised);
        }
    }
    best
}

/// A plan in which two creatures have changed places, or one enters elsewhere and at another time.
fn changed(tryouts: &Tryouts, plan: &Plan, dice: &mut impl Rng) -> Option<Plan> {
    let mut casts = plan.0.clone();
    let [one, other] = [(); 2].map(|()| dice.random_range(0..casts.len()));
    if dice.random_ratio(1, 4) {
        (casts[one].0, casts[other].0) = (casts[other].0, casts[one].0);
    } else {
        let (spell, _) = casts.remove(one);
        let earlier = Plan(casts[..other].to_vec());
        let moved = tryouts.extend(&earlier, [spell], tryouts.reserve, dice);
        casts.insert(other, *moved.0.get(other)?);
    }
    Some(Plan(casts))
}

/// Where a plan's figures end up, with no enemy about.
pub(super) fn board(tryouts: &Tryouts, plan: &Plan) -> Option<Position> {
    Some(tryouts.alone(plan, Side::White)?.position())
}

/// The same board, with the dearest creatures cast as late as they can be, when the most is known
/// of the other army.
pub(super) fn dearest_last(tryouts: &Tryouts, mut plan: Plan) -> Plan {
    let (wanted, count) = (board(tryouts, &plan), plan.0.len());
    let cost = |(spell, _): (usize, usize)| tryouts.pool[spell].fatigue;
    for at in std::iter::repeat_n(1..count, count).flatten() {
        if cost(plan.0[at - 1]) > cost(plan.0[at]) {
            plan.0.swap(at - 1, at);
            if board(tryouts, &plan) != wanted {
                plan.0.swap(at - 1, at);
            }
        }
    }
    plan
}

#[cfg(test)]
mod tests {
    use super::super::fixtures::{plan, run, starter};
    use super::*;

    #[test]
    fn changes_find_the_best_legal_squares() {
        let (tryouts, _) = starter();
        let army = plan(&tryouts, "Moth a1, Moth b1, Warden c1, Hare d1");
        let rightwards = |plan: &Plan| {
            board(&tryouts, plan)?;
            Some(plan.0.iter().map(|cast| (cast.1 % 8) as f64).sum())
        };
        let best = improved(&tryouts, &army, 600, rightwards, &mut run().dice(0));
        assert_eq!(best.spells(), army.spells());
        // A column takes three.
        assert_eq!(rightwards(&best), Some(7.0 + 7.0 + 7.0 + 6.0));
    }

    #[test]
    fn the_dearest_is_cast_last_unless_that_changes_the_board() {
        let (tryouts, _) = starter();
        let ordered = |casts| dearest_last(&tryouts, plan(&tryouts, casts));
        assert_eq!(
            ordered("Griffin d1, Warden a1, Footman e2"),
            plan(&tryouts, "Footman e2, Warden a1, Griffin d1")
        );
        assert_eq!(
            ordered("Griffin d1, Hare d1, Footman e2"),
            plan(&tryouts, "Footman e2, Griffin d1, Hare d1")
        );
    }
}
