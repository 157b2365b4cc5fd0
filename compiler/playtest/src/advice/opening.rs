//! What an army has gained by the end of its opening.

use praxis_core::Spell;
use praxis_runtime::{Engine, Move, Position, Role, Side};

use crate::lineup::Lineup;
use crate::search::{Effort, Searcher};

/// How many moves each side has in an opening.
pub(super) const OPENING_MOVES: usize = 12;
/// How far the computer's opinion counts beside the figures that were won. It sees much that is
/// still to come, but a search for its favorite squares would also find its prejudices.
const OPINION: f64 = 0.7;

pub(super) struct Opening<'a> {
    lineup: &'a Lineup,
    earlier: Vec<Position>,
    end: Position,
}

impl<'a> Opening<'a> {
    /// There is none if the game was over sooner.
    pub fn of(lineup: &'a Lineup, engine: &Engine, game: &[Move]) -> Option<Opening<'a>> {
        let (mut earlier, mut end) = (Vec::new(), engine.start());
        for &mv in game.get(..2 * OPENING_MOVES)? {
            earlier.push(end);
            end = engine.after(&end, mv);
        }
        Some(Opening {
            lineup,
            earlier,
            end,
        })
    }

    /// White's gain, in pawns. The searcher must be that of the game, and `worth` what it goes by.
    pub fn gain(
        &self,
        worth: impl Fn(&Spell) -> f64,
        searcher: &mut Searcher,
        nodes: u64,
    ) -> Option<f64> {
        // White is to move, as both sides have made as many moves.
        let score = searcher
            .think(&self.end, &self.earlier, Effort::nodes(nodes))?
            .score;
        let lead = |position| {
            self.standing(position, Side::White, &worth)
                - self.standing(position, Side::Black, &worth)
        };
        // A trade may be half done, so the figures are counted after each side's last move.
        let figures = (lead(self.earlier.last()?) + lead(&self.end)) / 2.0;
        let judged = OPINION * f64::from(score) / 100.0 + (1.0 - OPINION) * figures;
        Some(judged - lead(&self.earlier[0]))
    }

    /// What a side has on the board, in pawns.
    fn standing(&self, position: &Position, side: Side, worth: impl Fn(&Spell) -> f64) -> f64 {
        let placed = &self.lineup.army(side).placed;
        let each = |role: Role| match placed.iter().find(|(spell, _)| spell.role() == role) {
            _ if role == Role::Pawn => 1.0,
            Some((spell, _)) => worth(spell),
            None => 0.0,
        };
        let all = |role| f64::from(position.pieces(side, role).len()) * each(role);
        Role::ALL.into_iter().map(all).sum()
    }
}
