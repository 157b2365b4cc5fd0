//! The computer against itself: what balance, review and army advice all rest on.
//!
//! Work runs on the current rayon pool. Every job has dice of its own, so neither the number of
//! threads nor a [`Relay`] changes any result.

mod exhibit;
mod games;
mod relay;
mod run;
mod score;
mod tryouts;
mod umpire;

pub use exhibit::{Board, Exhibit};
pub(crate) use games::{Game, Until, play};
pub use relay::{Relay, Share};
pub use run::{Run, Trial};
pub use score::{Interval, Score};
pub(crate) use score::{Z_95, rounded};
pub(crate) use tryouts::{Entrant, Plan, Tryouts};
