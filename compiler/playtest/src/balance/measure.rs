//! The experiment: pairs of games between drawn armies, in rounds that learn from the ones before.

use std::collections::BTreeMap;

use praxis_core::{SpellSet, value};
use praxis_runtime::Side;
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

use super::armies::{Army, Roster, difference, usual_reserve};
use super::fit::{Guess, Match, fit};
use super::report::{ReserveCurve, ReservePoint, Score};
use crate::search::Searcher;
use crate::selfplay::{Run, Until, play};

/// The pairs in the first round. Each later round doubles the total.
const FIRST_ROUND: u64 = 64;
/// One pair in so many sets one reserve against a larger one.
const RESERVE_EVERY: u64 = 4;
/// How much larger, in pawns.
const EXTRAS: [f64; 5] = [1.0, 2.0, 3.0, 5.0, 8.0];
/// How many pawns a first guess may be off by, for a plain spell and for one with a condition or an ability.
pub(super) const DOUBT: [f64; 2] = [4.0, 8.0];
/// How many times armies are drawn for a pair before it is given up.
pub(super) const ATTEMPTS: usize = 20;
/// Real games follow the fit's curve only roughly. In `validate_balance`, values differ between
/// seeds by this much more than the fit expects.
pub(super) const MISFIT: f64 = 1.1;

pub(super) struct Measured {
    pub games: u64,
    pub spells: Vec<Measure>,
    pub reserve_curve: Option<ReserveCurve>,
}

/// What self-play makes of one spell, in pawns.
#[derive(Clone, Copy, Debug)]
pub struct Measure {
    pub value: f64,
    /// Half the width of the 95% interval.
    pub margin: f64,
    pub games: u64,
}

/// Two games between the same armies, with colors swapped.
#[derive(Serialize, Deserialize)]
pub(super) struct Pair {
    difference: Vec<(usize, f64)>,
    /// The first army's, in each game.
    points: [f64; 2],
    /// The first army's extra Fatigue, if the two were bought from reserves.
    extra: Option<u32>,
}

fn share(points: &[f64; 2]) -> f64 {
    (points[0] + points[1]) / 2.0
}

struct Experiment<'a> {
    roster: Roster<'a>,
    run: &'a Run<'a>,
    reserve: u32,
    extras: [u32; 5],
}

/// The values of `praxis balance --games`, without its search for trouble.
pub fn values<'a>(set: &SpellSet, run: impl Into<Run<'a>>) -> Vec<Measure> {
    let guesses = set
        .spells
        .iter()
        .map(|spell| value::modelled_pawns(spell, set.house.limits));
    self::run(set, &guesses.collect::<Vec<_>>(), &run.into()).spells
}

pub(super) fn run(set: &SpellSet, guesses: &[f64], run: &Run) -> Measured {
    let experiment = Experiment {
        roster: Roster::new(set),
        run,
        reserve: usual_reserve(set),
        extras: EXTRAS.map(|pawns| (pawns * set.house.fatigue_per_pawn).round().max(1.0) as u32),
    };
    let doubts = set
        .spells
        .iter()
        .map(|spell| DOUBT[usize::from(!spell.conditions.is_empty() || spell.has_abilities())]);
    let guesses: Vec<Guess> = guesses
        .iter()
        .zip(doubts)
        .map(|(&value, doubt)| Guess { value, doubt })
        .collect();
    let known = &experiment.roster.known;
    let (mut matches, mut by_extra) = (Vec::new(), BTreeMap::<u32, Vec<[f64; 2]>>::new());
    let mut fitted = fit(&matches, &guesses, known);
    let (mut next, pairs) = (0, run.trial.games.div_ceil(2));
    while next < pairs && !run.stopped() {
        let round = next..(2 * next).max(FIRST_ROUND).min(pairs);
        next = round.end;
        let values: Vec<f64> = fitted.iter().map(|spell| spell.0).collect();
        let played = run.each(round, |searcher, dice, number| {
            (0..ATTEMPTS).find_map(|_| experiment.pair(number, &values, searcher, dice))
        });
        for pair in played {
            if let Some(extra) = pair.extra {
                by_extra.entry(extra).or_default().push(pair.points);
            }
            matches.push(pair.into_match());
        }
        fitted = fit(&matches, &guesses, known);
    }

    let mut spells: Vec<Measure> = fitted
        .into_iter()
        .take(guesses.len())
        .map(|(value, margin)| Measure {
            value,
            margin: margin * MISFIT,
            games: 0,
        })
        .collect();
    for &(index, _) in matches.iter().flat_map(|result| &result.difference) {
        if let Some(spell) = spells.get_mut(index) {
            spell.games += 2;
        }
    }
    let point = |(extra_fatigue, pairs): (u32, Vec<[f64; 2]>)| {
        let scoring = |wanted: f64| {
            pairs
                .as_flattened()
                .iter()
                .filter(|&&points| points == wanted)
                .count() as u64
        };
        ReservePoint {
            extra_fatigue,
            games: 2 * pairs.len() as u64,
            wins: scoring(1.0),
            draws: scoring(0.5),
            score: Score::of(pairs.iter().map(share)),
        }
    };
    let points: Vec<ReservePoint> = by_extra.into_iter().map(point).collect();
    Measured {
        games: 2 * matches.len() as u64,
        spells,
        reserve_curve: (!points.is_empty()).then_some(ReserveCurve {
            reserve: experiment.reserve,
            points,
        }),
    }
}

impl Experiment<'_> {
    fn pair(
        &self,
        number: u64,
        values: &[f64],
        searcher: &mut Searcher,
        dice: &mut ChaCha8Rng,
    ) -> Option<Pair> {
        let extra = (number % RESERVE_EVERY == RESERVE_EVERY - 1)
            .then(|| self.extras[(number / RESERVE_EVERY) as usize % EXTRAS.len()]);
        let armies = match extra {
            Some(extra) => {
                [extra, 0].map(|extra| self.roster.within(self.reserve + extra, values, dice))
            }
            None => self.roster.close_match(values, dice),
        };
        Pair::play(&self.roster, &armies, self.run, searcher, dice)
            .map(|pair| Pair { extra, ..pair })
    }
}

impl Pair {
    /// Plays each army as White once. There is no result if they cannot be placed.
    pub fn play(
        roster: &Roster,
        armies: &[Army; 2],
        run: &Run,
        searcher: &mut Searcher,
        dice: &mut ChaCha8Rng,
    ) -> Option<Pair> {
        let [first, second] = armies.each_ref().map(|army| roster.spells(army));
        let lineup = roster.lineup();
        let as_white = lineup.field([&first, &second], dice)?.engine().ok()?;
        let as_black = lineup.field([&second, &first], dice)?.engine().ok()?;
        let points = [(as_white, Side::White), (as_black, Side::Black)].map(|(engine, side)| {
            play(searcher, &engine, run, dice, Until::ItIsClear)
                .0
                .points(side)
        });
        let difference = difference(&armies[0], &armies[1]);
        Some(Pair {
            difference,
            points,
            extra: None,
        })
    }

    pub fn into_match(self) -> Match {
        Match {
            score: share(&self.points),
            difference: self.difference,
        }
    }
}
