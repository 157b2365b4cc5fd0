//! Exact proofs of short forced wins. Nothing is pruned or guessed.

use praxis_runtime::{Engine, Move, Position};

/// A line by which the side to move wins within so many of its own turns, whatever the defense.
/// It is the quickest win, against the defense that lasts longest.
pub fn forced_win(engine: &Engine, pos: &Position, turns: u8) -> Option<Vec<Move>> {
    let mut prover = Prover::new(engine, u64::MAX);
    let (mut turns, mut mv) = prover.quickest(pos, turns)?;
    let (mut pos, mut line) = (*pos, Vec::new());
    loop {
        line.push(mv);
        pos = engine.after(&pos, mv);
        let replies = engine.legal_moves(&pos).into_iter();
        let answered = replies.map(|reply| {
            (
                prover.quickest(&engine.after(&pos, reply), turns - 1),
                reply,
            )
        });
        let Some((next, reply)) = answered.max() else {
            return Some(line);
        };
        line.push(reply);
        pos = engine.after(&pos, reply);
        let Some(next) = next else { return Some(line) };
        (turns, mv) = next;
    }
}

/// As [`forced_win`], but it gives up after so many positions.
pub(crate) fn forced_win_among(
    engine: &Engine,
    pos: &Position,
    turns: u8,
    positions: u64,
) -> Option<Vec<Move>> {
    let (_, turns) = quickest_win(engine, pos, &engine.legal_moves(pos), turns, positions)?;
    forced_win(engine, pos, turns)
}

/// The first of some moves that wins soonest, and the turns that it takes, if so many positions prove it.
pub(super) fn quickest_win(
    engine: &Engine,
    pos: &Position,
    moves: &[Move],
    most_turns: u8,
    positions: u64,
) -> Option<(Move, u8)> {
    let mut prover = Prover::new(engine, positions);
    (1..=most_turns).find_map(|turns| {
        let wins = |mv: &&Move| {
            prover.is_lost(&engine.after(pos, **mv), turns - 1) && prover.positions_left > 0
        };
        Some((*moves.iter().find(wins)?, turns))
    })
}

struct Prover<'a> {
    engine: &'a Engine,
    /// The move lists of the whole line, end to end.
    moves: Vec<Move>,
    /// Once this is 0, no answer means anything.
    positions_left: u64,
}

impl Prover<'_> {
    fn new(engine: &Engine, positions_left: u64) -> Prover<'_> {
        Prover {
            engine,
            moves: Vec::new(),
            positions_left,
        }
    }

    fn quickest(&mut self, pos: &Position, most: u8) -> Option<(u8, Move)> {
        (1..=most).find_map(|turns| Some((turns, self.winning_move(pos, turns)?)))
    }

    fn winning_move(&mut self, pos: &Position, turns: u8) -> Option<Move> {
        self.find(pos, |prover, next| prover.is_lost(next, turns - 1))
    }

    /// Whether the side to move has lost, or does within so many more turns of the other.
    fn is_lost(&mut self, pos: &Position, turns: u8) -> bool {
        let winner = Some(!pos.side_to_move());
        if let Some(outcome) = pos.decided() {
            return outcome.winner == winner;
        }
        let checked = self.engine.in_check(pos);
        if turns == 0 && !checked {
            return false;
        }
        if self.engine.count_moves(pos) == 0 {
            return checked;
        }
        let escapes = |prover: &mut Self, next: &Position| match next.decided() {
            Some(outcome) => outcome.winner != winner,
            None => prover.winning_move(next, turns).is_none(),
        };
        turns > 0 && self.find(pos, escapes).is_none()
    }

    /// The first move that leads to a position of some kind.
    fn find(
        &mut self,
        pos: &Position,
        mut wanted: impl FnMut(&mut Self, &Position) -> bool,
    ) -> Option<Move> {
        let first = self.moves.len();
        self.engine.push_moves(pos, &mut self.moves);
        let found = (first..self.moves.len()).find_map(|index| {
            self.positions_left = self.positions_left.checked_sub(1)?;
            let mv = self.moves[index];
            let next = self.engine.after(pos, mv);
            wanted(self, &next).then_some(mv)
        });
        self.moves.truncate(first);
        found
    }
}
