//! Legal setups in which one side can force a win in the first few moves.

use std::collections::BTreeMap;
use std::sync::Arc;

use praxis_core::{Duel, Spell, SpellSet, Tradition, is_loss};
use praxis_runtime::{
    Binding, Bitboard, Condition, Engine, Figure, Move, Position, Reason, Role, Side,
};
use serde::{Deserialize, Serialize};

use super::MOST_SPELLS;
use super::armies::usual_reserve;
use super::report::{Finding, Trouble};
use crate::lineup::Lineup;
use crate::search::forced_win;
use crate::selfplay::{Run, Trial};

/// How many of the winner's moves a proof looks ahead between two armies.
const TURNS: u8 = 3;
/// The same for one creature with a victory of its own, against bare pawns.
const LONE_TURNS: u8 = 4;
/// One setup of two armies is searched for every so many games, within these bounds.
const GAMES_TO_A_SETUP: u64 = 10;
const SETUPS: (u64, u64) = (20, 500);
/// Setups draw their dice from jobs that no game reaches.
const FIRST_JOB: u64 = 1 << 62;

/// A setup that one side wins by force.
#[derive(Serialize, Deserialize)]
struct Win {
    setup: String,
    side: String,
    line: Vec<String>,
    length: String,
    /// The spell that it is down to, and whether that is the loser's.
    spell: Option<String>,
    against: bool,
}

pub(super) fn in_set(set: &SpellSet, run: &Run, notes: &mut Vec<String>) -> Vec<Finding> {
    let trial = &run.trial;
    let bare = Lineup::new(&set.house, Tradition::Traditional);
    let mut suspects: Vec<&Arc<Spell>> = set.spells.iter().collect();
    suspects.sort_by_key(|spell| !has_early_victory(spell));
    if suspects.len() > MOST_SPELLS {
        suspects.truncate(MOST_SPELLS);
        notes.push(format!(
            "Only {MOST_SPELLS} spells were searched for forced wins, and none for being always or never taken. \
             Split the set to cover all."
        ));
    }
    let lone = run.each(0..suspects.len() as u64, |_, _, index| {
        alone(&bare, suspects[index as usize], trial)
    });
    let mut findings: Vec<Finding> = lone
        .iter()
        .map(|win| win.finding("alone against bare pawns"))
        .collect();
    if trial.games == 0 {
        return findings;
    }

    let mut lineup = bare;
    for side in Side::ALL {
        lineup.set_reserve(side, Some(usual_reserve(set)));
    }
    let setups = (trial.games / GAMES_TO_A_SETUP).clamp(SETUPS.0, SETUPS.1);
    let searched = run.each(FIRST_JOB..FIRST_JOB + setups, |_, dice, _| {
        let [white, black] = Side::ALL.map(|side| lineup.random_army(side, &set.spells, dice));
        Some(Vec::from_iter(prove(
            lineup.field([&white, &black], dice)?,
            TURNS,
        )))
    });
    let mut by_spell = BTreeMap::<_, Vec<&Win>>::new();
    for win in searched
        .iter()
        .flatten()
        .filter(|win| lone.iter().all(|known| known.spell != win.spell))
    {
        by_spell.entry(&win.spell).or_default().push(win);
    }
    for wins in by_spell.values() {
        let how_often = format!(
            "in {} of {} random legal setups",
            wins.len(),
            searched.len()
        );
        findings.extend(
            wins.iter()
                .min_by_key(|win| win.line.len())
                .map(|win| win.finding(&how_often)),
        );
    }
    findings
}

pub(super) fn in_duel(duel: &Duel) -> Vec<Finding> {
    let engine = &duel.engine;
    let turns = if engine.count_moves(&engine.start()) <= 40 {
        LONE_TURNS
    } else {
        TURNS
    };
    let finding = |(side, line): (Side, Vec<Move>)| {
        let spell =
            culprit(engine, &line, side).and_then(|(owner, figure)| duel.spell(owner, figure));
        let message = format!("{side} has a forced win {}.", length(&line, side));
        describe(spell.map(|spell| spell.name.clone()), message, texts(&line))
    };
    either_wins(engine, turns)
        .map(finding)
        .into_iter()
        .collect()
}

/// The side that wins from the start within so many of its turns, and a line that shows it.
pub(crate) fn either_wins(engine: &Engine, turns: u8) -> Option<(Side, Vec<Move>)> {
    let start = engine.start();
    if let Some(line) = forced_win(engine, &start, turns) {
        return Some((Side::White, line));
    }
    let answer = |opening| {
        let line = forced_win(engine, &engine.after(&start, opening), turns.min(TURNS))?;
        Some([vec![opening], line].concat())
    };
    let lines: Option<Vec<Vec<Move>>> =
        engine.legal_moves(&start).into_iter().map(answer).collect();
    Some((Side::Black, lines?.into_iter().max_by_key(Vec::len)?))
}

