//! What can be told without a game: errors, house rules and lints.

use std::sync::Arc;

use praxis_core::load::Faulty;
use praxis_core::{Code, Diagnostic, HouseRules, LintCode, Place, Project, Spell, lints};

use super::Dossier;
use super::company::Company;
use super::report::{Fault, Finding, Judgement, Verdict};
use crate::selfplay::Run;

/// The lints that count against a spell even if the house only warns of them.
const GRAVE: [LintCode; 2] = [LintCode::QuickVictory, LintCode::UnstoppableVictory];

pub(super) fn unreadable(faulty: &Faulty) -> Judgement {
    let told = |error: &Diagnostic| {
        let line = error
            .place
            .as_ref()
            .filter(|place| !place.source.text.is_empty());
        let line = line.map(|place| format!("Line {}: ", place.line_column().0));
        let help = error.help.as_ref().map(|help| format!(" {help}"));
        format!(
            "{}{}{}",
            line.unwrap_or_default(),
            error.message,
            help.unwrap_or_default()
        )
    };
    let reasons: Vec<String> = faulty.errors.iter().map(told).collect();
    Judgement {
        name: faulty.name.clone(),
        verdict: Verdict::Revise,
        findings: reasons
            .iter()
            .map(|reason| Finding::new(Fault::Unreadable, reason.clone()))
            .collect(),
        reasons,
        fatigue: None,
        price: None,
        mend: None,
        notes: Vec::new(),
        searched: vec!["Nothing was played, as it has errors.".to_owned()],
    }
}

pub(super) fn check(spell: &Arc<Spell>, company: &Company, run: &Run, dossier: &mut Dossier) {
    // As a job, it is done once however many steps the run is cut into.
    for (findings, notes) in run.each(0..1, |_, _, _| Some(read(spell, company))) {
        dossier.findings.extend(findings);
        dossier.notes.extend(notes);
    }
    dossier
        .searched
        .push("The house rules, and every lint beside the set's spells.".to_owned());
}

fn read(spell: &Arc<Spell>, company: &Company) -> (Vec<Finding>, Vec<String>) {
    let (mut findings, mut notes, mut set) = (
        breaches(spell, &company.set.house),
        Vec::new(),
        company.set.clone(),
    );
    if let Some(namesake) = company.set.find(&spell.name) {
        let message = format!(
            "The set already has a spell called {}. Choose another name.",
            namesake.name
        );
        findings.push(Finding::new(Fault::HouseRule, message));
        set.spells.retain(|other| !other.is(namesake));
    }
    for rule in &spell.table_rules {
        let message =
            format!("Staff must read its table rule, which the computer cannot play: “{rule}”");
        findings.push(Finding::new(Fault::TableRule, message));
    }
    set.spells.push(spell.clone());
    let whole = &spell.places.whole;
    let is_own = |place: &Place| {
        Arc::ptr_eq(&place.source, &whole.source) && whole.span.contains(&place.span.start)
    };
    for found in lints::run(&Project::Set(set)) {
        let places = || {
            found
                .place
                .iter()
                .chain(found.related.iter().map(|related| &related.0))
        };
        let (Code::Lint(lint), true) = (found.code, places().any(is_own)) else {
            continue;
        };
        let undercuts = |other: &Arc<Spell>| {
            spell.fatigue < other.fatigue && places().any(|place| *place == other.places.name)
        };
        let is_better = lint == LintCode::PlaysAlike
            || lint == LintCode::Outclassed && !found.place.iter().any(is_own);
        if lint == LintCode::DodgedBan {
            findings.push(Finding::new(Fault::Banned, found.message));
        } else if GRAVE.contains(&lint) || is_better && company.set.spells.iter().any(undercuts) {
            findings.push(Finding::new(Fault::Lint, found.message));
        } else if found.is_error() {
            let kind = if lint == LintCode::Mispriced {
                Fault::Lint
            } else {
                Fault::HouseRule
            };
            let help = found
                .help
                .map(|help| format!(" {help}"))
                .unwrap_or_default();
            findings.push(Finding::new(
                kind,
                format!("{} The house does not allow that.{help}", found.message),
            ));
        } else if lint != LintCode::Mispriced {
            notes.push(found.message);
        }
    }
    (findings, notes)
}

fn breaches(spell: &Spell, house: &HouseRules) -> Vec<Finding> {
    let mut bans = house.clone();
    (
        bans.min_fatigue,
        bans.max_fatigue,
        bans.required,
        bans.banned_tags,
    ) = Default::default();
    let banned = bans.breaches(spell);
    let finding = |breach: Diagnostic| {
        let kind = match &breach.place {
            _ if banned.contains(&breach) => Fault::Banned,
            Some(place) if *place == spell.places.fatigue => Fault::Lint,
            _ => Fault::HouseRule,
        };
        Finding::new(kind, breach.message)
    };
    house.breaches(spell).into_iter().map(finding).collect()
}
