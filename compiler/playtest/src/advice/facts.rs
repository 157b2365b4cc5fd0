//! The things about an army that may help or harm it.

use std::sync::Arc;

use praxis_core::Spell;
use praxis_runtime::{Bitboard, Role, Side};
use serde::{Deserialize, Serialize};

use crate::lineup::Lineup;

/// A spell is its place in the pool, and a square is its index as White.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fact {
    MovesFirst,
    /// It is ours, and not the computer's.
    Advised,
    Has(usize),
    HasTwice(usize),
    /// Two copies start on one color.
    Alike(usize),
    Column(u8),
    /// Also in the column's mirror image, which is much the same.
    Near(usize, u8),
    At(usize, usize),
    Stacked,
    /// An ordinary pawn enters a column that has one.
    Doubled,
    /// The second spell enters a column behind the first.
    Behind(usize, usize),
    /// So many creatures have entered the next column. They may stand in its way, or guard it.
    Beside {
        spell: usize,
        square: usize,
        is_left: bool,
        creatures: u8,
    },
}

/// A fact as a number, as the studio sends all games so far with each step of a run.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Key(usize);

/// How much each kind of fact may be expected to change the score.
const DOUBTS: [f64; 12] = [
    0.05, 0.2, 0.02, 0.02, 0.03, 0.01, 0.02, 0.01, 0.01, 0.01, 0.01, 0.04,
];
/// More than a pool has spells.
const PLACES: usize = 100;

impl Key {
    pub fn doubt(self) -> f64 {
        DOUBTS[self.0 % DOUBTS.len()]
    }
}

impl From<Fact> for Key {
    fn from(fact: Fact) -> Key {
        let (kind, which) = match fact {
            Fact::MovesFirst => (0, 0),
            Fact::Advised => (1, 0),
            Fact::Stacked => (2, 0),
            Fact::Alike(spell) => (3, spell),
            Fact::Has(spell) => (4, spell),
            Fact::Column(column) => (5, column.into()),
            Fact::HasTwice(spell) => (6, spell),
            Fact::Near(spell, from_edge) => (7, spell + PLACES * usize::from(from_edge)),
            Fact::At(spell, square) => (8, spell + PLACES * square),
            Fact::Behind(ahead, spell) => (9, spell + PLACES * ahead),
            Fact::Beside {
                spell,
                square,
                is_left,
                creatures,
            } => {
                let neighbor = usize::from(is_left) + 2 * usize::from(creatures);
                (10, spell + PLACES * (square + 64 * neighbor))
            }
            Fact::Doubled => (11, 0),
        };
        Key(kind + DOUBTS.len() * which)
    }
}

/// One side's facts. Of a spell that is not in the pool, only the column counts.
pub(super) fn of(lineup: &Lineup, side: Side, pool: &[Arc<Spell>]) -> Vec<Fact> {
    let (placed, position) = (&lineup.army(side).placed, lineup.position());
    let place_of = |spell: &Spell| pool.iter().position(|own| own.is(spell));
    let mut facts = Vec::new();
    for (at, (spell, entry)) in placed.iter().enumerate() {
        let (column, earlier) = (entry.column(), &placed[..at]);
        let ahead = || earlier.iter().filter(|(_, other)| other.column() == column);
        facts.push(
            ahead()
                .next()
                .map_or(Fact::Column(column), |_| Fact::Stacked),
        );
        let pawns = position.pieces(side, Role::Pawn) & Bitboard::column(column);
        facts.extend((spell.is_ordinary_pawn() && pawns.len() > 1).then_some(Fact::Doubled));
        let Some(index) = place_of(spell) else {
            continue;
        };
        facts.push(Fact::Has(index));
        facts.extend(ahead().filter_map(|(other, _)| Some(Fact::Behind(place_of(other)?, index))));
        if earlier.iter().any(|(other, _)| other.is(spell)) {
            continue;
        }
        // A later summons may have pushed it, so the board says where it stands.
        let copies = match spell.is_ordinary_pawn() {
            true => entry.bit(),
            false => position.pieces(side, spell.role()),
        };
        for square in copies.for_side(side) {
            let column = square.column();
            facts.extend([
                Fact::Near(index, column.min(7 - column)),
                Fact::At(index, square.index()),
            ]);
            let next = [column.wrapping_sub(1), column + 1].into_iter();
            for next in next.filter(|&next| next < 8) {
                let creatures = position.summoned_into(side, next);
                facts.extend((creatures > 0).then_some(Fact::Beside {
                    spell: index,
                    square: square.index(),
                    is_left: next < column,
                    creatures,
                }));
            }
        }
        if copies.len() > 1 {
            let dark = copies.into_iter().filter(|square| square.is_dark()).count() as u32;
            facts.push(Fact::HasTwice(index));
            facts.extend((dark == 0 || dark == copies.len()).then_some(Fact::Alike(index)));
        }
    }
    facts
}

#[cfg(test)]
mod tests {
    use super::super::fixtures::{plan, starter};
    use super::*;

    #[test]
    fn facts_follow_pushes_and_are_the_same_for_black() {
        let (tryouts, _) = starter();
        let facts = |casts, side| {
            let lineup = tryouts.alone(&plan(&tryouts, casts), side).unwrap();
            of(&lineup, side, &tryouts.pool)
        };
        let casts = "Moth a1, Warden a1, Footman b1";
        let (moth, a2) = plan(&tryouts, "Moth a2").0[0];
        let beside = Fact::Beside {
            spell: moth,
            square: a2,
            is_left: false,
            creatures: 1,
        };
        for fact in [Fact::At(moth, a2), beside, Fact::Stacked, Fact::Doubled] {
            assert!(facts(casts, Side::White).contains(&fact), "{fact:?}");
        }
        assert_eq!(facts(casts, Side::White), facts(casts, Side::Black));
        assert!(!facts("Footman e2", Side::White).contains(&Fact::Doubled));
    }
}
