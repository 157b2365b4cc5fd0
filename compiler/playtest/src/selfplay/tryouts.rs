//! The search for the army that does best: plans are drawn up, and then knocked out by play.

use std::collections::HashMap;
use std::sync::Arc;

use praxis_core::Spell;
use praxis_runtime::{Engine, Side, Square};
use rand::Rng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

use super::exhibit::Exhibit;
use super::games::{Game, Until, play};
use super::run::Run;
use super::score::Score;
use crate::lineup::Lineup;
use crate::search::Searcher;

/// How many times rivals are drawn for a game before it is given up.
const ATTEMPTS: usize = 12;

/// An army with its squares, in casting order: each spell's place in the pool, and the index of
/// its entry square as White.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Plan(pub Vec<(usize, usize)>);

impl Plan {
    /// The entry squares for a side. Black's have the ranks mirrored, as regions do.
    pub fn entries(&self, side: Side) -> impl Iterator<Item = (usize, Square)> {
        let seen = move |index| Square::from_index(index).bit().for_side(side).first();
        self.0
            .iter()
            .filter_map(move |&(spell, index)| Some((spell, seen(index)?)))
    }

    /// Its spells, whatever their order and squares.
    pub fn spells(&self) -> Vec<usize> {
        let mut spells: Vec<usize> = self.0.iter().map(|cast| cast.0).collect();
        spells.sort_unstable();
        spells
    }
}

/// One game of a plan.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Bout {
    pub as_white: bool,
    pub points: f64,
    pub game: Game,
    pub exhibit: Option<Exhibit>,
}

/// A plan, and how it has done.
#[derive(Clone)]
pub(crate) struct Entrant {
    pub plan: Plan,
    pub bouts: Vec<Bout>,
}

impl Entrant {
    pub fn new(plan: Plan) -> Entrant {
        let bouts = Vec::new();
        Entrant { plan, bouts }
    }

    pub fn points(&self) -> f64 {
        self.bouts.iter().map(|bout| bout.points).sum::<f64>() / self.bouts.len().max(1) as f64
    }

    pub fn score(&self) -> Option<Score> {
        (!self.bouts.is_empty()).then(|| Score::of(self.bouts.iter().map(|bout| bout.points)))
    }
}

#[derive(Clone)]
pub(crate) struct Tryouts {
    /// The board before any summons.
    pub bare: Lineup,
    /// What plans are made of.
    pub pool: Vec<Arc<Spell>>,
    /// What their rivals buy from, and the worth that they see in each.
    pub rivals: Vec<Arc<Spell>>,
    pub worths: HashMap<String, i32>,
    /// The rivals' Fatigue. Against a plan that costs more, they have as much as it does.
    pub reserve: u32,
}

impl Tryouts {
    pub fn cost(&self, plan: &Plan) -> u32 {
        plan.0
            .iter()
            .map(|&(spell, _)| u32::from(self.pool[spell].fatigue))
            .sum()
    }

    pub fn rival_reserve(&self, plan: &Plan) -> u32 {
        self.reserve.max(self.cost(plan))
    }

    /// A plan on an otherwise bare board, if it can be placed.
    pub fn alone(&self, plan: &Plan, side: Side) -> Option<Lineup> {
        let mut lineup = self.bare.clone();
        for (spell, entry) in plan.entries(side) {
            lineup.place(side, &self.pool[spell], entry).ok()?;
        }
        Some(lineup)
    }

    /// Adds those of the spells that fit within a reserve to a plan, on squares drawn by lot.
    pub fn extend(
        &self,
        plan: &Plan,
        spells: impl IntoIterator<Item = usize>,
        reserve: u32,
        dice: &mut impl Rng,
    ) -> Plan {
        let mut plan = plan.clone();
        let Some(mut lineup) = self.alone(&plan, Side::White) else {
            return plan;
        };
        lineup.set_reserve(Side::White, Some(reserve));
        for index in spells {
            let spell = &self.pool[index];
            let entries: Vec<Square> = lineup.entries(Side::White, spell).into_iter().collect();
            if let Some(&entry) = entries.choose(dice)
                && lineup.place(Side::White, spell, entry).is_ok()
            {
                plan.0.push((index, entry.index()));
            }
        }
        plan
    }

    /// A strong army for the side that faces a plan.
    pub fn rival(&self, plan: &Plan, side: Side, dice: &mut impl Rng) -> Vec<Arc<Spell>> {
        let mut table = self.bare.clone();
        table.set_reserve(side, Some(self.rival_reserve(plan)));
        table.strongest(side, &self.rivals, |spell| self.worths[&spell.name], dice)
    }

