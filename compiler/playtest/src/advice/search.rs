//! Narrowing many armies down to a few, each on its best squares.

use std::cmp::Reverse;

use rand_chacha::ChaCha8Rng;

use super::placing;
use super::survey::Survey;
use crate::selfplay::{Plan, Run, Tryouts, Until};

/// An army's best squares are sought from so many starts, with so many changes from each.
const STARTS: u64 = 6;
const CHANGES: usize = 250;
/// Quick games look at this share of the usual positions. Squares tell as clearly in them.
const HASTE: u64 = 3;

/// An army's last squares are chosen from so many starts, in a knockout of the most promising.
const LAST_STARTS: u64 = 24;
const LAST_CHANGES: usize = 150;
const PLACINGS: usize = 8;
const PLACING_ROUNDS: &[(u64, usize)] = &[(200, 3), (500, 1)];
pub(super) const GAMES_TO_PLACE: u64 = Tryouts::knockout_games(PLACINGS, PLACING_ROUNDS);

/// What a study plays, and how many.
#[derive(Clone, Copy)]
pub(super) enum Play {
    Openings(u64),
    QuickGames(u64),
    Games(u64),
}

/// Play with so many of the most promising armies, each placed by lot and then improved by so many
/// changes: few explore, and many look closely at what has done well.
pub(super) struct Study {
    play: Play,
    armies: usize,
    changes: usize,
}

pub(super) const fn study(play: Play, armies: usize, changes: usize) -> Study {
    Study {
        play,
        armies,
        changes,
    }
}

/// How many steps of progress these studies make.
pub(super) const fn length(studies: &[Study]) -> u64 {
    let [first, rest @ ..] = studies else {
        return 0;
    };
    let (Play::Openings(count) | Play::QuickGames(count) | Play::Games(count)) = first.play;
    count + length(rest)
}

/// The armies after these studies, each on its best squares, the most promising first.
pub(super) fn after(
    studies: &[Study],
    survey: &mut Survey,
    armies: &[Plan],
    run: &Run,
) -> Vec<Plan> {
    let mut armies = armies.to_vec();
    for (study, number) in studies.iter().zip(1..) {
        let run = run.stage(number);
        if study.armies < armies.len() {
            // The next few may yet catch up.
            armies = by_promise(survey, &armies, &run.stage(0));
            armies.truncate(2 * study.armies);
        }
        let studied = &armies[..study.armies.min(armies.len())];
        let run = run.stage(1);
        let hasty = quick(&run);
        match study.play {
            Play::Openings(count) => survey.study_openings(studied, count, study.changes, &hasty),
            Play::QuickGames(count) => survey.study_games(studied, count, study.changes, &hasty),
            Play::Games(count) => survey.study_games(studied, count, study.changes, &run),
        }
    }
    by_promise(survey, &armies, &run.stage(0))
}

/// An army on the squares that do best in play. The survey adds up what it has seen of each square,
/// so it can tell good placings from bad, but not the best from the good.
pub(super) fn best_in_play(survey: &Survey, army: &Plan, run: &Run) -> Option<Plan> {
    let mut placings = most_promising_first(run.stage(0).each(0..LAST_STARTS, |_, dice, _| {
        promising(survey, army, LAST_CHANGES, dice)
    }));
    let mut boards = Vec::new();
    placings.retain(|plan| {
        let board = placing::board(survey.tryouts, plan);
        let is_new = !boards.contains(&board);
        boards.push(board);
        is_new
    });
    placings.truncate(PLACINGS);
    if placings.len() > 1 {
        let run = quick(&run.stage(1));
        let left = survey.tryouts.knockout(
            placings,
            PLACING_ROUNDS,
            survey.sides,
            Until::ItIsClear,
            &run,
        );
        placings = left.into_iter().map(|entrant| entrant.plan).collect();
    }
    placings.into_iter().next()
}

fn by_promise(survey: &Survey, armies: &[Plan], run: &Run) -> Vec<Plan> {
    most_promising_first(run.each(0..armies.len() as u64, |_, dice, army| {
        let start = |_| promising(survey, &armies[army as usize], CHANGES, dice);
        (0..STARTS).filter_map(start).max()
    }))
}

/// A placing, with its promise as a whole number, which comes back from a ledger exactly.
fn promising(
    survey: &Survey,
    army: &Plan,
    changes: usize,
    dice: &mut ChaCha8Rng,
) -> Option<(i64, Plan)> {
    let plan = placing::dearest_last(survey.tryouts, survey.placing(army, changes, dice));
    Some(((1e6 * survey.promise(&plan)?) as i64, plan))
}

fn most_promising_first(mut plans: Vec<(i64, Plan)>) -> Vec<Plan> {
    plans.sort_by_key(|&(promise, _)| Reverse(promise));
    plans.into_iter().map(|(_, plan)| plan).collect()
}

fn quick<'a>(run: &Run<'a>) -> Run<'a> {
    run.with_nodes(run.trial.nodes / HASTE)
}
