//! The traits that come from a creature's chances in a duel's first moves.

use praxis_runtime::{Bitboard, Condition, Role, Square};

use super::opening::{Map, Opening};
use super::traits::{ENEMY_WIZARD, MOST_QUIET, Parts};
use crate::model::Spell;

const ENEMY_BACK_RANK: usize = 56;
/// The chance that a creature on its goal is left alone for one more turn, however safe it is.
const UNDISTURBED: f64 = 0.93;

pub(super) struct Chances<'a> {
    parts: &'a Parts<'a>,
    opening: Opening,
    /// Its chance to be ready for a capture in no move, in one and in two: for any, for a safe one,
    /// for a choice of several, and for one on the back rank.
    raids: [[f64; 3]; 4],
    /// Its chance to give check in one to three moves: safely, so that nothing blocks, and at all.
    checks: [[f64; 3]; 3],
    /// Its chance to promote in one to four moves.
    promotion: [f64; 4],
    /// Its chance to give check from each square.
    checking: Map,
}

fn inside(region: Bitboard) -> impl Fn(usize) -> f64 + Copy {
    move |at| f64::from(region.has(Square::from_index(at)))
}

fn after_moving([_, rest @ ..]: [f64; 4]) -> [f64; 3] {
    rest
}

/// The chance of at least one, from the number to be expected.
fn some(expected: f64) -> f64 {
    1.0 - (-expected).exp()
}

/// A chance as a lead in pawns goes: ever more steeply as it nears certainty.
fn lead(chance: f64) -> f64 {
    -(1.0 - 0.95 * chance).ln()
}

fn times(factor: impl Into<f64>, traits: &[f64]) -> Vec<f64> {
    let factor = factor.into();
    traits.iter().map(|it| factor * it).collect()
}

