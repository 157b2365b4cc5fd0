//! Whether a spell pays for what it does.

use std::sync::Arc;

use praxis_core::{Spell, value};

use super::Dossier;
use super::company::Company;
use super::report::{Fault, Finding};
use crate::balance::{Measure, newcomer};
use crate::selfplay::Run;

/// A spell may be worth this many pawns more than it costs, or this share more if that is greater.
const SLACK: f64 = 1.25;
const SLACK_SHARE: f64 = 0.2;
/// A price is given to within this many pawns, or this share of the value.
const PRECISION: f64 = 0.8;
const PRECISION_SHARE: f64 = 0.12;

/// Measures a spell, and gives it back at a fair cost if its own is too low.
pub(super) fn weigh(
    spell: &Arc<Spell>,
    company: &Company,
    run: &Run,
    dossier: &mut Dossier,
) -> Arc<Spell> {
    let house = &company.set.house;
    let most_for = |fatigue: u16| {
        let paid = f64::from(fatigue) / house.fatigue_per_pawn;
        // On a coarse scale, the next cost up may be the worse fit.
        paid + SLACK
            .max(SLACK_SHARE * paid)
            .max(0.5 / house.fatigue_per_pawn)
    };
    let most = most_for(spell.fatigue);
    let settles = |it: &Measure| {
        (it.value - most).abs() > it.margin
            && it.margin <= PRECISION.max(PRECISION_SHARE * it.value)
    };
    let measure = newcomer::value(spell, &company.defenders, run, settles);
    if measure.games == 0 {
        let message = "No duel could be started with it: it finds no square, or starts by giving check or by winning.";
        dossier
            .findings
            .push(Finding::new(Fault::Unplayable, message.to_owned()));
        return spell.clone();
    }
    dossier.measure = Some(measure);
    dossier.searched.push(format!(
        "Its value, in {} games of self-play.",
        measure.games
    ));
    let (pawns, cost, fair) = (
        measure.value,
        spell.fatigue,
        value::price(measure.value, house),
    );
    if pawns > most_for(fair) {
        let message = format!(
            "It is too strong for the house: it plays like {pawns:.1} pawns, and no spell may cost more than {fair} Fatigue."
        );
        dossier
            .findings
            .push(Finding::new(Fault::TooStrong, message));
    } else if pawns > most {
        let message =
            format!("It is too cheap: it costs {cost} Fatigue, and plays like a spell of {fair}.");
        dossier
            .findings
            .push(Finding::new(Fault::Underpriced, message));
        return at_cost(spell, fair);
    } else if f64::from(cost) / house.fatigue_per_pawn > most_for(fair) + measure.margin {
        dossier.notes.push(format!(
            "It costs more than it needs to: {fair} Fatigue would be fair."
        ));
    }
    spell.clone()
}

pub(super) fn at_cost(spell: &Spell, fatigue: u16) -> Arc<Spell> {
    let mut spell = spell.clone();
    spell.fatigue = fatigue;
    Arc::new(spell)
}
