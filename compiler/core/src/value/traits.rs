//! A spell as the numbers by which self-play's lessons are carried over to it.

use praxis_runtime::{
    Abilities, Action, Bitboard, Condition, Figure, Gait, Placement, Role, Side, Square, Trigger,
};

use super::abilities::share;
use super::conditions;
use super::creature::Creature;
use super::mobility::{Mobility, length, openness};
use crate::model::Spell;

pub(super) const ENEMY_WIZARD: Square = Square::from_index(60);
const ENEMY_HALF: Bitboard = Bitboard(!0 << 32);
/// Pawns on their back rank cannot capture here.
const OUT_OF_REACH: Bitboard = Bitboard(!0 >> 16);
/// About a queen's quiet moves. More are no use, and so few spells have more that a network would only guess.
pub(super) const MOST_QUIET: f64 = 14.0;

/// What the parts of the model have worked out.
pub(super) struct Parts<'a> {
    pub creature: &'a Creature<'a>,
    pub mobility: &'a Mobility,
    /// Its worth on the board, unchanged and changed.
    pub worths: [f64; 2],
    pub has_copies: bool,
}

impl Parts<'_> {
    /// About 0 for a creature that is worth nothing, and 1.2 for a queen.
    pub fn strength(&self) -> f64 {
        self.worths[0].max(0.0).ln_1p() / 2.0
    }
}

/// Where a creature strikes, as sums over its captures and shots.
#[derive(Default)]
struct Strikes {
    forward: f64,
    backward: f64,
    adjacent: f64,
    leaping: f64,
    far: f64,
    hopping: f64,
    locust: f64,
    /// Its quiet moves, and the forward and the backward ones.
    quiet: f64,
    advancing: f64,
    retreating: f64,
    /// Every square that it can ever capture on.
    targets: Bitboard,
    /// From where it attacks the enemy's wizard, and its pawns, as they start.
    checks: Bitboard,
    raids: Bitboard,
    /// The ways to check that wizard from where no pawn answers.
    safe_checks: f64,
    /// The same for its other figures, and from where a check on the wizard cannot be blocked.
    safe_raids: f64,
    leaping_checks: Bitboard,
}

impl Strikes {
    fn of(creature: &Creature) -> Strikes {
        let (mut it, ground) = (Strikes::default(), creature.travel.ground);
        for (proviso, atom) in creature.repertoire.atoms() {
            let origins = proviso.origins(atom)[0] & ground;
            let when = if proviso.first_move {
                0.1
            } else if proviso.changed.is_some() {
                0.5
            } else {
                1.0
            };
            let open = when * openness(atom);
            let weight = open * f64::from(origins.len()) / f64::from(ground.len().max(1));
            let (dx, dy) = atom.victim();
            let add = |sum: &mut f64, applies: bool| *sum += weight * f64::from(applies);
            if atom.action == Action::Move {
                add(&mut it.quiet, true);
                add(&mut it.advancing, dy > 0);
                add(&mut it.retreating, dy < 0);
            } else if atom.action.captures() {
                add(&mut it.forward, dy > 0);
                add(&mut it.backward, dy < 0);
                add(&mut it.adjacent, length(atom) == 1);
                add(&mut it.leaping, length(atom) > 1 && atom.gait == Gait::Leap);
                add(&mut it.far, length(atom) > 3);
                add(&mut it.hopping, atom.geometry().screen.any());
                add(&mut it.locust, atom.gait.is_locust());
                let posts = |target: Bitboard| target.shift(Side::White, -dx, -dy) & origins;
                it.targets |= origins.shift(Side::White, dx, dy);
                it.checks |= posts(ENEMY_WIZARD.bit());
                it.raids |= posts(Bitboard::rank(7) | Bitboard::rank(6));
                if length(atom) > 1 && atom.gait == Gait::Leap {
                    it.leaping_checks |= posts(ENEMY_WIZARD.bit());
                }
                it.safe_raids +=
                    open * f64::from((posts(Bitboard::rank(7)) & !ENEMY_HALF).len()) / 8.0;
                it.safe_checks +=
                    open * f64::from((posts(ENEMY_WIZARD.bit()) & OUT_OF_REACH).len());
            }
        }
        it
    }
}

fn of_board(squares: Bitboard) -> f64 {
    f64::from(squares.len()) / 64.0
}

/// Whether a pawn cannot simply take it off the board.
fn is_sturdy(it: &Abilities) -> bool {
    it.survives || it.immune_to.has(Role::Pawn)
}

/// 1 for what needs no move, 1/2 for what needs one, and 0 for what is out of reach.
fn soon(moves: Option<u8>) -> f64 {
    moves.map_or(0.0, |moves| f64::from(moves + 1).recip())
}

