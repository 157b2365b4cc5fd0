//! Two spells that are one.

use std::collections::HashMap;

use super::{Check, Lint, LintCode, Survey};
use crate::check::page::{Example, Explanation};
use crate::source::Diagnostic;

pub(super) const LINT: Lint = Lint {
    code: LintCode::PlaysAlike,
    explanation: Explanation {
        summary: "Two spells play alike.",
        reason: "They have the same moves, abilities, table rules, placement, victories and losses, \
            however those are written. Their figures and tags count only where some spell's \
            ability names them. The second gives players nothing new to learn. An `allow` on \
            either spell silences the pair.",
        example: Example::Spells {
            bad: r#"
spell "Hare" {
    figure knight
    fatigue 3

    leaper (1,2)
}

spell "Stag" {
    figure knight
    fatigue 3

    moves like knight
}
"#,
            good: r#"
spell "Hare" {
    figure knight
    fatigue 3

    leaper (1,2)
}

spell "Stag" {
    figure knight
    fatigue 3

    leaper (1,3)
    rider up to 1 orthogonal
}
"#,
        },
    },
    check: Check::Set(check),
};

fn check(surveys: &[Survey], found: &mut Vec<Diagnostic>) {
    let mut seen = HashMap::with_capacity(surveys.len());
    for survey in surveys.iter().filter(|survey| !LINT.is_allowed_by(survey.spell, survey.setting.set)) {
        let spell = survey.spell;
        let first = *seen.entry(&survey.play).or_insert(spell);
        if std::ptr::eq(first, spell) {
            continue;
        }
        let mut message = format!("{} plays just like {}", spell.name, first.name);
        if spell.fatigue != first.fatigue {
            message += &format!(", but costs {} Fatigue against {}", spell.fatigue, first.fatigue);
        }
        let finding = LINT.warn(message).at(&spell.places.name);
        let help = "Give one of them a move, an ability, a placement or a condition of its own.";
        found.push(finding.related(&first.places.name, "the same creature").help(help));
    }
}
