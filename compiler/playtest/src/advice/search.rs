//! Narrowing many armies down to a few, each on its best squares.

use praxis_runtime::Side;

use super::survey::Survey;
use crate::selfplay::{Entrant, Plan, Run, Until};

/// Games for the survey, with so many of the most promising armies. Each is on the best of so many
/// placings: few explore, and many look closely at what has done well.
pub(super) struct Study {
    pub armies: usize,
    pub games: u64,
    pub placings: usize,
}

/// Studies, and then a knockout of the most promising armies.
pub(super) struct Search {
    pub studies: &'static [Study],
    /// How many placings of an army are weighed to find its best.
    pub placings: usize,
    pub entrants: usize,
    pub rounds: &'static [(u64, usize)],
}

impl Search {
    /// The armies that are left, the best first.
    pub fn run(
        &self,
        survey: &mut Survey,
        armies: &[Plan],
        sides: &[Side],
        run: &Run,
    ) -> Vec<Entrant> {
        let mut armies = armies.to_vec();
        for (study, number) in self.studies.iter().zip(1..) {
            let run = run.stage(number);
            if study.armies < armies.len() {
                armies = self.by_promise(survey, &armies, &run.stage(0));
            }
            let studied = &armies[..study.armies.min(armies.len())];
            survey.study(studied, study.games, study.placings, &run.stage(1));
        }
        let run = run.stage(0);
        let mut entrants = self.by_promise(survey, &armies, &run.stage(0));
        entrants.truncate(self.entrants);
        survey.tryouts.knockout(
            entrants,
            self.rounds,
            sides,
            Until::ItIsClear,
            &run.stage(1),
        )
    }

    /// Each army on its best squares, the most promising first.
    fn by_promise(&self, survey: &Survey, armies: &[Plan], run: &Run) -> Vec<Plan> {
        let mut placed = run.each(0..armies.len() as u64, |_, dice, army| {
            Some(survey.best_placing(&armies[army as usize], self.placings, dice))
        });
        placed.sort_by_cached_key(|plan| std::cmp::Reverse((1e6 * survey.promise(plan)) as i64));
        placed
    }
}
