//! A held spell that is paid for and never used.

use praxis_runtime::{Bitboard, Figure, Placement, Side};

use super::{Check, Lint, LintCode};
use crate::check::page::{Example, Explanation};
use crate::source::Diagnostic;
use crate::model::{Duel, Held, Tradition};

pub(super) const LINT: Lint = Lint {
    code: LintCode::IdleHeldSpell,
    explanation: Explanation {
        summary: "A held spell can never enter play.",
        reason: "It costs its Fatigue all the same. Another spell may have bound its figure, or every \
            column open to it may be full. Under traditional rules nothing is placed during \
            play, so a held spell serves only for pawns to promote to: a further copy adds \
            nothing, and neither does a spell on the pawn figure.",
        example: Example::Duel {
            spells: r#"
spell "Hare" {
    figure knight
    fatigue 3

    leaper (1,2)
}

spell "Stag" {
    figure knight
    fatigue 2

    leaper (1,3)
}
"#,
            bad: "
spells: [army.spell]
rules: trempa
white:
  summons:
    - { spell: Hare, at: b }
  held: [Stag]
",
            good: "
spells: [army.spell]
rules: trempa
white:
  summons:
    - { spell: Hare, at: b }
  held: [Hare]
",
        },
    },
    check: Check::Duel(check),
};

fn check(duel: &Duel, found: &mut Vec<Diagnostic>) {
    for side in Side::ALL {
        let wizard = duel.duelist(side);
        for (index, held) in wizard.held.iter().enumerate().filter(|(_, held)| !LINT.is_allowed_by(&held.spell, &duel.set)) {
            let spell = &held.spell;
            let placed = wizard.summons.iter().map(|summons| (&summons.spell, &summons.place));
            let mut earlier = placed.chain(wizard.held[..index].iter().map(|held| (&held.spell, &held.place)));
            let binder = earlier.find(|(other, _)| other.figure == spell.figure);
            let for_promotion = binder.is_none() && spell.figure != Figure::Pawn;
            let why = match (binder, duel.tradition) {
                (Some((rival, _)), _) if rival.name != spell.name => format!("{} has bound the {} figure", rival.name, spell.figure),
                _ if for_promotion => continue,
                (_, Tradition::Trempa) if has_room(duel, side, held) => continue,
                (_, Tradition::Trempa) => "it has no figure, or no column that is not full".to_owned(),
                _ if spell.figure == Figure::Pawn => "traditional rules place nothing during play, and no pawn promotes to the pawn figure".to_owned(),
                _ => "traditional rules place nothing during play, and pawns can promote to it without this copy".to_owned(),
            };
            let message = format!("{side}'s held {} can never enter play: {why}", spell.name);
            let mut finding = LINT.warn(message).at(&held.place);
            if let Some((_, place)) = binder {
                finding = finding.related(place, "this binds the figure");
            }
            found.push(finding.help(format!("Leave it out, and save {} Fatigue.", spell.fatigue)));
        }
    }
}

/// Whether some position could admit the creature. A full column stays full for the whole duel.
fn has_room(duel: &Duel, side: Side, held: &Held) -> bool {
    let limits = &duel.set.house.limits;
    let allows = |column: u8| match held.spell.placement {
        Placement::BackRank(columns) => columns >> column & 1 == 1,
        Placement::On(region) => (region & Bitboard::column(column)).any(),
        Placement::BesideWizard | Placement::ReplacingPawn => true,
    };
    let is_open = |column| duel.engine.start().summoned_into(side, column) < limits.per_column;
    limits.figures[held.spell.figure as usize] > 0 && (0..8).any(|column| allows(column) && is_open(column))
}
