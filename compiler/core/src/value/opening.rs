//! What a creature can do in a duel's first moves, as chances on a board that is usual then.

use praxis_runtime::{Action, Atom, Bitboard, Offset, Placement, Proviso, Role, Square, Whom};

use super::abilities::share;
use super::creature::Creature;

/// The chance that a square holds one of a side's figures, by its rank from that side's seat.
const CROWD: [f64; 8] = [0.9, 0.5, 0.12, 0.05, 0.02, 0.0, 0.0, 0.0];
/// The same for its pawns.
const PAWNS: [f64; 8] = [0.42, 0.42, 0.1, 0.03, 0.0, 0.0, 0.0, 0.0];
/// The chance that the enemy's creatures attack a square, by its rank.
const HUNTED: [f64; 8] = [0.03, 0.05, 0.1, 0.17, 0.3, 0.5, 0.55, 0.45];
/// The chance that the square is empty onto which a creature's entry pushed a figure.
const CLEAR_AHEAD: f64 = 0.1;
const BESIDE_ENEMY_WIZARD: Bitboard = Bitboard(0x2838 << 48);
const WIZARD_COLUMN: u8 = 4;
/// What further ways to a prize add to the best one, as an enemy often stops several at once.
const FURTHER_WAYS: f64 = 0.5;

/// A number for each square.
pub(super) type Map = [f64; 64];

/// One action from one square.
pub(super) struct Way {
    /// Where the creature then stands.
    pub to: usize,
    /// The square that it acts on.
    pub target: usize,
    /// The chance that it attacks that square.
    pub attacks: f64,
    /// The chance that it captures there.
    pub takes: f64,
    /// The chance that it leaves its square, and is not spent by that.
    pub goes: f64,
}

/// A creature of White's among figures that are not yet known.
pub(super) struct Opening {
    ways: [Vec<Way>; 64],
    /// The chance that it starts on each square.
    starts: Map,
    /// The squares that it can be on with no move, with up to one, and with up to two.
    near: [Bitboard; 3],
    /// The chance that it is not captured on a square in the next turn.
    pub safety: Map,
}

fn friend(rank: i8) -> f64 {
    CROWD[rank as usize]
}

fn enemy(rank: i8) -> f64 {
    CROWD[7 - rank as usize]
}

fn empty(rank: i8) -> f64 {
    1.0 - friend(rank) - enemy(rank)
}

impl Opening {
    /// `barred` are squares that it may not start on.
    pub fn of(creature: &Creature, placement: Placement, barred: Bitboard) -> Opening {
        let mut opening = Opening {
            ways: std::array::from_fn(|_| Vec::new()),
            starts: starts(creature.travel.starts & !barred, placement),
            near: [creature.travel.starts; 3],
            safety: std::array::from_fn(|at| safety(creature, Square::from_index(at))),
        };
        for moves in 1..opening.near.len() {
            let before = opening.near[moves - 1];
            opening.near[moves] = before | creature.travel.step(before, true);
        }
        let has_pushed = matches!(placement, Placement::BackRank(_));
        for (proviso, atom) in creature.repertoire.atoms() {
            if atom.action.captures() || atom.action.moves_the_actor() {
                opening.add_ways(creature, proviso, atom, has_pushed);
            }
        }
        opening
    }

    fn add_ways(&mut self, creature: &Creature, proviso: Proviso, atom: Atom, has_pushed: bool) {
        let (it, starts) = (creature.abilities, creature.travel.starts);
        let (captures, leaves) = (atom.action.captures(), atom.action.moves_the_actor());
        let is_spent = captures && creature.is_spent();
        let prey = 1.0 - share(it.spares, creature.tags[1]);
        // The chance that it is in the right state: where it starts, and elsewhere.
        let (at_start, elsewhere) = match proviso.changed {
            Some(true) => (0.0, creature.share(it.changes)),
            Some(false) => (1.0, 1.0 - creature.share(it.changes)),
            None => (1.0, 1.0),
        };
        let elsewhere = elsewhere * f64::from(!proviso.first_move);
        let index = |(dx, dy): Offset| isize::from(dx + 8 * dy);
        let (step, aim) = (
            index(atom.offset) * isize::from(leaves),
            index(atom.victim()),
        );
        let (origins, geometry) = (proviso.origins(atom)[0], atom.geometry());
        for rank in (0..8).filter(|&rank| (origins & Bitboard::rank(rank)).any()) {
            let empty = |(dx, dy): Offset| match (dx, dy, rank) {
                (0, 1, 0) if has_pushed => CLEAR_AHEAD,
                _ => empty(rank as i8 + dy),
            };
            let mut open: f64 = geometry.clear.iter().map(empty).product();
            if geometry.screen.any() {
                open *= exactly_one_is_taken(geometry.screen.iter().map(empty));
            }
            let far = rank as i8 + atom.victim().1;
            let suits = match atom.action {
                Action::Move => empty(atom.offset),
                Action::Swap(Whom::Friend) => friend(far),
                Action::Swap(Whom::Enemy) => enemy(far),
                Action::Swap(Whom::Wizard) => friend(far) / 8.0,
                _ => enemy(far) * prey,
            };
            if suits == 0.0 {
                continue;
            }
            for from in origins & Bitboard::rank(rank) {
                let open = open
                    * if starts.has(from) {
                        at_start
                    } else {
                        elsewhere
                    };
                self.ways[from.index()].push(Way {
                    to: from.index().wrapping_add_signed(step),
                    target: from.index().wrapping_add_signed(aim),
                    attacks: if captures { open } else { 0.0 },
                    takes: if captures { open * suits } else { 0.0 },
                    goes: if leaves && !is_spent {
                        open * suits
                    } else {
                        0.0
                    },
                });
            }
        }
    }

