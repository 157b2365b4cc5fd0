//! What spells are worth, and what is wrong with a set or a duel, by model and by self-play.

mod armies;
mod chart;
mod drafts;
mod duel;
mod fit;
mod forced;
mod html;
mod measure;
pub(crate) mod newcomer;
mod report;
mod unplayed;

use praxis_core::{HouseRules, SpellSet, value};

pub use duel::of_duel;
pub(crate) use forced::either_wins;
pub use html::html;
pub use measure::{Measure, values};
pub use report::{DuelRecord, Finding, Rating, Report, ReserveCurve, ReservePoint, Trouble};
use unplayed::unplayed;

use crate::selfplay::Run;
pub use crate::selfplay::{Interval, Score, Trial};

/// The most spells that one run of games rates. The fit takes the cube of this in time.
pub const MOST_SPELLS: usize = 200;
/// A value whose interval reaches further than this many pawns either way tells too little.
const CONCLUSIVE: f64 = 1.0;

/// The earlier name of [`Trial`].
#[doc(hidden)]
pub use Trial as Plan;

/// Rates a set. With games, it must hold from 1 to [`MOST_SPELLS`] spells.
pub fn of_set<'a>(set: &SpellSet, run: impl Into<Run<'a>>) -> Report {
    let guesses = set
        .spells
        .iter()
        .map(|spell| value::modelled_pawns(spell, set.house.limits));
    from_guesses(set, &guesses.collect::<Vec<_>>(), run)
}

/// As [`of_set`], but the fit starts from these values in place of the quick model's.
/// Wrong guesses show whether it is the games that decide.
pub fn from_guesses<'a>(set: &SpellSet, guesses: &[f64], run: impl Into<Run<'a>>) -> Report {
    let run = &run.into();
    let trial = &run.trial;
    let mut report = unplayed(set, &set.spells, trial);
    // These come before the games, so that a run that is stopped still has them.
    report.findings = forced::in_set(set, run, &mut report.notes);
    if trial.games > 0 {
        let measured = measure::run(set, guesses, run);
        report.games = measured.games;
        report.reserve_curve = measured.reserve_curve;
        for (rating, measure) in report.spells.iter_mut().zip(measured.spells) {
            rating.games = measure.games;
            if measure.games > 0 {
                (rating.value, rating.saved) = (measure.value, false);
                if !rating.leaves_out_a_rule {
                    rating.suggested_fatigue = value::price(measure.value, &set.house);
                }
                let (low, high) = (
                    measure.value - measure.margin,
                    measure.value + measure.margin,
                );
                rating.interval = Some(Interval(low, high));
                rating.conclusive = measure.margin <= CONCLUSIVE;
            }
        }
    }
    report
        .findings
        .extend(report.spells.iter().filter_map(|rating| {
            too_strong(rating, &set.house).or_else(|| mispriced(rating, &set.house))
        }));
    report
        .findings
        .extend(drafts::findings(set, &report.spells));
    report.interrupted = report.games < trial.games && run.stopped();
    if trial.games > 0 {
        report.notes.extend(shortfalls(&report));
    }
    report
}

/// A value that the house rules let no cost pay for.
fn too_strong(rating: &Rating, house: &HouseRules) -> Option<Finding> {
    let cap = value::outgrown_cap(rating.value, house)?;
    let Interval(low, _) = rating.likely()?;
    if rating.interval.is_some() && low * house.fatigue_per_pawn <= f64::from(cap) {
        return None;
    }
    let (name, fair) = (&rating.name, rating.value * house.fatigue_per_pawn);
    let message = format!(
        "{name} is too strong for the cap: {}, or about {fair:.0} Fatigue, and the house rules allow {cap}. \
         Weaken it, or raise `max_fatigue`.",
        rating.evidence()
    );
    Some(Finding::new(Trouble::TooStrong, name, message))
}

/// A cost that no likely value would be given.
fn mispriced(rating: &Rating, house: &HouseRules) -> Option<Finding> {
    let Interval(low, high) = rating.likely()?;
    // On a fine scale, a cost within half a pawn is still fair.
    let slack = (0.5 - 0.5 / house.fatigue_per_pawn).max(0.0);
    let (kind, word) = if rating.fatigue < value::price(low - slack, house) {
        (Trouble::Underpriced, "underpriced")
    } else if rating.fatigue > value::price(high + slack, house) {
        (Trouble::Overpriced, "overpriced")
    } else {
        return None;
    };
    let Rating {
        name,
        fatigue,
        suggested_fatigue,
        ..
    } = rating;
    let evidence = rating.evidence();
    let message = format!(
        "{name} is {word}: it costs {fatigue} Fatigue, and {evidence}. Try {suggested_fatigue}."
    );
    Some(Finding::new(kind, name, message))
}

/// What the games left open.
fn shortfalls(report: &Report) -> Vec<String> {
    let mut notes = Vec::new();
    let all = report.spells.len();
    let unseen = report
        .spells
        .iter()
        .filter(|rating| rating.games == 0)
        .count();
    if unseen > 0 {
        notes.push(format!(
            "No game measured {unseen} of the {all} spells, so they keep their saved or quick value: \
             the games are too few, or no legal army has room for them."
        ));
    }
    let open = report.spells.iter().filter(|rating| !rating.conclusive);
    let margins: Vec<f64> = open
        .filter_map(|rating| Some(rating.interval?.margin()))
        .collect();
    if let Some(widest) = margins.iter().copied().reduce(f64::max) {
        let needed = report.games as f64 * (widest / CONCLUSIVE).powi(2);
        notes.push(format!(
            "The games are too few to tell {} of the {all} values to within a pawn. \
             That takes at least {} games.",
            margins.len(),
            (needed / 100.0).ceil() * 100.0
        ));
    }
    notes
}
