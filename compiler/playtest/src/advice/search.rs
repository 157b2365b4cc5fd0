//! Narrowing many armies down to a few, each on its best squares.

use std::cmp::Reverse;

use super::placing;
use super::survey::Survey;
use crate::selfplay::{Plan, Run};

/// An army's best squares are sought from so many starts, with so many changes from each.
const STARTS: u64 = 6;
const CHANGES: usize = 250;
/// Quick games look at this share of the usual positions. Squares tell as clearly in them.
const HASTE: u64 = 3;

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
        let quick = run.with_nodes(run.trial.nodes / HASTE);
        match study.play {
            Play::Openings(count) => survey.study_openings(studied, count, study.changes, &quick),
            Play::QuickGames(count) => survey.study_games(studied, count, study.changes, &quick),
            Play::Games(count) => survey.study_games(studied, count, study.changes, &run),
        }
    }
    by_promise(survey, &armies, &run.stage(0))
}

fn by_promise(survey: &Survey, armies: &[Plan], run: &Run) -> Vec<Plan> {
    let mut placed = run.each(0..armies.len() as u64, |_, dice, army| {
        let start = |_| {
            let plan = survey.placing(&armies[army as usize], CHANGES, dice);
            Some(((1e6 * survey.promise(&plan)?) as i64, plan))
        };
        let (promise, plan) = (0..STARTS).filter_map(start).max()?;
        Some((promise, placing::dearest_last(survey.tryouts, plan)))
    });
    placed.sort_by_key(|&(promise, _)| Reverse(promise));
    placed.into_iter().map(|(_, plan)| plan).collect()
}
