//! From clauses to the runtime's atoms, abilities, placements and conditions, and back to canonical text.

mod abilities;
mod lines;
mod regions;

use praxis_grammar::{Ending, Entry, FigureName, MotionKind};
use praxis_runtime::{Condition, Figure, Placement};

use super::line_kind::LineKind;
pub use abilities::{Nature, nature};
pub use lines::{TooManyPaths, checked_movement, movement, proviso};
pub(crate) use lines::{steps, steps_after};
use regions::runs;
pub use regions::{areas, region};

pub(crate) fn figure(name: FigureName) -> Figure {
    Figure::ALL[name as usize]
}

pub(crate) fn kind(kind: MotionKind) -> LineKind {
    match kind {
        MotionKind::Rider => LineKind::Rider,
        MotionKind::Leaper => LineKind::Leaper,
        MotionKind::LameLeaper => LineKind::LameLeaper,
        MotionKind::Locust => LineKind::Locust,
        MotionKind::SlidingLocust => LineKind::SlidingLocust,
        MotionKind::Cannon => LineKind::Cannon,
        MotionKind::Grasshopper => LineKind::Grasshopper,
        MotionKind::Flier => LineKind::Flier,
        MotionKind::Teleporter => LineKind::Teleporter,
        MotionKind::MovesLike(name) => LineKind::MovesLike(figure(name)),
    }
}

pub(crate) fn placement(entry: &Entry) -> Placement {
    match entry {
        Entry::BackRank(runs) if runs.is_empty() => Placement::USUAL,
        Entry::BackRank(runs) => {
            let columns = runs.iter().flat_map(|&(first, last)| first..=last);
            Placement::BackRank(columns.fold(0, |mask, column| mask | 1 << column))
        }
        Entry::On(areas) => Placement::On(region(areas)),
        Entry::BesideWizard => Placement::BesideWizard,
        Entry::ReplacingPawn => Placement::ReplacingPawn,
    }
}

pub(crate) fn condition(ending: &Ending) -> Condition {
    match ending {
        Ending::Reaches(areas) => Condition::Reaches(region(areas)),
        Ending::Holds(areas, turns) => Condition::Holds(region(areas), *turns),
        Ending::Captures(count) => Condition::Captures(*count),
        Ending::Checks(count) => Condition::Checks(*count),
        Ending::Captured => Condition::Captured,
        Ending::AllCaptured => Condition::AllCaptured,
    }
}

/// The `place` clause for a placement.
pub fn placement_text(placement: Placement) -> String {
    let entry = match placement {
        Placement::USUAL => Entry::BackRank(Vec::new()),
        Placement::BackRank(mask) => Entry::BackRank(runs(|column| mask >> column & 1 == 1)),
        Placement::On(region) => Entry::On(areas(region)),
        Placement::BesideWizard => Entry::BesideWizard,
        Placement::ReplacingPawn => Entry::ReplacingPawn,
    };
    entry.to_string()
}

/// The `win` or `lose` clause for a condition.
pub fn condition_text(condition: Condition) -> String {
    let ending = match condition {
        Condition::Reaches(region) => Ending::Reaches(areas(region)),
        Condition::Holds(region, turns) => Ending::Holds(areas(region), turns),
        Condition::Captures(count) => Ending::Captures(count),
        Condition::Checks(count) => Ending::Checks(count),
        Condition::Captured => Ending::Captured,
        Condition::AllCaptured => Ending::AllCaptured,
    };
    ending.to_string()
}
