//! Who wins one duel, and how.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use praxis_core::{Duel, Spell, SpellSet, names};
use praxis_runtime::{Condition, Reason, Side};
use rand::Rng;

use super::forced;
use super::report::{DuelRecord, Finding, Report, Score, Trouble};
use super::unplayed::unplayed;
use crate::lineup::Lineup;
use crate::selfplay::{Game, Run, Until, play};

/// A duel is one-sided when a wizard's score is surely above this.
const FAIR_SCORE: f64 = 0.65;
/// How many times armies are drawn for a game before it is given up.
const ATTEMPTS: usize = 20;

/// Plays a duel as its file gives it. Its spells get the quick model's values.
/// A wizard with a reserve or formulas, but no spell cast, has an army drawn for each game.
pub fn of_duel<'a>(duel: &Duel, run: impl Into<Run<'a>>) -> Report {
    let run = &run.into();
    let trial = &run.trial;
    let given = Lineup::of(duel);
    let is_bare = |side: &Side| given.army(*side).cast().next().is_none();
    let has_means = |side: &Side| {
        let army = given.army(*side);
        army.reserve.is_some() || army.formulas.is_some()
    };
    let (open, bare): (Vec<Side>, Vec<Side>) =
        Side::ALL.into_iter().filter(is_bare).partition(has_means);

    let played = run.each(0..trial.games, |searcher, dice, _| {
        if open.is_empty() {
            let (game, _) = play(searcher, &duel.engine, run, dice, Until::ItEnds);
            return Some((game, Vec::new()));
        }
        let lineup = (0..ATTEMPTS).find_map(|_| draw(&given, &open, &duel.set, dice))?;
        let (game, _) = play(searcher, &lineup.engine().ok()?, run, dice, Until::ItEnds);
        Some((
            game,
            cast(&lineup).iter().map(|it| it.name.clone()).collect(),
        ))
    });
    let (played, drawn): (Vec<Game>, Vec<Vec<String>>) = played.into_iter().unzip();
    let names: BTreeSet<&String> = drawn.iter().flatten().collect();
    let mut spells = cast(&given);
    spells.extend(
        names
            .into_iter()
            .filter_map(|name| duel.set.find(name).cloned()),
    );
    spells.sort_by(|one, other| one.name.cmp(&other.name));
    spells.dedup_by(|one, other| one.is(other));

    let mut report = unplayed(&duel.set, &spells, trial);
    report.games = played.len() as u64;
    report.interrupted = report.games < trial.games && run.stopped();
    if open.is_empty() {
        report.findings = forced::in_duel(duel);
    } else {
        let who = names::series(&open, "and");
        report.notes.push(match trial.games {
            0 => format!(
                "The duel gives no summons for {who}, so nothing was tried. With `--games`, armies are drawn."
            ),
            _ if played.is_empty() && !report.interrupted => {
                format!("No army could be drawn for {who} that lets play start.")
            }
            _ if drawn.iter().all(|all| all.len() == cast(&given).len()) => format!(
                "The reserves, formulas and terms let {who} cast no spell, and so field only pawns."
            ),
            _ => format!(
                "The duel gives no summons for {who}, so a strong army was drawn for each game, within \
                 the reserve, formulas and terms. Forced wins were not looked for."
            ),
        });
    }
    if bare.len() == Side::ALL.len() {
        let note = "Neither wizard has a summons, so this is a duel of bare pawns. \
            Give each `summons`, or a `reserve` to have armies drawn.";
        report.notes.push(note.to_owned());
    }
    report.duel = record(&played);
    if let Some(record) = &report.duel {
        if record.white.interval.margin() > 0.1 {
            let note =
                "The games are too few to tell the score to within 10 points. Try 200 or more.";
            report.notes.push(note.to_owned());
        }
        report.findings.extend(one_sided(duel, record, &played));
    }
    report
}

fn cast(lineup: &Lineup) -> Vec<Arc<Spell>> {
    let armies = Side::ALL.into_iter().map(|side| lineup.army(side));
    armies.flat_map(|army| army.cast().cloned()).collect()
}

/// The duel, with a strong army for each of the open sides.
fn draw(given: &Lineup, open: &[Side], set: &SpellSet, dice: &mut impl Rng) -> Option<Lineup> {
    let [white, black] = Side::ALL.map(|side| match open.contains(&side) {
        true => given.strong_army(side, &set.spells, dice),
        false => Vec::new(),
    });
    given.field([&white, &black], dice)
}

fn record(played: &[Game]) -> Option<DuelRecord> {
    let lengths = || played.iter().map(Game::moves);
    let won_by = |side| played.iter().filter(|game| game.winner() == side).count() as u64;
    Some(DuelRecord {
        shortest_moves: lengths().min()?,
        longest_moves: lengths().max()?,
        mean_moves: lengths().sum::<usize>() as f64 / played.len() as f64,
        white: Score::of(played.iter().map(|game| game.points(Side::White))),
        white_wins: won_by(Some(Side::White)),
        black_wins: won_by(Some(Side::Black)),
        draws: won_by(None),
        endings: endings(played.iter()),
    })
}

fn endings<'a>(games: impl Iterator<Item = &'a Game>) -> BTreeMap<String, u64> {
    let mut endings = BTreeMap::new();
    for game in games {
        *endings.entry(game.ending.clone()).or_insert(0) += 1;
    }
    endings
}

fn one_sided(duel: &Duel, record: &DuelRecord, played: &[Game]) -> Option<Finding> {
    let side = match record.white.interval {
        interval if interval.0 > FAIR_SCORE => Side::White,
        interval if interval.1 < 1.0 - FAIR_SCORE => Side::Black,
        _ => return None,
    };
    let won = || {
        played
            .iter()
            .filter(move |game| game.winner() == Some(side))
    };
    let (wins, moves) = (won().count(), won().map(Game::moves).sum::<usize>());
    let mut message = format!(
        "The duel is one-sided: {side} won {wins} of {} games, in {:.0} moves on average.",
        played.len(),
        moves as f64 / wins as f64
    );
    // The spell to blame is the only one whose condition can give the ending of most of the wins.
    let usual = endings(won())
        .into_iter()
        .find(|&(_, games)| 2 * games > wins as u64);
    let spell = usual.and_then(|(ending, _)| {
        let gives = |owner: Side, spell: &Spell| {
            spell.conditions.iter().any(|condition| {
                let (reason, is_victory) = ending_of(*condition);
                reason.name() == ending && is_victory == (owner == side)
            })
        };
        let mut suspects = Side::ALL.into_iter().flat_map(|owner| {
            let bound = duel.duelist(owner).bound.iter().flatten();
            bound.filter(move |spell| gives(owner, spell))
        });
        suspects.next().filter(|_| suspects.next().is_none())
    });
    if let Some(spell) = spell {
        message += &format!(" Most ended by the condition of {}.", spell.name);
    }
    Some(Finding {
        kind: Trouble::OneSided,
        spell: spell.map(|spell| spell.name.clone()),
        message,
        line: Vec::new(),
        setup: None,
    })
}

/// How a condition ends a duel, and whether its owner then wins.
fn ending_of(condition: Condition) -> (Reason, bool) {
    match condition {
        Condition::Reaches(_) => (Reason::Reaches, true),
        Condition::Holds(..) => (Reason::Holds, true),
        Condition::Captures(_) => (Reason::Captures, true),
        Condition::Checks(_) => (Reason::Checks, true),
        Condition::Captured => (Reason::Captured, false),
        Condition::AllCaptured => (Reason::AllCaptured, false),
    }
}
