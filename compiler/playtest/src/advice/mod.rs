//! What a player should bring to a duel, and where to put it.

mod effects;
mod facts;
mod html;
mod opening;
mod placing;
mod plans;
mod report;
mod search;
mod survey;

use std::ops::Range;
use std::sync::Arc;

use praxis_core::{Spell, SpellSet, Tradition, value};
use praxis_runtime::Side;
use rand::seq::SliceRandom;

use crate::lineup::Lineup;
use crate::selfplay::{Entrant, Plan, Run, Tryouts, Until};
pub use html::html;
pub use report::{Advice, Advised, Cast};
use search::{Play, Study, study};
use survey::Survey;

/// How many armies are offered.
const OFFERED: usize = 3;
/// How many choices of spells are surveyed.
const ARMIES: usize = 32;
const FIRST_STUDIES: &[Study] = &[
    study(Play::Games(2400), ARMIES, 0),
    study(Play::Openings(1000), ARMIES, 0),
];
/// The most promising armies are then knocked out.
const ENTRANTS: usize = 10;
const ROUNDS: &[(u64, usize)] = &[(48, 6), (96, OFFERED)];
/// If the best army's score is no further from even, good buys do not decide. Squares must, and
/// their small effects take many more games to see.
const CLOSE: Range<f64> = 0.3..0.72;
/// The first studies have seen every placing of so few creatures.
const FEW_CREATURES: usize = 2;
const CLOSER_STUDIES: &[Study] = &[
    study(Play::Openings(3000), 5, 0),
    study(Play::Openings(2000), 5, 10),
    study(Play::QuickGames(5000), 5, 20),
    study(Play::Openings(2500), 3, 40),
    study(Play::Openings(1500), 3, 100),
];
/// The fresh games that an offered army's score rests on, and those after the closer studies.
const FINAL_GAMES: u64 = 200;
const CLOSE_FINAL_GAMES: u64 = 600;
/// How many changes are tried if the run is stopped before any army has played.
const HASTY_CHANGES: usize = 200;
/// How many of a large set's spells the rivals buy from.
const RIVAL_SPELLS: usize = 96;

/// The most games that the advice takes, for a progress bar.
pub const GAMES: u64 = search::length(FIRST_STUDIES)
    + Tryouts::knockout_games(ENTRANTS, ROUNDS)
    + search::length(CLOSER_STUDIES)
    + OFFERED as u64 * (search::GAMES_TO_PLACE + CLOSE_FINAL_GAMES);

/// What the player has.
pub struct Means {
    pub reserve: u32,
    /// The spells that they own, if not all of the set's.
    pub formulas: Option<Vec<Arc<Spell>>>,
    /// The side that they will play, if they know it.
    pub side: Option<Side>,
}

/// The best few armies, each scored against what the computer buys from the whole set for the same reserve.
pub fn of<'a>(set: &SpellSet, means: &Means, run: impl Into<Run<'a>>) -> Advice {
    let run = run.into();
    let (tryouts, values) = tryouts(set, means, &run);
    let sides = means.side.map_or(Side::ALL.to_vec(), |side| vec![side]);

    let armies = plans::armies(&tryouts, &values, ARMIES, &run.stage(1));
    let mut survey = Survey::new(&tryouts, &values, &sides);
    let (survivors, final_games) = finalists(&mut survey, &armies, &run);
    let settle = |survivor: &Entrant| {
        let last = tryouts.confirm(
            &survivor.plan,
            final_games,
            &sides,
            Until::ItIsClear,
            &run.stage(5),
        );
        if last.bouts.is_empty() {
            survivor.clone()
        } else {
            last
        }
    };
    let mut best: Vec<Entrant> = survivors.iter().map(settle).collect();
    best.sort_by(|one, other| other.points().total_cmp(&one.points()));
    // A run that is stopped early still offers the most promising armies that it has drawn up.
    if best.is_empty() && run.stopped() {
        let untried = |(army, number)| {
            let plan = survey.placing(army, HASTY_CHANGES, &mut run.dice(number));
            Entrant::new(placing::dearest_last(&tryouts, plan))
        };
        best.extend(armies.iter().zip(0..OFFERED as u64).map(untried));
    }
    Advice::new(set, means, &tryouts, &values, &best, &run)
}