impl<'a> Chances<'a> {
    pub fn of(spell: &Spell, parts: &'a Parts) -> Chances<'a> {
        let goals = spell.conditions.iter().map(|condition| match condition {
            Condition::Reaches(goal) => *goal,
            _ => Bitboard::EMPTY,
        });
        let goals = goals.fold(Bitboard::EMPTY, |all, goal| all | goal);
        let (it, opening) = (
            parts.creature.abilities,
            Opening::of(parts.creature, spell.placement, goals),
        );
        let checking: Map = std::array::from_fn(|at| match it.spares.has(Role::Wizard) {
            true => 0.0,
            false => opening.any(at, |way| {
                if way.target == ENEMY_WIZARD.index() {
                    way.attacks
                } else {
                    0.0
                }
            }),
        });
        let raids = [
            opening.safe_race(|at| opening.any(at, |way| way.takes)),
            opening.safe_race(|at| opening.any(at, |way| way.takes * opening.safety[way.to])),
            opening.safe_race(|at| some(opening.sum(at, |way| way.takes).powi(2) / 4.0)),
            opening.safe_race(|at| {
                some(opening.sum(at, |way| {
                    way.takes * f64::from(way.target >= ENEMY_BACK_RANK)
                }))
            }),
        ];
        let checks = [
            opening.safe_race(|at| checking[at]),
            opening.safe_race(|at| checking[at].powi(4)),
            opening.race(|at| checking[at]),
        ];
        let [_, promotion @ ..]: [f64; 5] = match it.promotes.any() {
            true => opening.race(inside(it.promotes)),
            false => Default::default(),
        };
        Chances {
            parts,
            opening,
            raids,
            checks: checks.map(after_moving),
            promotion,
            checking,
        }
    }

    /// The chance that it can get from a square to safety.
    fn escape(&self, from: usize) -> f64 {
        self.opening
            .any(from, |way| way.goes * self.opening.safety[way.to])
    }

    /// All that does not depend on its conditions.
    pub fn of_creature(&self) -> Vec<f64> {
        let (opening, it, strength) = (
            &self.opening,
            self.parts.creature.abilities,
            self.parts.strength(),
        );
        let shots = |at| opening.sum(at, |way| way.takes * f64::from(way.to == at));
        let at_once = [
            opening
                .at_start(|at| opening.sum(at, |way| way.goes))
                .min(MOST_QUIET / 2.0)
                .ln_1p(),
            opening
                .at_start(|at| opening.sum(at, |way| way.takes))
                .ln_1p(),
            opening.at_start(shots).ln_1p(),
            opening.at_start(|at| self.escape(at)),
            opening.at_start(|at| 1.0 - opening.safety[at]),
        ];
        let shooting: [f64; 3] = match self.parts.mobility.shots > 0.0 {
            true => opening.safe_race(|at| some(shots(at))),
            false => Default::default(),
        };
        let inroads = match it.freezes {
            true => [
                opening.safe_race(inside(Bitboard(!0 << 48))),
                opening.race(inside(Bitboard(!0 << 40))),
            ]
            .map(after_moving),
            false => Default::default(),
        };
        let raids = self.raids.as_flattened();
        [
            &at_once[..],
            raids,
            self.checks.as_flattened(),
            &shooting,
            inroads.as_flattened(),
            &self.promotion,
            &times(1.2 - strength, &self.promotion),
            &times(it.explodes_capturing, raids),
            &times(it.explodes_captured || it.kills_captor, &self.raids[0]),
            &times(it.survives, &self.checks[2]),
            &times(
                strength,
                &[it.survives, it.shields, it.freezes, self.parts.has_copies].map(f64::from),
            ),
        ]
        .concat()
    }

    /// The traits of its conditions, all 0 for none. Of two of a kind, the greater counts.
    pub fn of_conditions(&self, conditions: &[Condition]) -> Vec<f64> {
        let mut kinds = [15, 15, 15, 11, 10, 10, 5].map(|count| vec![0.0; count]);
        let mut raise = |kind: usize, own: Vec<f64>| {
            debug_assert_eq!(kinds[kind].len(), own.len());
            kinds[kind]
                .iter_mut()
                .zip(own)
                .for_each(|(most, own)| *most = own.max(*most));
        };
        let (creature, is_armed) = (self.parts.creature, self.parts.mobility.attacks() > 0.0);
        let can_reach = |goal: Bitboard| (goal & creature.travel.ground).any();
        for &condition in conditions {
            let (kind, own) = match condition {
                Condition::Reaches(goal) if can_reach(goal) => (0, self.of_reaching(goal)),
                Condition::Holds(goal, turns) if can_reach(goal) => {
                    (1, self.of_holding(goal, turns))
                }
                Condition::Captures(count) if is_armed => (2, self.of_capturing(count)),
                Condition::Checks(count) if is_armed => (3, self.of_checking(count)),
                Condition::AllCaptured if self.parts.has_copies => (4, self.of_losing()),
                Condition::Captured | Condition::AllCaptured => (5, self.of_losing()),
                _ => continue,
            };
            raise(kind, own);
            if kind < 4 {
                raise(6, self.of_winning());
            }
        }
        kinds.concat()
    }

    fn of_reaching(&self, goal: Bitboard) -> Vec<f64> {
        let (opening, goal) = (&self.opening, inside(goal));
        let race: [f64; 8] = opening.race(goal);
        let forks: [f64; 4] = opening
            .safe_race(|at| some(opening.sum(at, |way| way.goes * goal(way.to)).powi(2) / 2.0));
        let leads = [1, 2, 3, 7].map(|moves| lead(race[moves]));
        [&race[1..6], &[race[7], race[7].sqrt()], &forks, &leads].concat()
    }

    fn of_holding(&self, goal: Bitboard, turns: u8) -> Vec<f64> {
        let (opening, goal, waits) = (&self.opening, inside(goal), f64::from(turns) - 1.0);
        let standing: [f64; 6] =
            opening.race(|at| goal(at) * opening.safety[at].powf(waits.sqrt()));
        let dodging: [f64; 6] = opening.safe_race(|at| {
            let dodge = opening.any(at, |way| way.goes * goal(way.to) * opening.safety[way.to]);
            let is_caught = (1.0 - opening.safety[at]) * (1.0 - dodge);
            goal(at) * (UNDISTURBED * (1.0 - is_caught)).powf(waits)
        });
        let of_race = |race: [f64; 6]| {
            let pace =
                |(moves, chance): (u8, f64)| 3.0 * chance / (f64::from(moves.max(1)) + waits);
            [
                race[1],
                race[2],
                race[3],
                race[5],
                (0..).zip(race).map(pace).fold(0.0, f64::max),
            ]
        };
        [
            &of_race(standing)[..],
            &of_race(dodging),
            &opening.race::<4>(goal),
            &[lead(dodging[5])],
        ]
        .concat()
    }

    fn of_capturing(&self, count: u8) -> Vec<f64> {
        let opening = &self.opening;
        // The chance of so many captures in a row, with at most one move between two of them.
        let mut spree: Map = std::array::from_fn(|at| opening.any(at, |way| way.takes));
        let lives = f64::from(!self.parts.creature.is_spent());
        for _ in 1..count.min(4) {
            let goes_on: Map = std::array::from_fn(|at| {
                let by_moving =
                    opening.any(at, |way| way.goes * opening.safety[way.to] * spree[way.to]);
                lives * opening.safety[at] * spree[at].max(by_moving)
            });
            spree = std::array::from_fn(|at| opening.any(at, |way| way.takes * goes_on[way.to]));
        }
        let race: [f64; 4] = opening.safe_race(|at| spree[at]);
        let raids = self.raids[..2].as_flattened();
        [
            &race[..],
            &[lead(race[1]), lead(race[3])],
            &times(count == 1, &self.raids[0]),
            &times(2.0 / f64::from(count.max(2)), raids),
        ]
        .concat()
    }

    fn of_checking(&self, count: u8) -> Vec<f64> {
        let (opening, checking) = (&self.opening, &self.checking);
        let twice = opening
            .safe_race(|at| checking[at] * opening.any(at, |way| way.goes * checking[way.to]));
        [
            times(count == 1, &self.checks[2]),
            times(count == 1, &[1.0, lead(self.checks[2][0])]),
            times(
                2.0 / f64::from(count.max(2)),
                &[self.checks[0], after_moving(twice)].concat(),
            ),
        ]
        .concat()
    }

    /// What any victory is worth more or less with.
    fn of_winning(&self) -> Vec<f64> {
        let it = self.parts.creature.abilities;
        let marks = [
            it.explodes_captured || it.kills_captor,
            it.freezes,
            self.parts.has_copies,
        ];
        [
            &marks.map(f64::from)[..],
            &[self.parts.strength(), self.promotion[3]],
        ]
        .concat()
    }

    fn of_losing(&self) -> Vec<f64> {
        let (opening, it) = (&self.opening, self.parts.creature.abilities);
        let exposed = opening.at_start(|at| 1.0 - opening.safety[at]);
        let trapped = 1.0 - opening.at_start(|at| self.escape(at));
        let [.., sheltered]: [f64; 3] = opening.race(|at| opening.safety[at].powi(4));
        let flights = |at| opening.sum(at, |way| way.goes * opening.safety[way.to]);
        vec![
            exposed,
            trapped,
            exposed * trapped,
            1.0 - sheltered,
            1.0 - some(opening.at_start(flights)),
            1.0 - some((0..32).map(flights).sum::<f64>() / 32.0),
            self.promotion[3],
            self.parts.strength() * f64::from(self.parts.creature.is_spent()),
            f64::from(it.survives || it.returns),
            f64::from(it.freezes),
        ]
    }
}
