//! Wins that no defense escapes. White casts last, and so picks the square that does it.

use std::sync::Arc;

use praxis_core::Spell;
use praxis_runtime::{Side, Square};
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use super::Dossier;
use super::attacks::{Threat, draw_up};
use super::company::Company;
use super::report::{Fault, Finding};
use crate::lineup::Lineup;
use crate::search::forced_win_among;
use crate::selfplay::{Exhibit, Plan, Run, Tryouts};

/// How many moves a proof looks ahead against an army, and against bare pawns, which hardly defend.
const TURNS: u8 = 3;
const BARE_TURNS: u8 = 2;
/// The most positions that one proof looks at, and the most squares that are tried against an army.
const POSITIONS: u64 = 120_000;
const SQUARES: usize = 8;
/// So many plans each meet one army. The first few that win then meet so many more.
const PLANS: u64 = 96;
const SUSPECTS: usize = 3;
const ARMIES: u64 = 32;
/// A plan is an abuse if it wins against so many of those. Fewer is the defender's bad placing.
const TOO_MANY: usize = 16;
/// So few may be down to how the spell has pushed the pawns, and are not worth a note.
const TOO_FEW: usize = 3;

pub(super) fn search(spell: &Arc<Spell>, company: &Company, run: &Run, dossier: &mut Dossier) {
    let tryouts = company.tryouts(spell);
    dossier.searched.push(format!(
        "Forced wins within {BARE_TURNS} moves against bare pawns, from every square."
    ));
    if let Some(exhibit) = against_bare_pawns(&tryouts, run) {
        let message = format!(
            "It wins by force {} against a wizard who has only pawns.",
            length(&exhibit)
        );
        return convict(dossier, Threat::BarePawns, message, exhibit);
    }
    dossier.searched.push(format!("Forced wins within {TURNS} moves, in {PLANS} setups with copies and partners against real armies."));
    let mut wins = run.stage(1).each(0..PLANS, |_, dice, number| {
        let mut plan = draw_up(&tryouts, number, number % 4 != 0, dice);
        // Its last copy is held back, for the best square.
        plan.0.remove(plan.0.iter().rposition(|cast| cast.0 == 0)?);
        Some((ambush(&tryouts, &plan, dice)?.line.len(), plan))
    });
    wins.sort_by_key(|(plies, plan)| (*plies, plan.0.len()));
    wins.dedup();
    let mut most = 0;
    for (_, plan) in wins.into_iter().take(SUSPECTS) {
        let won = repeat(&tryouts, &plan, run);
        most = most.max(won.len());
        if let Some(exhibit) = won
            .iter()
            .min_by_key(|it| it.line.len())
            .filter(|_| won.len() >= TOO_MANY)
        {
            let message = format!(
                "Cast last on the right square, it wins by force against {} of {ARMIES} real armies, at best {}.",
                won.len(),
                length(exhibit)
            );
            return convict(dossier, Threat::Ambush(plan), message, exhibit.clone());
        }
    }
    if most > TOO_FEW {
        dossier.notes.push(format!("It punishes careless placing: at best, it has a forced win against {most} of {ARMIES} armies that were placed by lot."));
    }
}

fn convict(dossier: &mut Dossier, threat: Threat, message: String, exhibit: Exhibit) {
    dossier.findings.push(Finding {
        kind: Fault::ForcedWin,
        message,
        exhibit: Some(exhibit),
    });
    dossier.threat = Some(threat);
}

fn length(exhibit: &Exhibit) -> String {
    match exhibit.line.len().div_ceil(2) {
        1 => "on the first move".to_owned(),
        moves => format!("in {moves} moves"),
    }
}

pub(super) fn against_bare_pawns(tryouts: &Tryouts, run: &Run) -> Option<Exhibit> {
    let entries: Vec<Square> = tryouts
        .bare
        .entries(Side::White, &tryouts.pool[0])
        .into_iter()
        .collect();
    let wins = run.each(0..entries.len() as u64, |_, _, entry| {
        proof(
            &tryouts.bare,
            &tryouts.pool[0],
            entries[entry as usize],
            BARE_TURNS,
        )
    });
    wins.into_iter().min_by_key(|exhibit| exhibit.line.len())
}

/// Whether a plan's forced wins are common enough to be an abuse.
pub(super) fn is_common(tryouts: &Tryouts, plan: &Plan, run: &Run) -> bool {
    repeat(tryouts, plan, run).len() >= TOO_MANY
}

fn repeat(tryouts: &Tryouts, plan: &Plan, run: &Run) -> Vec<Exhibit> {
    run.stage(2)
        .each(0..ARMIES, |_, dice, _| ambush(tryouts, plan, dice))
}

/// A win that one more copy of the spell gives a plan against an army drawn by lot.
fn ambush(tryouts: &Tryouts, plan: &Plan, dice: &mut ChaCha8Rng) -> Option<Exhibit> {
    let (spell, rival) = (&tryouts.pool[0], tryouts.rival(plan, Side::Black, dice));
    let lineup = tryouts.field(plan, Side::White, &rival, dice)?;
    let mut entries: Vec<Square> = lineup.entries(Side::White, spell).into_iter().collect();
    entries.shuffle(dice);
    let exhibit = entries
        .into_iter()
        .take(SQUARES)
        .find_map(|entry| proof(&lineup, spell, entry, TURNS))?;
    // The partners are to blame if they win without it.
    let mut control = tryouts.bare.clone();
    for side in [Side::Black, Side::White] {
        for (other, entry) in lineup
            .army(side)
            .placed
            .iter()
            .filter(|(other, _)| !Arc::ptr_eq(other, spell))
        {
            // One that only had room beside the spell is left out too.
            control.place(side, other, *entry).ok();
        }
    }
    let wins_anyway = control
        .engine()
        .is_ok_and(|engine| forced_win_among(&engine, &engine.start(), TURNS, POSITIONS).is_some());
    (!wins_anyway).then_some(exhibit)
}

fn proof(lineup: &Lineup, spell: &Arc<Spell>, entry: Square, turns: u8) -> Option<Exhibit> {
    let mut lineup = lineup.clone();
    lineup.place(Side::White, spell, entry).ok()?;
    let engine = lineup.engine().ok()?;
    let line = forced_win_among(&engine, &engine.start(), turns, POSITIONS)?;
    Some(Exhibit::new(&lineup, &engine, &line))
}