/// The spells that the player and the rivals choose from, and the values of the player's.
fn tryouts(set: &SpellSet, means: &Means, run: &Run) -> (Tryouts, Vec<f64>) {
    let bare = Lineup::new(&set.house, Tradition::Traditional);
    let is_affordable = |spell: &&Arc<Spell>| u32::from(spell.fatigue) <= means.reserve;
    let mut rivals: Vec<Arc<Spell>> = set.spells.iter().filter(is_affordable).cloned().collect();
    rivals.shuffle(&mut run.dice(0));
    rivals.truncate(RIVAL_SPELLS);
    let owned = means
        .formulas
        .as_ref()
        .unwrap_or(&set.spells)
        .iter()
        .filter(is_affordable);
    let (pool, values) = plans::shortlist(
        owned
            .map(|spell| (spell.clone(), value::pawns(spell, set.house.limits)))
            .collect(),
        &set.house,
    );
    let worths = rivals
        .iter()
        .chain(&pool)
        .map(|spell| (spell.name.clone(), bare.worth(spell)))
        .collect();
    let tryouts = Tryouts {
        bare,
        pool,
        rivals,
        worths,
        reserve: means.reserve,
    };
    (tryouts, values)
}

/// The armies to offer, and how many games it takes to rank them.
fn finalists(survey: &mut Survey, armies: &[Plan], run: &Run) -> (Vec<Entrant>, u64) {
    let promising = search::after(FIRST_STUDIES, survey, armies, &run.stage(2));
    let entrants = promising.iter().take(ENTRANTS).cloned().collect();
    let survivors = survey.tryouts.knockout(
        entrants,
        ROUNDS,
        survey.sides,
        Until::ItIsClear,
        &run.stage(3),
    );
    let is_open = |best: &Entrant| {
        let has_choices = armies.len() > 1 || best.plan.0.len() > FEW_CREATURES;
        has_choices && CLOSE.contains(&best.points())
    };
    if survivors.first().is_some_and(is_open) {
        let promising = search::after(CLOSER_STUDIES, survey, &promising, &run.stage(4));
        let placed =
            |(army, number)| search::best_in_play(survey, army, &run.stage(6).stage(number));
        let best = promising.iter().zip(0..OFFERED as u64).filter_map(placed);
        let best: Vec<Entrant> = best.map(Entrant::new).collect();
        if !run.stopped() && !best.is_empty() {
            return (best, CLOSE_FINAL_GAMES);
        }
    }
    (survivors, FINAL_GAMES)
}

#[cfg(test)]
mod fixtures {
    use std::sync::atomic::AtomicBool;

    use praxis_core::load;

    use super::*;
    use crate::selfplay::Trial;

    pub fn run() -> Run<'static> {
        static GO_ON: AtomicBool = AtomicBool::new(false);
        Run::from(&Trial {
            games: 0,
            seed: 1,
            nodes: 100,
            stop: &GO_ON,
            progress: &|| {},
        })
    }

    pub fn starter() -> (Tryouts, Vec<f64>) {
        let means = Means {
            reserve: 17,
            formulas: None,
            side: None,
        };
        tryouts(&load::starter(), &means, &run())
    }

    /// From text such as `Moth a1, Footman e2`.
    pub fn plan(tryouts: &Tryouts, casts: &str) -> Plan {
        let cast = |cast: &str| {
            let (name, at) = cast.split_once(' ').unwrap();
            let spell = tryouts
                .pool
                .iter()
                .position(|spell| spell.name.ends_with(name));
            (
                spell.unwrap(),
                praxis_runtime::Square::parse(at).unwrap().index(),
            )
        };
        Plan(casts.split(", ").map(cast).collect())
    }
}
