//! What games with creatures on all sorts of squares say of each spell and each square.
//!
//! Both armies of every game count, so it learns much faster than a knockout would.

use std::collections::BTreeMap;

use praxis_runtime::Side;
use serde::{Deserialize, Serialize};

use crate::lineup::Lineup;
use crate::selfplay::{Plan, Run, Tryouts, Until, play};

/// What a pawn's worth adds to the score.
const PAWN: f64 = 0.09;
/// The variance of one game's result.
const NOISE: f64 = 0.2;
const SWEEPS: usize = 30;

/// Something about an army that may help or harm it. A spell is its place in the pool.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
enum Fact {
    MovesFirst,
    Has(usize),
    HasTwice(usize),
    /// Two copies start on one color.
    Alike(usize),
    Column(u8),
    /// Also in the column's mirror image, which is much the same.
    Near(usize, u8),
    At(usize, usize),
    Stacked,
}

impl Fact {
    /// How much it may be expected to change the score.
    fn doubt(self) -> f64 {
        match self {
            Fact::MovesFirst | Fact::Stacked | Fact::Alike(_) => 0.05,
            Fact::Has(_) | Fact::Column(_) => 0.03,
            Fact::HasTwice(_) | Fact::Near(..) | Fact::At(..) => 0.02,
        }
    }
}

pub(super) struct Survey<'a> {
    tryouts: &'a Tryouts,
    values: &'a [f64],
    effects: BTreeMap<Fact, f64>,
}

impl<'a> Survey<'a> {
    /// Plays so many games, with these armies in turn.
    pub fn new(
        tryouts: &'a Tryouts,
        values: &'a [f64],
        armies: &[Plan],
        games: u64,
        run: &Run,
    ) -> Survey<'a> {
        let mut survey = Survey {
            tryouts,
            values,
            effects: BTreeMap::new(),
        };
        let played = run.each(
            0..games * u64::from(!armies.is_empty()),
            |searcher, dice, number| {
                let (army, side) = (
                    &armies[number as usize / 2 % armies.len()],
                    Side::ALL[number as usize % 2],
                );
                let plan = tryouts.extend(&Plan::default(), army.spells(), tryouts.reserve, dice);
                let lineup =
                    tryouts.field(&plan, side, &tryouts.rival(&plan, !side, dice), dice)?;
                let (game, _) = play(
                    searcher,
                    &lineup.engine().ok()?,
                    run,
                    dice,
                    Until::ItIsClear,
                );
                let [(white, lead), (black, rival)] =
                    Side::ALL.map(|side| survey.facts(&lineup, side));
                let surprise =
                    game.points(Side::White) - (0.5 + PAWN * (lead - rival)).clamp(0.0, 1.0);
                // Whole numbers come back from a ledger exactly.
                Some((
                    [[white, vec![Fact::MovesFirst]].concat(), black],
                    (1000.0 * surprise).round() as i32,
                ))
            },
        );
        survey.effects = effects(&played);
        survey
    }

    /// An army's facts, and its worth in pawns.
    fn facts(&self, lineup: &Lineup, side: Side) -> (Vec<Fact>, f64) {
        let (placed, position) = (&lineup.army(side).placed, lineup.position());
        let (mut facts, mut worth) = (Vec::new(), 0.0);
        for (at, (spell, entry)) in placed.iter().enumerate() {
            let (column, earlier) = (entry.column(), &placed[..at]);
            let is_stacked = earlier.iter().any(|(_, other)| other.column() == column);
            facts.push(if is_stacked {
                Fact::Stacked
            } else {
                Fact::Column(column)
            });
            let Some(index) = self.tryouts.pool.iter().position(|own| own.is(spell)) else {
                worth += f64::from(self.tryouts.worths[&spell.name]) / 100.0;
                continue;
            };
            worth += self.values[index];
            facts.push(Fact::Has(index));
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
        PAWN * worth
            + facts
                .iter()
                .filter_map(|fact| self.effects.get(fact))
                .sum::<f64>()
    }
}

/// What each fact adds to the score, by ridge regression, one effect at a time. A game is White's and
/// Black's facts, and by how many thousandths White did better than expected.
fn effects(played: &[([Vec<Fact>; 2], i32)]) -> BTreeMap<Fact, f64> {
    let mut seen = BTreeMap::<Fact, BTreeMap<usize, f64>>::new();
    for (game, (armies, _)) in played.iter().enumerate() {
        for (facts, sign) in armies.iter().zip([1.0, -1.0]) {
            for &fact in facts {
                *seen.entry(fact).or_default().entry(game).or_default() += sign;
            }
        }
    }
    let mut misses: Vec<f64> = played
        .iter()
        .map(|game| f64::from(game.1) / 1000.0)
        .collect();
    let mut effects = BTreeMap::new();
    for (&fact, games) in std::iter::repeat_n(&seen, SWEEPS).flatten() {
        let (effect, prior): (&mut f64, f64) = (
            effects.entry(fact).or_default(),
            NOISE / fact.doubt().powi(2),
        );
        let pull: f64 = games.iter().map(|(&game, by)| by * misses[game]).sum();
        let step =
            (pull - prior * *effect) / (games.values().map(|by| by * by).sum::<f64>() + prior);
        games
            .iter()
            .for_each(|(&game, by)| misses[game] -= by * step);
        *effect += step;
    }
    effects
}
