//! What a spell's own victories and losses add to its value.

use praxis_runtime::{Bitboard, Condition};

use super::mobility::Mobility;
use super::reasons::Reasons;
use super::travel::Travel;
use crate::model::Spell;
use crate::model::conditions::is_loss;

/// A victory is worth `most`, divided by a power of the moves or deeds that it needs.
struct Prize {
    most: f64,
    steepness: f64,
}

impl Prize {
    fn after(&self, needed: f64) -> f64 {
        self.most / needed.max(1.0).powf(self.steepness)
    }
}

/// For reaching or holding a region.
const GROUND: Prize = Prize {
    most: 27.0,
    steepness: 1.25,
};
/// For a goal on each rank of its own half, where it waits for an enemy that is slow to come.
const AT_HOME: [f64; 4] = [48.0, 38.0, 24.0, 11.0];
const AT_HOME_STEEPNESS: f64 = 0.8;
/// For a number of captures or checks.
const COUNT: Prize = Prize {
    most: 7.0,
    steepness: 2.0,
};
/// A turn of holding a region, against a move on the way there.
const HOLDING_TURN: f64 = 0.36;
/// A goal of fewer squares than this is easier to guard, in proportion.
const WIDE_GOAL: u32 = 4;
/// A stronger creature takes ground more surely, by this power of its worth.
const VIGOR: f64 = 0.75;
/// The pawns that a creature loses when it may never be traded.
const ROYAL: f64 = 2.7;
/// The same, when a second copy can stand in for it.
const LAST_OF_SEVERAL: f64 = 1.4;
/// The prizes hold as they stand for a creature with a knight's worth and capturing mobility.
const USUAL_PAWNS: f64 = 3.25;
const USUAL_CAPTURES: f64 = 2.3;
/// Conditions keep this share of a small prize, whatever self-play has shown of others like them.
const LEAST_SHARE: f64 = 0.1;

/// The prize for a goal in its own half. It needs no strength, so even the weakest creature gets it.
pub(super) fn at_home(region: Bitboard, turns: u8, travel: &Travel) -> f64 {
    let on_rank = |(rank, most): (u8, f64)| {
        let goal = region & Bitboard::rank(rank);
        let needed = f64::from(travel.moves_to(goal)?.max(1)) + f64::from(turns) - 1.0;
        Some(
            Prize {
                most,
                steepness: AT_HOME_STEEPNESS,
            }
            .after(needed)
                * travel.nearness(goal).sqrt(),
        )
    };
    (0..).zip(AT_HOME).filter_map(on_rank).fold(0.0, f64::max)
}

/// The change in pawns that all of a spell's conditions make.
pub(super) fn worth(
    spell: &Spell,
    several: bool,
    travel: &Travel,
    mobility: &Mobility,
    reasons: &mut Reasons,
) -> f64 {
    // One creature on the goal is enough, so two copies share the prize.
    let vigor = (mobility.pawns() / USUAL_PAWNS).powf(VIGOR) / if several { 2.0 } else { 1.0 };
    let ground = |region: Bitboard, turns: u8| {
        let Some(moves) = travel.moves_to(region) else {
            return (0.0, "it can never reach its goal".to_owned());
        };
        let (moves, waits) = (moves.max(1), turns.saturating_sub(1));
        let width = f64::from((region & travel.ground).len().min(WIDE_GOAL)) / f64::from(WIDE_GOAL);
        let prize = GROUND.after(f64::from(moves) + HOLDING_TURN * f64::from(waits));
        let why = match waits {
            0 => format!("it can reach its goal on move {moves}"),
            _ => {
                format!("it can reach its goal on move {moves}, and must hold it for {turns} turns")
            }
        };
        (
            (prize * width * vigor).max(at_home(region, turns, travel)),
            why,
        )
    };
    // A creature with more captures runs up a count sooner.
    let pace = (mobility.attacks() / USUAL_CAPTURES).sqrt();
    let count = |deed: &str, count: u8| {
        if pace == 0.0 {
            return (0.0, format!("it can never {deed}"));
        }
        let why = format!("{deed} number {count} wins");
        (COUNT.after(f64::from(count) / pace), why)
    };
    let (mut victories, mut loss) = (Vec::new(), 0.0_f64);
    for &condition in &spell.conditions {
        match condition {
            Condition::Reaches(region) => victories.push(ground(region, 1)),
            Condition::Holds(region, turns) => victories.push(ground(region, turns)),
            Condition::Captures(needed) => victories.push(count("capture", needed)),
            Condition::Checks(needed) => victories.push(count("check", needed)),
            Condition::AllCaptured if several => loss = loss.max(LAST_OF_SEVERAL),
            Condition::Captured | Condition::AllCaptured => loss = ROYAL,
        }
    }
    // A duel is won only once, so each further victory counts half as much as the one before.
    victories.sort_by(|a, b| b.0.total_cmp(&a.0));
    let (mut total, mut share) = (0.0, 1.0);
    for (pawns, why) in victories {
        reasons.add(|| format!("Victory condition: {why}."));
        total += pawns * share;
        share /= 2.0;
    }
    if loss > 0.0 {
        reasons
            .add(|| "Loss condition: it must be guarded, and cannot be traded freely.".to_owned());
    }
    total - loss
}

/// What self-play's lessons give for a spell's conditions, kept on the right side of 0: a victory can
/// do its owner no harm, and a loss no good. `prize` is what [`worth`] gives.
pub(super) fn within_reason(spell: &Spell, forecast: f64, prize: f64) -> f64 {
    let least = LEAST_SHARE * prize.min(1.0);
    if spell.conditions.iter().all(is_loss) {
        forecast.min(least)
    } else if spell.conditions.iter().any(is_loss) {
        forecast
    } else {
        forecast.max(least)
    }
}
