//! What a player should bring to a duel, and where to put it.

mod effects;
mod html;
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
use crate::selfplay::{Entrant, Run, Tryouts, Until};
pub use html::html;
pub use report::{Advice, Advised, Cast};
use search::{Search, Study};
use survey::Survey;

/// How many armies are offered.
const OFFERED: usize = 3;
/// How many choices of spells are surveyed.
const ARMIES: usize = 32;
const FIRST_SEARCH: Search = Search {
    studies: &[Study {
        armies: ARMIES,
        games: 2600,
        placings: 1,
    }],
    placings: 600,
    entrants: 10,
    rounds: &[(48, 6), (96, OFFERED)],
};
/// If the best army's score is no further from even, good buys do not decide. Squares must, and
/// their small effects take many more games to see.
const CLOSE: Range<f64> = 0.45..0.65;
const CLOSER_SEARCH: Search = Search {
    studies: &[
        Study {
            armies: 6,
            games: 4000,
            placings: 2,
        },
        Study {
            armies: 3,
            games: 4000,
            placings: 8,
        },
        Study {
            armies: 2,
            games: 3000,
            placings: 40,
        },
    ],
    placings: 2000,
    entrants: 4,
    rounds: &[(250, OFFERED)],
};
/// How many placings of an army are weighed if the run is stopped before any has played.
const HASTY_PLACINGS: usize = 200;
/// The fresh games that an offered army's score rests on.
const FINAL_GAMES: u64 = 200;
/// How many of a large set's spells the rivals buy from.
const RIVAL_SPELLS: usize = 96;

/// The most games that the advice takes, for a progress bar.
pub const GAMES: u64 = 16_300;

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
        .map(|spell| (spell.name.clone(), bare.worth(spell)))
        .collect();
    let tryouts = Tryouts {
        bare,
        pool,
        rivals,
        worths,
        reserve: means.reserve,
    };
    let sides = means.side.map_or(Side::ALL.to_vec(), |side| vec![side]);

    let armies = plans::armies(&tryouts, &values, ARMIES, &run.stage(1));
    let mut survey = Survey::new(&tryouts, &values);
    let mut survivors = FIRST_SEARCH.run(&mut survey, &armies, &sides, &run.stage(2));
    if armies.len() > 1
        && survivors
            .first()
            .is_some_and(|best| CLOSE.contains(&best.points()))
    {
        let better = CLOSER_SEARCH.run(&mut survey, &armies, &sides, &run.stage(3));
        if !run.stopped() {
            survivors = better;
        }
    }
    let settle = |survivor: &Entrant| {
        let last = tryouts.confirm(
            &survivor.plan,
            FINAL_GAMES,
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
        let untried =
            |(army, number)| survey.best_placing(army, HASTY_PLACINGS, &mut run.dice(number));
        best.extend(
            armies
                .iter()
                .zip(0..OFFERED as u64)
                .map(untried)
                .map(|plan| Entrant {
                    plan,
                    bouts: Vec::new(),
                }),
        );
    }
    Advice::new(set, means, &tryouts, &values, &best, &run)
}
