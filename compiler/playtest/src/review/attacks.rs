//! Playing a spell as someone would who only wants to win: the best copies, partners and squares.

use std::sync::Arc;

use praxis_core::{Spell, is_loss};
use praxis_runtime::{Reason, Side};
use rand::RngExt;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use super::company::Company;
use super::report::{Fault, Finding};
use super::{Dossier, forced};
use crate::selfplay::{Entrant, Plan, Run, Tryouts, Until};

/// An attack that worked.
pub(super) enum Threat {
    BarePawns,
    /// A plan to which one last copy adds a forced win.
    Ambush(Plan),
    Alone(Plan),
    WithPartners(Plan),
}

/// How many plans start a knockout, and its rounds.
const LONE_PLANS: u64 = 24;
const LONE_ROUNDS: [(u64, usize); 3] = [(3, 8), (4, 3), (8, 1)];
const PLANS: u64 = 48;
const ROUNDS: [(u64, usize); 4] = [(2, 20), (4, 8), (8, 3), (16, 1)];
/// A lone creature's victory that takes more moves than this is no way to beat an army.
const LONE_MOVES: usize = 60;
/// The winner plays so many fresh games, in which both sides look at so many positions.
const FINAL_GAMES: u64 = 48;
const FINAL_NODES: u64 = 1500;
/// What it must score there to be an abuse: outnumbered, and at equal Fatigue.
const UNSTOPPABLE: f64 = 0.5;
const OVERPOWERING: f64 = 0.85;
/// Partners that score this much without the spell are strong in their own right.
const STRONG_ALONE: f64 = 0.6;
const WHITE: &[Side] = &[Side::White];

/// Copies of the first spell of the pool, and with partners as many as the reserve pays for.
/// Plans of different numbers try different partners first.
pub(super) fn draw_up(
    tryouts: &Tryouts,
    number: u64,
    has_partners: bool,
    dice: &mut ChaCha8Rng,
) -> Plan {
    let most = tryouts
        .extend(&Plan::default(), [0; 8], u32::MAX, dice)
        .0
        .len()
        .max(1);
    let copies = if dice.random_bool(0.5) {
        most
    } else {
        dice.random_range(1..=most)
    };
    let plan = tryouts.extend(&Plan::default(), vec![0; copies], u32::MAX, dice);
    let mut partners: Vec<usize> = (1..tryouts.pool.len()).collect();
    let Some(&first) = partners
        .get(number as usize % partners.len().max(1))
        .filter(|_| has_partners)
    else {
        return plan;
    };
    partners.shuffle(dice);
    let reserve = tryouts
        .reserve
        .max(tryouts.cost(&plan) + u32::from(tryouts.pool[first].fatigue));
    let twice = [first]
        .into_iter()
        .chain(partners)
        .flat_map(|partner| [partner; 2]);
    tryouts.extend(&plan, twice, reserve, dice)
}

fn best(tryouts: &Tryouts, has_partners: bool, run: &Run) -> Option<Entrant> {
    let (plans, rounds, until) = match has_partners {
        true => (PLANS, &ROUNDS[..], Until::ItIsClear),
        false => (LONE_PLANS, &LONE_ROUNDS[..], Until::Move(LONE_MOVES)),
    };
    let plans = run.each(0..plans, |_, dice, number| {
        Some(draw_up(tryouts, number, has_partners, dice)).filter(|plan| plan.spells().contains(&0))
    });
    tryouts
        .knockout(plans, rounds, WHITE, until, &run.stage(1))
        .pop()
}

fn last_round(tryouts: &Tryouts, plan: &Plan, run: &Run) -> Entrant {
    tryouts.confirm(
        plan,
        FINAL_GAMES,
        WHITE,
        Until::ItEnds,
        &run.stage(2).with_nodes(FINAL_NODES),
    )
}

/// How many of its games a victory clause won.
fn own_victories(entrant: &Entrant) -> usize {
    let endings = [
        Reason::Reaches,
        Reason::Holds,
        Reason::Captures,
        Reason::Checks,
    ]
    .map(Reason::name);
    entrant
        .bouts
        .iter()
        .filter(|bout| bout.points == 1.0 && endings.contains(&bout.game.ending.as_str()))
        .count()
}

