//! A spell that nobody would cast.

use std::collections::HashMap;
use std::hash::Hash;

use praxis_runtime::{Abilities, Condition, Placement, Roles};

use super::trait_index::{TraitIndex, gifts};
use super::{Check, Lint, LintCode, Survey};
use crate::check::page::{Example, Explanation};
use crate::model::Nature;
use crate::model::conditions::{implies, is_loss};
use crate::source::Diagnostic;

pub(super) const LINT: Lint = Lint {
    code: LintCode::Outclassed,
    explanation: Explanation {
        summary: "Another spell on the same figure is better in every way.",
        reason: "The other has all this spell's moves, abilities, placements and victories, and \
            something more. It has no further drawback or loss, no lower power level, and costs \
            no more Fatigue. A wizard who owns both never casts this one. Spells that differ in \
            their explosions, promotion or table rules are not compared.",
        example: Example::Spells {
            bad: r#"
spell "Warden" {
    figure rook
    fatigue 5

    rider up to 3 orthogonal
}

spell "Tower" {
    figure rook
    fatigue 5

    rider orthogonal
}
"#,
            good: r#"
spell "Warden" {
    figure rook
    fatigue 3

    rider up to 3 orthogonal
}

spell "Tower" {
    figure rook
    fatigue 5

    rider orthogonal
}
"#,
        },
    },
    check: Check::Set(check),
};

fn check(surveys: &[Survey], found: &mut Vec<Diagnostic>) {
    let mut numbers = HashMap::new();
    let mut groups: Vec<Vec<&Survey>> = Vec::new();
    for survey in surveys {
        // An explosion or a promotion can do harm as well as good, so only spells that agree in those are compared.
        let it = &survey.play.nature.abilities;
        let kind = (survey.spell.figure, &survey.play.identity, it.explodes_capturing, it.explodes_captured, it.promotes);
        group(&mut groups, &mut numbers, kind, survey);
    }
    for spells in groups.into_iter().filter(|spells| spells.len() > 1) {
        compare(spells, found);
    }
}

fn group<K: Hash + Eq, T>(groups: &mut Vec<Vec<T>>, numbers: &mut HashMap<K, usize>, key: K, member: T) {
    let number = *numbers.entry(key).or_insert(groups.len());
    groups.resize_with(groups.len().max(number + 1), Vec::new);
    groups[number].push(member);
}

fn compare(mut spells: Vec<&Survey>, found: &mut Vec<Diagnostic>) {
    spells.sort_by_key(|survey| survey.spell.fatigue);
    // Spells that differ only in cost are compared once, or a set of copies would take quadratic time.
    let mut numbers = HashMap::new();
    let mut copies: Vec<Vec<&Survey>> = Vec::new();
    for survey in spells {
        group(&mut copies, &mut numbers, (&survey.play, level(survey)), survey);
    }
    let rivals: Vec<&Survey> = copies.iter().map(|copies| copies[0]).collect();
    let index = TraitIndex::new(&rivals);
    for (number, copies) in copies.iter().enumerate() {
        let dearest = copies[copies.len() - 1];
        let as_cheap = rivals.partition_point(|rival| rival.spell.fatigue <= dearest.spell.fatigue);
        let mut candidates = index.having_all(number, as_cheap).filter(|&other| other != number).map(|other| rivals[other]);
        let Some(strong) = candidates.find(|rival| beats(rival, dearest)) else {
            continue;
        };
        let beaten = copies.iter().filter(|weak| weak.spell.fatigue >= strong.spell.fatigue && !LINT.is_allowed_by(weak.spell, weak.setting.set));
        found.extend(beaten.map(|weak| finding(weak, strong)));
    }
}

fn finding(weak: &Survey, strong: &Survey) -> Diagnostic {
    let (weak, strong) = (weak.spell, strong.spell);
    let message = format!(
        "{} is outclassed by {}, which does all that it does and more on the {} figure, for {} Fatigue against {}",
        weak.name, strong.name, weak.figure, strong.fatigue, weak.fatigue,
    );
    let finding = LINT.warn(message).at(&weak.places.name).related(&strong.places.name, "the better spell");
    finding.help("Make it the cheaper of the two, or give it something that the other lacks.")
}

/// No roll of the die bars a power of level 6, so it is as good as having no level.
fn level(survey: &Survey) -> u8 {
    survey.spell.level.unwrap_or(6)
}

fn beats(one: &Survey, other: &Survey) -> bool {
    level(one) >= level(other) && plays_as_well(one, other) && !plays_as_well(other, one)
}

fn plays_as_well(one: &Survey, other: &Survey) -> bool {
    let (mine, theirs) = (&one.play.conditions, &other.play.conditions);
    let within = |some: &[Condition], losses: bool, others: &[Condition]| {
        let mut some = some.iter().filter(|condition| is_loss(condition) == losses);
        some.all(|&condition| others.iter().any(|&wider| implies(condition, wider)))
    };
    let placed_as_freely = match (one.spell.placement, other.spell.placement) {
        (Placement::BackRank(mine), Placement::BackRank(theirs)) => theirs & !mine == 0,
        (Placement::On(mine), Placement::On(theirs)) => (theirs & !mine).is_empty(),
        (mine, theirs) => mine == theirs,
    };
    placed_as_freely
        && is_as_able(&one.play.nature, &other.play.nature)
        && within(theirs, false, mine)
        && within(mine, true, theirs)
        && one.play.meaning.covers(&other.play.meaning)
}

fn is_as_able(one: &Nature, other: &Nature) -> bool {
    let (mine, theirs) = (&one.abilities, &other.abilities);
    let within = |(roles, tags): (Roles, &[String]), (wider, more): (Roles, &[String])| {
        let has_creatures = wider.0 & Roles::CREATURES.0 == Roles::CREATURES.0;
        roles.0 & !wider.0 == 0 && (has_creatures || tags.iter().all(|tag| more.contains(tag)))
    };
    // Lines are compared state by state, which holds only if both creatures change alike.
    let changing = |it: &Abilities| (it.changes, it.changes_back, it.survives, it.returns);
    gifts(theirs).into_iter().zip(gifts(mine)).all(|(theirs, mine)| mine || !theirs)
        && (!theirs.can_change() || changing(mine) == changing(theirs))
        && within((theirs.immune_to, &other.immune_to_tags), (mine.immune_to, &one.immune_to_tags))
        && within((mine.spares, &one.spares_tags), (theirs.spares, &other.spares_tags))
}