/// All of a spell's traits but its conditions.
pub(super) fn of_creature(spell: &Spell, parts: &Parts) -> Vec<f64> {
    let Parts {
        creature,
        mobility,
        worths,
        has_copies,
    } = *parts;
    let (travel, strikes) = (&creature.travel, Strikes::of(creature));
    let (nature, it) = (&spell.nature, &spell.nature.abilities);
    let ranks = || {
        travel
            .starts
            .into_iter()
            .map(|square| f64::from(square.rank()))
    };
    let amounts = [
        worths[0].max(0.0),
        worths[1].max(0.0),
        mobility.pawns(),
        mobility.captures,
        mobility.shots,
        mobility.agility(),
        mobility.swaps,
        mobility.shoves,
        strikes.forward,
        strikes.backward,
        strikes.adjacent,
        strikes.leaping,
        strikes.far,
        strikes.hopping,
        strikes.locust,
        strikes.quiet.min(MOST_QUIET),
        strikes.advancing.min(MOST_QUIET / 2.0),
        strikes.safe_checks,
        strikes.safe_raids,
        strikes.retreating.min(MOST_QUIET / 2.0),
    ];
    let shares = [
        of_board(travel.ground),
        of_board(travel.home),
        f64::from(travel.quiet_squares) / 64.0,
        of_board(strikes.targets),
        travel.nearness(ENEMY_HALF),
        travel.nearness(strikes.checks),
        travel.nearness(strikes.raids),
        travel.nearness(strikes.leaping_checks),
        travel.nearness(it.promotes),
        f64::from(it.promotes.any()) * soon(travel.moves_to(it.promotes)),
        ranks().fold(0.0, f64::max) / 7.0,
        ranks().sum::<f64>() / f64::from(7 * travel.starts.len().max(1)),
        share(it.immune_to, nature.immune_to_tags.len()),
        share(it.spares, nature.spares_tags.len()),
    ];
    let marks = [
        has_copies,
        spell.figure == Figure::Pawn,
        spell.placement == Placement::ReplacingPawn,
        it.immune_to.has(Role::Pawn),
        it.spares.has(Role::Wizard),
        it.freezes,
        it.shields,
        it.survives,
        it.returns && !it.survives,
        it.can_change() && it.changes != Trigger::NEVER,
        it.dies_capturing,
        it.kills_captor,
        it.explodes_capturing,
        it.explodes_captured,
        it.leaves_pawn,
    ];
    // A network would need many more spells to find these pairs by itself.
    let (raiding, strength) = (travel.nearness(strikes.raids), parts.strength());
    let is_spent = creature.is_spent();
    let pairs = [
        f64::from((strikes.raids & travel.starts).len()) / f64::from(travel.starts.len().max(1)),
        raiding * f64::from(it.explodes_capturing),
        raiding * f64::from(it.dies_capturing),
        strength * f64::from(is_spent),
        mobility.shots.ln_1p() * f64::from(is_spent),
        mobility.agility().ln_1p() * f64::from(it.freezes) * 2.0,
        mobility.attacks().ln_1p() * f64::from(it.freezes),
        mobility.attacks().ln_1p() * f64::from(it.explodes_captured || it.kills_captor),
        mobility.attacks().ln_1p() * f64::from(it.shields),
        mobility.attacks().ln_1p() * f64::from(is_sturdy(it)),
        strikes.leaping.ln_1p() * raiding,
        travel.nearness(it.promotes) * (1.0 - strength),
    ];
    let amounts = amounts.map(f64::ln_1p).into_iter();
    amounts
        .chain(shares)
        .chain(marks.map(f64::from))
        .chain(pairs)
        .collect()
}

/// The traits of its conditions, all 0 for none. `prize` is what the model's parts give for them.
pub(super) fn of_conditions(conditions: &[Condition], parts: &Parts, prize: f64) -> [f64; 21] {
    let travel = &parts.creature.travel;
    let mut all = [0.0; 21];
    let mut raise = |at: usize, to: f64| all[at] = to.max(all[at]);
    raise(0, prize.max(0.0).ln_1p());
    for &condition in conditions {
        let (goal, turns) = match condition {
            Condition::Reaches(region) => (region & travel.ground, 1.0),
            Condition::Holds(region, turns) => (region & travel.ground, f64::from(turns)),
            Condition::Captures(count) | Condition::Checks(count) => {
                let at = 1 + usize::from(matches!(condition, Condition::Checks(_)));
                raise(
                    at,
                    f64::from(parts.mobility.attacks() > 0.0) / f64::from(count),
                );
                continue;
            }
            Condition::AllCaptured if parts.has_copies => {
                raise(3, 1.0);
                continue;
            }
            Condition::Captured | Condition::AllCaptured => {
                raise(4, 1.0);
                raise(
                    13,
                    f64::from(travel.starts.first().map_or(0, |square| square.rank())) / 4.0,
                );
                raise(14, parts.strength());
                continue;
            }
        };
        let Some(moves) = travel.moves_to(goal) else {
            continue;
        };
        let (nearness, home) = (
            travel.nearness(goal),
            goal.first().map_or(7, |square| square.rank()),
        );
        let soonest = f64::from(moves.max(1)) + turns - 1.0;
        // Each rank nearer home keeps the enemy off for about half as long again.
        let safety = 1.5_f64.powi(4 - i32::from(home));
        raise(5, 1.0);
        raise(
            18,
            2.0 * f64::from(is_sturdy(parts.creature.abilities)) / soonest,
        );
        raise(19, 2.0 * nearness * f64::from(turns == 1.0));
        raise(20, parts.mobility.agility().ln_1p() * 2.0 / soonest);
        raise(17, conditions::at_home(goal, turns as u8, travel).ln_1p());
        raise(6, soonest.recip());
        raise(7, nearness);
        raise(8, nearness / (1.0 + nearness * (turns - 1.0)));
        raise(9, turns.ln() / 3.0);
        raise(10, f64::from(7 - home) / 7.0);
        raise(11, f64::from(goal.len()).ln_1p() / 3.0);
        let near = (0..moves.max(1)).fold(travel.starts, |near, _| near | travel.step(near, false));
        raise(15, f64::from((near & goal).len()).ln_1p() / soonest);
        raise(16, f64::from(soonest <= 2.0) * nearness * 2.0);
        raise(12, (4.0 * safety * nearness.sqrt() / soonest).ln_1p());
    }
    all
}
