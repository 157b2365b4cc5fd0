//! The mark by which an out-of-date card can be spotted.

use praxis_runtime::{Action, Atom, Gait};

use crate::model::Spell;
pub use crate::model::signature::fingerprint;
use crate::model::signature::{beyond_lines, meaning};

/// Six letters and digits that change with the figure, cost, level, lines, abilities, table rules,
/// placement or conditions, and with nothing else. Printed cards carry them, so the encoding below
/// must never change.
pub fn mark(spell: &Spell) -> String {
    let level = spell.level.unwrap_or(0);
    let mut rules = format!("{}{} {level}", spell.figure.letter(), spell.fatigue);
    let atoms: Option<String> = spell.movement.atoms().iter().map(basic_atom).collect();
    let atoms = atoms.filter(|_| spell.repertoire.limited().is_empty());
    rules += &atoms.unwrap_or_else(|| meaning(spell));
    rules += &beyond_lines(spell);
    // The multiplication carries a change in the last byte up to the bits that are printed.
    let hash = fingerprint(rules.as_bytes()).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let digit = |n: u64| b"0123456789ABCDEFGHJKMNPQRSTVWXYZ"[(hash >> (59 - 5 * n) & 31) as usize];
    (0..6).map(|n| char::from(digit(n))).collect()
}

/// A plain move or capture by one of the basic gaits. A spell that has only these is marked by them.
fn basic_atom(atom: &Atom) -> Option<String> {
    let gait = match atom.gait {
        Gait::Leap => 0,
        Gait::Slide => 1,
        Gait::Stride(steps) => steps,
        Gait::Lame => 10,
        Gait::Cannon => 11,
        Gait::Grasshopper => 12,
        Gait::Locust => 13,
        Gait::SlidingLocust => 14,
        Gait::StrideCannon(_) | Gait::StrideGrasshopper(_) | Gait::Legs(_) => return None,
    };
    let captures = match atom.action {
        Action::Move => 0,
        Action::Capture => 1,
        Action::Shoot | Action::Swap(_) | Action::Push(_) | Action::Pull(_) => return None,
    };
    let (dx, dy) = atom.offset;
    Some(format!(";{dx} {dy} {gait} {captures}"))
}
