//! Calling a game whose result is in no doubt, which saves its longest and dullest part.

use praxis_runtime::{Engine, Position, Side};

use crate::search::Choice;

/// A game is won once a side has been this far ahead for so many plies, in hundredths of a pawn.
const LEAD: i32 = 500;
const LEAD_PLIES: i32 = 6;
/// It is drawn once nothing has happened, and neither side has been further ahead, for so many plies.
const LEVEL: i32 = 60;
const LEVEL_PLIES: u16 = 24;

pub(super) struct Umpire {
    /// A condition can turn any game, so there only a forced win counts.
    trusts_scores: bool,
    /// White's score when the game began.
    first_score: Option<i32>,
    /// For how many plies White has led, or Black if it is negative.
    leading: i32,
    level: u16,
}

impl Umpire {
    pub fn new(engine: &Engine) -> Umpire {
        Umpire {
            trusts_scores: !engine.has_conditions(),
            first_score: None,
            leading: 0,
            level: 0,
        }
    }

    /// The winner, or nobody for a draw, if the search of this position settles the game.
    pub fn verdict(&mut self, pos: &Position, choice: &Choice) -> Option<Option<Side>> {
        let mover = pos.side_to_move();
        if let Some(turns) = choice.turns_to_win() {
            return Some(Some(if turns > 0 { mover } else { !mover }));
        }
        let score = [choice.score, -choice.score][mover as usize];
        // Scores rest on the quick model, which the games are to check. So a lead must have been won in play.
        let gained = score - *self.first_score.get_or_insert(score);
        self.leading = match (score.min(gained), score.max(gained)) {
            (LEAD.., _) => self.leading.max(0) + 1,
            (_, most) if most <= -LEAD => self.leading.min(0) - 1,
            _ => 0,
        };
        self.level = if score.abs() <= LEVEL {
            self.level + 1
        } else {
            0
        };
        match self.leading {
            _ if !self.trusts_scores => None,
            LEAD_PLIES => Some(Some(Side::White)),
            plies if plies == -LEAD_PLIES => Some(Some(Side::Black)),
            _ => (self.level.min(pos.halfmove_clock()) >= LEVEL_PLIES).then_some(None),
        }
    }
}

#[cfg(test)]
mod tests {
    use praxis_core::load;

    use super::*;

    /// The verdict on a game in which White's searches give these scores.
    fn verdict(clauses: &str, scores: &[i32]) -> Option<Option<Side>> {
        let spell = format!("spell \"Imp\" {{\nfigure rook\nfatigue 1\nrider 2\n{clauses}\n}}");
        let duel = load::duel_from_text(&spell, "white: { summons: [{ spell: Imp, at: a }] }");
        let engine = duel.value.unwrap().engine;
        let (pos, mut umpire) = (engine.start(), Umpire::new(&engine));
        let mv = engine.legal_moves(&pos)[0];
        let choice = |score| Choice {
            mv,
            score,
            depth: 1,
            nodes: 1,
        };
        scores
            .iter()
            .find_map(|&score| umpire.verdict(&pos, &choice(score)))
    }

    #[test]
    fn only_a_lasting_lead_that_was_won_in_play_ends_a_game() {
        let won = [0, 600, 600, 600, 600, 600, 600];
        assert_eq!(verdict("", &won), Some(Some(Side::White)));
        assert_eq!(
            verdict("", &won.map(|score| -score)),
            Some(Some(Side::Black))
        );
        assert_eq!(verdict("", &won[..6]), None);
        assert_eq!(verdict("", &[900; 20]), None);
        assert_eq!(verdict("", &[-900, 0, 0, 0, 0, 0, 0, 0]), None);
        assert_eq!(verdict("win when it checks 3 times", &won), None);
    }
}
