//! Bishop figures that a push has left on one color.

use praxis_runtime::{Bitboard, Figure, Placement, Role, Side};

use super::{Check, Lint, LintCode, squares};
use crate::check::page::{Example, Explanation};
use crate::source::Diagnostic;
use crate::model::Duel;

pub(super) const LINT: Lint = Lint {
    code: LintCode::SameColorBishops,
    explanation: Explanation {
        summary: "A wizard's bishop figures start on one color.",
        reason: "They were placed on different colors, as the rules ask, and a later summons pushed \
            one of them. That is legal, but seldom meant.",
        example: Example::Duel {
            spells: r#"
spell "Owl" {
    figure bishop
    fatigue 3

    rider diagonal
}

spell "Hare" {
    figure knight
    fatigue 3

    leaper (1,2)
}
"#,
            bad: "
spells: [army.spell]
white:
  summons:
    - { spell: Owl, at: c }
    - { spell: Owl, at: f }
    - { spell: Hare, at: c }
",
            good: "
spells: [army.spell]
white:
  summons:
    - { spell: Owl, at: c }
    - { spell: Owl, at: f }
    - { spell: Hare, at: b }
",
        },
    },
    check: Check::Duel(check),
};

fn check(duel: &Duel, found: &mut Vec<Diagnostic>) {
    for side in Side::ALL {
        let bishops = duel.engine.start().pieces(side, Role::Creature(Figure::Bishop));
        let dark = bishops.into_iter().filter(|square| square.is_dark()).count() as u32;
        let Some(spell) = duel.spell(side, Figure::Bishop) else {
            continue;
        };
        if !bishops.several() || (dark != 0 && dark != bishops.len()) || LINT.is_allowed_by(spell, &duel.set) {
            continue;
        }
        let color = if dark == 0 { "light" } else { "dark" };
        let message = format!("{side}'s bishop figures all start on {color} squares: {}", squares::name(bishops));
        let mut finding = LINT.warn(message).help("Summon into that column before the bishop figure, or into another column.");
        let mut latest_first = duel.duelist(side).summons.iter().rev();
        let push = latest_first.find(|summons| {
            let column = Bitboard::column(summons.square.column());
            matches!(summons.spell.placement, Placement::BackRank(_)) && (bishops & column & !summons.square.bit()).any()
        });
        if let Some(push) = push {
            finding = finding.at(&push.place).label("this pushes one of them");
        }
        found.push(finding);
    }
}
