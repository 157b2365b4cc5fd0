//! The computer opponent: iterative-deepening alpha-beta over any spell set.
//!
//! Nothing here reads a clock, so a seed and a node limit fix every move.

mod branches;
mod evaluation;
mod memory;
mod order;
mod proof;
mod quiescence;
mod root;
mod table;
mod tree;

use praxis_runtime::{Engine, Move, Outcome, Position, Side};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

use evaluation::Evaluation;
use evaluation::terms::Weights;
use memory::Memory;
pub use proof::forced_win;
pub(crate) use proof::forced_win_among;
use tree::Tree;

/// What the `opponent` example needs in order to fit the evaluation's weights.
#[doc(hidden)]
pub mod fitting {
    pub use super::evaluation::terms::{ROWS, TERMS, Weights};
    pub use super::evaluation::trace::{Trace, Tracer, first_guess};
    pub use super::evaluation::weights::WEIGHTS;
}

/// The score of a win on the spot. Each ply that it takes costs one.
const WIN: i32 = 30_000;
const MAX_PLY: usize = 96;
/// Scores from here up are forced wins.
const WON: i32 = WIN - MAX_PLY as i32;

/// How hard to think about one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effort {
    nodes: u64,
    depth: u8,
    /// The most that a position's score is off by, on purpose.
    blur: i32,
}

impl Effort {
    /// The strongest level. The weakest is 1.
    pub const TOP_LEVEL: u8 = 5;

    /// Looks at about this many positions.
    pub const fn nodes(nodes: u64) -> Effort {
        Effort {
            nodes,
            depth: 48,
            blur: 4,
        }
    }

    /// A quarter of this effort, without the deliberate mistakes.
    pub(crate) fn glance(self) -> Effort {
        Effort::nodes(self.nodes / 4)
    }

    /// Within how many turns a forced win is looked for exactly, as the search's guesses can hide one.
    /// That takes a small share of the time, and is not counted in the nodes.
    const fn proof_turns(self) -> u8 {
        match self.nodes {
            ..4_000 => 0,
            4_000..60_000 => 2,
            _ => 3,
        }
    }

    /// The size of table that suits this effort.
    pub fn table_bits(self) -> u8 {
        self.nodes.clamp(1 << 10, 1 << 20).ilog2() as u8
    }

    /// A strength level. The two weakest also misjudge positions.
    pub const fn level(level: u8) -> Effort {
        match level {
            0 | 1 => Effort {
                nodes: 300,
                depth: 1,
                blur: 200,
            },
            2 => Effort {
                nodes: 1_500,
                depth: 2,
                blur: 50,
            },
            3 => Effort::nodes(8_000),
            4 => Effort::nodes(80_000),
            _ => Effort::nodes(1_000_000),
        }
    }
}

/// The move that a search settled on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    pub mv: Move,
    /// For the side that moves, in hundredths of a pawn.
    pub score: i32,
    /// The last depth that was searched to its end, in plies.
    pub depth: u8,
    pub nodes: u64,
}

impl Choice {
    /// How many turns the winner needs, if the end is in sight. Negative when the mover loses.
    pub fn turns_to_win(&self) -> Option<i32> {
        let plies = WIN - self.score.abs();
        (self.score.abs() >= WON).then_some(self.score.signum() * ((plies + 1) / 2))
    }
}

/// An opponent. It keeps its buffers, so one serves for any number of games.
pub struct Searcher {
    game: Option<(Engine, Evaluation)>,
    seed: u64,
    memory: Memory,
}

impl Searcher {
    /// The table takes `16 << table_bits` bytes.
    pub fn new(table_bits: u8) -> Searcher {
        Searcher {
            game: None,
            seed: 0,
            memory: Memory::new(table_bits),
        }
    }

    /// Starts a game, and forgets all earlier ones.
    pub fn begin(&mut self, engine: &Engine, seed: u64) {
        self.begin_with(engine, seed, &fitting::WEIGHTS);
    }

    /// Starts a game that is judged by other weights.
    #[doc(hidden)]
    pub fn begin_with(&mut self, engine: &Engine, seed: u64, weights: &Weights) {
        self.game = Some((engine.clone(), Evaluation::of(engine, weights)));
        self.seed = mix(seed);
        self.memory.clear();
    }

    /// Picks a move. `earlier` holds the positions before this one, for the repetition rule.
    /// There is no answer if there is no move, or no game has begun.
    pub fn think(
        &mut self,
        pos: &Position,
        earlier: &[Position],
        effort: Effort,
    ) -> Option<Choice> {
        let moves = self.game.as_ref()?.0.legal_moves(pos);
        self.think_among(pos, earlier, &moves, effort)
    }

    /// Picks one of these legal moves.
    pub(crate) fn think_among(
        &mut self,
        pos: &Position,
        earlier: &[Position],
        moves: &[Move],
        effort: Effort,
    ) -> Option<Choice> {
        let (engine, evaluation) = self.game.as_ref()?;
        Tree::new(engine, evaluation, &mut self.memory, self.seed, effort)
            .choose(pos, earlier, moves)
    }
}

/// One game of the opponent against itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Played {
    /// `None` if the game was cut off.
    pub outcome: Option<Outcome>,
    pub moves: Vec<Move>,
    pub last: Position,
    /// What the last search thought of White's chances.
    pub score: i32,
}

/// Plays a duel from its start. The first `random_plies` moves are drawn by lot.
pub fn play_out(
    searcher: &mut Searcher,
    engine: &Engine,
    seed: u64,
    effort: Effort,
    random_plies: usize,
    max_plies: usize,
) -> Played {
    searcher.begin(engine, seed);
    let mut dice = ChaCha8Rng::seed_from_u64(seed);
    let mut earlier = Vec::new();
    let mut game = Played {
        outcome: None,
        moves: Vec::new(),
        last: engine.start(),
        score: 0,
    };
    loop {
        let pos = game.last;
        game.outcome = engine.outcome(&pos, &earlier);
        if game.outcome.is_some() || game.moves.len() >= max_plies {
            return game;
        }
        let mv = if game.moves.len() < random_plies {
            engine.legal_moves(&pos).choose(&mut dice).copied()
        } else {
            searcher.think(&pos, &earlier, effort).map(|choice| {
                let white = pos.side_to_move() == Side::White;
                game.score = if white { choice.score } else { -choice.score };
                choice.mv
            })
        };
        let Some(mv) = mv else { return game };
        earlier.push(pos);
        game.moves.push(mv);
        game.last = engine.after(&pos, mv);
    }
}

/// The finalizer of SplitMix64, which spreads any change over all bits.
const fn mix(n: u64) -> u64 {
    let n = n.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let n = (n ^ n >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let n = (n ^ n >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    n ^ n >> 31
}
