//! One run in short steps, among workers that share no memory, as a browser's do.
//!
//! A run always asks for the same jobs in the same order. So each step starts it again, takes the
//! results that are known from a ledger, does its share of the next few jobs, and halts. Whoever
//! keeps the ledger adds every worker's results to it, until a step gets through without halting.

use std::ops::Range;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError};

use serde::Serialize;
use serde::de::DeserializeOwned;

/// One worker's part in a step.
#[derive(Clone, Copy, Debug)]
pub struct Share {
    /// Counted from 0.
    pub worker: usize,
    pub workers: usize,
    /// How many jobs the step is to do in all. With none, the run ends as one that was stopped.
    pub jobs: usize,
}

pub struct Relay<'a> {
    ledger: &'a [String],
    share: Share,
    /// How many jobs the run has asked for.
    asked: AtomicUsize,
    halted: AtomicBool,
    fresh: Mutex<Vec<(usize, String)>>,
}

impl Relay<'_> {
    pub fn new(ledger: &[String], share: Share) -> Relay<'_> {
        Relay {
            ledger,
            share,
            asked: AtomicUsize::new(0),
            halted: AtomicBool::new(false),
            fresh: Mutex::default(),
        }
    }

    /// Whether the run needed results that the ledger lacks, so that its answer is not the last.
    pub fn has_halted(&self) -> bool {
        self.halted.load(Ordering::Relaxed)
    }

    /// This step's results, each with its place in the ledger.
    pub fn fresh(&self) -> Vec<(usize, String)> {
        std::mem::take(&mut self.fresh.lock().unwrap_or_else(PoisonError::into_inner))
    }

    /// The known results of some jobs. `work` is given those that fall to this worker.
    pub(super) fn batch<T: Serialize + DeserializeOwned>(
        &self,
        jobs: Range<u64>,
        work: impl FnOnce(Vec<u64>) -> Vec<Option<T>>,
    ) -> Vec<Option<T>> {
        if self.has_halted() {
            return Vec::new();
        }
        let count = jobs.end.saturating_sub(jobs.start) as usize;
        let first = self.asked.fetch_add(count, Ordering::Relaxed);
        let known = &self.ledger[first..self.ledger.len().min(first + count)];
        if known.len() < count {
            let Share {
                worker,
                workers,
                jobs: most,
            } = self.share;
            let next = known.len()..count.min(known.len() + most);
            let own = next.skip(worker).step_by(workers.max(1));
            let results = work(own.clone().map(|at| jobs.start + at as u64).collect());
            let written = results
                .iter()
                .map(|it| serde_json::to_string(it).unwrap_or_default());
            let mut fresh = self.fresh.lock().unwrap_or_else(PoisonError::into_inner);
            fresh.extend(own.map(|at| first + at).zip(written));
            self.halted.store(true, Ordering::Relaxed);
        }
        let read = |text: &String| serde_json::from_str(text).ok().flatten();
        known.iter().map(read).collect()
    }
}
