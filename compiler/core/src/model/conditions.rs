//! How victories and losses compare, however they are spelt.

use praxis_runtime::Condition;

/// Whether meeting it loses the duel. Every other condition wins it.
pub fn is_loss(condition: &Condition) -> bool {
    matches!(condition, Condition::Captured | Condition::AllCaptured)
}

/// A region and a number of turns, as reaching is holding for one turn.
fn as_hold(condition: Condition) -> Condition {
    match condition {
        Condition::Reaches(region) => Condition::Holds(region, 1),
        other => other,
    }
}

/// Whether `wider` is met whenever `condition` is, or sooner.
pub(crate) fn implies(condition: Condition, wider: Condition) -> bool {
    match (as_hold(condition), as_hold(wider)) {
        (Condition::Holds(region, turns), Condition::Holds(larger, fewer)) => {
            (region & !larger).is_empty() && fewer <= turns
        }
        (Condition::Captures(count), Condition::Captures(fewer))
        | (Condition::Checks(count), Condition::Checks(fewer)) => fewer <= count,
        (condition, wider) => {
            condition == wider
                || (condition, wider) == (Condition::AllCaptured, Condition::Captured)
        }
    }
}

/// The conditions in one form for one meaning: sorted, with reached regions merged and idle ones left out.
pub(crate) fn essential(conditions: &[Condition]) -> Vec<Condition> {
    let mut all: Vec<Condition> = conditions.iter().copied().map(as_hold).collect();
    let reached = all.iter().filter_map(|condition| match condition {
        Condition::Holds(region, 1) => Some(*region),
        _ => None,
    });
    all.extend(
        reached
            .reduce(|all, one| all | one)
            .map(|region| Condition::Holds(region, 1)),
    );
    all.sort_unstable();
    all.dedup();
    let matters = |&condition: &Condition| {
        !all.iter()
            .any(|&wider| wider != condition && implies(condition, wider))
    };
    all.iter().copied().filter(matters).collect()
}
