//! What a spell is worth in pawns: its measured value, or else the quick model's.
//!
//! The model adds up parts that can each be given a reason. Those and other traits then give the
//! value that self-play has shown such spells to have. docs/balance.md has the method.

mod abilities;
mod chances;
mod conditions;
mod creature;
mod lessons;
mod mobility;
mod on_board;
mod opening;
mod reasons;
mod traits;
mod travel;

use praxis_runtime::{Figure, Limits, Placement, Square};

use crate::model::{Feature, HouseRules, Spell};
use chances::Chances;
use creature::Creature;
use lessons::Lessons;
pub use on_board::OnBoard;
use reasons::Reasons;
use traits::Parts;
use travel::Travel;

/// What the `prices` example needs in order to fit the model.
#[doc(hidden)]
pub mod fitting {
    pub use super::lessons::{GRAIN, Lessons, MOST_LOG_DOUBT, Network, UNITS, ramp};
    pub use super::{Appraisal, appraisal};
}

/// What an ordinary pawn gains by starting one step from promotion, and the share of that which
/// is left for each further step.
const PAWN_ON_SEVENTH: f64 = 3.3;
const PAWN_STEP: f64 = 0.15;
/// A creature gains this much for each rank that it starts ahead of the back rank.
const CREATURE_RANK: f64 = 0.03;
/// The share of its value that a creature loses by having only one column to enter.
const ONE_COLUMN: f64 = 0.02;
/// The model's range reaches this many of its standard errors either way. Those are fitted on spells
/// that it has seen, so it takes more than the usual 1.6 to hold 9 new values in 10.
const RANGE: f64 = 2.3;
/// A spell is too unusual for the model if the standard error is above this, in pawns.
const MOST_DOUBT: f64 = 2.0;

/// What a spell is worth.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Estimate {
    /// In pawns. Below 0, the creature does its owner more harm than good.
    pub value: f64,
    /// The least and the most that it is likely to be worth.
    pub range: (f64, f64),
    pub suggested_fatigue: u16,
    /// Sentences that say how the value comes about.
    pub reasons: Vec<String>,
    /// Whether the spell has a table rule. The value leaves that out, so it is no verdict on the cost.
    pub leaves_out_a_rule: bool,
    /// Whether the quick model has seen too few such spells for its value to be more than a guess.
    pub is_unusual: bool,
}

impl Estimate {
    /// Whether some value in its range is given this cost.
    pub fn allows(&self, cost: u16, house: &HouseRules) -> bool {
        (price(self.range.0, house)..=price(self.range.1, house)).contains(&cost)
    }
}

/// Values a spell without playing a game: by its measured value if it has one.
pub fn estimate(spell: &Spell, house: &HouseRules) -> Estimate {
    let mut estimate = modelled(spell, house);
    if let Some(measured) = spell.measured {
        let (value, margin) = (measured.value, measured.margin);
        estimate
            .reasons
            .retain(|reason| !reason.starts_with("Cap:") && !reason.starts_with("Unusual:"));
        let said = format!(
            "Measured: {} games of self-play make it {value:.1} pawns. The quick model makes it {:.1}, as follows.",
            measured.games, estimate.value
        );
        estimate.reasons.insert(0, said);
        estimate.reasons.extend(cap_reason(spell, value, house));
        (estimate.value, estimate.range) = (value, (value - margin, value + margin));
        (estimate.suggested_fatigue, estimate.is_unusual) = (price(value, house), false);
    }
    estimate
}

/// What the quick model says of a spell, whatever has been measured.
pub fn modelled(spell: &Spell, house: &HouseRules) -> Estimate {
    let mut reasons = Reasons::heard();
    let (value, doubt, is_unusual) = appraise(spell, house.limits, &mut reasons);
    let mut reasons = reasons.into_sentences();
    if is_unusual {
        reasons.push(
            "Unusual: the quick model is unsure of a spell like this one. Measure it by self-play."
                .to_owned(),
        );
    }
    if !spell.table_rules.is_empty() {
        reasons.push(
            "Table rule: the value leaves it out, so only you can judge the cost.".to_owned(),
        );
    } else if value <= 0.0 {
        reasons.push("It is hardly worth casting at any price.".to_owned());
    }
    reasons.extend(cap_reason(spell, value, house));
    Estimate {
        value,
        range: (value - RANGE * doubt, value + RANGE * doubt),
        suggested_fatigue: price(value, house),
        reasons,
        leaves_out_a_rule: !spell.table_rules.is_empty(),
        is_unusual,
    }
}

