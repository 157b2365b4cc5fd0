//! One game of the computer against itself.

use praxis_runtime::{Engine, Move, Side};
use rand::RngExt;
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

use super::run::Run;
use super::umpire::Umpire;
use crate::search::{Effort, Searcher};

/// These first plies are played by a player who misjudges a little, which varies the openings.
const OPENING_PLIES: usize = 4;
const MAX_PLIES: usize = 400;

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Game {
    /// White's share of the point.
    white: f64,
    pub plies: usize,
    pub ending: String,
}

impl Game {
    pub fn moves(&self) -> usize {
        self.plies.div_ceil(2)
    }

    pub fn points(&self, side: Side) -> f64 {
        [self.white, 1.0 - self.white][side as usize]
    }

    pub fn winner(&self) -> Option<Side> {
        Side::ALL.into_iter().find(|&side| self.points(side) == 1.0)
    }
}

/// How far a game is played.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Until {
    ItEnds,
    /// Until its result is in no doubt, for when only the result matters.
    ItIsClear,
    /// Until it ends, or is a draw after so many moves by each side.
    Move(usize),
}

/// Plays one game, and gives its moves too.
pub(crate) fn play(
    searcher: &mut Searcher,
    engine: &Engine,
    run: &Run,
    dice: &mut ChaCha8Rng,
    until: Until,
) -> (Game, Vec<Move>) {
    searcher.begin(engine, dice.random());
    let (mut pos, mut earlier, mut moves) = (engine.start(), Vec::new(), Vec::new());
    let mut umpire = Umpire::new(engine);
    let most_plies = match until {
        Until::Move(last) => 2 * last,
        Until::ItEnds | Until::ItIsClear => MAX_PLIES,
    };
    let (winner, ending) = loop {
        if let Some(outcome) = engine.outcome(&pos, &earlier) {
            break (outcome.winner, outcome.reason.name());
        }
        let effort = match earlier.len() {
            plies if plies >= most_plies => break (None, "unfinished"),
            ..OPENING_PLIES => Effort::level(2),
            _ => Effort::nodes(run.trial.nodes),
        };
        let Some(choice) = searcher.think(&pos, &earlier, effort) else {
            break (None, "unfinished");
        };
        if let Some(winner) = umpire
            .verdict(&pos, &choice)
            .filter(|_| until == Until::ItIsClear)
        {
            break (winner, "called");
        }
        earlier.push(pos);
        moves.push(choice.mv);
        pos = engine.after(&pos, choice.mv);
    };
    (run.trial.progress)();
    let game = Game {
        white: winner.map_or(0.5, |winner| f64::from(winner == Side::White)),
        plies: earlier.len(),
        ending: ending.to_owned(),
    };
    (game, moves)
}
