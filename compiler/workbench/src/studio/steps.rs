//! Long work, in short steps. The page keeps the results so far, so it can stop at any time, or share the
//! work among several engines, and nothing is left running here.

use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};

use praxis_core::SpellSet;
use praxis_playtest::selfplay::{Relay, Run, Share, Trial};
use serde::{Deserialize, Serialize};

use super::folder::Drafts;
use super::refusal::{Refusal, RefusalKind};
use super::saving::revision;

/// The most jobs that one step does.
const MOST_JOBS: usize = 512;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Step<T> {
    pub drafts: Drafts,
    pub ask: T,
    pub seed: u32,
    /// What the first step answered, or nothing in the first.
    pub stamp: String,
    /// The results of every earlier job, in order.
    pub ledger: Vec<String>,
    /// Which of how many engines this is, and how many jobs they are to do together. With none, the work ends.
    pub share: [usize; 3],
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Stepped<T> {
    /// Tells the set that the work is on from any other.
    pub stamp: String,
    /// New results, each with its place in the ledger.
    pub fresh: Vec<(usize, String)>,
    /// How many games this step played, and about how many the whole takes.
    pub games: u32,
    pub expected: u32,
    /// The answer, once there is no more to do.
    pub done: Option<T>,
}

impl<T> Step<T> {
    /// Runs `work` as far as this step gets. Its answer is finished only if this step is the last.
    pub(super) fn take<Raw, Done>(
        &self,
        set: &SpellSet,
        games: u64,
        work: impl FnOnce(Run) -> Raw,
        finish: impl FnOnce(Raw) -> Done,
    ) -> Result<Stepped<Done>, Refusal> {
        let spells = set
            .spells
            .iter()
            .map(|spell| format!("{}{:?}", spell.to_text(), spell.measured));
        let stamp = revision(
            format!(
                "{}{:?}{:?}",
                String::from_iter(spells),
                set.house,
                set.lints
            )
            .as_bytes(),
        );
        if !self.stamp.is_empty() && self.stamp != stamp {
            return Err(Refusal::new(
                RefusalKind::Stale,
                "The set has changed on disk since this began. Start it again.",
            ));
        }
        let [worker, workers, jobs] = self.share;
        let relay = Relay::new(
            &self.ledger,
            Share {
                worker,
                workers,
                jobs: jobs.min(MOST_JOBS),
            },
        );
        let played = AtomicU32::new(0);
        let progress = || _ = played.fetch_add(1, Ordering::Relaxed);
        let trial = Trial {
            games,
            seed: self.seed.into(),
            nodes: Trial::USUAL_NODES,
            stop: &AtomicBool::new(false),
            progress: &progress,
        };
        let raw = work(Run::relayed(trial, &relay));
        Ok(Stepped {
            stamp,
            fresh: relay.fresh(),
            games: played.load(Ordering::Relaxed),
            expected: games as u32,
            done: (jobs == 0 || !relay.has_halted()).then(|| finish(raw)),
        })
    }
}