fn cap_reason(spell: &Spell, value: f64, house: &HouseRules) -> Option<String> {
    let cap = outgrown_cap(value, house).filter(|_| spell.table_rules.is_empty())?;
    Some(format!(
        "Cap: it is too strong for the {cap} Fatigue that the house rules allow."
    ))
}

/// The value that [`estimate`] gives, without the reasons.
pub fn pawns(spell: &Spell, limits: Limits) -> f64 {
    spell
        .measured
        .map_or_else(|| modelled_pawns(spell, limits), |measured| measured.value)
}

/// The value that [`modelled`] gives, without the reasons.
pub fn modelled_pawns(spell: &Spell, limits: Limits) -> f64 {
    appraise(spell, limits, &mut Reasons::unheard()).0
}

/// The sum of the model's parts, and the traits that the value is forecast from.
pub struct Appraisal {
    pub sum: f64,
    pub traits: Vec<f64>,
}

/// There is none for an ordinary pawn, which is the unit.
pub fn appraisal(spell: &Spell, limits: Limits) -> Option<Appraisal> {
    let parts = || add_up(spell, &creature(spell), limits, &mut Reasons::unheard());
    (!spell.is_ordinary_pawn()).then(|| parts().1)
}

fn creature(spell: &Spell) -> Creature<'_> {
    let nature = &spell.nature;
    let tags = [nature.immune_to_tags.len(), nature.spares_tags.len()];
    Creature::new(&spell.repertoire, &nature.abilities, tags, spell.placement)
}

/// A creature's appraisal without its conditions, and with them.
fn add_up(
    spell: &Spell,
    creature: &Creature,
    limits: Limits,
    reasons: &mut Reasons,
) -> (Appraisal, Appraisal) {
    let (worths, mobility) = creature.worths(reasons);
    explain_paths(spell, reasons);
    let has_copies = spell.figure != Figure::Pawn && limits.figures[spell.figure as usize] > 1;
    let sum = worths[0] + placement(spell, &creature.travel, worths[0], reasons);
    let prize = conditions::worth(spell, has_copies, &creature.travel, &mobility, reasons);
    let parts = Parts {
        creature,
        mobility: &mobility,
        worths,
        has_copies,
    };
    let chances = Chances::of(spell, &parts);
    let own = [traits::of_creature(spell, &parts), chances.of_creature()].concat();
    let with = |conditions, prize: f64| Appraisal {
        sum: sum + prize,
        traits: [
            &own[..],
            &traits::of_conditions(conditions, &parts, prize),
            &chances.of_conditions(conditions),
        ]
        .concat(),
    };
    (with(&[], 0.0), with(&spell.conditions, prize))
}

/// The value, its standard error, and whether the spell is too unusual for the model.
fn appraise(spell: &Spell, limits: Limits, reasons: &mut Reasons) -> (f64, f64, bool) {
    let creature = creature(spell);
    if spell.is_ordinary_pawn() {
        reasons.add(|| "An ordinary pawn is the unit of value.".to_owned());
        let placed = placement(spell, &creature.travel, 1.0, reasons);
        return (1.0 + placed, 0.1 + placed.abs() / 3.0, false);
    }
    let (plain, whole) = add_up(spell, &creature, limits, reasons);
    let forecast = Lessons::fitted().forecast(&whole.traits);
    let (value, without_conditions) = if spell.conditions.is_empty() {
        let value = forecast
            .value
            .min(most_in_some_columns(spell, &creature, limits));
        (value, value)
    } else {
        let without = Lessons::fitted().forecast(&plain.traits).value;
        let worth =
            conditions::within_reason(spell, forecast.value - without, whole.sum - plain.sum);
        reasons.add(|| format!("In all, its conditions are worth {worth:+.1}."));
        (without + worth, without)
    };
    let change = without_conditions - plain.sum;
    if change.abs() >= 0.05 {
        let how = if change > 0.0 { "better" } else { "worse" };
        reasons.add(|| format!("Experience: in self-play, creatures like it do {how} than their parts add up to ({change:+.1})."));
    }
    let is_unusual = forecast.is_beyond || forecast.doubt > MOST_DOUBT;
    (value, forecast.doubt, is_unusual)
}

