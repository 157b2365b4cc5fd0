//! Many jobs at once, each from a seed of its own.

use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering};

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::relay::Relay;
use crate::search::Searcher;

/// How much to play.
#[derive(Clone, Copy)]
pub struct Trial<'a> {
    /// With none, only the quick model speaks.
    pub games: u64,
    pub seed: u64,
    /// How many positions the players look at for each move.
    pub nodes: u64,
    /// Once set, no further game starts, and the report covers those that were played.
    pub stop: &'a AtomicBool,
    /// Called after each game.
    pub progress: &'a (dyn Fn() + Sync),
}

impl Trial<'_> {
    /// What every command plays with, unless it is told otherwise.
    pub const USUAL_NODES: u64 = 300;
}

/// A trial, and who carries it out.
#[derive(Clone, Copy)]
pub struct Run<'a> {
    pub(crate) trial: Trial<'a>,
    relay: Option<&'a Relay<'a>>,
}

impl<'a> From<&Trial<'a>> for Run<'a> {
    fn from(&trial: &Trial<'a>) -> Run<'a> {
        Run { trial, relay: None }
    }
}

impl<'a> Run<'a> {
    /// One step of a trial that several workers share.
    pub fn relayed(trial: Trial<'a>, relay: &'a Relay<'a>) -> Run<'a> {
        let relay = Some(relay);
        Run { trial, relay }
    }

    pub(crate) fn stopped(&self) -> bool {
        self.trial.stop.load(Ordering::Relaxed) || self.relay.is_some_and(Relay::has_halted)
    }

    /// The same run with other dice, for one part of a longer job.
    pub(crate) fn stage(mut self, number: u64) -> Run<'a> {
        self.trial.seed = self.dice(!number).random();
        self
    }

    pub(crate) fn with_nodes(mut self, nodes: u64) -> Run<'a> {
        self.trial.nodes = nodes;
        self
    }

    /// The same run, for games that are too short to count as progress.
    pub(crate) fn uncounted(mut self) -> Run<'a> {
        self.trial.progress = &|| {};
        self
    }

    /// Dice that depend only on the seed and the number of the job.
    pub(crate) fn dice(&self, job: u64) -> ChaCha8Rng {
        let mut dice = ChaCha8Rng::seed_from_u64(self.trial.seed);
        dice.set_stream(job);
        dice
    }

    /// Runs numbered jobs until told to stop, and returns their results in order.
    pub(crate) fn each<T: Send + Serialize + DeserializeOwned>(
        &self,
        jobs: Range<u64>,
        job: impl Fn(&mut Searcher, &mut ChaCha8Rng, u64) -> Option<T> + Sync,
    ) -> Vec<T> {
        let results = match self.relay {
            Some(relay) => relay.batch(jobs, |own| self.in_parallel(own.into_iter(), &job)),
            None => self.in_parallel(jobs, &job),
        };
        results.into_iter().flatten().collect()
    }

    fn in_parallel<T: Send>(
        &self,
        jobs: impl Iterator<Item = u64> + Send,
        job: &(impl Fn(&mut Searcher, &mut ChaCha8Rng, u64) -> T + Sync),
    ) -> Vec<T> {
        let table_bits = (self.trial.nodes.max(1).ilog2() as u8 + 3).clamp(10, 20);
        // Jobs are handed out in order, so threads finish together however long each job takes.
        let started = jobs.take_while(|_| !self.stopped()).par_bridge();
        let results = started.map_init(
            || Searcher::new(table_bits),
            |searcher, number| (number, job(searcher, &mut self.dice(number), number)),
        );
        let mut results: Vec<(u64, T)> = results.collect();
        results.sort_by_key(|result| result.0);
        results.into_iter().map(|result| result.1).collect()
    }
}
