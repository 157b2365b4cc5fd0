//! What abilities add to the worth of a creature's moves, or take from it.

use praxis_runtime::{Abilities, Bitboard, Figure, Role, Roles};

use super::mobility::Mobility;
use super::reasons::Reasons;
use super::travel::Travel;

/// A tag is on about this share of the enemy's figures.
const TAGGED: f64 = 0.08;
/// Immunity to everything adds this many times the part of a creature's worth that lies in attacking.
const IMMUNE: f64 = 1.9;
/// The pawns that a creature is worth just for standing where it cannot be taken.
const WALL: f64 = 0.2;
/// An aura is worth so many pawns, and so many more for each square root of quiet mobility.
const FREEZES: (f64, f64) = (0.4, 6.4);
const SHIELDS: (f64, f64) = (0.2, 0.8);
/// What a freezer gains for each square root of capturing mobility, as its victims cannot hit back.
const FREEZING_HUNTER: f64 = 4.4;
/// A creature that is spent on one capture keeps its first pawn of worth, and this power of more.
const ONE_BLOW: f64 = 0.75;
/// The pawns that an explosion takes besides its victim, for each square root of mobility.
const BLAST: f64 = 0.4;
/// The pawns that a creature gains by being dear to capture.
const KILLS_CAPTOR: f64 = 0.8;
const EXPLODES_CAPTURED: f64 = 0.6;
/// For each square root of capturing mobility.
const LEAVES_PAWN: f64 = 0.4;
/// What a creature usually promotes to, and the chance that is left for each move on the way.
const PROMOTED: f64 = 7.0;
const PROMOTION_STEP: f64 = 0.6;

/// What abilities are judged by, beside a creature's mobility.
pub(super) struct Traits<'a> {
    pub abilities: &'a Abilities,
    /// How many tags it is immune to, and how many it cannot capture.
    pub tags: [usize; 2],
    pub travel: &'a Travel,
}

/// The share of all captures that some roles and tags take part in.
pub(super) fn share(roles: Roles, tags: usize) -> f64 {
    let of = |role: Role| match role {
        Role::Pawn => 0.3,
        Role::Wizard => 0.1,
        Role::Creature(Figure::Pawn) => 0.02,
        Role::Creature(Figure::King) => 0.06,
        Role::Creature(Figure::Knight | Figure::Bishop | Figure::Rook | Figure::Queen) => 0.13,
    };
    let all = Figure::ALL.map(Role::Creature).into_iter();
    let named = all
        .chain([Role::Pawn, Role::Wizard])
        .filter(|&role| roles.has(role));
    (named.map(of).sum::<f64>() + TAGGED * tags as f64).min(1.0)
}

/// The worth of a creature whose moves alone come to `moving`. Its changes of state are left out.
pub(super) fn applied(
    traits: &Traits,
    mobility: &Mobility,
    moving: f64,
    reasons: &mut Reasons,
) -> f64 {
    // Every field is named, so that a new ability does not compile until it has a value.
    let &Abilities {
        immune_to,
        spares,
        freezes,
        shields,
        promotes,
        dies_capturing,
        kills_captor,
        explodes_capturing,
        explodes_captured,
        leaves_pawn,
        changes: _,
        changes_back: _,
        survives: _,
        returns: _,
        has_first_move: _,
    } = traits.abilities;
    let mut worth = moving;
    let mut add = |applies: bool, why: &str, change: &dyn Fn(f64) -> f64| {
        if applies {
            let change = change(worth);
            reasons.add(|| format!("{why} ({change:+.1})."));
            worth += change;
        }
    };
    let (immune, spared) = (
        share(immune_to, traits.tags[0]),
        share(spares, traits.tags[1]),
    );
    let captures = mobility.attacks() * (1.0 - spared);
    // The part of its worth that lies in attacking.
    let armed = captures / (mobility.total() - spared * mobility.attacks()).max(f64::MIN_POSITIVE);
    let spent = |worth: f64| (worth.powf(ONE_BLOW) - worth).min(0.0) * f64::from(captures > 0.0);
    let aura = |(least, pace): (f64, f64)| least + pace * mobility.agility().sqrt();

    add(
        spared > 0.0,
        "Cannot capture: some of its targets are safe from it",
        &|worth| {
            let lost = mobility.pawns() - mobility.pawns_sparing(spared);
            -worth * lost / mobility.pawns().max(f64::MIN_POSITIVE)
        },
    );
    add(dies_capturing, "Dying: it can capture only once", &spent);
    add(
        explodes_capturing,
        "Exploding: its captures also take the figures around, and itself if it is near",
        &|worth| {
            let landing = mobility.captures / mobility.attacks().max(f64::MIN_POSITIVE);
            BLAST * captures.sqrt() + spent(worth) * landing * f64::from(!dies_capturing)
        },
    );
    add(
        leaves_pawn,
        "Leaving a pawn: a capture gains one, if a figure is spare",
        &|_| LEAVES_PAWN * (mobility.captures * (1.0 - spared)).sqrt(),
    );
    add(
        freezes,
        "Freezing: it disarms the enemies that it can get next to",
        &|_| aura(FREEZES),
    );
    add(
        freezes && captures > 0.0,
        "Freezing and capturing together: enemies next to it can neither flee nor hit back",
        &|_| FREEZING_HUNTER * captures.sqrt(),
    );
    add(
        shields,
        "Shielding: friends next to it can attack in safety",
        &|_| aura(SHIELDS),
    );
    add(
        immune > 0.0,
        "Immunity: fewer enemies can chase it off",
        &|worth| {
            // The last captors that are barred count most, as then nothing is left to fear.
            (IMMUNE * worth * armed * (1.0 - spared) + WALL) * (immune + 2.0 * immune.powi(3)) / 3.0
        },
    );
    add(
        kills_captor,
        "Killing its captor: it is dear to capture",
        &|_| KILLS_CAPTOR * (1.0 - immune),
    );
    add(
        explodes_captured,
        "Exploding when captured: it takes its captor, but also its neighbors",
        &|_| EXPLODES_CAPTURED * (1.0 - immune) * f64::from(!kills_captor),
    );
    add(
        promotes != Bitboard::EMPTY,
        "Promotion: it may become a stronger creature",
        &|worth| {
            let chance = |moves: u8| PROMOTION_STEP.powi(moves.max(1).into());
            (PROMOTED - worth).max(0.0) * traits.travel.moves_to(promotes).map_or(0.0, chance)
        },
    );
    worth
}
