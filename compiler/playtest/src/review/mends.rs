//! The smallest change after which a spell passes.

use std::sync::Arc;

use praxis_core::{Spell, load, lower, names, value};
use praxis_grammar::{Clause, MotionKind};
use praxis_runtime::{Condition, Placement};

use super::company::Company;
use super::report::{Fault, Mend};
use super::worth::at_cost;
use super::{Dossier, examine, paper};
use crate::selfplay::Run;

/// How many changes that stand up to the first attack are then given every trial.
const FULL_TRIALS: usize = 2;
const RANGES: [u8; 4] = [4, 3, 2, 1];
const MOST_COUNT: u8 = 99;

/// `priced` is the spell at the cost that it was last tried at.
pub(super) fn smallest(
    spell: &Arc<Spell>,
    priced: &Arc<Spell>,
    company: &Company,
    run: &Run,
    dossier: &mut Dossier,
) -> Option<Mend> {
    let house = &company.set.house;
    let passes_on_paper = |spell: &Arc<Spell>| {
        let mut read = Dossier::default();
        paper::check(spell, company, run, &mut read);
        !read
            .findings
            .iter()
            .any(|finding| finding.kind.is_about_play() || finding.kind == Fault::Banned)
    };
    let is_broken =
        dossier.threat.is_some() || dossier.has(Fault::TooStrong) || dossier.has(Fault::Unplayable);
    // Only the cost is at fault: a higher one needs no new trial, and nor does a lower one that is fair.
    if let Some(measure) = dossier.measure.filter(|_| !is_broken) {
        let fair = value::price(measure.value, house);
        let step = house.fatigue_per_pawn.round().max(1.0) as u16;
        let mut costs: Vec<u16> = [
            priced.fatigue,
            fair,
            fair + step,
            fair + 2 * step,
            priced.fatigue + 1,
        ]
        .into_iter()
        .filter(|&cost| cost >= fair && cost != spell.fatigue)
        .collect();
        costs.sort_by_key(|cost| cost.abs_diff(priced.fatigue));
        if let Some(mended) = costs
            .into_iter()
            .map(|cost| at_cost(spell, cost))
            .find(passes_on_paper)
        {
            return Some(mend(spell, &mended, Vec::new()));
        }
    }
    let may_fit_the_cap = |changed: &Spell| {
        let Some(measure) = dossier.measure.filter(|_| dossier.has(Fault::TooStrong)) else {
            return true;
        };
        let [before, after] =
            [spell, changed].map(|spell| value::modelled_pawns(spell, house.limits).max(0.1));
        value::outgrown_cap(measure.value * after / before, house).is_none()
    };
    let (mut tried, mut trials, mut found) = (0, 0, None);
    for (changes, changed) in changes(priced, dossier.has(Fault::Overpowering), house.max_fatigue) {
        tried += 1;
        // A weaker spell may cost less. The games then raise its cost, if that was too little.
        let likely = value::price(value::modelled_pawns(&changed, house.limits), house);
        let changed = if changes.is_empty() {
            changed
        } else {
            at_cost(&changed, likely.min(changed.fatigue))
        };
        let stands = |changed| {
            dossier
                .threat
                .as_ref()
                .is_none_or(|threat| !threat.breaks(changed, company, &run.stage(5)))
        };
        if !(may_fit_the_cap(&changed)
            && passes_on_paper(&at_cost(&changed, likely))
            && stands(&changed))
        {
            continue;
        }
        let mut trial = Dossier::default();
        let mut mended = examine(&changed, company, run, &mut trial);
        if trial
            .findings
            .iter()
            .all(|finding| finding.kind == Fault::Underpriced)
        {
            if !changes.is_empty()
                && let Some(measure) = trial.measure
            {
                mended = at_cost(
                    &mended,
                    mended
                        .fatigue
                        .min(house.max_fatigue.unwrap_or(u16::MAX))
                        .max(value::price(measure.value, house)),
                );
            }
            found = passes_on_paper(&mended).then(|| mend(spell, &mended, changes));
        }
        trials += 1;
        if found.is_some() || trials == FULL_TRIALS {
            break;
        }
    }
    if tried > 0 {
        dossier.searched.push(format!(
            "Changes that might mend it: {tried}, of which {trials} got every trial."
        ));
    }
    found
}

