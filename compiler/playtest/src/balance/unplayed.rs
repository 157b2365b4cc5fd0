//! A report before any game: the quick model's word on each spell.

use std::sync::Arc;

use praxis_core::{Spell, SpellSet, names, value};

use super::report::{Interval, Rating, Report};
use crate::selfplay::Trial;

pub(super) fn unplayed(set: &SpellSet, spells: &[Arc<Spell>], trial: &Trial) -> Report {
    let rate = |spell: &Arc<Spell>| {
        let estimate = value::estimate(spell, &set.house);
        let model = value::modelled(spell, &set.house);
        Rating {
            name: spell.name.clone(),
            figure: spell.figure.name(),
            fatigue: spell.fatigue,
            value: estimate.value,
            suggested_fatigue: match estimate.leaves_out_a_rule {
                true => spell.fatigue,
                false => estimate.suggested_fatigue,
            },
            leaves_out_a_rule: estimate.leaves_out_a_rule,
            model_value: model.value,
            model_range: Interval(model.range.0, model.range.1),
            unusual: model.is_unusual,
            saved: spell.measured.is_some(),
            reasons: estimate.reasons,
            interval: spell
                .measured
                .map(|_| Interval(estimate.range.0, estimate.range.1)),
            games: 0,
            conclusive: spell
                .measured
                .is_some_and(|it| it.margin <= super::CONCLUSIVE),
        }
    };
    Report {
        version: 1,
        title: set.title.clone(),
        fatigue_per_pawn: set.house.fatigue_per_pawn,
        seed: trial.seed,
        games: 0,
        interrupted: false,
        spells: spells.iter().map(rate).collect(),
        duel: None,
        reserve_curve: None,
        findings: Vec::new(),
        notes: rules_left_out(spells).into_iter().collect(),
    }
}

fn rules_left_out(spells: &[Arc<Spell>]) -> Option<String> {
    let ruled = spells.iter().filter(|spell| !spell.table_rules.is_empty());
    let ruled = names::series(ruled.map(|spell| &spell.name), "and");
    (!ruled.is_empty()).then(|| {
        format!("Values, games and forced wins leave out the table rules of {ruled}, so no cost is suggested for a spell that has one.")
    })
}
