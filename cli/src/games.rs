//! What the commands that play many games share: their options, threads, progress bar and Ctrl-C.

use std::sync::atomic::{AtomicBool, Ordering};

use indicatif::{ProgressBar, ProgressStyle};
use praxis_playtest::selfplay::Trial;

use crate::failure::Failure;

static STOP: AtomicBool = AtomicBool::new(false);

#[derive(clap::Args)]
pub struct GameArgs {
    /// The same seed gives the same games, on any number of threads
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// How many games to play at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl GameArgs {
    /// Runs work that plays about so many games. If it plays any, Ctrl-C stops it, and a terminal
    /// shows a bar with `label`, which is a template of the `indicatif` crate.
    pub fn play<T: Send>(
        &self,
        games: u64,
        label: &str,
        work: impl FnOnce(Trial, &ProgressBar) -> T + Send,
    ) -> Result<T, Failure> {
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(self.threads.unwrap_or(0).into())
            .build();
        let pool =
            pool.map_err(|error| Failure::Call(format!("cannot start the threads: {error}")))?;
        let bar = if games == 0 {
            ProgressBar::hidden()
        } else {
            stoppable(games, label)?
        };
        let trial = Trial {
            games,
            seed: self.seed,
            nodes: Trial::USUAL_NODES,
            stop: &STOP,
            progress: &|| bar.inc(1),
        };
        let result = pool.install(|| work(trial, &bar));
        bar.finish_and_clear();
        Ok(result)
    }
}

fn stoppable(games: u64, label: &str) -> Result<ProgressBar, Failure> {
    let stop = || {
        if STOP.swap(true, Ordering::Relaxed) {
            // A second Ctrl-C does not wait for the games under way.
            std::process::exit(130);
        }
    };
    ctrlc::set_handler(stop)
        .map_err(|error| Failure::Call(format!("cannot catch Ctrl-C: {error}")))?;
    let style = ProgressStyle::with_template(&format!("{{wide_bar}} {label}, about {{eta}} left"));
    Ok(ProgressBar::new(games).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar())))
}