fn mend(spell: &Spell, mended: &Spell, mut changes: Vec<String>) -> Mend {
    if mended.fatigue != spell.fatigue {
        changes.push(format!("make it cost {} Fatigue", mended.fatigue));
    }
    let words = names::series(changes, "and");
    let (first, rest) = words.split_at(words.len().min(1));
    Mend {
        change: format!("{}{rest}.", first.to_uppercase()),
        text: mended.to_text(),
    }
}

/// Weaker forms of a spell, the least changed first, each with what was changed in words.
fn changes(
    spell: &Arc<Spell>,
    may_be_cheap: bool,
    cap: Option<u16>,
) -> Vec<(Vec<String>, Arc<Spell>)> {
    let mut all = Vec::new();
    if may_be_cheap {
        let costs = [4, 2].map(|share| spell.fatigue + spell.fatigue.div_ceil(share));
        all.extend(
            costs
                .into_iter()
                .filter(|&cost| cost <= cap.unwrap_or(999))
                .map(|cost| (Vec::new(), at_cost(spell, cost))),
        );
    }
    let counts = [(1, 1), (1, 2), (2, 1), (3, 2), (6, 4)]
        .map(|(times, more)| longer_counts(spell, times, more));
    let ranges = RANGES.map(|most| shorter_ranges(spell, most));
    let mut edits: Vec<Vec<Edit>> = counts.iter().chain(&ranges[..2]).cloned().collect();
    if spell.placement != Placement::USUAL {
        edits.push(vec![(
            lower::placement_text(spell.placement),
            String::new(),
        )]);
    }
    edits.extend([
        ranges[2].clone(),
        ranges[3].clone(),
        [&counts[3][..], &ranges[2]].concat(),
        [&counts[4][..], &ranges[3]].concat(),
    ]);
    let mut seen = vec![Vec::new()];
    for edits in edits {
        if !seen.contains(&edits) {
            all.extend(
                rewritten(spell, &edits).map(|changed| (edits.iter().map(told).collect(), changed)),
            );
            seen.push(edits);
        }
    }
    all
}

/// A clause, and what takes its place.
type Edit = (String, String);

fn told((old, new): &Edit) -> String {
    match new.is_empty() {
        true => format!("leave out `{old}`"),
        false => format!("write `{new}` in place of `{old}`"),
    }
}

fn longer_counts(spell: &Spell, times: u8, more: u8) -> Vec<Edit> {
    let longer = |count: u8| {
        count
            .saturating_mul(times)
            .saturating_add(more)
            .min(MOST_COUNT)
    };
    let edit = |&old: &Condition| {
        let new = match old {
            // To stand there for a while is the next thing to reaching it.
            Condition::Reaches(region) => Condition::Holds(region, longer(1)),
            Condition::Holds(region, turns) => Condition::Holds(region, longer(turns)),
            Condition::Captures(count) => Condition::Captures(longer(count)),
            Condition::Checks(count) => Condition::Checks(longer(count)),
            Condition::Captured | Condition::AllCaptured => old,
        };
        (new != old).then(|| (lower::condition_text(old), lower::condition_text(new)))
    };
    spell.conditions.iter().filter_map(edit).collect()
}

fn shorter_ranges(spell: &Spell, most: u8) -> Vec<Edit> {
    use MotionKind::*;
    let edits = spell.lines.iter().filter_map(|line| {
        let mut motion = line.motion.clone();
        let has_range = match motion.kind {
            Rider | Flier | Teleporter | Cannon | Grasshopper => true,
            Leaper | LameLeaper | Locust | SlidingLocust | MovesLike(_) => false,
        };
        let later = motion
            .legs
            .iter_mut()
            .filter(|leg| leg.kind == Rider)
            .map(|leg| &mut leg.range);
        for range in later.chain(has_range.then_some(&mut motion.range)) {
            let (least, longest) = range.unwrap_or((1, 7));
            if (least..longest).contains(&most) {
                *range = Some((least, most));
            }
        }
        (motion != line.motion).then(|| (line.text.clone(), Clause::Movement(motion).to_string()))
    });
    edits.collect()
}

/// The spell with some clauses changed, if the checker takes it.
fn rewritten(spell: &Spell, edits: &[Edit]) -> Option<Arc<Spell>> {
    let text = spell.to_text();
    let lines = text.lines().map(|line| {
        edits
            .iter()
            .find(|edit| edit.0 == line.trim())
            .map_or(line, |edit| &edit.1)
    });
    load::spells_from_text("mend.spell", &lines.collect::<Vec<_>>().join("\n"))
        .value?
        .spells
        .pop()
}
