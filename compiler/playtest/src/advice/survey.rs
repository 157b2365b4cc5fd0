//! What games with creatures on all sorts of squares say of each spell and each square.
//!
//! A game has two parts. What the opening wins depends on the very squares, but shows soon
//! and with little luck. The rest is mostly luck, and tells of a few
//! lasting things. Each part has effects of its own.

use praxis_core::Spell;
use praxis_runtime::Side;
use rand_chacha::ChaCha8Rng;

use super::effects::{Effects, Played};
use super::facts::{self, Fact};
use super::opening::{OPENING_MOVES, Opening};
use super::placing;
use crate::lineup::Lineup;
use crate::search::Searcher;
use crate::selfplay::{Plan, Run, Tryouts, Until, play};

/// What a pawn's worth adds to the score.
const PAWN: f64 = 0.11;
/// How many openings one placing plays. Together they take about as long as a whole game.
const OPENINGS: usize = 4;
/// The variance of those openings' mean gain, and of the rest of one game.
const OPENING_NOISE: f64 = 0.005;
const GAME_NOISE: f64 = 0.17;

pub(super) struct Survey<'a> {
    pub tryouts: &'a Tryouts,
    values: &'a [f64],
    pub sides: &'a [Side],
    in_openings: Effects,
    afterwards: Effects,
}

/// How one game went for the advised army.
struct Sample {
    lineup: Lineup,
    points: f64,
    /// What the opening added to its score.
    gain: f64,
}

impl<'a> Survey<'a> {
    pub fn new(tryouts: &'a Tryouts, values: &'a [f64], sides: &'a [Side]) -> Survey<'a> {
        Survey {
            tryouts,
            values,
            sides,
            in_openings: Effects::new(OPENING_NOISE),
            afterwards: Effects::new(GAME_NOISE),
        }
    }

    /// Plays the openings of so many placings of these armies, each after so many changes.
    pub fn study_openings(&mut self, armies: &[Plan], placings: u64, changes: usize, run: &Run) {
        let played = run.each(0..placings, |searcher, dice, number| {
            let plan = self.placing(armies.iter().cycle().nth(number as usize)?, changes, dice);
            let (mut gains, until) = (0.0, Until::Move(OPENING_MOVES));
            (run.trial.progress)();
            for &side in self.sides.iter().cycle().take(OPENINGS) {
                let sample = self.sample(&plan, side, until, &run.uncounted(), searcher, dice)?;
                gains += sample.gain;
            }
            let facts = self.facts(&self.tryouts.alone(&plan, Side::White)?, Side::White);
            let facts = [[facts, vec![Fact::Advised]].concat(), Vec::new()];
            Some(Played::new(facts, gains / OPENINGS as f64))
        });
        self.in_openings.learn(played);
    }

    /// Plays so many whole games. Both armies of each count, so it learns faster than a knockout would.
    pub fn study_games(&mut self, armies: &[Plan], games: u64, changes: usize, run: &Run) {
        let played = run.each(0..games, |searcher, dice, number| {
            let army = armies.iter().cycle().nth(number as usize / 2)?;
            let side = self.sides[number as usize % self.sides.len()];
            let plan = self.placing(army, changes, dice);
            let sample = self.sample(&plan, side, Until::ItIsClear, run, searcher, dice)?;
            let lead = self.worth(&sample.lineup, side) - self.worth(&sample.lineup, !side);
            let expected = (0.5 + PAWN * lead + sample.gain).clamp(0.0, 1.0);
            let facts = [side, !side].map(|side| {
                let mut facts = self.facts(&sample.lineup, side);
                // Games are too few to tell so many facts apart.
                facts.retain(|fact| !matches!(fact, Fact::At(..) | Fact::Beside { .. }));
                facts.extend((side == Side::White).then_some(Fact::MovesFirst));
                facts
            });
            Some(Played::new(facts, sample.points - expected))
        });
        self.afterwards.learn(played);
    }

    fn sample(
        &self,
        plan: &Plan,
        side: Side,
        until: Until,
        run: &Run,
        searcher: &mut Searcher,
        dice: &mut ChaCha8Rng,
    ) -> Option<Sample> {
        let (lineup, engine) = self.tryouts.meet(plan, side, dice)?;
        let (game, line) = play(searcher, &engine, run, dice, until);
        let opening = Opening::of(&lineup, &engine, &line);
        let gain = match opening
            .and_then(|it| it.gain(|spell| self.modelled(spell), searcher, run.trial.nodes))
        {
            Some(pawns) => ([PAWN, -PAWN][side as usize] * pawns).clamp(-0.5, 0.5),
            None => game.points(side) - 0.5,
        };
        Some(Sample {
            lineup,
            points: game.points(side),
            gain,
        })
    }

    /// An army on squares drawn by lot, after so many tries at a change for the better.
    pub fn placing(&self, army: &Plan, changes: usize, dice: &mut ChaCha8Rng) -> Plan {
        placing::improved(self.tryouts, army, changes, |plan| self.promise(plan), dice)
    }

    /// What a plan should score, give or take the same for all.
    pub fn promise(&self, plan: &Plan) -> Option<f64> {
        let lineup = self.tryouts.alone(plan, Side::White)?;
        let facts = self.facts(&lineup, Side::White);
        let effects = self.in_openings.sum(&facts) + self.afterwards.sum(&facts);
        Some(PAWN * self.worth(&lineup, Side::White) + effects)
    }

    fn facts(&self, lineup: &Lineup, side: Side) -> Vec<Fact> {
        facts::of(lineup, side, &self.tryouts.pool)
    }

    fn value(&self, spell: &Spell) -> f64 {
        match self.tryouts.pool.iter().position(|own| own.is(spell)) {
            Some(index) => self.values[index],
            None => self.modelled(spell),
        }
    }

    /// What the computer takes a spell to be worth, in pawns.
    fn modelled(&self, spell: &Spell) -> f64 {
        f64::from(self.tryouts.worths[&spell.name]) / 100.0
    }

    /// What a side has summoned, in pawns.
    fn worth(&self, lineup: &Lineup, side: Side) -> f64 {
        let placed = lineup.army(side).placed.iter();
        placed.map(|(spell, _)| self.value(spell)).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::super::fixtures::{plan, run, starter};
    use super::*;

    #[test]
    fn openings_show_each_color_squares_that_gain_more_than_those_drawn_by_lot() {
        let ((tryouts, values), run) = (starter(), run());
        let army = plan(
            &tryouts,
            "Moth a1, Moth b1, Warden c1, Warden d1, Mantis f1",
        );
        for side in Side::ALL {
            let sides = [side];
            let mut survey = Survey::new(&tryouts, &values, &sides);
            survey.study_openings(std::slice::from_ref(&army), 400, 0, &run);
            let [by_lot, chosen] = [0, 100].map(|changes| {
                let gains = run.stage(1).each(0..400, |searcher, dice, _| {
                    let (plan, until) = (
                        survey.placing(&army, changes, dice),
                        Until::Move(OPENING_MOVES),
                    );
                    Some(
                        survey
                            .sample(&plan, side, until, &run, searcher, dice)?
                            .gain,
                    )
                });
                gains.iter().sum::<f64>() / gains.len() as f64
            });
            assert!(chosen > by_lot + 0.02, "{side}: {chosen} and {by_lot}");
        }
    }
}
