//! The value of one spell among others whose values are known.

use std::sync::Arc;

use praxis_core::{Spell, SpellSet, value};

use super::armies::Roster;
use super::fit::{Guess, fit};
use super::measure::{ATTEMPTS, DOUBT, MISFIT, Measure, Pair};
use crate::selfplay::Run;

/// The pairs of games that have been played after each round.
const ROUNDS: [u64; 7] = [32, 64, 112, 176, 256, 384, 512];
/// How many pawns the others' values may be off by.
const KNOWN_DOUBT: f64 = 0.5;

/// Plays rounds until the value is good enough for the question that is asked of it.
pub(crate) fn value(
    spell: &Arc<Spell>,
    company: &SpellSet,
    run: &Run,
    settles: impl Fn(&Measure) -> bool,
) -> Measure {
    let mut set = company.clone();
    set.spells.insert(0, spell.clone());
    let guess = |spell: &Arc<Spell>| Guess {
        value: value::pawns(spell, set.house.limits),
        doubt: KNOWN_DOUBT,
    };
    let mut guesses: Vec<Guess> = set.spells.iter().map(guess).collect();
    guesses[0].doubt = DOUBT[1];
    let (roster, mut matches, mut next) = (Roster::new(&set), Vec::new(), 0);
    let mut fitted = fit(&matches, &guesses, &roster.known);
    let measure = |(value, margin): (f64, f64), pairs: usize| Measure {
        value,
        margin: margin * MISFIT,
        games: 2 * pairs as u64,
    };
    for end in ROUNDS {
        let values: Vec<f64> = fitted.iter().map(|spell| spell.0).collect();
        let pairs = run.each(next..end, |searcher, dice, _| {
            (0..ATTEMPTS).find_map(|_| {
                Pair::play(
                    &roster,
                    &roster.match_for_first(&values, dice),
                    run,
                    searcher,
                    dice,
                )
            })
        });
        matches.extend(pairs.into_iter().map(Pair::into_match));
        (next, fitted) = (end, fit(&matches, &guesses, &roster.known));
        if run.stopped() || matches.is_empty() || settles(&measure(fitted[0], matches.len())) {
            break;
        }
    }
    measure(fitted[0], matches.len())
}