fn has_early_victory(spell: &Spell) -> bool {
    spell.conditions.iter().any(|&condition| match condition {
        Condition::Reaches(_) => true,
        Condition::Holds(_, count) | Condition::Captures(count) | Condition::Checks(count) => {
            count <= LONE_TURNS
        }
        Condition::Captured | Condition::AllCaptured => false,
    })
}

/// The quickest win for one creature on any of its entry squares.
fn alone(bare: &Lineup, spell: &Arc<Spell>, trial: &Trial) -> Option<Win> {
    let entries: Bitboard = bare.entries(Side::White, spell);
    let placed = |entry| {
        let mut lineup = bare.clone();
        lineup.place(Side::White, spell, entry).ok().map(|_| lineup)
    };
    let most = match trial.games {
        _ if has_early_victory(spell) => LONE_TURNS,
        0 => TURNS - 1,
        _ => TURNS,
    };
    (1..=most).find_map(|turns| {
        entries
            .into_iter()
            .find_map(|entry| prove(placed(entry)?, turns))
    })
}

fn prove(lineup: Lineup, turns: u8) -> Option<Win> {
    let engine = lineup.engine().ok()?;
    let (side, line) = either_wins(&engine, turns)?;
    let culprit = culprit(&engine, &line, side);
    let spell = culprit
        .and_then(|(owner, figure)| lineup.army(owner).bound(figure))
        .map(|spell| spell.name.clone());
    let against = culprit.is_some_and(|(owner, _)| owner != side);
    Some(Win {
        setup: lineup.yaml(),
        side: side.to_string(),
        line: texts(&line),
        length: length(&line, side),
        spell,
        against,
    })
}

/// The creature that a win is down to: the loser's that had to survive, or else the last of the
/// winner's to move, with one that has a condition first if the duel ends by one.
fn culprit(engine: &Engine, line: &[Move], winner: Side) -> Option<(Side, Figure)> {
    let (&last, earlier) = line.split_last()?;
    let before = earlier
        .iter()
        .fold(engine.start(), |pos, &mv| engine.after(&pos, mv));
    let reason = engine
        .after(&before, last)
        .decided()
        .map(|outcome| outcome.reason);
    if matches!(reason, Some(Reason::Captured | Reason::AllCaptured)) {
        // It may have fallen to an explosion, or by its own capture.
        let (loser, after) = (!winner, engine.after(&before, last));
        let fell = |&figure: &Figure| {
            let copies = |pos: &Position| pos.pieces(loser, Role::Creature(figure)).len();
            let mut conditions = engine
                .binding(loser, figure)
                .into_iter()
                .flat_map(Binding::conditions);
            copies(&after) < copies(&before) && conditions.any(is_loss)
        };
        return Some((loser, Figure::ALL.into_iter().find(fell)?));
    }
    let own = line.iter().skip(winner as usize).step_by(2).rev();
    let moved = own.filter_map(|mv| {
        let figure = mv.role().figure()?;
        Some((
            figure,
            engine.binding(winner, figure)?.conditions().is_empty(),
        ))
    });
    let (figure, _) = moved.min_by_key(|&(_, plain)| plain && reason.is_some())?;
    Some((winner, figure))
}

fn length(line: &[Move], winner: Side) -> String {
    match (line.len() - winner as usize).div_ceil(2) {
        1 => "on the first move".to_owned(),
        moves => format!("in {moves} moves"),
    }
}

fn texts(line: &[Move]) -> Vec<String> {
    line.iter().map(Move::to_string).collect()
}

fn describe(spell: Option<String>, message: String, line: Vec<String>) -> Finding {
    Finding {
        kind: Trouble::ForcedWin,
        spell,
        message,
        line,
        setup: None,
    }
}

impl Win {
    fn finding(&self, circumstances: &str) -> Finding {
        let word = if self.against { "against" } else { "with" };
        let with = self
            .spell
            .as_ref()
            .map(|name| format!(" {word} {name}"))
            .unwrap_or_default();
        let message = format!(
            "{} has a forced win{with} {circumstances}, {}.",
            self.side, self.length
        );
        Finding {
            setup: Some(self.setup.clone()),
            ..describe(self.spell.clone(), message, self.line.clone())
        }
    }
}