/// A wizard who may choose any column may choose these too, so they cannot make a creature worth more.
fn most_in_some_columns(spell: &Spell, creature: &Creature, limits: Limits) -> f64 {
    if !matches!(spell.placement, Placement::BackRank(_)) || spell.placement == Placement::USUAL {
        return f64::INFINITY;
    }
    let mut free = spell.clone();
    free.placement = Placement::USUAL;
    let free = modelled_pawns(&free, limits);
    free + placement(spell, &creature.travel, free.abs(), &mut Reasons::unheard())
}

/// The Fatigue for a value in pawns, on the house's scale and within its cost limits.
pub fn price(pawns: f64, house: &HouseRules) -> u16 {
    let fatigue = (pawns * house.fatigue_per_pawn).round().clamp(1.0, 999.0) as u16;
    fatigue
        .max(house.min_fatigue.unwrap_or(0))
        .min(house.max_fatigue.unwrap_or(u16::MAX))
}

/// The house's `max_fatigue`, if a value is more than a pawn above what that pays for.
pub fn outgrown_cap(pawns: f64, house: &HouseRules) -> Option<u16> {
    let is_outgrown = |&cap: &u16| pawns > f64::from(cap) / house.fatigue_per_pawn + 1.0;
    house.max_fatigue.filter(is_outgrown)
}

/// Says how the newer kinds of line count. Their worth is part of the mobility.
fn explain_paths(spell: &Spell, reasons: &mut Reasons) {
    for (feature, why) in [
        (
            Feature::Flier,
            "Flying: nothing blocks it, so each square counts as a leap does.",
        ),
        (
            Feature::Teleporter,
            "Teleporting: each square in range counts as a leap does.",
        ),
        (
            Feature::Legs,
            "Bent paths: each square on the way may be blocked, and the corner cannot be captured on.",
        ),
    ] {
        if feature.place_in(spell).is_some() {
            reasons.add(|| why.to_owned());
        }
    }
}

/// What the spell's placement adds to the value of its moves.
fn placement(spell: &Spell, travel: &Travel, moving: f64, reasons: &mut Reasons) -> f64 {
    let (change, why) = match spell.placement {
        Placement::USUAL => return 0.0,
        Placement::BackRank(columns) => {
            let barred = f64::from(columns.count_zeros()) / 7.0;
            let why = "only some columns are open to it";
            (-ONE_COLUMN * barred * moving, why)
        }
        Placement::ReplacingPawn => (-1.0, "it takes the place of a pawn"),
        Placement::BesideWizard | Placement::On(_) => {
            let rank = travel.starts.into_iter().map(|square| square.rank()).max();
            let ahead = f64::from(rank.unwrap_or(0));
            if spell.is_ordinary_pawn() {
                let why = "it starts nearer to promotion";
                let gain = |square: Square| {
                    PAWN_ON_SEVENTH * PAWN_STEP.powi(6 - i32::from(square.rank().min(6)))
                };
                let squares = f64::from(travel.starts.len().max(1));
                (
                    travel.starts.into_iter().map(gain).sum::<f64>() / squares,
                    why,
                )
            } else {
                (CREATURE_RANK * ahead, "it can start in front of the pawns")
            }
        }
    };
    reasons.add(|| match change.abs() {
        ..0.05 => "Placement: it makes little difference.".to_owned(),
        _ => format!("Placement: {why} ({change:+.1})."),
    });
    change
}
