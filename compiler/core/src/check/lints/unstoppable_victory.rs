//! A victory that the opponent can do nothing about.

use praxis_runtime::{Bitboard, Condition, Position, Role, Roles, Square};

use super::{Check, Lint, LintCode, Survey, seat::Seat};
use crate::check::page::{Example, Explanation};
use crate::source::Diagnostic;

pub(super) const LINT: Lint = Lint {
    code: LintCode::UnstoppableVictory,
    explanation: Explanation {
        summary: "A victory can hardly be stopped.",
        reason: "The creature wins by waiting in its own half, where no enemy comes in time, or \
            while nothing can capture it. No cost is fair for that. These are only the plain cases: \
            `praxis review` finds others, by playing the spell against real armies.",
        example: Example::Spells {
            bad: r#"
spell "Hermit" {
    figure rook
    fatigue 12

    rider up to 1 orthogonal
    win when it holds own back rank for 5 turns
}
"#,
            good: r#"
spell "Hermit" {
    figure rook
    fatigue 2

    rider up to 1 orthogonal
    win when it holds enemy back rank for 5 turns
}
"#,
        },
    },
    check: Check::Spell(check),
};

/// For each rank of its own half, the moves within which an army seldom gets a creature off it.
const SAFE_MOVES: [u8; 4] = [20, 15, 6, 3];
/// A duel is seldom decided in fewer moves than this.
const SHORT_DUEL: u8 = 20;
/// A creature that fears nothing soon makes this many captures or checks.
const FEW_DEEDS: u8 = 4;
/// `quick-victory` tells of a win within this many moves.
const QUICK: u8 = 2;

fn check(survey: &Survey, found: &mut Vec<Diagnostic>) {
    let spell = survey.spell;
    for (&condition, place) in spell.conditions.iter().zip(&spell.places.conditions) {
        let why = |seat| Some((seat, reason(survey, seat, condition)?));
        if let Some((seat, why)) = survey.creature_seats().find_map(why) {
            let help = "Put its goal in the enemy's reach, and let the enemy capture it there.";
            let finding = LINT.warn(format!("{} is all but unbeatable: {why}", survey.subject(seat)));
            found.push(finding.at(place).label("nothing stops this").help(help));
        }
    }
}

fn reason(survey: &Survey, seat: &Seat, condition: Condition) -> Option<String> {
    let immune = survey.spell.nature.abilities.immune_to;
    let is_fearless = immune.has(Role::Pawn) && immune.0 & Roles::CREATURES.0 == Roles::CREATURES.0;
    let enemy = Position::bare().side(!seat.side);
    let (goal, turns) = match condition {
        Condition::Reaches(region) => (region.for_side(seat.side), 1),
        Condition::Holds(region, turns) => (region.for_side(seat.side), turns),
        Condition::Captures(count) | Condition::Checks(count) => {
            let is_check = matches!(condition, Condition::Checks(_));
            let (deeds, prey) = if is_check { ("checks", Role::Wizard) } else { ("captures", Role::Pawn) };
            let is_armed = || {
                let ground = seat.roam(seat.entries, Bitboard::EMPTY).squares();
                let hunts = ground.len() >= 24 && (ground & seat.posts(enemy)).any();
                hunts && !survey.spell.nature.abilities.spares.has(prey) && !survey.spell.nature.abilities.dies_capturing
            };
            return (is_fearless && count <= FEW_DEEDS && is_armed()).then(|| format!("no pawn or creature can capture it while it makes its {deeds}"));
        }
        Condition::Captured | Condition::AllCaptured => return None,
    };
    let wins_on = |moves: u8| moves.max(1) + turns - 1;
    let rank = |square: Square| square.bit().for_side(seat.side).first().map_or(0, Square::rank);
    let mut reached = seat.entries;
    for moves in 0..SHORT_DUEL {
        let when = wins_on(moves);
        let is_safe = |&square: &Square| SAFE_MOVES.get(usize::from(rank(square))).is_some_and(|&most| when <= most);
        if when <= QUICK && (reached & goal).any() {
            return None;
        } else if let Some(square) = (reached & goal).into_iter().find(is_safe) {
            return Some(format!("it wins on move {when} on {square}, before an enemy can get at it"));
        } else if let Some(square) = (reached & goal & !enemy).first().filter(|_| is_fearless && when <= SHORT_DUEL && goal.len() > 2) {
            return Some(format!("it wins on move {when} on {square}, and no pawn or creature can capture it"));
        }
        reached |= seat.walk(reached);
    }
    None
}
