//! Spells that every good army takes, or none does.
//!
//! A good army is one within a pawn of the strongest that a reserve pays for.

use praxis_core::SpellSet;
use praxis_runtime::Figure;

use super::MOST_SPELLS;
use super::armies::{most_copies, usual_reserve};
use super::report::{Finding, Interval, Rating, Trouble};

const GOOD: f64 = 1.0;
/// A verdict must hold at each of these shares of the usual reserve.
const RESERVES: [f64; 3] = [0.7, 1.0, 1.3];

/// Some summons, taken together.
#[derive(Clone, Copy, Default)]
struct Bundle {
    spells: usize,
    cost: u32,
    value: f64,
}

pub(super) fn findings(set: &SpellSet, ratings: &[Rating]) -> Vec<Finding> {
    if !(2..=MOST_SPELLS).contains(&ratings.len()) {
        return Vec::new();
    }
    let most_spells = usize::from(set.house.max_spells);
    // The ways to cast one spell, at some value for each copy.
    let casts = |index: usize, value: f64| {
        let spell = &set.spells[index];
        let cast = move |spells| Bundle {
            spells,
            cost: spells as u32 * u32::from(spell.fatigue),
            value: spells as f64 * value,
        };
        (1..=most_copies(spell, &set.house)).map(cast)
    };
    // A rival counts as fairly priced as far as its interval allows, or the luckiest would set the bar.
    let as_rival = |rating: &Rating| {
        let fair = f64::from(rating.fatigue) / set.house.fatigue_per_pawn;
        rating
            .likely()
            .map_or(fair, |Interval(low, high)| fair.clamp(low, high))
    };
    // The ways to use a figure, or to leave it unused, without one of its spells.
    let uses = |figure: Figure, without: Option<usize>| -> Vec<Bundle> {
        let on_figure = (0..ratings.len())
            .filter(|&index| set.spells[index].figure == figure && Some(index) != without);
        on_figure
            .flat_map(|index| casts(index, as_rival(&ratings[index])))
            .chain([Bundle::default()])
            .collect()
    };
    let rests = Figure::ALL.map(|figure| {
        let others = Figure::ALL.into_iter().filter(|&other| other != figure);
        others.fold(vec![Bundle::default()], |so_far, other| {
            combine(&so_far, &uses(other, None), most_spells)
        })
    });
    let usual = f64::from(usual_reserve(set));

    let judge = |(index, rating): (usize, &Rating)| {
        let figure = set.spells[index].figure;
        let best = |choices: &[Bundle], reserve: u32| {
            let armies = joined(&rests[figure as usize], choices, most_spells);
            armies
                .filter(|army| army.cost <= reserve)
                .map(|army| army.value)
                .reduce(f64::max)
        };
        let without = uses(figure, Some(index));
        // What the best army gains by having the spell, at each reserve that can pay for it.
        let gains = |value: f64| -> Vec<f64> {
            let with: Vec<Bundle> = casts(index, value).collect();
            let reserves = RESERVES.map(|share| (share * usual).round() as u32);
            reserves
                .into_iter()
                .filter_map(|reserve| Some(best(&with, reserve)? - best(&without, reserve)?))
                .collect()
        };
        let Interval(low, high) = rating.likely()?;
        let (at_worst, at_best) = (gains(low), gains(high));
        let name = &rating.name;
        if !at_worst.is_empty() && at_worst.iter().all(|&gain| gain > GOOD) {
            let least = at_worst.into_iter().fold(f64::MAX, f64::min);
            let message = format!(
                "Every good army takes {name}: without it, the best is at least {least:.1} pawns weaker."
            );
            Some(Finding::new(Trouble::AlwaysTaken, name, message))
        } else if at_best.iter().all(|&gain| gain < -GOOD) {
            let why = match at_best.into_iter().reduce(f64::max) {
                Some(gain) => format!("with it, the best is at least {:.1} pawns weaker", -gain),
                // A spell that the usual reserves cannot pay for may be fair at a larger one.
                None if rating.fatigue <= rating.suggested_fatigue => return None,
                None => format!("it fits no army that a reserve of {usual} pays for"),
            };
            Some(Finding::new(
                Trouble::NeverTaken,
                name,
                format!("No good army takes {name}: {why}."),
            ))
        } else {
            None
        }
    };
    ratings.iter().enumerate().filter_map(judge).collect()
}

fn joined(first: &[Bundle], second: &[Bundle], most_spells: usize) -> impl Iterator<Item = Bundle> {
    let join = |a: &Bundle, b: &Bundle| Bundle {
        spells: a.spells + b.spells,
        cost: a.cost + b.cost,
        value: a.value + b.value,
    };
    let all = first
        .iter()
        .flat_map(move |a| second.iter().map(move |b| join(a, b)));
    all.filter(move |bundle| bundle.spells <= most_spells)
}

/// The joined bundles that no cheaper one with as many spells beats.
fn combine(first: &[Bundle], second: &[Bundle], most_spells: usize) -> Vec<Bundle> {
    let mut all: Vec<Bundle> = joined(first, second, most_spells).collect();
    all.sort_by(|a, b| {
        (a.spells, a.cost)
            .cmp(&(b.spells, b.cost))
            .then(b.value.total_cmp(&a.value))
    });
    all.dedup_by(|next, kept| next.spells == kept.spells && next.value <= kept.value);
    all
}
