//! What games with creatures on all sorts of squares say of each spell and each square.
//!
//! Both armies of every game count, so it learns much faster than a knockout would.

use praxis_core::Spell;
use praxis_runtime::Side;
use rand_chacha::ChaCha8Rng;

use super::effects::{Effects, Fact, Played};
use crate::lineup::Lineup;
use crate::selfplay::{Plan, Run, Tryouts, Until, play};

/// What a pawn's worth adds to the score.
const PAWN: f64 = 0.09;

pub(super) struct Survey<'a> {
    pub tryouts: &'a Tryouts,
    values: &'a [f64],
    effects: Effects,
    played: Vec<Played>,
}

impl<'a> Survey<'a> {
    pub fn new(tryouts: &'a Tryouts, values: &'a [f64]) -> Survey<'a> {
        Survey {
            tryouts,
            values,
            played: Vec::new(),
            effects: Effects::default(),
        }
    }

    /// Plays so many more games, with these armies in turn, each on the best of so many placings.
    pub fn study(&mut self, armies: &[Plan], games: u64, placings: usize, run: &Run) {
        let played = self.play(armies, games, placings, run);
        if !played.is_empty() {
            self.played.extend(played);
            self.effects = Effects::of(&self.played);
        }
    }

    fn play(&self, armies: &[Plan], games: u64, placings: usize, run: &Run) -> Vec<Played> {
        let tryouts = self.tryouts;
        let games = games * u64::from(!armies.is_empty());
        run.each(0..games, |searcher, dice, number| {
            let army = &armies[number as usize / 2 % armies.len()];
            let side = Side::ALL[number as usize % 2];
            let plan = self.best_placing(army, placings, dice);
            let lineup = tryouts.field(&plan, side, &tryouts.rival(&plan, !side, dice), dice)?;
            let (game, _) = play(
                searcher,
                &lineup.engine().ok()?,
                run,
                dice,
                Until::ItIsClear,
            );
            let [(white, lead), (black, rival)] = Side::ALL.map(|side| self.facts(&lineup, side));
            let surprise = game.points(Side::White) - (0.5 + PAWN * (lead - rival)).clamp(0.0, 1.0);
            Some(Played::new(
                [[white, vec![Fact::MovesFirst]].concat(), black],
                surprise,
            ))
        })
    }

    /// The most promising of so many placings of an army. The dearest creatures are cast last, when the
    /// most is known of the other army.
    pub fn best_placing(&self, army: &Plan, placings: usize, dice: &mut ChaCha8Rng) -> Plan {
        let (tryouts, mut spells) = (self.tryouts, army.spells());
        spells.sort_by_key(|&spell| tryouts.pool[spell].fatigue);
        let draw = |_| {
            tryouts.extend(
                &Plan::default(),
                spells.iter().copied(),
                tryouts.reserve,
                dice,
            )
        };
        let whole = (0..placings)
            .map(draw)
            .filter(|plan| plan.0.len() == spells.len());
        let best = whole
            .map(|plan| (self.promise(&plan), plan))
            .max_by(|one, other| one.0.total_cmp(&other.0));
        best.map_or_else(|| army.clone(), |best| best.1)
    }

    /// An army's facts, and its worth in pawns.
    fn facts(&self, lineup: &Lineup, side: Side) -> (Vec<Fact>, f64) {
        let (placed, position) = (&lineup.army(side).placed, lineup.position());
        let (mut facts, mut worth) = (Vec::new(), 0.0);
        let place_of = |spell: &Spell| self.tryouts.pool.iter().position(|own| own.is(spell));
        for (at, (spell, entry)) in placed.iter().enumerate() {
            let (column, earlier) = (entry.column(), &placed[..at]);
            let is_stacked = earlier.iter().any(|(_, other)| other.column() == column);
            facts.push(if is_stacked {
                Fact::Stacked
            } else {
                Fact::Column(column)
            });
            let Some(index) = place_of(spell) else {
                worth += f64::from(self.tryouts.worths[&spell.name]) / 100.0;
                continue;
            };
            worth += self.values[index];
            facts.push(Fact::Has(index));
            let ahead = earlier.iter().filter(|(_, other)| other.column() == column);
            facts
                .extend(ahead.filter_map(|(other, _)| Some(Fact::Behind(place_of(other)?, index))));
            if earlier.iter().any(|(other, _)| other.is(spell)) {
                continue;
            }
            // A later summons may have pushed it, so the board says where it stands.
            let copies = match spell.is_ordinary_pawn() {
                true => entry.bit(),
                false => position.pieces(side, spell.role()),
            };
            for square in copies.for_side(side) {
                let from_edge = square.column().min(7 - square.column());
                facts.extend([
                    Fact::Near(index, from_edge),
                    Fact::At(index, square.index()),
                ]);
            }
            if copies.len() > 1 {
                let dark = copies.into_iter().filter(|square| square.is_dark()).count() as u32;
                facts.push(Fact::HasTwice(index));
                facts.extend(
                    [0, copies.len()]
                        .contains(&dark)
                        .then_some(Fact::Alike(index)),
                );
            }
        }
        (facts, worth)
    }

    /// What a plan should score, give or take the same for all.
    pub fn promise(&self, plan: &Plan) -> f64 {
        let Some(lineup) = self.tryouts.alone(plan, Side::White) else {
            return f64::MIN;
        };
        let (facts, worth) = self.facts(&lineup, Side::White);
        PAWN * worth + self.effects.sum(&facts)
    }
}