    /// A plan and a rival army, placed in turns so that play can start.
    pub fn field(
        &self,
        plan: &Plan,
        side: Side,
        rival: &[Arc<Spell>],
        dice: &mut impl Rng,
    ) -> Option<Lineup> {
        let own: Vec<(usize, Square)> = plan.entries(side).collect();
        let mut lineup = self.bare.clone();
        for turn in 0..own.len().max(rival.len()) {
            for placer in [Side::Black, Side::White] {
                if placer == side
                    && let Some(&(spell, entry)) = own.get(turn)
                {
                    lineup.place(side, &self.pool[spell], entry).ok()?;
                } else if placer != side
                    && let Some(spell) = rival.get(turn)
                {
                    let entry = *lineup.ranked_entries(placer, spell, dice).first()?;
                    lineup.place(placer, spell, entry).ok()?;
                }
            }
        }
        Some(lineup)
    }

    /// A plan and a strong rival, ready for play.
    pub fn meet(&self, plan: &Plan, side: Side, dice: &mut impl Rng) -> Option<(Lineup, Engine)> {
        (0..ATTEMPTS).find_map(|_| {
            let rival = self.rival(plan, !side, dice);
            let lineup = self.field(plan, side, &rival, dice)?;
            let engine = lineup.engine().ok()?;
            Some((lineup, engine))
        })
    }

    fn bout(
        &self,
        plan: &Plan,
        side: Side,
        until: Until,
        run: &Run,
        searcher: &mut Searcher,
        dice: &mut ChaCha8Rng,
    ) -> Option<Bout> {
        let (lineup, engine) = self.meet(plan, side, dice)?;
        let (game, line) = play(searcher, &engine, run, dice, until);
        let is_shown = until == Until::ItEnds && game.winner() == Some(side);
        let exhibit = is_shown.then(|| Exhibit::new(&lineup, &engine, &line));
        Some(Bout {
            as_white: side == Side::White,
            points: game.points(side),
            game,
            exhibit,
        })
    }

    /// Gives each entrant so many more games, with the given sides in turn. Wins that are played
    /// until they end come with their exhibits.
    pub fn round(
        &self,
        entrants: &mut [Entrant],
        games: u64,
        sides: &[Side],
        until: Until,
        run: &Run,
    ) {
        let bouts = run.each(0..games * entrants.len() as u64, |searcher, _, job| {
            let (entrant, game) = ((job / games) as usize, job % games);
            // All meet the same rivals, so that luck tells less between them.
            let (side, mut dice) = (sides[game as usize % sides.len()], run.dice(game));
            Some((
                entrant,
                self.bout(
                    &entrants[entrant].plan,
                    side,
                    until,
                    run,
                    searcher,
                    &mut dice,
                )?,
            ))
        });
        for (entrant, bout) in bouts {
            entrants[entrant].bouts.push(bout);
        }
    }

    /// Plays one plan afresh, so that the luck which picked it does not count.
    pub fn confirm(
        &self,
        plan: &Plan,
        games: u64,
        sides: &[Side],
        until: Until,
        run: &Run,
    ) -> Entrant {
        let mut alone = [Entrant::new(plan.clone())];
        self.round(&mut alone, games, sides, until, run);
        let [entrant] = alone;
        entrant
    }

    /// How many games a knockout of so many plans takes.
    pub const fn knockout_games(plans: usize, rounds: &[(u64, usize)]) -> u64 {
        match rounds {
            [(games, kept), later @ ..] => {
                plans as u64 * *games + Tryouts::knockout_games(*kept, later)
            }
            [] => 0,
        }
    }

    /// Each round has so many games for each plan, and keeps so many of the best. They come best first.
    pub fn knockout(
        &self,
        mut plans: Vec<Plan>,
        rounds: &[(u64, usize)],
        sides: &[Side],
        until: Until,
        run: &Run,
    ) -> Vec<Entrant> {
        plans.sort();
        plans.dedup();
        let mut entrants: Vec<Entrant> = plans.into_iter().map(Entrant::new).collect();
        for (&(games, kept), number) in rounds.iter().zip(0..) {
            self.round(&mut entrants, games, sides, until, &run.stage(number));
            entrants.retain(|entrant| !entrant.bouts.is_empty());
            entrants.sort_by(|one, other| other.points().total_cmp(&one.points()));
            entrants.truncate(kept);
        }
        entrants
    }
}
