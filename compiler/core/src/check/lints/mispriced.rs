//! A cost that is far from the creature's worth.

use super::{Check, Lint, LintCode, Survey};
use crate::check::page::{Example, Explanation};
use crate::source::{Diagnostic, Fix};
use crate::value;

pub(super) const LINT: Lint = Lint {
    code: LintCode::Mispriced,
    explanation: Explanation {
        summary: "A spell costs far more or far less than it is worth.",
        reason: "Each spell has a value in pawns: the one that `praxis balance --save` has measured, or \
            else the quick model's. The lint speaks only when the cost is outside the likely range, \
            off by a factor of two, and off by three pawns or more. House rules set \
            how much Fatigue a pawn is worth. A spell with a table rule gets no verdict, as \
            Praxis cannot tell what the rule is worth.",
        example: Example::Spells {
            bad: r#"
spell "Tempest" {
    figure queen
    fatigue 2

    rider
}
"#,
            good: r#"
spell "Tempest" {
    figure queen
    fatigue 10

    rider
}
"#,
        },
    },
    check: Check::Spell(check),
};

/// The model can be well off on odd creatures, so only a gross gap counts.
const FACTOR: f64 = 2.0;
const PAWNS: f64 = 3.0;

fn check(survey: &Survey, found: &mut Vec<Diagnostic>) {
    let spell = survey.spell;
    if survey.has_table_rule() {
        return;
    }
    let estimate = value::estimate(spell, survey.setting.house);
    let (cost, fair) = (spell.fatigue, estimate.suggested_fatigue);
    let (low, high) = (f64::from(cost.min(fair)), f64::from(cost.max(fair)));
    if estimate.allows(cost, survey.setting.house) || high < low * FACTOR || high - low < PAWNS * survey.setting.house.fatigue_per_pawn {
        return;
    }
    let message = format!("{} costs {cost} Fatigue, but is worth about {fair}", spell.name);
    let label = if cost < fair { "too cheap" } else { "too dear" };
    let help = match spell.measured {
        Some(_) => format!("Self-play has measured it at {:.1} pawns.", estimate.value),
        None => format!("Its value is about {:.1} pawns. `praxis balance` gives the reasons, and can test them in play.", estimate.value),
    };
    found.push(LINT.warn(message).at(&spell.places.fatigue).label(label).help(help).fix(Fix {
        title: format!("Write `fatigue {fair}`"),
        span: spell.places.fatigue.span.clone(),
        replacement: format!("fatigue {fair}"),
        safe: false,
    }));
}
