//! Findings about a spell's design. Each lint is one file, with its page and its examples.

mod cancelling;
mod lint;
mod play;
mod seat;
mod squares;
mod survey;
mod trait_index;

use std::collections::HashSet;
use std::sync::Arc;

use crate::check::page::Explanation;
use crate::model::{Duel, LintLevel, Project, Spell};
use crate::source::{Diagnostic, LintCode, Severity};
use lint::{Check, Lint};
use survey::{Setting, Survey};

macro_rules! register {
    ($($lint:ident,)*) => {
        $(mod $lint;)*

        /// Every lint, in the order that they run.
        const ALL: &[Lint] = &[$($lint::LINT),*];

        /// Does not compile until every `LintCode` has a file in the list.
        #[allow(non_upper_case_globals)]
        pub(super) fn explanation(code: LintCode) -> Explanation {
            $(const $lint: LintCode = $lint::LINT.code;)*
            match code {
                $($lint => $lint::LINT.explanation,)*
            }
        }
    };
}

register![
    redundant_line,
    redundant_direction,
    cannot_capture,
    only_captures,
    confined,
    gets_stuck,
    unused_change,
    unreachable_state,
    cancelled_ability,
    marked_pawn,
    unreachable_victory,
    quick_victory,
    unstoppable_victory,
    instant_check,
    unusable_placement,
    lone_bishop,
    mispriced,
    dodged_ban,
    unknown_lint,
    plays_alike,
    outclassed,
    same_color_bishops,
    idle_held_spell,
    unused_ban,
    fewer_summons,
];

/// The name of every lint.
pub fn names() -> impl Iterator<Item = &'static str> {
    LintCode::names()
}

/// Whether a lint has this name, in any letter case.
pub fn exists(name: &str) -> bool {
    LintCode::named(name).is_some()
}

/// Every finding that the set's levels and the spells' `allow` clauses leave, in file order.
///
/// A duel answers only for the spells that are cast in it.
pub fn run(project: &Project) -> Vec<Diagnostic> {
    let set = project.set();
    let spells = match project {
        Project::Set(set) => set.spells.iter().collect(),
        Project::Duel(duel) => cast(duel),
    };
    let setting = Setting::new(&spells, project);
    let surveys: Vec<Survey> = spells
        .iter()
        .map(|spell| Survey::new(spell, &setting))
        .collect();
    let mut found = Vec::new();
    for lint in ALL {
        let level = lint.level(set);
        let first = found.len();
        match (&lint.check, project) {
            _ if level == LintLevel::Allow => {}
            (Check::Spell(check), _) => {
                for survey in surveys
                    .iter()
                    .filter(|survey| !lint.is_allowed_by(survey.spell, set))
                {
                    let before = found.len();
                    check(survey, &mut found);
                    let overruled = survey.spell.places.allow.as_ref();
                    if let Some(allow) = overruled.filter(|_| lint.is_named_by(survey.spell)) {
                        for finding in &mut found[before..] {
                            let why = "the house forbids this lint, so `allow` does not count";
                            finding.related.push((allow.clone(), why.to_owned()));
                        }
                    }
                }
            }
            (Check::Set(check), Project::Set(_)) => check(&surveys, &mut found),
            (Check::Duel(check), Project::Duel(duel)) => check(duel, &mut found),
            _ => {}
        }
        if level >= LintLevel::Deny {
            for finding in &mut found[first..] {
                finding.severity = Severity::Error;
            }
        }
    }
    fn position(finding: &Diagnostic) -> Option<(&std::ffi::OsStr, usize)> {
        let place = finding.place.as_ref()?;
        Some((place.source.path.as_os_str(), place.span.start))
    }
    found.sort_by(|one, other| position(one).cmp(&position(other)));
    found
}

/// The spells that either wizard casts, once each.
fn cast(duel: &Duel) -> Vec<&Arc<Spell>> {
    let placed = duel
        .duelists
        .iter()
        .flat_map(|wizard| &wizard.summons)
        .map(|summons| &summons.spell);
    let held = duel
        .duelists
        .iter()
        .flat_map(|wizard| &wizard.held)
        .map(|held| &held.spell);
    let mut seen = HashSet::new();
    placed
        .chain(held)
        .filter(|spell| seen.insert(&spell.name))
        .collect()
}
