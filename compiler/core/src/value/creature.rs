//! What a creature is worth on the board, in each of its states.

use praxis_runtime::{Abilities, Placement, Repertoire, Trigger};

use super::abilities::{self, Traits};
use super::mobility::Mobility;
use super::reasons::Reasons;
use super::travel::Travel;

/// The share of a duel that a creature spends changed, by what changes it.
const AFTER_MOVING: f64 = 0.85;
const AFTER_CAPTURING: f64 = 0.2;
const AFTER_REACHING: f64 = 0.8;
/// What is left of the last, for each move on the way there.
const ON_THE_WAY: f64 = 0.8;
/// A second life, against the changed creature's worth.
const SURVIVES: f64 = 0.65;
const RETURNS: f64 = 0.6;

/// All that a creature's worth on the board depends on.
pub(super) struct Creature<'a> {
    pub repertoire: &'a Repertoire,
    pub abilities: &'a Abilities,
    /// How many tags it is immune to, and how many it cannot capture.
    pub tags: [usize; 2],
    pub travel: Travel,
}

impl<'a> Creature<'a> {
    pub fn new(
        repertoire: &'a Repertoire,
        abilities: &'a Abilities,
        tags: [usize; 2],
        placement: Placement,
    ) -> Creature<'a> {
        Creature {
            repertoire,
            abilities,
            tags,
            travel: Travel::of(repertoire, placement),
        }
    }

    /// Whether its own capture is the end of it.
    pub fn is_spent(&self) -> bool {
        self.abilities.dies_capturing || self.abilities.explodes_capturing
    }

    /// What it would be worth if it stayed in one state, and had one life.
    fn in_state(&self, changed: bool, reasons: &mut Reasons) -> (f64, Mobility) {
        let mobility = Mobility::of(self.repertoire, changed, &self.travel);
        mobility.explain(reasons);
        let moving = match self.repertoire.parts().next() {
            Some(_) => self.travel.discount(mobility.pawns(), reasons),
            None => 0.0,
        };
        let traits = Traits {
            abilities: self.abilities,
            tags: self.tags,
            travel: &self.travel,
        };
        (
            abilities::applied(&traits, &mobility, moving, reasons),
            mobility,
        )
    }

    /// Its worth unchanged and changed, with what each state may still become.
    pub fn worths(&self, reasons: &mut Reasons) -> ([f64; 2], Mobility) {
        let (unchanged, mobility) = self.in_state(false, reasons);
        if !self.abilities.can_change() {
            return ([unchanged; 2], mobility);
        }
        let (changed, _) = self.in_state(true, &mut Reasons::unheard());
        let (there, back) = (
            self.share(self.abilities.changes),
            self.share(self.abilities.changes_back),
        );
        let mut worth = unchanged;
        if self.abilities.changes != Trigger::NEVER {
            let gain = (changed - unchanged) * there * (1.0 - back / 2.0);
            reasons.add(|| {
                format!(
                    "Changing: once it is changed, it is worth {changed:.1} pawns ({gain:+.1})."
                )
            });
            worth += gain;
        }
        // A creature that survives is changed before it can fall, and so never returns.
        let life = match (self.abilities.survives, self.abilities.returns) {
            (true, _) => Some((SURVIVES, "Surviving: it must be captured twice")),
            (false, true) => Some((RETURNS, "Returning: it may come back once")),
            (false, false) => None,
        };
        if let Some((share, why)) = life {
            let gain = share * changed.max(1.0) * (1.0 - there * (1.0 - back));
            reasons.add(|| format!("{why} ({gain:+.1})."));
            worth += gain;
        }
        if self.abilities.changes_back != Trigger::NEVER {
            reasons.add(|| {
                let often = if back > 0.5 { "readily" } else { "at times" };
                format!("Changing back: it can {often} return to its first state, which is counted above.")
            });
        }
        ([worth, changed + (worth - changed) * back / 2.0], mobility)
    }

    pub fn share(&self, trigger: Trigger) -> f64 {
        let moves = self.travel.moves_to(trigger.reaches);
        let reaching = moves.map_or(0.0, |moves| AFTER_REACHING * ON_THE_WAY.powi(moves.into()));
        let moving = AFTER_MOVING * f64::from(trigger.moves);
        reaching
            .max(moving)
            .max(AFTER_CAPTURING * f64::from(trigger.captures))
    }
}
