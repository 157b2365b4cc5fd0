//! The advice. The field names are the keys of `praxis army --format json`.

use std::sync::Arc;

use praxis_core::{Spell, SpellSet, names, wording};
use praxis_runtime::{Bitboard, Condition, Side};
use serde::Serialize;

use super::{Means, plans};
use crate::selfplay::{Board, Entrant, Run, Score, Tryouts};

/// A spell is called a bargain if it is worth this many pawns more than it costs.
const BARGAIN: f64 = 0.3;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Advice {
    /// Of the JSON. It rises when a key is removed or changes its meaning.
    pub version: u32,
    pub title: String,
    pub reserve: u32,
    /// Whose squares are given.
    pub side: String,
    pub seed: u64,
    pub interrupted: bool,
    /// The best first.
    pub armies: Vec<Advised>,
    pub notes: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Advised {
    /// In casting order.
    pub summons: Vec<Cast>,
    pub fatigue: u32,
    /// There is none if the run was stopped before it played.
    #[serde(flatten)]
    pub score: Option<Score>,
    pub games: u64,
    pub reasons: Vec<String>,
    pub board: Board,
    /// A duel file without its `spells`: this army, and the same reserve for the other wizard.
    pub setup: String,
}

impl Advised {
    /// Such as `scores 62% (55% to 69%) in 200 games`.
    pub fn record(&self) -> String {
        let told = |score: Score| format!("scores {} in {} games", score.percent(), self.games);
        self.score.map_or("has not been tried yet".to_owned(), told)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Cast {
    pub spell: String,
    pub at: String,
    pub fatigue: u16,
}

impl Advice {
    pub(super) fn new(
        set: &SpellSet,
        means: &Means,
        tryouts: &Tryouts,
        values: &[f64],
        best: &[Entrant],
        run: &Run,
    ) -> Advice {
        let side = means.side.unwrap_or(Side::White);
        let advised = |entrant: &Entrant| {
            let mut lineup = tryouts.alone(&entrant.plan, side)?;
            for side in Side::ALL {
                lineup.set_reserve(side, Some(means.reserve));
            }
            let placed = &lineup.army(side).placed;
            let cast = |(spell, at): &(Arc<Spell>, _)| Cast {
                spell: spell.name.clone(),
                at: ToString::to_string(at),
                fatigue: spell.fatigue,
            };
            Some(Advised {
                summons: placed.iter().map(cast).collect(),
                fatigue: tryouts.cost(&entrant.plan),
                score: entrant.score(),
                games: entrant.bouts.len() as u64,
                reasons: reasons(set, tryouts, values, entrant),
                board: Board::of(
                    &lineup.position(),
                    placed.iter().map(|cast| cast.1).collect::<Bitboard>(),
                ),
                setup: lineup.yaml(),
            })
        };
        let armies: Vec<Advised> = best.iter().filter_map(advised).collect();
        let mut notes = vec![match means.side {
            _ if armies.is_empty() && run.stopped() => "It was stopped before any army was tried.".to_owned(),
            _ if armies.is_empty() => format!("No army that is worth casting can be had for {} Fatigue.", means.reserve),
            Some(side) => format!("Scores are from the computer's games as {side}, against the armies that it buys for the same reserve."),
            None => "Scores are from the computer's games with both colors, against the armies that it buys for the same reserve. \
                The squares are White's: as Black, use the same columns. If you know your color, name it, as each has best squares of its own.".to_owned(),
        }];
        if tryouts
            .pool
            .iter()
            .any(|spell| !spell.table_rules.is_empty())
        {
            notes.push("Table rules were not played, so a spell that has one may be better or worse than it seems.".to_owned());
        }
        Advice {
            version: 1,
            title: set.title.clone(),
            reserve: means.reserve,
            side: side.to_string().to_lowercase(),
            seed: run.trial.seed,
            interrupted: run.stopped(),
            armies,
            notes,
        }
    }
}

fn reasons(set: &SpellSet, tryouts: &Tryouts, values: &[f64], entrant: &Entrant) -> Vec<String> {
    let (cost, worth) = (
        tryouts.cost(&entrant.plan),
        plans::worth(&entrant.plan, values),
    );
    let mut reasons = vec![format!(
        "It spends {cost} of {} Fatigue on creatures that are worth {worth:.1} pawns.",
        tryouts.reserve
    )];
    let mut spells = entrant.plan.spells();
    spells.dedup();
    let bargain = |&index: &usize| {
        let (spell, value) = (&tryouts.pool[index], values[index]);
        let is_bargain = value - f64::from(spell.fatigue) / set.house.fatigue_per_pawn >= BARGAIN;
        is_bargain.then(|| {
            format!(
                "{} ({value:.1} pawns for {} Fatigue)",
                spell.name, spell.fatigue
            )
        })
    };
    let bargains = names::series(spells.iter().filter_map(bargain), "and");
    reasons.extend((!bargains.is_empty()).then(|| format!("Good buys: {bargains}.")));
    for spell in spells.iter().map(|&index| &tryouts.pool[index]) {
        let told = |&condition: &Condition| {
            format!(
                "Mind the rule of {}. {}",
                spell.name,
                wording::condition(condition)
            )
        };
        reasons.extend(spell.conditions.iter().map(told));
    }
    let count = |points| {
        entrant
            .bouts
            .iter()
            .filter(|bout| bout.points == points)
            .count()
    };
    reasons.extend((!entrant.bouts.is_empty()).then(|| {
        format!(
            "It won {}, drew {} and lost {}.",
            count(1.0),
            count(0.5),
            count(0.0)
        )
    }));
    let score_as = |is_white: bool| {
        let bouts = entrant
            .bouts
            .iter()
            .filter(|bout| bout.as_white == is_white);
        let points: Vec<f64> = bouts.map(|bout| bout.points).collect();
        (!points.is_empty()).then(|| 100.0 * Score::of(points.into_iter()).score)
    };
    if let (Some(white), Some(black)) = (score_as(true), score_as(false)) {
        reasons.push(format!(
            "It scored {white:.0}% as White, and {black:.0}% as Black."
        ));
    }
    reasons
}
