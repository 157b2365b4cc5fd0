//! What a spell does, as text that is the same in every release.
//!
//! Rules marks and measured values are keyed by it, so none of these encodings may change.

use std::fmt::Write;

use praxis_runtime::{Abilities, Condition, Placement};

use super::conditions::essential;
use super::meaning::{Meaning, deed_number};
use super::spell::Spell;

/// A hash that is the same on every machine and in every version: 64-bit FNV-1a.
pub fn fingerprint(bytes: &[u8]) -> u64 {
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, |hash, &byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}

/// Its abilities, table rules, placement and conditions.
pub(crate) fn beyond_lines(spell: &Spell) -> String {
    let mut rules = abilities(spell);
    rules += &match spell.placement {
        Placement::BackRank(columns) => format!(";back {columns}"),
        Placement::On(region) => format!(";on {}", region.0),
        Placement::BesideWizard => ";beside".into(),
        Placement::ReplacingPawn => ";replacing".into(),
    };
    let condition = |condition: &Condition| match *condition {
        Condition::Reaches(region) | Condition::Holds(region, 1) => format!(";reach {}", region.0),
        Condition::Holds(region, turns) => format!(";hold {} {turns}", region.0),
        Condition::Captures(count) => format!(";capture {count}"),
        Condition::Checks(count) => format!(";check {count}"),
        Condition::Captured => ";lost".into(),
        Condition::AllCaptured => ";all lost".into(),
    };
    let mut conditions: Vec<String> = essential(&spell.conditions).iter().map(condition).collect();
    conditions.sort_unstable();
    rules + &conditions.concat()
}

/// Its lines by their meaning, which no respelling changes.
pub(crate) fn meaning(spell: &Spell) -> String {
    let mut text = String::new();
    for term in Meaning::of_all(&spell.repertoire).terms() {
        let ((dx, dy), action, is_locust) = term.deed;
        let deed = deed_number(action, is_locust);
        let _ = write!(
            text,
            ";deed {dx} {dy} {deed} {} {}",
            term.clear, term.filled
        );
        for squares in term.only.iter().flat_map(|only| only.iter()) {
            let _ = write!(text, " {squares}");
        }
    }
    text
}

/// Nothing is written for an ability that the spell lacks, so a new one changes no old mark.
fn abilities(spell: &Spell) -> String {
    let Abilities {
        immune_to,
        spares,
        freezes,
        shields,
        changes,
        changes_back,
        survives,
        promotes,
        dies_capturing,
        kills_captor,
        explodes_capturing,
        explodes_captured,
        returns,
        leaves_pawn,
        has_first_move: _,
    } = spell.nature.abilities;
    let numbers: [(&str, u64); 18] = [
        ("immune", immune_to.0.into()),
        ("spares", spares.0.into()),
        ("freezes", freezes.into()),
        ("shields", shields.into()),
        ("changes moving", changes.moves.into()),
        ("changes capturing", changes.captures.into()),
        ("changes reaching", changes.reaches.0),
        ("reverts moving", changes_back.moves.into()),
        ("reverts capturing", changes_back.captures.into()),
        ("reverts reaching", changes_back.reaches.0),
        ("survives", survives.into()),
        ("promotes", promotes.0),
        ("dies", dies_capturing.into()),
        ("kills", kills_captor.into()),
        ("explodes capturing", explodes_capturing.into()),
        ("explodes captured", explodes_captured.into()),
        ("returns", returns.into()),
        ("leaves", leaves_pawn.into()),
    ];
    let mut text = String::new();
    for (name, number) in numbers.into_iter().filter(|field| field.1 != 0) {
        let _ = write!(text, ";{name} {number}");
    }
    let lists = [
        ("immune tag", spell.nature.immune_to_tags.clone()),
        ("spares tag", spell.nature.spares_tags.clone()),
        ("rule", spell.table_rule_words()),
    ];
    for (name, list) in lists {
        for entry in list {
            let _ = write!(text, ";{name} {} {entry}", entry.len());
        }
    }
    text
}