    /// The average of something over the squares where it starts.
    pub fn at_start(&self, on: impl Fn(usize) -> f64) -> f64 {
        let squares = self.near[0].into_iter().map(Square::index);
        squares.map(|at| self.starts[at] * on(at)).sum()
    }

    /// The sum of what its ways from a square give.
    pub fn sum(&self, from: usize, gives: impl Fn(&Way) -> f64) -> f64 {
        self.ways[from].iter().map(gives).sum()
    }

    /// The chance that one of its ways from a square succeeds.
    pub fn any(&self, from: usize, chance: impl Fn(&Way) -> f64) -> f64 {
        let (mut best, mut none) = (0.0, 1.0);
        for way in &self.ways[from] {
            let chance = chance(way);
            none *= 1.0 - chance;
            if chance > best {
                best = chance;
            }
        }
        best + FURTHER_WAYS * (1.0 - none - best)
    }

    /// Its chance of a prize with no move, with up to one, and so on, from the chance on each square.
    /// It must live through a turn at each stop on the way.
    pub fn race<const COUNT: usize>(&self, prize: impl Fn(usize) -> f64) -> [f64; COUNT] {
        let within = |moves: usize| {
            let squares = self.near.get(moves).copied().unwrap_or(Bitboard::FULL);
            squares.into_iter().map(Square::index)
        };
        // The chance for a creature that arrives on a square, and for one that is to move there.
        let mut arriving = [0.0; 64];
        within(COUNT - 1).for_each(|at| arriving[at] = prize(at));
        let mut to_move = arriving;
        std::array::from_fn(|moves| {
            if moves > 0 {
                let before = arriving;
                for at in within(COUNT - 1 - moves) {
                    let chance = self.any(at, |way| way.goes * before[way.to]);
                    to_move[at] = chance.max(to_move[at]);
                    arriving[at] = (chance * self.safety[at]).max(arriving[at]);
                }
            }
            self.at_start(|at| to_move[at])
        })
    }

    /// As [`Opening::race`], where it must also live through a turn on the prize's square.
    pub fn safe_race<const COUNT: usize>(&self, prize: impl Fn(usize) -> f64) -> [f64; COUNT] {
        self.race(|at| prize(at) * self.safety[at])
    }
}

/// From the chance that each of some squares is empty.
fn exactly_one_is_taken(squares: impl Iterator<Item = f64>) -> f64 {
    let further = |(none, one), empty: f64| (none * empty, one * empty + none * (1.0 - empty));
    squares.fold((1.0, 0.0), further).1
}

fn starts(squares: Bitboard, placement: Placement) -> Map {
    let mut starts = [0.0; 64];
    for square in squares {
        starts[square.index()] = match placement {
            Placement::BesideWizard | Placement::On(_) => empty(square.rank() as i8),
            _ if square.column() == WIZARD_COLUMN => 0.01,
            _ => 1.0,
        };
    }
    let all = starts.iter().sum::<f64>().max(f64::MIN_POSITIVE);
    starts.map(|start| start / all)
}

fn safety(creature: &Creature, square: Square) -> f64 {
    let it = creature.abilities;
    let guards = if matches!(square.column(), 0 | 7) {
        1
    } else {
        2
    };
    let from_pawns = match usize::from(square.rank()) {
        7 => 1.0,
        _ if it.freezes || it.immune_to.has(Role::Pawn) => 1.0,
        rank => (1.0 - PAWNS[6 - rank]).powi(guards),
    };
    let fears_wizard = BESIDE_ENEMY_WIZARD.has(square) && !it.immune_to.has(Role::Wizard);
    let from_wizard = if fears_wizard { 0.1 } else { 1.0 };
    let immune = share(it.immune_to, creature.tags[0]);
    let from_creatures = 1.0 - HUNTED[usize::from(square.rank())] * (1.0 - immune);
    let safety = from_pawns * from_wizard * from_creatures;
    if it.survives {
        safety.powf(0.25)
    } else {
        safety
    }
}