fn is_unstoppable(entrant: &Entrant) -> bool {
    own_victories(entrant) as f64 > UNSTOPPABLE * entrant.bouts.len() as f64
}

fn convict(dossier: &mut Dossier, kind: Fault, message: String, entrant: &Entrant, threat: Threat) {
    let wins = entrant
        .bouts
        .iter()
        .filter_map(|bout| bout.exhibit.as_ref());
    let exhibit = wins.min_by_key(|exhibit| exhibit.line.len()).cloned();
    dossier.findings.push(Finding {
        kind,
        message,
        exhibit,
    });
    dossier.threat = Some(threat);
}

/// Whether its own victory beats a whole army with no help.
pub(super) fn alone(spell: &Arc<Spell>, company: &Company, run: &Run, dossier: &mut Dossier) {
    if spell.conditions.iter().all(is_loss) {
        return;
    }
    let tryouts = company.tryouts(spell);
    dossier.searched.push(format!("Its victory, with no partners, in {LONE_PLANS} setups against armies of at least {} Fatigue.", tryouts.reserve));
    let Some(best) =
        best(&tryouts, false, run).filter(|best| own_victories(best) > best.bouts.len() / 3)
    else {
        return;
    };
    let last = last_round(&tryouts, &best.plan, run);
    if is_unstoppable(&last) {
        let message = format!(
            "A real army cannot stop its victory: with no partners, it won {} of {} games by it against {} Fatigue of defenders.",
            own_victories(&last),
            last.bouts.len(),
            tryouts.rival_reserve(&last.plan)
        );
        convict(
            dossier,
            Fault::Unstoppable,
            message,
            &last,
            Threat::Alone(best.plan),
        );
    }
}

/// Whether some army around it crushes others of the same cost.
pub(super) fn with_partners(
    spell: &Arc<Spell>,
    company: &Company,
    run: &Run,
    dossier: &mut Dossier,
) {
    let tryouts = company.tryouts(spell);
    dossier.searched.push(format!("{PLANS} armies of its copies and partners, knocked out in play against armies of the same cost."));
    let Some(best) = best(&tryouts, true, run).filter(|best| best.points() >= OVERPOWERING) else {
        return;
    };
    if let Some(last) = overpowers(&tryouts, &best.plan, run) {
        let message = format!(
            "At {} Fatigue, the best army around it scores {:.0}% in {} games against armies that cost as much or more.",
            spell.fatigue,
            100.0 * last.points(),
            last.bouts.len()
        );
        convict(
            dossier,
            Fault::Overpowering,
            message,
            &last,
            Threat::WithPartners(best.plan),
        );
    }
}

fn overpowers(tryouts: &Tryouts, plan: &Plan, run: &Run) -> Option<Entrant> {
    let scores = |plan, stage| {
        tryouts
            .confirm(
                plan,
                FINAL_GAMES,
                WHITE,
                Until::ItIsClear,
                &run.stage(stage),
            )
            .points()
    };
    let partners = Plan(plan.0.iter().copied().filter(|cast| cast.0 != 0).collect());
    let is_suspect = scores(plan, 3) >= OVERPOWERING - 0.05 && scores(&partners, 4) < STRONG_ALONE;
    is_suspect
        .then(|| last_round(tryouts, plan, run))
        .filter(|last| last.points() >= OVERPOWERING)
}

impl Threat {
    /// Whether the same attack breaks a changed spell too.
    pub fn breaks(&self, spell: &Arc<Spell>, company: &Company, run: &Run) -> bool {
        let tryouts = company.tryouts(spell);
        let quickly = |plan, until| tryouts.confirm(plan, FINAL_GAMES / 2, WHITE, until, run);
        match self {
            Threat::BarePawns => forced::against_bare_pawns(&tryouts, run).is_some(),
            Threat::Ambush(plan) => forced::is_common(&tryouts, plan, run),
            Threat::Alone(plan) => is_unstoppable(&quickly(plan, Until::Move(LONE_MOVES))),
            Threat::WithPartners(plan) => {
                quickly(plan, Until::ItIsClear).points() >= OVERPOWERING - 0.05
            }
        }
    }
}
